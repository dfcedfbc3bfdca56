//! The command `go train`.

use std::path::PathBuf;

use super::read_weights;
use crate::front::training::train;
use crate::front::{Flow, Session, Threads};
use crate::go::engine::training::{Plan, Trainer};
use crate::go::format::Collection;

// Each thread draws its own examples, so here the results do depend on their number.
#[derive(clap::Args)]
#[command(mut_arg("threads", |it| it.help("How many threads to use, from 1 to 64")))]
pub struct Training {
    /// A new file for the weights, which is also written now and then on the way
    file: PathBuf,

    /// Games in SGF, one to a line
    #[arg(long, value_name = "FILE", required_unless_present = "self_play")]
    records: Option<PathBuf>,

    /// How many positions to learn from: those of the records, or without records its own
    #[arg(long, value_name = "N")]
    positions: u64,

    /// Weights to go on from [default: random ones]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// The first learning rate, from 0 to 1, which falls evenly to nothing
    #[arg(long, value_name = "N", default_value_t = 0.004, value_parser = rate)]
    rate: f32,

    /// Learn from games against itself, on small boards
    #[arg(long)]
    self_play: bool,

    #[command(flatten)]
    threads: Threads,
}

fn rate(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|rate| (0.0..=1.0).contains(rate)).ok_or("a rate is from 0 to 1")
}

impl Training {
    pub fn run(self, session: &mut Session) -> Flow {
        let Self { file, records, positions, from, rate, self_play, threads } = self;
        let start = from.as_deref().map(read_weights).transpose()?;
        let plan = Plan { start, rate, with_self_play: self_play, threads: threads.count() };
        let records = records.as_deref().map(Collection::open).transpose()?;
        let trainer = Trainer::new(records, plan, session.seeds.take_next());
        train(trainer, positions, &file, session)
    }
}
