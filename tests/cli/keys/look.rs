//! How the screen looks: boards that grow, motion, the order of the last lines, and the menu.

use std::time::Duration;

use super::{DOWN, RIGHT, games, start};
use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

/// Counts the cells that show anything, between the top row and the bottom one.
fn cells_in_use(terminal: &Terminal) -> usize {
    let (screen, size) = (terminal.screen(), terminal.screen().size());
    let places = (1..size.0.get() - 1).flat_map(|row| (0..size.1.get()).map(move |at| (row, at)));
    let cells = places.filter_map(|(row, column)| screen.cell(row, column));
    cells
        .filter(|it| it.bgcolor() != vt100::Color::Default || !it.contents().trim().is_empty())
        .count()
}

#[test]
fn every_board_grows_with_the_window_in_colour_and_without() {
    // Life shows more of its plane instead.
    for game in games().iter().filter(|game| *game != "life") {
        for colour in ["always", "never"] {
            let sandbox = Sandbox::new();
            let mut terminal = start(&sandbox, &format!("{game} --seed 1 --color {colour}"));
            let small = cells_in_use(&terminal);
            terminal.resize(50, 160);
            terminal.wait_until(|it| it.rows()[49].contains("q give up")).settle("");
            let rows = terminal.rows();
            let last = rows[..49].iter().rposition(|row| !row.trim().is_empty()).unwrap();
            assert!(last > 37, "{game}:\n{}", terminal.text());
            assert!(colour == "never" || cells_in_use(&terminal) > 2 * small, "{game}");
        }
    }
}

#[test]
fn each_kind_of_motion_is_drawn_unless_motion_is_off() {
    // Each game has its arguments, a key, and what only a frame of its motion would send.
    for (game, key, sign, at_rest) in [
        ("connect4", "4", "(X)", 1),
        ("reversi --player2 human --color never", "\t\r", "|", 0),
        ("tetris --from Piece:I/###....###", " ", "==", 0),
        ("2048 --from 64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "d", "64", 1),
    ] {
        let is_seen = |motion: &str| {
            let sandbox = Sandbox::new();
            sandbox.play(&format!("settings motion {motion}"), "");
            let mut terminal = start(&sandbox, &format!("{game} --seed 1"));
            terminal.wait_until(|it| it.text().contains("? help")).unread.clear();
            terminal.press(key);
            terminal.changes_within(Duration::from_millis(400), |_| false);
            terminal.unread.matches(sign).count() > at_rest
        };
        // A busy machine may miss every frame of one short motion.
        assert!((0..5).any(|_| is_seen("on")) && !is_seen("off"), "{game}");
    }
}

#[test]
fn the_last_move_is_told_before_the_result_and_the_offer_after_it() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4 --level best --from 172737 --player1 human");
    terminal.see("6", "wins!");
    assert!(terminal.find("Player 2 plays 7.") < terminal.find("Player O wins!"));
    let mut terminal = start(&sandbox, "2048 --target 8 --seed 1");
    terminal.see(&"asdw".repeat(8), "Press c to play on.");
    assert!(terminal.find("You win!") < terminal.find("Press c"));
}

#[test]
fn the_menu_fits_24_rows_with_many_unfinished_games_and_offers_each_option() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "");
    for _ in 0..5 {
        terminal.see("1\r4", "Player 2 (O)").see(":menu\r", "Choose a game");
    }
    terminal
        .see("10", "--size")
        .see(&format!("{RIGHT}\t{RIGHT}{RIGHT}"), "go --player2 human --size 13");
    let text = terminal.text();
    ["connect4", "all 5 unfinished", "settings"].iter().for_each(|row| assert_has(&text, row));
    terminal
        .see("\r", "13 ")
        .see(":menu\r", "Choose a game")
        .see("resume all\r", "Resume which game?");
}

#[test]
fn stats_is_a_table_with_the_rating_and_a_chart_and_is_told_in_words_by_ear() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4 --level 5");
    for _ in 0..2 {
        terminal.see("4", "Player 2 plays").see("qy", "Play again?").see("y", "q give up");
    }
    let mut terminal = Terminal::in_window(sandbox.command("stats"));
    terminal.see("", "game 1").see("", "so auto plays at level 2.");
    assert!(
        terminal.rows()[0].starts_with("Game ") && terminal.rows()[1].starts_with("connect4 v ")
    );
    assert_has(&sandbox.play("stats --narrate", ""), "Your rating in connect4: always 2.");
}

#[test]
fn the_menu_by_lines_fits_24_rows_with_every_kind_of_game_unfinished() {
    let sandbox = Sandbox::new();
    for game in games().iter().chain([&"connect4".to_owned()]) {
        let mut terminal = start(&sandbox, &format!("{game} --seed 1"));
        terminal.settle(&format!("{DOWN}{RIGHT}\rf\t\r")).press(":quit\r");
        terminal.finish();
    }
    let mut terminal = Terminal::in_window(sandbox.command(""));
    let rows = terminal.see("", "Choose a game:").rows();
    assert!(rows[0].starts_with(" 1  connect4") && rows[21].contains("resume all"), "{rows:#?}");
}
