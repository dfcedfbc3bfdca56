//! Made positions, with their answers checked by plain searches.

use serde_json::Value;

use super::plain::{self, Place};
use super::{board, mover, place, texts};
use crate::sandbox::{Sandbox, assert_has, fixture, objects, play};

const GAMES: [&str; 5] = ["connect4", "sudoku", "minesweeper", "reversi", "go"];
const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

/// Checks that the answers to each position are just the actions that `is_right` accepts.
fn assert_answers(
    game: &str,
    levels: &[&str],
    count: usize,
    is_right: impl Fn(&Value, &str) -> bool,
) {
    for level in levels {
        let all = objects(&play(
            &format!("practice {game} --level {level} --seed 1 --json"),
            "new\n".repeat(count),
        ));
        assert_eq!(all.len(), count + 1);
        for pair in all.windows(2) {
            let (mut given, mut right) = (texts(&pair[1]["answers"]), texts(&pair[0]["actions"]));
            let choices = right.len();
            right.retain(|action| is_right(&pair[0], action));
            given.sort();
            right.sort();
            assert_eq!(given, right, "{}", pair[0]);
            assert!(!right.is_empty() && right.len() < choices);
        }
    }
}

fn task(object: &Value) -> &str {
    object["task"].as_str().unwrap()
}

#[test]
fn connect4_wins_in_just_as_many_moves_as_it_says() {
    assert_answers("connect4", &LEVELS[..2], 6, |object, action| {
        let moves: usize = task(object).rsplit(' ').nth(1).unwrap().parse().unwrap();
        let column = action.parse::<usize>().unwrap() - 1;
        let wins =
            |depth| plain::drop_score(&mut board(object), mover(object), column, depth) > Some(0);
        assert!(moves == 1 || !wins(2 * moves - 3));
        wins(2 * moves - 1)
    });
}

#[test]
fn reversi_accepts_the_moves_that_win() {
    assert_answers("reversi", &LEVELS[..2], 4, |object, action| {
        plain::disc_margin(&board(object), mover(object), place(action)) > Some(0)
    });
}

#[test]
fn minesweeper_accepts_the_squares_that_no_layout_mines() {
    assert_answers("minesweeper", &LEVELS, 2, |object, action| {
        let (mut grid, at) = (board(object), place(action));
        let is_touched = |at: &Place| {
            plain::around(&grid, *at).iter().any(|it| grid[it.0][it.1].is_ascii_digit())
        };
        let covered = plain::places(&grid).filter(|at| grid[at.0][at.1] == b'.');
        let (touched, free): (Vec<_>, Vec<_>) = covered.partition(is_touched);
        let (mines, mut may_be_mined) = (object["view"]["mines"].as_u64().unwrap() as usize, false);
        plain::layouts(&mut grid, &touched, &mut |layout| {
            let left =
                mines.checked_sub(plain::count(layout, b'*')).filter(|&left| left <= free.len());
            may_be_mined |= left
                .is_some_and(|left| layout[at.0][at.1] == b'*' || (free.contains(&at) && left > 0));
        });
        !may_be_mined
    });
}

#[test]
fn sudoku_accepts_what_its_technique_proves_and_no_lucky_digit() {
    for level in LEVELS {
        let practice = format!("practice sudoku --level {level} --seed 1 --json");
        let shown = objects(&play(&practice, "new\n"));
        let (mut solution, answers) = (board(&shown[0]), texts(&shown[1]["answers"]));
        assert!(plain::fill(&mut solution));
        let is_true = |action: &String| {
            let (row, column) = place(&action[..2]);
            solution[row][column] == action.as_bytes()[3]
        };
        assert!(answers.iter().all(is_true));
        let mut actions = texts(&shown[0]["actions"]).into_iter();
        let lucky = actions.find(|it| is_true(it) && !answers.contains(it)).unwrap();
        for (action, is_right) in [(&lucky, false), (answers.last().unwrap(), true)] {
            let judged = objects(&play(&practice, format!("{action}\n"))).remove(1);
            assert_eq!(judged["correct"], is_right);
            assert_eq!(judged["why"].as_str().unwrap().contains("does belong at"), !is_right);
        }
    }
    let all = objects(&play("practice sudoku --level hard --seed 2 --json", "new\n".repeat(4)));
    for (pair, name) in
        all.windows(2).zip(["aked pair", "idden pair", "aked triple", "idden triple"])
    {
        assert_has(task(&pair[0]), name);
        assert_has(pair[1]["why"].as_str().unwrap(), name);
    }
}

