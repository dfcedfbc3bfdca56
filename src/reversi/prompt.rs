//! Reversi's words: the prompt loop and the ending.

use super::Reversi;
use super::format::position_text;
use super::records::{read_pasted, read_record, transcript};
use super::state::{Move, State};
use crate::front::practice::PuzzleMaker;
use crate::front::review::RecordReader;
use crate::front::{AfterGame, Flow, Game, NO_MOVES, Prompt, Round, first_word};
use crate::model::colour::Colour;
use crate::model::{Level, Position, Rules};

#[derive(Clone, clap::ValueEnum)]
pub enum Command {
    Transcript,
}

impl Game for Reversi {
    type Command = Command;
    type Coach = super::review::Coach;

    const MAKE_PUZZLE: Option<PuzzleMaker<Self>> = Some(super::practice::puzzle);
    const USUAL_OPPONENT: Option<Level> = Some(Level::Medium);
    const GTP_SET_UP: Option<fn(&State) -> Vec<String>> = Some(|start| {
        // GTP has no such command, so an engine refuses it and does not play another game.
        let unusual = Some(start).filter(|it| !it.is_usual_start());
        let unusual = unusual.map(|it| format!("setboard {}", position_text(it)));
        ["boardsize 8", "clear_board"].map(String::from).into_iter().chain(unusual).collect()
    });
    const READ_RECORD: Option<RecordReader<Self>> = Some(|bytes, number| {
        let opened = read_record(bytes, number)?;
        Some(opened.map(|opened| opened.map(|history| (Self::of(&history), history))))
    });

    fn variant(&self, start: &State) -> String {
        if start.is_usual_start() { String::new() } else { "from-a-position".to_owned() }
    }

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
  f5d6c3       play a transcript: the moves of both sides, spaced or not
  transcript   print the game as one, for other Othello programs
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) =
            round.next_line(|state| format!("Enter {}'s move: ", state.to_move()))?
        {
            match (first_word(&line), read_pasted(&line, round.history())) {
                ((Some(Command::Transcript), ""), _) => say_transcript(round)?,
                (_, Some(Ok((kept, moves)))) => round.play_for_both_sides(kept, moves)?,
                (_, Some(Err(cause))) => round
                    .say(format_args!("Nothing is played: {}!", cause.trim_end_matches('!')))?,
                _ => round.play_line(&line)?,
            }
        }
        Ok(())
    }

    fn after_game(round: &mut Round<Self>, line: &str) -> Flow<AfterGame> {
        match first_word(line) {
            (Some(Command::Transcript), "") => say_transcript(round).map(|()| AfterGame::Answered),
            _ => Ok(AfterGame::NotMine),
        }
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

fn say_transcript(round: &mut Round<Reversi>) -> Flow {
    let text = transcript(round.history());
    round.say(if text.is_empty() { NO_MOVES } else { &text })
}
