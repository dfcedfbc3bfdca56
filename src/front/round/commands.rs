//! The shared commands, during a game and after it.

use super::Round;
use super::launch::{play_again_prompt, plays_again};
use crate::console::{visible, with_seconds};
use crate::front::command::{self, Command, yes_or_no};
use crate::front::lines::reading;
use crate::front::{Advice, AfterGame, Flow, NO_GAME, Narration, Prompt, Stop};
use crate::model::{Level, Rules, Seat, Side, Visible};
use crate::words::{counted, wrapped};

impl<G: Prompt> Round<'_, G> {
    /// Returns whether the line was a shared command.
    pub(super) fn obey_during_play(&mut self, line: &str) -> Flow<bool> {
        match Command::parse(line) {
            Some(Command::Computer(_)) if G::State::SIDES != 2 => Ok(false),
            Some(command) if self.is_practice() && self.obey_in_practice(command)? => Ok(true),
            Some(command) => self.obey(command).map(|()| true),
            None => self.points_to_menu(line),
        }
    }

    /// Returns whether the line was a command of the menu's. A script still gets the game's own refusal.
    fn points_to_menu(&mut self, line: &str) -> Flow<bool> {
        let word = line.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
        let is_there = self.session.console.is_terminal()
            && ["stats", "history", "practice", "settings"].contains(&word.as_str());
        if is_there {
            self.say(format_args!("Type menu first, and {word} there."))?;
        }
        Ok(is_there)
    }

    /// Returns `true` for a new game, and `false` if this one goes on after all.
    pub(super) fn ask_to_play_again(&mut self) -> Flow<bool> {
        loop {
            let line = match self.session.plays_by_keys() {
                true => self.step_by_keys()?,
                false => Some(self.session.ask(play_again_prompt(self.session))?),
            };
            let Some(line) = line else { continue };
            match Command::parse(&line) {
                Some(Command::GiveUp) => {
                    self.stop_autosaving();
                    return Err(Stop::Exit);
                }
                Some(Command::Hint | Command::Ai(_) | Command::Computer(_)) => self.say(NO_GAME)?,
                Some(Command::Read(part)) if reading::is_square(part) => self.say(NO_GAME)?,
                Some(Command::New) => {
                    self.stop_autosaving();
                    return self.say("").map(|()| true);
                }
                Some(command) => {
                    let played = self.current.history.played().len();
                    self.obey(command)?;
                    if !self.current.is_finished() || played != self.current.history.played().len()
                    {
                        return Ok(false);
                    }
                }
                None if self.points_to_menu(&line)? => {}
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
                self.current.give_up();
                self.recorder.note_change();
                Ok(())
            }
            Command::Board => self.show_board(),
            Command::Keys => self.session.obey_keys_command(),
            Command::New => {
                self.wants_new_game = true;
                Ok(())
            }
            Command::Review(number) => self.review(number),
            Command::Retry(number) => self.retry(number),
            Command::Moves => self.list_moves(),
            Command::Read("") => self.say(wrapped(&self.state().describe())),
            Command::Read(part) => {
                let told =
                    reading::read(&*self.state().view(Side::First), &part.to_ascii_lowercase());
                self.say(told)
            }
            Command::Undo(count) | Command::Redo(count) => match command::count(count) {
                Ok(count) => self.go_through_history(count, matches!(command, Command::Undo(_))),
                Err(message) => self.say(message),
            },
            Command::Level(level) => self.set_level(level),
            Command::Hint => {
                self.note_help();
                let view = self.state().view(self.current.side_to_act()).into_owned();
                self.work(|time| with_seconds("Working", time), move |_| view.hint())?
                    .map_or(Ok(()), |hint| self.say(hint))
            }
            Command::Ai("") => self.hand_over(self.host.game.ai_level()),
            Command::Ai(level) => match Level::typed(level, G::State::LADDER) {
                Ok(level) => self.hand_over(level),
                Err(message) => self.say(message),
            },
            Command::Computer(level) => {
                self.seat_computer(self.current.side_to_act().other(), level)
            }
            Command::Save(file) => match command::save(file, &self.host.game, &self.current) {
                Ok(()) => self
                    .say(format_args!("Saved to {}.", visible(file)))
                    .and_then(|()| self.tell_how_to_resume()),
                Err(message) => self.say(message),
            },
        }
    }

    fn go_through_history(&mut self, count: usize, goes_back: bool) -> Flow {
        let before = self.state().clone();
        let moves = if goes_back { self.current.undo(count) } else { self.current.redo(count) };
        let what_happened = match (moves, goes_back) {
            (None, true) => return self.say("Nothing to undo."),
            (None, false) => return self.say("Nothing to redo."),
            (Some(0), _) => "The game goes on.".to_owned(),
            (Some(moves), true) => format!("Took back {}.", counted(moves, "move")),
            (Some(moves), false) => format!("Played {} again.", counted(moves, "move")),
        };
        // Giving up may be taken back freely, unless a review has shown better moves meanwhile.
        if moves != Some(0) || self.review.is_some() {
            self.note_help();
        }
        self.note_new_position();
        // The next move, by the computer or by time, would end the chance to redo.
        self.pause_if_watched();
        self.desk.pause();
        self.show_changed(&before, &what_happened)
    }

    fn tell_how_to_resume(&mut self) -> Flow {
        for side in Side::BOTH {
            if let Seat::Program(_) = self.current.seats[side] {
                let tip = format!(
                    "A save holds no program. Name it again: resume FILE --player{side} WHO"
                );
                self.session.console.tip(tip)?;
            }
        }
        Ok(())
    }

    fn list_moves(&mut self) -> Flow {
        let played = self.current.actions_since(0, Side::First);
        if played.is_empty() {
            return self.say("No move has been played yet.");
        }
        let actions = Vec::from_iter(played.iter().map(|(_, action)| action.to_string()));
        self.say(wrapped(&format!(
            "{} so far: {}.",
            counted(played.len(), "move"),
            actions.join(", ")
        )))
    }

    fn seat_computer(&mut self, side: Side, level: &str) -> Flow {
        let seat = match (level, &self.current.seats[side]) {
            ("", Seat::Computer(_)) if self.host.seats[side] == Seat::Auto => Seat::Auto,
            ("", seat @ Seat::Computer(_)) => seat.clone(),
            ("", _) => Seat::Computer(Level::Medium),
            _ => match typed_opponent::<G>(level) {
                Ok(seat) => seat,
                Err(message) => return self.say(message),
            },
        };
        if seat == Seat::Auto {
            self.host.recall_skill(self.session);
        }
        let earlier = self.current.seats[side].clone();
        self.seat_for_good(side, seat);
        // A game counts for the level that ends it, so that level must have played nearly all of it.
        if self.current.seats[side] != earlier
            && self.current.action_count() > 2
            && !self.current.is_finished()
        {
            self.note_help();
        }
        let Seat::Computer(level) = self.current.seats[side] else { return Ok(()) };
        self.say(format_args!("The computer is now player {side}, at level {level}."))
    }

    /// Where the computer has no side yet, it takes the one that is not to move.
    fn set_level(&mut self, level: &str) -> Flow {
        if G::State::SIDES == 1 {
            let answer = match self.host.game.set_level(level) {
                Ok(answer) => answer,
                Err(message) => return self.say(message),
            };
            for seats in [&mut self.current.seats, &mut self.host.seats] {
                if let Seat::Computer(level) = &mut seats[0] {
                    *level = self.host.game.ai_level();
                }
            }
            self.autosaver.note_change();
            return self.say(answer);
        } else if let Err(message) = typed_opponent::<G>(level) {
            return self.say(message);
        }
        let is_computer =
            |&side: &Side| matches!(self.host.seats[side], Seat::Computer(_) | Seat::Auto);
        let waiting = if self.current.is_finished() {
            Side::Second
        } else {
            self.current.side_to_act().other()
        };
        let mut sides = Vec::from_iter(Side::BOTH.into_iter().filter(is_computer));
        sides.extend(sides.is_empty().then_some(waiting));
        sides.into_iter().try_for_each(|side| self.seat_computer(side, level))
    }
}

/// The error is the message to show.
fn typed_opponent<G: Prompt>(level: &str) -> Result<Seat, String> {
    match level.eq_ignore_ascii_case("auto") && G::State::LADDER.is_some() {
        true => Ok(Seat::Auto),
        false => Level::typed(level, G::State::LADDER).map(Seat::Computer),
    }
}
