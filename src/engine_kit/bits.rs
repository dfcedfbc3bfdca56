//! An iterator over the set bits of a word.

pub trait Word: Copy {
    /// Clears the lowest set bit, and returns its index.
    fn take_lowest(&mut self) -> Option<usize>;
}

macro_rules! word {
    ($($type:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn take_lowest(&mut self) -> Option<usize> {
                let lowest = (*self != 0).then_some(self.trailing_zeros() as usize);
                *self &= self.wrapping_sub(1);
                lowest
            }
        }
    )*};
}

word!(u16, u32, u64, u128);

/// The indices of the set bits, lowest first.
#[inline(always)]
pub fn ones(mut word: impl Word) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || word.take_lowest())
}
