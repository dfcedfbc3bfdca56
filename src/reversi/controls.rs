//! What the keys mean in Reversi.

use std::time::Duration;

use super::board::SIZE;
use super::state::{Move, State};
use crate::drawing::stones;
use crate::engine_kit::bits::ones;
use crate::midend::{Binding, Controls, KeyAction, Mode, Press, Reply, Scene};

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[
        ("place", "Enter Space", "place a disc at the cursor, as a click does"),
        ("next", "Tab", "go to the next legal move"),
    ];
    const HELP: &str = "";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[("Arrows", "move"), ("next", "next *"), ("place", "place")]
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Move> {
        let (here, moves) = (SIZE.index(scene.cursor), || ones(scene.view.board().moves()));
        match press {
            Press::Action("place") | Press::Click => Reply::play(Move(here)),
            Press::Action("next") => {
                let next = moves().find(|&square| square > here).or(moves().next());
                Reply::MoveCursor(SIZE.square(next.unwrap_or(here)))
            }
            _ => Reply::Unused,
        }
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { motion: Some(Duration::from_millis(200)), ..Mode::default() }
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let to_move = Some(&*scene.mover).filter(|_| !scene.is_finished);
        stones::status(usual, to_move, scene.features)
    }
}
