//! Reads a key that is sent as numbers: an arrow in any terminal, and every key under the kitty
//! keyboard protocol, which also tells of repeats and releases.

use super::{Event, Key};

/// These escapes ask for all five of the protocol's enhancements, and then ask which are in force.
pub const REPORT_RELEASES: &str = "\x1b[>31u\x1b[?u";
pub const STOP_REPORTING: &str = "\x1b[<u";

/// This is the enhancement that reports repeats and releases.
const EVENT_TYPES: u32 = 0b10;

const SHIFT: u32 = 1;
const CONTROL: u32 = 4;
const CAPS_LOCK: u32 = 64;
const NUM_LOCK: u32 = 128;

/// The keypad's keys have codes from this one on, in the order of `KEYPAD`.
const FIRST_OF_KEYPAD: u32 = 57_399;
const KEYPAD: &str = "0123456789./*-+\r=,";

/// Reads `code:shifted:base;modifiers:type;text`, in which any part may be left out.
pub fn read(parameters: &str, last: u8) -> Option<Event> {
    if let (Some(flags), b'u') = (parameters.strip_prefix('?'), last) {
        return (flags.parse::<u32>().ok()? & EVENT_TYPES != 0).then_some(Event::ReportsReleases);
    } else if !parameters.bytes().all(|byte| matches!(byte, b'0'..=b';')) {
        return None;
    }
    let number = |field: usize, part: usize| -> Option<u32> {
        parameters.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    };
    let modifiers = number(1, 0).unwrap_or(1).checked_sub(1)? & !(CAPS_LOCK | NUM_LOCK);
    let typed = number(2, 0).or(number(0, 1).filter(|_| modifiers == SHIFT));
    let key = match (last, number(0, 0)) {
        (b'A', None | Some(1)) => Key::Up,
        (b'B', None | Some(1)) => Key::Down,
        (b'C', None | Some(1)) => Key::Right,
        (b'D', None | Some(1)) => Key::Left,
        (b'~', Some(3)) => Key::Backspace,
        (b'u', Some(code)) => key_with(typed.unwrap_or(code))?,
        _ => return None,
    };
    let key = match (modifiers & !SHIFT, number(1, 1)) {
        // A key is let go whatever else is held by then.
        (_, Some(3)) => return Some(Event::Release(key)),
        (0, _) => key,
        // The key's place on an English keyboard makes Ctrl-C work under any alphabet.
        (CONTROL, _) if last == b'u' => {
            let codes = [number(0, 0), number(0, 2)].into_iter().flatten();
            Key::Control(codes.filter_map(char::from_u32).find(char::is_ascii_graphic)?)
        }
        _ => return None,
    };
    Some(if number(1, 1) == Some(2) { Event::Repeat(key) } else { Event::Key(key) })
}

fn key_with(code: u32) -> Option<Key> {
    let on_keypad =
        code.checked_sub(FIRST_OF_KEYPAD).and_then(|it| KEYPAD.chars().nth(it as usize));
    Some(match on_keypad.map_or(code, u32::from) {
        9 => Key::Tab,
        13 => Key::Enter,
        27 => Key::Escape,
        127 | 57_426 => Key::Backspace,
        57_417 => Key::Left,
        57_418 => Key::Right,
        57_419 => Key::Up,
        57_420 => Key::Down,
        // Keys that type nothing, such as Shift, have their codes in the Private Use Area.
        57_344..=63_743 => return None,
        code => Key::Char(char::from_u32(code).filter(|symbol| !symbol.is_control())?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_form_in_the_protocol_is_read() {
        for (sequence, event) in [
            ("D", Some(Event::Key(Key::Left))),
            ("1;129:2D", Some(Event::Repeat(Key::Left))),
            ("1;5:3D", Some(Event::Release(Key::Left))),
            ("32;;32u", Some(Event::Key(Key::Char(' ')))),
            ("59:58;2;58u", Some(Event::Key(Key::Char(':')))),
            ("47:63;2u", Some(Event::Key(Key::Char('?')))),
            ("97;1:3u", Some(Event::Release(Key::Char('a')))),
            ("99;5u", Some(Event::Key(Key::Control('c')))),
            ("1089::99;5u", Some(Event::Key(Key::Control('c')))),
            ("57414u", Some(Event::Key(Key::Enter))),
            ("57403;129u", Some(Event::Key(Key::Char('4')))),
            ("?31u", Some(Event::ReportsReleases)),
            ("?1u", None),
            ("57441;2u", None),
            ("97;3u", None),
            ("155u", None),
        ] {
            let (parameters, last) = sequence.split_at(sequence.len() - 1);
            assert_eq!(read(parameters, last.as_bytes()[0]), event, "{sequence}");
        }
    }
}
