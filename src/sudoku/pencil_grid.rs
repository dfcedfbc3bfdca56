//! The grid with room for pencil marks in its squares, for the screen and for `candidates`.

use super::controls::Keyboard;
use super::digits::{CELLS, DigitSet, square};
use super::engine::Candidates;
use super::state::State;
use crate::console::{Area, Canvas, Style, Target, TerminalFeatures, Text, ink, ink_on};
use crate::drawing::{Focus, LABEL, cursor_style, draw_lines, in_large_digits};
use crate::model::grid::column_name;

const PAPER: u8 = 255;
/// Squares that touch are chequered, so that their marks are told apart.
const SHADED: u8 = 253;
const CURSOR: u8 = 226;
const SPOKEN_OF: u8 = 219;
const LIT: u8 = 85;
const LIT_MARK: u8 = 153;
const LEFT: usize = 2;

/// A square's rows and columns, and the blank rows between squares.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    height: usize,
    width: usize,
    gap: usize,
}

const HUGE: Shape = Shape { height: 5, width: 11, gap: 0 };
const LARGE: Shape = Shape { height: 4, width: 9, gap: 0 };
const ROOMY: Shape = Shape { height: 3, width: 5, gap: 0 };
const MARKED: Shape = Shape { height: 2, width: 5, gap: 0 };
const PLAIN: Shape = Shape { height: 1, width: 3, gap: 1 };
const TIGHT: Shape = Shape { height: 1, width: 3, gap: 0 };

impl Shape {
    /// Gives the rows and the columns from one line around the boxes to the next.
    fn pitch(self) -> (usize, usize) {
        (3 * self.height + 2 * self.gap + 1, 3 * self.width + 3)
    }

    fn whole(self) -> Area {
        Area { top: 0, left: LEFT, height: 3 * self.pitch().0 + 1, width: 3 * self.pitch().1 + 1 }
    }

    fn area(self, cell: usize) -> Area {
        let (at, pitch) = (square(cell), self.pitch());
        Area {
            top: 1 + at.row / 3 * pitch.0 + at.row % 3 * (self.height + self.gap),
            left: LEFT + 1 + at.column * (self.width + 1),
            height: self.height,
            width: self.width,
        }
    }
}

pub fn draw(state: &State, focus: Focus, keyboard: &mut Keyboard, canvas: &mut Canvas) {
    let has_marks = keyboard.has_pencil || (0..CELLS).any(|cell| state.marks(cell) != 0);
    let shapes = [HUGE, LARGE, ROOMY, MARKED, PLAIN]
        .into_iter()
        .filter(|&shape| has_marks || shape != MARKED);
    let fits =
        |shape: &Shape| canvas.has_room_for(shape.whole().height, LEFT + shape.whole().width + 23);
    let shape = shapes.into_iter().find(fits).unwrap_or(TIGHT);
    let cursor = Some(focus.cursor).filter(|_| !focus.is_finished);
    if let Some(digit @ 1..) = cursor.map(|at| state.digits().0[9 * at.row + at.column]) {
        keyboard.lit = digit;
    }
    let lit = cursor.map_or(0, |_| keyboard.lit);
    let has_colour = canvas.features.has_colour;
    draw_frame(shape, Some(PAPER), canvas);
    for cell in 0..CELLS {
        let (at, area) = (square(cell), shape.area(cell));
        let (paper, effect) = match shape.height > 1 && cell % 2 == 1 {
            _ if Some(at) == cursor => (CURSOR, Style::new().invert()),
            _ if focus.marked.contains(&at) => (SPOKEN_OF, Style::new().underline()),
            is_shaded => (if is_shaded { SHADED } else { PAPER }, Style::new()),
        };
        let style = |colour, paper| match (has_colour, state.givens().0[cell]) {
            (true, _) if state.digits().0[cell] == 0 => {
                ink_on(colour, paper).effects(Default::default())
            }
            (true, _) => ink_on(colour, paper),
            (false, 0) => effect,
            (false, _) => effect.bold(),
        };
        let (digit, colour) =
            (state.digits().0[cell], if state.givens().0[cell] == 0 { 26 } else { 16 });
        let [own, glow] = [style(if digit == 0 { 59 } else { colour }, paper), style(colour, LIT)];
        draw_square(state, cell, state.marks(cell), shape, own, canvas);
        let (row, column) = (area.top + (area.height - 1) / 2, area.left + area.width / 2);
        let glow = if has_colour { glow } else { glow.invert() };
        let is_lit = lit != 0 && Some(at) != cursor && !focus.marked.contains(&at);
        if is_lit && digit == 0 {
            light_mark(
                canvas,
                area,
                keyboard.lit_marks,
                if has_colour { ink_on(16, LIT_MARK) } else { glow },
            );
        } else if is_lit && digit == lit && shape.height > 3 {
            draw_square(state, cell, 0, shape, glow, canvas);
        } else if is_lit && digit == lit {
            let shown = (column - 1..=column + 1).map(|column| canvas.cell(row, column).symbol);
            canvas.write(row, column - 1, glow, &String::from_iter(shown));
        } else if Some(at) == cursor && shape.height == 1 && state.marks(cell) == 0 {
            canvas.write(row, column - 1, cursor_style(canvas), "[");
            canvas.write(row, column + 1, cursor_style(canvas), "]");
        }
        let clickable = Area { height: area.height + shape.gap, width: area.width + 1, ..area };
        canvas.set_target(clickable, Some(Target::Square(at.row, at.column)));
    }
}

