//! SIMD lanes of bitboards, so that one piece of code serves for one word or for several at once.

mod avx2;
mod neon;

use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

/// Work that is generic over the kind of lanes.
pub trait Task {
    type Output;

    fn on<L: Lanes>(self) -> Self::Output;
}

pub fn on_widest_lanes<T: Task>(task: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    return avx2::run_if_available(task);
    #[cfg(target_arch = "aarch64")]
    return task.on::<neon::NeonLanes>();
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    task.on::<u64>()
}

/// A fixed number of words of type `W`. A single word is one lane.
pub trait Lanes<W = u64>:
    Copy
    + From<W>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const COUNT: usize;

    /// Runs `work`, compiled with the target features of these lanes. Only inlined code gets them,
    /// so each function that is not inlined, such as a recursive one, wraps its body in this.
    fn compiled<R>(work: impl FnOnce() -> R) -> R;

    /// Loads the first `COUNT` words.
    fn load(words: &[W]) -> Self;
    fn store(self, words: &mut [W]);
    /// Adds lane by lane. Both `plus` and `minus` wrap around.
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// A mask with all ones in each lane that is zero, and zero in the others.
    fn where_zero(self) -> Self;
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;
    /// Shifts each lane left by its own count, which must be below 64.
    fn shifted_up(self, counts: Self) -> Self;
    fn shifted_down(self, counts: Self) -> Self;
    /// The bits that are set in any lane.
    fn union(self) -> W;
}

macro_rules! one_lane {
    ($($word:ty),*) => {$(
        impl Lanes<$word> for $word {
            const COUNT: usize = 1;

            fn compiled<R>(work: impl FnOnce() -> R) -> R {
                work()
            }

            #[inline(always)]
            fn load(words: &[Self]) -> Self {
                words[0]
            }

            #[inline(always)]
            fn store(self, words: &mut [Self]) {
                words[0] = self;
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn without(self, other: Self) -> Self {
                self & !other
            }

            #[inline(always)]
            fn where_zero(self) -> Self {
                Self::from(self == 0).wrapping_neg()
            }

            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                (self == 0).into()
            }

            #[inline(always)]
            fn shifted_up(self, counts: Self) -> Self {
                self << counts
            }

            #[inline(always)]
            fn shifted_down(self, counts: Self) -> Self {
                self >> counts
            }

            #[inline(always)]
            fn union(self) -> Self {
                self
            }
        }
    )*};
}

one_lane!(u64, u128);
