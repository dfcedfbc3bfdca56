//! The evaluation's patterns: lines and corner areas, each read as a number in base 3.

use std::sync::LazyLock;

use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::{Board, SIZE};

/// Each shape stands for all its rotations and reflections.
const SHAPES: [&str; 11] = [
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2",
    "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
    "d1 e2 f3 g4 h5",
    "e1 f2 g3 h4",
];
/// The features are the 46 places of the shapes, and then each side's mobility.
pub const FEATURES: usize = 48;
/// The tables have room for every feature's entries. Their length is a power of two, so a look-up
/// needs no check.
pub const ENTRIES: usize = 1 << 18;

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::new);

type Digits = [u16; FEATURES];

/// For each side and place, its discs there as a number of ones and zeros in base 3.
#[derive(Clone, Copy)]
pub struct Features {
    own: Digits,
    other: Digits,
}

pub struct Patterns {
    /// The digit that a disc on each square adds to each place.
    digits: [Digits; 64],
    first_entries: [u32; FEATURES],
    /// For each entry, the number of its weight. Mirror images share one.
    pub weight_numbers: Vec<u32>,
    pub weight_count: usize,
}

impl Patterns {
    fn new() -> Self {
        let mut patterns = Self {
            digits: [[0; FEATURES]; 64],
            first_entries: [0; FEATURES],
            weight_numbers: Vec::new(),
            weight_count: 0,
        };
        let mut feature = 0;
        for shape in SHAPES {
            let shape: Vec<usize> = shape.split(' ').filter_map(|s| SIZE.parse_index(s)).collect();
            let (mut covered, mut mirrored) = (Vec::new(), Vec::from_iter(0..shape.len()));
            for symmetry in 0..8 {
                let place: Vec<usize> =
                    shape.iter().map(|&square| transformed(square, symmetry)).collect();
                let set: u64 = place.iter().map(|square| 1 << square).sum();
                if !covered.contains(&set) {
                    covered.push(set);
                    for (power, &square) in (0..).zip(&place) {
                        patterns.digits[square][feature] = 3_u16.pow(power);
                    }
                    patterns.first_entries[feature] = patterns.weight_numbers.len() as u32;
                    feature += 1;
                } else if set == covered[0] && place != shape {
                    let position = |square| shape.iter().position(|other| other == square);
                    mirrored = place.iter().filter_map(position).collect();
                }
            }
            patterns.add_entries(&mirrored);
        }
        for move_count in feature..FEATURES {
            patterns.first_entries[move_count] = patterns.weight_numbers.len() as u32;
            patterns.add_entries(&[0, 1, 2, 3]);
        }
        patterns
    }

    /// Adds one shape's entries. `mirrored` says where each digit goes in the mirror image.
    fn add_entries(&mut self, mirrored: &[usize]) {
        let mut images = vec![0];
        for &power in mirrored {
            let unit = 3_usize.pow(power as u32);
            images =
                (0..3).flat_map(|digit| images.iter().map(move |low| low + digit * unit)).collect();
        }
        let first = self.weight_numbers.len();
        for (entry, image) in images.into_iter().enumerate() {
            if image < entry {
                self.weight_numbers.push(self.weight_numbers[first + image]);
            } else {
                self.weight_numbers.push(self.weight_count as u32);
                self.weight_count += 1;
            }
        }
    }

    #[inline(always)]
    pub fn features(&self, board: Board) -> Features {
        Features { own: self.sum(board.own), other: self.sum(board.other) }
    }

    /// Updates the features incrementally for a move, and gives them for the side that moves next.
    #[inline(always)]
    pub fn after(&self, before: &Features, square: usize, flips: u64) -> Features {
        let (mut after, flipped) = (before.passed(), self.sum(flips));
        for (feature, flipped) in flipped.into_iter().enumerate() {
            after.own[feature] = after.own[feature].wrapping_sub(flipped);
            let gained = flipped.wrapping_add(self.digits[square % 64][feature]);
            after.other[feature] = after.other[feature].wrapping_add(gained);
        }
        after
    }

    #[inline(always)]
    pub fn entries<L: Lanes>(&self, board: Board, features: &Features) -> [u32; FEATURES] {
        let mut entries = self.first_entries;
        for (feature, entry) in entries.iter_mut().enumerate() {
            let digits = u32::from(features.own[feature]) + 2 * u32::from(features.other[feature]);
            *entry = entry.wrapping_add(digits);
        }
        entries[FEATURES - 2] += board.moves_on::<L>().count_ones();
        entries[FEATURES - 1] += board.passed().moves_on::<L>().count_ones();
        entries
    }

    #[inline(always)]
    fn sum(&self, discs: u64) -> Digits {
        let mut sum = [0_u16; FEATURES];
        for square in ones(discs) {
            for (total, digit) in sum.iter_mut().zip(self.digits[square % 64]) {
                *total = total.wrapping_add(digit);
            }
        }
        sum
    }
}

impl Features {
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { own: self.other, other: self.own }
    }
}

/// The image of a square under one of the board's eight symmetries.
pub const fn transformed(square: usize, symmetry: usize) -> usize {
    let square = square ^ [0, 0o07, 0o70, 0o77][symmetry % 4];
    if symmetry < 4 { square } else { square % 8 * 8 + square / 8 }
}
