//! The maze in sentences, for `--narrate`.

use super::state::{Map, State, Tile};
use crate::midend::Change;
use crate::model::grid::Square;
use crate::words;
use crate::words::{counted, listed};

fn describe(state: &State) -> String {
    let size = state.map().size;
    let (rows, columns) = (counted(size.rows, "row"), counted(size.columns, "column"));
    format!("The maze has {rows} and {columns}. You are at {}. {}", state.player(), view(state))
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(before, direction) = change else { return describe(state) };
    let (from, to) = (before.player(), state.player());
    let what_happened = match before.map().size.step(from, direction) {
        None => {
            format!("You bump into the edge of the map going {direction}, and stay at {to}.")
        }
        Some(_) if from == to => {
            format!("You bump into a wall going {direction}, and stay at {to}.")
        }
        Some(_) => format!("You move {direction} to {to}."),
    };
    format!("{what_happened} {}", view(state))
}

fn view(state: &State) -> String {
    if state.is_won() {
        return "This is the exit.".to_owned();
    }
    let ways = listed(state.map().open_ways(state.player()), "and");
    match nearest(exits(state.map()), state.player()) {
        Some(exit) => format!("Open: {ways}. The exit is {}.", bearing(state.player(), exit)),
        None => format!("Open: {ways}. You have seen no exit yet."),
    }
}

pub fn exits(map: &Map) -> impl Iterator<Item = Square> {
    let exits = map.tiles.iter().enumerate().filter(|(_, tile)| **tile == Tile::Exit);
    exits.map(|(index, _)| map.size.square(index))
}

/// Finds the nearest square without regard to walls, as a glance at the map would.
pub fn nearest(squares: impl Iterator<Item = Square>, to: Square) -> Option<Square> {
    squares.min_by_key(|square| square.row.abs_diff(to.row) + square.column.abs_diff(to.column))
}

pub fn bearing(from: Square, to: Square) -> String {
    words::bearing(to.row as i128 - from.row as i128, to.column as i128 - from.column as i128)
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAP: &str = "2 3 9
        .X.
        ##@";

    #[test]
    fn a_step_is_told_with_the_open_ways() {
        let told = |word: &str| {
            let before = &State::after(MAP, "");
            narrate(&State::after(MAP, word), Change::Played(before, word.parse().unwrap()))
        };
        let view = "and stay at b1. Open: left and right. The exit is 1 down and 1 right.";
        assert_eq!(told("up"), format!("You bump into the edge of the map going up, {view}"));
        assert_eq!(told("down"), format!("You bump into a wall going down, {view}"));
        assert_eq!(told("right"), "You move right to c1. Open: down and left. The exit is 1 down.");
    }
}
