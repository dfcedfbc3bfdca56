//! Vector instructions: AVX2, which is detected at run time, and NEON. Each use has a portable path beside it.

/// Runs `work`, compiled for AVX2 if this processor has it. Only code that is inlined into it gains.
#[inline(always)]
pub fn with_avx2_if_available<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        // SAFETY: `has_avx2` has just confirmed that the processor has the instructions.
        return unsafe { with_avx2(work) };
    }
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Whether the processor has AVX2, and the bit manipulation instructions that came with it.
#[cfg(target_arch = "x86_64")]
pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

/// Gives a wrapper of `__m256i` the operators `&`, `|`, `^`, `<<` and `>>`. The wrapper must be
/// used only where `has_avx2` is true.
#[cfg(target_arch = "x86_64")]
macro_rules! avx2_operators {
    ($type:ty, $bits:ty, $splat:ident, $left:ident, $right:ident) => {
        avx2_operators!($type, BitAnd<Self>, bitand, _mm256_and_si256, |other: Self| other.0);
        avx2_operators!($type, BitOr<Self>, bitor, _mm256_or_si256, |other: Self| other.0);
        avx2_operators!($type, BitXor<Self>, bitxor, _mm256_xor_si256, |other: Self| other.0);
        avx2_operators!($type, Shl<$bits>, shl, $left, |bits: $bits| $splat(bits as _));
        avx2_operators!($type, Shr<$bits>, shr, $right, |bits: $bits| $splat(bits as _));
    };
    ($type:ty, $trait:ident<$other:ty>, $method:ident, $intrinsic:ident, |$name:ident: $_:ty| $operand:expr) => {
        impl std::ops::$trait<$other> for $type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $name: $other) -> Self {
                // SAFETY: The wrapper is used only where the processor has AVX2.
                Self(unsafe { $intrinsic(self.0, $operand) })
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2_operators;

/// Calls NEON intrinsics that touch no memory.
#[cfg(target_arch = "aarch64")]
macro_rules! neon {
    ($expression:expr) => {
        // SAFETY: Every 64-bit ARM processor has NEON.
        unsafe { $expression }
    };
}

/// Gives a type operators, each written as a closure.
#[cfg(target_arch = "aarch64")]
macro_rules! operators {
    ($type:ty; $($trait:ident<$other:ty>, $method:ident, |$own:ident, $name:ident| $result:expr;)*) => {$(
        impl $trait<$other> for $type {
            type Output = Self;

            #[inline(always)]
            fn $method($own, $name: $other) -> Self {
                $result
            }
        }
    )*};
}

#[cfg(target_arch = "aarch64")]
pub(crate) use {neon, operators};
