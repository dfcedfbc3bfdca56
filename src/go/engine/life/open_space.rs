//! Players do not stop while much of the board is nobody's. So doubtful stones are dead if that makes
//! an open space the enemy's. Playouts alone often let such stones live, since they have room.

use crate::go::board::Board;
use crate::go::engine::ownership::OwnershipEstimate;
use crate::go::points::Points;
use crate::model::colour::Colour;

/// A space of this many neutral points is larger than the gaps that a finished game has.
const OPEN_SPACE: f32 = 4.0;
/// Stones that are likelier to live must close a larger space.
const POINTS_FOR_OWNERSHIP: f32 = 10.0;
/// Stones are left alone from this mean ownership up, or with this much territory of their own.
const LIKELY_TO_LIVE: f32 = 0.3;
const ROOM_FOR_EYES: usize = 7;

/// Adds to `dead` the stones whose death closes an open space. The `proved` stones are never added.
pub fn close(board: &Board, guess: &OwnershipEstimate, mut dead: Points, proved: Points) -> Points {
    while let Some(closed) = close_one(board, guess, dead, proved) {
        dead = closed;
    }
    dead
}

/// The most doubtful stones are tried first.
fn close_one(
    board: &Board,
    guess: &OwnershipEstimate,
    dead: Points,
    proved: Points,
) -> Option<Points> {
    let living = board.with(dead, None);
    let areas = living.areas();
    let owned = |[black, white]: [Points; 2]| (black | white).len() as f32;
    let close_against = |colour: Colour, sure: Points| {
        let (own, mut lowest) = (living.stones(colour), None::<(f32, Points)>);
        for space in ((own - sure) | living.empty()).parts() {
            let (lost, territory) = (space & own, space & (areas[colour as usize] - own));
            if lost.is_empty() || territory.len() >= ROOM_FOR_EYES {
                continue;
            }
            let closed = (dead | lost) - (space & board.stones(colour.other()));
            let gain = owned(board.with(closed, None).areas()) - owned(areas);
            let ownership = guess.mean_ownership(colour, lost);
            if (space.widened() & own & sure).is_empty()
                && ownership < lowest.map_or(LIKELY_TO_LIVE, |it| it.0)
                && gain >= OPEN_SPACE + POINTS_FOR_OWNERSHIP * ownership.max(0.0)
            {
                lowest = Some((ownership, closed));
            }
        }
        lowest
    };
    (-2..8).find_map(|tenths| {
        let sure = guess.stones_owned_by_more_than(tenths as f32 / 10.0) | proved;
        let choices = Colour::BOTH.into_iter().filter_map(|colour| close_against(colour, sure));
        choices.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, closed)| closed)
    })
}
