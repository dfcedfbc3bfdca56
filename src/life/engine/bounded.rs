//! The runner of a pattern in a bounded grid, which is held whole.
//!
//! The grid is cut into squares as the stepper's plane is, but a square's margin comes from around
//! the edge of a torus. A grid without an end one way is laid out anew from time to time, around
//! its life.

use super::kernel::Kernel;
use super::run::{Failure, GenerationCallback};
use super::tiles::{MARGIN, SIDE};
use crate::engine_kit::array_of;
use crate::engine_kit::processor::with_avx2_if_available;
use crate::life::blocks::{Blocks, Point};
use crate::life::grid::BoundedGrid;
use crate::life::rule::Rule;

/// The generations between layouts, and so the room around the life.
const ROOM: u64 = 256;
/// The memory for a word of 48 cells, with its copies and its share of the quadtree that it
/// becomes.
const BYTES_PER_WORD: usize = 100;
/// The work of one square's round, in the units of `run`.
const WORK_PER_SQUARE: u64 = 8;

pub struct BoundedRun {
    kernel: Kernel,
    corner: Point,
    /// The number of cells and whether they wrap around, first down and then across.
    axes: [(usize, bool); 2],
    /// The words of each strip of 48 columns, from the top down.
    words: Vec<u64>,
}

pub fn advance(
    mut blocks: Blocks,
    rule: Rule,
    generations: u64,
    max_bytes: usize,
    keep_going: GenerationCallback,
) -> Result<Blocks, Failure> {
    let is_endless = rule.grid.is_none_or(|grid| grid.lengths.contains(&0));
    let (mut done, mut work) = (0, 0);
    while done < generations && !blocks.0.is_empty() {
        let mut run = BoundedRun::new(&blocks, rule, max_bytes).ok_or(Failure::OutOfMemory)?;
        let end = if is_endless { generations.min(done + ROOM) } else { generations };
        // This is Brent's cycle detection. Every pattern in a finite grid repeats in the end.
        let (mut earlier, mut earlier_at) = (run.words.clone(), done);
        while done < end {
            let stride = (end - done).min(MARGIN as u64);
            run.round(stride as u32);
            done += stride;
            work += WORK_PER_SQUARE * run.words.len().div_ceil(SIDE) as u64;
            if run.words == earlier {
                done = generations - (generations - done) % (done - earlier_at);
            } else if done >= 2 * earlier_at {
                (earlier, earlier_at) = (run.words.clone(), done);
            }
            if !keep_going(done, work) {
                return Err(Failure::Stopped);
            }
        }
        blocks = run.blocks();
    }
    Ok(blocks)
}

impl BoundedRun {
    /// Lays out a grid that is sound for `ROOM` generations, or for ever if it is finite. Gives
    /// `None` if it is too large.
    pub fn new(blocks: &Blocks, rule: Rule, max_bytes: usize) -> Option<Self> {
        let grid = rule.grid.unwrap_or(BoundedGrid { wraps: false, lengths: [0; 2] });
        let ((top, left), (bottom, right)) = blocks.bounds().unwrap_or_default();
        let room = i128::from(ROOM);
        let (corner, last) =
            grid.corners(((top - room, left - room), (bottom + room, right + room)));
        let (rows, columns) = (last.0 - corner.0 + 1, last.1 - corner.1 + 1);
        let count = rows.checked_mul((columns - 1) / SIDE as i128 + 1)?;
        let mut words =
            vec![0; usize::try_from(count).ok().filter(|&it| it <= max_bytes / BYTES_PER_WORD)?];
        for (row, column) in blocks.cells() {
            let (y, x) = ((row - corner.0) as usize, (column - corner.1) as usize);
            words[x / SIDE * rows as usize + y] |= 1 << (x % SIDE);
        }
        let axis = |way: usize, length| (length as usize, grid.wraps && grid.lengths[way] > 0);
        Some(Self {
            kernel: Kernel::of(rule),
            corner,
            axes: [axis(0, rows), axis(1, columns)],
            words,
        })
    }

    pub fn cells(&self) -> &[u64] {
        &self.words
    }

    pub fn blocks(&self) -> Blocks {
        let (mut blocks, rows) = (Blocks::default(), self.axes[0].0);
        for (index, &word) in self.words.iter().enumerate() {
            let (y, x) = (index % rows, index / rows * SIDE);
            blocks.add_row((self.corner.0 + y as i128, self.corner.1 + x as i128), word);
        }
        blocks
    }

    /// Advances by 1 to 8 generations.
    pub fn round(&mut self, generations: u32) {
        let ([(rows, _), (columns, _)], mut next) = (self.axes, vec![0; self.words.len()]);
        for (strip, next) in next.chunks_mut(rows).enumerate() {
            let pieces = self.pieces(strip);
            let in_grid = pieces.iter().fold(0, |all, piece| all | piece.mask << piece.to);
            let own = (1 << SIDE.min(columns - strip * SIDE)) - 1;
            for (top, next) in (0..).step_by(SIDE).zip(next.chunks_mut(SIDE)) {
                let (mut square, mut masks) =
                    ([0; SIDE + 2 * MARGIN + 2], [0; SIDE + 2 * MARGIN + 2]);
                for (y, row) in (1..).zip(self.sources(0, top)) {
                    let Some(row) = row else { continue };
                    let part = |it: &Piece| {
                        (self.words[it.strip * rows + row] >> it.from & it.mask) << it.to
                    };
                    (square[y], masks[y]) = (pieces.iter().map(part).sum(), in_grid);
                }
                if square.iter().any(|&row| row != 0) {
                    with_avx2_if_available(
                        #[inline(always)]
                        || {
                            for _ in 0..generations {
                                self.kernel.step(&mut square, 1);
                                square = array_of(|y| square[y] & masks[y]);
                            }
                        },
                    );
                    let rows = square[1 + MARGIN..].iter().map(|row| row >> MARGIN & own);
                    next.iter_mut().zip(rows).for_each(|(word, row)| *word = row);
                }
            }
        }
        self.words = next;
    }

    /// The place in the grid, if any, of each cell of a square and its margin along one axis.
    fn sources(&self, way: usize, first: usize) -> impl Iterator<Item = Option<usize>> + use<> {
        let (length, wraps) = self.axes[way];
        (first..first + SIDE + 2 * MARGIN).map(move |place| match place.wrapping_sub(MARGIN) {
            inside if inside < length => Some(inside),
            _ => wraps.then(|| (place + MARGIN * length - MARGIN) % length),
        })
    }

    fn pieces(&self, strip: usize) -> Vec<Piece> {
        let mut pieces = Vec::<Piece>::new();
        for (to, column) in self.sources(1, strip * SIDE).enumerate() {
            let Some((strip, from)) = column.map(|it| (it / SIDE, it % SIDE)) else { continue };
            match pieces.last_mut() {
                Some(last) if (last.strip, last.from + to) == (strip, last.to + from) => {
                    last.mask = 2 * last.mask + 1;
                }
                _ => pieces.push(Piece { strip, from, to, mask: 1 }),
            }
        }
        pieces
    }
}

/// A run of bits that a square's row takes from one word.
struct Piece {
    strip: usize,
    from: usize,
    to: usize,
    mask: u64,
}
