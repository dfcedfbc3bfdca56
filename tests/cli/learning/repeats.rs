//! A game that is played again counts once, and only a beaten result is a record.

use super::records::{counts, stats, typed};
use crate::sandbox::{EXAMPLE_ROUTE, Sandbox, assert_has, lines_of, objects, pipe};
use crate::terminal::Terminal;

/// The lines of a game of 2048 that is given up after so many rounds of three moves.
fn slides(rounds: usize) -> String {
    format!("n\n{}q\n", lines_of(&"asd".repeat(rounds)))
}

#[test]
fn a_first_game_is_no_record_but_beating_it_is() {
    let sandbox = Sandbox::new();
    assert!(!typed(&sandbox, "2048 --seed 1", &slides(3)).contains("record"));
    assert!(!typed(&sandbox, "maze example", EXAMPLE_ROUTE).contains("record"));
    let best = &stats(&sandbox)[1]["best_score"];
    let shown = typed(&sandbox, "2048 --seed 2", &slides(9));
    assert_has(&shown, "A new record: best score ");
    assert_has(&shown, &format!(" (it was {best})"));
}

#[test]
fn a_replayed_daily_game_sets_no_record_and_says_so() {
    // The first play is ended, or is left unfinished after a look at the tiles.
    for first in [slides(3), slides(3).replace("q\n", "")] {
        let sandbox = Sandbox::new();
        let shown = typed(&sandbox, "2048 --daily", &first);
        assert!(!shown.contains("replayed"));
        let best = |sandbox| stats(sandbox).pop().and_then(|row| row["best_score"].as_u64());
        let (earlier, shown) = (best(&sandbox), typed(&sandbox, "2048 --daily", &slides(12)));
        assert_has(&shown, ", replayed\n");
        assert!(!shown.contains("record") && best(&sandbox) == earlier, "{shown}");
        assert!(!typed(&sandbox, "2048 --daily --target 4096", &slides(3)).contains("replayed"));
    }
}

#[test]
fn the_day_is_the_players_own() {
    // These zones are 26 hours apart, so at least one of them never has the date of UTC.
    for zone in ["<-12>12", "<+14>-14"] {
        let sandbox = Sandbox::new();
        let today = || pipe(sandbox.shell(&format!("TZ='{zone}' date +%F")), b"").stdout;
        let (before, mut command) = (today(), sandbox.command("connect4 --daily"));
        command.env("TZ", zone);
        let mut terminal = Terminal::start(command);
        terminal.press("4\nq\nn\n");
        terminal.finish();
        let (game, date) = (&objects(&sandbox.play("history --json", ""))[0], before.trim());
        if before == today() {
            assert_eq!([&game["date"], &game["seed"]], [date, &date.replace('-', "")]);
        }
    }
}

#[test]
fn one_save_that_is_finished_in_two_windows_counts_once() {
    for is_from_here in [false, true] {
        let sandbox = Sandbox::new();
        match is_from_here {
            true => typed(&sandbox, "maze example", "left\nsave game\n"),
            false => sandbox.play("maze example", "left\nsave game\n"),
        };
        let windows = [(); 2].map(|()| {
            let mut window = Terminal::start(sandbox.command("resume game"));
            window.answer("move: ", "left");
            window.wait_for("move: ");
            window
        });
        for mut window in windows {
            window.press(&EXAMPLE_ROUTE.replace("left 3", "left"));
            window.wait_for("Play again?");
        }
        assert_eq!(counts(&sandbox), [1, 1, 1]);
        assert_eq!(sandbox.play("history", "").lines().count(), 1);
    }
}
