//! Makes the README's picture, as SVG, from what the program shows on an emulated terminal.

use std::path::Path;
use std::{env, fs};

use vt100::{Cell, Color, Screen};

use super::start;
use crate::sandbox::Sandbox;

const CELL: (u16, u16) = (9, 18);
const PAPER: &str = "#1c1c1c";
const INK: &str = "#d0d0d0";

/// The program uses only the palette's colour cube and its greys.
fn in_hex(colour: Color, usual: &str) -> String {
    let step = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    let [red, green, blue] = match colour {
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|unit| step((index - 16) / unit % 6)),
        _ => return usual.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Its ink and its paper.
fn colours(cell: &Cell) -> (String, String) {
    let (ink, paper) = (in_hex(cell.fgcolor(), INK), in_hex(cell.bgcolor(), PAPER));
    if cell.inverse() { (paper, ink) } else { (ink, paper) }
}

fn rectangle((x, y): (u16, u16), (width, height): (u16, u16), fill: &str) -> String {
    format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' fill='{fill}'/>\n")
}

/// Blocks become rectangles, since fonts leave gaps between them.
fn is_drawn(cell: &Cell) -> bool {
    ["", "█", "▀", "▄"].contains(&cell.contents().trim())
}

/// Cells of one style. Each word is placed by itself, so that any font keeps to the columns.
fn run_as_svg(run: &[&Cell], (mut x, y): (u16, u16)) -> String {
    let ((ink, paper), width) = (colours(run[0]), run.len() as u16 * CELL.0);
    let mut svg =
        if paper == PAPER { String::new() } else { rectangle((x, y), (width, CELL.1), &paper) };
    let weight = if run[0].bold() { 700 } else { 400 };
    for word in run.chunk_by(|a, b| !is_drawn(a) && !is_drawn(b)) {
        let text = String::from_iter(word.iter().map(|cell| cell.contents()));
        svg += &match text.trim() {
            "" => String::new(),
            "█" => rectangle((x, y), CELL, &ink),
            "▀" => rectangle((x, y), (CELL.0, CELL.1 / 2), &ink),
            "▄" => rectangle((x, y + CELL.1 / 2), (CELL.0, CELL.1 / 2), &ink),
            text => {
                let (text, y) = (text.replace('&', "&amp;").replace('<', "&lt;"), y + 14);
                format!("<text x='{x}' y='{y}' fill='{ink}' font-weight='{weight}'>{text}</text>\n")
            }
        };
        x += word.len() as u16 * CELL.0;
    }
    svg
}

fn as_svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = ((columns + 2) * CELL.0, (rows + 1) * CELL.1);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='monospace' font-size='15' shape-rendering='crispEdges'>\n"
    );
    svg += &rectangle((0, 0), (width, height), PAPER);
    for row in 0..rows {
        let (cells, mut x) =
            (Vec::from_iter((0..columns).flat_map(|it| screen.cell(row, it))), CELL.0);
        for run in cells.chunk_by(|a, b| colours(a) == colours(b) && a.bold() == b.bold()) {
            svg += &run_as_svg(run, (x, row * CELL.1 + CELL.1 / 2));
            x += run.len() as u16 * CELL.0;
        }
    }
    svg + "</svg>\n"
}

#[test]
fn the_readmes_picture_is_current() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4 --level medium --seed 1 --delay 0");
    for column in ["4", "4", "3", "5"] {
        terminal.settle(column);
    }
    terminal.see("h", "Hint 1").see("h", "Hint 2").see("h", "Hint: ").settle("");
    terminal.wait_until(|it| it.text().contains("? help"));
    let (path, svg) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("src/front/keys/picture.svg"),
        as_svg(terminal.screen()),
    );
    if env::var_os("CLI_GAMES_REWRITE").is_some() {
        fs::write(&path, &svg).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == svg, "run CLI_GAMES_REWRITE=1 cargo test picture");
}
