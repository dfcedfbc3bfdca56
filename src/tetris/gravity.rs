//! Gravity and lock delay as the guideline has them, which turn time into ordinary moves.

use std::time::Duration;

use super::keys::{Key, Keys};
use super::piece::Falling;
use super::state::State;

const LOCK_DELAY: Duration = Duration::from_millis(500);
/// A piece that has been moved this often at its lowest row locks as soon as it lands.
const MOST_RESETS: u32 = 15;
/// At the highest levels, a piece falls several rows in a frame.
const FRAME: Duration = Duration::from_millis(16);

#[derive(Default)]
pub struct Gravity {
    /// The piece as it was last seen, with the count of locked pieces and `can_hold` at that time.
    seen: Option<(Falling, u64, bool)>,
    lowest: i32,
    resets: u32,
    in_the_air: Duration,
    on_the_ground: Duration,
}

pub fn time_for_a_row(level: u64) -> Duration {
    let steps = level.min(20) as i32 - 1;
    Duration::from_secs_f64((0.8 - 0.007 * f64::from(steps)).powi(steps))
}

impl Gravity {
    /// Takes note of whatever has moved the piece since the last call.
    pub fn follow(&mut self, state: &State) {
        let Some(now) = state.falling else { return };
        let bottom = now.cells().into_iter().map(|(_, y)| y).fold(i32::MAX, i32::min);
        let identity = (state.score.pieces, state.can_hold);
        match self.seen {
            Some((before, pieces, can_hold)) if (pieces, can_hold) == identity => {
                if bottom < self.lowest {
                    (self.lowest, self.resets, self.on_the_ground) = (bottom, 0, Duration::ZERO);
                } else if before != now
                    && !self.on_the_ground.is_zero()
                    && self.resets < MOST_RESETS
                {
                    (self.resets, self.on_the_ground) = (self.resets + 1, Duration::ZERO);
                }
            }
            _ => *self = Self { lowest: bottom, ..Self::default() },
        }
        self.seen = Some((now, identity.0, identity.1));
    }

    /// A soft drop starts the wait for the next row anew.
    pub fn note_soft_drop(&mut self) {
        self.in_the_air = Duration::ZERO;
    }

    pub fn time_to_next_move(&self, state: &State) -> Option<Duration> {
        Some(match rows_to_fall(state)? {
            0 => LOCK_DELAY.saturating_sub(self.on_the_ground),
            _ => time_for_a_row(state.score.level()).max(FRAME).saturating_sub(self.in_the_air),
        })
    }

    pub fn pass(&mut self, elapsed: Duration, state: &State) -> Option<Keys> {
        self.follow(state);
        let (room, each) = (rows_to_fall(state)?, time_for_a_row(state.score.level()));
        if room == 0 {
            (self.in_the_air, self.on_the_ground) = (Duration::ZERO, self.on_the_ground + elapsed);
            return (self.on_the_ground >= LOCK_DELAY).then(|| Keys(vec![Key::Drop]));
        }
        self.in_the_air += elapsed;
        let rows = (self.in_the_air.div_duration_f64(each) as u32).min(room);
        self.in_the_air = self.in_the_air.saturating_sub(rows * each);
        (rows > 0).then(|| Keys(vec![Key::Down; rows as usize]))
    }
}

fn rows_to_fall(state: &State) -> Option<u32> {
    let falling = state.piece_in_play()?;
    Some(falling.corner.1.abs_diff(state.well.ghost(falling).corner.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{History, Seed, SeededGame};

    const TICK: Duration = Duration::from_millis(10);

    fn new_game() -> SeededGame<State> {
        let start = State::new(State::opening(Seed(1))).unwrap();
        SeededGame::new(History::new(start), Seed(1))
    }

    /// Gives the milliseconds until the piece locks. `key` tells what is pressed at each time.
    fn time_to_lock(game: &mut SeededGame<State>, key: impl Fn(u128) -> Option<Key>) -> u128 {
        let (mut gravity, pieces) = (Gravity::default(), game.state().score.pieces);
        let times = (1..10_000).map(|ticks| (ticks * TICK).as_millis());
        let mut locks = times.filter(|&time| {
            let keys = gravity.pass(TICK, game.state()).into_iter();
            keys.chain(key(time).map(|key| Keys(vec![key])))
                .for_each(|keys| game.act(keys).unwrap());
            game.state().score.pieces > pieces
        });
        locks.next().unwrap()
    }

    #[test]
    fn the_levels_fall_at_the_guidelines_speeds() {
        let milliseconds =
            [1, 2, 5, 10, 15].map(|level| time_for_a_row(level).as_secs_f64() * 1000.0);
        assert_eq!(milliseconds.map(f64::round), [1000.0, 793.0, 355.0, 64.0, 7.0]);
    }

    #[test]
    fn a_piece_left_alone_falls_a_row_a_second_and_locks_half_a_second_after_landing() {
        let mut game = new_game();
        let rows = rows_to_fall(game.state()).unwrap();
        assert_eq!(time_to_lock(&mut game, |_| None), u128::from(rows) * 1000 + 500);
    }

    #[test]
    fn moving_on_the_ground_puts_the_lock_off_only_fifteen_times() {
        let mut game = new_game();
        game.act(Keys(vec![Key::Sink])).unwrap();
        let shuffle =
            |time| (time % 400 == 0).then_some([Key::Left, Key::Right][(time / 400 % 2) as usize]);
        assert_eq!(time_to_lock(&mut game, shuffle), 15 * 400 + 500);
    }
}
