//! The marks on a game's board: `?` for the move played, `!` for the better, and ratings.

use crate::console::{Canvas, Style, Target, ink_on};
use crate::midend::{AnyAction, Candidate, Game};
use crate::model::grid::Square;
use crate::words::{Message, listed};

const PLAYED: (&str, Style) = ("?", ink_on(231, 160));
const BETTER: (&str, Style) = ("!", ink_on(16, 46));
const BOTH: (&str, Style) = ("&", ink_on(16, 226));
const ALSO_GOOD: Style = ink_on(16, 152);

#[derive(Default)]
pub struct Marks {
    squares: Vec<(Square, String, Style)>,
    /// The legend says what the marks stand for, and is empty where moves have no squares.
    pub legend: String,
}

impl Marks {
    /// Marks actions of the side to move. `played` is `None` if it was a `better` one.
    pub fn of(game: &Game, played: Option<&AnyAction>, better: &[AnyAction]) -> Self {
        let played = played.map(|action| game.name(action));
        let Message { text: played, marked: wrong } = played.unwrap_or_default();
        let better = Vec::from_iter(better.iter().map(|action| game.name(action)));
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
            squares: marks
                .into_iter()
                .map(|(at, (sign, style))| (at, sign.into(), style))
                .collect(),
        }
    }

    /// Puts each candidate's label on its squares. Where they overlap, the better one shows.
    pub fn of_candidates(candidates: &[Candidate]) -> Self {
        let labelled = candidates.iter().enumerate().filter(|(_, it)| !it.label.is_empty());
        let squares = labelled.rev().flat_map(|(place, Candidate { name, label, .. })| {
            let style = if place == 0 { BETTER.1 } else { ALSO_GOOD };
            let is_shown = place == 0 || name.marked.len() == 1;
            name.marked.iter().filter(move |_| is_shown).map(move |&at| (at, label.clone(), style))
        });
        Self { squares: squares.collect(), legend: String::new() }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.squares.iter().map(|mark| mark.0)
    }

    /// The canvas has the game's board already.
    pub fn draw(&self, canvas: &mut Canvas) {
        for (square, sign, style) in &self.squares {
            if let Some(area) = canvas.area_of(Target::Square(square.row, square.column)) {
                let (row, middle) =
                    (area.top + (area.height - 1) / 2, area.left + (area.width - 1) / 2);
                let width = area.width.min(3);
                // The cursor keeps its brackets, so that it can be seen on a marked square.
                let has_cursor = canvas.cell(row, middle.saturating_sub(1)).symbol == '[';
                let sign = if sign.len() > width { &sign[..width] } else { sign };
                if has_cursor {
                    canvas.write(
                        row,
                        middle - 1 - (sign.len() - 1) / 2,
                        *style,
                        &format!("[{sign}]"),
                    );
                } else {
                    canvas.write(row, middle - (width - 1) / 2, *style, &format!("{sign:^width$}"));
                }
            }
        }
    }
}
