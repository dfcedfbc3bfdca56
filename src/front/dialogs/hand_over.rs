//! The empty screen on which one person passes the keyboard to another.

use std::time::{Duration, Instant};

use super::layout::write_key_line;
use super::pages::next_event;
use crate::console::{Event, Key, Screen, Style};
use crate::front::stop::Flow;

/// A key that follows another this closely is the last player's, pressed twice or held.
const TIME_TO_PASS: Duration = Duration::from_millis(300);

/// Waits until the person with this name says that they have the keyboard.
pub fn pass_keyboard(screen: &mut Screen, name: &str) -> Flow {
    let mut last_key = Instant::now();
    screen.keep(None);
    loop {
        let (mut frame, text) = (screen.canvas(), format!("Pass the keyboard to {name}."));
        let left = frame.width().saturating_sub(text.chars().count()) / 2;
        frame.write(frame.height() / 2, left, Style::new().bold(), &text);
        write_key_line(
            &mut frame,
            "",
            &[],
            &[("Enter", "when nobody else can see"), ("Ctrl-C", "leave")],
        );
        screen.show(frame);
        if let Event::Key(key @ (Key::Enter | Key::Char(' '))) = next_event(screen)? {
            if last_key.elapsed() > TIME_TO_PASS && !screen.is_repeated(key) {
                return Ok(());
            }
            last_key = Instant::now();
        }
    }
}
