//! Rows of 32 floats, and products of matrices made of them.

use crate::go::engine::network::layer::CHANNELS;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; CHANNELS]);

pub type Square = [Row; CHANNELS];

impl Row {
    pub const ZERO: Self = Self([0.0; CHANNELS]);

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        self.combine(other, |own, other| other.mul_add(factor, own));
    }

    #[inline(always)]
    pub fn combine(&mut self, other: &Self, combined: impl Fn(f32, f32) -> f32) {
        for channel in 0..CHANNELS {
            self.0[channel] = combined(self.0[channel], other.0[channel]);
        }
    }
}

/// Runs `work`, compiled for the widest fused multiply-add that this processor has.
#[inline(always)]
pub fn with_fma_if_available<R>(work: impl FnOnce() -> R) -> R {
    with_widest_vectors(
        #[inline(always)]
        |_| work(),
    )
}

/// Runs `work` as `with_fma_if_available` does, and tells it whether the registers hold several
/// rows.
#[inline(always)]
fn with_widest_vectors<R>(work: impl FnOnce(bool) -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f,avx512vl,avx512dq")]
        fn with_avx512<R>(work: impl FnOnce(bool) -> R) -> R {
            work(true)
        }
        #[target_feature(enable = "avx2,fma")]
        fn with_avx2<R>(work: impl FnOnce(bool) -> R) -> R {
            work(false)
        }
        if is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512dq")
        {
            // SAFETY: The processor has just been found to have the instructions.
            return unsafe { with_avx512(work) };
        } else if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            // SAFETY: The processor has just been found to have the instructions.
            return unsafe { with_avx2(work) };
        }
    }
    work(false)
}

pub fn transposed(square: &[Row]) -> Square {
    std::array::from_fn(|row| Row(std::array::from_fn(|column| square[column].0[row])))
}

/// Sets `sums`, or `ADDS` to them, the total of `right`'s rows times `factor(that row, sum's row)`.
/// It takes `WIDTH` of the channels at a time, so that up to six rows of sums stay in registers.
#[inline(always)]
fn block_product<const WIDTH: usize, const ROWS: usize, const ADDS: bool>(
    factor: impl Fn(usize, usize) -> f32,
    right: &[Row],
    sums: &mut [Row; ROWS],
) {
    for part in 0..CHANNELS / WIDTH {
        let mut held = [[0.0; WIDTH]; ROWS];
        for (inner, right) in right.iter().enumerate() {
            let right = &right.0.as_chunks::<WIDTH>().0[part];
            // With the rows outermost the compiler vectorizes across them, sixty times slower.
            for (channel, right) in right.iter().enumerate() {
                for (row, held) in held.iter_mut().enumerate() {
                    held[channel] = right.mul_add(factor(inner, row), held[channel]);
                }
            }
        }
        for (sums, held) in sums.iter_mut().zip(held) {
            let sums = &mut sums.0.as_chunks_mut::<WIDTH>().0[part];
            for (sum, held) in sums.iter_mut().zip(held) {
                *sum = if ADDS { *sum + held } else { held };
            }
        }
    }
}

/// Sets `product` to `left` times the square `right`.
pub fn multiply(left: &[Row], right: &Square, product: &mut [Row]) {
    #[inline(always)]
    fn by<const WIDTH: usize>(left: &[Row], right: &Square, product: &mut [Row]) {
        let ((fives, rest), (by_fives, by_rest)) = (left.as_chunks::<5>(), product.as_chunks_mut());
        for (left, product) in fives.iter().zip(by_fives) {
            block_product::<WIDTH, 5, false>(|inner, row| left[row].0[inner], right, product);
        }
        if let (Some(left), Some(product)) = (rest.first_chunk::<4>(), by_rest.first_chunk_mut()) {
            return block_product::<WIDTH, 4, false>(
                |inner, row| left[row].0[inner],
                right,
                product,
            );
        }
        for (left, product) in rest.iter().zip(by_rest) {
            block_product::<WIDTH, 1, false>(
                |inner, _| left.0[inner],
                right,
                std::array::from_mut(product),
            );
        }
    }
    with_widest_vectors(
        #[inline(always)]
        |is_wide| {
            if is_wide { by::<32>(left, right, product) } else { by::<16>(left, right, product) }
        },
    )
}

/// Adds the transpose of `left`, times `right`, to `sums`.
pub fn add_outer_products(left: &[Row], right: &[Row], sums: &mut Square) {
    #[inline(always)]
    fn by<const WIDTH: usize>(left: &[Row], right: &[Row], sums: &mut Square) {
        let (left, (sixes, rest)) = (&left[..right.len()], sums.split_at_mut(12));
        for (block, sums) in sixes.as_chunks_mut().0.iter_mut().enumerate() {
            block_product::<WIDTH, 6, true>(
                |inner, row| left[inner].0[6 * block + row],
                right,
                sums,
            );
        }
        for (block, sums) in rest.as_chunks_mut().0.iter_mut().enumerate() {
            block_product::<WIDTH, 5, true>(
                |inner, row| left[inner].0[12 + 5 * block + row],
                right,
                sums,
            );
        }
    }
    with_widest_vectors(
        #[inline(always)]
        |is_wide| if is_wide { by::<32>(left, right, sums) } else { by::<16>(left, right, sums) },
    )
}
