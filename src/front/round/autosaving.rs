//! Keeps the game under way in the state folder, so that nothing is lost on a terminal.

use std::path::PathBuf;
use std::time::Instant;

use super::Round;
use crate::files::Fault;
use crate::front::{Flow, Profile, Prompt, Session};
use crate::model::Seed;
use crate::records::save::compose;
use crate::records::{AutosaveStore, Save, Slot, Unfinished};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// The program is about to wait for a person.
    Now,
    /// More moves follow by themselves. If they come faster than the disk takes them, some writes
    /// are skipped, so that keeping a long game never takes over a fifth of the time.
    Soon,
}

pub struct Autosaver {
    pub game: Profile,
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
    pub fn new(game: Profile) -> Self {
        Self {
            game,
            slot: None,
            former_slot: None,
            copies: Vec::new(),
            has_checked_room: false,
            named: Vec::new(),
            changed: false,
            rests_until: None,
        }
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }

    pub fn has_slot(&self) -> bool {
        self.slot.is_some()
    }

    pub fn copies(&self) -> impl Iterator<Item = &(Unfinished, Save)> {
        self.copies.iter()
    }

    fn take_over(&mut self, slot: Option<Slot>, seed: Seed, store: &AutosaveStore) {
        let entries = store.with_seed(self.game.name, seed).into_iter();
        let opened =
            entries.filter_map(|entry| entry.open(false).ok().map(|(save, _)| (entry, save)));
        *self = Self { former_slot: slot, copies: opened.collect(), ..Self::new(self.game) };
    }

    /// `compose` gives the save, if one is due.
    fn keep(
        &mut self,
        urgency: Urgency,
        has_moves: bool,
        compose: &dyn Fn() -> String,
        session: &mut Session,
    ) -> Flow {
        if urgency == Urgency::Now {
            self.stay_latest(&session.autosaves);
        }
        let started = Instant::now();
        let resting = self.rests_until.is_some_and(|end| started < end);
        let slot = self.slot.as_ref().or(self.former_slot.as_ref());
        if (resting && urgency == Urgency::Soon)
            || !has_moves
            || !(self.changed || slot.is_some_and(|slot| !slot.is_filled()))
        {
            return Ok(());
        }
        let fault = self.write_to_slot(&compose(), &session.autosaves).err();
        // After a failure, the next prompt or the way out tries again.
        self.changed = fault.is_some();
        self.rests_until = Some(started + 5 * started.elapsed());
        if let Some(warning) = session.autosaves.warning(fault.as_ref()) {
            session.console.warn(warning)?;
        }
        if fault.is_none() && !std::mem::replace(&mut self.has_checked_room, true) {
            let notice = session.autosaves.notice_of_dropping(self.game.name, &mut self.named);
            notice.unwrap_or_default().lines().try_for_each(|line| session.console.warn(line))?;
        }
        Ok(())
    }

    /// Games left in other windows must not push out one that is still being played.
    fn stay_latest(&mut self, store: &AutosaveStore) {
        if let Some(slot) = self.slot.take_if(|slot| store.has_later_than(slot, self.game.name)) {
            // If an earlier slot is still held, no write to this one has succeeded.
            self.former_slot.get_or_insert(slot);
            (self.changed, self.has_checked_room) = (true, false);
        }
    }

    fn write_to_slot(&mut self, text: &str, store: &AutosaveStore) -> Result<(), Fault> {
        let slot = match &mut self.slot {
            Some(slot) => slot,
            None => {
                store.tidy();
                self.slot.insert(store.new_slot(self.game.name)?)
            }
        };
        slot.write(text)?;
        self.former_slot.take().into_iter().for_each(Slot::discard);
        self.discard_copies_within(text);
        Ok(())
    }

    /// Only an entry that holds no move of its own goes, so nothing is lost.
    fn discard_copies_within(&mut self, text: &str) {
        if !self.copies.is_empty() {
            let (current, changing) = (Save::composed(text), self.game.changing_options);
            let within = self.copies.extract_if(.., |(_, copy)| current.includes(copy, changing));
            within.for_each(|(entry, _)| entry.discard());
        }
    }

    fn discard_slots(&mut self) {
        [self.slot.take(), self.former_slot.take()].into_iter().flatten().for_each(Slot::discard);
        self.changed = false;
    }
}

impl<G: Prompt> Round<'_, G> {
    /// `slot` is where the game was kept, if it came from the list and not from a file.
    pub(super) fn autosave_as_resumed(&mut self, slot: Option<Slot>) {
        if self.session.console.is_terminal() {
            self.autosaver.take_over(slot, self.current.seed, &self.session.autosaves);
        }
    }

    pub(in crate::front) fn autosave(&mut self, urgency: Urgency) -> Flow {
        if !self.session.console.is_terminal() || self.is_practice() {
            return Ok(());
        } else if !self.current.can_go_on() {
            self.stop_autosaving();
            return Ok(());
        }
        let (notes, history) = (G::HAS_GOAL.then(|| self.notes()), &self.current.history);
        let has_moves = !history.played().is_empty() || !history.undone().is_empty();
        let compose = || compose(&self.host.game, &self.current, notes);
        self.autosaver.keep(urgency, has_moves, &compose, self.session)
    }

    /// Takes the game off the list, since it has ended or the player has turned it down.
    pub(super) fn stop_autosaving(&mut self) {
        if !self.autosaver.copies.is_empty() && self.current.given_up.is_none() {
            self.autosaver.discard_copies_within(&compose(&self.host.game, &self.current, None));
        }
        self.autosaver.discard_slots();
    }

    /// Leaves the game on the list as it last stood, since its ending could not be recorded.
    pub(super) fn leave_unfinished(&mut self) {
        self.autosaver = Autosaver::new(self.autosaver.game);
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
