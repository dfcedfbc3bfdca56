//! Review, analysis, lessons, practice, the ladder and the records.

mod analysis;
mod ladder;
mod lessons;
mod losses;
mod plain;
mod positions;
mod practice;
#[cfg(unix)]
pub mod records;
#[cfg(unix)]
mod repeats;
mod review;
#[cfg(unix)]
mod screens;
#[cfg(unix)]
mod settings;

use serde_json::Value;

/// Seeded numbers below `bound`, for choosing lines to type.
fn numbers(seed: u64, bound: u64) -> impl Iterator<Item = usize> {
    let step = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    std::iter::successors(Some(seed), step)
        .skip(2)
        .map(move |state| ((state >> 33) % bound) as usize)
}

fn square(row: usize, column: usize) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

/// The row and column of the square that ends an action, such as `chord c4`.
fn place(action: &str) -> (usize, usize) {
    let name = action.rsplit(' ').next().unwrap();
    (name[1..].parse::<usize>().unwrap() - 1, usize::from(name.as_bytes()[0] - b'a'))
}

fn texts(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()).collect()
}

fn board(object: &Value) -> plain::Grid {
    texts(&object["view"]["board"]).into_iter().map(String::into_bytes).collect()
}

/// `X` or `O`, for the side to act.
fn mover(object: &Value) -> u8 {
    if object["side"] == 1 { b'X' } else { b'O' }
}
