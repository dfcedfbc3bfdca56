//! The words of Tetris: the prompt loop and the ending.

use std::time::Duration;

use super::Tetris;
use super::keys::{self, Key, Keys};
use super::state::State;
use crate::front::{Flow, Game, NoCommand, Prompt, Round};
use crate::model::Position;

impl Game for Tetris {
    type Command = NoCommand;
    type Coach = super::review::Coach;

    const MAX_ACTIONS: usize = 20_000;

    fn variant(&self, _: &State) -> String {
        self.mode.to_string()
    }

    /// Each piece that the line drops is a turn of its own.
    fn parse(line: &str, _: &State) -> Result<Vec<Keys>, String> {
        let keys = keys::parse(line)
            .ok_or("Please enter a column, or any of a, d, w, z, s, v, c and x!")?;
        Ok(keys.split_inclusive(|&key| key == Key::Drop).map(|keys| Keys(keys.to_vec())).collect())
    }
}

impl Prompt for Tetris {
    type Controls = super::controls::Keyboard;

    const ENTER_DOES: Option<&str> = Some("drop");
    const AI_KEEPS_SEAT: bool = true;
    const WATCHING_DELAY: Duration = Duration::from_millis(250);
    const TUTORIAL: &str = "\
Tetris: fill rows to clear them, before the stack reaches the top. Nothing
moves until you say so. A line holds any commands: w3x turns, slides and drops.
  1 to 9, 0    slide the piece's left end to that column; a, d: one step
  w, z         turn it clockwise, or back
  x, Enter     drop it to its ghost, and lock it
  s, v         lower it one row, or all the way, without locking
  c            hold it for later
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) = round.next_line(|_| "Enter moves, such as w3x: ".into())? {
            round.play_line(if line.is_empty() { "x" } else { &line })?;
        }
        Ok(())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let score = &state.score;
        let summary =
            format!("Score: {}  Lines: {}  Pieces: {}", score.points, score.lines, score.pieces);
        match (state.is_won(), state.is_over()) {
            (true, _) => vec![format!("You cleared {} lines. You win!", state.goal), summary],
            (false, true) => vec!["Game over! The stack reached the top.".to_owned(), summary],
            (false, false) => vec![summary],
        }
    }
}
