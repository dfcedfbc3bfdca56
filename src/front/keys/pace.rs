//! Time on the screen: how much has passed, and the pace at which the computer is watched.

use std::time::{Duration, Instant};

/// These are the slowest and the fastest speed. The fastest has no delay at all.
const SPEEDS: [i32; 2] = [-4, 7];

#[derive(Default)]
pub struct Pace {
    /// The moment of the last tick. There is none while something else has the player's attention.
    last_tick: Option<Instant>,
    /// Each step doubles the pace.
    speed: i32,
}

impl Pace {
    /// The time since the last tick.
    pub fn lag(&mut self) -> Duration {
        self.last_tick.get_or_insert_with(Instant::now).elapsed()
    }

    pub fn tick(&mut self) -> Duration {
        let now = Instant::now();
        self.last_tick.replace(now).map_or(Duration::ZERO, |last| now - last)
    }

    pub fn stop(&mut self) {
        self.last_tick = None;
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
