//! A layer on AVX-512 with VNNI. Its sums are exactly those of the portable path.
#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::layer::{CHANNELS, Grid, Layer, Sums};

type Vectors = [__m512i; CHANNELS / 16];

/// This many points share each load of the weights.
const POINTS: usize = 9;

pub fn is_available() -> bool {
    is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vnni")
}

#[target_feature(enable = "avx512f,avx512vnni")]
pub fn add(layer: &Layer, grid: &Grid, sums: &mut [Sums]) {
    // SAFETY: Both types are plain bits, of one size.
    let vectors = |sums: Sums| unsafe { transmute::<Sums, Vectors>(sums) };
    let (shared, scales) = (vectors(layer.shared_sums(grid)), vectors(layer.scales));
    let (mut next, mut column) = (0, 0);
    for sums in sums.chunks_mut(POINTS) {
        let mut firsts = [0; POINTS];
        for first in &mut firsts[..sums.len()] {
            *first = next;
            (next, column) =
                if column + 1 == grid.size { (next + 3, 0) } else { (next + 1, column + 1) };
        }
        let mut dots = [[_mm512_setzero_si512(); CHANNELS / 16]; POINTS];
        for (offset, weights) in grid.tap_offsets().into_iter().zip(&layer.weights) {
            let mut cells = [&grid.cells[0]; POINTS];
            for (cell, first) in cells.iter_mut().zip(firsts) {
                *cell = &grid.cells[first + offset];
            }
            for (group, weights) in weights.iter().enumerate() {
                // SAFETY: Both types are plain bits, of one size.
                let weights = unsafe { transmute::<[[i8; 4]; CHANNELS], Vectors>(*weights) };
                for (dots, cell) in dots.iter_mut().zip(cells) {
                    let four = _mm512_set1_epi32(i32::from_le_bytes(cell.as_chunks().0[group]));
                    for (dot, weights) in dots.iter_mut().zip(weights) {
                        *dot = _mm512_dpbusd_epi32(*dot, four, weights);
                    }
                }
            }
        }
        for (sums, dots) in sums.iter_mut().zip(dots) {
            let mut totals = vectors(*sums);
            for part in 0..CHANNELS / 16 {
                let scaled = _mm512_mullo_epi32(dots[part], scales[part]);
                totals[part] =
                    _mm512_add_epi32(totals[part], _mm512_add_epi32(scaled, shared[part]));
            }
            // SAFETY: Both types are plain bits, of one size.
            *sums = unsafe { transmute::<Vectors, Sums>(totals) };
        }
    }
}
