//! Minesweeper's practice: fields in which some square is sure to be safe.

use super::Minesweeper;
use super::engine::{Grounds, Odds, Proof, chance_of_any_mine, proofs};
use super::explanation::{percent, proved};
use super::moves::Action;
use super::state::{Field, Promise, State};
use super::view::PlayerView;
use crate::engine_kit::Sorting;
use crate::midend::Decision;
use crate::model::grid::Size;
use crate::model::{History, Position, Seed, SeededGame, SeededRng};
use crate::teaching::{Goal, Grade, Puzzle, Response};

const SIZE: Size = Size { rows: 9, columns: 9 };
/// With more answers than this, or too few covered squares, a guess would often be right.
const MOST_ANSWERS: usize = 4;
const FEWEST_COVERED: usize = 25;

pub fn puzzle(grade: Grade, _: usize, rng: &mut SeededRng) -> Puzzle<Minesweeper> {
    let field = Field { size: SIZE, mines: 14 + grade as usize, promise: Promise::Opening };
    let (history, safe) = loop {
        let seed = Seed(rng.below(1 << 30) as u64);
        let game = SeededGame::new(History::new(State::new(field)), seed);
        if let Some(found) = play_until(grade, game, rng) {
            break found;
        }
    };
    let seen = &history.state().seen;
    let clue = match grade {
        Grade::Easy => {
            "Look for a number that needs every square around it, and then for one that has all its mines."
        }
        Grade::Medium => "No number settles it alone. Compare two that share squares.",
        Grade::Hard => "Two numbers that share squares settle a mine, and that settles more.",
        Grade::Expert => {
            "No two numbers settle it. Try a mine somewhere, and follow what it forces."
        }
    };
    Puzzle {
        options: Minesweeper(field),
        task: format!("Reveal a square that is sure to be safe. {clue}").into(),
        why: proved(seen, &proofs(&seen.view), safe[0], false),
        history,
        goal: Box::new(SafeSquare(safe)),
    }
}

/// The goal is to reveal only cells that are sure to be safe, which are these.
struct SafeSquare(Vec<usize>);

impl Goal<State> for SafeSquare {
    fn answers(&mut self, _: &PlayerView, _: &[Action]) -> Vec<Action> {
        self.0.iter().map(|&cell| Action::Reveal(SIZE.square(cell))).collect()
    }

    fn respond(&mut self, it: &Decision<State>, _: &[Action]) -> Response<Action> {
        let (seen, cells) = (it.view, it.view.opened_by(*it.action));
        let odds = Odds::of_view(&seen.view).expect("they were counted to make the puzzle");
        let why = match (chance_of_any_mine(&seen.view, &odds, &cells).0, &cells[..]) {
            (0.0, _) => return Response::solved(""),
            (1.0, &[cell]) => proved(seen, &proofs(&seen.view), cell, true),
            (risk, _) => format!("That is a guess, with a {} chance of a mine.", percent(risk)),
        };
        Response::Wrong { why, sequel: Vec::new() }
    }
}

/// Reveals safe squares until the easiest one left to prove is of that grade. Gives the game so far
/// and its safe cells, the easiest first.
fn play_until(
    grade: Grade,
    mut game: SeededGame<State>,
    rng: &mut SeededRng,
) -> Option<(History<State>, Vec<usize>)> {
    let mut next = rng.below(SIZE.area());
    loop {
        game.act(Action::Reveal(SIZE.square(next))).ok()?;
        let view = &game.state().seen.view;
        if game.state().is_over() || view.covered_cells().count() < FEWEST_COVERED {
            return None;
        }
        let (mut safe, proofs) =
            (Vec::from_iter(Odds::of_view(view).ok()?.cells_with(0.0)), proofs(view));
        safe.order_by_key(|&cell| (proofs[cell].map_or(usize::MAX, |proof| proof.round), cell));
        next = *safe.first()?;
        if grade_of(proofs[next]) == grade && safe.len() <= MOST_ANSWERS {
            return Some((game.history, safe));
        }
    }
}

fn grade_of(proof: Option<Proof>) -> Grade {
    match proof {
        Some(Proof { follows_overlap: false, .. }) => Grade::Easy,
        Some(Proof { grounds: Grounds::Overlap(..), .. }) => Grade::Medium,
        Some(_) => Grade::Hard,
        None => Grade::Expert,
    }
}
