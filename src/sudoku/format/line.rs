//! Classifies one line of a puzzle file.

use super::candidates::row_of_candidates;
use crate::console::quoted_char;
use crate::sudoku::digits::{CELLS, Digits};
use crate::words::{counted, whole_number};

const OTHER_BLANKS: [char; 7] = ['x', 'X', 'o', 'O', '*', '?', '-'];
const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];
/// A puzzle's number has at most this many digits. A longer one is likely a row that lacks a cell.
const MAX_NUMBER_DIGITS: usize = 7;

pub enum Content {
    Blank,
    /// The line is a comment, or a divider between rows.
    Nothing,
    /// Nine dashes are a divider, or an empty row of a puzzle whose blanks are dashes.
    NineDashes,
    Title,
    /// A label is a title with digits. It holds the error to give if it stands where a row should.
    Label(String),
    /// A bare number may count the puzzles or number one. It holds an error, as a label does.
    Number(u64, String),
    /// The line names a sheet's columns, after an empty corner above the names of its rows.
    CornerHeader,
    Row(Row),
    Puzzle(Digits),
    BadRow(String),
    BadPuzzle(String),
}

#[derive(Clone, Copy, Default)]
pub struct Row {
    pub cells: [u8; 9],
    /// Whether the row could also be a date, the numbers of the columns, or a sheet's empty line.
    pub may_be_heading: bool,
    pub has_dashes: bool,
    pub has_candidates: bool,
}

pub fn content(line: &str) -> Content {
    if let Some(puzzle) = compact(line) {
        return Content::Puzzle(puzzle);
    }
    let is_rule =
        (line.contains("--") || line.contains("==")) && !line.contains(char::is_alphanumeric);
    if is_rule && line.chars().filter(|&symbol| symbol != ' ').eq(['-'; 9]) {
        return Content::NineDashes;
    } else if is_rule || line.starts_with(['#', '%']) || line.starts_with("//") {
        return Content::Nothing;
    } else if let Some(puzzle) = puzzle_in_a_field(line).or_else(|| with_placed_digits(line)) {
        return Content::Puzzle(puzzle);
    } else if is_corner_header(line) {
        return Content::CornerHeader;
    } else if let Some(cells) = row_of_candidates(line) {
        return Content::Row(Row { cells, has_candidates: true, ..Row::default() });
    }
    let blank = other_blank(line);
    let text = line.trim_matches(|symbol| FIELD_SEPARATORS.contains(&symbol) || symbol == '"');
    match cells_in(&blank.map_or(line.to_owned(), |blank| line.replace(blank, "."))) {
        Content::Row(Row { cells, .. }) => {
            let numbers_columns =
                [0, 1].map(|first| std::array::from_fn(|x| first + x as u8)).contains(&cells);
            let may_be_heading = text.trim().is_empty()
                || (numbers_columns && line.contains(is_separator))
                || is_date(text);
            let has_dashes = blank == Some('-');
            Content::Row(Row { cells, may_be_heading, has_dashes, has_candidates: false })
        }
        Content::BadRow(cause) => match whole_number(text) {
            Some(number) if text.len() <= MAX_NUMBER_DIGITS => Content::Number(number, cause),
            _ if is_label(text) => Content::Label(cause),
            _ => Content::BadRow(cause),
        },
        other => other,
    }
}

pub fn has_nine_fields(line: &str) -> bool {
    line.split(FIELD_SEPARATORS).count() == 9
}

/// Drops the name that a spreadsheet gives a row in its first field.
pub fn without_row_name(line: &str) -> &str {
    let named = line
        .split_once(FIELD_SEPARATORS)
        .filter(|(name, _)| name.trim_matches([' ', '"']).len() == 1);
    named.map_or(line, |(_, cells)| cells)
}

/// Reads a line as cells. An empty cell is `.`, `0`, `_` or an empty field.
fn cells_in(line: &str) -> Content {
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
            quoted_char(stray)
        ),
        (9, ..) => {
            return Content::Row(Row {
                cells: std::array::from_fn(|x| cells[x]),
                ..Row::default()
            });
        }
        // The game's own grid numbers its rows.
        (10, ..) if line.get(1..3) == Some(" |") => return cells_in(&line[3..]),
        (CELLS, ..) => return Content::Puzzle(Digits(std::array::from_fn(|index| cells[index]))),
        (count, ..) => {
            format!("the line has {}, but a row has 9 and a puzzle 81", counted(count, "cell"))
        }
    };
    if cells.len() < 18 && !is_meant { Content::BadRow(cause) } else { Content::BadPuzzle(cause) }
}

