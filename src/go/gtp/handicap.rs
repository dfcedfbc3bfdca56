//! GTP has three ways to give a handicap: fixed, free and listed.

use super::GtpPosition;
use crate::front::gtp::{Reply, Server};
use crate::go::board::{handicap_points, most_handicap};
use crate::go::points::{Point, Points};
use crate::model::History;

const BAD_COUNT: &str = "invalid number of stones";

/// Handicap stones are no moves, so `undo` leaves them.
pub fn give(server: &mut Server<GtpPosition>, points: Reply<Points>) -> Reply {
    let GtpPosition(mut state) = server.current.state().clone();
    if !state.board().occupied().is_empty() {
        return Err("board not empty");
    }
    state.give_handicap(points?);
    server.current.history = History::new(GtpPosition(state));
    Ok(points?.to_string())
}

/// Chooses the fixed points, and then those farthest from the edge and from the other stones. The
/// stones never touch, so there may be fewer than were asked for, as the protocol allows.
pub fn free(size: usize, count: usize) -> Reply<Points> {
    if !(2..size * size).contains(&count) {
        return Err(BAD_COUNT);
    }
    let mut points = handicap_points(size, count.min(most_handicap(size))).unwrap_or_default();
    while points.len() < count {
        let room = |point: &Point| {
            let (column, row) = (point.column(), point.row());
            let to_stones = points
                .iter()
                .map(|stone| stone.column().abs_diff(column) + stone.row().abs_diff(row));
            to_stones
                .fold(2 * column.min(row).min(size - 1 - column).min(size - 1 - row), usize::min)
        };
        let Some(best) = (Points::whole_board(size) - points.widened()).iter().max_by_key(room)
        else {
            break;
        };
        points = points | best.into();
    }
    Ok(points)
}

pub fn fixed(size: usize, count: usize) -> Reply<Points> {
    handicap_points(size, count).ok_or(BAD_COUNT)
}

pub fn listed(size: usize, vertices: &[&str]) -> Reply<Points> {
    let (points, all) = (Points::parse(vertices).unwrap_or_default(), Points::whole_board(size));
    let is_good = (points & all).len() == vertices.len() && (2..all.len()).contains(&points.len());
    is_good.then_some(points).ok_or("bad vertex list")
}
