//! A page to read on the screen, and a line to type there.

use std::ops::ControlFlow::{self, Break, Continue};

use super::layout::{Label, lines_of, write_key_line};
use crate::console::{Canvas, Event, Key, MAX_LINE_BYTES, Screen, Style, Target, visible};
use crate::front::stop::{Flow, Stop};

pub const BACK: Label = ("Esc", "or any key goes back");

/// Waits for the next event. A click on the key line counts as that key, and so does its repeat.
pub fn next_event(screen: &mut Screen) -> Flow<Event> {
    match screen.next_event(None) {
        None | Some(Event::Ended) => Err(Stop::Exit),
        Some(event) => Ok(as_key(event, screen)),
    }
}

pub fn as_key(event: Event, screen: &Screen) -> Event {
    match event {
        Event::Click { row, column, .. } => match screen.target_at(row, column) {
            Some(Target::Key(key)) => Event::Key(key),
            _ => event,
        },
        Event::Repeat(key) => Event::Key(key),
        _ => event,
    }
}

/// A line that is being typed on the bottom row.
#[derive(Default)]
pub struct LineEditor(pub String);

impl LineEditor {
    /// Shows the line below a `frame`, and takes the keys that come. Breaks with the line once it
    /// is entered, or with `None` if it has been cancelled.
    pub fn take_keys(
        &mut self,
        prompt: &str,
        mut frame: Canvas,
        screen: &mut Screen,
    ) -> Flow<ControlFlow<Option<String>>> {
        let line = &mut self.0;
        let (row, shown) = (frame.height() - 1, format!("{prompt}{}", visible(line)));
        let hidden = (shown.chars().count() + 1).saturating_sub(frame.width());
        let shown = String::from_iter(shown.chars().skip(hidden));
        frame.caret = Some((row, frame.write(row, 0, Style::new(), &shown)));
        screen.show(frame);
        loop {
            match next_event(screen)? {
                Event::Key(Key::Enter) => {
                    return Ok(Break(Some(line.trim().to_owned())));
                }
                Event::Key(Key::Escape) => return Ok(Break(None)),
                Event::Key(Key::Backspace) if line.pop().is_none() => return Ok(Break(None)),
                Event::Key(Key::Control('u')) => line.clear(),
                Event::Key(Key::Control('w')) => {
                    line.truncate(line.trim_end().rfind(' ').map_or(0, |space| space + 1));
                }
                Event::Key(Key::Char(symbol)) if line.len() < MAX_LINE_BYTES => line.push(symbol),
                Event::Paste(text) if line.len() + text.len() <= MAX_LINE_BYTES => {
                    *line += &text.trim_end_matches(['\r', '\n']).replace(['\r', '\n'], " ");
                }
                _ => {}
            }
            if !screen.has_event() {
                return Ok(Continue(()));
            }
        }
    }
}

/// Shows text until a key is pressed. If it is longer than the window, the arrows scroll it.
pub fn show_page(screen: &mut Screen, text: &str) -> Flow {
    show_paragraphs(BACK, screen, &[(Style::new(), text.to_owned())])
}

/// Shows a page of paragraphs with their styles, and other words for the way out.
pub fn show_paragraphs(way_out: Label, screen: &mut Screen, text: &[(Style, String)]) -> Flow {
    let mut first = 0;
    loop {
        let mut frame = screen.canvas();
        let (mut lines, room) = (Vec::new(), frame.height().max(2) - 1);
        for (style, paragraph) in text {
            lines.extend(
                lines_of(paragraph, frame.width().min(80)).into_iter().map(|line| (*style, line)),
            );
            lines.extend(paragraph.is_empty().then(|| (*style, String::new())));
        }
        let last = lines.len().saturating_sub(room);
        first = first.min(last);
        for (row, (style, line)) in (0..room).zip(&lines[first..]) {
            frame.write(row, frame.width().saturating_sub(80) / 2, *style, line);
        }
        let scrolling: &[_] = if last > 0 { &[("Arrows", "scroll")] } else { &[] };
        write_key_line(&mut frame, "", scrolling, &[way_out]);
        screen.show(frame);
        match next_event(screen)? {
            Event::Key(Key::Up) if last > 0 => first = first.saturating_sub(room / 2 + 1),
            Event::Key(Key::Down) if last > 0 => first += room / 2 + 1,
            Event::Key(Key::Char(' ')) if first < last => first += room,
            Event::Key(_) | Event::Click { .. } => return Ok(()),
            _ => {}
        }
    }
}
