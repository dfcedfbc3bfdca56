//! What is to be recorded of a game besides its moves: its help, its time and its result.

use std::fmt::Display;
use std::time::Duration;

use super::controls::{Mode, Timing};
use super::event::Event;
use super::state::Midend;
use crate::model::Seat;
use crate::records::{Date, Day, FinishedGame, GameResult, Help, Name, Notes};

impl Midend {
    /// After a hint, an undo or any other help, a game sets no record.
    pub fn note_help(&mut self) {
        if matches!(self.notes.help, Help::None | Help::Unknown) {
            (self.notes.help, self.revision) = (Help::Some, self.revision + 1);
        }
    }

    /// Marks the game as a retry with new notes, so that the game that it came from still counts.
    pub fn note_retry(&mut self) {
        self.notes = Notes { is_retry: true, ..Notes::new(Help::Some) };
        self.set_clock(None);
    }

    pub(super) fn branch(&mut self) {
        self.note_retry();
        self.events.push(Event::Branched);
    }

    pub fn mode(&self) -> Mode {
        self.game.mode(self.game.viewer())
    }

    pub fn is_clock_running(&self) -> bool {
        matches!(self.mode().timing, Timing::Running | Timing::Unseen)
            && !self.game.is_finished()
            && !self.game.is_watched()
    }

    /// Sets the clock. `None` means that the clock has missed some moves.
    pub(super) fn set_clock(&mut self, time: Option<Duration>) {
        (self.time_played, self.notes.time) = (time.unwrap_or_default(), time);
    }

    /// Gives the notes to store. They have a time only if the clock has seen all of a timed game.
    pub fn notes_to_keep(&self) -> Notes {
        let is_timed = self.notes.time.is_some() && self.mode().timing != Timing::Untimed;
        let is_auto = self.seats.contains(&Seat::Auto);
        Notes { time: is_timed.then_some(self.time_played), is_auto, ..self.notes }
    }

    /// Goes on with the notes of a game that has been opened again.
    pub fn adopt_notes(&mut self, notes: Notes) {
        self.notes = notes;
        self.set_clock(notes.time);
        if self.game.is_set_up {
            self.note_help();
        }
        let opponent = self.persons_side().other();
        let is_unchanged = self.seats[opponent] == self.game.seats[opponent];
        if notes.is_auto && self.game.facts().ladder.is_some() && is_unchanged {
            self.seats[opponent] = Seat::Auto;
        }
    }

    /// Whether a move has been made after a win. The game then counts as won however it ends.
    pub fn has_played_on(&self) -> bool {
        self.game.turns().iter().any(|turn| turn.is_over)
    }

    /// The history's entry for a game that is finished.
    pub fn ending(&mut self) -> FinishedGame {
        let (game, facts, side) = (&self.game, self.game.facts(), self.persons_side());
        let outcome = game.outcome().expect("the game has ended");
        let is_beaten = |loser| match game.seats[loser] {
            Seat::Human => self.is_contest(),
            Seat::Program(_) => true,
            _ => false,
        };
        let has_quit = |loser| !game.is_out_of_time(loser) && (loser == side || !is_beaten(loser));
        let result = match outcome.points(side, facts.sides) {
            _ if self.has_played_on() => GameResult::Won,
            _ if game.given_up.is_some_and(has_quit) => GameResult::GaveUp,
            1.0 => GameResult::Won,
            0.0 => GameResult::Lost,
            _ => GameResult::Drawn,
        };
        let opponent = match (&game.seats[side.other()], facts.ladder) {
            _ if facts.sides == 1 => Name::default(),
            (Seat::Human, _) => name(&"human"),
            (Seat::Computer(level), Some(ladder)) => name(&ladder.level(ladder.number(*level))),
            (Seat::Computer(level), None) => name(level),
            _ => name(&"program"),
        };
        // The entry has this game's own high score, without those of the games before it.
        let mut high_score = 0;
        self.game.observe(&mut high_score);
        self.game.observe(&mut self.high_score);
        FinishedGame {
            date: name(&Date(Day::today().seed())),
            game: name(&facts.name),
            variant: name(&self.game.variant()),
            opponent,
            result,
            score: facts.has_best_score.then_some(outcome.score_of(side)),
            high_score,
            moves: self.game.action_count(),
            seed: self.game.seed(),
            notes: self.notes_to_keep(),
            save: 0,
        }
    }
}

fn name(text: &dyn Display) -> Name {
    Name::new(&text.to_string()).unwrap_or_default()
}
