//! Picks the few moves that mattered, by their figures alone.

use crate::engine_kit::Sorting;

const MISTAKES_NAMED: usize = 3;

/// A cost holds the figures of one decision, from which the key moves are picked.
pub struct Cost {
    pub number: usize,
    pub loss: f64,
    pub is_mistake: bool,
    pub is_decisive: bool,
    /// The decision carries on the mistake that its player made just before.
    pub repeats: bool,
}

/// Picks the costliest mistakes, the last decisive move and any losing one, and gives their numbers
/// in order. A repeated mistake is named once. Each side's `costs` must come together, in the order
/// of play.
pub fn pick(costs: &[Cost], losing_move: Option<usize>) -> Vec<usize> {
    let runs = costs.chunk_by(|_, later| later.repeats).filter(|run| run[0].is_mistake);
    let mut runs = Vec::from_iter(runs.map(|run| {
        let worst = run.iter().fold(&run[0], |a, b| if b.loss > a.loss { b } else { a });
        (worst, run.len())
    }));
    runs.order_by(|a, b| b.0.loss.total_cmp(&a.0.loss).then(b.1.cmp(&a.1)));
    let costliest = runs.iter().take(MISTAKES_NAMED).map(|(worst, _)| worst.number);
    let decisive = costs.iter().filter(|cost| cost.is_decisive).map(|cost| cost.number).max();
    let mut picked = Vec::from_iter(costliest);
    picked.extend(decisive.into_iter().chain(losing_move));
    picked.order_by(Ord::cmp);
    picked.dedup();
    picked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_counts_once_and_the_last_decisive_move_is_added() {
        let losses = [
            (9.0, false),
            (0.0, false),
            (5.0, false),
            (7.0, true),
            (7.0, false),
            (6.0, false),
            (1.0, false),
        ];
        let costs = (1..).zip(losses).map(|(number, (loss, repeats))| Cost {
            number,
            loss,
            is_mistake: loss > 0.0,
            is_decisive: number >= 6,
            repeats,
        });
        assert_eq!(pick(&Vec::from_iter(costs), Some(6)), [1, 4, 5, 6, 7]);
    }
}
