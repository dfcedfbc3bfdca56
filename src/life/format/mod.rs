//! Pattern files, in and out.

pub mod reading;
pub mod writing;
