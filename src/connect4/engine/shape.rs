//! The three forms in which a search is compiled: for the usual board, and for any other in 64-bit
//! or in 128-bit words.

use std::marker::PhantomData;

use super::geometry::{Cells, Geometry};
use crate::connect4::size::USUAL_SIZE;
use crate::engine_kit::bits;
use crate::engine_kit::lanes::Lanes;

/// A word that holds a set of cells. The compiler drops the upper half's work for a `u64`.
pub trait Word: Lanes<Self> + bits::Word + Into<Cells> + Default + Ord {
    fn narrowed(cells: Cells) -> Self;

    #[inline(always)]
    fn bit(index: usize) -> Self {
        Self::narrowed(1) << index
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline(always)]
    fn count(self) -> i32 {
        self.into().count_ones() as i32
    }

    fn lowest_index(self) -> usize;
}

macro_rules! word {
    ($($type:ty),*) => {$(
        impl Word for $type {
            #[inline(always)]
            fn narrowed(cells: Cells) -> Self {
                cells as Self
            }

            #[inline(always)]
            fn lowest_index(self) -> usize {
                self.trailing_zeros() as usize
            }
        }
    )*};
}

word!(u64, u128);

pub trait Shape: Copy {
    type Word: Word;

    fn of(geometry: &'static Geometry) -> Self;

    fn geometry(self) -> &'static Geometry;

    /// The same cells in every lane.
    #[inline(always)]
    fn spread<L: From<Self::Word>>(cells: Cells) -> L {
        L::from(Self::Word::narrowed(cells))
    }
}

/// The usual board, whose masks and shifts are constants.
#[derive(Clone, Copy)]
pub struct Usual;

impl Shape for Usual {
    type Word = u64;

    fn of(_: &'static Geometry) -> Self {
        Self
    }

    #[inline(always)]
    fn geometry(self) -> &'static Geometry {
        &const { Geometry::new(USUAL_SIZE) }
    }
}

/// A board whose size is known only at run time.
#[derive(Clone, Copy)]
pub struct AnySize<W>(&'static Geometry, PhantomData<W>);

pub type Narrow = AnySize<u64>;
pub type Wide = AnySize<u128>;

impl<W: Word> Shape for AnySize<W> {
    type Word = W;

    fn of(geometry: &'static Geometry) -> Self {
        Self(geometry, PhantomData)
    }

    #[inline(always)]
    fn geometry(self) -> &'static Geometry {
        self.0
    }
}

/// Picks among three versions of something the one for the fastest shape that holds this board.
pub fn for_shape<T>(geometry: &Geometry, usual: T, narrow: T, wide: T) -> T {
    match geometry.size {
        USUAL_SIZE => usual,
        _ if geometry.is_narrow() => narrow,
        _ => wide,
    }
}
