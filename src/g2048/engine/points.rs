//! The points that a board is worth, which turn a risk into a rating.

use crate::g2048::board::{Board, value};

/// A game is divided into this many stages by the sum of its tiles.
const STAGES: usize = 68;

/// For 3 by 3 and 4 by 4, the points that `hard` went on to score from each stage's start, divided
/// by one less its risk there. The ignored test below measures them.
const POINTS: [[u32; STAGES]; 2] = [
    [
        22600, 22800, 23100, 23400, 23500, 23700, 23700, 23800, 24000, 24200, 23700, 23900, 24100,
        24200, 24300, 24500, 24700, 24200, 22800, 23100, 23200, 23500, 23500, 23800, 24200, 23900,
        23600, 24000, 24500, 24600, 25100, 25500, 26100, 24300, 19500, 19500, 19700, 19900, 20000,
        20200, 20400, 20200, 19400, 19800, 20300, 20200, 20800, 21500, 22300, 19600, 16300, 16800,
        17500, 17100, 17600, 18800, 20700, 17200, 16800, 18400, 20900, 19000, 24800, 28400, 35300,
        31000, 22600, 22000,
    ],
    [
        532100, 531700, 528500, 525400, 519800, 515100, 510400, 506300, 499300, 491300, 489000,
        485700, 480900, 478000, 475200, 468500, 452200, 439100, 436100, 434100, 428900, 428300,
        426400, 422300, 413700, 408800, 409500, 408200, 402300, 393500, 393500, 390400, 351300,
        320500, 317800, 314600, 310700, 308600, 305700, 301000, 292800, 288200, 287700, 285500,
        282900, 277700, 275200, 273700, 247800, 221000, 220400, 219500, 216600, 214000, 215500,
        217600, 211100, 198500, 200500, 203600, 203200, 204600, 209600, 210000, 205700, 205700,
        205700, 205700,
    ],
];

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
        // A stage that no game reached takes the figure of the one before it.
        let mut figure = 0;
        sums.map(|(points, safety)| {
            if safety > 0.0 {
                figure = (points / safety / 100.0).round() as u32 * 100;
            }
            figure
        })
    }

    #[test]
    #[ignore = "it plays 1,100 games to their end"]
    fn the_table_is_what_hard_really_scores() {
        assert_eq!([measured(3, 1000), measured(4, 100)], POINTS);
    }
}
