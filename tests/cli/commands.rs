//! The commands and options that are alike in every game.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

#[test]
fn ai_plays_on_and_watch_plays_all_in_every_game() {
    for (game, ending) in [
        ("connect4", "wins!"),
        ("maze garden", "You win!"),
        ("2048 --target 64", "You win!"),
        ("sudoku", "You win!"),
        ("minesweeper --no-guess", "You win!"),
        ("battleship", " shots. You "),
        ("life diehard", "The pattern has died out."),
        ("tetris --mode sprint", "You win!"),
        ("reversi", " wins, "),
        ("go --size 5", " wins by "),
    ] {
        let (opening, other) = match game.split(' ').next().unwrap() {
            "2048" => ("n\n", ""),
            "connect4" => ("", "--level easy"),
            _ => ("", ""),
        };
        let game = format!("{game} {other} --seed 1 --narrate");
        assert_has(&play(&game, format!("{opening}AI medium\n")), ending);
        let watched = play(&format!("{game} --watch"), "");
        assert!(watched.contains(ending) && !watched.contains("Watch the AI"), "{watched}");
    }
}

#[test]
fn a_seat_that_ai_took_is_the_players_again_in_the_next_game() {
    assert_ends(&play("maze example", "ai\ny\n"), "Enter direction to move: \n");
    assert_ends(&play("reversi", "ai easy\ny\n"), "Enter Black's move: \n");
    assert_eq!(play("maze example --watch", "y\n").matches("You win!").count(), 2);
}

#[test]
fn the_ai_mends_a_players_mistakes() {
    assert_has(
        &play("sudoku --seed 1 --narrate", "b1 3\nc1 3\nb1 9\nc1 3\ne1 2\nai\n"),
        "You win!",
    );
    let shown = play("minesweeper --no-guess --seed 1 --narrate", "flag a1 b2\nai\n");
    assert!(shown.contains("AI plays flag a1.\nRemoved") && shown.contains("You win!"), "{shown}");
}

#[test]
fn the_menu_takes_a_bare_level() {
    for (bare, full) in [
        ("sudoku HARD", "sudoku --level hard"),
        ("connect 4 medium --narrate", "connect4 --player2 medium --narrate"),
        ("go --size 5 --narrate easy", "go --size 5 --narrate --level easy"),
        ("reversi --player1 easy", "reversi --player1=easy"),
        ("maze random hard", "maze --level hard"),
        ("minesweeper expert", "minesweeper --level hard"),
    ] {
        let [bare, full] = [bare, full].map(|line| {
            let shown = play("--seed 1", format!("{line}\n4\nc3\n"));
            shown.split_once(&format!("Choose a game: {line}\n\n")).unwrap().1.to_owned()
        });
        assert!(bare == full && !bare.contains("Choose a game"), "{bare}");
    }
}

#[test]
fn a_file_outranks_a_level_or_a_new_command_of_its_name() {
    let sandbox = Sandbox::new();
    sandbox.write("hard", "1 2 7\nX@\n").write("new", "1 2 8\nX@\n");
    assert_has(&sandbox.play("", "maze hard\n"), "1 2 7\nX@\n");
    assert_has(&sandbox.play("", "maze\nnew\n"), "1 2 8\nX@\n");
}

#[test]
fn a_random_maze_takes_a_level_which_a_save_keeps() {
    let sandbox = Sandbox::new();
    let generated = sandbox.play("maze generate --level hard --seed 1", "");
    let unbroken = sandbox.play("maze random --level hard --seed 1", "save game\nnew\n");
    assert!(unbroken.starts_with(&generated));
    assert_ends(&sandbox.play("resume game", "new\n"), unbroken.split_once("new\n").unwrap().1);
    assert_has(&sandbox.error("maze example --level hard", "", 2), "--level is for random maps");
}

#[test]
fn level_changes_the_opponent_or_the_next_puzzle() {
    for (game, lines, answer) in [
        ("connect4", "level easy\n4\n", "Player 2 plays"),
        (
            "reversi --player1 easy",
            "level HARD\n",
            "The computer is now player 1, at level hard.\n",
        ),
        ("go", "q\nlevel easy\n", "The computer is now player 2, at level easy.\nPlay again?"),
        ("go", "level\n", "Please enter easy, medium, hard or best as the level!"),
        ("2048", "n\nlevel easy\n", "The AI now plays at level easy."),
        (
            "sudoku",
            "level best\n",
            "Please enter easy, medium, hard, expert or master as the level!",
        ),
        ("minesweeper", "level expert\nnew\n", "Mines left: 99"),
        ("maze example", "level easy\nnew\n", "\n9 15 "),
        ("tetris", "level hard\n", "Please enter a level from 1 to 20!"),
        ("tetris", "level 7\nnew\n", "Level: 7"),
        ("life", "level hard\n", "This game has no levels."),
    ] {
        assert_has(&play(game, lines), answer);
    }
}

