//! The folder of unfinished games: what it offers, and what it drops to make room.

mod slot;

use std::cmp::Reverse;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::Save;
use super::folders::{NO_HOME, state_folder};
use super::save::{self, Summary};
use crate::console::visible;
use crate::engine_kit::Sorting;
use crate::files::{self, Fault};
use crate::model::Seed;
use crate::words::{counted, listed, wrapped};
pub use slot::Slot;

/// How many unfinished games of each kind are kept.
const GAMES_KEPT: usize = 5;

pub struct AutosaveStore {
    folder: Option<PathBuf>,
    is_failing: bool,
}

impl AutosaveStore {
    pub fn in_state_folder() -> Self {
        let folder = state_folder().map(|state| state.join("unfinished"));
        Self { folder, is_failing: false }
    }

    /// The games on offer, latest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        self.kept_and_surplus().0
    }

    /// A place for a game that comes before all others in the list.
    pub fn new_slot(&self, game: &str) -> Result<Slot, Fault> {
        let folder = self.folder.as_ref().ok_or_else(|| Fault::new(NO_HOME))?;
        // The clock may have been set back, so the latest game is outdone whatever its date.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let order =
            self.all().first().map_or(now, |latest| now.max(latest.order.saturating_add(1)));
        Slot::claim(folder.join(format!("{game}-{order}-{}.save", std::process::id())))
    }

    /// The games with this seed that nobody is playing.
    pub fn with_seed(&self, game: &str, seed: Seed) -> Vec<Unfinished> {
        let mut games = self.unfinished();
        games.retain(|other| other.summary.game == game && other.summary.seed == seed);
        games
    }

    /// Whether another window has kept a game of this kind since the slot was made.
    pub fn has_later_than(&self, slot: &Slot, game: &str) -> bool {
        let own = name_parts(slot.path()).map_or(0, |(_, order)| order);
        self.paths()
            .any(|path| name_parts(&path).is_some_and(|(name, order)| name == game && order > own))
    }

    /// Names the games that those under way will push out, if they too are left unfinished. It is
    /// said in advance because nothing can be said after Ctrl-C. `named` has those named before.
    pub fn notice_of_dropping(&self, game: &str, named: &mut Vec<PathBuf>) -> Option<String> {
        let all = self.all().into_iter().filter(|other| other.game() == game);
        let doomed =
            Vec::from_iter(all.skip(GAMES_KEPT).filter(|other| !named.contains(&other.path)));
        named.extend(doomed.iter().map(|other| other.path.clone()));
        let place = |other: &Unfinished| {
            if slot::is_in_use(&other.path) { ", in another window" } else { "" }
        };
        let each = doomed.iter().map(|other| format!("({}{})", other.progress(), place(other)));
        (!doomed.is_empty()).then(|| {
            wrapped(&format!(
                "Only the last five unfinished games of {game} are kept. Leaving this one \
                 unfinished drops the oldest {}.",
                listed(each, "and")
            ))
        })
    }

    /// Deletes the games that have been pushed out, and whatever a killed program left behind.
    pub fn tidy(&self) {
        let Some(folder) = &self.folder else { return };
        for game in self.kept_and_surplus().1 {
            game.discard();
        }
        slot::remove_strays(folder);
        files::remove_abandoned_drafts(folder);
    }

    /// Takes note of how a write went. Only the first failure in a row gets a warning.
    pub fn warning(&mut self, fault: Option<&Fault>) -> Option<String> {
        let was_failing = std::mem::replace(&mut self.is_failing, fault.is_some());
        fault.filter(|_| !was_failing).map(|fault| match &self.folder {
            Some(folder) => {
                format!("warning: cannot keep this game in {}: {fault}", folder.display())
            }
            None => format!("warning: cannot keep this game: {fault}"),
        })
    }

    /// Both leave out the games that are being played.
    fn kept_and_surplus(&self) -> (Vec<Unfinished>, Vec<Unfinished>) {
        let (mut kept, mut surplus) = (Vec::<Unfinished>::new(), Vec::new());
        for game in self.all().into_iter().filter(|game| !slot::is_in_use(&game.path)) {
            let later = kept.iter().filter(|other| other.game() == game.game()).count();
            if later < GAMES_KEPT { &mut kept } else { &mut surplus }.push(game);
        }
        (kept, surplus)
    }

    /// Latest first. Saves of a newer format are left alone.
    fn all(&self) -> Vec<Unfinished> {
        let mut games = Vec::from_iter(self.paths().filter_map(Unfinished::at));
        games.order_by_key(|game| Reverse((game.order, game.last_played, game.path.clone())));
        games
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let paths = self.folder.as_deref().into_iter().flat_map(files::paths_in);
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "save"))
    }
}

/// The game and the order, from a name that `new_slot` gave.
fn name_parts(path: &Path) -> Option<(&str, u128)> {
    let mut parts = path.file_name()?.to_str()?.split('-');
    Some((parts.next()?, parts.next()?.parse().ok()?))
}

pub struct Unfinished {
    summary: Summary,
    /// The number in its file's name, which is higher for a later game.
    order: u128,
    last_played: SystemTime,
    path: PathBuf,
}

impl Unfinished {
    fn at(path: PathBuf) -> Option<Self> {
        let order = name_parts(&path).map_or(0, |(_, order)| order);
        let last_played = path.metadata().ok().filter(|file| file.is_file())?.modified().ok()?;
        Some(Self { summary: save::peek(&path)?, order, last_played, path })
    }

    pub fn game(&self) -> &str {
        &self.summary.game
    }

    pub fn played(&self) -> usize {
        self.summary.played
    }

    /// With `to_keep`, no other copy of the program can offer the game while the slot is held.
    pub fn open(&self, to_keep: bool) -> anyhow::Result<(Save, Option<Slot>)> {
        if slot::is_in_use(&self.path) {
            anyhow::bail!("that game is being played in another window");
        }
        // A folder that cannot be written still gives up its games; the first move warns of it.
        let slot = to_keep.then(|| Slot::claim(self.path.clone()).ok()).flatten();
        Ok((Save::open(&self.path)?, slot))
    }

    /// Unless another copy of the program has taken it up.
    pub fn discard(&self) {
        if let Ok(slot) = Slot::claim(self.path.clone()) {
            slot.discard();
        }
    }

    fn progress(&self) -> String {
        let age = match self.last_played.elapsed().unwrap_or_default().as_secs() / 60 {
            0 => "just now".to_owned(),
            minutes @ ..60 => format!("{} ago", counted(minutes, "minute")),
            minutes @ ..1440 => format!("{} ago", counted(minutes / 60, "hour")),
            minutes => format!("{} ago", counted(minutes / 1440, "day")),
        };
        format!("{}, {age}", counted(self.summary.played, "move"))
    }
}

impl Display for Unfinished {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {}", visible(self.game()), self.progress())
    }
}
