//! Which cells are born and which survive, and in what grid.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::grid::BoundedGrid;
use super::neighbourhoods::Neighbourhoods;
use crate::console::quoted;

/// A rule never has a birth with no live neighbours (B0).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub birth: Neighbourhoods,
    pub survival: Neighbourhoods,
    pub grid: Option<BoundedGrid>,
}

impl Rule {
    pub const CONWAY: Self = Self {
        birth: Neighbourhoods::with_counts(1 << 3),
        survival: Neighbourhoods::with_counts(1 << 2 | 1 << 3),
        grid: None,
    };
}

impl Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "B{}/S{}", self.birth, self.survival)?;
        self.grid.map_or(Ok(()), |grid| write!(formatter, ":{grid}"))
    }
}

/// Parses `B3/S23`, `b3s23`, `S23/B3`, `23/3` or a lone `B2`. An error names what is unsupported.
impl FromStr for Rule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refusal = |kind: &str| format!("the rule {} {kind}", quoted(text.trim()));
        let plain: String = text.to_ascii_lowercase().split_whitespace().collect();
        let (plain, grid) = plain.split_once(':').unwrap_or((&plain, "p0"));
        let plain = match plain {
            "life" | "conway" | "conway'slife" => "b3s23",
            "highlife" => "b36s23",
            other => other,
        };
        let (birth, survival) =
            match (plain.strip_prefix('b'), plain.strip_prefix('s'), plain.split_once('/')) {
                _ if plain.matches('/').count() > 1 => {
                    return Err(refusal("is multi-state, which is not supported"));
                }
                _ if plain.len() < 2 && plain != "/" => ("?", ""),
                (Some(rest), ..) => rest.split_once('s').unwrap_or((rest, "")),
                (_, Some(rest), _) => {
                    rest.split_once('b').map_or(("", rest), |(survival, birth)| (birth, survival))
                }
                (.., Some((survival, birth))) => (birth, survival),
                _ => ("?", ""),
            };
        let read = |text: &str| Neighbourhoods::read(text.trim_end_matches(['/', '_']));
        match read(birth).zip(read(survival)) {
            Some((birth, _)) if birth.contains(0) => Err(refusal("has B0, which is not supported")),
            Some((birth, survival)) => {
                let grid = BoundedGrid::read(grid).map_err(|cause| refusal(&cause))?;
                Ok(Self { birth, survival, grid })
            }
            None if [birth, survival].iter().all(|it| it.chars().all(is_hensel)) => {
                Err(refusal("has a letter or a minus that its count cannot have"))
            }
            None => Err(refusal(
                "is not a two-state rule like B3/S23; multi-state and other kinds are not supported",
            )),
        }
    }
}

fn is_hensel(symbol: char) -> bool {
    "012345678-aceijknqrtwyz/_".contains(symbol)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_the_same() {
        for text in ["B3/S23", "b3s23", " 23/3 ", "S32/B3", "B3_S23", "Life"] {
            assert_eq!(text.parse(), Ok(Rule::CONWAY), "{text}");
        }
        for (text, rule) in [
            ("/2", "B2/S"),
            ("B234", "B234/S"),
            ("s23", "B/S23"),
            ("B2nkiec_S12ceaikn", "B2-a/S12"),
            ("b4-qjrtwz/s3-ceaiknjqry", "B4aceikny/S"),
            ("Life:t30", "B3/S23:T30,30"),
            ("23/3:P0,20", "B3/S23:P0,20"),
            ("B3/S23:T0,0", "B3/S23"),
        ] {
            assert_eq!(text.parse::<Rule>().unwrap().to_string(), rule);
        }
    }

    #[test]
    fn other_kinds_are_refused_by_name() {
        for (text, name) in [
            ("B03/S23", "B0"),
            ("B3/S23:K20*,20", "bounded grid"),
            ("B3/S23:T20+1,20", "bounded grid"),
            ("B3/S23:P9000,20", "over the limit of 8192"),
            ("345/2/4", "multi-state"),
            ("LifeHistory", "multi-state"),
            ("B2/S34H", "two-state"),
            ("B1a/S12", "has a letter"),
            ("B2-/Sé", "two-state"),
            ("B9/S", "two-state"),
        ] {
            assert!(text.parse::<Rule>().unwrap_err().contains(name), "{text}");
        }
    }
}