fn light_mark(canvas: &mut Canvas, area: Area, digit: u8, style: Style) {
    let symbol = char::from(b'0' + digit);
    for row in area.top..area.top + area.height {
        let is_mark = |&column: &usize| canvas.cell(row, column).symbol == symbol;
        if let Some(column) = (area.left..area.left + area.width).find(is_mark) {
            canvas.write(row, column, style, &symbol.to_string());
        }
    }
}

/// The grid with every digit that each empty square could still hold.
pub fn candidates(state: &State, grid: &Candidates) -> String {
    let mut canvas =
        Canvas::new(MARKED.whole().height, LEFT + MARKED.whole().width, TerminalFeatures::NONE);
    draw_frame(MARKED, None, &mut canvas);
    for cell in 0..CELLS {
        draw_square(state, cell, grid.digits_in(1 << cell), MARKED, Style::new(), &mut canvas);
    }
    let mut text = Text::new(false);
    canvas.add_to(&mut text);
    text.as_str().trim_end().to_owned()
}

/// The columns' letters stand in the top line, since a grid with marks has no row to spare.
fn draw_frame(shape: Shape, paper: Option<u8>, canvas: &mut Canvas) {
    let style = paper.map_or(ink(240), |paper| ink_on(240, paper));
    draw_lines(canvas, shape.whole(), shape.pitch(), style);
    for line in 0..9 {
        let area = shape.area(10 * line);
        canvas.write(0, area.left + area.width / 2, style, &column_name(line));
        canvas.write(area.top + (area.height - 1) / 2, 0, LABEL, &(line + 1).to_string());
    }
}

/// Each mark has its own place. Without colour, a digit among marks is in brackets, and the
/// player's own has a `'`.
fn draw_square(
    state: &State,
    cell: usize,
    marks: DigitSet,
    shape: Shape,
    style: Style,
    canvas: &mut Canvas,
) {
    let (area, has_colour) = (shape.area(cell), canvas.features.has_colour);
    let mark = |symbol: char| match symbol.to_digit(10) {
        Some(digit) if marks >> (digit - 1) & 1 == 1 => symbol,
        // With no shading to tell squares apart, dots give each its shape.
        Some(_) if !has_colour => '.',
        _ => ' ',
    };
    let own = if has_colour || state.givens().0[cell] != 0 { "" } else { "'" };
    let text = match (state.digits().0[cell], shape.height) {
        (0, _) if marks == 0 => "·".to_owned(),
        (0, 3..) => "1 2 3\n4 5 6\n7 8 9"
            .split('\n')
            .map(|line| String::from_iter(line.chars().map(mark)) + "\n")
            .collect(),
        (0, 2) => {
            ["12345", "6789 "].map(|line| String::from_iter(line.chars().map(mark))).join("\n")
        }
        (0, _) => "(+)".to_owned(),
        (digit, 4..) if canvas.features.has_graphics() => {
            in_large_digits(&digit.to_string(), (area.height, area.width)).unwrap_or_default()
        }
        (digit, 2..) if !has_colour => format!("({digit}{own})"),
        (digit, _) => format!(" {digit}{own:1}"),
    };
    canvas.fill(area, style);
    // Three lines look best with the spare row above them, since a large digit's last is half empty.
    let spare = area.height - text.lines().count();
    let top = area.top + if text.lines().count() == 3 { spare.div_ceil(2) } else { spare / 2 };
    for (row, line) in (top..).zip(text.lines()) {
        canvas.write(row, area.left + (area.width + 1 - line.chars().count()) / 2, style, line);
    }
}
