//! Reads a map for play, up to its first fault. Lines are fed in one at a time, so files, stdin,
//! pastes and saves read alike.

use std::str::FromStr;

use super::causes::{self, HEADER};
use super::{
    MAX_BLANK_LINES, MAX_TITLE_LINES, header_numbers, is_broken_header, is_map_symbol, is_player,
};
use crate::console::quoted;
use crate::files::Fault;
use crate::maze::engine::shortest_route;
use crate::maze::state::{MAX_MOVES, MAX_SIDE, Map, Tile};
use crate::model::grid::{Direction, Size, Square};
use crate::words::counted;

#[derive(Debug)]
pub struct MapFile {
    pub map: Map,
    /// The first line above the header that has a word or a number, without any ornament.
    pub title: Option<String>,
    /// A shortest route, which reading has to find anyway.
    pub route: Vec<Direction>,
}

#[derive(Default)]
pub struct MapReader {
    rows: Option<Rows>,
    title: Option<String>,
    title_lines: usize,
    blank_lines: usize,
    /// The first title line that looks like a broken header or a row, in case no header comes.
    doubt: Option<Fault>,
}

impl MapReader {
    pub fn feed(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let line = line.trim();
        if line.is_empty() {
            self.blank_lines += 1;
            if self.blank_lines > MAX_BLANK_LINES {
                return Err(Fault::at(number, causes::too_many_blank_lines()));
            }
            return Ok(());
        }
        // Of two headers in a row, the first is a title, such as a date.
        let header = self.rows.as_ref().is_none_or(Rows::is_empty).then(|| header_numbers(line));
        match (header.flatten(), &mut self.rows) {
            (None, Some(rows)) => return rows.feed(number, line),
            (None, None) => self.pass_title(number, line)?,
            (Some(numbers), _) => self.rows = Some(Rows::declared(number, numbers)?),
        }
        self.title_lines += 1;
        if self.title_lines > MAX_TITLE_LINES + 1 {
            return Err(self.no_header(&format!(" in the first {MAX_TITLE_LINES} lines")));
        }
        Ok(())
    }

    /// Whether the last declared row has been read.
    pub fn is_complete(&self) -> bool {
        self.rows.as_ref().is_some_and(Rows::is_complete)
    }

    /// How many declared rows have not been fed, as good lines or bad.
    pub fn rows_unseen(&self) -> usize {
        self.rows.as_ref().map_or(0, |rows| rows.size.rows.saturating_sub(rows.lines_seen))
    }

    pub fn finish(mut self) -> Result<MapFile, Fault> {
        match self.rows {
            Some(rows) => rows.finish(self.title),
            None if self.title_lines == 0 => Err(Fault::new(causes::EMPTY)),
            None => Err(self.no_header("")),
        }
    }

    fn pass_title(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let is_row = line.chars().all(is_map_symbol);
        if self.doubt.is_none() && (is_row || is_broken_header(line)) {
            let cause =
                if is_row { causes::no_header_above_rows() } else { causes::broken_header(line) };
            self.doubt = Some(Fault::at(number, cause));
        }
        if self.title.is_none() && line.contains(char::is_alphanumeric) {
            self.title = Some(line.trim_matches(['#', '=', '-', '*', ';', '/', ' ', '\t']).into());
        }
        // A line of hashes may underline a title, but one with walls and a player is a row.
        if is_row && line.contains('#') && line.contains(is_player) {
            return Err(self.no_header(""));
        }
        Ok(())
    }

    fn no_header(&mut self, place: &str) -> Fault {
        let cause = format!("the header is missing: no line{place} has just {HEADER}");
        self.doubt.take().unwrap_or_else(|| Fault::new(cause))
    }
}

/// The reader of the rows that follow a header.
struct Rows {
    header_line: usize,
    size: Size,
    moves: u32,
    tiles: Vec<Tile>,
    /// The player's square, with its line number.
    player: Option<(Square, usize)>,
    has_exit: bool,
    lines_seen: usize,
    /// The first row's line number, while the rows would fit a header with its two sizes swapped.
    swapped: Option<usize>,
}

