//! Tetris in sentences, for `--narrate`.

use super::piece::Falling;
use super::score::Clear;
use super::state::State;
use super::well::{Spin, WIDTH};
use crate::midend::Change;
use crate::words::{counted, listed};

fn describe(state: &State) -> String {
    let heights = state.well.heights();
    let holed =
        (1..).zip(state.well.holes()).filter(|&(_, holes)| holes > 0).map(|(column, _)| column);
    let holes = Some(listed(holed, "and"))
        .filter(|list| !list.is_empty())
        .map_or(String::new(), |list| format!(" Holes in column {list}."));
    let (heights, next) = (
        heights.map(|height| height.to_string()).join(" "),
        state.preview.map(|piece| piece.to_string()).join(" "),
    );
    let held = state.held.map_or(String::new(), |piece| format!(" Held: {piece}."));
    format!("Heights: {heights}.{holes} {}Next: {next}.{held}", aim(state))
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(..) = change else { return describe(state) };
    let Some((landed, clear)) = state.last_lock else { return aim(state).trim_end().to_owned() };
    let feat = feat(clear).map_or(String::new(), |feat| format!(" {feat}!"));
    let score = &state.score;
    format!(
        "Dropped the {}.{feat} Score {}, {}. {}",
        span(landed),
        score.points,
        counted(score.lines, "line"),
        describe(state)
    )
}

pub fn feat(Clear { lines, spin, is_back_to_back, combo }: Clear) -> Option<String> {
    let spin = [(Spin::Mini, "Mini T-spin"), (Spin::Full, "T-spin")]
        .into_iter()
        .find(|kind| kind.0 == spin)
        .map(|kind| kind.1);
    let size = lines.checked_sub(1).map(|index| ["Single", "Double", "Triple", "Tetris"][index]);
    let words: Vec<&str> =
        [is_back_to_back.then_some("Back-to-back"), spin, size].into_iter().flatten().collect();
    let combo = if combo > 0 { format!(", combo {combo}") } else { String::new() };
    (!words.is_empty()).then(|| words.join(" ") + &combo)
}

/// Tells where the falling piece would land, with the heights of its lowest cells.
fn aim(state: &State) -> String {
    let Some(ghost) = state.piece_in_play().map(|falling| state.well.ghost(falling)) else {
        return String::new();
    };
    let lowest = (0..WIDTH as i32).filter_map(|x| {
        ghost.cells().into_iter().filter(|cell| cell.0 == x).map(|cell| cell.1 + 1).min()
    });
    let facing = ["unturned", "turned right", "upside down", "turned left"][ghost.turns];
    format!(
        "Now: {}, {facing}, would land at height {}. ",
        span(ghost),
        lowest.map(|y| y.to_string()).collect::<Vec<_>>().join(" ")
    )
}

pub fn span(falling: Falling) -> String {
    let (left, right) = (falling.left_column() + 1, falling.right_column() + 1);
    let columns =
        if left == right { format!("column {left}") } else { format!("columns {left} to {right}") };
    format!("{} in {columns}", falling.piece)
}
