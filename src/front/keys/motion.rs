//! Moves in brief motion. The game has moved on already, so only the picture lags, and never a key.

use std::any::Any;
use std::time::{Duration, Instant};

use super::pace::sooner;
use super::screen_state::ScreenState;
use crate::console::Event;
use crate::drawing::Motion;
use crate::front::stop::Flow;
use crate::front::two_people::POLL;

const FRAME: Duration = Duration::from_millis(20);

pub struct MovingPicture {
    before: Box<dyn Any>,
    started: Instant,
    length: Duration,
}

impl MovingPicture {
    pub fn now(&self) -> Option<Motion<'_>> {
        let progress = self.started.elapsed().div_duration_f64(self.length);
        (progress < 1.0).then_some(Motion { before: &*self.before, progress })
    }
}

impl ScreenState<'_, '_> {
    /// Gives the view that a move's motion would start from, if moves are to have any.
    pub fn view_before_move(&self) -> Option<Box<dyn Any>> {
        let midend = &self.live.midend;
        let is_wanted = self.live.is_game() && self.live.session.preferences.has_motion();
        midend
            .mode()
            .motion
            .filter(|_| is_wanted)
            .map(|_| midend.game.snapshot(midend.game.viewer()))
    }

    pub fn start_motion(&mut self, before: Box<dyn Any>) {
        let length = self.live.midend.mode().motion.unwrap_or_default();
        // Motion that the computer's next move would cut short is only a flicker.
        let is_hurried =
            self.live.midend.game.is_watched() && self.time_to_show_position() < length;
        if is_hurried {
            self.motion = None;
        } else if !length.is_zero() {
            self.motion = Some(MovingPicture { before, started: Instant::now(), length });
        }
    }

    /// Draws the position at rest, as it must be before anything else takes the screen.
    pub fn draw_still(&mut self) -> Flow {
        self.motion = None;
        self.draw()
    }

    /// Waits for the next event, and meanwhile draws the frames of any motion. News from another
    /// terminal ends the wait.
    pub fn next_event(&mut self, patience: Option<Duration>) -> Flow<Option<Event>> {
        let started = Instant::now();
        loop {
            let left = patience.map(|time| time.saturating_sub(started.elapsed()));
            let slice = sooner(left, self.motion.as_ref().map(|_| FRAME));
            let slice = sooner(slice, self.live.session.referee.shared.as_ref().map(|_| POLL));
            let event = self.live.session.screen()?.next_event(slice);
            if event.is_some() || slice == left || self.live.session.referee.has_news() {
                return Ok(event);
            } else if self.motion.is_some() {
                self.draw()?;
            }
        }
    }
}
