//! Go's words: the prompt loop, the count and the ending.

use std::time::Duration;

use super::board::SIZES;
use super::moves::Move;
use super::points::{Point, Points};
use super::state::{Phase, State, Suicide};
use super::{advice, drawing, engine, format, narration};
use crate::console::{Text, visible};
use crate::files::{Fault, typed_path};
use crate::model::colour::Colour;
use crate::play::{
    AfterGame, Flow, Game, Level, Players, Round, Rules, Save, SavedStart, Session, Turn,
};

const WATCHING_DELAY: Duration = Duration::from_millis(600);

pub struct Go {
    pub start: State,
    /// A file's, for the first game only.
    pub moves_so_far: Vec<Move>,
}

impl Game for Go {
    type State = State;

    const NAME: &str = "go";
    const SEATS: usize = 2;
    const COMMANDS: &[&str] = &["pass", "resign", "done", "play"];
    const TUTORIAL: &str = "\
Go: take turns to place a stone. Black is X and White is O. A group with no
empty point beside it is captured, and no earlier position may come again.
Your score is your stones and the points that they surround. White adds komi.
  d4           place a stone; columns skip I, and rows count from the bottom
  pass         when nothing is left to gain; two passes start the count
  resign       admit defeat
  sgf FILE     write the game for other Go programs
In the count, x and o are dead stones, and b and w are each side's points.
  d4           mark that group dead, or alive again
  play, done   go back to playing, or accept the count
";

    fn open(&mut self, _: &mut Session, _: &mut Players) -> Flow<Option<State>> {
        Ok(Some(self.start.clone()))
    }

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        let prompt = |state: &State| match state.phase() {
            Phase::Playing => format!("Enter {}'s move: ", state.to_move()),
            _ => "Enter done, play, or a stone to mark dead or alive: ".to_owned(),
        };
        while let Some(turn) = round.next_turn(prompt)? {
            match turn {
                Turn::Typed(line) if is_export(&line) => export(round)?,
                Turn::Typed(line) => match parse(&line, round.state()) {
                    Ok(next) => round.play_each([next])?,
                    Err(message) => round.say(message)?,
                },
                Turn::Computer(level) => {
                    let next = think(level, round)?;
                    let announcement = announce(round.state().to_move(), next);
                    round.play_for_computer(next, announcement, WATCHING_DELAY)?;
                }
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

    fn narrate(before: &State, played: Move, after: &State) -> String {
        narration::last_move(before, played, after)
    }

    fn hint(&mut self, state: &State) -> String {
        advice::hint(state)
    }

    fn ending(&self, state: &State) -> Vec<String> {
        let lead = match state.phase() {
            Phase::Resigned(loser) => {
                return vec![format!("{} wins by resignation!", loser.other())];
            }
            Phase::Counted(dead) => state.lead(dead),
            _ => return Vec::new(),
        };
        vec![Colour::ahead_by(lead).map_or("It's a draw!".to_owned(), |winner| {
            format!("{winner} wins by {}!", lead.abs())
        })]
    }

    fn save(&self, start: &State) -> SavedStart {
        SavedStart {
            options: vec![
                ("size", start.board().size().to_string()),
                ("komi", start.komi.to_string()),
            ],
            position: start.steps().iter().map(|step| format!("{step}\n")).collect(),
        }
    }

    fn restore(save: &Save, _: &mut Session) -> Result<(Self, State), Fault> {
        let size =
            save.field_with("size", |size| size.parse().ok().filter(|size| SIZES.contains(size)))?;
        let mut start = State::new(size, save.field("komi")?);
        for (number, line) in save.position() {
            let step = line.parse().map_err(|()| Fault::at(number, "that is no step of a game"))?;
            start
                .take(step, Suicide::Allowed)
                .map_err(|illegal| Fault::at(number, illegal.cause()))?;
        }
        Ok((Self { start: start.clone(), moves_so_far: Vec::new() }, start))
    }

    fn moves_so_far(&mut self) -> Vec<Move> {
        std::mem::take(&mut self.moves_so_far)
    }

    fn status(&self, state: &State) -> Option<String> {
        if let Phase::Counting(dead) | Phase::Counted(dead) = state.phase() {
            let [black, white] = state.board().with(dead, None).areas().map(Points::len);
            let (komi, dead) = (state.komi, dead.len());
            return Some(format!(
                "Black (X): {black}  White (O): {white} and {komi} komi  Dead stones: {dead}"
            ));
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

    fn after_game(round: &mut Round<Self>, line: &str) -> Flow<AfterGame> {
        if is_export(line) {
            export(round).map(|()| AfterGame::Answered)
        } else {
            Ok(AfterGame::NotMine)
        }
    }
}

fn is_export(line: &str) -> bool {
    line.split_whitespace().next() == Some("sgf")
}

fn export(round: &mut Round<Go>) -> Flow {
    let answer = match round.as_typed()["sgf".len()..].trim() {
        "" => "Please enter a file name after sgf!".to_owned(),
        file => match format::write_file(&typed_path(file), round.state()) {
            Ok(()) => format!("Saved as SGF to {}.", visible(file)),
            Err(fault) => format!("Could not save to {}: {fault}.", visible(file)),
        },
    };
    round.say(answer)
}

/// The error is the message to show.
fn parse(line: &str, state: &State) -> Result<Move, String> {
    let far = state.board().size() - 1;
    match (state.phase(), line, line.parse()) {
        (Phase::Playing, _, Ok(point)) => Ok(Move::Stone(point)),
        (Phase::Playing, "pass", _) => Ok(engine::pass(state)),
        (Phase::Playing, "resign", _) => Ok(Move::Resign),
        _ if line.strip_prefix('i').is_some_and(|row| row.parse::<u8>().is_ok()) => {
            Err("Go has no column I: after H comes J!".to_owned())
        }
        (Phase::Playing, ..) => Err(format!(
            "Please enter a point from A1 to {}, pass or resign!",
            Point::new(far, far)
        )),
        (_, "done" | "accept" | "ok" | "y" | "yes", _) => Ok(Move::Done),
        (_, "play" | "play on" | "continue", _) => Ok(Move::PlayOn),
        (_, _, Ok(point)) => Ok(Move::Mark(point)),
        _ => Err("Please enter done to accept the count, play to play on, or a stone's point!"
            .to_owned()),
    }
}

fn think(level: Level, round: &mut Round<Go>) -> Flow<Move> {
    let mut watch = round.progress()?.into_callback("Thinking");
    let (state, rng) = (round.state(), &mut round.engine_rng());
    Ok(match state.phase() {
        Phase::Playing => {
            engine::choose(state, level, engine::Ending::ByAgreement, rng, &mut watch)
        }
        _ => Move::Done,
    })
}

fn announce(mover: Colour, next: Move) -> String {
    match next {
        Move::Stone(point) => format!("{mover} plays {point}."),
        Move::Pass(_) => format!("{mover} passes."),
        Move::Resign => format!("{mover} resigns."),
        _ => "Both sides accept the count.".to_owned(),
    }
}
