//! Reversi's words: the prompt loop and the ending.

use std::time::Duration;

use super::state::{Move, State};
use super::{advice, drawing, engine, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::model::colour::Colour;
use crate::play::{Flow, Game, Level, Players, Round, Rules, Save, SavedStart, Session, Turn};

const WATCHING_DELAY: Duration = Duration::from_millis(600);

pub struct Reversi;

impl Game for Reversi {
    type State = State;

    const NAME: &str = "reversi";
    const SEATS: usize = 2;
    const TUTORIAL: &str = "\
Reversi: place a disc so that it traps a line of your opponent's against one of
yours, and they turn. Black is X and White is O. Your moves are marked *, and
the last one is in brackets. With no move, you pass. The most discs win.
  c4           place a disc on c4
";

    fn open(&mut self, _: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        Ok(Some(State::START))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(turn) =
            round.next_turn(|state| format!("Enter {}'s move: ", state.to_move()))?
        {
            match turn {
                Turn::Typed(line) => match (line.parse(), line.as_str()) {
                    (Ok(square), _) => round.play_each([square])?,
                    (_, "resign") => round.say("Type q to give up this game.")?,
                    (_, "pass") => round.say("You have a move, so you cannot pass!")?,
                    _ => round.say("Please enter a square from a1 to h8!")?,
                },
                Turn::Computer(level) => {
                    let square = think(level, round)?;
                    let announcement = format!("{} plays {square}.", round.state().to_move());
                    round.play_for_computer(square, announcement, WATCHING_DELAY)?;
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

    fn narrate(before: &State, played: Move, after: &State) -> String {
        narration::last_move(before, played, after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(&engine::outlook(state.board()))
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let [black, white] = state.counts();
        match Colour::ahead_by(f64::from(black) - f64::from(white)) {
            _ if !state.is_over() => Vec::new(),
            Some(winner) => {
                vec![format!("{winner} wins, {} to {}!", black.max(white), black.min(white))]
            }
            None => vec![format!("It's a draw, {black} to {white}!")],
        }
    }

    fn save(&self, _: &State) -> SavedStart {
        SavedStart::default()
    }

    fn restore(_: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        Ok((Self, State::START))
    }

    fn status(&self, state: &State) -> Option<String> {
        let [black, white] = state.counts();
        let pass = state.passer().map(|side| format!("\n{side} has no move and passes."));
        Some(format!("Black (X): {black}  White (O): {white}{}", pass.unwrap_or_default()))
    }
}

fn think(level: Level, round: &mut Round<Reversi>) -> Flow<Move> {
    let mut watch = round.progress()?.into_callback("Thinking");
    Ok(Move(engine::choose(round.state().board(), level, &mut round.engine_rng(), &mut watch)))
}
