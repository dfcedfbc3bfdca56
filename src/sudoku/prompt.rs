//! Sudoku's words: the prompt loop and the ending.

use super::digits::{Digits, SIZE};
use super::engine::{Difficulty, generate};
use super::state::{Move, State};
use super::{advice, drawing, format, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::play::{Flow, Game, Players, Round, Rules, Save, SavedStart, Session, Turn};

pub struct Sudoku {
    pub level: Difficulty,
    /// Played first, from the last to the first. Later games are generated.
    pub from_file: Vec<Digits>,
}

impl Game for Sudoku {
    type State = State;

    const NAME: &str = "sudoku";
    const COMMANDS: &[&str] = &["check", "read", "mark", "erase"];
    const TUTORIAL: &str = "\
Sudoku: fill the grid so that each row, column and box has every digit once.
A square is its column's letter and its row's number. Your digits have a '.
  c4 7         put a 7 at c4
  erase c4     take out your digit or marks
  mark c4 127  add pencil marks, or remove them
  read c4      say what is in that square's row, column and box
  check        ask whether the grid can still be solved
";

    fn open(&mut self, session: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        let puzzle = self
            .from_file
            .pop()
            .unwrap_or_else(|| generate(self.level, &mut session.seed().start_rng()));
        Ok(Some(State::new(puzzle)))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(Turn::Typed(line)) =
            round.next_turn(|_| "Enter a square and a digit: ".into())?
        {
            let to_read = line.strip_prefix("read ").and_then(|at| SIZE.parse_index(at.trim()));
            match (line.parse(), to_read) {
                (Ok(next), _) => round.play_each([next])?,
                (_, Some(cell)) => round.say(narration::surroundings(round.state(), cell))?,
                _ if line == "check" => round.say(advice::check(round.state()))?,
                _ => round.say("Please enter a square and a digit, such as c4 7!")?,
            }
        }
        Ok(())
    }

    fn draw(state: &State, text: &mut Text) {
        drawing::draw(state, text);
    }

    fn describe(state: &State) -> String {
        narration::position(state)
    }

    fn describe_change(before: &State, after: &State) -> String {
        narration::change(before, after)
    }

    fn narrate(_: &State, played: Move, after: &State) -> String {
        narration::turn(played, after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        Vec::from_iter(state.is_over().then(|| "The grid is complete. You win!".to_owned()))
    }

    fn save(&self, start: &State) -> SavedStart {
        let cells = start.givens().to_string();
        let position = (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect();
        SavedStart { options: vec![("level", self.level.to_string())], position }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let givens = format::read_lines(save.position())?;
        match givens.contradiction() {
            Some(cause) => Err(Fault::new(format!("the start is damaged: {cause}"))),
            None => Ok((
                Self { level: save.choice("level")?, from_file: Vec::new() },
                State::new(givens),
            )),
        }
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(format!("Empty squares: {}", state.digits().empty_count()))
    }
}
