//! The folder of unfinished games.
//!
//! Each game has a save of its own there, and a lock file that is held while it is being played.
//! The system frees a lock however its holder ends, so an unlocked save is one to offer.

use std::cmp::Reverse;
use std::env;
use std::fmt::{self, Display};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Save, save};
use crate::console::visible;
use crate::files::{self, Durability, Fault};
use crate::words::counted;

const GAMES_KEPT: usize = 5;

pub struct Shelf {
    folder: Option<PathBuf>,
    warned: bool,
}

impl Shelf {
    pub fn in_state_folder() -> Self {
        let folder = state_folder().map(|state| state.join("cli-games").join("unfinished"));
        Self { folder, warned: false }
    }

    /// The games on offer, latest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let mut games = self.folder.as_deref().map(list).unwrap_or_default();
        games.truncate(GAMES_KEPT);
        games
    }

    /// Writes a game to its slot, which is made on first use. Returns a warning for the first
    /// failure only.
    pub(super) fn keep(
        &mut self,
        slot: &mut Option<Slot>,
        game: &str,
        text: &str,
    ) -> Option<String> {
        let fault = self.write(slot, game, text).err()?;
        let first = !std::mem::replace(&mut self.warned, true);
        first.then(|| match &self.folder {
            Some(folder) => {
                format!("warning: cannot keep this game in {}: {fault}", folder.display())
            }
            None => format!("warning: cannot keep this game: {fault}"),
        })
    }

    fn write(&self, slot: &mut Option<Slot>, game: &str, text: &str) -> Result<(), Fault> {
        let folder = self.folder.as_ref().ok_or_else(|| Fault::new("there is no home folder"))?;
        save::check_size(text)?;
        let slot = match slot {
            Some(slot) => slot,
            None => {
                fs::create_dir_all(folder)?;
                forget_oldest(folder);
                let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
                let name = format!("{game}-{now}-{}.save", std::process::id());
                slot.insert(Slot::claim(folder.join(name))?)
            }
        };
        Ok(files::replace(
            &slot.path,
            &draft(&slot.path),
            text.as_bytes(),
            Durability::KilledProcess,
        )?)
    }
}

pub struct Unfinished {
    pub game: String,
    moves: usize,
    last_played: SystemTime,
    path: PathBuf,
}

impl Unfinished {
    /// With `to_keep`, the game goes on in the same slot, and no other copy can offer it.
    pub fn open(&self, to_keep: bool) -> anyhow::Result<(Save, Option<Slot>)> {
        if is_in_use(&self.path) {
            anyhow::bail!("that game is being played in another window");
        }
        // A folder that cannot be written still gives up its games; the first move warns of it.
        let slot = to_keep.then(|| Slot::claim(self.path.clone()).ok()).flatten();
        Ok((Save::open(&self.path)?, slot))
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
        write!(formatter, "{}, {}, {age}", visible(&self.game), counted(self.moves, "move"))
    }
}

/// The sole right to write one unfinished game.
pub struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn claim(path: PathBuf) -> Result<Self, Fault> {
        let lock = File::create(lock_file(&path))?;
        // Where the file system has no locks, each write is still whole.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Fault::new("another copy of the program has it"));
        }
        fs::remove_file(draft(&path)).ok();
        Ok(Self { path, _lock: lock })
    }

    pub(super) fn discard(self) {
        fs::remove_file(&self.path).ok();
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        fs::remove_file(lock_file(&self.path)).ok();
        self.path.parent().map(forget_oldest);
    }
}

/// The saves that nobody is playing, latest first. Those of a newer format are left alone.
fn list(folder: &Path) -> Vec<Unfinished> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut games: Vec<Unfinished> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "save"))
        .filter(|path| path.is_file() && !is_in_use(path))
        .filter_map(|path| {
            let (game, moves) = save::peek(&path)?;
            let last_played = path.metadata().and_then(|file| file.modified()).ok()?;
            Some(Unfinished { game, moves, last_played, path })
        })
        .collect();
    games.sort_by_cached_key(|game| Reverse((game.last_played, game.path.clone())));
    games
}

fn forget_oldest(folder: &Path) {
    for Unfinished { path, .. } in list(folder).into_iter().skip(GAMES_KEPT) {
        for file in [lock_file(&path), draft(&path), path] {
            fs::remove_file(file).ok();
        }
    }
}

fn is_in_use(save: &Path) -> bool {
    File::open(lock_file(save))
        .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

fn lock_file(save: &Path) -> PathBuf {
    save.with_extension("lock")
}

fn draft(save: &Path) -> PathBuf {
    save.with_extension("draft")
}

fn state_folder() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let in_home = |folder| Some(env::home_dir().filter(|home| home.is_absolute())?.join(folder));
    variable("XDG_STATE_HOME").or_else(|| match env::consts::OS {
        "windows" => variable("LOCALAPPDATA"),
        "macos" => in_home("Library/Application Support"),
        _ => in_home(".local/state"),
    })
}
