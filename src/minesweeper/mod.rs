//! Minesweeper: its arguments.

mod advice;
mod drawing;
mod engine;
mod format;
mod narration;
mod prompt;
mod scripts;
mod state;
mod view;

use crate::model::grid::Size;
use crate::play::{Arguments, Flow, Players, Session, Stop, launch};
use prompt::Minesweeper;
use scripts::Script;
use state::MAX_SIDE;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Preset {
    #[value(alias = "easy")]
    Beginner,
    #[value(alias = "medium")]
    Intermediate,
    #[value(alias = "hard")]
    Expert,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games minesweeper --level expert --no-guess   A board that logic can clear
  cli-games minesweeper --rows 12 --cols 20         A board of your own
  cli-games minesweeper odds --mines 10 board.txt   Each cell's chance of a mine")]
pub struct Args {
    /// 9 by 9 with 10 mines (the default), 16 by 16 with 40, or 16 by 30 with 99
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

    #[command(subcommand)]
    script: Option<Script>,
}

impl Arguments for Args {
    type Game = Minesweeper;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("", ""), ("--level expert --no-guess", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] =
        &["e5", "a1", "b7", "h3", "i9", "flag d6", "flag f3", "flag a9", "chord e4"];

    fn run(self, session: &mut Session) -> Flow {
        match &self.script {
            None => launch(Minesweeper(self.field(Preset::Beginner)?), Players::HUMAN, session),
            Some(Script::Bench(bench)) => {
                scripts::measure(bench, self.field(Preset::Expert)?, session)
            }
            Some(Script::Odds { .. })
                if self.level.is_some() || self.rows.or(self.cols).is_some() || self.no_guess =>
            {
                Err(Stop::Misused("odds reads the board from its input, and takes only --mines"))
            }
            Some(Script::Odds { file }) => {
                let mines = self
                    .mines
                    .ok_or(Stop::Misused("odds needs --mines N, the number of mines in all"))?;
                scripts::odds(file.as_deref(), mines, session)
            }
        }
    }
}

impl Args {
    fn field(&self, usual: Preset) -> Flow<Field> {
        let (rows, columns, mines) = match self.level.unwrap_or(usual) {
            Preset::Beginner => (9, 9, 10),
            Preset::Intermediate => (16, 16, 40),
            Preset::Expert => (16, 30, 99),
        };
        let size = Size { rows: self.rows.unwrap_or(rows), columns: self.cols.unwrap_or(columns) };
        let as_dense =
            size.rows.saturating_mul(size.columns).saturating_mul(mines) / (rows * columns);
        Field::new(size, self.mines.unwrap_or(as_dense.max(1)), self.no_guess)
            .map_err(Stop::Misused)
    }
}

/// A board's measurements, which go together.
#[derive(Clone, Copy)]
pub struct Field {
    size: Size,
    mines: usize,
    no_guess: bool,
}

impl Field {
    fn new(size: Size, mines: usize, no_guess: bool) -> Result<Self, &'static str> {
        if ![size.rows, size.columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            Err("a board has from 1 to 100 rows, and from 1 to 100 columns")
        } else if !(1..size.area()).contains(&mines) {
            Err("a board has at least one mine, and at least one square without")
        } else if no_guess && !engine::suits_no_guess(size, mines) {
            Err("a board without guessing is at least 5 by 5, and at most a quarter mined")
        } else {
            Ok(Self { size, mines, no_guess })
        }
    }
}
