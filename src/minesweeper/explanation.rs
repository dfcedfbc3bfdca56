//! The words for a risk, and for why a square is sure to be mined or safe.

use super::engine::{Grounds, Proof, witnesses};
use super::narration::numbered;
use super::view::PlayerView;
use crate::words::{capitalised, listed};

/// Only a certainty reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => "under 1%".to_owned(),
        100.0 if chance < 1.0 => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// Explains why a cell is sure to be mined or safe. The `proofs` must be those of this view.
pub fn proved(seen: &PlayerView, proofs: &[Option<Proof>], cell: usize, is_mined: bool) -> String {
    let (at, number) = (seen.view.size.square(cell), |cell| number_at(seen, cell));
    let Some(proof) = proofs[cell] else {
        let contrary = if is_mined { "safe" } else { "mined" };
        return match witnesses(&seen.view, cell, is_mined) {
            Some(numbers) => {
                let numbers = listed(numbers.into_iter().map(number), "and");
                format!("If {at} were {contrary}, {numbers} could not all be right.")
            }
            None => {
                format!("No layout with {at} {contrary} fits the numbers and the count of mines.")
            }
        };
    };
    let why = match (proof.grounds, is_mined) {
        (Grounds::Number(one), true) => {
            format!(
                "{} proves that {at} is mined: it needs every square that it has left.",
                number(one)
            )
        }
        (Grounds::Number(one), false) => {
            format!("{} has all its mines, so {at} is safe.", number(one))
        }
        (Grounds::Overlap(more, fewer), true) => format!(
            "{} needs more mines than {} allows on the squares that they share, so {at} is mined.",
            number(more),
            number(fewer)
        ),
        (Grounds::Overlap(more, fewer), false) => format!(
            "{} needs enough mines on the squares that it shares with {} to use that number up, so {at} is safe.",
            number(more),
            number(fewer)
        ),
    };
    match premises(seen, proofs, proof) {
        premises if premises.is_empty() => capitalised(&why),
        premises => format!("{}. Then {why}", capitalised(&premises.join("; "))),
    }
}

pub fn number_at(seen: &PlayerView, cell: usize) -> String {
    format!("the {}", numbered(seen, cell).unwrap_or_default())
}

/// Tells what a proof takes from earlier rounds of deduction, with the numbers that show it.
fn premises(seen: &PlayerView, proofs: &[Option<Proof>], proof: Proof) -> Vec<String> {
    let numbers = |grounds| match grounds {
        Grounds::Number(one) => vec![one],
        Grounds::Overlap(more, fewer) => vec![more, fewer],
    };
    let own = numbers(proof.grounds);
    // One number's mines follow from its safe squares, and its safe squares from its mines.
    let is_used =
        |it: &Proof| it.round < proof.round && (own.len() > 1 || it.is_mined != proof.is_mined);
    let around = own.iter().flat_map(|&number| seen.view.covered_around(number));
    let used = around.filter_map(|cell| {
        proofs[cell].filter(is_used).map(|it| (it.round, numbers(it.grounds), it.is_mined, cell))
    });
    let mut used = Vec::from_iter(used);
    used.sort_unstable();
    used.dedup();
    let groups = used.chunk_by(|a, b| (&a.1, a.2) == (&b.1, b.2)).map(|group| {
        let by = Vec::from_iter(group[0].1.iter().map(|&it| number_at(seen, it))).join(" with ");
        let cells = listed(group.iter().map(|it| seen.view.size.square(it.3)), "and");
        let (verb, fate) = (
            if group.len() == 1 { "is" } else { "are" },
            if group[0].2 { "mined" } else { "safe" },
        );
        format!("{by} shows that {cells} {verb} {fate}")
    });
    groups.collect()
}
