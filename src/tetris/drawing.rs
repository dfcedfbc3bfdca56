//! The well, and what is beside it.

use std::ops::Range;

use super::controls::Keyboard;
use super::narration;
use super::piece::{Falling, Piece};
use super::state::State;
use super::well::{HEIGHT, WIDTH};
use crate::console::{Area, Canvas, Style, Target, Text, ink, ink_on};
use crate::drawing::{Board, Cell, Cells, LABEL, MARKED, Place, Space, Spacing, rows_for_picture};
use crate::json::{Fields, Json};
use crate::model::grid::{Size, Square};

/// The columns where the well's left wall stands, and where the coming pieces start.
const WALL: usize = 12;
const PREVIEW: usize = WALL + 2 * WIDTH + 4;
/// The label is as wide as the longest piece, so that the picture keeps its width.
const NEXT: &str = "Next    ";
const INSIDE: u8 = 234;

const COLOURS: [u8; 7] = [44, 220, 171, 40, 203, 69, 208];

impl Board for State {
    type Keyboard = Keyboard;

    fn cells(&self) -> Cells<'_> {
        cells(self, 0..HEIGHT, None).named_by(|_, place| match place {
            Place::Column(column) => ((column + 1) % WIDTH).to_string(),
            _ => place.usual_name(),
        })
    }

    /// The top row is above the well, where a new piece sticks out.
    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        let (text, cells) = match space {
            Space::Lines(text) => (text, cells(self, 0..HEIGHT + 1, None)),
            Space::Screen(canvas, _) => {
                keyboard.follow(self);
                draw_well(self, keyboard.hinted.map(|(landing, _)| landing), canvas);
                return draw_beside(self, canvas);
            }
        };
        for row in 0..cells.size.rows {
            let wall = if row > 0 { "|" } else { " " };
            text.push_str(wall);
            cells.write_row(row, Spacing::Fields(0), text);
            text.push_str(wall);
            write_beside(self, row, text);
            text.end_line();
        }
        text.line("  1 2 3 4 5 6 7 8 9 0");
    }

    fn fields(&self) -> Fields {
        let top = self.well.height() as usize;
        let falling = self.piece_in_play();
        let places = falling.into_iter().flat_map(|falling| falling.cells());
        let places = places.map(|(x, y)| Json::list([HEIGHT as i32 - 1 - y, x].map(f64::from)));
        vec![
            ("above", cells(self, HEIGHT..top, None).as_json()),
            ("piece", falling.map(|falling| Json::text(falling.piece)).into()),
            ("cells", Json::list(places)),
            ("next", Json::list(self.preview.map(Json::text))),
            ("held", self.held.map(Json::text).into()),
            ("can_hold", self.can_hold.into()),
            ("points", self.score.points.into()),
            ("lines", self.score.lines.into()),
            ("goal", self.goal.into()),
        ]
    }
}

/// A piece's squares within the well.
pub fn squares_of(piece: Falling) -> impl Iterator<Item = Square> {
    let square =
        |(x, y)| Some(Square { row: (HEIGHT - 1).checked_sub(y as usize)?, column: x as usize });
    piece.cells().into_iter().filter_map(square)
}

/// Gives the rows at these `heights`. Their symbols and words leave out the falling piece.
fn cells(state: &State, heights: Range<usize>, hinted: Option<Falling>) -> Cells<'_> {
    let falling = state.piece_in_play();
    let ghost = falling.map(|falling| state.well.ghost(falling));
    let pieces = [falling, hinted, ghost].map(|piece| piece.map(|it| (it.piece, it.cells())));
    Cells::new(Size { rows: heights.len(), columns: WIDTH }, move |Square { row, column }| {
        let (at, plain) = ((column as i32, (heights.end - 1 - row) as i32), Style::new());
        let covering = pieces.map(|piece| piece.filter(|it| it.1.contains(&at)).map(|it| it.0));
        let empty = Cell::new('.', "empty");
        match (state.well.get(at), covering) {
            (Some(piece), _) => {
                let solid = ink_on(COLOURS[piece as usize], COLOURS[piece as usize]);
                Cell::new('#', "filled").styled(block(piece), solid).shown_as("##", "##")
            }
            (_, [Some(piece), ..]) => empty.styled(block(piece), block(piece)).shown_as("[]", "[]"),
            (_, [_, Some(_), _]) => empty.styled(MARKED, MARKED).shown_as("<>", "<>"),
            (_, [.., Some(piece)]) => {
                empty.styled(plain, ink_on(COLOURS[piece as usize], INSIDE)).shown_as("::", "::")
            }
            _ if at.1 >= HEIGHT as i32 => empty.shown_as("  ", "  "),
            _ => empty.styled(plain, ink_on(238, INSIDE)).shown_as(" .", " ·"),
        }
    })
}

