//! The marks on a game's picture: `?` for the move played, and `!` for the better.

use super::{Coach, Decision};
use crate::console::{Canvas, Style, Target, ink_on};
use crate::front::{ActionOf, Game};
use crate::model::grid::Square;
use crate::words::listed;

const PLAYED: (char, Style) = ('?', ink_on(231, 160));
const BETTER: (char, Style) = ('!', ink_on(16, 46));
const BOTH: (char, Style) = ('&', ink_on(16, 226));

#[derive(Default)]
pub struct Marks {
    squares: Vec<(Square, (char, Style))>,
    /// What the marks stand for. It is empty where moves have no squares.
    pub legend: String,
}

/// An action's name, and its squares.
type Marked = (String, Vec<Square>);

impl Marks {
    /// `played` is left out if it was among the `better` actions.
    pub fn of<G: Game>(
        decision: &Decision<G::State>,
        played: Option<&ActionOf<G>>,
        better: &[ActionOf<G>],
    ) -> Self {
        let marked = |it| (G::Coach::name(decision, it), G::Coach::squares(decision, it));
        let mut right = Vec::new();
        for action in better {
            right.push(marked(action));
        }
        Self::new(played.map(marked).unwrap_or_default(), &right)
    }

    fn new((played, wrong): Marked, better: &[Marked]) -> Self {
        let right = Vec::from_iter(better.iter().flat_map(|(_, squares)| squares).copied());
        let mut marks = Vec::from_iter(wrong.iter().map(|&at| (at, PLAYED)));
        for &at in right.iter().filter(|_| right != wrong) {
            marks.retain(|(other, _)| *other != at);
            marks.push((at, if wrong.contains(&at) { BOTH } else { BETTER }));
        }
        let better = if let [(only, _)] = better { only } else { "each right answer" };
        let meanings = [(PLAYED, &*played), (BETTER, better), (BOTH, "both")];
        let used = meanings.iter().filter(|(sign, _)| marks.iter().any(|mark| mark.1 == *sign));
        let legend = listed(used.map(|((sign, _), what)| format!("{sign} marks {what}")), "and");
        Self {
            legend: if marks.is_empty() { legend } else { format!("The {legend}.") },
            squares: marks,
        }
    }

    /// Where a large board should be shown.
    pub fn first_square(&self) -> Square {
        self.squares.first().map_or(Square { row: 0, column: 0 }, |mark| mark.0)
    }

    /// The canvas has the game's picture already.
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
