//! The file of a game for two terminals: a save, and then a line for all that either player does.
//! `save/README.md` describes it. Nothing in it is trusted, since someone else may write it.

use std::fmt::{self, Display};
use std::io::{Cursor, ErrorKind};
use std::path::Path;
use std::time::Duration;

use super::Save;
use super::journal::{heading, is_heading};
use super::save::checksum;
use crate::files::{self, CommonFile, FileError, TextFile};
use crate::model::Side;
use crate::words::split_word;

const KIND: &str = "share";

/// An entry is what the player who had the side `seat` in the first game has done.
#[derive(Clone)]
pub struct Entry {
    pub seat: Side,
    pub deed: Deed,
    /// The time on that player's clock, by their own terminal.
    pub time_left: Option<Duration>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Deed {
    Join,
    Leave,
    /// The text is the move as a save has it.
    Play(String),
    Undo,
    New,
    GiveUp,
    /// The side to move has run out of time.
    TimeOut,
    /// The entry's time is that of the side to move, for a player who has just come back.
    Clock,
}

const WORDS: [(Deed, &str); 7] = [
    (Deed::Join, "join"),
    (Deed::Leave, "leave"),
    (Deed::Undo, "undo"),
    (Deed::New, "new"),
    (Deed::GiveUp, "give-up"),
    (Deed::TimeOut, "time-out"),
    (Deed::Clock, "clock"),
];

impl Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.deed, WORDS.iter().find(|(deed, _)| *deed == self.deed)) {
            (Deed::Play(next), _) => write!(formatter, "{} play {next}", self.seat)?,
            (_, word) => write!(formatter, "{} {}", self.seat, word.ok_or(fmt::Error)?.1)?,
        }
        self.time_left.map_or(Ok(()), |left| write!(formatter, " ms={}", left.as_millis()))
    }
}

impl Entry {
    fn read(text: &str) -> Option<Self> {
        let (text, time_left) = match text.rsplit_once(" ms=") {
            Some((text, left)) => (text, Some(Duration::from_millis(left.trim().parse().ok()?))),
            None => (text, None),
        };
        let (seat, text) = split_word(text);
        let deed = match split_word(text.trim()) {
            ("play", next) => Deed::Play(next.to_owned()),
            (word, "") => WORDS.into_iter().find(|known| known.1 == word)?.0,
            _ => return None,
        };
        Some(Self {
            seat: Side::BOTH.into_iter().find(|side| side.to_string() == seat)?,
            deed,
            time_left,
        })
    }
}

pub struct SharedLog {
    pub file: CommonFile,
    /// Each line that is not blank has its number in the file.
    lines: Vec<(usize, String)>,
    lines_read: usize,
    /// Each entry's checksum takes in the one before, so that none can be removed or moved unseen.
    check: u32,
}

impl SharedLog {
    /// Starts a file. An empty one is filled where it is, since its permissions may have been set.
    pub fn create(path: &Path, save: &str) -> Result<(), FileError> {
        let text = format!("{}\n{save}", heading(KIND));
        match files::write_new(path, format!("{text}\n").as_bytes()) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists || path.exists() => {
                let mut file = CommonFile::open(path)?;
                file.take_turn()?;
                match file.read().ok().as_deref() {
                    Some([]) if file.is_writable => Ok(file.append(&text)?),
                    Some([]) => Err(std::io::Error::from(ErrorKind::PermissionDenied).into()),
                    Some([first, ..]) if is_heading(KIND, first) == Ok(true) => {
                        Err(FileError::new(
                            "it holds a shared game already; go on with join and --side, or delete it",
                        ))
                    }
                    _ => Err(FileError::new(
                        "that file is not a shared game, so it was left as it is",
                    )),
                }
            }
            written => Ok(written?),
        }
    }

    /// Opens a file, and gives the save that it starts with.
    pub fn open(path: &Path) -> anyhow::Result<(Self, Save)> {
        let (log, save) = Self::read_start(path).map_err(|fault| fault.in_file(path.display()))?;
        Ok((log, Save::read(save, &path.display().to_string())?))
    }

    fn read_start(path: &Path) -> Result<(Self, TextFile), FileError> {
        let mut log =
            Self { file: CommonFile::open(path)?, lines: Vec::new(), lines_read: 0, check: 0 };
        log.take_turn()?;
        log.file.end_turn();
        if !log.lines.first().map_or(Ok(false), |(_, first)| is_heading(KIND, first))? {
            return Err(FileError::new(format!(
                "not a shared game: it does not start with '{}'",
                heading(KIND)
            )));
        }
        let end = log.lines.iter().position(|(_, line)| line.eq_ignore_ascii_case("end"));
        log.lines_read = end.map_or(log.lines.len(), |end| end + 1);
        // Blank lines stand in for the others, so that the save's errors name the file's own lines.
        let mut save = String::new();
        for pair in log.lines[..log.lines_read].windows(2) {
            let blanks = if save.is_empty() { pair[1].0 - 1 } else { pair[1].0 - pair[0].0 };
            save.extend(["\n".repeat(blanks), pair[1].1.clone()]);
        }
        log.check = checksum(&save);
        Ok((log, TextFile::new(Cursor::new(save))?))
    }

    pub fn has_news(&self) -> bool {
        self.has_unread_lines() || self.file.has_changed()
    }

    pub fn has_unread_lines(&self) -> bool {
        self.lines_read < self.lines.len()
    }

    /// Keeps other writers out until the file's `end_turn`, and takes in the lines that are new.
    pub fn take_turn(&mut self) -> Result<(), FileError> {
        self.file.take_turn()?;
        let mut lines =
            Vec::from_iter((1..).zip(self.file.read()?).filter(|(_, line)| !line.is_empty()));
        // Whoever may not write cannot lock either, and so may see a line that is being written.
        if !self.file.is_writable && !self.file.is_ended && lines.len() > self.lines.len() {
            lines.pop();
        }
        let is_kept = |(place, (_, old)): &(usize, &(usize, String))| {
            lines.get(*place).is_some_and(|new| new.1 == *old)
        };
        if let Some((_, &(number, _))) = self.lines.iter().enumerate().find(|it| !is_kept(it)) {
            return Err(FileError::at(number, "the file has been rewritten from here on"));
        }
        self.lines = lines;
        Ok(())
    }

    /// Gives the next entry that has not been read, with its line's number.
    pub fn next_entry(&mut self) -> Result<Option<(usize, Entry)>, FileError> {
        let Some((number, line)) = self.lines.get(self.lines_read) else { return Ok(None) };
        let line = line.to_ascii_lowercase();
        let (text, sum) = line.rsplit_once(" check=").unwrap_or_default();
        let check = self.check_of(text);
        let entry = Entry::read(text).filter(|_| u32::from_str_radix(sum, 16) == Ok(check));
        let entry = entry.ok_or_else(|| {
            FileError::at(*number, "it is damaged, or a line before it is missing")
        })?;
        (self.check, self.lines_read) = (check, self.lines_read + 1);
        Ok(Some((*number, entry)))
    }

    /// Adds an entry, within a turn in which every earlier one has been read.
    pub fn append(&mut self, entry: &Entry) -> Result<(), FileError> {
        let (check, number) =
            (self.check_of(&entry.to_string()), self.lines.last().map_or(1, |last| last.0 + 1));
        let line = format!("{entry} check={check:08x}");
        self.file.append(&line)?;
        self.lines.push((number, line));
        (self.check, self.lines_read) = (check, self.lines.len());
        Ok(())
    }

    fn check_of(&self, text: &str) -> u32 {
        checksum(&format!("{:08x}{text}", self.check))
    }
}
