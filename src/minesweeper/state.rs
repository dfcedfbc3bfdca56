//! The rules of Minesweeper.

use std::fmt::{self, Display};
use std::rc::Rc;
use std::str::FromStr;

use super::view::View;
use crate::model::grid::{Size, Square};
use crate::play::Rules;
use crate::words::counted;

pub const MAX_SIDE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// The first cell revealed, with the mines that were then laid around it.
    Start(Square, Rc<[Square]>),
    Reveal(Square),
    /// Sets a flag, or removes it.
    Flag(Square),
    /// Reveals the unflagged neighbours of a number whose flags are all set.
    Chord(Square),
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(square, mines) => {
                write!(formatter, "{square} mines")?;
                mines.iter().try_for_each(|mine| write!(formatter, " {mine}"))
            }
            Self::Reveal(square) => square.fmt(formatter),
            Self::Flag(square) => write!(formatter, "flag {square}"),
            Self::Chord(square) => write!(formatter, "chord {square}"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [square] => square.parse().map(Self::Reveal),
            ["flag", square] => square.parse().map(Self::Flag),
            ["chord", square] => square.parse().map(Self::Chord),
            [square, "mines", ref mines @ ..] => Ok(Self::Start(
                square.parse()?,
                mines.iter().map(|mine| mine.parse()).collect::<Result<_, _>>()?,
            )),
            _ => Err(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    view: View,
    flagged: Vec<bool>,
    /// `None` until the first cell is revealed.
    mined: Option<Rc<[bool]>>,
    exploded: Option<usize>,
    safe_left: usize,
}

impl State {
    /// There are fewer mines than cells.
    pub fn new(size: Size, mines: usize) -> Self {
        let (view, flagged) = (View::covered(size, mines), vec![false; size.area()]);
        Self { view, flagged, mined: None, exploded: None, safe_left: size.area() - mines }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn has_started(&self) -> bool {
        self.mined.is_some()
    }

    pub fn is_flagged(&self, cell: usize) -> bool {
        self.flagged[cell]
    }

    /// Only once the game is over.
    pub fn shows_mine(&self, cell: usize) -> bool {
        self.is_over() && self.mined.as_ref().is_some_and(|mined| mined[cell])
    }

    pub fn exploded(&self) -> Option<usize> {
        self.exploded
    }

    pub fn safe_left(&self) -> usize {
        self.safe_left
    }

    /// Below zero with surplus flags.
    pub fn unflagged_mines(&self) -> isize {
        self.view.mines as isize - self.flagged.iter().filter(|&&flag| flag).count() as isize
    }

    fn cell(&self, square: Square) -> Result<usize, String> {
        let size = self.view.size;
        size.contains(square)
            .then(|| size.index(square))
            .ok_or_else(|| format!("Square {square} is off the board!"))
    }

    fn covered(&self, square: Square) -> Result<usize, String> {
        let cell = self.cell(square)?;
        self.view.numbers[cell]
            .map_or(Ok(cell), |_| Err(format!("Square {square} is already revealed!")))
    }

    fn unflagged(&self, square: Square) -> Result<usize, String> {
        let cell = self.covered(square)?;
        let refusal = || format!("Square {square} has a flag. Remove it with flag {square}!");
        if self.flagged[cell] { Err(refusal()) } else { Ok(cell) }
    }

    fn lay(&mut self, first: usize, mines: &[Square]) -> Result<(), String> {
        let mut mined = vec![false; self.view.size.area()];
        for &mine in mines {
            mined[self.cell(mine)?] = true;
        }
        if self.has_started()
            || mined[first]
            || mined.iter().filter(|&&mine| mine).count() != self.view.mines
        {
            return Err("All the mines are laid once, away from the first square!".to_owned());
        }
        self.mined = Some(mined.into());
        Ok(())
    }

    fn chord_cells(&self, square: Square) -> Result<Vec<usize>, String> {
        let cell = self.cell(square)?;
        let number =
            self.view.numbers[cell].ok_or_else(|| format!("Square {square} shows no number!"))?;
        let (flags, others): (Vec<_>, Vec<_>) =
            self.view.covered_around(cell).partition(|&next| self.flagged[next]);
        if others.is_empty() {
            Err(format!("Nothing is left to reveal around {square}!"))
        } else if flags.len() != number.into() {
            Err(format!("The {number} at {square} has {} around it!", counted(flags.len(), "flag")))
        } else {
            Ok(others)
        }
    }

    fn reveal(&mut self, cells: &[usize]) -> Result<(), String> {
        let mined = self.mined.clone().ok_or("The first square comes with the mines!")?;
        self.exploded = cells.iter().copied().find(|&cell| mined[cell]);
        for &cell in cells.iter().filter(|_| self.exploded.is_none()) {
            for revealed in self.view.reveal(cell, &mined) {
                self.flagged[revealed] = false;
                self.safe_left -= 1;
            }
        }
        Ok(())
    }
}

impl Rules for State {
    type Move = Move;
    type Illegal = String;

    fn play(&mut self, next: Move) -> Result<(), String> {
        match next {
            _ if self.is_over() => Err("The game is over!".to_owned()),
            Move::Start(square, mines) => {
                let cell = self.unflagged(square)?;
                self.lay(cell, &mines)?;
                self.reveal(&[cell])
            }
            Move::Reveal(square) => self.reveal(&[self.unflagged(square)?]),
            Move::Chord(square) => self.reveal(&self.chord_cells(square)?),
            Move::Flag(square) => self.covered(square).map(|cell| self.flagged[cell] ^= true),
        }
    }

    fn is_over(&self) -> bool {
        self.exploded.is_some() || self.safe_left == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &[&str]) -> State {
        let mut state = State::new(Size { rows: 3, columns: 5 }, 2);
        moves.iter().for_each(|text| state.play(text.parse().unwrap()).unwrap());
        state
    }

    const START: &str = "a1 mines d1 e3";

    #[test]
    fn a_zero_floods_and_takes_wrong_flags_with_it() {
        let state = after(&["flag b2", START]);
        assert_eq!(*state.view(), View::drawn("001.. 0012. 0001.", 2));
        assert_eq!((state.unflagged_mines(), state.safe_left()), (2, 2));
    }

    #[test]
    fn a_chord_trusts_the_flags() {
        assert_eq!(after(&[START, "flag e3", "chord d3"]).view().numbers[9], Some(2));
        assert_eq!(after(&[START, "flag e2", "chord d3"]).exploded(), Some(14));
    }

    #[test]
    fn revealing_every_safe_cell_wins_with_no_flags() {
        let state = after(&[START, "e2", "e1"]);
        assert!(state.is_over() && state.exploded().is_none());
        assert!(state.shows_mine(3) && !after(&[START]).shows_mine(3));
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
