//! The well and what is beside it, on the screen.

use super::drawing::block;
use super::drawing::colour;
use super::piece::{Cell, Falling, Piece};
use super::state::State;
use super::well::{HEIGHT, WIDTH};
use crate::console::{Area, Canvas, Style, Target, ink, ink_on};
use crate::front::keys::{LABEL, NAMED, rows_for_picture};
use crate::model::grid::Square;

/// The columns where the well's left wall stands, and where the coming pieces start.
const WALL: usize = 12;
const PREVIEW: usize = WALL + 2 * WIDTH + 4;
/// As wide as the longest piece, so that the picture keeps its width.
const NEXT: &str = "Next    ";
const INSIDE: u8 = 234;

/// The top row is above the well, where a new piece sticks out. A low window, such as one with tmux's
/// status line, does without the floor, and then without that row.
pub fn draw(state: &State, hinted: Option<Falling>, canvas: &mut Canvas) {
    let falling = state.piece_in_play();
    let ghost = falling.map(|falling| state.well.ghost(falling));
    let spare_rows = rows_for_picture(canvas, PREVIEW + NEXT.len()).saturating_sub(HEIGHT);
    for (row, y) in (0..(HEIGHT + spare_rows.min(1)) as i32).rev().enumerate() {
        let is_inside = y < HEIGHT as i32;
        for x in 0..WIDTH {
            let cell = (x as i32, y);
            let covering = |piece: Option<Falling>| piece.filter(|it| it.cells().contains(&cell));
            let (style, text) = match (covering(falling), state.well.get(cell), covering(ghost)) {
                (Some(falling), ..) => (block(falling.piece), "[]"),
                (_, Some(piece), _) => (ink_on(colour(piece), colour(piece)), "##"),
                _ if covering(hinted).is_some() => (NAMED, "<>"),
                (.., Some(ghost)) => (ink_on(colour(ghost.piece), INSIDE), "::"),
                _ if !is_inside => (Style::new(), "  "),
                _ => (ink_on(238, INSIDE), " ·"),
            };
            let left = WALL + 1 + 2 * x;
            canvas.write(row, left, style, text);
            canvas.set_target(
                Area { top: row, left, height: 1, width: 2 },
                square_of(cell).map(|at| Target::Square(at.row, at.column)),
            );
        }
        for column in [WALL, WALL + 1 + 2 * WIDTH].into_iter().filter(|_| is_inside) {
            canvas.write(row, column, LABEL, "│");
        }
    }
    if spare_rows > 1 {
        canvas.write(HEIGHT + 1, WALL, LABEL, &format!("└{}┘", "─".repeat(2 * WIDTH)));
    }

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

/// Rows count from the one above the well.
pub fn square_of((x, y): Cell) -> Option<Square> {
    Some(Square { row: HEIGHT.checked_sub(y as usize)?, column: x as usize })
}

fn draw_piece(piece: Piece, (top, left): (usize, usize), style: Style, canvas: &mut Canvas) {
    for (x, y) in piece.cells(0) {
        canvas.write(top + (2 - y) as usize, left + 2 * x as usize, style, "[]");
    }
}
