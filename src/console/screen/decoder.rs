//! Turns the bytes from a terminal into keys, clicks and pastes. Any other sequence is dropped whole.

use std::time::Duration;

use super::{Button, Event, Key, key_reports};
use crate::console::MAX_LINE_BYTES;

const ESCAPE: u8 = 0x1b;
const BELL: u8 = 7;
const END_OF_PASTE: &[u8] = b"\x1b[201~";
const LONGEST_PARAMETERS: usize = 48;

/// A terminal sends a sequence all at once, so a person typed whatever this silence follows.
const TIME_TO_BEGIN: Duration = Duration::from_millis(50);
/// A sequence that is well under way is given up after this silence.
const TIME_TO_FINISH: Duration = Duration::from_millis(250);
/// The rest of an arrow may lag this far behind its start on a slow line.
const TIME_TO_CATCH_UP: Duration = Duration::from_secs(1);
/// The rest of a paste would play moves, so the decoder waits longest for it.
const TIME_TO_FINISH_PASTE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Plain,
    AfterReturn,
    InCharacter,
    AfterEscape,
    /// The Escape key was reported, but a slow line may yet bring the rest of a sequence.
    AfterLoneEscape,
    /// The last bytes were `ESC [` and any parameters.
    InSequence,
    /// The last bytes were `ESC O`, which starts keypad keys and arrows in application mode.
    InKeypadKey,
    /// Silence followed `ESC [` or `ESC O`, which was most likely typed, as Alt-[ is.
    AfterLoneStart,
    /// A string such as an operating system command has begun. It ends with a bell or `ESC \`.
    InString,
    /// An old terminal's mouse report has begun, which has three bytes.
    InMouseReport,
    InPaste,
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    /// The bytes of the unfinished character, parameters, report or paste gather here.
    bytes: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, byte: u8) -> Option<Event> {
        use State::*;
        match (std::mem::take(&mut self.state), byte) {
            (InPaste, _) => return self.feed_paste(byte),
            (InString, BELL) => {}
            // Some terminals send Alt as one more Escape, which makes the key that follows unknown.
            (AfterEscape, ESCAPE) => self.begin(AfterEscape, b"!"),
            (_, ESCAPE) => self.begin(AfterEscape, b""),
            (InString, _) => self.begin(InString, &[byte]),
            (AfterEscape | AfterLoneEscape, b'[') => self.state = InSequence,
            (AfterEscape | AfterLoneEscape, b'O') => self.state = InKeypadKey,
            (AfterEscape, b']' | b'P' | b'X' | b'^' | b'_') => self.begin(InString, b""),
            (AfterEscape, b'(' | b')' | b'#' | b'%' | b'N') => self.begin(InSequence, b"!"),
            (AfterEscape, _) => {}
            (InSequence, b'M') if self.bytes.is_empty() => self.state = InMouseReport,
            (InKeypadKey, _) if self.bytes.is_empty() && keypad_key(byte).is_some() => {
                return keypad_key(byte).map(Event::Key);
            }
            // The Linux console's function keys have a second bracket.
            (InSequence | InKeypadKey, b'[' | b' '..b'@') | (AfterLoneStart, b'<') => {
                self.bytes.push(byte);
                // Parameters that are too long to keep must not be read as shorter ones.
                if self.bytes.len() > LONGEST_PARAMETERS {
                    self.bytes = b"!".to_vec();
                }
                self.state = InSequence;
            }
            (InSequence | InKeypadKey, b'@'..=b'~') | (AfterLoneStart, b'A'..=b'D') => {
                return self.end_sequence(byte);
            }
            (InMouseReport, _) => {
                self.bytes.push(byte.saturating_sub(32));
                match self.bytes[..] {
                    [button, column, row] => return click([button, column, row].map(usize::from)),
                    _ => self.state = InMouseReport,
                }
            }
            (InCharacter, 0x80..0xc0) => return self.feed_character(byte),
            (_, 0xc0..) => self.begin(InCharacter, &[byte]),
            (_, 0x9b) => self.begin(InSequence, b""),
            (AfterReturn, b'\n') => {}
            (_, _) => {
                self.state = if byte == b'\r' { AfterReturn } else { Plain };
                return plain_key(byte).map(Event::Key);
            }
        }
        None
    }

    /// Tells how long a silence must be to change the meaning of the bytes so far.
    pub fn timeout(&self) -> Option<Duration> {
        use State::*;
        match self.state {
            Plain | AfterReturn | InCharacter => None,
            AfterEscape => Some(TIME_TO_BEGIN),
            InSequence | InKeypadKey | InString if self.bytes.is_empty() => Some(TIME_TO_BEGIN),
            InSequence | InKeypadKey | InString | InMouseReport => Some(TIME_TO_FINISH),
            AfterLoneEscape | AfterLoneStart => Some(TIME_TO_CATCH_UP),
            InPaste => Some(TIME_TO_FINISH_PASTE),
        }
    }

    /// Ends whatever was begun before a silence, so that it cannot swallow the keys that follow.
    pub fn on_timeout(&mut self) -> Option<Event> {
        use State::*;
        match std::mem::take(&mut self.state) {
            AfterEscape => {
                self.state = AfterLoneEscape;
                return Some(Event::Key(Key::Escape));
            }
            InSequence | InKeypadKey if self.bytes.is_empty() => self.state = AfterLoneStart,
            InPaste => {
                return Some(Event::Paste(String::from_utf8_lossy(&self.bytes).into_owned()));
            }
            _ => {}
        }
        None
    }

    fn begin(&mut self, state: State, bytes: &[u8]) {
        (self.state, self.bytes) = (state, bytes.to_vec());
    }

    fn feed_character(&mut self, byte: u8) -> Option<Event> {
        self.bytes.push(byte);
        match str::from_utf8(&self.bytes) {
            Ok("\u{9b}") => self.begin(State::InSequence, b""),
            Ok(text) => return text.chars().next().map(|symbol| Event::Key(Key::Char(symbol))),
            Err(error) if error.error_len().is_none() => self.state = State::InCharacter,
            Err(_) => {}
        }
        None
    }

    /// Adds a byte to a paste. Past the longest line, only enough is kept to see the paste's end.
    fn feed_paste(&mut self, byte: u8) -> Option<Event> {
        if self.bytes.len() == MAX_LINE_BYTES + END_OF_PASTE.len() {
            self.bytes.remove(MAX_LINE_BYTES);
        }
        self.bytes.push(byte);
        let text = self.bytes.strip_suffix(END_OF_PASTE).map(String::from_utf8_lossy);
        self.state = if text.is_some() { State::Plain } else { State::InPaste };
        text.map(|text| Event::Paste(text.into_owned()))
    }

    fn end_sequence(&mut self, last: u8) -> Option<Event> {
        match (str::from_utf8(&self.bytes).ok()?, last) {
            ("200", b'~') => {
                self.begin(State::InPaste, b"");
                None
            }
            (report, b'M') => {
                let numbers = report.strip_prefix('<')?.split(';').map(|text| text.parse().ok());
                click(numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?)
            }
            (parameters, _) => key_reports::read(parameters, last),
        }
    }
}

