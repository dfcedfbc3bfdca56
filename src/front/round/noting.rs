//! Keeps a game's notes true through help, retries and resuming.

use super::Round;
use crate::front::{Flow, Prompt};
use crate::model::{Rules, Seat, Side};
use crate::records::{Ending, Help, Ledger, Notes, Save, SaveName, SavedGame};

pub struct Recorder {
    pub notes: Notes,
    /// Whether anything has been played, or given up, since the game was opened or last ended.
    pub is_pending: bool,
    /// The name of the save in the history, while the game stands at that ending.
    pub save: Option<SaveName>,
    /// Whether the player's skill has been rated by this game.
    pub is_rated: bool,
}

impl Recorder {
    pub fn new(help: Help) -> Self {
        Self { notes: Notes::new(help), is_pending: false, save: None, is_rated: false }
    }

    pub fn note_change(&mut self) {
        (self.is_pending, self.save) = (true, None);
    }
}

impl<G: Prompt> Round<'_, G> {
    /// For a hint, an undo or anything else after which a game sets no record.
    pub fn note_help(&mut self) {
        if matches!(self.recorder.notes.help, Help::None | Help::Unknown) {
            self.recorder.notes.help = Help::Some;
            self.autosaver.note_change();
        }
    }

    /// A person who joins the AI's game has had its help.
    pub(super) fn note_persons_move(&mut self) {
        if self.recorder.notes.help == Help::All {
            self.recorder.notes.help = Help::Some;
        }
    }

    pub(super) fn note_retry(&mut self) {
        self.stop_autosaving();
        self.recorder.notes = Notes { is_retry: true, ..Notes::new(Help::Some) };
        self.desk.set_time(None);
    }

    pub(super) fn tell_auto_level(&mut self) -> Flow {
        let auto = if self.host.seats[0] == Seat::Auto { Side::First } else { Side::Second };
        if let (Some(ladder), Seat::Auto, Seat::Computer(level)) =
            (G::State::LADDER, &self.host.seats[auto], &self.current.seats[auto])
        {
            let (number, top) = (ladder.number(*level), ladder.top());
            self.session
                .console
                .tip(format_args!("By your results, this game is at level {number} of {top}."))?;
        }
        Ok(())
    }

    pub(super) fn note_as_daily(&mut self) {
        self.recorder.notes.is_daily = true;
    }

    pub(super) fn has_person(&self) -> bool {
        self.recorder.notes.help != Help::All
    }

    pub(super) fn notes(&self) -> Notes {
        let is_auto = self.host.seats.contains(&Seat::Auto);
        Notes { time: self.desk.time(self.state()), is_auto, ..self.recorder.notes }
    }

    /// Goes on with the notes of a game that has been opened again.
    fn adopt_notes(&mut self, notes: Notes) {
        self.recorder.notes = notes;
        self.desk.set_time(notes.time);
        let opponent = self.persons_side().other();
        if notes.is_auto
            && G::State::LADDER.is_some()
            && self.host.seats[opponent] == self.current.seats[opponent]
        {
            self.host.seats[opponent] = Seat::Auto;
            self.host.recall_skill(self.session);
        }
    }

    /// Finds the notes of a save that is resumed. An ending that never reached the history is due.
    pub(super) fn adopt_save(&mut self, save: &Save) {
        let (saved, history) = (self.as_saved_game(save), &self.current.history);
        let (own, is_recorded) = (save.notes(), self.session.console.is_terminal());
        let place = (history.played().len(), self.current.action_count());
        let found = || saved.find_notes(place, &self.session.autosaves);
        let notes = own.or_else(|| is_recorded.then(found).flatten());
        let is_begun = !history.played().is_empty() || !history.undone().is_empty();
        let help = match is_begun {
            _ if self.current.is_watched() => Help::All,
            true => Help::Unknown,
            false => Help::None,
        };
        if let Some(notes) = notes.filter(|_| is_recorded && self.current.is_finished()) {
            let ledger = Ledger::read().unwrap_or_default();
            let recorded =
                ledger.last_finish(notes.id).filter(|it| own.is_none() || it.moves == place.1);
            self.recorder.is_pending = recorded.is_none();
        }
        match notes.or(is_begun.then(|| saved.new_notes(help))) {
            Some(notes) => self.adopt_notes(notes),
            // A game with no moves yet keeps its clock, which has missed nothing.
            None => self.recorder.notes = saved.new_notes(help),
        }
    }

    pub(super) fn as_saved_game<'a>(&self, save: &'a Save) -> SavedGame<'a> {
        let (seed, changing_options) = (self.current.seed, G::CHANGING_OPTIONS);
        SavedGame { save, game: G::NAME, seed, changing_options }
    }

    pub(super) fn adopt_ending(&mut self, ending: Ending) {
        if !self.current.is_finished() {
            self.current.give_up();
        }
        (self.recorder.save, self.recorder.is_rated) = (Some(ending.save_name()), true);
        self.adopt_notes(ending.notes);
    }

    /// A person may have lent their seat to the computer.
    pub(super) fn persons_side(&self) -> Side {
        let is_second = |seats: &[Seat; 2]| seats[0] != Seat::Human && seats[1] == Seat::Human;
        if G::State::SIDES == 2 && is_second(&self.host.seats) { Side::Second } else { Side::First }
    }
}
