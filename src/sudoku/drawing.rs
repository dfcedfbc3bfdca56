//! The Sudoku grid in text.

use super::digits::{CELLS, square};
use super::state::{State, spell};
use crate::console::{Style, Text, ink};
use crate::front::Drawing;
use crate::words::wrapped;

const RULE: &str = "  +-------+-------+-------+";

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        text.line("    a b c   d e f   g h i");
        for cell in 0..CELLS {
            if cell % 27 == 0 {
                text.line(RULE);
            }
            if cell % 9 == 0 {
                text.push(format_args!("{} ", cell / 9 + 1));
            }
            if cell % 3 == 0 {
                text.push("| ");
            }
            match (self.givens().0[cell], self.digits().0[cell]) {
                (0, 0) => text.push(". "),
                (0, digit) => text.paint(ink(33), format_args!("{digit}'")),
                (given, _) => text.paint(Style::new().bold(), format_args!("{given} ")),
            }
            if cell % 9 == 8 {
                text.line("|");
            }
        }
        text.line(RULE);
        let marked = (0..CELLS).filter(|&cell| self.marks(cell) != 0);
        let marks: String =
            marked.map(|cell| format!(" {}={}", square(cell), spell(self.marks(cell)))).collect();
        if !marks.is_empty() {
            text.line(wrapped(&format!("Marks:{marks}")));
        }
    }
}
