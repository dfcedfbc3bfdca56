//! The bit-parallel stepper, which suits chaotic patterns.
//!
//! A tile is 48 cells square. With a margin of 8 from its neighbours it fills 64 words, and can go
//! 8 generations alone. A tile rests while neither it nor a neighbour changes from round to round.

use super::kernel::{Kernel, step_four};
use crate::engine_kit::array_of;
use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::{Lanes, Task, on_widest_lanes};
use crate::engine_kit::processor::with_avx2_if_available;
use crate::life::blocks::{Blocks, Point, PointMap};
use crate::life::rule::Rule;

pub const GENERATIONS_PER_ROUND: u64 = 8;
/// A tile's size, with the room that it takes to turn a full one back into a quadtree.
pub const BYTES_PER_TILE: usize = 16_000;

pub const SIDE: usize = 48;
pub const MARGIN: usize = 8;
const BLOCKS: i128 = 6;
const INSIDE: u64 = ((1 << SIDE) - 1) << MARGIN;

/// A tile's rows, with their cells in the bits of `INSIDE`.
type Cells = [u64; SIDE];

/// A tile's next cells, and the `bands` of those that change.
type Next = (Cells, [u64; 3]);

#[derive(Clone)]
struct Tile {
    at: Point,
    cells: Cells,
    /// The indices of this tile and the eight around it, in reading order. 0 stands for none.
    around: [usize; 9],
}

#[derive(Clone)]
pub struct Tiles {
    /// The first tile is a sentinel, which is always empty and lies nowhere.
    tiles: Vec<Tile>,
    places: PointMap<usize>,
    awake: Vec<usize>,
    is_awake: Vec<bool>,
    /// Room for a round's new cells.
    spare: Vec<Next>,
    /// The last round's generations and rule. Resting is sound only while these two stay the same.
    stride: u64,
    rule: Rule,
}

impl Tiles {
    pub fn new(blocks: &Blocks) -> Self {
        let sentinel = Tile { at: (0, 0), cells: [0; SIDE], around: [0; 9] };
        let mut tiles = Self {
            tiles: vec![sentinel],
            places: PointMap::default(),
            awake: Vec::new(),
            is_awake: vec![false],
            spare: Vec::new(),
            stride: 0,
            rule: Rule::CONWAY,
        };
        for (&(row, column), block) in &blocks.0 {
            let index = tiles.tile_at((row.div_euclid(BLOCKS), column.div_euclid(BLOCKS)));
            let (top, left) =
                (8 * row.rem_euclid(BLOCKS) as usize, 8 * column.rem_euclid(BLOCKS) as usize);
            for (row, byte) in tiles.tiles[index].cells[top..].iter_mut().zip(block.to_le_bytes()) {
                *row |= u64::from(byte) << (MARGIN + left);
            }
        }
        tiles
    }

    pub fn count(&self) -> usize {
        self.tiles.len()
    }

    pub fn population(&self) -> u64 {
        with_avx2_if_available(
            #[inline(always)]
            || {
                let mut population = 0;
                for tile in &self.tiles {
                    population +=
                        tile.cells.iter().map(|row| u64::from(row.count_ones())).sum::<u64>();
                }
                population
            },
        )
    }

    /// Whether life touches at most `most` squares of 64 by 64 cells.
    pub fn touches_at_most(&self, most: usize) -> bool {
        let living = self.tiles.iter().filter(|tile| tile.cells != [0; SIDE]);
        // A tile overlaps at most four such squares.
        4 * self.count() <= most || 4 * living.count() <= most || {
            let blocks = self.blocks().0.into_keys();
            let squares = blocks.map(|(row, column)| ((row >> 3, column >> 3), ()));
            PointMap::from_iter(squares).len() <= most
        }
    }

    /// Visits the live cells from the `first` corner up to, but not at, the `end`.
    pub fn visit_cells(&self, first: Point, end: Point, mut visit: impl FnMut(Point)) {
        for tile in &self.tiles {
            let (top, left) = (SIDE as i128 * tile.at.0, SIDE as i128 * tile.at.1);
            let within = |place: i128| place.clamp(0, SIDE as i128) as usize;
            let columns: u64 = (1 << within(end.1 - left)) - (1 << within(first.1 - left));
            for y in within(first.0 - top)..within(end.0 - top) {
                ones(tile.cells[y] >> MARGIN & columns)
                    .for_each(|x| visit((top + y as i128, left + x as i128)));
            }
        }
    }

    pub fn blocks(&self) -> Blocks {
        let mut blocks = Blocks::default();
        for Tile { at, cells, .. } in &self.tiles {
            for (row, rows) in (BLOCKS * at.0..).zip(cells.as_chunks::<8>().0) {
                for (column, left) in (BLOCKS * at.1..).zip((MARGIN..MARGIN + SIDE).step_by(8)) {
                    let block = u64::from_le_bytes(rows.map(|row| (row >> left) as u8));
                    if block != 0 {
                        blocks.0.insert((row, column), block);
                    }
                }
            }
        }
        blocks
    }

    /// Advances by any number of generations, with no limit on time or memory.
    pub fn advance(&mut self, rule: Rule, generations: u64) {
        for done in (0..generations).step_by(GENERATIONS_PER_ROUND as usize) {
            self.round(rule, GENERATIONS_PER_ROUND.min(generations - done));
        }
    }

