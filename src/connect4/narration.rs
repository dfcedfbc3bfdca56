//! Connect 4 in sentences, for `--narrate`.

use super::drawing::square_of;
use super::size::columns;
use super::state::{Cell, Column, State};
use crate::drawing::Place;
use crate::midend::Change;
use crate::model::Position;
use crate::words::{Message, capitalised, listed, wrapped};

fn describe(state: &State) -> String {
    if state.moves().is_empty() {
        let (width, height) = (state.size().columns, state.size().rows);
        return format!("The board is empty: {width} columns, {height} high. Player 1 is X.");
    }
    let stacks = columns(state.size()).map(|column| {
        let pieces: Vec<String> = state.stack(column).map(|piece| piece.to_string()).collect();
        (!pieces.is_empty()).then(|| format!("column {column} has {}", pieces.join(" ")))
    });
    let stacks: Vec<String> = stacks.flatten().collect();
    format!("From the bottom up, {}.{}", stacks.join("; "), lines(state))
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(..) = change else { return describe(state) };
    let Some(Cell { column, height }) = state.last_cell() else { return describe(state) };
    let place = match state.stack(column).take(height).last() {
        None => "at the bottom".to_owned(),
        Some(below) => format!("at height {}, on {below}", height + 1),
    };
    let full = if state.landing(column).is_none() { " The column is full." } else { "" };
    format!("{} lands in column {column} {place}.{full}{}", state.to_move().other(), lines(state))
}

/// Tells the fours that a sighted player sees at a glance: those made, or one move away.
fn lines(state: &State) -> String {
    if state.is_over() {
        return state.winning_lines().iter().map(|line| winning_line(line)).collect();
    }
    let sides = [(state.to_move(), "can win"), (state.to_move().other(), "threatens to win")];
    let threats = sides.into_iter().filter_map(|(piece, verb)| {
        let columns = state.winning_columns(piece);
        (!columns.is_empty())
            .then(|| format!(" {piece} {verb} in column {}.", listed(columns, "or")))
    });
    threats.collect()
}

fn winning_line(line: &[Cell]) -> String {
    format!(" The winning line runs from {} to {}.", line[0], line[line.len() - 1])
}

/// Answers `threats` with every cell that would make four, even if it cannot be reached yet.
pub fn threats(state: &State) -> Message {
    let sides = [state.to_move(), state.to_move().other()].map(|it| (it, state.threats(it)));
    let told = sides.iter().map(|(piece, cells)| {
        let places = cells.iter().map(|&cell| match state.landing(cell.column) == Some(cell) {
            true => format!("{cell}, which can be played now"),
            false => cell.to_string(),
        });
        match Vec::from_iter(places).join("; and at ") {
            none if none.is_empty() => format!("{piece} has no threat."),
            places => format!("{piece} would make four at {places}."),
        }
    });
    let squares = sides.iter().flat_map(|side| &side.1).map(|&cell| square_of(state, cell));
    Message::about(squares, wrapped(&Vec::from_iter(told).join("\n")))
}

/// Answers `read` for a part of the board, in the words that moves are told in.
pub fn read(state: &State, place: Place) -> String {
    let cell =
        |row, column| Cell { column: Column::at(column), height: state.size().rows - 1 - row };
    let word = |cell| state.piece(cell).map_or("empty".to_owned(), |piece| piece.to_string());
    match place {
        Place::Square(at) => {
            let cell = cell(at.row, at.column);
            format!("{} is {}.", capitalised(&cell.to_string()), word(cell))
        }
        Place::Row(row) => {
            let words = Vec::from_iter((0..state.size().columns).map(|it| word(cell(row, it))));
            wrapped(&format!(
                "Height {}, from column 1: {}.",
                cell(row, 0).height + 1,
                words.join(", ")
            ))
        }
        Place::Column(index) => {
            let column = Column::at(index);
            match Vec::from_iter(state.stack(column).map(|piece| piece.to_string())).join(", ") {
                none if none.is_empty() => format!("Column {column} is empty."),
                pieces => format!("Column {column}, from the bottom up: {pieces}."),
            }
        }
    }
}
