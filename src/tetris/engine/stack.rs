//! The evaluation: a stack's cost is a weighted sum of features, which build on Dellacherie's.
//!
//! Most of the cost is a sum over columns and their neighbours, so a piece that clears nothing
//! needs only the columns beside it looked at again.

use crate::tetris::well::{WIDTH, top};

/// A bit for each filled cell, from the bottom up.
pub type Columns = [u32; WIDTH];

/// The cost of one of each feature.
pub struct Weights {
    /// The weights of landing height, nearness to the top squared, and eroded piece cells (lines
    /// cleared times the piece's own cells in them).
    pub landing: [i32; 3],
    /// The weights of rows with holes, and of pattern diversity (the different steps of up to two).
    whole_stack: [i32; 2],
    /// The weights of runs of holes, of holes, and of hole depth (the cells above a hole).
    column: [i32; 3],
    row_transition: i32,
    walled_in_cell: i32,
    /// These four are tables of costs, indexed by a number of rows.
    height: [i32; 32],
    step: [i32; 32],
    drop_from_wall: [i32; 32],
    well: [i32; 32],
}

impl Weights {
    pub const COUNT: usize = 16;

    pub fn from_list(list: [i32; Self::COUNT]) -> Self {
        let [a, b, c, d, e, f, g, h, height_squared, row_transition, rest @ ..] = list;
        let [step, step_of_two, larger_step, drop_from_wall, walled_in_cell, well] = rest;
        let by_rows = |cost: &dyn Fn(i32) -> i32| std::array::from_fn(|rows| cost(rows as i32));
        Self {
            landing: [a, b, c],
            whole_stack: [d, e],
            column: [f, g, h],
            row_transition,
            walled_in_cell,
            height: by_rows(&|rows| height_squared * rows * rows),
            step: by_rows(&|rows| {
                step * rows + [0, 0, step_of_two, larger_step][rows.min(3) as usize]
            }),
            drop_from_wall: by_rows(&|rows| drop_from_wall * rows),
            well: by_rows(&|rows| well * (rows * (rows + 1) / 2)),
        }
    }
}

/// The contribution of one part of the stack to its cost.
#[derive(Clone, Copy)]
struct PartialCost {
    cost: i32,
    full_rows: u32,
    rows_with_holes: u32,
    /// A bit for each size of step, up or down.
    steps: u64,
}

impl PartialCost {
    const ZERO: Self = Self { cost: 0, full_rows: u32::MAX, rows_with_holes: 0, steps: 0 };

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self {
            cost: self.cost + other.cost,
            full_rows: self.full_rows & other.full_rows,
            rows_with_holes: self.rows_with_holes | other.rows_with_holes,
            steps: self.steps | other.steps,
        }
    }
}

pub struct Stack<'a> {
    pub columns: &'a Columns,
    pub ceiling: u32,
    pub weights: &'a Weights,
    /// The columns, with two full ones on each side for the walls.
    walled: [u32; WIDTH + 4],
    /// Prefix and suffix sums: `before[x]` involves no column from x on, and `after[x]` none before
    /// x.
    before: [PartialCost; WIDTH + 1],
    after: [PartialCost; WIDTH + 1],
}

impl<'a> Stack<'a> {
    #[inline(always)]
    pub fn new(columns: &'a Columns, ceiling: u32, weights: &'a Weights) -> Self {
        let mut walled = [(1 << ceiling) - 1; WIDTH + 4];
        walled[2..WIDTH + 2].copy_from_slice(columns);
        let mut stack = Self {
            columns,
            ceiling,
            weights,
            walled,
            before: [PartialCost::ZERO; _],
            after: [PartialCost::ZERO; _],
        };
        let (mut own, mut pairs, mut wells) = (
            [PartialCost::ZERO; WIDTH],
            [PartialCost::ZERO; WIDTH + 1],
            [PartialCost::ZERO; WIDTH + 2],
        );
        pairs[WIDTH] = stack.pair(walled[WIDTH + 1], walled[WIDTH + 2], true);
        for x in 0..WIDTH {
            own[x] = stack.column(columns[x]);
            pairs[x] = stack.pair(walled[x + 1], columns[x], x == 0);
            wells[x + 1] = stack.well(walled[x + 1], columns[x], walled[x + 3]);
        }
        for (x, back) in (0..WIDTH).zip((0..WIDTH).rev()) {
            stack.before[x + 1] = stack.before[x].plus(own[x]).plus(pairs[x]).plus(wells[x]);
            stack.after[back] =
                stack.after[back + 1].plus(own[back]).plus(pairs[back + 1]).plus(wells[back + 2]);
        }
        stack.before[WIDTH] = stack.before[WIDTH].plus(pairs[WIDTH]).plus(wells[WIDTH]);
        stack
    }

