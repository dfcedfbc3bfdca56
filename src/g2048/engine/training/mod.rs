//! The trainer, which learns the risk of afterstates from its own play, by TD(λ).

mod learner;
mod packer;
mod self_play;
mod stages;

use super::bitboard::Bitboard;
use super::network::Network;
use crate::engine_kit::processor::with_avx2_if_available;
use crate::engine_kit::training::Trainable;
use crate::model::{Seed, SeededRng};
use learner::Learner;
use stages::{EARLY_STAGES, Stages};

/// The latest samples are drawn from at random, since those of one game are too much alike.
const RECENT_SAMPLES: usize = 8192;
/// Learning is guided at first, and the guidance falls to nothing in this share of the run.
const GUIDED_SHARE: f32 = 0.3;

pub struct Trainer {
    network: Network,
    learner: Learner,
    stages: Stages,
    /// The recent afterstates, each with the risk to learn for it.
    samples: Vec<(Bitboard, f32)>,
    moves: u64,
    rng: SeededRng,
}

impl Trainer {
    pub fn new(side: usize, seed: Seed) -> Self {
        let (mut network, mut rng) = (Network::unpack(side, &[]), seed.engine_rng(u64::MAX));
        let learner = Learner::new(&mut network, &mut rng);
        Self { network, learner, stages: Stages::new(side), samples: Vec::new(), moves: 0, rng }
    }

    #[inline(always)]
    fn learn_from_a_stage(&mut self, progress: f32) {
        let (network, rng) = (&mut self.network, &mut self.rng);
        let guidance = (1.0 - progress / GUIDED_SHARE).max(0.0).powi(3);
        let (stage, start) = self.stages.draw_start(guidance, rng);
        let most_noise = if stage < EARLY_STAGES && network.side == 4 { 20.0 } else { 1.0 };
        let noise = if rng.percent(50) { 0.0 } else { most_noise * fraction(rng).powi(3) };
        let (new, arrival) = self_play::play_stage(network, start, noise, guidance, rng);
        if noise == 0.0 {
            self.stages.note(stage, arrival, rng);
        }
        for sample in new {
            match self.samples.get_mut(self.moves as usize % RECENT_SAMPLES) {
                Some(oldest) => *oldest = sample,
                None => self.samples.push(sample),
            }
            self.moves += 1;
            let (afterstate, risk) = self.samples[rng.below(self.samples.len())];
            // The rates fall, so that the noise in the weights dies down.
            self.learner.learn(network, afterstate, risk, 1.0 - progress);
        }
    }
}

impl Trainable for Trainer {
    const UNIT: &str = "moves";
    const BETWEEN_CHECKPOINTS: u64 = 100_000_000;

    fn done(&self) -> u64 {
        self.moves
    }

    fn train_batch(&mut self, total: u64) {
        let progress = self.moves as f32 / total as f32;
        with_avx2_if_available(
            #[inline(always)]
            || self.learn_from_a_stage(progress),
        );
    }

    fn weights_file(&self) -> Vec<u8> {
        let most_bytes = if self.network.side == 3 { 700_000 } else { 5_000_000 };
        packer::pack(&self.network, self.learner.importance(), most_bytes)
    }

    fn report(&mut self) -> String {
        format!("at move {}, play with no search reaches {}", self.moves, self.stages.report())
    }
}

/// Draws a number from 0 up to 1.
fn fraction(rng: &mut SeededRng) -> f32 {
    rng.below(1 << 24) as f32 / (1 << 24) as f32
}

#[cfg(test)]
mod tests {
    use super::super::search::Evaluator;
    use super::*;

    #[test]
    fn practice_improves_play_and_packing_keeps_what_was_learned() {
        let mut trainer = Trainer::new(3, Seed(1));
        let mut wins_after = |moves| {
            while trainer.moves < moves {
                trainer.train_batch(500_000);
            }
            trainer.stages.chance_of(2)
        };
        let (early, late) = (wins_after(20_000), wins_after(500_000));
        assert!(late > 2.0 * early, "{early} {late}");

        let mean_error_within = |most_bytes| {
            let file = packer::pack(&trainer.network, trainer.learner.importance(), most_bytes);
            assert!(file.len() <= most_bytes);
            let networks = [&trainer.network, &Network::unpack(3, &file)];
            let risks = |board| networks.map(|it| it.risk(&it.features(board)));
            let errors = trainer.samples.iter().map(|it| risks(it.0)).map(|[a, b]| (a - b).abs());
            errors.sum::<f32>() / trainer.samples.len() as f32
        };
        let (fine, coarse) = (mean_error_within(2_000_000), mean_error_within(50_000));
        assert!(fine < 0.001 && fine < coarse && coarse < 0.05, "{fine} {coarse}");
    }
}
