//! A layer on AVX2. Its sums are exactly those of the portable path.
#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::layer::{CHANNELS, Grid, Layer, Sums};

type Vectors = [__m256i; CHANNELS / 8];

/// A bit for each of a point's taps that is off the board. On 9 by 9, a seventh of all taps are.
#[inline(always)]
fn taps_outside(row: usize, column: usize, size: usize) -> u32 {
    let beyond = |line, first: u32, last: u32| {
        (first * u32::from(line == 0)) | (last * u32::from(line == size - 1))
    };
    beyond(row, 0b000_000_111, 0b111_000_000) | beyond(column, 0b001_001_001, 0b100_100_100)
}

#[target_feature(enable = "avx2")]
pub fn add(layer: &Layer, grid: &Grid, sums: &mut [Sums]) {
    // SAFETY: Both types are plain bits, of one size.
    let vectors = |sums: Sums| unsafe { transmute::<Sums, Vectors>(sums) };
    let (shared, scales) = (vectors(layer.shared_sums(grid)), vectors(layer.scales));
    let (offsets, ones) = (grid.tap_offsets(), _mm256_set1_epi16(1));
    for (row, sums) in sums.chunks_mut(grid.size).enumerate() {
        for (column, sums) in sums.iter_mut().enumerate() {
            let first = row * (grid.size + 2) + column;
            let outside = taps_outside(row, column, grid.size);
            let mut dots = vectors([0; CHANNELS]);
            // A `zip` here would not be inlined in the profile of `cargo run`, and halve its speed.
            for (tap, offset) in offsets.iter().enumerate() {
                if outside >> tap & 1 == 1 {
                    continue;
                }
                // `LARGEST_PULL` lets a whole tap add up in lanes of 16 bits.
                let (mut halves, cell) = (vectors([0; CHANNELS]), &grid.cells[first + offset]);
                for (group, &weights) in layer.weights[tap].iter().enumerate() {
                    let four = _mm256_set1_epi32(i32::from_le_bytes(cell.as_chunks().0[group]));
                    // SAFETY: Both types are plain bits, of one size.
                    let weights = unsafe { transmute::<[[i8; 4]; CHANNELS], Vectors>(weights) };
                    for part in 0..CHANNELS / 8 {
                        let products = _mm256_maddubs_epi16(four, weights[part]);
                        halves[part] = _mm256_add_epi16(halves[part], products);
                    }
                }
                for part in 0..CHANNELS / 8 {
                    dots[part] =
                        _mm256_add_epi32(dots[part], _mm256_madd_epi16(halves[part], ones));
                }
            }
            let mut totals = vectors(*sums);
            for part in 0..CHANNELS / 8 {
                let scaled = _mm256_mullo_epi32(dots[part], scales[part]);
                totals[part] =
                    _mm256_add_epi32(totals[part], _mm256_add_epi32(scaled, shared[part]));
            }
            // SAFETY: Both types are plain bits, of one size.
            *sums = unsafe { transmute::<Vectors, Sums>(totals) };
        }
    }
}
