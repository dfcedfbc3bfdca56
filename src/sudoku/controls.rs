//! What the keys mean in Sudoku.

use super::coach::check;
use super::digits::{CELLS, SIZE, square};
use super::engine::Candidates;
use super::state::{Illegal, Move, State};
use crate::midend::{Binding, Command, Controls, KeyAction, Mode, Press, Reply, Scene, Timing};
use crate::model::Position;
use crate::words::Message;

#[derive(Default)]
pub struct Keyboard {
    pub has_pencil: bool,
    /// The digit that was last typed or under the cursor is lit. It is 0 before there has been one.
    pub lit: u8,
    /// Only typing chooses the marks that are lit, since there are too many to redraw at each step.
    pub lit_marks: u8,
}

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[
        ("erase", "0 . x Backspace", "take out your digit or marks"),
        ("pencil", "p", "take it up or put it down, as a right click does"),
        ("fill", "f", "mark every square's candidates, or else clear all"),
        ("accept", "Enter Space", "put in the only digit that is marked here"),
        ("check", "c", "ask whether the grid can still be solved"),
    ];
    const HELP: &str = "\
1 to 9 put in a digit, or with the pencil add or remove its mark. The last
digit that you touched is lit wherever it stands.";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        match self.has_pencil {
            true => {
                &[("1-9", "mark"), ("pencil", "pen"), ("erase", "erase"), ("fill", "fill marks")]
            }
            false => &[
                ("1-9", "digit"),
                ("pencil", "pencil"),
                ("erase", "erase"),
                ("fill", "fill marks"),
            ],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Move> {
        let cell = SIZE.index(scene.cursor);
        let marks = scene.view.marks(cell);
        match press {
            Press::Digit(digit @ 1..) => {
                (self.lit, self.lit_marks) = (digit, digit);
                match self.has_pencil {
                    true => Reply::play(Move::Mark(cell, 1 << (digit - 1))),
                    false => place(cell, digit, scene),
                }
            }
            Press::Action("erase") | Press::Digit(0) => Reply::play(Move::Erase(cell)),
            Press::Action("accept") if marks.is_power_of_two() => {
                place(cell, marks.ilog2() as u8 + 1, scene)
            }
            Press::Action("fill") => Reply::Play(fill_or_clear(scene.view)),
            Press::Action("check") if !scene.is_finished => {
                Command::Advise(check(scene.view)).into()
            }
            Press::Action("pencil") | Press::RightClick => {
                self.has_pencil ^= true;
                Reply::Done
            }
            _ => Reply::Unused,
        }
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { timing: Timing::Running, ..Mode::default() }
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let (first, rest) = usual.split_once('\n').unwrap_or((&usual, ""));
        let pencil = if self.has_pencil && !scene.is_finished { "  Pencil" } else { "" };
        let left = scene.view.digits_left().map(|(digit, count)| match count {
            0 => format!("{digit}: -"),
            _ => format!("{digit}: {count}"),
        });
        let rows = Vec::from_iter(left.chunks(3).map(|row| row.join("   "))).join("\n");
        let left =
            if scene.is_finished { String::new() } else { format!("Left to place:\n{rows}\n") };
        format!("{first}{pencil}\n{left}{rest}")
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
