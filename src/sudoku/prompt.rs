//! Sudoku's words: the prompt loop and the ending.

use super::digits::SIZE;
use super::engine::{Candidates, Difficulty};
use super::state::{Move, State};
use super::{Sudoku, advice, narration, picture};
use crate::front::practice::PuzzleMaker;
use crate::front::set_next_level;
use crate::front::{Flow, Game, Prompt, Round, first_word};
use crate::model::Position;

#[derive(Clone, clap::ValueEnum)]
pub enum Command {
    Candidates,
    Check,
    Step,
    #[value(alias = "m")]
    Mark,
    #[value(alias = "e")]
    Erase,
}

impl Game for Sudoku {
    type Command = Command;
    type Coach = super::review::Coach;

    const HAS_BEST_SCORE: bool = false;
    const MAKE_PUZZLE: Option<PuzzleMaker<Self>> = Some(super::practice::puzzle);
    const MAX_ACTIONS: usize = 2000;

    fn variant(&self, start: &State) -> String {
        Difficulty::of_puzzle(start.givens()).to_string()
    }

    fn parse(line: &str, _: &State) -> Result<Vec<Move>, String> {
        Ok(parse_moves(line).ok_or("Please enter a square and a digit, such as c4 7!")?)
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        set_next_level(level, "puzzle", |level| {
            self.level = level;
            self.from_file.clear();
        })
    }
}

impl Prompt for Sudoku {
    type Controls = super::controls::Keyboard;

    const TUTORIAL: &str = "\
Sudoku: fill the grid so that each row, column and box has every digit once.
A square is its column's letter and its row's number. Your digits have a '.
  c4 7         put a 7 at c4; a line may hold several: c4 7 d5 2
  erase c4     take out your digit or marks
  mark c4 127  add pencil marks, or remove them
  read c4      say what is in that square's row, column and box
  candidates   show the digits that each empty square could hold
  step 2       show that step of the hint, with the candidates left by then
  check        ask whether the grid can still be solved
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) = round.next_line(|_| "Enter a square and a digit: ".into())? {
            match first_word(&line) {
                (Some(Command::Check), "") => {
                    round.note_help();
                    round.say(advice::check(round.state()))?
                }
                (Some(Command::Candidates), "") => {
                    show_candidates(&Candidates::of(round.state().digits()), round)?
                }
                (Some(Command::Step), number) => show_step(number, round)?,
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

fn show_candidates(grid: &Candidates, round: &mut Round<Sudoku>) -> Flow {
    let draw = if round.narrates() { narration::candidates } else { picture::candidates };
    round.say(draw(round.state(), grid))
}

fn show_step(number: &str, round: &mut Round<Sudoku>) -> Flow {
    round.note_help();
    match advice::step_of_hint(round.state(), number) {
        Ok((grid, words)) => show_candidates(&grid, round).and_then(|()| round.say(words)),
        Err(message) => round.say(message),
    }
}

/// Each square starts a move. `mark` and `erase` hold for the later squares that they suit.
fn parse_moves(line: &str) -> Option<Vec<Move>> {
    let words =
        Vec::from_iter(line.split([' ', '\t', '=', ',', ';']).filter(|word| !word.is_empty()));
    let is_verb = |word: &str| first_word::<Command>(word).0.is_some();
    let goes_on = |earlier: &&str, word: &&str| {
        is_verb(earlier) || !(is_verb(word) || SIZE.parse_index(word).is_some())
    };
    let mut verb = "";
    let moves = words.chunk_by(goes_on).map(|words| {
        verb = if is_verb(words[0]) { words[0] } else { verb };
        let text = words.join(" ");
        format!("{verb} {text}").parse().or_else(|()| text.parse()).ok()
    });
    moves.collect::<Option<Vec<_>>>().filter(|moves| !moves.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_holds_several_moves() {
        let moves =
            |line| Some(Vec::from_iter(parse_moves(line)?.iter().map(Move::to_string)).join(", "));
        for (line, read) in [
            ("a1 5 b2=3, c3 0", "a1 5, b2 3, erase c3"),
            ("erase a1 b2 c3 4", "erase a1, erase b2, c3 4"),
            ("a1 5; m b2 1 2 c3 34 e d4", "a1 5, mark b2 12, mark c3 34, erase d4"),
        ] {
            assert_eq!(moves(line).as_deref(), Some(read));
        }
        for line in
            ["", "a1 5 b2", "a1 5 6", "a1 b2 5", "a1 5 erase", "mark erase a1", "check a1 5"]
        {
            assert_eq!(moves(line), None, "{line}");
        }
    }
}
