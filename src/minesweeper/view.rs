//! What a player can see of a minefield. The engine is given this and nothing else.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::moves::Action;
use crate::model::grid::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub view: View,
    pub flagged: Vec<bool>,
    /// The cells that the player has given a `?`, which shows only while they are covered.
    pub marked: BTreeSet<usize>,
    pub exploded: Option<usize>,
    pub safe_left: usize,
    /// Which cells are mined, once the game is over.
    pub mines_shown: Option<Arc<[bool]>>,
}

impl PlayerView {
    /// The chance that a covered square is safe, going by the count of mines alone.
    pub fn usual_safety(&self) -> f64 {
        self.safe_left as f64 / (self.safe_left + self.view.mines) as f64
    }

    pub fn revealed(&self) -> usize {
        self.view.size.area() - self.view.mines - self.safe_left
    }

    /// The cells that an action opens, or would let be opened.
    pub fn opened_by(&self, action: Action) -> Vec<usize> {
        match action {
            Action::Reveal(at) | Action::Flag(at) | Action::Mark(at) => {
                vec![self.view.size.index(at)]
            }
            Action::Chord(at) => self
                .view
                .covered_around(self.view.size.index(at))
                .filter(|&it| !self.flagged[it])
                .collect(),
        }
    }

    pub fn shows_mine(&self, cell: usize) -> bool {
        self.mines_shown.as_ref().is_some_and(|mined| mined[cell])
    }

    /// The count is below zero with surplus flags.
    pub fn unflagged_mines(&self) -> isize {
        self.view.mines as isize - self.flagged.iter().filter(|&&flag| flag).count() as isize
    }
}

/// A view has only the numbers and no flags, since logic cannot trust a flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub size: Size,
    pub mines: usize,
    /// Each cell, row by row, has its count of mines around it, or `None` while it is covered.
    pub numbers: Vec<Option<u8>>,
}

impl View {
    pub fn covered(size: Size, mines: usize) -> Self {
        Self { size, mines, numbers: vec![None; size.area()] }
    }

    pub fn covered_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.numbers.len()).filter(|&cell| self.numbers[cell].is_none())
    }

    pub fn covered_around(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.size.around(cell).filter(|&next| self.numbers[next].is_none())
    }

    /// The distance is in steps that may be diagonal.
    pub fn distance(&self, a: usize, b: usize) -> usize {
        let [a, b] = [a, b].map(|cell| self.size.square(cell));
        a.row.abs_diff(b.row).max(a.column.abs_diff(b.column))
    }

    /// Reveals a safe cell, and the neighbours of every 0 that appears, and reports each.
    pub fn reveal(&mut self, cell: usize, mined: &[bool], mut on_reveal: impl FnMut(usize)) {
        let (mut first, mut waiting) = (Some(cell), Vec::new());
        while let Some(cell) = first.take().or_else(|| waiting.pop()) {
            if self.numbers[cell].is_none() {
                let number = self.size.around(cell).filter(|&next| mined[next]).count();
                self.numbers[cell] = Some(number as u8);
                on_reveal(cell);
                if number == 0 {
                    waiting.extend(self.covered_around(cell));
                }
            }
        }
    }
}

#[cfg(test)]
impl View {
    /// Makes a view from rows of digits and dots, with spaces between the rows.
    pub fn drawn(rows: &str, mines: usize) -> Self {
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let numbers =
            rows.concat().chars().map(|symbol| symbol.to_digit(9).map(|n| n as u8)).collect();
        Self { size: Size { rows: rows.len(), columns: rows[0].len() }, mines, numbers }
    }
}
