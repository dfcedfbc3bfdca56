//! Minesweeper's words: its prompt loop, its parser and its ending.

use super::coach::odds_of;
use super::moves::Action;
use super::state::State;
use super::view::PlayerView;
use super::{Minesweeper, narration};
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Command, Context, Reply, Words};
use crate::model::{History, SeededGame};
use crate::words::{first_word, split_word};

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while prompt.next_turn::<Minesweeper>()?.is_some() {
        prompt.ask_and_obey("Enter a square, or flag and a square: ")?;
    }
    Ok(())
}

impl Words for Minesweeper {
    const COMMANDS: &str = "  c4           reveal c4; a line may hold several squares
  flag c4, f c4
               flag a mine, or remove the flag; mark c4 does so with a ?
  chord c4     reveal all around a number whose flags are set, as c4 does too
  read c4      say what is at c4 and around it
  flags        say where the flags are
  odds c4      say how likely a mine is there
";

    fn rules(&self) -> String {
        "Minesweeper: reveal every square that has no mine. A number counts the mines\n\
         around it, and a covered square is a dot. Your first square is safe."
            .to_owned()
    }

    fn parse(line: &str, PlayerView { view, .. }: &PlayerView) -> Result<Vec<Action>, String> {
        let line = line.replace(',', " ");
        let (verb, squares) = match split_word(line.trim_start()) {
            (
                verb @ ("reveal" | "r" | "flag" | "f" | "chord" | "c" | "mark" | "m" | "?"),
                squares,
            ) => (&verb[..1], squares),
            _ => ("r", &*line),
        };
        let cells: Option<Vec<_>> =
            squares.split_whitespace().map(|word| view.size.parse_index(word)).collect();
        let refusal = || {
            format!("Please enter a square from a1 to {}!", view.size.square(view.size.area() - 1))
        };
        let cells = cells.filter(|cells| !cells.is_empty()).ok_or_else(refusal)?;
        let actions = cells.into_iter().map(|cell| match (verb, view.numbers[cell]) {
            ("f", _) => Action::Flag(view.size.square(cell)),
            ("m" | "?", _) => Action::Mark(view.size.square(cell)),
            ("c", _) | (_, Some(_)) => Action::Chord(view.size.square(cell)),
            (_, None) => Action::Reveal(view.size.square(cell)),
        });
        Ok(actions.collect())
    }

    /// An earlier square on a line may open a later one, which is then left out.
    fn command(line: &str, Context { game, .. }: Context<State>) -> Reply<Action> {
        let (seen, (word, rest)) = (&game.state().seen, first_word(line));
        if word == "flags" && rest.is_empty() {
            return Command::Say(narration::flags(seen)).into();
        } else if word == "odds" {
            return odds_of(seen, &rest.to_ascii_lowercase())
                .map_or_else(Command::Refuse, Command::Advise)
                .into();
        }
        let actions =
            Self::parse(&line.to_ascii_lowercase(), &game.state().seen).unwrap_or_default();
        if actions.len() < 2 {
            return Reply::Unused;
        }
        let mut trial = SeededGame::new(History::new(game.state().clone()), game.seed);
        let needed = actions.into_iter().filter(|&action| {
            let view = &trial.state().seen.view;
            let is_open =
                matches!(action, Action::Reveal(at) if view.numbers[view.size.index(at)].is_some());
            trial.act(action).is_ok() || !is_open
        });
        Reply::Play(needed.collect())
    }

    fn status(&self, seen: &PlayerView) -> Option<String> {
        Some(format!(
            "Mines left: {}  Safe squares left: {}",
            seen.unflagged_mines(),
            seen.safe_left
        ))
    }

    fn narrate(seen: &PlayerView, change: Change<State>) -> String {
        narration::narrate(seen, change)
    }

    fn ending(&self, seen: &PlayerView) -> Vec<String> {
        Vec::from_iter(match seen.exploded.map(|cell| seen.view.size.square(cell)) {
            Some(square) => Some(format!("You hit a mine at {square}. You lose!")),
            None => (seen.safe_left == 0).then(|| "You cleared the field. You win!".to_owned()),
        })
    }
}
