//! A game's picture with two moves marked on it: `?` for the one played, and `!` for the better.

use super::{Coach, Decision};
use crate::console::{Abilities, Canvas, Style, Target, Text, ink_on};
use crate::front::keys::{Controls, Scene};
use crate::front::{ActionOf, Board, Game, Prompt, Session};
use crate::model::grid::Square;
use crate::model::{History, Side, Visible};
use crate::words::{WIDTH, listed, wrapped};

const PLAYED: (char, Style) = ('?', ink_on(231, 160));
const BETTER: (char, Style) = ('!', ink_on(16, 46));
const BOTH: (char, Style) = ('&', ink_on(16, 226));
/// The most rows that a picture may fill at the prompt. A larger board shows the part around the marks.
const ROWS: usize = 22;

#[derive(Default)]
pub struct Marks {
    squares: Vec<(Square, (char, Style))>,
    /// What the marks stand for. It is empty where moves have no squares.
    pub legend: String,
}

impl Marks {
    /// `played` is left out if it was among the `better` actions.
    pub fn of<G: Game>(
        decision: &Decision<G::State>,
        played: Option<&ActionOf<G>>,
        better: &[ActionOf<G>],
    ) -> Self {
        let squares = |action| G::Coach::squares(decision, action);
        let wrong = played.map_or(Vec::new(), squares);
        let right = Vec::from_iter(better.iter().flat_map(squares));
        let mut marks = Vec::from_iter(wrong.iter().map(|&at| (at, PLAYED)));
        for &at in right.iter().filter(|_| right != wrong) {
            marks.retain(|(other, _)| *other != at);
            marks.push((at, if wrong.contains(&at) { BOTH } else { BETTER }));
        }
        let name = |action| G::Coach::name(decision, action);
        let meanings = [
            (PLAYED, played.map(name).unwrap_or_default()),
            (BETTER, if let [only] = better { name(only) } else { "each right answer".to_owned() }),
            (BOTH, "both".to_owned()),
        ];
        let used = meanings.iter().filter(|(sign, _)| marks.iter().any(|mark| mark.1 == *sign));
        let legend = listed(used.map(|((sign, _), what)| format!("{sign} marks {what}")), "and");
        Self {
            legend: if marks.is_empty() { legend } else { format!("The {legend}.") },
            squares: marks,
        }
    }

    /// Draws the position at which `history` stands.
    pub fn draw<G: Prompt>(&self, history: &History<G::State>, canvas: &mut Canvas) {
        let scene = Scene {
            state: history.state(),
            history,
            cursor: self.squares.first().map_or(Square { row: 0, column: 0 }, |mark| mark.0),
            named: &[],
            is_finished: true,
            is_watched: false,
            abilities: canvas.abilities,
        };
        G::Controls::default().draw(&scene, canvas);
        for &(square, (sign, style)) in &self.squares {
            if let Some(area) = canvas.area_of(Target::Square(square.row, square.column)) {
                let (row, middle) =
                    (area.top + (area.height - 1) / 2, area.left + (area.width - 1) / 2);
                let width = area.width.min(3);
                canvas.write(row, middle - (width - 1) / 2, style, &format!("{sign:^width$}"));
            }
        }
    }

    /// The picture and its legend, for the prompt.
    pub fn in_text<G: Prompt>(&self, history: &History<G::State>, session: &Session) -> Text {
        let abilities = Abilities { has_unicode: false, ..session.abilities() };
        let drawn = |rows: usize| {
            let mut canvas = Canvas::new(rows.min(ROWS), WIDTH, abilities);
            self.draw::<G>(history, &mut canvas);
            canvas
        };
        // A tight canvas gets a game's smallest picture, which may yet need more rows.
        let tight = drawn(history.state().view(Side::First).size().rows + 4);
        let (rows, mut text) = (tight.extent().0, session.text());
        let canvas = if rows > tight.height() { drawn(rows) } else { tight };
        canvas.add_to(&mut text);
        text.end_line();
        if !self.legend.is_empty() {
            text.line(wrapped(&self.legend));
        }
        text
    }
}
