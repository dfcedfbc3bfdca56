//! Who plays each side.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Level, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Human,
    Computer(Level),
}

impl Display for Who {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => formatter.write_str("human"),
            Self::Computer(level) => level.fmt(formatter),
        }
    }
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        text.parse().map(Self::Computer).map_err(|()| "choose human, easy, medium, hard or best")
    }
}

/// By side, from 0. Sides that a game lacks stay human.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players(pub [Who; 2]);

impl Players {
    pub const HUMAN: Self = Self([Who::Human; 2]);

    /// The side that must act. Where either may, a person does rather than the computer.
    pub(super) fn side_to_act(self, state: &impl Rules) -> usize {
        let side = state.side_to_move();
        let gives_way = state.either_may_move() && self.0[side] != Who::Human;
        if gives_way { 1 - side } else { side }
    }
}

#[derive(clap::Args)]
pub struct TwoPlayerArgs {
    /// Who moves first: human, or the computer at easy, medium, hard or best
    #[arg(long, value_name = "WHO", default_value = "human")]
    player1: Who,

    /// Who moves second [default: human]
    #[arg(long, value_name = "WHO")]
    player2: Option<Who>,

    /// The computer's strength: the same as --player2 L
    #[arg(long, value_name = "L", ignore_case = true, conflicts_with = "player2")]
    pub level: Option<Level>,
}

impl TwoPlayerArgs {
    /// The help for `--player2`, in a game whose usual opponent is `medium`.
    pub fn usually_medium(player2: clap::Arg) -> clap::Arg {
        player2.help("Who moves second [default: medium, or human against the computer]")
    }

    /// A person who names no opponent gets the `usual` one.
    pub fn players(&self, usual: Who) -> Players {
        let usual = if self.player1 == Who::Human { usual } else { Who::Human };
        Players([self.player1, self.player2.or(self.level.map(Who::Computer)).unwrap_or(usual)])
    }
}
