//! What a player can see of a minefield. The engine is given this and nothing else.

use crate::model::grid::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub size: Size,
    pub mines: usize,
    /// Row by row: the mines around each revealed cell, or `None` for a covered one.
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

    /// Reveals a safe cell, and the neighbours of every 0 that appears. Returns the cells revealed.
    pub fn reveal(&mut self, cell: usize, mined: &[bool]) -> Vec<usize> {
        let (mut revealed, mut waiting) = (Vec::new(), vec![cell]);
        while let Some(cell) = waiting.pop() {
            if self.numbers[cell].is_none() {
                let number = self.size.around(cell).filter(|&next| mined[next]).count();
                self.numbers[cell] = Some(number as u8);
                revealed.push(cell);
                if number == 0 {
                    waiting.extend(self.covered_around(cell));
                }
            }
        }
        revealed
    }
}

#[cfg(test)]
impl View {
    /// Rows are separated by spaces.
    pub fn drawn(rows: &str, mines: usize) -> Self {
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let numbers =
            rows.concat().chars().map(|symbol| symbol.to_digit(9).map(|n| n as u8)).collect();
        Self { size: Size { rows: rows.len(), columns: rows[0].len() }, mines, numbers }
    }
}
