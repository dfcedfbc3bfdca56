//! The map format. Lines are fed in one at a time, so files, stdin, pastes and saves read alike.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::engine::shortest_route;
use super::state::{MAX_MOVES, MAX_SIDE, Map, PLAYER, Tile};
use crate::console::quoted;
use crate::files::Fault;
use crate::model::grid::{Size, Square};
use crate::words::{counted, whole_number};

const MAX_TITLE_LINES: usize = 100;
const MAX_BLANK_LINES: usize = 100_000;
const HEADER: &str = "three whole numbers: rows, columns and moves";

#[derive(Default)]
pub struct MapReader {
    rows: Option<Rows>,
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
                return Err(Fault::at(number, format!("over {MAX_BLANK_LINES} lines are blank")));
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

    pub fn finish(mut self) -> Result<Map, Fault> {
        match self.rows {
            Some(rows) => rows.finish(),
            None if self.title_lines == 0 => Err(Fault::new("there is no map: it is empty")),
            None => Err(self.no_header("")),
        }
    }

    fn pass_title(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let is_row = line.chars().all(is_map_symbol);
        if self.doubt.is_none() && (is_row || is_broken_header(line)) {
            let cause = if is_row {
                format!("the header is missing: above the rows there must be {HEADER}")
            } else {
                format!("the header must be {HEADER}, not {}", quoted(line))
            };
            self.doubt = Some(Fault::at(number, cause));
        }
        // A line of hashes may underline a title, but one with walls and a player is a row.
        if is_row && line.contains('#') && line.contains(['X', 'x']) {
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
    lines_seen: usize,
    /// The first row's line number, while the rows would fit a header with its two sizes swapped.
    swapped: Option<usize>,
}

impl Rows {
    fn declared(header_line: usize, [rows, columns, moves]: [u64; 3]) -> Result<Self, Fault> {
        let side = |count: u64, name: &str| match usize::try_from(count) {
            Ok(count @ 1..=MAX_SIDE) => Ok(count),
            Ok(0) => Err(Fault::at(header_line, format!("a map cannot have 0 {name}"))),
            _ => Err(Fault::at(header_line, format!("too many {name}: the limit is {MAX_SIDE}"))),
        };
        let size = Size { rows: side(rows, "rows")?, columns: side(columns, "columns")? };
        let Ok(moves @ ..=MAX_MOVES) = u32::try_from(moves) else {
            return Err(Fault::at(
                header_line,
                format!("too many moves: the limit is {MAX_MOVES}"),
            ));
        };
        Ok(Self {
            header_line,
            size,
            moves,
            tiles: Vec::new(),
            player: None,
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
        let unknown = line.chars().enumerate().find(|&(_, symbol)| !is_map_symbol(symbol));
        let fits_swapped = unknown.is_none() && line.len() == rows && rows != columns;
        self.lines_seen += 1;
        if self.swapped.is_some() || (fits_swapped && self.lines_seen == 1) {
            return self.follow_swapped(number, fits_swapped);
        }
        match unknown {
            None if self.is_complete() => {
                fault(format!("the header says {}, but there are more", counted(rows, "row")))
            }
            Some(_) if self.is_complete() => {
                fault(format!("{} follows the map's last row", quoted(line)))
            }
            Some(_) if line.chars().count() != columns && !line.contains(['#', '.']) => {
                fault(format!("{} before {}", self.too_few_rows(), quoted(line)))
            }
            Some((column, symbol)) => fault(format!(
                "unknown character {} in column {}; a map has only # . X and @",
                quoted(&symbol.to_string()),
                column + 1,
            )),
            None if line.len() != columns => Err(self.wrong_width(number, line.len())),
            None => self.add_row(number, line),
        }
    }

    fn add_row(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let row = self.tiles.len() / self.size.columns;
        for (column, _) in line.bytes().enumerate().filter(|(_, byte)| b"Xx".contains(byte)) {
            if let Some((_, first)) = self.player.replace((Square { row, column }, number)) {
                let place = format!("in column {}; the first is on line {first}", column + 1);
                return Err(Fault::at(number, format!("there is a second player (X) {place}")));
            }
        }
        self.tiles.extend(line.bytes().map(|byte| match byte {
            b'#' => Tile::Wall,
            b'@' => Tile::Exit,
            _ => Tile::Floor,
        }));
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
        let shape =
            |rows, columns| format!("{} of {}", counted(rows, "row"), counted(columns, "column"));
        let (declared, found) = (shape(rows, columns), shape(columns, rows));
        let cause = format!(
            "rows and columns look swapped: the header says {declared}, but the map has {found}"
        );
        Err(Fault::at(self.header_line, cause))
    }

    fn wrong_width(&self, number: usize, width: usize) -> Fault {
        let (found, declared) = (counted(width, "column"), self.size.columns);
        Fault::at(number, format!("this row has {found}, but the header says {declared}"))
    }

    fn too_few_rows(&self) -> String {
        let found = self.tiles.len() / self.size.columns;
        format!("the header says {}, but the map has {found}", counted(self.size.rows, "row"))
    }

    fn finish(self) -> Result<Map, Fault> {
        if let Some(first) = self.swapped {
            return Err(self.wrong_width(first, self.size.rows));
        }
        if !self.is_complete() {
            return Err(Fault::at(self.header_line, self.too_few_rows()));
        }
        let (start, line) = self.player.ok_or_else(|| Fault::new("the map has no player (X)"))?;
        if !self.tiles.contains(&Tile::Exit) {
            return Err(Fault::new("the map has no exit (@)"));
        }
        let map = Map { size: self.size, tiles: self.tiles, start, moves: self.moves };
        match shortest_route(&map, start) {
            Some(_) => Ok(map),
            None => Err(Fault::at(line, "no exit (@) is reachable from the player (X)")),
        }
    }
}

fn header_fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| symbol.is_whitespace() || symbol == ',').filter(|f| !f.is_empty())
}

fn header_numbers(line: &str) -> Option<[u64; 3]> {
    header_fields(line).map(whole_number).collect::<Option<Vec<u64>>>()?.try_into().ok()
}

pub fn is_header(line: &str) -> bool {
    header_numbers(line).is_some()
}

fn is_broken_header(line: &str) -> bool {
    line.trim_start_matches(['-', '+']).starts_with(|symbol: char| symbol.is_ascii_digit())
}

fn is_map_symbol(symbol: char) -> bool {
    matches!(symbol, '#' | '.' | '@' | 'X' | 'x')
}

/// Reads numbered lines that hold a map and nothing after it.
pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Map, Fault> {
    let mut reader = MapReader::default();
    for (number, line) in lines {
        reader.feed(number, line)?;
    }
    reader.finish()
}

pub fn header(map: &Map) -> String {
    format!("{} {} {}", map.size.rows, map.size.columns, map.moves)
}

impl FromStr for Map {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        read_lines((1..).zip(text.lines()))
    }
}

impl Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", header(self))?;
        for (row, tiles) in self.tiles.chunks(self.size.columns).enumerate() {
            let symbols = tiles.iter().enumerate().map(|(column, tile)| {
                if self.start == (Square { row, column }) { PLAYER } else { tile.symbol() }
            });
            writeln!(formatter, "{}", symbols.collect::<String>())?;
        }
        Ok(())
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
