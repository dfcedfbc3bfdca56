//! The engine as every front end meets it.

use super::{Ending, LADDER, choose, outlook};
use crate::go::moves::{Action, Move};
use crate::go::points::Points;
use crate::go::state::State;
use crate::model::{Engine, Ladder, Position, Rating, Thinking};

#[derive(Default)]
pub struct Player;

impl Engine<State> for Player {
    const LADDER: Option<Ladder> = Some(LADDER);

    fn choose(&mut self, state: &State, thinking: Thinking) -> Option<Action> {
        Some(Action(match state.either_may_move() {
            true => Move::Done,
            false => choose(state, Ending::ByAgreement, thinking).0,
        }))
    }

    /// The mover's chance of winning. Where it is time to pass, the count decides that.
    fn rate(state: &State) -> Vec<Rating<Action>> {
        let rating = |next, value| Rating { action: Action(next), value, is_exact: false };
        let pass = Move::Pass(Points::NONE);
        let rated =
            outlook(state).into_iter().map(|rated| rating(rated.to_move(), rated.chance.into()));
        Some(Vec::from_iter(rated)).filter(|rated| !rated.is_empty()).unwrap_or_else(|| {
            vec![rating(pass, super::chance_by_count(state, super::dead_stones(state.board())))]
        })
    }
}
