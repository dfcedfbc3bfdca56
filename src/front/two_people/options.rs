//! The options of every game for two.

use std::path::PathBuf;

use clap::ArgMatches;

use crate::front::entry::value;
use crate::front::stop::{Flow, Stop};
use crate::midend::Midend;
use crate::model::{Clocks, Names, TimeControl};

#[derive(clap::Args, Default)]
#[group(skip)]
pub struct TwoPeople {
    /// Use names, keep a running score, and take turns to start
    #[arg(long, value_name = "A,B")]
    names: Option<Names>,

    /// Give each side M minutes, and S seconds more a move
    #[arg(long, value_name = "M+S")]
    clock: Option<TimeControl>,

    /// Play through this file with someone who runs cli-games join FILE
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "player1", "player2", "watch"])]
    pub share: Option<PathBuf>,
}

impl TwoPeople {
    /// A command that lacks these options has none of them set.
    pub fn read(matches: &ArgMatches) -> Self {
        let (names, clock) = (value(matches, "names"), value(matches, "clock"));
        Self { names, clock, share: value(matches, "share") }
    }

    /// Whether the opponent is a person, unless another is named.
    pub fn implies_person(&self) -> bool {
        self.names.is_some() || self.share.is_some()
    }

    pub fn is_given(&self) -> bool {
        self.implies_person() || self.clock.is_some()
    }

    /// Lays the options over any that a saved game has.
    pub fn apply_to(&self, midend: &mut Midend) -> Flow {
        let facts = midend.game.facts();
        if facts.sides == 1 && self.is_given() {
            return Err(Stop::Misused("--names, --clock and --share are for games for two"));
        } else if facts.has_secrets && self.share.is_some() {
            return Err(Stop::Misused(
                "this game cannot be shared, since the file would show both sides' secrets",
            ));
        }
        midend.game.names = self.names.clone().or(midend.game.names.take());
        midend.game.clocks = self.clock.map(Clocks::new).or(midend.game.clocks);
        midend.time_control = self.clock.or(midend.time_control);
        Ok(())
    }
}
