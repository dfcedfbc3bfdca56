//! A position's children, which are all made and rated at once in SIMD lanes.

use super::claimeven::Claimeven;
use super::lines::{self, Lines};
use super::position::{Cells, Position, STRIDE, column_cells};
use crate::connect4::state::WIDTH;
use crate::engine_kit::lanes::Lanes;

/// There is a lane for each column, and one left over.
pub const LANES: usize = 8;

const COLUMNS: [Cells; LANES] = {
    let (mut columns, mut index) = ([0; LANES], 0);
    while index < WIDTH {
        columns[index] = column_cells(index);
        index += 1;
    }
    columns
};

/// A position, with what the search has already worked out about it.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub safe_moves: Cells,
    pub empty_count: i32,
    my_threats: Cells,
    their_threats: Cells,
    my_lines: Lines,
    their_lines: Lines,
}

impl Node {
    pub fn new(position: Position) -> Self {
        Self {
            position,
            safe_moves: position.safe_moves(position.their_threats()),
            empty_count: position.empty_count(),
            my_threats: position.my_threats(),
            their_threats: position.their_threats(),
            my_lines: lines::touched_by(position.mine),
            their_lines: lines::touched_by(position.theirs),
        }
    }
}

/// A position's children, a lane for each column. Only the lanes in `safe` are valid.
#[derive(Default)]
pub struct Children {
    cells: [Cells; LANES],
    threats: [Cells; LANES],
    replies: [Cells; LANES],
    /// A bit for each column with a safe move.
    pub safe: u64,
    /// A bit for each safe move that leaves no safe reply.
    pub winning: u64,
    /// A bit for each safe move after which claimeven stops every four of the other side.
    pub claimeven_holds: u64,
}

impl Children {
    #[inline(always)]
    pub fn of<L: Lanes>(node: &Node) -> Self {
        let Position { mine, theirs } = node.position;
        let position = Position::<L> { mine: mine.into(), theirs: theirs.into() };
        let mut children = Self::default();
        for group in 0..LANES / L::COUNT {
            let lane = group * L::COUNT;
            let cell = L::load(&COLUMNS[lane..]) & node.safe_moves.into();
            let safe = cell.where_zero().zero_lanes();
            if L::COUNT == 1 && safe == 0 {
                continue;
            }
            let next = position.after(cell);
            let threats = next.their_threats();
            let replies = next.safe_moves(threats);
            let possible_fours =
                Claimeven::plan(next, threats, node.empty_count - 1).possible_fours();
            cell.store(&mut children.cells[lane..]);
            threats.store(&mut children.threats[lane..]);
            replies.store(&mut children.replies[lane..]);
            children.safe |= u64::from(safe << lane);
            children.winning |= u64::from((safe & replies.zero_lanes()) << lane);
            children.claimeven_holds |= u64::from((safe & possible_fours.zero_lanes()) << lane);
        }
        children
    }

    /// A lower bound on the move's score by claimeven. The move must be in `claimeven_holds`.
    #[inline(always)]
    pub fn claimeven_score(&self, parent: &Node, lane: usize) -> i32 {
        let next = parent.position.after(self.cells[lane]);
        Claimeven::plan(next, self.threats[lane], parent.empty_count - 1).score()
    }

    /// The move's score for move ordering. It is positive, and higher for a move that is likelier
    /// to cause a cutoff cheaply. The weights were tuned for the fewest nodes.
    #[inline(always)]
    pub fn ordering_score(&self, parent: &Node, lane: usize) -> i32 {
        let count = |bits: u64| bits.count_ones() as i32;
        let (cell, index) = (self.cells[lane], self.cells[lane].trailing_zeros() as usize);
        let spoils_own_threat = parent.my_threats & cell << 1 != 0;
        let lines_extended = lines::through(index) & parent.my_lines & !parent.their_lines;
        let late_height = if parent.empty_count < 28 { (index - STRIDE * lane) as i32 } else { 0 };
        1000 + 100 * count(self.threats[lane])
            - 22 * count(self.replies[lane])
            - 180 * i32::from(spoils_own_threat)
            + 8 * count(lines_extended)
            + 6 * late_height
            + lines::centrality(index)
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node, lane: usize) -> Node {
        let cell = self.cells[lane];
        Node {
            position: parent.position.after(cell),
            safe_moves: self.replies[lane],
            empty_count: parent.empty_count - 1,
            my_threats: parent.their_threats & !cell,
            their_threats: self.threats[lane],
            my_lines: parent.their_lines,
            their_lines: parent.my_lines | lines::through(cell.trailing_zeros() as usize),
        }
    }
}
