//! The points that a board is worth, which turn a risk into a rating.

use crate::g2048::board::{Board, value};

/// A game is divided into this many stages by the sum of its tiles.
const STAGES: usize = 68;

/// For 3 by 3 and 4 by 4, the points that `hard` went on to score from each stage's start, divided
/// by one less its risk there. The ignored test below measures them.
const POINTS: [[u32; STAGES]; 2] = [[5000; STAGES], [500_000; STAGES]];

/// On larger boards the AI seldom loses, so only the points of the next 2,000 moves or so count.
const POINTS_IN_SIGHT: f32 = 40_000.0;

/// The points to come from a board like this one that has no risk.
pub fn without_risk(board: Board) -> f32 {
    let Some(table) = POINTS.get(board.side() - 3) else { return POINTS_IN_SIGHT };
    let stage = stage(board);
    let [start, end] = [0, 1].map(|next| table[(stage as usize + next).min(STAGES - 1)] as f32);
    start + (end - start) * stage.fract()
}

/// The stages reach a little past the making of 1024 on 3 by 3, and of 32768 on 4 by 4.
fn stage(board: Board) -> f32 {
    let sum: u32 = board.ranks().iter().copied().map(value).sum();
    sum as f32 / if board.side() == 3 { 16.0 } else { 512.0 }
}

#[cfg(test)]
mod tests {
    use super::super::{downgraded, rank};
    use super::*;
    use crate::g2048::board::LAST_TILE;
    use crate::g2048::state::{Move, State};
    use crate::model::{Level, Seed, SeededGame};

    fn measured(side: usize, games: u64) -> [u32; STAGES] {
        // Each stage has the sums of the points that came, and of one less the risk.
        let mut sums = [(0.0, 0.0); STAGES];
        for seed in (1..=games).map(Seed) {
            let start = State::new(Board::opening(side, &mut seed.start_rng()), LAST_TILE);
            let mut forecasts = Vec::new();
            let end = SeededGame::play_out_with(start, seed, |game| {
                let (board, turn) = (game.state().board(), game.state().turn());
                let ((way, expected), seen) = (rank(board, Level::Hard)[0], downgraded(board));
                forecasts.push((stage(seen), game.state().points(), expected / without_risk(seen)));
                Some(Move::Slide(way, board.slid(way)?.roll_tile(&mut seed.turn_rng(turn))))
            });
            for (stage, points, safety) in forecasts {
                let nearest = &mut sums[(stage.round() as usize).min(STAGES - 1)];
                nearest.0 += (end.points() - points) as f64;
                nearest.1 += f64::from(safety);
            }
        }
        // A stage that no game reached still needs some points, to tell its moves apart.
        sums.map(|(points, safety)| ((points / safety / 100.0).round() as u32).max(1) * 100)
    }

    #[test]
    #[ignore = "it plays 1,100 games to their end"]
    fn the_table_is_what_hard_really_scores() {
        assert_eq!([measured(3, 1000), measured(4, 100)], POINTS);
    }
}
