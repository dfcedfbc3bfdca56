//! Life's words: the prompt loop and the status line.

use std::cell::LazyCell;
use std::time::Duration;

use super::blocks::Blocks;
use super::classics::{CLASSICS, classic};
use super::engine::Fate;
use super::format::{reading, writing};
use super::rule::Rule;
use super::state::{Move, State, VIEW};
use super::{advice, drawing, narration};
use crate::console::Text;
use crate::files::Fault;
use crate::model::SeededRng;
use crate::model::grid::{Direction, Square};
use crate::play::{Flow, Game, Level, Players, Round, Save, SavedStart, Session, Turn};
use crate::words::{listed, whole_number, wrapped};

const WATCHING_DELAY: Duration = Duration::from_millis(100);
const USUAL_RUN: u64 = 300;
const INVALID: &str = "Please press Enter to step, or type a square or a command from help!";

pub struct Life {
    start: State,
    /// The start as it was read. It is written out once, since a terminal saves after every move.
    start_as_rle: LazyCell<String, Box<dyn FnOnce() -> String>>,
    /// Generations left to watch.
    to_run: u64,
    /// A run that starts with a repeating pattern does not stop for that.
    stops_at_repeat: bool,
}

impl Life {
    pub fn new(blocks: Blocks, rule: Rule) -> Self {
        Self {
            start: State::new(&blocks, rule),
            start_as_rle: LazyCell::new(Box::new(move || writing::rle(&blocks, rule))),
            to_run: USUAL_RUN,
            stops_at_repeat: true,
        }
    }
}

impl Game for Life {
    type State = State;

    const NAME: &str = "life";
    const SEATS: usize = 1;
    const ENTER_DOES: Option<&str> = Some("step");
    const COMMANDS: &[&str] = &["step", "run", "fit", "zoom", "load", "soup", "clear", "rule"];
    const TUTORIAL: &str = "\
Life: each generation, a cell with 3 live neighbours is born, and one with
2 or 3 survives. The plane has no edge, and you see a part of it.
  Enter        step one generation; step 100 goes further at once
  run          watch 300 generations, or until it settles; or run 50
  c4           toggle that cell; a line may hold several
  up, down, left, right, or the arrow keys; zoom in, zoom out; fit
               move the view, perhaps by a count: left 20
  load NAME    start over with a classic; load alone lists them
  soup, clear  start over with random cells, or with none
  rule B36/S23 change the rule
";

    fn open(&mut self, _: &mut Session, players: &mut Players) -> Flow<Option<State>> {
        *players = Players::HUMAN;
        Ok(Some(self.start.clone()))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(turn) = round.next_turn(|_| "Enter a command: ".into())? {
            match turn {
                Turn::Typed(line) => obey(&line, round)?,
                Turn::Computer(_) => run_on(round)?,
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

    fn narrate(_: &State, played: Move, after: &State) -> String {
        narration::turn(&played, after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state)
    }

    fn ending(&self, _: &State) -> Vec<String> {
        Vec::new()
    }

    fn save(&self, _: &State) -> SavedStart {
        SavedStart { position: String::clone(&self.start_as_rle), ..SavedStart::default() }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let pattern = reading::read_lines(save.position())?;
        let life = Self::new(pattern.blocks, pattern.rule.unwrap_or(Rule::CONWAY));
        let start = life.start.clone();
        Ok((life, start))
    }

    fn status(&self, state: &State) -> Option<String> {
        let (generation, population) = (state.generation(), state.universe().population());
        let mut status =
            format!("Generation: {generation}  Population: {population}  Rule: {}", state.rule());
        if let width @ 2.. = state.square_width() {
            status += &format!("  Scale: 1:{width}");
        }
        Some(
            status
                + &narration::fate_of(state)
                    .map_or(String::new(), |fate| format!("\nThe pattern {fate}.")),
        )
    }
}

fn obey(line: &str, round: &mut Round<Life>) -> Flow {
    let line = Direction::spell_out_arrows(line);
    let moves = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["run"] => return start_run(USUAL_RUN, round),
        ["run", count] => {
            return match whole_number(count) {
                Some(count @ 1..) => start_run(count, round),
                _ => round.say(INVALID),
            };
        }
        ["soup"] => Ok(vec![Move::replace(&soup(&mut round.turn_rng()))]),
        ["clear"] => Ok(vec![Move::replace(&Blocks::default())]),
        ["load", ref name @ ..] => {
            classic(&name.concat()).map(|blocks| vec![Move::replace(&blocks)]).ok_or_else(|| {
                wrapped(&format!(
                    "Please enter load and one of {}!",
                    listed(CLASSICS.map(|(name, _)| name), "or")
                ))
            })
        }
        ["rule", rule] => rule
            .parse()
            .map(|rule| vec![Move::Rule(rule)])
            .map_err(|cause| wrapped(&format!("Sorry, {cause}."))),
        ref words => {
            let each = || words.iter().map(|word| word.parse()).collect();
            line.parse()
                .map(|next| vec![next])
                .or_else(|()| each())
                .map_err(|()| INVALID.to_owned())
        }
    };
    match moves {
        Ok(moves) => round.play_each(moves),
        Err(message) => round.say(message),
    }
}

pub fn soup(rng: &mut SeededRng) -> Blocks {
    let cells = (0..VIEW.area()).map(|index| VIEW.square(index)).filter(|_| rng.percent(35));
    cells.map(|Square { row, column }| (row as i128, column as i128)).collect()
}

fn start_run(count: u64, round: &mut Round<Life>) -> Flow {
    round.game.to_run = count;
    round.game.stops_at_repeat = round.state().fate().is_none();
    round.hand_over(Level::Best)
}

fn run_on(round: &mut Round<Life>) -> Flow {
    let generation = round.state().generation();
    round.play_for_computer(Move::Step(1), "Running.", WATCHING_DELAY)?;
    round.game.to_run = round.game.to_run.saturating_sub(round.state().generation() - generation);
    let has_settled = match round.state().fate() {
        Some(Fate::Repeats(..)) => round.game.stops_at_repeat,
        other => other.is_some(),
    };
    if has_settled || round.game.to_run == 0 {
        round.return_to_human();
    }
    Ok(())
}
