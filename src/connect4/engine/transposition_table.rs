//! The transposition table of bounds on scores.
//!
//! An entry is as long as the board's word. Threads share entries of one atomic word without locks.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard};

use super::geometry::Geometry;
use super::shape::Word;
use crate::engine_kit::memory::{LargeArray, prefetch};

/// An entry records the logarithm of the work that it saves in this many bits.
const WORK_BITS: usize = 5;
const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
const LOCKS: usize = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { lower: -99, upper: 99 };

    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    pub fn at_least(lower: i32) -> Self {
        Self { lower, ..Self::UNKNOWN }
    }

    pub fn at_most(upper: i32) -> Self {
        Self { upper, ..Self::UNKNOWN }
    }

    pub fn within(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The bounds as the other side sees them.
    pub fn negated(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    pub fn is_exact(self) -> bool {
        self.lower == self.upper
    }
}

/// A key's place in the table, as a product from which the key could be worked out again. Its highest
/// bits give the bucket, and the tag has all the others, so two positions are never confused.
#[derive(Clone, Copy, Default)]
pub struct Slot<W>(W);

/// From the lowest bits up, an entry has `BIAS + lower`, `BIAS - upper`, the work and the tag. So zero
/// is an entry that tells nothing.
impl<W: Word> Slot<W> {
    /// The number of 64-bit words in an entry.
    const WORDS: usize = size_of::<W>() / size_of::<u64>();
    /// Scores reach 28 on a narrow board, and 36 on a wide one.
    const BOUND_BITS: usize = 5 + Self::WORDS;
    const BIAS: i32 = 1 << (Self::BOUND_BITS - 1);
    const WORK_SHIFT: usize = 2 * Self::BOUND_BITS;
    const TAG_SHIFT: usize = Self::WORK_SHIFT + WORK_BITS;

    #[inline(always)]
    fn of(key: W) -> Self {
        // Multiplying by an odd number permutes the keys.
        let factor = GOLDEN_RATIO >> (128 - 64 * Self::WORDS) | 1;
        Self(W::narrowed(key.into().wrapping_mul(factor)))
    }

    #[inline(always)]
    fn owns(self, entry: W) -> bool {
        ((entry ^ self.0 << Self::TAG_SHIFT) >> Self::TAG_SHIFT).is_empty()
    }

    /// The lower bound, the upper bound and the work, as the entry stores them.
    #[inline(always)]
    fn fields(entry: W) -> [i32; 3] {
        let field = |shift: usize, bits: usize| entry.into() as i32 >> shift & ((1 << bits) - 1);
        let bits = Self::BOUND_BITS;
        [field(0, bits), field(bits, bits), field(Self::WORK_SHIFT, WORK_BITS)]
    }

    #[inline(always)]
    fn matching_entry(self, [kept, latest]: [W; 2]) -> W {
        let otherwise = select_unpredictable(self.owns(latest), latest, W::default());
        select_unpredictable(self.owns(kept), kept, otherwise)
    }
}

/// A two-tier table: each bucket keeps the entry that saves the most work, and the latest one.
pub struct TranspositionTable {
    words: LargeArray,
    bucket_shift: u32,
    /// Where threads share entries of two words, these keep them from reading halves of two entries.
    locks: Vec<Mutex<()>>,
}

impl TranspositionTable {
    /// Makes a table for keys of the board's word. Its size, `megabytes`, must be a power of two, and at least 2.
    pub fn new(geometry: &Geometry, megabytes: usize, threads: usize) -> Self {
        let count = (megabytes << 20) / size_of::<u64>();
        let bucket_bits = (count / if geometry.is_narrow() { 2 } else { 4 }).ilog2();
        // A wide key is short enough for the tag to tell it from all others alone.
        assert!(bucket_bits as usize >= Slot::<u64>::TAG_SHIFT || !geometry.is_narrow());
        let locks = if threads > 1 && !geometry.is_narrow() { LOCKS } else { 0 };
        Self {
            words: LargeArray::zeroed(count),
            bucket_shift: 64 - bucket_bits,
            locks: (0..locks).map(|_| Mutex::new(())).collect(),
        }
    }

    #[cfg(feature = "training")]
    pub fn clear(&self) {
        self.words.words().iter().for_each(|word| word.store(0, Relaxed));
    }

    /// Finds the key's slot, and prefetches its bucket.
    #[inline(always)]
    pub fn locate<W: Word>(&self, key: W) -> Slot<W> {
        let slot = Slot::of(key);
        prefetch(&self.bucket(slot)[0]);
        slot
    }

    #[inline(always)]
    pub fn get<W: Word>(&self, slot: Slot<W>) -> Bounds {
        let mut entry = slot.matching_entry(self.read(slot));
        // Most look-ups find nothing, and so need no lock.
        if !entry.is_empty()
            && let Some(_lock) = self.lock(slot)
        {
            entry = slot.matching_entry(self.read(slot));
        }
        let ([lower, upper, _], bias) = (Slot::fields(entry), Slot::<W>::BIAS);
        Bounds { lower: lower - bias, upper: bias - upper }
    }

    /// Merges `bounds` into the slot's entry. `nodes` is the work that it took to find them.
    #[inline(always)]
    pub fn put<W: Word>(&self, slot: Slot<W>, bounds: Bounds, nodes: u64) {
        let _lock = self.lock(slot);
        let [kept, latest] = self.read(slot);
        let [lower, upper, old_work] = Slot::fields(slot.matching_entry([kept, latest]));
        let (work, bias) = (nodes.clamp(1, u32::MAX.into()).ilog2() as i32, Slot::<W>::BIAS);
        let fields = old_work.max(work) << Slot::<W>::WORK_SHIFT
            | upper.max(bias - bounds.upper) << Slot::<W>::BOUND_BITS
            | lower.max(bias + bounds.lower);
        let new = slot.0 << Slot::<W>::TAG_SHIFT | W::narrowed(fields as u128);
        let entries = if slot.owns(kept) {
            [new, latest]
        } else if work >= Slot::fields(kept)[2] {
            [new, kept]
        } else {
            // One collision in eight ages the kept entry, so that none stays for ever.
            let ages = slot.0.into() >> 36 & 7 == 0;
            [kept.minus(W::narrowed(ages.into()) << Slot::<W>::WORK_SHIFT), new]
        };
        for (index, word) in self.bucket(slot).iter().enumerate() {
            let (entry, half) = (entries[index % 2].into(), index / 2);
            word.store((entry >> (64 * half)) as u64, Relaxed);
        }
    }

    /// The kept entry and the latest one.
    #[inline(always)]
    fn read<W: Word>(&self, slot: Slot<W>) -> [W; 2] {
        let mut entries = [0; 2];
        for (index, word) in self.bucket(slot).iter().enumerate() {
            entries[index % 2] |= u128::from(word.load(Relaxed)) << (64 * (index / 2));
        }
        [W::narrowed(entries[0]), W::narrowed(entries[1])]
    }

    #[inline(always)]
    fn bucket_index<W: Word>(&self, slot: Slot<W>) -> usize {
        let highest_word = (slot.0 >> (64 * (Slot::<W>::WORDS - 1))).into() as u64;
        (highest_word >> self.bucket_shift) as usize
    }

    /// The lower words of both entries, and then any upper ones.
    #[inline(always)]
    fn bucket<W: Word>(&self, slot: Slot<W>) -> &[AtomicU64] {
        match Slot::<W>::WORDS {
            1 => &self.words.words().as_chunks::<2>().0[self.bucket_index(slot)],
            _ => &self.words.words().as_chunks::<4>().0[self.bucket_index(slot)],
        }
    }

    #[inline(always)]
    fn lock<W: Word>(&self, slot: Slot<W>) -> Option<MutexGuard<'_, ()>> {
        let lock =
            self.locks.get(self.bucket_index(slot) % LOCKS).filter(|_| Slot::<W>::WORDS > 1)?;
        Some(lock.lock().expect("no thread panics"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::size::USUAL_SIZE;
    use crate::model::Seed;
    use crate::model::grid::Size;

    #[test]
    fn bounds_on_one_key_narrow_each_other() {
        let table = TranspositionTable::new(Geometry::of(USUAL_SIZE), 2, 1);
        let slot = table.locate(12345_u64);
        table.put(slot, Bounds::at_least(-3), 1);
        table.put(slot, Bounds::at_most(5), 1);
        table.put(slot, Bounds::at_least(-7), 1);
        assert_eq!(table.get(slot), Bounds { lower: -3, upper: 5 });
    }

    #[test]
    fn every_bit_of_a_key_counts_even_in_the_smallest_table() {
        fn check<W: Word>(size: Size) {
            let (geometry, mut rng) = (Geometry::of(size), Seed(1).start_rng());
            let bits = size.columns * geometry.stride;
            for _ in 0..20 {
                let table = TranspositionTable::new(geometry, 2, 2);
                let key = W::narrowed((0..bits).map(|bit| (rng.below(2) as u128) << bit).sum());
                table.put(table.locate(key), Bounds::exactly(1), 1);
                assert_eq!(table.get(table.locate(key)), Bounds::exactly(1));
                for bit in 0..bits {
                    assert!(!table.get(table.locate(key ^ W::bit(bit))).is_exact());
                }
            }
        }
        check::<u64>(Size { rows: 7, columns: 8 });
        check::<u128>(Size { rows: 8, columns: 9 });
    }
}
