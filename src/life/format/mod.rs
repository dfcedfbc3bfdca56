//! Reads and writes pattern files.

pub mod macrocell;
pub mod pen;
pub mod reading;
pub mod recognising;
mod rle_body;
mod states;
#[cfg(test)]
mod tests;
pub mod writing;
