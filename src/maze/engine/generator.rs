//! Makes maps: a tree of passages between rooms of one square, then loops, then the farthest exit.

use std::iter;

use super::routes::Flood;
use crate::maze::state::{Map, Tile};
use crate::model::SeededRng;
use crate::model::grid::{Direction, Size, Square};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

struct Recipe {
    /// How often digging moves to an earlier room. Each such branch ends in a dead end.
    branching_percent: usize,
    /// How many dead ends are knocked through into loops.
    loop_percent: usize,
    /// Moves allowed beyond the shortest route.
    spare_percent: usize,
}

impl Difficulty {
    /// Fits an 80 by 24 terminal with its status line and prompt.
    pub fn usual_size(self) -> Size {
        match self {
            Self::Easy => Size { rows: 9, columns: 15 },
            Self::Medium => Size { rows: 13, columns: 27 },
            Self::Hard => Size { rows: 19, columns: 45 },
        }
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::Easy => Recipe { branching_percent: 0, loop_percent: 85, spare_percent: 60 },
            Self::Medium => Recipe { branching_percent: 10, loop_percent: 20, spare_percent: 20 },
            Self::Hard => Recipe { branching_percent: 25, loop_percent: 0, spare_percent: 0 },
        }
    }
}

/// `size` has at least two squares.
pub fn generate(size: Size, level: Difficulty, rng: &mut SeededRng) -> Map {
    let recipe = level.recipe();
    let mut site = Site::new(size, rng);
    site.dig_tree(recipe.branching_percent, rng);
    site.open_dead_ends(recipe.loop_percent, rng);
    let shortest = site.dig_exit();
    let moves = shortest + (shortest * recipe.spare_percent).div_ceil(100);
    Map { moves: moves as u32, ..site.map }
}

/// A map being dug. Its rooms form a grid of their own, laid over it.
struct Site {
    map: Map,
    rooms: Size,
    room_rows: Vec<usize>,
    room_columns: Vec<usize>,
}

impl Site {
    fn new(size: Size, rng: &mut SeededRng) -> Self {
        let (room_rows, room_columns) = (room_lines(size.rows, rng), room_lines(size.columns, rng));
        let rooms = Size { rows: room_rows.len(), columns: room_columns.len() };
        let mut end = |lines: &[usize]| lines[rng.below(2) * (lines.len() - 1)];
        let start = Square { row: end(&room_rows), column: end(&room_columns) };
        let map = Map { size, tiles: vec![Tile::Wall; size.area()], start, moves: 0 };
        Self { map, rooms, room_rows, room_columns }
    }

    fn dig_tree(&mut self, branching_percent: usize, rng: &mut SeededRng) {
        // Branching from recent rooms only keeps routes winding, and the work within the cache.
        const BRANCH_REACH: usize = 16;
        let first = rng.below(self.rooms.area());
        self.set(self.square(self.rooms.square(first)), Tile::Floor);
        let mut trail = vec![first as u32];
        while let Some(last) = trail.len().checked_sub(1) {
            if rng.percent(branching_percent) {
                trail.swap(last, last - rng.below(BRANCH_REACH.min(last + 1)));
            }
            let room = self.rooms.square(trail[last] as usize);
            let is_undug = |_, next| self.map.tile(self.square(next)) == Tile::Wall;
            match self.pick_neighbour(room, is_undug, rng) {
                Some(next) => {
                    self.dig(self.square(room), self.square(next));
                    trail.push(self.rooms.index(next) as u32);
                }
                None => trail.truncate(last),
            }
        }
    }

    fn open_dead_ends(&mut self, percent: usize, rng: &mut SeededRng) {
        for index in 0..self.rooms.area() {
            let room = self.rooms.square(index);
            let square = self.square(room);
            let is_walled_off = |direction, _| self.map.walk(square, direction).is_none();
            if self.map.open_ways(square).count() == 1
                && rng.percent(percent)
                && let Some(next) = self.pick_neighbour(room, is_walled_off, rng)
            {
                self.dig(square, self.square(next));
            }
        }
    }

    /// Digs out from the outer room farthest from the start. Returns the length of the route.
    fn dig_exit(&mut self) -> usize {
        let mut flood = Flood::new(&self.map, self.map.start);
        let ways_out = flood.by_ref().filter_map(|square| Some((square, self.way_out(square)?)));
        let (room, exit) = ways_out.last().expect("two squares leave a wall beside a room");
        let length = flood.route_to(room).len() + between(room, exit).count() - 1;
        self.dig(room, exit);
        self.set(exit, Tile::Exit);
        length
    }

