//! Benson's algorithm (1976), which finds the stones that could not be captured even if their side
//! never moved again.

use crate::go::board::Board;
use crate::go::points::Points;
use crate::model::colour::Colour;

/// A side's unconditionally alive stones, and the spaces in which no enemy could live beside them.
pub fn unconditional_area(board: &Board, colour: Colour) -> Points {
    let mut alive = board.stones(colour);
    let mut spaces = Vec::from_iter((board.points() - alive).parts());
    // A space is vital to a group if all of its empty points are that group's liberties.
    let is_vital = |space: Points, group: Points| {
        !(space & group.widened()).is_empty()
            && ((space & board.empty()) - group.widened()).is_empty()
    };
    loop {
        let has_two =
            |&group: &Points| spaces.iter().filter(|&&it| is_vital(it, group)).count() > 1;
        let failed = Points::union(alive.parts().filter(|group| !has_two(group)));
        if failed.is_empty() {
            break;
        }
        alive = alive - failed;
        spaces.retain(|space| (space.widened() & failed).is_empty());
    }
    // An eye needs a point that touches none of these stones.
    let has_no_room = |space: &Points| !alive.is_empty() && (*space - alive.widened()).len() < 2;
    alive | Points::union(spaces.into_iter().filter(has_no_room))
}
