//! Makes the README's pictures, as SVG, from what the program shows on an emulated terminal.

use std::path::Path;
use std::{env, fs};

use vt100::{Cell, Color, Screen};

use super::start;
use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

const CELL: (u16, u16) = (10, 20);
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

/// Gives the rectangles that a block or a line is made of, each as its left, top, width and height.
/// They stand in for the font's own, which leave gaps.
fn shapes(glyph: &str) -> Vec<[u16; 4]> {
    let (width, height) = CELL;
    let place = |row: &str| row.chars().position(|it| glyph.starts_with(it)).map(|it| it as u16);
    if let Some(eighths) = place("▁▂▃▄▅▆▇█") {
        let filled = height * (eighths + 1) / 8;
        return vec![[0, height - filled, width, filled]];
    } else if let Some(eighths) = place("▏▎▍▌▋▊▉") {
        return vec![[0, 0, width * (eighths + 1) / 8, height]];
    } else if let Some(quarter) = place("▘▝▖▗") {
        return vec![[quarter % 2 * width / 2, quarter / 2 * height / 2, width / 2, height / 2]];
    }
    let (x, y) = (width / 2, height / 2);
    let parts = [
        ("─┬┐┼┤┴┘╋", [0, y, x + 1, 1]),
        ("─┌┬├┼└┴╋", [x, y, x, 1]),
        ("│├┼┤└┴┘╋", [x, 0, 1, y]),
        ("│┌┬┐├┼┤╋", [x, y, 1, y]),
        ("╋", [x - 2, y - 2, 5, 5]),
    ];
    parts.into_iter().filter(|(glyphs, _)| place(glyphs).is_some()).map(|part| part.1).collect()
}

fn is_drawn(cell: &Cell) -> bool {
    cell.contents().trim().is_empty() || !shapes(cell.contents()).is_empty()
}

/// Cells of one style. Each word is placed by itself, so that any font keeps to the columns.
fn run_as_svg(run: &[&Cell], (mut x, y): (u16, u16)) -> String {
    let ((ink, paper), width) = (colours(run[0]), run.len() as u16 * CELL.0);
    let mut svg =
        if paper == PAPER { String::new() } else { rectangle((x, y), (width, CELL.1), &paper) };
    let (weight, mut path) = (if run[0].bold() { 700 } else { 400 }, String::new());
    for word in run.chunk_by(|a, b| !is_drawn(a) && !is_drawn(b)) {
        let text = String::from_iter(word.iter().map(|cell| cell.contents()));
        if !is_drawn(word[0]) {
            let (text, y) = (text.replace('&', "&amp;").replace('<', "&lt;"), y + 15);
            svg += &format!(
                "<text x='{x}' y='{y}' fill='{ink}' font-weight='{weight}'>{text}</text>\n"
            );
        } else if ink != paper {
            for [left, top, width, height] in shapes(&text) {
                path += &format!("M{} {}h{width}v{height}h-{width}z", x + left, y + top);
            }
        }
        x += word.len() as u16 * CELL.0;
    }
    if path.is_empty() { svg } else { format!("{svg}<path d='{path}' fill='{ink}'/>\n") }
}

fn as_svg(screen: &Screen) -> String {
    let (rows, columns) = (screen.size().0.get(), screen.size().1.get());
    let (width, height) = ((columns + 2) * CELL.0, (rows + 1) * CELL.1);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='monospace' font-size='16.6' shape-rendering='crispEdges'>\n"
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

#[track_caller]
fn assert_is_current(name: &str, terminal: &mut Terminal) {
    terminal.settle("").wait_until(|it| it.text().contains("? help"));
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/front/keys").join(name);
    let svg = as_svg(terminal.screen());
    if env::var_os("CLI_GAMES_REWRITE").is_some() {
        fs::write(&path, &svg).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == svg, "run CLI_GAMES_REWRITE=1 cargo test picture");
}

#[test]
fn the_picture_of_connect4_is_current() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4 --level medium --seed 1 --delay 0");
    for column in ["4", "4", "3", "5"] {
        terminal.settle(column);
    }
    assert_is_current("connect4.svg", terminal.see("hhh", "Hint: "));
}

#[test]
fn the_picture_of_go_is_current() {
    let sandbox = Sandbox::new();
    let moves = "e5,c4,g4,d6,e6,d7,e7,d5,c5,e4,f4,e3,f3,b5";
    let mut terminal = start(&sandbox, &format!("go --player2 human --from {moves}"));
    terminal.resize(32, 104);
    terminal.wait_until(|it| it.rows()[31].contains("? help")).press("\x1b[A\x1b[D\x1b[D");
    assert_is_current("go.svg", &mut terminal);
}
