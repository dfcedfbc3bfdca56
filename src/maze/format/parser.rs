//! Parses a map and finds all its faults. Playing reports the first, and `maze check` reports all.
//!
//! The rows give the map its size, and the header is only compared with them. So one fault does not
//! hide the rest, a header can be worked out, and no number in a file decides what is allocated.

use std::collections::HashMap;

use super::import;
use crate::console::{quoted, quoted_char, visible};
use crate::files::FileError;
use crate::maze::engine::shortest_route;
use crate::maze::state::{MAX_MOVES, MAX_SIDE, Map, PLAYER, Tile};
use crate::model::grid::{Direction, Size, Square};
use crate::words::{counted, whole_number};

pub const MAX_TITLE_LINES: usize = 100;
const MAX_BLANK_LINES: usize = 100_000;
/// A file that is no map at all could have millions of faults.
const MAX_FAULTS: usize = 1000;
const HEADER: &str = "three whole numbers: rows, columns and moves";

type NumberedLine = (usize, String);

#[derive(Debug)]
pub struct MapFile {
    pub map: Map,
    /// The title is the first line above the header that has a word or a number, without ornaments.
    pub title: Option<String>,
    /// The parser keeps the shortest route by which it proved that an exit can be reached.
    pub route: Vec<Direction>,
}

/// A draft is a map as its author wrote it, faults and all.
#[derive(Default)]
pub struct MapText {
    /// The lines are trimmed, and blank ones are left out.
    lines: Vec<NumberedLine>,
    header: Option<Header>,
    /// Whether a line with a wall and a player came before any header. Such a line is no title.
    lacks_header: bool,
}

#[derive(Clone, Copy)]
struct Header {
    /// The header's index among the lines that are not blank.
    index: usize,
    size: Size,
    moves: usize,
}

/// A draft has these sections, from top to bottom.
struct Sections<'a> {
    title: &'a [NumberedLine],
    /// The header comes with the number of its line.
    header: Option<(usize, Header)>,
    rows: &'a [NumberedLine],
    after_rows: &'a [NumberedLine],
    /// The map is as wide as most rows are. The header settles a tie, or else the first row does.
    size: Size,
}

impl MapText {
    /// Adds a line. Only a line that passes a limit is refused.
    pub fn feed(&mut self, number: usize, line: &str) -> Result<(), FileError> {
        let (line, index) = (line.trim(), self.lines.len());
        if !line.is_empty() {
            self.look_for_header(index, line);
            self.lines.push((number, line.to_owned()));
        }
        let cause = if number.saturating_sub(self.lines.len()) > MAX_BLANK_LINES {
            format!("over {MAX_BLANK_LINES} lines are blank")
        } else if self.lines.len() > MAX_TITLE_LINES + 1 + MAX_SIDE {
            too_many("rows")
        } else if index > MAX_TITLE_LINES && width(line) > MAX_SIDE {
            too_many("columns")
        } else {
            return Ok(());
        };
        Err(FileError::at(number, cause))
    }

    fn look_for_header(&mut self, index: usize, line: &str) {
        // Of two headers in a row, the first is a title, such as a date.
        let is_settled = |header: Header| header.index + 1 < index || header.excess().is_some();
        if self.lacks_header || index > MAX_TITLE_LINES || self.header.is_some_and(is_settled) {
            return;
        }
        if let Some([rows, columns, moves]) = header_numbers(line) {
            self.header = Some(Header { index, size: Size { rows, columns }, moves });
        } else if self.header.is_none() && line.chars().all(is_map_symbol) {
            self.lacks_header = line.contains('#') && line.contains(is_player);
        }
    }

    /// Whether more lines are worth reading, for a caller that wants a sound map or its first fault.
    pub(super) fn may_become_map(&self) -> bool {
        let Some(header) = self.header else {
            return !self.lacks_header && self.lines.len() <= MAX_TITLE_LINES;
        };
        let last = self.lines[header.index + 1..].last();
        header.excess().is_none() && last.is_none_or(|(_, line)| header.admits(line))
    }

    /// How many declared rows are still to come, once there is a header. If the rows fit the header
    /// with its sizes swapped, they are counted that way, so that the fault can be named.
    pub(super) fn rows_to_come(&self) -> Option<usize> {
        let Header { index, size, .. } = self.header?;
        let rows = &self.lines[index + 1..];
        let fits_swapped =
            |row: Option<&NumberedLine>| row.is_some_and(|it| it.1.len() == size.rows);
        let is_swapped = fits_swapped(rows.first()) && fits_swapped(rows.last());
        Some(if is_swapped { size.columns } else { size.rows }.saturating_sub(rows.len()))
    }

