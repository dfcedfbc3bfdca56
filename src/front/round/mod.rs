//! One game from its first board to `Play again?`, which a person plays by lines or by keys.

mod autosaving;
mod commands;
mod help;
mod launch;
mod noting;
mod posing;
mod recording;
mod reviewing;
mod saving;

use std::fmt::Display;
use std::time::Duration;

use super::command::NOT_FOR_PRACTICE;
use super::keys::{Desk, Work};
use super::lines::work_at_prompt;
use super::programs::Loss;
use super::review::Review;
use super::{ActionOf, Flow, Host, Profile, Prompt, Session};
use crate::console::Text;
use crate::model::{History, KeepGoing, Level, Match, Position, Rules, Seat, Side};
use crate::records::Help;
use crate::words::counted;
use autosaving::Autosaver;
pub use autosaving::Urgency;
pub use launch::{launch, open_review, resume};
use noting::Recorder;
use posing::Posing;
pub use posing::{PRACTICE_HELP, pose};

/// A game that only the computer plays can be paused, which gives the watcher the prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Running,
    /// The watcher has not been told yet.
    Pausing,
    Paused,
}

pub struct Round<'a, G: Prompt> {
    pub host: &'a mut Host<G>,
    pub(super) session: &'a mut Session,
    pub(super) current: Match<G::State>,
    pub(super) pace: Pace,
    pub(super) typed_while_watching: Option<String>,
    pub(super) desk: Desk<G>,
    pub(super) autosaver: Autosaver,
    recorder: Recorder,
    posing: Posing,
    /// The review of the position's game, once it has been made.
    review: Option<Review<G>>,
    /// The checksums of the saves that this game was opened from or has written.
    own_saves: Vec<u32>,
    /// Whether the player has typed `new`.
    wants_new_game: bool,
}

impl<'a, G: Prompt> Round<'a, G> {
    fn new(host: &'a mut Host<G>, current: Match<G::State>, session: &'a mut Session) -> Self {
        host.note_position(&current, session.high_score(G::NAME));
        // A game that starts within another's moves, as from a file, is not all the player's work.
        let help = match current.history.played().is_empty() {
            _ if current.is_watched() => Help::All,
            true => Help::None,
            false => Help::Some,
        };
        Self {
            recorder: Recorder::new(help),
            posing: Posing::No,
            host,
            session,
            desk: Desk::new(&current),
            current,
            pace: Pace::Running,
            typed_while_watching: None,
            autosaver: Autosaver::new(Profile::of::<G>()),
            review: None,
            own_saves: Vec::new(),
            wants_new_game: false,
        }
    }

    /// Returns if the player wants another game.
    fn play_out(&mut self) -> Flow {
        let outcome = self.play_until_declined();
        // However the player leaves, a write or a record that is still due is made up for, and the
        // time since the last move is kept.
        if self.desk.is_clock_running(&self.current) && self.autosaver.has_slot() {
            self.autosaver.note_change();
        }
        let kept = self.record_ending().and_then(|_| self.autosave(Urgency::Now));
        outcome.and(kept)
    }

    fn play_until_declined(&mut self) -> Flow {
        loop {
            G::prompt_loop(self)?;
            let news = self.record_ending()?;
            self.autosave(Urgency::Now)?;
            if self.wants_new_game {
                self.host.abandon(&mut self.current);
                return self.say("");
            }
            self.host.players.announce_end(&self.current);
            self.show_ending()?;
            self.tell_of_ending(news)?;
            if self.ask_to_play_again()? {
                return Ok(());
            }
        }
    }

    pub fn state(&self) -> &G::State {
        self.current.state()
    }

    pub fn history(&self) -> &History<G::State> {
        &self.current.history
    }

    pub fn narrates(&self) -> bool {
        self.session.narrates()
    }

    pub fn text(&self) -> Text {
        self.session.text()
    }

    pub fn say(&mut self, line: impl Display) -> Flow {
        self.session.say(line)
    }