#[test]
fn a_level_on_resume_is_applied_or_refused() {
    let sandbox = Sandbox::new();
    sandbox.play("2048", "n\nsave tiles\n");
    sandbox.play("resume tiles --level easy", "save tiles\n");
    assert_has(&sandbox.read("tiles"), "level: easy\n");
    sandbox.play("tetris", "save well\n");
    assert_has(&sandbox.error("resume well --level easy", "", 2), "this game has no such level");
    assert_has(&play("", "sudoku best\n"), "invalid value 'best' for '--level <L>'");
}

#[test]
fn a_game_is_saved_as_it_is_whatever_the_next_level() {
    let sandbox = Sandbox::new();
    sandbox.play("minesweeper", "e5\nlevel expert\nsave game\n");
    assert_has(&sandbox.play("resume game", ""), "Mines left: 10");
}

#[test]
fn moves_lists_the_actions_without_their_chance() {
    assert_has(&play("connect4", "moves\n"), "No move has been played yet.\n");
    assert_has(&play("connect4", "4\n5\n6\nundo\nmoves\n"), "2 moves so far: 4, 5.\n");
    assert_has(&play("minesweeper", "flag a1\ne5\nmoves\n"), "2 moves so far: flag a1, e5.\n");
}

#[test]
fn undo_and_redo_count_decisions() {
    let shown =
        play("connect4 --level easy --narrate --seed 1", "1\n2\n7\nundo 2\nredo 9\nundo x\n");
    for line in ["Took back 4 moves.", "Played 4 moves again.", "Please enter a count of 1 or more"]
    {
        assert_has(&shown, line);
    }
}

#[test]
fn read_tells_a_square_a_row_or_a_column_in_each_games_own_terms() {
    for (game, lines, answer) in [
        ("connect4", "4\n4\nread column 4", "Column 4, from the bottom up: X, O."),
        ("connect4", "4\nread D6", "Column 4, height 1 is X."),
        ("connect4", "read column 8", "Please enter a column from 1 to 7!"),
        (
            "maze example",
            "read row 2",
            "Row 2: a2 is wall, b2 is open, c2 is wall, d2 to f2 are open, g2 is wall.",
        ),
        ("2048 --seed 1", "n\nread row 1", "Row 1: a1 and b1 are blank, c1 is 4, d1 is blank."),
        (
            "sudoku --seed 1",
            "read column a",
            "Column a, from the top: a1 is blank, a2 is 8, a3 is 2,",
        ),
        (
            "minesweeper",
            "flag b1\nread row 1",
            "Row 1: a1 is covered, b1 is flagged, c1 to i1 are covered.",
        ),
        (
            "battleship --seed 1",
            "read e2",
            "Square e2 is untouched in enemy waters, and the cruiser in yours.",
        ),
        ("battleship", "read row 2", "Row 2 of enemy waters: a2 to j2 are untouched."),
        ("life blinker", "read column t", "t1 to t8 are dead, t9 is alive, t10 to t16 are dead."),
        ("tetris", "read column 0", "Column 0, from the top: j1 to j20 are empty."),
        (
            "reversi",
            "read row 4",
            "Row 4: a4 to c4 are empty, d4 is white, e4 is black, f4 to h4 are empty.",
        ),
        ("go --player2 human", "j1\nread row 1", "Row 1: A1 to H1 are empty, J1 is black."),
        (
            "go --player2 human",
            "j1\nread column j",
            "Column J, from the top: J9 to J2 are empty, J1 is black.",
        ),
        ("go", "read i1", "Please enter a square from A1 to J9!"),
        ("go", "read row 0", "Please enter a row from 1 to 9!"),
    ] {
        assert_has(&play(game, lines), answer);
    }
}

#[test]
fn a_games_own_commands_and_their_short_forms_need_a_game() {
    for (game, line) in
        [("minesweeper", "f c4"), ("sudoku", "m c4 1"), ("maze example", "look"), ("tetris", "ai")]
    {
        assert_ends(
            &play(game, format!("q\n{line}\n")),
            "No game is under way.\nPlay again? (y/n): \n",
        );
    }
}
