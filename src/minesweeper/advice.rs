//! The words of `hint`.

use super::engine::{Advice, Deducer, Reason, advise};
use super::narration::numbered;
use super::state::State;
use crate::words::{listed, wrapped};

/// Flags may be wrong, so it goes by the numbers alone.
pub fn hint(state: &State) -> String {
    let (view, mut deducer) = (state.view(), Deducer::new(state.view()));
    let name = |cell| view.size.square(cell);
    let number = |cell| format!("the {}", numbered(state, cell).unwrap_or_default());
    if !state.has_started() {
        return "Hint: the first square is always safe, so start anywhere.".to_owned();
    }
    let text = match advise(view, &mut deducer) {
        Advice::Safe(cells, reason) => {
            let why = match reason {
                Some(Reason::Number(cell)) => {
                    let mines = view.size.around(cell).filter(|&next| deducer.known_mines[next]);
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
                Some(Reason::AllMinesFound) => "the numbers show where every mine is".to_owned(),
                None => {
                    "no way to lay the mines that fits all the numbers puts one there".to_owned()
                }
            };
            let flag = if state.is_flagged(cells[0]) { " in spite of its flag" } else { "" };
            format!("{} is safe{flag}, because {why}.", name(cells[0]))
        }
        Advice::Guess(cell, Some(chance)) => {
            format!(
                "no square is sure to be safe. The best guess is {}, with a {:.1}% chance of a mine.",
                name(cell),
                100.0 * chance
            )
        }
        Advice::Guess(cell, None) => format!(
            "there are too many possibilities to count. As an estimate, try {}.",
            name(cell)
        ),
    };
    wrapped(&format!("Hint: {text}"))
}
