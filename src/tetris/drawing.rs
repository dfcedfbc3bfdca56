//! The well and what is beside it, in text.

use super::narration;
use super::piece::Piece;
use super::state::State;
use super::well::{HEIGHT, WIDTH};
use crate::console::{Style, Text, ink_on};
use crate::front::Drawing;

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        let falling = self.piece_in_play();
        let ghost = falling.map(|falling| self.well.ghost(falling).cells());
        for (line, y) in (0..=HEIGHT as i32).rev().enumerate() {
            let (wall, floor) = if y < HEIGHT as i32 { ('|', " .") } else { (' ', "  ") };
            text.push(wall);
            for cell in (0..WIDTH as i32).map(|x| (x, y)) {
                match (
                    falling.filter(|falling| falling.cells().contains(&cell)),
                    self.well.get(cell),
                ) {
                    (Some(falling), _) => text.paint(block(falling.piece), "[]"),
                    (_, Some(piece)) => text.paint(block(piece), "##"),
                    _ => text.push(if ghost.is_some_and(|ghost| ghost.contains(&cell)) {
                        "::"
                    } else {
                        floor
                    }),
                }
            }
            text.push(wall);
            draw_beside(self, line, text);
            text.end_line();
        }
        text.line("  1 2 3 4 5 6 7 8 9 0");
    }
}

fn draw_beside(state: &State, line: usize, text: &mut Text) {
    let letters =
        |pieces: &[Piece]| pieces.iter().map(|piece| format!(" {piece}")).collect::<String>();
    match (line, state.held) {
        (3, _) => text.push(format_args!("   Next:{}", letters(&state.preview))),
        (4 | 5, _) => draw_pieces(&state.preview, line - 4, text),
        (7, held) => text.push(format_args!(
            "   Hold: {}",
            held.map_or("nothing".to_owned(), |piece| piece.to_string())
        )),
        (8 | 9, Some(piece)) => draw_pieces(&[piece], line - 8, text),
        (11, _) => text.push(format_args!("   Score: {}", state.score.points)),
        (12, _) => text.push(format_args!("   Lines: {} of {}", state.score.lines, state.goal)),
        (13, _) => text.push(format_args!("   Level: {}", state.score.level())),
        (15, _) => {
            let feat = state.last_lock.and_then(|(_, clear)| narration::feat(clear));
            text.push(feat.map_or(String::new(), |feat| format!("   {feat}!")));
        }
        // The well fills a screen of 24 lines, so the tip above it is never seen.
        (18, _) => text.push("   w, z: turn   1 to 0: slide   x: drop"),
        (19, _) => text.push("   c: hold   help: the rest"),
        _ => {}
    }
}

fn draw_pieces(pieces: &[Piece], row: usize, text: &mut Text) {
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

pub fn block(piece: Piece) -> Style {
    ink_on(16, colour(piece))
}

pub fn colour(piece: Piece) -> u8 {
    [44, 220, 171, 40, 203, 69, 208][piece as usize]
}
