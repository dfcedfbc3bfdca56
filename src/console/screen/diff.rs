//! Makes the escapes that turn one frame into the next, by sending only the cells that differ.

use std::fmt::Write;

use clap::builder::styling::{Color, Effects};

use super::Canvas;
use crate::console::Style;

pub const HIDE_CARET: &str = "\x1b[?25l";
pub const SHOW_CARET: &str = "\x1b[?25h";
const CLEAR: &str = "\x1b[m\x1b[2J";

/// An `old` frame has the new one's size, and with none the screen is cleared first. Every frame
/// starts and ends in the plain style.
pub fn difference(old: Option<&Canvas>, new: &Canvas) -> String {
    let (mut escapes, old) = match old {
        Some(old) => (String::new(), old),
        None => {
            (format!("{HIDE_CARET}{CLEAR}"), &Canvas::new(new.height(), new.width(), new.features))
        }
    };
    // A change of style costs more than a jump, so the cells of each style are sent together.
    let mut by_style: Vec<(Style, Vec<(usize, usize)>)> = Vec::new();
    for (index, (cell, before)) in new.cells().iter().zip(old.cells()).enumerate() {
        if !cell.looks_like(before) {
            let (row, column) = (index / new.width(), index % new.width());
            match by_style.iter_mut().find(|(style, _)| *style == cell.style) {
                Some((_, places)) => places.push((row, column)),
                None => by_style.push((cell.style, vec![(row, column)])),
            }
        }
    }
    by_style.sort_by_key(|(style, _)| (style.get_effects(), style.get_bg_color()));
    let (mut current, mut at) = (Style::new(), None);
    for (style, places) in by_style {
        change_style(std::mem::replace(&mut current, style), style, &mut escapes);
        for (row, column) in places {
            jump(at, (row, column), &mut escapes);
            escapes.push(new.cell(row, column).symbol);
            at = Some((row, column + 1));
        }
    }
    change_style(current, Style::new(), &mut escapes);
    match (old.caret, new.caret) {
        (Some(_), None) => escapes += HIDE_CARET,
        (before, Some(caret)) if before != new.caret || !escapes.is_empty() => {
            jump(None, caret, &mut escapes);
            escapes += if before.is_none() { SHOW_CARET } else { "" };
        }
        _ => {}
    }
    escapes
}

fn jump(from: Option<(usize, usize)>, (row, column): (usize, usize), escapes: &mut String) {
    let written = match from.filter(|from| from.0 == row && from.1 <= column) {
        Some((_, earlier)) if earlier == column => Ok(()),
        Some((_, earlier)) => write!(escapes, "\x1b[{}C", column - earlier),
        None => write!(escapes, "\x1b[{};{}H", row + 1, column + 1),
    };
    written.expect("a String takes any text");
}

fn change_style(mut from: Style, to: Style, escapes: &mut String) {
    const EFFECTS: [(Effects, &str); 4] = [
        (Effects::BOLD, "1"),
        (Effects::DIMMED, "2"),
        (Effects::UNDERLINE, "4"),
        (Effects::INVERT, "7"),
    ];
    let mut codes = Vec::new();
    if from != to && (to.is_plain() || !to.get_effects().contains(from.get_effects())) {
        from = Style::new();
        codes.push("0".to_owned());
    }
    let added = to.get_effects().remove(from.get_effects());
    let added = EFFECTS.into_iter().filter(|(effect, _)| added.contains(*effect));
    codes.extend(added.map(|(_, code)| code.to_owned()));
    let colours = |style: Style| [style.get_fg_color(), style.get_bg_color()];
    for ((layer, before), after) in [3, 4].into_iter().zip(colours(from)).zip(colours(to)) {
        match after {
            _ if before == after => {}
            Some(Color::Ansi256(colour)) => codes.push(format!("{layer}8;5;{}", colour.0)),
            Some(Color::Ansi(colour)) => codes.push(format!("{layer}{}", colour as u8)),
            _ => codes.push(format!("{layer}9")),
        }
    }
    if !codes.is_empty() {
        escapes.extend(["\x1b[", &codes.join(";"), "m"]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{TerminalFeatures, ink, ink_on};
    use crate::model::Seed;

    #[test]
    fn an_emulator_shows_each_frame_whatever_came_before() {
        let features =
            TerminalFeatures { has_colour: true, has_unicode: true, ..TerminalFeatures::NONE };
        let plain = Style::new();
        let styles = [plain, plain.invert(), plain.underline(), ink(33), ink_on(16, 220), ink(16)];
        let (mut rng, mut emulator) = (
            Seed(1).start_rng(),
            vt100::Parser::new(6.try_into().unwrap(), 12.try_into().unwrap(), 0),
        );
        let (mut shown, mut frame) = (None, Canvas::new(6, 12, features));
        for _ in 0..300 {
            for _ in 0..rng.below(5) {
                let text = rng.pick(&["a", "  ", "▀●b", "long text", "\x1b[2J", "日本"]).unwrap();
                frame.write(rng.below(6), rng.below(12), rng.pick(&styles).unwrap(), text);
            }
            frame.caret = rng.percent(30).then(|| (rng.below(6), rng.below(12)));
            emulator.process(difference(shown.as_ref(), &frame).as_bytes());
            let screen = emulator.screen();
            for (row, column) in (0..72).map(|index| (index / 12, index % 12)) {
                let (wanted, seen) =
                    (frame.cell(row, column), screen.cell(row as u16, column as u16));
                let seen = seen.unwrap();
                let number = |colour| match colour {
                    Some(Color::Ansi256(colour)) => vt100::Color::Idx(colour.0),
                    _ => vt100::Color::Default,
                };
                assert_eq!(seen.contents().chars().next().unwrap_or(' '), wanted.symbol);
                assert_eq!(seen.fgcolor(), number(wanted.style.get_fg_color()));
                assert_eq!(seen.bgcolor(), number(wanted.style.get_bg_color()));
                assert_eq!(
                    [seen.bold(), seen.underline(), seen.inverse()],
                    [Effects::BOLD, Effects::UNDERLINE, Effects::INVERT]
                        .map(|effect| wanted.style.get_effects().contains(effect))
                );
            }
            let (row, column) = screen.cursor_position();
            assert_eq!((!screen.hide_cursor()).then_some((row.into(), column.into())), frame.caret);
            assert_eq!(difference(Some(&frame), &frame), "");
            shown = Some(frame.clone());
        }
    }
}
