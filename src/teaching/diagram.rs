//! A board with marks on it, and the words that go with it.

use super::marks::Marks;
use crate::console::{Canvas, TerminalFeatures, Text};
use crate::drawing::{Focus, Space};
use crate::midend::{Game, Wording};
use crate::model::Side;
use crate::words::{WIDTH, wrapped};

/// The most rows that a board may fill at the prompt. A larger one shows the part around the marks.
const ROWS: usize = 22;

pub struct Diagram {
    pub game: Game,
    pub viewer: Side,
    pub marks: Marks,
    pub text: String,
    /// By ear, these sentences on the last move stand in for the whole board.
    pub narration: Option<String>,
}

impl Diagram {
    pub fn new(game: Game, viewer: Side, marks: Marks, text: String) -> Self {
        Self { game, viewer, marks, text, narration: None }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let cursor = self.marks.squares().next().unwrap_or_default();
        let focus = Focus { cursor, marked: &[], is_finished: true, motion: None };
        self.game.draw(self.viewer, Space::Screen(canvas, focus));
        self.marks.draw(canvas);
    }

    /// The diagram as whole lines, for the prompt.
    pub fn as_lines(&mut self, wording: &Wording, features: TerminalFeatures) -> Text {
        let mut text = wording.blank.clone();
        match wording.narrates {
            true => {
                let whole = || self.game.describe(self.viewer, None);
                text.line(wrapped(&self.narration.clone().unwrap_or_else(whole)));
            }
            false => self.add_board(&mut text, TerminalFeatures { has_unicode: false, ..features }),
        }
        text.line(wrapped(&self.text));
        text
    }

    fn add_board(&mut self, text: &mut Text, features: TerminalFeatures) {
        let board_rows = self.game.look_at_cells(self.viewer, |cells| cells.size.rows);
        let mut drawn = |rows: usize| {
            let mut canvas = Canvas::new(rows.min(ROWS), WIDTH, features);
            self.draw(&mut canvas);
            canvas
        };
        // A tight canvas gets a game's smallest drawing, which may yet need more rows.
        let tight = drawn(board_rows + 4);
        let rows = tight.extent().0;
        let canvas = if rows > tight.height() { drawn(rows) } else { tight };
        text.end_line();
        canvas.add_to(text);
        text.end_line();
        if !self.marks.legend.is_empty() {
            text.line(wrapped(&self.marks.legend));
        }
    }
}
