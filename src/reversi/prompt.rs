//! Reversi's words: the prompt loop and the ending.

use super::Reversi;
use super::state::{Move, State};
use crate::front::practice::PuzzleMaker;
use crate::front::review::RecordReader;
use crate::front::{Flow, Game, NoCommand, Prompt, Round};
use crate::model::colour::Colour;
use crate::model::{Level, Position, Rules, Seat};

impl Game for Reversi {
    type Command = NoCommand;
    type Coach = super::review::Coach;

    const MAKE_PUZZLE: Option<PuzzleMaker<Self>> = Some(super::practice::puzzle);
    const USUAL_OPPONENT: Seat = Seat::Computer(Level::Medium);
    const NEEDS_OPENINGS: bool = true;
    const GTP_SET_UP: Option<fn(&State) -> Vec<String>> =
        Some(|_| vec!["boardsize 8".to_owned(), "clear_board".to_owned()]);
    const READ_RECORD: Option<RecordReader<Self>> =
        Some(|bytes| Some(super::records::read_record(bytes)?.map(|history| (Self {}, history))));

    fn parse(line: &str, _: &State) -> Result<Vec<Move>, String> {
        let refusal = match line {
            "resign" => "Type q to give up this game.",
            "pass" => "You have a move, so you cannot pass!",
            _ => "Please enter a square from a1 to h8!",
        };
        Ok(vec![line.parse().map_err(|()| refusal)?])
    }
}

impl Prompt for Reversi {
    type Controls = super::controls::Keyboard;

    const TUTORIAL: &str = "\
Reversi: place a disc so that it traps a line of your opponent's against one of
yours, and they turn. Black is X and White is O. Your moves are marked *, and
the last one is in brackets. With no move, you pass. The most discs win.
  c4           place a disc on c4
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) =
            round.next_line(|state| format!("Enter {}'s move: ", state.to_move()))?
        {
            round.play_line(&line)?;
        }
        Ok(())
    }

    fn announce(state: &State, square: &Move) -> String {
        format!("{} plays {square}.", state.to_move())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let [black, white] = state.counts();
        match Colour::ahead_by(state.score()) {
            _ if !state.is_over() => Vec::new(),
            Some(winner) => {
                vec![format!("{winner} wins, {} to {}!", black.max(white), black.min(white))]
            }
            None => vec![format!("It's a draw, {black} to {white}!")],
        }
    }

    fn status(&self, state: &State) -> Option<String> {
        let [black, white] = state.counts();
        let pass = state.passer().map(|side| format!("\n{side} has no move and passes."));
        Some(format!("Black (X): {black}  White (O): {white}{}", pass.unwrap_or_default()))
    }
}
