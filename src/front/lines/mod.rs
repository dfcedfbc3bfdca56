//! The line prompt: one game from its first board to `Play again?`.

mod autosaving;
mod commands;
mod launch;
mod prompt;
mod reading;
mod showing;

use std::fmt::Display;

use super::programs::Loss;
use super::session::line_or_leave;
use super::{ActionOf, Flow, Host, Session};
use crate::console::Progress;
use crate::model::{Level, Match, Position, Rules, Seat, Side};
use autosaving::{Autosaver, Urgency};
pub use launch::{launch, resume};
pub use prompt::{Advice, AfterGame, Drawing, Narration, Opening, Prompt};

/// A game that only the computer plays can be paused, which gives the watcher the prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    /// The watcher has not been told yet.
    Pausing,
    Paused,
}

pub struct Round<'a, G: Prompt> {
    pub host: &'a mut Host<G>,
    session: &'a mut Session,
    current: Match<G::State>,
    pace: Pace,
    typed_while_watching: Option<String>,
    /// Whether the player has typed `new`.
    wants_new_game: bool,
    autosaver: Autosaver,
}

impl<'a, G: Prompt> Round<'a, G> {
    fn new(host: &'a mut Host<G>, current: Match<G::State>, session: &'a mut Session) -> Self {
        host.note_position(&current, session.high_score(G::NAME));
        let (pace, autosaver) = (Pace::Running, Autosaver::default());
        Self {
            host,
            session,
            current,
            pace,
            typed_while_watching: None,
            wants_new_game: false,
            autosaver,
        }
    }

    /// Returns if the player wants another game.
    fn play_out(&mut self) -> Flow {
        let outcome = self.play_until_declined();
        // However the player leaves, a write that was put off or that failed is made up for.
        let kept = self.autosave(Urgency::Now);
        outcome.and(kept)
    }

    fn play_until_declined(&mut self) -> Flow {
        loop {
            G::prompt_loop(self)?;
            self.autosave(Urgency::Now)?;
            if self.wants_new_game {
                // The programs are told that the game is given up, but it stays on offer.
                self.current.give_up();
                self.host.announce_end(&self.current);
                self.current.given_up = None;
                return self.say("");
            }
            self.host.announce_end(&self.current);
            for line in self.host.game.ending(self.state()) {
                self.say(line)?;
            }
            if self.ask_to_play_again()? {
                return Ok(());
            }
        }
    }

    pub fn state(&self) -> &G::State {
        self.current.state()
    }

    /// For long work. All that has been said appears first.
    pub fn progress(&mut self) -> Flow<Progress> {
        self.session.console.flush()?;
        Ok(Progress::start())
    }

    pub fn say(&mut self, line: impl Display) -> Flow {
        self.session.say(line)
    }