impl Rows {
    fn declared(header_line: usize, [rows, columns, moves]: [u64; 3]) -> Result<Self, Fault> {
        let side = |count: u64, name: &str| match usize::try_from(count) {
            Ok(count @ 1..=MAX_SIDE) => Ok(count),
            Ok(0) => Err(Fault::at(header_line, format!("a map cannot have 0 {name}"))),
            _ => Err(Fault::at(header_line, causes::too_many(name))),
        };
        let size = Size { rows: side(rows, "rows")?, columns: side(columns, "columns")? };
        let Ok(moves @ ..=MAX_MOVES) = u32::try_from(moves) else {
            return Err(Fault::at(header_line, causes::too_many_moves()));
        };
        Ok(Self {
            header_line,
            size,
            moves,
            tiles: Vec::new(),
            player: None,
            has_exit: false,
            lines_seen: 0,
            swapped: None,
        })
    }

    fn is_empty(&self) -> bool {
        self.lines_seen == 0
    }

    fn is_complete(&self) -> bool {
        self.tiles.len() == self.size.area()
    }

    fn feed(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let Size { rows, columns } = self.size;
        let fault = |cause: String| Err(Fault::at(number, cause));
        let unknown = match any_byte(line, |symbol| !is_map_symbol(symbol)) {
            true => line.chars().enumerate().find(|&(_, symbol)| !is_map_symbol(symbol)),
            false => None,
        };
        let fits_swapped = unknown.is_none() && line.len() == rows && rows != columns;
        self.lines_seen += 1;
        if self.swapped.is_some() || (fits_swapped && self.lines_seen == 1) {
            return self.follow_swapped(number, fits_swapped);
        }
        match unknown {
            None if self.is_complete() => {
                fault(format!("the header says {}, but there are more", counted(rows, "row")))
            }
            Some(_) if self.is_complete() => fault(causes::after_last_row(line)),
            Some(_) if line.chars().count() != columns && !line.contains(['#', '.']) => {
                fault(format!("{} before {}", self.too_few_rows(), quoted(line)))
            }
            Some((column, symbol)) => fault(causes::unknown_character(symbol, column)),
            None if line.len() != columns => Err(self.wrong_width(number, line.len())),
            None => self.add_row(number, line),
        }
    }

    fn add_row(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let row = self.tiles.len() / self.size.columns;
        if any_byte(line, is_player) {
            for (column, _) in line.match_indices(is_player) {
                if let Some((_, first)) = self.player.replace((Square { row, column }, number)) {
                    return Err(Fault::at(number, causes::second_player(column, first)));
                }
            }
        }
        self.has_exit |= line.contains(Tile::Exit.symbol());
        self.tiles.extend(line.bytes().map(|byte| Tile::of(byte.into())));
        Ok(())
    }

    /// One short row is a slip in that row. Only a whole map of them blames the header.
    fn follow_swapped(&mut self, number: usize, fits: bool) -> Result<(), Fault> {
        let Size { rows, columns } = self.size;
        let first = *self.swapped.get_or_insert(number);
        if !fits {
            return Err(self.wrong_width(first, rows));
        }
        if self.lines_seen < columns {
            return Ok(());
        }
        Err(Fault::at(self.header_line, causes::swapped(Size { rows: columns, columns: rows })))
    }

    fn wrong_width(&self, number: usize, width: usize) -> Fault {
        Fault::at(number, causes::wrong_width(width, self.size.columns))
    }

    fn too_few_rows(&self) -> String {
        causes::miscounted("row", self.size.rows as u64, self.tiles.len() / self.size.columns)
    }

    fn finish(self, title: Option<String>) -> Result<MapFile, Fault> {
        if let Some(first) = self.swapped {
            return Err(self.wrong_width(first, self.size.rows));
        }
        if !self.is_complete() {
            return Err(Fault::at(self.header_line, self.too_few_rows()));
        }
        let (start, line) = self.player.ok_or_else(|| Fault::new(causes::NO_PLAYER))?;
        if !self.has_exit {
            return Err(Fault::new(causes::NO_EXIT));
        }
        let map = Map { size: self.size, tiles: self.tiles, start, moves: self.moves };
        let route = shortest_route(&map, start).ok_or(Fault::at(line, causes::NO_ROUTE))?;
        Ok(MapFile { map, title, route })
    }
}

