//! The maze's words: the prompt loop and the ending.

use std::iter;
use std::rc::Rc;

use super::built_in::{BuiltIn, MAPS};
use super::choosing::choose_map;
use super::state::{Map, State};
use super::{advice, drawing, format, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::model::grid::Direction;
use crate::play::{Flow, Game, Players, Round, Rules, Save, SavedStart, Session, Turn};
use crate::words::whole_number;

const MAX_COUNT: u64 = 4096;

/// In a save: the map that the map prompt offers next, or `REPLAY`.
const NEXT_MAP: &str = "next map";
const REPLAY: &str = "same";

/// Where each game's map comes from.
pub enum Maze {
    Given(Rc<Map>),
    Chosen { offer: &'static BuiltIn },
}

impl Game for Maze {
    type State = State;

    const NAME: &str = "maze";
    const CHANGING_OPTIONS: &[&str] = &[NEXT_MAP];
    const TUTORIAL: &str = "\
Maze: walk from X to an exit, @, before your moves run out. Walls are #, and
walking into one costs a move. Reaching the exit with the last move wins.
The numbers above a new map are its rows, its columns and your moves.
  up, down, left, right, or the arrow keys and Enter
               take a step; a line may hold several, with counts: left 3 up
";

    fn open(&mut self, session: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        let map = match self {
            Self::Given(map) => Some(Rc::clone(map)),
            Self::Chosen { offer } => {
                choose_map(offer, &session.help::<Self>(), session)?.map(Rc::new)
            }
        };
        Ok(map.map(State::new))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(Turn::Typed(line)) =
            round.next_turn(|_| "Enter direction to move: ".into())?
        {
            match parse_steps(&line) {
                Some(steps) => round.play_each(steps)?,
                None => round.say("Please enter a valid direction!")?,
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

    fn narrate(before: &State, direction: Direction, after: &State) -> String {
        narration::step(before, direction, after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match (state.is_won(), state.is_over()) {
            (true, _) => vec!["You reached the exit. You win!".to_owned()],
            (false, true) => vec!["You ran out of moves. You lose!".to_owned()],
            (false, false) => Vec::new(),
        }
    }

    fn save(&self, start: &State) -> SavedStart {
        let next = if let Self::Chosen { offer } = self { offer.name } else { REPLAY };
        SavedStart { options: vec![(NEXT_MAP, next.to_owned())], position: start.map().to_string() }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let map = Rc::new(format::read_lines(save.position())?);
        let maze = match save.field::<String>(NEXT_MAP)?.as_str() {
            REPLAY => Self::Given(Rc::clone(&map)),
            // A save from a release with more maps still opens.
            name => Self::Chosen { offer: BuiltIn::named(name).unwrap_or(&MAPS[0]) },
        };
        Ok((maze, State::new(map)))
    }

    fn heading(start: &State) -> Option<String> {
        Some(format::header(start.map()))
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(format!("Number of moves left: {}", state.moves_left()))
    }

    fn observe(&mut self, state: &State) {
        if let Self::Chosen { offer } = self
            && state.is_won()
        {
            *offer = BuiltIn::after(state.map()).unwrap_or(offer);
        }
    }
}

/// Directions, each with an optional count. `None` if anything else is on the line.
fn parse_steps(line: &str) -> Option<impl Iterator<Item = Direction> + use<>> {
    let line = Direction::spell_out_arrows(line);
    let mut words = line.split_whitespace().peekable();
    let mut runs = Vec::new();
    while let Some(word) = words.next() {
        let count =
            words.next_if(|word| whole_number(word).is_some()).map_or(Some(1), whole_number);
        let count = count.filter(|count| (1..=MAX_COUNT).contains(count))?;
        runs.push(iter::repeat_n(word.parse().ok()?, count as usize));
    }
    (!runs.is_empty()).then(|| runs.into_iter().flatten())
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Left, Up};

    #[test]
    fn a_line_holds_directions_with_counts() {
        let steps = |line| parse_steps(line).map(Vec::from_iter);
        assert_eq!(steps("left 3 up"), Some(vec![Left, Left, Left, Up]));
        assert_eq!(steps("\x1b[d2\x1b[a"), Some(vec![Left, Left, Up]));
        assert_eq!(steps("up 4096"), Some(vec![Up; 4096]));
        for line in ["", "d", "3", "3 up", "up 0", "up 4097", "up 1 1", "up -1", "left oops"] {
            assert_eq!(steps(line), None, "{line}");
        }
    }
}
