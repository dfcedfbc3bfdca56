//! The shared commands, during a game and after it.

use super::Round;
use crate::console::visible;
use crate::files::typed_path;
use crate::play::command::{Command, yes_or_no};
use crate::play::launch::{play_again_prompt, plays_again};
use crate::play::{AfterGame, Flow, Game, Level, NO_GAME, Rules, Stop, Who, save};
use crate::words::{counted, wrapped};

impl<G: Game> Round<'_, G> {
    /// Returns whether the line was a shared command.
    pub(super) fn obey_during_play(&mut self, line: &str) -> Flow<bool> {
        match Command::parse(line) {
            Some(Command::Computer(_)) if G::SEATS != 2 => Ok(false),
            Some(command) => self.obey(command).map(|()| true),
            None => Ok(false),
        }
    }

    /// Returns `true` for a new game, and `false` if this one goes on after all.
    pub(super) fn ask_to_play_again(&mut self) -> Flow<bool> {
        loop {
            let line = self.session.ask(play_again_prompt(self.session))?;
            match Command::parse(&line) {
                Some(Command::GiveUp) => {
                    self.stop_keeping();
                    return Err(Stop::Exit);
                }
                Some(Command::Hint | Command::Computer(_)) => self.say(NO_GAME)?,
                Some(command) => {
                    let played = self.history.played().len();
                    self.obey(command)?;
                    if !self.is_finished() || played != self.history.played().len() {
                        return Ok(false);
                    }
                }
                None => {
                    let line = self.hand_to_game(line);
                    // Either answer turns down an offer to play on.
                    if yes_or_no::<G>(&line).is_ok() {
                        self.stop_keeping();
                    }
                    match G::after_game(self, &line)? {
                        AfterGame::PlaysOn => return Ok(false),
                        AfterGame::NotMine if plays_again::<G>(&line, self.session)? => {
                            return Ok(true);
                        }
                        AfterGame::NotMine | AfterGame::Answered => {}
                    }
                }
            }
        }
    }

    fn obey(&mut self, command: Command) -> Flow {
        match command {
            Command::Help => {
                let help = self.session.help::<G>();
                Ok(self.session.console.write(&help)?)
            }
            Command::GiveUp => {
                self.given_up = true;
                Ok(())
            }
            Command::Board => self.show_board(),
            Command::Read => self.say(wrapped(&G::describe(self.state()))),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => {
                self.session.console.flush()?;
                let hint = self.game.hint(self.history.state());
                self.say(hint)
            }
            Command::Computer(level) => self.seat_computer(level),
            Command::Save(file) => self.save(file),
        }
    }

    fn undo(&mut self) -> Flow {
        let before = self.state().clone();
        // Giving up was the player's last decision.
        if self.given_up {
            return self.go_on(&before, "The game goes on.");
        }
        match self.history.undo(self.is_decision()) {
            0 => self.say("Nothing to undo."),
            count => self.go_on(&before, &format!("Took back {}.", counted(count, "move"))),
        }
    }

    fn redo(&mut self) -> Flow {
        let before = self.state().clone();
        match self.history.redo(self.is_decision()) {
            0 => self.say("Nothing to redo."),
            count => self.go_on(&before, &format!("Played {} again.", counted(count, "move"))),
        }
    }

    /// Where undo and redo stop: at a person's turn, or at every turn if no person plays.
    fn is_decision(&self) -> impl Fn(&G::State) -> bool + use<G> {
        let (players, watched) = (*self.players, self.is_watched());
        move |state| {
            !state.is_over()
                && state.side_to_move() < G::OPEN_SEATS
                && (watched || players.0[players.side_to_act(state)] == Who::Human)
        }
    }

    fn go_on(&mut self, before: &G::State, what_happened: &str) -> Flow {
        self.given_up = false;
        self.note_new_position();
        self.pause_if_watched();
        self.show_changed(before, what_happened)
    }

    fn seat_computer(&mut self, level: &str) -> Flow {
        let other = 1 - self.players.side_to_act(self.state());
        let usual =
            if let Who::Computer(level) = self.players.0[other] { level } else { Level::Medium };
        let level = match Level::typed(level, usual) {
            Ok(level) => level,
            Err(message) => return self.say(message),
        };
        self.players.0[other] = Who::Computer(level);
        self.autosaver.note_change();
        self.say(format_args!("The computer is now player {}, at level {level}.", other + 1))
    }

    fn save(&mut self, file: &str) -> Flow {
        if file.is_empty() {
            return self.say("Please enter a file name after save!");
        }
        match save::write_file(&typed_path(file), &self.save_text()) {
            Ok(()) => self.say(format_args!("Saved to {}.", visible(file))),
            Err(fault) => self.say(format_args!("Could not save to {}: {fault}.", visible(file))),
        }
    }

    pub(super) fn save_text(&self) -> String {
        save::compose(self.game, self.seed(), *self.players, &self.history)
    }
}