    /// Plays the computer's moves, prompts and answers shared commands, until a line is the game's
    /// own. That comes trimmed, in its own letter case. `None` at the game's end.
    pub fn next_line(&mut self, prompt: impl Fn(&G::State) -> String) -> Flow<Option<String>> {
        while !self.current.is_finished() && !self.wants_new_game {
            let side = self.current.side_to_act();
            let line = match (self.typed_while_watching.take(), &self.current.seats[side]) {
                (Some(line), _) => line,
                (None, Seat::Computer(_) | Seat::Program(_))
                    if self.pace == Pace::Running || !self.current.is_open(side) =>
                {
                    self.play_for_computer()?;
                    continue;
                }
                (None, _) => self.ask(&prompt(self.state()))?,
            };
            if line.is_empty() && self.pace != Pace::Running {
                self.pace = Pace::Running;
            } else if !self.obey_during_play(&line)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Plays the actions on a line, until one is illegal or the game ends.
    pub fn play_line(&mut self, line: &str) -> Flow {
        self.play_line_skipping(line, |_, _| false)
    }

    /// The same, but passes over an action that those before it have made `is_needless`.
    pub fn play_line_skipping(
        &mut self,
        line: &str,
        is_needless: impl Fn(&G::State, &ActionOf<G>) -> bool,
    ) -> Flow {
        let actions = match G::parse(&line.to_ascii_lowercase(), self.state()) {
            Ok(actions) => actions,
            Err(message) => return self.say(message),
        };
        for action in actions {
            if !is_needless(self.state(), &action) && !self.play(action)? {
                break;
            }
        }
        Ok(())
    }

    /// Plays and shows a person's action, or says why it is illegal. Returns whether another may
    /// follow. An action made for the computer takes over its side.
    fn play(&mut self, action: ActionOf<G>) -> Flow<bool> {
        let mut text = self.session.text();
        let (side, was_over) = (self.current.side_to_act(), self.state().is_over());
        if let Err(illegal) = self.advance(action, &mut text) {
            return self.say(illegal).map(|()| false);
        }
        if !was_over {
            self.seat_for_good(side, Seat::Human);
        }
        self.pace = Pace::Running;
        self.session.console.write(text.as_str())?;
        self.autosave(Urgency::Soon)?;
        Ok(!self.current.is_finished())
    }

    /// If nobody else plays, the move comes a delay after the last, and is dropped if the watcher
    /// steps in first. If it is refused as too much work, a person takes over.
    fn play_for_computer(&mut self) -> Flow {
        let (side, is_watched) = (self.current.side_to_act(), self.current.is_watched());
        self.autosave(if is_watched { Urgency::Soon } else { Urgency::Now })?;
        let mut keep_going = self.progress()?.into_callback("Thinking");
        let action = self.host.decide(&mut self.current, &mut keep_going);
        drop(keep_going);
        let action = match action {
            Ok(Some(action)) => action,
            Ok(None) => {
                self.return_to_human();
                return Ok(());
            }
            Err(loss @ Loss::Forfeit(_)) => {
                self.session.console.warn(format_args!("player {side} {loss}"))?;
                return match G::State::SIDES {
                    1 => self.say("The game is lost by forfeit."),
                    _ => self.say(format_args!("Player {} wins by forfeit!", side.other())),
                };
            }
            Err(loss) => return self.say(format_args!("Player {side} {loss}.")),
        };
        let delay = self.session.delay(G::WATCHING_DELAY);
        if is_watched
            && self.current.is_open(side)
            && let Some(answer) = self.session.console.wait_for_next_frame(delay)?
        {
            self.typed_while_watching =
                Some(line_or_leave(answer)?).filter(|line| !line.is_empty());
            self.pace = Pace::Pausing;
            return Ok(());
        }
        let mut text = self.session.text();
        text.line(G::announce(self.state(), &action));
        if let Err(refusal) = self.advance(action, &mut text) {
            assert!(G::State::HAS_SLOW_MOVES, "engines play legal moves");
            self.return_to_human();
            return self.say(refusal);
        }
        self.autosave(Urgency::Soon)?;
        self.show(&text)
    }

    /// Lends the side to act to the computer, which starts with a new engine.
    pub fn hand_over(&mut self, level: Level) -> Flow {
        let side = self.current.side_to_act();
        self.current.seats[side] = Seat::Computer(level);
        if G::AI_KEEPS_SEAT {
            self.host.seats[side] = Seat::Computer(level);
        }
        (self.host.engine, self.pace) = (Default::default(), Pace::Running);
        self.autosaver.note_change();
        self.tell_how_to_pause()
    }

    fn return_to_human(&mut self) {
        let side = self.current.side_to_act();
        (self.current.seats[side], self.pace) = (Seat::Human, Pace::Running);
        self.autosaver.note_change();
    }

    /// Changes a seat in this game and in those after it.
    fn seat_for_good(&mut self, side: Side, seat: Seat) {
        (self.current.seats[side], self.host.seats[side]) = (seat.clone(), seat);
        self.autosaver.note_change();
    }

    fn ask(&mut self, prompt: &str) -> Flow<String> {
        if self.pace == Pace::Pausing {
            self.pace = Pace::Paused;
            self.say("Paused. Press Enter to go on, or make a move to take over.")?;
        }
        self.autosave(Urgency::Now)?;
        match G::ENTER_DOES.map(|usual| if self.pace == Pace::Paused { "go on" } else { usual }) {
            Some(what) => {
                self.session.ask(&format!("{} (Enter = {what}): ", prompt.trim_end_matches(": ")))
            }
            None => self.session.ask(prompt),
        }
    }

    fn pause_if_watched(&mut self) {
        if self.current.is_watched() && self.pace == Pace::Running {
            self.pace = Pace::Pausing;
        }
    }

    fn tell_how_to_pause(&mut self) -> Flow {
        if self.current.is_watched() {
            self.session.console.tip("Press Enter to pause.")?;
        }
        Ok(())
    }
}
