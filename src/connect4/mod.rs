//! Connect 4: its options, and how they start a game.

mod coach;
mod controls;
mod drawing;
mod engine;
mod format;
mod narration;
mod position;
mod practice;
mod prompt;
mod scripts;
mod size;
mod state;
mod themes;

use std::ops::RangeInclusive;

use clap::{Args as _, FromArgMatches};

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session};
use crate::midend::{Facts, Setup};
use crate::model::grid::Size;
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use crate::teaching::Exercise;
use scripts::Script;
use size::{COLUMNS, ROWS, SizeOptions, USUAL_SIZE};
use state::State;

pub const ENTRY: Entry = Entry {
    menu_options: &["--rows 4 5 6 7 8", "--cols 4 5 6 7 8 9"],
    make_exercise: Some(|grade, theme, seed, matches| {
        let size = SizeOptions::from_arg_matches(matches).map_or(USUAL_SIZE, SizeOptions::size);
        Exercise::made(practice::puzzle(size, grade, theme, &mut seed.start_rng()), grade, seed)
    }),
    add_practice_options: SizeOptions::augment_args,
    read_goal: Some(practice::read_goal),
    #[cfg(test)]
    samples: &[
        "",
        "--player1 easy",
        "--player2 medium",
        "--rows 4 --cols 5",
        "--rows 8 --cols 9 --level easy",
    ],
    ..Entry::new::<Args>(prompt::prompt_loop)
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games connect4                     Two people take turns
  cli-games connect4 --player2 medium    You move first, against the computer
  cli-games connect4 --rows 7 --cols 9   Play on a larger board
  echo 4453 | cli-games connect4 solve   Score a position exactly")]
pub struct Args {
    #[command(flatten)]
    board: SizeOptions,
}

impl Arguments for Args {
    type Options = Connect4;
    type Script = Script;

    fn options(self, _: &mut Session) -> Flow<Connect4> {
        Ok(Connect4 { size: self.board.size() })
    }

    fn run(self, script: Script, _: Option<Level>, session: &mut Session) -> Flow {
        script.run(self.board.size(), session)
    }
}

#[derive(Clone)]
pub struct Connect4 {
    size: Size,
}

impl Setup for Connect4 {
    type State = State;

    const FACTS: Facts = Facts { words_in_play: &["threats"], ..Facts::of::<Self>("connect4") };

    fn start(&mut self, _: Seed, _: usize) -> History<State> {
        History::new(State::new(self.size))
    }

    fn save(&self, _: &State) -> SavedStart {
        let Size { rows, columns } = self.size;
        let options = match self.size {
            USUAL_SIZE => Vec::new(),
            _ => vec![("rows", rows.to_string()), ("columns", columns.to_string())],
        };
        SavedStart { options, ..SavedStart::default() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let side = |key, range: RangeInclusive<usize>| {
            save.field_with(key, |value| value.parse().ok().filter(|it| range.contains(it)))
        };
        let size = match save.has_field("rows") || save.has_field("columns") {
            true => Size { rows: side("rows", ROWS)?, columns: side("columns", COLUMNS)? },
            false => USUAL_SIZE,
        };
        Ok((Self { size }, State::new(size)))
    }

    fn variant(&self, _: &State) -> String {
        match self.size {
            USUAL_SIZE => String::new(),
            Size { rows, columns } => format!("{rows}x{columns}"),
        }
    }
}
