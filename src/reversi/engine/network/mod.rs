//! A small neural network that corrects the patterns' value, in whole numbers so that every processor
//! gets the same result.

mod avx2;
pub mod inputs;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::weights::{DISC, STAGES, stage};
use crate::engine_kit::array_of;
use crate::engine_kit::exp_golomb::unpack_bytes;
use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::Board;
use inputs::{BLOCK_ORDERS, ROWS, SYMMETRIES};

/// The number of units in the first layer. Each is the sum of its inputs' weights, clipped to
/// between 0 and 1.
pub const WIDTH: usize = 128;
pub const BLOCK: usize = WIDTH / SYMMETRIES;
/// The number of units in the second layer, whose weights depend on the stage.
pub const HIDDEN: usize = 16;
/// A stage has a row of weights for each unit of the second layer, and then a weight from each to
/// the output.
pub const HEAD: usize = HIDDEN * WIDTH + HIDDEN;
/// These numbers stand for 1 in the first layer, and in a stage's weights.
pub const ROW_ONE: i32 = 128;
pub const HEAD_ONE: i32 = 1024;
/// An output of 1 has this value.
pub const OUTPUT_ONE: i32 = 8 * DISC;
/// The network has learned nothing about positions with fewer empty squares than this.
pub const MIN_EMPTIES: u32 = 8;

/// Unpacked, the file is a signed byte for each weight of the first layer, and then two for each of
/// a stage.
pub static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(&unpack_bytes(include_bytes!("weights.bin"))));

/// A row is aligned, so that it takes two cache lines and not three.
#[repr(align(64))]
struct Row([[i8; BLOCK]; SYMMETRIES]);

#[repr(align(64))]
struct Head([i16; HEAD]);

pub struct Network {
    rows: Vec<Row>,
    heads: Vec<Head>,
}

impl Network {
    pub fn read(file: &[u8]) -> Self {
        let (rows, heads) = file.split_at(ROWS * WIDTH);
        let row =
            |blocks: &[[u8; BLOCK]; SYMMETRIES]| Row(blocks.map(|it| it.map(u8::cast_signed)));
        let head = |pairs: &[[u8; 2]; HEAD]| Head(pairs.map(i16::from_le_bytes));
        Self {
            rows: rows.as_chunks().0.as_chunks().0.iter().map(row).collect(),
            heads: heads.as_chunks().0.as_chunks().0[..STAGES].iter().map(head).collect(),
        }
    }

    /// The mover's likely final margin, given what the patterns make of it.
    #[inline(always)]
    pub fn value<L: Lanes>(&self, board: Board, pattern_value: i32) -> i32 {
        if board.empty_count() < MIN_EMPTIES || board.own == 0 {
            return pattern_value;
        }
        L::compiled(
            #[inline(always)]
            move || {
                let units = self.first_layer(inputs::rows::<L>(board, pattern_value));
                (pattern_value + self.heads[stage(board)].output(&units))
                    .clamp(-63 * DISC, 63 * DISC)
            },
        )
    }

    #[inline(always)]
    fn first_layer(&self, rows: [usize; inputs::INPUTS]) -> [i16; WIDTH] {
        let (mut sums, (shapes, counts)) =
            ([[0; BLOCK]; SYMMETRIES], rows.as_chunks::<SYMMETRIES>());
        for (symmetry, order) in BLOCK_ORDERS.iter().enumerate() {
            for images in shapes {
                self.rows[images[symmetry]].add_to(&mut sums, order);
            }
        }
        for (&row, order) in counts.iter().zip(&BLOCK_ORDERS) {
            self.rows[row].add_to(&mut sums, order);
        }
        array_of(|unit| sums.as_flattened()[unit].clamp(0, ROW_ONE as i16))
    }
}

impl Row {
    #[inline(always)]
    fn add_to(&self, sums: &mut [[i16; BLOCK]; SYMMETRIES], order: &[usize; SYMMETRIES]) {
        for place in 0..SYMMETRIES {
            let block = self.0[order[place] % SYMMETRIES];
            sums[place] = array_of(|unit| sums[place][unit].wrapping_add(block[unit].into()));
        }
    }
}

impl Head {
    #[inline(always)]
    fn output(&self, units: &[i16; WIDTH]) -> i32 {
        let (rows, outputs) = self.0.as_chunks::<WIDTH>();
        let hidden = dot_products(rows, units).into_iter().map(|sum| i64::from(sum.max(0)));
        let output: i64 = hidden.zip(outputs).map(|(unit, &weight)| unit * i64::from(weight)).sum();
        const STEP: i64 = (ROW_ONE * HEAD_ONE * HEAD_ONE / OUTPUT_ONE) as i64;
        (output + STEP / 2).div_euclid(STEP) as i32
    }
}

#[inline(always)]
fn dot_products(rows: &[[i16; WIDTH]], units: &[i16; WIDTH]) -> [i32; HIDDEN] {
    #[cfg(target_arch = "x86_64")]
    if crate::engine_kit::processor::has_avx2() {
        // SAFETY: `has_avx2` has just confirmed that the processor has the instructions.
        return unsafe { avx2::dot_products(rows, units) };
    }
    portable_dot_products(rows, units)
}

fn portable_dot_products(rows: &[[i16; WIDTH]], units: &[i16; WIDTH]) -> [i32; HIDDEN] {
    array_of(|row| {
        let products = rows[row].iter().zip(units).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add)
    })
}
