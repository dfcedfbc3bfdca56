//! 3 by 3 patterns: what the eight points around an empty one say about moving there.

use std::sync::LazyLock;

use super::position::{EDGE, EMPTY, stone};
use crate::model::colour::Colour;

/// Local fights that call for a move at `*`, after Gelly, Wang, Munos and Teytaud's MoGo.
/// `X` is the mover, `O` the enemy, `x` and `o` are anything but those, and `#` is off the board.
const FOR_EITHER_SIDE: [&str; 7] = [
    "XOX .*. ???", // Closing over a stone.
    "XO. .*. ?.?", // Bending around one.
    "XO? X*. ?.?", // Turning around one.
    "XO? O*? ???", // Cutting or joining a diagonal.
    "?X? O*O ooo", // Pushing through a jump, or blocking that.
    "X.? O*? ###", // On the edge: chasing.
    "?X? x*O ###", // On the edge: blocking.
];
const FOR_THE_MOVER: [&str; 4] = [
    "XOO .*. ?.?", // Bending around the end of two stones.
    "?XO ?*? ###", // On the edge: descending.
    "?OX ?*o ###", // On the edge: bending under.
    "?OX X*O ###", // On the edge: cutting.
];
/// The exceptions, in which a cutting stone would be caught at once.
const FOR_NEITHER: [&str; 1] = ["XO? O*O ?.?"];

pub static PATTERNS: LazyLock<PatternTable> = LazyLock::new(PatternTable::new);

/// For each pattern, two bits that say for whom it is urgent, and two for whose eye it is.
pub struct PatternTable(Box<[u8; 1 << 16]>);

impl PatternTable {
    #[inline(always)]
    pub fn is_urgent(&self, pattern: u16, colour: Colour) -> bool {
        self.0[usize::from(pattern)] & stone(colour) != 0
    }

    #[inline(always)]
    pub fn is_eye(&self, pattern: u16, colour: Colour) -> bool {
        self.0[usize::from(pattern)] >> 2 & stone(colour) != 0
    }

    fn new() -> Self {
        let mut table = Box::new([0; 1 << 16]);
        for colour in Colour::BOTH {
            let matching = |drawings: &[&str]| {
                Vec::from_iter(drawings.iter().flat_map(|drawing| patterns_like(drawing, colour)))
            };
            let mut unless_excepted = vec![true; table.len()];
            matching(&FOR_NEITHER).into_iter().for_each(|pattern| unless_excepted[pattern] = false);
            for pattern in matching(&FOR_EITHER_SIDE) {
                table[pattern] |= 0b11 * u8::from(unless_excepted[pattern]);
            }
            matching(&FOR_THE_MOVER)
                .into_iter()
                .for_each(|pattern| table[pattern] |= stone(colour));
            for pattern in 0..=u16::MAX {
                table[usize::from(pattern)] |=
                    u8::from(is_eye(pattern, colour)) * (stone(colour) << 2);
            }
        }
        Self(table)
    }
}

/// Whether the sides are the owner's, and the enemy holds too few corners to make the eye false.
fn is_eye(pattern: u16, owner: Colour) -> bool {
    let cells = |places: [u16; 4]| places.map(|place| (pattern >> (2 * place) & 3) as u8);
    let (sides, corners) = (cells([1, 3, 4, 6]), cells([0, 2, 5, 7]));
    let hostile = corners.iter().filter(|&&cell| cell == stone(owner.other())).count();
    sides.iter().all(|&cell| cell == stone(owner) || cell == EDGE)
        && hostile + usize::from(corners.contains(&EDGE)) < 2
}

/// Every pattern that fits the drawing, in all its rotations and reflections.
fn patterns_like(drawing: &str, mover: Colour) -> Vec<usize> {
    let symbols: Vec<char> = drawing.chars().filter(|&symbol| symbol != ' ').collect();
    let (own, enemy) = (stone(mover), stone(mover.other()));
    let fits = |symbol, cell| match symbol {
        'X' => cell == own,
        'O' => cell == enemy,
        'x' => cell != own,
        'o' => cell != enemy,
        '.' => cell == EMPTY,
        '#' => cell == EDGE,
        _ => true,
    };
    let transformed = |symmetry: usize| {
        [0, 1, 2, 3, 5, 6, 7, 8].into_iter().rev().fold(vec![0], |patterns, place: usize| {
            let flip = |line, bit| if symmetry & bit == 0 { line } else { 2 - line };
            let (row, column) = (flip(place / 3, 1), flip(place % 3, 2));
            let symbol = symbols[if symmetry < 4 { row * 3 + column } else { column * 3 + row }];
            let cells = (0..4).filter(|&cell| fits(symbol, cell));
            cells
                .flat_map(|cell| {
                    patterns.iter().map(move |pattern| pattern << 2 | usize::from(cell))
                })
                .collect()
        })
    };
    (0..8).flat_map(transformed).collect()
}
