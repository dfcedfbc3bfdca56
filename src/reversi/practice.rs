//! Reversi's practice: endgames in which only the best move wins.

use super::Reversi;
use super::coach::{ending, principle};
use super::engine::{choose, exact_margins, solve};
use super::state::{Move, State};
use crate::model::{History, Level, Position, SeededRng};
use crate::teaching::{Grade, Puzzle};

/// Positions come from games at this level, which are often close.
const PLAYERS: Level = Level::Numbered(8);

pub fn puzzle(grade: Grade, theme: usize, rng: &mut SeededRng) -> Puzzle<Reversi> {
    let empty = [3, 6, 9, 12][grade as usize] + theme as u32 % 3;
    let (history, margins) = loop {
        let mut history = History::new(State::START);
        while !history.state().is_over() && history.state().board().empty_count() > empty {
            let square = choose(history.state().board(), PLAYERS, rng, &mut || true);
            history.play(Move(square)).expect("engines play legal moves");
        }
        if history.state().board().moves().count_ones() >= 3 {
            let margins =
                exact_margins(history.state().board(), &mut || true).expect("nothing stops it");
            let (best, winners) = (margins[0].1, margins.iter().filter(|it| it.1 > 0).count());
            if winners > 0 && 2 * winners <= margins.len() && margins[winners - 1].1 == best {
                break (history, margins);
            }
        }
    };
    let (start, (first, margin)) = (*history.state(), margins[0]);
    let winners = margins.iter().filter(|it| it.1 == margin).map(|it| Move(it.0));
    Puzzle {
        options: Reversi::USUAL,
        history,
        task: format!("{} to play and win, with {empty} squares left.", start.to_move()).into(),
        answers: winners.collect(),
        why: format!("With best play it {}: {}.", ending(margin), best_line(start, Move(first))),
        objection: Box::new(move |it| {
            let (played, &(_, margin)) =
                (*it.action, margins.iter().find(|own| own.0 == it.action.0)?);
            let why = principle(it.view, played, Move(first))
                .map_or(String::new(), |why| format!(" {why}"));
            Some(format!("With best play {played} {}.{why}", ending(margin)))
        }),
    }
}

/// The moves to the end, from `first` on.
fn best_line(mut state: State, first: Move) -> String {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some(square) = next {
        line.push(square.to_string());
        state.play(square).expect("the solver's moves are legal");
        line.extend(state.passer().map(|_| "a pass".to_owned()));
        next = solve(state.board(), &mut || true).and_then(|(_, best)| best).map(Move);
    }
    line.join(", ")
}
