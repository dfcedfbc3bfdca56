//! Trains the network on people's games and on its own.

mod backpropagation;
mod example;
mod halving;
mod hindsight;
mod human_games;
mod rows;
mod self_play;
#[cfg(test)]
mod tests;
mod weights;
mod winograd;

use std::collections::VecDeque;
use std::thread;

use super::network::layer::Layer;
use super::network::{LAYERS, Network};
use crate::engine_kit::training::Trainable;
use crate::go::format::Collection;
use crate::model::{Seed, SeededRng};
use backpropagation::{Filter, Tape};
use example::{Example, Losses};
use hindsight::{Answers, Outlook};
use human_games::{HumanGame, OUTLOOK_SHARE};
use rows::Row;
use self_play::SelfPlay;
use weights::{BIASES, Weights};

/// The number of examples from records in one step.
const BATCH: usize = 80;
/// The number of examples from self-play in one step. Without records, a step has twice as many.
const OWN_BATCH: usize = 176;
/// The work of self-play for each example that is learned. Each is then learned about three times.
const OWN_WORK: usize = 455;
/// So many records are learned side by side, so that a batch has few examples from one game.
const POOL: usize = 1000;
/// This many of the latest examples from self-play are kept.
const OWN_POOL: usize = 80_000;
/// The positions over which the rate rises at the start. It then falls evenly to nothing.
const WARM_UP: f32 = 5000.0;

/// One thread's part of the work.
struct Worker {
    tape: Tape,
    rng: SeededRng,
    pool: Vec<HumanGame>,
    game: Option<SelfPlay>,
    own_pool: VecDeque<(Example, Answers)>,
    /// The losses on records, and those on self-play.
    losses: [Losses; 2],
}

pub struct Trainer {
    weights: Vec<Weights>,
    records: Option<Collection>,
    workers: Vec<Worker>,
    rate: f32,
    done: u64,
}

pub struct Plan {
    /// The weights to go on from.
    pub start: Option<Network>,
    pub rate: f32,
    pub with_self_play: bool,
    pub threads: usize,
}

impl Trainer {
    pub fn new(records: Option<Collection>, plan: Plan, seed: Seed) -> Self {
        let mut rng = seed.start_rng();
        // Each block starts by adding little, so no normalization is needed.
        let length = |layer| match layer {
            0 => 1.5,
            _ if layer % 2 == 0 || layer == LAYERS - 1 => 0.1,
            _ => 1.0,
        };
        let weights: Vec<_> = match plan.start {
            Some(network) => network.layers.iter().map(Weights::from_layer).collect(),
            None => (0..LAYERS).map(|layer| Weights::random(length(layer), &mut rng)).collect(),
        };
        let workers = (0..plan.threads as u64).map(|number| Worker {
            tape: Tape::new(),
            rng: seed.turn_rng(number),
            pool: Vec::new(),
            game: plan.with_self_play.then(|| SelfPlay::new(&rounded(&weights), &mut rng)),
            own_pool: VecDeque::new(),
            losses: Default::default(),
        });
        Self { workers: workers.collect(), weights, records, rate: plan.rate, done: 0 }
    }
}

fn rounded(weights: &[Weights]) -> Network {
    Network { layers: weights.iter().map(Weights::to_layer).collect() }
}

/// Returns the file that `Network::from_bytes` reads.
fn file_of(network: &Network) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Layer { weights, scales, biases } in &network.layers {
        let weights = weights.as_flattened().as_flattened().as_flattened();
        bytes.extend(weights.iter().map(|&weight| weight as u8));
        bytes.extend(scales.iter().chain(biases).flat_map(|it| it.to_le_bytes()));
    }
    bytes
}

/// The network as one step sees it.
struct Model {
    network: Network,
    filters: Vec<Filter>,
}

impl Model {
    /// Adds the example's gradient to the `tape`, and gives what the network expected.
    fn learn(
        &self,
        tape: &mut Tape,
        (example, answers): (&Example, &Answers),
        rng: &mut SeededRng,
        losses: &mut Losses,
    ) -> Outlook {
        let forward = |planes: &[u32]| tape.forward(&self.network, planes);
        let (gradients, outlook) = example.gradients(answers, rng.below(8), losses, forward);
        tape.backward(&self.filters, &gradients);
        outlook
    }
}

