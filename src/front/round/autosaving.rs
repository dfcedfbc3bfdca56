//! Keeps the game under way in the state folder, so that nothing is lost on a terminal.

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
    game: Profile,
    slot: Option<Slot>,
    /// Where the game was, until it has been written to `slot`, at the head of the list.
    former_slot: Option<Slot>,
    /// Other entries that a resumed game may be a copy of, or go on to cover.
    copies: Vec<(Unfinished, Save)>,
    /// Whether the slot holds an ending that the history could not take.
    pub holds_ending: bool,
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
            holds_ending: false,
            changed: false,
            rests_until: None,
        }
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }

    /// Play that goes on from an unrecorded ending must not replace it, so that stays on the list.
    pub fn spare_ending(&mut self) {
        if self.holds_ending {
            *self = Self::new(self.game);
        }
    }

    pub fn has_slot(&self) -> bool {
        self.slot.is_some()
    }

    fn take_over(&mut self, slot: Option<Slot>, seed: Seed, store: &AutosaveStore) {
        let mut copies = store.with_seed(self.game.name, seed);
        copies.retain(|(entry, _)| !entry.is_in_use());
        *self = Self { former_slot: slot, copies, ..Self::new(self.game) };
    }

    /// `compose` gives the save, if one is due.
    fn keep(
        &mut self,
        urgency: Urgency,
        has_moves: bool,
        compose: &dyn Fn() -> String,
        session: &mut Session,
    ) -> Flow {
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
        Ok(())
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
        } else if !self.current.can_go_on() && !self.awaits_record() {
            self.stop_autosaving();
            return Ok(());
        }
        let urgency = if self.current.is_finished() { Urgency::Now } else { urgency };
        let (notes, history) = (G::HAS_GOAL.then(|| self.notes()), &self.current.history);
        let has_moves = !history.played().is_empty() || !history.undone().is_empty();
        let compose = || compose(&self.host.game, &self.current, notes);
        self.autosaver.keep(urgency, has_moves, &compose, self.session)
    }

    /// Takes the game off the list, unless the history has yet to get its ending.
    pub(super) fn stop_autosaving(&mut self) {
        if self.awaits_record() {
            return;
        }
        self.autosaver.spare_ending();
        if !self.autosaver.copies.is_empty() && self.current.given_up.is_none() {
            self.autosaver.discard_copies_within(&compose(&self.host.game, &self.current, None));
        }
        self.autosaver.discard_slots();
    }
}
