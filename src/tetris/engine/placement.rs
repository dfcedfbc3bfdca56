//! Every straight drop of a piece, with its cost.

use std::sync::LazyLock;

use super::stack::{Columns, Stack, Weights};
use crate::engine_kit::array_of;
use crate::engine_kit::processor::with_avx2_if_available;
use crate::tetris::piece::{Cell, Falling, Piece};
use crate::tetris::well::{WIDTH, top};

/// One orientation of a piece, as a bit set for each column.
pub struct Shape {
    pub turns: usize,
    cells: [u32; 4],
    width: usize,
    height: u32,
}

static SHAPES: LazyLock<[Vec<Shape>; 7]> = LazyLock::new(|| {
    Piece::ALL.map(|piece| {
        let mut shapes: Vec<Shape> = Vec::new();
        for turns in 0..4 {
            let (cells, _) = as_columns(piece.cells(turns));
            let (width, height) = (
                cells.iter().filter(|&&column| column != 0).count(),
                cells.map(top).into_iter().fold(0, u32::max),
            );
            if shapes.iter().all(|shape| shape.cells != cells) {
                shapes.push(Shape { turns, cells, width, height });
            }
        }
        shapes
    })
});

#[derive(Clone, Copy)]
pub struct Placement {
    pub shape: &'static Shape,
    pub column: usize,
    pub cost: i32,
    bottom: u32,
}

impl Placement {
    /// Drops the piece. Returns the lines cleared, and how many of its own cells went with them.
    #[inline(always)]
    pub fn apply(&self, columns: &mut Columns) -> (u32, u32) {
        let cells = self.shape.cells.map(|cells| cells << self.bottom);
        columns[self.column..].iter_mut().zip(cells).for_each(|(column, cells)| *column |= cells);
        let mut full = columns.iter().fold(u32::MAX, |all, column| all & column);
        let cleared =
            (full.count_ones(), cells.iter().map(|cells| (cells & full).count_ones()).sum());
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            columns.iter_mut().for_each(|column| *column = *column & below | *column >> 1 & !below);
            full &= below;
        }
        cleared
    }

    /// Works out the whole stack's cost anew. Few drops clear a line, so this need not be inlined.
    #[inline(never)]
    fn full_cost(&self, mut columns: Columns, ceiling: u32, weights: &Weights) -> i32 {
        with_avx2_if_available(
            #[inline(always)]
            || {
                let cleared = self.apply(&mut columns);
                let stack = Stack::new(&columns, ceiling, weights);
                stack.cost() + self.landing_cost(&stack, cleared)
            },
        )
    }

    /// The part of a drop's cost that the stack afterwards does not tell. `cleared` comes from
    /// `apply`.
    #[inline(always)]
    fn landing_cost(&self, stack: &Stack, (lines, own_cells): (u32, u32)) -> i32 {
        let reach = self.bottom + self.shape.height;
        let landing = [
            self.bottom + reach,
            (reach + 4).saturating_sub(stack.ceiling + lines).pow(2),
            lines * own_cells,
        ];
        (0..3).map(|index| landing[index] as i32 * stack.weights.landing[index]).sum()
    }
}

/// The cost of a piece that has landed anywhere, also under an overhang, or `None` above the
/// ceiling.
pub fn cost_of(columns: &Columns, landed: Falling, ceiling: u32, weights: &Weights) -> Option<i32> {
    let (cells, (column, bottom)) = as_columns(landed.cells());
    let shape = SHAPES[landed.piece as usize].iter().find(|shape| shape.cells == cells)?;
    let placement = Placement { shape, column: column as usize, cost: 0, bottom: bottom as u32 };
    (placement.bottom + shape.height <= ceiling)
        .then(|| placement.full_cost(*columns, ceiling, weights))
}

/// A piece's cells as a bit set for each column, and the corner from which those count.
fn as_columns(cells: [Cell; 4]) -> ([u32; 4], Cell) {
    let (left, bottom) =
        cells.into_iter().fold(cells[0], |least, (x, y)| (x.min(least.0), y.min(least.1)));
    let mut columns = [0; 4];
    cells.into_iter().for_each(|(x, y)| columns[(x - left) as usize] |= 1 << (y - bottom));
    (columns, (left, bottom))
}

/// Calls `offer` with each placement that stays within `ceiling` rows.
#[inline(always)]
pub fn placements(
    columns: &Columns,
    piece: Piece,
    ceiling: u32,
    weights: &Weights,
    mut offer: impl FnMut(Placement),
) {
    let stack = Stack::new(columns, ceiling, weights);
    for shape in &SHAPES[piece as usize] {
        // A width that is known when compiling unrolls every loop over the piece.
        match shape.width {
            1 => drops::<1>(&stack, shape, &mut offer),
            2 => drops::<2>(&stack, shape, &mut offer),
            3 => drops::<3>(&stack, shape, &mut offer),
            _ => drops::<4>(&stack, shape, &mut offer),
        }
    }
}

#[inline(always)]
fn drops<const W: usize>(stack: &Stack, shape: &'static Shape, offer: &mut impl FnMut(Placement)) {
    for column in 0..=WIDTH - W {
        let mut bottom = 0;
        for x in 0..W {
            bottom = bottom.max(
                top(stack.columns[column + x]).saturating_sub(shape.cells[x].trailing_zeros()),
            );
        }
        let (placement, reach) =
            (Placement { shape, column, cost: 0, bottom }, bottom + shape.height);
        if reach > stack.ceiling {
            continue;
        }
        let changed: [u32; W] = array_of(|x| stack.columns[column + x] | shape.cells[x] << bottom);
        let cost = match stack.cost_with(column, changed) {
            Some(cost) => cost + placement.landing_cost(stack, (0, 0)),
            None => placement.full_cost(*stack.columns, stack.ceiling, stack.weights),
        };
        offer(Placement { cost, ..placement });
    }
}
