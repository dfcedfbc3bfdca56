//! The time that a game has taken, and the pace at which the computer is watched.

use std::time::{Duration, Instant};

use crate::words::clock_time;

/// The fastest speed waits for nothing.
const SPEEDS: [i32; 2] = [-4, 7];

#[derive(Default)]
pub struct Clock {
    pub played: Duration,
    /// Whether moves were made that it did not time, as by the AI or before a save from elsewhere.
    pub is_partial: bool,
    /// When time last passed. It is `None` while something else has the player's attention.
    last_tick: Option<Instant>,
    /// Each step doubles the pace.
    speed: i32,
}

impl Clock {
    /// The time since it last passed.
    pub fn lag(&mut self) -> Duration {
        self.last_tick.get_or_insert_with(Instant::now).elapsed()
    }

    pub fn tick(&mut self, is_running: bool) -> Duration {
        let now = Instant::now();
        let elapsed = self.last_tick.replace(now).map_or(Duration::ZERO, |last| now - last);
        if is_running {
            self.played += elapsed;
        }
        elapsed
    }

    pub fn stop(&mut self) {
        self.last_tick = None;
    }

    pub fn to_next_second(&self) -> Duration {
        Duration::from_secs(self.played.as_secs() + 1) - self.played
    }

    /// `Time 1:05`, and at the end `Time 1:05.37`. A time that is partial has a plus.
    pub fn reading(&self, is_final: bool) -> String {
        let time = clock_time(self.played);
        let shown = if is_final { &time } else { time.split('.').next().unwrap_or_default() };
        format!("Time {shown}{}", if self.is_partial { "+" } else { "" })
    }

    pub fn change_speed(&mut self, steps: i32) {
        self.speed = (self.speed + steps).clamp(SPEEDS[0], SPEEDS[1]);
    }

    /// The time between the computer's moves, which is `usual` at first.
    pub fn delay(&self, usual: Duration) -> Duration {
        if self.speed == SPEEDS[1] {
            Duration::ZERO
        } else {
            usual.mul_f64(0.5_f64.powi(self.speed))
        }
    }

    pub fn speed_in_words(&self) -> String {
        match self.speed {
            speed if speed == SPEEDS[1] => "top speed".to_owned(),
            ..0 => format!("speed 1/{}", 1 << -self.speed),
            speed => format!("speed {}", 1 << speed),
        }
    }
}

pub fn sooner(one: Option<Duration>, other: Option<Duration>) -> Option<Duration> {
    one.into_iter().chain(other).min()
}
