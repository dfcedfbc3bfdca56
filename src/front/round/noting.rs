//! Keeps a game's notes true through help, retries and resuming.

use super::{Autosaver, Round};
use crate::front::{Flow, Prompt};
use crate::model::{Rules, Seat, Seed, Side};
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

    /// A person may have lent their seat to the computer.
    pub(super) fn persons_side(&self) -> Side {
        let is_second = |seats: &[Seat; 2]| seats[0] != Seat::Human && seats[1] == Seat::Human;
        if G::State::SIDES == 2 && is_second(&self.host.seats) { Side::Second } else { Side::First }
    }
}

/// The notes of a save that has none of its own, if its game is unfinished or has ended here. It
/// stands after so many moves and actions. Going back to an earlier position is as good as undo.
pub fn find_notes(
    autosaver: &Autosaver,
    save: &Save,
    seed: Seed,
    (played, actions): (usize, usize),
) -> Option<Notes> {
    let includes_it = |other: &Save| other.includes(save, autosaver.game.changing_options);
    let with_undo = |notes: Notes| Notes {
        help: if notes.help == Help::All { Help::All } else { Help::Some },
        ..notes
    };
    let mut copies = autosaver.copies().filter(|(_, copy)| includes_it(copy));
    let unfinished = copies.find_map(|(entry, copy)| {
        copy.notes().map(|notes| if entry.played() == played { notes } else { with_undo(notes) })
    });
    unfinished.or_else(|| {
        let ledger = Ledger::read().ok()?;
        let is_alike = |it: &&Ending| *it.game == *autosaver.game.name && it.seed == seed;
        let mut alike = ledger.endings.iter().rev().filter(is_alike);
        let ended = alike.find(|it| it.save_name().open().is_ok_and(|it| includes_it(&it)))?;
        Some(if ended.moves == actions { ended.notes } else { with_undo(ended.notes) })
    })
}
