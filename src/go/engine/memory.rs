//! The evaluations of this thread's last search. The next move's search meets many of them again.
//!
//! Each is found by exactly what the network was shown, so the memory changes no result. That is why
//! it can belong to the thread, and no front end need carry it from move to move.

use std::cell::Cell;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::evaluation::{Evaluation, Inference};
use super::network::Network;
use super::network::planes::{planes, points_in_order};
use super::position::{PASS, Position, RecentMoves};

thread_local! {
    static LAST_SEARCH: Cell<HashMap<u64, Evaluation>> = Cell::default();
}

/// One search's use of the memory. It serves the built-in networks alone.
pub struct Memory {
    earlier: HashMap<u64, Evaluation>,
    latest: HashMap<u64, Evaluation>,
}

impl Memory {
    pub fn recall() -> Self {
        Self { earlier: LAST_SEARCH.take(), latest: HashMap::new() }
    }

    /// Gives the position's key and its evaluation, which may lack the priors that `keep` cut.
    pub fn evaluate(
        &self,
        position: &Position,
        recent: RecentMoves,
        komi: f32,
        symmetry: usize,
    ) -> (u64, Evaluation) {
        let points = points_in_order(position.size, symmetry);
        let planes = planes(position, recent, &points);
        let shown = (&planes, symmetry, position.to_move as u8, komi.to_bits());
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(shown);
        let known = self.latest.get(&key).or_else(|| self.earlier.get(&key));
        let evaluation = known.cloned().unwrap_or_else(|| {
            let outputs = Network::built_in(position.size).run(&planes);
            Evaluation::read(&Inference { points, planes, outputs }, position, komi)
        });
        (key, evaluation)
    }

    /// Keeps an evaluation, with the priors of a pass and of the likeliest moves up to `width`.
    pub fn keep(&mut self, key: u64, evaluation: Evaluation, width: usize) {
        let ranked = evaluation.priors.iter().enumerate();
        let kept = ranked.filter(|&(rank, it)| rank < width || it.0 == PASS).map(|(_, &it)| it);
        let mut priors = Vec::with_capacity(width + 1);
        priors.extend(kept);
        self.latest.insert(key, Evaluation { priors, ..evaluation });
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        LAST_SEARCH.set(std::mem::take(&mut self.latest));
    }
}
