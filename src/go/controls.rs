//! What the keys mean in Go.

use super::board::Board;
use super::drawing::point;
use super::engine::Forecast;
use super::estimate;
use super::moves::{Action, Move};
use super::narration::ataris;
use super::points::Points;
use super::state::{Phase, State};
use crate::drawing::{Viewport, stones};
use crate::midend::{Binding, Controls, KeyAction, Mode, Press, Reply, Scene};

#[derive(Default)]
pub struct Keyboard {
    pub viewport: Viewport,
    /// An estimate stays on the screen until the board that it was made for changes.
    estimate: Option<(Board, Forecast)>,
}

impl Keyboard {
    pub fn forecast(&self, state: &State) -> Option<&Forecast> {
        let (board, forecast) = self.estimate.as_ref()?;
        (board == state.board() && state.phase() == Phase::Playing).then_some(forecast)
    }
}

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[
        ("place", "Enter Space", "place a stone; in the count, mark it dead or alive"),
        ("pass", "p", "pass; in the count, go back to playing"),
        ("estimate", "e", "show who owns what, or hide that again"),
        ("done", "d", "accept the count"),
    ];
    const HELP: &str = "\
A group with one empty point beside it is in atari, and is marked with a !.
Two passes start the count, where x and o are dead stones, and b and w are each
side's points. A click places a stone too, and :resign admits defeat.";

    fn bindings(&self, scene: &Scene<State>) -> &'static [Binding] {
        match scene.view.phase() {
            Phase::Playing => &[
                ("Arrows", "move"),
                ("place", "place"),
                ("pass", "pass"),
                ("estimate", "estimate"),
            ],
            _ => &[("place", "dead or alive"), ("done", "done"), ("pass", "play on")],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Action> {
        let at = point(scene.view, scene.cursor);
        Reply::play(Action(match (press, scene.view.phase() == Phase::Playing) {
            (Press::Action("place") | Press::Click, true) => Move::Stone(at),
            (Press::Action("place") | Press::Click, false) => Move::Mark(at),
            (Press::Action("pass"), true) => Move::Pass(Points::NONE),
            (Press::Action("pass"), false) => Move::PlayOn,
            (Press::Action("done"), false) => Move::Done,
            (Press::Action("estimate"), true) => {
                let (state, is_hidden) = (scene.view, self.forecast(scene.view).is_none());
                self.estimate = is_hidden.then(|| (*state.board(), Forecast::new(state)));
                return Reply::Done;
            }
            _ => return Reply::Unused,
        }))
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { shows_help: self.estimate.is_some(), ..Mode::default() }
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let (state, board) = (scene.view, scene.view.board());
        match state.phase() {
            _ if scene.is_finished => stones::status(usual, None, scene.features),
            Phase::Playing if scene.is_problem => {
                stones::status(usual, Some(&scene.mover), scene.features)
            }
            Phase::Playing => {
                let warnings = ataris(board, board.occupied()).replace('\n', "\nAtari: ");
                let estimate =
                    self.forecast(state).map(|it| format!("\n{}", estimate::summary(state, it)));
                stones::status(usual, Some(&scene.mover), scene.features)
                    + &estimate.unwrap_or_default()
                    + &warnings
            }
            _ => {
                stones::status(usual, None, scene.features)
                    + "\nCheck the dead stones, x and o, and then accept the count."
            }
        }
    }
}
