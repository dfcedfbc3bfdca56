//! The rules of Minesweeper.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::engine;
use super::moves::{Action, Illegal, Move};
use super::view::{PlayerView, View};
use crate::model::grid::{Size, Square};
use crate::model::{Chance, Position, Rules, Side};

pub const MAX_SIDE: usize = 100;

/// A promise is what the layout of the mines guarantees about the first square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    Safe,
    /// The first square's neighbours are safe too, if the mines leave room.
    Opening,
    /// Logic alone clears the board from the first square.
    NoGuess,
}

/// A field is what a board is laid out from. It always has fewer mines than cells.
#[derive(Clone, Copy)]
pub struct Field {
    pub size: Size,
    pub mines: usize,
    pub promise: Promise,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub seen: PlayerView,
    /// The mines are laid only when the first cell is revealed.
    mined: Option<Arc<[bool]>>,
    promise: Promise,
}

impl State {
    pub fn new(Field { size, mines, promise }: Field) -> Self {
        let (view, flagged) = (View::covered(size, mines), vec![false; size.area()]);
        let safe_left = size.area() - mines;
        let seen = PlayerView {
            view,
            flagged,
            marked: BTreeSet::new(),
            exploded: None,
            safe_left,
            mines_shown: None,
        };
        Self { seen, mined: None, promise }
    }

    /// Makes a position that looks like `seen`, with the mines where they are given.
    pub fn with_mines(seen: PlayerView, mined: Vec<bool>) -> Self {
        Self { seen, mined: Some(mined.into()), promise: Promise::Opening }
    }

    fn cell(&self, square: Square) -> Result<usize, Illegal> {
        let size = self.seen.view.size;
        size.contains(square).then(|| size.index(square)).ok_or(Illegal::OffBoard(square))
    }

    fn covered(&self, square: Square) -> Result<usize, Illegal> {
        let cell = self.cell(square)?;
        self.seen.view.numbers[cell].map_or(Ok(cell), |_| Err(Illegal::Revealed(square)))
    }

    fn unflagged(&self, square: Square) -> Result<usize, Illegal> {
        let cell = self.covered(square)?;
        if self.seen.flagged[cell] { Err(Illegal::Flagged(square)) } else { Ok(cell) }
    }

    fn lay(&mut self, first: usize, mines: &[Square]) -> Result<(), Illegal> {
        let mut mined = vec![false; self.seen.view.size.area()];
        for &mine in mines {
            mined[self.cell(mine)?] = true;
        }
        let count = mined.iter().filter(|&&mine| mine).count();
        if self.mined.is_some() || mined[first] || count != self.seen.view.mines {
            return Err(Illegal::BadMines);
        }
        self.mined = Some(mined.into());
        Ok(())
    }

    fn chord_cells(&self, square: Square) -> Result<Vec<usize>, Illegal> {
        let (cell, PlayerView { view, flagged, .. }) = (self.cell(square)?, &self.seen);
        let number = view.numbers[cell].ok_or(Illegal::NoNumber(square))?;
        let (flags, others): (Vec<_>, Vec<_>) =
            view.covered_around(cell).partition(|&next| flagged[next]);
        match flags.len() {
            _ if others.is_empty() => Err(Illegal::NothingAround(square)),
            flags if flags != usize::from(number) => {
                Err(Illegal::WrongFlags { square, number, flags })
            }
            _ => Ok(others),
        }
    }

    fn reveal(&mut self, cells: &[usize]) -> Result<(), Illegal> {
        let (mined, seen) = (self.mined.as_ref().ok_or(Illegal::NoMines)?, &mut self.seen);
        seen.exploded = cells.iter().copied().find(|&cell| mined[cell]);
        for &cell in cells.iter().filter(|_| seen.exploded.is_none()) {
            seen.view.reveal(cell, mined, |revealed| {
                seen.flagged[revealed] = false;
                seen.safe_left -= 1;
            });
        }
        seen.mines_shown = (seen.exploded.is_some() || seen.safe_left == 0).then(|| mined.clone());
        Ok(())
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        match next {
            _ if self.is_over() => Err(Illegal::GameOver),
            Move::Start(square, mines) => {
                let cell = self.unflagged(square)?;
                self.lay(cell, &mines)?;
                self.reveal(&[cell])
            }
            Move::Later(Action::Reveal(square)) => self.reveal(&[self.unflagged(square)?]),
            Move::Later(Action::Chord(square)) => self.reveal(&self.chord_cells(square)?),
            Move::Later(Action::Flag(square)) => {
                let cell = self.covered(square)?;
                self.seen.flagged[cell] ^= true;
                self.seen.marked.remove(&cell);
                Ok(())
            }
            Move::Later(Action::Mark(square)) => {
                let (cell, seen) = (self.covered(square)?, &mut self.seen);
                if !seen.marked.remove(&cell) {
                    seen.marked.insert(cell);
                }
                seen.flagged[cell] = false;
                Ok(())
            }
        }
    }

    fn is_over(&self) -> bool {
        self.seen.mines_shown.is_some()
    }
}

impl Rules for State {
    type Action = Action;
    type View = PlayerView;
    type Engine = engine::Player;

