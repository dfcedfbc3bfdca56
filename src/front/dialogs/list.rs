//! A list on the screen to choose from.

use std::fmt::Display;
use std::ops::ControlFlow::Break;

use super::layout::{lines_of, write_key_line};
use super::pages::{LineEditor, next_event, show_page};
use crate::console::{Area, Canvas, Event, Key, Screen, Style, Target};
use crate::drawing::cursor_style;
use crate::front::stop::{Flow, Stop};
use crate::words::whole_number;

/// An answer to a question between games, which the screen offers as a row.
pub struct MenuItem {
    pub label: String,
    /// The line that would be typed for this item.
    pub line: String,
    /// One of these options may be added to the line.
    pub variants: Vec<String>,
    /// The cursor starts on an item that is offered, and else on the first.
    pub is_offered: bool,
}

impl MenuItem {
    pub fn new(label: impl Display, line: impl Display) -> Self {
        Self {
            label: label.to_string(),
            line: line.to_string(),
            variants: Vec::new(),
            is_offered: false,
        }
    }
}

/// Gives the line of the row that is chosen, or one that is typed.
pub fn choose(screen: &mut Screen, prompt: &str, choices: &[MenuItem]) -> Flow<String> {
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
                let mut editor =
                    LineEditor(if first == ':' { String::new() } else { first.into() });
                let line = loop {
                    let mut frame = screen.canvas();
                    list.draw(&mut frame);
                    if let Break(line) = editor.take_keys(frame, screen)? {
                        break line;
                    }
                };
                match line {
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
    choices: &'a [MenuItem],
    row: usize,
    /// Variants count from 1, with 0 for none.
    variant: usize,
    message: String,
}

impl List<'_> {
    fn go_to(&mut self, row: usize) {
        if std::mem::replace(&mut self.row, row) != row {
            self.variant = 0;
        }
    }

    /// Finds the row with that number, or else one whose name starts with those digits.
    fn numbered(&self, number: &str) -> Option<usize> {
        let first_word =
            |choice: &MenuItem| choice.label.split_whitespace().next().and_then(whole_number);
        let row = self.choices.iter().position(|choice| first_word(choice) == whole_number(number));
        row.or_else(|| self.choices.iter().position(|choice| choice.line.starts_with(number)))
    }

    fn line(&self) -> String {
        let MenuItem { line, variants, .. } = &self.choices[self.row];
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
            let (style, pointer) =
                if row == self.row { (cursor_style(frame), '>') } else { (Style::new(), ' ') };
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
