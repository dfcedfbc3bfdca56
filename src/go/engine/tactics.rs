//! Quick tactical reading: self-atari, escapes from atari, ladders and dead eye shapes (nakade).

use super::position::{EDGE, EMPTY, PASS, Position, beside, stone};
use crate::model::colour::Colour;

/// A short list of distinct points. Any beyond its capacity are dropped.
#[derive(Clone, Copy, Default)]
pub struct SmallPointSet {
    points: [u16; 16],
    count: usize,
}

impl SmallPointSet {
    #[inline(always)]
    pub fn add(&mut self, point: usize) {
        if self.count < self.points.len() && !self.contains(point) {
            self.points[self.count] = point as u16;
            self.count += 1;
        }
    }

    #[inline(always)]
    pub fn contains(&self, point: usize) -> bool {
        self.points.iter().fold(false, |found, &held| found | (held == point as u16))
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn get(&self, place: usize) -> usize {
        self.points[place % 16].into()
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.points[..self.count].iter().map(|&point| point.into())
    }
}

/// The most stones that can be given up to leave an eye space with a vital point.
const LARGEST_DEAD_SHAPE: usize = 6;
/// The most moves to read in one ladder, over all its branches.
const LADDER_MOVES: u32 = 80;

impl Position {
    #[inline(always)]
    pub fn empty_beside(&self, point: usize) -> usize {
        beside(point).into_iter().map(|next| usize::from(self.cells[next] == EMPTY)).sum()
    }

    /// Whether a stone here would capture nothing, and have one liberty or none.
    #[inline(always)]
    pub fn is_self_atari(&self, point: usize, colour: Colour) -> bool {
        self.empty_beside(point) < 2 && self.leaves_under_two_liberties(point, colour)
    }

    fn leaves_under_two_liberties(&self, point: usize, colour: Colour) -> bool {
        let mut only = PASS;
        for next in beside(point) {
            let (cell, group) = (self.cells[next], self.group(next));
            let liberty = match group.liberties {
                _ if cell == EMPTY => next,
                1 if cell == stone(colour.other()) => return false,
                2 if cell == stone(colour) => group.both_liberties().iter().sum::<usize>() - point,
                3.. if cell == stone(colour) => return false,
                _ => continue,
            };
            if only != PASS && only != liberty {
                return false;
            }
            only = liberty;
        }
        true
    }

    /// Whether the move is a self-atari with no purpose. Lone stones may be thrown in, and stones
    /// inside an eye space may be given up for a dead shape. Avoiding the others keeps a seki alive.
    #[inline(always)]
    pub fn is_bad_self_atari(&self, point: usize) -> bool {
        self.is_self_atari(point, self.to_move) && !self.is_sacrifice(point)
    }

    fn is_sacrifice(&self, point: usize) -> bool {
        let (own, mut given) = (stone(self.to_move), SmallPointSet::default());
        given.add(point);
        for head in self.heads_beside(point).into_iter().filter(|&head| self.cells[head] == own) {
            if given.len() + usize::from(self.group(head).stones) > LARGEST_DEAD_SHAPE {
                return false;
            }
            self.stones(head).for_each(|at| given.add(at));
        }
        if given.len() == 1 {
            return true;
        }
        // The stones are not inside an eye if their last liberty leads to friends, or is an eye itself.
        let is_last_liberty = |&at: &usize| at != point && self.cells[at] == EMPTY;
        let is_inside =
            given.iter().flat_map(beside).find(is_last_liberty).is_some_and(|liberty| {
                let mut others = beside(liberty).into_iter().filter(|&far| !given.contains(far));
                others.clone().all(|far| self.cells[far] != own)
                    && others.any(|far| self.cells[far] != EDGE)
            });
        is_inside && (given.len() == 2 || is_dead_shape(&given))
    }

