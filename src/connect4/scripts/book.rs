//! The command `connect4 book`.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;

use super::replay;
use crate::connect4::engine::book::{MAX_PIECES, Record, code_in};
use crate::connect4::engine::book_maker::{BUILT_IN_SCOPE, BookMaker, Scope};
use crate::connect4::engine::{Book, Position, Solver};
use crate::console::Progress;
use crate::files::{self, FileError};
use crate::front::{Flow, Session, Threads};

const BOOK_TABLE_MEGABYTES: usize = 512;
const MAX_BOOK_BYTES: u64 = 64 << 20;
const TIME_BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(20);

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
        let named = |fault: FileError| fault.in_file(self.file.display());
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
fn read_book(path: &Path) -> Result<Vec<Record>, FileError> {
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
        Err(FileError::new("that file is not a book, so it was left as it is"))
    }
}
