//! The maze's words: the prompt loop and the ending.

use std::iter;

use clap::ValueEnum;

use super::built_in::BuiltIn;
use super::choosing::choose_map;
use super::engine::Difficulty;
use super::state::State;
use super::{Maze, Next, advice, format, looking};
use crate::front::set_next_level;
use crate::front::{Flow, Game, Opening, Prompt, Round, Session, first_word};
use crate::model::Position;
use crate::model::grid::Direction;
use crate::words::take_count;

const MAX_COUNT: u64 = 4096;

#[derive(Clone, clap::ValueEnum)]
pub enum Command {
    Look,
}

impl Game for Maze {
    type Command = Command;
    type Coach = super::review::Coach;

    fn variant(&self, start: &State) -> String {
        let (map, levels) = (start.whole_map(), Difficulty::value_variants());
        let level = levels.iter().find(|it| it.usual_size() == map.size).map(Difficulty::to_string);
        let name = BuiltIn::with_map(map).map(|it| it.name.to_owned()).or(level);
        let name = name.unwrap_or(format!("{}x{}", map.size.rows, map.size.columns));
        if start.has_fog() { name + "-fog" } else { name }
    }

    fn parse(line: &str, _: &State) -> Result<Vec<Direction>, String> {
        Ok(parse_steps(line).ok_or("Please enter a valid direction!")?)
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        set_next_level(level, "map", |level| self.next = Next::Random(level))
    }

    fn observe(&mut self, state: &State, _: &mut u32) {
        match (&mut self.next, &self.pack) {
            _ if !state.is_won() => {}
            (Next::Offer(offer), _) => *offer = BuiltIn::after(state.whole_map()).unwrap_or(offer),
            (Next::InPack(next), Some((_, place))) => *next = place + 1,
            _ => {}
        }
    }
}

impl Prompt for Maze {
    type Controls = super::controls::Keyboard;

    const TUTORIAL: &str = "\
Maze: walk from X to an exit, @, before your moves run out. Walls are #, and
walking into one costs a move. Reaching the exit with the last move wins.
The numbers above a new map are its rows, its columns and your moves.
With --fog, ? is a square that you have not seen yet.
  up, down, left, right, or the arrow keys and Enter
               take a step; a line may hold several, with counts: left 3 up
  look         say how far each way runs, and where it branches
";

    fn open(&mut self, session: &mut Session, _: bool) -> Flow<Opening<State>> {
        if let Next::Offer(offer) = self.next {
            match choose_map(offer, self.has_fog, &session.help::<Self>(), session)? {
                Some(chosen) => self.take(chosen),
                None => return Ok(Opening::Declined),
            }
        }
        // Only people come this way, and they must win a pack's map to go on.
        if let Next::InTurn = self.next {
            self.next = Next::InPack(0);
        }
        if let (Next::InPack(place), Some((pack, _))) = (self.next, &self.pack) {
            self.map = pack.map(place).clone();
            session.say(format_args!("Map {}", pack.label(place)))?;
        }
        if session.console.reads_terminal() && !matches!(self.next, Next::Random(_)) {
            advice::warning(&self.map).map_or(Ok(()), |warning| session.console.tip(warning))?;
        }
        Ok(Opening::Headed(|start| format::header(start.map())))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) = round.next_line(|_| "Enter direction to move: ".into())? {
            match first_word(&line) {
                (Some(Command::Look), "") => round.say(looking::look(round.state()))?,
                _ => round.play_line(&line)?,
            }
        }
        Ok(())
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
