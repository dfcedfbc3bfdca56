//! Listens to a person's game, keeps it while it is unfinished, and then puts it in the history.

use super::autosaver::{Autosaver, Urgency};
use super::results::news;
use super::session::Session;
use super::stop::Flow;
use crate::midend::{Event, Midend};
use crate::records::{
    AutosaveFile, FinishedGame, GameHistory, GameResult, Help, Mistake, Save, SaveName, SavedGame,
};
use crate::teaching::Review;

/// Only a game on a terminal has a recorder, since a piped run writes nothing unless told to.
pub struct Recorder {
    pub autosaver: Autosaver,
    /// Something has been played, or given up, since the game was opened or last ended.
    is_pending: bool,
    /// The name of the game's save in the history, until play moves away from that ending.
    save: Option<SaveName>,
}

impl Recorder {
    pub fn new(midend: &Midend) -> Self {
        Self { autosaver: Autosaver::new(midend), is_pending: false, save: None }
    }

    /// Takes up a game from the history, at its ending.
    pub fn at_ending(ending: &FinishedGame, midend: &Midend) -> Self {
        Self { save: Some(ending.save_name()), ..Self::new(midend) }
    }

    /// Takes up a saved game and finds its notes. A finished one that the history lacks is due.
    pub fn resumed(
        save: &Save,
        file: Option<AutosaveFile>,
        midend: &mut Midend,
        session: &Session,
    ) -> Self {
        let (game, saved, own) = (&midend.game, as_saved_game(save, midend), save.notes());
        let place = (game.turns().len(), game.action_count());
        let found = own.or_else(|| saved.find_notes(place, &session.autosaves));
        let is_pending = found.filter(|_| game.is_finished()).is_some_and(|notes| {
            let history = GameHistory::read().unwrap_or_default();
            history
                .last_finish(notes.id)
                .filter(|it| own.is_none() || it.moves == place.1)
                .is_none()
        });
        let mut notes = saved.new_notes(match game.has_moves() {
            _ if game.is_watched() => Help::All,
            true => Help::Unknown,
            false => Help::None,
        });
        // A game with no moves yet keeps its clock, which has missed nothing.
        notes.time = (!game.has_moves()).then(Default::default);
        midend.adopt_notes(found.unwrap_or(notes));
        let autosaver = Autosaver::resumed(file, midend, &session.autosaves);
        Self { autosaver, is_pending, save: None }
    }

    pub fn hear(&mut self, event: &Event, midend: &Midend) {
        match event {
            Event::Branched => self.stop_autosaving(midend),
            Event::Moved { .. } | Event::Jumped { .. } => {
                self.autosaver.spare_ending();
                self.autosaver.note_change();
                (self.is_pending, self.save) = (true, None);
            }
            Event::Ended => (self.is_pending, self.save) = (true, None),
            // Whoever leaves a finished game turns down any offer to play on.
            Event::Left if midend.game.is_finished() => self.stop_autosaving(midend),
            _ => {}
        }
    }

    pub fn autosave(&mut self, urgency: Urgency, midend: &Midend, session: &mut Session) -> Flow {
        if !midend.game.can_go_on() && !self.awaits_record(midend) {
            self.stop_autosaving(midend);
            return Ok(());
        }
        let urgency = if midend.game.is_finished() { Urgency::Now } else { urgency };
        self.autosaver.keep(urgency, midend, session)
    }

    /// Puts a game that has just ended in the history. Returns the lines that tell of it there.
    pub fn record_ending(
        &mut self,
        midend: &mut Midend,
        session: &mut Session,
    ) -> Flow<Vec<String>> {
        if !self.awaits_record(midend) {
            return Ok(Vec::new());
        }
        // The last move is kept first, so that a kill or a failure below loses nothing.
        self.autosave(Urgency::Now, midend, session)?;
        self.is_pending = false;
        let mut ending = midend.ending();
        if ending.moves == 0 {
            return Ok(Vec::new());
        }
        let (mut history, text) =
            (GameHistory::read().unwrap_or_default(), midend.compose_save(None));
        let is_second_ending = history.last_finish(ending.notes.id).is_some();
        if is_second_ending && ending.result == GameResult::GaveUp {
            // Giving up after undoing a finished game is only a look back, so the result stands.
            self.stop_autosaving(midend);
            midend.note_retry();
        } else {
            // A second ending counts as helped, as when another window has finished the same save.
            if is_second_ending && !midend.has_played_on() {
                midend.note_help();
            }
            let save = Save::composed(&text);
            let is_replay =
                as_saved_game(&save, midend).is_replay(&ending, &history, &session.autosaves);
            midend.notes.is_replay |= is_replay;
        }
        ending.notes = midend.notes_to_keep();
        let kept = ending.keep(&text);
        // After a failure, the record is tried again when the player leaves this game.
        (self.is_pending, self.autosaver.holds_ending) = (kept.is_err(), kept.is_err());
        if let Err(error) = kept {
            session.console.warn(format_args!("warning: cannot record this game: {error}"))?;
            return Ok(Vec::new());
        }
        self.save = Some(ending.save_name());
        Ok(news(ending, &mut history))
    }

    /// Keeps a review's mean loss for `stats`, and its mistakes for practice.
    pub fn record_review(&self, review: &Review, midend: &Midend) -> anyhow::Result<()> {
        let loss =
            review.mean_loss(midend.persons_side()).filter(|_| midend.notes.help != Help::All);
        let Some((save, loss)) = self.save.zip(loss) else { return Ok(()) };
        GameHistory::keep_review(save.id, loss)?;
        let is_mistake = |&number: &usize| review.verdict(number).is_some_and(|it| it.is_mistake);
        // Practice starts with the mistake kept last, so reversing gives the order of play.
        let mut mistakes = review.key_moves().into_iter().rev().filter(is_mistake);
        mistakes.try_for_each(|number| Mistake { save, number }.keep())
    }

    /// Whether the game has an ending that the history does not hold yet.
    fn awaits_record(&self, midend: &Midend) -> bool {
        self.is_pending && midend.game.facts().has_goal && midend.game.is_finished()
    }

    /// Takes the game off the unfinished list, unless the history has yet to record it.
    fn stop_autosaving(&mut self, midend: &Midend) {
        if !self.awaits_record(midend) {
            self.autosaver.discard(midend);
        }
    }
}

fn as_saved_game<'a>(save: &'a Save, midend: &Midend) -> SavedGame<'a> {
    let (facts, seed) = (midend.game.facts(), midend.game.seed());
    SavedGame { save, game: facts.name, seed, changing_options: facts.changing_options }
}
