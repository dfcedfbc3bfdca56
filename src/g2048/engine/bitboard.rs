//! A board as a 64-bit bitboard, which slides by lookup table.

use std::sync::LazyLock;

use crate::g2048::board::{Board, Rank, SIDE, merge_line, value};

const MAX_RANK: Rank = 15;

/// Each cell's rank takes four bits, row by row from the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// Packs a board. Ranks above `MAX_RANK` count as `MAX_RANK`.
    pub fn of(board: Board) -> Self {
        Self(
            board.0.iter().rev().fold(0, |cells, &rank| cells << 4 | u64::from(rank.min(MAX_RANK))),
        )
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        self.swapped(0x0000_f0f0_0000_f0f0, 12).swapped(0x0000_0000_ff00_ff00, 24)
    }

    #[inline(always)]
    pub fn mirrored(self) -> Self {
        self.swapped(0x0f0f_0f0f_0f0f_0f0f, 4).swapped(0x00ff_00ff_00ff_00ff, 8)
    }

    /// The rotation or reflection of the board that starts with the largest tiles.
    #[inline(always)]
    pub fn canonical(self) -> Self {
        let either_way_up = |board: Self| board.0.max(board.reversed().0);
        let either_side = |board: Self| either_way_up(board).max(either_way_up(board.mirrored()));
        Self(either_side(self).max(either_side(self.transposed()))).reversed()
    }

    #[inline(always)]
    fn reversed(self) -> Self {
        Self(self.0.swap_bytes()).swapped(0x0f0f_0f0f_0f0f_0f0f, 4)
    }

    #[inline(always)]
    pub fn ranks(self) -> [Rank; 16] {
        std::array::from_fn(|cell| (self.0 >> (4 * cell) & 15) as Rank)
    }

    /// The sum of the board's tiles, which a slide does not change.
    pub fn sum(self) -> u32 {
        self.ranks().into_iter().map(value).sum()
    }

    /// A delta swap: exchanges the bits under `mask` with those `distance` above them.
    #[inline(always)]
    fn swapped(self, mask: u64, distance: u32) -> Self {
        let differing = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ differing ^ differing << distance)
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub fn empty_cells(self) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & 0x1111_1111_1111_1111
    }
}

/// Every possible row after a slide to the left, and after one to the right.
pub struct SlideTable(Box<[[u16; 2]; 1 << 16]>);

impl SlideTable {
    pub fn get() -> &'static Self {
        static TABLE: LazyLock<SlideTable> = LazyLock::new(|| {
            let rows: Box<[_]> = (0..=u16::MAX).map(slide_row).collect();
            SlideTable(rows.try_into().expect("there is one for each row"))
        });
        &TABLE
    }

    /// The boards after up, down, left and right. A move without effect gives the board itself.
    #[inline(always)]
    pub fn of(&self, board: Bitboard) -> [Bitboard; 4] {
        let ([up, down], [left, right]) = (self.sideways(board.transposed()), self.sideways(board));
        [up.transposed(), down.transposed(), left, right]
    }

    #[inline(always)]
    fn sideways(&self, board: Bitboard) -> [Bitboard; 2] {
        let (mut left, mut right) = (0, 0);
        for shift in [0, 16, 32, 48] {
            let row = self.0[usize::from((board.0 >> shift) as u16)];
            left |= u64::from(row[0]) << shift;
            right |= u64::from(row[1]) << shift;
        }
        [Bitboard(left), Bitboard(right)]
    }
}

fn slide_row(row: u16) -> [u16; 2] {
    let reversed = |row: u16| Bitboard(row.into()).mirrored().0 as u16;
    let to_left = |row: u16| {
        let ranks: [Rank; SIDE] = std::array::from_fn(|place| (row >> (4 * place) & 15) as Rank);
        let merged = merge_line(ranks, |_, _| ());
        merged.iter().rev().fold(0, |row, &rank| row << 4 | u16::from(rank.min(MAX_RANK)))
    };
    [to_left(row), reversed(to_left(reversed(row)))]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use crate::model::grid::Direction;

    #[test]
    fn it_slides_as_the_plain_rules_do() {
        let mut rng = Seed(1).start_rng();
        for _ in 0..20_000 {
            let (least, spread) = (rng.below(11), 2 + rng.below(4));
            let board = Board([0; 16].map(|_| match rng.below(spread) {
                0 => 0,
                above => (least + above) as Rank,
            }));
            let plain = Direction::ALL.map(|way| Bitboard::of(board.slid(way).unwrap_or(board)));
            assert_eq!(SlideTable::get().of(Bitboard::of(board)), plain, "{board}");
        }
    }
}
