//! `--json`, where games differ. `src/testing/` has what holds for all of them.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, objects, play};

fn last(arguments: &str, input: &str) -> Value {
    objects(&play(&format!("{arguments} --json --seed 1"), input)).pop().unwrap()
}

#[test]
fn a_seeded_game_has_the_first_ones_position_and_sides() {
    let named = "connect4 --names A,B --level easy --json --seed";
    for (options, before) in [("", "q\n"), ("", "q\nnew\n"), ("--from 4453", "q\nnew\nq\n")] {
        let first = objects(&play(&format!("{named} 5 {options}"), "1\nnew\n1\n"));
        let again =
            objects(&play(&format!("{named} 9 {options}"), format!("{before}new 5\n1\nnew\n1\n")));
        assert_eq!(again[again.len() - 3..], first[1..], "{options} {before}");
    }
}

#[cfg(unix)]
#[test]
fn a_program_is_told_the_reward_of_each_of_its_actions() {
    let sandbox = crate::programs::with_bot();
    sandbox.run_with("match 2048 --games 1 --player1", crate::programs::BOT, "");
    let heard = objects(&sandbox.read("heard"));
    let total: u64 = heard[1..].iter().map(|object| object["reward"].as_u64().unwrap()).sum();
    assert!(heard[0]["reward"].is_null() && heard[heard.len() - 1]["outcome"]["score"] == total);
}

#[test]
fn an_object_is_exactly_as_specified() {
    let object = r#"{"game":"connect4","turn":1,"side":2,"view":{"board":[".......",".......",".......",".......",".......","...X..."]},"actions":["1","2","3","4","5","6","7"],"played":[{"side":1,"action":"4"}],"outcome":null,"reward":0}"#;
    assert_eq!(play("connect4 --json", "\u{feff} 4 \r\n").lines().nth(1), Some(object));
}

#[test]
fn an_outcome_has_the_winner_the_score_and_the_seed() {
    for (game, moves, winner, score) in [
        ("connect4", "1 2 1 2 1 2 1", json!(1), json!(18)),
        ("connect4", "7 2 1 2 1 2 1 2", json!(2), json!(-18)),
        ("connect4", "1 q", json!(1), json!(0)),
        ("maze", "left left left up up right right up right right down right", json!(1), json!(0)),
        ("maze", &"down ".repeat(12), json!(null), json!(0)),
        ("reversi --player2 human", "d3 c3 b3 d2 e1 d6 d7 e3 f4", json!(1), json!(13)),
        ("go --player2 human --size 5", "c3 pass pass", json!(1), json!(17.5)),
        ("go --player2 human", "resign", json!(2), json!(0)),
    ] {
        let end = last(game, &moves.trim_end().replace(' ', "\n"));
        assert_eq!(
            end["outcome"],
            json!({"winner": winner, "score": score, "seed": "1"}),
            "{game}"
        );
    }
}

#[test]
fn the_count_in_go_is_no_action_and_undo_passes_over_it() {
    let go = "go --player2 human --size 5";
    let end = last(go, "c3\npass\npass\n");
    assert_eq!(
        [&end["turn"], &end["played"]],
        [&json!(3), &json!([{"side": 1, "action": "pass"}])]
    );
    let back = last(go, "c3\npass\npass\nundo\n");
    assert_eq!([&back["turn"], &back["outcome"]], [&json!(2), &json!(null)]);
    let mut again = last(go, "c3\npass\npass\nundo\nredo\n");
    again.as_object_mut().unwrap().retain(|key, _| key != "said" && key != "marked");
    again["reward"] = json!(1);
    assert_eq!(again, end);
}

#[test]
fn a_finished_game_takes_only_commands_and_continue() {
    let won = "a\ns\nd\nw\n".repeat(5);
    assert_eq!(last("2048 --target 8", &won)["error"], "The game is over!");
    assert_eq!(last("2048 --target 8", &format!("{won}hint\n"))["error"], "No game is under way.");
    assert_eq!(last("2048 --target 8", &format!("{won}continue\n"))["outcome"], json!(null));
    assert_eq!(last("2048 --target 8", &format!("{won}new\n"))["turn"], 0);
}

#[test]
fn a_line_holds_one_action() {
    for (game, line) in
        [("2048", "wa"), ("maze", "left 2"), ("tetris", "xx"), ("minesweeper", "a1 b1")]
    {
        assert_eq!(last(game, line)["error"], "Please enter one action a line!");
    }
}