    /// The square on the map's edge that lies straight out from an outer room.
    fn way_out(&self, Square { row, column }: Square) -> Option<Square> {
        let edge = |line: usize, lines: &[usize], length: usize| {
            let before = (line == lines[0] && line > 0).then_some(0);
            before.or((line == lines[lines.len() - 1] && line < length - 1).then_some(length - 1))
        };
        let sideways = edge(column, &self.room_columns, self.map.size.columns);
        let upright = edge(row, &self.room_rows, self.map.size.rows);
        let exit = sideways
            .map(|column| Square { row, column })
            .or(upright.map(|row| Square { row, column }))?;
        let is_room = self.room_rows.binary_search(&row).is_ok()
            && self.room_columns.binary_search(&column).is_ok();
        is_room.then_some(exit)
    }

    fn pick_neighbour(
        &self,
        room: Square,
        suits: impl Fn(Direction, Square) -> bool,
        rng: &mut SeededRng,
    ) -> Option<Square> {
        let (mut found, mut count) = ([room; 4], 0);
        for direction in Direction::ALL {
            if let Some(next) = self.rooms.step(room, direction) {
                found[count] = next;
                count += usize::from(suits(direction, next));
            }
        }
        rng.pick(&found[..count])
    }

    fn square(&self, room: Square) -> Square {
        Square { row: self.room_rows[room.row], column: self.room_columns[room.column] }
    }

    fn dig(&mut self, from: Square, to: Square) {
        between(from, to).for_each(|square| self.set(square, Tile::Floor));
    }

    fn set(&mut self, square: Square, tile: Tile) {
        self.map.tiles[self.map.size.index(square)] = tile;
    }
}

/// Every other line within the border. An even length leaves one over, which thickens one wall.
fn room_lines(length: usize, rng: &mut SeededRng) -> Vec<usize> {
    if length < 3 {
        return vec![0];
    }
    let count = (length - 1) / 2;
    let thick_wall = if length.is_multiple_of(2) { 1 + rng.below(count - 1) } else { count };
    (0..count).map(|room| 1 + 2 * room + usize::from(room >= thick_wall)).collect()
}

/// The squares of a straight line, with both ends.
fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let span = |a: usize, b: usize| a.min(b)..a.max(b) + 1;
    span(from.row, to.row)
        .flat_map(move |row| iter::repeat(row).zip(span(from.column, to.column)))
        .map(|(row, column)| Square { row, column })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::engine::shortest_route;
    use crate::model::Seed;

    const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    #[test]
    fn every_small_size_gives_a_valid_map_that_can_be_won() {
        let mut rng = Seed(1).start_rng();
        for index in 1..14 * 14 {
            let size = Size { rows: 1 + index / 14, columns: 1 + index % 14 };
            for level in LEVELS {
                let map = generate(size, level, &mut rng);
                assert_eq!(map.to_string().parse::<Map>().as_ref(), Ok(&map));
                assert_eq!(map.size, size);
                assert!(shortest_route(&map, map.start).unwrap().len() <= map.moves as usize);
            }
        }
    }

    #[test]
    fn harder_levels_have_fewer_loops_more_dead_ends_and_fewer_spare_moves() {
        for seed in 0..10 {
            let [easy, medium, hard] = LEVELS.map(|level| {
                let map =
                    generate(Size { rows: 41, columns: 40 }, level, &mut Seed(seed).start_rng());
                let ways: Vec<usize> =
                    Flood::new(&map, map.start).map(|at| map.open_ways(at).count()).collect();
                let loops = ways.iter().sum::<usize>() / 2 + 1 - ways.len();
                let dead_ends = ways.iter().filter(|&&count| count == 1).count();
                let shortest = shortest_route(&map, map.start).unwrap().len();
                (loops, dead_ends, 100 * map.moves as usize / shortest - 100)
            });
            assert!(easy.0 > medium.0 && medium.0 > hard.0 && hard.0 == 0);
            assert!(easy.1 < medium.1 && medium.1 < hard.1);
            assert!(easy.2 > medium.2 && medium.2 > hard.2 && hard.2 == 0);
        }
    }
}
