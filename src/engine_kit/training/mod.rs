//! The parts that trainers share.

mod bit_writer;

pub use bit_writer::{BitWriter, pack_bytes, signed_length};

/// A trainer, as the `train` command drives it.
pub trait Trainable {
    /// The plural name of what the training counts, such as "games".
    const UNIT: &str;
    const BETWEEN_CHECKPOINTS: u64;

    fn done(&self) -> u64;

    /// Trains for a short stretch, as part of a run of `total` units.
    fn train_batch(&mut self, total: u64);

    fn weights_file(&self) -> Vec<u8>;

    /// Returns a line on how training has gone since the last report.
    fn report(&mut self) -> String;
}