/// The letter after `ESC O` is the key's own character plus 64.
fn keypad_key(letter: u8) -> Option<Key> {
    match letter {
        b'I' | b'M' | b'j'..=b'y' => plain_key(letter - 64),
        b'X' => Some(Key::Char('=')),
        _ => None,
    }
}

fn plain_key(byte: u8) -> Option<Key> {
    Some(match byte {
        b'\r' | b'\n' => Key::Enter,
        b'\t' => Key::Tab,
        0x08 | 0x7f => Key::Backspace,
        0x01..=0x1a => Key::Control(char::from(byte | 0x60)),
        b' '..=b'~' => Key::Char(byte.into()),
        _ => return None,
    })
}

/// A release, the wheel and a drag are no clicks.
fn click([button, column, row]: [usize; 3]) -> Option<Event> {
    let button = *[Button::Left, Button::Middle, Button::Right].get(button)?;
    Some(Event::Click { row: row.checked_sub(1)?, column: column.checked_sub(1)?, button })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A NUL stands for a long silence.
    fn decoded(bytes: &[u8]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let events = bytes.iter().filter_map(|&byte| match byte {
            0 => decoder.timeout().and_then(|_| decoder.on_timeout()),
            _ => decoder.feed(byte),
        });
        events.collect()
    }

    #[test]
    fn keys_are_read_in_each_form_that_terminals_send() {
        use Key::*;
        let keys = [Up, Left, Enter, Enter, Char('é'), Backspace, Backspace, Control('l'), Escape];
        assert_eq!(
            decoded("\x1b[A\x1bOD\r\n\né\x7f\x1b[3~\x0c\x1b\0".as_bytes()),
            keys.map(Event::Key)
        );
    }

    #[test]
    fn the_keypad_is_read_in_application_mode() {
        let keys = [Key::Enter].into_iter().chain("0149*+-./=".chars().map(Key::Char));
        let bytes = String::from_iter("MpqtyjkmnoX".chars().map(|last| format!("\x1bO{last}")));
        assert_eq!(decoded(bytes.as_bytes()), Vec::from_iter(keys.map(Event::Key)));
    }

    #[test]
    fn half_a_sequence_swallows_no_key_after_a_silence() {
        let halves =
            ["[", "O", "\0[", "\0O", "[1;", "[<0;3", "[M", "[M#", "[[", "]", "P1", "(", "[200~"];
        for half in halves {
            let events = decoded(format!("\x1b{half}\04q").as_bytes());
            assert!(events.ends_with(&['4', 'q'].map(Key::Char).map(Event::Key)), "{half:?}");
        }
        assert_eq!(decoded(b"\x1b[1\r4"), [Key::Enter, Key::Char('4')].map(Event::Key));
    }

    #[test]
    fn an_arrow_that_a_slow_line_splits_never_becomes_letters() {
        assert_eq!(decoded(b"\x1b\0[\0A"), [Key::Escape, Key::Up].map(Event::Key));
        assert_eq!(decoded(b"\x1b\0a"), [Key::Escape, Key::Char('a')].map(Event::Key));
    }

    #[test]
    fn an_unknown_sequence_is_dropped_whole_and_the_next_key_is_not() {
        let long = format!("\x1b[{}A", "1;".repeat(5000));
        let sequences: [&[u8]; 18] = [
            b"\x1b[15~",
            b"\x1b[1;5A",
            b"\x1bOP",
            b"\x1b[[A",
            b"\x1ba",
            b"\x1b\x1b[A",
            b"\x1b(B",
            b"\x1b[?64;1;2c",
            b"\x1b[24;80R",
            b"\x1b]11;rgb:1a1a/2b2b/3c3c\x07",
            b"\x1bP1$r4 q\x1b\\",
            b"\x1b]wasd\0",
            b"\x1b[<64;3;4M",
            b"\x1b[<0;3;4m",
            b"\x1b[M#ad",
            b"\x9b1;3D",
            b"\xff\xc3",
            long.as_bytes(),
        ];
        for sequence in sequences {
            let events = decoded(&[sequence, b"4"].concat());
            assert_eq!(events, [Event::Key(Key::Char('4'))], "{}", sequence.escape_ascii());
        }
    }

    #[test]
    fn a_click_has_its_place_and_button() {
        let click = |button| Event::Click { row: 3, column: 2, button };
        assert_eq!(decoded(b"\x1b[<0;3;4M\x1b[M\"#$"), [Button::Left, Button::Right].map(click));
    }

    #[test]
    fn a_paste_is_one_event_of_bounded_size() {
        assert_eq!(decoded(b"\x1b[200~q\r\x1b[A\x1b[201~"), [Event::Paste("q\r\x1b[A".into())]);
        let long = format!("\x1b[200~{}\x1b[201~", "w".repeat(3 * MAX_LINE_BYTES));
        assert_eq!(decoded(long.as_bytes()), [Event::Paste("w".repeat(MAX_LINE_BYTES))]);
    }
}
