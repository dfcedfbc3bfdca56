//! The words of `hint`.

use super::engine::{Deducer, NextMove, Reason, advise};
use super::view::PlayerView;
use crate::front::Advice;
use crate::words::{listed, wrapped};

impl Advice for PlayerView {
    /// Flags may be wrong, so it goes by the numbers alone.
    fn hint(&self) -> String {
        let (view, mut deducer) = (&self.view, Deducer::new(&self.view));
        let name = |cell| view.size.square(cell);
        let number = |cell| super::explaining::number_at(self, cell);
        if self.revealed() == 0 {
            return "Hint: the first square is always safe, so start anywhere.".to_owned();
        }
        let text = match advise(view, &mut deducer) {
            NextMove::Safe(cells, reason) => {
                let why = match reason {
                    Some(Reason::Number(cell)) => {
                        let mines =
                            view.size.around(cell).filter(|&next| deducer.known_mines[next]);
                        format!(
                            "{} is accounted for by {}, which must be mined",
                            number(cell),
                            listed(mines.map(name), "and")
                        )
                    }
                    Some(Reason::Overlap(more, fewer)) => {
                        format!(
                            "{} needs so many mines in the squares that it shares with {} that no more fit around {}",
                            number(more),
                            number(fewer),
                            name(fewer)
                        )
                    }
                    Some(Reason::AllMinesFound) => {
                        "the numbers show where every mine is".to_owned()
                    }
                    None => "no way to lay the mines that fits all the numbers puts one there"
                        .to_owned(),
                };
                let flag = if self.flagged[cells[0]] { " in spite of its flag" } else { "" };
                format!("{} is safe{flag}, because {why}.", name(cells[0]))
            }
            NextMove::Guess(cell, Some(chance)) => {
                format!(
                    "no square is sure to be safe. The best guess is {}, with a {:.1}% chance of a mine.",
                    name(cell),
                    100.0 * chance
                )
            }
            NextMove::Guess(cell, None) => format!(
                "there are too many possibilities to count. As an estimate, try {}.",
                name(cell)
            ),
        };
        wrapped(&format!("Hint: {text}"))
    }
}
