//! Minesweeper: its options, and how they start a game.

mod coach;
mod controls;
mod drawing;
mod engine;
mod explanation;
mod format;
mod moves;
mod narration;
mod position;
mod practice;
mod prompt;
mod scripts;
mod state;
mod view;

use clap::ValueEnum;

use crate::files::FileError;
use crate::front::{Arguments, Entry, Flow, Session, Stop};
use crate::midend::{Facts, Setup, set_next_level};
use crate::model::grid::Size;
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use crate::teaching::Exercise;
use scripts::Script;
use state::{Field, MAX_SIDE, Promise, State};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Preset {
    #[value(alias = "easy")]
    Beginner,
    #[value(alias = "medium")]
    Intermediate,
    #[value(alias = "hard")]
    Expert,
}

impl Preset {
    /// Gives the board's size and its mines.
    fn measurements(self) -> (Size, usize) {
        match self {
            Self::Beginner => (Size { rows: 9, columns: 9 }, 10),
            Self::Intermediate => (Size { rows: 16, columns: 16 }, 40),
            Self::Expert => (Size { rows: 16, columns: 30 }, 99),
        }
    }
}

pub const ENTRY: Entry = Entry {
    make_exercise: Some(|grade, theme, seed, _| {
        Exercise::made(practice::puzzle(grade, theme, &mut seed.start_rng()), grade, seed)
    }),
    #[cfg(test)]
    samples: &["", "--level expert --no-guess"],
    #[cfg(test)]
    sample_lines: &["flag d6", "flag f3", "flag a9", "chord e4"],
    ..Entry::new::<Args>(prompt::prompt_loop)
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games minesweeper --level expert --no-guess   A board that logic can clear
  cli-games minesweeper --rows 12 --cols 20         A board of your own
  cli-games minesweeper odds --mines 10 board.txt   Each cell's chance of a mine")]
pub struct Args {
    /// 9 by 9 with 10 mines (the default for play), 16 by 16 with 40, or 16 by 30 with 99
    #[arg(long, global = true, value_name = "L", ignore_case = true)]
    level: Option<Preset>,

    /// From 1 to 100
    #[arg(long, global = true, value_name = "R")]
    rows: Option<usize>,

    /// From 1 to 100
    #[arg(long, global = true, value_name = "C")]
    cols: Option<usize>,

    /// How many mines there are in all [default for play: as dense as the level]
    #[arg(long, global = true, value_name = "N")]
    mines: Option<usize>,

    /// Lay the mines so that logic alone clears the board
    #[arg(long, global = true)]
    no_guess: bool,
}

impl Arguments for Args {
    type Options = Minesweeper;
    type Script = Script;

    fn options(self, _: &mut Session) -> Flow<Minesweeper> {
        self.field(Preset::Beginner).map(Minesweeper)
    }

    fn run(self, script: Script, _: Option<Level>, session: &mut Session) -> Flow {
        let sets_up = self.level.is_some() || self.rows.or(self.cols).is_some() || self.no_guess;
        match (script, self.mines) {
            (Script::Bench(bench), _) => {
                scripts::measure(&bench, self.field(Preset::Expert)?, session)
            }
            _ if sets_up => {
                Err(Stop::Misused("odds reads the board from its input, and takes only --mines"))
            }
            (_, None) => Err(Stop::Misused("odds needs --mines N, the number of mines in all")),
            (Script::Odds { file }, Some(mines)) => scripts::odds(file.as_deref(), mines, session),
        }
    }
}

impl Args {
    fn field(&self, usual: Preset) -> Flow<Field> {
        let (Size { rows, columns }, mines) = self.level.unwrap_or(usual).measurements();
        let size = Size { rows: self.rows.unwrap_or(rows), columns: self.cols.unwrap_or(columns) };
        let as_dense =
            size.rows.saturating_mul(size.columns).saturating_mul(mines) / (rows * columns);
        checked_field(size, self.mines.unwrap_or(as_dense.max(1)), self.no_guess)
            .map_err(Stop::Misused)
    }
}

#[derive(Clone)]
pub struct Minesweeper(Field);

impl Setup for Minesweeper {
    type State = State;

    const FACTS: Facts = Facts {
        has_best_score: false,
        max_actions: 3 * MAX_SIDE * MAX_SIDE,
        words_in_play: &["reveal", "r", "flag", "f", "chord", "c", "flags", "odds"],
        saved_seats: 0,
        ..Facts::of::<Self>("minesweeper")
    };

    fn start(&mut self, _: Seed, _: usize) -> History<State> {
        History::new(State::new(self.0))
    }

    fn save(&self, start: &State) -> SavedStart {
        let (size, mines, promise) = (start.seen.view.size, start.seen.view.mines, self.0.promise);
        let options = vec![
            ("rows", size.rows.to_string()),
            ("columns", size.columns.to_string()),
            ("mines", mines.to_string()),
            ("no guess", (promise == Promise::NoGuess).to_string()),
        ];
        SavedStart { options, ..SavedStart::default() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let size = Size { rows: save.field("rows")?, columns: save.field("columns")? };
        let field = checked_field(size, save.field("mines")?, save.field("no guess")?)
            .map_err(FileError::new)?;
        Ok((Self(field), State::new(field)))
    }

    fn variant(&self, start: &State) -> String {
        let (size, mines) = (start.seen.view.size, start.seen.view.mines);
        let preset = Preset::value_variants().iter().find(|it| it.measurements() == (size, mines));
        let name = preset.and_then(Preset::to_possible_value).map(|it| it.get_name().to_owned());
        let promise = if self.0.promise == Promise::NoGuess { "-no-guess" } else { "" };
        name.unwrap_or(format!("{}x{}-{mines}", size.rows, size.columns)) + promise
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        set_next_level(level, "board", |preset: Preset| {
            (self.0.size, self.0.mines) = preset.measurements()
        })
    }
}

fn checked_field(size: Size, mines: usize, no_guess: bool) -> Result<Field, &'static str> {
    if ![size.rows, size.columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        Err("a board has from 1 to 100 rows, and from 1 to 100 columns")
    } else if !(1..size.area()).contains(&mines) {
        Err("a board has at least one mine, and at least one square without")
    } else if no_guess && !engine::suits_no_guess(size, mines) {
        Err("a board without guessing is at least 5 by 5, and at most a quarter mined")
    } else {
        Ok(Field {
            size,
            mines,
            promise: if no_guess { Promise::NoGuess } else { Promise::Opening },
        })
    }
}
