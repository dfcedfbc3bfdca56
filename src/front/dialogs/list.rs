//! A list on the screen to choose from.

use std::fmt::Display;
use std::ops::ControlFlow::Break;

use super::layout::{lines_of, write_key_line};
use super::pages::{LineEditor, next_event, show_page};
use crate::console::{Area, Canvas, Event, Key, Screen, Style, Target};
use crate::drawing::cursor_style;
use crate::front::keymap::Layout;
use crate::front::stop::{Flow, Stop};
use crate::words::whole_number;

/// An answer to a question between games, which the screen offers as a row.
pub struct MenuItem {
    pub label: String,
    /// The line that would be typed for this item.
    pub line: String,
    /// Each option has its flag if any, and the values of which one may be added to the line.
    pub options: Vec<(String, Vec<String>)>,
    /// The cursor starts on an item that is offered, and else on the first.
    pub is_offered: bool,
}

impl MenuItem {
    pub fn new(label: impl Display, line: impl Display) -> Self {
        Self {
            label: label.to_string(),
            line: line.to_string(),
            options: Vec::new(),
            is_offered: false,
        }
    }
}

/// Gives the line of the row that is chosen, or one that is typed.
pub fn choose(
    screen: &mut Screen,
    prompt: &str,
    choices: &[MenuItem],
    layout: Layout,
) -> Flow<String> {
    let title = prompt.split([':', '(']).next().unwrap_or_default().trim_end();
    let row = choices.iter().position(|choice| choice.is_offered).unwrap_or(0);
    let mut list = List {
        title,
        choices,
        row,
        option: 0,
        values: Vec::new(),
        message: std::mem::take(&mut screen.said),
    };
    if list.message.trim().lines().count() > MOST_MESSAGE_ROWS {
        show_page(screen, &std::mem::take(&mut list.message))?;
    }
    let mut number = String::new();
    loop {
        let mut frame = screen.canvas();
        list.draw(&mut frame);
        let mut wanted = vec![("Up Down", "choose"), ("Enter", "go"), (":", "type")];
        wanted.extend((!list.options().is_empty()).then_some(("Left Right", "option")));
        wanted.extend((list.options().len() > 1).then_some(("Tab", "next")));
        write_key_line(&mut frame, "", &wanted, &[("?", "help"), ("q", "quit")]);
        screen.show(frame);
        let event =
            if choices.is_empty() { Event::Key(Key::Char(':')) } else { next_event(screen)? };
        let earlier_digits = std::mem::take(&mut number);
        if matches!(event, Event::Key(Key::Left | Key::Right)) {
            list.message.clear();
        }
        match layout.in_list(event) {
            Event::Key(Key::Up) => list.go_to((list.row + choices.len() - 1) % choices.len()),
            Event::Key(Key::Tab) if list.options().len() > 1 => {
                list.option = (list.option + 1) % list.options().len();
            }
            Event::Key(Key::Down | Key::Tab) => list.go_to((list.row + 1) % choices.len()),
            Event::Key(Key::Left) => list.change_value(-1),
            Event::Key(Key::Right) => list.change_value(1),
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
                    if let Break(line) = editor.take_keys(":", frame, screen)? {
                        break line.filter(|line| !line.is_empty());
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
const MOST_VALUES: usize = 10;

struct List<'a> {
    title: &'a str,
    choices: &'a [MenuItem],
    row: usize,
    /// Left and Right change the option with this index.
    option: usize,
    /// Each option's value counts from 1, with 0 for none.
    values: Vec<usize>,
    message: String,
}

impl List<'_> {
    fn go_to(&mut self, row: usize) {
        if std::mem::replace(&mut self.row, row) != row {
            (self.option, self.values) = (0, Vec::new());
        }
    }

    fn options(&self) -> &[(String, Vec<String>)] {
        self.choices.get(self.row).map_or(&[], |choice| &choice.options)
    }

    fn change_value(&mut self, step: isize) {
        let Some((_, values)) = self.options().get(self.option) else { return };
        let count = values.len() as isize + 1;
        self.values.resize(self.options().len(), 0);
        self.values[self.option] =
            (self.values[self.option] as isize + step).rem_euclid(count) as usize;
    }

    /// Finds the row with that number, or else one whose name starts with those digits.
    fn numbered(&self, number: &str) -> Option<usize> {
        let first_word =
            |choice: &MenuItem| choice.label.split_whitespace().next().and_then(whole_number);
        let row = self.choices.iter().position(|choice| first_word(choice) == whole_number(number));
        row.or_else(|| self.choices.iter().position(|choice| choice.line.starts_with(number)))
    }

    fn line(&self) -> String {
        let chosen = self.options().iter().zip(&self.values).filter(|(_, value)| **value > 0);
        let added = chosen.map(|((flag, values), value)| {
            format!(" {}", format!("{flag} {}", values[value - 1]).trim_start())
        });
        self.choices[self.row].line.clone() + &String::from_iter(added)
    }

    /// The title, the rows, the chosen row's options and the message all fit above the bottom row.
    fn draw(&self, frame: &mut Canvas) {
        let message = lines_of(&self.message, frame.width().min(80));
        let options = self.choices.iter().map(|choice| choice.options.len()).max().unwrap_or(0);
        // A message takes the place of the options until one is changed, if both do not fit.
        let below = 1 + options.max(message.len());
        let room = frame.height().saturating_sub(2 + below).max(1);
        let room = if self.choices.len() > room { room.max(2) - 1 } else { room };
        let (first, left) = (self.row / room * room, frame.width().saturating_sub(80) / 2);
        let end = frame.write(0, left, Style::new().bold(), self.title);
        if self.values.iter().any(|&value| value > 0) {
            frame.write(0, end + 2, Style::new(), &self.line());
        }
        let mut top = 1 + usize::from(self.choices.len() < room);
        for (row, choice) in self.choices.iter().enumerate().skip(first).take(room) {
            let (style, pointer) =
                if row == self.row { (cursor_style(frame), '>') } else { (Style::new(), ' ') };
            let end = frame.write(top, left, style, &format!("{pointer} {} ", choice.label));
            let area = Area { top, left, height: 1, width: end - left };
            frame.set_target(area, Some(Target::Square(row, 0)));
            top += 1;
        }
        if first + room < self.choices.len() {
            frame.write(top, left + 6, Style::new(), "and more below");
            top += 1;
        }
        for (row, line) in (top + 1..).zip(&message) {
            frame.write(row, left, Style::new(), line);
        }
        let top = top + 1 + message.len();
        if top + self.options().len() < frame.height() {
            self.draw_options(frame, top, left);
        }
    }

    fn draw_options(&self, frame: &mut Canvas, top: usize, left: usize) {
        for (place, (flag, values)) in self.options().iter().enumerate() {
            let (row, chosen) = (top + place, self.values.get(place).copied().unwrap_or(0));
            let pointer = if place == self.option { '>' } else { ' ' };
            let mut end =
                frame.write(row, left + 4, Style::new().bold(), &format!("{pointer} {flag:<10}"));
            // A long list shows the values around the one that is chosen.
            let skipped = chosen
                .saturating_sub(MOST_VALUES - 2)
                .min(values.len().saturating_sub(MOST_VALUES));
            for (number, value) in (1..).zip(values).skip(skipped).take(MOST_VALUES) {
                end = match number == chosen {
                    true => frame.write(row, end, cursor_style(frame), &format!("[{value}]")),
                    false => frame.write(row, end, Style::new(), &format!(" {value} ")),
                };
            }
            frame.write(
                row,
                end,
                Style::new(),
                if skipped + MOST_VALUES < values.len() { " ..." } else { "" },
            );
        }
    }
}
