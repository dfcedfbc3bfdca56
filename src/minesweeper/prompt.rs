//! Minesweeper's words: the prompt loop and the ending.

use super::state::{Move, State};
use super::{Field, advice, drawing, engine, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::model::grid::{Size, Square};
use crate::play::{Flow, Game, Players, Round, Rules, Save, SavedStart, Session, Turn};

pub struct Minesweeper(pub Field);

impl Game for Minesweeper {
    type State = State;

    const NAME: &str = "minesweeper";
    const COMMANDS: &[&str] = &["flag", "chord", "read"];
    const TUTORIAL: &str = "\
Minesweeper: reveal every square that has no mine. A number counts the mines
around it, and a covered square is a dot. Your first square is safe.
  c4           reveal c4; a line may hold several squares
  flag c4, f c4
               flag a mine, or remove the flag
  chord c4     reveal all around a number whose flags are set, as c4 does too
  read c4      say what is at c4 and around it
";

    fn open(&mut self, _: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        Ok(Some(State::new(self.0.size, self.0.mines)))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(Turn::Typed(line)) =
            round.next_turn(|_| "Enter a square, or flag and a square: ".into())?
        {
            obey(&line, round)?;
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
        narration::turn(before, &played, after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        Vec::from_iter(match state.exploded() {
            Some(cell) => {
                Some(format!("You hit a mine at {}. You lose!", self.0.size.square(cell)))
            }
            None => state.is_over().then(|| "You cleared the field. You win!".to_owned()),
        })
    }

    fn save(&self, _: &State) -> SavedStart {
        let Field { size, mines, no_guess } = self.0;
        let numbers = [("rows", size.rows), ("columns", size.columns), ("mines", mines)];
        let options = numbers
            .map(|(key, number)| (key, number.to_string()))
            .into_iter()
            .chain([("no guess", no_guess.to_string())]);
        SavedStart { options: options.collect(), ..SavedStart::default() }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let size = Size { rows: save.field("rows")?, columns: save.field("columns")? };
        let field =
            Field::new(size, save.field("mines")?, save.field("no guess")?).map_err(Fault::new)?;
        Ok((Self(field), State::new(size, field.mines)))
    }

    fn status(&self, state: &State) -> Option<String> {
        Some(format!(
            "Mines left: {}  Safe squares left: {}",
            state.unflagged_mines(),
            state.safe_left()
        ))
    }
}

fn obey(line: &str, round: &mut Round<Minesweeper>) -> Flow {
    let size = round.game.0.size;
    let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).peekable();
    let verb = words.next_if(|word| word.chars().all(char::is_alphabetic)).unwrap_or("reveal");
    let cells = words
        .map(|word| size.parse_index(word))
        .collect::<Option<Vec<usize>>>()
        .unwrap_or_default();
    if cells.is_empty() || !["reveal", "r", "flag", "f", "chord", "c", "read"].contains(&verb) {
        return round.say(format_args!(
            "Please enter a square from a1 to {}!",
            size.square(size.area() - 1)
        ));
    }
    let was_covered: Vec<bool> =
        cells.iter().map(|&cell| round.state().view().numbers[cell].is_none()).collect();
    for (cell, was_covered) in cells.into_iter().zip(was_covered) {
        let (square, is_covered) =
            (size.square(cell), round.state().view().numbers[cell].is_none());
        let next = match verb {
            "read" => {
                round.say(narration::surroundings(round.state(), cell))?;
                continue;
            }
            "flag" | "f" => Move::Flag(square),
            "chord" | "c" => Move::Chord(square),
            _ if !was_covered => Move::Chord(square),
            // An earlier square on this line has opened it.
            _ if !is_covered => continue,
            _ if round.state().has_started() => Move::Reveal(square),
            _ => start(square, round),
        };
        if !round.play(next)? {
            break;
        }
    }
    Ok(())
}

fn start(square: Square, round: &Round<Minesweeper>) -> Move {
    let (Field { size, mines, no_guess }, rng) = (round.game.0, &mut round.seed().start_rng());
    let mined = match no_guess {
        true => engine::without_guessing(size, mines, size.index(square), rng),
        false => {
            engine::scatter(size, mines, &engine::opening(size, mines, size.index(square)), rng)
        }
    };
    Move::Start(
        square,
        (0..size.area()).filter(|&cell| mined[cell]).map(|cell| size.square(cell)).collect(),
    )
}
