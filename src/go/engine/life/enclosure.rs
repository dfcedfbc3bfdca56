//! A search for whether a group that is shut into a small space can be captured.
//!
//! Only moves inside the space are tried. A pass lifts a ko's ban and there are no other ko threats,
//! as in the Japanese rules' test of life. So a bent four in the corner dies.

use std::collections::HashMap;

use crate::engine_kit::Sorting;
use crate::go::board::Board;
use crate::go::engine::position::{EDGE, EMPTY, PASS, Position, beside, stone};
use crate::go::points::{Point, Points};
use crate::go::state::State;
use crate::model::colour::Colour;

const MOST_EMPTY_POINTS: usize = 12;
/// A space has at most this many points, since a position's key has two bits for each.
const MOST_POINTS: usize = 64;
/// A neighbour with no more room than this could be captured, so it is part of the fight.
const SMALL_ROOM: usize = 3;
/// A group that lasts this many of the attacker's moves is taken to live, as in a double ko.
const LONGEST_ATTACK: u8 = 20;
const MOST_POSITIONS: usize = 3000;
const MOST_POSITIONS_IN_A_PROBLEM: usize = 20_000;
const NEVER: u8 = u8::MAX;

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
type Attack = Option<Result<(), u8>>;

pub struct Enclosure {
    board: Board,
    defender: Colour,
    prey: usize,
    /// The points in play: the group's space, and that of any weak neighbours.
    pub space: Points,
    points: Vec<usize>,
    /// The friendly stones outside the space. A group that joins one lives.
    refuges: Vec<usize>,
    /// By position and ko, the most moves in which an attack fails and the fewest in which it works.
    known: HashMap<(u128, usize), (u8, u8)>,
    positions_left: usize,
}

impl Enclosure {
    /// The space around the group on `prey`, or `None` if it has too much room. The group's `safe`
    /// friends bound the space, as enemies do.
    pub fn around(board: &Board, prey: Point, safe: Points) -> Option<Self> {
        let defender = board.at(prey)?;
        let open = board.empty() | (board.stones(defender) - safe) | board.group(prey);
        let mut space = open.joined_to(prey);
        while (space & board.empty()).len() <= MOST_EMPTY_POINTS && space.len() <= MOST_POINTS {
            let rooms = Colour::BOTH.into_iter().flat_map(|colour| {
                ((board.empty() | board.stones(colour)) - space).joined_to(space.widened()).parts()
            });
            let weak =
                Points::union(rooms.filter(|&room| (room & board.empty()).len() <= SMALL_ROOM));
            if weak.is_empty() {
                let listed = |points: Points| points.iter().map(|point| point.0).collect();
                let refuges = listed((space.widened() - space) & board.stones(defender));
                let (points, known) = (listed(space), HashMap::new());
                return Some(Self {
                    board: *board,
                    defender,
                    prey: prey.0,
                    space,
                    points,
                    refuges,
                    known,
                    positions_left: MOST_POSITIONS,
                });
            }
            space = space | weak;
        }
        None
    }

    /// The group's status, or `None` if the fight is too much to read.
    pub fn status(&mut self) -> Option<Status> {
        let [own, enemy] =
            [self.defender, self.defender.other()].map(|it| Position::new(&self.board, it, None));
        Some(if self.attack(&enemy, LONGEST_ATTACK)?.is_err() {
            Status::Alive
        } else if self.defend(&own, LONGEST_ATTACK)?.is_err() {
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
            true => self.defend(&position, LONGEST_ATTACK)?,
            false => self.attack(&position, LONGEST_ATTACK)?,
        };
        Some(attack.is_ok())
    }

    /// One of the `allowed` stones with which `mover` captures the group soonest, or saves it.
    pub fn best_move(&mut self, mover: Colour, allowed: Points) -> Option<Point> {
        let (start, defends) = (Position::new(&self.board, mover, None), mover == self.defender);
        for moves in if defends { LONGEST_ATTACK } else { 0 }..=LONGEST_ATTACK {
            for point in self.moves(&start).into_iter().filter(|&it| allowed.contains(Point(it))) {
                let next = after(&start, point);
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
    fn attack(&mut self, position: &Position, moves: u8) -> Attack {
        let head = position.head(self.prey);
        let is_eye = |&&point: &&usize| {
            let is_wall = |next| position.cells[next] == EDGE || position.head(next) == head;
            position.cells[point] == EMPTY && beside(point).into_iter().all(is_wall)
        };
        if self.refuges.iter().any(|&friend| position.head(friend) == head)
            || self.points.iter().filter(is_eye).count() > 1
        {
            return Some(Err(NEVER));
        } else if position.group(head).liberties > moves.into() {
            return Some(Err(moves));
        }
        let cells =
            self.points.iter().fold(0, |key, &it| key << 2 | u128::from(position.cells[it]));
        let key = (cells, position.ko);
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
            let Err(more) = self.defend(&after(position, point), moves - 1)? else {
                self.known.insert(key, (fails, moves));
                return Some(Ok(()));
            };
            fails_for = fails_for.min(more.saturating_add(1));
        }
        self.known.insert(key, (fails_for, works));
        Some(Err(fails_for))
    }

    /// Whether the attacker captures within so many `moves`, with the defender to move.
    fn defend(&mut self, position: &Position, moves: u8) -> Attack {
        if position.cells[self.prey] == stone(self.defender) {
            for point in self.moves(position) {
                if let failure @ Err(_) = self.attack(&after(position, point), moves)? {
                    return Some(failure);
                }
            }
        }
        Some(Ok(()))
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
        let mut moves =
            Vec::from_iter([PASS].into_iter().chain(self.points.iter().copied().filter(is_open)));
        moves.order_by_key(|point| std::cmp::Reverse(ordering_score(point)));
        moves
    }
}

fn after(position: &Position, point: usize) -> Position {
    let mut next = position.clone();
    next.play(point);
    next
}
