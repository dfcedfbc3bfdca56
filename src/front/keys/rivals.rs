//! Two rivals on the screen: their names, clocks and score, and passing the keyboard between them.

use std::time::Duration;

use super::screen_state::ScreenState;
use crate::front::dialogs::pass_keyboard;
use crate::front::stop::Flow;
use crate::front::two_people::POLL;
use crate::model::Side;

impl ScreenState<'_, '_> {
    /// Gives a line for each side, and then the score and who is being waited for.
    pub fn scoreboard(&self) -> Vec<String> {
        let (midend, referee) = (&*self.live.midend, &self.live.session.referee);
        let game = &midend.game;
        let has_sides = game.names.is_some() || game.clocks.is_some();
        let sides = Side::BOTH.into_iter().filter(|_| has_sides).map(|side| {
            let pointer = if side == game.turn().side && !game.is_finished() { "> " } else { "- " };
            let role =
                game.names.as_ref().map(|_| format!(", {}", game.facts().review.side_names[side]));
            let clock = referee.clock_of(side, midend).map(|clock| clock + " ");
            format!(
                "{pointer}{}{}{}",
                clock.unwrap_or_default(),
                game.name_of(side),
                role.unwrap_or_default()
            )
        });
        // A finished game has the score among its last lines.
        let score = midend.running_score().filter(|_| !game.is_finished());
        sides.chain(score).chain(referee.waiting_line(midend)).collect()
    }

    /// The time until the running clock shows another second.
    pub fn time_to_next_second(&self) -> Option<Duration> {
        let (_, left) = self.live.session.referee.running_clock(self.live.midend)?;
        Some(if left.is_zero() { POLL } else { Duration::from_nanos(left.subsec_nanos().into()) })
    }

    pub fn is_out_of_time(&self) -> bool {
        let running = self.live.session.referee.running_clock(self.live.midend);
        running.is_some_and(|(_, left)| left.is_zero())
    }

    /// Shows nothing of a private turn until its player has the keyboard.
    pub fn pass_keyboard(&mut self) -> Flow {
        let Some(name) = self.live.next_keyboard_holder() else { return Ok(()) };
        (self.cursor, self.message) = Default::default();
        pass_keyboard(self.live.session.screen()?, &name)
    }
}
