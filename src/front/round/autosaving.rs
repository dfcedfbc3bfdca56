//! Keeps the game under way in the state folder, so that nothing is lost on a terminal.

use std::path::PathBuf;
use std::time::Instant;

use super::Round;
use crate::files::Fault;
use crate::front::{Flow, Prompt};
use crate::records::save::compose;
use crate::records::{Save, Setup, Slot, Unfinished};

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
    slot: Option<Slot>,
    /// Where the game was, until it has been written to `slot`, at the head of the list.
    former_slot: Option<Slot>,
    /// Other entries that a resumed game may be a copy of, or go on to cover.
    copies: Vec<(Unfinished, Save)>,
    /// Whether it has looked for games that `slot` will push out.
    has_checked_room: bool,
    /// The games that the player has been told may be dropped.
    named: Vec<PathBuf>,
    changed: bool,
    rests_until: Option<Instant>,
}

impl Autosaver {
    pub fn note_change(&mut self) {
        self.changed = true;
    }

    pub fn has_slot(&self) -> bool {
        self.slot.is_some()
    }

    pub fn copies(&self) -> impl Iterator<Item = &(Unfinished, Save)> {
        self.copies.iter()
    }

    /// Only an entry that holds no move of its own goes, so nothing is lost.
    fn discard_copies_within<G: Setup>(&mut self, text: &str) {
        if !self.copies.is_empty() {
            let current = Save::composed(text);
            let within = self.copies.extract_if(.., |(_, copy)| current.includes::<G>(copy));
            within.for_each(|(entry, _)| entry.discard());
        }
    }
}

impl<G: Prompt> Round<'_, G> {
    /// `slot` is where the game was kept, if it came from the list and not from a file.
    pub(super) fn autosave_as_resumed(&mut self, slot: Option<Slot>) {
        if self.session.console.is_terminal() {
            let entries = self.session.autosaves.with_seed(G::NAME, self.current.seed).into_iter();
            let opened =
                entries.filter_map(|entry| entry.open(false).ok().map(|(save, _)| (entry, save)));
            self.autosaver =
                Autosaver { former_slot: slot, copies: opened.collect(), ..Autosaver::default() };
        }
    }

    pub(in crate::front) fn autosave(&mut self, urgency: Urgency) -> Flow {
        if !self.session.console.is_terminal() || self.is_practice() {
            return Ok(());
        } else if !self.current.can_go_on() {
            self.stop_autosaving();
            return Ok(());
        }
        if urgency == Urgency::Now {
            self.stay_latest();
        }
        let started = Instant::now();
        let resting = self.autosaver.rests_until.is_some_and(|end| started < end);
        let history = &self.current.history;
        let has_moves = !history.played().is_empty() || !history.undone().is_empty();
        let slot = self.autosaver.slot.as_ref().or(self.autosaver.former_slot.as_ref());
        if (resting && urgency == Urgency::Soon)
            || !has_moves
            || !(self.autosaver.changed || slot.is_some_and(|slot| !slot.is_filled()))
        {
            return Ok(());
        }
        let fault = self.write_to_slot().err();
        // After a failure, the next prompt or the way out tries again.
        self.autosaver.changed = fault.is_some();
        self.autosaver.rests_until = Some(started + 5 * started.elapsed());
        if let Some(warning) = self.session.autosaves.warning(fault.as_ref()) {
            self.session.console.warn(warning)?;
        }
        if fault.is_none() && !std::mem::replace(&mut self.autosaver.has_checked_room, true) {
            let notice = self
                .session
                .autosaves
                .notice_of_dropping(G::NAME, &mut self.autosaver.named)
                .unwrap_or_default();
            notice.lines().try_for_each(|line| self.session.console.warn(line))?;
        }
        Ok(())
    }

    /// Takes the game off the list, since it has ended or the player has turned it down.
    pub(super) fn stop_autosaving(&mut self) {
        if !self.autosaver.copies.is_empty() && self.current.given_up.is_none() {
            self.autosaver.discard_copies_within::<G>(&compose(
                &self.host.game,
                &self.current,
                None,
            ));
        }
        let slots = [self.autosaver.slot.take(), self.autosaver.former_slot.take()];
        slots.into_iter().flatten().for_each(Slot::discard);
        self.autosaver.changed = false;
    }

    /// Leaves the game on the list as it last stood, since its ending could not be recorded.
    pub(super) fn leave_unfinished(&mut self) {
        self.autosaver = Autosaver::default();
    }

    /// Games left in other windows must not push out one that is still being played.
    fn stay_latest(&mut self) {
        let (autosaver, autosaves) = (&mut self.autosaver, &self.session.autosaves);
        let is_overtaken = |slot: &mut Slot| autosaves.has_later_than(slot, G::NAME);
        if let Some(slot) = autosaver.slot.take_if(is_overtaken) {
            // If an earlier slot is still held, no write to this one has succeeded.
            autosaver.former_slot.get_or_insert(slot);
            (autosaver.changed, autosaver.has_checked_room) = (true, false);
        }
    }

    fn write_to_slot(&mut self) -> Result<(), Fault> {
        let text =
            compose(&self.host.game, &self.current, Some(self.notes()).filter(|_| G::HAS_GOAL));
        let (autosaver, autosaves) = (&mut self.autosaver, &self.session.autosaves);
        match &mut autosaver.slot {
            Some(slot) => slot,
            None => {
                autosaves.tidy();
                autosaver.slot.insert(autosaves.new_slot(G::NAME)?)
            }
        }
        .write(&text)?;
        autosaver.former_slot.take().into_iter().for_each(Slot::discard);
        autosaver.discard_copies_within::<G>(&text);
        Ok(())
    }
}

/// Any game that this one has pushed out is deleted now, so that it cannot come back later.
impl<G: Prompt> Drop for Round<'_, G> {
    fn drop(&mut self) {
        if self.autosaver.slot.take().is_some() {
            self.session.autosaves.tidy();
        }
    }
}
