//! Minesweeper in sentences, for `--narrate`, `read` and `hint`.

use super::engine::{Advice, Deducer, Reason, advise};
use super::state::{Move, State};
use crate::words::{counted, listed, wrapped};

/// More numbers than this are too many to listen to.
const MAX_TOLD: usize = 40;

pub fn position(state: &State) -> String {
    let view = state.view();
    let (last, mines) = (view.size.square(view.size.area() - 1), counted(view.mines, "mine"));
    format!(
        "The board runs from a1 to {last}, and has {mines}.{}",
        open_numbers(state, 0..view.size.area())
    )
}

pub fn turn(before: &State, played: &Move, after: &State) -> String {
    let view = after.view();
    let revealed = before
        .view()
        .covered_cells()
        .filter(|&cell| view.numbers[cell].is_some())
        .collect::<Vec<_>>();
    match (played, after.exploded(), &revealed[..]) {
        (_, Some(mine), _) => format!("There is a mine at {}.", view.size.square(mine)),
        (&Move::Flag(square), ..) if after.is_flagged(view.size.index(square)) => {
            format!("Flagged {square}.")
        }
        (&Move::Flag(square), ..) => format!("Removed the flag at {square}."),
        (.., &[cell]) => surroundings(after, cell),
        _ => format!(
            "Revealed {} squares.{}",
            revealed.len(),
            open_numbers(after, revealed.into_iter())
        ),
    }
}

pub fn surroundings(state: &State, cell: usize) -> String {
    let view = state.view();
    let around = |label: &str, told: &dyn Fn(usize) -> Option<String>| match listed(
        view.size.around(cell).filter_map(told),
        "and",
    ) {
        list if list.is_empty() => list,
        list => format!(" {label}: {list}."),
    };
    let covered = |next: usize, flagged| {
        (view.numbers[next].is_none() && state.is_flagged(next) == flagged)
            .then(|| view.size.square(next).to_string())
    };
    let own = match view.numbers[cell] {
        Some(number) => number.to_string(),
        None => if state.is_flagged(cell) { "flagged" } else { "covered" }.to_owned(),
    };
    let (open, flags) = (
        around("Covered around it", &|next| covered(next, false)),
        around("Flags", &|next| covered(next, true)),
    );
    format!(
        "Square {} is {own}.{open}{flags}{}",
        view.size.square(cell),
        around("Numbers", &|next| numbered(state, next))
    )
}

/// Of these cells, the numbers that still have a covered neighbour with no flag.
fn open_numbers(state: &State, cells: impl Iterator<Item = usize>) -> String {
    let is_open =
        |&cell: &usize| state.view().covered_around(cell).any(|next| !state.is_flagged(next));
    let mut numbers: Vec<String> =
        cells.filter(is_open).filter_map(|cell| numbered(state, cell)).collect();
    if let Some(more @ 1..) = numbers.len().checked_sub(MAX_TOLD) {
        numbers.splice(MAX_TOLD.., [format!("{more} more, which read tells")]);
    }
    if numbers.is_empty() {
        String::new()
    } else {
        format!(" At the edge: {}.", listed(numbers, "and"))
    }
}

fn numbered(state: &State, cell: usize) -> Option<String> {
    Some(format!("{} at {}", state.view().numbers[cell]?, state.view().size.square(cell)))
}

/// Flags may be wrong, so it goes by the numbers alone.
pub fn hint(state: &State) -> String {
    let (view, mut deducer) = (state.view(), Deducer::new(state.view()));
    let name = |cell| view.size.square(cell);
    let number = |cell| format!("the {}", numbered(state, cell).unwrap_or_default());
    if !state.has_started() {
        return "Hint: the first square is always safe, so start anywhere.".to_owned();
    }
    let text = match advise(view, &mut deducer) {
        Advice::Safe(cells, reason) => {
            let why = match reason {
                Some(Reason::Number(cell)) => {
                    let mines = view.size.around(cell).filter(|&next| deducer.known_mines[next]);
                    format!(
                        "{} is accounted for by {}, which must be mined",
                        number(cell),
                        listed(mines.map(name), "and")
                    )
                }
                Some(Reason::Overlap(more, fewer)) => {
                    format!(
                        "{} needs so many mines in the squares that it shares with {} that no more fit around {}",
                        number(more),
                        number(fewer),
                        name(fewer)
                    )
                }
                Some(Reason::AllMinesFound) => "the numbers show where every mine is".to_owned(),
                None => {
                    "no way to lay the mines that fits all the numbers puts one there".to_owned()
                }
            };
            let flag = if state.is_flagged(cells[0]) { " in spite of its flag" } else { "" };
            format!("{} is safe{flag}, because {why}.", name(cells[0]))
        }
        Advice::Guess(cell, Some(chance)) => {
            format!(
                "no square is sure to be safe. The best guess is {}, with a {:.1}% chance of a mine.",
                name(cell),
                100.0 * chance
            )
        }
        Advice::Guess(cell, None) => format!(
            "there are too many possibilities to count. As an estimate, try {}.",
            name(cell)
        ),
    };
    wrapped(&format!("Hint: {text}"))
}
