//! The rules of Connect 4.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use super::size::{LARGEST_SIZE, columns};
use crate::model::grid::Size;
use crate::model::{Chance, GameOver, Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    X,
    O,
}

impl Piece {
    /// Gives the piece whose turn it is once `moves` pieces have been dropped.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
    }

    pub fn other(self) -> Self {
        Self::after(self as usize + 1)
    }
}

impl Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if *self == Self::X { "X" } else { "O" })
    }
}

/// A column counts from 0 at the left, but is written from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(u8);

impl Column {
    pub fn at(index: usize) -> Self {
        Self(index as u8)
    }

    /// The column that a digit names on a board of this size.
    pub fn from_digit(digit: char, size: Size) -> Option<Self> {
        columns(size).nth((digit.to_digit(10)? as usize).checked_sub(1)?)
    }

    pub fn mirrored(self, size: Size) -> Self {
        Self::at(size.columns - 1 - self.index())
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(formatter)
    }
}

impl FromStr for Column {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().ok().and_then(|digit| Self::from_digit(digit, LARGEST_SIZE)).ok_or(())
    }
}

/// A place in the grid. Height 0 is the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub column: Column,
    pub height: usize,
}

impl Cell {
    fn shifted(self, right: isize, up: isize, size: Size) -> Option<Self> {
        let index =
            self.column.index().checked_add_signed(right).filter(|&it| it < size.columns)?;
        let height = self.height.checked_add_signed(up).filter(|&it| it < size.rows)?;
        Some(Self { column: Column::at(index), height })
    }
}

/// Every sentence names a cell in this way.
impl Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "column {}, height {}", self.column, self.height + 1)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Illegal {
    NoSuchColumn,
    Full(Column),
    GameOver,
}

impl Display for Illegal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchColumn => formatter.write_str("The board has no such column!"),
            Self::Full(column) => write!(formatter, "Column {column} is full!"),
            Self::GameOver => GameOver.fmt(formatter),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    size: Size,
    pieces: [[Option<Piece>; LARGEST_SIZE.rows]; LARGEST_SIZE.columns],
    moves: Vec<Column>,
    winner: Option<Piece>,
}

impl State {
    pub fn new(size: Size) -> Self {
        Self { size, pieces: Default::default(), moves: Vec::new(), winner: None }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn empty_count(&self) -> usize {
        self.size.area() - self.moves.len()
    }

    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.pieces[cell.column.index()][cell.height]
    }

    /// The pieces in a column, from the bottom up.
    pub fn stack(&self, column: Column) -> impl Iterator<Item = Piece> {
        self.pieces[column.index()].into_iter().flatten()
    }

    pub fn moves(&self) -> &[Column] {
        &self.moves
    }

    pub fn to_move(&self) -> Piece {
        Piece::after(self.moves.len())
    }

    pub fn winning_piece(&self) -> Option<Piece> {
        self.winner
    }

    /// Gives the cell where a dropped piece would stop, or `None` if the column is full.
    pub fn landing(&self, column: Column) -> Option<Cell> {
        Some(Cell { column, height: self.stack(column).count() })
            .filter(|cell| cell.height < self.size.rows)
    }

    pub fn last_cell(&self) -> Option<Cell> {
        let column = *self.moves.last()?;
        Some(Cell { column, height: self.stack(column).count() - 1 })
    }

    /// The lines of four or more that won the game, each from left to right or bottom to top.
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        let win = self.last_cell().zip(self.winner);
        win.map_or(Vec::new(), |(cell, piece)| self.fours_through(cell, piece).collect())
    }

    /// The columns where `piece` would win if it were dropped now.
    pub fn winning_columns(&self, piece: Piece) -> Vec<Column> {
        let cells = columns(self.size).filter_map(|column| self.landing(column));
        let wins = cells.filter(|&cell| self.fours_through(cell, piece).next().is_some());
        wins.map(|cell| cell.column).collect()
    }

    /// The empty cells in which `piece` would make four, now or once they can be reached.
    pub fn threats(&self, piece: Piece) -> Vec<Cell> {
        let empty = columns(self.size).flat_map(|column| {
            (self.stack(column).count()..self.size.rows).map(move |height| Cell { column, height })
        });
        empty.filter(|&cell| self.fours_through(cell, piece).next().is_some()).collect()
    }

    /// The position after a move to an open column.
    pub fn with(&self, column: Column) -> Self {
        let mut next = self.clone();
        next.play(column).expect("the column is open");
        next
    }

    fn fours_through(&self, cell: Cell, piece: Piece) -> impl Iterator<Item = Vec<Cell>> {
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(move |(right, up)| {
            let along = |steps: isize| cell.shifted(right * steps, up * steps, self.size);
            let holds_piece = |steps| along(steps).is_some_and(|at| self.piece(at) == Some(piece));
            let run = |sign: isize| (1..4).take_while(|steps| holds_piece(sign * steps)).count();
            let (back, on) = (run(-1) as isize, run(1) as isize);
            (back + on >= 3).then(|| (-back..=on).filter_map(along).collect())
        })
    }
}

impl Position for State {
    type Move = Column;
    type Illegal = Illegal;

