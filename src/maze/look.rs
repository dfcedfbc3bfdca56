//! The words of `look`: how far each way runs, and where it branches.

use std::iter::successors;

use super::state::{Map, State, Tile};
use crate::model::grid::{Direction, Square};
use crate::words::{Message, counted, listed, wrapped};

pub fn look(state: &State) -> Message {
    let (map, here) = (state.map(), state.player());
    let (open, blocked): (Vec<_>, Vec<_>) =
        Direction::ALL.into_iter().partition(|&way| map.walk(here, way).is_some());
    let mut lines = vec![format!("You are at {here}.")];
    let (ends, ways): (Vec<_>, Vec<_>) = open.into_iter().map(|way| along(map, here, way)).unzip();
    lines.extend(ways);
    lines.extend((!blocked.is_empty()).then(|| format!("Blocked: {}.", listed(blocked, "and"))));
    Message::about([here].into_iter().chain(ends), wrapped(&lines.join("\n")))
}

/// Gives the square where a way ends, and its words.
fn along(map: &Map, from: Square, way: Direction) -> (Square, String) {
    let goes_on = |&at: &Square| map.walk(at, way).filter(|_| map.tile(at) != Tile::Exit);
    let mut squares = Vec::from_iter(successors(map.walk(from, way), goes_on));
    let (length, end) = (counted(squares.len(), "step"), squares[squares.len() - 1]);
    let ends_at_exit = squares.pop_if(|last| map.tile(*last) == Tile::Exit).is_some();
    let sides = Direction::ALL.into_iter().filter(|&side| side != way && side != way.opposite());
    let branches = Vec::from_iter(sides.filter_map(|side| {
        let steps = (1..).zip(&squares).filter(|&(_, &at)| map.walk(at, side).is_some());
        let steps = Vec::from_iter(steps.map(|(step, _)| step));
        (!steps.is_empty()).then(|| format!("{side} after {}", in_ranges(&steps)))
    }));
    let place = if ends_at_exit { format!("the exit at {end}") } else { end.to_string() };
    let branching = match branches.is_empty() {
        true if ends_at_exit => ".".to_owned(),
        true => ", a dead end.".to_owned(),
        false => format!(". It branches {}.", branches.join("; ")),
    };
    (end, format!("Going {way}: {length} to {place}{branching}"))
}

/// Gives steps as in `1 to 3, 5 and 6`.
fn in_ranges(steps: &[usize]) -> String {
    let ranges = steps.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(usize::to_string).collect(),
    });
    listed(ranges, "and")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_has_its_length_its_branches_and_its_end() {
        let map = "4 9 20\n#.#...#.#\n#X......#\n#@###.###\n#.#######";
        assert_eq!(
            look(&State::after(map, "")).text,
            "You are at b2.\n\
             Going up: 1 step to b1, a dead end.\n\
             Going down: 1 step to the exit at b3.\n\
             Going right: 6 steps to h2. It branches up after 2 to 4 and 6; down after 4.\n\
             Blocked: left."
        );
    }
}
