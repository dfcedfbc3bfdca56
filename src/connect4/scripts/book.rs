//! The command `connect4 book`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::replay;
use crate::connect4::engine::book::{Record, decode};
use crate::connect4::engine::book_maker::{BUILT_IN_SCOPE, BookMaker, Records, Scope, encode};
use crate::connect4::engine::{Book, Position};
use crate::connect4::size::USUAL_SIZE;
use crate::console::Progress;
use crate::files::{self, FileError};
use crate::front::{Flow, Session, Stop, Threads, within};
use crate::model::grid::Size;

const MAX_PIECES: usize = 17;
const MAX_BOOK_BYTES: u64 = 64 << 20;
const TIME_BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
pub struct MakeBook {
    /// The book to write. If it is there already, the work goes on from it.
    file: PathBuf,

    /// Hold the positions that perfect play meets, with up to this many pieces
    #[arg(long, value_name = "N", default_value_t = BUILT_IN_SCOPE.lines, value_parser = within(0..=MAX_PIECES))]
    lines: usize,

    /// Also hold this many of the early positions that are hardest to solve
    #[arg(long, value_name = "N", default_value_t = BUILT_IN_SCOPE.hardest)]
    hardest: usize,

    /// Choose those among the positions with up to this many pieces
    #[arg(long, value_name = "N", default_value_t = BUILT_IN_SCOPE.pieces, value_parser = within(0..=MAX_PIECES))]
    pieces: usize,

    /// The size of the solver's table, which is rounded down to a power of two
    #[arg(long, value_name = "N", default_value_t = 8192)]
    #[arg(value_parser = within(2..=32_768))]
    megabytes: usize,

    /// Cover only what follows these moves
    #[arg(long, value_name = "MOVES", default_value = "-", value_parser = early_position)]
    from: Position,

    #[command(flatten)]
    threads: Threads,
}

fn early_position(moves: &str) -> Result<Position, String> {
    let state = replay(moves, USUAL_SIZE)?;
    let is_early = state.moves().len() <= MAX_PIECES;
    is_early.then(|| Position::of(&state)).ok_or(format!("a book ends at {MAX_PIECES} pieces"))
}

impl MakeBook {
    pub fn run(self, size: Size, session: &mut Session) -> Flow {
        if size != USUAL_SIZE {
            return Err(Stop::Misused("only the usual board has a book"));
        }
        let named = |fault: FileError| fault.in_file(self.file.display());
        let write = |records: &Records| {
            let bytes = encode(records);
            files::write_over(&self.file, &bytes, "a book", |path| read_book(path).map(|_| true))
        };
        let earlier = read_book(&self.file).map_err(named)?;
        let (mut progress, mut last_written, mut written) =
            (Progress::start(), None::<Instant>, Ok(()));
        let mut on_record = |records: &Records| {
            progress.show(|| format!("{} positions", records.len()));
            if last_written.is_none_or(|time| time.elapsed() > TIME_BETWEEN_CHECKPOINTS) {
                (written, last_written) = (write(records), Some(Instant::now()));
            }
            written.is_ok()
        };
        let (megabytes, threads) = (1 << self.megabytes.ilog2(), self.threads.count());
        let scope = Scope { lines: self.lines, hardest: self.hardest, pieces: self.pieces };
        let records = BookMaker::new(megabytes, threads, Book(earlier.leak()), &mut on_record)
            .make(self.from, scope);
        drop(progress);
        let records = records.unwrap_or_default();
        written.and_then(|()| write(&records)).map_err(named)?;
        session.say(format_args!("positions: {}", records.len()))
    }
}

/// A file that is empty or not there yet is an empty book.
fn read_book(path: &Path) -> Result<Vec<Record>, FileError> {
    let mut bytes = Vec::new();
    match files::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => 0,
        file => file?.take(MAX_BOOK_BYTES).read_to_end(&mut bytes)?,
    };
    let records = if bytes.is_empty() { Some(Vec::new()) } else { decode(&bytes) };
    records.ok_or_else(|| FileError::new("that file is not a book, so it was left as it is"))
}
