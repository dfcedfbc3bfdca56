//! What takes the keyboard for a while: a line to type, a page to read, or a list to choose from.

use super::Binding;
use super::layout::{lines_of, write_key_line, write_lines};
use crate::console::{Area, Canvas, Event, Key, MAX_LINE_BYTES, Screen, Style, Target, visible};
use crate::front::{Choice, Flow, Stop};
use crate::words::whole_number;

/// The next event, where a click on the key line is that key.
pub fn next_event(screen: &mut Screen) -> Flow<Event> {
    match screen.next_event(None) {
        None | Some(Event::Ended) => Err(Stop::Exit),
        Some(event) => Ok(as_key(event, screen)),
    }
}

pub fn as_key(event: Event, screen: &Screen) -> Event {
    let Event::Click { row, column, .. } = event else { return event };
    if let Some(Target::Key(key)) = screen.target_at(row, column) { Event::Key(key) } else { event }
}

/// Takes a line on the bottom row, below whatever `draw` shows. It is `None` if nothing was entered.
pub fn type_line(
    screen: &mut Screen,
    mut line: String,
    draw: &mut dyn FnMut(&mut Canvas),
) -> Flow<Option<String>> {
    loop {
        if !screen.has_event() {
            let mut frame = screen.canvas();
            draw(&mut frame);
            let (row, shown) = (frame.height() - 1, format!(":{}", visible(&line)));
            let hidden = (shown.chars().count() + 1).saturating_sub(frame.width());
            let shown = String::from_iter(shown.chars().skip(hidden));
            frame.caret = Some((row, frame.write(row, 0, Style::new(), &shown)));
            screen.show(frame);
        }
        match next_event(screen)? {
            Event::Key(Key::Enter) => {
                return Ok(Some(line.trim().into()).filter(|it: &String| !it.is_empty()));
            }
            Event::Key(Key::Escape) => return Ok(None),
            Event::Key(Key::Backspace) if line.pop().is_none() => return Ok(None),
            Event::Key(Key::Control('u')) => line.clear(),
            Event::Key(Key::Control('w')) => {
                line.truncate(line.trim_end().rfind(' ').map_or(0, |space| space + 1));
            }
            Event::Key(Key::Char(symbol)) if line.len() < MAX_LINE_BYTES => line.push(symbol),
            Event::Paste(text) if line.len() + text.len() <= MAX_LINE_BYTES => {
                line += &text.trim_end_matches(['\r', '\n']).replace(['\r', '\n'], " ");
            }
            _ => {}
        }
    }
}

/// Shows text until a key is pressed. If it is longer than the window, the arrows scroll it.
pub fn show_page(screen: &mut Screen, text: &str) -> Flow {
    show_page_until(("Esc", "or any key goes back"), screen, text)
}

