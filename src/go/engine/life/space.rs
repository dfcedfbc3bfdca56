//! The part of the board in which a group's life is decided.

use super::unconditional::unconditional_area;
use crate::go::board::Board;
use crate::go::points::{Point, Points};
use crate::model::colour::Colour;

/// A space has at most this many empty points, besides its outside liberties.
const MOST_EMPTY_POINTS: usize = 12;
/// A neighbour with no more room for eyes than this could be captured, so it is part of the fight.
const SMALL_ROOM: usize = 3;

/// Liberties of one group that are all alike, and that only its enemy gains by filling. A search
/// need try only one of them, so any number can be read.
#[derive(Clone)]
pub struct OutsideLiberties {
    pub owner: Colour,
    pub points: Points,
}

#[derive(Clone)]
pub struct Space {
    /// The points in play: the group's own space, and that of any weak neighbours.
    pub points: Points,
    pub outside: Vec<OutsideLiberties>,
}

impl Space {
    /// The space around the group on `prey`, or `None` if it has too much room. The group's `safe`
    /// friends bound the space, as enemies do.
    pub fn around(board: &Board, prey: Point, safe: Points) -> Option<Self> {
        Self::within(board, prey, safe, Points::NONE)
    }

    /// The same, but the group may not play where it faces open ground, so it has only its own eye
    /// space to live in. If it lives even so, it is alive. If it dies, that proves nothing.
    pub fn fenced(board: &Board, prey: Point, safe: Points) -> Option<Self> {
        let defender = board.at(prey)?;
        let beyond = board.points() - board.stones(defender);
        let is_open = |&part: &Points| {
            let has_enemy = !(part - board.empty()).is_empty();
            let room = (part & board.empty()) - board.stones(defender).widened();
            has_enemy && room.len() > SMALL_ROOM
                || (part & board.empty()).len() > 2 * MOST_EMPTY_POINTS
        };
        let fenced = Points::union(beyond.parts().filter(is_open));
        let mut space = Self::within(board, prey, safe, fenced)?;
        for group in (space.points & board.stones(defender)).parts() {
            let points = board.liberties(group) & fenced;
            space.outside.push(OutsideLiberties { owner: defender, points });
            space.points = space.points | points;
        }
        Some(space)
    }

    fn within(board: &Board, prey: Point, safe: Points, fenced: Points) -> Option<Self> {
        let friends = (board.stones(board.at(prey)?) - safe) | board.group(prey);
        let mut points = ((board.empty() - fenced) | friends).joined_to(prey);
        loop {
            let weak = Points::union(Colour::BOTH.map(|it| weak_rooms(board, it, points, fenced)));
            if weak.is_empty() {
                break;
            }
            points = points | weak;
        }
        let space = Self { points, outside: outside_liberties(board, points) };
        let inside = (points & board.empty()) - space.all_outside();
        (inside.len() <= MOST_EMPTY_POINTS).then_some(space)
    }

    pub fn all_outside(&self) -> Points {
        Points::union(self.outside.iter().map(|it| it.points))
    }
}

/// A side's groups beside the `space` that have little room beyond it and no two eyes, with that room. A point that
/// touches the enemy is no room for an eye.
fn weak_rooms(board: &Board, colour: Colour, space: Points, fenced: Points) -> Points {
    let beyond = (board.empty() | board.stones(colour)) - space - fenced;
    let for_eyes = board.empty() - (board.stones(colour.other()) - space).widened();
    let rooms = beyond.joined_to(space.widened()).parts();
    let small = rooms.filter(|&room| (room & for_eyes).len() <= SMALL_ROOM);
    Points::union(small.filter(|&room| (room & unconditional_area(board, colour)).is_empty()))
}

/// Finds the gaps between a group in the `space` and the enemy's wall around it.
fn outside_liberties(board: &Board, space: Points) -> Vec<OutsideLiberties> {
    let of_group = |(owner, group): (Colour, Points)| {
        let wall = board.stones(owner.other()) - space;
        let is_plain = |&gap: &Points| {
            (gap - (group.widened() & wall.widened())).is_empty()
                && ((gap.widened() & board.occupied()) - group - wall).is_empty()
        };
        let gaps = (space & board.empty()).joined_to(group.widened()).parts();
        OutsideLiberties { owner, points: Points::union(gaps.filter(is_plain)) }
    };
    board.groups().filter(|&(_, group)| (group - space).is_empty()).map(of_group).collect()
}
