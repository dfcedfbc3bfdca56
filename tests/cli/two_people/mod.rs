//! Two people: names, clocks, Battleship at one terminal, and two terminals through a file.

#[cfg(unix)]
mod battleship;
#[cfg(unix)]
mod sharing;

use crate::sandbox::{Sandbox, assert_has, lines_of, objects, play};

#[test]
fn names_are_used_and_the_start_and_score_follow_them() {
    let game = lines_of("1212121");
    let shown = play("connect4 --names Ann,Bob", format!("{game}y\n{game}undo\nq\ny\n"));
    assert_has(&shown, "Ann is X, and Bob is O.\n");
    assert_has(&shown, "Ann wins!\nScore: Ann 1, Bob 0.\nPlay again? (y/n): y\n\nBob is X");
    assert_has(&shown, "Bob wins!\nScore: Ann 1, Bob 1.\n");
    assert_has(&shown, "Enter Bob's move: q\nBob gives up. Ann wins!\nScore: Ann 2, Bob 0.\n");
    assert!(shown.ends_with("Enter Ann's move: \n"), "{shown}");
}

#[test]
fn every_game_for_two_has_names_clocks_and_a_winner_after_giving_up() {
    for (game, first) in [("connect4", "4"), ("reversi", "f5"), ("go", "e5"), ("battleship", "a1")]
    {
        let sandbox = Sandbox::new();
        let shown = sandbox.play(
            &format!("{game} --names Zoë,Bob --clock 90+30"),
            format!("{first}\nsave game\nq\n"),
        );
        assert_has(&shown, "Time left: Zoë 90:");
        assert_has(&shown, "Bob gives up. Zoë wins!\n");
        assert_has(&sandbox.play("resume game", "q\ny\n"), "Zoë wins!\nScore: Zoë 1, Bob 0.\n");
        let object = &objects(&sandbox.play("resume game --json", ""))[0];
        assert_eq!(object["players"], serde_json::json!(["Zoë", "Bob"]));
        assert!(object["time_left"].as_u64() > Some(5_000_000), "{object}");
    }
    assert_has(&play("connect4 --names A,B --clock 90", "analyze\n"), "A's clock runs on, from ");
    assert_has(&play("battleship --names A,B --placing --from e5", ""), "B, enter a square");
    assert_has(&play("connect4 --names Ann,Bob", lines_of("1212121") + "review\n"), "Bob made ");
    assert_has(&play("go --names A,B --level easy", "resign\ny\n"), "B wins by resignation!");
    assert_has(&play("go --names A,B --level easy", "resign\ny\n"), "\nB plays ");
}

#[test]
fn bad_names_and_clocks_are_refused_and_a_name_stays_text() {
    let sandbox = Sandbox::new();
    for (options, cause) in [
        ("go --names Ann", "give two names"),
        ("go --names Ann,", "1 to 20 characters"),
        ("go --names A,A", "must differ"),
        ("go --clock 0+3", "as in 5+3"),
        ("go --share f --level easy", "cannot be used with"),
        ("battleship --share f", "cannot be shared"),
        ("go --clock 5+3 gtp", "are for playing"),
    ] {
        assert_has(&sandbox.error(options, "", 2), cause);
    }
    assert_eq!(sandbox.files(), [""; 0]);
    assert_has(&play("connect4 --names A\x1b[2J,B", ""), "Enter A^[[2J's move");
}

#[cfg(unix)]
#[test]
fn a_side_that_runs_out_loses_without_a_key_by_lines_and_by_keys() {
    for front in ["", "--keys"] {
        let sandbox = Sandbox::new();
        let command = sandbox.command(&format!("connect4 --names A,B --clock 0.005+0 {front}"));
        let mut terminal = crate::terminal::Terminal::in_window(command);
        terminal.see("", "A has run out of time.").see("", "Score: A 0, B 1.");
    }
}

#[cfg(unix)]
#[test]
fn a_loss_on_time_is_recorded_as_a_loss_and_not_as_giving_up() {
    let sandbox = Sandbox::new();
    let command = sandbox.command("connect4 --player1 easy --player2 human --clock 0.1+0");
    crate::terminal::Terminal::in_window(command).see("", "Play again?");
    assert_has(&sandbox.play("history", ""), "against easy: lost in 1 move");
}

#[cfg(unix)]
#[test]
fn by_keys_giving_up_between_two_people_names_the_winner() {
    let sandbox = Sandbox::new();
    let mut terminal =
        crate::terminal::Terminal::in_window(sandbox.command("go --player2 human --keys"));
    terminal.see("", "? help").see("qy", "Black gives up.").see("", "wins!");
}
