//! The AI, which is given the board and nothing else.

mod bitboard;
mod n_tuples;
mod network;
mod player;
mod search;
mod search_gain;
mod stages;
#[cfg(feature = "training")]
pub mod training;
mod weights_file;

use super::board::{Board, Rank, value};
use crate::engine_kit::Sorting;
use crate::model::Level;
use crate::model::grid::Direction;
use bitboard::Bitboard;
use network::NTupleNetwork;
pub use player::Player;

/// The rank of 16384. Training ends soon after it has made a larger tile.
const MAX_TRAINED_RANK: Rank = 14;
pub const HARD_BUDGET: u64 = 6_000;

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
        Level::Medium => rank_within(board, 0),
        Level::Hard => rank_within(board, HARD_BUDGET),
        Level::Best | Level::Numbered(_) => rank_within(board, 90_000),
    }
}

/// Ranks the moves as `rank` does, by a search that values about `budget` boards.
pub fn rank_within(board: Board, budget: u64) -> Vec<(Direction, f32)> {
    let (network, bitboard) = (NTupleNetwork::built_in(), Bitboard::of(downgraded(board)));
    let values = search::values(network, bitboard, legal(board), budget);
    let mut ranked = sorted(board, values.map(|value| network.points(value, bitboard.sum())));
    let gain = search_gain::at(bitboard.sum());
    ranked.iter_mut().for_each(|(_, points)| *points *= gain);
    ranked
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

/// Loads the weights now, so that a measurement can leave that out.
pub fn warm_up() {
    NTupleNetwork::built_in();
}

fn immediate_points(board: Board, direction: Direction) -> f32 {
    let mut points = 0;
    board.slide(direction, |merged| points += value(merged.rank));
    points as f32
}

/// Tile downgrading: moves the largest tiles down into ranks that the board lacks, until they are
/// ones that training knows well. That keeps their order, and which of them are equal.
fn downgraded(Board(mut ranks): Board) -> Board {
    while let Some(top) = ranks.into_iter().max().filter(|&top| top > MAX_TRAINED_RANK)
        && let Some(gap) = (3..top).rev().find(|rank| !ranks.contains(rank))
    {
        ranks = ranks.map(|rank| rank - Rank::from(rank > gap));
    }
    Board(ranks)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

    #[test]
    fn any_board_gets_a_legal_move_unless_it_is_stuck() {
        let mut rng = Seed(1).start_rng();
        let mut stuck = 0;
        for round in 0..2000 {
            let least = rng.below(2);
            let board = Board([0; 16].map(|_| (least + rng.below(18 - least)) as Rank));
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
            let board: Board =
                format!("{top} {} 512 64  0 4 8 32  0 0 2 4  0 0 0 2", top / 4).parse().unwrap();
            let slid = board.slid(choose(board, Level::Hard).unwrap()).unwrap();
            assert_eq!(slid.0[..2], board.0[..2], "{top}");

            let mut board: Board =
                format!("{0} {0} 16 8  2 4 8 2  0 0 2 4  0 0 0 2", top / 2).parse().unwrap();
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
        let board: Board = "8 16 8 16  16 8 16 8  64 32 64 32  128 256 2 0".parse().unwrap();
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
