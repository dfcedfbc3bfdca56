//! Unique rectangles. Four empty corners in two boxes cannot end with just two digits, since those
//! could swap. That holds only in a puzzle with one solution.

use super::subsets::subsets;
use super::{FoundSteps, Pattern};
use crate::engine_kit::Sorting;
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::{CellSet, DigitSet, Unit};
use crate::sudoku::engine::candidates::{ALL_DIGITS, Candidates, seeing_all};

#[derive(Clone, Debug)]
pub struct Rectangle {
    pub corners: CellSet,
    pub digits: DigitSet,
    /// The corners that have no other candidates.
    pub plain: CellSet,
    /// The one other candidate that the corners have, if the step rests on that.
    pub extra: DigitSet,
    /// One of the two digits, and the units in which it fits only at corners, if the step rests on
    /// that.
    pub locked: Option<(usize, Vec<Unit>)>,
}

pub fn find(found: &mut FoundSteps) {
    let (grid, pairs) = (found.grid, found.grid.cells_with(2));
    for cell in ones(pairs) {
        let digits = grid.digits_in(1 << cell);
        let with_both = ones(digits).fold(!0, |cells, digit| cells & grid.0[digit]);
        for opposite in ones(with_both) {
            let (row, column) = (cell / 9 * 9 + opposite % 9, opposite / 9 * 9 + cell % 9);
            let corners: CellSet = 1 << cell | 1 << row | 1 << column | 1 << opposite;
            let is_in_two_boxes =
                (cell / 27 == opposite / 27) != (cell % 9 / 3 == opposite % 9 / 3);
            if is_in_two_boxes && (corners & with_both).count_ones() == 4 {
                let plain = corners & pairs;
                let rectangle = Rectangle { corners, digits, plain, extra: 0, locked: None };
                if ones(plain).next() == Some(cell) {
                    by_other_corners(&rectangle, found);
                }
                let lines = Unit::of(opposite)[..2].to_vec();
                let hidden = Rectangle { plain: 1 << cell, ..rectangle };
                by_locked_digit(&hidden, 1 << opposite, lines, found);
            }
        }
    }
    // The types that need no locked digit are easier to see.
    found
        .steps
        .order_by_key(|it| matches!(&it.pattern, Pattern::Rectangle(it) if it.locked.is_some()));
}

/// Finds the unique rectangles of types 1, 2, 4 and 5.
fn by_other_corners(rectangle: &Rectangle, found: &mut FoundSteps) {
    let others = rectangle.corners ^ rectangle.plain;
    let extra = found.grid.digits_in(others) & !rectangle.digits;
    if others.count_ones() == 1 {
        return add(rectangle.clone(), Candidates::at(others, rectangle.digits), found);
    }
    if extra.count_ones() == 1 {
        let targets = Candidates::at(seeing_all(others), extra);
        add(Rectangle { extra, ..rectangle.clone() }, targets, found);
    }
    Unit::holding(others).for_each(|unit| by_locked_digit(rectangle, others, vec![unit], found));
}

/// If one digit fits only at corners in all the `units`, then `cells` cannot have the other.
fn by_locked_digit(
    rectangle: &Rectangle,
    cells: CellSet,
    units: Vec<Unit>,
    found: &mut FoundSteps,
) {
    let outside = units.iter().fold(0, |all, unit| all | unit.cells()) & !rectangle.corners;
    for digit in subsets(rectangle.digits & !found.grid.digits_in(outside), 1) {
        let locked = Some((digit.ilog2() as usize, units.clone()));
        let targets = Candidates::at(cells, rectangle.digits ^ digit);
        add(Rectangle { locked, ..rectangle.clone() }, targets, found);
    }
}

fn add(rectangle: Rectangle, targets: Candidates, found: &mut FoundSteps) {
    found.add(targets, || {
        let (corners, others) = (rectangle.corners, ALL_DIGITS ^ rectangle.digits);
        let mut must_be_absent = Candidates::at(rectangle.plain, others);
        if rectangle.extra != 0 {
            must_be_absent |= Candidates::at(corners, others ^ rectangle.extra);
        }
        if let Some((digit, units)) = &rectangle.locked {
            for unit in units {
                must_be_absent |= Candidates::at(unit.cells() & !corners, 1 << digit);
            }
        }
        (Pattern::Rectangle(rectangle), must_be_absent)
    });
}
