//! Golly's macrocell format, which lists a quadtree's distinct nodes. It is never expanded.
//!
//! A line is a leaf, drawn with `.`, `*` and `$`, or else a level and the numbers of four earlier
//! lines, where 0 is empty. The last line is the root. With more than two states there are no drawn
//! leaves: the levels go down to 1, whose four numbers are states.

use std::fmt::Write;

use super::states::States;
use crate::console::quoted;
use crate::life::blocks::{Block, Blocks};
use crate::life::engine::{EMPTY, LEAF_LEVEL, NodeId, Plane};
use crate::life::rule::Rule;

pub const SIGNATURE: &str = "[M2]";
/// A square above this level could have too many cells to count.
pub const MAX_LEVEL: u32 = 63;
/// Golly puts a file's middle this far below the origin, which matters only in a bounded grid.
pub const MIDDLE_ROW: i128 = 1;

pub struct MacrocellReader {
    pub states: States,
    plane: Plane,
    /// The list has each line's node and level. Entry 0 is the empty node.
    nodes: Vec<(NodeId, u8)>,
}

impl Default for MacrocellReader {
    fn default() -> Self {
        Self { states: States::Two, plane: Plane::new(&Blocks::default()), nodes: vec![(EMPTY, 0)] }
    }
}

impl MacrocellReader {
    /// Reads one trimmed line that is neither blank nor a comment.
    pub fn feed(&mut self, line: &str) -> Result<(), String> {
        let node = if line.starts_with(['.', '*', '$']) {
            let cause = || format!("{} is not 8 by 8 cells, drawn with . * and $", quoted(line));
            (self.plane.leaf(read_leaf(line).ok_or_else(cause)?), LEAF_LEVEL as u8)
        } else {
            self.read_node(line)?
        };
        self.nodes.push(node);
        Ok(())
    }

    fn read_node(&mut self, line: &str) -> Result<(NodeId, u8), String> {
        let mut numbers = line.split_ascii_whitespace().map(|word| word.parse::<usize>().ok());
        let [Some(Some(level)), Some(Some(a)), Some(Some(b)), Some(Some(c)), Some(Some(d)), None] =
            [(); 6].map(|()| numbers.next())
        else {
            return Err(format!("{} is not a level and the numbers of four nodes", quoted(line)));
        };
        if level == 0 || level <= LEAF_LEVEL as usize && self.states == States::Two {
            return Err("this is a multi-state macrocell file, which is not supported".to_owned());
        } else if level > MAX_LEVEL as usize {
            return Err(format!("the pattern is over 2^{MAX_LEVEL} cells across"));
        }
        if level == 1 {
            let mut cells = [0; 4];
            for (cell, state) in cells.iter_mut().zip([a, b, c, d]) {
                *cell = self.states.is_alive(state, &state.to_string())?.into();
            }
            return Ok(self.small_node(cells, level));
        }
        let mut quadrants = [EMPTY; 4];
        for (quadrant, number) in quadrants.iter_mut().zip([a, b, c, d]) {
            *quadrant = match self.nodes.get(number) {
                Some(&(id, own)) if number == 0 || usize::from(own) + 1 == level => id,
                Some(_) => return Err(format!("node {number} is not of level {}", level - 1)),
                None => return Err(format!("there is no node {number} before this line")),
            };
        }
        if level <= LEAF_LEVEL as usize {
            return Ok(self.small_node(quadrants.map(|id| self.plane.block(id)), level));
        }
        Ok((self.plane.node(quadrants), level as u8))
    }

    /// A square no larger than a leaf is kept in the top left corner of one.
    fn small_node(&mut self, [a, b, c, d]: [Block; 4], level: usize) -> (NodeId, u8) {
        let half = 1 << (level - 1);
        (self.plane.leaf(a | b << half | c << (8 * half) | d << (9 * half)), level as u8)
    }

    pub fn finish(mut self) -> Result<Plane, String> {
        let (root, level) = self.nodes.pop().unwrap_or_default();
        if self.nodes.iter().any(|node| node.1 >= level) {
            return Err(
                "the pattern is cut off: its last node is not the one that holds all".into()
            );
        }
        if u32::from(level) > LEAF_LEVEL {
            (self.plane.root, self.plane.level) = (root, level.into());
            return Ok(self.plane);
        }
        let mut blocks = Blocks::default();
        let corner = -(1 << level) / 2;
        (corner..)
            .zip(self.plane.block(root).to_le_bytes())
            .for_each(|(y, row)| blocks.add_row((y, corner), row.into()));
        Ok(Plane::new(&blocks))
    }
}

fn read_leaf(line: &str) -> Option<Block> {
    let mut block = 0;
    for (y, row) in line.split_terminator('$').enumerate() {
        for (x, symbol) in row.bytes().enumerate() {
            (x < 8 && y < 8 && b".*".contains(&symbol)).then_some(())?;
            block |= Block::from(symbol == b'*') << (8 * y + x);
        }
    }
    Some(block)
}

pub fn write(plane: &Plane, rule: Rule) -> String {
    let mut writer = Writer {
        plane,
        numbers: vec![0; plane.node_count()],
        count: 0,
        text: format!("{SIGNATURE} (cli-games)\n#R {rule}\n"),
    };
    writer.number(plane.root, plane.level);
    writer.text
}

struct Writer<'a> {
    plane: &'a Plane,
    /// The list has each node's line number, or 0 if the node is not yet written.
    numbers: Vec<u32>,
    count: u32,
    text: String,
}

impl Writer<'_> {
    /// Writes a node and all below it, unless they are written, and returns its line number.
    fn number(&mut self, id: NodeId, level: u32) -> u32 {
        if id == EMPTY || self.numbers[id as usize] != 0 {
            return self.numbers[id as usize];
        }
        if level == LEAF_LEVEL {
            let block = self.plane.block(id);
            for row in &block.to_le_bytes()[..=block.ilog2() as usize / 8] {
                let cells =
                    (0..8 - row.leading_zeros()).map(|x| ['.', '*'][usize::from(row >> x & 1)]);
                self.text.extend(cells.chain(['$']));
            }
            self.text.push('\n');
        } else {
            let [a, b, c, d] = self.plane.quadrants(id).map(|it| self.number(it, level - 1));
            writeln!(self.text, "{level} {a} {b} {c} {d}").expect("a string takes any text");
        }
        self.count += 1;
        self.numbers[id as usize] = self.count;
        self.count
    }
}
