//! Sudoku's words: its prompt loop, its parser, its own commands and its ending.

use super::coach::{check, step_of_hint};
use super::digits::SIZE;
use super::engine::Candidates;
use super::state::{Move, State};
use super::{Sudoku, narration, pencil_grid};
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Command, Context, Reply, Words};
use crate::model::Position;
use crate::words::{Message, first_word};

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while prompt.next_turn::<Sudoku>()?.is_some() {
        prompt.ask_and_obey("Enter a square and a digit: ")?;
    }
    Ok(())
}

impl Words for Sudoku {
    const COMMANDS: &str = "\
A square is its column's letter and its row's number. Your digits have a '.
  c4 7         put a 7 at c4; a line may hold several: c4 7 d5 2
  erase c4     take out your digit or marks
  mark c4 127  add pencil marks, or remove them
  read c4      say what is in that square's row, column and box
  candidates   show the digits that each empty square could hold
  candidates c4
               say those of one square, or of box 5, row 4 or column c
  step 2       show that step of the hint, with the candidates left by then
  check, left  ask whether the grid can be solved, or which digits are left
";

    fn rules(&self) -> String {
        "Sudoku: fill the grid so that each row, column and box has every digit once.".to_owned()
    }

    fn parse(line: &str, _: &State) -> Result<Vec<Move>, String> {
        Ok(parse_moves(line).ok_or("Please enter a square and a digit, such as c4 7!")?)
    }

    fn command(line: &str, Context { game, wording, .. }: Context<State>) -> Reply<Move> {
        let (state, (word, rest)) = (game.state(), first_word(line));
        let show = if wording.narrates { narration::candidates } else { pencil_grid::candidates };
        Reply::Command(match (word.as_str(), rest) {
            ("check", "") => Command::Advise(check(state)),
            ("left", "") => Command::Say(narration::digits_left(state).into()),
            ("candidates", "") => Command::Say(show(state, &Candidates::of(state.digits())).into()),
            ("candidates", part) => narration::candidates_in(state, &part.to_ascii_lowercase())
                .map_or_else(Command::Refuse, Command::Say),
            ("step", number) => {
                step_of_hint(state, number).map_or_else(Command::Refuse, |(grid, step)| {
                    Command::Advise(Message {
                        text: show(state, &grid) + "\n" + &step.text,
                        ..step
                    })
                })
            }
            _ => return Reply::Unused,
        })
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(format!("Empty squares: {}", state.digits().empty_count()))
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        Vec::from_iter(state.is_over().then(|| "The grid is complete. You win!".to_owned()))
    }
}

/// Each square starts a move. `mark` and `erase` hold for the later squares that they suit.
fn parse_moves(line: &str) -> Option<Vec<Move>> {
    let words =
        Vec::from_iter(line.split([' ', '\t', '=', ',', ';']).filter(|word| !word.is_empty()));
    let is_verb = |word: &str| ["mark", "m", "erase", "e"].contains(&word);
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
