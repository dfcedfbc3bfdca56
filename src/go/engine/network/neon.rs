//! A layer on NEON with its dot product extension. Its sums are exactly those of the portable path.
#![cfg(target_arch = "aarch64")]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};
use std::mem::transmute;

use super::layer::{CHANNELS, Grid, Layer, Sums};

type Vectors = [int32x4_t; CHANNELS / 4];

pub fn is_available() -> bool {
    is_aarch64_feature_detected!("dotprod")
}

/// Adds to each lane the dot product of its four `weights` with the four `inputs` of one group.
/// Activations stay below 128, so they can be read as signed. Stable Rust has no intrinsic for this.
#[inline]
#[target_feature(enable = "neon,dotprod")]
fn add_dots<const GROUP: usize>(dots: &mut int32x4_t, weights: int8x16_t, inputs: int8x16_t) {
    // SAFETY: The instruction touches nothing but these registers.
    unsafe {
        asm!(
            "sdot {:v}.4s, {:v}.16b, {:v}.4b[{}]",
            inout(vreg) *dots,
            in(vreg) weights,
            in(vreg) inputs,
            const GROUP,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
}

/// Two points at a time share each load of the weights.
#[target_feature(enable = "neon,dotprod")]
pub fn add(layer: &Layer, grid: &Grid, sums: &mut [Sums]) {
    // SAFETY: Both types are plain bits, of one size.
    let vectors = |sums: Sums| unsafe { transmute::<Sums, Vectors>(sums) };
    let (shared, scales) = (vectors(layer.shared_sums(grid)), vectors(layer.scales));
    let offsets = grid.tap_offsets();
    for (pair, sums) in sums.chunks_mut(2).enumerate() {
        let firsts = grid.first_taps(2 * pair, sums.len());
        let mut dots = [[vdupq_n_s32(0); CHANNELS / 4]; 2];
        for (offset, weights) in offsets.into_iter().zip(&layer.weights) {
            let cells = [grid.cells[firsts[0] + offset], grid.cells[firsts[1] + offset]];
            // SAFETY: Both types are plain bits, of one size.
            let cells = unsafe { transmute::<[[u8; CHANNELS]; 2], [[int8x16_t; 2]; 2]>(cells) };
            for (half, groups) in weights.as_chunks::<4>().0.iter().enumerate() {
                for part in 0..CHANNELS / 4 {
                    // SAFETY: Both types are plain bits, of one size.
                    let of_group = |group: usize| unsafe {
                        transmute::<[[i8; 4]; 4], int8x16_t>(groups[group].as_chunks().0[part])
                    };
                    for (dots, cell) in dots.iter_mut().zip(cells) {
                        add_dots::<0>(&mut dots[part], of_group(0), cell[half]);
                        add_dots::<1>(&mut dots[part], of_group(1), cell[half]);
                        add_dots::<2>(&mut dots[part], of_group(2), cell[half]);
                        add_dots::<3>(&mut dots[part], of_group(3), cell[half]);
                    }
                }
            }
        }
        for (sums, dots) in sums.iter_mut().zip(dots) {
            let mut totals = vectors(*sums);
            for part in 0..CHANNELS / 4 {
                let before = vaddq_s32(totals[part], shared[part]);
                totals[part] = vmlaq_s32(before, dots[part], scales[part]);
            }
            // SAFETY: Both types are plain bits, of one size.
            *sums = unsafe { transmute::<Vectors, Sums>(totals) };
        }
    }
}
