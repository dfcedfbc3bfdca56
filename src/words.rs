//! Small pieces of English.

use std::fmt::{self, Display};
use std::iter::Peekable;
use std::str::SplitWhitespace;

use crate::model::grid::Square;

/// Sentences for the player, with the squares that they speak of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub text: String,
    pub marked: Vec<Square>,
}

impl Message {
    pub fn about(squares: impl IntoIterator<Item = Square>, text: impl Into<String>) -> Self {
        Self { text: text.into(), marked: squares.into_iter().collect() }
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        Self { text: text.into(), marked: Vec::new() }
    }
}

/// Splits a line into its first word and the rest.
pub fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// Splits a line as `split_word` does, and gives the word in lower case.
pub fn first_word(line: &str) -> (String, &str) {
    let (word, rest) = split_word(line);
    (word.to_ascii_lowercase(), rest)
}

/// Gives `1 move` or `2 moves`.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    let plural = if count == N::from(1) { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// Gives `a`, `a and b`, or `a, b and c`.
pub fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let mut texts = Vec::new();
    for item in items {
        texts.push(item.to_string());
    }
    joined(&texts, conjunction)
}

fn joined(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at_checked(1).unwrap_or_default();
    first.to_ascii_uppercase() + rest
}

/// Gives minutes, seconds and hundredths: `1:05.37`.
pub fn clock_time(time: std::time::Duration) -> String {
    format!("{}:{:02}.{:02}", time.as_secs() / 60, time.as_secs() % 60, time.subsec_millis() / 10)
}

/// Gives the time that is left on a clock. It is rounded up, so that `0:00` means none.
pub fn minutes_and_seconds(left: std::time::Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The longest line that leaves room for the cursor in 80 columns.
pub const WIDTH: usize = 79;

/// Breaks long lines between words.
pub fn wrapped(text: &str) -> String {
    wrapped_to(WIDTH, text)
}

pub fn wrapped_to(width: usize, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.lines() {
        let first = lines.len();
        for word in paragraph.split(' ') {
            match lines[first..].last_mut() {
                Some(line) if line.len() + 1 + word.len() <= width => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
    }
    lines.join("\n")
}

/// Undoes `wrapped`, so that the text can be broken to another width.
pub fn unwrapped(text: &str) -> String {
    let (mut joined, mut lines) = (String::new(), text.lines().peekable());
    while let Some(line) = lines.next() {
        let next_word = lines.peek().and_then(|next| next.split(' ').next()).unwrap_or_default();
        let was_broken = !next_word.is_empty() && line.len() + 1 + next_word.len() > WIDTH;
        joined.extend([line, if was_broken { " " } else { "\n" }]);
    }
    joined
}

/// Writes a choice as it is typed after its option.
pub fn write_choice(
    choice: &impl clap::ValueEnum,
    formatter: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    formatter.write_str(choice.to_possible_value().ok_or(fmt::Error)?.get_name())
}

/// Gives an offset in words, such as `3 up and 2 left`.
pub fn bearing(down: i128, right: i128) -> String {
    let legs = [(-down, "up"), (down, "down"), (-right, "left"), (right, "right")];
    listed(
        legs.iter().filter(|leg| leg.0 > 0).map(|(length, way)| format!("{length} {way}")),
        "and",
    )
}

/// Takes the count that may follow a word, which is 1 if none does. A count of 0 or over `most`
/// gives `None`.
pub fn take_count(words: &mut Peekable<SplitWhitespace>, most: u64) -> Option<usize> {
    let count = words.next_if(|word| whole_number(word).is_some()).map_or(Some(1), whole_number);
    count.filter(|count| (1..=most).contains(count)).map(|count| count as usize)
}

/// Reads digits alone. A number too large to hold reads as the largest, so it fails any limit.
pub fn whole_number(text: &str) -> Option<u64> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u64::MAX))
}

/// Sets rows in columns, with a `gap` between them. Only the column of `names` is flush left.
pub fn in_columns(rows: &[Vec<String>], names: usize, gap: &str) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows[0].len()).map(width));
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column == names { format!("{cell:width$}") } else { format!("{cell:>width$}") }
        });
        Vec::from_iter(cells).join(gap).trim_end().to_owned()
    });
    Vec::from_iter(lines).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!([0, 1, 2].map(|count| counted(count, "move")), ["0 moves", "1 move", "2 moves"]);
        assert_eq!([1, 2, 3].map(|last| listed(1..=last, "or")), ["1", "1 or 2", "1, 2 or 3"]);
    }

    #[test]
    fn long_lines_break_between_words() {
        let full = ["word"; 16].join(" ");
        assert_eq!(wrapped(&format!("{full} more\nnext")), format!("{full}\nmore\nnext"));
    }

    #[test]
    fn a_whole_number_is_digits_alone() {
        assert_eq!(["", "+1", "-1", "1.0", "٣"].map(whole_number), [None; 5]);
        assert_eq!(whole_number("007"), Some(7));
        assert_eq!(whole_number(&"9".repeat(30)), Some(u64::MAX));
    }
}
