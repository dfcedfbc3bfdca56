//! Battleship's words: its prompt loop, its parser and its ending.

use super::fleet::{Placement, Ship};
use super::moves::{Action, Illegal};
use super::state::State;
use super::view::{ENEMY, OWN, PlayerView};
use super::{Battleship, narration};
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Words};
use crate::model::Position;
use crate::words::split_word;

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while prompt.next_turn::<Battleship>()?.is_some() {
        prompt.ask_and_obey("Enter a square to shoot at: ")?;
    }
    Ok(())
}

impl Words for Battleship {
    const COMMANDS: &str = "  c4           shoot at c4
  shuffle      before the first shot: place your fleet anew
  place cruiser c4 down
               before the first shot: move a ship, to run down or across
";

    fn rules(&self) -> String {
        "Battleship: take turns to shoot, and sink the enemy's five ships first. They\n\
         may touch. A is the carrier, of 5; B the battleship, 4; C the cruiser, 3;\n\
         S the submarine, 3; D the destroyer, 2. A hit is X, and a miss is o."
            .to_owned()
    }

    fn parse(line: &str, seen: &PlayerView) -> Result<Vec<Action>, String> {
        let action = match split_word(line) {
            ("shuffle" | "place", _) if seen.has_started() => {
                return Err(Illegal::TooLate.to_string());
            }
            ("shuffle", "") => Action::Shuffle,
            ("place", words) => parse_place(words)
                .ok_or("Please enter a ship, a square and a way, such as place cruiser c4 down!")?,
            _ => Action::Exact(line.parse().map_err(|()| "Please enter a square from a1 to j10!")?),
        };
        Ok(vec![action])
    }

    fn status(&self, seen: &PlayerView) -> Option<String> {
        Some(narration::afloat(seen))
    }

    fn announce(state: &State, shot: &Action) -> String {
        format!("Player {} shoots at {shot}.", state.side_to_move())
    }

    fn narrate(seen: &PlayerView, change: Change<State>) -> String {
        narration::narrate(seen, change)
    }

    fn ending(&self, seen: &PlayerView) -> Vec<String> {
        let winner = [OWN, ENEMY].into_iter().find(|&side| seen.shots[side].has_won());
        Vec::from_iter(winner.map(|side| match (side, seen.shots[side].shots().count_ones()) {
            (OWN, shots) => format!("You sank the enemy's fleet in {shots} shots. You win!"),
            (_, shots) => format!("The enemy sank your fleet in {shots} shots. You lose!"),
        }))
    }
}

fn parse_place(words: &str) -> Option<Action> {
    let [ship, bow, way] = Vec::from_iter(words.split_whitespace()).try_into().ok()?;
    Some(Action::Place(Ship::named(ship)?, Placement::parse(bow, way)?))
}
