//! What the keys mean in Reversi.

use super::board::SIZE;
use super::state::{Move, State};
use crate::drawing::stones;
use crate::engine_kit::bits::ones;
use crate::midend::{Binding, Controls, Press, Reply, Scene};

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const HELP: &str = "  Arrows       move the cursor
  Tab          go to the next legal move
  Enter, Space, a click
               place a disc
";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[("Arrows", "move"), ("Tab", "next *"), ("Enter", "place")]
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Move> {
        let (here, moves) = (SIZE.index(scene.cursor), || ones(scene.view.board().moves()));
        match press {
            Press::Enter | Press::Click => Reply::play(Move(here)),
            Press::Tab => {
                let next = moves().find(|&square| square > here).or(moves().next());
                Reply::MoveCursor(SIZE.square(next.unwrap_or(here)))
            }
            _ => Reply::Unused,
        }
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let to_move = Some(scene.view.to_move()).filter(|_| !scene.is_finished);
        stones::status(usual, to_move, scene.features)
    }
}
