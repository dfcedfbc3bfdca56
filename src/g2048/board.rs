//! The tiles of 2048, and how they slide.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::model::SeededRng;
use crate::model::grid::{Direction, Size, Square};
use crate::words::whole_number;

pub const SIDE: usize = 4;
pub const SIZE: Size = Size { rows: SIDE, columns: SIDE };
pub const MAX_TILE: u32 = 131_072;

/// A rank is a tile's power of two, or 0 for an empty cell.
pub type Rank = u8;

pub fn value(rank: Rank) -> u32 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// Parses the number of a tile that can be on a board.
pub fn parse_tile(text: &str) -> Option<Rank> {
    let tile = whole_number(text).filter(|tile| (2..=MAX_TILE.into()).contains(tile))?;
    tile.is_power_of_two().then(|| tile.ilog2() as Rank)
}

/// Slides one line toward its first cell, and reports each merged tile with its place. A move in
/// any direction is made of four such slides.
pub fn merge_line(line: [Rank; SIDE], mut on_merge: impl FnMut(usize, Rank)) -> [Rank; SIDE] {
    let mut tiles = line.into_iter().filter(|&rank| rank != 0).peekable();
    std::array::from_fn(|place| match tiles.next() {
        Some(rank) if tiles.next_if_eq(&rank).is_some() => {
            on_merge(place, rank + 1);
            rank + 1
        }
        single => single.unwrap_or(0),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub square: Square,
    pub rank: Rank,
}

/// The ranks of the cells, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board(pub [Rank; SIDE * SIDE]);

impl Board {
    pub fn opening(rng: &mut SeededRng) -> Self {
        let one_tile = Self::default().with(Self::default().roll_tile(rng));
        one_tile.with(one_tile.roll_tile(rng))
    }

    /// Chooses a new tile at random. The board must have an empty cell.
    pub fn roll_tile(self, rng: &mut SeededRng) -> Tile {
        let mut empty = (0..SIZE.area()).filter(|&index| self.0[index] == 0);
        let index = empty.nth(rng.below(empty.clone().count())).expect("a cell is empty");
        Tile { square: SIZE.square(index), rank: if rng.percent(10) { 2 } else { 1 } }
    }

    pub fn with(mut self, Tile { square, rank }: Tile) -> Self {
        self.0[SIZE.index(square)] = rank;
        self
    }

    pub fn highest(self) -> u32 {
        value(self.0.into_iter().fold(0, Rank::max))
    }

    /// Slides the tiles and reports each merged one. Gives `None` if the move changes nothing.
    pub fn slide(self, direction: Direction, mut on_merge: impl FnMut(Tile)) -> Option<Self> {
        let mut slid = self;
        for line in 0..SIDE {
            let squares: [Square; SIDE] = std::array::from_fn(|place| match direction {
                Direction::Left => Square { row: line, column: place },
                Direction::Right => Square { row: line, column: SIDE - 1 - place },
                Direction::Up => Square { row: place, column: line },
                Direction::Down => Square { row: SIDE - 1 - place, column: line },
            });
            let ranks = squares.map(|square| self.0[SIZE.index(square)]);
            let merged =
                merge_line(ranks, |place, rank| on_merge(Tile { square: squares[place], rank }));
            for (square, rank) in squares.into_iter().zip(merged) {
                slid = slid.with(Tile { square, rank });
            }
        }
        (slid != self).then_some(slid)
    }

    pub fn slid(self, direction: Direction) -> Option<Self> {
        self.slide(direction, drop)
    }

    pub fn is_stuck(self) -> bool {
        let has_room_to_slide = self.0.contains(&0) && self != Self::default();
        !has_room_to_slide && Direction::ALL.into_iter().all(|way| self.slid(way).is_none())
    }
}

/// A board is written as four lines of four numbers, with 0 for an empty cell.
impl Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chunks(SIDE).try_for_each(|row| {
            let tiles: Vec<String> = row.iter().map(|&rank| value(rank).to_string()).collect();
            writeln!(formatter, "{}", tiles.join(" "))
        })
    }
}

