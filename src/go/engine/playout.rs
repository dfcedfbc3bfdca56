//! The playout policy, which finishes a game with quick, plausible moves.

use super::patterns::{PATTERNS, PatternTable};
use super::position::{EMPTY, PASS, Position, around, beside, stone};
use super::tactics::SmallPointSet;
use crate::model::SeededRng;
use crate::model::colour::Colour;

/// How often each kind of reply is looked for, in percent. A wrong reply that was always played
/// would bias every playout.
const ATARI_PERCENT: usize = 85;
const LIBERTY_FIGHT_PERCENT: usize = 78;
const PATTERN_PERCENT: usize = 98;

pub struct PlayoutPolicy<'a> {
    patterns: &'static PatternTable,
    rng: &'a mut SeededRng,
}

impl<'a> PlayoutPolicy<'a> {
    pub fn new(rng: &'a mut SeededRng) -> Self {
        Self { patterns: &PATTERNS, rng }
    }

    /// Plays until both sides pass, or for so long that the game must be in a cycle.
    pub fn play_out(&mut self, position: &mut Position) {
        let mut passes = 0;
        for _ in 0..3 * position.size * position.size {
            let point = self.local_reply(position).unwrap_or_else(|| self.random_move(position));
            position.play(point);
            passes = if point == PASS { passes + 1 } else { 0 };
            if passes == 2 {
                break;
            }
        }
    }

    /// A local reply that the last move calls for, if there is one.
    fn local_reply(&mut self, position: &Position) -> Option<usize> {
        let (last, own, mut moves) =
            (position.last, stone(position.to_move), SmallPointSet::default());
        if last == PASS {
            return None;
        }
        let friends =
            position.heads_beside(last).into_iter().filter(|&head| position.cells[head] == own);
        let newest = position.group(last);
        if self.rng.percent(ATARI_PERCENT) {
            if newest.liberties == 1 && newest.only_liberty() != position.ko {
                moves.add(newest.only_liberty());
            }
            for head in friends.clone().filter(|&head| position.group(head).liberties == 1) {
                position.add_rescues(head, &mut moves);
            }
            if let Some(point) = self.pick(&moves) {
                return Some(point);
            }
        }
        // Killing a large eye takes several vital points in turn, so none may be left to chance.
        let mut spaces = beside(last).into_iter().filter(|&next| position.cells[next] == EMPTY);
        if let Some(point) = spaces.find_map(|inside| position.vital_point(inside)) {
            return Some(point);
        }
        if self.rng.percent(LIBERTY_FIGHT_PERCENT) {
            for head in friends.chain([last]).filter(|&head| position.group(head).liberties == 2) {
                add_liberty_fights(position, head, &mut moves);
            }
            if let Some(point) = self.pick(&moves) {
                return Some(point);
            }
        }
        if self.rng.percent(PATTERN_PERCENT) {
            for point in around(last) {
                let is_urgent = self.patterns.is_urgent(position.patterns[point], position.to_move);
                if (position.cells[point] == EMPTY) & is_urgent && is_sound(position, point) {
                    moves.add(point);
                }
            }
        }
        self.pick(&moves)
    }

    /// Whether a move on this empty point is legal, fills no eye and is no bad self-atari.
    #[inline(always)]
    fn is_sensible(&self, position: &Position, point: usize) -> bool {
        !self.patterns.is_eye(position.patterns[point], position.to_move)
            && position.is_legal(point)
            && !position.is_bad_self_atari(point)
    }

    #[inline(always)]
    fn pick(&mut self, moves: &SmallPointSet) -> Option<usize> {
        (moves.len() > 0).then(|| moves.get(self.rng.below(moves.len())))
    }

    fn random_move(&mut self, position: &mut Position) -> usize {
        for left in (0..position.empty_count).rev() {
            let place = self.rng.below(left + 1);
            let point = position.empty_point(place);
            if self.is_sensible(position, point) {
                return point;
            }
            position.swap_empty_points(place, left);
        }
        PASS
    }
}

/// Whether a move on this empty point is legal, and no self-atari.
#[inline(always)]
fn is_sound(position: &Position, point: usize) -> bool {
    point != position.ko && !position.is_self_atari(point, position.to_move)
}

/// Adds the liberties on which a group with just two, of either side, would gain more. For the
/// mover's own group, it also adds counter-captures.
fn add_liberty_fights(position: &Position, point: usize, moves: &mut SmallPointSet) {
    let (cell, liberties) = (position.cells[point], position.group(point).both_liberties());
    if cell == stone(position.to_move) {
        position.add_counter_captures(point, moves);
    }
    let gains = liberties.map(|liberty| {
        let gain = |next: usize| match position.cells[next] {
            EMPTY => u16::from(!liberties.contains(&next)),
            other if other == cell && position.head(next) != position.head(point) => {
                position.group(next).liberties - 1
            }
            _ => 0,
        };
        beside(liberty).into_iter().map(gain).sum::<u16>()
    });
    for (liberty, gain) in liberties.into_iter().zip(gains) {
        if gain >= 2 && is_sound(position, liberty) {
            moves.add(liberty);
        }
    }
}

/// A point's owner after a playout: 1 for Black, -1 for White, and 0 if both touch it.
#[inline(always)]
pub fn owner(position: &Position, point: usize) -> i32 {
    let touches = |colour| match position.cells[point] {
        EMPTY => beside(point).into_iter().any(|next| position.cells[next] == stone(colour)),
        cell => cell == stone(colour),
    };
    i32::from(touches(Colour::Black)) - i32::from(touches(Colour::White))
}
