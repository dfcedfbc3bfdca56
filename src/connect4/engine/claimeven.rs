//! Claimeven, from Victor Allis's thesis: a follow-up strategy that proves a bound with no search.
//!
//! The follower answers each move on top of it, and so gets the top row and every second row below.
//! Counting from the top makes this hold for any height. A column's next cell has no such partner if
//! it is on one of the follower's rows, so those cells pair up with each other. That takes an even
//! number of empty cells. With an odd number, the follower needs a threat on one of the other rows:
//! the rows change hands in that column, and play there ends at the threat.

use super::position::Position;
use super::shape::{Shape, Word};
use crate::engine_kit::lanes::Lanes;

/// The claimeven plan of the side that has just moved, which is called the follower.
pub struct Claimeven<S: Shape, L = <S as Shape>::Word> {
    position: Position<S, L>,
    /// Every cell that the side to move has or might get: all of them, if there is no plan.
    conceded: L,
    /// The follower's threats that the plan will bring about, and all cells above them.
    out_of_reach: L,
}

impl<S: Shape, L: Lanes<S::Word>> Claimeven<S, L> {
    #[inline(always)]
    pub fn plan(position: Position<S, L>, threats: L, empty_count: i32) -> Self {
        let (geometry, board) = (position.geometry(), position.board());
        let own_rows: L = S::spread(geometry.follower_rows);
        let if_odd: L = S::spread(if empty_count & 1 == 1 { geometry.board } else { 0 });
        let odd_threats = (threats & if_odd).without(own_rows | position.playable());
        let odd_threat = odd_threats.without(odd_threats.minus(S::spread(1)));
        let above_its_column = odd_threat.plus(board).without(board);
        let its_column = above_its_column.minus(above_its_column >> geometry.size.rows);
        let taken = (its_column ^ own_rows).without(position.playable());
        let out_of_reach = position.at_or_above(threats & taken);
        let open = board.without(position.filled() | taken | out_of_reach);
        let conceded = position.mine | open | if_odd & odd_threat.where_zero();
        Self { position, conceded, out_of_reach }
    }

    /// The fours that the side to move might still make. The plan holds if there are none.
    #[inline(always)]
    pub fn possible_fours(&self) -> L {
        self.position.fours(self.conceded)
    }
}

impl<S: Shape> Claimeven<S> {
    /// A lower bound on the follower's score, provided that the plan holds.
    #[inline(always)]
    pub fn score(&self) -> i32 {
        let board = self.position.board();
        if self.out_of_reach.is_empty() {
            return (!self.position.fours(board.without(self.conceded)).is_empty()).into();
        }
        // At the latest, the loser fills all else and then plays below one threat.
        let threats = self.out_of_reach.without(board >> 1).count();
        let left_empty = self.out_of_reach.count() - 1 + (threats - 1);
        left_empty / 2 + 1
    }
}
