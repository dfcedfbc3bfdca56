//! A list that hands out a position's moves, the most promising first.

#[derive(Clone, Copy)]
pub struct ListedMove {
    pub square: usize,
    pub flips: u64,
}

/// A lazily sorted list of moves, since most searches want only the first move or two.
pub struct MoveList {
    /// Each key is a move's cost, with its square in the low bits.
    keys: [i32; 64],
    flips: [u64; 64],
    count: usize,
}

impl MoveList {
    #[inline(always)]
    pub fn new() -> Self {
        Self { keys: [0; 64], flips: [0; 64], count: 0 }
    }

    /// Adds a move. The one with the least `cost` comes out first.
    #[inline(always)]
    pub fn add(&mut self, square: usize, flips: u64, cost: i32) {
        self.keys[self.count] = cost << 6 | (square % 64) as i32;
        self.flips[square % 64] = flips;
        self.count += 1;
    }
}

impl Iterator for MoveList {
    type Item = ListedMove;

    #[inline(always)]
    fn next(&mut self) -> Option<ListedMove> {
        self.count = self.count.checked_sub(1)?;
        let mut least = self.keys[self.count];
        for key in &mut self.keys[..self.count] {
            (least, *key) = (least.min(*key), least.max(*key));
        }
        let square = (least & 63) as usize;
        Some(ListedMove { square, flips: self.flips[square] })
    }
}