    /// The point that decides whether a small space, walled in by the enemy, makes two eyes.
    pub fn vital_point(&self, inside: usize) -> Option<usize> {
        let (own, mut space, mut done) = (stone(self.to_move), SmallPointSet::default(), 0);
        space.add(inside);
        while done < space.len() {
            for next in beside(space.get(done)) {
                match self.cells[next] {
                    EMPTY => space.add(next),
                    cell if cell == own => return None,
                    _ => {}
                }
            }
            done += 1;
            if space.len() > LARGEST_DEAD_SHAPE {
                return None;
            }
        }
        vital_point_of(&space)
    }

    /// Adds the mover's captures that would give the group on `point` more liberties.
    pub fn add_counter_captures(&self, point: usize, moves: &mut SmallPointSet) {
        let enemy = stone(self.to_move.other());
        for at in self.stones(point) {
            for next in beside(at) {
                let group = self.group(next);
                if (self.cells[next] == enemy) & (group.liberties == 1)
                    && group.only_liberty() != self.ko
                {
                    moves.add(group.only_liberty());
                }
            }
        }
    }

    /// Adds the mover's ways to save its group in atari on `point`.
    pub fn add_rescues(&self, point: usize, moves: &mut SmallPointSet) {
        self.add_counter_captures(point, moves);
        let liberty = self.group(point).only_liberty();
        if liberty != self.ko && !self.is_self_atari(liberty, self.to_move) {
            moves.add(liberty);
        }
    }

    /// Whether the mover's group on `point` is caught in a ladder if it plays `rescue`.
    pub fn escape_fails_to_ladder(&self, point: usize, rescue: usize) -> bool {
        self.is_caught_after(point, rescue, &mut { LADDER_MOVES })
    }

    /// Whether `atari` catches the enemy group with two liberties on `point` in a ladder.
    pub fn captures_in_ladder(&self, point: usize, atari: usize) -> bool {
        self.catches(point, atari, &mut { LADDER_MOVES })
    }

    fn is_caught_after(&self, prey: usize, rescue: usize, moves_left: &mut u32) -> bool {
        let Some(next) = self.after_ladder_move(rescue, moves_left) else { return false };
        let group = next.group(prey);
        group.liberties == 1
            || group.liberties == 2
                && group
                    .both_liberties()
                    .into_iter()
                    .any(|atari| next.catches(prey, atari, moves_left))
    }

    fn catches(&self, prey: usize, atari: usize, moves_left: &mut u32) -> bool {
        let exit = self.group(prey).both_liberties().iter().sum::<usize>() - atari;
        if !self.is_legal(atari) || self.empty_beside(exit) == 3 && !beside(exit).contains(&atari) {
            return false;
        }
        let Some(next) = self.after_ladder_move(atari, moves_left) else { return false };
        let mut rescues = SmallPointSet::default();
        next.group(prey).liberties == 1 && {
            next.add_rescues(prey, &mut rescues);
            rescues.iter().all(|rescue| next.is_caught_after(prey, rescue, moves_left))
        }
    }

    /// The position after a move, while any moves are left.
    fn after_ladder_move(&self, point: usize, moves_left: &mut u32) -> Option<Box<Self>> {
        *moves_left = moves_left.checked_sub(1)?;
        Some(self.after(point))
    }
}

fn links(shape: &SmallPointSet, point: usize) -> usize {
    beside(point).into_iter().filter(|&next| shape.contains(next)).count()
}

fn link_count(shape: &SmallPointSet) -> usize {
    shape.iter().map(|point| links(shape, point)).sum::<usize>() / 2
}

/// A shape's vital point: the one that touches all the others, but for the far corner of a square.
fn vital_point_of(shape: &SmallPointSet) -> Option<usize> {
    if shape.len() < 3 {
        return None;
    }
    let has_square = link_count(shape) == shape.len();
    let wanted = shape.len() - 1 - usize::from(has_square && shape.len() > 4);
    shape.iter().find(|&point| links(shape, point) == wanted)
}

/// Whether an eye space of this shape makes only one eye.
fn is_dead_shape(shape: &SmallPointSet) -> bool {
    vital_point_of(shape).is_some() || shape.len() == 4 && link_count(shape) == 4
}
