//! What the eight points around an empty one say about moving there.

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
/// A cutting stone would be caught at once in these.
const FOR_NEITHER: [&str; 1] = ["XO? O*O ?.?"];

pub static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

/// For each shape, two bits that say for whom it is urgent, and two for whose eye it is.
pub struct Shapes(Box<[u8; 1 << 16]>);

impl Shapes {
    #[inline(always)]
    pub fn is_urgent(&self, shape: u16, colour: Colour) -> bool {
        self.0[usize::from(shape)] & stone(colour) != 0
    }

    #[inline(always)]
    pub fn is_eye(&self, shape: u16, colour: Colour) -> bool {
        self.0[usize::from(shape)] >> 2 & stone(colour) != 0
    }

    fn new() -> Self {
        let mut table = Box::new([0; 1 << 16]);
        for colour in Colour::BOTH {
            let matching = |drawings: &[&str]| {
                Vec::from_iter(drawings.iter().flat_map(|drawing| shapes_like(drawing, colour)))
            };
            let mut unless_excepted = vec![true; table.len()];
            matching(&FOR_NEITHER).into_iter().for_each(|shape| unless_excepted[shape] = false);
            for shape in matching(&FOR_EITHER_SIDE) {
                table[shape] |= 0b11 * u8::from(unless_excepted[shape]);
            }
            matching(&FOR_THE_MOVER).into_iter().for_each(|shape| table[shape] |= stone(colour));
            for shape in 0..=u16::MAX {
                table[usize::from(shape)] |= u8::from(is_eye(shape, colour)) * (stone(colour) << 2);
            }
        }
        Self(table)
    }
}

/// The sides are the owner's, and the enemy holds too few corners to make the eye false.
fn is_eye(shape: u16, owner: Colour) -> bool {
    let cells = |places: [u16; 4]| places.map(|place| (shape >> (2 * place) & 3) as u8);
    let (sides, corners) = (cells([1, 3, 4, 6]), cells([0, 2, 5, 7]));
    let hostile = corners.iter().filter(|&&cell| cell == stone(owner.other())).count();
    sides.iter().all(|&cell| cell == stone(owner) || cell == EDGE)
        && hostile + usize::from(corners.contains(&EDGE)) < 2
}

/// Every shape that fits the drawing, turned and reflected in every way.
fn shapes_like(drawing: &str, mover: Colour) -> Vec<usize> {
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
    let turned = |symmetry: usize| {
        [0, 1, 2, 3, 5, 6, 7, 8].into_iter().rev().fold(vec![0], |shapes, place: usize| {
            let flip = |line, bit| if symmetry & bit == 0 { line } else { 2 - line };
            let (row, column) = (flip(place / 3, 1), flip(place % 3, 2));
            let symbol = symbols[if symmetry < 4 { row * 3 + column } else { column * 3 + row }];
            let cells = (0..4).filter(|&cell| fits(symbol, cell));
            cells
                .flat_map(|cell| shapes.iter().map(move |shape| shape << 2 | usize::from(cell)))
                .collect()
        })
    };
    (0..8).flat_map(turned).collect()
}
