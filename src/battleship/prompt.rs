//! Battleship's words: its prompt loop, its parser and its ending.

use super::fleet::{Placement, Ship};
use super::moves::{Action, Illegal, Move};
use super::state::{Placing, State};
use super::view::{ENEMY, OWN, PlayerView, View};
use super::{Battleship, narration};
use crate::front::{Flow, Opening, Prompt, Session};
use crate::midend::{Change, Midend, Words};
use crate::words::split_word;

/// A person as player 2 gets a turn for placing ships, where the terminal can then hide them.
pub fn open(midend: &mut Midend, session: &mut Session) -> Flow<Opening> {
    let may_be_second = midend.seats[1].is_human() || midend.game.names.is_some();
    midend.game.typed::<Battleship>().options.placing |=
        may_be_second && session.console.can_open_screen();
    Ok(Opening::Plain)
}

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while let Some(state) = prompt.next_turn::<Battleship>()? {
        let is_placing = matches!(state.placing, Placing::TurnOf(_));
        let task = if is_placing { "shuffle, place or ready" } else { "a square to shoot at" };
        prompt.enter_does = is_placing.then_some("ready");
        let question = match prompt.addressee() {
            Some(name) => format!("{name}, enter {task}: "),
            None => format!("Enter {task}: "),
        };
        prompt.ask_and_obey(&question)?;
    }
    Ok(())
}

impl Words for Battleship {
    const COMMANDS: &str = "  c4           shoot at c4
  shuffle      before the first shot: place your fleet anew
  place cruiser c4 down
               before the first shot: move a ship, to run down or across
  ready        end your turn for placing ships, if you have one
";

    fn rules(&self) -> String {
        "Battleship: take turns to shoot, and sink the enemy's five ships first. They\n\
         may touch. A is the carrier, of 5; B the battleship, 4; C the cruiser, 3;\n\
         S the submarine, 3; D the destroyer, 2. A hit is X, and a miss is o."
            .to_owned()
    }

    fn parse(line: &str, seen: &PlayerView) -> Result<Vec<Action>, String> {
        let action = match split_word(line) {
            ("shuffle" | "place", _) if !seen.can_arrange => {
                return Err(Illegal::TooLate.to_string());
            }
            ("", _) if seen.is_placing => Move::Ready.into(),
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

    /// Where the ships go is a secret.
    fn announce(name: &str, action: &Action) -> String {
        match action {
            Action::Exact(Move::Shoot(_)) => format!("{name} shoots at {action}."),
            Action::Exact(Move::Ready) => format!("{name} is ready."),
            _ => format!("{name} moves its ships."),
        }
    }

    fn victory(seen: &PlayerView, winner: &str) -> String {
        victory(&seen.shots[OWN], winner)
    }

    fn narrate(seen: &PlayerView, change: Change<State>) -> String {
        narration::narrate(seen, change)
    }

    fn ending(&self, seen: &PlayerView) -> Vec<String> {
        let winner = [OWN, ENEMY].into_iter().find(|&side| seen.shots[side].has_won());
        if let Some((side, names)) = winner.zip(seen.names.as_ref()) {
            return vec![victory(&seen.shots[side], &names[side])];
        }
        Vec::from_iter(winner.map(|side| match (side, seen.shots[side].shots().count_ones()) {
            (OWN, shots) => format!("You sank the enemy's fleet in {shots} shots. You win!"),
            (_, shots) => format!("The enemy sank your fleet in {shots} shots. You lose!"),
        }))
    }
}

fn victory(shots: &View, winner: &str) -> String {
    format!("The fleet is sunk in {} shots. {winner} wins!", shots.shots().count_ones())
}

fn parse_place(words: &str) -> Option<Action> {
    let [ship, bow, way] = Vec::from_iter(words.split_whitespace()).try_into().ok()?;
    Some(Action::Place(Ship::named(ship)?, Placement::parse(bow, way)?))
}
