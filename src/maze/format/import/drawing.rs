//! Reads a drawing of walls and spaces, which includes a micromouse contest's text.

use super::lists::joined_row;
use super::sketch::{Cell, Sketch};
use super::walls::{Walls, has_word, is_horizontal, is_wall};
use super::{SAMPLE_LINES, span_of_rows};
use crate::console::quoted_char;
use crate::files::FileError;
use crate::maze::format::parser::too_many;
use crate::maze::state::{MAX_SIDE, Map};

/// Posts that stand farther apart than this are the corners of a room, not of a cell.
const MAX_POST_SPACING: usize = 6;
/// No wider drawing can be narrowed to fit a map.
const MAX_WIDTH: usize = MAX_SIDE * MAX_POST_SPACING / 2;

type Row = Vec<Cell>;

pub fn read(lines: Vec<String>) -> Result<Map, FileError> {
    let lines = Vec::from_iter(lines.into_iter().map(|line| joined_row(&line).unwrap_or(line)));
    let sample = lines.iter().map(String::as_str).filter(|line| resembles_row(line));
    let walls = Walls::of(&Vec::from_iter(sample.take(SAMPLE_LINES)));
    let span = span_of_rows(&lines, |line| is_row(line, walls))?;
    let drawn = span.map(|index| (index + 1, lines[index].as_str()));
    let (numbers, texts): (Vec<_>, Vec<_>) = drawn.filter(|(_, text)| !text.is_empty()).unzip();
    if let Some(&number) = numbers.get(MAX_SIDE) {
        return Err(FileError::at(number, too_many("rows")));
    }
    let (rows, has_post) = read_rows(&numbers, &texts, walls)?;
    let mut sketch = Sketch::default();
    for (number, row) in numbers.into_iter().zip(narrowed(&rows, walls, &has_post).unwrap_or(rows))
    {
        sketch.add_row(number, &row)?;
    }
    sketch.into_map(Sketch::gaps_as_ends)
}

pub fn resembles_row(line: &str) -> bool {
    line.contains(is_wall) && !has_word(line)
}

/// A row with a slip in it is still mostly known characters, and a title or its underline is not.
fn is_row(line: &str, walls: Walls) -> bool {
    let symbols = || line.chars().filter(|symbol| !symbol.is_whitespace()).take(MAX_WIDTH);
    2 * symbols().filter_map(|it| walls.cell(it)).count() > symbols().count() && !has_word(line)
}

/// Gives rows of equal length, and says of each column whether it has a post or an upright wall.
fn read_rows(
    numbers: &[usize],
    texts: &[&str],
    walls: Walls,
) -> Result<(Vec<Row>, Vec<bool>), FileError> {
    let margin = |text: &&str| text.chars().take_while(|symbol| symbol.is_whitespace()).count();
    let indent = texts.iter().map(margin).min().unwrap_or(0);
    // In `# S . #`, the spaces only keep the squares apart. In `S #`, the space is floor.
    let is_spaced = |text: &&str| text.chars().skip(indent + 1).step_by(2).all(|it| it == ' ');
    let is_filled = |text: &&str| text.contains('.') || text.matches(is_wall).count() > 2;
    let step = if texts.iter().any(is_filled) && texts.iter().all(is_spaced) { 2 } else { 1 };
    let (mut rows, mut has_post) = (Vec::new(), vec![false; MAX_WIDTH]);
    for (&number, text) in numbers.iter().zip(texts) {
        let mut row = Row::new();
        for (column, symbol) in (1..).zip(text.chars()).skip(indent).step_by(step) {
            if row.len() == MAX_WIDTH {
                return Err(FileError::at(number, too_many("columns")));
            }
            let cell = walls.cell(symbol).ok_or_else(|| unknown_symbol(number, column, symbol))?;
            has_post[row.len()] |= cell == Cell::Wall && !is_horizontal(symbol);
            row.push(cell);
        }
        rows.push(row);
    }
    // An editor may have trimmed the spaces at the end of a line.
    let width = rows.iter().map(Row::len).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.resize(width, Cell::Floor));
    Ok((rows, has_post))
}

fn unknown_symbol(line: usize, column: usize, symbol: char) -> FileError {
    let known = "a drawing has one kind of wall, spaces or dots, S, and E or G";
    let symbol = quoted_char(symbol);
    FileError::at(line, format!("unknown character {symbol} in column {column}; {known}"))
}

/// A character is taller than it is wide, so people draw a square several characters wide. This
/// makes each one column again, so that a step across costs the same as a step down.
fn narrowed(rows: &[Row], walls: Walls, has_post: &[bool]) -> Option<Vec<Row>> {
    let width = rows[0].len();
    let has_inner_wall = |row: &Row| row.contains(&Cell::Wall) && row.contains(&Cell::Floor);
    let mut bounds = match walls {
        Walls::Lines { .. } if is_evenly_spaced(has_post) => {
            Vec::from_iter((0..width).filter(|&at| at == 0 || has_post[at] || has_post[at - 1]))
        }
        Walls::Solid(wall) if !wall.is_ascii() && rows.iter().any(has_inner_wall) => {
            Vec::from_iter((0..width).step_by(2))
        }
        _ => return None,
    };
    bounds.push(width);
    let narrow = |row: &Row| bounds.windows(2).map(|it| merged(&row[it[0]..it[1]])).collect();
    rows.iter().map(narrow).collect()
}

fn is_evenly_spaced(has_post: &[bool]) -> bool {
    let posts = Vec::from_iter((0..has_post.len()).filter(|&column| has_post[column]));
    let mut spacings = Vec::from_iter(posts.windows(2).map(|pair| pair[1] - pair[0]));
    spacings.dedup();
    matches!(spacings[..], [..=MAX_POST_SPACING])
}

/// Gives the one cell that several stand for, or `None` if that would change the maze.
fn merged(cells: &[Cell]) -> Option<Cell> {
    let chosen = cells.iter().copied().find(|&cell| cell != Cell::Floor).unwrap_or(Cell::Floor);
    let agrees = |&cell: &Cell| cell == chosen || cell == Cell::Floor && chosen != Cell::Wall;
    cells.iter().all(agrees).then_some(chosen)
}
