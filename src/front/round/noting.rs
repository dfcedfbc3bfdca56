//! Keeps a game's notes true through help, retries and resuming.

use super::Round;
use crate::front::{Flow, Prompt};
use crate::model::{Rules, Seat, Side};
use crate::records::{Ending, Help, Ledger, Notes, Save, SaveName};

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
        let auto = self.host.seats.iter().position(|seat| *seat == Seat::Auto);
        if let (Some(Seat::Computer(level)), Some(ladder)) =
            (auto.map(|side| &self.current.seats[side]), G::State::LADDER)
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
    pub(super) fn adopt_notes(&mut self, notes: Notes) {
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

    pub(super) fn adopt_ending(&mut self, ending: Ending) {
        if !self.current.is_finished() {
            self.current.give_up();
        }
        (self.recorder.save, self.recorder.is_rated) = (Some(ending.save_name()), true);
        self.adopt_notes(ending.notes);
    }

    /// The notes of a save that has none of its own, if its game is unfinished or has ended here.
    /// Going back to an earlier position of that game is as good as undo.
    pub(super) fn find_notes(&self, save: &Save) -> Option<Notes> {
        let played = self.current.history.played().len();
        let with_undo = |notes: Notes| Notes {
            help: if notes.help == Help::All { Help::All } else { Help::Some },
            ..notes
        };
        let unfinished = self
            .autosaver
            .copies()
            .filter(|(_, copy)| copy.includes::<G>(save))
            .find_map(|(entry, copy)| {
                copy.notes()
                    .map(|notes| if entry.played() == played { notes } else { with_undo(notes) })
            });
        unfinished.or_else(|| {
            let ledger = Ledger::read().ok()?;
            let mut alike = ledger
                .endings
                .iter()
                .rev()
                .filter(|it| *it.game == *G::NAME && it.seed == self.current.seed);
            let ended =
                alike.find(|it| it.save_name().open().is_ok_and(|it| it.includes::<G>(save)))?;
            let is_where_it_stopped = ended.moves == self.current.action_count();
            Some(if is_where_it_stopped { ended.notes } else { with_undo(ended.notes) })
        })
    }

    /// A person may have lent their seat to the computer.
    pub(super) fn persons_side(&self) -> Side {
        let is_second = |seats: &[Seat; 2]| seats[0] != Seat::Human && seats[1] == Seat::Human;
        if G::State::SIDES == 2 && is_second(&self.host.seats) { Side::Second } else { Side::First }
    }
}
