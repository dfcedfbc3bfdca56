//! Sudoku's words: the prompt loop and the ending.

use super::digits::SIZE;
use super::state::{Move, State};
use super::{Sudoku, advice, narration};
use crate::front::{Flow, Game, Prompt, Round, first_word};
use crate::model::Position;

#[derive(Clone, clap::ValueEnum)]
pub enum Command {
    Check,
    Read,
    #[value(alias = "m")]
    Mark,
    #[value(alias = "e")]
    Erase,
}

impl Game for Sudoku {
    type Command = Command;

    fn parse(line: &str, _: &State) -> Result<Vec<Move>, String> {
        Ok(vec![line.parse().map_err(|()| "Please enter a square and a digit, such as c4 7!")?])
    }
}

impl Prompt for Sudoku {
    const TUTORIAL: &str = "\
Sudoku: fill the grid so that each row, column and box has every digit once.
A square is its column's letter and its row's number. Your digits have a '.
  c4 7         put a 7 at c4
  erase c4     take out your digit or marks
  mark c4 127  add pencil marks, or remove them
  read c4      say what is in that square's row, column and box
  check        ask whether the grid can still be solved
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) = round.next_line(|_| "Enter a square and a digit: ".into())? {
            let (command, rest) = first_word(&line);
            match (command, rest, SIZE.parse_index(&rest.to_ascii_lowercase())) {
                (Some(Command::Check), "", _) => round.say(advice::check(round.state()))?,
                (Some(Command::Read), _, Some(cell)) => {
                    round.say(narration::surroundings(round.state(), cell))?
                }
                _ => round.play_line(&line)?,
            }
        }
        Ok(())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        Vec::from_iter(state.is_over().then(|| "The grid is complete. You win!".to_owned()))
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(format!("Empty squares: {}", state.digits().empty_count()))
    }
}
