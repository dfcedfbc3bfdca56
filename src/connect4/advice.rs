//! The words of `hint`.

use super::engine::{Outlook, outlooks};
use super::state::State;
use crate::engine_kit::Sorting;
use crate::front::Advice;
use crate::words::counted;

/// Estimates closer to zero than this say little.
const CLEAR_ESTIMATE: i32 = 12;

impl Advice for State {
    fn hint(&self) -> String {
        let outlooks = outlooks(self);
        let mut others = outlooks[1..].to_vec();
        others.order_by_key(|&(column, _)| column);
        let first = match outlooks[0] {
            (column, Outlook::Unproven(_)) => {
                format!("Hint: column {column} looks best, as an estimate.")
            }
            (column, outlook) => format!("Hint: column {column} {}.", in_words(outlook)),
        };
        let others = others
            .into_iter()
            .map(|(column, outlook)| format!("\n  column {column} {}", in_words(outlook)));
        let has_estimates =
            outlooks.iter().any(|(_, outlook)| matches!(outlook, Outlook::Unproven(_)));
        let caveat = if has_estimates {
            "\nAn estimate is given where a proof would take too long."
        } else {
            ""
        };
        format!("{first}{}{caveat}", others.collect::<String>())
    }
}

pub fn in_words(outlook: Outlook) -> String {
    match outlook {
        Outlook::Wins(moves) => format!("wins in {}", counted(moves, "move")),
        Outlook::WinsWithin(moves) => format!("wins within {}", counted(moves, "move")),
        Outlook::Draws => "draws".to_owned(),
        Outlook::Loses(moves) => format!("loses in {}", counted(moves, "move")),
        Outlook::LosesWithin(moves) => format!("loses within {}", counted(moves, "move")),
        Outlook::Unproven(CLEAR_ESTIMATE..) => "looks good (estimate)".to_owned(),
        Outlook::Unproven(estimate) if estimate <= -CLEAR_ESTIMATE => {
            "looks poor (estimate)".to_owned()
        }
        Outlook::Unproven(_) => "looks even (estimate)".to_owned(),
    }
}