/// Each method does this worker's share of a step, which `workers` divide between them.
impl Worker {
    fn learn_from_records(&mut self, records: &Collection, model: &Model, workers: usize) {
        let Self { tape, rng, pool, losses: [losses, _], .. } = self;
        for _ in 0..BATCH.div_ceil(workers) {
            while pool.len() < POOL.div_ceil(workers).min(2 * records.len()) {
                let game = HumanGame::new(&records.any_record(rng), &model.network, rng);
                pool.extend(Some(game).filter(|game| !game.examples.is_empty()));
            }
            let place = rng.below(pool.len());
            let HumanGame { examples, hindsight } = &mut pool[place];
            let example = examples.pop().expect("a game leaves the pool with its last example");
            let answers = hindsight.answers(example.mover, example.komi);
            hindsight.add(&model.learn(tape, (&example, &answers), rng, losses), OUTLOOK_SHARE);
            if examples.is_empty() {
                pool.swap_remove(place);
            }
        }
    }

    fn learn_from_self_play(&mut self, batch: usize, model: &Model, workers: usize) {
        let Self { tape, rng, game: Some(game), own_pool, losses: [_, losses], .. } = self else {
            return;
        };
        let (batch, kept) = (batch.div_ceil(workers), OWN_POOL / workers);
        while game.work < batch * OWN_WORK || own_pool.is_empty() {
            own_pool.extend(game.advance(&model.network, rng));
        }
        game.work -= batch * OWN_WORK;
        own_pool.drain(..own_pool.len().saturating_sub(kept));
        for _ in 0..batch {
            let (example, answers) = &own_pool[rng.below(own_pool.len())];
            model.learn(tape, (example, answers), rng, losses);
        }
    }
}

impl Trainable for Trainer {
    const UNIT: &str = "positions";
    const BETWEEN_CHECKPOINTS: u64 = 32_000;

    fn done(&self) -> u64 {
        self.done
    }

    fn train_batch(&mut self, total: u64) {
        // Training uses the rounded weights, so rounding costs nothing in play.
        let (network, count) = (rounded(&self.weights), self.workers.len());
        let filters =
            Vec::from_iter(network.layers.iter().map(|it| Filter::new(&Weights::from_layer(it))));
        let (model, records) = (&Model { network, filters }, self.records.as_ref());
        let own_batch = if records.is_some() { OWN_BATCH } else { 2 * OWN_BATCH };
        thread::scope(|scope| {
            for worker in &mut self.workers {
                scope.spawn(move || {
                    if let Some(records) = records {
                        worker.learn_from_records(records, model, count);
                    }
                    worker.learn_from_self_play(own_batch, model, count);
                });
            }
        });
        let left = 1.0 - self.done as f32 / total as f32;
        self.done += if records.is_some() { BATCH } else { own_batch } as u64;
        let rate = self.rate * (self.done as f32 / WARM_UP).min(1.0) * left;
        for (layer, weights) in self.weights.iter_mut().enumerate() {
            let mut gradient = vec![Row::ZERO; BIASES + 1];
            self.workers.iter_mut().for_each(|it| it.tape.take_gradient(layer, &mut gradient));
            weights.step(gradient, rate);
        }
    }

    fn weights_file(&self) -> Vec<u8> {
        file_of(&rounded(&self.weights))
    }

    /// The report covers the first thread's examples, which are a fair sample.
    fn report(&mut self) -> String {
        let losses = std::mem::take(&mut self.workers[0].losses);
        let parts = losses.iter().zip(["", "in self-play "]);
        let parts = parts.filter(|(losses, _)| losses.examples > 0.0);
        let parts = parts.map(|(losses, source)| format!("{source}{losses}"));
        format!("{} positions: {}", self.done, Vec::from_iter(parts).join("; "))
    }
}
