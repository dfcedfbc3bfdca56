//! Colours on a terminal that has only 8 or 16, such as the Linux console.

use vt100::{Cell, Color};

use crate::keys::games;
use crate::sandbox::{Sandbox, pipe};
use crate::terminal::Terminal;

const BLACK: Color = Color::Idx(0);

fn on_console(sandbox: &Sandbox, arguments: &str) -> Terminal {
    let mut command = sandbox.command(&format!("{arguments} --keys --seed 1"));
    command.env("TERM", "linux");
    let mut terminal = Terminal::in_window(command);
    terminal.see("", "? help").settle("");
    terminal
}

/// The first cell that shows the `symbol` on a background of the game's.
#[track_caller]
fn cell_with(terminal: &Terminal, symbol: &str) -> Cell {
    let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let mut cells = places.filter_map(|(row, column)| terminal.screen().cell(row, column));
    let found = cells.find(|cell| cell.contents() == symbol && cell.bgcolor() != Color::Default);
    let cell = found.unwrap_or_else(|| panic!("no {symbol} in:\n{}", terminal.text())).clone();
    assert!(matches!([cell.fgcolor(), cell.bgcolor()], [Color::Idx(..8), Color::Idx(..8)]));
    cell
}

#[track_caller]
fn assert_only_basic_colours(sent: &str) {
    let styles = sent.split("\x1b[").skip(1).filter_map(|rest| {
        rest.split_once('m')
            .map(|it| it.0)
            .filter(|it| it.bytes().all(|b| b.is_ascii_digit() || b == b';'))
    });
    for code in styles.flat_map(|style| style.split(';')) {
        assert!(
            matches!(code.parse().unwrap_or(0), 0 | 1 | 4 | 7 | 30..=37 | 39..=47 | 49),
            "{code}"
        );
    }
}

#[test]
fn every_game_keeps_to_the_basic_colours_by_keys_and_at_the_prompt() {
    for game in games() {
        let sandbox = Sandbox::new();
        let mut terminal = on_console(&sandbox, &game);
        terminal.settle("\r").press(":lines\r");
        terminal.wait_until(|it| it.is_as_found() && it.unread.ends_with(": "));
        terminal.press("board\nquit\n");
        terminal.finish();
        assert!(terminal.unread.contains("\x1b[3") || terminal.unread.contains(";3"), "{game}");
        assert_only_basic_colours(&terminal.unread);
    }
}

#[test]
fn black_stones_show_on_the_board() {
    let sandbox = Sandbox::new();
    let mut terminal = on_console(&sandbox, "go --player2 human");
    let stone = cell_with(terminal.settle("\r"), "●");
    assert!(stone.fgcolor() == BLACK && !stone.bold() && stone.bgcolor() != BLACK);
    assert_ne!(cell_with(&terminal, "[").bgcolor(), stone.bgcolor());

    let mut command = sandbox.command("go --player2 human --color always");
    command.env("TERM", "linux");
    assert!(pipe(command, b"d4\n").stdout.contains("\x1b[30m\x1b[43mX"));
}

#[test]
fn covered_squares_differ_from_open_ones() {
    let sandbox = Sandbox::new();
    let mut terminal = on_console(&sandbox, "minesweeper");
    terminal.settle("\r");
    assert_ne!(cell_with(&terminal, "·").bgcolor(), cell_with(&terminal, "1").bgcolor());
}

#[test]
fn sudokus_lines_show_on_its_paper() {
    let sandbox = Sandbox::new();
    let line = cell_with(&on_console(&sandbox, "sudoku"), "─");
    assert_eq!([line.fgcolor(), line.bgcolor()], [BLACK, Color::Idx(7)]);
}
