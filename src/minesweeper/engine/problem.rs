//! A view as a constraint satisfaction problem: its unknown cells, and the clues about them.

use crate::minesweeper::view::View;
use crate::model::grid::Size;

/// Exactly `mines` of these cells are mined.
#[derive(Clone, Debug)]
pub struct Clue {
    cells: [u16; 8],
    count: u8,
    pub mines: u8,
}

impl Clue {
    pub fn new(cells: impl Iterator<Item = usize>, mines: u8) -> Self {
        let mut clue = Self { cells: [0; 8], count: 0, mines };
        for cell in cells {
            clue.cells[usize::from(clue.count)] = cell as u16;
            clue.count += 1;
        }
        clue
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.cells[..self.count.into()].iter().map(|&cell| cell.into())
    }
}

#[derive(Clone, Debug)]
pub struct Problem {
    pub size: Size,
    /// The covered cells not known to be mined, in order.
    pub unknown: Vec<usize>,
    /// The number of mines among the unknown cells.
    pub mines: usize,
    pub clues: Vec<Clue>,
}

impl Problem {
    /// Builds the problem without the `known_mines`, which must be certain.
    pub fn new(view: &View, known_mines: &[bool]) -> Self {
        let unknown: Vec<usize> = view.covered_cells().filter(|&cell| !known_mines[cell]).collect();
        let clues = view.numbers.iter().enumerate().filter_map(|(cell, &number)| {
            let left =
                number? - view.size.around(cell).filter(|&next| known_mines[next]).count() as u8;
            let clue =
                Clue::new(view.covered_around(cell).filter(|&next| !known_mines[next]), left);
            (clue.count > 0 || left > 0).then_some(clue)
        });
        let mines = view.mines - known_mines.iter().filter(|&&known| known).count();
        Self { size: view.size, unknown, mines, clues: clues.collect() }
    }

    /// Takes out the cells that single clues decide, and returns each with whether it is mined. A
    /// contradiction gives `None`.
    pub fn propagate_single_clues(&mut self) -> Option<Vec<(usize, bool)>> {
        let mut decided: Vec<Option<bool>> = vec![None; self.size.area()];
        loop {
            let mut undecided = Vec::new();
            for clue in &self.clues {
                let found = clue.cells().filter(|&cell| decided[cell] == Some(true)).count() as u8;
                let rest = Clue::new(
                    clue.cells().filter(|&cell| decided[cell].is_none()),
                    clue.mines.checked_sub(found)?,
                );
                if rest.mines == 0 || rest.mines == rest.count {
                    rest.cells().for_each(|cell| decided[cell] = Some(rest.mines > 0));
                } else {
                    undecided.push(rest);
                }
            }
            if std::mem::replace(&mut self.clues, undecided).len() == self.clues.len() {
                break;
            }
        }
        self.unknown.retain(|&cell| decided[cell].is_none());
        self.mines =
            self.mines.checked_sub(decided.iter().filter(|&&mined| mined == Some(true)).count())?;
        Some(
            decided
                .into_iter()
                .enumerate()
                .filter_map(|(cell, mined)| Some((cell, mined?)))
                .collect(),
        )
    }

    pub fn is_unknown(&self, cell: usize) -> bool {
        self.unknown.binary_search(&cell).is_ok()
    }

    pub fn unknown_around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.size.around(cell).filter(|&next| self.is_unknown(next))
    }

    /// The problem after `cell` proves safe, with that many mines among its unknown neighbours.
    pub fn revealing(&self, cell: usize, mines_around: u8) -> Self {
        let others = |other: &usize| *other != cell;
        let clues =
            self.clues.iter().map(|clue| Clue::new(clue.cells().filter(others), clue.mines));
        Self {
            unknown: self.unknown.iter().copied().filter(others).collect(),
            clues: clues.chain([Clue::new(self.unknown_around(cell), mines_around)]).collect(),
            ..*self
        }
    }
}
