//! The loops in which the network spends its time.

/// Defines functions that are compiled twice, with AVX2 and without. They are never inlined, since
/// the compiler vectorises such a loop well only when it stands alone.
macro_rules! vectorised {
    ($($(#[$doc:meta])* fn $name:ident<$($size:ident),*>($($argument:ident: $type:ty),*) $body:block)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name<$(const $size: usize),*>($($argument: $type),*) {
            #[inline(never)]
            fn portable<$(const $size: usize),*>($($argument: $type),*) $body
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                #[inline(never)]
                #[target_feature(enable = "avx2")]
                fn with_avx2<$(const $size: usize),*>($($argument: $type),*) $body
                // SAFETY: The processor has just been found to have AVX2.
                return unsafe { with_avx2($($argument),*) };
            }
            portable($($argument),*)
        }
    )*};
}

vectorised! {
    /// Adds the chosen rows of a table to `sums`.
    fn add_rows<N>(sums: &mut [i16; N], table: &[[i16; N]], rows: &[u32]) {
        let mut total = *sums;
        for &row in rows {
            for (sum, weight) in total.iter_mut().zip(&table[row as usize]) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        *sums = total;
    }

    /// Adds each row of a matrix, times its input, to `sums`.
    fn add_product<IN, OUT>(sums: &mut [f32; OUT], matrix: &[[f32; OUT]; IN], inputs: &[f32; IN]) {
        for from in 0..IN {
            for to in 0..OUT {
                sums[to] += inputs[from] * matrix[from][to];
            }
        }
    }

    /// Adds `row`, times each input, to that input's row of a matrix.
    #[cfg(feature = "training")]
    fn add_outer_product<IN, OUT>(matrix: &mut [[f32; OUT]; IN], inputs: &[f32; IN], row: &[f32; OUT]) {
        for (sums, input) in matrix.iter_mut().zip(inputs) {
            let sums = std::hint::black_box(sums);
            *sums = crate::engine_kit::array_of(|to| sums[to] + input * row[to]);
        }
    }

    /// Moves an embedding against its slopes, and rounds it to whole `UNIT`s.
    #[cfg(feature = "training")]
    fn descend<N>(exact: &mut [f32; N], rounded: &mut [i16; N], slopes: &[f32; N], rate: f32) {
        // Adding this leaves the nearest whole number in the lowest bits, sooner than a cast would.
        const ROUNDER: f32 = (3 << 22) as f32;
        for unit in 0..N {
            exact[unit] -= rate * slopes[unit];
            rounded[unit] = (exact[unit] / super::weights_file::UNIT + ROUNDER).to_bits() as i16;
        }
    }
}
