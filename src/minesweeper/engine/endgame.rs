//! Perfect play by exhaustive search, once the layouts that fit are few enough to list.

use std::collections::HashMap;

use super::problem::{Clue, Problem};
use crate::engine_kit::bits::ones;

/// A bit for each cell in play.
type Cells = u128;

pub const MAX_CELLS: usize = Cells::BITS as usize;

/// The cell that wins in the most layouts, or `None` if finding it takes more than `budget`. No
/// cell may be certainly safe.
pub fn best_cell(problem: &Problem, budget: usize) -> Option<usize> {
    let set = |cells: &mut dyn Iterator<Item = usize>| -> Cells {
        cells.filter_map(|cell| Some(1 << problem.unknown.binary_search(&cell).ok()?)).sum()
    };
    let clues: Vec<_> = problem
        .clues
        .iter()
        .map(|clue: &Clue| (set(&mut clue.cells()), u32::from(clue.mines)))
        .collect();
    let around = problem.unknown.iter().map(|&cell| set(&mut problem.size.around(cell))).collect();
    let mut search = Search { around, memo: HashMap::new(), budget };
    let mut layouts = Vec::new();
    search.enumerate_layouts(
        &clues,
        0,
        set(&mut problem.unknown.iter().copied()),
        problem.mines as u32,
        &mut layouts,
    )?;
    Some(problem.unknown[search.best_guess(&layouts)?.1])
}

struct Search {
    around: Vec<Cells>,
    /// The wins found so far, by a hash of the layouts still possible.
    memo: HashMap<u64, usize>,
    budget: usize,
}

impl Search {
    fn enumerate_layouts(
        &mut self,
        clues: &[(Cells, u32)],
        mined: Cells,
        open: Cells,
        mines: u32,
        layouts: &mut Vec<Cells>,
    ) -> Option<()> {
        self.budget = self.budget.checked_sub(1)?;
        let can_fit = |(cells, need): (Cells, u32)| {
            let placed = (cells & mined).count_ones();
            placed <= need && need <= placed + (cells & open).count_ones()
        };
        if !can_fit((Cells::MAX, mines)) || !clues.iter().copied().all(can_fit) {
            return Some(());
        }
        let tightest = clues
            .iter()
            .map(|&(cells, _)| cells & open)
            .filter(|&cells| cells != 0)
            .min_by_key(|cells| cells.count_ones());
        let Some(index) = ones(tightest.unwrap_or(open)).next() else {
            layouts.push(mined);
            return Some(());
        };
        self.enumerate_layouts(clues, mined, open ^ 1 << index, mines, layouts)?;
        self.enumerate_layouts(clues, mined | 1 << index, open ^ 1 << index, mines, layouts)
    }

    /// The number of these layouts in which the best play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = layouts
            .iter()
            .fold(1, |hash, &layout| mix(mix(hash, layout as u64), (layout >> 64) as u64));
        if let Some(&wins) = self.memo.get(&hash) {
            return Some(wins);
        }
        self.budget = self.budget.checked_sub(layouts.len())?;
        let (ever, always) = layouts
            .iter()
            .fold((0, Cells::MAX), |(ever, always), layout| (ever | layout, always & layout));
        let mut safe = (0..self.around.len())
            .filter(|&cell| ever >> cell & 1 == 0 && self.around[cell] & (ever ^ always) != 0);
        let wins = match safe.find(|&cell| self.is_informative(cell, layouts)) {
            Some(cell) => self.wins_after(cell, layouts, 0)?,
            None => self.best_guess(layouts)?.0,
        };
        self.memo.insert(hash, wins);
        Some(wins)
    }

    /// The most layouts that any guess wins, and the cell to guess.
    fn best_guess(&mut self, layouts: &[Cells]) -> Option<(usize, usize)> {
        let mut safe_in = vec![layouts.len(); self.around.len()];
        layouts.iter().flat_map(|&layout| ones(layout)).for_each(|cell| safe_in[cell] -= 1);
        let mut cells: Vec<usize> = (0..safe_in.len())
            .filter(|&cell| (1..layouts.len()).contains(&safe_in[cell]))
            .collect();
        cells.sort_by_key(|&cell| std::cmp::Reverse(safe_in[cell]));
        // Where no cell tells anything, just one layout is won, however one goes about it.
        let mut best = (1, *cells.first()?);
        for cell in cells {
            if safe_in[cell] > best.0 && self.is_informative(cell, layouts) {
                let wins = self.wins_after(cell, layouts, best.0)?;
                best = if wins > best.0 { (wins, cell) } else { best };
            }
        }
        Some(best)
    }

    /// The number of layouts won after revealing `cell`. The answer may be too low if it cannot
    /// exceed `to_beat`.
    fn wins_after(&mut self, cell: usize, layouts: &[Cells], to_beat: usize) -> Option<usize> {
        self.budget = self.budget.checked_sub(layouts.len())?;
        let mut parts: [Vec<Cells>; 9] = Default::default();
        self.numbers(cell, layouts).for_each(|(number, layout)| parts[number].push(layout));
        let mut at_most: usize = parts.iter().map(Vec::len).sum();
        for part in parts.iter().filter(|part| !part.is_empty()) {
            if at_most <= to_beat {
                break;
            }
            at_most -= part.len() - self.wins(part)?;
        }
        Some(at_most)
    }

    fn is_informative(&self, cell: usize, layouts: &[Cells]) -> bool {
        let mut numbers = self.numbers(cell, layouts).map(|(number, _)| number);
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// The number that the cell would show, in each layout where it is safe.
    fn numbers(&self, cell: usize, layouts: &[Cells]) -> impl Iterator<Item = (usize, Cells)> {
        let safe = layouts.iter().filter(move |&layout| layout >> cell & 1 == 0);
        safe.map(move |&layout| ((layout & self.around[cell]).count_ones() as usize, layout))
    }
}
