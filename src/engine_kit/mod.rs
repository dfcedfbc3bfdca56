//! Tools for engines, which know no game.

mod arrays;
pub mod bits;
mod cpu_time;
pub mod exp_golomb;
pub mod lanes;
pub mod memory;
pub mod processor;
mod sorting;
#[cfg(feature = "training")]
pub mod training;

pub use arrays::array_of;
pub use cpu_time::cpu_time;
pub use sorting::Sorting;