    /// Does long work, and shows that it goes on. The player may stop it, which gives `None`.
    pub(super) fn work<T: Send + 'static>(
        &mut self,
        label: &dyn Fn(Duration) -> String,
        work: impl FnOnce(KeepGoing) -> T + Send + 'static,
    ) -> Flow<Option<T>> {
        let work: Work = Box::new(move |keep_going| Box::new(work(keep_going)));
        let done = match self.session.plays_by_keys() {
            true => self.work_in_background(label, work)?,
            false => work_at_prompt(label, work, self.session)?,
        };
        Ok(done.map(|done| *done.downcast().expect("it is the work's own")))
    }

    /// Plays the computer's moves, prompts and answers shared commands, until a line is the game's
    /// own. That comes trimmed, in its own letter case. `None` at the game's end.
    pub fn next_line(&mut self, prompt: impl Fn(&G::State) -> String) -> Flow<Option<String>> {
        while !self.current.is_finished() && !self.wants_new_game {
            let line = match self.session.plays_by_keys() {
                true => self.step_by_keys()?,
                false => self.step_by_lines(&prompt)?,
            };
            match line {
                Some(line) if line.is_empty() && self.pace != Pace::Running => {
                    self.pace = Pace::Running;
                }
                Some(line) if !self.obey_during_play(&line)? => return Ok(Some(line)),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Plays the actions on a line, until one is illegal or the game ends.
    pub fn play_line(&mut self, line: &str) -> Flow {
        let actions = match G::parse(&line.to_ascii_lowercase(), self.state()) {
            Ok(actions) => actions,
            Err(message) => return self.say(message),
        };
        for action in actions {
            if !self.play(action)? {
                break;
            }
        }
        Ok(())
    }

    /// Plays legal actions from a record, after the first `kept` moves. No seat changes hands.
    pub fn play_for_both_sides(&mut self, kept: usize, actions: Vec<ActionOf<G>>) -> Flow {
        if self.is_practice() {
            return self.say(NOT_FOR_PRACTICE);
        }
        let (before, mut count) = (self.state().clone(), 0_usize);
        self.current.history.go_to(kept);
        for action in actions {
            count += usize::from(self.current.act(action).is_ok());
        }
        // A game that is over already is no result of this player's.
        if self.current.is_finished() {
            self.note_retry()
        } else {
            self.note_help()
        }
        self.note_new_position();
        self.show_changed(&before, &format!("Played {}.", counted(count, "move")))?;
        self.autosave(Urgency::Soon)
    }

    /// Plays and shows a person's action, or says why it is illegal. Returns whether another may
    /// follow. An action made for the computer takes over its side.
    pub fn play(&mut self, action: ActionOf<G>) -> Flow<bool> {
        if self.is_answer(&action) {
            return self.answer(action).map(|()| false);
        }
        let mut text = self.session.text();
        let (side, was_over) = (self.current.side_to_act(), self.state().is_over());
        if let Err(illegal) = self.advance(action, &mut text) {
            return self.say(illegal).map(|()| false);
        }
        if !was_over {
            self.seat_for_good(side, Seat::Human);
            self.note_persons_move();
        }
        self.pace = Pace::Running;
        // With keys, the frame is sent before the disk is waited for.
        if !self.session.plays_by_keys() {
            self.autosave(Urgency::Soon)?;
            self.session.console.write(text.as_str())?;
        }
        Ok(!self.current.is_finished())
    }

    pub(super) fn note_new_position(&mut self) {
        self.host.note_position(&self.current, self.session.high_score(G::NAME));
        self.autosaver.spare_ending();
        self.autosaver.note_change();
        self.desk.note_new_position();
        self.recorder.note_change();
        self.review = None;
    }

    /// A pause waits until the watcher could step in.
    pub(super) fn is_computers_turn(&self) -> bool {
        let side = self.current.side_to_act();
        self.current.seats[side] != Seat::Human
            && (self.pace == Pace::Running || !self.current.is_open(side))
    }

    /// The action that the computer or a program has decided on for `side`, if the game goes on so.
    pub(super) fn accept(
        &mut self,
        side: Side,
        decision: Result<Option<ActionOf<G>>, Loss>,
    ) -> Flow<Option<ActionOf<G>>> {
        self.recorder.note_change();
        match decision {
            Ok(Some(action)) => return Ok(Some(action)),
            Ok(None) => self.return_to_human(),
            Err(loss @ Loss::Forfeit(_)) => {
                self.session.console.warn(format_args!("player {side} {loss}"))?;
                match G::State::SIDES {
                    1 => self.say("The game is lost by forfeit.")?,
                    _ => self.say(format_args!("Player {} wins by forfeit!", side.other()))?,
                }
            }
            Err(loss) => self.say(format_args!("Player {side} {loss}."))?,
        }
        Ok(None)
    }

    /// Returns whether it was played. If it is refused as too much work, a person takes over.
    pub(super) fn play_decided(&mut self, action: ActionOf<G>, text: &mut Text) -> Flow<bool> {
        let Err(refusal) = self.advance(action, text) else { return Ok(true) };
        assert!(History::<G::State>::HAS_SLOW_MOVES, "engines play legal moves");
        self.return_to_human();
        self.say(refusal).map(|()| false)
    }

    /// Lends the side to act to the computer, which starts with a new engine.
    pub fn hand_over(&mut self, level: Level) -> Flow {
        let side = self.current.side_to_act();
        self.current.seats[side] = Seat::Computer(level);
        self.note_help();
        if G::AI_KEEPS_SEAT {
            self.host.seats[side] = Seat::Computer(level);
        }
        (self.host.players.engine, self.pace) = (Default::default(), Pace::Running);
        self.autosaver.note_change();
        self.tell_how_to_pause()
    }

    fn return_to_human(&mut self) {
        let side = self.current.side_to_act();
        (self.current.seats[side], self.pace) = (Seat::Human, Pace::Running);
        self.autosaver.note_change();
    }

    /// Changes a seat in this game and in those after it.
    pub(super) fn seat_for_good(&mut self, side: Side, seat: Seat) {
        (self.current.seats[side], self.host.seats[side]) = (self.host.filled(seat.clone()), seat);
        self.autosaver.note_change();
    }

    fn pause_if_watched(&mut self) {
        if self.current.is_watched() && self.pace == Pace::Running {
            self.pace = Pace::Pausing;
        }
    }

    fn tell_how_to_pause(&mut self) -> Flow {
        if self.current.is_watched() && !self.session.plays_by_keys() {
            self.session.console.tip("Press Enter to pause.")?;
        }
        Ok(())
    }
}
