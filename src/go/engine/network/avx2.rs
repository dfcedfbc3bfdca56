//! A layer on AVX2. Its sums are exactly those of the portable path.
#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::layer::{CHANNELS, Grid, Layer, Sums};

type Vectors = [__m256i; CHANNELS / 8];

/// Two points at a time share each load of the weights.
#[target_feature(enable = "avx2")]
pub fn add(layer: &Layer, grid: &Grid, sums: &mut [Sums]) {
    // SAFETY: Both types are plain bits, of one size.
    let vectors = |sums: Sums| unsafe { transmute::<Sums, Vectors>(sums) };
    let (shared, scales) = (vectors(layer.shared_sums(grid)), vectors(layer.scales));
    let (offsets, ones) = (grid.tap_offsets(), _mm256_set1_epi16(1));
    for (pair, sums) in sums.chunks_mut(2).enumerate() {
        let firsts = grid.first_taps(2 * pair, sums.len());
        let mut dots = [[_mm256_setzero_si256(); CHANNELS / 8]; 2];
        for (offset, weights) in offsets.into_iter().zip(&layer.weights) {
            let cells = [&grid.cells[firsts[0] + offset], &grid.cells[firsts[1] + offset]];
            for (eighth, groups) in weights.as_chunks::<2>().0.iter().enumerate() {
                // SAFETY: Both types are plain bits, of one size.
                let [low, high] =
                    unsafe { transmute::<[[[i8; 4]; CHANNELS]; 2], [Vectors; 2]>(*groups) };
                for (dots, cell) in dots.iter_mut().zip(cells) {
                    let four = |group: usize| {
                        _mm256_set1_epi32(i32::from_le_bytes(
                            cell.as_chunks().0[2 * eighth + group],
                        ))
                    };
                    let (first, second) = (four(0), four(1));
                    for part in 0..CHANNELS / 8 {
                        let products = _mm256_add_epi16(
                            _mm256_maddubs_epi16(first, low[part]),
                            _mm256_maddubs_epi16(second, high[part]),
                        );
                        dots[part] =
                            _mm256_add_epi32(dots[part], _mm256_madd_epi16(products, ones));
                    }
                }
            }
        }
        for (sums, dots) in sums.iter_mut().zip(dots) {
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
