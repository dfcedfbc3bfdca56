//! The well on the screen, with the held piece and the figures to its left and the preview to its right.

use super::controls::Keyboard;
use super::drawing::{block, cells, lines_so_far};
use super::piece::{Falling, Piece};
use super::state::State;
use super::well::{HEIGHT, WIDTH};
use crate::console::{Area, Canvas, Style, Target, ink, ink_on};
use crate::drawing::{Focus, GAP, LABEL, PANEL_WIDTHS, draw_tile, rows_for_picture};
use crate::model::grid::Square;
use crate::words::minutes_and_seconds;

/// A cell takes so many rows, and twice as many columns.
#[derive(Clone, Copy)]
struct Scale(usize);

impl Scale {
    fn left_wall(self) -> usize {
        8 * self.0 + 4
    }

    fn right_wall(self) -> usize {
        self.left_wall() + 1 + 2 * self.0 * WIDTH
    }

    fn preview(self) -> usize {
        self.right_wall() + 3
    }

    fn width(self) -> usize {
        self.preview() + 8 * self.0
    }

    fn cell(self, top: usize, left: usize) -> Area {
        Area { top, left, height: self.0, width: 2 * self.0 }
    }

    /// A large cell is plain where its colour says enough, and otherwise repeats its face.
    fn draw(self, canvas: &mut Canvas, area: Area, (style, face): (Style, &str)) {
        let text = match face {
            " ·" => face.to_owned(),
            "[]" if self.0 > 1 => {
                vec![format!("[{}]", " ".repeat(area.width - 2)); self.0].join("\n")
            }
            _ => vec![face.repeat(self.0); self.0].join("\n"),
        };
        draw_tile(canvas, area, style, &text);
    }
}

pub fn draw(state: &State, keyboard: &Keyboard, focus: Focus, canvas: &mut Canvas) {
    let fits = |scale: &Scale| {
        canvas.has_room_for((HEIGHT + 1) * scale.0 + 1, scale.width() + GAP + PANEL_WIDTHS[0])
    };
    let scale = (2..=4).rev().map(Scale).find(fits).unwrap_or(Scale(1));
    // A low window, such as one with tmux's status line, does without the floor, and then without
    // the row above the well.
    let spare_rows = rows_for_picture(canvas, scale.width()).saturating_sub(HEIGHT * scale.0);
    let above = spare_rows.min(1);
    let area = |row: usize, column: usize| {
        scale.cell(row * scale.0, scale.left_wall() + 1 + 2 * scale.0 * column)
    };
    let cells = cells(state, 0..HEIGHT + above, keyboard.hinted.map(|(landing, _)| landing));
    for (row, column) in
        (0..cells.size.rows).flat_map(|row| (0..WIDTH).map(move |column| (row, column)))
    {
        scale.draw(canvas, area(row, column), cells.at(Square { row, column }).on_screen);
        canvas.set_target(
            area(row, column),
            row.checked_sub(above).map(|row| Target::Square(row, column)),
        );
    }
    // The rows that were cleared flash, and the flash shrinks toward their middle.
    if let Some(((before, progress), locked)) = focus.moving::<State>().zip(keyboard.last_locked) {
        let gone = (progress * (WIDTH / 2) as f64) as usize;
        for height in
            filled_rows(before, locked).filter(|_| state.score.pieces == before.score.pieces + 1)
        {
            for column in gone..WIDTH - gone {
                scale.draw(
                    canvas,
                    area(HEIGHT + above - 1 - height, column),
                    (ink_on(231, 231), "=="),
                );
            }
        }
    }
    let floor = (HEIGHT + above) * scale.0;
    for row in above * scale.0..floor {
        canvas.write(row, scale.left_wall(), LABEL, "│");
        canvas.write(row, scale.right_wall(), LABEL, "│");
    }
    if spare_rows > 1 {
        canvas.write(
            floor,
            scale.left_wall(),
            LABEL,
            &format!("└{}┘", "─".repeat(2 * scale.0 * WIDTH)),
        );
    }
    draw_beside(state, keyboard, scale, canvas);
}

fn filled_rows(before: &State, locked: Falling) -> impl Iterator<Item = usize> {
    let is_filled = move |cell| before.well.get(cell).is_some() || locked.cells().contains(&cell);
    (0..HEIGHT)
        .filter(move |&height| (0..WIDTH).all(|column| is_filled((column as i32, height as i32))))
}

fn draw_beside(state: &State, keyboard: &Keyboard, scale: Scale, canvas: &mut Canvas) {
    let mut draw_piece = |piece: Piece, (row, left): (usize, usize), style| {
        for (x, y) in piece.cells(0) {
            let area =
                scale.cell((row + (2 - y) as usize) * scale.0, left + 2 * scale.0 * x as usize);
            scale.draw(canvas, area, (style, "[]"));
        }
    };
    if let Some(piece) = state.held {
        draw_piece(piece, (2, 0), if state.can_hold { block(piece) } else { ink(244) });
    }
    for (place, &piece) in state.preview.iter().enumerate() {
        draw_piece(piece, (2 + 3 * place, scale.preview()), block(piece));
    }
    canvas.write(scale.0, 0, LABEL, "Hold");
    // The label is as wide as the longest piece, so that the picture keeps its width.
    canvas.write(scale.0, scale.preview(), LABEL, &format!("{:1$}", "Next", 8 * scale.0));
    let figures = [
        ("Score", state.score.points.to_string()),
        ("Lines", lines_so_far(state)),
        ("Level", state.score.level().to_string()),
    ];
    let time = keyboard.time_left(state).map(|left| ("Time left", minutes_and_seconds(left)));
    for (row, (name, figure)) in (6 * scale.0..).step_by(3).zip(figures.into_iter().chain(time)) {
        canvas.write(row, 0, LABEL, name);
        canvas.write(row + 1, 0, Style::new().bold(), &figure);
    }
}
