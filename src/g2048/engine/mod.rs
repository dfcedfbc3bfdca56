//! The AI, which is given the board and nothing else.

mod bitboard;
mod features;
mod heuristic;
mod network;
mod player;
mod points;
mod search;
#[cfg(feature = "training")]
pub mod training;
mod vectors;
mod weights_file;

use super::board::{Board, Rank, USUAL_SIDE, value};
use crate::engine_kit::Sorting;
use crate::model::Level;
use crate::model::grid::Direction;
use bitboard::Bitboard;
use heuristic::Heuristic;
use network::Network;
pub use player::Player;

/// The rank of 16384. Training ends soon after it has made a larger tile.
const MAX_TRAINED_RANK: Rank = 14;
/// This is just enough to look one move ahead.
const MEDIUM_BUDGET: u64 = 12;
pub const HARD_BUDGET: u64 = 1_500;
const BEST_BUDGET: u64 = 40_000;
/// With more empty cells than this, a large board is in no danger that a search could find.
const AMPLE_ROOM: usize = 14;

/// Chooses a move; `None` if the board is stuck.
pub fn choose(board: Board, level: Level) -> Option<Direction> {
    rank(board, level).first().map(|&(direction, _)| direction)
}

/// The moves that change the board, best first. Above `easy`, each has the points that it is expected
/// to lead to if `hard` plays on.
pub fn rank(board: Board, level: Level) -> Vec<(Direction, f32)> {
    match level {
        Level::Easy => {
            sorted(board, Direction::ALL.map(|direction| immediate_points(board, direction)))
        }
        Level::Medium => rank_within(board, MEDIUM_BUDGET),
        Level::Hard => rank_within(board, HARD_BUDGET),
        Level::Best | Level::Numbered(_) => rank_within(board, BEST_BUDGET),
    }
}

/// Ranks the moves as `rank` does, by a search that judges about `budget` boards.
pub fn rank_within(board: Board, budget: u64) -> Vec<(Direction, f32)> {
    let (side, seen) = (board.side(), downgraded(board));
    let risks = if side <= USUAL_SIDE {
        search::risks(Network::built_in(side), Bitboard::of(seen), legal(board), budget)
    } else {
        let is_crowded = board.empty_squares().count() <= AMPLE_ROOM;
        search::risks(&Heuristic, board, legal(board), if is_crowded { budget } else { 0 })
    };
    // The risks are sorted as they are, since the smallest would be lost in rounding the points.
    let (mut ranked, points) = (sorted(board, risks.map(|risk| -risk)), points::without_risk(seen));
    ranked.iter_mut().for_each(|(_, value)| *value = (1.0 + *value) * points);
    ranked
}

/// What a move from this board would be worth if it had no risk at all.
pub fn points_without_risk(board: Board) -> f32 {
    points::without_risk(downgraded(board))
}

fn legal(board: Board) -> [bool; 4] {
    Direction::ALL.map(|direction| board.slid(direction).is_some())
}

fn sorted(board: Board, values: [f32; 4]) -> Vec<(Direction, f32)> {
    let moves = Direction::ALL.into_iter().zip(values).zip(legal(board));
    let mut ranked: Vec<_> =
        moves.filter_map(|(valued, is_legal)| is_legal.then_some(valued)).collect();
    ranked.order_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

/// Loads any weights now, so that a measurement can leave that out.
pub fn warm_up(side: usize) {
    rank_within(Board::new(side, [1]), 0);
}

fn immediate_points(board: Board, direction: Direction) -> f32 {
    let mut points = 0.0;
    board.slide(direction, |merged| points += value(merged.rank) as f32);
    points
}

/// Tile downgrading: moves the largest tiles down into ranks that the board lacks, until they are
/// ones that training knows well. That keeps their order, and which of them are equal.
fn downgraded(mut board: Board) -> Board {
    while board.side() == USUAL_SIDE
        && let Some(&top) = board.ranks().iter().max().filter(|&&top| top > MAX_TRAINED_RANK)
        && let Some(gap) = (3..top).rev().find(|rank| !board.ranks().contains(rank))
    {
        let lowered = board.ranks().iter().map(|&rank| rank - Rank::from(rank > gap));
        board = Board::new(USUAL_SIDE, lowered);
    }
    board
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::g2048::board::{SIDES, largest_tile};
    use crate::model::Seed;

    const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

    #[test]
    fn any_board_gets_a_legal_move_unless_it_is_stuck() {
        let (mut rng, mut stuck) = (Seed(1).start_rng(), 0);
        for (round, side) in SIDES.flat_map(|side| [side; 400]).enumerate() {
            let (least, top) = (rng.below(2), largest_tile(side).ilog2() as usize);
            let ranks = std::iter::repeat_with(|| (least + rng.below(top + 1 - least)) as Rank);
            let board = Board::new(side, ranks);
            match choose(board, LEVELS[round % 3]) {
                Some(direction) => assert!(board.slid(direction).is_some(), "{board}"),
                None => stuck += usize::from(board.is_stuck()),
            }
            assert_eq!(choose(board, Level::Medium).is_none(), board.is_stuck());
        }
        assert!(stuck > 100);
    }

    #[test]
    fn the_largest_tiles_stay_in_their_corner_and_merge_when_they_can() {
        for top in [16384, 32768, 65536, 131_072] {
            let board = Board::of(&format!("{top} {} 512 64  0 4 8 32  0 0 2 4  0 0 0 2", top / 4));
            let slid = board.slid(choose(board, Level::Hard).unwrap()).unwrap();
            assert_eq!(slid.ranks()[..2], board.ranks()[..2], "{top}");

            let mut board = Board::of(&format!("{0} {0} 16 8  2 4 8 2  0 0 2 4  0 0 0 2", top / 2));
            let mut rng = Seed(1).start_rng();
            for _ in 0..30 {
                let slid = board.slid(choose(board, Level::Hard).unwrap()).unwrap();
                board = slid.with(slid.roll_tile(&mut rng));
            }
            assert_eq!(board.highest(), top);
        }
    }

    #[test]
    fn search_avoids_the_move_that_must_lose() {
        let board = Board::of("8 16 8 16  16 8 16 8  64 32 64 32  128 256 2 0");
        let survives = |direction| {
            let slid: Board = board.slid(direction).unwrap();
            !slid.with(slid.roll_tile(&mut Seed(0).start_rng())).is_stuck()
        };
        let ranked = rank(board, Level::Hard);
        assert_eq!(
            ranked.iter().map(|&(direction, _)| survives(direction)).collect::<Vec<_>>(),
            [true, false]
        );
    }
}
