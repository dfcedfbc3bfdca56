//! Winograd's F(4x4, 3x3) convolution (Lavin and Gray, 2016), which needs a quarter of the
//! multiplications. Each transform is linear, so its gradient is its transpose.
//!
//! A transformed board holds each of a tile's 36 terms in turn, with a row for every tile.

use super::rows::{Row, Square, with_fma_if_available};
use crate::go::engine::network::layer::CHANNELS;

pub const TERMS: usize = 36;

const INPUT: [[f32; 6]; 6] = [
    [4.0, 0.0, -5.0, 0.0, 1.0, 0.0],
    [0.0, -4.0, -4.0, 1.0, 1.0, 0.0],
    [0.0, 4.0, -4.0, -1.0, 1.0, 0.0],
    [0.0, -2.0, -1.0, 2.0, 1.0, 0.0],
    [0.0, 2.0, -1.0, -2.0, 1.0, 0.0],
    [0.0, 4.0, 0.0, -5.0, 0.0, 1.0],
];
const FILTER: [[f32; 3]; 6] = [
    [1.0 / 4.0, 0.0, 0.0],
    [-1.0 / 6.0, -1.0 / 6.0, -1.0 / 6.0],
    [-1.0 / 6.0, 1.0 / 6.0, -1.0 / 6.0],
    [1.0 / 24.0, 1.0 / 12.0, 1.0 / 6.0],
    [1.0 / 24.0, -1.0 / 12.0, 1.0 / 6.0],
    [0.0, 0.0, 1.0],
];
const OUTPUT: [[f32; 6]; 4] = [
    [1.0, 1.0, 1.0, 1.0, 1.0, 0.0],
    [0.0, 1.0, -1.0, 2.0, -2.0, 0.0],
    [0.0, 1.0, 1.0, 4.0, 4.0, 0.0],
    [0.0, 1.0, -1.0, 8.0, -8.0, 1.0],
];

const fn transpose<const I: usize, const O: usize>(matrix: [[f32; I]; O]) -> [[f32; O]; I] {
    let (mut result, mut at) = ([[0.0; O]; I], 0);
    while at < I * O {
        result[at % I][at / I] = matrix[at / I][at % I];
        at += 1;
    }
    result
}

/// Applies `matrix` to a list of rows. It is inlined so that the zeros cost nothing.
#[inline(always)]
fn apply<const I: usize, const O: usize>(
    matrix: &[[f32; I]; O],
    rows: [&Row; I],
    result: &mut [Row; O],
) {
    for channel in 0..CHANNELS {
        for (result, factors) in result.iter_mut().zip(matrix) {
            let mut sum = -0.0;
            for (row, &factor) in rows.iter().zip(factors) {
                if factor != 0.0 {
                    sum = row.0[channel].mul_add(factor, sum);
                }
            }
            result.0[channel] = sum;
        }
    }
}

/// Applies `matrix` to both axes of a tile. `half` is room for the result of the first.
#[inline(always)]
fn transform<'a, const I: usize, const O: usize>(
    matrix: &[[f32; I]; O],
    half: &mut [[Row; O]; I],
    read: impl Fn(usize, usize) -> &'a Row,
    mut write: impl FnMut(usize, usize, &Row),
) {
    // Plain loops are inlined for certain, and so get the vector instructions. `array::map` is not.
    let mut rows = [&Row::ZERO; I];
    for (x, column) in half.iter_mut().enumerate() {
        for (y, row) in rows.iter_mut().enumerate() {
            *row = read(x, y);
        }
        apply(matrix, rows, column);
    }
    for y in 0..O {
        let mut rows = [&Row::ZERO; I];
        for (row, column) in rows.iter_mut().zip(&*half) {
            *row = &column[y];
        }
        let mut line = [Row::ZERO; O];
        apply(matrix, rows, &mut line);
        for (x, row) in line.iter().enumerate() {
            write(x, y, row);
        }
    }
}

/// The 4 by 4 tiles that cover a board.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub size: usize,
}

impl Tiles {
    pub fn count(self) -> usize {
        self.size.div_ceil(4).pow(2)
    }

    /// Transforms each tile of a board, with its border if the matrix takes one.
    #[inline(always)]
    fn gather<const I: usize>(self, matrix: &[[f32; I]; 6], board: &[Row], terms: &mut [Row]) {
        let (count, half) = (self.count(), &mut [[Row::ZERO; _]; _]);
        for tile in 0..count {
            let place = self.places::<I>(tile);
            let read = |x, y| place(x, y).map_or(&Row::ZERO, |place| &board[place]);
            transform(matrix, half, read, |x, y, row| terms[(6 * y + x) * count + tile] = *row);
        }
    }

    #[inline(always)]
    fn scatter<const O: usize>(self, matrix: &[[f32; 6]; O], terms: &[Row], board: &mut [Row]) {
        let (count, half) = (self.count(), &mut [[Row::ZERO; _]; _]);
        for tile in 0..count {
            let (place, read) = (self.places::<O>(tile), |x, y| &terms[(6 * y + x) * count + tile]);
            transform(
                matrix,
                half,
                read,
                #[inline(always)]
                |x, y, row| {
                    if let Some(place) = place(x, y) {
                        board[place].combine(row, |sum, added| sum + added);
                    }
                },
            );
        }
    }

    /// The places of a tile's cells on the board. With a `WIDTH` of 6, the tile has a border.
    #[inline(always)]
    fn places<const WIDTH: usize>(self, tile: usize) -> impl Fn(usize, usize) -> Option<usize> {
        let (size, across) = (self.size, self.size.div_ceil(4));
        let [left, top] = [tile % across, tile / across].map(|it| (4 * it).wrapping_sub(WIDTH / 6));
        move |x, y| {
            let (x, y) = (left.wrapping_add(x), top.wrapping_add(y));
            (x < size && y < size).then(|| y * size + x)
        }
    }

    pub fn transform_inputs(self, board: &[Row], terms: &mut [Row]) {
        with_fma_if_available(
            #[inline(always)]
            || self.gather(&INPUT, board, terms),
        );
    }

    pub fn transform_output_gradient(self, board: &[Row], terms: &mut [Row]) {
        with_fma_if_available(
            #[inline(always)]
            || self.gather(&const { transpose(OUTPUT) }, board, terms),
        );
    }

    pub fn add_input_gradient(self, terms: &[Row], board: &mut [Row]) {
        with_fma_if_available(
            #[inline(always)]
            || self.scatter(&const { transpose(INPUT) }, terms, board),
        );
    }
}

/// Transforms nine taps into 36 terms, or the gradient of the terms into that of the taps.
#[inline(always)]
fn transform_squares<const I: usize, const O: usize>(
    matrix: &[[f32; I]; O],
    from: &[Square],
) -> Vec<Square> {
    let (mut to, half) = (vec![[Row::ZERO; CHANNELS]; O * O], &mut [[Row::ZERO; O]; I]);
    for input in 0..CHANNELS {
        transform(
            matrix,
            half,
            |x, y| &from[I * y + x][input],
            |x, y, row| to[O * y + x][input] = *row,
        );
    }
    to
}

pub fn transform_filter(taps: &[Square]) -> Vec<Square> {
    with_fma_if_available(
        #[inline(always)]
        || transform_squares(&FILTER, taps),
    )
}

pub fn filter_gradient(terms: &[Square]) -> Vec<Square> {
    with_fma_if_available(
        #[inline(always)]
        || transform_squares(&const { transpose(FILTER) }, terms),
    )
}
