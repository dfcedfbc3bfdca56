//! Go: its options, and how they start a game.

mod board;
mod coach;
mod controls;
mod count;
mod drawing;
mod engine;
mod estimate;
mod file_score;
mod format;
mod goals;
mod gtp;
mod ladders;
mod life_and_death;
mod moves;
mod narration;
mod points;
mod position;
mod practice;
mod problem_file;
mod prompt;
mod record;
mod replay;
mod rules;
mod scripts;
mod state;
mod themes;
mod wooden_board;

use std::path::{Path, PathBuf};

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, GameNumber, Session, Stop, within};
use crate::midend::{Facts, Game, Setup};
use crate::model::colour::Colour;
use crate::model::komi::Komi;
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use crate::teaching::Exercise;
use board::{SIZES, USUAL_SIZE, handicap_points};
use moves::Move;
use record::Record;
use rules::{Choice, RuleSet};
use state::State;

const HANDICAP_KOMI: Komi = Komi(0.5);

pub const ENTRY: Entry = Entry {
    menu_options: &["--size 9 13 19"],
    make_exercise: Some(|grade, theme, seed, _| {
        Exercise::made(practice::puzzle(grade, theme, &mut seed.start_rng()), grade, seed)
    }),
    read_goal: Some(goals::read_goal),
    read_problems: Some(problem_file::read),
    read_record: Some(|bytes, number, seed| {
        let as_game = |record| {
            let (start, from_file) = replay::as_played(&record);
            let mut game = Game::unstarted(Go { start, from_file });
            game.start(seed, 0);
            game
        };
        Some(format::read_record(bytes, number)?.map(|opened| opened.map(as_game)))
    }),
    #[cfg(test)]
    samples: &["--size 5 --level easy", "--size 7 --handicap 2 --player2 human --rules japanese"],
    #[cfg(test)]
    sample_lines: &["a1", "b2", "pass", "pass", "play", "done"],
    ..Entry::new::<Args>(prompt::prompt_loop)
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games go                             You are Black, against medium
  cli-games go --level easy --handicap 4   Start with four stones
  cli-games go --size 19 --player2 human   Two people, on the full board
  cli-games go --rules japanese            Count territory and prisoners
  cli-games go game.sgf                    Go on from a recorded game
  cli-games go score game.sgf              Count a recorded game")]
#[command(mut_arg("game", |it| it.requires("file")))]
pub struct Args {
    /// An SGF file, to go on from its last move
    #[arg(conflicts_with_all = ["size", "handicap"])]
    file: Option<PathBuf>,

    #[command(flatten)]
    number: GameNumber,

    /// Lines each way: 9, 13, 19 or any other from 2 to 19 [default: 9]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = within(SIZES))]
    size: Option<usize>,

    /// White's points for moving second [default: 7.5 or the rules' own, or 0.5 with a handicap]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    komi: Option<Komi>,

    /// Black starts with 2 to 9 stones, and White moves first; 1 only lowers the komi
    #[arg(long, value_name = "N", value_parser = within(0..=9))]
    handicap: Option<usize>,

    #[command(flatten)]
    rules: rules::Args,
}

impl Arguments for Args {
    type Options = Go;
    type Script = scripts::Script;

    fn options(self, session: &mut Session) -> Flow<Go> {
        let chosen = self.rules.rules.unwrap_or_default();
        let (start, from_file) = match self.file {
            Some(file) if file == Path::new("-") => {
                return Err(Stop::Misused("only go score reads a game from stdin"));
            }
            Some(file) => {
                let record = format::open(&file, self.number, chosen, session)?;
                let (komi, rules) = (self.komi.or(record.komi), Some(chosen.given(record.rules)));
                replay::as_played(&Record { komi, rules, ..record })
            }
            None if self.rules.rules == Some(Choice::Auto) => {
                return Err(Stop::Misused("--rules auto needs an SGF file"));
            }
            None => {
                let (size, handicap) =
                    (self.size.unwrap_or(USUAL_SIZE), self.handicap.unwrap_or(0));
                (new_game(size, chosen.given(None), self.komi, handicap)?, Vec::new())
            }
        };
        Ok(Go { start, from_file })
    }

    fn run(self, script: Self::Script, level: Option<Level>, session: &mut Session) -> Flow {
        if self.file.is_some() || self.size.or(self.handicap).is_some() || self.komi.is_some() {
            return Err(Stop::Misused("a game to play cannot come before a command"));
        }
        script.run(level, self.rules.rules, session)
    }
}

#[derive(Clone)]
pub struct Go {
    start: State,
    /// The moves that the first game starts with. Undo can take them back.
    from_file: Vec<Move>,
}

impl Setup for Go {
    type State = State;

    const FACTS: Facts = Facts {
        side_names: ["Black", "White"],
        usual_opponent: Some(Level::Medium),
        words_in_play: &["pass", "resign", "done", "accept", "play", "estimate", "threats"],
        words_at_end: &["sgf"],
        ..Facts::of::<Self>("go")
    };
    const GTP_SET_UP: Option<fn(&State) -> Vec<String>> = Some(set_up_commands);

    fn start(&mut self, _: Seed, number: usize) -> History<State> {
        History::with_moves(self.start.clone(), if number == 0 { &self.from_file } else { &[] })
    }

    fn save(&self, start: &State) -> SavedStart {
        let mut options =
            vec![("size", start.board().size().to_string()), ("komi", start.komi.to_string())];
        options.extend((start.rules != RuleSet::Area).then(|| ("rules", start.rules.keyword())));
        SavedStart {
            options,
            position: start.steps().iter().map(|step| format!("{step}\n")).collect(),
        }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let size =
            save.field_with("size", |size| size.parse().ok().filter(|size| SIZES.contains(size)))?;
        let mut start = State::new(size, save.field("komi")?);
        start.rules = save.optional_choice("rules")?;
        for (number, line) in save.position() {
            let step =
                line.parse().map_err(|()| FileError::at(number, "that is no step of a game"))?;
            start.force(step).map_err(|why| FileError::at(number, why.cause()))?;
        }
        Ok((Self { start: start.clone(), from_file: Vec::new() }, start))
    }

    fn variant(&self, start: &State) -> String {
        let handicap = Some(start.handicap()).filter(|&stones| stones > 0);
        format!(
            "{0}x{0}{1}",
            start.board().size(),
            handicap.map_or(String::new(), |it| format!("-handicap-{it}"))
        )
    }
}

fn new_game(size: usize, rules: RuleSet, komi: Option<Komi>, handicap: usize) -> Flow<State> {
    let mut state = State::new(
        size,
        komi.unwrap_or(if handicap > 0 { HANDICAP_KOMI } else { rules.usual_komi() }),
    );
    state.rules = rules;
    if handicap > 1 {
        let misfit =
            "a handicap needs a size of 7 or more, and over 4 stones an odd size of 9 or more";
        state.give_handicap(handicap_points(size, handicap).ok_or(Stop::Misused(misfit))?);
    }
    Ok(state)
}

/// Gives the GTP commands that set up a position. If it is legal, any order of stones will do.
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
