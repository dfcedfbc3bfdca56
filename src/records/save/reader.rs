//! Reads a save, and checks all of it by replaying it through the rules.

use std::cell::RefCell;
use std::path::Path;
use std::str::FromStr;

use super::match_notes::{self, ENDING, MatchNotes};
use super::{
    CHECK, CLOCKS, END, Header, MAX_BYTES, MOVES, NAMES, NOTES, OPENING, SET_UP, SIGNATURE, START,
    TWO_PEOPLE, UNDONE, VERSION, checksum, player_key, too_large,
};
use crate::console::quoted;
use crate::files::{FileError, TextFile};
use crate::model::{Ladder, Seat, Seats, Seed, Side};
use crate::records::Notes;
use crate::records::journal::Fields;
use crate::words::whole_number;

const MAX_BLANK_LINES_FIRST: usize = 100;
const MAX_FIELDS: usize = 100;
const CUT_OFF: &str = "the save is cut off: it has no 'end' line";

/// This callback plays one line of a save, and is told whether the checksum holds. It gives `None`
/// for a line that is no move, and the cause for a move that is illegal.
type PlayLine<'a> = dyn FnMut(&str, bool) -> Option<Result<(), String>> + 'a;

pub struct Save {
    name: String,
    /// The text has every line of the file, trimmed, and in lower case but for names and a match's ending.
    text: String,
    /// The keys that were asked for are noted, so that any other can be refused.
    known_keys: RefCell<Vec<String>>,
}

