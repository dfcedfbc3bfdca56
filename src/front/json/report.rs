//! The object that tells one side all that it may know of a match.

use super::{Fields, Json};
use crate::front::{Board, Game, rows_as_json};
use crate::model::{Match, Outcome, Rules, Seed, Side, Visible};

/// `played` is what the reader has not been told of yet.
pub fn report<G: Game>(
    current: &Match<G::State>,
    reader: Side,
    played: Vec<(Side, String)>,
) -> Fields {
    let actions = if current.is_finished() { Vec::new() } else { current.state().actions() };
    let mut fields =
        heading(G::NAME, current.action_count(), reader, &*current.state().view(reader));
    fields.push(("actions", Json::list(actions.iter().map(Json::text))));
    fields.push(("played", as_objects(played)));
    fields.push(("outcome", outcome(current)));
    fields
}

fn heading(game: &str, turn: usize, reader: Side, view: &dyn Board) -> Fields {
    let mut seen = view.fields();
    if seen.first().is_none_or(|(key, _)| *key != "board") {
        seen.insert(0, ("board", rows_as_json(view.size(), &|row| view.row(row))));
    }
    vec![
        ("game", Json::text(game)),
        ("turn", turn.into()),
        ("side", reader.into()),
        ("view", Json::Object(seen)),
    ]
}

fn as_objects(played: Vec<(Side, String)>) -> Json {
    Json::list(played.into_iter().map(|(side, action)| {
        Json::Object(vec![("side", side.into()), ("action", Json::Text(action))])
    }))
}

pub fn outcome(current: &Match<impl Rules>) -> Json {
    with_seed(current.outcome(), current.seed)
}

/// The seed tells all the chance to come, so it is given only at the end.
fn with_seed(outcome: Option<Outcome>, seed: Seed) -> Json {
    Json::from(outcome.map(|Outcome { winner, score }| {
        let seed = Json::text(seed);
        Json::Object(vec![("winner", winner.into()), ("score", score.into()), ("seed", seed)])
    }))
}
