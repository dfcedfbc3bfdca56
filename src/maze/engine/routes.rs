//! Shortest routes, by breadth-first search.

use std::collections::VecDeque;

use crate::maze::state::{Map, Tile};
use crate::model::grid::{Direction, Size, Square};

/// The way in which a search treats a square. The numbers below these stand for the step that
/// reached a square.
#[derive(Clone, Copy)]
pub enum Ground {
    Closed = 4,
    Open = 8,
    Goal = 9,
}

/// A search that yields the goals that can be reached, nearest first.
pub struct BreadthFirstSearch {
    from: usize,
    /// The map with a closed margin all round, which spares the checks at its edges.
    padded: Size,
    /// Each square's `Ground`, until the last step of a shortest route to it takes its place.
    squares: Vec<u8>,
    /// Each entry is a square's index times 4, plus the step that leads to it.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl BreadthFirstSearch {
    pub fn new(map: &Map, from: Square, ground: impl Fn(Tile) -> Ground) -> Self {
        let padded = Size { rows: map.size.rows + 2, columns: map.size.columns + 1 };
        let mut squares = Vec::with_capacity(padded.area());
        squares.resize(padded.columns, Ground::Closed as u8);
        for tiles in map.tiles.chunks(map.size.columns) {
            squares.extend(tiles.iter().map(|&tile| ground(tile) as u8));
            squares.push(Ground::Closed as u8);
        }
        squares.resize(padded.area(), Ground::Closed as u8);
        let from = padded.index(from) + padded.columns;
        Self { from, padded, squares, queue: vec![from as u32 * 4], head: 0, tail: 1 }
    }

    /// Makes an exception of one square, before the search begins.
    pub fn set(&mut self, square: Square, ground: Ground) {
        self.squares[self.padded.index(square) + self.padded.columns] = ground as u8;
    }

    /// A shortest route to `goal`, which must have been yielded already.
    pub fn route_to(&self, goal: Square) -> Vec<Direction> {
        let (mut at, mut route) = (self.padded.index(goal) + self.padded.columns, Vec::new());
        let steps = self.steps();
        while at != self.from {
            let arrival = usize::from(self.squares[at]);
            at = at.wrapping_add_signed(-steps[arrival]);
            route.push(Direction::ALL[arrival]);
        }
        route.reverse();
        route
    }

    /// A shortest route to the nearest goal; `None` if none can be reached.
    pub fn route(mut self) -> Option<Vec<Direction>> {
        self.next().map(|goal| self.route_to(goal))
    }

    /// The amount that each of `Direction::ALL` adds to an index.
    fn steps(&self) -> [isize; 4] {
        let row = self.padded.columns as isize;
        [-row, row, -1, 1]
    }
}

impl Iterator for BreadthFirstSearch {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let (steps, squares) = (self.steps(), &mut self.squares[..]);
        let (mut head, mut tail) = (self.head, self.tail);
        while head < tail {
            if tail + 4 > self.queue.len() {
                self.queue.copy_within(head..tail, 0);
                (head, tail) = (0, tail - head);
                self.queue.resize(self.queue.len().max(2 * tail + 1024), 0);
            }
            let entry = self.queue[head] as usize;
            head += 1;
            let (at, ground) = (entry / 4, squares[entry / 4]);
            // Where two ways meet, a square is queued twice.
            if ground < Ground::Open as u8 {
                continue;
            }
            squares[at] = entry as u8 % 4;
            // Every neighbour is written and only the open ones are kept, since a branch on a
            // maze's walls cannot be predicted.
            let (room, mut added) = (&mut self.queue[tail..tail + 4], 0);
            for (way, step) in steps.into_iter().enumerate() {
                let next = at.wrapping_add_signed(step);
                room[added % 4] = (next * 4 + way) as u32;
                added += usize::from(squares[next] / Ground::Open as u8);
            }
            tail += added;
            if ground == Ground::Goal as u8 {
                (self.head, self.tail) = (head, tail);
                return Some(self.padded.square(at - self.padded.columns));
            }
        }
        (self.head, self.tail) = (0, 0);
        None
    }
}

/// A shortest route to the nearest exit; `None` if no exit can be reached. It takes any unseen
/// square to be floor.
pub fn shortest_route(map: &Map, from: Square) -> Option<Vec<Direction>> {
    search(map, from, Ground::Goal, Ground::Open).route()
}

/// Starts a search that takes an `exit` and an `unseen` square to be those kinds of ground.
pub fn search(map: &Map, from: Square, exit: Ground, unseen: Ground) -> BreadthFirstSearch {
    BreadthFirstSearch::new(map, from, |tile| match tile {
        Tile::Wall => Ground::Closed,
        Tile::Floor => Ground::Open,
        Tile::Exit => exit,
        Tile::Unseen => unseen,
    })
}

/// Row by row, the moves from each square to its nearest exit, or the largest number if it has none.
pub fn distances_to_exit(map: &Map) -> Vec<u32> {
    let mut distances =
        Vec::from_iter(map.tiles.iter().map(|&it| if it == Tile::Exit { 0 } else { u32::MAX }));
    let mut frontier =
        VecDeque::from_iter((0..distances.len()).filter(|&index| distances[index] == 0));
    while let Some(index) = frontier.pop_front() {
        let square = map.size.square(index);
        for next in Direction::ALL.into_iter().filter_map(|way| map.walk(square, way)) {
            let next = map.size.index(next);
            if distances[next] == u32::MAX {
                distances[next] = distances[index] + 1;
                frontier.push_back(next);
            }
        }
    }
    distances
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    #[test]
    fn routes_are_walkable_and_as_short_as_a_plain_search_finds() {
        let mut rng = Seed(1).start_rng();
        let mut solved = 0;
        for _ in 0..300 {
            let size = Size { rows: 1 + rng.below(8), columns: 2 + rng.below(8) };
            let tile = |_| match rng.below(30) {
                0 => Tile::Exit,
                1..10 => Tile::Wall,
                _ => Tile::Floor,
            };
            let tiles = (0..size.area()).map(tile).collect();
            let mut map = Map { size, tiles, start: size.square(rng.below(size.area())), moves: 0 };
            map.tiles[size.index(map.start)] = Tile::Floor;
            let route = shortest_route(&map, map.start);
            let distance = distances_to_exit(&map)[size.index(map.start)];
            assert_eq!(route.as_ref().map_or(u32::MAX, |it| it.len() as u32), distance, "{map}");
            if let Some(route) = route {
                let end = route.iter().try_fold(map.start, |at, &way| map.walk(at, way));
                assert_eq!(map.tile(end.unwrap()), Tile::Exit);
                solved += 1;
            }
        }
        assert!((50..250).contains(&solved));
    }
}
