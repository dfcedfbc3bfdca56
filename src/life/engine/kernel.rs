//! The kernel steps a square of cells, a word to a row, by adding up neighbours in all columns at
//! once.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::life::rule::Rule;

pub trait Row:
    Copy
    + Default
    + From<bool>
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Row for u16 {}
impl Row for u64 {}

/// A rule, in the form that suits bit-parallel stepping. A count here includes the cell itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kernel {
    rule: Rule,
    pub is_conway: bool,
    /// For a dead cell and for a live one, a bit for each count at which it is sure to live.
    sure: [u16; 2],
    /// For a dead cell and for a live one, a bit for each count at which life depends on the
    /// neighbourhood's shape.
    unsure: [u16; 2],
}

impl Kernel {
    pub fn of(rule: Rule) -> Self {
        let [birth, survival] = [rule.birth, rule.survival].map(|it| it.whole_and_partial_counts());
        let is_conway = Rule { grid: None, ..rule } == Rule::CONWAY;
        Self {
            rule,
            is_conway,
            sure: [birth.0, survival.0 << 1],
            unsure: [birth.1, survival.1 << 1],
        }
    }

    /// Advances the rows. Each generation spoils one more cell all round the edge. The first and last
    /// rows are padding.
    #[inline(always)]
    pub fn step<W: Row, const N: usize>(&self, rows: &mut [W; N], generations: u32) {
        let (mut low, mut high) = ([W::default(); N], [W::default(); N]);
        for _ in 0..generations {
            for y in 1..N - 1 {
                (low[y], high[y]) = full_adder(rows[y] << 1, rows[y], rows[y] >> 1);
            }
            if self.is_conway {
                for (y, row) in (1..N - 1).zip(&mut rows[1..N - 1]) {
                    let ((units, carry), (twos, fours)) = sums(&low, &high, y);
                    let is_three = units & (carry ^ twos) & !fours;
                    let is_four = !units & !(carry ^ twos) & (carry ^ fours);
                    *row = is_three | *row & is_four;
                }
                continue;
            }
            let before = *rows;
            *rows = with_counts(self.sure, &before, &low, &high);
            if self.unsure != [0; 2] {
                let unsure = with_counts(self.unsure, &before, &low, &high);
                for y in 1..N - 1 {
                    let around = [y - 1, y, y + 1].map(|y| u128::from(before[y].into()) << 1);
                    for x in ones(unsure[y].into()) {
                        let [above, own, below] = around.map(|row| (row >> x) as usize & 7);
                        let set = [&self.rule.birth, &self.rule.survival][own >> 1 & 1];
                        let ring = RING_BITS[0][above] | RING_BITS[1][own] | RING_BITS[2][below];
                        rows[y] = rows[y] | W::from(set.contains(ring)) << x as u32;
                    }
                }
            }
        }
    }
}

/// The bits that each three cells above, beside and below a cell add to its ring. The ring starts
/// above the cell and runs clockwise.
const RING_BITS: [[u8; 8]; 3] = [
    [0, 128, 1, 129, 2, 130, 3, 131],
    [0, 64, 0, 64, 4, 68, 4, 68],
    [0, 32, 16, 48, 8, 40, 24, 56],
];

/// Each cell's block of nine holds `units + 2 * (carry + twos) + 4 * fours`, which come in that order.
#[inline(always)]
fn sums<W: Row, const N: usize>(low: &[W; N], high: &[W; N], y: usize) -> ((W, W), (W, W)) {
    (full_adder(low[y - 1], low[y], low[y + 1]), full_adder(high[y - 1], high[y], high[y + 1]))
}

/// The dead cells whose count is in the first set, and the live ones whose count is in the second.
#[inline(always)]
fn with_counts<W: Row, const N: usize>(
    counts: [u16; 2],
    rows: &[W; N],
    low: &[W; N],
    high: &[W; N],
) -> [W; N] {
    let mut found = [W::default(); N];
    let all_if =
        |bits: u16, bit: usize| if bits >> bit & 1 == 1 { !W::default() } else { W::default() };
    for total in ones(counts[0] | counts[1]) {
        let [dead, live] = counts.map(|counts| all_if(counts, total));
        let wanted = [0, 1, 2, 3].map(|bit| all_if(total as u16, bit));
        for (y, found) in (1..N - 1).zip(&mut found[1..N - 1]) {
            let ((units, carry), (twos, fours)) = sums(low, high, y);
            let (two, four, eight) = (carry ^ twos, carry & twos ^ fours, carry & twos & fours);
            let differs =
                units ^ wanted[0] | two ^ wanted[1] | four ^ wanted[2] | eight ^ wanted[3];
            *found = *found | !differs & (rows[y] & live | !rows[y] & dead);
        }
    }
    found
}

/// Conway's rule for four squares at once, each in its own lane, so that sums stay in registers.
/// Each generation spoils one more cell all round the edge.
#[inline(always)]
pub fn step_four<L: Lanes>(rows: &mut [[u64; 4]; 64], generations: usize) {
    for (lane, spoilt) in
        (0..4).step_by(L::COUNT).flat_map(|it| (0..generations).map(move |n| (it, n)))
    {
        let rows = &mut rows[spoilt..64 - spoilt];
        let (mut above, mut own) =
            (RowSums::<L>::of(&rows[0][lane..]), RowSums::<L>::of(&rows[1][lane..]));
        // Two rows share the sum of the two in the middle of their four.
        for pair in 0..rows.len() / 2 - 1 {
            let [_, first, second, third] = &mut rows[2 * pair..][..4] else { break };
            let (next, below) =
                (RowSums::<L>::of(&second[lane..]), RowSums::<L>::of(&third[lane..]));
            let (units, carry) = (own.low ^ next.low, own.low & next.low);
            let (twos, fours) = full_adder(own.high, next.high, carry);
            let shared = [units, twos, fours];
            above.lives(shared, own.cells).store(&mut first[lane..]);
            below.lives(shared, next.cells).store(&mut second[lane..]);
            (above, own) = (next, below);
        }
    }
}

/// A row, and the sum of each cell and the two beside it.
#[derive(Clone, Copy)]
struct RowSums<L> {
    cells: L,
    low: L,
    high: L,
}

impl<L: Lanes> RowSums<L> {
    #[inline(always)]
    fn of(words: &[u64]) -> Self {
        let cells = L::load(words);
        let (low, high) = full_adder(cells.plus(cells), cells, cells >> 1);
        Self { cells, low, high }
    }

    /// The cells that live, given the sum of the other two rows of their blocks of nine.
    #[inline(always)]
    fn lives(self, [units, twos, fours]: [L; 3], cells: L) -> L {
        // A count is 3 or 4 only if its ones and its twos agree in this way. Those that are 4 more or
        // less than that are then struck out, as are dead cells at 4.
        let disagrees = (units | self.low) ^ twos ^ self.high;
        let is_crowded = fours & (twos | self.high);
        (cells | units ^ self.low).without(disagrees).without(is_crowded)
    }
}

/// Adds three bits in every column, and returns the low and the high bit of the sum.
#[inline(always)]
fn full_adder<W>(a: W, b: W, c: W) -> (W, W)
where
    W: Copy + BitAnd<Output = W> + BitOr<Output = W> + BitXor<Output = W>,
{
    (a ^ b ^ c, a & b | (a ^ b) & c)
}
