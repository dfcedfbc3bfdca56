//! A grid of cells and the passages between them: a spanning tree, braided with loops.

use crate::model::SeededRng;
use crate::model::grid::{Direction, Size};

/// Besides these two bits, a cell's byte has one for a passage in each of `Direction::ALL`.
const IN_TREE: u8 = 16;
const MARGIN: u8 = 32;
const NO_WAY: usize = 4;

/// For each set of ways, those ways in order and then `NO_WAY`.
const WAYS: [[u8; 4]; 16] = {
    let (mut ways, mut set) = ([[NO_WAY as u8; 4]; 16], 1);
    while set < 16 {
        let [a, b, c, _] = ways[set & (set - 1)];
        ways[set] = [set.trailing_zeros() as u8, a, b, c];
        set += 1;
    }
    ways
};

pub struct Passages {
    size: Size,
    /// The cells go row by row, with a margin all round that spares the checks at the edges.
    cells: Vec<u8>,
}

impl Passages {
    /// Runs the growing tree algorithm. `branching_percent` of its steps grow from an earlier cell
    /// than the newest.
    pub fn tree(size: Size, branching_percent: usize, rng: &mut SeededRng) -> Self {
        // Branching only from recent cells keeps routes winding, and the work within the cache.
        const BRANCH_REACH: usize = 16;
        let cells = vec![MARGIN | IN_TREE; (size.rows + 2) * (size.columns + 1)];
        let mut tree = Self { size, cells };
        for row in 0..size.rows {
            let start = tree.row_start(row);
            tree.cells[start..][..size.columns].fill(0);
        }
        let first = size.square(rng.below(size.area()));
        let mut cell = tree.row_start(first.row) + first.column;
        tree.cells[cell] = IN_TREE;
        let (mut active, mut last) = (vec![0; size.area() + 1], 0);
        active[0] = cell as u32;
        loop {
            if rng.percent(branching_percent) {
                active.swap(last, last - rng.below(BRANCH_REACH.min(last + 1)));
                cell = active[last] as usize;
            }
            let way = pick(tree.neighbours_without(IN_TREE, cell), rng);
            if way == NO_WAY && last == 0 {
                return tree;
            }
            // No branch tells growing from backing up, since it could not be predicted.
            let (next, previous) = (tree.carve(cell, way), active[last.saturating_sub(1)] as usize);
            active[last + 1] = next as u32;
            (cell, last) = std::hint::select_unpredictable(
                way == NO_WAY,
                (previous, last.wrapping_sub(1)),
                (next, last + 1),
            );
        }
    }

    /// Knocks this share of the dead ends through.
    pub fn braid(&mut self, percent: usize, rng: &mut SeededRng) {
        for cell in 0..self.cells.len() {
            let open = self.cells[cell] % IN_TREE;
            if open.is_power_of_two() && rng.percent(percent) {
                let walled = self.neighbours_without(MARGIN, cell) & !open;
                self.carve(cell, pick(walled, rng));
            }
        }
    }

    /// For each cell in a row, whether a passage leads this way from it.
    pub fn row(&self, row: usize, direction: Direction) -> impl Iterator<Item = bool> {
        let cells = &self.cells[self.row_start(row)..][..self.size.columns];
        cells.iter().map(move |cell| cell >> direction as u8 & 1 == 1)
    }

    fn row_start(&self, row: usize) -> usize {
        (row + 1) * (self.size.columns + 1)
    }

    fn neighbour(&self, cell: usize, way: usize) -> usize {
        let row = self.size.columns as isize + 1;
        cell.wrapping_add_signed([-row, row, -1, 1, 0][way])
    }

    /// A bit for each way that leads to a cell without this mark.
    #[inline(always)]
    fn neighbours_without(&self, mark: u8, cell: usize) -> u8 {
        let bit = |way| u8::from(self.cells[self.neighbour(cell, way)] & mark == 0) << way;
        bit(0) | bit(1) | bit(2) | bit(3)
    }

    /// Opens a passage, and returns the cell at its other end. `NO_WAY` changes nothing, since its
    /// bit is `IN_TREE`.
    #[inline(always)]
    fn carve(&mut self, cell: usize, way: usize) -> usize {
        let next = self.neighbour(cell, way);
        self.cells[cell] |= 1 << way;
        self.cells[next] |= [2, 1, 8, 4, 0][way] | IN_TREE;
        next
    }
}

#[inline(always)]
fn pick(ways: u8, rng: &mut SeededRng) -> usize {
    // Not every processor has an instruction that counts bits.
    const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
    let ways = usize::from(ways % 16);
    WAYS[ways][rng.below(COUNTS[ways].into()) % 4].into()
}
