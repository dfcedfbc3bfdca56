//! Go's words: the prompt loop, the count and the ending.

use super::counting::Count;
use super::moves::{Action, Move};
use super::points::{Point, Points};
use super::state::{Phase, State};
use super::{Go, estimate, format};
use crate::console::visible;
use crate::files::typed_path;
use crate::front::practice::PuzzleMaker;
use crate::front::review::RecordReader;
use crate::front::{AfterGame, Flow, Game, Prompt, Round, first_word};
use crate::model::colour::Colour;
use crate::model::{Level, Position};

#[derive(Clone, clap::ValueEnum)]
pub enum Command {
    Pass,
    Resign,
    #[value(alias = "accept")]
    Done,
    Play,
    Sgf,
    Estimate,
}

impl Game for Go {
    type Command = Command;
    type Coach = super::review::Coach;

    const MAKE_PUZZLE: Option<PuzzleMaker<Self>> = Some(super::practice::puzzle);
    const USUAL_OPPONENT: Option<Level> = Some(Level::Medium);
    const GTP_SET_UP: Option<fn(&State) -> Vec<String>> = Some(set_up_commands);
    const READ_RECORD: Option<RecordReader<Self>> = Some(|bytes, number| {
        let as_game = |record| {
            let (start, from_file) = super::loading::as_played(&record);
            let game = Self { start, from_file };
            let history = game.history(true);
            (game, history)
        };
        Some(format::read_record(bytes, number)?.map(|opened| opened.map(as_game)))
    });

    fn variant(&self, start: &State) -> String {
        let handicap = Some(start.handicap()).filter(|&stones| stones > 0);
        format!(
            "{0}x{0}{1}",
            start.board().size(),
            handicap.map_or(String::new(), |it| format!("-handicap-{it}"))
        )
    }

    fn parse(line: &str, state: &State) -> Result<Vec<Action>, String> {
        let far = Point::new(state.board().size() - 1, state.board().size() - 1);
        let next = match (state.phase() == Phase::Playing, first_word(line), line.parse()) {
            (true, _, Ok(point)) => Move::Stone(point),
            (true, (Some(Command::Pass), ""), _) => Move::Pass(Points::NONE),
            (true, (Some(Command::Resign), ""), _) => Move::Resign,
            _ if line.strip_prefix('i').is_some_and(|row| row.parse::<u8>().is_ok()) => {
                return Err("Go has no column I: after H comes J!".to_owned());
            }
            (true, ..) => {
                return Err(format!("Please enter a point from A1 to {far}, pass or resign!"));
            }
            (_, (Some(Command::Done), "") | (None, "ok" | "y" | "yes"), _) => Move::Done,
            (_, (Some(Command::Play), "" | "on") | (None, "continue"), _) => Move::PlayOn,
            (_, _, point) => Move::Mark(point.map_err(
                |()| "Please enter done to accept the count, play to play on, or a stone's point!",
            )?),
        };
        Ok(vec![Action(next)])
    }
}

impl Prompt for Go {
    type Controls = super::controls::Keyboard;

    const TUTORIAL: &str = "\
Go: take turns to place a stone. Black is X and White is O. A group with no
empty point beside it is captured, and no earlier position may come again.
Your score is your stones and the points that they surround. White adds komi.
Under --rules japanese, prisoners count in place of your stones.
  d4           place a stone; columns skip I, and rows count from the bottom
  pass         when nothing is left to gain; two passes start the count
  resign       admit defeat
  estimate     see who owns what so far, and who leads
  sgf FILE     write the game for other Go programs
In the count, x and o are dead stones, and b and w are each side's points.
  d4           mark that group dead, or alive again
  play, done   go back to playing, or accept the count
";

    fn prompt_loop(round: &mut Round<Self>) -> Flow {
        let prompt = |state: &State| match state.phase() {
            Phase::Playing => format!("Enter {}'s move: ", state.to_move()),
            _ => "Enter done, play, or a stone to mark dead or alive: ".to_owned(),
        };
        while let Some(line) = round.next_line(prompt)? {
            match first_word(&line) {
                (Some(Command::Sgf), file) => export(file, round)?,
                (Some(Command::Estimate), "") => {
                    round.note_help();
                    let mut text = round.text();
                    estimate::write(round.state(), round.narrates(), &mut text);
                    round.say(text.as_str().trim_end())?
                }
                _ => round.play_line(&line)?,
            }
        }
        Ok(())
    }

    fn announce(state: &State, action: &Action) -> String {
        let mover = state.to_move();
        match action.0 {
            Move::Stone(point) => format!("{mover} plays {point}."),
            Move::Pass(_) => format!("{mover} passes."),
            Move::Resign => format!("{mover} resigns."),
            _ => "Both sides accept the count.".to_owned(),
        }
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

    fn after_game(round: &mut Round<Self>, line: &str) -> Flow<AfterGame> {
        match first_word(line) {
            (Some(Command::Sgf), file) => export(file, round).map(|()| AfterGame::Answered),
            _ => Ok(AfterGame::NotMine),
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

fn export(file: &str, round: &mut Round<Go>) -> Flow {
    if file.is_empty() {
        return round.say("Please enter a file name after sgf!");
    }
    match format::write_file(&typed_path(file), round.state()) {
        Ok(()) => round.say(format_args!("Saved as SGF to {}.", visible(file))),
        Err(fault) => round.say(format_args!("Could not save to {}: {fault}.", visible(file))),
    }
}

/// What gives another engine this position. A legal position's stones can be played in any order.
fn set_up_commands(start: &State) -> Vec<String> {
    let (board, komi) = (start.board(), start.komi);
    let empty =
        [format!("boardsize {}", board.size()), "clear_board".to_owned(), format!("komi {komi}")];
    let stones = Colour::BOTH.into_iter().flat_map(|colour| {
        board.stones(colour).iter().map(move |point| format!("play {} {point}", colour.initial()))
    });
    let rules = start.rules.kgs_name().map(|name| format!("kgs-rules {name}"));
    rules.into_iter().chain(empty).chain(stones).collect()
}
