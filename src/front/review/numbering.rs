//! The numbers by which a review calls a game's moves. They count actions, from 1.

use super::Role;
use crate::front::Game;
use crate::model::{Match, Side, Turn};
use crate::words::whole_number;

pub const NO_MOVE: &str = "There is no move to review.";

/// Where an action stands among the moves of a history.
#[derive(Clone, Copy)]
pub struct Span {
    pub side: Side,
    pub index: usize,
    /// The moves before its decision began.
    pub start: usize,
    /// The moves before the next action, so that a count which it brought about is seen as agreed.
    pub end: usize,
}

/// `role` is asked about the move at an index. Agreeing on a count is no action.
pub fn spans(turns: &[Turn], role: &dyn Fn(usize) -> Role) -> Vec<Span> {
    let mut steered_from = None;
    let actions = turns.iter().enumerate().filter(|(_, turn)| !turn.either_may_move);
    let spans = actions.map(|(index, turn)| {
        let start = steered_from.take().unwrap_or(index);
        steered_from = (role(index) == Role::Steering).then_some(start);
        let counting = turns[index + 1..].iter().take_while(|it| it.either_may_move);
        Span { side: turn.side, index, start, end: index + 1 + counting.count() }
    });
    spans.collect()
}

/// The number that was typed after `review` or `retry`, if any, in a game that can be reviewed now.
/// The error is the message to show.
pub fn checked_number<G: Game>(
    typed: Option<&str>,
    game: &Match<G::State>,
) -> Result<Option<usize>, String> {
    match typed {
        _ if !G::HAS_GOAL => Err("This game has no goal, so it has no review.".to_owned()),
        _ if !game.is_finished() => {
            Err("A review comes after the game. Type q to end it.".to_owned())
        }
        Some(text) => typed_number(text, game.history.turns()).map(Some),
        None => Ok(None),
    }
}

pub fn typed_number(text: &str, turns: &[Turn]) -> Result<usize, String> {
    let count = turns.iter().filter(|turn| !turn.either_may_move).count();
    match whole_number(text).filter(|number| (1..=count as u64).contains(number)) {
        Some(number) => Ok(number as usize),
        None if count == 0 => Err(NO_MOVE.to_owned()),
        None => Err(format!("Please enter a move's number, from 1 to {count}!")),
    }
}
