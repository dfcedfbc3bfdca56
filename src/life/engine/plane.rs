//! The unbounded plane as a hash-consed quadtree, in which equal squares are one node.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use crate::engine_kit::array_of;
use crate::engine_kit::memory::{ask_for_huge_pages, prefetch, push_in_huge_pages};
use crate::life::blocks::{
    Block, Blocks, MAX_BLOCKS, Point, PointHasher, PointMap, block_bounds, shifted, union,
};

pub type NodeId = u32;

/// A node's children: top left, top right, bottom left, bottom right. A leaf has the halves of its
/// block instead, and then `LEAF` twice.
pub type Quadrants = [NodeId; 4];

/// The empty square, of any size.
pub const EMPTY: NodeId = 0;
const LEAF: NodeId = NodeId::MAX;
/// A node of level n is 2^n cells square.
pub const LEAF_LEVEL: u32 = 3;

/// A quadtree whose root is centred on the origin. Every node comes after its quadrants.
#[derive(Clone, Debug)]
pub struct Plane {
    nodes: Vec<Quadrants>,
    /// A hash table of the nodes, with linear probing. It is at most half full.
    slots: Vec<NodeId>,
    pub root: NodeId,
    pub level: u32,
}

impl Plane {
    pub fn new(blocks: &Blocks) -> Self {
        // Growing the table step by step would take longer than filling it.
        let slots = vec![EMPTY; (2 * blocks.0.len()).next_power_of_two().clamp(64, 1 << 17)];
        let mut plane = Self { nodes: vec![[EMPTY; 4]], slots, root: EMPTY, level: LEAF_LEVEL };
        let mut layer: PointMap<NodeId> =
            blocks.0.iter().map(|(&at, &block)| (at, plane.leaf(block))).collect();
        let is_central =
            |&(row, column): &Point| (-1..1).contains(&row) && (-1..1).contains(&column);
        while !layer.keys().all(is_central) {
            let mut parents = PointMap::<Quadrants>::default();
            parents.reserve(layer.len() / 3);
            for ((row, column), id) in layer {
                let parent = parents.entry((row >> 1, column >> 1)).or_default();
                parent[quadrant_of((row, column), 0)] = id;
            }
            layer =
                parents.into_iter().map(|(at, quadrants)| (at, plane.node(quadrants))).collect();
            plane.level += 1;
        }
        plane.root = plane.node(
            [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|at| layer.get(&at).copied().unwrap_or(EMPTY)),
        );
        plane.level += 1;
        plane
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub fn quadrants(&self, id: NodeId) -> Quadrants {
        self.nodes[id as usize]
    }

    #[inline(always)]
    pub fn block(&self, leaf: NodeId) -> Block {
        let [low, high, ..] = self.quadrants(leaf);
        Block::from(low) | Block::from(high) << 32
    }

    pub fn leaf(&mut self, block: Block) -> NodeId {
        if block == 0 {
            EMPTY
        } else {
            self.node([block as NodeId, (block >> 32) as NodeId, LEAF, LEAF])
        }
    }

    #[inline(always)]
    pub fn node(&mut self, quadrants: Quadrants) -> NodeId {
        let slot = self.slot(quadrants);
        if self.slots[slot] != EMPTY || quadrants == [EMPTY; 4] {
            return self.slots[slot];
        }
        let id = self.nodes.len() as NodeId;
        push_in_huge_pages(&mut self.nodes, quadrants);
        self.slots[slot] = id;
        if 2 * self.nodes.len() > self.slots.len() {
            self.grow();
        }
        id
    }

    /// Finds or makes several nodes, whose look-ups then wait for memory together.
    #[inline(always)]
    pub fn nodes<const N: usize>(&mut self, each: [Quadrants; N]) -> [NodeId; N] {
        each.iter().for_each(|&quadrants| self.prefetch(quadrants));
        for &quadrants in &each {
            prefetch(&self.nodes[self.slots[self.first_slot(quadrants)] as usize]);
        }
        array_of(|index| self.node(each[index]))
    }

    /// Doubles the root's width with empty space.
    pub fn expand(&mut self) {
        let [a, b, c, d] = self.quadrants(self.root);
        let quadrants = [
            [EMPTY, EMPTY, EMPTY, a],
            [EMPTY, EMPTY, b, EMPTY],
            [EMPTY, c, EMPTY, EMPTY],
            [d, EMPTY, EMPTY, EMPTY],
        ];
        let quadrants = quadrants.map(|quadrants| self.node(quadrants));
        (self.root, self.level) = (self.node(quadrants), self.level + 1);
    }

    /// Whether all life is in the root's middle square, of half its width. The root must have a
    /// level of 5 or more.
    pub fn is_within_middle(&self) -> bool {
        let quadrants = self.quadrants(self.root).map(|quadrant| self.quadrants(quadrant));
        (0..16).all(|index| index / 4 + index % 4 == 3 || quadrants[index / 4][index % 4] == EMPTY)
    }

    /// Undoes `expand`, as often as it can.
    pub fn shrink(&mut self) {
        while self.level > LEAF_LEVEL + 1 && self.is_within_middle() {
            (self.root, self.level) = (self.middle(self.quadrants(self.root)), self.level - 1);
        }
    }

    /// The square in the middle of four, which must not be leaves.
    #[inline(always)]
    pub fn middle(&mut self, quadrants: Quadrants) -> NodeId {
        self.node(array_of(|index| self.quadrants(quadrants[index])[3 - index]))
    }

    /// Garbage collection: a copy without the nodes that the root does not use.
    pub fn compacted(&self) -> Self {
        let mut is_used = vec![false; self.nodes.len()];
        is_used[self.root as usize] = true;
        for (id, quadrants) in self.nodes.iter().enumerate().rev() {
            if is_used[id] && quadrants[3] != LEAF {
                quadrants.iter().for_each(|&quadrant| is_used[quadrant as usize] = true);
            }
        }
        let (mut plane, mut new_ids) =
            (Self::new(&Blocks::default()), vec![EMPTY; self.nodes.len()]);
        for (id, &quadrants) in self.nodes.iter().enumerate().filter(|&(id, _)| is_used[id]) {
            new_ids[id] = plane.node(if quadrants[3] == LEAF {
                quadrants
            } else {
                quadrants.map(|old| new_ids[old as usize])
            });
        }
        Self { root: new_ids[self.root as usize], level: self.level, ..plane }
    }

    pub fn population(&self) -> u128 {
        self.sum(LEAF_LEVEL, |leaf| self.block(leaf).count_ones().into())
    }

    /// The number of squares of a level that have any life.
    pub fn occupied(&self, level: u32) -> u128 {
        self.sum(level, |_| 1)
    }

    /// The top left and bottom right corners; `None` if nothing lives.
    pub fn bounds(&self) -> Option<(Point, Point)> {
        let of_leaf = |leaf| block_bounds(self.block(leaf));
        let bounds = self.fold(
            self.root,
            self.level,
            LEAF_LEVEL,
            &of_leaf,
            &|a, b, at| a.map_or(shifted(b, at), |a| union(a, shifted(b, at))),
            &mut HashMap::default(),
        );
        Some(shifted(bounds?, self.corner()))
    }

    /// The live cells as blocks; `None` if there would be more than `MAX_BLOCKS`.
    pub fn blocks(&self) -> Option<Blocks> {
        let (mut blocks, mut stack) =
            (Blocks::default(), vec![(self.root, self.level, self.corner())]);
        let count = Some(self.occupied(LEAF_LEVEL)).filter(|&it| it <= MAX_BLOCKS as u128)?;
        blocks.0.reserve(count as usize);
        while let Some((id, level, (row, column))) = stack.pop() {
            match (id, level) {
                (EMPTY, _) => {}
                (_, LEAF_LEVEL) => drop(blocks.0.insert((row >> 3, column >> 3), self.block(id))),
                _ => stack.extend(
                    offsets(level)
                        .into_iter()
                        .zip(self.quadrants(id))
                        .map(|(by, quadrant)| (quadrant, level - 1, (row + by.0, column + by.1))),
                ),
            }
        }
        Some(blocks)
    }

    /// Whether anything lives in a square 2^`level` wide, given in units of its width.
    pub fn has_life(&self, (row, column): Point, level: u32) -> bool {
        let mut at = ((row << level) - self.corner().0, (column << level) - self.corner().1);
        if level >= self.level {
            let quadrant = 2 * (row + 1) + column + 1;
            return (-1..1).contains(&row)
                && (-1..1).contains(&column)
                && self.quadrants(self.root)[quadrant as usize] != EMPTY;
        }
        if (at.0 | at.1) >> self.level != 0 {
            return false;
        }
        let mut id = self.root;
        for below in (level.max(LEAF_LEVEL)..self.level).rev() {
            id = self.quadrants(id)[quadrant_of(at, below)];
            if id == EMPTY {
                return false;
            }
        }
        at = (at.0 & 7, at.1 & 7);
        let square = || {
            (0..1 << level)
                .map(|y| ((1 << (1 << level)) - 1) << (8 * (at.0 + y) + at.1))
                .sum::<Block>()
        };
        id != EMPTY && (level >= LEAF_LEVEL || self.block(id) & square() != 0)
    }

    pub fn toggle(&mut self, (row, column): Point) {
        while ((row - self.corner().0) | (column - self.corner().1)) >> self.level != 0 {
            self.expand();
        }
        self.root =
            self.toggled(self.root, self.level, (row - self.corner().0, column - self.corner().1));
    }

    fn toggled(&mut self, id: NodeId, level: u32, at: Point) -> NodeId {
        if level == LEAF_LEVEL {
            return self.leaf(self.block(id) ^ 1 << (8 * (at.0 & 7) + (at.1 & 7)));
        }
        let (mut quadrants, index) = (self.quadrants(id), quadrant_of(at, level - 1));
        quadrants[index] = self.toggled(quadrants[index], level - 1, at);
        self.node(quadrants)
    }

    fn corner(&self) -> Point {
        (-1 << (self.level - 1), -1 << (self.level - 1))
    }

    fn sum(&self, level: u32, value: impl Fn(NodeId) -> u128) -> u128 {
        let add = |sum: Option<u128>, part, _| sum.unwrap_or(0).saturating_add(part);
        self.fold(self.root, self.level, level, &value, &add, &mut HashMap::default()).unwrap_or(0)
    }

    /// Combines a value for each living square of the `lowest` level, and visits each node once.
    fn fold<T: Copy>(
        &self,
        id: NodeId,
        level: u32,
        lowest: u32,
        value: &impl Fn(NodeId) -> T,
        combine: &impl Fn(Option<T>, T, Point) -> T,
        memo: &mut HashMap<NodeId, Option<T>, BuildHasherDefault<PointHasher>>,
    ) -> Option<T> {
        if id == EMPTY || level <= lowest {
            return (id != EMPTY).then(|| value(id));
        }
        if let Some(&result) = memo.get(&id) {
            return result;
        }
        let mut result = None;
        for (quadrant, at) in self.quadrants(id).into_iter().zip(offsets(level)) {
            if let Some(part) = self.fold(quadrant, level - 1, lowest, value, combine, memo) {
                result = Some(combine(result, part, at));
            }
        }
        memo.insert(id, result);
        result
    }

    /// The slot of the hash table that has the node with these quadrants, or where it would go.
    #[inline(always)]
    fn slot(&self, quadrants: Quadrants) -> usize {
        let mut slot = self.first_slot(quadrants);
        while self.slots[slot] != EMPTY && self.quadrants(self.slots[slot]) != quadrants {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[inline(always)]
    fn first_slot(&self, quadrants: Quadrants) -> usize {
        let half = |a: NodeId, b: NodeId| u64::from(a) | u64::from(b) << 32;
        let mixed =
            half(quadrants[0], quadrants[1]).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31)
                ^ half(quadrants[2], quadrants[3]);
        (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - self.slots.len().ilog2())) as usize
    }

    #[inline(always)]
    fn prefetch(&self, quadrants: Quadrants) {
        prefetch(&self.slots[self.first_slot(quadrants)]);
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![EMPTY; 2 * std::mem::take(&mut self.slots).len()];
        ask_for_huge_pages(&self.slots);
        for id in 1..self.nodes.len() {
            self.nodes.get(id + 16).into_iter().for_each(|&later| self.prefetch(later));
            let slot = self.slot(self.nodes[id]);
            self.slots[slot] = id as NodeId;
        }
    }
}

/// The quadrant that holds a point, where a quadrant is 2^`level` wide.
fn quadrant_of((row, column): Point, level: u32) -> usize {
    (2 * (row >> level & 1) + (column >> level & 1)) as usize
}

fn offsets(level: u32) -> [Point; 4] {
    let half = 1 << (level - 1);
    [(0, 0), (0, half), (half, 0), (half, half)]
}