/// The same, with other words for the way out.
pub fn show_page_until(way_out: Binding, screen: &mut Screen, text: &str) -> Flow {
    let mut first = 0;
    loop {
        let mut frame = screen.canvas();
        let (lines, room) = (lines_of(text, frame.width()), frame.height().max(2) - 1);
        let last = lines.len().saturating_sub(room);
        first = first.min(last);
        write_lines(&mut frame, 0, &lines[first..]);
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

/// Gives the line of the row that is chosen, or one that is typed.
pub fn choose(screen: &mut Screen, prompt: &str, choices: &[Choice]) -> Flow<String> {
    let title = prompt.split([':', '(']).next().unwrap_or_default().trim_end();
    let row = choices.iter().position(|choice| choice.is_offered).unwrap_or(0);
    let mut list =
        List { title, choices, row, variant: 0, message: std::mem::take(&mut screen.said) };
    if list.message.trim().lines().count() > MOST_MESSAGE_ROWS {
        show_page(screen, &std::mem::take(&mut list.message))?;
    }
    let mut number = String::new();
    loop {
        let mut frame = screen.canvas();
        list.draw(&mut frame);
        let variants = choices.get(list.row).map_or(0, |choice| choice.variants.len());
        let mut wanted = vec![("Up Down", "choose"), ("Enter", "go"), (":", "type")];
        wanted.extend((variants > 0).then_some(("Left Right", "option")));
        write_key_line(&mut frame, "", &wanted, &[("?", "help"), ("q", "quit")]);
        screen.show(frame);
        let event =
            if choices.is_empty() { Event::Key(Key::Char(':')) } else { next_event(screen)? };
        let earlier_digits = std::mem::take(&mut number);
        match event {
            Event::Key(Key::Up) => list.go_to((list.row + choices.len() - 1) % choices.len()),
            Event::Key(Key::Down | Key::Tab) => list.go_to((list.row + 1) % choices.len()),
            Event::Key(Key::Left) => list.variant = (list.variant + variants) % (variants + 1),
            Event::Key(Key::Right) => list.variant = (list.variant + 1) % (variants + 1),
            Event::Key(Key::Enter | Key::Char(' ')) => return Ok(list.line()),
            Event::Key(Key::Char('q' | 'Q')) => return Ok("quit".into()),
            Event::Key(Key::Escape) => return Err(Stop::Menu),
            Event::Key(Key::Char('?')) => return Ok("?".into()),
            Event::Key(Key::Char(digit @ '0'..='9')) => {
                for typed in [earlier_digits + &digit.to_string(), digit.into()] {
                    if let Some(row) = list.numbered(&typed).filter(|_| number.is_empty()) {
                        list.go_to(row);
                        number = typed;
                    }
                }
            }
            Event::Key(Key::Char(first)) => {
                let start = if first == ':' { String::new() } else { first.into() };
                match type_line(screen, start, &mut |frame| list.draw(frame))? {
                    None if !choices.is_empty() => {}
                    line => return Ok(line.unwrap_or_default()),
                }
            }
            Event::Click { row, column, .. } => {
                if let Some(Target::Square(row, _)) = screen.target_at(row, column) {
                    list.go_to(row);
                    return Ok(list.line());
                }
            }
            _ => {}
        }
    }
}

const MOST_MESSAGE_ROWS: usize = 3;

struct List<'a> {
    title: &'a str,
    choices: &'a [Choice],
    row: usize,
    /// Counted from 1, with 0 for none.
    variant: usize,
    message: String,
}

impl List<'_> {
    fn go_to(&mut self, row: usize) {
        if std::mem::replace(&mut self.row, row) != row {
            self.variant = 0;
        }
    }

    /// The row of that number, or else one whose name starts with those digits.
    fn numbered(&self, number: &str) -> Option<usize> {
        let first_word =
            |choice: &Choice| choice.label.split_whitespace().next().and_then(whole_number);
        let row = self.choices.iter().position(|choice| first_word(choice) == whole_number(number));
        row.or_else(|| self.choices.iter().position(|choice| choice.line.starts_with(number)))
    }

    fn line(&self) -> String {
        let Choice { line, variants, .. } = &self.choices[self.row];
        self.variant
            .checked_sub(1)
            .map_or(line.clone(), |index| format!("{line} {}", variants[index]))
    }

    fn draw(&self, frame: &mut Canvas) {
        let message = lines_of(&self.message, frame.width());
        let room = frame.height().saturating_sub(5 + message.len()).max(1);
        let (first, left) = (self.row / room * room, frame.width().saturating_sub(80) / 2);
        frame.write(0, left, Style::new().bold(), self.title);
        let mut top = 2;
        for (row, choice) in self.choices.iter().enumerate().skip(first).take(room) {
            let (style, pointer) = if row == self.row {
                (super::cursor_style(frame), '>')
            } else {
                (Style::new(), ' ')
            };
            let end = frame.write(top, left, style, &format!("{pointer} {} ", choice.label));
            frame.set_target(
                Area { top, left, height: 1, width: end - left },
                Some(Target::Square(row, 0)),
            );
            top += 1;
        }
        if first + room < self.choices.len() {
            frame.write(top, left + 6, Style::new(), "and more below");
        }
        if self.choices.get(self.row).is_some_and(|choice| !choice.variants.is_empty()) {
            let end = frame.write(top + 1, left + 6, Style::new().bold(), &self.line());
            let advice = if self.variant == 0 { "  (Right adds an option)" } else { "" };
            frame.write(top + 1, end, Style::new(), advice);
        }
        for (row, line) in (top + 2..).zip(message) {
            frame.write(row, left, Style::new(), &line);
        }
    }
}
