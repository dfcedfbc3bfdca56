//! Arrays for hot loops.

/// Builds an array as `std::array::from_fn` does. That function is inlined only at link time, which
/// `cargo run` skips, so the engines would be several times as slow with it.
#[inline(always)]
pub fn array_of<T: Copy + Default, const N: usize>(mut item: impl FnMut(usize) -> T) -> [T; N] {
    let mut array = [T::default(); N];
    for (index, place) in array.iter_mut().enumerate() {
        *place = item(index);
    }
    array
}
