//! Takes a maze's rows out of the lists of Python, JSON, C and CSV.

const OPENING: [char; 2] = ['[', '{'];
pub const CLOSING: [char; 2] = [']', '}'];
const QUOTES: [char; 2] = ['"', '\''];

/// Drops the code around a line's brackets, such as `int maze[2][2] =` or `np.array(`.
pub fn without_code(line: &str) -> &str {
    let end = line.rfind(CLOSING).filter(|&end| !line[end..].contains(OPENING));
    let line = end.map_or(line, |end| &line[..=end]);
    let value = line.split_once(['=', ':', '(']).map_or("", |(_, value)| value);
    value.find(OPENING).map_or(line, |start| &value[start..]).trim_start()
}

/// Splits a line at whatever may stand between two numbers.
pub fn items(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| {
        symbol.is_whitespace()
            || matches!(symbol, ',' | ';' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')')
    };
    line.split(is_separator).filter(|item| !item.is_empty())
}

/// Joins a list of characters or strings, such as `#,S,,#` or `["#S #",`, into the row that it
/// draws. Any other line gives `None`.
pub fn joined_row(line: &str) -> Option<String> {
    let list = without_code(line).trim_start_matches(OPENING).trim_end_matches(CLOSING);
    let separator = [',', ';', '\t'].into_iter().find(|&separator| list.contains(separator));
    if separator.is_none() && !list.contains(QUOTES) {
        return None;
    }
    let squares = |item| match (unquoted(item), item.chars().count()) {
        (None, 0) => Some(" "),
        (None, 1) => Some(item),
        (text, _) => text,
    };
    let row = list.split(separator.unwrap_or(',')).map(str::trim).map(squares);
    Some(row.collect::<Option<String>>()?.trim_end().to_owned())
}

fn unquoted(item: &str) -> Option<&str> {
    item.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}
