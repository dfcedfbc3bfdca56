//! The trainer of the network, which learns from self-play with experience replay.

use std::collections::VecDeque;

use super::backpropagation::{Example, FloatNetwork};
use super::self_play::play;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::engine_kit::training::{Trainable, pack_bytes};
use crate::model::{Seed, SeededRng};
use crate::reversi::engine::endgame::Solver;
use crate::reversi::engine::midgame::MidgameSearch;
use crate::reversi::engine::network::{MIN_EMPTIES, Network};
use crate::reversi::engine::weights::{BUILT_IN, DISC};

/// Games in a batch are played with the same weights.
const BATCH: u64 = 1000;
const DEPTH: u32 = 4;
const SOLVED: u32 = 12;
/// Examples are drawn from this many of the latest.
const REPLAY_BUFFER_SIZE: usize = 12_000_000;
const GAMES_PER_STEP: u64 = 16;
const EXAMPLES_PER_STEP: usize = 4096;
const LEARNING_RATE: f32 = 0.003;

pub struct NetworkTrainer {
    network: FloatNetwork,
    examples: VecDeque<Example>,
    rng: SeededRng,
    games: u64,
    /// The mean absolute errors of the patterns and of the network, in discs, on the last batch before
    /// any of it was learned.
    errors: [f32; 2],
}

impl NetworkTrainer {
    pub fn new(seed: Seed) -> Self {
        let mut rng = seed.start_rng();
        let network = FloatNetwork::random(&mut rng);
        Self { network, examples: VecDeque::new(), rng, games: 0, errors: [0.0; 2] }
    }

    fn play<L: Lanes>(&mut self, games: u64) {
        let network = Network::read(&self.network.to_bytes());
        let keep_going = &mut || true;
        let mut midgame = MidgameSearch::new(&BUILT_IN, Some(&network), 10);
        let mut solver = Solver::new(&BUILT_IN, 16, keep_going);
        let (mut errors, mut count) = ([0.0; 2], 0.0);
        for _ in 0..games {
            let game = play::<L>((&mut midgame, DEPTH), (&mut solver, SOLVED), &mut self.rng);
            for (board, target) in game.filter(|it| it.0.empty_count() >= MIN_EMPTIES) {
                let pattern_value = BUILT_IN.value::<L>(board, &BUILT_IN.patterns.features(board));
                errors[0] += (pattern_value as f32 - target).abs();
                errors[1] += (network.value::<L>(board, pattern_value) as f32 - target).abs();
                count += 1.0;
                if self.examples.len() == REPLAY_BUFFER_SIZE {
                    self.examples.pop_front();
                }
                self.examples.push_back(Example { board, pattern_value, target });
            }
        }
        self.errors = errors.map(|sum| sum / count / DISC as f32);
    }

    fn learn<L: Lanes>(&mut self, learning_rate: f32) {
        // The examples are drawn in one loop, so that they come from memory together.
        let drawn =
            (0..EXAMPLES_PER_STEP).map(|_| self.examples[self.rng.below(self.examples.len())]);
        let drawn = Vec::from_iter(drawn);
        L::compiled(
            #[inline(always)]
            || {
                for example in drawn {
                    self.network.backpropagate::<L>(example);
                }
                self.network.step(learning_rate);
            },
        );
    }
}

impl Trainable for NetworkTrainer {
    const UNIT: &str = "games";
    const BETWEEN_CHECKPOINTS: u64 = 50 * BATCH;

    fn done(&self) -> u64 {
        self.games
    }

    fn train_batch(&mut self, total: u64) {
        struct Batch<'a>(&'a mut NetworkTrainer, u64);
        impl Task for Batch<'_> {
            type Output = ();

            fn on<L: Lanes>(self) {
                let Self(trainer, total) = self;
                let games = BATCH.min(total - trainer.games);
                let progress = trainer.games as f32 / total as f32;
                trainer.play::<L>(games);
                trainer.games += games;
                // The rate starts low, while there are few examples.
                let rate = LEARNING_RATE * (1.0 - progress).min(0.1 + 30.0 * progress);
                (0..games.div_ceil(GAMES_PER_STEP)).for_each(|_| trainer.learn::<L>(rate));
            }
        }
        on_widest_lanes(Batch(self, total));
    }

    fn weights_file(&self) -> Vec<u8> {
        pack_bytes(&self.network.to_bytes())
    }

    fn report(&mut self) -> String {
        let [patterns, network] = self.errors;
        format!("mean error at game {}: {network:.2} discs, from {patterns:.2}", self.games)
    }
}
