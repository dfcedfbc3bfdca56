//! Reads and writes pattern files.

pub mod macrocell;
pub mod reading;
pub mod writing;
