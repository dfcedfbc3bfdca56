//! The unbounded plane as a quadtree in which equal squares are one node.

use std::collections::HashMap;

use crate::life::blocks::{
    Block, Blocks, MAX_BLOCKS, Point, PointMap, block_bounds, shifted, union,
};

pub type Id = u32;

/// Top left, top right, bottom left, bottom right. A leaf has the halves of its block instead,
/// and then `LEAF` twice.
pub type Quarters = [Id; 4];

/// The empty square, of any size.
pub const EMPTY: Id = 0;
const LEAF: Id = Id::MAX;
/// A node of level n is 2^n cells square.
pub const LEAF_LEVEL: u32 = 3;

/// The root is centred on the origin. Every node comes after its quarters.
#[derive(Clone, Debug)]
pub struct Plane {
    nodes: Vec<Quarters>,
    /// Open addressing, at most half full.
    slots: Vec<Id>,
    pub root: Id,
    pub level: u32,
}

impl Plane {
    pub fn new(blocks: &Blocks) -> Self {
        let mut plane = Self {
            nodes: vec![[EMPTY; 4]],
            slots: vec![EMPTY; 64],
            root: EMPTY,
            level: LEAF_LEVEL,
        };
        let mut layer: PointMap<Id> =
            blocks.0.iter().map(|(&at, &block)| (at, plane.leaf(block))).collect();
        let is_central =
            |&(row, column): &Point| (-1..1).contains(&row) && (-1..1).contains(&column);
        while !layer.keys().all(is_central) {
            let mut parents = PointMap::<Quarters>::default();
            for ((row, column), id) in layer {
                parents.entry((row >> 1, column >> 1)).or_default()
                    [(2 * (row & 1) + (column & 1)) as usize] = id;
            }
            layer = parents.into_iter().map(|(at, quarters)| (at, plane.node(quarters))).collect();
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
    pub fn quarters(&self, id: Id) -> Quarters {
        self.nodes[id as usize]
    }

    #[inline(always)]
    pub fn block(&self, leaf: Id) -> Block {
        let [low, high, ..] = self.quarters(leaf);
        Block::from(low) | Block::from(high) << 32
    }

    pub fn leaf(&mut self, block: Block) -> Id {
        if block == 0 { EMPTY } else { self.node([block as Id, (block >> 32) as Id, LEAF, LEAF]) }
    }

    #[inline(always)]
    pub fn node(&mut self, quarters: Quarters) -> Id {
        let slot = self.slot(quarters);
        if self.slots[slot] != EMPTY || quarters == [EMPTY; 4] {
            return self.slots[slot];
        }
        let id = self.nodes.len() as Id;
        self.nodes.push(quarters);
        self.slots[slot] = id;
        if 2 * self.nodes.len() > self.slots.len() {
            self.grow();
        }
        id
    }

    /// Doubles the root's width with empty space.
    pub fn widen(&mut self) {
        let [a, b, c, d] = self.quarters(self.root);
        let quarters = [
            [EMPTY, EMPTY, EMPTY, a],
            [EMPTY, EMPTY, b, EMPTY],
            [EMPTY, c, EMPTY, EMPTY],
            [d, EMPTY, EMPTY, EMPTY],
        ];
        let quarters = quarters.map(|quarters| self.node(quarters));
        (self.root, self.level) = (self.node(quarters), self.level + 1);
    }

    /// Without the nodes that the root does not use.
    pub fn compacted(&self) -> Self {
        let mut is_used = vec![false; self.nodes.len()];
        is_used[self.root as usize] = true;
        for (id, quarters) in self.nodes.iter().enumerate().rev() {
            if is_used[id] && quarters[3] != LEAF {
                quarters.iter().for_each(|&quarter| is_used[quarter as usize] = true);
            }
        }
        let (mut plane, mut renamed) =
            (Self::new(&Blocks::default()), vec![EMPTY; self.nodes.len()]);
        for (id, &quarters) in self.nodes.iter().enumerate().filter(|&(id, _)| is_used[id]) {
            renamed[id] = plane.node(if quarters[3] == LEAF {
                quarters
            } else {
                quarters.map(|old| renamed[old as usize])
            });
        }
        Self { root: renamed[self.root as usize], level: self.level, ..plane }
    }

    pub fn population(&self) -> u128 {
        self.sum(LEAF_LEVEL, |leaf| self.block(leaf).count_ones().into())
    }

    /// How many squares of a level have any life.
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
            &mut HashMap::new(),
        );
        Some(shifted(bounds?, self.corner()))
    }

