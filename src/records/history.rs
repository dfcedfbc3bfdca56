//! The history has a line and a save for each game that has ended on a terminal.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::path::PathBuf;

use anyhow::Context;

use super::folders::{NO_HOME, state_folder};
use super::journal::{Fields, Journal};
use super::save::{check_size, checksum};
use super::{Help, Name, Notes, Save};
use crate::files::{self, Durability, FileError};
use crate::model::Seed;

const JOURNAL: Journal = Journal("history");

/// A result is that of the person who played, or of player 1 if none or both did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
    GaveUp,
}

impl GameResult {
    const WORDS: [(Self, &str); 4] = [
        (Self::Won, "won"),
        (Self::Drawn, "drawn"),
        (Self::Lost, "lost"),
        (Self::GaveUp, "given-up"),
    ];

    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize].1
    }
}

#[derive(Clone)]
pub struct FinishedGame {
    pub date: Name,
    pub game: Name,
    /// The variant names the board, puzzle level or mode. It is empty in a game that has only one.
    pub variant: Name,
    /// The opponent is a level, `human` or `program`. It is empty in a solo game.
    pub opponent: Name,
    pub result: GameResult,
    /// The score is `None` in a game whose score is no measure of play.
    pub score: Option<f64>,
    /// The high score is what the game keeps as one while the program runs, or else 0.
    pub high_score: u32,
    pub moves: usize,
    pub seed: Seed,
    pub notes: Notes,
    /// The checksum of the ending's save tells one ending of a game from another.
    pub save: u32,
}

/// These parts make up the file name of an ending's save.
#[derive(Clone, Copy)]
pub struct SaveName {
    pub game: Name,
    pub id: u64,
    pub sum: u32,
}

/// A history is the whole history, read into memory.
#[derive(Default)]
pub struct GameHistory {
    /// The endings run from the oldest on. A game that was undone and finished again has several.
    pub endings: Vec<FinishedGame>,
    /// Each reviewed game has its mean loss per move here, under its id.
    pub review_losses: HashMap<u64, f64>,
    pub warnings: Vec<String>,
}

impl FinishedGame {
    /// Records the ending. The save is written first, so that no line lacks one. Both are on the
    /// disk when this returns, since the unfinished copy is deleted next.
    pub fn keep(&mut self, save: &str) -> anyhow::Result<()> {
        self.save = checksum(save);
        let path = self.save_name().path()?;
        let write = || {
            check_size(save)?;
            files::make_folders_for(&path)?;
            Ok(files::replace(&path, save.as_bytes(), Durability::PowerCut)?)
        };
        write().map_err(|fault: FileError| fault.in_file(path.display()))?;
        JOURNAL.append(&format!("ended {self}"))
    }

    pub fn save_name(&self) -> SaveName {
        SaveName { game: self.game, id: self.notes.id, sum: self.save }
    }

    /// Whether the ending may set a record. A game between two people never does.
    pub fn is_unaided(&self) -> bool {
        let Notes { help, is_retry, is_replay, .. } = self.notes;
        help == Help::None && !is_retry && !is_replay && &*self.opponent != "human"
    }

    fn read(fields: &Fields) -> Option<Self> {
        let result = fields.text("result")?;
        Some(Self {
            date: fields.name("date")?,
            game: fields.name("game")?,
            variant: fields.name("variant").unwrap_or_default(),
            opponent: fields.name("opponent").unwrap_or_default(),
            result: GameResult::WORDS.iter().find(|known| known.1 == result)?.0,
            score: fields.get("score").filter(|score: &f64| score.is_finite()),
            high_score: fields.get("high").unwrap_or(0),
            moves: fields.get("moves")?,
            seed: fields.get("seed")?,
            notes: Notes::read(fields)?,
            save: fields.sum("save")?,
        })
    }
}

impl Display for FinishedGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { date, game, moves, seed, notes, save, .. } = self;
        write!(formatter, "date={date} game={game}")?;
        let optional = [
            ("variant", self.variant.to_string()),
            ("opponent", self.opponent.to_string()),
            ("result", self.result.word().to_owned()),
            ("score", self.score.map_or(String::new(), |score| (score + 0.0).to_string())),
            ("high", if self.high_score > 0 { self.high_score.to_string() } else { String::new() }),
        ];
        for (key, value) in optional.iter().filter(|(_, value)| !value.is_empty()) {
            write!(formatter, " {key}={value}")?;
        }
        write!(formatter, " moves={moves} seed={seed} {notes} save={save:08x}")
    }
}

impl GameHistory {
    pub fn read() -> anyhow::Result<Self> {
        let mut history = Self::default();
        history.warnings = JOURNAL.read(|kind, fields| {
            match kind {
                "ended" => history.endings.push(FinishedGame::read(fields)?),
                "reviewed" => {
                    let loss = fields.get("loss").filter(|loss: &f64| loss.is_finite())?;
                    history.review_losses.insert(fields.get("id")?, loss);
                }
                _ => {}
            }
            Some(())
        })?;
        Ok(history)
    }

    pub fn keep_review(id: u64, mean_loss: f64) -> anyhow::Result<()> {
        JOURNAL.append(&format!("reviewed id={id} loss={mean_loss:.4}"))
    }

    /// Lists each game's last ending, in the order of their first, so that a game keeps its number.
    pub fn games(&self) -> Vec<&FinishedGame> {
        let (mut games, mut places) = (Vec::new(), HashMap::with_capacity(self.endings.len()));
        for ending in &self.endings {
            let place = *places.entry(ending.notes.id).or_insert(games.len());
            match games.get_mut(place) {
                Some(game) => *game = ending,
                None => games.push(ending),
            }
        }
        games
    }

    /// Finds the last time that a game was played to its end, and not only given up.
    pub fn last_finish(&self, id: u64) -> Option<&FinishedGame> {
        self.endings.iter().rfind(|it| it.notes.id == id && it.result != GameResult::GaveUp)
    }
}

impl SaveName {
    pub fn open(self) -> anyhow::Result<Save> {
        Save::open(&self.path()?)
    }

    fn path(self) -> anyhow::Result<PathBuf> {
        let Self { game, id, sum } = self;
        let folder = state_folder().context(NO_HOME)?.join("finished");
        Ok(folder.join(format!("{game}-{id}-{sum:08x}.save")))
    }
}
