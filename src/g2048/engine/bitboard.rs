//! A board of up to 4 by 4 as a 64-bit bitboard, which slides by lookup table.

use crate::g2048::board::{Board, Rank, merge_line};

const MAX_RANK: Rank = 15;

/// Each cell's rank takes four bits, row by row from the lowest bits. A row always has four cells,
/// so a smaller board lies in the top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// Packs a board. Ranks above `MAX_RANK` count as `MAX_RANK`.
    pub fn of(board: Board) -> Self {
        let rows = board.rows().map(|row| u64::from(packed_row(row)));
        Self(rows.zip([0, 16, 32, 48]).map(|(row, shift)| row << shift).sum())
    }

    /// The rotation or reflection of the board that ends with the largest tiles.
    #[inline(always)]
    pub fn canonical(self, side: usize) -> Self {
        let either_way_up = |board: Self| board.0.max(board.flipped(side).0);
        let any_way = |board: Self| either_way_up(board).max(either_way_up(board.mirrored(side)));
        Self(any_way(self).max(any_way(self.transposed())))
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        self.swapped(0x0000_f0f0_0000_f0f0, 12).swapped(0x0000_0000_ff00_ff00, 24)
    }

    #[inline(always)]
    pub fn mirrored(self, side: usize) -> Self {
        let whole = self.swapped(0x0f0f_0f0f_0f0f_0f0f, 4).swapped(0x00ff_00ff_00ff_00ff, 8);
        Self(whole.0 >> (4 * (4 - side)))
    }

    #[inline(always)]
    fn flipped(self, side: usize) -> Self {
        Self(self.swapped(0x0000_ffff_0000_ffff, 16).0.rotate_left(32) >> (16 * (4 - side)))
    }

    /// A delta swap: exchanges the bits under `mask` with those `distance` above them.
    #[inline(always)]
    fn swapped(self, mask: u64, distance: u32) -> Self {
        let differing = (self.0 ^ self.0 >> distance) & mask;
        Self(self.0 ^ differing ^ differing << distance)
    }

    /// The lowest bit of each empty cell.
    #[inline(always)]
    pub fn empty_cells(self, side: usize) -> u64 {
        let pairs = self.0 | self.0 >> 2;
        !(pairs | pairs >> 1) & if side == 4 { 0x1111_1111_1111_1111 } else { 0x0111_0111_0111 }
    }
}

fn packed_row(ranks: &[Rank]) -> u16 {
    ranks.iter().rev().fold(0, |row, &rank| row << 4 | u16::from(rank.min(MAX_RANK)))
}

/// Every possible row after a slide to the left, and after one to the right.
pub struct SlideTable(Box<[[u16; 2]; 1 << 16]>);

impl SlideTable {
    pub fn new(side: usize) -> Self {
        let mirrored = |row: u16| Bitboard(row.into()).mirrored(side).0 as u16;
        let to_left = |row: u16| {
            let (ranks, mut slid) =
                ((0..side).map(|place| (row >> (4 * place) & 15) as Rank), [0; 4]);
            merge_line(ranks, |place, rank, _| slid[place] = rank);
            packed_row(&slid)
        };
        let rows = (0..=u16::MAX).map(|row| [to_left(row), mirrored(to_left(mirrored(row)))]);
        Self(Box::<[_]>::from_iter(rows).try_into().expect("there is one for each row"))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use crate::model::grid::Direction;

    #[test]
    fn it_slides_as_the_plain_rules_do() {
        let mut rng = Seed(1).start_rng();
        for side in [3, 4] {
            let table = SlideTable::new(side);
            for board in (0..10_000).map(|_| Board::random(side, &mut rng)) {
                let plain =
                    Direction::ALL.map(|way| Bitboard::of(board.slid(way).unwrap_or(board)));
                assert_eq!(table.of(Bitboard::of(board)), plain, "{board}");
                let empty = Bitboard::of(board).empty_cells(side).count_ones();
                assert_eq!(empty as usize, board.empty_squares().count());
            }
        }
    }
}
