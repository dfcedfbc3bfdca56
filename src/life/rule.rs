//! Which cells are born and which survive.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::console::quoted;
use crate::engine_kit::bits::ones;

/// A bit for each number of live neighbours. Nothing is born with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    pub birth: u16,
    pub survival: u16,
}

impl Rule {
    pub const CONWAY: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };
}

impl Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |counts: u16| ones(counts).map(|count| count.to_string()).collect::<String>();
        write!(formatter, "B{}/S{}", digits(self.birth), digits(self.survival))
    }
}

/// `B3/S23`, `b3s23`, `S23/B3` or `23/3`; `B2` alone is `B2/S`. The error names what is not supported.
impl FromStr for Rule {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let refusal = |kind: &str| format!("the rule {} {kind}", quoted(text.trim()));
        let plain: String = text.to_ascii_lowercase().split_whitespace().collect();
        let plain = match plain.as_str() {
            "life" | "conway" | "conway'slife" => "b3s23",
            "highlife" => "b36s23",
            other => other,
        };
        let (birth, survival) =
            match (plain.strip_prefix('b'), plain.strip_prefix('s'), plain.split_once('/')) {
                _ if plain.contains(':') => {
                    return Err(refusal("has a bounded grid, which is not supported"));
                }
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
        let counts = |digits: &str| {
            digits
                .trim_end_matches(['/', '_'])
                .chars()
                .try_fold(0, |set, digit| Some(set | 1 << digit.to_digit(9)?))
        };
        match counts(birth).zip(counts(survival)) {
            Some((birth, _)) if birth & 1 == 1 => Err(refusal("has B0, which is not supported")),
            Some((birth, survival)) => Ok(Self { birth, survival }),
            None => Err(refusal(
                "is not a two-state rule like B3/S23; multi-state and other kinds are not supported",
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_the_same() {
        for text in ["B3/S23", "b3s23", " 23/3 ", "S32/B3", "B3_S23", "Life"] {
            assert_eq!(text.parse(), Ok(Rule::CONWAY), "{text}");
        }
        for (text, rule) in [("/2", "B2/S"), ("B234", "B234/S"), ("s23", "B/S23")] {
            assert_eq!(text.parse::<Rule>().unwrap().to_string(), rule);
        }
    }

    #[test]
    fn other_kinds_are_refused_by_name() {
        for (text, name) in [
            ("B03/S23", "B0"),
            ("B3/S23:T20,20", "bounded grid"),
            ("345/2/4", "multi-state"),
            ("LifeHistory", "multi-state"),
            ("B2/S34H", "two-state"),
            ("B2-a/S12", "two-state"),
            ("B9/S", "two-state"),
        ] {
            assert!(text.parse::<Rule>().unwrap_err().contains(name), "{text}");
        }
    }
}
