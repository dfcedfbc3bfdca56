//! What the keys mean in 2048.

use super::picture;
use super::state::{Action, CONTINUE, State};
use crate::console::Canvas;
use crate::front::keys::{Binding, Controls, Press, Reply, Scene};
use crate::model::grid::Size;

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const HELP: &str = "\
2048: slide all tiles one way. Two equal tiles that meet merge into their sum,
and a new 2 or 4 appears. Make a 2048 tile to win, before no move is left.
  Arrows, w, a, s, d
               slide; while the AI plays, that takes the game back
  c            play on after a win
";

    fn bindings(&self, scene: &Scene<State>) -> &'static [Binding] {
        match scene.is_finished {
            true => &[("c", "continue")],
            false => &[("Arrows", "slide"), ("i", "watch the AI")],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Action> {
        match press.with_wasd() {
            Press::Arrow(direction) => Reply::play(Action::Slide(direction)),
            Press::Char('c') if scene.state.is_won() => Reply::Type(CONTINUE.into()),
            _ => Reply::Unused,
        }
    }

    fn draw(&mut self, scene: &Scene<State>, canvas: &mut Canvas) {
        picture::draw(scene, canvas);
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let can_go_on = scene.state.is_won() && !scene.state.board().is_stuck();
        if can_go_on { usual + "\nPress c to play on." } else { usual }
    }

    fn cursor_area(&self, _: &State) -> Option<Size> {
        None
    }
}
