//! Life's words: the prompt loop and the status line.

use std::time::Duration;

use super::blocks::Blocks;
use super::classics::{CLASSICS, classic};
use super::moves::{Action, Move};
use super::rule::Rule;
use super::state::State;
use super::{Life, narration};
use crate::front::{Flow, Game, Prompt, Round, first_word};
use crate::model::Level;
use crate::model::grid::Direction;
use crate::words::{listed, whole_number, wrapped};

const INVALID: &str = "Please press Enter to step, or type a square or a command from help!";

#[derive(Clone, clap::ValueEnum)]
pub enum Command {
    Step,
    Run,
    Fit,
    Zoom,
    Load,
    Soup,
    Clear,
    Rule,
}

impl Game for Life {
    type Command = Command;
    type Coach = crate::front::review::PlainCoach;

    const HAS_GOAL: bool = false;
    const MAX_ACTIONS: usize = 1000;

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        let line = Direction::spell_out_arrows(line);
        let next = match first_word(&line) {
            (Some(Command::Soup), "") => return Ok(vec![Action::Soup]),
            (Some(Command::Clear), "") => Move::replace(&Blocks::default()),
            (Some(Command::Load), name) => {
                let names = || listed(CLASSICS.map(|(name, _)| name), "or");
                let blocks = classic(&String::from_iter(name.split_whitespace()));
                Move::replace(&blocks.ok_or_else(|| {
                    wrapped(&format!("Please enter load and one of {}!", names()))
                })?)
            }
            (Some(Command::Rule), rule) if rule.split_whitespace().count() == 1 => {
                let own = Rule { grid: None, ..state.rule() };
                let rule = if rule.starts_with(':') { format!("{own}{rule}") } else { rule.into() };
                let new: Rule = rule.parse().map_err(|it| wrapped(&format!("Sorry, {it}.")))?;
                let grid = if rule.contains(':') { new.grid } else { state.rule().grid };
                Move::Rule(Rule { grid, ..new })
            }
            _ => {
                let each = || {
                    line.split_whitespace().map(|word| word.parse().map(Action::Exact)).collect()
                };
                let actions =
                    line.parse().map(|next| vec![Action::Exact(next)]).or_else(|()| each());
                return actions.map_err(|()| INVALID.to_owned());
            }
        };
        Ok(vec![next.into()])
    }
}

impl Prompt for Life {
    type Controls = super::controls::Keyboard;

    const ENTER_DOES: Option<&str> = Some("step");
    const WATCHING_DELAY: Duration = Duration::from_millis(100);
    const TUTORIAL: &str = "\
Life: each generation, a cell with 3 live neighbours is born, and one with
2 or 3 survives. The plane has no edge, unless the rule gives it one.
  Enter        step one generation; step 100 goes further at once
  run          watch 300 generations, or until it settles; or run 50
  c4           toggle that cell; a line may hold several
  up, down, left, right, or the arrow keys; zoom in, zoom out; fit
               move the view, perhaps by a count: left 20
  load NAME    start over with a classic; load alone lists them
  soup, clear  start over with random cells, or with none
  rule B36/S23 change the rule; rule :T38,16 makes a board that wraps around,
               and rule :P0 takes the edges away
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        while let Some(line) = round.next_line(|_| "Enter a command: ".into())? {
            let (command, rest) = first_word(&line);
            match (command, rest, whole_number(rest)) {
                (Some(Command::Run), "", _) => round.hand_over(Level::Best)?,
                (Some(Command::Run), _, Some(count @ 1..)) => {
                    round.hand_over(Level::Best)?;
                    round.host.players.engine.left = count;
                }
                _ => round.play_line(&line)?,
            }
        }
        Ok(())
    }

    fn announce(_: &State, _: &Action) -> String {
        "Running.".to_owned()
    }

    fn ending(&self, _: &State) -> Vec<String> {
        Vec::new()
    }

    fn status(&self, state: &State) -> Option<String> {
        let (generation, population) = (state.generation(), state.universe().population());
        let mut status =
            format!("Generation: {generation}  Population: {population}  Rule: {}", state.rule());
        if let width @ 2.. = state.square_width() {
            status += &format!("  Scale: 1:{width}");
        }
        status.extend(narration::fate_of(state).map(|fate| format!("\nThe pattern {fate}.")));
        Some(status)
    }
}
