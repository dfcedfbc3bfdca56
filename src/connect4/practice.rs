//! Connect 4's practice: positions with a forced win in a given number of moves.

use super::Connect4;
use super::coach::{danger, in_words, threat};
use super::engine::{Book, Solver, choose, outlooks, quickest_wins};
use super::state::{Column, State};
use crate::model::{History, Level, Position, Rules, SeededRng};
use crate::teaching::{Grade, Puzzle};
use crate::words::counted;

const TABLE_MEGABYTES: usize = 4;
/// Positions come from games between two beginners, who leave many wins lying.
const PLAYERS: Level = Level::Numbered(4);

pub fn puzzle(grade: Grade, theme: usize, rng: &mut SeededRng) -> Puzzle<Connect4> {
    let moves = [[1, 2], [3, 3], [4, 5], [6, 7]][grade as usize][theme % 2];
    let (mut solver, mut history) =
        (Solver::new(TABLE_MEGABYTES, 1, Book::built_in()), History::new(State::default()));
    let mut reply = |state: &State, level, solver: &mut Solver| {
        choose(state, level, rng, || solver, &mut |_| true)
    };
    let answers = loop {
        let state = history.state();
        // A forced block would give the answer away, and so would a position with many answers.
        let is_free =
            state.moves().len() >= 8 && state.winning_columns(state.to_move().other()).is_empty();
        let answers = if is_free { quickest_wins(state, moves, &mut solver) } else { Vec::new() };
        if (1..=2).contains(&answers.len()) && state.actions().len() >= 5 {
            break answers;
        }
        history.play(reply(state, PLAYERS, &mut solver)).expect("engines play legal moves");
        if history.state().is_over() {
            history = History::new(State::default());
        }
    };
    let (start, mut line) = (history.state().clone(), vec![answers[0]]);
    let mut state = super::coach::after(&start, answers[0]);
    while !state.is_over() {
        line.push(reply(&state, Level::Best, &mut solver));
        state = super::coach::after(&state, line[line.len() - 1]);
    }
    let (mover, first) = (start.to_move(), answers[0]);
    let turns = line.iter().zip([mover, mover.other()].into_iter().cycle());
    let turns = Vec::from_iter(turns.map(|(column, piece)| format!("{piece} {column}"))).join(", ");
    Puzzle {
        options: Connect4 {},
        history,
        task: format!("{mover} to play, and make four in {}.", counted(moves, "move")).into(),
        answers,
        why: match moves {
            1 => format!("Column {first} makes four."),
            _ => format!(
                "Column {first} wins{}. Against the best defence: {turns}.",
                threat(&start, first)
            ),
        },
        objection: Box::new(|it| Some(objection(it.view, *it.action))),
    }
}

fn objection(state: &State, column: Column) -> String {
    danger(state, column).unwrap_or_else(|| {
        let outlook =
            outlooks(state, 1.0, &mut || true).into_iter().find(|(other, _)| *other == column);
        let fate = outlook.map_or("is full".to_owned(), |(_, outlook)| in_words(outlook));
        format!("Column {column} does not win so soon: it {fate}.")
    })
}
