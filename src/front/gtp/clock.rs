//! A game's clock has main time, and then periods in which a number of stones must be played.

use crate::model::colour::Colour;

/// The engine uses this share of a move's time. The rest is for the controller and the network.
const SAFETY_FACTOR: f64 = 0.7;

#[derive(Clone, Copy)]
struct TimeBudget {
    seconds: f64,
    /// This many stones must be played within the time. Main time has 0.
    stones: u32,
}

#[derive(Default)]
pub struct Clock {
    main: Option<TimeBudget>,
    period: Option<TimeBudget>,
    /// Each side has this time left, or `None` if it has no limit.
    left: [Option<TimeBudget>; 2],
    /// In byo-yomi each move has a whole period, and the controller counts periods and not stones.
    is_byo_yomi: bool,
}

impl Clock {
    /// Makes a clock. It has no limit if a period has no stones, or if there is no time at all.
    pub fn new(main: f64, period: f64, stones: u32) -> Self {
        let period = (period > 0.0).then_some(TimeBudget { seconds: period, stones });
        if period.map_or(main <= 0.0, |period| period.stones == 0) {
            return Self::default();
        }
        let main = Some(TimeBudget { seconds: main, stones: 0 });
        Self { main, period, left: [main; 2], is_byo_yomi: false }
    }

    /// Only one of the `periods` is ever used, since a move that keeps within it spends none.
    pub fn byo_yomi(main: f64, period: f64, periods: u32) -> Self {
        Self { is_byo_yomi: true, ..Self::new(main, if periods > 0 { period } else { 0.0 }, 1) }
    }

    pub fn restart(&mut self) {
        self.left = [self.main; 2];
    }

    /// Sets a side's time to what the controller reports.
    pub fn correct(&mut self, colour: Colour, seconds: f64, stones: u32) {
        let stones = if self.is_byo_yomi { stones.min(1) } else { stones };
        if self.main.is_some() || seconds > 0.0 {
            self.left[colour as usize] = Some(TimeBudget { seconds, stones });
        }
    }

    /// Gives the most seconds that a side may spend on this move, if it has a limit.
    pub fn allowance(&self, colour: Colour, moves_to_come: u32) -> Option<f64> {
        let each = |budget: TimeBudget| budget.seconds / f64::from(budget.stones);
        let left = self.left[colour as usize]?;
        let seconds = match left.stones {
            0 => left.seconds / f64::from(moves_to_come) + self.period.map_or(0.0, each),
            _ => each(left),
        };
        Some(SAFETY_FACTOR * seconds)
    }

    pub fn spend(&mut self, colour: Colour, seconds: f64) {
        let Some(left) = &mut self.left[colour as usize] else { return };
        left.seconds -= seconds;
        let Some(period) = self.period else { return };
        if left.stones == 0 && left.seconds < 0.0 {
            *left = TimeBudget { seconds: left.seconds + period.seconds, ..period };
        }
        match left.stones {
            0 => {}
            1 => *left = period,
            _ => left.stones -= 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Colour::{Black, White};

    #[test]
    fn main_time_runs_into_periods_that_renew() {
        let mut clock = Clock::new(10.0, 8.0, 2);
        let mut after = |seconds| {
            clock.spend(Black, seconds);
            clock.allowance(Black, 5).map(|seconds| (seconds / SAFETY_FACTOR).round())
        };
        assert_eq!([5.0, 6.0, 1.0].map(&mut after), [5.0, 7.0, 4.0].map(Some));
        clock.correct(White, 1.0, 1);
        assert_eq!(clock.allowance(White, 5), Some(SAFETY_FACTOR));
    }

    #[test]
    fn byo_yomi_gives_each_move_a_whole_period() {
        let mut clock = Clock::byo_yomi(0.0, 30.0, 5);
        clock.correct(Black, 30.0, 5);
        assert_eq!(clock.allowance(Black, 50), Some(SAFETY_FACTOR * 30.0));
        assert_eq!(Clock::byo_yomi(100.0, 30.0, 0).allowance(Black, 50), Some(SAFETY_FACTOR * 2.0));
    }

    #[test]
    fn some_settings_mean_no_limit() {
        for mut clock in [Clock::default(), Clock::new(0.0, 1.0, 0), Clock::new(0.0, 0.0, 0)] {
            clock.correct(Black, 0.0, 0);
            assert_eq!(clock.allowance(Black, 5), None);
        }
    }
}
