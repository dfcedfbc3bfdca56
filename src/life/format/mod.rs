//! Reads and writes pattern files.

pub mod builder;
pub mod detection;
pub mod macrocell;
pub mod parser;
mod rle_body;
mod states;
#[cfg(test)]
mod tests;
pub mod writer;
