//! What the keys mean in Reversi.

use super::board::SIZE;
use super::picture;
use super::state::{Move, State};
use crate::console::Canvas;
use crate::engine_kit::bits::ones;
use crate::front::keys::{Binding, Controls, Press, Reply, Scene, stones};

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const HELP: &str = "\
Reversi: place a disc so that it traps a line of your opponent's against one of
yours, and they turn. Your moves are marked *, and the last one is in brackets.
With no move, you pass. The most discs win.
  Arrows       move the cursor
  Tab          go to the next legal move
  Enter, Space, a click
               place a disc
";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[("Arrows", "move"), ("Tab", "next *"), ("Enter", "place")]
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Move> {
        let (here, moves) = (SIZE.index(scene.cursor), || ones(scene.state.board().moves()));
        match press {
            Press::Enter | Press::Click => Reply::play(Move(here)),
            Press::Tab => {
                let next = moves().find(|&square| square > here).or(moves().next());
                Reply::MoveCursor(SIZE.square(next.unwrap_or(here)))
            }
            _ => Reply::Unused,
        }
    }

    fn draw(&mut self, scene: &Scene<State>, canvas: &mut Canvas) {
        picture::draw(scene, canvas);
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        stones::status(scene, &usual, Some(scene.state.to_move()))
    }
}
