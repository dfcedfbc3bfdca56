//! The second layer's sums on AVX2, where the compiler alone uses half of each register.
#![cfg(target_arch = "x86_64")]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{HIDDEN, WIDTH};
use crate::engine_kit::array_of;

#[inline]
#[target_feature(enable = "avx2")]
pub fn dot_products(rows: &[[i16; WIDTH]], units: &[i16; WIDTH]) -> [i32; HIDDEN] {
    // SAFETY: Both types are 256 bytes of plain numbers.
    let vectors = |row: [i16; WIDTH]| unsafe { transmute::<[i16; WIDTH], [__m256i; 8]>(row) };
    let mut products = [[0; 4]; HIDDEN / 4];
    for (products, rows) in products.iter_mut().zip(rows.as_chunks::<4>().0) {
        let mut sums = [_mm256_setzero_si256(); 4];
        for (sum, &row) in sums.iter_mut().zip(rows) {
            for (weights, units) in vectors(row).into_iter().zip(vectors(*units)) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(weights, units));
            }
        }
        let [a, b, c, d] = sums;
        let halves = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
        let (low, high) = (_mm256_castsi256_si128(halves), _mm256_extracti128_si256::<1>(halves));
        // SAFETY: Both types are 16 bytes of plain numbers.
        *products = unsafe { transmute::<__m128i, [i32; 4]>(_mm_add_epi32(low, high)) };
    }
    array_of(|row| products.as_flattened()[row])
}