impl FromStr for Board {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let fields = text.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
        let ranks = fields.filter(|field| !field.is_empty()).map(|field| match field {
            "0" => Ok(0),
            _ => parse_tile(field).ok_or_else(|| {
                let field = crate::console::quoted(field);
                format!("{field} is not 0 or a power of two from 2 to {MAX_TILE}")
            }),
        });
        let ranks: Vec<Rank> = ranks.collect::<Result<_, _>>()?;
        let wrong_count = |ranks: Vec<_>| format!("a board has 16 numbers, not {}", ranks.len());
        ranks.try_into().map(Self).map_err(wrong_count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    fn merged(line: [u32; SIDE]) -> ([u32; SIDE], u32) {
        let mut points = 0;
        let ranks = line.map(|tile| tile.checked_ilog2().unwrap_or(0) as Rank);
        (merge_line(ranks, |_, rank| points += value(rank)).map(value), points)
    }

    #[test]
    fn merging_starts_at_the_wall_and_a_tile_merges_once() {
        assert_eq!(merged([0, 8, 0, 2]), ([8, 2, 0, 0], 0));
        assert_eq!(merged([8, 8, 8, 0]), ([16, 8, 0, 0], 16));
        assert_eq!(merged([8, 8, 8, 8]), ([16, 16, 0, 0], 32));
        assert_eq!(merged([8, 0, 8, 16]), ([16, 16, 0, 0], 16));
        assert_eq!(merged([8, 2, 8, 2]), ([8, 2, 8, 2], 0));
        assert_eq!(merged([0, 65536, 65536, 2]), ([131_072, 2, 0, 0], 131_072));
    }

    #[test]
    #[ignore = "needs the public sets"]
    fn public_merge_vectors() {
        let lines = crate::testing::public_data::lines("2048/merge-vectors.txt");
        for line in &lines {
            let numbers: Vec<u32> = line.split(' ').filter_map(|word| word.parse().ok()).collect();
            let row = |from: usize| numbers[from..from + SIDE].try_into().unwrap();
            assert_eq!(merged(row(0)), (row(SIDE), numbers[2 * SIDE]), "{line}");
        }
    }

    #[test]
    fn all_four_directions_slide() {
        let board: Board = "2 2 2 0  0 0 0 0  2 0 0 0  2 0 0 4".parse().unwrap();
        for (direction, after) in [
            (Direction::Left, "4 2 0 0  0 0 0 0  2 0 0 0  2 4 0 0"),
            (Direction::Right, "0 0 2 4  0 0 0 0  0 0 0 2  0 0 2 4"),
            (Direction::Up, "4 2 2 4  2 0 0 0  0 0 0 0  0 0 0 0"),
            (Direction::Down, "0 0 0 0  0 0 0 0  2 0 0 0  4 2 2 4"),
        ] {
            assert_eq!(board.slid(direction), after.parse().ok());
        }
    }

    #[test]
    fn a_full_board_is_stuck_only_without_equal_neighbours() {
        let stuck: Board = "2 4 2 4  4 2 4 2  2 4 2 4  4 2 4 2".parse().unwrap();
        assert!(stuck.is_stuck());
        assert!(!stuck.with(Tile { square: SIZE.square(15), rank: 2 }).is_stuck());
    }

    #[test]
    fn a_tenth_of_new_tiles_are_fours_and_every_empty_cell_is_as_likely() {
        let board: Board = "2 2 2 2  0 2 2 0  2 2 2 2  0 2 2 0".parse().unwrap();
        let tiles: Vec<Tile> =
            (0..10_000).map(|turn| board.roll_tile(&mut Seed(1).turn_rng(turn))).collect();
        assert!((900..1100).contains(&tiles.iter().filter(|tile| tile.rank == 2).count()));
        for square in [4, 7, 12, 15].map(|index| SIZE.square(index)) {
            assert!(
                (2350..2650).contains(&tiles.iter().filter(|tile| tile.square == square).count())
            );
        }
    }
}