/// It does not stop at the first, so that the compiler can look at many bytes at once.
fn any_byte(line: &str, is_sought: impl Fn(char) -> bool) -> bool {
    line.bytes().fold(false, |found, byte| found | is_sought(byte.into()))
}

/// Reads numbered lines that hold a map and nothing after it.
pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<MapFile, Fault> {
    let mut reader = MapReader::default();
    for (number, line) in lines {
        reader.feed(number, line)?;
    }
    reader.finish()
}

impl FromStr for Map {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Ok(read_lines((1..).zip(text.lines()))?.map)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "2 3 5\n#X.\n##@\n";

    #[test]
    fn ordinary_spellings_read_the_same() {
        for text in [
            CLEAN,
            "2,3, 5\n#x.\n##@",
            "\n\n 2\t3\t5 \n\n  #X.  \n\n##@\t\n\n",
            "# Level 1\n#########\n2 3 5\n#X.\n##@\n",
            "3 rooms\n2026 12 25\n2 3 5\n#X.\n##@\n",
        ] {
            assert_eq!(text.parse::<Map>().unwrap().to_string(), CLEAN, "{text:?}");
        }
    }

    #[test]
    fn a_broken_map_is_refused_with_its_cause_and_place() {
        for (text, start) in [
            (" \n", "there is no map: it is empty"),
            ("Title", "the header is missing"),
            ("Title\n###\n#X@", "line 2: the header is missing"),
            ("2 3\n#X.\n##@", "line 1: the header must be three whole numbers"),
            ("2 3 -5\n#X.\n##@", "line 1: the header must be three whole numbers"),
            ("2 3 5 7\n#X.\n##@", "line 1: the header must be three whole numbers"),
            ("0 3 5", "line 1: a map cannot have 0 rows"),
            ("4097 3 5", "line 1: too many rows: the limit is 4096"),
            ("2 99999999999999999999999 5", "line 1: too many columns: the limit is 4096"),
            ("2 3 1000000001", "line 1: too many moves: the limit is 1000000000"),
            ("3 3 5\n#X.\n##@", "line 1: the header says 3 rows, but the map has 2"),
            ("3 3 5\n#X.\n##@\nleft", "line 4: the header says 3 rows, but the map has 2 before"),
            ("1 3 5\n#X.\n##@", "line 3: the header says 1 row, but there are more"),
            ("2 3 5\n#X.\n##@\nbye", "line 4: 'bye' follows the map's last row"),
            ("2 3 5\n#X.\n##@#", "line 3: this row has 4 columns, but the header says 3"),
            ("2 3 5\nX.\n##@", "line 2: this row has 2 columns, but the header says 3"),
            ("2 3 5\nX.\n#@", "line 2: this row has 2 columns, but the header says 3"),
            ("3 2 5\n#X.\n##@", "line 1: rows and columns look swapped"),
            ("2 3 5\n#X.\n#é@", "line 3: unknown character 'é' in column 2"),
            ("2 3 5\n#X.\n#\x1b@", "line 3: unknown character '^[' in column 2"),
            ("2 3 5\n#..\n##@", "the map has no player"),
            ("2 3 5\n#X.\n#x@", "line 3: there is a second player (X) in column 2"),
            ("2 3 5\n#X.\n###", "the map has no exit"),
            ("2 3 5\n#X#\n##@", "line 2: no exit (@) is reachable"),
        ] {
            let message = text.parse::<Map>().unwrap_err().to_string();
            assert!(message.starts_with(start), "{text:?}: {message}");
        }
    }

    #[test]
    fn the_limits_themselves_are_allowed() {
        let title = "Title\n".repeat(MAX_TITLE_LINES);
        let text = format!("{title}1 4096 1000000000\nX{}@", ".".repeat(4094));
        assert_eq!(text.parse::<Map>().unwrap().moves, MAX_MOVES);
    }

    #[test]
    fn endless_filler_is_refused() {
        for line in ["", "words", "1 1 1"] {
            assert!(read_lines((1..).zip(std::iter::repeat(line))).is_err());
        }
    }
}
