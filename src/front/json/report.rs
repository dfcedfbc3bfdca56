//! The object that tells one side all that it may know of a match.

use super::{Fields, Json};
use crate::front::{ActionOf, Board, Game};
use crate::model::{Match, Outcome, Rules, Side, Visible};

/// `played` is what the reader has not been told of yet.
pub fn report<G: Game>(
    current: &Match<G::State>,
    reader: Side,
    played: Vec<(Side, ActionOf<G>)>,
) -> Fields {
    let view = current.state().view(reader);
    let board = [("board", view.as_json())].into_iter();
    let actions = if current.is_finished() { Vec::new() } else { current.state().actions() };
    let played = played.into_iter().map(|(side, action)| {
        Json::Object(vec![("side", side.into()), ("action", Json::text(action))])
    });
    vec![
        ("game", Json::text(G::NAME)),
        ("turn", current.action_count().into()),
        ("side", reader.into()),
        ("view", Json::Object(board.chain(view.fields()).collect())),
        ("actions", Json::list(actions.iter().map(Json::text))),
        ("played", Json::list(played)),
        ("outcome", outcome(current)),
    ]
}

/// The seed tells all the chance to come, so it is given only at the end.
pub fn outcome(current: &Match<impl Rules>) -> Json {
    Json::from(current.outcome().map(|Outcome { winner, score }| {
        let seed = Json::text(current.seed);
        Json::Object(vec![("winner", winner.into()), ("score", score.into()), ("seed", seed)])
    }))
}
