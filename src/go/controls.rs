//! What the keys mean in Go.

use super::board::Board;
use super::counting::Shading;
use super::engine::Forecast;
use super::moves::{Action, Move};
use super::narration::ataris;
use super::points::Points;
use super::state::{Phase, State};
use super::symbols::point;
use super::{estimate, picture};
use crate::console::Canvas;
use crate::front::keys::{Binding, Controls, Press, Reply, Scene, Viewport, stones};

#[derive(Default)]
pub struct Keyboard {
    viewport: Viewport,
    /// The estimate that was asked for. It is shown for as long as its board is.
    estimate: Option<(Board, Forecast)>,
}

impl Keyboard {
    fn forecast(&self, state: &State) -> Option<&Forecast> {
        let (board, forecast) = self.estimate.as_ref()?;
        (board == state.board() && state.phase() == Phase::Playing).then_some(forecast)
    }
}

impl Controls<State> for Keyboard {
    const HELP: &str = "\
Go: take turns to place a stone. A group with no empty point beside it is
captured, and no earlier position may come again. A group with one such point
is in atari, and is marked with a !. Your score is your stones and the points
that they surround; Japanese rules count prisoners for stones. White adds komi.
  Enter, Space, a click
               place a stone at the cursor, which the arrows move
  p            pass; two passes start the count. :resign admits defeat.
  e            estimate who owns what, or hide that again
In the count, x and o are dead stones, and b and w are each side's points.
  Enter        mark that group dead, or alive again
  p, d         go back to playing, or accept the count as done
";

    fn bindings(&self, scene: &Scene<State>) -> &'static [Binding] {
        match scene.state.phase() {
            Phase::Playing => {
                &[("Arrows", "move"), ("Enter", "place"), ("p", "pass"), ("e", "estimate")]
            }
            _ => &[("Enter", "dead or alive"), ("d", "done"), ("p", "play on")],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Action> {
        let at = point(scene.state, scene.cursor);
        Reply::play(Action(match (press, scene.state.phase() == Phase::Playing) {
            (Press::Enter | Press::Click, true) => Move::Stone(at),
            (Press::Enter | Press::Click, false) => Move::Mark(at),
            (Press::Char('p'), true) => Move::Pass(Points::NONE),
            (Press::Char('p'), false) => Move::PlayOn,
            (Press::Char('d'), false) => Move::Done,
            (Press::Char('e'), true) => {
                let (state, is_hidden) = (scene.state, self.forecast(scene.state).is_none());
                self.estimate = is_hidden.then(|| (*state.board(), Forecast::new(state)));
                return Reply::Done;
            }
            _ => return Reply::Unused,
        }))
    }

    fn draw(&mut self, scene: &Scene<State>, canvas: &mut Canvas) {
        let shading =
            self.forecast(scene.state).map_or_else(|| Shading::of(scene.state), |it| it.shading);
        picture::draw(scene, shading, &mut self.viewport, canvas);
    }

    fn shows_help(&self) -> bool {
        self.estimate.is_some()
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let (state, board) = (scene.state, scene.state.board());
        match state.phase() {
            _ if scene.is_finished => stones::status(scene, &usual, None),
            Phase::Playing => {
                let warnings = ataris(board, board.occupied()).replace('\n', "\nAtari: ");
                let estimate =
                    self.forecast(state).map(|it| format!("\n{}", estimate::summary(state, it)));
                stones::status(scene, &usual, Some(state.to_move()))
                    + &estimate.unwrap_or_default()
                    + &warnings
            }
            _ => {
                stones::status(scene, &usual, None)
                    + "\nCheck the dead stones, x and o, and then press d."
            }
        }
    }
}
