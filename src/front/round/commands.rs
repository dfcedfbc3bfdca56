//! The shared commands, during a game and after it.

use super::Round;
use super::launch::play_again_prompt;
use crate::console::with_seconds;
use crate::front::asking::yes_or_no;
use crate::front::command::{self, Command, NO_MOVES};
use crate::front::lines::reading;
use crate::front::{Advice, AfterGame, Flow, NO_GAME, Narration, Profile, Prompt, Session, Stop};
use crate::model::{Ladder, Level, Rules, Seat, Seats, Side, Visible};
use crate::words::{counted, wrapped};

impl<G: Prompt> Round<'_, G> {
    /// Returns whether the line was a shared command.
    pub(super) fn obey_during_play(&mut self, line: &str) -> Flow<bool> {
        match Command::parse(line) {
            Some(Command::Computer(_)) if G::State::SIDES != 2 => Ok(false),
            Some(command) if self.is_practice() && self.obey_in_practice(command)? => Ok(true),
            Some(command) => self.obey(command).map(|()| true),
            None => points_to_menu(line, self.session),
        }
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
                None if points_to_menu(&line, self.session)? => {}
                None => {
                    // Either answer turns down an offer to play on.
                    let answer = yes_or_no(&Profile::of::<G>(), &line);
                    if answer.is_ok() {
                        self.stop_autosaving();
                    }
                    match (G::after_game(self, &line)?, answer) {
                        (AfterGame::PlaysOn, _) => return Ok(false),
                        (AfterGame::Answered, _) => {}
                        (AfterGame::NotMine, Ok(true)) => return self.say("").map(|()| true),
                        (AfterGame::NotMine, Ok(false)) => return Err(Stop::Exit),
                        (AfterGame::NotMine, Err(message)) => self.say(message)?,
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
            Command::Moves => self.say(list_of_moves(self.current.actions_since(0, Side::First))),
            Command::Read("") => self.say(wrapped(&self.state().describe())),
            Command::Read(part) => {
                let told =
                    reading::read(&*self.state().view(Side::First), &part.to_ascii_lowercase());
                self.say(told)
            }
            Command::Undo(count) | Command::Redo(count) => {
                self.go_through_history(count, matches!(command, Command::Undo(_)))
            }
            Command::Level(level) => self.set_level(level),
            Command::Hint => {
                self.note_help();
                let view = self.state().view(self.current.side_to_act()).into_owned();
                self.work(&|time| with_seconds("Working", time), move |_| view.hint())?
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
            Command::Save(file) => self.save(file),
        }
    }

    fn go_through_history(&mut self, count: &str, goes_back: bool) -> Flow {
        let before = self.state().clone();
        let moves = match command::go_through_history(&mut self.current, count, goes_back) {
            Ok(moves) => moves,
            Err(message) => return self.say(message),
        };
        // Giving up may be taken back freely, unless a review has shown better moves meanwhile.
        if moves != 0 || self.review.is_some() {
            self.note_help();
        }
        self.note_new_position();
        // The next move, by the computer or by time, would end the chance to redo.
        self.pause_if_watched();
        self.desk.pause();
        self.show_changed(&before, &what_happened(moves, goes_back))
    }

    fn seat_computer(&mut self, side: Side, level: &str) -> Flow {
        let seat = match (level, &self.current.seats[side]) {
            ("", Seat::Computer(_)) if self.host.seats[side] == Seat::Auto => Seat::Auto,
            ("", seat @ Seat::Computer(_)) => seat.clone(),
            ("", _) => Seat::Computer(Level::Medium),
            _ => match typed_opponent(level, G::State::LADDER) {
                Ok(seat) => seat,
                Err(message) => return self.say(message),
            },
        };
        if seat == Seat::Auto {
            self.host.seats[side] = Seat::Auto;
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
            let level = self.host.game.ai_level();
            set_level_of(&mut self.current.seats[0], level);
            set_level_of(&mut self.host.seats[0], level);
            self.autosaver.note_change();
            return self.say(answer);
        } else if let Err(message) = typed_opponent(level, G::State::LADDER) {
            return self.say(message);
        }
        let waiting = if self.current.is_finished() {
            Side::Second
        } else {
            self.current.side_to_act().other()
        };
        for side in computers_or(waiting, &self.host.seats) {
            self.seat_computer(side, level)?;
        }
        Ok(())
    }
}

/// Returns whether the line was a command of the menu's. A script still gets the game's own refusal.
fn points_to_menu(line: &str, session: &mut Session) -> Flow<bool> {
    let word = line.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
    let is_there = session.console.is_terminal()
        && ["stats", "history", "practice", "settings"].contains(&word.as_str());
    if is_there {
        session.say(format_args!("Type menu first, and {word} there."))?;
    }
    Ok(is_there)
}

fn what_happened(moves: usize, goes_back: bool) -> String {
    match (moves, goes_back) {
        (0, _) => "The game goes on.".to_owned(),
        (_, true) => format!("Took back {}.", counted(moves, "move")),
        (_, false) => format!("Played {} again.", counted(moves, "move")),
    }
}

fn list_of_moves(played: Vec<(Side, String)>) -> String {
    let actions = Vec::from_iter(played.into_iter().map(|(_, action)| action));
    match actions.len() {
        0 => NO_MOVES.to_owned(),
        count => wrapped(&format!("{} so far: {}.", counted(count, "move"), actions.join(", "))),
    }
}

fn set_level_of(seat: &mut Seat, level: Level) {
    if let Seat::Computer(own) = seat {
        *own = level;
    }
}

fn computers_or(waiting: Side, seats: &Seats) -> Vec<Side> {
    let is_computer = |&side: &Side| matches!(seats[side], Seat::Computer(_) | Seat::Auto);
    let sides = Vec::from_iter(Side::BOTH.into_iter().filter(is_computer));
    if sides.is_empty() { vec![waiting] } else { sides }
}

/// The error is the message to show.
fn typed_opponent(level: &str, ladder: Option<Ladder>) -> Result<Seat, String> {
    match level.eq_ignore_ascii_case("auto") && ladder.is_some() {
        true => Ok(Seat::Auto),
        false => Level::typed(level, ladder).map(Seat::Computer),
    }
}
