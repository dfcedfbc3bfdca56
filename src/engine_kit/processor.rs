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

/// Calls AVX2 intrinsics that touch no memory. This is only for the methods of a private type that
/// nothing uses unless `has_avx2` is true.
#[cfg(target_arch = "x86_64")]
macro_rules! avx2 {
    ($expression:expr) => {
        // SAFETY: The type that calls this is used only where the processor has AVX2.
        unsafe { $expression }
    };
}

/// Calls NEON intrinsics that touch no memory.
#[cfg(target_arch = "aarch64")]
macro_rules! neon {
    ($expression:expr) => {
        // SAFETY: Every 64-bit ARM processor has NEON.
        unsafe { $expression }
    };
}

/// Implements operators for a type, each written as a closure.
macro_rules! operators {
    ($type:ty; $($trait:ident<$other:ty>, $method:ident, |$own:ident, $name:ident| $result:expr;)*) => {$(
        impl std::ops::$trait<$other> for $type {
            type Output = Self;

            #[inline(always)]
            fn $method($own, $name: $other) -> Self {
                $result
            }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2;
#[cfg(target_arch = "aarch64")]
pub(crate) use neon;
pub(crate) use operators;
