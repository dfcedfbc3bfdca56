//! Go's words: its prompt loop, its parser, its own commands, the count and its ending.

use super::count::Count;
use super::moves::{Action, Move};
use super::points::{Point, Points};
use super::state::{Phase, State};
use super::{Go, estimate, format, narration};
use crate::console::visible;
use crate::files::typed_path;
use crate::front::{Flow, Prompt};
use crate::midend::{Change, Command, Context, Reply, Words};
use crate::model::colour::Colour;
use crate::model::{Position, Rules};
use crate::words::{first_word, split_word};

pub fn prompt_loop(prompt: &mut Prompt) -> Flow {
    while let Some(state) = prompt.next_turn::<Go>()? {
        let question = match state.phase() {
            Phase::Playing => format!("Enter {}'s move: ", prompt.mover()),
            _ => "Enter done, play, or a stone to mark dead or alive: ".to_owned(),
        };
        prompt.ask_and_obey(&question)?;
    }
    Ok(())
}

impl Words for Go {
    const COMMANDS: &str = "\
Black is X and White is O.
  d4           place a stone; columns skip I, and rows count from the bottom
  pass         when nothing is left to gain; two passes start the count
  resign       admit defeat
  estimate     see who owns what so far, and who leads
  threats      say which stones can be captured, at once or by a chase
  sgf FILE     write the game for other Go programs
In the count, x and o are dead stones, and b and w are each side's points.
  d4           mark that group dead, or alive again
  play, done   go back to playing, or accept the count
";

    fn rules(&self) -> String {
        "Go: take turns to place a stone. A group with no empty point beside it is\n\
         captured, and no earlier position may come again. Your score is your stones\n\
         and the points that they surround. White adds komi. Under --rules japanese,\n\
         prisoners count in place of your stones."
            .to_owned()
    }

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        let far = Point::new(state.board().size() - 1, state.board().size() - 1);
        let next = match (state.phase() == Phase::Playing, split_word(line), line.parse()) {
            (true, _, Ok(point)) => Move::Stone(point),
            (true, ("pass", ""), _) => Move::Pass(Points::NONE),
            (true, ("resign", ""), _) => Move::Resign,
            _ if line.strip_prefix('i').is_some_and(|row| row.parse::<u8>().is_ok()) => {
                return Err("Go has no column I: after H comes J!".to_owned());
            }
            (true, ..) => {
                return Err(format!("Please enter a point from A1 to {far}, pass or resign!"));
            }
            (_, ("done" | "accept" | "ok" | "y" | "yes", ""), _) => Move::Done,
            (_, ("play", "" | "on") | ("continue", ""), _) => Move::PlayOn,
            (_, _, point) => Move::Mark(point.map_err(
                |()| "Please enter done to accept the count, play to play on, or a stone's point!",
            )?),
        };
        Ok(vec![Action(next)])
    }

    fn command(line: &str, Context { game, wording, .. }: Context<State>) -> Reply<Action> {
        let (word, rest) = first_word(line);
        Reply::Command(match (word.as_str(), rest, visible(rest)) {
            ("estimate", "", _) => Command::Advise(estimate::message(game.state(), wording)),
            ("threats", "", _) => Command::Advise(narration::threats(game.state())),
            ("sgf", "", _) => Command::Refuse("Please enter a file name after sgf!".to_owned()),
            ("sgf", file, name) => match format::write_file(&typed_path(file), game.state()) {
                Ok(()) => Command::Say(format!("Saved as SGF to {name}.").into()),
                Err(fault) => Command::Refuse(format!("Could not save to {name}: {fault}.")),
            },
            _ => return Reply::Unused,
        })
    }

    fn status(&self, state: &State) -> Option<String> {
        if let Phase::Counting(dead) | Phase::Counted(dead) = state.phase() {
            return Some(count_in_words(state, dead));
        }
        let [black, white] = state.captures();
        let has_passed = state.follows_pass() && !state.is_over();
        let pass = if has_passed {
            format!("  {} passed.", state.to_move().other())
        } else {
            String::new()
        };
        Some(format!(
            "Captures by Black (X): {black}  By White (O): {white}  Komi: {}{pass}",
            state.komi
        ))
    }

    fn announce(mover: &str, action: &Action) -> String {
        match action.0 {
            Move::Stone(point) => format!("{mover} plays {point}."),
            Move::Pass(_) => format!("{mover} passes."),
            Move::Resign => format!("{mover} resigns."),
            Move::Mark(point) => format!("The stones at {point} are marked anew."),
            Move::PlayOn => "The game goes on.".to_owned(),
            _ => "Both sides accept the count.".to_owned(),
        }
    }

    fn narrate(state: &State, change: Change<State>) -> String {
        narration::narrate(state, change)
    }

    fn pose(state: &State) -> String {
        narration::describe(state, Points::NONE)
    }

    fn victory(state: &State, winner: &str) -> String {
        match state.phase() {
            Phase::Counted(dead) => format!("{winner} wins by {}!", state.lead(dead).abs()),
            _ => format!("{winner} wins by resignation!"),
        }
    }

    fn ending(&self, state: &State) -> Vec<String> {
        match state.winner() {
            _ if !state.is_over() => Vec::new(),
            Some(side) => vec![Self::victory(state, &Colour::BOTH[side].to_string())],
            None => vec!["It's a draw!".to_owned()],
        }
    }
}

fn count_in_words(state: &State, dead: Points) -> String {
    let count = Count::new(state, dead);
    let [black, white] = [0, 1].map(|side| match count.owned[side].len() {
        points if state.rules.counts_territory() => {
            format!("{points} + {} taken", count.prisoners[side])
        }
        points => points.to_string(),
    });
    let extra = match count.for_handicap {
        0 => String::new(),
        points => format!(" + {points} for the handicap"),
    };
    let (komi, dead) = (state.komi, dead.len());
    format!("Black (X): {black}  White (O): {white}{extra} and {komi} komi  Dead stones: {dead}")
}
