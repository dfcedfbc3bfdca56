//! Keys that are held down in a real-time game.
//!
//! Where the terminal reports releases, directions repeat at the player's own delay and rate.
//! Elsewhere a held key looks like many presses, which are told from real ones by their timing.

use std::time::{Duration, Instant};

use super::screen_state::ScreenState;
use crate::console::{Event, Key};
use crate::front::stop::Flow;
use crate::midend::Press;
use crate::model::grid::Direction;

/// A keyboard's first repeat comes within this time.
const LONGEST_DELAY: Duration = Duration::from_secs(1);
/// At the highest rates, one frame has several repeats, but no more than cross any board.
const FRAME: Duration = Duration::from_millis(16);
const MOST_REPEATS: u128 = 20;

#[derive(Default)]
pub struct HeldKeys {
    /// Each direction has the time of its next repeat. The one pressed last is at the end.
    directions: Vec<(Direction, Instant)>,
    last_key: Option<(Key, Instant)>,
}

impl HeldKeys {
    /// Down repeats at once, and up never does.
    fn press(&mut self, way: Direction, [delay, rate]: [Duration; 2], now: Instant) {
        self.directions.retain(|&(held, _)| held != way);
        let wait = if way == Direction::Down { rate } else { delay };
        self.directions.extend((way != Direction::Up).then_some((way, now + wait)));
    }

    /// An opposite direction that is still held takes over, after a new delay.
    fn release(&mut self, way: Direction, delay: Duration, now: Instant) {
        if self.repeating().any(|(held, _)| *held == way) {
            let opposite = self.directions.iter_mut().find(|(held, _)| *held == way.opposite());
            opposite.into_iter().for_each(|(_, next)| *next = now + delay);
        }
        self.directions.retain(|&(held, _)| held != way);
    }

    /// A release may be missed while something else has the keyboard.
    pub fn let_go(&mut self) {
        self.directions.clear();
    }

    pub fn time_to_repeat(&mut self, now: Instant) -> Option<Duration> {
        self.repeating().map(|(_, next)| next.saturating_duration_since(now)).min()
    }

    fn take_repeats(&mut self, rate: Duration, now: Instant) -> Vec<Direction> {
        let mut repeats = Vec::new();
        for (way, next) in self.repeating().filter(|(_, next)| *next <= now) {
            let late = (now - *next).as_millis().checked_div(rate.as_millis());
            let count = late.map_or(MOST_REPEATS, |late| MOST_REPEATS.min(1 + late));
            *next = if rate.is_zero() { now + FRAME } else { *next + rate * count as u32 };
            repeats.extend(vec![*way; count as usize]);
        }
        repeats
    }

    /// Of left and right, only the one pressed last repeats.
    fn repeating(&mut self) -> impl Iterator<Item = &mut (Direction, Instant)> {
        let sideways = self.directions.iter().map(|it| it.0).rfind(|&way| way != Direction::Down);
        self.directions
            .iter_mut()
            .filter(move |it| it.0 == Direction::Down || Some(it.0) == sideways)
    }
}

impl ScreenState<'_, '_> {
    pub fn is_real_time(&self) -> bool {
        let (midend, game) = (&self.live.midend, &self.live.midend.game);
        midend.mode().is_real_time
            && self.live.is_game()
            && !game.is_finished()
            && !game.is_watched()
    }

    /// Takes note of a key that goes down or up. Returns whether the event is left to be obeyed.
    pub fn note_held_key(&mut self, event: &Event) -> Flow<bool> {
        let (times, now) = (self.live.session.preferences.key_repeat(), Instant::now());
        match *event {
            Event::Repeat(_) => return Ok(false),
            Event::Release(key) => {
                self.keymap.direction_of(key).inspect(|&way| self.held.release(way, times[0], now));
            }
            Event::Key(key) if self.is_real_time() => {
                if !self.live.session.screen()?.reports_releases {
                    return self.is_repeat(key).map(|is_repeat| !is_repeat);
                }
                self.keymap.direction_of(key).inspect(|&way| self.held.press(way, times, now));
            }
            _ => {}
        }
        Ok(true)
    }

    pub fn repeat_held_keys(&mut self) -> Flow {
        let [_, rate] = self.live.session.preferences.key_repeat();
        let repeats = self.held.take_repeats(rate, Instant::now());
        repeats.into_iter().try_for_each(|way| self.offer(Press::Arrow(way)).map(drop))
    }

    /// Whether a key that must act only once is merely being held. A keyboard's first repeat looks
    /// like a second press, so that one waits to see if another follows it closely.
    fn is_repeat(&mut self, key: Key) -> Flow<bool> {
        let last = self.held.last_key.filter(|(last, _)| *last == key);
        let mut once = self.live.midend.mode().acts_once.iter();
        let acts_once = once.any(|name| self.keymap.means(&Event::Key(key), name));
        let is_repeat = match last.filter(|_| acts_once).map(|(_, time)| time.elapsed()) {
            Some(gap) if gap < Key::LONGEST_REPEAT => true,
            Some(gap) if gap < LONGEST_DELAY => self.live.session.screen()?.is_repeated(key),
            _ => false,
        };
        self.held.last_key = Some((key, Instant::now()));
        Ok(is_repeat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Down, Left, Right};

    #[test]
    fn a_direction_repeats_after_its_delay_and_gives_way_to_a_later_one() {
        let (start, mut held) = (Instant::now(), HeldKeys::default());
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let times @ [delay, rate] = [100, 20].map(Duration::from_millis);
        held.press(Left, times, at(0));
        assert_eq!(held.take_repeats(rate, at(99)), []);
        assert_eq!(held.take_repeats(rate, at(145)), [Left; 3]);
        held.press(Right, times, at(150));
        held.press(Down, times, at(230));
        assert_eq!(held.take_repeats(rate, at(250)), [Right, Down]);
        [Right, Down].into_iter().for_each(|way| held.release(way, delay, at(260)));
        assert_eq!(held.time_to_repeat(at(260)), Some(delay));
        assert_eq!(held.take_repeats(Duration::ZERO, at(360)), [Left; 20]);
        held.release(Left, delay, at(370));
        assert_eq!(held.time_to_repeat(at(370)), None);
    }
}
