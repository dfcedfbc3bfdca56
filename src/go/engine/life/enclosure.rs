//! A search for whether a group that is shut into a small space can be captured.
//!
//! Only moves inside the space are tried. A pass lifts a ko's ban and there are no other ko threats,
//! as in the Japanese rules' test of life. So a bent four in the corner dies.

use std::collections::HashMap;

use super::space::Space;
use crate::engine_kit::Sorting;
use crate::go::board::Board;
use crate::go::engine::position::{EDGE, EMPTY, PASS, Position, beside, stone};
use crate::go::points::{Point, Points};
use crate::go::state::State;
use crate::model::colour::Colour;

/// A group that lasts this many of the attacker's moves, besides those on outside liberties, is
/// taken to live, as in a double ko.
const LONGEST_ATTACK: usize = 20;
/// A group that captures more stones than this at once is taken to live.
const LARGEST_DEAD_SHAPE: u16 = 8;
const MOST_POSITIONS_IN_A_PROBLEM: usize = 20_000;
const NEVER: usize = usize::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The group lives, perhaps in seki, even if the attacker moves first.
    Alive,
    /// The group is captured even if it moves first.
    Dead,
    Unsettled,
}

/// An attack works, or else fails for at least this many moves. `None` means that it is too much to
/// read.
type Attack = Option<Result<(), usize>>;

pub struct Enclosure {
    board: Board,
    defender: Colour,
    prey: usize,
    pub space: Space,
    /// The points of the space, and those of them that are no outside liberties.
    points: Vec<usize>,
    inside: Vec<usize>,
    /// The friendly stones outside the space. A group that joins one lives.
    refuges: Vec<usize>,
    longest_attack: usize,
    /// For stones in an eye space, this is the fight for the group around them. Their capture is no
    /// gain if that group then dies, as after a seki is broken.
    counterattack: Option<Box<Self>>,
    /// By position and ko, the most moves in which an attack fails and the fewest in which it works.
    known: HashMap<(u128, usize), (usize, usize)>,
    positions_left: usize,
}

impl Enclosure {
    /// The fight for the group on `prey`, or `None` if it has too much room. The group's `safe`
    /// friends bound the space, as enemies do.
    pub fn around(board: &Board, prey: Point, safe: Points) -> Option<Self> {
        Self::new(board, prey, Space::around(board, prey, safe)?)
    }

    pub fn new(board: &Board, prey: Point, space: Space) -> Option<Self> {
        let (defender, group) = (board.at(prey)?, board.group(prey));
        let enemy = board.stones(defender.other());
        let fence = (board.points() - enemy).joined_to(prey).widened() & enemy;
        let host = (enemy & space.points).joined_to(fence).parts().max_by_key(|it| it.len());
        let host = host.filter(|it| it.len() > group.len() && (fence - space.points).is_empty());
        let counterattack = host.and_then(|host| {
            Some(Box::new(Self::plain(board, host.iter().next()?, defender.other(), space.clone())))
        });
        Some(Self { counterattack, ..Self::plain(board, prey, defender, space) })
    }

    fn plain(board: &Board, prey: Point, defender: Colour, space: Space) -> Self {
        let listed = |points: Points| points.iter().map(|point| point.0).collect();
        Self {
            board: *board,
            defender,
            prey: prey.0,
            points: listed(space.points),
            inside: listed(space.points - space.all_outside()),
            refuges: listed((space.points.widened() - space.points) & board.stones(defender)),
            longest_attack: LONGEST_ATTACK + space.all_outside().len(),
            space,
            counterattack: None,
            known: HashMap::new(),
            positions_left: 0,
        }
    }

    /// Whether the group lies in an enemy's eye space, so that its life rests on the walls around both.
    pub fn is_in_an_eye(&self) -> bool {
        self.counterattack.is_some()
    }

    /// The group's status, or `None` if that takes more than so many `positions` to read.
    pub fn status(&mut self, positions: usize) -> Option<Status> {
        let [own, enemy] =
            [self.defender, self.defender.other()].map(|it| Position::new(&self.board, it, None));
        self.positions_left = positions;
        Some(if self.attack(&enemy, self.longest_attack)?.is_err() {
            Status::Alive
        } else if self.defend(&own, self.longest_attack)?.is_err() {
            Status::Unsettled
        } else {
            Status::Dead
        })
    }

    /// Whether the group is captured with best play from a later position, or `None` if the fight
    /// is too much to read.
    pub fn is_captured(&mut self, state: &State) -> Option<bool> {
        let (position, _) = Position::with_past(state);
        self.positions_left = MOST_POSITIONS_IN_A_PROBLEM;
        let attack = match state.to_move() == self.defender {
            _ if state.board().at(Point(self.prey)) != Some(self.defender) => Ok(()),
            true => self.defend(&position, self.longest_attack)?,
            false => self.attack(&position, self.longest_attack)?,
        };
        Some(attack.is_ok())
    }

