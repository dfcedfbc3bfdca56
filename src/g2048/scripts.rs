//! The commands of 2048 for scripts: `move`, `bench` and `train`.

use std::path::{Path, PathBuf};

use super::board::{Board, LAST_TILE, SIDES, USUAL_SIDE, largest_tile};
use super::state::{State, key};
use super::{engine, parse_target, usual_target};
use crate::files::FileError;
use crate::front::{Bench, Flow, ScriptInput, Session, mean, share};
use crate::model::{Level, Seed, SeededGame};

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print the AI's move for each board: w, a, s, d, or - if it is stuck
    Move {
        /// A board or a row a line: a number a cell, with 0 or . for empty [default: stdin]
        file: Option<PathBuf>,
    },
    /// Let the AI play games to their end (10 unless told), and print its strength and cost
    Bench {
        #[command(flatten)]
        bench: Bench,

        /// End a game at this tile [default: 32768 on 5 by 5 or more, where the AI seldom loses]
        #[arg(long, value_name = "N", value_parser = parse_target)]
        until: Option<u32>,
    },
    /// Learn weights like the built-in ones, for a size of 3 or 4
    #[cfg(feature = "training")]
    #[command(hide = true)]
    Train {
        /// A new file for the weights, which is also written now and then on the way
        file: PathBuf,

        /// How many moves to learn from
        #[arg(long, value_name = "N")]
        moves: u64,
    },
}

impl Script {
    pub fn run(self, side: usize, level: Level, session: &mut Session) -> Flow {
        match self {
            Self::Move { file } => answer_boards(file.as_deref(), side, level, session),
            Self::Bench { bench, until } => {
                let last = until.unwrap_or(if side > USUAL_SIDE { 32768 } else { LAST_TILE });
                measure(&bench, side, last, level, session)
            }
            #[cfg(feature = "training")]
            Self::Train { .. } if side > USUAL_SIDE => {
                Err(crate::front::Stop::Misused("only the sizes 3 and 4 have weights to learn"))
            }
            #[cfg(feature = "training")]
            Self::Train { file, moves } => {
                let trainer = engine::training::Trainer::new(side, session.seeds.take_next());
                crate::front::training::train(trainer, moves, &file, session)
            }
        }
    }
}

fn answer_boards(path: Option<&Path>, side: usize, level: Level, session: &mut Session) -> Flow {
    let (mut input, mut reader) = (
        ScriptInput::open(path, "boards, with a number for each cell", session)?,
        BoardReader { side, lines: Vec::new() },
    );
    loop {
        let line = input.next_line(session)?;
        let boards = match &line {
            Some((number, text)) => reader.feed(*number, text),
            None => Vec::from_iter(reader.take_board()),
        };
        for board in boards {
            match board {
                Ok(board) => session.say(engine::choose(board, level).map_or('-', key))?,
                Err(fault) => input.refuse(fault, session)?,
            }
            session.console.flush()?;
        }
        if line.is_none() {
            return input.finish();
        }
    }
}

/// A reader of boards that come whole on a line, or a row a line.
struct BoardReader {
    side: usize,
    /// The lines of the board under way, each with its number and its cells.
    lines: Vec<(usize, Vec<String>)>,
}

impl BoardReader {
    /// Gives any board that the line cuts short, and then any that it completes.
    fn feed(&mut self, number: usize, line: &str) -> Vec<Result<Board, FileError>> {
        let line = line.trim();
        let is_rule = line.contains("--") && !line.contains(char::is_alphanumeric);
        // The game's own status line comes along when a board is copied from it.
        if is_rule || line.starts_with('#') || line.starts_with("Turn:") {
            return Vec::new();
        }
        let fields = line.split(|it: char| it.is_whitespace() || ",;|[]\"".contains(it));
        let cells = fields.filter(|it| !it.is_empty()).map(|it| if it == "." { "0" } else { it });
        let cells = Vec::from_iter(cells.map(str::to_owned));
        // A row with one cell too many or too few still counts, or later boards would shift.
        let is_row = cells.len().abs_diff(self.side) <= 1;
        let cut_short = if is_row { None } else { self.take_board() };
        self.lines.extend((!cells.is_empty()).then_some((number, cells)));
        let whole = if is_row && self.lines.len() < self.side { None } else { self.take_board() };
        cut_short.into_iter().chain(whole).collect()
    }

    fn take_board(&mut self) -> Option<Result<Board, FileError>> {
        let (side, lines) = (self.side, std::mem::take(&mut self.lines));
        let &(first, _) = lines.first()?;
        if let Some((number, cells)) = lines.iter().find(|it| lines.len() > 1 && it.1.len() != side)
        {
            let cause = format!("a row has {side} numbers, not {}", cells.len());
            return Some(Err(FileError::at(*number, cause)));
        }
        let cells = Vec::from_iter(lines.into_iter().flat_map(|(_, cells)| cells));
        let other_side = SIDES.into_iter().find(|&it| it != side && it * it == cells.len());
        let advice = other_side.map_or(String::new(), |it| format!("; for that, give --size {it}"));
        let board = Board::parse(&cells.join(" "), side);
        Some(board.map_err(|cause| FileError::at(first, cause + &advice)))
    }
}

fn measure(bench: &Bench, side: usize, last: u32, level: Level, session: &mut Session) -> Flow {
    if level != Level::Easy {
        engine::warm_up(side);
    }
    let start = |seed: Seed| State::new(Board::opening(side, &mut seed.start_rng()), last);
    let (games, cost) =
        bench.play(10, session, |seed| SeededGame::play_out(start(seed), seed, level))?;
    session.say(format_args!(
        "mean points: {}",
        mean(games.iter().map(|game| game.points() as f64), 0.0..=f64::MAX, 0)
    ))?;
    let tiles = std::iter::successors(Some(usual_target(side)), |tile| Some(2 * tile));
    for tile in tiles.take_while(|&tile| tile <= last.min(largest_tile(side))) {
        let reached = games.iter().filter(|game| game.board().highest() >= tile).count();
        if tile <= 32768 || reached > 0 {
            session.say(format_args!("reached {tile}: {}", share(reached as f64, games.len())))?;
        }
    }
    let moves: u64 = games.iter().map(State::turn).sum();
    session.say(format_args!("moves: {moves}"))?;
    session.say(format_args!("cpu per move: {:.4} ms", cost.as_secs_f64() * 1000.0 / moves as f64))
}
