//! Connect 4's words: its prompt loop, its parser and its ending.

use super::state::{Column, State};
use super::{Connect4, narration};
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Command, Context, Reply, Words};
use crate::model::Position;

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while prompt.next_turn::<Connect4>()?.is_some() {
        let question = format!("Enter {}'s move: ", prompt.mover());
        prompt.ask_and_obey(&question)?;
    }
    Ok(())
}

impl Words for Connect4 {
    const COMMANDS: &str = "  1 to 7       drop a piece in that column, counted from the left
  threats      say where each side would make four
";

    fn rules(&self) -> String {
        "Connect 4: take turns to drop a piece into a column. Player 1 is X and\n\
         player 2 is O. The first with four in a line wins: across, up or diagonally."
            .to_owned()
    }

    fn fit_help(&self, lines: &str) -> String {
        lines.replace("1 to 7", &format!("1 to {}", self.size.columns))
    }

    fn parse(line: &str, state: &State) -> Result<Vec<Column>, String> {
        let column = line.parse().ok().and_then(|digit| Column::from_digit(digit, state.size()));
        Ok(vec![column.ok_or("Please enter a valid column!")?])
    }

    fn command(line: &str, Context { game, .. }: Context<State>) -> Reply<Column> {
        match line.eq_ignore_ascii_case("threats") {
            true => Command::Say(narration::threats(game.state())).into(),
            false => Reply::Unused,
        }
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match state.winning_piece() {
            Some(piece) => vec![format!("Player {piece} wins!")],
            None => Vec::from_iter(state.is_over().then(|| "It's a draw!".to_owned())),
        }
    }
}
