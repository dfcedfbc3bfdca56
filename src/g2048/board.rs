//! The tiles of 2048, and how they slide.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::model::SeededRng;
use crate::model::grid::{Direction, Size, Square};
use crate::words::whole_number;

pub const SIDES: RangeInclusive<usize> = 3..=MAX_SIDE;
pub const USUAL_SIDE: usize = 4;
const MAX_SIDE: usize = 8;
/// No tile on 5 by 5 can be larger. It ends the game on the larger boards, where play could
/// otherwise go on until no save would hold it.
pub const LAST_TILE: u32 = 1 << 26;

/// A rank is a tile's power of two, or 0 for an empty cell.
pub type Rank = u8;

pub fn value(rank: Rank) -> u32 {
    if rank == 0 { 0 } else { 1 << rank }
}

/// The largest tile that a game can reach. It takes every cell, and a last new tile of 4.
pub fn largest_tile(side: usize) -> u32 {
    1 << (side * side + 1).min(LAST_TILE.ilog2() as usize)
}

/// Parses the number of a tile, up to `largest`.
pub fn parse_tile(text: &str, largest: u32) -> Option<Rank> {
    let tile = whole_number(text).filter(|tile| (2..=largest.into()).contains(tile))?;
    tile.is_power_of_two().then(|| tile.ilog2() as Rank)
}

/// Slides one line toward its first cell. `put` gets each tile with its new place, and whether a
/// merge made it. A move in any direction is made of such slides.
#[inline(always)]
pub fn merge_line(line: impl Iterator<Item = Rank>, mut put: impl FnMut(usize, Rank, bool)) {
    let (mut tiles, mut place) = (line.filter(|&rank| rank != 0).peekable(), 0);
    while let Some(rank) = tiles.next() {
        let is_merged = tiles.next_if_eq(&rank).is_some();
        put(place, rank + Rank::from(is_merged), is_merged);
        place += 1;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub square: Square,
    pub rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    side: u8,
    /// The cells come row by row, and the rest stays zero.
    ranks: [Rank; MAX_SIDE * MAX_SIDE],
}

impl Board {
    /// Makes a board whose first cells have the given ranks, row by row.
    pub fn new(side: usize, ranks: impl IntoIterator<Item = Rank>) -> Self {
        let mut board = Self { side: side as u8, ranks: [0; _] };
        board.ranks[..side * side].iter_mut().zip(ranks).for_each(|(cell, rank)| *cell = rank);
        board
    }

    pub fn opening(side: usize, rng: &mut SeededRng) -> Self {
        (0..2).fold(Self::new(side, []), |board, _| board.with(board.roll_tile(rng)))
    }

    /// Parses the numbers of all the cells, with 0 for an empty one.
    pub fn parse(text: &str, side: usize) -> Result<Self, String> {
        let fields = text.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
        let largest = largest_tile(side);
        let ranks = fields.filter(|field| !field.is_empty()).map(|field| match field {
            "0" => Ok(0),
            _ => parse_tile(field, largest).ok_or_else(|| {
                let field = crate::console::quoted(field);
                format!("{field} is not 0 or a power of two from 2 to {largest}")
            }),
        });
        match ranks.collect::<Result<Vec<_>, _>>()? {
            ranks if ranks.len() == side * side => Ok(Self::new(side, ranks)),
            ranks => Err(format!("a board has {} numbers, not {}", side * side, ranks.len())),
        }
    }

    pub fn side(&self) -> usize {
        self.side.into()
    }

    pub fn size(&self) -> Size {
        Size { rows: self.side(), columns: self.side() }
    }

    /// The ranks of the cells, row by row.
    pub fn ranks(&self) -> &[Rank] {
        &self.ranks[..self.side() * self.side()]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Rank]> {
        self.ranks().chunks(self.side())
    }

    pub fn at(&self, square: Square) -> Rank {
        self.ranks[self.size().index(square)]
    }

    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        let empty = self.ranks().iter().enumerate().filter(|(_, rank)| **rank == 0);
        empty.map(|(index, _)| self.size().square(index))
    }

    /// Chooses a new tile at random. The board must have an empty cell.
    pub fn roll_tile(&self, rng: &mut SeededRng) -> Tile {
        let square = self.empty_squares().nth(rng.below(self.empty_squares().count()));
        Tile { square: square.expect("a cell is empty"), rank: if rng.percent(10) { 2 } else { 1 } }
    }

    pub fn with(mut self, Tile { square, rank }: Tile) -> Self {
        self.ranks[self.size().index(square)] = rank;
        self
    }

    pub fn highest(&self) -> u32 {
        value(self.ranks.into_iter().fold(0, Rank::max))
    }

    /// Slides the tiles and reports each merged one. Gives `None` if the move changes nothing.
    pub fn slide(&self, direction: Direction, mut on_merge: impl FnMut(Tile)) -> Option<Self> {
        let (side, mut slid) = (self.side as isize, Self { ranks: [0; _], ..*self });
        // These are the first line's first cell, and the steps along a line and to the next one.
        let (first, along, across) = match direction {
            Direction::Left => (0, 1, side),
            Direction::Right => (side - 1, -1, side),
            Direction::Up => (0, side, 1),
            Direction::Down => (side * (side - 1), -side, 1),
        };
        for line in 0..side {
            let index = |place: usize| (first + line * across + place as isize * along) as usize;
            let ranks = (0..self.side()).map(|place| self.ranks[index(place)]);
            merge_line(ranks, |place, rank, is_merged| {
                slid.ranks[index(place)] = rank;
                if is_merged {
                    on_merge(Tile { square: self.size().square(index(place)), rank });
                }
            });
        }
        (slid != *self).then_some(slid)
    }

    pub fn slid(&self, direction: Direction) -> Option<Self> {
        self.slide(direction, drop)
    }

    pub fn is_stuck(&self) -> bool {
        let has_room_to_slide = self.ranks().contains(&0) && self.highest() > 0;
        !has_room_to_slide && Direction::ALL.into_iter().all(|way| self.slid(way).is_none())
    }
}

