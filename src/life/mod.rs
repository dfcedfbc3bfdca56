//! The Game of Life: its arguments.

mod advice;
mod blocks;
mod classics;
mod drawing;
mod engine;
mod format;
mod narration;
mod prompt;
mod rule;
mod scripts;
mod state;

use std::path::{Path, PathBuf};

use crate::play::{Arguments, Flow, Players, Session, Stop, launch};
use blocks::Blocks;
use format::reading;
use prompt::Life;
use rule::Rule;
use scripts::Script;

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

    #[command(subcommand)]
    script: Option<Script>,
}

impl Arguments for Args {
    type Game = Life;

    #[cfg(test)]
    const SAMPLE_STARTS: &[(&str, &str)] = &[("", "")];
    #[cfg(test)]
    const SAMPLE_MOVES: &[&str] =
        &["step", "step 9", "c4", "left", "fit", "zoom out", "soup", "load pi", "rule b36s23"];

    fn run(self, session: &mut Session) -> Flow {
        match (self.script, self.file) {
            (Some(_), Some(_)) => {
                Err(Stop::Misused("a pattern to play cannot come before a command"))
            }
            (Some(Script::Run(run)), None) => run.run(self.rule, session),
            (None, Some(file)) if file == Path::new("-") => {
                Err(Stop::Misused("only life run reads a pattern from stdin"))
            }
            (None, file) => {
                let (blocks, rule) =
                    load(file.as_deref().unwrap_or(Path::new("gun")), self.rule, session)?;
                launch(Life::new(blocks, rule), Players::HUMAN, session)
            }
        }
    }
}

/// A file wins over a classic of the same name.
fn load(path: &Path, rule: Option<Rule>, session: &mut Session) -> Flow<(Blocks, Rule)> {
    let built_in = path.to_str().filter(|_| !path.is_file()).and_then(|name| match name {
        "soup" => Some(prompt::soup(&mut session.coming_seed().start_rng())),
        _ => classics::classic(name),
    });
    let pattern = match built_in {
        Some(blocks) => reading::Pattern { blocks, rule: None },
        None => reading::read_file(path, rule)?,
    };
    Ok((pattern.blocks, rule.or(pattern.rule).unwrap_or(Rule::CONWAY)))
}
