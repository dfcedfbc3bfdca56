//! What the keys mean in Sudoku.

use super::coach::check;
use super::digits::{CELLS, SIZE, square};
use super::engine::Candidates;
use super::state::{Illegal, Move, State};
use crate::midend::{Binding, Command, Controls, Mode, Press, Reply, Scene, Timing};
use crate::model::Position;
use crate::words::Message;

#[derive(Default)]
pub struct Keyboard {
    pub has_pencil: bool,
}

impl Controls<State> for Keyboard {
    const HELP: &str = "\
The digit under the cursor is lit wherever it stands.
  Arrows, a click
               move the cursor
  1 to 9       put in that digit, or with the pencil add or remove its mark
  0, Backspace take out your digit or marks
  p            take up the pencil, or put it down; a right click does too
  f            mark the candidates of every unmarked square, or else clear all
  Enter        put in the only digit that is marked here
  c            check whether the grid can still be solved
";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        match self.has_pencil {
            true => &[("1-9", "mark"), ("p", "pen"), ("0", "erase"), ("f", "fill marks")],
            false => &[("1-9", "digit"), ("p", "pencil"), ("0", "erase"), ("f", "fill marks")],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Move> {
        let cell = SIZE.index(scene.cursor);
        let marks = scene.view.marks(cell);
        match press {
            Press::Char(key @ '1'..='9') => match key as u8 - b'0' {
                digit if self.has_pencil => Reply::play(Move::Mark(cell, 1 << (digit - 1))),
                digit => place(cell, digit, scene),
            },
            Press::Char('0' | '.' | 'x') | Press::Erase => Reply::play(Move::Erase(cell)),
            Press::Enter if marks.is_power_of_two() => place(cell, marks.ilog2() as u8 + 1, scene),
            Press::Char('f') => Reply::Play(fill_or_clear(scene.view)),
            Press::Char('c') if !scene.is_finished => Command::Advise(check(scene.view)).into(),
            Press::Char('p') | Press::RightClick => {
                self.has_pencil ^= true;
                Reply::Done
            }
            _ => Reply::Unused,
        }
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { timing: Timing::Unseen, ..Mode::default() }
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let (first, rest) = usual.split_once('\n').unwrap_or((&usual, ""));
        let pencil = if self.has_pencil && !scene.is_finished { "  Pencil" } else { "" };
        format!("{first}{pencil}\n{rest}")
    }
}

/// Plays a digit, or else marks the square of the digit that conflicts with it.
fn place(cell: usize, digit: u8, scene: &Scene<State>) -> Reply<Move> {
    match scene.view.clone().play(Move::Place(cell, digit)) {
        Err(conflict @ Illegal::Conflict { rival, .. }) if !scene.is_finished => {
            Command::Say(Message::about([square(rival)], conflict.to_string())).into()
        }
        _ => Reply::play(Move::Place(cell, digit)),
    }
}

/// A square that has marks keeps them, since the player may have ruled some candidates out.
fn fill_or_clear(state: &State) -> Vec<Move> {
    let (marked, unmarked): (Vec<_>, Vec<_>) = (0..CELLS).partition(|&cell| state.marks(cell) != 0);
    let grid = Candidates::of(state.digits());
    let filling = unmarked.into_iter().map(|cell| (cell, grid.digits_in(1 << cell)));
    let filling = Vec::from_iter(
        filling.filter(|mark| mark.1 != 0).map(|(cell, digits)| Move::Mark(cell, digits)),
    );
    if filling.is_empty() { marked.into_iter().map(Move::Erase).collect() } else { filling }
}
