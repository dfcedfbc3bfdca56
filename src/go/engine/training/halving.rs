//! A search that improves on the network's priors in a score of visits. It tries a few moves, and
//! halves them by turns (Danihelka and others, 2022).

use crate::engine_kit::Sorting;
use crate::go::engine::network::outputs::softmax;
use crate::go::engine::position::PASS;
use crate::go::engine::puct::{Puct, RatedMove};
use crate::model::SeededRng;

/// Each round has at most so many moves, and gives each of them so many visits.
const ROUNDS: [(usize, usize); 3] = [(6, 1), (3, 2), (2, 4)];
/// A move drops out when its logit is this far behind the best.
const HOPELESS: f32 = 6.0;
/// A move's logit gains this much for the whole range of utility.
const LOGITS_FOR_UTILITY: f32 = 24.0;
/// The priors are softened a little, so that moves of like value stay in play.
const TEMPERATURE: f32 = 1.15;
/// The draw of moves to try softens the priors more, which finds the network's blind spots.
const DRAWING_TEMPERATURE: f32 = 1.5;

pub struct Findings {
    pub best: RatedMove,
    /// A move that was drawn by its prior alone.
    pub drawn: usize,
    /// The improved priors.
    pub shares: Vec<(usize, f32)>,
}

pub fn search(search: &mut Puct, rng: &mut SeededRng) -> Findings {
    let priors = search.priors();
    let logit = |place: usize| priors[place].1.max(1e-12).ln();
    let mut running = Vec::from_iter(
        (0..priors.len()).map(|place| (place, logit(place) / DRAWING_TEMPERATURE + noise(rng))),
    );
    running.order_by(|a, b| b.1.total_cmp(&a.1));
    let drawn = priors[running[0].0].0;
    // The likeliest move is always tried, and so is one other.
    running.retain(|it| it.0 != 0);
    running.insert(0, (0, running.first().map_or(0.0, |it| it.1.max(logit(0)))));
    let (mut rated, mut fewest) = (Vec::new(), 2);
    for (count, visits) in ROUNDS {
        let hopeful = running.iter().filter(|it| it.1 > running[0].1 - HOPELESS).count();
        running.truncate(hopeful.clamp(fewest, count));
        running.iter().for_each(|it| (0..visits).for_each(|_| search.visit(it.0)));
        (rated, fewest) = (search.rated_moves(), 1);
        for (place, score) in &mut running {
            let utility = rating(&rated, priors[*place].0).map_or(0.0, |it| it.utility);
            *score = logit(*place) / TEMPERATURE + LOGITS_FOR_UTILITY * utility;
        }
        running.order_by(|a, b| b.1.total_cmp(&a.1));
    }
    // A move that was not tried is taken to be as good as the average one that was.
    let mean = rated.iter().map(|it| it.utility).sum::<f32>() / rated.len() as f32;
    let mut shares = Vec::from_iter(priors.iter().enumerate().map(|(place, &(point, _))| {
        let utility = rating(&rated, point).map_or(mean, |it| it.utility);
        logit(place) / TEMPERATURE + LOGITS_FOR_UTILITY * utility
    }));
    softmax(&mut shares);
    Findings {
        best: rating(&rated, priors[running[0].0].0).expect("it was tried").clone(),
        drawn,
        shares: priors.iter().map(|it| it.0).zip(shares).collect(),
    }
}

fn rating(rated: &[RatedMove], point: usize) -> Option<&RatedMove> {
    rated.iter().find(|it| it.point.map_or(PASS, |point| point.0) == point)
}

/// With Gumbel's noise added to every logit, the largest is a fair draw from their softmax.
pub fn noise(rng: &mut SeededRng) -> f32 {
    let uniform = (rng.below(1 << 22) as f32 + 0.5) / (1 << 22) as f32;
    -(-uniform.ln()).ln()
}
