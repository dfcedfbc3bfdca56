//! Connect 4's practice: positions with a forced win in a given number of moves.

use super::Connect4;
use super::coach::in_words;
use super::engine::{Book, Outlook, Solver, best_line, choose, quickest_wins, rate_columns};
use super::state::{Column, State};
use super::themes::{double_threat, four_allowed};
use crate::midend::{Decision, Game};
use crate::model::grid::Size;
use crate::model::{History, Level, Position, Rules, SeededRng};
use crate::teaching::{AnyGoal, Goal, Grade, Puzzle, Response};
use crate::words::counted;

const TABLE_MEGABYTES: usize = 4;
/// Of a longer refutation, the board shows only the first reply.
const LONGEST_SHOWN: usize = 6;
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
    let (start, first) = (history.state().clone(), answers[0]);
    let (mover, line) = (start.to_move(), best_line(&start, first, &mut solver, &mut |_| true));
    let turns = line.iter().zip([mover, mover.other()].into_iter().cycle());
    let turns = Vec::from_iter(turns.map(|(column, piece)| format!("{piece} {column}"))).join(", ");
    let threat = double_threat(&start, first).map_or(String::new(), |what| format!(": it {what}"));
    Puzzle {
        options: Connect4 { size },
        history,
        task: task(&start, moves).into(),
        why: match moves {
            1 => format!("Column {first} makes four."),
            _ => format!("Column {first} wins{threat}. Against the best defence: {turns}."),
        },
        goal: Box::new(FourIn { moves, solver }),
    }
}

/// Reads a lesson's goal, which is the number of moves to win in.
pub fn read_goal(moves: &str, game: &mut Game) -> AnyGoal {
    let size = game.typed::<Connect4>().state().size();
    let solver = Solver::new(size, TABLE_MEGABYTES, 1, Book::of(size));
    AnyGoal::new::<Connect4>(Box::new(FourIn {
        moves: moves.parse().expect("it is a number"),
        solver,
    }))
}

fn task(state: &State, moves: i32) -> String {
    format!("{} to play, and make four in {}.", state.to_move(), counted(moves, "move"))
}

/// The goal is to win in so many moves, against the longest defence.
struct FourIn {
    moves: i32,
    solver: Solver,
}

impl Goal<State> for FourIn {
    fn answers(&mut self, state: &State, earlier: &[Column]) -> Vec<Column> {
        quickest_wins(state, self.moves - earlier.len() as i32 / 2, &mut self.solver)
    }

    fn respond(&mut self, it: &Decision<State>, earlier: &[Column]) -> Response<Column> {
        let (column, left) = (*it.action, self.moves - earlier.len() as i32 / 2 - 1);
        let line = best_line(it.view, column, &mut self.solver, &mut |_| true);
        if it.after.winning_piece().is_some() {
            Response::solved(if earlier.is_empty() { "" } else { "That makes four." })
        } else if self.answers(it.view, earlier).contains(&column) {
            Response::goes_on(vec![line[1]], task(it.view, left))
        } else {
            let shown = if line.len() <= LONGEST_SHOWN { line.len() } else { 2 };
            Response::Wrong { why: objection(it.view, column), sequel: line[1..shown].to_vec() }
        }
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
    if !state.winning_columns(state.to_move()).is_empty() {
        return format!("Column {column} does not make four, and another column does.");
    }
    four_allowed(state, column).map(|it| it.why).unwrap_or_else(|| {
        let rating =
            rate_columns(state, 1.0, &mut || true).into_iter().find(|it| it.action == column);
        let outlook = rating.map(|it| Outlook::of(it.value, it.is_exact, state));
        let fate = outlook.map_or("is full".to_owned(), in_words);
        let is_win = matches!(outlook, Some(Outlook::Wins(_) | Outlook::WinsWithin(_)));
        format!(
            "Column {column} {fate}{}.",
            if is_win { ", and there is a quicker way" } else { "" }
        )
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
                let mut puzzle = puzzle(size, grade, theme, &mut Seed(1).start_rng());
                let start = puzzle.history.state();
                let solver = &mut Solver::new(size, TABLE_MEGABYTES, 1, Book::EMPTY);
                assert_eq!(start.size(), size);
                let answers = Some(puzzle.goal.answers(start, &[])).filter(|it| !it.is_empty());
                assert_eq!(Some(quickest_wins(start, moves, solver)), answers, "{start:?}");
            }
        }
    }
}
