//! What the keys mean in Connect 4.

use std::time::Duration;

use super::size::COLUMNS;
use super::state::{Column, State};
use crate::midend::{Binding, Command, Controls, Cursor, KeyAction, Mode, Press, Reply, Scene};
use crate::model::grid::{Direction, Size};

/// The keys for the bottom row, for each width of the board.
static BINDINGS: [[Binding; 2]; 6] = [
    [AIM, ("drop", "or 1-4 drop")],
    [AIM, ("drop", "or 1-5 drop")],
    [AIM, ("drop", "or 1-6 drop")],
    [AIM, ("drop", "or 1-7 drop")],
    [AIM, ("drop", "or 1-8 drop")],
    [AIM, ("drop", "or 1-9 drop")],
];
const AIM: Binding = ("Arrows", "aim");

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[
        ("drop", "Enter Space", "drop a piece there, as Down and a click do"),
        ("computer", "c", "let the computer play your opponent"),
    ];
    const HELP: &str = "Left and Right choose a column, and 1 to 7 drop a piece in one at once.";

    fn bindings(&self, scene: &Scene<State>) -> &'static [Binding] {
        &BINDINGS[scene.view.size().columns - COLUMNS.start()]
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Column> {
        match press {
            Press::Action("drop") | Press::Click | Press::Arrow(Direction::Down) => {
                Reply::play(Column::at(scene.cursor.column))
            }
            Press::Action("computer") if !scene.is_finished => {
                Command::Computer(String::new()).into()
            }
            Press::Digit(digit) => Column::from_digit(char::from(b'0' + digit), scene.view.size())
                .map_or(Reply::Unused, Reply::play),
            _ => Reply::Unused,
        }
    }

    fn mode(&self, state: &State) -> Mode {
        Mode {
            cursor: Cursor::Within(Size { rows: 1, columns: state.size().columns }),
            motion: Some(state.last_cell().map_or(Duration::ZERO, |last| {
                Duration::from_millis(60 + 25 * (state.size().rows - last.height) as u64)
            })),
            ..Mode::default()
        }
    }

    fn status(
        &self,
        Scene { view: state, mover, is_finished, .. }: &Scene<State>,
        usual: String,
    ) -> String {
        match is_finished {
            true => usual,
            false => {
                format!("{mover} ({}) to move{usual}", state.to_move())
            }
        }
    }
}
