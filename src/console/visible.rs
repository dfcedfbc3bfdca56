//! Makes text from users and files safe to print.

use std::borrow::Cow;

/// Spells out whatever a terminal would obey or hide: `^[` for Escape, `<U+009B>` beyond ASCII.
pub fn visible(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_hidden) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for character in text.chars() {
        if character.is_ascii_control() {
            shown.extend(['^', char::from(character as u8 ^ 0x40)]);
        } else if is_hidden(character) {
            shown += &format!("<U+{:04X}>", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    Cow::Owned(shown)
}

/// Quotes text, and makes it visible and short enough for a one-line message.
pub fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("'{}...'", visible(&text[..end])),
        None => format!("'{}'", visible(text)),
    }
}

pub fn quoted_char(character: char) -> String {
    quoted(character.encode_utf8(&mut [0; 4]))
}

fn is_hidden(character: char) -> bool {
    let zero_width = matches!(character, '\u{200b}' | '\u{2060}' | '\u{feff}');
    let reorders_text = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    character.is_control() || zero_width || reorders_text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(visible("\x1b[2J\0\t\r\x7f"), "^[[2J^@^I^M^?");
        assert_eq!(visible("a\u{9b}b\u{202e}"), "a<U+009B>b<U+202E>");
        assert_eq!(visible("café 迷路"), "café 迷路");
    }

    #[test]
    fn long_text_is_cut_between_characters() {
        assert_eq!(quoted(&"é".repeat(41)), format!("'{}...'", "é".repeat(40)));
        assert_eq!(quoted("\x07"), "'^G'");
    }
}
