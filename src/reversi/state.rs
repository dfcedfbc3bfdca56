//! Reversi's rules. A side with no move passes by itself.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::board::{Board, SIZE};
use crate::engine_kit::bits::ones;
use crate::model::colour::Colour;
use crate::model::{Chance, GameOver, Position, Rules, Side};

/// A move is the index of its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub usize);

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    Taken(Move),
    TurnsNothing(Move),
    GameOver,
}

#[derive(Clone, Copy)]
pub struct State {
    board: Board,
    to_move: Colour,
    last: Option<(Colour, Move)>,
}

impl State {
    pub const START: Self = Self { board: Board::START, to_move: Colour::Black, last: None };

    /// If `to_move` has no move and the other side has one, it is that side's turn.
    pub fn new(board: Board, to_move: Colour) -> Self {
        match board.moves() == 0 && board.passed().moves() != 0 {
            true => Self { board: board.passed(), to_move: to_move.other(), last: None },
            false => Self { board, to_move, last: None },
        }
    }

    pub fn is_usual_start(&self) -> bool {
        (self.board, self.to_move) == (Self::START.board, Self::START.to_move)
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn to_move(self) -> Colour {
        self.to_move
    }

    pub fn last_move(&self) -> Option<Move> {
        self.last.map(|(_, last)| last)
    }

    /// The side that has just had to pass, if one has.
    pub fn passer(&self) -> Option<Colour> {
        self.last.filter(|&(mover, _)| mover == self.to_move).map(|(mover, _)| mover.other())
    }

    pub fn at(&self, square: usize) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.discs(colour) >> square & 1 == 1)
    }

    pub fn discs(&self, colour: Colour) -> u64 {
        if colour == self.to_move { self.board.own } else { self.board.other }
    }

    pub fn counts(&self) -> [u32; 2] {
        Colour::BOTH.map(|colour| self.discs(colour).count_ones())
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        } else if self.board.empty() >> next.0 & 1 == 0 {
            return Err(Illegal::Taken(next));
        } else if self.board.flips(next.0) == 0 {
            return Err(Illegal::TurnsNothing(next));
        }
        let after = Self::new(self.board.play(next.0), self.to_move.other());
        *self = Self { last: Some((self.to_move, next)), ..after };
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.board.moves() == 0
    }

    fn side_to_move(&self) -> Side {
        self.to_move.side()
    }
}

impl Rules for State {
    type Action = Move;
    type View = Self;
    type Engine = super::engine::Player;

    const SIDES: usize = 2;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn actions(&self) -> Vec<Move> {
        ones(self.board.moves()).map(Move).collect()
    }

    fn every_action(&self) -> Vec<Move> {
        ones(u64::MAX).map(Move).collect()
    }

    fn resolve(&self, square: Move, _: Chance) -> Result<Move, Illegal> {
        Ok(square)
    }

    fn winner(&self) -> Option<Side> {
        Colour::ahead_by(self.score()).map(Colour::side)
    }

    /// The score is Black's lead in discs.
    fn score(&self) -> f64 {
        let [black, white] = self.counts().map(f64::from);
        black - white
    }
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        SIZE.square(self.0).fmt(formatter)
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        SIZE.parse_index(text).map(Self).ok_or(())
    }
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taken(square) => write!(formatter, "There is a disc on {square} already!"),
            Self::TurnsNothing(square) => {
                write!(formatter, "A disc on {square} would turn nothing!")
            }
            Self::GameOver => GameOver.fmt(formatter),
        }
    }
}

#[cfg(test)]
impl State {
    pub fn after(moves: &str) -> Self {
        let mut state = Self::START;
        moves.split_whitespace().for_each(|next| state.play(next.parse().unwrap()).unwrap());
        state
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::public_data;

    /// Counts sequences of moves (perft). A pass is a move, and a game that ends sooner adds none.
    fn sequences(state: State, length: u32) -> u64 {
        let Some(left) = length.checked_sub(state.passer().is_some().into()).filter(|&n| n > 0)
        else {
            return 1;
        };
        let moves = state.board.moves();
        if left == 1 {
            return moves.count_ones().into();
        }
        let after = |square| {
            let mut next = state;
            next.play(Move(square)).unwrap();
            sequences(next, left - 1)
        };
        ones(moves).map(after).sum()
    }

    #[test]
    fn the_first_moves_are_the_four_known_ones() {
        let first = ones(State::START.board.moves()).map(|square| Move(square).to_string());
        assert_eq!(Vec::from_iter(first), ["d3", "c4", "f5", "e6"]);
    }

    #[test]
    fn an_illegal_move_says_why_and_changes_nothing() {
        let mut state = State::START;
        assert_eq!(state.play(Move(27)), Err(Illegal::Taken(Move(27))));
        assert_eq!(state.play(Move(20)), Err(Illegal::TurnsNothing(Move(20))));
        assert_eq!(state.board, Board::START);
    }

    #[test]
    fn a_wipe_out_ends_the_game_with_no_pass() {
        let mut state = State::after("d3 c3 b3 d2 e1 d6 d7 e3 f4");
        assert_eq!((state.counts(), state.passer()), ([13, 0], None));
        assert_eq!(state.board.final_margin(), -64);
        assert_eq!(state.play(Move(0)), Err(Illegal::GameOver));
    }

    #[test]
    #[ignore = "reads a public set"]
    fn public_move_counts_match() {
        for line in public_data::lines("reversi/perft.txt") {
            let numbers: Vec<u64> = line.split(' ').map(|n| n.parse().unwrap()).collect();
            assert_eq!(sequences(State::START, numbers[0] as u32), numbers[1], "{line}");
        }
    }
}
