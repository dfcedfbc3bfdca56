//! A position as two bitboards, for search.

use super::geometry::{Cells, Geometry};
use super::shape::{Shape, Wide, Word};
use crate::connect4::size::{ROWS, columns};
use crate::connect4::state::{Column, State};
use crate::engine_kit::lanes::Lanes;
use crate::model::grid::Size;

/// Outside the searches, every position is wide. Within them, `L` may hold several positions.
#[derive(Clone, Copy)]
pub struct Position<S: Shape = Wide, L = <S as Shape>::Word> {
    /// The pieces of the side to move.
    pub mine: L,
    pub theirs: L,
    pub shape: S,
}

impl<S: Shape, L: Lanes<S::Word>> Position<S, L> {
    #[inline(always)]
    pub fn geometry(self) -> &'static Geometry {
        self.shape.geometry()
    }

    /// The bounds tell the compiler that every shift is below 64, which makes a wide one cheaper.
    #[inline(always)]
    fn stride(self) -> usize {
        self.geometry().stride.clamp(*ROWS.start() + 1, *ROWS.end() + 1)
    }

    #[inline(always)]
    pub fn board(self) -> L {
        S::spread(self.geometry().board)
    }

    #[inline(always)]
    pub fn filled(self) -> L {
        self.mine | self.theirs
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(self) -> L {
        self.filled().plus(S::spread(self.geometry().bottom)) & self.board()
    }

    #[inline(always)]
    pub fn after(self, cell: L) -> Self {
        Self { mine: self.theirs, theirs: self.mine | cell, ..self }
    }

    /// The empty cells that would complete a four for the side that has just moved.
    #[inline(always)]
    pub fn their_threats(self) -> L {
        let (pieces, stride) = (self.theirs, self.stride());
        let mut cells = (pieces << 1) & (pieces << 2) & (pieces << 3);
        for step in [stride - 1, stride, stride + 1] {
            let pairs = pieces & pieces >> step;
            let (behind, ahead) = (pairs << (2 * step), pairs >> step);
            cells = cells | behind & (pieces << (3 * step) | pieces >> step);
            cells = cells | ahead & (pieces >> (3 * step) | pieces << step);
        }
        (cells & self.board()).without(self.filled())
    }

    #[inline(always)]
    pub fn my_threats(self) -> L {
        self.after(S::spread(0)).their_threats()
    }

    #[inline(always)]
    pub fn winning_moves(self) -> L {
        self.my_threats() & self.playable()
    }

    /// The moves after which the other side cannot win at once, given its threats.
    #[inline(always)]
    pub fn safe_moves(self, their_threats: L) -> L {
        let forced = self.playable() & their_threats;
        let single = forced & (forced & forced.minus(S::spread(1))).where_zero();
        (single | self.playable() & forced.where_zero()).without(their_threats >> 1)
    }

    /// The first cell of each line of four among the given cells.
    #[inline(always)]
    pub fn fours(self, cells: L) -> L {
        let (mut starts, stride) = (S::spread::<L>(0), self.stride());
        for step in [1, stride - 1, stride, stride + 1] {
            let pairs = cells & cells >> step;
            starts = starts | pairs & pairs >> (2 * step);
        }
        starts
    }

    /// The given cells, and all cells above them in their columns.
    #[inline(always)]
    pub fn at_or_above(self, cells: L) -> L {
        let above_the_top = self.board().plus(S::spread(self.geometry().bottom));
        (above_the_top.minus(cells) | cells) & self.board()
    }

    /// A number that is different for every position, and no longer than the board.
    #[inline(always)]
    pub fn key(self) -> L {
        self.filled().plus(self.mine)
    }
}

impl<S: Shape> Position<S> {
    #[inline(always)]
    pub fn empty_count(self) -> i32 {
        self.geometry().size.area() as i32 - self.filled().count()
    }

    /// The same position in another shape, which must hold its board.
    pub fn reshaped<T: Shape>(self) -> Position<T> {
        let [mine, theirs] = [self.mine, self.theirs].map(|it| T::Word::narrowed(it.into()));
        Position { mine, theirs, shape: T::of(self.geometry()) }
    }

    /// A key that a position shares with its mirror image.
    pub fn symmetric_key(self) -> S::Word {
        self.key().min(self.mirror(self.key()))
    }

    fn mirror(self, bits: S::Word) -> S::Word {
        let &Geometry { size, stride, .. } = self.geometry();
        let column = |index| bits >> (stride * index) & S::spread((1 << stride) - 1);
        (0..size.columns).fold(S::spread(0), |mirrored, index| mirrored << stride | column(index))
    }
}

impl Position {
    pub fn of(state: &State) -> Self {
        let empty = Self { mine: 0, theirs: 0, shape: Wide::of(Geometry::of(state.size())) };
        state.moves().iter().fold(empty, |at, &column| at.after(at.landing(column)))
    }

    pub fn size(self) -> Size {
        self.geometry().size
    }

    /// The cell where a piece dropped in `column` lands, or no cell if the column is full.
    pub fn landing(self, column: Column) -> Cells {
        self.playable() & self.geometry().columns[column.index()]
    }

    pub fn columns_among(self, cells: Cells) -> Vec<Column> {
        columns(self.size()).filter(|&column| self.landing(column) & cells != 0).collect()
    }

    pub fn is_symmetric(self) -> bool {
        self.key() == self.mirror(self.key())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::size::all_sizes;
    use crate::model::Position as _;
    use crate::model::Seed;

    #[test]
    fn it_agrees_with_the_plain_rules_on_every_size() {
        let mut rng = Seed(2).start_rng();
        let sizes = all_sizes().flat_map(|size| [size; 30]);
        let states = sizes.flat_map(|size| State::random_game(size, &mut rng));
        for state in states.filter(|state| !state.is_over()) {
            let position = Position::of(&state);
            let wins = state.winning_columns(state.to_move());
            assert_eq!(position.columns_among(position.winning_moves()), wins);
            if wins.is_empty() {
                let safe = columns(state.size()).filter(|&column| {
                    let mut next = state.clone();
                    next.play(column).is_ok() && next.winning_columns(next.to_move()).is_empty()
                });
                let cells = position.safe_moves(position.their_threats());
                assert_eq!(position.columns_among(cells), safe.collect::<Vec<_>>());
            }
        }
    }
}
