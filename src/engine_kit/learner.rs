//! What an engine gives the `train` command.

pub trait Learner {
    /// What it counts, in the plural.
    const UNIT: &str;
    const BETWEEN_CHECKPOINTS: u64;

    fn done(&self) -> u64;

    /// A short stretch of a training of `total`.
    fn practise(&mut self, total: u64);

    fn weights_file(&self) -> Vec<u8>;

    /// A line on how it has done since the last report.
    fn report(&mut self) -> String;
}
