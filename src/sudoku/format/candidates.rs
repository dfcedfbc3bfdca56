//! Reads a row of the grid that forums use, in which each open cell lists its candidates.

/// Forums point at cells and candidates with these marks, and with letters.
const MARKS: &str = "*#^@+-(){}[]";
const MAX_MARKS_IN_A_CELL: usize = 3;

/// Reads a row of nine cells, of which at least one lists several digits and so is empty.
pub fn row_of_candidates(line: &str) -> Option<[u8; 9]> {
    let is_gap = |symbol: char| {
        symbol.is_whitespace()
            || "|!,;:\"".contains(symbol)
            || ('\u{2500}'..='\u{257f}').contains(&symbol)
    };
    let is_mark = |symbol: char| symbol.is_ascii_alphabetic() || MARKS.contains(symbol);
    let (mut cells, mut count) = ([0; 9], 0);
    for word in line.split(is_gap) {
        if word.matches(is_mark).count() > MAX_MARKS_IN_A_CELL {
            return None;
        }
        let digits = || word.chars().filter(|&symbol| !is_mark(symbol));
        // Candidates are listed in order, which tells them from a row with a slip in it.
        if !digits().all(|digit| ('1'..='9').contains(&digit))
            || !digits().is_sorted_by(|a, b| a < b)
        {
            return None;
        }
        if let Some(first) = digits().next() {
            *cells.get_mut(count)? = if digits().count() == 1 { first as u8 - b'0' } else { 0 };
            count += 1;
        }
    }
    (count == 9 && cells.contains(&0)).then_some(cells)
}
