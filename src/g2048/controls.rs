//! What the keys mean in 2048.

use std::time::Duration;

use super::state::{Action, State};
use crate::midend::{Binding, Controls, Cursor, KeyAction, Mode, Press, Reply, Scene};

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[("continue", "c", "play on after a win")];
    const HELP: &str = "The arrows slide. While the AI plays, that takes the game back.";

    fn bindings(&self, scene: &Scene<State>) -> &'static [Binding] {
        match scene.is_finished {
            true => &[("continue", "play on")],
            false => &[("Arrows", "slide"), ("ai", "watch the AI")],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Action> {
        match press {
            Press::Arrow(direction) if !scene.is_finished => Reply::play(Action::Slide(direction)),
            Press::Action("continue") if scene.view.can_continue() => Reply::play(Action::Continue),
            _ => Reply::Unused,
        }
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { cursor: Cursor::None, motion: Some(Duration::from_millis(90)), ..Mode::default() }
    }
}
