//! Keeps the game under way in the state folder, so that nothing is lost on a terminal.

use std::time::Instant;

use super::session::Session;
use super::stop::Flow;
use crate::files::FileError;
use crate::midend::{Facts, Midend};
use crate::records::{AutosaveFile, AutosaveStore, Save, Unfinished};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// The program is about to wait for a person.
    Now,
    /// More moves follow by themselves. If they come faster than the disk takes them, some writes
    /// are skipped, so that keeping a long game never takes over a fifth of the time.
    Soon,
}

#[derive(Default)]
pub struct Autosaver {
    file: Option<AutosaveFile>,
    /// The game stays in this file until it has been written to a new one, at the head of the list.
    former_file: Option<AutosaveFile>,
    /// Other unfinished games with this seed, which are discarded once this game includes them.
    copies: Vec<(Unfinished, Save)>,
    /// The autosave holds a finished game that the history could not record.
    pub holds_ending: bool,
    /// The midend's revision that needs no writing. `None` makes a write due at any revision.
    kept: Option<u64>,
    rests_until: Option<Instant>,
}

impl Autosaver {
    pub fn new(midend: &Midend) -> Self {
        Self { kept: Some(midend.revision()), ..Self::default() }
    }

    /// `file` is the game's autosave file, if it came from the list of unfinished games.
    pub fn resumed(file: Option<AutosaveFile>, midend: &Midend, store: &AutosaveStore) -> Self {
        let mut copies = store.with_seed(midend.game.facts().name, midend.game.seed());
        copies.retain(|(entry, _)| !entry.is_in_use());
        Self { former_file: file, copies, ..Self::new(midend) }
    }

    /// Makes a write due whatever the revision, as for the time on the clock.
    pub fn note_change(&mut self) {
        self.kept = None;
    }

    /// Lets go of an autosave that holds an unrecorded ending, so that more play cannot replace it.
    pub fn spare_ending(&mut self) {
        if self.holds_ending {
            *self = Self::default();
        }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Writes the game, if a write is due.
    pub fn keep(&mut self, urgency: Urgency, midend: &Midend, session: &mut Session) -> Flow {
        let (started, facts) = (Instant::now(), midend.game.facts());
        let is_resting =
            urgency == Urgency::Soon && self.rests_until.is_some_and(|it| started < it);
        let file = self.file.as_ref().or(self.former_file.as_ref());
        let is_due =
            || self.kept != Some(midend.revision()) || file.is_some_and(|it| !it.is_filled());
        if is_resting || !midend.game.has_moves() || !is_due() {
            return Ok(());
        }
        let text = midend.compose_save(facts.has_goal.then(|| midend.notes_to_keep()));
        let fault = self.write_to_file(&text, facts, &session.autosaves).err();
        // After a failure, the write is tried again at the next prompt or on leaving.
        self.kept = fault.is_none().then(|| midend.revision());
        self.rests_until = Some(started + 5 * started.elapsed());
        if let Some(warning) = session.autosaves.warning(fault.as_ref()) {
            session.console.warn(warning)?;
        }
        Ok(())
    }

    /// Takes the game off the list.
    pub fn discard(&mut self, midend: &Midend) {
        self.spare_ending();
        if !self.copies.is_empty() && midend.game.given_up.is_none() {
            self.discard_copies_within(&midend.compose_save(None), midend.game.facts());
        }
        [self.file.take(), self.former_file.take()]
            .into_iter()
            .flatten()
            .for_each(AutosaveFile::discard);
        self.kept = Some(midend.revision());
    }

    fn write_to_file(
        &mut self,
        text: &str,
        game: &Facts,
        store: &AutosaveStore,
    ) -> Result<(), FileError> {
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                store.tidy();
                self.file.insert(store.new_file(game.name)?)
            }
        };
        file.write(text)?;
        self.former_file.take().into_iter().for_each(AutosaveFile::discard);
        self.discard_copies_within(text, game);
        Ok(())
    }

    /// Discards the copies whose moves are all in this game, so that nothing is lost.
    fn discard_copies_within(&mut self, text: &str, game: &Facts) {
        if !self.copies.is_empty() {
            let (current, changing) = (Save::composed(text), game.changing_options);
            let within = self.copies.extract_if(.., |(_, copy)| current.includes(copy, changing));
            within.for_each(|(entry, _)| entry.discard());
        }
    }
}
