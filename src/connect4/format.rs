//! Finds the position on a line for `solve`.

/// Finds the columns played, and gives them as one word, or `-` for the empty board.
pub fn moves_on(line: &str) -> String {
    let fields = line.split(|symbol: char| symbol.is_whitespace() || ",;[]()\"".contains(symbol));
    let is_lone_digit = |field: &&str| matches!(field.as_bytes(), [b'0'..=b'9']);
    let digits = String::from_iter(fields.filter(|it| !it.is_empty()).take_while(is_lone_digit));
    // Two lone digits are a position of one move and its score, as `solve` itself prints them.
    if digits.len() >= 3 {
        return digits;
    }
    let word = line.split_whitespace().next().unwrap_or_default();
    moves_in_link(word).unwrap_or(word).to_owned()
}

/// Solvers on the web keep the moves in `pos=`, or else at the end of the link.
fn moves_in_link(word: &str) -> Option<&str> {
    let (host, rest) =
        word.split_once("://").map_or(word, |it| it.1).split_once(['/', '?', '#'])?;
    if !word.contains("://") && !host.contains('.') {
        return None;
    }
    let named = rest.split(['?', '&', '#']).find_map(|field| field.strip_prefix("pos="));
    let last = rest.trim_end_matches('/').rsplit(['=', '/', '?', '#']).next();
    let last = last.filter(|it| it.starts_with(|symbol: char| symbol.is_ascii_digit()));
    named.map(|moves| if moves.is_empty() { "-" } else { moves }).or(last)
}
