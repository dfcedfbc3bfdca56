//! Reversi in sentences, for `--narrate` and `read`.

use super::board::{CORNERS, SIZE};
use super::state::{Move, State};
use crate::engine_kit::bits::ones;
use crate::midend::Change;
use crate::model::Position;
use crate::model::colour::Colour;
use crate::words::{Message, counted, listed};

fn describe(state: &State) -> String {
    let discs = Colour::BOTH.map(|colour| match state.discs(colour) {
        0 => format!("{colour} has no discs."),
        discs => format!("{colour} has {}.", squares(discs, "and")),
    });
    format!("{}{}", discs.join("\n"), choices(state))
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(before, played) = change else { return describe(state) };
    let turned = squares(before.board().flips(played.0), "and");
    format!("{}'s disc on {played} turns {turned}.{}", before.to_move(), choices(state))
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

/// Answers `threats` with the corners that each side could take, and its number of moves.
pub fn threats(state: &State) -> Message {
    let sides =
        [(state.to_move(), state.board()), (state.to_move().other(), state.board().passed())];
    let told = sides.map(|(colour, board)| {
        let moves = counted(board.moves().count_ones(), "move");
        match board.moves() & CORNERS {
            0 => format!("{colour} has {moves}, and none takes a corner."),
            corners => format!(
                "{colour} has {moves}, and could take the corner {}.",
                squares(corners, "or")
            ),
        }
    });
    let corners = (sides[0].1.moves() | sides[1].1.moves()) & CORNERS;
    Message::about(ones(corners).map(|at| SIZE.square(at)), told.join("\n"))
}