    /// Names the first fault of a draft that cannot become a map.
    pub(super) fn first_fault(&self) -> FileError {
        let sections = self.sections();
        let mut faults = sections.header_faults();
        sections.map(&mut faults);
        with_advice(faults.swap_remove(0), self.needs_import())
    }

    /// Whether the text looks like a maze that was drawn in another way, and not like a faulty map.
    fn needs_import(&self) -> bool {
        let lines = || self.lines.iter().map(|(_, line)| line).enumerate();
        let is_own = |line: &str| {
            let has_player =
                line.contains(is_player) && (self.header.is_some() || line.contains('#'));
            has_player || line.contains('@')
        };
        let is_foreign = |index, line: &str| match self.header {
            Some(header) if header.index == index => header.excess().is_some(),
            Some(_) => !line.chars().all(is_map_symbol),
            None => true,
        };
        !lines().any(|(_, line)| is_own(line))
            && lines().any(|(index, line)| is_foreign(index, line) && import::resembles_row(line))
    }

    /// Ends a list of faults with the advice to import the text, if that applies.
    fn with_last_advised(&self, mut faults: Vec<FileError>) -> Vec<FileError> {
        let last = faults.pop().map(|fault| with_advice(fault, self.needs_import()));
        faults.into_iter().chain(last).collect()
    }

    pub(super) fn into_map_file(self) -> Result<MapFile, FileError> {
        let sections = self.sections();
        let mut faults = sections.header_faults();
        let (map, title) = (sections.map(&mut faults), sections.name());
        let needs_import = !faults.is_empty() && self.needs_import();
        // The text is freed first, since the search for a route needs as much memory again.
        drop(self);
        match with_route(map, &mut faults) {
            Some((map, route)) if faults.is_empty() => Ok(MapFile { map, title, route }),
            _ => Err(with_advice(faults.swap_remove(0), needs_import)),
        }
    }

    /// Gives the length of a shortest route and the moves to spare, or else every fault.
    pub fn check(&self) -> Result<(usize, usize), Vec<FileError>> {
        let sections = self.sections();
        let mut faults = sections.header_faults();
        let solved = with_route(sections.map(&mut faults), &mut faults);
        let (Some((_, route)), Some((line, Header { moves, .. }))) = (solved, sections.header)
        else {
            return Err(self.with_last_advised(faults));
        };
        if route.len() > moves {
            let needed = counted(route.len(), "move");
            let cause = format!("the map cannot be won: it needs {needed} and gives {moves}");
            faults.push(FileError::at(line, cause));
        }
        if faults.is_empty() { Ok((route.len(), moves - route.len())) } else { Err(faults) }
    }

    /// Gives the map's text with a correct header, or else the faults that no header can mend.
    pub fn fixed(&self) -> Result<String, Vec<FileError>> {
        let (sections, mut faults) = (self.sections(), Vec::new());
        let solved = with_route(sections.map(&mut faults), &mut faults);
        let Some((map, route)) = solved.filter(|_| faults.is_empty()) else {
            return Err(self.with_last_advised(faults));
        };
        let header = super::header(&Map { moves: map.moves.max(route.len() as u32), ..map });
        // A broken header is replaced, unless it has a word, which makes it a title.
        let is_replaced =
            sections.broken_header().is_some_and(|it| !it.1.contains(char::is_alphabetic));
        let title = &sections.title[..sections.title.len() - usize::from(is_replaced)];
        let title = title.iter().map(|(_, line)| visible(line));
        let rows = sections.rows.iter().map(|(_, line)| line.into());
        Ok(Vec::from_iter(title.chain([header.into()]).chain(rows)).join("\n") + "\n")
    }

    fn sections(&self) -> Sections<'_> {
        let first_row = || self.lines.iter().position(|(_, line)| is_row(line));
        let title_end = self.header.map(|header| header.index).or_else(first_row);
        let (title, rest) = self.lines.split_at(title_end.unwrap_or(self.lines.len()));
        let header = self.header.map(|header| (rest[0].0, header));
        let rest = &rest[usize::from(header.is_some())..];
        let is_declared_row = |index: usize| {
            self.header.is_some_and(|it| index < it.size.rows && it.admits(&rest[index].1))
        };
        let last = (0..rest.len()).rfind(|&index| is_declared_row(index) || is_row(&rest[index].1));
        let (rows, after_rows) = rest.split_at(last.map_or(0, |last| last + 1));
        let columns = commonest_width(rows, self.header.map(|header| header.size.columns));
        Sections { title, header, rows, after_rows, size: Size { rows: rows.len(), columns } }
    }
}

