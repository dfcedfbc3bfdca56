//! The marks on a game's board: `?` for the move played, and `!` for the better.

use crate::console::{Canvas, Style, Target, ink_on};
use crate::midend::{AnyAction, Game, Span};
use crate::model::grid::Square;
use crate::words::{Message, listed};

const PLAYED: (char, Style) = ('?', ink_on(231, 160));
const BETTER: (char, Style) = ('!', ink_on(16, 46));
const BOTH: (char, Style) = ('&', ink_on(16, 226));

#[derive(Default)]
pub struct Marks {
    squares: Vec<(Square, (char, Style))>,
    /// The legend says what the marks stand for, and is empty where moves have no squares.
    pub legend: String,
}

impl Marks {
    /// Marks the actions for the decision at `span`. `played` is `None` if it was a `better` one.
    pub fn of(
        game: &mut Game,
        span: Span,
        played: Option<&AnyAction>,
        better: &[AnyAction],
    ) -> Self {
        let played = played.map(|action| game.name(span, action));
        let Message { text: played, marked: wrong } = played.unwrap_or_default();
        let better = Vec::from_iter(better.iter().map(|action| game.name(span, action)));
        let right = Vec::from_iter(better.iter().flat_map(|name| &name.marked).copied());
        let mut marks = Vec::from_iter(wrong.iter().map(|&at| (at, PLAYED)));
        for &at in right.iter().filter(|_| right != wrong) {
            marks.retain(|(other, _)| *other != at);
            marks.push((at, if wrong.contains(&at) { BOTH } else { BETTER }));
        }
        let better = if let [only] = &better[..] { &only.text } else { "each right answer" };
        let meanings = [(PLAYED, &*played), (BETTER, better), (BOTH, "both")];
        let used = meanings.iter().filter(|(sign, _)| marks.iter().any(|mark| mark.1 == *sign));
        let legend = listed(used.map(|((sign, _), what)| format!("{sign} marks {what}")), "and");
        Self {
            legend: if marks.is_empty() { legend } else { format!("The {legend}.") },
            squares: marks,
        }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.squares.iter().map(|mark| mark.0)
    }

    /// The canvas has the game's board already.
    pub fn draw(&self, canvas: &mut Canvas) {
        for &(square, (sign, style)) in &self.squares {
            if let Some(area) = canvas.area_of(Target::Square(square.row, square.column)) {
                let (row, middle) =
                    (area.top + (area.height - 1) / 2, area.left + (area.width - 1) / 2);
                let width = area.width.min(3);
                canvas.write(row, middle - (width - 1) / 2, style, &format!("{sign:^width$}"));
            }
        }
    }
}
