//! The words of `hint`.

use super::engine::{Outlook, outlook};
use super::state::{Move, State};
use crate::front::Advice;
use crate::words::{counted, listed, wrapped};

impl Advice for State {
    fn hint(&self) -> String {
        let Outlook { margins, is_exact } = outlook(self.board());
        let (best, margin) = margins[0];
        let discs = counted(margin.unsigned_abs(), "disc");
        let verdict = match (is_exact, margin) {
            (true, 1..) => format!("wins by {discs} with best play"),
            (true, 0) => "draws with best play".to_owned(),
            (true, _) => format!("loses least: by {discs} with best play"),
            (false, 1..) => format!("looks best, to end about {discs} ahead"),
            (false, 0) => "looks best, to end about even".to_owned(),
            (false, _) => format!("looks best, to end about {discs} behind"),
        };
        let others =
            margins[1..].iter().map(|&(square, margin)| format!("{} {margin:+}", Move(square)));
        let others = match margins.len() {
            1 => "It is the only move.".to_owned(),
            _ => format!("The other moves' margins: {}.", listed(others, "and")),
        };
        wrapped(&format!("Hint: {} {verdict}.\n{others}", Move(best)))
    }
}
