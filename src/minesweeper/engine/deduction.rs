//! Deductions from one number, from two that overlap, or from the count of mines.

use crate::minesweeper::view::View;

/// The reason why a cell is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// All of this number's mines are accounted for.
    Number(usize),
    /// The first number's other mines must lie where the second can see them.
    Overlap(usize, usize),
    AllMinesFound,
}

pub struct Deducer {
    pub known_mines: Vec<bool>,
    /// Numbers to look at again, since something around them has changed.
    changed: Vec<usize>,
    /// The numbers that gave nothing on their own.
    stalled: Vec<usize>,
    is_stalled: Vec<bool>,
}

impl Deducer {
    pub fn new(view: &View) -> Self {
        let area = view.size.area();
        let changed = (0..area).rev().filter(|&cell| view.numbers[cell].is_some()).collect();
        Self {
            known_mines: vec![false; area],
            changed,
            stalled: Vec::new(),
            is_stalled: vec![false; area],
        }
    }

    /// Queues the numbers at and around a cell that has been revealed, or has proved to be mined.
    pub fn notice(&mut self, view: &View, cell: usize) {
        let nearby = view.size.around(cell).chain([cell]);
        self.changed.extend(nearby.filter(|&next| view.numbers[next].is_some()));
    }

    /// Reveals safe cells and notices them. Returns how many that opened.
    pub fn reveal(&mut self, view: &mut View, cells: &[usize], mined: &[bool]) -> usize {
        let mut revealed = Vec::new();
        cells.iter().for_each(|&cell| view.reveal(cell, mined, |opened| revealed.push(opened)));
        revealed.iter().for_each(|&cell| self.notice(view, cell));
        revealed.len()
    }

    pub fn mark_mine(&mut self, view: &View, cell: usize) {
        self.known_mines[cell] = true;
        self.notice(view, cell);
    }

    /// Finds some covered cells that are safe, and why. The view must be of a real board.
    pub fn next_safe(&mut self, view: &View) -> Option<(Vec<usize>, Reason)> {
        loop {
            let found = if let Some(cell) = self.changed.pop() {
                self.deduce_from_one(view, cell)
            } else if let Some(cell) = self.stalled.pop() {
                self.is_stalled[cell] = false;
                self.deduce_from_pair(view, cell)
            } else {
                let all_found =
                    self.known_mines.iter().filter(|&&known| known).count() == view.mines;
                let rest = || {
                    view.covered_cells().filter(|&cell| !self.known_mines[cell]).collect::<Vec<_>>()
                };
                return all_found
                    .then(rest)
                    .filter(|safe| !safe.is_empty())
                    .map(|safe| (safe, Reason::AllMinesFound));
            };
            if found.is_some() {
                return found;
            }
        }
    }

    /// A number's undecided neighbours, and the mines among them.
    pub fn clue(
        &self,
        view: &View,
        cell: usize,
    ) -> Option<(impl Iterator<Item = usize> + Clone + use<>, usize)> {
        let (mut open, mut count, mut mines) = ([0; 8], 0, usize::from(view.numbers[cell]?));
        for next in view.covered_around(cell) {
            open[count] = next;
            count += usize::from(!self.known_mines[next]);
            mines -= usize::from(self.known_mines[next]);
        }
        (count > 0).then(|| (open.into_iter().take(count), mines))
    }

    fn deduce_from_one(&mut self, view: &View, cell: usize) -> Option<(Vec<usize>, Reason)> {
        let (open, mines) = self.clue(view, cell)?;
        if mines == 0 {
            return Some((open.collect(), Reason::Number(cell)));
        }
        if mines == open.clone().count() {
            open.for_each(|mine| self.mark_mine(view, mine));
        } else if !std::mem::replace(&mut self.is_stalled[cell], true) {
            self.stalled.push(cell);
        }
        None
    }

    fn deduce_from_pair(&mut self, view: &View, cell: usize) -> Option<(Vec<usize>, Reason)> {
        let own = self.clue(view, cell)?;
        for other in
            own.0.clone().flat_map(|open| view.size.around(open)).filter(|&other| other != cell)
        {
            let Some(theirs) = self.clue(view, other) else { continue };
            for ((more, a), (fewer, b)) in
                [((&own, cell), (&theirs, other)), ((&theirs, other), (&own, cell))]
            {
                let only_more =
                    more.0.clone().filter(|&open| !fewer.0.clone().any(|shared| shared == open));
                let only_fewer =
                    fewer.0.clone().filter(|&open| !more.0.clone().any(|shared| shared == open));
                if more.1 == fewer.1 + only_more.clone().count()
                    && only_more.clone().chain(only_fewer.clone()).next().is_some()
                {
                    only_more.for_each(|mine| self.mark_mine(view, mine));
                    self.changed.push(cell);
                    let safe: Vec<usize> = only_fewer.collect();
                    return (!safe.is_empty()).then_some((safe, Reason::Overlap(a, b)));
                }
            }
        }
        None
    }
}
