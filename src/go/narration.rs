//! Go in sentences, for `--narrate` and `read`.

use super::board::Board;
use super::drawing::square;
use super::ladders::ladder;
use super::moves::Move;
use super::points::{Point, Points};
use super::state::{Phase, State};
use crate::midend::Change;
use crate::model::colour::Colour;
use crate::words::{Message, listed};

/// Tells the whole board, and warns of ataris on the `watched` points.
pub fn describe(state: &State, watched: Points) -> String {
    let (board, size) = (state.board(), state.board().size());
    if board.occupied().is_empty() {
        let far = Point::new(size - 1, size - 1);
        return format!(
            "The board is empty: {size} by {size}, from A1 at the bottom left to {far}."
        );
    }
    let stones = Colour::BOTH.map(|colour| match board.stones(colour) {
        Points::NONE => format!("{colour} has no stones."),
        stones => format!("{colour} has {}.", listed(stones.iter(), "and")),
    });
    let remarks = match state.phase() {
        Phase::Counting(dead) | Phase::Counted(dead) => {
            format!("\n{}", dead_stones(board, dead))
        }
        _ => ataris(board, watched),
    };
    format!("{}{remarks}", stones.join("\n"))
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(before, played) = change else {
        return describe(state, state.board().occupied());
    };
    let (mover, board) = (before.to_move(), state.board());
    match (played, state.phase()) {
        (Move::Stone(point), _) if board.at(point).is_none() => {
            let lost = listed((before.board().occupied() - board.occupied()).iter(), "and");
            format!("{mover}'s stone on {point} is suicide, and is captured with {lost}.")
        }
        (Move::Stone(point), _) => {
            let deed = match before.board().occupied() - board.occupied() {
                Points::NONE => {
                    format!("has {}", liberties(board.liberties(board.group(point)).len()))
                }
                taken => format!("captures {}", listed(taken.iter(), "and")),
            };
            format!(
                "{mover}'s stone on {point} {deed}.{}",
                ataris(board, Points::from(point).widened())
            )
        }
        (Move::Pass(_), Phase::Counting(dead)) => {
            format!("Both sides have passed. {}", dead_stones(board, dead))
        }
        (Move::Pass(_), _) => "Another pass now starts the count.".to_owned(),
        (Move::Mark(point), Phase::Counting(dead)) => {
            let fate = if dead.contains(point) { "dead" } else { "alive" };
            format!("{} is now {fate}.", group(board, board.group(point)))
        }
        (Move::PlayOn, _) => format!("Play goes on, with {mover} to move."),
        _ => "The game is over.".to_owned(),
    }
}

pub fn dead_stones(board: &Board, dead: Points) -> String {
    let sides = Colour::BOTH.into_iter().filter_map(|colour| {
        let stones = board.stones(colour) & dead;
        (!stones.is_empty()).then(|| format!("{colour}'s {}", listed(stones.iter(), "and")))
    });
    match Vec::from_iter(sides).join("; ") {
        none if none.is_empty() => "No stones are dead.".to_owned(),
        stones => format!("Dead: {stones}."),
    }
}

/// Tells of each group that has a stone among `near` and only one liberty left.
pub fn ataris(board: &Board, near: Points) -> String {
    board
        .in_atari(near)
        .into_iter()
        .map(|stones| {
            format!("\n{} can be captured at {}.", group(board, stones), board.liberties(stones))
        })
        .collect()
}

/// Answers `threats` with the groups in atari, and those that a run of ataris would capture.
pub fn threats(state: &State) -> Message {
    let (board, waited) = (state.board(), state.after_waiting());
    let (mut text, mut marked) =
        (ataris(board, board.occupied()), Points::union(board.in_atari(board.occupied())));
    for (colour, stones) in board.groups().filter(|it| board.liberties(it.1).len() == 2) {
        let attacked = if colour == state.to_move() { &waited } else { state };
        if let Some(line) = stones.iter().next().and_then(|prey| ladder(attacked, prey)) {
            text += &format!("\n{} can be chased down, from {}.", group(board, stones), line[0]);
            marked = marked | stones;
        }
    }
    let text =
        if text.is_empty() { "No stones can be captured by ataris." } else { text.trim_start() };
    Message::about(marked.iter().map(|point| square(state, point)), text)
}

pub fn group(board: &Board, stones: Points) -> String {
    let first = stones.iter().next().and_then(|point| Some((point, board.at(point)?)));
    first.map_or_else(String::new, |(point, colour)| match stones.len() {
        1 => format!("{colour}'s stone on {point}"),
        count => format!("{colour}'s group of {count} at {point}"),
    })
}

fn liberties(count: usize) -> String {
    if count == 1 { "1 liberty".to_owned() } else { format!("{count} liberties") }
}
