//! The rules that people play by, and where they differ.

use std::fmt::{self, Display};

use crate::model::komi::Komi;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum RuleSet {
    #[default]
    Area,
    Chinese,
    Japanese,
    Aga,
    Nz,
}

/// A ko rule says which earlier positions a move may not bring back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ko {
    /// Only the position before the last move is banned.
    Simple,
    /// Every earlier position is banned.
    Positional,
    /// Every earlier position with the same side to move is banned.
    Situational,
}

/// Some rules let a group fill its own last liberty, and then it is captured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suicide {
    Refused,
    Allowed,
}

impl RuleSet {
    pub fn ko(self) -> Ko {
        match self {
            Self::Area | Self::Chinese => Ko::Positional,
            Self::Japanese => Ko::Simple,
            Self::Aga | Self::Nz => Ko::Situational,
        }
    }

    pub fn suicide(self) -> Suicide {
        if self == Self::Nz { Suicide::Allowed } else { Suicide::Refused }
    }

    /// GTP's `kgs-rules` has a name for all rules but `area`.
    pub fn kgs_name(self) -> Option<&'static str> {
        match self {
            Self::Area => None,
            Self::Chinese => Some("chinese"),
            Self::Japanese => Some("japanese"),
            Self::Aga => Some("aga"),
            Self::Nz => Some("new_zealand"),
        }
    }

    /// Whether a side scores its territory and prisoners, and not its stones on the board.
    pub fn counts_territory(self) -> bool {
        self == Self::Japanese
    }

    /// Gives the points that White gets back for the handicap stones in Black's area.
    pub fn points_for_handicap(self, stones: usize) -> usize {
        match self {
            Self::Chinese => stones,
            Self::Aga => stones.saturating_sub(1),
            Self::Area | Self::Japanese | Self::Nz => 0,
        }
    }

    pub fn usual_komi(self) -> Komi {
        match self {
            Self::Japanese => Komi(6.5),
            Self::Nz => Komi(7.0),
            Self::Area | Self::Chinese | Self::Aga => Komi::USUAL,
        }
    }

    /// Gives the name of the rules as `--rules` and a save spell it.
    pub fn keyword(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }

    /// Finds the rules that count like those that a file or a server names, and whether the named
    /// ones allow suicide. KataGo spells its rules out, as in `koSIMPLEscoreAREAtaxNONEsui1whbN`.
    pub fn named(name: &str) -> Option<(Self, Suicide)> {
        let name = name.to_ascii_lowercase().replace([' ', '-', '_', '\''], "");
        let starts = |names: &[&str]| names.iter().any(|start| name.starts_with(start));
        let is_ing = starts(&["ing", "goe"]);
        let rules = match () {
            _ if starts(&["jap", "jp", "kor", "kr", "nihon"]) => Self::Japanese,
            _ if name.contains("scoreterritory") => Self::Japanese,
            _ if starts(&["aga", "american", "bga", "french"]) || name.contains("whbn1") => {
                Self::Aga
            }
            _ if starts(&["chin", "cn"]) || is_ing || name.contains("whbn") => Self::Chinese,
            _ if starts(&["nz", "newzealand", "tromptaylor", "tt"]) => Self::Nz,
            _ if name == "area" || name.contains("scorearea") => Self::Area,
            _ => return None,
        };
        let allows = is_ing || name.contains("sui1");
        Some((rules, if allows { Suicide::Allowed } else { rules.suicide() }))
    }
}

/// The rules are written as SGF names them, except for `area`, which is this program's own.
impl Display for RuleSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Area => "area",
            Self::Chinese => "Chinese",
            Self::Japanese => "Japanese",
            Self::Aga => "AGA",
            Self::Nz => "NZ",
        })
    }
}

/// The value of `--rules`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Choice {
    /// A file's own rules count, and otherwise the area rules.
    #[default]
    Auto,
    Fixed(RuleSet),
}

impl Choice {
    /// Settles the rules, where `named` holds any that a file names.
    pub fn given(self, named: Option<RuleSet>) -> RuleSet {
        match self {
            Self::Auto => named.unwrap_or_default(),
            Self::Fixed(rules) => rules,
        }
    }
}

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The rules: area, chinese, japanese, aga or nz [default: a file's own, or else area]
    #[arg(long, value_name = "R", value_parser = choice)]
    pub rules: Option<Choice>,
}

/// Parses `--rules` by hand, since the menu would offer every value that clap lists, even `auto`.
fn choice(name: &str) -> Result<Choice, &'static str> {
    if name.eq_ignore_ascii_case("auto") {
        return Ok(Choice::Auto);
    }
    clap::ValueEnum::from_str(name, true)
        .map(Choice::Fixed)
        .or(Err("the rules are area, chinese, japanese, aga, nz or auto"))
}
