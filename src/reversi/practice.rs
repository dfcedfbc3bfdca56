//! Reversi's practice: endgames in which only the best move wins.

use super::Reversi;
use super::coach::ending;
use super::engine::{best_line, choose, exact_margins};
use super::state::{Move, State};
use super::themes;
use crate::midend::Decision;
use crate::model::{History, Level, Position, SeededRng};
use crate::teaching::{Goal, Grade, Puzzle, Response};
use crate::words::counted;

/// Positions come from games at this level, which are often close.
const PLAYERS: Level = Level::Numbered(8);

pub fn puzzle(grade: Grade, theme: usize, rng: &mut SeededRng) -> Puzzle<Reversi> {
    let empty = [3, 6, 9, 12][grade as usize] + theme as u32 % 3;
    let (history, (first, margin)) = loop {
        let mut history = History::new(State::START);
        while !history.state().is_over() && history.state().board().empty_count() > empty {
            let square = choose(history.state().board(), PLAYERS, rng, &mut || true);
            history.play(Move(square)).expect("engines play legal moves");
        }
        if history.state().board().moves().count_ones() >= 3 {
            let margins = margins(history.state());
            let (best, winners) = (margins[0].1, margins.iter().filter(|it| it.1 > 0).count());
            if winners > 0 && 2 * winners <= margins.len() && margins[winners - 1].1 == best {
                break (history, margins[0]);
            }
        }
    };
    let start = *history.state();
    let line = best_line(&start, Move(first), 1.0, &mut || true);
    let line = Vec::from_iter(line.iter().map(Move::to_string)).join(", ");
    Puzzle {
        options: Reversi::USUAL,
        history,
        task: task(&start).into(),
        why: format!("With best play it {}: {line}.", ending(margin)),
        goal: Box::new(Win),
    }
}

fn task(state: &State) -> String {
    let left = counted(state.board().empty_count(), "square");
    format!("{} to play and win, with {left} left.", state.to_move())
}

/// The goal is to win an endgame against the best defence. Any move that keeps the win is right.
pub struct Win;

impl Goal<State> for Win {
    fn answers(&mut self, state: &State, _: &[Move]) -> Vec<Move> {
        margins(state).into_iter().filter(|it| it.1 > 0).map(|it| Move(it.0)).collect()
    }

    fn respond(&mut self, it: &Decision<State>, _: &[Move]) -> Response<Move> {
        let (played, margins) = (*it.action, margins(it.view));
        let line_after = |first| best_line(it.view, first, 1.0, &mut || true);
        let line = line_after(played);
        if let Some(&(_, margin @ ..=0)) = margins.iter().find(|own| own.0 == played.0) {
            let reason = themes::reason(it.view, &line_after(Move(margins[0].0)), &line);
            let why = format!(
                "With best play {played} {}. {}",
                ending(margin),
                reason.unwrap_or_default().why
            );
            return Response::Wrong { why: why.trim_end().to_owned(), sequel: line[1..].to_vec() };
        }
        let (mut state, mut reply) = (*it.after, Vec::new());
        while !state.is_over() && state.to_move() != it.view.to_move() {
            reply.push(line[1 + reply.len()]);
            state.play(line[reply.len()]).expect("the solver's moves are legal");
        }
        let [black, white] = state.counts();
        let end = format!("The game ends {} to {}.", black.max(white), black.min(white));
        match state.is_over() {
            true => Response::Right { text: end, reply, task: None },
            false => Response::goes_on(reply, task(&state)),
        }
    }
}

fn margins(state: &State) -> Vec<(usize, i32)> {
    exact_margins(state.board(), &mut || true).expect("nothing stops it")
}