    /// `None` if there are too many.
    pub fn blocks(&self) -> Option<Blocks> {
        let (mut blocks, mut waiting) =
            (Blocks::default(), vec![(self.root, self.level, self.corner())]);
        (self.occupied(LEAF_LEVEL) <= MAX_BLOCKS as u128).then_some(())?;
        while let Some((id, level, (row, column))) = waiting.pop() {
            match (id, level) {
                (EMPTY, _) => {}
                (_, LEAF_LEVEL) => drop(blocks.0.insert((row >> 3, column >> 3), self.block(id))),
                _ => waiting.extend(
                    offsets(level)
                        .into_iter()
                        .zip(self.quarters(id))
                        .map(|(by, quarter)| (quarter, level - 1, (row + by.0, column + by.1))),
                ),
            }
        }
        Some(blocks)
    }

    /// Whether anything lives in a square 2^`level` wide, given in units of its width.
    pub fn has_life(&self, (row, column): Point, level: u32) -> bool {
        let mut at = ((row << level) - self.corner().0, (column << level) - self.corner().1);
        if level >= self.level {
            let quarter = 2 * (row + 1) + column + 1;
            return (-1..1).contains(&row)
                && (-1..1).contains(&column)
                && self.quarters(self.root)[quarter as usize] != EMPTY;
        }
        if (at.0 | at.1) >> self.level != 0 {
            return false;
        }
        let mut id = self.root;
        for below in (level.max(LEAF_LEVEL)..self.level).rev() {
            id = self.quarters(id)[(2 * (at.0 >> below & 1) + (at.1 >> below & 1)) as usize];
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
            self.widen();
        }
        self.root =
            self.toggled(self.root, self.level, (row - self.corner().0, column - self.corner().1));
    }

    fn toggled(&mut self, id: Id, level: u32, at: Point) -> Id {
        if level == LEAF_LEVEL {
            return self.leaf(self.block(id) ^ 1 << (8 * (at.0 & 7) + (at.1 & 7)));
        }
        let (mut quarters, index) = (
            self.quarters(id),
            (2 * (at.0 >> (level - 1) & 1) + (at.1 >> (level - 1) & 1)) as usize,
        );
        quarters[index] = self.toggled(quarters[index], level - 1, at);
        self.node(quarters)
    }

    fn corner(&self) -> Point {
        (-1 << (self.level - 1), -1 << (self.level - 1))
    }

    fn sum(&self, level: u32, value: impl Fn(Id) -> u128) -> u128 {
        let add = |sum: Option<u128>, part, _| sum.unwrap_or(0).saturating_add(part);
        self.fold(self.root, self.level, level, &value, &add, &mut HashMap::new()).unwrap_or(0)
    }

    /// Combines a value for each living square of the `lowest` level, and visits each node once.
    fn fold<T: Copy>(
        &self,
        id: Id,
        level: u32,
        lowest: u32,
        value: &impl Fn(Id) -> T,
        combine: &impl Fn(Option<T>, T, Point) -> T,
        known: &mut HashMap<Id, Option<T>>,
    ) -> Option<T> {
        if id == EMPTY || level <= lowest {
            return (id != EMPTY).then(|| value(id));
        }
        if let Some(&result) = known.get(&id) {
            return result;
        }
        let mut result = None;
        for (quarter, at) in self.quarters(id).into_iter().zip(offsets(level)) {
            if let Some(part) = self.fold(quarter, level - 1, lowest, value, combine, known) {
                result = Some(combine(result, part, at));
            }
        }
        known.insert(id, result);
        result
    }

    /// Where these quarters are, or where they would go.
    #[inline(always)]
    fn slot(&self, quarters: Quarters) -> usize {
        let half = |a: Id, b: Id| u64::from(a) | u64::from(b) << 32;
        let mixed =
            half(quarters[0], quarters[1]).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31)
                ^ half(quarters[2], quarters[3]);
        let mut slot =
            (mixed.wrapping_mul(0xd6e8_feb8_6659_fd93) >> (64 - self.slots.len().ilog2())) as usize;
        while self.slots[slot] != EMPTY && self.quarters(self.slots[slot]) != quarters {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![EMPTY; 2 * std::mem::take(&mut self.slots).len()];
        for id in 1..self.nodes.len() {
            let slot = self.slot(self.nodes[id]);
            self.slots[slot] = id as Id;
        }
    }
}

fn offsets(level: u32) -> [Point; 4] {
    let half = 1 << (level - 1);
    [(0, 0), (0, half), (half, 0), (half, half)]
}
