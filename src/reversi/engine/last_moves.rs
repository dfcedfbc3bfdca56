//! Solves the last few squares, where trying a move is cheaper than choosing one.
//!
//! Each function returns a lower bound above `alpha`, or else an upper bound of at most `alpha`.

use crate::engine_kit::bits::ones;
use crate::engine_kit::lanes::Lanes;
use crate::reversi::board::{Board, COLUMN_A, CORNERS, RAYS, widened};

const NO_MOVE: i32 = -65;
const QUARTERS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

static NEIGHBOURS: [u64; 64] = {
    let (mut neighbours, mut square) = ([0; 64], 0);
    while square < 64 {
        neighbours[square] = widened(1 << square);
        square += 1;
    }
    neighbours
};

/// By the place of the one empty square in a line and the mover's discs there, how many turn.
static TURNED_IN_LINE: [[u8; 256]; 8] = {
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

/// The quarters of the board with an odd number of empty squares. Whoever moves first in one is
/// likely to move last in it.
#[inline(always)]
pub fn odd_quarters(empty: u64) -> u64 {
    let mut odd = 0;
    for quarter in QUARTERS {
        odd |= quarter & u64::from((empty & quarter).count_ones() & 1).wrapping_neg();
    }
    odd
}

/// For any number of empty squares, though it suits up to six. `odd` is their `odd_quarters`.
#[inline(always)]
pub fn few<L: Lanes>(board: Board, odd: u64, alpha: i32) -> i32 {
    L::compiled(
        #[inline(always)]
        move || {
            let moves = board.moves_on::<L>();
            if moves == 0 {
                if board.passed().moves_on::<L>() == 0 {
                    return board.final_margin();
                }
                return -few::<L>(board.passed(), odd, -alpha - 1);
            }
            let (mut best, leaves_three) = (NO_MOVE, board.empty_count() == 4);
            let (first, second) = (moves & odd, moves & !odd);
            for group in [first & CORNERS, first & !CORNERS, second & CORNERS, second & !CORNERS] {
                for square in ones(group) {
                    let child = board.after(square, board.flips_on::<L>(square));
                    let odd = odd ^ QUARTERS[square / 32 % 2 * 2 + square / 4 % 2];
                    best = best.max(-if leaves_three {
                        three::<L>(child, odd, -alpha - 1)
                    } else {
                        few::<L>(child, odd, -alpha - 1)
                    });
                    if best > alpha {
                        return best;
                    }
                }
            }
            best
        },
    )
}

/// Evaluates to the best of the moves `square => value of the child`, or returns on a cut-off.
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
fn three<L: Lanes>(board: Board, odd: u64, alpha: i32) -> i32 {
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
        a => two::<L>(child, b, c, -alpha - 1),
        b => two::<L>(child, a, c, -alpha - 1),
        c => two::<L>(child, a, b, -alpha - 1))
}

#[inline(always)]
fn two<L: Lanes>(mut board: Board, a: usize, b: usize, mut alpha: i32) -> i32 {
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
    best_of!(L, board, alpha, |child| a => one(child, b), b => one(child, a))
}

/// Exact.
#[inline(always)]
fn one(board: Board, square: usize) -> i32 {
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let (won, lost) = (turned(board.own, square), turned(board.other, square));
    let if_passed = if lost == 0 { lead + lead.signum() } else { lead - 1 - 2 * lost };
    if won == 0 { if_passed } else { lead + 1 + 2 * won }
}

/// How many discs the last move of all turns. Each multiplication gathers a line into a byte.
#[inline(always)]
fn turned(own: u64, square: usize) -> i32 {
    let (row, column, [up, down]) = (square / 8 % 8, square % 8, &RAYS[square % 64]);
    let diagonal = |way: usize| (own & (up[way] | down[way])).wrapping_mul(COLUMN_A) >> 56;
    let upright = (own >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let count = |place: usize, line: u64| i32::from(TURNED_IN_LINE[place][line as usize % 256]);
    count(column, own >> (8 * row))
        + count(row, upright)
        + count(column, diagonal(2))
        + count(column, diagonal(3))
}
