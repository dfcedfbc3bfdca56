//! Reads and writes pattern files.

pub mod reading;
pub mod writing;
