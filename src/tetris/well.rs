//! The well, and how a piece moves in it.

use super::piece::{Cell, Falling, Piece};

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 20;
/// There is room above the top for pieces that stick out.
pub const ALL_ROWS: usize = HEIGHT + 8;

/// The rows from the bottom up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Well([[Option<Piece>; WIDTH]; ALL_ROWS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    None,
    Mini,
    Full,
}

/// The height of a column given as bits.
#[inline(always)]
pub fn top(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

impl Well {
    /// Makes a well from its lowest rows, top first. Each tells which of its cells are filled.
    pub fn with_rows(rows: &[Vec<bool>]) -> Self {
        let mut well = Self::default();
        for (row, filled) in well.0.iter_mut().zip(rows.iter().rev()) {
            *row = std::array::from_fn(|x| filled[x].then_some(Piece::O));
        }
        well
    }

    pub fn get(&self, (x, y): Cell) -> Option<Piece> {
        *self.0.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    /// A bit for each filled cell, from the bottom up.
    pub fn columns(&self) -> [u32; WIDTH] {
        std::array::from_fn(|x| {
            self.0.iter().rev().fold(0, |column, row| column << 1 | u32::from(row[x].is_some()))
        })
    }

    pub fn heights(&self) -> [u32; WIDTH] {
        self.columns().map(top)
    }

    /// Gives the height of the highest column.
    pub fn height(&self) -> u32 {
        self.heights().into_iter().fold(0, u32::max)
    }

    /// The number of holes in each column.
    pub fn holes(&self) -> [u32; WIDTH] {
        self.columns().map(|cells| top(cells) - cells.count_ones())
    }

    pub fn hole_count(&self) -> u32 {
        self.holes().iter().sum()
    }

    pub fn fits(&self, falling: Falling) -> bool {
        falling.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Puts a new piece just above the well, and a row lower if it fits. No room gives `None`.
    pub fn spawn(&self, piece: Piece) -> Option<Falling> {
        let above = Falling {
            piece,
            turns: 0,
            corner: (3, HEIGHT as i32 - if piece == Piece::I { 2 } else { 1 }),
        };
        self.fits(above).then(|| self.shift(above, (0, -1)).unwrap_or(above))
    }

    pub fn shift(&self, falling: Falling, by: Cell) -> Option<Falling> {
        Some(falling.shifted(by)).filter(|&moved| self.fits(moved))
    }

    /// Slides a piece's left end to `column`, or to the wall. Gives `None` if the stack blocks it.
    pub fn slide(&self, falling: Falling, column: i32) -> Option<Falling> {
        let distance =
            (column - falling.left_column()).min(WIDTH as i32 - 1 - falling.right_column());
        (0..distance.abs()).try_fold(falling, |at, _| self.shift(at, (distance.signum(), 0)))
    }

    pub fn ghost(&self, falling: Falling) -> Falling {
        std::iter::successors(Some(falling), |&at| self.shift(at, (0, -1)))
            .last()
            .unwrap_or(falling)
    }

    /// The turned piece, and the number of the kick that made room, from 0.
    pub fn turn(&self, falling: Falling, is_clockwise: bool) -> Option<(Falling, usize)> {
        let turned =
            Falling { turns: (falling.turns + if is_clockwise { 1 } else { 3 }) % 4, ..falling };
        let mut kicks = falling.piece.kicks(falling.turns, turned.turns).into_iter().enumerate();
        kicks.find_map(|(number, kick)| Some((self.shift(turned, kick)?, number)))
    }

    /// The rotation system has no half turn, so it tries a step up, to either side, and down.
    pub fn turn_half(&self, falling: Falling) -> Option<Falling> {
        let turned = Falling { turns: (falling.turns + 2) % 4, ..falling };
        [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)].into_iter().find_map(|by| self.shift(turned, by))
    }

    /// The kind of T-spin, for a piece whose last move was a turn with that kick.
    pub fn spin(&self, falling: Falling, kick: usize) -> Spin {
        // The corners run clockwise from the top left, so an unturned T points at the first two.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
            .map(|(x, y)| !self.is_free((falling.corner.0 + x, falling.corner.1 + y)));
        let faces_both = corners[falling.turns] && corners[(falling.turns + 1) % 4];
        match corners.iter().filter(|&&is_blocked| is_blocked).count() {
            3.. if falling.piece == Piece::T => {
                if faces_both || kick == 4 {
                    Spin::Full
                } else {
                    Spin::Mini
                }
            }
            _ => Spin::None,
        }
    }

    /// Locks a piece in place, and returns the number of lines cleared.
    pub fn lock(&mut self, falling: Falling) -> usize {
        falling
            .cells()
            .into_iter()
            .for_each(|(x, y)| self.0[y as usize][x as usize] = Some(falling.piece));
        let kept: Vec<_> = self.0.into_iter().filter(|row| row.contains(&None)).collect();
        self.0 = std::array::from_fn(|y| kept.get(y).copied().unwrap_or_default());
        self.0.len() - kept.len()
    }

    fn is_free(&self, (x, y): Cell) -> bool {
        (0..WIDTH as i32).contains(&x)
            && (0..self.0.len() as i32).contains(&y)
            && self.get((x, y)).is_none()
    }
}

#[cfg(test)]
impl Well {
    /// Makes a well from its bottom rows, top first and spaced, with `#` for a filled cell.
    pub fn drawn(rows: &str) -> Self {
        let filled = |row: &str| row.chars().map(|cell| cell == '#').collect();
        Self::with_rows(&Vec::from_iter(rows.split_whitespace().map(filled)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Works kicks out by the rotation system's other definition, as differences of offsets.
    fn kicks_from_offsets(piece: Piece, from: usize, to: usize) -> [Cell; 5] {
        let offsets = if piece == Piece::I {
            [
                [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
                [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
                [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
                [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
            ]
        } else {
            [
                [(0, 0); 5],
                [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
                [(0, 0); 5],
                [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
            ]
        };
        let kick = |index: usize| {
            (
                offsets[from][index].0 - offsets[to][index].0,
                offsets[from][index].1 - offsets[to][index].1,
            )
        };
        std::array::from_fn(|index| (kick(index).0 - kick(0).0, kick(index).1 - kick(0).1))
    }

    #[test]
    fn every_kick_is_taken_where_only_it_fits() {
        for piece in Piece::ALL.into_iter().filter(|&piece| piece != Piece::O) {
            for (from, to) in
                (0..4).flat_map(|from| [(from, (from + 1) % 4), (from, (from + 3) % 4)])
            {
                for (number, kick) in kicks_from_offsets(piece, from, to).into_iter().enumerate() {
                    let start = Falling { piece, turns: from, corner: (3, 8) };
                    let (end, mut well) = (
                        Falling { turns: to, ..start }.shifted(kick),
                        Well([[Some(piece); WIDTH]; _]),
                    );
                    end.cells()
                        .into_iter()
                        .for_each(|(x, y)| well.0[y as usize][x as usize] = None);
                    assert_eq!(
                        well.turn(start, to == (from + 1) % 4),
                        Some((end, number)),
                        "{piece} {from} {to}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_first_kick_that_fits_wins() {
        let at_wall = Falling { piece: Piece::T, turns: 1, corner: (-1, 5) };
        assert_eq!(
            Well::default().turn(at_wall, true),
            Some((Falling { turns: 2, corner: (0, 5), ..at_wall }, 1))
        );
    }

    #[test]
    fn cleared_lines_let_the_rest_fall() {
        let mut well = Well::drawn("#......... #########. ##.######. #########.");
        assert_eq!(well.lock(Falling { piece: Piece::I, turns: 1, corner: (7, 0) }), 2);
        assert_eq!(well.columns(), Well::drawn("#........# ##.#######").columns());
    }
}