impl Save {
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let name = path.display().to_string();
        Self::read(TextFile::open(path).map_err(|fault| fault.in_file(&name))?, &name)
    }

    pub fn read(file: TextFile, name: &str) -> anyhow::Result<Self> {
        let text = read_whole(file).map_err(|fault| fault.in_file(name))?;
        Ok(Self { name: name.to_owned(), text, known_keys: RefCell::default() })
    }

    /// Whether a file starts as a save of any version does.
    pub fn is_signed(mut file: TextFile) -> bool {
        version(&mut file).is_ok()
    }

    /// Makes a save of the text that `compose` wrote.
    pub fn composed(text: &str) -> Self {
        Self {
            name: String::new(),
            text: text.to_ascii_lowercase(),
            known_keys: RefCell::default(),
        }
    }

    /// Whether undo and redo in this game reach every position of the other.
    pub fn includes(&self, other: &Self, changing_options: &[&str]) -> bool {
        let text = |(_, line)| line;
        let [mut own, mut others] =
            [self, other].map(|save| save.section(MOVES).chain(save.section(UNDONE)).map(text));
        self.starts_like(other, changing_options) && others.all(|next| own.next() == Some(next))
    }

    /// Whether both saves have the same game, seed, options and first position.
    pub fn starts_like(&self, other: &Self, changing_options: &[&str]) -> bool {
        let text = |(_, line)| line;
        let changes_in_play = |key: &str| {
            ["played", OPENING, NAMES, CLOCKS, TWO_PEOPLE, NOTES].contains(&key)
                || key.starts_with("player ")
                || match_notes::KEYS.contains(&key)
                || changing_options.contains(&key)
        };
        let [options, other_options] = [self, other].map(|save| {
            let fields = save.fields().filter_map(|(_, line)| split_field(line));
            fields.filter(|(key, _)| !changes_in_play(key))
        });
        options.eq(other_options) && self.position().map(text).eq(other.position().map(text))
    }

    pub fn checksum(&self) -> u32 {
        checksum(&self.text)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Parses the value of a `key: value` line.
    pub fn field<T: FromStr>(&self, key: &str) -> Result<T, FileError> {
        self.field_with(key, |value| value.parse().ok())
    }

    pub(super) fn optional_field<T: FromStr>(&self, key: &str) -> Result<Option<T>, FileError> {
        self.has_field(key).then(|| self.field(key)).transpose()
    }

    /// Whether the save has a line that, if it is there, must say `yes`.
    pub fn is_yes(&self, key: &str) -> Result<bool, FileError> {
        Ok(self.has_field(key) && self.field_with(key, |it| (it == "yes").then_some(true))?)
    }

    /// Parses a value that is one of an option's choices.
    pub fn choice<T: clap::ValueEnum>(&self, key: &str) -> Result<T, FileError> {
        self.field_with(key, |value| T::from_str(value, true).ok())
    }

    /// Parses one of an option's choices, or gives the default if the save has no such line.
    pub fn optional_choice<T: clap::ValueEnum + Default>(&self, key: &str) -> Result<T, FileError> {
        if self.has_field(key) { self.choice(key) } else { Ok(T::default()) }
    }

    pub fn has_field(&self, key: &str) -> bool {
        self.fields().any(|(_, line)| split_field(line).is_some_and(|it| it.0 == key))
    }

    pub fn field_with<T>(
        &self,
        key: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, FileError> {
        let (number, value) = self.numbered_value(key)?;
        read(value).ok_or_else(|| invalid(number, key, value))
    }

    fn numbered_value(&self, key: &str) -> Result<(usize, &str), FileError> {
        self.known_keys.borrow_mut().push(key.to_owned());
        let mut found = self.fields().filter_map(|(number, line)| {
            Some((number, split_field(line).filter(|field| field.0 == key)?.1))
        });
        let missing = || FileError::new(format!("the save is damaged: it has no '{key}' line"));
        let (number, value) = found.next().ok_or_else(missing)?;
        if let Some((again, _)) = found.next() {
            return Err(FileError::at(again, format!("'{key}' is given twice")));
        }
        Ok((number, value))
    }

    pub fn notes(&self) -> Option<Notes> {
        self.field_with(NOTES, |words| Notes::read(&Fields::of(words))).ok()
    }

    pub fn match_notes(&self) -> Result<Option<MatchNotes>, FileError> {
        MatchNotes::read(self)
    }

    /// Gives the numbered lines of the first position.
    pub fn position(&self) -> impl Iterator<Item = (usize, &str)> {
        self.section(START)
    }

    /// Reads the header of a save of this `game`, which names so many players.
    pub fn header(
        &self,
        game: &str,
        saved_seats: usize,
        ladder: Option<Ladder>,
    ) -> Result<Header, FileError> {
        self.field_with("game", |name| (name == game).then_some(()))?;
        let (seed, played) = (self.field("seed")?, self.field("played")?);
        let mut seats = Seats::default();
        // Some stored saves of solo games name no player.
        for side in Side::BOTH.into_iter().take(saved_seats) {
            // A save never makes a program run, whoever wrote it.
            let seat = |who: &str| who.parse().ok().filter(|it: &Seat| it.is_on(ladder));
            if let seat @ Seat::Computer(_) = self.field_with(&player_key(side), seat)? {
                seats[side] = seat;
            }
        }
        self.known_keys.borrow_mut().push(NOTES.to_owned());
        let opening = self.optional_field(OPENING)?.unwrap_or(0);
        let (is_set_up, has_two_people) = (self.is_yes(SET_UP)?, self.is_yes(TWO_PEOPLE)?);
        let (names, clocks) = match saved_seats {
            2 => (self.optional_field(NAMES)?, self.optional_field(CLOCKS)?),
            _ => (None, None),
        };
        let match_notes = self.match_notes()?;
        Ok(Header {
            seed,
            seats,
            played,
            opening,
            is_set_up,
            names,
            clocks,
            has_two_people,
            match_notes,
        })
    }

    /// Plays the `played` moves, and then those that were undone.
    pub fn replay(&self, played: usize, play: &mut PlayLine) -> Result<(), FileError> {
        self.refuse_unknown_lines()?;
        let checked = self.verify_checksum();
        for section in [MOVES, UNDONE] {
            let mut listed = 0;
            for (number, line) in self.section(section) {
                let fault = |what: &str| FileError::at(number, format!("{} {what}", quoted(line)));
                let outcome = play(line, checked.is_ok()).ok_or_else(|| fault("is not a move"))?;
                outcome.map_err(|why| fault(&format!("is against the rules: {why}")))?;
                listed += 1;
            }
            if section == MOVES && listed != played {
                return Err(FileError::new(format!(
                    "the save is damaged: 'played' is {played}, but it lists {listed}"
                )));
            }
        }
        checked
    }

    fn refuse_unknown_lines(&self) -> Result<(), FileError> {
        let known_keys = self.known_keys.borrow();
        let is_known = |line| {
            split_field(line).is_some_and(|(key, _)| known_keys.iter().any(|known| known == key))
        };
        let mut markers_left = [START, MOVES, UNDONE, CHECK, END].into_iter();
        let mut out_of_order = |line: &str| !markers_left.any(|marker| line.starts_with(marker));
        let unknown_field = self.fields().find(|(_, line)| !is_known(line));
        let stray = unknown_field
            .or_else(|| self.lines().find(|(_, line)| is_marker(line) && out_of_order(line)))
            .or_else(|| self.section(END).next());
        match stray {
            Some((number, line)) => {
                Err(FileError::at(number, format!("{} does not belong here", quoted(line))))
            }
            None => Ok(()),
        }
    }

    /// The `check:` line is optional, so that a person may edit a save on purpose.
    fn verify_checksum(&self) -> Result<(), FileError> {
        let Some((number, line)) = self.lines().find(|(_, line)| line.starts_with(CHECK)) else {
            return Ok(());
        };
        let (checked, rest) = self.text.rsplit_once(line).unwrap_or_default();
        if format!("{:08x}", checksum(checked)) == line[CHECK.len()..].trim() && rest.trim() == END
        {
            return Ok(());
        }
        let cause = "the save is damaged: its checksum does not match \
                     (if you edited it on purpose, delete this line)";
        Err(FileError::at(number, cause))
    }

    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.text.lines()).filter(|(_, line)| !line.is_empty())
    }

    fn fields(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines().skip(1).take_while(|(_, line)| !is_marker(line))
    }

    fn section(&self, marker: &str) -> impl Iterator<Item = (usize, &str)> {
        let from_marker = self.lines().skip_while(move |(_, line)| *line != marker);
        from_marker.skip(1).take_while(|(_, line)| !is_marker(line))
    }
}

