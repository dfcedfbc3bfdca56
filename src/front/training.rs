//! The loop of every `train` command, with its new file, checkpoints and progress.

use std::fs::File;
use std::path::Path;

use super::session::Session;
use super::stop::Flow;
use crate::console::{Progress, bar};
use crate::engine_kit::training::Trainable;
use crate::files::{self, FileError};

/// Trains for `total` units. The `file` must be new, so that no earlier weights are lost.
pub fn train<T: Trainable>(mut trainer: T, total: u64, file: &Path, session: &mut Session) -> Flow {
    let named = |error| FileError::from(error).in_file(file.display());
    files::open_with(File::options().write(true).create_new(true), file).map_err(named)?;
    while trainer.done() < total {
        let checkpoint = total.min(trainer.done() + T::BETWEEN_CHECKPOINTS);
        let mut progress = Progress::start();
        while trainer.done() < checkpoint {
            trainer.train_batch(total);
            progress.show(|| format!("{} of {total} {}", bar(trainer.done(), total), T::UNIT));
        }
        files::write_whole(file, &trainer.weights_file()).map_err(named)?;
        drop(progress);
        session.say(trainer.report())?;
        session.console.flush()?;
    }
    Ok(())
}
