//! Connect 4's practice: positions with a forced win in a given number of moves.

use super::Connect4;
use super::coach::{danger, in_words, threat};
use super::engine::{Book, Outlook, Solver, choose, perfect_move, quickest_wins, rate_columns};
use super::state::{Column, State};
use crate::model::grid::Size;
use crate::model::{History, Level, Position, Rules, SeededRng};
use crate::teaching::{Grade, Puzzle};
use crate::words::counted;

const TABLE_MEGABYTES: usize = 4;
/// Positions come from games between two beginners, who leave many wins lying.
const PLAYERS: Level = Level::Numbered(4);

pub fn puzzle(size: Size, grade: Grade, theme: usize, rng: &mut SeededRng) -> Puzzle<Connect4> {
    let moves = [[1, 2], [3, 3], [4, 5], [6, 7]][grade as usize][theme % 2];
    let mut solver = Solver::new(size, TABLE_MEGABYTES, 1, Book::of(size));
    let (history, answers) = loop {
        if let Some(found) = play_until_win(size, moves, rng, &mut solver) {
            break found;
        }
    };
    let (start, mut line) = (history.state().clone(), vec![answers[0]]);
    let mut state = super::coach::after(&start, answers[0]);
    while !state.is_over() {
        line.push(perfect_move(&state, rng, || &mut solver, &mut |_| true));
        state = super::coach::after(&state, line[line.len() - 1]);
    }
    let (mover, first) = (start.to_move(), answers[0]);
    let turns = line.iter().zip([mover, mover.other()].into_iter().cycle());
    let turns = Vec::from_iter(turns.map(|(column, piece)| format!("{piece} {column}"))).join(", ");
    Puzzle {
        options: Connect4 { size },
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

/// Plays a game until the side to move can win in so many `moves`, and gives the columns that do.
fn play_until_win(
    size: Size,
    moves: i32,
    rng: &mut SeededRng,
    solver: &mut Solver,
) -> Option<(History<State>, Vec<Column>)> {
    let mut history = History::new(State::new(size));
    while !history.state().is_over() {
        let state = history.state();
        // A forced block would give the answer away, and so would a position with many answers.
        let is_free = state.moves().len() >= size.area() / 5
            && state.actions().len() >= (size.columns - 2).max(3)
            && state.winning_columns(state.to_move().other()).is_empty();
        let answers = if is_free { quickest_wins(state, moves, solver) } else { Vec::new() };
        if (1..=2).contains(&answers.len()) {
            return Some((history, answers));
        }
        let column = choose(state, PLAYERS, rng, || &mut *solver, &mut |_| true);
        history.play(column).expect("engines play legal moves");
    }
    None
}

fn objection(state: &State, column: Column) -> String {
    danger(state, column).unwrap_or_else(|| {
        let rating =
            rate_columns(state, 1.0, &mut || true).into_iter().find(|it| it.action == column);
        let outlook = rating.map(|it| Outlook::of(it.value, it.is_exact, state));
        let fate = outlook.map_or("is full".to_owned(), in_words);
        format!("Column {column} does not win so soon: it {fate}.")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::size::all_sizes;
    use crate::model::Seed;

    #[test]
    fn every_size_has_the_shortest_and_the_longest_task() {
        for size in all_sizes() {
            for (grade, theme, moves) in [(Grade::Easy, 0, 1), (Grade::Expert, 1, 7)] {
                let puzzle = puzzle(size, grade, theme, &mut Seed(1).start_rng());
                let start = puzzle.history.state();
                let solver = &mut Solver::new(size, TABLE_MEGABYTES, 1, Book::EMPTY);
                assert_eq!(start.size(), size);
                assert_eq!(quickest_wins(start, moves, solver), puzzle.answers, "{start:?}");
            }
        }
    }
}