/// A board is written as a line of numbers for each row, with 0 for an empty cell.
impl Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            let tiles: Vec<String> = row.iter().map(|&rank| value(rank).to_string()).collect();
            writeln!(formatter, "{}", tiles.join(" "))
        })
    }
}

#[cfg(test)]
impl Board {
    /// Parses a board of whatever size the text has.
    pub fn of(text: &str) -> Self {
        Self::parse(text, text.split_whitespace().count().isqrt()).unwrap()
    }

    /// A board with few ranks close together, so that many of its tiles can merge.
    pub fn random(side: usize, rng: &mut SeededRng) -> Self {
        let (least, spread) =
            (rng.below(largest_tile(side).ilog2() as usize - 6), 2 + rng.below(4));
        let rank = |above| if above == 0 { 0 } else { (least + above) as Rank };
        Self::new(side, std::iter::repeat_with(|| rank(rng.below(spread))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    fn merged(line: [u32; 4]) -> ([u32; 4], u32) {
        let (mut slid, mut points) = ([0; 4], 0);
        let ranks = line.map(|tile| tile.checked_ilog2().unwrap_or(0) as Rank);
        merge_line(ranks.into_iter(), |place, rank, is_merged| {
            slid[place] = value(rank);
            points += value(rank) * u32::from(is_merged);
        });
        (slid, points)
    }

    /// Moves one tile at a time, a step at a time, as on a real board. Also gives the points.
    fn plain_slide(mut board: Board, direction: Direction) -> (Board, u32) {
        let (size, mut merged, mut points) = (board.size(), Vec::new(), 0);
        let mut squares = Vec::from_iter((0..size.area()).map(|index| size.square(index)));
        if matches!(direction, Direction::Right | Direction::Down) {
            squares.reverse();
        }
        for mut from in squares {
            while let (rank @ 1.., Some(to)) = (board.at(from), size.step(from, direction)) {
                let merges = board.at(to) == rank && !merged.contains(&to);
                if merged.contains(&from) || (board.at(to) != 0 && !merges) {
                    break;
                }
                merged.extend(merges.then_some(to));
                points += 2 * value(rank) * u32::from(merges);
                board = board.with(Tile { square: to, rank: rank + Rank::from(merges) });
                (board, from) = (board.with(Tile { square: from, rank: 0 }), to);
            }
        }
        (board, points)
    }

    #[test]
    fn every_size_slides_as_the_plain_rules_do() {
        let mut rng = Seed(1).start_rng();
        for board in SIDES.flat_map(|side| [side; 500]).map(|side| Board::random(side, &mut rng)) {
            for direction in Direction::ALL {
                let mut points = 0;
                let slid = board.slide(direction, |merged| points += value(merged.rank));
                assert_ne!(slid, Some(board));
                assert_eq!((slid.unwrap_or(board), points), plain_slide(board, direction));
            }
            let stays = |direction| plain_slide(board, direction).0 == board;
            assert_eq!(board.is_stuck(), Direction::ALL.into_iter().all(stays));
            assert_eq!(Board::of(&board.to_string()), board);
        }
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
            let row = |from: usize| numbers[from..from + 4].try_into().unwrap();
            assert_eq!(merged(row(0)), (row(4), numbers[8]), "{line}");
        }
    }

    #[test]
    fn a_full_board_is_stuck_only_without_equal_neighbours() {
        let stuck = Board::of("2 4 2 4  4 2 4 2  2 4 2 4  4 2 4 2");
        assert!(stuck.is_stuck());
        assert!(!stuck.with(Tile { square: stuck.size().square(15), rank: 2 }).is_stuck());
    }

    #[test]
    fn a_tenth_of_new_tiles_are_fours_and_every_empty_cell_is_as_likely() {
        let board = Board::of("2 2 2 2  0 2 2 0  2 2 2 2  0 2 2 0");
        let tiles: Vec<Tile> =
            (0..10_000).map(|turn| board.roll_tile(&mut Seed(1).turn_rng(turn))).collect();
        assert!((900..1100).contains(&tiles.iter().filter(|tile| tile.rank == 2).count()));
        for square in [4, 7, 12, 15].map(|index| board.size().square(index)) {
            assert!(
                (2350..2650).contains(&tiles.iter().filter(|tile| tile.square == square).count())
            );
        }
    }
}
