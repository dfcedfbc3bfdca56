//! What two rivals have besides their game: names, clocks, a running score, and secrets to keep.

use std::time::Duration;

use super::coach::Role;
use super::state::Midend;
use crate::model::{Seat, Side};
use crate::words::counted;

/// The results of the games before this one. The wins are by this game's sides.
#[derive(Clone, Copy, Default)]
pub struct RunningScore {
    wins: [u32; 2],
    draws: u32,
    is_swapped: bool,
}

impl Midend {
    /// Gives this game's side for the player who had that side in the first game, or the reverse.
    pub fn swapped(&self, side: Side) -> Side {
        if self.score.is_swapped { side.other() } else { side }
    }

    /// Between named players, a finished game counts, and the other one starts the next.
    pub(super) fn count_and_swap(&mut self) {
        if self.game.names.is_none() || !self.game.is_finished() {
            return;
        }
        self.score = self.score_so_far();
        if self.next_game.is_none() {
            self.swap_players();
        }
    }

    /// Makes the players change sides, from the next game on.
    fn swap_players(&mut self) {
        self.seats.reverse();
        self.players.bots.reverse();
        self.score.wins.reverse();
        self.score.is_swapped ^= true;
        let next = self.next_game.as_mut().unwrap_or(&mut self.game);
        next.names.iter_mut().for_each(|names| names.0.reverse());
    }

    /// Puts named players back on their first sides, for the game that has been set up.
    pub fn restore_sides(&mut self) {
        if std::mem::take(&mut self.is_left) {
            self.count_and_swap();
        }
        if self.score.is_swapped {
            self.swap_players();
        }
    }

    /// Tells the score between named players, with this game if it is finished.
    pub fn running_score(&self) -> Option<String> {
        let (names, score) = (self.game.names.as_ref()?, self.score_so_far());
        let [first, second] = Side::BOTH
            .map(|side| self.swapped(side))
            .map(|side| format!("{} {}", names.0[side], score.wins[side]));
        let draws = if score.draws > 0 {
            format!(", and {}", counted(score.draws, "draw"))
        } else {
            String::new()
        };
        Some(format!("Score: {first}, {second}{draws}."))
    }

    fn score_so_far(&self) -> RunningScore {
        let mut score = self.score;
        match self.game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => score.wins[winner] += 1,
            Some(None) => score.draws += 1,
            None => {}
        }
        score
    }

    /// Whether giving up hands the other person a win. In a plain game, it only starts afresh.
    pub(super) fn is_contest(&self) -> bool {
        self.game.names.is_some() || self.game.clocks.is_some() || self.game.is_screen_shared()
    }

    /// Gives the lines on how the game has ended. The exact text of a plain game names no winner
    /// after giving up, so that needs a contest or `names_winner`.
    pub fn closing_lines(&self, names_winner: bool) -> Vec<String> {
        let game = &self.game;
        let is_told = names_winner || self.is_contest();
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let mut lines = match (game.given_up, winner.filter(|_| game.names.is_some())) {
            (Some(_), _) => game
                .ending(game.viewer())
                .into_iter()
                .chain(self.concession().filter(|_| is_told))
                .collect(),
            (None, Some(winner)) => vec![game.victory(winner, &game.name_of(winner))],
            (None, None) => game.ending(game.viewer()),
        };
        lines.extend(self.running_score());
        lines
    }

    /// Tells who has given up or run out of time, and who has won. A program's forfeit has its own words.
    pub fn concession(&self) -> Option<String> {
        let (game, loser) =
            (&self.game, self.game.given_up.filter(|_| self.game.facts().sides == 2)?);
        let how = match game.seats[loser] {
            _ if game.is_out_of_time(loser) => "has run out of time",
            Seat::Program(_) => return None,
            _ => "gives up",
        };
        Some(format!("{} {how}. {} wins!", game.name_of(loser), game.name_of(loser.other())))
    }

    /// Gives the side whose clock runs, and its time. None runs in a count, or while only computers play.
    pub fn running_clock(&self) -> Option<(Side, Duration)> {
        let (game, clocks) = (&self.game, self.game.clocks?);
        let stands = game.is_finished()
            || game.is_watched()
            || game.turn().either_may_move
            || self.is_private_turn();
        (!stands).then(|| (game.turn().side, clocks.left[game.turn().side]))
    }

    pub fn set_time_left(&mut self, side: Side, left: Duration) {
        self.game.clocks.iter_mut().for_each(|clocks| clocks.left[side] = left);
    }

    pub(super) fn add_bonus_time(&mut self) {
        let Some((clocks, &turn)) = self.game.clocks.zip(self.game.turns().last()) else { return };
        let action = self.game.action_at(self.game.turns().len() - 1);
        if !turn.either_may_move && self.game.role(&action) == Role::Decision {
            self.set_time_left(
                turn.side,
                clocks.left[turn.side].saturating_add(clocks.control.bonus),
            );
        }
    }

    /// Whether the side to move sees what the other person at this screen must not. That holds
    /// after giving up too, which can be undone.
    pub fn is_private_turn(&self) -> bool {
        self.game.is_screen_shared() && self.mode().is_private
    }

    /// A seat that is only lent to the computer is still a person's, who may be looking.
    pub(super) fn hide_secrets(&mut self) {
        if self.has_one_screen && self.game.facts().has_secrets {
            let names = self.game.both_names();
            self.game.share_screen(self.seats.iter().all(Seat::is_human).then_some(names));
        }
    }
}
