//! `review` and `retry` at the prompt, and `cli-games review FILE`.

use crate::sandbox::{EXAMPLE_ROUTE, Sandbox, assert_has, fixture, lines_of, objects, play};

const GAMES: [&str; 9] =
    ["connect4", "maze", "2048", "sudoku", "minesweeper", "battleship", "tetris", "reversi", "go"];

/// The text with its lines joined, since a sentence may be broken anywhere.
fn told(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn every_game_with_a_goal_is_reviewed_in_each_form() {
    for game in GAMES {
        let sandbox = Sandbox::new();
        sandbox.write("game", fixture(&format!("saves/1/{game}.save")));
        let all = objects(&sandbox.play("review game --json", ""));
        assert_has(&sandbox.play("resume game", "moves\n"), &format!("\n{} move", all.len()));
        for (number, own) in (1..).zip(&all) {
            assert!(
                own["move"] == number
                    && own["loss"].as_f64() >= Some(0.0)
                    && own["exact"].is_boolean()
            );
            assert_eq!(own["loss"] == 0, own["best"] == own["action"], "{own}");
        }
        let [drawn, spoken] =
            ["", "--narrate"].map(|it| sandbox.play(&format!("review game {it}"), ""));
        assert!(drawn.contains(" |-") && !spoken.contains('|'), "{drawn}{spoken}");
        let lesson = sandbox.play(&format!("review game {}", all.len()), "");
        assert_has(&lesson, &format!("\nMove {}: ", all.len()));
        assert!([drawn, spoken, lesson].concat().lines().all(|line| line.len() < 80));
        assert!(sandbox.files() == ["game"] && !sandbox.state_folder().exists());
    }
}

#[test]
fn a_lost_maze_names_the_step_and_marks_both_ways() {
    let shown = play("maze example", "review\nright\nq\nreview\nreview 2\nreview 1\n");
    assert_has(&shown, "A review comes after the game. Type q to end it.\n");
    assert_has(&told(&shown), "Move 1: left was better, but you played right, which wasted");
    assert_has(&told(&shown), "That lost the game.");
    assert_has(&shown, "Please enter a move's number, from 1 to 1!\n");
    assert_has(&shown, "! X ?");
    assert_has(
        &play("maze example", format!("{EXAMPLE_ROUTE}review\n")),
        "You made no mistake in 12 decisions.\n",
    );
}

#[test]
fn minesweeper_tells_a_proved_mine_from_bad_luck() {
    let review = |columns, mines: &str, moves: &str| {
        let save = format!(
            "cli-games save 1\ngame: minesweeper\nplayed: 2\nseed: 1\nrows: 2\ncolumns: {columns}\n\
             mines: {}\nno guess: false\n[moves]\na1 mines {mines}\n{moves}\nend",
            mines.split(' ').count()
        );
        told(&Sandbox::new().write("game", save).play("review game", ""))
    };
    let careless = review(6, "c1 c2 f1", "c1");
    assert_has(&careless, "The 2 at b1 proves that c1 is mined");
    assert!(!careless.contains("bad luck"));
    let unlucky = review(3, "c1", "c1");
    assert_has(
        &unlucky,
        "No square was safe, and this was a fair guess, at a risk of 50%. That was bad luck",
    );
    assert_has(&unlucky, "You made no mistake");
}

#[test]
fn the_judge_does_not_see_where_the_mines_are() {
    let losses = |mines: &str| {
        let save = format!(
            "cli-games save 1\ngame: minesweeper\nplayed: 2\nseed: 1\nrows: 2\ncolumns: 7\nmines: 2\n\
             no guess: false\n[moves]\na1 mines {mines}\nc1\nend"
        );
        let own = &objects(&Sandbox::new().write("game", save).play("review game --json", ""))[1];
        (own["best"].clone(), own["loss"].as_f64().unwrap())
    };
    assert_eq!(losses("c1 g1"), losses("c2 e2"));
    assert_eq!(losses("c1 g1").1, 0.375);
}

#[test]
fn a_review_after_a_game_is_that_of_its_save() {
    let sandbox = Sandbox::new();
    let shown = sandbox.play("connect4", lines_of("1212131") + "save game\nreview\n");
    let whole = sandbox.play("review game", "");
    assert!(shown.lines().filter(|it| it.starts_with("Move ")).all(|it| whole.contains(it)));
    for review in [shown, whole] {
        assert_has(&told(&review), "X is about to make four in column 1");
    }
}

#[test]
fn a_missed_block_is_named_even_if_the_move_also_opens_another_four() {
    let shown = play("connect4", lines_of("223364642737271") + "q\nreview 15\n");
    assert_has(&told(&shown), "O is about to make four in column 7");
}

#[test]
fn go_is_judged_by_the_count_that_was_agreed() {
    let shown = play("go --size 5 --player2 human", "c3\nb2\nc2\npass\npass\nb2\ndone\nreview 5\n");
    assert_has(&shown, "Black wins by 17.5!");
    assert_has(&told(&shown), "Black played a pass, and no move was better");
}

#[test]
fn retry_plays_on_from_before_a_move_with_the_same_chance() {
    let sandbox = Sandbox::new();
    sandbox.play("2048 --seed 1", "n\nadad\nsave first\nq\nretry\nretry 3\nad\nsave second\n");
    assert_eq!(sandbox.read("first"), sandbox.read("second"));
    let all = objects(&play("reversi --json --seed 1", "d3\nretry 1\nq\nretry 1\n"));
    assert!(all[2]["error"].is_string());
    assert_eq!((&all[4]["turn"], &all[4]["view"]), (&0.into(), &all[0]["view"]));
}

#[test]
fn records_of_other_programs_are_reviewed_from_a_file_or_from_stdin() {
    let sandbox = Sandbox::new();
    let moves = |printed: String| {
        Vec::from_iter(objects(&printed).iter().map(|it| it["action"].to_string())).join(" ")
    };
    assert_eq!(moves(sandbox.play("review - --json", "F5 d6\r\nc3")), r#""f5" "d6" "c3""#);
    sandbox.write("game.sgf", "(;GM[1]SZ[5];B[cc];W[];B[bb])");
    assert_eq!(moves(sandbox.play("review game.sgf --json", "")), r#""c3" "pass" "b4""#);
    assert_has(
        &sandbox.play("review game.sgf", ""),
        "Black's chance of winning, as an estimate:\n",
    );
}

#[test]
fn a_file_that_cannot_be_reviewed_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (content, cause) in [
        (String::new(), "the file is empty"),
        ("some words".to_owned(), "this is neither a save nor a record"),
        ("f5\nf5".to_owned(), "line 2: move 2, 'f5', is against the rules"),
        ("(;GM[1]SZ[5];B[aa];W[aa])".to_owned(), "line 1: "),
        (fixture("saves/1/life.save"), "this game has no goal"),
        (fixture("saves/1/go.save").replace("\nend", ""), "the save is cut off"),
    ] {
        assert_has(
            &sandbox.write("game", content).error("review game", "", 1),
            &format!("error: game: {cause}"),
        );
    }
    assert_has(
        &sandbox.write("game", "f5d6").error("review game 3", "", 1),
        "the game has no move '3'",
    );
    assert_has(&play("life", "q\nreview\n"), "This game has no goal, so it has no review.\n");
}

#[test]
fn a_run_of_mistakes_is_told_once_and_in_full() {
    let sandbox = Sandbox::new();
    sandbox.play("connect4", lines_of("45433554564633") + "save game\n");
    let save = sandbox.read("game").replace("2: human", "2: medium");
    let (unchecked, _) = save.split_once("check:").unwrap();
    let review = told(&sandbox.write("game", format!("{unchecked}end")).play("review game", ""));
    assert_has(&review, "It was one of 6 mistakes in a row.");
    assert_eq!(review.matches("in a row").count(), 1);
}

#[test]
fn a_random_opening_is_nobodys_mistake() {
    let sandbox = Sandbox::new();
    sandbox.play("match connect4 --player1 easy --games 1 --opening 10 --seed 1 --records .", "");
    let all = objects(&sandbox.play("review connect4-1-1.save --json", ""));
    assert!(all[..10].iter().all(|it| it["loss"] == 0 && it["why"].is_null()));
    let shown = sandbox.play("review connect4-1-1.save", "")
        + &sandbox.play("resume connect4-1-1.save", "review\nretry 3\n1\nsave other\n");
    assert!((1..=10).all(|number| !shown.contains(&format!("Move {number}:"))), "{shown}");
    assert_has(&sandbox.play("review connect4-1-1.save 10", ""), "was set by the match");
    assert_has(&sandbox.read("other"), "random opening: 2\n");
}

#[test]
fn resigning_is_a_mistake_only_in_an_open_game() {
    let sandbox = Sandbox::new();
    sandbox.write("lost", fixture("cases/go/resigned-far-behind.save"));
    assert_eq!(objects(&sandbox.play("review lost 27 --json", ""))[0]["loss"], 0);
    sandbox.play("go --size 7 --player2 human", "d4\nresign\nsave open\n");
    assert_has(&told(&sandbox.play("review open 2", "")), "The game is not lost yet.");
}

#[test]
fn the_points_expected_in_2048_are_what_the_ai_scores() {
    // The engine page's mean for `hard`, with its interval, is from games that the estimate has not seen.
    let rated = objects(&play("2048 --json --seed 1", "rate\n"));
    let expected = rated[1]["ratings"][0]["value"].as_f64().unwrap();
    assert!((497_000.0..552_000.0).contains(&expected), "{expected}");
}

#[test]
fn a_pass_that_was_best_is_no_mistake_however_the_count_went() {
    for seed in [2, 4, 12] {
        let shown = play(&format!("go --size 3 --watch --level easy --seed {seed}"), "review\n");
        assert!(!told(&shown).contains("a pass was better, but Black played a pass"), "{shown}");
        assert_has(&shown, "Black made ");
    }
}
