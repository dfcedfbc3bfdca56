//! In an NBoard game, each side has the time that the record gives it, less what its moves took.

use std::time::Duration;

use crate::model::colour::Colour;
use crate::reversi::board::Board;
use crate::reversi::records::properties;

/// The engine plans for this share of a move's time, since a search cannot stop at every moment.
const SAFETY_FACTOR: f64 = 0.5;

/// A side's time left and its increment are both in seconds.
#[derive(Clone, Copy)]
struct Time {
    left: f64,
    increment: f64,
}

/// The clock has each side's time, or `None` for a side that has no limit.
#[derive(Default)]
pub struct Clock([Option<Time>; 2]);

impl Clock {
    /// Works out the clock at the end of a game in GGF, which must be in lower case.
    pub fn after(ggf: &str) -> Self {
        let mut clock = Self::default();
        for (_, name, value) in properties(ggf, 1).unwrap_or_default() {
            match name {
                "ti" => clock.0 = [starting_time(value); 2],
                "tb" => clock.0[Colour::Black as usize] = starting_time(value),
                "tw" => clock.0[Colour::White as usize] = starting_time(value),
                "b" => clock.charge(Colour::Black, value),
                "w" => clock.charge(Colour::White, value),
                _ => {}
            }
        }
        clock
    }

    /// Charges a move's time, which may follow its square and its value: `f5/1.5/0.2`.
    pub fn charge(&mut self, mover: Colour, written_move: &str) {
        if let Some(time) = &mut self.0[mover as usize] {
            time.left += time.increment - written_move.split('/').nth(2).map_or(0.0, seconds);
        }
    }

    /// Gives the time for which the side to move may think, if it has a limit.
    pub fn allowance(&self, mover: Colour, board: Board) -> Option<Duration> {
        let Time { left, increment } = self.0[mover as usize]?;
        let moves_to_come = f64::from(board.empty_count() / 2 + 1);
        let seconds = SAFETY_FACTOR * (left / moves_to_come + increment).min(left);
        Duration::try_from_secs_f64(seconds.max(0.0)).ok()
    }
}

/// Parses `main/increment/grace`. The grace is ignored, since whoever needs it has lost on time.
/// NBoard writes 0 for a game with no clock.
fn starting_time(text: &str) -> Option<Time> {
    let mut parts = text.split('/').map(seconds);
    let left = parts.next().filter(|&main| main > 0.0)?;
    Some(Time { left, increment: parts.next().unwrap_or(0.0) })
}

/// Reads `1:02:03`, `15:00` or `2.5`, and ignores any options after a comma.
fn seconds(text: &str) -> f64 {
    let time = text.split(',').next().unwrap_or_default();
    time.split(':').fold(0.0, |total, part| 60.0 * total + part.trim().parse().unwrap_or(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowances(ggf: &str) -> [Option<f64>; 2] {
        let allowance = |colour| Clock::after(ggf).allowance(colour, Board::START);
        Colour::BOTH.map(|colour| allowance(colour).map(|time| time.as_secs_f64() / SAFETY_FACTOR))
    }

    #[test]
    fn a_side_has_its_own_time_less_what_its_moves_took() {
        assert_eq!(allowances("(;ti[1:02//2:00]b[f5/1.5/31]w[f6];)"), [Some(1.0), Some(2.0)]);
        assert_eq!(allowances("(;tb[1:02:00]tw[30/2]w[f6//1];)"), [Some(120.0), Some(3.0)]);
        assert_eq!(allowances("(;ti[1/60]b[f5//2:00];)"), [Some(0.0), Some(1.0)]);
    }

    #[test]
    fn a_game_without_a_clock_has_no_limit() {
        for ggf in ["(;b[f5//9];)", "(;ti[0]b[f5//9];)", "(;ti[];)", "(;ti[inf];)"] {
            assert_eq!(allowances(ggf), [None; 2], "{ggf}");
        }
    }
}
