//! A position as two bitboards, for search.
//!
//! Each column takes 7 bits, from the bottom up. The seventh stays empty, so that no shifted line
//! wraps into the next column.

use crate::connect4::state::{CELLS, Column, HEIGHT, State, WIDTH};
use crate::engine_kit::lanes::Lanes;

pub type Cells = u64;

pub const STRIDE: usize = HEIGHT + 1;
pub const KEY_BITS: u32 = (WIDTH * STRIDE) as u32;
pub const BOTTOM: Cells = 0x0408_1020_4081;
pub const BOARD: Cells = BOTTOM * ((1 << HEIGHT) - 1);
/// Rows 1, 3 and 5 from the bottom. As the board fills up, these tend to fall to the first player.
pub const ODD_ROWS: Cells = BOTTOM * 0b01_0101;

pub const fn column_cells(index: usize) -> Cells {
    ((1 << HEIGHT) - 1) << (STRIDE * index)
}

/// The given cells, and all cells above them in their columns.
#[inline(always)]
pub fn at_or_above<L: Lanes>(cells: L) -> L {
    (L::from(BOTTOM << HEIGHT).minus(cells) | cells) & BOARD.into()
}

/// The first cell of each line of four.
#[inline(always)]
pub fn fours<L: Lanes>(pieces: L) -> L {
    let mut starts = L::from(0);
    for step in [1, STRIDE - 1, STRIDE, STRIDE + 1] {
        let pairs = pieces & pieces >> step;
        starts = starts | pairs & pairs >> (2 * step);
    }
    starts
}

/// The cells that would complete a four, whether they are empty or not.
#[inline(always)]
fn completing_cells<L: Lanes>(pieces: L) -> L {
    let mut cells = (pieces << 1) & (pieces << 2) & (pieces << 3);
    for step in [STRIDE - 1, STRIDE, STRIDE + 1] {
        let pairs = pieces & pieces >> step;
        let (behind, ahead) = (pairs << (2 * step), pairs >> step);
        cells = cells | behind & (pieces << (3 * step) | pieces >> step);
        cells = cells | ahead & (pieces >> (3 * step) | pieces << step);
    }
    cells & BOARD.into()
}

fn mirror(bits: u64) -> u64 {
    let column = |index: usize| bits >> (STRIDE * index) & ((1 << STRIDE) - 1);
    (0..WIDTH).fold(0, |mirrored, index| mirrored << STRIDE | column(index))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position<L = Cells> {
    /// The pieces of the side to move.
    pub mine: L,
    pub theirs: L,
}

impl<L: Lanes> Position<L> {
    #[inline(always)]
    pub fn filled(self) -> L {
        self.mine | self.theirs
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(self) -> L {
        self.filled().plus(BOTTOM.into()) & BOARD.into()
    }

    #[inline(always)]
    pub fn after(self, cell: L) -> Self {
        Self { mine: self.theirs, theirs: self.mine | cell }
    }

    #[inline(always)]
    pub fn their_threats(self) -> L {
        completing_cells(self.theirs).without(self.filled())
    }

    /// The moves after which the other side cannot win at once, given its threats.
    #[inline(always)]
    pub fn safe_moves(self, their_threats: L) -> L {
        let forced = self.playable() & their_threats;
        let single = forced & (forced & forced.minus(1.into())).where_zero();
        (single | self.playable() & forced.where_zero()).without(their_threats >> 1)
    }

    /// A number of `KEY_BITS` bits that is different for every position.
    #[inline(always)]
    pub fn key(self) -> L {
        self.filled().plus(self.mine)
    }
}

impl Position {
    pub fn of(state: &State) -> Self {
        state.moves().iter().fold(Self::default(), |at, &column| at.after(at.landing(column)))
    }

    pub fn empty_count(self) -> i32 {
        CELLS as i32 - self.filled().count_ones() as i32
    }

    /// The cell where a piece dropped in `column` lands, or no cell if the column is full.
    pub fn landing(self, column: Column) -> Cells {
        self.playable() & column_cells(column.index())
    }

    pub fn columns_among(self, cells: Cells) -> Vec<Column> {
        Column::ALL.into_iter().filter(|&column| self.landing(column) & cells != 0).collect()
    }

    pub fn my_threats(self) -> Cells {
        self.after(0).their_threats()
    }

    pub fn winning_moves(self) -> Cells {
        self.my_threats() & self.playable()
    }

    pub fn mirrored(self) -> Self {
        Self { mine: mirror(self.mine), theirs: mirror(self.theirs) }
    }

    /// A key that a position shares with its mirror image.
    pub fn symmetric_key(self) -> u64 {
        self.key().min(mirror(self.key()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Position as _;
    use crate::model::Seed;

    #[test]
    fn it_agrees_with_the_plain_rules() {
        let mut rng = Seed(2).start_rng();
        let states = (0..300).flat_map(|_| State::random_game(&mut rng));
        for state in states.filter(|state| !state.is_over()) {
            let position = Position::of(&state);
            let wins = state.winning_columns(state.to_move());
            assert_eq!(position.columns_among(position.winning_moves()), wins);
            if wins.is_empty() {
                let safe = Column::ALL.into_iter().filter(|&column| {
                    let mut next = state.clone();
                    next.play(column).is_ok() && next.winning_columns(next.to_move()).is_empty()
                });
                let cells = position.safe_moves(position.their_threats());
                assert_eq!(position.columns_among(cells), safe.collect::<Vec<_>>());
            }
        }
    }
}
