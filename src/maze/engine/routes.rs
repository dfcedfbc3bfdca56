//! Finds shortest routes by breadth-first search.

use std::collections::VecDeque;

use crate::maze::state::{Map, Tile};
use crate::model::grid::{Direction, Size, Square};

/// Yields the squares that can be reached, nearest first.
pub struct BreadthFirstSearch {
    size: Size,
    from: Square,
    /// A bit for each open square not yet reached. Bits keep a large map within the cache, and a
    /// margin all round spares the checks at its edges.
    unreached: Vec<u64>,
    /// The last step of a shortest route to each square reached.
    arrivals: Vec<Direction>,
    frontier: VecDeque<Square>,
}

impl BreadthFirstSearch {
    pub fn new(map: &Map, from: Square) -> Self {
        let size = map.size;
        let mut unreached = vec![0; ((size.rows + 2) * (size.columns + 1)).div_ceil(64)];
        for (row, tiles) in map.tiles.chunks(size.columns).enumerate() {
            for (bit, &tile) in (bit_of(Square { row, column: 0 }, size)..).zip(tiles) {
                unreached[bit / 64] |= u64::from(tile != Tile::Wall) << (bit % 64);
            }
        }
        unreached[bit_of(from, size) / 64] &= !(1 << (bit_of(from, size) % 64));
        let arrivals = vec![Direction::Up; size.area()];
        Self { size, from, unreached, arrivals, frontier: VecDeque::from([from]) }
    }

    /// A shortest route to `square`, which must have been yielded already.
    pub fn route_to(&self, mut square: Square) -> Vec<Direction> {
        let mut route = Vec::new();
        while square != self.from {
            let arrival = self.arrivals[self.size.index(square)];
            square = self.size.step(square, arrival.opposite()).expect("it came from the map");
            route.push(arrival);
        }
        route.reverse();
        route
    }
}

impl Iterator for BreadthFirstSearch {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square @ Square { row, column } = self.frontier.pop_front()?;
        let (bit, row_bits) = (bit_of(square, self.size), self.size.columns + 1);
        // The neighbours are in the order of `Direction::ALL`. Gathering them first avoids four
        // unpredictable branches.
        let bits = [bit - row_bits, bit + row_bits, bit - 1, bit + 1];
        let is_unreached = |way: usize| self.unreached[bits[way] / 64] >> (bits[way] % 64) & 1;
        let mut ways: u64 = (0..4).map(|way| is_unreached(way) << way).sum();
        while ways != 0 {
            let way = ways.trailing_zeros() as usize;
            ways &= ways - 1;
            let next =
                Square { row: row + [0, 2, 1, 1][way] - 1, column: column + [1, 1, 0, 2][way] - 1 };
            self.unreached[bits[way] / 64] &= !(1 << (bits[way] % 64));
            self.arrivals[self.size.index(next)] = Direction::ALL[way];
            self.frontier.push_back(next);
        }
        Some(square)
    }
}

fn bit_of(square: Square, size: Size) -> usize {
    (square.row + 1) * (size.columns + 1) + square.column
}

/// A shortest route to the nearest exit; `None` if no exit can be reached.
pub fn shortest_route(map: &Map, from: Square) -> Option<Vec<Direction>> {
    let mut search = BreadthFirstSearch::new(map, from);
    let exit = search.find(|&square| map.tile(square) == Tile::Exit)?;
    Some(search.route_to(exit))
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

    /// The distance to an exit, found by shortening distances until none changes (Bellman-Ford).
    fn plain_distance(map: &Map) -> Option<usize> {
        let mut distances: Vec<_> =
            map.tiles.iter().map(|&tile| (tile == Tile::Exit).then_some(0)).collect();
        for index in (0..map.size.area()).cycle().take(map.size.area().pow(2)) {
            let next =
                Direction::ALL.iter().filter_map(|&way| map.walk(map.size.square(index), way));
            let via = next.filter_map(|next| Some(distances[map.size.index(next)]? + 1));
            distances[index] = via.chain(distances[index]).min();
        }
        distances[map.size.index(map.start)]
    }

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
            assert_eq!(route.as_ref().map(Vec::len), plain_distance(&map), "{map}");
            if let Some(route) = route {
                let end = route.iter().try_fold(map.start, |at, &way| map.walk(at, way));
                assert_eq!(map.tile(end.unwrap()), Tile::Exit);
                solved += 1;
            }
        }
        assert!((50..250).contains(&solved));
    }
}
