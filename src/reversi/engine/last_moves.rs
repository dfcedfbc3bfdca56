//! The solver of the last few squares, where trying a move is cheaper than choosing one.
//!
//! Each function returns a lower bound above `alpha`, or else an upper bound of at most `alpha`.

use std::hint::select_unpredictable;

use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::{Board, COLUMN_A, CORNERS, RAYS, widened};

const NO_MOVE: i32 = -65;
const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

static NEIGHBOURS: [u64; 64] = {
    let (mut neighbours, mut square) = ([0; 64], 0);
    while square < 64 {
        neighbours[square] = widened(1 << square);
        square += 1;
    }
    neighbours
};

/// The discs flipped in a full line, by the place of its one empty square and the mover's discs.
static FLIPS_IN_LINE: [[u8; 256]; 8] = {
    let (mut counts, mut case) = ([[0; 256]; 8], 0);
    while case < 8 * 256 {
        let (place, own) = (case / 256, case as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][own as usize] = (up + down) as u8;
        case += 1;
    }
    counts
};

/// The quadrants with an odd number of empty squares, for parity ordering. Whoever moves first in
/// one is likely to move last in it.
#[inline(always)]
pub fn odd_quadrants(empty: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant & u64::from((empty & quadrant).count_ones() & 1).wrapping_neg();
    }
    odd
}

/// Searches any number of empty squares, though it suits up to six. `odd` is their `odd_quadrants`.
#[inline(always)]
pub fn search_few<L: Lanes>(board: Board, odd: u64, alpha: i32) -> i32 {
    L::compiled(
        #[inline(always)]
        move || {
            let moves = board.moves_on::<L>();
            if moves == 0 {
                if board.passed().moves_on::<L>() == 0 {
                    return board.final_margin();
                }
                return -search_few::<L>(board.passed(), odd, -alpha - 1);
            }
            let (mut best, leaves_three) = (NO_MOVE, board.empty_count() == 4);
            let mut untried = moves;
            loop {
                // Odd quadrants come first, and within those the corners.
                let narrowed = |set: u64, to| select_unpredictable(set & to != 0, set & to, set);
                let square = narrowed(narrowed(untried, odd), CORNERS).trailing_zeros() as usize;
                let child = board.after(square, board.flips_on::<L>(square));
                let odd = odd ^ QUADRANTS[square / 32 % 2 * 2 + square / 4 % 2];
                best = best.max(-if leaves_three {
                    search_three::<L>(child, odd, -alpha - 1)
                } else {
                    search_few::<L>(child, odd, -alpha - 1)
                });
                untried ^= 1 << square;
                if (best > alpha) | (untried == 0) {
                    return best;
                }
            }
        },
    )
}

/// Evaluates to the best of the moves `square => value of the child`, or returns on a cutoff.
macro_rules! best_of {
    ($lanes:ty, $board:ident, $alpha:ident, |$child:ident| $($square:ident => $value:expr),*) => {{
        let mut best = NO_MOVE;
        $(if NEIGHBOURS[$square % 64] & $board.other != 0 {
            let flips = $board.flips_on::<$lanes>($square);
            if flips != 0 {
                let $child = $board.after($square, flips);
                best = best.max(-$value);
                if best > $alpha {
                    return best;
                }
            }
        })*
        best
    }};
}

#[inline(always)]
fn search_three<L: Lanes>(board: Board, odd: u64, alpha: i32) -> i32 {
    let empty = board.empty();
    let a = (empty & odd).trailing_zeros() as usize % 64;
    let rest = empty ^ 1 << a;
    let (b, c) = (rest.trailing_zeros() as usize, 63 - (rest | 1).leading_zeros() as usize);
    let (mut board, mut alpha) = (board, alpha);
    for sign in [1, -1] {
        match moves_of_three::<L>(board, [a, b, c], alpha) {
            NO_MOVE => (board, alpha) = (board.passed(), -alpha - 1),
            best => return sign * best,
        }
    }
    board.final_margin()
}

#[inline(always)]
fn moves_of_three<L: Lanes>(board: Board, [a, b, c]: [usize; 3], alpha: i32) -> i32 {
    best_of!(L, board, alpha, |child|
        a => search_two::<L>(child, b, c, -alpha - 1),
        b => search_two::<L>(child, a, c, -alpha - 1),
        c => search_two::<L>(child, a, b, -alpha - 1))
}

#[inline(always)]
fn search_two<L: Lanes>(mut board: Board, a: usize, b: usize, mut alpha: i32) -> i32 {
    for sign in [1, -1] {
        match moves_of_two::<L>(board, a, b, alpha) {
            NO_MOVE => (board, alpha) = (board.passed(), -alpha - 1),
            best => return sign * best,
        }
    }
    board.final_margin()
}

#[inline(always)]
fn moves_of_two<L: Lanes>(board: Board, a: usize, b: usize, alpha: i32) -> i32 {
    best_of!(L, board, alpha, |child|
        a => score_last_square(child, b),
        b => score_last_square(child, a))
}

/// The exact score when `square` is the only empty one.
#[inline(always)]
fn score_last_square(board: Board, square: usize) -> i32 {
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let (won, lost) = (count_last_flips(board.own, square), count_last_flips(board.other, square));
    let if_passed = if lost == 0 { lead + lead.signum() } else { lead - 1 - 2 * lost };
    if won == 0 { if_passed } else { lead + 1 + 2 * won }
}

/// The number of discs that the game's last move flips. Each multiplication gathers a line into a
/// byte.
#[inline(always)]
fn count_last_flips(own: u64, square: usize) -> i32 {
    let (row, column, [up, down]) = (square / 8 % 8, square % 8, &RAYS[square % 64]);
    let diagonal = |way: usize| (own & (up[way] | down[way])).wrapping_mul(COLUMN_A) >> 56;
    let vertical = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let count = |place: usize, line: u64| i32::from(FLIPS_IN_LINE[place][line as usize % 256]);
    count(column, own >> (8 * row))
        + count(row, vertical)
        + count(column, diagonal(2))
        + count(column, diagonal(3))
}