impl Header {
    /// Names the limit that the header breaks, if there is one.
    fn excess(self) -> Option<String> {
        match self.size {
            Size { rows: 0, .. } => Some("a map cannot have 0 rows".to_owned()),
            Size { columns: 0, .. } => Some("a map cannot have 0 columns".to_owned()),
            size => too_large(size).or_else(|| {
                let is_over = self.moves > MAX_MOVES as usize;
                is_over.then(|| format!("too many moves: the limit is {MAX_MOVES}"))
            }),
        }
    }

    /// Whether a line below this header is meant as a row, however many slips it has.
    fn admits(self, line: &str) -> bool {
        line.contains('#') || width(line) == self.size.columns || is_row(line)
    }
}

impl Sections<'_> {
    fn name(&self) -> Option<String> {
        let has_name = |line: &str| line.contains(char::is_alphanumeric) && !is_header(line);
        let (_, line) = self.title.iter().find(|(_, line)| has_name(line))?;
        Some(line.trim_matches(['#', '=', '-', '*', ';', '/', ' ', '\t']).to_owned())
    }

    /// Finds a line that starts with a number and stands where the missing header should.
    fn broken_header(&self) -> Option<&NumberedLine> {
        let starts_with_number = |line: &str| {
            line.trim_start_matches(['-', '+']).starts_with(|it: char| it.is_ascii_digit())
        };
        self.title.last().filter(|(_, line)| self.header.is_none() && starts_with_number(line))
    }

    fn header_faults(&self) -> Vec<FileError> {
        let Some((line, header)) = self.header else {
            let missing = format!("the header is missing: above the rows there must be {HEADER}");
            return Vec::from_iter(self.rows.first().map(|row| match self.broken_header() {
                Some((at, it)) => {
                    FileError::at(*at, format!("the header must be {HEADER}, not {}", quoted(it)))
                }
                None => FileError::at(row.0, missing),
            }));
        };
        let (declared, found) = (header.size, self.size);
        if let Some(cause) = header.excess() {
            return vec![FileError::at(line, cause)];
        } else if declared != found
            && declared == (Size { rows: found.columns, columns: found.rows })
        {
            let [declared, found] = [declared, found].map(|size| {
                format!("{} of {}", counted(size.rows, "row"), counted(size.columns, "column"))
            });
            let cause = format!("the header says {declared}, but the map has {found}");
            return vec![FileError::at(line, format!("rows and columns look swapped: {cause}"))];
        }
        let mismatch = |declared, noun, found| {
            format!("the header says {}, but the map has {found}", counted(declared, noun))
        };
        let mut faults = Vec::new();
        if declared.rows != found.rows {
            let cause = mismatch(declared.rows, "row", found.rows);
            faults.push(match self.after_rows.first().filter(|_| found.rows < declared.rows) {
                Some((at, next)) => FileError::at(*at, format!("{cause} before {}", quoted(next))),
                None => FileError::at(line, cause),
            });
        }
        if declared.columns != found.columns && found.rows > 0 {
            faults.push(FileError::at(line, mismatch(declared.columns, "column", found.columns)));
        }
        faults
    }

    /// Adds the faults in and below the rows. If the rows make a rectangle with a player and an exit,
    /// this gives that map and the number of the player's line.
    fn map(&self, faults: &mut Vec<FileError>) -> Option<(Map, usize)> {
        if let Some(cause) = self.why_no_map() {
            faults.push(FileError::new(cause));
            return None;
        }
        let (size, mut player, mut is_rectangle) = (self.size, None, true);
        let mut tiles = Vec::with_capacity(size.area());
        for (row, &(number, ref line)) in self.rows.iter().enumerate() {
            if width(line) != size.columns {
                faults.push(FileError::at(number, self.wrong_width(width(line))));
                is_rectangle = false;
            }
            // This test does not stop early, so that the compiler can look at many bytes at once.
            if line.bytes().fold(true, |all, byte| all & is_tile(byte.into())) {
                tiles.extend(line.bytes().map(|byte| Tile::of(byte.into())));
                continue;
            }
            tiles.extend(line.chars().map(Tile::of));
            for (column, symbol) in (1..).zip(line.chars()).filter(|it| !is_tile(it.1)) {
                let cause = match player {
                    None if is_player(symbol) => {
                        player = Some((Square { row, column: column - 1 }, number));
                        continue;
                    }
                    Some((_, first)) if is_player(symbol) => format!(
                        "there is a second player (X) in column {column}; the first is on line {first}"
                    ),
                    _ => format!(
                        "unknown character {} in column {column}; a map has only # . X and @",
                        quoted_char(symbol)
                    ),
                };
                faults.push(FileError::at(number, cause));
                if faults.len() >= MAX_FAULTS {
                    faults.push(FileError::new(format!("the check stops at {MAX_FAULTS} faults")));
                    return None;
                }
            }
        }
        for (number, line) in self.after_rows {
            faults.push(FileError::at(
                *number,
                format!("{} follows the map's last row", quoted(line)),
            ));
        }
        let has_exit = self.rows.iter().any(|(_, line)| line.contains(Tile::Exit.symbol()));
        faults.extend(player.is_none().then(|| FileError::new("the map has no player (X)")));
        faults.extend((!has_exit).then(|| FileError::new("the map has no exit (@)")));
        let (start, line) = player.filter(|_| has_exit && is_rectangle)?;
        let moves = self.header.map_or(0, |(_, it)| it.moves.min(MAX_MOVES as usize) as u32);
        Some((Map { size, tiles, start, moves }, line))
    }

    fn why_no_map(&self) -> Option<String> {
        if self.title.len() > MAX_TITLE_LINES {
            Some(format!(
                "the header is missing: no line in the first {MAX_TITLE_LINES} lines has just {HEADER}"
            ))
        } else if !self.rows.is_empty() {
            too_large(self.size)
        } else if self.title.is_empty() && self.header.is_none() {
            Some("there is no map: it is empty".to_owned())
        } else {
            Some("there is no map: no line is a row of # . X and @".to_owned())
        }
    }

    fn wrong_width(&self, width: usize) -> String {
        let is_declared = self.header.is_some_and(|(_, it)| it.size.columns == self.size.columns);
        let source = if is_declared { "the header says" } else { "most have" };
        format!("this row has {}, but {source} {}", counted(width, "column"), self.size.columns)
    }
}

