//! The words of `hint`.

use super::engine;
use super::fleet::{CELLS, SIZE};
use super::view::View;
use crate::model::Seed;
use crate::play::Level;
use crate::words::listed;

pub fn hint(view: &View) -> String {
    let (chances, best) =
        (engine::hit_chances(view), engine::aim(view, Level::Best, &mut Seed(0).engine_rng(0)));
    let percent = |cell: usize| format!("{:.0}%", 100.0 * chances[cell]);
    let mut others: Vec<usize> =
        (0..CELLS).filter(|&cell| cell != best && chances[cell] > 0.0).collect();
    others.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    let is_likeliest = others.first().is_none_or(|&other| chances[other] < chances[best] + 0.005);
    let why = if is_likeliest {
        ""
    } else {
        "\nOthers are likelier, but it does more to find the shortest ship."
    };
    let others = match listed(
        others.iter().take(4).map(|&cell| format!("{} {}", SIZE.square(cell), percent(cell))),
        "and",
    ) {
        list if list.is_empty() => list,
        list => format!("\nElsewhere: {list}."),
    };
    format!(
        "Hint: shoot at {}, which hits with a chance of {}.{why}{others}",
        SIZE.square(best),
        percent(best)
    )
}
