//! Reads a drawn well, and writes and reads the start of a save.

use super::Tetris;
use super::piece::{Cell, Piece};
use super::state::{PREVIEW, State};
use super::well::{HEIGHT, WIDTH, Well};
use crate::drawing::{labelled, read_symbols};
use crate::midend::Positions;
use crate::model::{History, Seed};

impl Positions for Tetris {
    fn read_board(&mut self, rows: &[&str], seed: Seed) -> Result<History<State>, String> {
        drawn(rows, seed).map(|start| History::new(self.applied_to(start)))
    }
}

/// The usual start is six pieces. Any other is written as a drawing.
pub fn text_of(start: &State) -> String {
    let first = start.falling.expect("a game starts with a piece").piece;
    let pieces = std::array::from_fn(|it| if it == 0 { first } else { start.preview[it - 1] });
    if State::new(pieces).is_ok_and(|usual| usual.is_dealt_like(start)) {
        return pieces.into_iter().map(Piece::letter).chain(['\n']).collect();
    }
    let next = String::from_iter(start.preview.map(|piece| format!(" {piece}")));
    let held = start.held.map_or("nothing".to_owned(), |piece| piece.to_string());
    let rows = (0..start.well.height().max(1) as i32).rev().flat_map(|y| {
        (0..WIDTH as i32)
            .map(move |x| if start.well.get((x, y)).is_some() { '#' } else { '.' })
            .chain(['\n'])
    });
    format!("piece: {first}\nnext:{next}\nhold: {held}\n{}", String::from_iter(rows))
}

pub fn read_start(lines: &[&str]) -> Result<State, String> {
    if labelled(lines, "piece:").is_some() {
        let start =
            drawn(lines, Seed(0)).map_err(|cause| format!("the start is damaged: {cause}"))?;
        return Ok(start);
    }
    let pieces: Option<Vec<Piece>> = lines.concat().chars().map(Piece::from_letter).collect();
    let start = pieces.and_then(|pieces| State::new(pieces.try_into().ok()?).ok());
    Ok(start.ok_or("the start must be six different pieces")?)
}

/// Reads the game's own drawing, or rows of `#` and `.` for the bottom of the well. Lines such as
/// `Piece: T`, `Next: I S` and `Hold: Z` name pieces, and the seed deals any others.
fn drawn(lines: &[&str], seed: Seed) -> Result<State, String> {
    // Between walls, a cell takes two columns.
    let inside = |line: &&str| {
        Some(String::from_iter(line.strip_prefix('|')?.chars().skip(1).step_by(2).take(WIDTH)))
    };
    let framed = Vec::from_iter(lines.iter().filter_map(inside));
    let stack = Vec::from_iter(framed.iter().map(|row| row.replace([']', ':', '>'], ".")));
    let rows =
        if framed.is_empty() { lines.to_vec() } else { stack.iter().map(String::as_str).collect() };
    let (size, symbols) = read_symbols(&rows, "#.")?;
    if size.columns != WIDTH || size.rows > HEIGHT {
        return Err(format!(
            "a well has 10 columns and up to 20 rows, not {} and {}",
            size.columns, size.rows
        ));
    }
    let rows = Vec::from_iter(
        symbols.chunks(WIDTH).map(|row| Vec::from_iter(row.iter().map(|&it| it == '#'))),
    );
    if let Some(full) = rows.iter().position(|row| !row.contains(&false)) {
        return Err(format!("row {} is full, so it would have been cleared", full + 1));
    }
    let named = |label| {
        let words = labelled(lines, label).filter(|&it| it != "nothing").unwrap_or_default();
        let letters = words.chars().filter(|it| !it.is_whitespace()).map(Piece::from_letter);
        letters.collect::<Option<Vec<_>>>().ok_or("a piece is one of I, O, T, S, Z, J and L")
    };
    let (mut pieces, next) = (State::opening(seed), named("next:")?);
    pieces[0] = match named("piece:")?.first().copied().or_else(|| falling_piece(lines)) {
        None if lines.iter().any(|line| line.chars().take(2 * WIDTH + 1).any(|it| it == '[')) => {
            return Err("the piece is not drawn whole; a row such as Piece: T names it".to_owned());
        }
        piece => piece.unwrap_or(pieces[0]),
    };
    pieces[1..]
        .iter_mut()
        .zip(next.iter().take(PREVIEW))
        .for_each(|(dealt, &piece)| *dealt = piece);
    let start = State::set_up(Well::with_rows(&rows), pieces, named("hold:")?.first().copied());
    start.falling.map(|_| start).ok_or("the stack leaves no room for the piece".to_owned())
}

/// Knows the falling piece in the game's own drawing by its shape.
fn falling_piece(lines: &[&str]) -> Option<Piece> {
    let from_corner = |cells: &mut [Cell]| {
        cells.sort_unstable();
        Vec::from_iter(cells.iter().map(|(x, y)| (x - cells[0].0, y - cells[0].1)))
    };
    let cells = (0..).zip(lines).flat_map(|(row, line)| {
        let marks = (0..).zip(line.chars().take(2 * WIDTH + 1)).filter(|it| it.1 == '[');
        marks.map(move |(column, _)| (column / 2, -row))
    });
    let shape = from_corner(&mut Vec::from_iter(cells));
    Piece::ALL
        .into_iter()
        .find(|piece| (0..4).any(|turns| from_corner(&mut piece.cells(turns)) == shape))
}
