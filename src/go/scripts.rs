//! Go's commands for scripts: `score` and `gtp`.

use std::path::PathBuf;

use super::points::Points;
use super::record::Record;
use super::state::State;
use super::{engine, format};
use crate::front::{Flow, Session, gtp};
use crate::model::Level;
use crate::model::colour::result;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print a game's area score, such as B+3.5
    Score {
        /// An SGF file, or - for stdin
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Play for another program, through the Go Text Protocol
    Gtp(gtp::Args),
}

impl Script {
    pub fn run(self, level: Option<Level>, session: &mut Session) -> Flow {
        match self {
            Self::Score { file } => session.say(result(lead(&format::read_file(&file)?))),
            Self::Gtp(gtp) => gtp.serve::<super::gtp::GtpPosition>(level, session),
        }
    }
}

/// No stones are dead before a game's end.
pub fn lead(record: &Record) -> f64 {
    let state = State::at_end_of(record);
    let judged =
        || if record.is_finished { engine::dead_stones(state.board()) } else { Points::NONE };
    state.lead(record.dead.unwrap_or_else(judged))
}
