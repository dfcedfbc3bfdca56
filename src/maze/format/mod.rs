//! Reads and writes maps. A map has a title, a header and its rows.

mod import;
mod parser;
mod reader;
#[cfg(test)]
mod tests;

use std::fmt::{self, Display};

use super::state::{Map, PLAYER};
pub use import::{Digit, import_file};
pub use parser::{MapFile, MapText, is_header};
pub use reader::{MapReader, read_lines};

pub fn header(map: &Map) -> String {
    format!("{} {} {}", map.size.rows, map.size.columns, map.moves)
}

impl Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", header(self))?;
        for (row, tiles) in self.tiles.chunks(self.size.columns).enumerate() {
            let mut symbols = Vec::from_iter(tiles.iter().map(|&tile| tile as u8));
            if row == self.start.row {
                symbols[self.start.column] = PLAYER as u8;
            }
            writeln!(formatter, "{}", str::from_utf8(&symbols).expect("symbols are ASCII"))?;
        }
        Ok(())
    }
}
