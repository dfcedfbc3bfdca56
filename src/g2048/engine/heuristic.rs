//! A written judgement of boards from 5 by 5 up, which have too much room to need a network.
//!
//! A board is cluttered by its tiles, and more by lines that both rise and fall, since those keep
//! equal tiles apart. The risk grows with the clutter, and falls with the room that is left.

use super::search::Evaluator;
use crate::g2048::board::{Board, Rank, Tile};
use crate::model::grid::Direction;

/// A step against a line's order counts this many times as much as a tile of that weight.
const DISORDER: u32 = 4;
/// An empty cell makes up for this much clutter. It keeps the risk of a tidy board far below 1%.
const ROOM: f32 = 2e6;

pub struct Heuristic;

impl Evaluator for Heuristic {
    type Board = Board;
    type Features = Board;

    fn slides(&self, board: Board) -> [Board; 4] {
        Direction::ALL.map(|direction| board.slid(direction).unwrap_or(board))
    }

    fn empty_cells(&self, board: Board) -> u64 {
        board.ranks().iter().rev().fold(0, |cells, &rank| cells << 1 | u64::from(rank == 0))
    }

    fn with_tile(board: Board, cell: usize, rank: Rank) -> Board {
        board.with(Tile { square: board.size().square(cell), rank })
    }

    fn key(board: Board) -> u64 {
        board.ranks().iter().fold(0, |key, &rank| key.rotate_left(5) ^ u64::from(rank))
    }

    fn features(&self, board: Board) -> Board {
        board
    }

    fn risk(&self, board: &Board) -> f32 {
        let (side, ranks) = (board.side(), board.ranks());
        let (mut clutter, mut room) = (0, 1 + board.empty_squares().count());
        for (first, step) in (0..side).flat_map(|line| [(line * side, 1), (line, side)]) {
            let (mut rises, mut falls, mut before) = (0, 0, weight(ranks[first]));
            for here in (1..side).map(|place| weight(ranks[first + place * step])) {
                rises += here.saturating_sub(before);
                falls += before.saturating_sub(here);
                // Equal neighbours will soon free a cell.
                room += usize::from(here == before && here > 0);
                before = here;
            }
            clutter += DISORDER * rises.min(falls);
        }
        let clutter = (clutter + ranks.iter().copied().map(weight).sum::<u32>()) as f32;
        clutter / (clutter + ROOM * room as f32)
    }
}

fn weight(rank: Rank) -> u32 {
    u32::from(rank).pow(3)
}
