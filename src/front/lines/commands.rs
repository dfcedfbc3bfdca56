//! The shared commands, during a game and after it.

use super::launch::{play_again_prompt, plays_again};
use super::{Advice, AfterGame, Narration, Prompt, Round};
use crate::console::visible;
use crate::files::typed_path;
use crate::front::command::{Command, yes_or_no};
use crate::front::{Flow, NO_GAME, Stop};
use crate::model::{Level, Rules, Seat, Visible};
use crate::records::save;
use crate::words::{counted, wrapped};

impl<G: Prompt> Round<'_, G> {
    /// Returns whether the line was a shared command.
    pub(super) fn obey_during_play(&mut self, line: &str) -> Flow<bool> {
        match Command::parse(line) {
            Some(Command::Computer(_)) if G::State::SIDES != 2 => Ok(false),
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
                    self.stop_autosaving();
                    return Err(Stop::Exit);
                }
                Some(Command::Hint | Command::Ai(_) | Command::Computer(_)) => self.say(NO_GAME)?,
                Some(command) => {
                    let played = self.current.history.played().len();
                    self.obey(command)?;
                    if !self.current.is_finished() || played != self.current.history.played().len()
                    {
                        return Ok(false);
                    }
                }
                None => {
                    // Either answer turns down an offer to play on.
                    if yes_or_no::<G>(&line).is_ok() {
                        self.stop_autosaving();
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
                self.current.given_up = Some(self.current.side_to_act());
                Ok(())
            }
            Command::Board => self.show_board(),
            Command::Read => self.say(wrapped(&self.state().describe())),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => {
                self.session.console.flush()?;
                let hint = self.state().view(self.current.side_to_act()).hint();
                self.say(hint)
            }
            Command::Ai(level) => match Level::typed(level, self.host.game.ai_level()) {
                Ok(level) => self.hand_over(level),
                Err(message) => self.say(message),
            },
            Command::Computer(level) => self.seat_computer(level),
            Command::Save(file) => self.save(file),
        }
    }

    fn undo(&mut self) -> Flow {
        let before = self.state().clone();
        // Giving up was the player's last decision.
        if self.current.given_up.is_some() {
            return self.go_on(&before, "The game goes on.");
        }
        match self.current.undo(1) {
            0 => self.say("Nothing to undo."),
            count => self.go_on(&before, &format!("Took back {}.", counted(count, "move"))),
        }
    }

    fn redo(&mut self) -> Flow {
        let before = self.state().clone();
        match self.current.redo(1) {
            0 => self.say("Nothing to redo."),
            count => self.go_on(&before, &format!("Played {} again.", counted(count, "move"))),
        }
    }

    fn go_on(&mut self, before: &G::State, what_happened: &str) -> Flow {
        self.current.given_up = None;
        self.note_new_position();
        self.pause_if_watched();
        self.show_changed(before, what_happened)
    }

    fn seat_computer(&mut self, level: &str) -> Flow {
        let other = self.current.side_to_act().other();
        let usual = if let Seat::Computer(level) = self.current.seats[other] {
            level
        } else {
            Level::Medium
        };
        let level = match Level::typed(level, usual) {
            Ok(level) => level,
            Err(message) => return self.say(message),
        };
        self.current.seats[other] = Seat::Computer(level);
        self.autosaver.note_change();
        self.say(format_args!("The computer is now player {other}, at level {level}."))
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
        save::compose(&self.host.game, &self.current)
    }
}
