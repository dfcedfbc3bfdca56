//! The JSON object that tells one side all that it may know of a game.

use super::game::{Game, Outcome};
use crate::drawing::Cells;
use crate::json::{Fields, Json};
use crate::model::Side;

impl Game {
    /// `played` holds the actions that the reader has not been told of yet.
    pub fn report(&self, reader: Side, played: Vec<(Side, String)>) -> Fields {
        let mut view = self.fields(reader);
        if view.first().is_none_or(|(key, _)| *key != "board") {
            view.insert(0, ("board", self.look_at_cells(reader, |cells: &Cells| cells.as_json())));
        }
        let actions = if self.is_finished() { Vec::new() } else { self.actions() };
        let played = played.into_iter().map(|(side, action)| {
            Json::Object(vec![("side", side.into()), ("action", Json::Text(action))])
        });
        let mut fields = vec![
            ("game", Json::text(self.facts().name)),
            ("turn", self.action_count().into()),
            ("side", reader.into()),
            ("view", Json::Object(view)),
            ("actions", Json::list(actions.iter().map(Json::text))),
            ("played", Json::list(played)),
            ("outcome", self.outcome_as_json()),
        ];
        fields.extend(
            self.names
                .as_ref()
                .map(|names| ("players", Json::list(names.0.iter().map(Json::text)))),
        );
        fields.extend(
            self.clocks
                .map(|clocks| ("time_left", (clocks.left[reader].as_millis() as u64).into())),
        );
        fields
    }

    /// Gives what a side has gained by acting, since the first side had this `score`. In a game for
    /// two, only the result counts.
    pub fn reward(&self, side: Side, score: f64) -> (&'static str, Json) {
        let result = || self.outcome().map_or(0.0, |it| 2.0 * it.points(side, 2) - 1.0);
        ("reward", if self.facts().sides == 2 { result() } else { self.score() - score }.into())
    }

    pub fn score(&self) -> f64 {
        self.result().1
    }

    /// Gives the answer to `--describe`, from which a learning agent sizes its inputs and outputs.
    pub fn description(&self) -> Json {
        let size = self.look_at_cells(Side::First, |cells| cells.size);
        let board = vec![
            ("rows", size.rows.into()),
            ("columns", size.columns.into()),
            ("symbols", self.symbols()),
        ];
        Json::Object(vec![
            ("game", Json::text(self.facts().name)),
            ("sides", self.facts().sides.into()),
            ("actions", Json::list(self.every_action().iter().map(Json::text))),
            ("board", Json::Object(board)),
        ])
    }

    /// The seed tells all the chance to come, so it is given only at the end.
    pub fn outcome_as_json(&self) -> Json {
        Json::from(self.outcome().map(|Outcome { winner, score }| {
            let seed = Json::text(self.seed());
            Json::Object(vec![("winner", winner.into()), ("score", score.into()), ("seed", seed)])
        }))
    }
}
