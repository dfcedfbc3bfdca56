//! Minesweeper's words: the prompt loop and the ending.

use clap::ValueEnum;

use super::moves::Action;
use super::state::{MAX_SIDE, Promise, State};
use super::{Minesweeper, Preset};
use crate::front::practice::PuzzleMaker;
use crate::front::set_next_level;
use crate::front::{Flow, Game, Prompt, Round, first_word};
use crate::model::Position;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Command {
    #[value(alias = "r")]
    Reveal,
    #[value(alias = "f")]
    Flag,
    #[value(alias = "c")]
    Chord,
}

impl Game for Minesweeper {
    type Command = Command;
    type Coach = super::review::Coach;

    const HAS_BEST_SCORE: bool = false;
    const MAKE_PUZZLE: Option<PuzzleMaker<Self>> = Some(super::practice::puzzle);
    const MAX_ACTIONS: usize = 3 * MAX_SIDE * MAX_SIDE;

    fn variant(&self, start: &State) -> String {
        let (size, mines) = (start.seen.view.size, start.seen.view.mines);
        let preset = Preset::value_variants().iter().find(|it| it.measurements() == (size, mines));
        let name = preset.and_then(Preset::to_possible_value).map(|it| it.get_name().to_owned());
        let promise = if self.0.promise == Promise::NoGuess { "-no-guess" } else { "" };
        name.unwrap_or(format!("{}x{}-{mines}", size.rows, size.columns)) + promise
    }

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        let view = &state.seen.view;
        let line = line.replace(',', " ");
        let (command, squares) = first_word(line.trim_start());
        let cells: Option<Vec<_>> =
            squares.split_whitespace().map(|word| view.size.parse_index(word)).collect();
        let refusal = || {
            format!("Please enter a square from a1 to {}!", view.size.square(view.size.area() - 1))
        };
        let cells = cells.filter(|cells| !cells.is_empty()).ok_or_else(refusal)?;
        let actions = cells.into_iter().map(|cell| match (command, view.numbers[cell]) {
            (Some(Command::Flag), _) => Action::Flag(view.size.square(cell)),
            (Some(Command::Chord), _) | (_, Some(_)) => Action::Chord(view.size.square(cell)),
            (_, None) => Action::Reveal(view.size.square(cell)),
        });
        Ok(actions.collect())
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        set_next_level(level, "board", |preset: Preset| {
            (self.0.size, self.0.mines) = preset.measurements()
        })
    }
}

impl Prompt for Minesweeper {
    type Controls = super::controls::Keyboard;

    const TUTORIAL: &str = "\
Minesweeper: reveal every square that has no mine. A number counts the mines
around it, and a covered square is a dot. Your first square is safe.
  c4           reveal c4; a line may hold several squares
  flag c4, f c4
               flag a mine, or remove the flag
  chord c4     reveal all around a number whose flags are set, as c4 does too
  read c4      say what is at c4 and around it
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) =
            round.next_line(|_| "Enter a square, or flag and a square: ".into())?
        {
            match Self::parse(&line.to_ascii_lowercase(), round.state()) {
                Ok(actions) => play_needed(actions, round)?,
                Err(message) => round.say(message)?,
            }
        }
        Ok(())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        Vec::from_iter(match state.seen.exploded.map(|cell| state.seen.view.size.square(cell)) {
            Some(square) => Some(format!("You hit a mine at {square}. You lose!")),
            None => state.is_over().then(|| "You cleared the field. You win!".to_owned()),
        })
    }

    fn status(&self, State { seen, .. }: &State) -> Option<String> {
        Some(format!(
            "Mines left: {}  Safe squares left: {}",
            seen.unflagged_mines(),
            seen.safe_left
        ))
    }
}

fn play_needed(actions: Vec<Action>, round: &mut Round<Minesweeper>) -> Flow {
    for action in actions {
        if !is_opened_already(round.state(), &action) && !round.play(action)? {
            break;
        }
    }
    Ok(())
}

/// An earlier square on a line may open a later one.
fn is_opened_already(State { seen, .. }: &State, action: &Action) -> bool {
    matches!(*action, Action::Reveal(square) if seen.view.numbers[seen.view.size.index(square)].is_some())
}
