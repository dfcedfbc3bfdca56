//! A board for playing fast. It keeps each group's liberties and each point's neighbours up to date.

use std::ops::{Index, IndexMut};

use crate::go::board::Board;
use crate::go::points::{Point, STRIDE};
use crate::go::state::State;
use crate::model::colour::Colour;

/// The number that stands for a pass, in place of a point.
pub const PASS: usize = 0;

/// A cell holds `EMPTY`, `EDGE` or a `stone`.
pub const EMPTY: u8 = 0;
pub const EDGE: u8 = 3;

#[inline(always)]
pub fn stone(colour: Colour) -> u8 {
    colour as u8 + 1
}

#[inline(always)]
pub fn beside(point: usize) -> [usize; 4] {
    [point + STRIDE, point.wrapping_sub(1), point + 1, point.wrapping_sub(STRIDE)]
}

/// The eight neighbours in reading order, so the opposite of the nth is the nth from the end.
#[inline(always)]
pub fn around(point: usize) -> [usize; 8] {
    let [up, left, right, down] = beside(point);
    [up - 1, up, up + 1, left, right, down.wrapping_sub(1), down, down.wrapping_add(1)]
}

/// A value for each point. Its length is a power of two, so that a look-up needs no check.
#[derive(Clone, Copy)]
pub struct ByPoint<T>([T; 512]);

impl<T: Copy> ByPoint<T> {
    #[cfg(feature = "training")]
    pub const LENGTH: usize = 512;

    pub fn all(value: T) -> Self {
        Self([value; 512])
    }
}

impl<T> Index<usize> for ByPoint<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, point: usize) -> &T {
        &self.0[point % 512]
    }
}

impl<T> IndexMut<usize> for ByPoint<T> {
    #[inline(always)]
    fn index_mut(&mut self, point: usize) -> &mut T {
        &mut self.0[point % 512]
    }
}

/// A chain of stones. Its liberties are not listed: where there are one or two, they are recovered
/// from their sum and the sum of their squares.
#[derive(Clone, Copy, Default)]
pub struct Group {
    pub stones: u16,
    pub liberties: u16,
    sum: u32,
    sum_of_squares: u32,
}

impl Group {
    #[inline(always)]
    pub fn only_liberty(&self) -> usize {
        self.sum as usize
    }

    #[inline(always)]
    pub fn both_liberties(&self) -> [usize; 2] {
        let gap = ((2 * self.sum_of_squares - self.sum * self.sum) as f32).sqrt() as u32;
        [(self.sum - gap) as usize / 2, (self.sum + gap) as usize / 2]
    }

    #[inline(always)]
    fn add_liberty(&mut self, point: usize) {
        self.liberties += 1;
        self.sum += point as u32;
        self.sum_of_squares += (point * point) as u32;
    }

    #[inline(always)]
    fn remove_liberty(&mut self, point: usize) {
        self.liberties -= 1;
        self.sum -= point as u32;
        self.sum_of_squares -= (point * point) as u32;
    }
}

/// The latest moves, newest first. A move that is not known is `PASS`.
#[derive(Clone, Copy, Default)]
pub struct RecentMoves(pub [usize; 4]);

impl RecentMoves {
    pub fn after(self, point: usize) -> Self {
        Self([point, self.0[0], self.0[1], self.0[2]])
    }
}

#[derive(Clone)]
pub struct Position {
    pub cells: ByPoint<u8>,
    /// Each point's 3 by 3 pattern: the cells `around` it, two bits each.
    pub patterns: ByPoint<u16>,
    /// For each stone, the head stone that stands for its group. It is 0 where there is no stone.
    heads: ByPoint<u16>,
    /// For each stone, the next one of its group, in a circular linked list.
    next: ByPoint<u16>,
    /// The groups, indexed by their heads.
    groups: ByPoint<Group>,
    /// The first `empty_count` entries are the empty points, in no order.
    empties: ByPoint<u16>,
    places_in_empties: ByPoint<u16>,
    pub empty_count: usize,
    pub size: usize,
    pub to_move: Colour,
    /// The point that may not be retaken now, or `PASS`.
    pub ko: usize,
    pub last: usize,
    pub before_last: usize,
}

impl Position {
    pub fn new(board: &Board, to_move: Colour, last: Option<Point>) -> Self {
        let mut position = Self {
            cells: ByPoint::all(EDGE),
            patterns: ByPoint::all(u16::MAX),
            heads: ByPoint::all(0),
            next: ByPoint::all(0),
            groups: ByPoint::all(Group::default()),
            empties: ByPoint::all(0),
            places_in_empties: ByPoint::all(0),
            empty_count: 0,
            size: board.size(),
            to_move,
            ko: PASS,
            last: last.filter(|&point| board.at(point).is_some()).map_or(PASS, |point| point.0),
            before_last: PASS,
        };
        board.points().iter().for_each(|point| position.vacate(point.0));
        for colour in Colour::BOTH {
            board.stones(colour).iter().for_each(|point| position.place(point.0, stone(colour)));
        }
        position
    }

    /// The position with its ko, and the moves that led to it.
    pub fn with_past(state: &State) -> (Self, RecentMoves) {
        let mut position = Self::new(state.board(), state.to_move(), state.last_stone());
        position.ko = state.ko().map_or(PASS, |point| point.0);
        let mut recent = RecentMoves::default();
        for (place, point) in recent.0.iter_mut().zip(state.latest_moves()) {
            *place = point.map_or(PASS, |point| point.0);
        }
        (position, recent)
    }