/// A summary is what a save's first lines tell.
pub struct Summary {
    pub game: String,
    pub played: usize,
    pub seed: Seed,
}

/// Reads only the first lines of a save, so that a list of large ones comes at once.
pub fn peek(path: &Path) -> Result<Summary, FileError> {
    let mut file = TextFile::open(path)?;
    readable_version(&mut file)?;
    let (mut game, mut played, mut seed) = (None, None, None);
    for _ in 0..MAX_FIELDS {
        let line = file.next_line()?.ok_or_else(|| FileError::new(CUT_OFF))?.1.to_ascii_lowercase();
        match split_field(&line) {
            Some(("game", name)) => game = Some(name.to_owned()),
            Some(("played", count)) => played = count.parse().ok(),
            Some(("seed", number)) => seed = number.parse().ok(),
            _ if is_marker(line.trim()) => break,
            _ => {}
        }
    }
    let summary = || Some(Summary { game: game?, played: played?, seed: seed? });
    summary().ok_or_else(|| FileError::new("the save is damaged: it lacks its game, count or seed"))
}

/// Reads the signature, and gives its line number and the format version that it names.
fn version(file: &mut TextFile) -> Result<(usize, u64), FileError> {
    let not_a_save = format!("not a save: it does not start with '{SIGNATURE} {VERSION}'");
    for _ in 0..MAX_BLANK_LINES_FIRST {
        let Some((number, line)) = file.next_line()? else {
            return Err(FileError::new("the file is empty"));
        };
        let line = line.trim().to_ascii_lowercase();
        if line.starts_with("cli-games share") {
            return Err(FileError::new(
                "not a save, but a shared game; open it with cli-games join",
            ));
        } else if !line.is_empty() {
            let version = line.strip_prefix(SIGNATURE).and_then(|rest| whole_number(rest.trim()));
            let version = version.filter(|&version| version > 0);
            return Ok((number, version.ok_or_else(|| FileError::at(number, not_a_save))?));
        }
    }
    Err(FileError::new(not_a_save))
}

/// Gives the signature's line and version, and refuses a format that is newer than this program.
fn readable_version(file: &mut TextFile) -> Result<(usize, u64), FileError> {
    let (number, version) = version(file)?;
    if version > VERSION {
        let cause = format!(
            "the save has format {version}, from a newer cli-games; this one reads up to {VERSION}"
        );
        return Err(FileError::at(number, cause));
    }
    Ok((number, version))
}

fn read_whole(mut file: TextFile) -> Result<String, FileError> {
    let (number, version) = readable_version(&mut file)?;
    let mut text = format!("{}{SIGNATURE} {version}\n", "\n".repeat(number - 1));
    let mut bytes_read = 0;
    while let Some(line) = file.next_long_line(MAX_BYTES - bytes_read)? {
        bytes_read += line.len() + 1;
        if bytes_read > MAX_BYTES {
            return Err(FileError::new(too_large()));
        }
        let start = text.len();
        text.extend([line.trim(), "\n"]);
        let starts_with = |key: &&str| {
            text[start..].get(..key.len()).is_some_and(|it| it.eq_ignore_ascii_case(key))
        };
        let keeps_case = ["name", ENDING].iter().any(starts_with);
        let end = start + text[start..].find(if keeps_case { ':' } else { '\n' }).unwrap_or(0);
        text[start..end].make_ascii_lowercase();
    }
    if text.lines().any(|line| line == END) { Ok(text) } else { Err(FileError::new(CUT_OFF)) }
}

fn invalid(number: usize, key: &str, value: &str) -> FileError {
    FileError::at(number, format!("{} is no valid {key}", quoted(value)))
}

fn split_field(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim(), value.trim()))
}

fn is_marker(line: &str) -> bool {
    [START, MOVES, UNDONE, END].contains(&line) || line.starts_with(CHECK)
}
