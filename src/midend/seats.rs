//! The commands that change who plays, and the level that `auto` stands for.

use super::event::Event;
use super::state::Midend;
use crate::model::{Level, Seat, Side, Skill};
use crate::records::{FinishedGame, GameHistory, GameResult, Help};

impl Midend {
    /// Lends the side to act to the computer.
    pub(super) fn hand_over(&mut self, level: &str) -> Result<(), String> {
        let level = match level {
            "" => self.game.ai_level(),
            _ => Level::typed(level, self.game.facts().ladder)?,
        };
        let side = self.game.side_to_act();
        (self.game.seats[side], self.is_paused) = (Seat::Computer(level), false);
        self.revision += 1;
        self.note_help();
        self.events.push(Event::HandedOver);
        Ok(())
    }

    /// The person gets back the seat that was lent, or else the first.
    pub(super) fn take_over(&mut self) {
        let second_was_lent = self.game.facts().sides == 2 && self.seats[1].is_human();
        if self.seats[0].is_human() || !second_was_lent {
            self.seat_for_good(Side::First, Seat::Human);
        }
        if second_was_lent {
            self.seat_for_good(Side::Second, Seat::Human);
        }
        self.is_paused = false;
    }

    pub(super) fn seat_computer(&mut self, side: Side, level: &str) -> Result<(), String> {
        let earlier = self.game.seats[side].clone();
        let seat = match (level, &earlier) {
            ("", Seat::Computer(_)) if self.seats[side] == Seat::Auto => Seat::Auto,
            ("", Seat::Computer(_)) => earlier.clone(),
            ("", _) => Seat::Computer(Level::Medium),
            _ => self.typed_opponent(level)?,
        };
        self.seat_for_good(side, seat);
        self.fill_auto_seats(false);
        // A result counts for the final level, so a late change of level counts as help.
        let is_late = self.game.action_count() > 2 && !self.game.is_finished();
        if self.game.seats[side] != earlier && is_late {
            self.note_help();
        }
        if let Seat::Computer(level) = self.game.seats[side] {
            self.say(format!("The computer is now player {side}, at level {level}."));
        }
        Ok(())
    }

    /// In a game for two where the computer has no side yet, it takes the one that is not to move.
    pub(super) fn set_level(&mut self, level: &str) -> Result<(), String> {
        if self.game.facts().sides == 1 {
            let answer = self.game.set_level(level)?;
            let level = self.game.ai_level();
            for seat in [&mut self.game.seats[0], &mut self.seats[0]] {
                if let Seat::Computer(own) = seat {
                    *own = level;
                }
            }
            self.revision += 1;
            self.say(answer);
            return Ok(());
        }
        self.typed_opponent(level)?;
        let is_computer = |&side: &Side| matches!(self.seats[side], Seat::Computer(_) | Seat::Auto);
        let mut sides = Vec::from_iter(Side::BOTH.into_iter().filter(is_computer));
        if sides.is_empty() {
            let is_finished = self.game.is_finished();
            sides.push(if is_finished { Side::Second } else { self.game.side_to_act().other() });
        }
        sides.into_iter().try_for_each(|side| self.seat_computer(side, level))
    }

    /// Gives the side of the person whom the records are about, even while it is lent out.
    pub fn persons_side(&self) -> Side {
        let is_second = !self.seats[0].is_human() && self.seats[1].is_human();
        if self.game.facts().sides == 2 && is_second { Side::Second } else { Side::First }
    }

    /// Changes a seat in this game and in those after it.
    pub(super) fn seat_for_good(&mut self, side: Side, seat: Seat) {
        (self.game.seats[side], self.seats[side]) = (seat.clone(), seat);
        self.revision += 1;
    }

    /// Gives each `auto` seat of this game the level that should make it an even one.
    pub(super) fn fill_auto_seats(&mut self, is_told: bool) {
        let Some(ladder) = self.game.facts().ladder else { return };
        for side in Side::BOTH {
            if self.game.seats[side] != Seat::Auto {
                continue;
            }
            let level = self.recalled_skill().unwrap_or(Skill::new(ladder)).even_level();
            self.game.seats[side] = Seat::Computer(level);
            let (number, top) = (ladder.number(level), ladder.top());
            let tip = format!("By your results, this game is at level {number} of {top}.");
            self.events.extend(is_told.then_some(Event::Tip(tip)));
        }
    }

    /// Lets a game that has just ended count toward the level of the next.
    pub(super) fn rate_person(&mut self) {
        let counts = self.seats.contains(&Seat::Auto) && self.game.action_count() > 0;
        if counts && !std::mem::replace(&mut self.is_rated, true) {
            let ending = self.ending();
            self.skill.iter_mut().for_each(|skill| _ = learn(skill, &ending));
        }
    }

    fn recalled_skill(&mut self) -> Option<Skill> {
        let facts = self.game.facts();
        if self.recalls_results {
            let (mut skill, history) =
                (Skill::new(facts.ladder?), GameHistory::read().unwrap_or_default());
            let own = history.games().into_iter().filter(|ending| *ending.game == *facts.name);
            own.for_each(|ending| _ = learn(&mut skill, ending));
            self.skill = Some(skill);
        }
        self.skill
    }

    fn typed_opponent(&self, level: &str) -> Result<Seat, String> {
        let ladder = self.game.facts().ladder;
        match level.eq_ignore_ascii_case("auto") && ladder.is_some() {
            true => Ok(Seat::Auto),
            false => Level::typed(level, ladder).map(Seat::Computer),
        }
    }
}

/// Returns whether the game counted. A win with help says nothing of a person's skill.
pub fn learn(skill: &mut Skill, ending: &FinishedGame) -> bool {
    let points = match (ending.result, ending.notes.help) {
        _ if ending.notes.is_retry => None,
        (GameResult::Won, _) if ending.is_unaided() => Some(1.0),
        (GameResult::Drawn, _) if ending.is_unaided() => Some(0.5),
        (GameResult::Lost | GameResult::GaveUp, help) if help != Help::All => Some(0.0),
        _ => None,
    };
    let result = ending.opponent.parse().ok().zip(points);
    result.inspect(|&(level, points)| skill.learn(level, points)).is_some()
}
