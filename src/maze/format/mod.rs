//! The map format: a title, a header and the rows.

mod causes;
mod checking;
mod reading;

use std::fmt::{self, Display};

use super::state::{Map, PLAYER};
use crate::words::whole_number;
pub use checking::Draft;
pub use reading::{MapFile, MapReader, read_lines};

const MAX_TITLE_LINES: usize = 100;
const MAX_BLANK_LINES: usize = 100_000;

fn header_numbers(line: &str) -> Option<[u64; 3]> {
    let fields = line.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
    let numbers = fields.filter(|field| !field.is_empty()).map(whole_number);
    numbers.collect::<Option<Vec<u64>>>()?.try_into().ok()
}

pub fn is_header(line: &str) -> bool {
    header_numbers(line).is_some()
}

fn is_broken_header(line: &str) -> bool {
    line.trim_start_matches(['-', '+']).starts_with(|symbol: char| symbol.is_ascii_digit())
}

fn is_map_symbol(symbol: char) -> bool {
    (symbol == '#') | (symbol == '.') | (symbol == '@') | is_player(symbol)
}

fn is_player(symbol: char) -> bool {
    symbol.to_ascii_uppercase() == PLAYER
}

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
