//! The maze's words: its prompt loop, its parser and its ending.

use std::iter;

use super::look::look;
use super::state::State;
use super::{Maze, Next, format, narration};
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Command, Context, Reply, Words};
use crate::model::Position;
use crate::model::grid::Direction;
use crate::words::take_count;

const MAX_COUNT: u64 = 4096;

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    prompt.heading = Some(format::header(prompt.state::<Maze>().map()));
    while prompt.next_turn::<Maze>()?.is_some() {
        prompt.ask_and_obey("Enter direction to move: ")?;
    }
    Ok(())
}

impl Words for Maze {
    const COMMANDS: &str = "\
The numbers above a new map are its rows, its columns and your moves.
  up, down, left, right, or the arrow keys and Enter
               take a step; a line may hold several, with counts: left 3 up
  look         say how far each way runs, and where it branches
";

    fn rules(&self) -> String {
        "Maze: walk from X to an exit, @, before your moves run out. Walls are #, and\n\
         walking into one costs a move. Reaching the exit with the last move wins.\n\
         With --fog, ? is a square that you have not seen yet."
            .to_owned()
    }

    fn parse(line: &str, _: &State) -> Result<Vec<Direction>, String> {
        Ok(parse_steps(line).ok_or("Please enter a valid direction!")?)
    }

    fn command(line: &str, Context { game, .. }: Context<State>) -> Reply<Direction> {
        match line.eq_ignore_ascii_case("look") {
            true => Command::Say(look(game.state())).into(),
            false => Reply::Unused,
        }
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(format!("Number of moves left: {}", state.moves_left()))
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match (state.is_won(), state.is_over()) {
            (true, _) => {
                let next = self.pack.as_ref().filter(|_| matches!(self.next, Next::InPack(_)));
                let next = next.map(|(pack, place)| match place + 1 {
                    next if next < pack.len() => format!("Next is map {}", pack.label(next)),
                    _ => "That was the last map of the pack.".to_owned(),
                });
                iter::once("You reached the exit. You win!".to_owned()).chain(next).collect()
            }
            (false, true) => vec!["You ran out of moves. You lose!".to_owned()],
            (false, false) => Vec::new(),
        }
    }
}

/// Reads directions, each with an optional count. Anything else on the line gives `None`.
fn parse_steps(line: &str) -> Option<Vec<Direction>> {
    let line = Direction::spell_out_arrows(line);
    let mut words = line.split_whitespace().peekable();
    let mut steps = Vec::new();
    while let Some(word) = words.next() {
        let count = take_count(&mut words, MAX_COUNT)?;
        steps.extend(iter::repeat_n(word.parse::<Direction>().ok()?, count));
    }
    (!steps.is_empty()).then_some(steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Left, Up};

    #[test]
    fn a_line_holds_directions_with_counts() {
        assert_eq!(parse_steps("left 3 up"), Some(vec![Left, Left, Left, Up]));
        assert_eq!(parse_steps("\x1b[d2\x1b[a"), Some(vec![Left, Left, Up]));
        assert_eq!(parse_steps("up 4096"), Some(vec![Up; 4096]));
        for line in ["", "d", "3", "3 up", "up 0", "up 4097", "up 1 1", "up -1", "left oops"] {
            assert_eq!(parse_steps(line), None, "{line}");
        }
    }
}