    #[inline(always)]
    pub fn cost(&self) -> i32 {
        self.total(self.before[WIDTH])
    }

    /// The cost with the columns from `first` on replaced by `changed`; `None` if that fills a row.
    #[inline(always)]
    pub fn cost_with<const W: usize>(&self, first: usize, changed: [u32; W]) -> Option<i32> {
        let mut near = [0; 8];
        near[..W + 4].copy_from_slice(&self.walled[first..first + W + 4]);
        near[2..W + 2].copy_from_slice(&changed);
        let mut partial = self.before[first].plus(self.after[first + W]);
        for column in changed {
            partial = partial.plus(self.column(column));
        }
        for x in 0..=W {
            partial = partial.plus(self.pair(
                near[x + 1],
                near[x + 2],
                (first + x).is_multiple_of(WIDTH),
            ));
        }
        // A wall is full, so it is no well.
        for x in 0..W + 2 {
            partial = partial.plus(self.well(near[x], near[x + 1], near[x + 2]));
        }
        (partial.full_rows == 0).then(|| self.total(partial))
    }

    #[inline(always)]
    fn total(&self, partial: PartialCost) -> i32 {
        partial.cost
            + dot(
                [partial.rows_with_holes, (partial.steps >> 30) as u32 & 31],
                self.weights.whole_stack,
            )
    }

    #[inline(always)]
    fn column(&self, cells: u32) -> PartialCost {
        let holes = !cells & ((1 << top(cells)) - 1);
        let amounts = [holes & cells >> 1, holes, cells & cells.wrapping_add(1)];
        let cost =
            dot(amounts, self.weights.column) + self.weights.height[top(cells) as usize % 32];
        PartialCost { cost, full_rows: cells, rows_with_holes: holes, steps: 0 }
    }

    #[inline(always)]
    fn pair(&self, left: u32, right: u32, is_at_wall: bool) -> PartialCost {
        let by_rows = if is_at_wall { &self.weights.drop_from_wall } else { &self.weights.step };
        let cost = dot([left ^ right], [self.weights.row_transition])
            + by_rows[top(left).abs_diff(top(right)) as usize % 32];
        PartialCost {
            cost,
            steps: u64::from(!is_at_wall) << (32 + top(left) - top(right)),
            ..PartialCost::ZERO
        }
    }

    #[inline(always)]
    fn well(&self, left: u32, cells: u32, right: u32) -> PartialCost {
        let depth = top(left.min(right)).saturating_sub(top(cells));
        let cost = dot([left & right & !cells], [self.weights.walled_in_cell])
            + self.weights.well[depth as usize % 32];
        PartialCost { cost, ..PartialCost::ZERO }
    }
}

/// The sum of each set's size times its weight.
#[inline(always)]
fn dot<const N: usize>(sets: [u32; N], weights: [i32; N]) -> i32 {
    (0..N).map(|index| sets[index].count_ones() as i32 * weights[index]).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn looking_only_at_the_changed_columns_gives_the_whole_cost() {
        let mut rng = Seed(1).start_rng();
        for _ in 0..2000 {
            let weights = Weights::from_list([0; _].map(|_| rng.below(200) as i32 - 100));
            let (before, first) = (
                [0; WIDTH].map(|_| rng.below(1 << 10) as u32 >> rng.below(10)),
                rng.below(WIDTH - 2),
            );
            let (changed, mut after) = ([0; 3].map(|_| rng.below(1 << 10) as u32), before);
            after[first..first + 3].copy_from_slice(&changed);
            let has_full_row = after.iter().fold(u32::MAX, |all, column| all & column) != 0;
            let expected = (!has_full_row).then(|| Stack::new(&after, 10, &weights).cost());
            assert_eq!(Stack::new(&before, 10, &weights).cost_with(first, changed), expected);
        }
    }
}