    fn view(&self, _: Side) -> Cow<'_, PlayerView> {
        Cow::Borrowed(&self.seen)
    }

    /// Flag actions are listed only when every covered square has a flag, so that one must go.
    fn actions(&self) -> Vec<Action> {
        let size = self.seen.view.size;
        let squares = (0..size.area()).filter(|_| !self.is_over()).map(|cell| size.square(cell));
        let reveals = squares.clone().filter(|&at| self.unflagged(at).is_ok()).map(Action::Reveal);
        let chords = squares.clone().filter(|&at| self.chord_cells(at).is_ok()).map(Action::Chord);
        let flags = squares.filter(|&at| self.covered(at).is_ok()).map(Action::Flag);
        Some(Vec::from_iter(reveals.chain(chords)))
            .filter(|all| !all.is_empty())
            .unwrap_or_else(|| flags.collect())
    }

    fn every_action(&self) -> Vec<Action> {
        let size = self.seen.view.size;
        let everywhere =
            |act: fn(Square) -> Action| (0..size.area()).map(move |cell| act(size.square(cell)));
        [Action::Reveal, Action::Chord, Action::Flag].into_iter().flat_map(everywhere).collect()
    }

    fn resolve(&self, action: Action, chance: Chance) -> Result<Move, Illegal> {
        let (Action::Reveal(square), None) = (action, &self.mined) else {
            return Ok(Move::Later(action));
        };
        let (View { size, mines, .. }, first) = (self.seen.view.clone(), self.unflagged(square)?);
        let rng = &mut chance.seed.start_rng();
        let mined = match self.promise {
            Promise::Safe => engine::scatter(size, mines, &[first], rng),
            Promise::Opening => {
                engine::scatter(size, mines, &engine::opening(size, mines, first), rng)
            }
            Promise::NoGuess => engine::without_guessing(size, mines, first, rng),
        };
        let cells = (0..size.area()).filter(|&cell| mined[cell]);
        Ok(Move::Start(square, cells.map(|cell| size.square(cell)).collect()))
    }

    fn winner(&self) -> Option<Side> {
        (self.seen.safe_left == 0).then_some(Side::First)
    }

    fn score(&self) -> f64 {
        self.seen.revealed() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::midend::Game;
    use crate::minesweeper::Minesweeper;
    use crate::model::History;
    use crate::model::Seed;
    use crate::testing::all_that_is_told;

    fn after(moves: &[&str]) -> State {
        let mut state = State::new(Field {
            size: Size { rows: 3, columns: 5 },
            mines: 2,
            promise: Promise::Safe,
        });
        moves.iter().for_each(|text| state.play(text.parse().unwrap()).unwrap());
        state
    }

    const START: &str = "a1 mines d1 e3";

    #[test]
    fn a_zero_floods_and_takes_wrong_flags_with_it() {
        let state = after(&["flag b2", START]);
        assert_eq!(state.seen.view, View::drawn("001.. 0012. 0001.", 2));
        assert_eq!((state.seen.unflagged_mines(), state.seen.safe_left), (2, 2));
    }

    #[test]
    fn a_chord_trusts_the_flags() {
        assert_eq!(after(&[START, "flag e3", "chord d3"]).seen.view.numbers[9], Some(2));
        assert_eq!(after(&[START, "flag e2", "chord d3"]).seen.exploded, Some(14));
    }

    #[test]
    fn revealing_every_safe_cell_wins_with_no_flags() {
        let state = after(&[START, "e2", "e1"]);
        assert!(state.is_over() && state.seen.exploded.is_none());
        assert!(state.seen.shows_mine(3) && !after(&[START]).seen.shows_mine(3));
    }

    #[test]
    fn boards_that_look_alike_are_told_and_advised_alike() {
        let size = Size { rows: 6, columns: 6 };
        let (mut rng, mut pairs) = (Seed(1).start_rng(), 0);
        for _ in 0..300 {
            let mut layouts = Vec::<(State, Vec<Move>)>::new();
            for _ in 0..12 {
                let mined = engine::scatter(size, 7, &[0], &mut rng);
                let mines = (0..36).filter(|&cell| mined[cell]).map(|cell| size.square(cell));
                let first = Move::Start(size.square(0), mines.collect());
                let mut state = State::new(Field { size, mines: 7, promise: Promise::Safe });
                let moves = ["flag f6", "c3"].map(|text| text.parse().unwrap());
                let moves = Vec::from_iter([first].into_iter().chain(moves));
                if moves.iter().all(|next| state.play(next.clone()).is_ok()) && !state.is_over() {
                    layouts.push((state, moves));
                }
            }
            let Some(((one, moves), others)) = layouts.split_first() else { continue };
            let field = Field { size, mines: 7, promise: Promise::Safe };
            let told = |moves: &[Move], seed| {
                let mut history = History::new(State::new(field));
                moves.iter().for_each(|next| history.play(next.clone()).unwrap());
                all_that_is_told(&Game::new(Minesweeper(field), history, Seed(seed)))
            };
            for (other, other_moves) in
                others.iter().filter(|(other, _)| other.seen.view == one.seen.view)
            {
                assert_ne!(one, other);
                assert_eq!(told(moves, 1), told(other_moves, 2));
                pairs += 1;
            }
        }
        assert!(pairs > 50, "{pairs}");
    }

    #[test]
    fn an_illegal_move_leaves_the_position_alone() {
        let (fresh, started): (&[&str], &[&str]) = (&[], &[START, "flag d1"]);
        let bad_starts =
            ["a1", "a1 mines a1 b1", "a1 mines b1 b1", "a1 mines b1 z9"].map(|text| (fresh, text));
        let bad_moves =
            ["a1", "d1", "f1", "flag a1", "chord d2", "chord a1", "chord e1", "e1 mines d1 e3"];
        for (moves, text) in bad_starts.into_iter().chain(bad_moves.map(|text| (started, text))) {
            let mut state = after(moves);
            assert!(state.play(text.parse().unwrap()).is_err(), "{text}");
            assert_eq!(state, after(moves));
        }
    }
}
