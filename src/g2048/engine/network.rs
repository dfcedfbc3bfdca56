//! The neural networks that judge boards of 3 by 3 and 4 by 4.
//!
//! The embeddings of a board's features are added up, and two small hidden layers make a risk of
//! their sum. Every step is plain arithmetic in a fixed order, so all processors agree on it.

use std::sync::LazyLock;

use super::bitboard::{Bitboard, SlideTable};
use super::features::{Features, ROWS, TUPLES, features};
use super::search::Evaluator;
use super::vectors::{add_product, add_rows};
use super::weights_file::{UNIT, WeightsFile};
use crate::engine_kit::array_of;
use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::g2048::board::Rank;

pub const WIDTH: usize = 64;
pub const FIRST: usize = 32;
pub const SECOND: usize = 32;
/// Each layer's input is a leaky ReLU, which keeps this share of a negative sum.
pub const LEAK: f32 = 0.125;

pub struct Network {
    pub side: usize,
    slides: SlideTable,
    pub embeddings: &'static mut [[i16; WIDTH]],
    pub first: Layer<WIDTH, FIRST>,
    pub second: Layer<FIRST, SECOND>,
    pub last: Layer<SECOND, 1>,
}

impl Network {
    /// The network for a side of 3 or 4.
    pub fn built_in(side: usize) -> &'static Self {
        static NETWORKS: [LazyLock<Network>; 2] = [
            LazyLock::new(|| Network::unpack(3, include_bytes!("weights_3x3.bin"))),
            LazyLock::new(|| Network::unpack(4, include_bytes!("weights_4x4.bin"))),
        ];
        &NETWORKS[side - 3]
    }

    pub fn unpack(side: usize, bytes: &[u8]) -> Self {
        let (mut file, memory) = (WeightsFile::new(bytes), vec![0_i16; (ROWS + 1) * WIDTH].leak());
        ask_for_huge_pages(memory);
        // An aligned row takes two lines of the cache, and not three.
        let skipped = memory.as_ptr().align_offset(size_of::<[i16; WIDTH]>());
        let embeddings = memory[skipped..].as_chunks_mut().0;
        let (first, second) = (Layer::read(&mut file), Layer::read(&mut file));
        let last = Layer::read(&mut file);
        file.read_embeddings(embeddings);
        Self { side, slides: SlideTable::new(side), embeddings, first, second, last }
    }

    /// Adds up the embeddings of a board's features.
    #[inline(always)]
    pub fn embed(&self, rows: &Features) -> [f32; WIDTH] {
        let mut sums = [0_i16; WIDTH];
        add_rows(&mut sums, self.embeddings, rows);
        array_of(|unit| f32::from(sums[unit]) * UNIT)
    }
}

impl Evaluator for Network {
    type Board = Bitboard;
    type Features = Features;

    #[inline(always)]
    fn slides(&self, board: Bitboard) -> [Bitboard; 4] {
        self.slides.of(board)
    }

    #[inline(always)]
    fn empty_cells(&self, board: Bitboard) -> u64 {
        board.empty_cells(self.side)
    }

    #[inline(always)]
    fn with_tile(board: Bitboard, cell: usize, rank: Rank) -> Bitboard {
        Bitboard(board.0 | u64::from(rank) << cell)
    }

    #[inline(always)]
    fn key(board: Bitboard) -> u64 {
        board.0
    }

    #[inline(always)]
    fn features(&self, board: Bitboard) -> Features {
        let rows = features(board, self.side);
        for &row in &rows[..TUPLES] {
            let embedding = &self.embeddings[row as usize];
            prefetch(&embedding[0]);
            prefetch(&embedding[WIDTH / 2]);
        }
        rows
    }

    #[inline(always)]
    fn risk(&self, rows: &Features) -> f32 {
        logistic(self.last.apply(self.second.apply(self.first.apply(self.embed(rows))))[0])
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub bias: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn read(file: &mut WeightsFile) -> Self {
        Self { weights: std::array::from_fn(|_| file.layer_row()), bias: file.layer_row() }
    }

    #[inline(always)]
    pub fn apply(&self, sums: [f32; IN]) -> [f32; OUT] {
        let (inputs, mut outputs) = (leaky(sums), self.bias);
        if OUT == 1 {
            outputs[0] += total::<IN>(array_of(|from| inputs[from] * self.weights[from][0]));
        } else {
            add_product(&mut outputs, &self.weights, &inputs);
        }
        outputs
    }
}

#[inline(always)]
pub fn leaky<const N: usize>(sums: [f32; N]) -> [f32; N] {
    array_of(|unit| if sums[unit] > LEAK * sums[unit] { sums[unit] } else { LEAK * sums[unit] })
}

/// Adds up a multiple of eight numbers, eight at a time.
#[inline(always)]
pub fn total<const N: usize>(numbers: [f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for eight in numbers.as_chunks::<8>().0 {
        sums = array_of(|lane| sums[lane] + eight[lane]);
    }
    sums.iter().sum()
}

/// The logistic function. The library's `exp` differs between systems, so this squares a short
/// series instead.
#[inline(always)]
pub fn logistic(logit: f32) -> f32 {
    let part = -logit.clamp(-16.0, 12.0) / 64.0;
    let mut power = 1.0 + part * (1.0 + part * (0.5 + part / 6.0));
    for _ in 0..6 {
        power *= power;
    }
    1.0 / (1.0 + power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logistic_function_is_within_one_percent() {
        for logit in (-160..=120).map(|tenths| tenths as f32 / 10.0) {
            assert!((logistic(logit) * (1.0 + (-logit).exp()) - 1.0).abs() < 0.01, "{logit}");
        }
    }

    #[test]
    fn the_weights_are_within_their_limit() {
        let files = [&include_bytes!("weights_3x3.bin")[..], include_bytes!("weights_4x4.bin")];
        assert!(files.concat().len() <= 6_000_000);
    }
}
