//! The engine as every front end meets it. It plays alike at every level.

use super::{Deducer, NextMove, Odds, advise};
use crate::engine_kit::Sorting;
use crate::minesweeper::moves::Action;
use crate::minesweeper::state::State;
use crate::minesweeper::view::{PlayerView, View};
use crate::model::{Engine, Rating, Thinking};

/// It keeps its deductions from move to move, and starts again if the board is not as it left it.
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

    /// The chance that the square is safe. Where there are too many layouts to count, only the
    /// advised square is rated, as safe if logic shows that and else by the density of the mines.
    fn rate(seen: &PlayerView) -> Vec<Rating<Action>> {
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
}

/// A flag must come off a square before it can be revealed.
pub fn toward(cell: usize, seen: &PlayerView) -> Action {
    let square = seen.view.size.square(cell);
    if seen.flagged[cell] { Action::Flag(square) } else { Action::Reveal(square) }
}
