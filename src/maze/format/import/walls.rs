//! Works out what the characters of a drawing mean.
//!
//! A drawing has one kind of wall. Any other could be a path that someone drew in, so it is refused.

use super::sketch::Cell;

const SOLID: &str = "#*XxOoWw%@█▓▒░■⬛🧱";
const MARKS: &str = "SsAEeGgB";

#[derive(Clone, Copy)]
pub enum Walls {
    /// Every wall is this character.
    Solid(char),
    /// The walls are `-`, `|` and box-drawing characters, and may meet at another kind of post.
    Lines { post: char },
}

impl Walls {
    /// Goes by the first wall in each row, since the floor may be commoner than any wall.
    pub fn of(rows: &[&str]) -> Self {
        let firsts = String::from_iter(rows.iter().filter_map(|row| row.matches(is_wall).next()));
        let count = |symbol: &char| firsts.matches(*symbol).count();
        let solid = SOLID.chars().rev().max_by_key(count).expect("there are solid walls");
        let sides = firsts.matches(|symbol| is_line(symbol) && !is_horizontal(symbol)).count();
        if 2 * sides <= count(&solid) {
            return Self::Solid(solid);
        }
        let mut posts =
            rows.iter().filter_map(|row| row.trim_start().split_once('-')?.0.parse().ok());
        Self::Lines { post: posts.find(|&post| !MARKS.contains(post)).unwrap_or('+') }
    }

    pub fn cell(self, symbol: char) -> Option<Cell> {
        match (self, symbol) {
            (Self::Solid(wall), _) if symbol == wall => Some(Cell::Wall),
            (Self::Lines { post }, _) if symbol == post || is_line(symbol) => Some(Cell::Wall),
            (_, ' ' | '\u{a0}' | '.' | '·' | '░' | '□' | '⬜') => Some(Cell::Floor),
            (_, 'S' | 's' | 'A' | 'X') => Some(Cell::Start),
            (_, 'E' | 'e' | 'G' | 'g' | 'B' | '@') => Some(Cell::Exit),
            _ => None,
        }
    }
}

pub fn is_wall(symbol: char) -> bool {
    is_line(symbol) || SOLID.contains(symbol)
}

pub fn is_horizontal(symbol: char) -> bool {
    matches!(symbol, '-' | '─' | '━' | '═')
}

fn is_line(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '\u{2500}'..='\u{257f}')
}

/// A word is letters in a row that are neither walls nor all marks, unlike `XXSX` or `SE`.
pub fn has_word(line: &str) -> bool {
    let mut runs = line.split(|symbol: char| !symbol.is_alphabetic() || is_wall(symbol));
    runs.any(|run| run.chars().nth(1).is_some() && !run.chars().all(|it| MARKS.contains(it)))
}
