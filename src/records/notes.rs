//! Notes tell what a game's moves do not, such as the time that it took and any help.

use std::fmt::{self, Display};
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use clap::ValueEnum;

use super::journal::Fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Help {
    None,
    /// The game began in a save from elsewhere, so it sets no record.
    Unknown,
    /// A person played, with hints, undo or the AI.
    Some,
    /// No person played.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notes {
    /// A game's id stays the same through undo and `resume`, so that the game counts once.
    pub id: u64,
    pub help: Help,
    /// The time is known only if the game is timed, and every move of it was.
    pub time: Option<Duration>,
    pub is_daily: bool,
    /// Whether the game branched off a finished one, which is the one that counts.
    pub is_retry: bool,
    /// Whether this daily game was played before, so that its player knew what would come.
    pub is_replay: bool,
    /// Whether the opponent's level follows the player's results.
    pub is_auto: bool,
}

impl Notes {
    pub(super) const ID_MASK: u64 = u64::MAX >> 8;

    pub fn new(help: Help) -> Self {
        let id = RandomState::new().hash_one(()) & Self::ID_MASK;
        Self {
            id,
            help,
            time: None,
            is_daily: false,
            is_retry: false,
            is_replay: false,
            is_auto: false,
        }
    }

    pub fn read(fields: &Fields) -> Option<Self> {
        let is_set = |key| fields.text(key) == Some("yes");
        Some(Self {
            id: fields.get("id")?,
            help: match fields.text("help")? {
                "none" => Help::None,
                other => Help::from_str(other, false).ok()?,
            },
            time: fields.get("ms").map(Duration::from_millis),
            is_daily: is_set("daily"),
            is_retry: is_set("retry"),
            is_replay: is_set("replay"),
            is_auto: is_set("auto"),
        })
    }
}

impl Display for Notes {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "id={} help=", self.id)?;
        crate::words::write_choice(&self.help, formatter)?;
        self.time.map_or(Ok(()), |time| write!(formatter, " ms={}", time.as_millis()))?;
        let flags = [
            ("daily", self.is_daily),
            ("retry", self.is_retry),
            ("replay", self.is_replay),
            ("auto", self.is_auto),
        ];
        flags.iter().filter(|flag| flag.1).try_for_each(|(key, _)| write!(formatter, " {key}=yes"))
    }
}
