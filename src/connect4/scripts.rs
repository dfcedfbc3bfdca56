//! Connect 4's commands for scripts: `solve` and `book`.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;

use super::engine::{
    BUILT_IN_SCOPE, Book, BookMaker, Bounds, MAX_PIECES, Position, Record, Scope, Solver,
    TABLE_MEGABYTES, code_in,
};
use super::format::moves_on;
use super::state::{Column, Illegal, State};
use crate::console::{Progress, quoted};
use crate::files::{self, Fault};
use crate::front::{Flow, Session, Threads, answer_lines};
use crate::model::Position as _;

const BOOK_TABLE_MEGABYTES: usize = 512;
const MAX_BOOK_BYTES: u64 = 64 << 20;
const TIME_BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(20);

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print the exact score of each position
    Solve(Solve),
    /// Work out an opening book like the built-in one
    #[command(hide = true)]
    Book(MakeBook),
}

#[derive(clap::Args)]
#[command(after_help = "\
A score is for the side to move. 0 is a draw. A win is 22 less the winner's
pieces when it comes, and a loss is the negative of that.

Example:
  echo 4453 | cli-games connect4 solve --all")]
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
    pub fn run(self, session: &mut Session) -> Flow {
        let book = if self.no_book { Book::EMPTY } else { Book::BUILT_IN };
        let mut solver = Solver::new(TABLE_MEGABYTES, self.threads.count(), book);
        answer_lines(self.file.as_deref(), session, |line, mut progress| {
            let moves = moves_on(line);
            let position = Position::of(&replay(&moves)?);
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
            let scores = Column::ALL.map(|column| match position.landing(column) {
                0 => "-".to_owned(),
                _ => solver
                    .narrow_move(position, column, Bounds::UNKNOWN, keep_going)
                    .lower
                    .to_string(),
            });
            Ok(format!("{moves} {}", scores.join(" ")))
        })
    }
}

/// A game that is not over. The error is the cause.
fn replay(moves: &str) -> Result<State, String> {
    let mut state = State::default();
    for (number, digit) in (1..).zip(if moves == "-" { "" } else { moves }.chars()) {
        let column = Column::from_digit(digit).ok_or_else(|| {
            format!("move {number} is {}, not a column from 1 to 7", quoted(&digit.to_string()))
        })?;
        state.play(column).map_err(|illegal| match illegal {
            Illegal::Full(_) => format!("move {number} is in column {column}, which is full"),
            Illegal::GameOver => format!("move {number} comes after the game is over"),
        })?;
    }
    match state.winning_piece() {
        Some(piece) => Err(format!("the game is over: {piece} has won")),
        None if state.is_over() => Err("the game is over: the board is full".to_owned()),
        None => Ok(state),
    }
}

#[derive(clap::Args)]
pub struct MakeBook {
    /// The book to write. If it is there already, the work goes on from it.
    file: PathBuf,

    /// Hold every position with up to this many pieces
    #[arg(long, value_name = "N", default_value_t = BUILT_IN_SCOPE.all, value_parser = piece_count())]
    all: usize,

    /// Hold the positions that perfect play meets, with up to this many pieces
    #[arg(long, value_name = "N", default_value_t = BUILT_IN_SCOPE.lines, value_parser = piece_count())]
    lines: usize,

    /// Cover only what follows these moves
    #[arg(long, value_name = "MOVES", default_value = "-", value_parser = early_position)]
    from: Position,

    #[command(flatten)]
    threads: Threads,
}

fn piece_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(..=MAX_PIECES as u64)
}

fn early_position(moves: &str) -> Result<Position, String> {
    let state = replay(moves)?;
    let is_early = state.moves().len() <= MAX_PIECES;
    is_early.then(|| Position::of(&state)).ok_or(format!("a book ends at {MAX_PIECES} pieces"))
}

impl MakeBook {
    pub fn run(self, session: &mut Session) -> Flow {
        let named = |fault: Fault| fault.in_file(self.file.display());
        let write = |records: &BTreeMap<u64, Record>| {
            let bytes = Vec::from_iter(records.values().flatten().copied());
            files::write_over(&self.file, &bytes, "a book", |path| read_book(path).map(|_| true))
        };
        let earlier = read_book(&self.file).map_err(named)?;
        let (mut progress, mut last_written, mut written) =
            (Progress::start(), None::<Instant>, Ok(()));
        let mut on_record = |records: &BTreeMap<u64, Record>| {
            progress.show(|| format!("{} positions", records.len()));
            if last_written.is_none_or(|time| time.elapsed() > TIME_BETWEEN_CHECKPOINTS) {
                (written, last_written) = (write(records), Some(Instant::now()));
            }
            written.is_ok()
        };
        let solver = Solver::new(BOOK_TABLE_MEGABYTES, self.threads.count(), Book::EMPTY);
        let scope = Scope { all: self.all, lines: self.lines };
        let records = BookMaker::new(solver, Book(&earlier), &mut on_record).make(self.from, scope);
        drop(progress);
        let records = records.unwrap_or_default();
        written.and_then(|()| write(&records)).map_err(named)?;
        session.say(format_args!("positions: {}", records.len()))
    }
}

/// A file that is not there yet is an empty book.
fn read_book(path: &Path) -> Result<Vec<Record>, Fault> {
    let mut bytes = Vec::new();
    match files::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        file => file?.take(MAX_BOOK_BYTES).read_to_end(&mut bytes)?,
    };
    let (records, rest) = bytes.as_chunks();
    // A book starts with a position of few pieces, and so with a byte that no text does.
    let is_book = rest.is_empty()
        && bytes.first().is_none_or(|&byte| byte < b'\t')
        && records.is_sorted_by(|&a, &b| code_in(a) < code_in(b));
    if is_book {
        Ok(records.to_vec())
    } else {
        Err(Fault::new("that file is not a book, so it was left as it is"))
    }
}
