//! Learns the weights from games against chance, by temporal differences.

use super::features::{self, FAMILIES, LAST_CELL, PATTERNS, PER_BOARD};
use super::network::{self, MAX_FILE_BYTES};
use super::packed::{Packed, Slides};
use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::model::{Seed, SeededRng};

/// Until then, each family of patterns shares one weight. That learns sooner, and leaves a fair
/// value for the patterns that are rarely met.
const COARSE_MOVES: u64 = 100_000_000;
/// From then on, smaller steps let the noise in the weights die down.
const HASTY_MOVES: u64 = 1_500_000_000;
const CALM_RATE: f32 = 0.25;
/// A lost game is taken up again from halfway so many times, to practise the hard parts.
const RETRIES: usize = 8;
const SHORTEST_RETRY: usize = 10;
/// How much of a board's target comes from later in the game than the next move.
const TRACE: f32 = 0.5;

pub struct Trainer {
    weights: Vec<f32>,
    /// The sum of each weight's errors, and the sum of their sizes. A weight learns quickly while
    /// its errors agree in sign, and slowly once they cancel out.
    errors: Vec<[f32; 2]>,
    pub moves: u64,
    ignored: u32,
    rate: f32,
    seed: Seed,
    rng: SeededRng,
}

impl Trainer {
    pub fn new(seed: Seed) -> Self {
        let (weights, errors) = (vec![0.0; PATTERNS], vec![[0.0; 2]; PATTERNS]);
        ask_for_huge_pages(&weights);
        ask_for_huge_pages(&errors);
        Self {
            weights,
            errors,
            moves: 0,
            ignored: LAST_CELL,
            rate: 1.0,
            seed,
            rng: seed.engine_rng(u64::MAX),
        }
    }

    /// Plays and learns from one game and its retries. Returns the points of the first try.
    pub fn practise(&mut self) -> f32 {
        if self.moves >= COARSE_MOVES {
            self.refine();
        }
        if self.moves >= HASTY_MOVES && self.rate != CALM_RATE {
            (self.rate, self.rng) = (CALM_RATE, self.seed.engine_rng(u64::MAX - 1));
        }
        let (mut game, mut first_points) = (Vec::new(), None);
        for _ in 0..=RETRIES {
            let kept = game.len();
            self.play_on(&mut game);
            self.learn(&game[kept.saturating_sub(1)..]);
            self.moves += (game.len() - kept) as u64;
            first_points.get_or_insert_with(|| game.iter().map(|&(_, points)| points).sum());
            if game.len() - kept < SHORTEST_RETRY {
                break;
            }
            game.truncate(kept.midpoint(game.len()));
        }
        first_points.unwrap_or_default()
    }

    pub fn weights_file(&self) -> Vec<u8> {
        network::pack(&self.weights, |slot| self.errors[slot][1], MAX_FILE_BYTES)
    }

    /// Gives each pattern a weight of its own, if it has none yet.
    fn refine(&mut self) {
        if std::mem::take(&mut self.ignored) != 0 {
            for family in (0..FAMILIES).map(features::family) {
                let shared = self.weights[family[0]];
                family.iter().for_each(|&slot| self.weights[slot] = shared);
                // What is left counts as one use, and hardly slows the learning.
                let was_used = self.errors[family[0]][1] > 0.0;
                self.errors[family[0]] = [f32::from(was_used); 2];
            }
        }
    }

    /// A game is each board after a slide, with that slide's points.
    fn play_on(&mut self, game: &mut Vec<(Packed, f32)>) {
        let slides = Slides::get();
        loop {
            let slid = match game.last() {
                Some(&(slid, _)) => slid,
                None => Packed::default().with_random_tile(&mut self.rng),
            };
            let board = slid.with_random_tile(&mut self.rng);
            let moves = slides.of(board).map(|(slid, points)| {
                let slots = features::slots(slid, self.ignored);
                if slid != board {
                    slots.iter().for_each(|&slot| {
                        prefetch(&self.weights[..PATTERNS][slot as usize % PATTERNS])
                    });
                }
                (slid, points, slots)
            });
            let valued = moves.iter().filter(|(slid, ..)| *slid != board);
            let valued =
                valued.map(|(slid, points, slots)| (points + self.value(slots), (*slid, *points)));
            match valued.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((_, best)) => game.push(best),
                None => return,
            }
        }
    }

    /// From the end back, so that each board's target is already corrected.
    fn learn(&mut self, game: &[(Packed, f32)]) {
        let (ignored, mut target) = (self.ignored, 0.0);
        let mut turns = game
            .iter()
            .rev()
            .map(|&(slid, points)| (features::slots(slid, ignored), points))
            .peekable();
        while let Some((slots, points)) = turns.next() {
            for &slot in turns.peek().map_or(&slots, |(next, _)| next) {
                prefetch(&self.errors[..PATTERNS][slot as usize % PATTERNS]);
                prefetch(&self.weights[..PATTERNS][slot as usize % PATTERNS]);
            }
            let mut value = self.value(&slots);
            let error = target - value;
            let (weights, errors) = (&mut self.weights[..PATTERNS], &mut self.errors[..PATTERNS]);
            for slot in slots.map(|slot| slot as usize % PATTERNS) {
                let [sum, sizes] = errors[slot];
                let step =
                    self.rate * error / PER_BOARD as f32 * (sum.abs() + 1e-3) / (sizes + 1e-3);
                weights[slot] += step;
                value += step;
                errors[slot] = [sum + error, sizes + error.abs()];
            }
            target = points + TRACE * target + (1.0 - TRACE) * value;
        }
    }

    #[inline(always)]
    fn value(&self, slots: &[u32; PER_BOARD]) -> f32 {
        let (weights, mut sums) = (&self.weights[..PATTERNS], [0.0; 4]);
        for (index, &slot) in slots.iter().enumerate() {
            sums[index % 4] += weights[slot as usize % PATTERNS];
        }
        sums.iter().sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn practice_improves_play() {
        let mut trainer = Trainer::new(Seed(1));
        let mut points = |games| (0..games).map(|_| trainer.practise()).sum::<f32>() / games as f32;
        let (early, _, late) = (points(20), points(300), points(50));
        assert!(late > 3.0 * early, "{early} {late}");
    }
}
