//! The transposition table of bounds on scores. Threads share it without locks, since an entry is
//! one atomic word.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::position::KEY_BITS;
use crate::engine_kit::memory::{LargeArray, prefetch};

/// From the lowest bits up, an entry is a byte each of `BIAS + lower`, `BIAS - upper` and the
/// logarithm of the work it saves, then the tag. So zero is an entry that tells nothing.
const BIAS: i32 = 64;
const WORK_SHIFT: u32 = 16;
const TAG_SHIFT: u32 = 24;
const BITS_NOT_IN_TAG: u32 = KEY_BITS - (64 - TAG_SHIFT);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { lower: -BIAS, upper: BIAS };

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

/// A key's place in the table. The bucket and the tag together give back the whole key, so two
/// positions are never confused.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    bucket: usize,
    tag: u64,
}

impl Slot {
    #[inline(always)]
    fn matching_entry(self, kept: u64, latest: u64) -> u64 {
        let otherwise = select_unpredictable(latest >> TAG_SHIFT == self.tag, latest, 0);
        select_unpredictable(kept >> TAG_SHIFT == self.tag, kept, otherwise)
    }
}

/// A two-tier table: each bucket keeps the entry that saves the most work, and the latest one.
pub struct TranspositionTable {
    entries: LargeArray,
    bucket_shift: u32,
}

impl TranspositionTable {
    /// The table's size, `kilobytes`, must be a power of two, and at least 8.
    pub fn new(kilobytes: usize) -> Self {
        let count = (kilobytes << 10) / size_of::<u64>();
        let bucket_bits = (count / 2).ilog2();
        assert!(bucket_bits >= BITS_NOT_IN_TAG);
        Self { entries: LargeArray::zeroed(count), bucket_shift: 64 - bucket_bits }
    }

    #[cfg(feature = "training")]
    pub fn clear(&self) {
        self.entries.words().iter().for_each(|entry| entry.store(0, Relaxed));
    }

    /// Finds the key's slot, and prefetches its bucket.
    #[inline(always)]
    pub fn locate(&self, key: u64) -> Slot {
        // Multiplying by an odd number permutes the keys.
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15 << (64 - KEY_BITS));
        let bucket = (mixed >> self.bucket_shift) as usize;
        let slot = Slot { bucket, tag: mixed << BITS_NOT_IN_TAG >> TAG_SHIFT };
        prefetch(self.bucket(slot));
        slot
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> Bounds {
        let [kept, latest] = self.bucket(slot);
        let entry = slot.matching_entry(kept.load(Relaxed), latest.load(Relaxed));
        Bounds { lower: i32::from(entry as u8) - BIAS, upper: BIAS - i32::from((entry >> 8) as u8) }
    }

    /// Merges `bounds` into the slot's entry. `nodes` is the work that it took to find them.
    #[inline(always)]
    pub fn put(&self, slot: Slot, bounds: Bounds, nodes: u64) {
        let bucket = self.bucket(slot);
        let (kept, latest) = (bucket[0].load(Relaxed), bucket[1].load(Relaxed));
        let (old, work) = (slot.matching_entry(kept, latest), (nodes | 1).ilog2() as u8);
        let raised = |shift: u32, byte: u8| u64::from(byte.max((old >> shift) as u8)) << shift;
        let new = slot.tag << TAG_SHIFT
            | raised(WORK_SHIFT, work)
            | raised(8, (BIAS - bounds.upper) as u8)
            | raised(0, (BIAS + bounds.lower) as u8);
        let (first, second) = if kept >> TAG_SHIFT == slot.tag {
            (new, latest)
        } else if work >= (kept >> WORK_SHIFT) as u8 {
            (new, kept)
        } else {
            // One collision in eight ages the kept entry, so that none stays for ever.
            (kept - (u64::from(slot.tag >> 20 & 7 == 0) << WORK_SHIFT), new)
        };
        bucket[0].store(first, Relaxed);
        bucket[1].store(second, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, slot: Slot) -> &[AtomicU64; 2] {
        &self.entries.words().as_chunks().0[slot.bucket]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn bounds_on_one_key_narrow_each_other() {
        let table = TranspositionTable::new(8);
        let slot = table.locate(12345);
        table.put(slot, Bounds::at_least(-3), 1);
        table.put(slot, Bounds::at_most(5), 1);
        table.put(slot, Bounds::at_least(-7), 1);
        assert_eq!(table.get(slot), Bounds { lower: -3, upper: 5 });
    }

    #[test]
    fn every_bit_of_a_key_counts_even_in_the_smallest_table() {
        let mut rng = Seed(1).start_rng();
        for _ in 0..20 {
            let (table, key) = (TranspositionTable::new(8), rng.below(1 << 30) as u64 * 500_009);
            table.put(table.locate(key), Bounds::exactly(1), 1);
            for bit in 0..KEY_BITS {
                assert_eq!(table.get(table.locate(key ^ 1 << bit)), Bounds::UNKNOWN);
            }
        }
    }
}