    #[inline(always)]
    pub fn head(&self, point: usize) -> usize {
        self.heads[point].into()
    }

    /// The group on `point`. It has no stones and no liberties if there is no stone there.
    #[inline(always)]
    pub fn group(&self, point: usize) -> &Group {
        &self.groups[self.head(point)]
    }

    /// The stones of the group on `point`.
    #[inline(always)]
    pub fn stones(&self, point: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(point), move |&at| {
            Some(self.next[at].into()).filter(|&next| next != point)
        })
    }

    #[inline(always)]
    pub fn empty_point(&self, place: usize) -> usize {
        self.empties[place].into()
    }

    #[inline(always)]
    pub fn swap_empty_points(&mut self, first: usize, second: usize) {
        let points = [self.empties[second], self.empties[first]];
        for (place, point) in [first, second].into_iter().zip(points) {
            self.empties[place] = point;
            self.places_in_empties[point.into()] = place as u16;
        }
    }

    /// Whether a move on this empty point is legal. It checks simple ko, but not superko.
    #[inline(always)]
    pub fn is_legal(&self, point: usize) -> bool {
        let own = stone(self.to_move);
        point != self.ko
            && beside(point).into_iter().any(|next| match self.cells[next] {
                EMPTY => true,
                EDGE => false,
                cell => (cell == own) != (self.group(next).liberties == 1),
            })
    }

    /// Plays a legal move, or `PASS`.
    pub fn play(&mut self, point: usize) {
        let (own, enemy) = (stone(self.to_move), stone(self.to_move.other()));
        (self.before_last, self.last, self.ko) = (self.last, point, PASS);
        self.to_move = self.to_move.other();
        if point == PASS {
            return;
        }
        self.place(point, own);
        let empty_count = self.empty_count;
        for next in beside(point) {
            if (self.cells[next] == enemy) & (self.group(next).liberties == 0) {
                self.capture(next);
            }
        }
        let group = self.group(point);
        if self.empty_count == empty_count + 1 && group.stones == 1 && group.liberties == 1 {
            self.ko = group.only_liberty();
        }
    }

    /// The position after a legal move. It is kept off the stack, since reading goes deep.
    #[inline(never)]
    pub fn after(&self, point: usize) -> Box<Self> {
        let mut next = Box::new(self.clone());
        next.play(point);
        next
    }

    /// The heads of the groups beside a point, each once, and 0 in the other places.
    #[inline(always)]
    pub fn heads_beside(&self, point: usize) -> [usize; 4] {
        let [a, b, c, d] = beside(point).map(|next| self.head(next));
        let unless = |is_repeat: bool, head| if is_repeat { 0 } else { head };
        [
            a,
            unless(b == a, b),
            unless((c == a) | (c == b), c),
            unless((d == a) | (d == b) | (d == c), d),
        ]
    }

    fn place(&mut self, point: usize, cell: u8) {
        self.set_cell(point, cell);
        self.empty_count -= 1;
        self.swap_empty_points(self.places_in_empties[point].into(), self.empty_count);
        let (heads, mut largest) = (self.heads_beside(point), 0);
        for head in heads.into_iter().filter(|&head| head != 0) {
            self.groups[head].remove_liberty(point);
            if self.cells[head] == cell && self.groups[head].stones > self.groups[largest].stones {
                largest = head;
            }
        }
        self.next[point] = point as u16;
        if largest == 0 {
            self.groups[point] = Group::default();
            return self.join(point, point);
        }
        self.join(point, largest);
        for head in heads {
            if self.cells[head] == cell && head != largest {
                self.join(head, largest);
            }
        }
    }

    /// Moves the ring of stones at `first` into the group of `head`.
    #[inline(always)]
    fn join(&mut self, first: usize, head: usize) {
        let (mut at, mut group) = (first, self.groups[head]);
        loop {
            for next in beside(at) {
                let is_known = || {
                    beside(next)
                        .into_iter()
                        .fold(false, |known, far| known | (self.head(far) == head))
                };
                if self.cells[next] == EMPTY && !is_known() {
                    group.add_liberty(next);
                }
            }
            self.heads[at] = head as u16;
            group.stones += 1;
            at = self.next[at].into();
            if at == first {
                break;
            }
        }
        self.groups[head] = group;
        (self.next[first], self.next[head]) = (self.next[head], self.next[first]);
    }

    fn capture(&mut self, first: usize) {
        let (captured, mut at) = (self.head(first), first);
        loop {
            self.vacate(at);
            for head in self.heads_beside(at) {
                if head != 0 && head != captured {
                    self.groups[head].add_liberty(at);
                }
            }
            at = self.next[at].into();
            if at == first {
                return;
            }
        }
    }

    #[inline(always)]
    fn vacate(&mut self, point: usize) {
        self.set_cell(point, EMPTY);
        self.heads[point] = 0;
        self.empties[self.empty_count] = point as u16;
        self.places_in_empties[point] = self.empty_count as u16;
        self.empty_count += 1;
    }

    #[inline(always)]
    fn set_cell(&mut self, point: usize, cell: u8) {
        let change = u16::from(std::mem::replace(&mut self.cells[point], cell) ^ cell);
        for (place, next) in around(point).into_iter().enumerate() {
            self.patterns[next] ^= change << (2 * (7 - place));
        }
    }
}
