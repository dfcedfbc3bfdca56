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

/// What a move may not bring back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ko {
    /// The position before the last move.
    Simple,
    /// Any earlier position.
    Positional,
    /// An earlier position with the same side to move.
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

    /// Whether territory and prisoners count, and not stones.
    pub fn counts_territory(self) -> bool {
        self == Self::Japanese
    }

    /// What White gets back for handicap stones, which a count by area gives to Black.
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

    /// As `--rules` and a save have it.
    pub fn keyword(self) -> String {
        format!("{self:?}").to_ascii_lowercase()
    }

    /// The rules that count as those named in a file or by a server do, and whether those allow
    /// suicide. KataGo spells its rules out, as in `koSIMPLEscoreAREAtaxNONEsui1whbN`.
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

/// As SGF has it, but for `area`, which is our own.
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
    /// `named` are the rules of a file, if there is one and it has any.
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

/// With a list of values, the menu would offer each as a way to start a game, even `auto`.
fn choice(name: &str) -> Result<Choice, &'static str> {
    if name.eq_ignore_ascii_case("auto") {
        return Ok(Choice::Auto);
    }
    clap::ValueEnum::from_str(name, true)
        .map(Choice::Fixed)
        .or(Err("the rules are area, chinese, japanese, aga, nz or auto"))
}