    fn play(&mut self, column: Column) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::GameOver);
        } else if column.index() >= self.size.columns {
            return Err(Illegal::NoSuchColumn);
        }
        let (cell, piece) = (self.landing(column).ok_or(Illegal::Full(column))?, self.to_move());
        self.pieces[column.index()][cell.height] = Some(piece);
        self.moves.push(column);
        let makes_four = self.fours_through(cell, piece).next().is_some();
        self.winner = makes_four.then_some(piece);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.winner.is_some() || self.empty_count() == 0
    }

    fn side_to_move(&self) -> Side {
        Side::BOTH[self.to_move() as usize]
    }
}

impl Rules for State {
    type Action = Column;
    type View = Self;
    type Engine = super::engine::Player;

    const SIDES: usize = 2;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn actions(&self) -> Vec<Column> {
        let is_open = |&column: &Column| !self.is_over() && self.landing(column).is_some();
        columns(self.size).filter(is_open).collect()
    }

    fn every_action(&self) -> Vec<Column> {
        columns(self.size).collect()
    }

    fn resolve(&self, column: Column, _: Chance) -> Result<Column, Illegal> {
        Ok(column)
    }

    fn winner(&self) -> Option<Side> {
        self.winner.map(|piece| Side::BOTH[piece as usize])
    }

    /// The score is on the solver's scale: half the cells that were empty before the winning piece,
    /// rounded up.
    fn score(&self) -> f64 {
        let margin = (self.empty_count() / 2 + 1) as f64;
        self.winner.map_or(0.0, |piece| if piece == Piece::X { margin } else { -margin })
    }
}

#[cfg(test)]
impl State {
    /// The position after these moves on the usual board.
    pub fn after(moves: &str) -> Self {
        let mut state = Self::new(super::size::USUAL_SIZE);
        moves.bytes().for_each(|digit| state.play(Column(digit - b'1')).unwrap());
        state
    }

    /// Every position of a random game, from the empty board to the end.
    pub fn random_game(size: Size, rng: &mut crate::model::SeededRng) -> Vec<Self> {
        let (mut state, mut game) = (Self::new(size), vec![Self::new(size)]);
        while !state.is_over() {
            if state.play(Column::at(rng.below(size.columns))).is_ok() {
                game.push(state.clone());
            }
        }
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::size::all_sizes;
    use crate::model::Seed;

    fn winning_cells(moves: &str) -> Vec<(usize, usize)> {
        let cells = State::after(moves).winning_lines().concat();
        cells.iter().map(|cell| (cell.column.index() + 1, cell.height + 1)).collect()
    }

    #[test]
    fn four_win_in_every_direction() {
        assert_eq!(winning_cells("4455667"), [(4, 1), (5, 1), (6, 1), (7, 1)]);
        assert_eq!(winning_cells("1212121"), [(1, 1), (1, 2), (1, 3), (1, 4)]);
        assert_eq!(winning_cells("12234334744"), [(1, 1), (2, 2), (3, 3), (4, 4)]);
        assert_eq!(winning_cells("76654554144"), [(4, 4), (5, 3), (6, 2), (7, 1)]);
    }

    #[test]
    fn a_piece_in_a_gap_can_make_five() {
        assert_eq!(winning_cells("112244553").len(), 5);
    }

    #[test]
    fn an_illegal_move_leaves_the_position_alone() {
        for (moves, column, why) in [
            ("111111", 0, Illegal::Full(Column(0))),
            ("1212121", 0, Illegal::GameOver),
            ("1", 7, Illegal::NoSuchColumn),
        ] {
            let mut state = State::after(moves);
            assert_eq!(state.play(Column(column)), Err(why));
            assert_eq!(state, State::after(moves));
        }
    }

    #[test]
    fn a_column_is_one_digit_from_1_to_9() {
        assert_eq!(["1", "9"].map(str::parse), [Ok(Column(0)), Ok(Column(8))]);
        for text in ["", "0", "-1", "+1", "11", "1.0", "a", "٣"] {
            assert_eq!(text.parse::<Column>(), Err(()), "{text}");
        }
    }

    #[test]
    fn every_size_agrees_with_a_plain_implementation() {
        let mut rng = Seed(1).start_rng();
        for size in all_sizes().flat_map(|size| [size; 40]) {
            let (mut stacks, width) = (vec![Vec::new(); size.columns], size.columns as isize);
            for (before, state) in State::random_game(size, &mut rng)[1..].iter().enumerate() {
                let (side, sign) = (before % 2, if before % 2 == 0 { 1.0 } else { -1.0 });
                stacks[state.moves[before].index()].push(side);
                let holds = |column: isize, height: isize| {
                    stacks.get(column as usize).and_then(|it| it.get(height as usize))
                        == Some(&side)
                };
                let has_four = (0..size.area() as isize).any(|cell| {
                    [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(right, up)| {
                        (0..4).all(|step| {
                            holds(cell % width + step * right, cell / width + step * up)
                        })
                    })
                });
                let open =
                    columns(size).filter(|it| !has_four && stacks[it.index()].len() < size.rows);
                let score = if has_four { (size.area() + 1 - before) / 2 } else { 0 };
                assert_eq!(state.winner(), has_four.then_some(Side::BOTH[side]), "{state:?}");
                assert_eq!(state.actions(), Vec::from_iter(open), "{state:?}");
                assert_eq!(state.is_over(), state.actions().is_empty(), "{state:?}");
                assert_eq!(state.score(), sign * score as f64, "{state:?}");
            }
        }
    }
}
