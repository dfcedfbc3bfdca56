//! The engine as every front end meets it. It plays alike at every level.

use super::{Deducer, NextMove, Odds, advise, chance_of_any_mine, proofs};
use crate::engine_kit::Sorting;
use crate::minesweeper::moves::Action;
use crate::minesweeper::state::State;
use crate::minesweeper::view::{PlayerView, View};
use crate::model::{Engine, Query, Rating, Thinking};

/// The player keeps its deductions from move to move, and starts again if the board is not as it left it.
#[derive(Default)]
pub struct Player(Option<Progress>);

struct Progress {
    deducer: Deducer,
    /// The revealed cells that the deducer knows of, and how many they are.
    is_noticed: Vec<bool>,
    noticed: usize,
    /// The cells to reveal, from the last to the first.
    planned: Vec<usize>,
    /// Where to look for numbers that the last move has revealed.
    to_visit: Vec<usize>,
}

impl Progress {
    fn new(seen: &PlayerView) -> Self {
        let is_noticed = seen.view.numbers.iter().map(Option::is_some).collect();
        let (deducer, noticed) = (Deducer::new(&seen.view), seen.revealed());
        Self { deducer, is_noticed, noticed, planned: Vec::new(), to_visit: Vec::new() }
    }

    fn catch_up(&mut self, view: &View) {
        while let Some(cell) = self.to_visit.pop() {
            if view.numbers[cell].is_some() && !std::mem::replace(&mut self.is_noticed[cell], true)
            {
                self.noticed += 1;
                self.deducer.notice(view, cell);
                if view.numbers[cell] == Some(0) {
                    self.to_visit
                        .extend(view.size.around(cell).filter(|&next| !self.is_noticed[next]));
                }
            }
        }
    }

    fn next_action(&mut self, seen: &PlayerView) -> Action {
        loop {
            match self.planned.last() {
                Some(&cell) if seen.view.numbers[cell].is_some() => drop(self.planned.pop()),
                Some(&cell) => {
                    self.to_visit.push(cell);
                    return toward(cell, seen);
                }
                None => {
                    self.planned = match advise(&seen.view, &mut self.deducer) {
                        NextMove::Safe(cells, _) => cells,
                        NextMove::Guess(cell, _) => vec![cell],
                    };
                    self.planned.reverse();
                }
            }
        }
    }
}

impl Engine<State> for Player {
    fn choose(&mut self, seen: &PlayerView, _: Thinking) -> Option<Action> {
        self.0.iter_mut().for_each(|progress| progress.catch_up(&seen.view));
        self.0.take_if(|progress| progress.noticed != seen.revealed());
        Some(self.0.get_or_insert_with(|| Progress::new(seen)).next_action(seen))
    }

    /// A value is the chance that the square is safe. Where there are too many layouts to count, only the
    /// advised square is rated, as safe if logic shows that and else by the density of the mines.
    fn rate(&mut self, seen: &PlayerView, query: Query<Action>) -> Vec<Rating<Action>> {
        query.played.map_or_else(|| rate_all(seen), |&played| compare(seen, played))
    }
}

fn rate_all(seen: &PlayerView) -> Vec<Rating<Action>> {
    let view = &seen.view;
    let (best, is_safe) = match advise(view, &mut Deducer::new(view)) {
        NextMove::Safe(cells, _) => (cells[0], true),
        NextMove::Guess(cell, _) => (cell, false),
    };
    let rating = |cell, value, is_exact| Rating { action: toward(cell, seen), value, is_exact };
    let Ok(odds) = Odds::of_view(view) else {
        return vec![rating(best, if is_safe { 1.0 } else { seen.usual_safety() }, is_safe)];
    };
    let is_first = seen.revealed() == 0;
    let mut cells =
        Vec::from_iter(odds.cells().filter(|&(cell, _)| cell == best || !seen.flagged[cell]));
    cells.order_by(|a, b| {
        (b.0 == best).cmp(&(a.0 == best)).then(a.1.total_cmp(&b.1)).then(a.0.cmp(&b.0))
    });
    let rated = cells
        .into_iter()
        .map(|(cell, risk)| rating(cell, if is_first { 1.0 } else { 1.0 - risk }, true));
    rated.collect()
}

/// Rates a move that was played beside the nearest of the safest squares.
fn compare(seen: &PlayerView, played: Action) -> Vec<Rating<Action>> {
    let (view, cells) = (&seen.view, seen.opened_by(played));
    let (value, best, is_exact) = match Odds::of_view(view) {
        _ if seen.revealed() == 0 => (1.0, (played, 1.0), true),
        Ok(odds) => {
            let (risk, is_exact) = chance_of_any_mine(view, &odds, &cells);
            let order = |&(cell, chance): &(usize, f64)| {
                (chance.to_bits(), seen.flagged[cell], view.distance(cell, cells[0]), cell)
            };
            let (safest, least) = odds.cells().min_by_key(order).expect("a square is covered");
            // Equal chances may differ in their last bits.
            let least = if least > 0.0 && risk - least < 1e-12 { risk } else { least };
            (1.0 - risk, (toward(safest, seen), 1.0 - least), is_exact)
        }
        // With too many layouts to count, what logic leaves open has the field's density.
        Err(_) => {
            let (proofs, usual, best) =
                (proofs(view), seen.usual_safety(), rate_all(seen).swap_remove(0));
            let safety = |&cell: &usize| proofs[cell].map_or(usual, |it| f64::from(!it.is_mined));
            let value = cells.iter().map(safety).product();
            (value, (best.action, best.value), value == 1.0 || (value == 0.0 && best.is_exact))
        }
    };
    [(played, value), best].map(|(action, value)| Rating { action, value, is_exact }).into()
}

/// A flag must come off a square before it can be revealed.
fn toward(cell: usize, seen: &PlayerView) -> Action {
    let square = seen.view.size.square(cell);
    if seen.flagged[cell] { Action::Flag(square) } else { Action::Reveal(square) }
}
