//! What the keys mean in Go.

use super::moves::{Action, Move};
use super::narration::ataris;
use super::picture;
use super::points::Points;
use super::state::{Phase, State};
use super::symbols::point;
use crate::console::Canvas;
use crate::front::keys::{Binding, Controls, Press, Reply, Scene, Viewport, stones};

#[derive(Default)]
pub struct Keyboard(Viewport);

impl Controls<State> for Keyboard {
    const HELP: &str = "\
Go: take turns to place a stone. A group with no empty point beside it is
captured, and no earlier position may come again. A group with one such point
is in atari, and is marked with a !. Your score is your stones and the points
that they surround. White adds komi.
  Enter, Space, a click
               place a stone at the cursor, which the arrows move
  p            pass; two passes start the count. :resign admits defeat.
In the count, x and o are dead stones, and b and w are each side's points.
  Enter        mark that group dead, or alive again
  p, d         go back to playing, or accept the count as done
";

    fn bindings(&self, scene: &Scene<State>) -> &'static [Binding] {
        match scene.state.phase() {
            Phase::Playing => &[("Arrows", "move"), ("Enter", "place"), ("p", "pass")],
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
            _ => return Reply::Unused,
        }))
    }

    fn draw(&mut self, scene: &Scene<State>, canvas: &mut Canvas) {
        picture::draw(scene, &mut self.0, canvas);
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let (state, board) = (scene.state, scene.state.board());
        match state.phase() {
            _ if scene.is_finished => stones::status(scene, &usual, None),
            Phase::Playing => {
                let warnings = ataris(board, board.occupied()).replace('\n', "\nAtari: ");
                stones::status(scene, &usual, Some(state.to_move())) + &warnings
            }
            _ => {
                stones::status(scene, &usual, None)
                    + "\nCheck the dead stones, x and o, and then press d."
            }
        }
    }
}
