//! Reversi's words: its prompt loop, its parser, its own commands and its ending.

use super::records::{read_pasted, transcript};
use super::state::{Move, State};
use super::{Reversi, narration};
use crate::front::{Flow, Prompt};
use crate::midend::{AnyAction, Change, Command, Context, NO_MOVES, Reply, Words};
use crate::model::colour::Colour;
use crate::model::{Position, Rules};

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while prompt.next_turn::<Reversi>()?.is_some() {
        let question = format!("Enter {}'s move: ", prompt.mover());
        prompt.ask_and_obey(&question)?;
    }
    Ok(())
}

impl Words for Reversi {
    const COMMANDS: &str = "  c4           place a disc on c4
  f5d6c3       play a transcript: the moves of both sides, spaced or not
  threats      say which corners can be taken
  transcript   print the game as one, for other Othello programs
";

    fn rules(&self) -> String {
        "Reversi: place a disc so that it traps a line of your opponent's against one of\n\
         yours, and they turn. Black is X and White is O. Your moves are marked *, and\n\
         the last one is in brackets. With no move, you pass. The most discs win."
            .to_owned()
    }

    fn parse(line: &str, _: &State) -> Result<Vec<Move>, String> {
        let refusal = match line {
            "resign" => "Type q to give up this game.",
            "pass" => "You have a move, so you cannot pass!",
            _ => "Please enter a square from a1 to h8!",
        };
        Ok(vec![line.parse().map_err(|()| refusal)?])
    }

    fn command(line: &str, Context { game, .. }: Context<State>) -> Reply<Move> {
        Reply::Command(match read_pasted(line, &game.history) {
            _ if line.eq_ignore_ascii_case("transcript") => {
                let text = transcript(&game.history);
                Command::Say(if text.is_empty() { NO_MOVES } else { &text }.into())
            }
            _ if line.eq_ignore_ascii_case("threats") => {
                Command::Say(narration::threats(game.state()))
            }
            Some(Ok((kept, moves))) => {
                Command::PlayRecord(kept, moves.into_iter().map(AnyAction::new).collect())
            }
            Some(Err(cause)) => {
                Command::Refuse(format!("Nothing is played: {}!", cause.trim_end_matches('!')))
            }
            None => return Reply::Unused,
        })
    }

    fn status(&self, state: &State) -> Option<String> {
        let [black, white] = state.counts();
        let pass = state.passer().map(|side| format!("\n{side} has no move and passes."));
        Some(format!("Black (X): {black}  White (O): {white}{}", pass.unwrap_or_default()))
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn victory(state: &State, winner: &str) -> String {
        let [black, white] = state.counts();
        format!("{winner} wins, {} to {}!", black.max(white), black.min(white))
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let [black, white] = state.counts();
        match Colour::ahead_by(state.score()) {
            _ if !state.is_over() => Vec::new(),
            Some(winner) => vec![Self::victory(state, &winner.to_string())],
            None => vec![format!("It's a draw, {black} to {white}!")],
        }
    }
}
