//! The rules of Sudoku.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::digits::{CELLS, DigitSet, Digits, PEERS, SIZE, Unit, square};
use crate::engine_kit::bits::ones;
use crate::model::{Chance, GameOver, Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(usize, u8),
    /// A cell loses its digit, or else its marks.
    Erase(usize),
    /// Each of these pencil marks is added, or removed if it is there.
    Mark(usize, DigitSet),
}

pub fn spell(digits: DigitSet) -> String {
    ones(digits).map(|digit| (digit + 1).to_string()).collect()
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Place(cell, digit) => write!(formatter, "{} {digit}", square(cell)),
            Self::Erase(cell) => write!(formatter, "erase {}", square(cell)),
            Self::Mark(cell, digits) => {
                write!(formatter, "mark {} {}", square(cell), spell(digits))
            }
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let cell = |word| SIZE.parse_index(word);
        let digit = |symbol: char| symbol.to_digit(10).filter(|&digit| digit > 0);
        let parsed = || match text
            .split([' ', '\t', '=', ','])
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()[..]
        {
            ["erase" | "e", at] | [at, "0" | "."] => Some(Self::Erase(cell(at)?)),
            ["mark" | "m", at, ref digits @ ..] if !digits.is_empty() => {
                let marks = digits
                    .concat()
                    .chars()
                    .try_fold(0, |set, symbol| Some(set | 1 << (digit(symbol)? - 1)));
                Some(Self::Mark(cell(at)?, marks?))
            }
            [at, word] => Some(Self::Place(cell(at)?, digit(word.parse().ok()?)? as u8)),
            _ => None,
        };
        parsed().ok_or(())
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Given(usize),
    Conflict { digit: u8, unit: Unit, rival: usize },
    Filled(usize, u8),
    Empty(usize),
    GameOver,
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Given(cell) => {
                write!(formatter, "The digit at {} is a given, and stays!", square(cell))
            }
            Self::Conflict { digit, unit, rival } => {
                write!(formatter, "That conflicts with the {digit} at {} in {unit}!", square(rival))
            }
            Self::Filled(cell, digit) => {
                write!(formatter, "Square {} already holds {digit}!", square(cell))
            }
            Self::Empty(cell) => write!(formatter, "Square {} is already empty!", square(cell)),
            Self::GameOver => GameOver.fmt(formatter),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    givens: Digits,
    digits: Digits,
    marks: [DigitSet; CELLS],
}

impl State {
    /// The givens must not contradict each other.
    pub fn new(givens: Digits) -> Self {
        Self { givens, digits: givens, marks: [0; CELLS] }
    }

    pub fn givens(&self) -> &Digits {
        &self.givens
    }

    pub fn digits(&self) -> &Digits {
        &self.digits
    }

    /// Gives each digit with the number of squares that have yet to get it.
    pub fn digits_left(&self) -> [(u8, usize); 9] {
        let placed = |digit| self.digits().0.iter().filter(|&&it| it == digit).count();
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|digit| (digit, 9_usize.saturating_sub(placed(digit))))
    }

    pub fn marks(&self, cell: usize) -> DigitSet {
        self.marks[cell]
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        let (Move::Place(cell, _) | Move::Erase(cell) | Move::Mark(cell, _)) = next;
        match (next, self.digits.0[cell]) {
            _ if self.is_over() => return Err(Illegal::GameOver),
            _ if self.givens.0[cell] != 0 => return Err(Illegal::Given(cell)),
            (Move::Place(_, digit), held) if digit == held => {
                return Err(Illegal::Filled(cell, held));
            }
            (Move::Place(_, digit), _) => {
                if let Some((unit, rival)) = self.digits.rival(cell, digit) {
                    return Err(Illegal::Conflict { digit, unit, rival });
                }
                (self.digits.0[cell], self.marks[cell]) = (digit, 0);
                ones(PEERS[cell]).for_each(|peer| self.marks[peer] &= !(1 << (digit - 1)));
            }
            (Move::Erase(_), 0) if self.marks[cell] == 0 => return Err(Illegal::Empty(cell)),
            (Move::Erase(_), _) => (self.digits.0[cell], self.marks[cell]) = (0, 0),
            (Move::Mark(_, digits), 0) => self.marks[cell] ^= digits,
            (Move::Mark(..), held) => return Err(Illegal::Filled(cell, held)),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.digits.empty_count() == 0
    }
}

impl Rules for State {
    type Action = Move;
    type View = Self;
    type Engine = super::engine::Player;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn actions(&self) -> Vec<Move> {
        let open = (0..CELLS).filter(|&cell| !self.is_over() && self.givens.0[cell] == 0);
        let actions = open.flat_map(|cell| {
            let held = self.digits.0[cell];
            let fits = move |&digit: &u8| digit != held && self.digits.rival(cell, digit).is_none();
            let places = (1..=9).filter(fits).map(move |digit| Move::Place(cell, digit));
            places.chain((held != 0).then_some(Move::Erase(cell)))
        });
        actions.collect()
    }

    fn every_action(&self) -> Vec<Move> {
        let at =
            |cell| (1..=9).map(move |digit| Move::Place(cell, digit)).chain([Move::Erase(cell)]);
        (0..CELLS).flat_map(at).collect()
    }

    fn resolve(&self, action: Move, _: Chance) -> Result<Move, Illegal> {
        Ok(action)
    }

    fn winner(&self) -> Option<Side> {
        Some(Side::First)
    }

    /// The score is the number of squares that the player has filled.
    fn score(&self) -> f64 {
        (self.givens.empty_count() - self.digits.empty_count()) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(moves: &[&str]) -> State {
        let mut state = State::new(format!("5{}", ".".repeat(80)).parse().unwrap());
        moves.iter().for_each(|text| state.play(text.parse().unwrap()).unwrap());
        state
    }

    #[test]
    fn an_illegal_move_says_why_and_changes_nothing() {
        for (text, why) in [
            ("a1 4", "The digit at a1 is a given, and stays!"),
            ("erase a1", "The digit at a1 is a given, and stays!"),
            ("i1 5", "That conflicts with the 5 at a1 in row 1!"),
            ("a9 5", "That conflicts with the 5 at a1 in column a!"),
            ("d4 7", "That conflicts with the 7 at e5 in the centre box!"),
            ("mark e5 1", "Square e5 already holds 7!"),
            ("b2 0", "Square b2 is already empty!"),
        ] {
            let mut state = after(&["e5 7"]);
            assert_eq!(state.play(text.parse().unwrap()).unwrap_err().to_string(), why);
            assert_eq!(state, after(&["e5 7"]));
        }
    }

    #[test]
    fn marks_toggle_and_a_digit_clears_those_that_it_rules_out() {
        assert_eq!(spell(after(&["mark b1 123", "m b1 3 4"]).marks(1)), "124");
        assert_eq!(spell(after(&["mark b1 123", "b9=2", "e5 3"]).marks(1)), "13");
        assert_eq!(after(&["mark b1 1", "erase b1", "c1 1", "c1 2", "c1 ."]), after(&[]));
    }

    #[test]
    fn other_lines_are_no_moves() {
        for text in ["", "c4", "j1 1", "a10 1", "c4 10", "c4 x", "mark c4", "mark c4 0", "erase"] {
            assert_eq!(text.parse::<Move>(), Err(()), "{text}");
        }
    }
}