#[test]
fn go_accepts_what_captures_saves_kills_or_lives_against_every_reply() {
    let point = |name: &str| {
        (
            9 - name[1..2].parse::<usize>().unwrap(),
            "abcdefghj".find(&name[..1].to_lowercase()).unwrap(),
        )
    };
    assert_answers("go", &LEVELS, 4, |object, action| {
        let (grid, prey) = (
            board(object),
            point(
                task(object).rsplit(" at ").find(|it| it.starts_with(char::is_uppercase)).unwrap(),
            ),
        );
        let after = || plain::with_stone(&grid, b'X', point(action)).unwrap();
        match task(object) {
            _ if action == "pass" => false,
            task if task.contains("to kill") || task.contains("to live") => {
                let is_captured = plain::with_stone(&grid, b'X', point(action))
                    .map(|after| plain::is_doomed(&after, b'O', prey, &grid));
                is_captured == Some(task.contains("to kill"))
            }
            task if task.contains("Save") => plain::group(&after(), prey).1.len() > 1,
            task if task.contains("every move") => plain::chases(&grid, prey, point(action), &[]),
            _ => after()[prey.0][prey.1] == b'.',
        }
    });
}

#[test]
fn every_answer_is_right_and_another_action_is_not() {
    for game in GAMES {
        let command = format!("practice {game} --level medium --seed 3 --json");
        let shown = objects(&play(&command, "new\n"));
        let answers = texts(&shown[1]["answers"]);
        let wrong =
            texts(&shown[0]["actions"]).into_iter().find(|it| !answers.contains(it)).unwrap();
        for (line, is_right) in
            [(&answers[0], true), (&answers[answers.len() - 1], true), (&wrong, false)]
        {
            let all = objects(&play(&command, format!("?!\nundo\n{line}\n")));
            assert!(all[1]["error"].is_string() && all[2]["error"].is_string());
            assert_eq!(all[3]["correct"], is_right);
            assert_eq!(all[3]["view"] == shown[1]["view"], all[3]["continues"] == false);
            assert_eq!(texts(&all[3]["refutation"]).first(), (!is_right).then_some(line));
        }
        assert_eq!(objects(&play(&command, "hint\n"))[1]["hint"], answers[0].as_str());
    }
}

#[test]
fn by_lines_the_games_take_turns_and_nothing_is_written() {
    let sandbox = Sandbox::new();
    for option in ["", "--narrate"] {
        let shown = sandbox
            .play(&format!("practice --seed 1 {option}"), "help\nsave x\nhint\n\n".repeat(5));
        for (number, game) in (1..).zip(GAMES) {
            assert_has(&shown, &format!("Practice {number}: {game}, easy\n"));
        }
        assert_has(&shown, "0 of 5 right. Another? (y/n, Enter = y): ");
        assert_eq!(shown.contains("The ! marks "), option.is_empty());
        assert!(shown.lines().all(|line| line.len() < 80), "{shown}");
    }
    assert!(sandbox.files().is_empty() && !sandbox.state_folder().exists());
}

#[test]
fn right_answers_lead_from_the_rules_of_go_to_harder_positions() {
    let mut input = String::new();
    for _ in 0..4 {
        let all = objects(&play("practice go --seed 1 --json", format!("{input}hint\n")));
        input += &format!("{}\n", all.last().unwrap()["hint"].as_str().unwrap());
    }
    let all = objects(&play("practice go --seed 1 --json", input));
    assert!(task(&all[0]).starts_with("A stone's liberties are"));
    assert_eq!([&all[3]["title"], &all[4]["title"]], ["go, easy", "go, medium"]);
}