    /// Advances by 1 to 8 generations. Returns the number of tiles that it had to step.
    pub fn round(&mut self, rule: Rule, generations: u64) -> usize {
        if (self.stride, self.rule) != (generations, rule) {
            (self.stride, self.rule) = (generations, rule);
            (1..self.tiles.len())
                .for_each(|index| self.wake(index, bands(|y| self.tiles[index].cells[y])));
            (1..self.tiles.len()).for_each(|index| self.wake_one(index));
        }
        let awake = std::mem::take(&mut self.awake);
        let mut next = std::mem::take(&mut self.spare);
        next.resize(awake.len().max(next.len()), ([0; SIDE], [0; 3]));
        on_widest_lanes(Step { tiles: self, indices: &awake, next: &mut next });
        awake.iter().for_each(|&index| self.is_awake[index] = false);
        for (&index, (cells, changes)) in awake.iter().zip(&next) {
            self.tiles[index].cells = *cells;
            self.wake(index, *changes);
        }
        self.spare = next;
        awake.len()
    }

    /// Wakes every tile that can see a cell in these `bands`, and makes it if need be.
    fn wake(&mut self, index: usize, bands: [u64; 3]) {
        let edge = (1 << MARGIN) - 1;
        // Most neighbours are awake already, so they are sifted without a branch.
        let mut sleeping = 0_u32;
        for (way, next) in self.tiles[index].around.into_iter().enumerate() {
            let sees = bands[way / 3] & [edge << MARGIN, INSIDE, edge << SIDE][way % 3] != 0;
            sleeping |= u32::from(sees & !self.is_awake[next]) << way;
        }
        for way in ones(sleeping) {
            let next = match self.tiles[index].around[way] {
                0 => self.tile_at(beside(self.tiles[index].at, way)),
                next => next,
            };
            self.wake_one(next);
        }
    }

    fn wake_one(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_awake[index], true) {
            self.awake.push(index);
        }
    }

    fn tile_at(&mut self, at: Point) -> usize {
        let (new, index) = (self.tiles.len(), *self.places.entry(at).or_insert(self.tiles.len()));
        if index == new {
            let around = array_of(|way| self.places.get(&beside(at, way)).copied().unwrap_or(0));
            self.tiles.push(Tile { at, cells: [0; SIDE], around });
            self.is_awake.push(false);
            for (way, other) in around.into_iter().enumerate().filter(|&(_, other)| other != 0) {
                self.tiles[other].around[8 - way] = new;
            }
        }
        index
    }

    /// Gives each row of a tile and its margin, with its number.
    #[inline(always)]
    fn with_margin(&self, index: usize, mut put: impl FnMut(usize, u64)) {
        let (around, mut number) = (self.tiles[index].around.map(|it| &self.tiles[it].cells), 0);
        for (band, range) in [(0, SIDE - MARGIN..SIDE), (3, 0..SIDE), (6, 0..MARGIN)] {
            for y in range {
                put(
                    number,
                    around[band][y] >> SIDE | around[band + 1][y] | around[band + 2][y] << SIDE,
                );
                number += 1;
            }
        }
    }
}

/// A task that works out the next cells of some tiles.
struct Step<'a> {
    tiles: &'a Tiles,
    indices: &'a [usize],
    next: &'a mut [Next],
}

impl Task for Step<'_> {
    type Output = ();

    fn on<L: Lanes>(self) {
        let Self { tiles, indices, next } = self;
        let kernel = Kernel::of(tiles.rule);
        L::compiled(
            #[inline(always)]
            || {
                if !kernel.is_conway {
                    for (&index, next) in indices.iter().zip(next) {
                        let mut rows = [0; SIDE + 2 * MARGIN + 2];
                        tiles.with_margin(index, |y, row| rows[1 + y] = row);
                        kernel.step(&mut rows, tiles.stride as u32);
                        next.0 = array_of(|y| rows[1 + MARGIN + y] & INSIDE);
                        next.1 = bands(|y| next.0[y] ^ tiles.tiles[index].cells[y]);
                    }
                    return;
                }
                let mut before = [[0; 4]; SIDE + 2 * MARGIN];
                for (indices, next) in indices.chunks(4).zip(next.chunks_mut(4)) {
                    for (lane, &index) in (0..4).zip(indices) {
                        tiles.with_margin(index, |y, row| before[y][lane] = row);
                    }
                    let (mut rows, mut changes) = (before, [[0; 4]; 3]);
                    step_four::<L>(&mut rows, tiles.stride as usize);
                    for lane in (0..4).step_by(L::COUNT) {
                        let row = |rows: &[[u64; 4]], y: usize| L::load(&rows[MARGIN + y][lane..]);
                        let found = bands(|y| row(&rows, y) ^ row(&before, y));
                        changes
                            .iter_mut()
                            .zip(found)
                            .for_each(|(to, it)| it.store(&mut to[lane..]));
                    }
                    for (lane, next) in (0..4).zip(next) {
                        for (cells, row) in next.0.iter_mut().zip(&rows[MARGIN..]) {
                            *cells = row[lane] & INSIDE;
                        }
                        next.1 = changes.map(|band| band[lane]);
                    }
                }
            },
        );
    }
}

/// The union of a tile's top rows, of all its rows, and of its bottom ones.
#[inline(always)]
fn bands<L: Lanes>(row: impl Fn(usize) -> L) -> [L; 3] {
    let mut unions = [L::from(0); 3];
    for (union, rows) in
        unions.iter_mut().zip([0..MARGIN, MARGIN..SIDE - MARGIN, SIDE - MARGIN..SIDE])
    {
        for y in rows {
            *union = *union | row(y);
        }
    }
    [unions[0], unions[0] | unions[1] | unions[2], unions[2]]
}

fn beside((row, column): Point, way: usize) -> Point {
    (row + way as i128 / 3 - 1, column + way as i128 % 3 - 1)
}
