//! The trainer of the patterns' weights, which learns from self-play.

use super::self_play::play;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::engine_kit::training::{Trainable, pack_bytes};
use crate::model::{Seed, SeededRng};
use crate::reversi::board::Board;
use crate::reversi::engine::endgame::Solver;
use crate::reversi::engine::midgame::MidgameSearch;
use crate::reversi::engine::patterns::PATTERNS;
use crate::reversi::engine::weights::{DISC, STAGES, Weights, stage};

/// Games in a batch are played with the same weights.
const BATCH: u64 = 2000;

/// With this many empty squares or fewer, a position's value is its exact score.
const SOLVED: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    updates: f32,
}

/// A weight is the sum of a part for its stage and a part for all, so rare patterns learn sooner.
pub struct PatternTrainer {
    by_stage: Vec<Weight>,
    common: Vec<Weight>,
    rng: SeededRng,
    games: u64,
    /// The mean absolute error over the last batch, in discs.
    error: f32,
}

impl PatternTrainer {
    pub fn new(seed: Seed) -> Self {
        let zeros = |count| vec![Weight::default(); count * PATTERNS.weight_count];
        Self {
            by_stage: zeros(STAGES),
            common: zeros(1),
            rng: seed.start_rng(),
            games: 0,
            error: 0.0,
        }
    }

    /// The weights, as `Weights::read` takes them.
    fn to_bytes(&self) -> Vec<u8> {
        let parts = self.by_stage.iter().zip(self.common.iter().cycle());
        let mut bytes = Vec::from_iter(
            parts.map(|(own, common)| (own.value + common.value).round() as i8 as u8),
        );
        for place in (self.common.len()..bytes.len()).rev() {
            bytes[place] = bytes[place].wrapping_sub(bytes[place - self.common.len()]);
        }
        bytes
    }

    /// Moves the value of `board` toward `target`, and returns how far off it was.
    fn learn(&mut self, board: Board, target: f32, learning_rate: f32) -> f32 {
        let entries = PATTERNS.entries::<u64>(board, &PATTERNS.features(board));
        let numbers = entries.map(|entry| PATTERNS.weight_numbers[entry as usize] as usize);
        let own = &mut self.by_stage[stage(board) * PATTERNS.weight_count..];
        let value: f32 = numbers.iter().map(|&n| own[n].value + self.common[n].value).sum();
        let error = target - value;
        for number in numbers {
            for weight in [&mut own[number], &mut self.common[number]] {
                weight.updates += 1.0;
                weight.value +=
                    error * learning_rate * (0.0003 + 0.04 / (weight.updates + 8.0).sqrt());
            }
        }
        error.abs()
    }
}

impl Trainable for PatternTrainer {
    const UNIT: &str = "games";
    const BETWEEN_CHECKPOINTS: u64 = 50 * BATCH;

    fn done(&self) -> u64 {
        self.games
    }

    fn train_batch(&mut self, total: u64) {
        let (games, progress) = (BATCH.min(total - self.games), self.games as f32 / total as f32);
        self.error = on_widest_lanes(Batch { trainer: self, games, progress });
        self.games += games;
    }

    fn weights_file(&self) -> Vec<u8> {
        pack_bytes(&self.to_bytes())
    }

    fn report(&mut self) -> String {
        format!("mean error at game {}: {:.2} discs", self.games, self.error)
    }
}

struct Batch<'a> {
    trainer: &'a mut PatternTrainer,
    games: u64,
    /// The share of the whole training that is done, from 0 to 1.
    progress: f32,
}

impl Task for Batch<'_> {
    type Output = f32;

    fn on<L: Lanes>(self) -> f32 {
        let Self { trainer, games, progress } = self;
        let (weights, keep_going) = (Weights::read(&trainer.to_bytes()), &mut || true);
        let (mut midgame, mut solver) =
            (MidgameSearch::new(&weights, None, 10), Solver::new(&weights, 16, keep_going));
        // Early weights are too poor to be worth a deeper search.
        let depth = if progress < 0.8 { 2 } else { 3 };
        let mut samples = Vec::new();
        for _ in 0..games {
            samples.extend(play::<L>(
                (&mut midgame, depth),
                (&mut solver, SOLVED),
                &mut trainer.rng,
            ));
        }
        trainer.rng.shuffle(&mut samples);
        let learning_rate = (4.0 * (1.0 - progress)).min(1.0);
        let errors =
            samples.iter().map(|&(board, target)| trainer.learn(board, target, learning_rate));
        errors.sum::<f32>() / (samples.len() as f32 * DISC as f32)
    }
}
