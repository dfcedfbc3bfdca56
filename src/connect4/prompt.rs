//! Connect 4's words: the prompt loop and the ending.

use super::Connect4;
use super::state::{Column, State};
use crate::front::practice::PuzzleMaker;
use crate::front::{Flow, Game, NoCommand, Prompt, Round};
use crate::model::Position;

impl Game for Connect4 {
    type Command = NoCommand;
    type Coach = super::review::Coach;

    const MAKE_PUZZLE: Option<PuzzleMaker<Self>> = Some(super::practice::puzzle);

    fn parse(line: &str, _: &State) -> Result<Vec<Column>, String> {
        Ok(vec![line.parse().map_err(|()| "Please enter a valid column!")?])
    }
}

impl Prompt for Connect4 {
    type Controls = super::controls::Keyboard;

    const TUTORIAL: &str = "\
Connect 4: take turns to drop a piece into a column. Player 1 is X and
player 2 is O. The first with four in a line wins: across, up or diagonally.
  1 to 7       drop a piece in that column, counted from the left
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        let prompt = |state: &State| format!("Enter player {}'s move: ", state.side_to_move());
        while let Some(line) = round.next_line(prompt)? {
            round.play_line(&line)?;
        }
        Ok(())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match state.winning_piece() {
            Some(piece) => vec![format!("Player {piece} wins!")],
            None => Vec::from_iter(state.is_over().then(|| "It's a draw!".to_owned())),
        }
    }
}
