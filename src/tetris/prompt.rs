//! The words of Tetris: its prompt loop, its parser and its ending.

use super::keys::{self, Key, Keys};
use super::state::State;
use super::{Tetris, narration};
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Words};
use crate::model::Position;

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    prompt.enter_does = Some("drop");
    while prompt.next_turn::<Tetris>()?.is_some() {
        prompt.ask_and_obey("Enter moves, such as w3x: ")?;
    }
    Ok(())
}

impl Words for Tetris {
    const COMMANDS: &str = "\
Nothing moves until you say so. A line holds any commands, so w3x turns the
piece, slides it and drops it.
  1 to 9, 0    slide the piece's left end to that column; a, d: one step
  w, z, f      turn it clockwise, back, or half way round
  x, Enter     drop it to its ghost, and lock it
  s, v         lower it one row, or all the way, without locking
  c            hold it for later
";

    fn rules(&self) -> String {
        "Tetris: fill rows to clear them, before the stack reaches the top.".to_owned()
    }

    /// Each piece that the line drops is a turn of its own.
    fn parse(line: &str, _: &State) -> Result<Vec<Keys>, String> {
        let keys = keys::parse(if line.is_empty() { "x" } else { line })
            .ok_or("Please enter a column, or any of a, d, w, z, s, v, c and x!")?;
        Ok(keys.split_inclusive(|&key| key == Key::Drop).map(|keys| Keys(keys.to_vec())).collect())
    }

    fn status(&self, state: &State) -> Option<String> {
        state.time_left.map(|left| format!("Seconds left: {}", left.div_ceil(1000)))
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let score = &state.score;
        let summary =
            format!("Score: {}  Lines: {}  Pieces: {}", score.points, score.lines, score.pieces);
        match (state.is_won(), state.goal) {
            (true, Some(goal)) => vec![format!("You cleared {goal} lines. You win!"), summary],
            (true, None) => vec!["The two minutes are up!".to_owned(), summary],
            _ if state.is_over() => {
                vec!["Game over! The stack reached the top.".to_owned(), summary]
            }
            _ => vec![summary],
        }
    }
}
