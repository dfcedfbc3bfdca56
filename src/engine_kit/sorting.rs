//! A stable sort that is compiled once. Each use of the standard one adds some 10 kB to the program,
//! and its time to the build, so that is kept for long lists and hot loops.

use std::cmp::Ordering;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Sorts by a key, which is worked out once for each item.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (place, other) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(place, other);
        }
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        for (place, other) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
            self.swap(place, other);
        }
    }
}

/// The swaps that sort `count` items. `compare` is given the items' places before any swap.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut swaps = Vec::from_iter((0..count).map(|place| (place, place)));
    swaps.sort_by(|a, b| compare(a.1, b.1));
    for place in 0..count {
        // An item whose place has been filled has been swapped away, perhaps more than once.
        let mut other = swaps[place].1;
        while other < place {
            other = swaps[other].1;
        }
        swaps[place] = (place, other);
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort_even_on_ties() {
        for count in 0..100_usize {
            let items = Vec::from_iter((0..count).map(|it| (it * it * count % 13, it)));
            let [mut wanted, mut by_key, mut compared] = [(); 3].map(|()| items.clone());
            wanted.sort_by_key(|it| it.0);
            by_key.order_by_key(|it| it.0);
            compared.order_by(|a, b| a.0.cmp(&b.0));
            assert_eq!([&by_key, &compared], [&wanted, &wanted]);
        }
    }
}
