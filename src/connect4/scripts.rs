//! Connect 4's commands for scripts: `solve` and `book`.

#[cfg(feature = "training")]
mod book;

use std::path::PathBuf;

use super::engine::{Book, Bounds, Position, Solver, TABLE_MEGABYTES};
use super::format::moves_on;
use super::size::columns;
use super::state::{Column, Illegal, State};
use crate::console::quoted;
use crate::front::{Flow, Session, Threads, answer_lines};
use crate::model::Position as _;
use crate::model::grid::Size;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print the exact score of each position
    Solve(Solve),
    /// Work out an opening book like the built-in one
    #[cfg(feature = "training")]
    #[command(hide = true)]
    Book(book::MakeBook),
}

impl Script {
    pub fn run(self, size: Size, session: &mut Session) -> Flow {
        match self {
            Self::Solve(solve) => solve.run(size, session),
            #[cfg(feature = "training")]
            Self::Book(book) => book.run(size, session),
        }
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
A score is for the side to move. 0 is a draw. A win is 22 less the winner's
pieces when it comes, and a loss is the negative of that. On any board, a win
is half the cells that are empty before the winning piece, rounded up.

Examples:
  echo 4453 | cli-games connect4 solve --all
  echo - | cli-games connect4 solve --rows 6 --cols 6")]
pub struct Solve {
    /// A position a line, as the columns played; - is the empty board [default: stdin]
    file: Option<PathBuf>,

    /// Print a score for each column, or - for a full one
    #[arg(long)]
    all: bool,

    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,

    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    fn run(self, size: Size, session: &mut Session) -> Flow {
        let book = if self.no_book { Book::EMPTY } else { Book::of(size) };
        let mut solver = Solver::new(size, TABLE_MEGABYTES, self.threads.count(), book);
        answer_lines(self.file.as_deref(), session, |line, mut progress| {
            let moves = moves_on(line);
            let position = Position::of(&replay(&moves, size)?);
            let start = solver.nodes();
            let keep_going = &mut |nodes: u64| {
                progress.show(|| {
                    format!("Solving {moves}: {} million positions", (nodes - start) / 1_000_000)
                });
                true
            };
            if !self.all {
                return Ok(format!(
                    "{moves} {}",
                    solver.narrow(position, Bounds::UNKNOWN, keep_going).lower
                ));
            }
            let scores = columns(size).map(|column| match position.landing(column) {
                0 => "-".to_owned(),
                _ => solver
                    .narrow_move(position, column, Bounds::UNKNOWN, keep_going)
                    .lower
                    .to_string(),
            });
            Ok(format!("{moves} {}", Vec::from_iter(scores).join(" ")))
        })
    }
}

/// Plays the moves of a game that is not over, or says what is wrong with them.
fn replay(moves: &str, size: Size) -> Result<State, String> {
    let mut state = State::new(size);
    for (number, digit) in (1..).zip(if moves == "-" { "" } else { moves }.chars()) {
        let column = Column::from_digit(digit, size).ok_or(Illegal::NoSuchColumn);
        column.and_then(|column| state.play(column)).map_err(|illegal| match illegal {
            Illegal::NoSuchColumn => {
                let (digit, last) = (quoted(&digit.to_string()), size.columns);
                format!("move {number} is {digit}, not a column from 1 to {last}")
            }
            Illegal::Full(column) => format!("move {number} is in column {column}, which is full"),
            Illegal::GameOver => format!("move {number} comes after the game is over"),
        })?;
    }
    match state.winning_piece() {
        Some(piece) => Err(format!("the game is over: {piece} has won")),
        None if state.is_over() => Err("the game is over: the board is full".to_owned()),
        None => Ok(state),
    }
}
