//! A position's moves, handed out from the most promising on.

use std::mem::MaybeUninit;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub square: usize,
    pub flips: u64,
}

/// Most searches want only the first move or two, so nothing is sorted ahead.
pub struct Candidates {
    /// Each is a cost, with the square in its low bits.
    keys: [MaybeUninit<i32>; 64],
    flips: [MaybeUninit<u64>; 64],
    count: usize,
}

impl Candidates {
    #[inline(always)]
    pub fn new() -> Self {
        Self { keys: [MaybeUninit::uninit(); 64], flips: [MaybeUninit::uninit(); 64], count: 0 }
    }

    /// The least `cost` comes first.
    #[inline(always)]
    pub fn add(&mut self, square: usize, flips: u64, cost: i32) {
        self.keys[self.count].write(cost << 6 | (square % 64) as i32);
        self.flips[square % 64].write(flips);
        self.count += 1;
    }
}

impl Iterator for Candidates {
    type Item = Candidate;

    #[inline(always)]
    fn next(&mut self) -> Option<Candidate> {
        self.count = self.count.checked_sub(1)?;
        // SAFETY: `add` wrote every key up to `count`, and the flips of the square in each.
        // Clearing the arrays instead would cost a tenth of the solver's time.
        unsafe {
            let mut least = self.keys[self.count].assume_init();
            for key in &mut self.keys[..self.count] {
                let key = key.assume_init_mut();
                (least, *key) = (least.min(*key), least.max(*key));
            }
            let square = (least & 63) as usize;
            Some(Candidate { square, flips: self.flips[square].assume_init() })
        }
    }
}