fn write_beside(state: &State, line: usize, text: &mut Text) {
    let letters =
        |pieces: &[Piece]| pieces.iter().map(|piece| format!(" {piece}")).collect::<String>();
    match (line, state.held) {
        (3, _) => text.push(format_args!("   Next:{}", letters(&state.preview))),
        (4 | 5, _) => write_pieces(&state.preview, line - 4, text),
        (7, held) => text.push(format_args!(
            "   Hold: {}",
            held.map_or("nothing".to_owned(), |piece| piece.to_string())
        )),
        (8 | 9, Some(piece)) => write_pieces(&[piece], line - 8, text),
        (11, _) => text.push(format_args!("   Score: {}", state.score.points)),
        (12, _) => text.push(format_args!("   Lines: {} of {}", state.score.lines, state.goal)),
        (13, _) => text.push(format_args!("   Level: {}", state.score.level())),
        (15, _) => {
            let feat = state.last_lock.and_then(|(_, clear)| narration::feat(clear));
            text.push(feat.map_or(String::new(), |feat| format!("   {feat}!")));
        }
        // The keys are shown here, since on 24 lines the well pushes the opening tip out of sight.
        (18, _) => text.push("   w, z: turn   1 to 0: slide   x: drop"),
        (19, _) => text.push("   c: hold   help: the rest"),
        _ => {}
    }
}

fn write_pieces(pieces: &[Piece], row: usize, text: &mut Text) {
    text.push(' ');
    for &piece in pieces {
        for x in -1..4 {
            match piece.cells(0).contains(&(x, 2 - row as i32)) {
                true => text.paint(block(piece), "[]"),
                false => text.push("  "),
            }
        }
    }
}

/// A low window, such as one with tmux's status line, does without the floor, and then without the
/// row above the well.
fn draw_well(state: &State, hinted: Option<Falling>, canvas: &mut Canvas) {
    let spare_rows = rows_for_picture(canvas, PREVIEW + NEXT.len()).saturating_sub(HEIGHT);
    let above = spare_rows.min(1);
    let cells = cells(state, 0..HEIGHT + above, hinted);
    for top in 0..cells.size.rows {
        for column in 0..WIDTH {
            let (style, face) = cells.at(Square { row: top, column }).on_screen;
            let (left, row) = (WALL + 1 + 2 * column, top.checked_sub(above));
            canvas.write(top, left, style, face);
            let target = row.map(|row| Target::Square(row, column));
            canvas.set_target(Area { top, left, height: 1, width: 2 }, target);
        }
        for column in [WALL, WALL + 1 + 2 * WIDTH].into_iter().filter(|_| top >= above) {
            canvas.write(top, column, LABEL, "│");
        }
    }
    if spare_rows > 1 {
        canvas.write(HEIGHT + 1, WALL, LABEL, &format!("└{}┘", "─".repeat(2 * WIDTH)));
    }
}

fn draw_beside(state: &State, canvas: &mut Canvas) {
    canvas.write(1, 0, LABEL, "Hold");
    if let Some(piece) = state.held {
        draw_piece(piece, (2, 0), if state.can_hold { block(piece) } else { ink(244) }, canvas);
    }
    canvas.write(1, PREVIEW, LABEL, NEXT);
    for (place, &piece) in state.preview.iter().enumerate() {
        draw_piece(piece, (2 + 3 * place, PREVIEW), block(piece), canvas);
    }
    let (score, lines) = (&state.score, format!("{} of {}", state.score.lines, state.goal));
    let figures = [
        ("Score", score.points.to_string()),
        ("Lines", lines),
        ("Level", score.level().to_string()),
    ];
    for (row, (name, figure)) in (6..).step_by(3).zip(figures) {
        canvas.write(row, 0, LABEL, name);
        canvas.write(row + 1, 0, Style::new().bold(), &figure);
    }
}

fn draw_piece(piece: Piece, (top, left): (usize, usize), style: Style, canvas: &mut Canvas) {
    for (x, y) in piece.cells(0) {
        canvas.write(top + (2 - y) as usize, left + 2 * x as usize, style, "[]");
    }
}

fn block(piece: Piece) -> Style {
    ink_on(16, COLOURS[piece as usize])
}
