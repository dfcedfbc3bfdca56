//! One game from its first board to `Play again?`: whose turn it is, and what a move sets off.

mod commands;
mod keeping;
mod showing;

use std::fmt::Display;
use std::time::Duration;

use super::game::MoveOf;
use super::history::History;
use super::session::line_or_leave;
use super::{Flow, Game, Level, Players, Rules, Session, Slot, Who};
use crate::console::Progress;
use crate::model::{Seed, SeededRng};
use keeping::{Autosaver, Urgency};

/// What a game's prompt loop must deal with next.
pub enum Turn {
    /// A line that is no shared command, trimmed and in lower case.
    Typed(String),
    Computer(Level),
}

/// A game that only the computer plays can be paused, which gives the watcher the prompt.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    /// The watcher has not been told yet.
    Pausing,
    Paused,
}

pub struct Round<'a, G: Game> {
    pub game: &'a mut G,
    session: &'a mut Session,
    players: &'a mut Players,
    history: History<G::State>,
    given_up: bool,
    pace: Pace,
    typed_while_watching: Option<String>,
    last_typed: String,
    autosaver: Autosaver,
}

impl<'a, G: Game> Round<'a, G> {
    pub(super) fn new(
        game: &'a mut G,
        players: &'a mut Players,
        history: History<G::State>,
        session: &'a mut Session,
    ) -> Self {
        game.observe(history.state());
        Self {
            game,
            session,
            players,
            history,
            given_up: false,
            pace: Pace::Running,
            typed_while_watching: None,
            last_typed: String::new(),
            autosaver: Autosaver::default(),
        }
    }

    /// Plays a new game, and returns if the player wants another.
    pub(super) fn begin(mut self) -> Flow {
        self.tell_how_to_pause()?;
        self.show_opening()?;
        self.play_out()
    }

    /// Plays the rest of a saved game, and returns if the player wants another.
    pub(super) fn resume(mut self, slot: Option<Slot>) -> Flow {
        self.keep_as_resumed(slot);
        self.pause_if_watched();
        self.show_resumed()?;
        self.play_out()
    }

    fn play_out(&mut self) -> Flow {
        let outcome = self.play_until_declined();
        // However the player leaves, a write that was put off or that failed is made up for.
        let kept = self.keep(Urgency::Now);
        outcome.and(kept)
    }

    fn play_until_declined(&mut self) -> Flow {
        loop {
            G::prompt_loop(self)?;
            self.keep(Urgency::Now)?;
            for line in self.game.ending(self.history.state()) {
                self.say(line)?;
            }
            if self.ask_to_play_again()? {
                return Ok(());
            }
        }
    }

    pub fn state(&self) -> &G::State {
        self.history.state()
    }

    pub fn seed(&self) -> Seed {
        self.session.seed()
    }

    /// The chance in the rules for the coming move.
    pub fn turn_rng(&self) -> SeededRng {
        self.seed().turn_rng(self.history.played().len() as u64)
    }

    pub fn engine_rng(&self) -> SeededRng {
        self.seed().engine_rng(self.history.played().len() as u64)
    }

    /// For long work. All that has been said appears first.
    pub fn progress(&mut self) -> Flow<Progress> {
        self.session.console.flush()?;
        Ok(self.session.progress())
    }

    pub fn say(&mut self, line: impl Display) -> Flow {
        self.session.say(line)
    }

    /// Prompts, and answers shared commands, until there is work for the game. `None` at its end.
    pub fn next_turn(&mut self, prompt: impl Fn(&G::State) -> String) -> Flow<Option<Turn>> {
        while !self.is_finished() {
            let line = match (self.typed_while_watching.take(), self.to_move(self.state())) {
                (Some(line), _) => line,
                (None, Who::Computer(level))
                    if self.pace == Pace::Running || !Self::is_open(self.state()) =>
                {
                    self.keep(if self.is_watched() { Urgency::Soon } else { Urgency::Now })?;
                    self.session.console.flush()?;
                    return Ok(Some(Turn::Computer(level)));
                }
                (None, _) => self.ask(&prompt(self.state()))?,
            };
            if line.is_empty() && self.pace != Pace::Running {
                self.pace = Pace::Running;
            } else if !self.obey_during_play(&line)? {
                return Ok(Some(Turn::Typed(self.hand_to_game(line))));
            }
        }
        Ok(None)
    }

