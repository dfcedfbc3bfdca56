//! Claimeven, from Victor Allis's thesis: a follow-up strategy that proves a bound with no search.
//!
//! The follower answers each move on top of it, and so gets the even rows. A column's next cell has
//! no such partner if it is on an even row, so those cells pair up with each other. That takes an
//! even number of empty cells. With an odd number, the follower needs a threat on an odd row: the
//! rows change hands in that column, and play there ends at the threat.

use super::position::{BOARD, BOTTOM, Cells, ODD_ROWS, Position, at_or_above, fours};
use crate::connect4::state::HEIGHT;
use crate::engine_kit::lanes::Lanes;

const TOP_ROW: Cells = BOTTOM << (HEIGHT - 1);
const EVEN_ROWS: Cells = BOARD & !ODD_ROWS;

/// The claimeven plan of the side that has just moved, which is called the follower.
pub struct Claimeven<L = Cells> {
    /// Every cell that the side to move has or might get: all of them, if there is no plan.
    conceded: L,
    /// The follower's threats that the plan will bring about, and all cells above them.
    out_of_reach: L,
}

impl<L: Lanes> Claimeven<L> {
    #[inline(always)]
    pub fn plan(position: Position<L>, threats: L, empty_count: i32) -> Self {
        let if_odd = L::from(if empty_count & 1 == 1 { BOARD } else { 0 });
        let odd_threats = (threats & ODD_ROWS.into() & if_odd).without(position.playable());
        let odd_threat = odd_threats.without(odd_threats.minus(1.into()));
        let above_its_column = odd_threat.plus(BOARD.into()).without(BOARD.into());
        let its_column = above_its_column.minus(above_its_column >> HEIGHT);
        let taken = (its_column ^ EVEN_ROWS.into()).without(position.playable());
        let out_of_reach = at_or_above(threats & taken);
        let open = L::from(BOARD).without(position.filled() | taken | out_of_reach);
        Self { conceded: position.mine | open | if_odd & odd_threat.where_zero(), out_of_reach }
    }

    /// The fours that the side to move might still make. The plan holds if there are none.
    #[inline(always)]
    pub fn possible_fours(&self) -> L {
        fours(self.conceded)
    }
}

impl Claimeven {
    /// A lower bound on the follower's score, provided that the plan holds.
    #[inline(always)]
    pub fn score(&self) -> i32 {
        if self.out_of_reach == 0 {
            return (fours(BOARD & !self.conceded) != 0).into();
        }
        // At the latest, the loser fills all else and then plays below one threat.
        let threats = (self.out_of_reach & TOP_ROW).count_ones();
        let left_empty = self.out_of_reach.count_ones() - 1 + (threats - 1);
        left_empty as i32 / 2 + 1
    }
}
