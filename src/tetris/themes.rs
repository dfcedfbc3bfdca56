//! Why one place for a piece is worse than another: the first way in which their stacks differ.

use super::engine::best_line;
use super::keys::{Key, Keys};
use super::narration::span;
use super::piece::Piece;
use super::places::places;
use super::state::State;
use super::well::{WIDTH, Well};
use crate::midend::{Contrast, Reason};
use crate::words::{counted, listed};

/// Only an I fills a gap of one column that is this deep.
const WELL_DEPTH: u32 = 3;

pub fn reason(it: &mut Contrast<State>) -> Option<Reason> {
    let (start, better, worse) =
        (it.view, it.view.foresee(&it.line[0].0)?, it.view.foresee(&it.refutation[0].0)?);
    let [best, played] = [better.last_lock?.0, worse.last_lock?.0].map(span);
    let (lead, other) = (format!("The {played}"), format!("the {best} ({})", it.line[0]));
    let [many, few] = [&worse, &better]
        .map(|after| after.well.hole_count().saturating_sub(start.well.hole_count()));
    let [cleared, more] = [&worse, &better].map(|after| after.score.lines - start.score.lines);
    let [tall, low] = [&worse, &better].map(|after| after.well.height());
    let is_covered = |&column: &usize| {
        worse.well.holes()[column] > start.well.holes()[column].max(better.well.holes()[column])
    };
    let [buried, open] = [&worse, &better].map(|after| cells_over_holes(&after.well));
    let [rough, smooth] = [&worse, &better].map(|after| roughness(&after.well));
    let (theme, why) = if worse.falling.is_none() {
        ("tall-stack", format!("{lead} tops out, which ends the game."))
    } else if let Some(column) = wells(&start.well).into_iter().find(is_covered) {
        (
            "blocked-well",
            format!(
                "{lead} covers the well in column {}, so no piece can fill it. It stays open with {other}.",
                column + 1
            ),
        )
    } else if many > few && (0..WIDTH).any(|it| is_covered(&it)) {
        let columns = Vec::from_iter((0..WIDTH).filter(is_covered).map(|column| column + 1));
        let (place, fewer) = (
            if columns.len() > 1 { "columns" } else { "column" },
            if few == 0 { "none" } else { "fewer" },
        );
        (
            "hole",
            format!(
                "{lead} covers empty cells in {place} {}, whose rows cannot be cleared until they are dug out. With {other}, {fewer} are covered.",
                listed(columns, "and")
            ),
        )
    } else if more > cleared {
        (
            "missed-clear",
            format!("{lead} misses a clear: {other} takes out {}.", counted(more, "line")),
        )
    } else if let Some(next) = no_fit(&better, &worse) {
        for (line, after) in [(&mut it.line, &better), (&mut it.refutation, &worse)] {
            line.push(least_harmful(after)?.0);
        }
        (
            "no-fit",
            format!(
                "{lead} leaves no place for the next piece, {next}, that makes no hole. There is one after {other}."
            ),
        )
    } else if let Some(column) = wells(&worse.well).into_iter().find(|it| {
        wells(&better.well).len() < wells(&worse.well).len() && !wells(&better.well).contains(it)
    }) {
        (
            "deep-well",
            format!(
                "{lead} leaves a gap in column {} that only an I can fill, and {other} does not.",
                column + 1
            ),
        )
    } else if buried > open {
        (
            "buried-hole",
            format!(
                "{lead} piles more on top of a hole, which is then harder to dig out than with {other}."
            ),
        )
    } else if tall > low {
        (
            "tall-stack",
            format!("{lead} raises the stack to {tall} rows, where {other} leaves {low}."),
        )
    } else if rough > smooth {
        (
            "rough-surface",
            format!(
                "{lead} leaves steps of {rough} cells in all along the top, where {other} leaves {smooth}. Fewer pieces fit a rough top."
            ),
        )
    } else {
        return None;
    };
    Some(Reason::new(theme, why))
}

/// The columns that are far lower than both their neighbours.
fn wells(well: &Well) -> Vec<usize> {
    let heights = well.heights();
    let height = |column: usize| heights.get(column).copied().unwrap_or(u32::MAX);
    (0..WIDTH)
        .filter(|&it| height(it.wrapping_sub(1)).min(height(it + 1)) >= heights[it] + WELL_DEPTH)
        .collect()
}

fn cells_over_holes(well: &Well) -> u32 {
    well.columns().iter().map(|&column| column.count_ones() - column.trailing_ones()).sum()
}

pub fn roughness(well: &Well) -> u32 {
    well.heights().windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
}

/// Gives the next piece, if it must make a hole after the worse move and need not after the better.
fn no_fit(better: &State, worse: &State) -> Option<Piece> {
    let piece = worse.falling?.piece;
    let is_same = better.falling?.piece == piece;
    (is_same
        && least_harmful(worse)?.1 > worse.well.hole_count()
        && least_harmful(better)?.1 <= better.well.hole_count())
    .then_some(piece)
}

/// Finds the place that leaves the fewest holes, and their number. The engine's own choice comes
/// first among equals.
fn least_harmful(state: &State) -> Option<(Keys, u32)> {
    let own = Some(best_line(state).0).filter(|keys| !keys.0.contains(&Key::Hold));
    let all =
        own.into_iter().chain(places(&state.well, state.falling?).into_iter().map(|it| it.keys));
    let holes = all.filter_map(|keys| Some((state.foresee(&keys.0)?.well.hole_count(), keys)));
    holes.min_by_key(|it| it.0).map(|(holes, keys)| (keys, holes))
}