/// Reads a puzzle that is exactly 81 cells and nothing else.
fn compact(text: &str) -> Option<Digits> {
    let symbols: &[u8; CELLS] = text.as_bytes().try_into().ok()?;
    let digits = symbols.map(|symbol| cell(symbol).unwrap_or(u8::MAX));
    (digits.iter().fold(0, |most, &digit| digit.max(most)) <= 9).then_some(Digits(digits))
}

/// Finds the first field that has 81 cells, in a record or in a link's query.
fn puzzle_in_a_field(line: &str) -> Option<Digits> {
    let ends_field = |symbol| (is_separator(symbol) && symbol != '-') || "=&#".contains(symbol);
    line.split(ends_field).filter(|field| field.len() >= CELLS).find_map(|field| {
        let has_digits = field.contains(|symbol: char| symbol.is_ascii_digit());
        let respelled =
            other_blank(field).filter(|_| has_digits).map(|blank| field.replace(blank, "."));
        field.split(['-', '?']).find_map(compact).or_else(|| compact(&respelled?))
    })
}

/// HoDoKu puts a `+` before each digit that was placed and not given.
fn with_placed_digits(line: &str) -> Option<Digits> {
    line.contains('+').then(|| puzzle_in_a_field(&line.replace('+', "")))?
}

/// Finds the unusual symbol, such as `x`, that a row or a puzzle uses for all its empty cells.
fn other_blank(line: &str) -> Option<char> {
    OTHER_BLANKS.into_iter().find(|&blank| {
        let mut symbols = line.chars().filter(|&symbol| symbol == blank || !is_separator(symbol));
        line.contains(blank)
            && [9, CELLS].contains(&symbols.clone().count())
            && symbols.all(|symbol| symbol == blank || symbol.is_ascii_digit())
    })
}

/// Reads a spreadsheet's line, where an empty cell is an empty field and padding may follow.
fn spreadsheet_cells(line: &str) -> Option<Vec<u8>> {
    let fields = Vec::from_iter(fields(line));
    let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
    let count = if used <= 9 && fields.len() < CELLS { 9 } else { CELLS };
    let cells = fields.get(..count).filter(|_| used <= count)?.iter();
    cells
        .map(|field| match field.as_bytes() {
            [] => Some(0),
            // A table with gaps may hold its digits as decimals.
            &[symbol] | &[symbol, b'.', b'0'] => cell(symbol),
            _ => None,
        })
        .collect()
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(FIELD_SEPARATORS).map(|field| field.trim_matches([' ', '"']))
}

fn is_corner_header(line: &str) -> bool {
    let names = || fields(line).collect::<Vec<_>>().join(",").to_ascii_lowercase();
    fields(line).next() == Some("")
        && [",0,1,2,3,4,5,6,7,8", ",1,2,3,4,5,6,7,8,9", ",a,b,c,d,e,f,g,h,i"]
            .contains(&names().as_str())
}

/// Whether the text is a label such as `No. 1234`, `Easy 12/25/2026`, `25.12.2026` or `1.`. A row
/// with a typing error is not one.
fn is_label(text: &str) -> bool {
    let text = text.split('#').next().unwrap_or(text).trim_end();
    let words = || {
        text.split(|symbol| is_separator(symbol) || "()".contains(symbol))
            .filter(|word| !word.is_empty())
    };
    let has_word = words().any(|word| word.chars().take_while(|c| c.is_alphabetic()).count() > 1);
    let has_row = words().filter(|word| word.bytes().all(|symbol| cell(symbol).is_some())).count()
        >= 9
        || words().any(|word| word.bytes().filter_map(cell).count() >= 9 && !is_date(word));
    let is_short_number =
        |text: &str| text.len() < MAX_NUMBER_DIGITS && whole_number(text).is_some();
    let is_numbering =
        text.trim_start_matches('(').strip_suffix(['.', ')', ':']).is_some_and(is_short_number)
            || text
                .split_once('/')
                .is_some_and(|(this, all)| is_short_number(this) && is_short_number(all));
    let is_bare_date = whole_number(text).is_some_and(|date| {
        matches!((date / 10_000, date / 100 % 100, date % 100), (1900..2100, 1..=12, 1..=31))
    });
    (has_word && !has_row) || is_date(text) || is_bare_date || is_numbering
}

/// Whether the text is a date, in any usual order and perhaps with a time after it.
fn is_date(text: &str) -> bool {
    let (date, time) = text.split_once([' ', 'T']).unwrap_or((text, ":"));
    let has_parts = |separator| {
        let lengths = date.split(separator).map(|part| whole_number(part).map(|_| part.len()));
        matches!(
            lengths.collect::<Option<Vec<_>>>().as_deref(),
            Some([1 | 2, 1 | 2, 2 | 4] | [4, 1 | 2, 1 | 2])
        )
    };
    time.contains(':') && ['/', '-', '.'].into_iter().any(has_parts)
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
