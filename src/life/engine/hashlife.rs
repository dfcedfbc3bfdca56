//! HashLife, for order: the future of each distinct square is worked out once.

use super::kernel;
use super::plane::{EMPTY, Id, LEAF_LEVEL, Plane, Quarters};
use crate::life::blocks::Block;
use crate::life::rule::Rule;

/// With its share of the tables, and the room that growing and compacting take.
pub const BYTES_A_NODE: usize = 80;

#[derive(Debug, PartialEq, Eq)]
pub enum Halt {
    OutOfWork,
    OutOfMemory,
}

pub struct HashLife {
    pub plane: Plane,
    rule: Rule,
    /// By node: its middle 2^n generations later, and n + 1. Zero stands for unknown.
    futures: Vec<(Id, u8)>,
    max_nodes: usize,
    /// In futures worked out.
    pub work_left: u64,
}

impl HashLife {
    pub fn new(plane: Plane, rule: Rule, max_nodes: usize) -> Self {
        Self { plane, rule, futures: Vec::new(), max_nodes, work_left: 0 }
    }

    /// Goes on by 2^`power` generations. If it halts, the plane is as it was, and what it has
    /// worked out is kept.
    pub fn leap(&mut self, power: u32) -> Result<(), Halt> {
        while self.plane.level < power.max(LEAF_LEVEL) + 2 || !self.is_within_middle() {
            self.plane.widen();
        }
        // Life may spread a cell a generation, and all of it must stay within the middle.
        let (root, level) = (self.plane.root, self.plane.level);
        self.plane.widen();
        let future = self.future(self.plane.root, level + 1, power);
        (self.plane.root, self.plane.level) = (*future.as_ref().unwrap_or(&root), level);
        future.map(drop)
    }

    fn is_within_middle(&self) -> bool {
        let quarters =
            self.plane.quarters(self.plane.root).map(|quarter| self.plane.quarters(quarter));
        (0..16).all(|index| index / 4 + index % 4 == 3 || quarters[index / 4][index % 4] == EMPTY)
    }

    #[inline(always)]
    fn future(&mut self, id: Id, level: u32, power: u32) -> Result<Id, Halt> {
        let power = power.min(level - 2);
        match self.futures.get(id as usize) {
            _ if id == EMPTY => Ok(EMPTY),
            Some(&(future, known)) if u32::from(known) == power + 1 => Ok(future),
            _ => self.work_out(id, level, power),
        }
    }

    fn work_out(&mut self, id: Id, level: u32, power: u32) -> Result<Id, Halt> {
        self.work_left = self.work_left.checked_sub(1).ok_or(Halt::OutOfWork)?;
        if self.plane.node_count() > self.max_nodes {
            return Err(Halt::OutOfMemory);
        }
        let quarters = self.plane.quarters(id);
        let future = if level == LEAF_LEVEL + 1 {
            self.plane.leaf(middle_after(
                quarters.map(|leaf| self.plane.block(leaf)),
                self.rule,
                1 << power,
            ))
        } else {
            let [[_, b, c, d], [e, _, g, h], [i, j, _, l], [m, n, o, _]] =
                quarters.map(|quarter| self.plane.quarters(quarter));
            let between = [[b, e, d, g], [c, d, i, j], [d, g, j, m], [g, h, m, n], [j, m, l, o]];
            let [top, left, middle, right, bottom] =
                between.map(|quarters| self.plane.node(quarters));
            let mut nine = [
                quarters[0],
                top,
                quarters[1],
                left,
                middle,
                right,
                quarters[2],
                bottom,
                quarters[3],
            ];
            for square in &mut nine {
                *square = self.future(*square, level - 1, power)?;
            }
            let mut four = [0, 1, 3, 4];
            for square in &mut four {
                let quarters = [0, 1, 3, 4].map(|offset| nine[*square as usize + offset]);
                *square = if power == level - 2 {
                    let halfway = self.plane.node(quarters);
                    self.future(halfway, level - 1, power)?
                } else {
                    self.middle(quarters, level - 1)
                };
            }
            self.plane.node(four)
        };
        if self.futures.len() <= id as usize {
            self.futures.resize(self.plane.node_count() + 1024, (EMPTY, 0));
        }
        self.futures[id as usize] = (future, power as u8 + 1);
        Ok(future)
    }

    fn middle(&mut self, quarters: Quarters, level: u32) -> Id {
        if level == LEAF_LEVEL + 1 {
            return self.plane.leaf(middle_after(
                quarters.map(|leaf| self.plane.block(leaf)),
                self.rule,
                0,
            ));
        }
        self.plane
            .node(std::array::from_fn(|index| self.plane.quarters(quarters[index])[3 - index]))
    }
}

/// The middle of four blocks, up to 4 generations later.
fn middle_after(blocks: [Block; 4], rule: Rule, generations: u32) -> Block {
    let (bytes, mut rows) = (blocks.map(Block::to_le_bytes), [0_u16; 18]);
    for y in 0..16 {
        rows[1 + y] = u16::from_le_bytes([bytes[y / 8 * 2][y % 8], bytes[y / 8 * 2 + 1][y % 8]]);
    }
    kernel::step(&mut rows, rule, generations);
    Block::from_le_bytes(std::array::from_fn(|y| (rows[5 + y] >> 4) as u8))
}
