//! What there is to learn from one move: its words, and its board with marks on it.

use super::marks::Marks;
use crate::console::{Canvas, TerminalFeatures, Text};
use crate::drawing::{Focus, Space};
use crate::midend::{Game, Span, Verdict, Wording};
use crate::model::Side;
use crate::words::{WIDTH, wrapped};

/// The most rows that a board may fill at the prompt. A larger one shows the part around the marks.
const ROWS: usize = 22;

pub struct Lesson<'a> {
    /// The game stands before the move.
    pub game: &'a mut Game,
    pub viewer: Side,
    pub marks: Marks,
    pub text: String,
}

impl Lesson<'_> {
    pub fn draw(&mut self, canvas: &mut Canvas) {
        let cursor = self.marks.squares().next().unwrap_or_default();
        let focus = Focus { cursor, marked: &[], is_finished: true };
        self.game.draw(self.viewer, Space::Screen(canvas, focus));
        self.marks.draw(canvas);
    }

    /// The lesson as whole lines, for the prompt.
    pub fn as_lines(&mut self, wording: &Wording, features: TerminalFeatures) -> Text {
        let mut text = wording.blank.clone();
        match wording.narrates {
            true => text.line(wrapped(&self.game.describe(self.viewer, None))),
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

/// Gives a clause on what `who` played and what that cost, and sentences on the reason.
pub fn judgement(game: &mut Game, span: Span, who: &str, verdict: &Verdict) -> (String, String) {
    let action = game.action_at(span.index);
    let [played, best] = [&action, &verdict.best].map(|action| game.name(span, action).text);
    let doubt = if verdict.is_exact { "" } else { " (an estimate)" };
    let has_reason = verdict.is_mistake || verdict.is_decisive;
    let (cost, why) = if has_reason { game.explain(span, verdict) } else { Default::default() };
    let told = match (verdict.loss > 0.0, has_reason) {
        (false, _) => format!("{who} played {played}, and no move was better{doubt}."),
        (_, false) => format!("{who} played {played}, which was nearly as good as {best}{doubt}."),
        _ => format!("{best} was better, but {who} played {played}, which {cost}{doubt}."),
    };
    (told, why)
}
