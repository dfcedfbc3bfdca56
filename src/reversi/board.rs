//! The discs as two sets of bits, a1 first, and how a move turns them.

use crate::engine_kit::lanes::Lanes;
use crate::model::grid::Size;

pub const SIZE: Size = Size { rows: 8, columns: 8 };
pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const EDGES: u64 = 0xff81_8181_8181_81ff;

/// The four ways in which a line runs, each as a step between bits.
const STEPS: [u64; 4] = [1, 8, 7, 9];
/// Only these squares can be turned along each way, which keeps lines from wrapping around.
const INNER: [u64; 4] = [NOT_AT_A_SIDE, u64::MAX, NOT_AT_A_SIDE, NOT_AT_A_SIDE];
const NOT_AT_A_SIDE: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// For each square and way, a ray holds the squares toward higher bits, and one those toward lower.
pub static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut rays = [[[0; 4]; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (down, right) = (to as i32 / 8 - from as i32 / 8, to as i32 % 8 - from as i32 % 8);
        let is_on_way = [down == 0, right == 0, down == -right, down == right];
        let mut way = 0;
        while way < 4 {
            rays[from][(to < from) as usize][way] |= ((is_on_way[way] && to != from) as u64) << to;
            way += 1;
        }
        pair += 1;
    }
    rays
};

/// The discs, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub own: u64,
    pub other: u64,
}

impl Board {
    /// Black, to move, has e4 and d5.
    pub const START: Self = Self { own: 1 << 28 | 1 << 35, other: 1 << 27 | 1 << 36 };

    #[inline(always)]
    pub fn empty(self) -> u64 {
        !(self.own | self.other)
    }

    #[inline(always)]
    pub fn empty_count(self) -> u32 {
        self.empty().count_ones()
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own }
    }

    #[inline(always)]
    pub fn after(self, square: usize, flips: u64) -> Self {
        Self { own: self.other ^ flips, other: self.own ^ flips ^ 1 << square }
    }

    /// The mover's lead if the game ends here. Empty squares go to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.own.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empty_count() as i32
    }

    pub fn moves(self) -> u64 {
        self.moves_on::<u64>()
    }

    /// The discs that a move on an empty square would turn.
    pub fn flips(self, square: usize) -> u64 {
        self.flips_on::<u64>(square)
    }

    pub fn play(self, square: usize) -> Self {
        self.after(square, self.flips(square))
    }

    #[inline(always)]
    pub fn moves_on<L: Lanes>(self) -> u64 {
        let (own, mut ends) = (L::from(self.own), L::from(0));
        for group in 0..4 / L::COUNT {
            let way = group * L::COUNT;
            let (step, other) =
                (L::load(&STEPS[way..]), L::from(self.other) & L::load(&INNER[way..]));
            ends = ends
                | run_up(own, other, step).shifted_up(step)
                | run_down(own, other, step).shifted_down(step);
        }
        ends.union() & self.empty()
    }

    #[inline(always)]
    pub fn flips_on<L: Lanes>(self, square: usize) -> u64 {
        let [up, down] = &RAYS[square % 64];
        let (own, other, mut flips) = (L::from(self.own), L::from(self.other), L::from(0));
        for group in 0..4 / L::COUNT {
            let way = group * L::COUNT;
            // Subtracting 1 borrows up to the first square of the ray that cannot be turned.
            let ray = L::load(&up[way..]);
            let stops = ray.without(other);
            let reached = (stops ^ stops.minus(1.into())) & ray;
            flips = flips | (reached & other).without((reached & own).where_zero());

            // A borrow cannot run downward, so the squares past a stop are masked out instead.
            let (ray, step) = (L::load(&down[way..]), L::load(&STEPS[way..]));
            let (double, stops) = (step.plus(step), ray.without(other));
            let past = stops.shifted_down(step) | stops.shifted_down(double);
            let past = past | past.shifted_down(double);
            let reached = ray.without(past | past.shifted_down(double));
            flips = flips | (reached & other).without((reached & own).where_zero());
        }
        flips.union()
    }
}

/// The unbroken runs of `through` that start one step above `from`.
#[inline(always)]
fn run_up<L: Lanes>(from: L, through: L, step: L) -> L {
    let (pairs, double) = (through & through.shifted_up(step), step.plus(step));
    let run = through & from.shifted_up(step);
    let run = run | through & run.shifted_up(step);
    let run = run | pairs & run.shifted_up(double);
    run | pairs & run.shifted_up(double)
}

#[inline(always)]
fn run_down<L: Lanes>(from: L, through: L, step: L) -> L {
    let (pairs, double) = (through & through.shifted_down(step), step.plus(step));
    let run = through & from.shifted_down(step);
    let run = run | through & run.shifted_down(step);
    let run = run | pairs & run.shifted_down(double);
    run | pairs & run.shifted_down(double)
}

/// Gives the squares together with all that touch them.
#[inline(always)]
pub const fn widened(squares: u64) -> u64 {
    let row = squares | (squares << 1 & !COLUMN_A) | (squares & !COLUMN_A) >> 1;
    row | row << 8 | row >> 8
}

pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;
