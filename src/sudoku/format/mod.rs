//! Reads puzzles as they are usually spelled, a line at a time.

use std::str::FromStr;

use super::digits::{CELLS, Digits};
use crate::console::quoted;
use crate::files::Fault;
use crate::words::counted;

const NOT_PUZZLES: [&str; 3] = ["[state]", "[pencilmarks]", "[solution]"];
const OTHER_BLANKS: [char; 6] = ['x', 'X', 'o', 'O', '*', '?'];

#[derive(Default)]
pub struct PuzzleReader {
    /// The rows so far of a puzzle on nine lines.
    cells: Vec<u8>,
    first_line: usize,
    /// A blank line followed the first of those rows.
    is_double_spaced: bool,
    /// One of those rows was refused. The others are still its rows, and not another puzzle's.
    is_spoiled: bool,
    /// Within a `.sdk` section that is not the puzzle, such as `[State]`.
    is_skipping: bool,
}

enum Content {
    Blank,
    /// A comment, or a rule between rows.
    Nothing,
    Title,
    Row([u8; 9]),
    Puzzle(Digits),
    BadRow(String),
    BadPuzzle(String),
}

/// A puzzle with the number of its first line.
pub type Reading = Result<(usize, Digits), Fault>;

impl PuzzleReader {
    /// Gives what the line cuts short, and then what it completes.
    pub fn feed(&mut self, number: usize, line: &str) -> [Option<Reading>; 2] {
        // Tabs are kept, since they may stand for empty cells.
        let line = line.trim_matches(' ');
        if line.starts_with('[')
            && line.ends_with(']')
            && line[1..].starts_with(char::is_alphabetic)
        {
            self.is_skipping = NOT_PUZZLES.iter().any(|tag| line.eq_ignore_ascii_case(tag));
        }
        match if self.is_skipping { Content::Title } else { content(line) } {
            Content::Blank if self.allows_gap() => [None, None],
            Content::Nothing => [None, None],
            Content::Blank | Content::Title => [self.finish(), None],
            Content::Puzzle(puzzle) => [self.finish(), Some(Ok((number, puzzle)))],
            Content::BadPuzzle(cause) => [self.finish(), Some(Err(Fault::at(number, cause)))],
            Content::Row(row) => [None, self.add_row(number, row)],
            Content::BadRow(cause) => {
                self.is_spoiled = true;
                self.add_row(number, [0; 9]);
                [None, Some(Err(Fault::at(number, cause)))]
            }
        }
    }

    /// The fault of a puzzle with rows still to come.
    pub fn finish(&mut self) -> Option<Reading> {
        let (rows, was_spoiled) = (self.cells.len() / 9, std::mem::take(&mut self.is_spoiled));
        self.cells.clear();
        let cause =
            || format!("the puzzle has {} ({} cells), not 9", counted(rows, "row"), 9 * rows);
        (rows > 0 && !was_spoiled).then(|| Err(Fault::at(self.first_line, cause())))
    }

    /// Blank lines may lie between bands or between all rows. Any other ends a puzzle.
    fn allows_gap(&mut self) -> bool {
        self.is_double_spaced |= self.cells.len() == 9;
        self.is_double_spaced || self.cells.len().is_multiple_of(27)
    }

    fn add_row(&mut self, number: usize, row: [u8; 9]) -> Option<Reading> {
        if self.cells.is_empty() {
            (self.first_line, self.is_double_spaced) = (number, false);
        }
        self.cells.extend(row);
        let puzzle = Digits(self.cells[..].try_into().ok()?);
        self.cells.clear();
        (!std::mem::take(&mut self.is_spoiled)).then_some(Ok((self.first_line, puzzle)))
    }
}

fn content(line: &str) -> Content {
    if let Some(puzzle) = compact(line) {
        return Content::Puzzle(puzzle);
    }
    let is_rule =
        (line.contains("--") || line.contains("==")) && !line.contains(char::is_alphanumeric);
    if is_rule || line.starts_with(['#', '%']) || line.starts_with("//") {
        return Content::Nothing;
    }
    if let Some(puzzle) = line.split(is_separator).find_map(compact) {
        return Content::Puzzle(puzzle);
    }
    let symbols = || line.chars().filter(|&symbol| !is_separator(symbol));
    let is_blank = |&blank: &char| {
        symbols().any(|symbol| symbol == blank)
            && symbols().all(|symbol| symbol == blank || symbol.is_ascii_digit())
    };
    if let Some(blank) =
        OTHER_BLANKS.into_iter().find(is_blank).filter(|_| [9, CELLS].contains(&symbols().count()))
    {
        return content(&line.replace(blank, "."));
    }
    // A field far longer than a row is meant as the puzzle, whatever else is on the line.
    let meant = line
        .split(is_separator)
        .find(|field| field.len() > 60 && field.bytes().filter_map(cell).count() > 15);
    let is_meant = meant.is_some();
    let meant = meant.unwrap_or(line.split('#').next().unwrap_or(line));
    let cells =
        spreadsheet_cells(meant).unwrap_or_else(|| meant.bytes().filter_map(cell).collect());
    let mut strays = meant.chars().filter(|&symbol| {
        !is_separator(symbol) && u8::try_from(symbol).ok().and_then(cell).is_none()
    });
    let cause = match (cells.len(), strays.clone().count(), strays.next()) {
        (0, 0, _) if line.trim().is_empty() => return Content::Blank,
        (0, 0, _) => return Content::Nothing,
        (count, stray_count @ 1.., _) if !is_meant && (count < 5 || count < 2 * stray_count) => {
            return Content::Title;
        }
        (.., Some(stray)) => format!(
            "unknown character {}; a cell is 1 to 9, or . or 0 if empty",
            quoted(&stray.to_string())
        ),
        (9, ..) => return Content::Row(std::array::from_fn(|column| cells[column])),
        // The game's own grid numbers its rows.
        (10, ..) if line.get(1..3) == Some(" |") => return content(&line[3..]),
        (CELLS, ..) => return Content::Puzzle(Digits(std::array::from_fn(|index| cells[index]))),
        (count, ..) => {
            format!("the line has {}, but a row has 9 and a puzzle 81", counted(count, "cell"))
        }
    };
    if cells.len() < 18 && !is_meant { Content::BadRow(cause) } else { Content::BadPuzzle(cause) }
}