#[test]
fn what_is_played_is_told_without_its_chance() {
    for (game, action) in
        [("life", "soup"), ("battleship", "shuffle"), ("minesweeper", "e5"), ("tetris", "cx")]
    {
        assert_eq!(last(game, action)["played"], json!([{"side": 1, "action": action}]));
    }
}

#[test]
fn the_second_side_in_battleship_sees_nothing_of_the_first_sides_fleet() {
    let sandbox = Sandbox::new();
    sandbox.play("battleship --json --player2 human --seed 1", "a1\nsave plain\n");
    let second = last("battleship --player2 human", "a1\n");
    let first = last("battleship --player2 human", "");
    assert_eq!(second["side"], 2);
    assert_ne!(second["view"]["fleet"], first["view"]["fleet"]);
    assert!(second["view"]["board"].as_array().unwrap().iter().all(|row| row == ".........."));
    assert_eq!(objects(&sandbox.play("resume plain --json", ""))[0]["view"], second["view"]);
}

#[test]
fn rate_gives_each_action_its_value() {
    let ratings = &last("connect4", "1\n2\n1\n2\n1\n2\nrate\n")["ratings"];
    assert_eq!(ratings[0], json!({"action": "1", "value": 18, "exact": true, "line": ["1"]}));
    assert_eq!(ratings[6]["value"], -18);
    assert_eq!(ratings[6]["line"], json!([ratings[6]["action"], "2"]));
    let ratings = &last("maze", "rate\n")["ratings"];
    assert_eq!([&ratings[0]["value"], &ratings[1]["value"]], [0, -1]);
}

#[test]
fn it_is_refused_where_it_would_mix_with_other_text() {
    let sandbox = Sandbox::new();
    assert_has(&sandbox.error("connect4 --json solve", "", 2), "--json is for playing");
    assert_has(&sandbox.error("resume --json", "", 2), "<FILE>");
    assert_has(&play("", "go --json\n"), "Please run that command from your shell!");
}

#[test]
fn a_command_says_what_the_prompt_would_print() {
    for (game, opening, command) in [
        ("maze map", "", "look"),
        ("go --size 9 --player2 human", "e5\n", "estimate"),
        ("sudoku", "", "check"),
        ("sudoku", "", "level hard"),
        ("connect4", "4\n", "hint"),
        ("reversi --player2 human", "d3\n", "moves"),
        ("battleship", "", "read a1"),
    ] {
        let (sandbox, input) = (Sandbox::new(), format!("{opening}{command}\n"));
        sandbox.write("map", crate::sandbox::EXAMPLE);
        let game = format!("{game} --seed 1");
        let answer = objects(&sandbox.play(&format!("{game} --json"), &input)).pop().unwrap();
        let said = answer["said"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
        let said = Vec::from_iter(said).join("\n");
        assert!(!said.is_empty(), "{answer}");
        assert_has(&sandbox.play(&game, &input), &format!("{command}\n{said}\n"));
    }
}

#[test]
fn a_command_marks_the_squares_that_it_speaks_of() {
    let hinted = last("reversi", "hint\n");
    assert_eq!(hinted["marked"], json!([hinted["hint"]]));
    assert_eq!(last("go --size 9", "read j9\n")["marked"], json!(["j9"]));
    assert_eq!(last("reversi", "moves\n")["marked"], json!([]));
}

#[test]
fn no_command_tells_the_seed_or_the_other_fleet() {
    let told = |seed: u32, lines: &str| {
        let game = format!("battleship --player1 easy --player2 human --json --seed {seed}");
        objects(&play(&game, lines)).pop().unwrap()
    };
    assert!(!told(987654, "help\n").to_string().contains("987654"));
    let answer = told(1, "board\n");
    let drawn = answer["said"].as_array().unwrap()[2..12].iter();
    for (line, fleet) in drawn.zip(answer["view"]["fleet"].as_array().unwrap()) {
        let line = line.as_str().unwrap().replace(|it: char| it == ' ' || it.is_ascii_digit(), "");
        assert_eq!(line, format!("..........{}", fleet.as_str().unwrap()));
    }
}

#[test]
fn a_move_for_the_computer_takes_its_seat_for_one_game() {
    let next = last("connect4 --watch --level easy", "undo 99\n1\nnew\n");
    assert!(next["outcome"].is_object(), "{next}");
}