#[test]
fn a_game_without_made_positions_says_so() {
    assert_has(&play("practice tetris", ""), "no ready-made puzzles");
    assert_has(&Sandbox::new().error("practice life", "", 2), "invalid value 'life'");
}

#[test]
fn a_transcript_cannot_move_a_position_on_before_its_answer() {
    let position = objects(&play("practice reversi --seed 1 --json", "")).remove(0);
    let rows = position["view"]["board"].as_array().unwrap().iter();
    let squares = String::from_iter(rows.map(|row| row.as_str().unwrap()));
    let mover = if position["side"] == 1 { 'X' } else { 'O' };
    let sandbox = Sandbox::new();
    sandbox.write("position", format!("{} {mover}", squares.replace('.', "-")));
    let first = position["actions"][0].as_str().unwrap();
    let after =
        objects(&sandbox.play("reversi position --player2 human --json", format!("{first}\n")));
    let line = format!("{first} {}", after[1]["actions"][0].as_str().unwrap());
    let shown = play("practice reversi --seed 1", format!("{line}\n"));
    assert_has(&shown, &format!("{line}\nThat command is for a game, not for practice!\n"));
}

#[test]
fn a_win_must_be_played_to_its_end() {
    for (game, level) in [("connect4", "medium"), ("reversi", "medium"), ("go", "hard")] {
        let (command, mut lines) =
            (format!("practice {game} --level {level} --seed 2 --json"), "".to_owned());
        let last = |lines: &str| objects(&play(&command, lines)).pop().unwrap();
        while lines.is_empty() || last(&lines)["continues"] == true {
            lines += &format!("{}\n", last(&format!("{lines}hint\n"))["hint"].as_str().unwrap());
            assert_eq!(last(&lines)["correct"], true);
        }
        assert!(lines.lines().count() >= 3, "{game}: {lines}");
    }
}

#[test]
fn a_file_of_go_problems_is_answered_from_its_variations_and_gives_nothing_away() {
    let sandbox = Sandbox::new();
    sandbox.write("problems.sgf", fixture("cases/go/problems.sgf"));
    let after = |lines: &str| {
        objects(&sandbox.play("practice go problems.sgf --json", lines)).pop().unwrap()
    };
    let shown = sandbox.play("practice go problems.sgf", "");
    assert_has(&shown, "Black to kill.");
    assert!(!shown.contains("B1") && !shown.contains("vital") && !shown.contains('!'), "{shown}");
    let wrong = after("c1\n");
    assert_eq!(
        (&wrong["correct"], texts(&wrong["refutation"])),
        (&false.into(), vec!["c1".into(), "b1".into()])
    );
    assert_has(wrong["why"].as_str().unwrap(), "White has two eyes");
    assert_eq!(after("g7\n")["correct"], false);
    assert_eq!(after("b1\n")["continues"], true);
    assert_has(task(&after("b1\na1\n")), "White");
    let end = after("b1\na1\nb1\n");
    assert!(end["correct"] == true && end["task"].is_null(), "{end}");
    assert_has(
        &sandbox.write("empty.sgf", "(;SZ[9])").error("practice go empty.sgf", "", 1),
        "no move",
    );
}

#[test]
fn an_answer_that_a_command_gave_away_is_not_counted() {
    let command = "practice minesweeper --seed 1";
    let answer =
        texts(&objects(&play(&format!("{command} --json"), "new\n"))[1]["answers"]).remove(0);
    for (help, tally) in
        [("", "1 of 1"), (&format!("odds {answer}\n"), "0 of 1"), ("analyze\nback\n", "0 of 1")]
    {
        assert_has(&play(command, format!("{help}{answer}\n")), tally);
    }
}
