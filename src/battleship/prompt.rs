//! Battleship's words: the prompt loop and the ending.

use std::time::Duration;

use super::fleet::{Placement, Ship};
use super::moves::{Action, Illegal};
use super::state::{PLAYER, State};
use super::{Battleship, narration};
use crate::front::{Flow, Game, Prompt, Round, first_word};
use crate::model::{Level, Position, Rules};

#[derive(Clone, clap::ValueEnum)]
pub enum Command {
    Shuffle,
    Place,
}

impl Game for Battleship {
    type Command = Command;
    type Coach = super::review::Coach;

    const USUAL_OPPONENT: Option<Level> = Some(Level::Medium);
    const MAX_ACTIONS: usize = 1000;

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        let action = match first_word(line) {
            (Some(_), _) if state.has_started() => return Err(Illegal::TooLate.to_string()),
            (Some(Command::Shuffle), "") => Action::Shuffle,
            (Some(Command::Place), words) => parse_place(words)
                .ok_or("Please enter a ship, a square and a way, such as place cruiser c4 down!")?,
            _ => Action::Exact(line.parse().map_err(|()| "Please enter a square from a1 to j10!")?),
        };
        Ok(vec![action])
    }
}

fn parse_place(words: &str) -> Option<Action> {
    let [ship, bow, way] = Vec::from_iter(words.split_whitespace()).try_into().ok()?;
    Some(Action::Place(Ship::named(ship)?, Placement::parse(bow, way)?))
}

impl Prompt for Battleship {
    type Controls = super::controls::Keyboard;

    const WATCHING_DELAY: Duration = Duration::from_millis(400);
    const TUTORIAL: &str = "\
Battleship: take turns to shoot, and sink the enemy's five ships first. They
may touch. A is the carrier, of 5; B the battleship, 4; C the cruiser, 3;
S the submarine, 3; D the destroyer, 2. A hit is X, and a miss is o.
  c4           shoot at c4
  shuffle      before the first shot: place your fleet anew
  place cruiser c4 down
               before the first shot: move a ship, to run down or across
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        let prompt = |state: &State| match state.side_to_move() {
            PLAYER => "Enter a square to shoot at: ".to_owned(),
            _ => "Enter a square for the enemy to shoot at: ".to_owned(),
        };
        while let Some(line) = round.next_line(prompt)? {
            round.play_line(&line)?;
        }
        Ok(())
    }

    fn announce(state: &State, shot: &Action) -> String {
        format!("Player {} shoots at {shot}.", state.side_to_move())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let shots = state.shots[PLAYER].shots().count_ones();
        Vec::from_iter(state.winner().map(|winner| match winner {
            PLAYER => format!("You sank the enemy's fleet in {shots} shots. You win!"),
            _ => format!("The enemy sank your fleet in {shots} shots. You lose!"),
        }))
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(narration::afloat(state))
    }
}
