//! The moves that a user has ruled out of a search.

use crate::go::points::{Point, Points};
use crate::model::colour::Colour;

/// A restriction holds for one colour, in the first `depth` moves of every line.
#[derive(Clone)]
pub struct Restriction {
    /// Whether these moves are the only ones allowed, or else the ones to avoid.
    pub allows: bool,
    pub colour: Colour,
    pub points: Points,
    pub has_pass: bool,
    pub depth: usize,
}

/// Whether a colour may play a point, or pass for `None`, as the move at this `depth` from 1.
pub fn permits(all: &[Restriction], colour: Colour, depth: usize, point: Option<Point>) -> bool {
    let names_it = |it: &Restriction| point.map_or(it.has_pass, |point| it.points.contains(point));
    let in_force = || all.iter().filter(|it| it.colour == colour && depth <= it.depth);
    let is_allowed =
        in_force().all(|it| !it.allows) || in_force().any(|it| it.allows && names_it(it));
    is_allowed && !in_force().any(|it| !it.allows && names_it(it))
}
