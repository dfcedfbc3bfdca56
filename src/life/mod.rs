//! The Game of Life: its arguments.

mod advice;
mod blocks;
mod classics;
mod controls;
mod drawing;
mod engine;
mod format;
mod moves;
mod narration;
mod picture;
mod prompt;
mod rule;
mod scripts;
mod state;
mod symbols;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::files::Fault;
use crate::front::{Arguments, Flow, Session, Stop};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart, Setup};
use blocks::Blocks;
use format::{reading, writing};
use rule::Rule;
use scripts::Script;
use state::State;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games life acorn                            Start with a classic
  cli-games life pattern.rle                      Start with a file
  cli-games life run acorn --generations 1000000  Print the population")]
pub struct Args {
    /// A pattern file, a classic's name, or soup [default: gun]
    file: Option<PathBuf>,

    /// A rule such as B36/S23, in place of the pattern's own
    #[arg(long, global = true)]
    rule: Option<Rule>,
}

impl Arguments for Args {
    type Game = Life;
    type Script = Script;
    #[cfg(test)]
    const SAMPLE_LINES: &[&str] =
        &["step 9", "c4", "left", "fit", "zoom out", "soup", "load pi", "rule b36s23"];

    fn game(self, session: &mut Session) -> Flow<Life> {
        let file = self.file.as_deref().unwrap_or(Path::new("gun"));
        if file == Path::new("-") {
            return Err(Stop::Misused("only life run reads a pattern from stdin"));
        }
        let (blocks, rule) = load(file, self.rule, session)?;
        Ok(Life { blocks, rule, as_rle: OnceLock::new() })
    }

    fn run(self, Script::Run(run): Script, _: Option<Level>, session: &mut Session) -> Flow {
        match self.file {
            Some(_) => Err(Stop::Misused("a pattern to play cannot come before a command")),
            None => run.run(self.rule, session),
        }
    }
}

/// The start as it was read.
#[derive(Clone)]
pub struct Life {
    blocks: Blocks,
    rule: Rule,
    /// It is written out once, since a terminal saves after every move.
    as_rle: OnceLock<String>,
}

impl Setup for Life {
    type State = State;

    const NAME: &str = "life";

    fn start(&mut self, _: Seed, _: usize) -> History<State> {
        History::new(State::new(&self.blocks, self.rule))
    }

    fn save(&self, _: &State) -> SavedStart {
        let position = self.as_rle.get_or_init(|| writing::rle(&self.blocks, self.rule)).clone();
        SavedStart { position, ..SavedStart::default() }
    }

    fn restore(save: &Save) -> Result<(Self, State), Fault> {
        let reading::Pattern { blocks, rule } = reading::read_lines(save.position())?;
        let rule = rule.unwrap_or(Rule::CONWAY);
        let start = State::new(&blocks, rule);
        Ok((Self { blocks, rule, as_rle: OnceLock::new() }, start))
    }
}

/// A file wins over a classic of the same name.
fn load(path: &Path, rule: Option<Rule>, session: &mut Session) -> Flow<(Blocks, Rule)> {
    let built_in = path.to_str().filter(|_| !path.is_file()).and_then(|name| match name {
        "soup" => Some(state::soup(&mut session.coming_seed().start_rng())),
        _ => classics::classic(name),
    });
    let pattern = match built_in {
        Some(blocks) => reading::Pattern { blocks, rule: None },
        None => reading::read_file(path, rule)?,
    };
    Ok((pattern.blocks, rule.or(pattern.rule).unwrap_or(Rule::CONWAY)))
}
