//! The maze's words: the prompt loop and the ending.

use std::iter;
use std::sync::Arc;

use super::built_in::BuiltIn;
use super::choosing::choose_map;
use super::state::State;
use super::{Maze, format};
use crate::front::{Flow, Game, NoCommand, Opening, Prompt, Round, Session};
use crate::model::grid::Direction;
use crate::model::{Position, Seats};
use crate::words::whole_number;

const MAX_COUNT: u64 = 4096;

impl Game for Maze {
    type Command = NoCommand;

    fn parse(line: &str, _: &State) -> Result<Vec<Direction>, String> {
        Ok(parse_steps(line).ok_or("Please enter a valid direction!")?)
    }

    fn observe(&mut self, state: &State, _: &mut u32) {
        if self.offer.is_some() && state.is_won() {
            self.offer = BuiltIn::after(state.map()).or(self.offer);
        }
    }
}

impl Prompt for Maze {
    const TUTORIAL: &str = "\
Maze: walk from X to an exit, @, before your moves run out. Walls are #, and
walking into one costs a move. Reaching the exit with the last move wins.
The numbers above a new map are its rows, its columns and your moves.
  up, down, left, right, or the arrow keys and Enter
               take a step; a line may hold several, with counts: left 3 up
";

    fn open(&mut self, session: &mut Session, _: &mut Seats) -> Flow<Opening> {
        if let Some(offer) = self.offer {
            match choose_map(offer, &session.help::<Self>(), session)? {
                Some(map) => self.map = Arc::new(map),
                None => return Ok(Opening::Declined),
            }
        }
        Ok(Opening::Headed(format::header(&self.map)))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) = round.next_line(|_| "Enter direction to move: ".into())? {
            round.play_line(&line)?;
        }
        Ok(())
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match (state.is_won(), state.is_over()) {
            (true, _) => vec!["You reached the exit. You win!".to_owned()],
            (false, true) => vec!["You ran out of moves. You lose!".to_owned()],
            (false, false) => Vec::new(),
        }
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(format!("Number of moves left: {}", state.moves_left()))
    }
}

/// Directions, each with an optional count. `None` if anything else is on the line.
fn parse_steps(line: &str) -> Option<Vec<Direction>> {
    let line = Direction::spell_out_arrows(line);
    let mut words = line.split_whitespace().peekable();
    let mut steps = Vec::new();
    while let Some(word) = words.next() {
        let count =
            words.next_if(|word| whole_number(word).is_some()).map_or(Some(1), whole_number);
        let count = count.filter(|count| (1..=MAX_COUNT).contains(count))?;
        steps.extend(iter::repeat_n(word.parse::<Direction>().ok()?, count as usize));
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
