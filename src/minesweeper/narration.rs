//! Minesweeper in sentences, for `--narrate` and `read`.

use super::moves::{Action, Move};
use super::state::State;
use super::view::PlayerView;
use crate::midend::Change;
use crate::words::{Message, counted, listed, wrapped};

/// More numbers than this are too many to listen to.
const MAX_TOLD: usize = 40;

fn describe(seen: &PlayerView) -> String {
    let view = &seen.view;
    let (last, mines) = (view.size.square(view.size.area() - 1), counted(view.mines, "mine"));
    format!(
        "The board runs from a1 to {last}, and has {mines}.{}",
        open_numbers(seen, 0..view.size.area())
    )
}

pub fn narrate(seen: &PlayerView, change: Change<State>) -> String {
    let Change::Played(before, played) = change else { return describe(seen) };
    let (after, view) = (seen, &seen.view);
    let revealed = before
        .view
        .covered_cells()
        .filter(|&cell| view.numbers[cell].is_some())
        .collect::<Vec<_>>();
    match (played, after.exploded, &revealed[..]) {
        (_, Some(mine), _) => format!("There is a mine at {}.", view.size.square(mine)),
        (Move::Later(Action::Flag(square)), ..) if after.flagged[view.size.index(square)] => {
            format!("Flagged {square}.")
        }
        (Move::Later(Action::Flag(square)), ..) => format!("Removed the flag at {square}."),
        (Move::Later(Action::Mark(square)), ..) => {
            let is_marked = after.marked.contains(&view.size.index(square));
            format!(
                "{} {square}.",
                if is_marked { "Marked as unsure:" } else { "Removed the mark at" }
            )
        }
        (.., &[cell]) => surroundings(after, cell),
        _ => format!(
            "Revealed {} squares.{}",
            revealed.len(),
            open_numbers(after, revealed.into_iter())
        ),
    }
}

pub fn surroundings(seen: &PlayerView, cell: usize) -> String {
    let view = &seen.view;
    let around = |label: &str, told: &dyn Fn(usize) -> Option<String>| match listed(
        view.size.around(cell).filter_map(told),
        "and",
    ) {
        list if list.is_empty() => list,
        list => format!(" {label}: {list}."),
    };
    let covered = |next: usize, flagged| {
        (view.numbers[next].is_none() && seen.flagged[next] == flagged)
            .then(|| view.size.square(next).to_string())
    };
    let own = match view.numbers[cell] {
        Some(number) => number.to_string(),
        None if seen.marked.contains(&cell) => "marked as unsure".to_owned(),
        None => if seen.flagged[cell] { "flagged" } else { "covered" }.to_owned(),
    };
    let (open, flags) = (
        around("Covered around it", &|next| covered(next, false)),
        around("Flags", &|next| covered(next, true)),
    );
    format!(
        "Square {} is {own}.{open}{flags}{}",
        view.size.square(cell),
        around("Numbers", &|next| numbered(seen, next))
    )
}

/// Lists the numbers among these cells that still have a covered neighbour with no flag.
fn open_numbers(seen: &PlayerView, cells: impl Iterator<Item = usize>) -> String {
    let is_open = |&cell: &usize| seen.view.covered_around(cell).any(|next| !seen.flagged[next]);
    let cells = Vec::from_iter(cells.filter(|&it| seen.view.numbers[it].is_some()).filter(is_open));
    let mut numbers = Vec::from_iter(cells.iter().filter_map(|&cell| numbered(seen, cell)));
    if let Some(more @ 1..) = numbers.len().checked_sub(MAX_TOLD) {
        let row = seen.view.size.square(cells[MAX_TOLD]).row + 1;
        numbers.splice(MAX_TOLD.., [format!("{more} more, from row {row} down")]);
    }
    if numbers.is_empty() {
        String::new()
    } else {
        format!(" At the edge: {}.", listed(numbers, "and"))
    }
}

/// Answers `flags`.
pub fn flags(seen: &PlayerView) -> Message {
    let size = seen.view.size;
    let squares =
        Vec::from_iter((0..size.area()).filter(|&it| seen.flagged[it]).map(|it| size.square(it)));
    let text = match squares.len() {
        0 => "There are no flags.".to_owned(),
        count => format!("{}: {}.", counted(count, "flag"), listed(&squares, "and")),
    };
    Message::about(squares, wrapped(&text))
}

pub fn numbered(seen: &PlayerView, cell: usize) -> Option<String> {
    Some(format!("{} at {}", seen.view.numbers[cell]?, seen.view.size.square(cell)))
}
