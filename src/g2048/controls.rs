//! What the keys mean in 2048.

use super::state::{Action, State};
use crate::midend::{Binding, Controls, Cursor, Mode, Press, Reply, Scene};
use crate::model::Rules;

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const HELP: &str = "  Arrows, w, a, s, d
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
            Press::Arrow(direction) if !scene.is_finished => Reply::play(Action::Slide(direction)),
            Press::Char('c') if scene.view.can_continue() => Reply::play(Action::Continue),
            _ => Reply::Unused,
        }
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let can_go_on = scene.view.is_won() && !scene.view.actions().is_empty();
        if can_go_on { usual + "\nPress c to play on." } else { usual }
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { cursor: Cursor::None, ..Mode::default() }
    }
}
