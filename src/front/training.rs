//! What the `train` commands share: a new file, checkpoints and progress.

use std::fs::File;
use std::path::Path;

use super::{Flow, Session};
use crate::console::{Progress, bar};
use crate::engine_kit::training::Learner;
use crate::files::{self, Fault};

/// `file` must be new, so that no earlier weights are lost.
pub fn train<L: Learner>(mut learner: L, total: u64, file: &Path, session: &mut Session) -> Flow {
    let named = |error| Fault::from(error).in_file(file.display());
    files::open_with(File::options().write(true).create_new(true), file).map_err(named)?;
    while learner.done() < total {
        let checkpoint = total.min(learner.done() + L::BETWEEN_CHECKPOINTS);
        let mut progress = Progress::start();
        while learner.done() < checkpoint {
            learner.practise(total);
            progress.show(|| format!("{} of {total} {}", bar(learner.done(), total), L::UNIT));
        }
        files::write_whole(file, &learner.weights_file()).map_err(named)?;
        drop(progress);
        session.say(learner.report())?;
        session.console.flush()?;
    }
    Ok(())
}
