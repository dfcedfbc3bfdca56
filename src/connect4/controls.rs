//! What the keys mean in Connect 4.

use super::state::{Column, State, WIDTH};
use crate::midend::{Binding, Command, Controls, Cursor, Mode, Press, Reply, Scene};
use crate::model::Position;
use crate::model::grid::{Direction, Size};

#[derive(Default)]
pub struct Keyboard;

impl Controls<State> for Keyboard {
    const HELP: &str = "  Left, Right  choose a column
  Enter, Space, Down, a click
               drop a piece there
  1 to 7       drop a piece in that column
  c            let the computer play your opponent
";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[("Arrows", "aim"), ("Enter", "or 1-7 drop")]
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Column> {
        match press {
            Press::Enter | Press::Click | Press::Arrow(Direction::Down) => {
                Reply::play(Column::ALL[scene.cursor.column])
            }
            Press::Char('c') if !scene.is_finished => Command::Computer(String::new()).into(),
            Press::Char(digit) => Column::from_digit(digit).map_or(Reply::Unused, Reply::play),
            _ => Reply::Unused,
        }
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { cursor: Cursor::Within(Size { rows: 1, columns: WIDTH }), ..Mode::default() }
    }

    fn status(
        &self,
        Scene { view: state, is_finished, .. }: &Scene<State>,
        usual: String,
    ) -> String {
        match is_finished {
            true => usual,
            false => {
                format!("Player {} ({}) to move{usual}", state.side_to_move(), state.to_move())
            }
        }
    }
}
