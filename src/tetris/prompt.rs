//! The words of Tetris: the prompt loop and the ending.

use std::time::Duration;

use super::action::{self, Action};
use super::piece::Piece;
use super::state::{Move, State};
use super::{Mode, advice, drawing, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::play::{Flow, Game, Level, Players, Round, Rules, Save, SavedStart, Session, Turn};

const WATCHING_DELAY: Duration = Duration::from_millis(250);

pub struct Tetris(pub Mode);

impl Game for Tetris {
    type State = State;

    const NAME: &str = "tetris";
    const SEATS: usize = 1;
    const ENTER_DOES: Option<&str> = Some("drop");
    const COMMANDS: &[&str] = &["ai"];
    const TUTORIAL: &str = "\
Tetris: fill rows to clear them, before the stack reaches the top. Nothing
moves until you say so. A line holds any commands: w3x turns, slides and drops.
  1 to 9, 0    slide the piece's left end to that column; a, d: one step
  w, z         turn it clockwise, or back
  x, Enter     drop it to its ghost, and lock it
  s, v         lower it one row, or all the way, without locking
  c            hold it for later
  ai           let the AI play on
";

    fn open(&mut self, session: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        Ok(State::new(State::opening(session.seed()), self.0.goal()).ok())
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(turn) = round.next_turn(|_| "Enter moves, such as w3x: ".into())? {
            match turn {
                Turn::Typed(line) if line == "ai" => round.hand_over(Level::Best)?,
                Turn::Typed(line) => obey(if line.is_empty() { "x" } else { &line }, round)?,
                Turn::Computer(_) => {
                    let (actions, _) = advice::best_line(round.state());
                    let next =
                        round.state().roll(&actions, round.seed()).expect("the AI's line is legal");
                    round.play_for_computer(
                        next,
                        format_args!("AI plays {}.", action::spell(&actions)),
                        WATCHING_DELAY,
                    )?;
                }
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

    fn narrate(_: &State, _: Move, after: &State) -> String {
        narration::turn(after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let score = &state.score;
        let outcome = match (state.is_won(), state.is_over()) {
            (true, _) => Some(format!("You cleared {} lines. You win!", state.goal)),
            (false, is_over) => is_over.then(|| "Game over! The stack reached the top.".to_owned()),
        };
        outcome
            .into_iter()
            .chain([format!(
                "Score: {}  Lines: {}  Pieces: {}",
                score.points, score.lines, score.pieces
            )])
            .collect()
    }

    fn save(&self, start: &State) -> SavedStart {
        let pieces = start.falling.map(|falling| falling.piece).into_iter().chain(start.preview);
        SavedStart {
            options: vec![("mode", self.0.to_string())],
            position: pieces.map(Piece::letter).chain(['\n']).collect(),
        }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let mode: Mode = save.choice("mode")?;
        let pieces: Option<Vec<Piece>> =
            save.position().flat_map(|(_, line)| line.chars()).map(Piece::from_letter).collect();
        let start = pieces.and_then(|pieces| State::new(pieces.try_into().ok()?, mode.goal()).ok());
        Ok((Self(mode), start.ok_or_else(|| Fault::new("the start must be six different pieces"))?))
    }
}

/// Each piece that the line drops is a turn of its own.
fn obey(line: &str, round: &mut Round<Tetris>) -> Flow {
    let Some(actions) = action::parse(line) else {
        return round.say("Please enter a column, or any of a, d, w, z, s, v, c and x!");
    };
    for actions in actions.split_inclusive(|&action| action == Action::Drop) {
        match round.state().roll(actions, round.seed()) {
            Ok(next) if round.play(next.clone())? => {}
            Ok(_) => break,
            Err(why) => return round.say(why),
        }
    }
    Ok(())
}
