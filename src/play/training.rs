//! What the `train` commands share: a new file, checkpoints and progress.

use std::fs::File;
use std::path::Path;

use super::{Flow, Session};
use crate::console::bar;
use crate::files::{self, Fault};

pub trait Learner {
    /// What it counts, in the plural.
    const UNIT: &str;
    const BETWEEN_CHECKPOINTS: u64;

    fn done(&self) -> u64;

    /// A short stretch of a training of `total`.
    fn practise(&mut self, total: u64);

    fn weights_file(&self) -> Vec<u8>;

    /// A line on how it has done since the last report.
    fn report(&mut self) -> String;
}

/// `file` must be new, so that no earlier weights are lost.
pub fn train<L: Learner>(mut learner: L, total: u64, file: &Path, session: &mut Session) -> Flow {
    let named = |error| Fault::from(error).in_file(file.display());
    File::create_new(file).map_err(named)?;
    while learner.done() < total {
        let checkpoint = total.min(learner.done() + L::BETWEEN_CHECKPOINTS);
        let mut progress = session.progress();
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
