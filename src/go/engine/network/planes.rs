//! The network's inputs: 32 facts about each point, a bit each, as the side to move sees them.

use crate::go::engine::position::{ByPoint, EMPTY, PASS, Position, RecentMoves, beside, stone};
use crate::go::engine::tactics::SmallPointSet;
use crate::go::points::{Point, Points};
use crate::model::colour::Colour;

/// A fact of several bits is named by its first bit. The mover's bits come before the enemy's.
const STONE: u32 = 1;
const OPEN: u32 = 1 << 2;
/// These bits say that a group has one, two or three liberties, for each side.
const FEW_LIBERTIES: u32 = 1 << 3;
const FOUR_LIBERTIES: u32 = 1 << 9;
const FIVE_OR_SIX_LIBERTIES: u32 = 1 << 10;
const RECENT_MOVE: u32 = 1 << 11;
const FORBIDDEN: u32 = 1 << 15;
const CAUGHT_IN_LADDER: u32 = 1 << 16;
const STARTS_LADDER: u32 = 1 << 17;
const RUNS_INTO_LADDER: u32 = 1 << 18;
/// These bits say that a stone here would have at most one liberty, or two, for each side.
const LIBERTIES_AFTER: u32 = 1 << 19;
/// These bits say that a point is on the second, third or fourth line.
const LINE: u32 = 1 << 23;
const ENCLOSED: u32 = 1 << 26;
const LAST_GROUP: u32 = 1 << 28;
const LARGE_GROUP: u32 = 1 << 29;
const DURING_KO: u32 = 1 << 30;
const TOUCHES_LAST_MOVE: u32 = 1 << 31;

const LARGE_GROUP_STONES: u16 = 5;

/// The board's points in the order in which the network takes them, under one of 8 symmetries.
pub fn points_in_order(size: usize, symmetry: usize) -> Vec<usize> {
    let flipped = |line, bit: usize| if symmetry & bit == 0 { line } else { size - 1 - line };
    let point = |index: usize| {
        let (across, up) = (flipped(index % size, 1), flipped(index / size, 2));
        if symmetry & 4 == 0 { Point::new(across, up).0 } else { Point::new(up, across).0 }
    };
    (0..size * size).map(point).collect()
}

pub fn is_legal(facts: u32) -> bool {
    facts & OPEN != 0
}

/// The facts about each of `points`, which are the whole board.
pub fn planes(position: &Position, recent: RecentMoves, points: &[usize]) -> Vec<u32> {
    let sides = [position.to_move, position.to_move.other()];
    let mut facts = ByPoint::all(if position.ko == PASS { 0 } else { DURING_KO });
    for (age, point) in recent.0.into_iter().enumerate() {
        facts[point] |= RECENT_MOVE << age;
    }
    let mut passed = position.clone();
    passed.play(PASS);
    for &point in points {
        let (column, row, far) = (Point(point).column(), Point(point).row(), position.size - 1);
        if let line @ 1..=3 = column.min(row).min(far - column).min(far - row) {
            facts[point] |= LINE << (line - 1);
        }
        if position.cells[point] == EMPTY {
            facts[point] |= if position.is_legal(point) { OPEN } else { FORBIDDEN };
            for (side, colour) in sides.into_iter().enumerate() {
                if let count @ ..3 = liberties_after(position, point, colour) {
                    facts[point] |= LIBERTIES_AFTER << (2 * side + count / 2);
                }
            }
        } else if position.head(point) == point {
            let is_caught = read_ladders([position, &passed], point, &mut facts);
            let shared = about_group(position, point, recent.0[0]);
            let shared = if is_caught { shared | CAUGHT_IN_LADDER } else { shared };
            position.stones(point).for_each(|at| facts[at] |= shared);
        }
    }
    let holding = |cell| {
        Points::from_iter(
            points.iter().filter(|&&at| position.cells[at] == cell).map(|&at| Point(at)),
        )
    };
    let empty = holding(EMPTY);
    let reach = sides.map(|colour| empty.joined_to(holding(stone(colour)).widened()));
    for side in 0..2 {
        (reach[side] - reach[1 - side]).iter().for_each(|point| facts[point.0] |= ENCLOSED << side);
    }
    points.iter().map(|&point| facts[point]).collect()
}

fn about_group(position: &Position, head: usize, last: usize) -> u32 {
    let side = u32::from(position.cells[head] != stone(position.to_move));
    let group = position.group(head);
    let liberties = match group.liberties {
        count @ 1..=3 => FEW_LIBERTIES << (3 * side + u32::from(count) - 1),
        4 => FOUR_LIBERTIES,
        5 | 6 => FIVE_OR_SIX_LIBERTIES,
        _ => 0,
    };
    let nearness = match last {
        PASS => 0,
        _ if position.head(last) == head => LAST_GROUP,
        _ if position.heads_beside(last).contains(&head) => TOUCHES_LAST_MOVE,
        _ => 0,
    };
    let size = if group.stones >= LARGE_GROUP_STONES { LARGE_GROUP } else { 0 };
    STONE << side | liberties | nearness | size
}

/// Finds whether a ladder can catch the group, and marks the mover's moves in that ladder.
fn read_ladders([position, passed]: [&Position; 2], head: usize, facts: &mut ByPoint<u32>) -> bool {
    let (group, is_own) = (position.group(head), position.cells[head] == stone(position.to_move));
    let mut mark = |holds: bool, point: usize, fact: u32| {
        facts[point] |= if holds { fact } else { 0 };
        holds
    };
    match group.liberties {
        1 => {
            let (runner, mut rescues) =
                (if is_own { position } else { passed }, SmallPointSet::default());
            runner.add_rescues(head, &mut rescues);
            let fact = if is_own { RUNS_INTO_LADDER } else { 0 };
            let fails = |rescue| mark(runner.escape_fails_to_ladder(head, rescue), rescue, fact);
            rescues.iter().map(fails).filter(|&fails| fails).count() == rescues.len()
        }
        2 => {
            let (chaser, fact) = if is_own { (passed, 0) } else { (position, STARTS_LADDER) };
            let works = |atari| mark(chaser.captures_in_ladder(head, atari), atari, fact);
            group.both_liberties().map(works).contains(&true)
        }
        _ => false,
    }
}

/// The liberties of a stone on this empty point, or 3 if it would have more or would capture.
fn liberties_after(position: &Position, point: usize, colour: Colour) -> usize {
    if position.empty_beside(point) >= 3 {
        return 3;
    }
    let mut liberties = SmallPointSet::default();
    let mut add_beside = |at| {
        let is_liberty = |&next: &usize| next != point && position.cells[next] == EMPTY;
        beside(at).into_iter().filter(is_liberty).for_each(|next| liberties.add(next));
    };
    add_beside(point);
    for head in position.heads_beside(point).into_iter().filter(|&head| head != 0) {
        match (position.cells[head] == stone(colour), position.group(head).liberties) {
            (true, 4..) | (false, 1) => return 3,
            (true, _) => position.stones(head).for_each(&mut add_beside),
            _ => {}
        }
    }
    liberties.len().min(3)
}
