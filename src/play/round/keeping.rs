//! Keeps the game under way in the state folder, so that nothing is lost on a terminal.

use std::time::Instant;

use super::Round;
use crate::play::{Flow, Game, Slot};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// The program is about to wait for a person.
    Now,
    /// More moves follow by themselves. If they come faster than the disk takes them, some writes
    /// are skipped, so that keeping a long game never takes over a fifth of the time.
    Soon,
}

#[derive(Default)]
pub struct Keeper {
    slot: Option<Slot>,
    changed: bool,
    rests_until: Option<Instant>,
}

impl Keeper {
    pub fn resuming(slot: Option<Slot>) -> Self {
        Self { slot, ..Self::default() }
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }
}

impl<G: Game> Round<'_, G> {
    pub(super) fn keep(&mut self, urgency: Urgency) -> Flow {
        if !self.session.console.is_terminal() {
            return Ok(());
        }
        if self.is_finished() {
            if let Some(slot) = self.keeper.slot.take() {
                slot.discard();
            }
            return Ok(());
        }
        let started = Instant::now();
        let resting = self.keeper.rests_until.is_some_and(|end| started < end);
        let has_moves = !self.history.played().is_empty() || !self.history.undone().is_empty();
        if !self.keeper.changed || !has_moves || (resting && urgency == Urgency::Soon) {
            return Ok(());
        }
        let text = self.save_text();
        let warning = self.session.shelf.keep(&mut self.keeper.slot, G::NAME, &text);
        self.keeper.changed = false;
        self.keeper.rests_until = Some(started + 5 * started.elapsed());
        if let Some(warning) = warning {
            self.session.console.warn(warning)?;
        }
        Ok(())
    }
}
