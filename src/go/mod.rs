//! Go: its arguments.

mod advice;
mod board;
mod controls;
mod counting;
mod drawing;
mod engine;
mod estimate;
mod format;
mod gtp;
mod loading;
mod moves;
mod narration;
mod picture;
mod points;
mod practice;
mod prompt;
mod reading;
mod record;
mod review;
mod rules;
mod scoring;
mod scripts;
mod state;
mod symbols;

use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;

use crate::files::Fault;
use crate::front::{Arguments, Flow, GameNumber, Session, Stop};
use crate::model::komi::Komi;
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
use board::{SIZES, USUAL_SIZE, handicap_points};
use moves::Move;
use record::Record;
use rules::{Choice, RuleSet};
use state::State;

const HANDICAP_KOMI: Komi = Komi(0.5);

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
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(*SIZES.start() as u64..=*SIZES.end() as u64))]
    size: Option<usize>,

    /// White's points for moving second [default: 7.5 or the rules' own, or 0.5 with a handicap]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    komi: Option<Komi>,

    /// Black starts with 2 to 9 stones, and White moves first; 1 only lowers the komi
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(..=9))]
    handicap: Option<usize>,

    #[command(flatten)]
    rules: rules::Args,
}

impl Arguments for Args {
    type Game = Go;
    type Script = scripts::Script;

    #[cfg(test)]
    const SAMPLES: &[&str] =
        &["--size 5 --level easy", "--size 7 --handicap 2 --player2 human --rules japanese"];
    #[cfg(test)]
    const SAMPLE_LINES: &[&str] = &["a1", "b2", "pass", "pass", "play", "done"];

    fn game(self, session: &mut Session) -> Flow<Go> {
        let chosen = self.rules.rules.unwrap_or_default();
        let (start, from_file) = match self.file {
            Some(file) if file == Path::new("-") => {
                return Err(Stop::Misused("only go score reads a game from stdin"));
            }
            Some(file) => {
                let record = format::open(&file, self.number, chosen, session)?;
                let (komi, rules) = (self.komi.or(record.komi), Some(chosen.given(record.rules)));
                loading::as_played(&Record { komi, rules, ..record })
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

impl Go {
    fn history(&self, is_first: bool) -> History<State> {
        History::with_moves(self.start.clone(), if is_first { &self.from_file } else { &[] })
    }
}

impl Setup for Go {
    type State = State;

    const NAME: &str = "go";

    fn start(&mut self, _: Seed, number: usize) -> History<State> {
        self.history(number == 0)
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

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let size =
            save.field_with("size", |size| size.parse().ok().filter(|size| SIZES.contains(size)))?;
        let mut start = State::new(size, save.field("komi")?);
        start.rules = save.optional_choice("rules")?;
        for (number, line) in save.position() {
            let step = line.parse().map_err(|()| Fault::at(number, "that is no step of a game"))?;
            start.force(step).map_err(|why| Fault::at(number, why.cause()))?;
        }
        Ok((Self { start: start.clone(), from_file: Vec::new() }, start))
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
