//! Gosper's HashLife, which suits ordered patterns: it memoises the result of each quadtree node.
//!
//! A node's result is its middle square, some generations later.

use super::kernel::Kernel;
use super::plane::{EMPTY, LEAF_LEVEL, NodeId, Plane, Quadrants};
use crate::engine_kit::array_of;
use crate::engine_kit::memory::{prefetch, push_in_huge_pages};
use crate::life::blocks::Block;
use crate::life::rule::Rule;

/// A node's size, with its share of the tables and the room that growing and compacting take.
pub const BYTES_PER_NODE: usize = 80;

#[derive(Debug, PartialEq, Eq)]
pub enum Halt {
    OutOfWork,
    OutOfMemory,
}

pub struct HashLife {
    pub plane: Plane,
    kernel: Kernel,
    /// For each node, its result after 2^n generations, and n + 1. Zero stands for unknown.
    results: Vec<(NodeId, u8)>,
    first_count: usize,
    max_nodes: usize,
    /// The number of results that may still be computed before HashLife halts.
    pub work_left: u64,
}

impl HashLife {
    pub fn new(plane: Plane, rule: Rule, max_nodes: usize) -> Self {
        Self {
            first_count: plane.node_count(),
            plane,
            kernel: Kernel::of(rule),
            results: Vec::new(),
            max_nodes,
            work_left: 0,
        }
    }

    /// The plane, without the nodes that were made on the way.
    pub fn into_plane(self) -> Plane {
        drop(self.results);
        if self.plane.node_count() == self.first_count {
            self.plane
        } else {
            self.plane.compacted()
        }
    }

    /// Advances by 2^`power` generations. If it halts, the plane is as it was, and the results that
    /// it has computed are kept.
    pub fn leap(&mut self, power: u32) -> Result<(), Halt> {
        while self.plane.level < power.max(LEAF_LEVEL) + 2 || !self.plane.is_within_middle() {
            self.plane.expand();
        }
        // Life may spread a cell a generation, and all of it must stay within the middle.
        let (root, level) = (self.plane.root, self.plane.level);
        self.plane.expand();
        let result = self.result(self.plane.root, level + 1, power);
        (self.plane.root, self.plane.level) = (*result.as_ref().unwrap_or(&root), level);
        result.map(drop)
    }

    #[inline(always)]
    fn result(&mut self, id: NodeId, level: u32, power: u32) -> Result<NodeId, Halt> {
        let power = power.min(level - 2);
        match self.results.get(id as usize) {
            _ if id == EMPTY => Ok(EMPTY),
            Some(&(result, known)) if u32::from(known) == power + 1 => Ok(result),
            _ => self.compute_result(id, level, power),
        }
    }

    fn compute_result(&mut self, id: NodeId, level: u32, power: u32) -> Result<NodeId, Halt> {
        self.work_left = self.work_left.checked_sub(1).ok_or(Halt::OutOfWork)?;
        if self.plane.node_count() > self.max_nodes {
            return Err(Halt::OutOfMemory);
        }
        let quadrants = self.plane.quadrants(id);
        let result = if level == LEAF_LEVEL + 1 {
            self.middle_of_leaves(quadrants, 1 << power)
        } else {
            let [[_, b, c, d], [e, _, g, h], [i, j, _, l], [m, n, o, _]] =
                array_of(|index| self.plane.quadrants(quadrants[index]));
            let between = [[b, e, d, g], [c, d, i, j], [d, g, j, m], [g, h, m, n], [j, m, l, o]];
            let [top, left, middle, right, bottom] = self.plane.nodes(between);
            let mut nine = [
                quadrants[0],
                top,
                quadrants[1],
                left,
                middle,
                right,
                quadrants[2],
                bottom,
                quadrants[3],
            ];
            nine.iter().filter_map(|&it| self.results.get(it as usize)).for_each(prefetch);
            for square in &mut nine {
                *square = self.result(*square, level - 1, power)?;
            }
            let offsets = [0, 1, 3, 4];
            let four: [Quadrants; 4] = array_of(|a| array_of(|b| nine[offsets[a] + offsets[b]]));
            let four = if power == level - 2 {
                let mut halfway = self.plane.nodes(four);
                for square in &mut halfway {
                    *square = self.result(*square, level - 1, power)?;
                }
                halfway
            } else if level == LEAF_LEVEL + 2 {
                array_of(|index| self.middle_of_leaves(four[index], 0))
            } else {
                array_of(|index| self.plane.middle(four[index]))
            };
            self.plane.node(four)
        };
        while self.results.len() <= id as usize {
            push_in_huge_pages(&mut self.results, (EMPTY, 0));
        }
        self.results[id as usize] = (result, power as u8 + 1);
        Ok(result)
    }

    /// The middle of four leaves, up to 4 generations later.
    fn middle_of_leaves(&mut self, leaves: Quadrants, generations: u32) -> NodeId {
        let bytes: [[u8; 8]; 4] = array_of(|index| self.plane.block(leaves[index]).to_le_bytes());
        let mut rows = [0_u16; 18];
        for y in 0..16 {
            rows[1 + y] =
                u16::from_le_bytes([bytes[y / 8 * 2][y % 8], bytes[y / 8 * 2 + 1][y % 8]]);
        }
        self.kernel.step(&mut rows, generations);
        self.plane.leaf(Block::from_le_bytes(array_of(|y| (rows[5 + y] >> 4) as u8)))
    }
}
