//! Recognises a game that has been played on this machine before, so that it counts once.

use super::{AutosaveStore, FinishedGame, GameHistory, Help, Notes, Save};
use crate::model::Seed;

/// A saved game is a save, with the facts that tell it from the other games of its kind.
pub struct SavedGame<'a> {
    pub save: &'a Save,
    pub game: &'a str,
    pub seed: Seed,
    /// These options do not tell two games apart.
    pub changing_options: &'a [&'a str],
}

impl SavedGame<'_> {
    /// Finds the notes of the unfinished or ended game that this save was made from. If the save
    /// has fewer moves or actions than that game, going back to it counts as undo.
    pub fn find_notes(
        &self,
        (played, actions): (usize, usize),
        store: &AutosaveStore,
    ) -> Option<Notes> {
        let includes_it = |other: &Save| other.includes(self.save, self.changing_options);
        let with_undo = |notes: Notes| Notes {
            help: if notes.help == Help::All { Help::All } else { Help::Some },
            ..notes
        };
        let copies = store.with_seed(self.game, self.seed);
        let mut copies = copies.iter().filter(|(_, copy)| includes_it(copy));
        let unfinished = copies.find_map(|(entry, copy)| {
            let notes = copy.notes()?;
            let notes = if entry.played() == played { notes } else { with_undo(notes) };
            Some(if entry.is_in_use() { beside_another_window(notes) } else { notes })
        });
        unfinished.or_else(|| {
            let history = GameHistory::read().ok()?;
            let mut alike = history.endings.iter().rev().filter(|it| self.has_seed_of(it));
            let ended = alike.find(|it| it.save_name().open().is_ok_and(|it| includes_it(&it)))?;
            Some(if ended.moves == actions { ended.notes } else { with_undo(ended.notes) })
        })
    }

    /// Makes notes for a save from elsewhere. Every window that opens the save gives it the same
    /// id.
    pub fn new_notes(&self, help: Help) -> Notes {
        let id = (self.seed.0 << 32 | u64::from(self.save.checksum())) & Notes::ID_MASK;
        Notes { id, ..Notes::new(help) }
    }

    /// Whether this save, which has that `ending`, is a daily game that another play has begun or
    /// ended.
    pub fn is_replay(
        &self,
        ending: &FinishedGame,
        history: &GameHistory,
        store: &AutosaveStore,
    ) -> bool {
        let own = ending.notes;
        let is_other_play = |other: Notes| other.id != own.id && (own.is_daily || other.is_daily);
        let has_ended = history.endings.iter().any(|other| {
            is_other_play(other.notes) && self.has_seed_of(other) && other.variant == ending.variant
        });
        has_ended
            || store.with_seed(self.game, self.seed).iter().any(|(_, other)| {
                other.notes().is_some_and(is_other_play)
                    && other.starts_like(self.save, self.changing_options)
            })
    }

    fn has_seed_of(&self, ending: &FinishedGame) -> bool {
        ending.seed == self.seed && *ending.game == *self.game
    }
}

/// A game that is also open in another window sets no record, since its time and help are unknown.
fn beside_another_window(notes: Notes) -> Notes {
    let help = if notes.help == Help::None { Help::Unknown } else { notes.help };
    Notes { help, time: None, ..notes }
}
