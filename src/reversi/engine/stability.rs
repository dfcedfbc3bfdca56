//! Stable discs, which can never be flipped and so bound the final score.

use crate::reversi::board::{COLUMN_A, EDGES};

const SIDES: u64 = COLUMN_A | COLUMN_A << 7;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// A subset of the `discs` that is sure to be stable. A disc is safe along a line if the line is
/// full, or if the edge or a stable disc of its colour is next to it there.
#[inline(always)]
pub fn stable_discs(discs: u64, empty: u64) -> u64 {
    let across = SIDES | !open_lines(empty, 1, !COLUMN_A, !(COLUMN_A << 7));
    let down = ENDS | !open_lines(empty, 8, u64::MAX, u64::MAX);
    let rising = EDGES | !open_lines(empty, 7, !(COLUMN_A << 7), !COLUMN_A);
    let falling = EDGES | !open_lines(empty, 9, !COLUMN_A, !(COLUMN_A << 7));
    let mut safe = discs & across & down & rising & falling;
    while safe != 0 {
        // A step that wraps around lands on the edge, which is safe that way anyhow.
        let beside = |step: u32| safe << step | safe >> step;
        let more = discs
            & (across | beside(1))
            & (down | beside(8))
            & (rising | beside(7))
            & (falling | beside(9));
        if more == safe {
            break;
        }
        safe = more;
    }
    safe
}

/// The lines that have an empty square. The masks hold where a step up, or down, may land.
#[inline(always)]
fn open_lines(empty: u64, step: u32, mut up_mask: u64, mut down_mask: u64) -> u64 {
    let (mut up, mut down) = (empty, empty);
    for step in [step, 2 * step, 4 * step] {
        (up, down) = (up | up << step & up_mask, down | down >> step & down_mask);
        (up_mask, down_mask) = (up_mask & up_mask << step, down_mask & down_mask >> step);
    }
    up | down
}
