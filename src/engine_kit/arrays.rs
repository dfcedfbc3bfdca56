//! Arrays for hot loops.

/// As `std::array::from_fn`, which only optimisation at link time inlines. That is off in the profile
/// that `cargo run` uses, and the engines would then be several times as slow.
#[inline(always)]
pub fn array_of<T: Copy + Default, const N: usize>(mut item: impl FnMut(usize) -> T) -> [T; N] {
    let mut array = [T::default(); N];
    for (index, place) in array.iter_mut().enumerate() {
        *place = item(index);
    }
    array
}
