//! Priors: first guesses at each move's worth, as virtual wins and losses.

use super::patterns::PATTERNS;
use super::position::{ByPoint, EDGE, EMPTY, PASS, Position, beside, stone};
use super::tactics::SmallPointSet;
use crate::go::points::{Point, STRIDE};

const EVEN: Prior = Prior { wins: 8, losses: 8 };
const PASSING: Prior = Prior { wins: 1, losses: 9 };
const BAD_SELF_ATARI: u16 = 30;
const SACRIFICE: u16 = 6;
const URGENT_PATTERN: u16 = 15;
/// Where no stone is near, this counts for the third and fourth lines, and against the first two.
const OPEN_SPACE: u16 = 14;
const FIRST_LINE: u16 = 7;
/// The wins for being one, two or three steps from the last move.
const NEARNESS: [u16; 3] = [18, 14, 11];
/// The wins for capturing or saving stones.
const FIGHT: u16 = 28;

#[derive(Clone, Copy)]
pub struct Prior {
    pub wins: u16,
    pub losses: u16,
}

/// Each move's prior. Only those of the empty points and `PASS` mean anything.
pub fn priors(position: &Position) -> ByPoint<Prior> {
    let mut priors = ByPoint::all(EVEN);
    priors[PASS] = PASSING;
    add_nearness(position, &mut priors);
    add_fights(position, &mut priors);
    let (patterns, colour) = (&*PATTERNS, position.to_move);
    for point in (0..position.empty_count).map(|place| position.empty_point(place)) {
        let prior = &mut priors[point];
        if position.is_self_atari(point, colour) {
            prior.losses +=
                if position.is_bad_self_atari(point) { BAD_SELF_ATARI } else { SACRIFICE };
        } else if patterns.is_urgent(position.patterns[point], colour) {
            prior.wins += URGENT_PATTERN;
        }
        let (column, row, far) = (Point(point).column(), Point(point).row(), position.size - 1);
        let line = 1 + column.min(row).min(far - column).min(far - row);
        if line <= 4 && is_open(position, point) {
            *if line <= 2 { &mut prior.losses } else { &mut prior.wins } += OPEN_SPACE;
        } else if line == 1 {
            prior.losses += FIRST_LINE;
        }
    }
    priors
}

/// Whether no stone is within two steps.
fn is_open(position: &Position, point: usize) -> bool {
    let is_free = |at: usize| matches!(position.cells[at], EMPTY | EDGE);
    let jumps =
        [point + 2, point.wrapping_sub(2), point + 2 * STRIDE, point.wrapping_sub(2 * STRIDE)];
    let pattern = position.patterns[point];
    (pattern ^ pattern >> 1) & 0x5555 == 0
        && jumps
            .into_iter()
            .all(|jump| is_free(jump) || position.cells[point.wrapping_add(jump) / 2] == EDGE)
}

/// Favours points within three steps of the last move, where a whole group is one step. That is the
/// common fate graph (CFG) distance.
fn add_nearness(position: &Position, priors: &mut ByPoint<Prior>) {
    if position.last == PASS {
        return;
    }
    let (mut seen, mut reached, mut done) = (ByPoint::all(false), Vec::with_capacity(128), 0);
    reached.extend(position.stones(position.last));
    reached.iter().for_each(|&at| seen[at] = true);
    for bonus in NEARNESS {
        for place in std::mem::replace(&mut done, reached.len())..reached.len() {
            for next in beside(reached[place]) {
                if seen[next] || position.cells[next] == EDGE {
                    continue;
                }
                let first = reached.len();
                if position.cells[next] == EMPTY {
                    priors[next].wins += bonus;
                    reached.push(next);
                } else {
                    reached.extend(position.stones(next));
                }
                reached[first..].iter().for_each(|&at| seen[at] = true);
            }
        }
    }
}

/// Favours captures, rescues and ladders that work.
fn add_fights(position: &Position, priors: &mut ByPoint<Prior>) {
    for head in (1..(position.size + 1) * STRIDE).filter(|&point| position.head(point) == point) {
        let group = position.group(head);
        match (position.cells[head] == stone(position.to_move), group.liberties) {
            (false, 1) => priors[group.only_liberty()].wins += FIGHT,
            (false, 2) => {
                for atari in group.both_liberties() {
                    if position.captures_in_ladder(head, atari) {
                        priors[atari].wins += FIGHT;
                    }
                }
            }
            (true, 1) => {
                let mut rescues = SmallPointSet::default();
                position.add_rescues(head, &mut rescues);
                for rescue in rescues.iter() {
                    let prior = &mut priors[rescue];
                    *if position.escape_fails_to_ladder(head, rescue) {
                        &mut prior.losses
                    } else {
                        &mut prior.wins
                    } += FIGHT;
                }
            }
            _ => {}
        }
    }
}
