//! A position's children, which are all made and rated at once in SIMD lanes.

use super::claimeven::Claimeven;
use super::geometry::LANES;
use super::position::Position;
use super::shape::{Shape, Word};
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;

/// A position, with what the search has already worked out about it.
#[derive(Clone, Copy)]
pub struct Node<S: Shape> {
    pub position: Position<S>,
    pub safe_moves: S::Word,
    pub empty_count: i32,
    my_threats: S::Word,
    their_threats: S::Word,
    /// The lines of four that the side to move has a piece in.
    my_lines: S::Word,
    their_lines: S::Word,
}

impl<S: Shape> Node<S> {
    pub fn new(position: Position<S>) -> Self {
        let lines_of = |pieces| {
            S::spread(ones(pieces).fold(0, |all, at| all | position.geometry().cell(at).lines))
        };
        Self {
            position,
            safe_moves: position.safe_moves(position.their_threats()),
            empty_count: position.empty_count(),
            my_threats: position.my_threats(),
            their_threats: position.their_threats(),
            my_lines: lines_of(position.mine),
            their_lines: lines_of(position.theirs),
        }
    }
}

/// A position's children, a lane for each column. Only the lanes in `safe` are valid.
#[derive(Default)]
pub struct Children<W> {
    cells: [W; LANES],
    threats: [W; LANES],
    replies: [W; LANES],
    /// A bit for each column with a safe move.
    pub safe: u64,
    /// A bit for each safe move that leaves no safe reply.
    pub winning: u64,
    /// A bit for each safe move after which claimeven stops every four of the other side.
    pub claimeven_holds: u64,
}

impl<W: Word> Children<W> {
    #[inline(always)]
    pub fn of<S: Shape<Word = W>, L: Lanes<W>>(node: &Node<S>) -> Self {
        let Position { mine, theirs, shape } = node.position;
        let position = Position::<S, L> { mine: L::from(mine), theirs: L::from(theirs), shape };
        let mut children = Self::default();
        for group in 0..shape.geometry().size.columns.div_ceil(L::COUNT) {
            let (lane, mut columns) = (group * L::COUNT, [W::default(); 4]);
            for (offset, cells) in columns[..L::COUNT].iter_mut().enumerate() {
                *cells = W::narrowed(shape.geometry().columns[lane + offset]);
            }
            let cell = L::load(&columns) & L::from(node.safe_moves);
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
    pub fn claimeven_score<S: Shape<Word = W>>(&self, parent: &Node<S>, lane: usize) -> i32 {
        let next = parent.position.after(self.cells[lane]);
        Claimeven::plan(next, self.threats[lane], parent.empty_count - 1).score()
    }

    /// The move's score for move ordering. It is positive, and higher for a move that is likelier
    /// to cause a cutoff cheaply. The weights were tuned for the fewest nodes.
    #[inline(always)]
    pub fn ordering_score<S: Shape<Word = W>>(&self, parent: &Node<S>, lane: usize) -> i32 {
        let cell = self.cells[lane];
        let facts = parent.position.geometry().cell(cell.lowest_index());
        let spoils_own_threat = !(parent.my_threats & cell << 1).is_empty();
        let lines_extended = W::narrowed(facts.lines) & parent.my_lines.without(parent.their_lines);
        let late_height = if parent.empty_count < 28 { facts.height.into() } else { 0 };
        1000 + 100 * self.threats[lane].count()
            - 22 * self.replies[lane].count()
            - 180 * i32::from(spoils_own_threat)
            + 8 * lines_extended.count()
            + 6 * late_height
            + facts.centrality
    }

    #[inline(always)]
    pub fn node<S: Shape<Word = W>>(&self, parent: &Node<S>, lane: usize) -> Node<S> {
        let cell = self.cells[lane];
        let facts = parent.position.geometry().cell(cell.lowest_index());
        Node {
            position: parent.position.after(cell),
            safe_moves: self.replies[lane],
            empty_count: parent.empty_count - 1,
            my_threats: parent.their_threats.without(cell),
            their_threats: self.threats[lane],
            my_lines: parent.their_lines,
            their_lines: parent.my_lines | W::narrowed(facts.lines),
        }
    }
}
