//! Keeps each unfinished game in a folder, until its ending is in the history.

mod autosave_file;

use std::cmp::Reverse;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Save;
use super::folders::{NO_HOME, state_folder};
use super::save::{self, Summary};
use crate::console::visible;
use crate::engine_kit::Sorting;
use crate::files::{self, FileError};
use crate::model::Seed;
use crate::words::counted;
pub use autosave_file::AutosaveFile;

pub struct AutosaveStore {
    folder: Option<PathBuf>,
    is_failing: bool,
}

impl AutosaveStore {
    pub fn in_state_folder() -> Self {
        let folder = state_folder().map(|state| state.join("unfinished"));
        Self { folder, is_failing: false }
    }

    /// Lists the games that no other window is playing, latest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let mut games = self.all();
        games.retain(|game| !game.is_in_use());
        games
    }

    /// Gives a warning for each file that cannot be offered, such as one that is cut off or newer.
    pub fn warnings(&self) -> Vec<String> {
        let warning = |path: PathBuf| {
            let fault = Unfinished::at(&path).err().filter(|_| path.exists())?;
            Some(format!("warning: cannot offer {}", fault.in_file(path.display())))
        };
        let mut warnings = Vec::from_iter(self.paths().filter_map(warning));
        warnings.order_by(Ord::cmp);
        warnings
    }

    /// Claims a file for a new game, which will come first in the list.
    pub fn new_file(&self, game: &str) -> Result<AutosaveFile, FileError> {
        let folder = self.folder.as_ref().ok_or_else(|| FileError::new(NO_HOME))?;
        // The clock may have been set back, so the new number must also exceed all the others.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let order = self.paths().map(|path| order_of(&path).saturating_add(1)).fold(now, u128::max);
        AutosaveFile::claim(folder.join(format!("{game}-{order}-{}.save", std::process::id())))
    }

    /// Lists the games with this seed, each with its save. Another window may be playing one.
    pub fn with_seed(&self, game: &str, seed: Seed) -> Vec<(Unfinished, Save)> {
        let alike =
            self.all().into_iter().filter(|it| it.game() == game && it.summary.seed == seed);
        alike.filter_map(|entry| Save::open(&entry.path).ok().map(|save| (entry, save))).collect()
    }

    /// Deletes the locks and drafts that a killed program left behind.
    pub fn tidy(&self) {
        let Some(folder) = &self.folder else { return };
        autosave_file::remove_strays(folder);
        files::remove_abandoned_drafts(folder);
    }

    /// Takes note of how a write went. Only the first failure in a row gets a warning.
    pub fn warning(&mut self, fault: Option<&FileError>) -> Option<String> {
        let was_failing = std::mem::replace(&mut self.is_failing, fault.is_some());
        fault.filter(|_| !was_failing).map(|fault| match &self.folder {
            Some(folder) => {
                format!("warning: cannot keep this game in {}: {fault}", folder.display())
            }
            None => format!("warning: cannot keep this game: {fault}"),
        })
    }

    /// Lists the games that can be read, latest first.
    fn all(&self) -> Vec<Unfinished> {
        let mut games = Vec::from_iter(self.paths().filter_map(|path| Unfinished::at(&path).ok()));
        games.order_by_key(|game| Reverse((game.order, game.last_played, game.path.clone())));
        games
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.folder.as_deref().into_iter().flat_map(files::paths_in);
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "save"))
    }
}

/// Finds the number that `new_file` put in a file's name, or 0 for any other name.
fn order_of(path: &Path) -> u128 {
    let name = path.file_name().and_then(|name| name.to_str());
    name.and_then(|name| name.split('-').nth(1)?.parse().ok()).unwrap_or(0)
}

pub struct Unfinished {
    summary: Summary,
    /// A later game has a higher number in its file's name.
    order: u128,
    last_played: SystemTime,
    path: PathBuf,
}

impl Unfinished {
    fn at(path: &Path) -> Result<Self, FileError> {
        let file = path.metadata()?;
        // Opening a pipe of this name would wait for ever.
        if !file.is_file() {
            return Err(FileError::new("it is not a file"));
        }
        let (summary, last_played) = (save::peek(path)?, file.modified()?);
        Ok(Self { summary, order: order_of(path), last_played, path: path.to_owned() })
    }

    pub fn is_in_use(&self) -> bool {
        autosave_file::is_in_use(&self.path)
    }

    pub fn game(&self) -> &str {
        &self.summary.game
    }

    pub fn played(&self) -> usize {
        self.summary.played
    }

    /// Opens the game. With `to_keep` it also claims the file, so that no other window offers the
    /// game.
    pub fn open(&self, to_keep: bool) -> anyhow::Result<(Save, Option<AutosaveFile>)> {
        if self.is_in_use() {
            anyhow::bail!("that game is being played in another window");
        }
        // A game opens even from a folder that cannot be written. Its first move gets a warning.
        let file = to_keep.then(|| AutosaveFile::claim(self.path.clone()).ok()).flatten();
        Ok((Save::open(&self.path)?, file))
    }

    /// Deletes the game, unless another copy of the program has taken it up.
    pub fn discard(&self) {
        if let Ok(file) = AutosaveFile::claim(self.path.clone()) {
            file.discard();
        }
    }
}

impl Display for Unfinished {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let age = match self.last_played.elapsed().unwrap_or_default().as_secs() / 60 {
            0 => "just now".to_owned(),
            minutes @ ..60 => format!("{} ago", counted(minutes, "minute")),
            minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
            minutes => format!("{} ago", counted(minutes / 1440, "day")),
        };
        write!(formatter, "{}, {}, {age}", visible(self.game()), counted(self.played(), "move"))
    }
}