/// Finds a shortest route through the map, or else adds a fault at the player's line.
fn with_route(
    map: Option<(Map, usize)>,
    faults: &mut Vec<FileError>,
) -> Option<(Map, Vec<Direction>)> {
    let (map, player_line) = map?;
    let route = shortest_route(&map, map.start);
    if route.is_none() {
        faults.push(FileError::at(player_line, "no exit (@) is reachable from the player (X)"));
    }
    Some((map, route?))
}

fn with_advice(mut fault: FileError, needs_import: bool) -> FileError {
    if needs_import {
        fault.cause += "; to make a map of a drawing or a grid of 0 and 1, use maze import";
    }
    fault
}

fn commonest_width(rows: &[NumberedLine], declared: Option<usize>) -> usize {
    let widths = Vec::from_iter(rows.iter().map(|(_, row)| width(row)));
    let mut counts = HashMap::<usize, usize>::new();
    widths.iter().for_each(|&width| *counts.entry(width).or_default() += 1);
    let rank = |width: &usize| (counts[width], Some(*width) == declared);
    widths.into_iter().rev().max_by_key(rank).unwrap_or(0)
}

fn too_large(size: Size) -> Option<String> {
    let sides = [(size.rows, "rows"), (size.columns, "columns")];
    sides.into_iter().find(|side| side.0 > MAX_SIDE).map(|(_, noun)| too_many(noun))
}

pub(super) fn too_many(noun: &str) -> String {
    format!("too many {noun}: the limit is {MAX_SIDE}")
}

fn header_numbers(line: &str) -> Option<[usize; 3]> {
    let fields = line.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
    let number = |field| Some(whole_number(field)?.try_into().unwrap_or(usize::MAX));
    fields
        .filter(|field| !field.is_empty())
        .map(number)
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}

pub fn is_header(line: &str) -> bool {
    header_numbers(line).is_some()
}

fn width(line: &str) -> usize {
    if line.is_ascii() { line.len() } else { line.chars().count() }
}

/// A row with slips in it is still mostly a map's symbols, and a title or a note is not.
fn is_row(line: &str) -> bool {
    2 * line.matches(is_map_symbol).count() > width(line)
}

fn is_map_symbol(symbol: char) -> bool {
    is_tile(symbol) || is_player(symbol)
}

fn is_tile(symbol: char) -> bool {
    (symbol == '#') | (symbol == '.') | (symbol == '@')
}

fn is_player(symbol: char) -> bool {
    symbol.to_ascii_uppercase() == PLAYER
}
