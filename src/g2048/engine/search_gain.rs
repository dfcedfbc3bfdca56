//! The factor by which `hard` scores more points than the network expects. The network has learned
//! from play with no search, which loses sooner.

use super::stages::{STAGES, between_stages};

/// The points that `hard` really went on to score from each stage's start, in percent of those that
/// the network expected. The ignored test below measures them. A stage that no game reached has 100.
const PERCENTS: [u32; STAGES] = [
    211, 211, 213, 215, 217, 218, 219, 220, 224, 224, 226, 227, 229, 228, 227, 226, 237, 234, 236,
    239, 242, 243, 244, 244, 251, 250, 251, 250, 251, 245, 239, 236, 244, 227, 231, 233, 237, 239,
    241, 243, 253, 253, 256, 258, 264, 263, 262, 262, 270, 253, 259, 261, 264, 262, 264, 268, 272,
    258, 256, 238, 206, 177, 145, 133, 157, 100, 100, 100,
];

/// The search's gain for a board whose tiles add up to `sum`.
pub fn at(sum: u32) -> f32 {
    between_stages(&PERCENTS, sum) / 100.0
}

#[cfg(test)]
mod tests {
    use super::super::bitboard::Bitboard;
    use super::super::stages::STAGE_SUM;
    use super::super::{downgraded, rank};
    use super::*;
    use crate::g2048::board::Board;
    use crate::g2048::state::{Move, State};
    use crate::model::{Level, Seed, SeededGame};

    /// For each stage, the sums of the points that came and of those that the network expected.
    fn tally(seeds: std::ops::Range<u64>) -> [(f64, f64); STAGES] {
        let mut sums = [(0.0, 0.0); STAGES];
        for seed in seeds.map(Seed) {
            let start = State::new(Board::opening(&mut seed.start_rng()), u32::MAX);
            let mut forecasts = Vec::new();
            let end = SeededGame::play_out_with(start, seed, |game| {
                let board = game.state().board();
                let (way, expected) = rank(board, Level::Hard)[0];
                let sum = Bitboard::of(downgraded(board)).sum();
                forecasts.push((sum, game.state().points(), expected / at(sum)));
                let slid = board.slid(way)?;
                let tile = slid.roll_tile(&mut seed.turn_rng(game.state().turn()));
                Some(Move::Slide(way, tile))
            });
            for (sum, points, expected) in forecasts {
                let nearest = (((sum + STAGE_SUM / 2) / STAGE_SUM) as usize).min(STAGES - 1);
                sums[nearest].0 += (end.points() - points) as f64;
                sums[nearest].1 += f64::from(expected);
            }
        }
        sums
    }

    #[test]
    #[ignore = "it plays 200 games to their end"]
    fn the_table_is_what_hard_really_scores() {
        let percents = tally(1..201).map(|(real, expected)| match expected > 0.0 {
            true => (100.0 * real / expected).round() as u32,
            false => 100,
        });
        assert_eq!(percents, PERCENTS);
    }
}
