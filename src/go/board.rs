//! Stones on a board: captures, areas, and where handicap stones go.

use std::ops::RangeInclusive;

use super::points::{MAX_SIZE, Point, Points};
use crate::model::colour::Colour;

pub const SIZES: RangeInclusive<usize> = 2..=MAX_SIZE;
pub const USUAL_SIZE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    stones: [Points; 2],
    empty: Points,
    size: usize,
}

impl Board {
    pub fn new(size: usize) -> Self {
        Self { stones: [Points::NONE; 2], empty: Points::whole_board(size), size }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn points(&self) -> Points {
        self.empty | self.occupied()
    }

    pub fn empty(&self) -> Points {
        self.empty
    }

    pub fn occupied(&self) -> Points {
        self.stones[0] | self.stones[1]
    }

    pub fn stones(&self, colour: Colour) -> Points {
        self.stones[colour as usize]
    }

    pub fn at(&self, point: Point) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.stones(colour).contains(point))
    }

    /// Gives the stones that are joined to the one on `point`. An empty point has none.
    pub fn group(&self, point: Point) -> Points {
        self.at(point).map_or(Points::NONE, |colour| self.stones(colour).joined_to(point))
    }

    /// Gives every group on the board, with Black's first.
    pub fn groups(&self) -> impl Iterator<Item = (Colour, Points)> {
        let of_side = |colour| self.stones(colour).parts().map(move |group| (colour, group));
        Colour::BOTH.into_iter().flat_map(of_side)
    }

    pub fn liberties(&self, group: Points) -> Points {
        group.widened() & self.empty
    }

    /// Puts stones on the points, or clears them for `None`. Nothing is captured.
    pub fn with(mut self, points: Points, colour: Option<Colour>) -> Self {
        self.stones = self.stones.map(|stones| stones - points);
        self.empty = self.empty - points;
        let set = colour.map_or(&mut self.empty, |colour| &mut self.stones[colour as usize]);
        *set = *set | points;
        self
    }

    /// Gives the board after a move on an empty point, or `None` if the move would be suicide.
    pub fn after(&self, colour: Colour, point: Point) -> Option<Self> {
        let (placed, enemy) = (self.with(point.into(), Some(colour)), self.stones(colour.other()));
        let touched = enemy.joined_to(Points::from(point).widened());
        let board = placed.with(touched - touched.joined_to(placed.empty.widened()), None);
        (!board.liberties(board.group(point)).is_empty()).then_some(board)
    }

    /// The groups that have a stone among `near`, and one liberty left. Black's come first.
    pub fn in_atari(&self, near: Points) -> Vec<Points> {
        let groups = self.stones.iter().flat_map(|stones| stones.joined_to(near).parts());
        groups.filter(|&group| self.liberties(group).len() == 1).collect()
    }

    /// Whether a stone on this empty point would keep two liberties.
    pub fn is_playable(&self, colour: Colour, point: Point) -> bool {
        self.after(colour, point).is_some_and(|after| after.liberties(after.group(point)).len() > 1)
    }

    /// Gives each side's stones and the empty points that only they reach. In a seki, the shared
    /// liberties thus count for nobody, and the eyes count as usual.
    pub fn areas(&self) -> [Points; 2] {
        let reach = self.stones.map(|stones| self.empty.joined_to(stones.widened()));
        [0, 1].map(|side| self.stones[side] | (reach[side] - reach[1 - side]))
    }
}

/// Gives the largest handicap that has a fixed placement on this board, or 0 if none has.
pub fn most_handicap(size: usize) -> usize {
    match size {
        ..7 => 0,
        _ if size == 7 || size.is_multiple_of(2) => 4,
        _ => 9,
    }
}

/// Gives the points that GTP fixes for a handicap, if it has a placement for so many stones.
pub fn handicap_points(size: usize, count: usize) -> Option<Points> {
    if !(2..=most_handicap(size)).contains(&count) {
        return None;
    }
    let near = if size < 13 { 2 } else { 3 };
    let (middle, far) = (size / 2, size - 1 - near);
    let corners = [(near, near), (far, far), (near, far), (far, near)];
    let sides = [(near, middle), (far, middle), (middle, near), (middle, far)];
    let centre = (count > 4 && count % 2 == 1).then_some((middle, middle));
    let places = centre.into_iter().chain(corners).chain(sides).take(count);
    Some(places.map(|(column, row)| Point::new(column, row)).collect())
}

#[cfg(test)]
impl Board {
    /// Makes a board from its rows, top first and spaced, with `X`, `O` or `.` for each point.
    pub fn drawn(rows: &str) -> Self {
        let mut board = Self::new(rows.split_whitespace().count());
        for (row, line) in rows.split_whitespace().rev().enumerate() {
            for (column, symbol) in line.chars().enumerate() {
                let colour = Colour::BOTH.into_iter().find(|colour| colour.symbol() == symbol);
                board = board.with(Point::new(column, row).into(), colour);
            }
        }
        board
    }
}
