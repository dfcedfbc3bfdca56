//! Reversi in sentences, for `--narrate` and `read`.

use super::state::{Move, State};
use crate::engine_kit::bits::ones;
use crate::front::Narration;
use crate::model::Position;
use crate::model::colour::Colour;
use crate::words::listed;

impl Narration for State {
    fn describe(&self) -> String {
        let discs = Colour::BOTH.map(|colour| match self.discs(colour) {
            0 => format!("{colour} has no discs."),
            discs => format!("{colour} has {}.", squares(discs, "and")),
        });
        format!("{}{}", discs.join("\n"), choices(self))
    }

    fn narrate(&self, before: &Self, played: Move) -> String {
        let turned = squares(before.board().flips(played.0), "and");
        format!("{}'s disc on {played} turns {turned}.{}", before.to_move(), choices(self))
    }
}

fn choices(state: &State) -> String {
    if state.is_over() {
        return "\nNeither side can move.".to_owned();
    }
    format!("\n{} can play {}.", state.to_move(), squares(state.board().moves(), "or"))
}

fn squares(set: u64, conjunction: &str) -> String {
    listed(ones(set).map(Move), conjunction)
}
