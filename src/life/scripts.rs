//! Life's command for scripts: `run`.

use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;

use super::engine::{MAX_GENERATION, Plane, advance};
use super::format::builder::MAX_COORDINATE;
use super::format::detection::is_pattern_file;
use super::format::parser::MAX_BYTES;
use super::format::{macrocell, writer};
use super::rule::Rule;
use super::start::load;
use crate::console::{Progress, bar};
use crate::files::{FileError, Output};
use crate::front::{Flow, Session, within};

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print a pattern's population after some generations
    Run(Run),
}

#[derive(clap::Args)]
pub struct Run {
    /// A pattern file, a classic's name, or - for stdin
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Up to 2^60
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<u64>::new().range(..=MAX_GENERATION))]
    generations: u64,

    /// Write the result as RLE, or as macrocell if the name ends in .mc
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write macrocell, whatever the output's name
    #[arg(long, requires = "output")]
    macrocell: bool,

    /// The most memory to use for running, in MB
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = within(1..=100_000))]
    memory: usize,
}

impl Run {
    pub fn run(self, rule: Option<Rule>, session: &mut Session) -> Flow {
        let pattern = load(&self.file, rule, session)?;
        if let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) {
            output_to(path).check().map_err(|fault| fault.in_file(path.display()))?;
        }
        let (rule, start) = (pattern.rule, pattern.into_plane());
        let (mut progress, mut reached) = (Progress::start(), 0);
        let outcome = advance(start, rule, self.generations, self.memory, &mut |done, _| {
            progress.show(|| format!("{} generation {done}", bar(done, self.generations)));
            reached = done;
            true
        });
        drop(progress);
        let plane = outcome.map_err(|_| {
            anyhow::anyhow!("the pattern outgrew {} MB of memory after generation {reached}; --memory allows more", self.memory)
        })?;
        session.say(format_args!("population: {}", plane.population()))?;
        let Some(path) = self.output else { return Ok(()) };
        let is_macrocell =
            self.macrocell || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("mc"));
        write(plane, rule, &path, is_macrocell, session)
    }
}

fn output_to(path: &Path) -> Output<'_> {
    Output { path, kind: "a Life pattern", is_of_kind: is_pattern_file }
}

fn write(
    mut plane: Plane,
    rule: Rule,
    path: &Path,
    is_macrocell: bool,
    session: &mut Session,
) -> Flow {
    let named = |fault: FileError| fault.in_file(path.display());
    let (text, is_too_wide) = if is_macrocell {
        if let Some(blocks) = rule.grid.and_then(|_| plane.blocks()) {
            plane = Plane::new(&blocks.moved((-macrocell::MIDDLE_ROW, 0)));
        }
        plane.shrink();
        (macrocell::write(&plane, rule), plane.level > macrocell::MAX_LEVEL)
    } else {
        let cause =
            "the pattern is too large to write as RLE; a name that ends in .mc gets macrocell";
        let blocks = plane.blocks().ok_or_else(|| named(FileError::new(cause)))?;
        (writer::rle(&blocks, rule), blocks.extent() > MAX_COORDINATE)
    };
    if is_too_wide {
        session.console.warn("warning: the pattern is too wide for this program to read back")?;
    } else if text.len() > MAX_BYTES {
        session.console.warn("warning: the file is too large for this program to read back")?;
    }
    if path == Path::new("-") {
        return Ok(session.console.write(&text)?);
    }
    session.console.flush()?;
    Ok(output_to(path).write(text.as_bytes()).map_err(named)?)
}
