//! Steps a square of cells, a word to a row, by adding up neighbours in all columns at once.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::engine_kit::bits::ones;
use crate::life::rule::Rule;

pub trait Row:
    Copy
    + Default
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

/// Advances the rows. Each generation spoils one more cell all round the edge. The first and last
/// rows are padding.
#[inline(always)]
pub fn step<W: Row, const N: usize>(rows: &mut [W; N], rule: Rule, generations: u32) {
    let (mut low, mut high) = ([W::default(); N], [W::default(); N]);
    for _ in 0..generations {
        for y in 1..N - 1 {
            (low[y], high[y]) = full_adder(rows[y] << 1, rows[y], rows[y] >> 1);
        }
        // Each cell's block of nine holds `units + 2 * (carry + twos) + 4 * fours`.
        let sums = |y: usize| {
            (
                full_adder(low[y - 1], low[y], low[y + 1]),
                full_adder(high[y - 1], high[y], high[y + 1]),
            )
        };
        if rule == Rule::CONWAY {
            for (y, row) in (1..N - 1).zip(&mut rows[1..N - 1]) {
                let ((units, carry), (twos, fours)) = sums(y);
                let (is_three, is_four) =
                    (units & (carry ^ twos) & !fours, !units & !(carry ^ twos) & (carry ^ fours));
                *row = is_three | *row & is_four;
            }
        } else {
            let before = std::mem::replace(rows, [W::default(); N]);
            for total in ones(rule.birth | rule.survival << 1) {
                let all_if = |bits: u16, bit: usize| {
                    if bits >> bit & 1 == 1 { !W::default() } else { W::default() }
                };
                let (born, survives) =
                    (all_if(rule.birth, total), all_if(rule.survival << 1, total));
                let wanted = [0, 1, 2, 3].map(|bit| all_if(total as u16, bit));
                for (y, row) in (1..N - 1).zip(&mut rows[1..N - 1]) {
                    let ((units, carry), (twos, fours)) = sums(y);
                    let (two, four, eight) =
                        (carry ^ twos, carry & twos ^ fours, carry & twos & fours);
                    let differs =
                        units ^ wanted[0] | two ^ wanted[1] | four ^ wanted[2] | eight ^ wanted[3];
                    *row = *row | !differs & (before[y] & survives | !before[y] & born);
                }
            }
        }
    }
}

/// Adds three bits in every column, and returns the low and the high bit of the sum.
#[inline(always)]
fn full_adder<W: Row>(a: W, b: W, c: W) -> (W, W) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}