/// Exactly 81 cells and nothing else.
fn compact(text: &str) -> Option<Digits> {
    let symbols: &[u8; CELLS] = text.as_bytes().try_into().ok()?;
    let digits = symbols.map(|symbol| cell(symbol).unwrap_or(u8::MAX));
    (digits.iter().fold(0, |most, &digit| digit.max(most)) <= 9).then_some(Digits(digits))
}

/// A spreadsheet leaves the field of an empty cell empty.
fn spreadsheet_cells(line: &str) -> Option<Vec<u8>> {
    let fields =
        line.split([',', ';', '\t']).map(|field| match field.trim_matches([' ', '"']).as_bytes() {
            [] => Some(0),
            &[symbol] => cell(symbol),
            _ => None,
        });
    fields.collect::<Option<Vec<u8>>>().filter(|cells| [9, CELLS].contains(&cells.len()))
}

fn cell(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        b'.' | b'_' => Some(0),
        _ => None,
    }
}

fn is_separator(symbol: char) -> bool {
    let draws_boxes = ('\u{2500}'..='\u{257f}').contains(&symbol);
    symbol.is_whitespace() || draws_boxes || "|!+-,;:/\"'[]".contains(symbol)
}

/// The first puzzle in numbered lines.
pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Digits, Fault> {
    let mut reader = PuzzleReader::default();
    let first = lines.flat_map(|(number, line)| reader.feed(number, line)).flatten().next();
    Ok(first.or_else(|| reader.finish()).ok_or_else(|| Fault::new("there is no puzzle"))??.1)
}

impl FromStr for Digits {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        read_lines((1..).zip(text.lines()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle() -> String {
        (0..CELLS)
            .map(|cell| if cell % 4 == 1 { char::from(b'1' + (cell * 7 % 9) as u8) } else { '.' })
            .collect()
    }

    fn rows(spell: impl Fn(&str) -> String) -> String {
        (0..9).map(|row| spell(&puzzle()[9 * row..][..9]) + "\n").collect()
    }

    fn spaced(cells: &str, gap: &str) -> String {
        cells.chars().map(String::from).collect::<Vec<_>>().join(gap)
    }

    fn read_all(text: &str) -> Vec<String> {
        let mut reader = PuzzleReader::default();
        let mut readings: Vec<_> =
            (1..).zip(text.lines()).flat_map(|(number, line)| reader.feed(number, line)).collect();
        readings.push(reader.finish());
        readings
            .into_iter()
            .flatten()
            .map(|read| read.map_or_else(|fault| fault.to_string(), |ok| ok.1.to_string()))
            .collect()
    }

    #[test]
    fn the_usual_spellings_read_the_same() {
        let (line, plain) = (puzzle(), rows(str::to_owned));
        for text in [
            line.replace('.', "0"),
            line.replace('.', "x"),
            format!("[hard]\n{}", plain.replace('.', "*")),
            rows(|row| format!("1 | {row} |")),
            spaced(&line, " "),
            format!("# 17 clues\n{line} rated 9.5 # hard"),
            format!("id,puzzle,solution\n17,\"{line}\",{}", "1".repeat(81)),
            format!("Grid 01\n{plain}"),
            format!("#AAn author\n#D2 stars\n[Puzzle]\n{plain}[State]\n{plain}"),
            rows(|row| spaced(row, " ") + "\n"),
            rows(|row| {
                format!(
                    ".---.---.---.\n|{}|{}|{}|\n+---+---+---+",
                    &row[..3],
                    &row[3..6],
                    &row[6..]
                )
            }),
            rows(|row| spaced(row, ",").replace('.', "")),
            rows(|row| spaced(row, "\t").replace('.', "")),
            rows(|row| format!("[{}],", spaced(row, ", ").replace('.', "0"))),
        ] {
            assert_eq!(read_all(&text), [line.as_str()], "{text}");
        }
    }

    #[test]
    fn a_bad_puzzle_is_named_once_and_the_next_is_read() {
        let (line, plain) = (puzzle(), rows(str::to_owned));
        for (text, fault) in [
            (format!("{}\n", &line[1..]), "line 1: the line has 80 cells, but"),
            (format!("{line}1,easy\n"), "line 1: the line has 82 cells, but"),
            (line.replace('.', "z") + "\n", "line 1: unknown character 'z'"),
            (format!("{}\n", &plain[10..]), "line 1: the puzzle has 8 rows"),
            (format!("x{}\n", &line[1..]), "line 1: unknown character 'x'"),
            (plain.replacen("\n.", "\n", 1), "line 3: the line has 8 cells, but"),
            (plain.replacen('.', "\x1b", 1), "line 1: unknown character '^['"),
            (
                format!("\n{}Next\n", &plain[10..]),
                "line 2: the puzzle has 8 rows (72 cells), not 9",
            ),
        ] {
            let read = read_all(&format!("{text}{plain}"));
            assert!(read[0].starts_with(fault) && read[1..] == [line.as_str()], "{read:?}");
        }
    }
}
