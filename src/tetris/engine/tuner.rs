//! The tuner uses the noisy cross-entropy method: it tries many weights, and moves toward the best.

use super::benchmark::play;
use super::stack::Weights;
use super::two_cheapest;
use crate::engine_kit::Sorting;
use crate::model::{Seed, SeededRng};

const CANDIDATES: usize = 100;
const ELITE: usize = 15;
/// A low well makes games short, and what works there works higher up.
const HEIGHT: u32 = 8;
/// Dellacherie's features start in their usual proportions, and the others at zero.
const FIRST_GUESS: List = [
    85.0, 0.0, -180.0, 740.0, -100.0, 500.0, -70.0, 60.0, 0.0, 170.0, 0.0, 0.0, 0.0, 0.0, 60.0,
    110.0,
];

type List = [f64; Weights::COUNT];

pub struct Tuner {
    mean: List,
    deviation: List,
    round: u64,
    seed: Seed,
}

impl Tuner {
    pub fn new(seed: Seed) -> Self {
        Self {
            mean: FIRST_GUESS,
            deviation: FIRST_GUESS.map(|weight| 25.0 + weight.abs() / 5.0),
            round: 0,
            seed,
        }
    }

    pub fn weights(&self) -> [i32; Weights::COUNT] {
        self.mean.map(|weight| weight.round() as i32)
    }

    /// Plays one round of trials, and returns the best candidates' mean lines.
    pub fn round(&mut self) -> f64 {
        let (mut rng, games) = (self.seed.engine_rng(self.round), 10 + self.round / 2);
        let candidate = |_| {
            let list = normalised(std::array::from_fn(|index| {
                self.mean[index] + self.deviation[index] * standard_normal(&mut rng)
            }));
            let weights = Weights::from_list(list.map(|weight| weight.round() as i32));
            let choose = |columns: &_, piece| two_cheapest(columns, piece, HEIGHT, &weights)[0];
            ((0..games).map(|_| play(u64::MAX, &mut rng, choose).lines).sum(), list)
        };
        let mut rated: Vec<(u64, List)> = (0..CANDIDATES).map(candidate).collect();
        rated.order_by_key(|&(lines, _)| std::cmp::Reverse(lines));
        let average = |value: &dyn Fn(&(u64, List)) -> f64| {
            rated[..ELITE].iter().map(value).sum::<f64>() / ELITE as f64
        };
        // Extra variance, shrinking with time, keeps the weights from settling too soon.
        let noise = 600.0 / (self.round + 1) as f64;
        self.mean = std::array::from_fn(|index| average(&|(_, list)| list[index]));
        self.deviation = std::array::from_fn(|index| {
            (average(&|(_, list)| {
                (list[index] - self.mean[index]) * (list[index] - self.mean[index])
            }) + noise)
                .sqrt()
        });
        self.round += 1;
        average(&|&(lines, _)| lines as f64) / games as f64
    }
}

/// Scales the weights to a fixed length, since only their ratios matter.
fn normalised(list: List) -> List {
    let length = list.iter().map(|weight| weight * weight).sum::<f64>().sqrt();
    list.map(|weight| 1000.0 * weight / length)
}

/// Draws a number whose distribution is close to the standard normal one.
fn standard_normal(rng: &mut SeededRng) -> f64 {
    (0..12).map(|_| rng.below(1001) as f64 / 1000.0).sum::<f64>() - 6.0
}