    /// One of the `allowed` stones with which `mover` captures the group soonest, or saves it.
    pub fn best_move(&mut self, mover: Colour, allowed: Points) -> Option<Point> {
        let (start, defends) = (Position::new(&self.board, mover, None), mover == self.defender);
        for moves in if defends { self.longest_attack } else { 0 }..=self.longest_attack {
            for point in self.moves(&start).into_iter().filter(|&it| allowed.contains(Point(it))) {
                let next = start.after(point);
                let attack =
                    if defends { self.attack(&next, moves) } else { self.defend(&next, moves) };
                if attack?.is_ok() != defends {
                    return Some(Point(point));
                }
            }
        }
        None
    }

    /// Whether the attacker, who is to move, captures within so many `moves`.
    fn attack(&mut self, position: &Position, moves: usize) -> Attack {
        if self.is_safe(position) {
            return Some(Err(NEVER));
        } else if usize::from(position.group(self.prey).liberties) > moves {
            return Some(Err(moves));
        }
        // The key is exact for 80 points, and a hash beyond that.
        let digit =
            |key: u128, &at: &usize| key.wrapping_mul(3).wrapping_add(position.cells[at].into());
        let key = (self.points.iter().fold(0, digit), position.ko);
        let (fails, works) = self.known.get(&key).copied().unwrap_or((0, NEVER));
        if moves <= fails {
            return Some(Err(fails));
        } else if moves >= works {
            return Some(Ok(()));
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let mut fails_for = NEVER;
        for point in
            self.moves(position).into_iter().filter(|&it| it != PASS || position.ko != PASS)
        {
            let Err(more) = self.defend(&position.after(point), moves - 1)? else {
                self.known.insert(key, (fails, moves));
                return Some(Ok(()));
            };
            fails_for = fails_for.min(more.saturating_add(1));
        }
        self.known.insert(key, (fails_for, works));
        Some(Err(fails_for))
    }

    /// Whether the group has two eyes, has joined a refuge, or has two ways to join one.
    fn is_safe(&self, position: &Position) -> bool {
        let head = position.head(self.prey);
        let is_refuge = |other| self.refuges.iter().any(|&friend| position.head(friend) == other);
        let is_wall = |next| position.cells[next] == EDGE || position.head(next) == head;
        let liberties = self.inside.iter().filter(|&&point| {
            position.cells[point] == EMPTY && position.heads_beside(point).contains(&head)
        });
        let is_eye = |&&point: &&usize| beside(point).into_iter().all(is_wall);
        let is_link = |&&point: &&usize| position.heads_beside(point).into_iter().any(is_refuge);
        is_refuge(head)
            || liberties.clone().filter(is_eye).count() > 1
            || liberties.filter(is_link).count() > 1
    }

    /// Whether the attacker captures within so many `moves`, with the defender to move.
    fn defend(&mut self, position: &Position, moves: usize) -> Attack {
        if position.cells[self.prey] != stone(self.defender) {
            return Some(if self.is_avenged(position)? { Err(NEVER) } else { Ok(()) });
        }
        let is_large_capture = |&head: &usize| {
            let group = position.group(head);
            let is_enemy = position.cells[head] == stone(self.defender.other());
            is_enemy && group.liberties == 1 && group.stones > LARGEST_DEAD_SHAPE
        };
        if self.points.iter().any(is_large_capture) {
            return Some(Err(NEVER));
        }
        for point in self.moves(position) {
            if let failure @ Err(_) = self.attack(&position.after(point), moves)? {
                return Some(failure);
            }
        }
        Some(Ok(()))
    }

    /// Whether the group that has just captured the stones in its eye space now dies.
    fn is_avenged(&mut self, position: &Position) -> Option<bool> {
        let Some(host) = &mut self.counterattack else { return Some(false) };
        if position.cells[host.prey] != stone(host.defender) {
            return Some(true);
        }
        host.positions_left = self.positions_left;
        let attack = host.attack(position, host.longest_attack);
        self.positions_left = host.positions_left;
        Some(attack?.is_ok())
    }

    /// Captures, connections and vital points come before a pass, and self-ataris last.
    fn moves(&self, position: &Position) -> Vec<usize> {
        let ordering_score = |&point: &usize| {
            let is_urgent =
                |next: usize| position.group(next).liberties == 1 || self.refuges.contains(&next);
            let touches_prey = position.heads_beside(point).contains(&position.head(self.prey));
            match point {
                PASS => 3,
                _ if position.is_self_atari(point, position.to_move) => 0,
                _ if beside(point).into_iter().any(is_urgent) => 10,
                _ => 2 * position.empty_beside(point) + usize::from(touches_prey),
            }
        };
        let is_open = |&point: &usize| position.cells[point] == EMPTY && position.is_legal(point);
        let enemies = self.space.outside.iter().filter(|it| it.owner != position.to_move);
        let outside = enemies.filter_map(|it| it.points.iter().map(|point| point.0).find(is_open));
        let inside = self.inside.iter().copied().filter(is_open);
        let mut moves = Vec::from_iter([PASS].into_iter().chain(inside).chain(outside));
        moves.order_by_key(|point| std::cmp::Reverse(ordering_score(point)));
        moves
    }
}
