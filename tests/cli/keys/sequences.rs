//! Keys that a terminal sends as escape sequences, whole or in part.

use std::thread;
use std::time::Duration;

use super::{moves, start};
use crate::sandbox::Sandbox;

#[test]
fn the_keypad_plays_in_application_mode() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4");
    terminal.press("\x1bOM\x1bOr567");
    assert_eq!(moves(&mut terminal, &sandbox), ["4", "2", "5", "6", "7"]);
}

#[test]
fn half_a_sequence_does_not_swallow_the_keys_after_it() {
    for half in ["\x1b[", "\x1bO", "\x1b[1;"] {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, "connect4");
        // A busy machine may hand the program both at once, so the pause grows until it is seen.
        let is_played = (7..13).any(|power| {
            terminal.press(half);
            thread::sleep(Duration::from_millis(1 << power));
            // The letter is no key of the game's, and ends the sequence if it is still open.
            terminal.press("44z");
            moves(&mut terminal, &sandbox).len() == 2
        });
        assert!(is_played, "{half:?}");
    }
}
