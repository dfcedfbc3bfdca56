//! The generator lays passages over a grid of walls, and adds the farthest exit.
//!
//! A cell is a square that the tree must reach. Cells lie on every other row and column.

use std::fmt::{self, Display};
use std::iter;

use super::passages::Passages;
use super::routes::{BreadthFirstSearch, Ground};
use crate::maze::state::{Map, Tile};
use crate::model::SeededRng;
use crate::model::grid::{Direction, Size, Square};

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

struct Parameters {
    /// The chance that the tree grows from an earlier cell than the newest. Each such branch adds a
    /// dead end.
    branching_percent: usize,
    /// The share of the dead ends that are knocked through into loops.
    loop_percent: usize,
    /// The moves allowed beyond the shortest route, as a share of its length.
    spare_percent: u32,
}

impl Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::words::write_choice(self, formatter)
    }
}

impl Difficulty {
    /// The default size, which fits an 80 by 24 terminal with its status line and prompt.
    pub fn usual_size(self) -> Size {
        match self {
            Self::Easy => Size { rows: 9, columns: 15 },
            Self::Medium => Size { rows: 13, columns: 27 },
            Self::Hard => Size { rows: 19, columns: 45 },
        }
    }

    /// The moves that a map allows, if it needs so many.
    pub fn moves_for(self, needed: u32) -> u32 {
        needed + (needed * self.parameters().spare_percent).div_ceil(100)
    }

    fn parameters(self) -> Parameters {
        match self {
            Self::Easy => Parameters { branching_percent: 0, loop_percent: 85, spare_percent: 60 },
            Self::Medium => {
                Parameters { branching_percent: 10, loop_percent: 20, spare_percent: 20 }
            }
            Self::Hard => Parameters { branching_percent: 25, loop_percent: 0, spare_percent: 0 },
        }
    }
}

/// Makes a map that can be won. `size` must have at least two squares.
pub fn generate(size: Size, level: Difficulty, rng: &mut SeededRng) -> Map {
    let parameters = level.parameters();
    let mut builder = MapBuilder::new(size, rng);
    let mut passages = Passages::tree(builder.cells, parameters.branching_percent, rng);
    passages.braid(parameters.loop_percent, rng);
    builder.lay(&passages);
    let shortest = builder.carve_exit();
    Map { moves: level.moves_for(shortest as u32), ..builder.map }
}

/// A map being carved. Its cells form a grid of their own, laid over it.
struct MapBuilder {
    map: Map,
    cells: Size,
    cell_rows: Vec<usize>,
    cell_columns: Vec<usize>,
}

impl MapBuilder {
    fn new(size: Size, rng: &mut SeededRng) -> Self {
        let (cell_rows, cell_columns) = (cell_lines(size.rows, rng), cell_lines(size.columns, rng));
        let cells = Size { rows: cell_rows.len(), columns: cell_columns.len() };
        let mut end = |lines: &[usize]| lines[rng.below(2) * (lines.len() - 1)];
        let start = Square { row: end(&cell_rows), column: end(&cell_columns) };
        let map = Map { size, tiles: vec![Tile::Wall; size.area()], start, moves: 0 };
        Self { map, cells, cell_rows, cell_columns }
    }

    /// Lays floor on every cell, and along every passage.
    fn lay(&mut self, passages: &Passages) {
        let tile = |is_open| if is_open { Tile::Floor } else { Tile::Wall };
        let (columns, width) = (&self.cell_columns, self.map.size.columns);
        for (number, &row) in self.cell_rows.iter().enumerate() {
            let tiles = &mut self.map.tiles[row * width..][..width];
            columns.iter().for_each(|&column| tiles[column] = Tile::Floor);
            for (ends, is_open) in columns.windows(2).zip(passages.row(number, Direction::Right)) {
                (tiles[ends[0] + 1], tiles[ends[1] - 1]) = (tile(is_open), tile(is_open));
            }
            for wall in row + 1..self.cell_rows.get(number + 1).copied().unwrap_or(0) {
                let tiles = &mut self.map.tiles[wall * width..][..width];
                for (&column, is_open) in columns.iter().zip(passages.row(number, Direction::Down))
                {
                    tiles[column] = tile(is_open);
                }
            }
        }
    }

    /// Carves an exit from the outer cell farthest from the start. Returns the length of the route.
    fn carve_exit(&mut self) -> usize {
        let ground = |tile| if tile == Tile::Wall { Ground::Closed } else { Ground::Open };
        let mut search = BreadthFirstSearch::new(&self.map, self.map.start, ground);
        let (rows, columns) = (&self.cell_rows, &self.cell_columns);
        let sides = [columns[0], columns[columns.len() - 1]].map(|it| (&rows[..], vec![it]));
        let ends = [&rows[..1], &rows[rows.len() - 1..]].map(|it| (it, columns.clone()));
        for (rows, columns) in sides.into_iter().chain(ends) {
            for &row in rows {
                columns.iter().for_each(|&column| search.set(Square { row, column }, Ground::Goal));
            }
        }
        let ways_out = search.by_ref().filter_map(|square| Some((square, self.way_out(square)?)));
        let (cell, exit) = ways_out.last().expect("two squares leave a wall beside a cell");
        let length = search.route_to(cell).len() + between(cell, exit).count() - 1;
        between(cell, exit).for_each(|square| self.set(square, Tile::Floor));
        self.set(exit, Tile::Exit);
        length
    }

    /// The square on the map's edge that lies straight out from an outer cell.
    fn way_out(&self, Square { row, column }: Square) -> Option<Square> {
        let edge = |line: usize, lines: &[usize], length: usize| {
            let before = (line == lines[0] && line > 0).then_some(0);
            before.or((line == lines[lines.len() - 1] && line < length - 1).then_some(length - 1))
        };
        let horizontal = edge(column, &self.cell_columns, self.map.size.columns);
        let vertical = edge(row, &self.cell_rows, self.map.size.rows);
        horizontal
            .map(|column| Square { row, column })
            .or(vertical.map(|row| Square { row, column }))
    }

    fn set(&mut self, square: Square, tile: Tile) {
        self.map.tiles[self.map.size.index(square)] = tile;
    }
}

/// The rows or columns that hold cells: every other one within the border. An even length leaves
/// one over, which thickens one wall.
fn cell_lines(length: usize, rng: &mut SeededRng) -> Vec<usize> {
    if length < 3 {
        return vec![0];
    }
    let count = (length - 1) / 2;
    let thick_wall = if length.is_multiple_of(2) { 1 + rng.below(count - 1) } else { count };
    (0..count).map(|cell| 1 + 2 * cell + usize::from(cell >= thick_wall)).collect()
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
                let ways: Vec<usize> = (0..map.size.area())
                    .map(|index| map.size.square(index))
                    .filter(|&at| map.tile(at) != Tile::Wall)
                    .map(|at| map.open_ways(at).count())
                    .collect();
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
