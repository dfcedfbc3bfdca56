//! Life's words: its prompt loop, its parser and its status line.

use super::blocks::Blocks;
use super::classics::{CLASSICS, classic};
use super::engine::Player;
use super::moves::{Action, Move};
use super::rule::Rule;
use super::state::State;
use super::{Life, narration};
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Command, Context, Positions, Reply, Words};
use crate::model::grid::Direction;
use crate::words::{first_word, listed, split_word, whole_number, wrapped};

const INVALID: &str = "Please press Enter to step, or type a square or a command from help!";

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    prompt.enter_does = Some("step");
    while prompt.next_turn::<Life>()?.is_some() {
        prompt.ask_and_obey("Enter a command: ")?;
    }
    Ok(())
}

impl Positions for Life {}

impl Words for Life {
    const COMMANDS: &str = "  Enter        step one generation; step 100 goes further at once
  run          watch 300 generations, or until it settles; or run 50
  c4           toggle that cell; a line may hold several
  up, down, left, right, or the arrow keys; zoom in, zoom out; fit
               move the view, perhaps by a count: left 20
  load NAME    start over with a classic; load alone lists them
  soup, clear  start over with random cells, or with none
  rule B36/S23 change the rule; rule :T38,16 makes a board that wraps around,
               and rule :P0 takes the edges away
";

    fn rules(&self) -> String {
        "Life: each generation, a cell with 3 live neighbours is born, and one with\n\
         2 or 3 survives. The plane has no edge, unless the rule gives it one."
            .to_owned()
    }

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        let line = Direction::spell_out_arrows(line);
        let next = match split_word(&line) {
            ("soup", "") => return Ok(vec![Action::Soup]),
            ("clear", "") => Move::replace(&Blocks::default()),
            ("load", name) => {
                let names = || listed(CLASSICS.map(|(name, _)| name), "or");
                let blocks = classic(&String::from_iter(name.split_whitespace()));
                Move::replace(&blocks.ok_or_else(|| {
                    wrapped(&format!("Please enter load and one of {}!", names()))
                })?)
            }
            ("rule", rule) if rule.split_whitespace().count() == 1 => {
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

    fn command(line: &str, Context { engine, .. }: Context<State>) -> Reply<Action> {
        let (word, count) = first_word(line);
        *engine = match (word.as_str(), count, whole_number(count)) {
            ("run", "", _) => Player::default(),
            ("run", _, Some(count @ 1..)) => Player::running(count),
            _ => return Reply::Unused,
        };
        Command::Ai(String::new()).into()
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

    fn announce(_: &str, _: &Action) -> String {
        "Running.".to_owned()
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn ending(&self, _: &State) -> Vec<String> {
        Vec::new()
    }
}
