//! 2048 in sentences, for `--narrate`.

use super::board::{Board, Tile, value};
use super::state::{Move, State};
use crate::midend::Change;
use crate::model::grid::Direction;
use crate::words::{counted, listed};

fn describe(state: &State) -> String {
    let board = state.board();
    let rows = (1..).zip(board.rows()).map(|(number, row)| {
        let cells = row.iter().map(|&rank| match rank {
            0 => "blank".to_owned(),
            _ => value(rank).to_string(),
        });
        let is_empty = row.iter().all(|&rank| rank == 0);
        let cells =
            if is_empty { "empty".to_owned() } else { cells.collect::<Vec<_>>().join(", ") };
        format!("Row {number}: {cells}.")
    });
    format!("{} {}", rows.collect::<Vec<_>>().join(" "), choices(board))
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(before, played) = change else { return describe(state) };
    let Move::Slide(direction, new) = played else {
        return format!("The game goes on. {}", describe(state));
    };
    let made = match merges(before.board(), direction).unwrap_or_default() {
        tiles if tiles.is_empty() => String::new(),
        tiles => format!(", making {}", listed(tiles.into_iter().map(placed), "and")),
    };
    let empty = counted(state.board().empty_squares().count(), "empty cell");
    format!("Slid {direction}{made}. New {}. {empty}. {}", placed(new), choices(state.board()))
}

/// Tells what a sighted player sees at a glance: the merges on offer, and the blocked moves.
fn choices(board: Board) -> String {
    if board.is_stuck() {
        return "No tile can move.".to_owned();
    }
    let axes = [(Direction::Left, "Left or right"), (Direction::Up, "Up or down")];
    let mut sentences: Vec<String> = axes
        .into_iter()
        .filter_map(|(direction, axis)| Some(format!("{axis} makes {}.", made(board, direction)?)))
        .collect();
    if sentences.is_empty() {
        sentences.push("Nothing can merge.".to_owned());
    }
    let blocked: Vec<_> =
        Direction::ALL.into_iter().filter(|&way| board.slid(way).is_none()).collect();
    if !blocked.is_empty() {
        sentences.push(format!("Blocked: {}.", listed(blocked, "and")));
    }
    sentences.join(" ")
}

/// The tiles that a move would merge, as a list in words.
pub fn made(board: Board, direction: Direction) -> Option<String> {
    let tiles = merges(board, direction).filter(|tiles| !tiles.is_empty())?;
    Some(listed(tiles.iter().map(|tile| value(tile.rank)), "and"))
}

fn merges(board: Board, direction: Direction) -> Option<Vec<Tile>> {
    let mut tiles = Vec::new();
    board.slide(direction, |tile| tiles.push(tile)).map(|_| tiles)
}

fn placed(Tile { square, rank }: Tile) -> String {
    format!("{} at {square}", value(rank))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_tells_merges_the_new_tile_and_what_is_on_offer() {
        let before = State::new(Board::of("0 2 0 2  0 4 0 0  0 0 0 0  0 0 0 0"), 2048);
        let after = State::new(Board::of("4 0 0 0  4 0 0 0  2 0 0 0  0 0 0 0"), 2048);
        assert_eq!(
            narrate(&after, Change::Played(&before, "a 2 a3".parse().unwrap())),
            "Slid left, making 4 at a1. New 2 at a3. 13 empty cells. Up or down makes 8. Blocked: left."
        );
        assert_eq!(
            describe(&before),
            "Row 1: blank, 2, blank, 2. Row 2: blank, 4, blank, blank. Row 3: empty. Row 4: empty. \
             Left or right makes 4. Blocked: up."
        );
    }
}
