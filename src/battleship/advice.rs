//! The words of `hint`.

use super::engine;
use super::fleet::SIZE;
use super::view::PlayerView;
use crate::front::Advice;
use crate::words::listed;

impl Advice for PlayerView {
    fn hint(&self) -> String {
        let (chances, cells) = engine::advised_shots(&self.shots[0]);
        let (best, others) = (cells[0], &cells[1..]);
        let percent = |cell: usize| format!("{:.0}%", 100.0 * chances[cell]);
        let is_likeliest =
            others.first().is_none_or(|&other| chances[other] < chances[best] + 0.005);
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
}