    /// Plays and shows a person's move, or says why it is illegal. Returns whether a further move
    /// on the same line may follow. A move made for the computer takes over its side.
    pub fn play(&mut self, next: MoveOf<G>) -> Flow<bool> {
        let mut text = self.session.text();
        let (side, was_over) = (self.players.side_to_act(self.state()), self.state().is_over());
        if let Err(illegal) = self.advance(next, &mut text) {
            return self.say(illegal).map(|()| false);
        }
        if !was_over {
            self.players.0[side] = Who::Human;
        }
        self.pace = Pace::Running;
        self.session.console.write(text.as_str())?;
        self.keep(Urgency::Soon)?;
        Ok(!self.is_finished())
    }

    /// Plays the moves of one line, until one is illegal or the game ends.
    pub fn play_each(&mut self, moves: impl IntoIterator<Item = MoveOf<G>>) -> Flow {
        for next in moves {
            if !self.play(next)? {
                break;
            }
        }
        Ok(())
    }

    /// Plays the computer's move, with `announcement` in place of the prompt line. If nobody else
    /// plays, the move comes `delay` after the last, and is dropped if the watcher steps in first.
    /// If it is refused as too much work, a person takes over.
    pub fn play_for_computer(
        &mut self,
        next: MoveOf<G>,
        announcement: impl Display,
        delay: Duration,
    ) -> Flow {
        let delay = self.session.delay(delay);
        if self.is_watched()
            && Self::is_open(self.state())
            && let Some(answer) = self.session.console.wait_for_next_frame(delay)?
        {
            self.typed_while_watching =
                Some(line_or_leave(answer)?).filter(|line| !line.is_empty());
            self.pace = Pace::Pausing;
            return Ok(());
        }
        let mut text = self.session.text();
        text.line(announcement);
        if let Err(refusal) = self.advance(next, &mut text) {
            assert!(G::State::HAS_SLOW_MOVES, "engines play legal moves");
            self.return_to_human();
            return self.say(refusal);
        }
        self.keep(Urgency::Soon)?;
        self.show(&text)
    }

    /// Gives the side to move to the computer.
    pub fn hand_over(&mut self, level: Level) -> Flow {
        self.players.0[self.history.state().side_to_move()] = Who::Computer(level);
        self.pace = Pace::Running;
        self.autosaver.note_change();
        self.tell_how_to_pause()
    }

    /// Gives the side to move back to a person.
    pub fn return_to_human(&mut self) {
        self.players.0[self.history.state().side_to_move()] = Who::Human;
        self.pace = Pace::Running;
        self.autosaver.note_change();
    }

    /// The line that the game was last given, in its own letter case, which matters in a file name.
    pub fn as_typed(&self) -> &str {
        &self.last_typed
    }

    fn hand_to_game(&mut self, line: String) -> String {
        self.last_typed = line;
        self.last_typed.to_ascii_lowercase()
    }

    fn ask(&mut self, prompt: &str) -> Flow<String> {
        if self.pace == Pace::Pausing {
            self.pace = Pace::Paused;
            self.say("Paused. Press Enter to go on, or make a move to take over.")?;
        }
        self.keep(Urgency::Now)?;
        match G::ENTER_DOES.map(|usual| if self.pace == Pace::Paused { "go on" } else { usual }) {
            Some(what) => {
                self.session.ask(&format!("{} (Enter = {what}): ", prompt.trim_end_matches(": ")))
            }
            None => self.session.ask(prompt),
        }
    }

    fn is_finished(&self) -> bool {
        self.given_up || self.state().is_over()
    }

    fn to_move(&self, state: &G::State) -> Who {
        self.players.0[self.players.side_to_act(state)]
    }

    fn is_open(state: &G::State) -> bool {
        state.side_to_move() < G::OPEN_SEATS
    }

    fn is_watched(&self) -> bool {
        G::SEATS > 0 && !self.players.0[..G::SEATS].contains(&Who::Human)
    }

    fn pause_if_watched(&mut self) {
        if self.is_watched() && self.pace == Pace::Running {
            self.pace = Pace::Pausing;
        }
    }

    fn tell_how_to_pause(&mut self) -> Flow {
        if self.is_watched() {
            self.session.console.tip("Press Enter to pause.")?;
        }
        Ok(())
    }
}
