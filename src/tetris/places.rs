//! Every place that a piece can reach, tucks and spins included, and the keys that take it there.

use std::collections::VecDeque;

use super::keys::{Key, Keys};
use super::piece::{Cell, Falling};
use super::well::{WIDTH, Well};

/// A piece's cells in order, which are the same however it came there.
pub fn place_of(landed: Falling) -> [Cell; 4] {
    let mut cells = landed.cells();
    cells.sort_unstable();
    cells
}

/// A breadth-first search. It starts from every straight drop, so that those are spelled plainly.
pub fn places(well: &Well, start: Falling) -> Vec<(Keys, [Cell; 4])> {
    let press = |at, key| match key {
        Key::Left => well.shift(at, (-1, 0)),
        Key::Right => well.shift(at, (1, 0)),
        Key::Down => well.shift(at, (0, -1)),
        Key::ToColumn(column) => well.slide(at, column),
        Key::TurnRight | Key::TurnLeft => Some(well.turn(at, key == Key::TurnRight)?.0),
        _ => Some(well.ghost(at)),
    };
    let turnings: [&[Key]; 4] = [&[], &[Key::TurnRight], &[Key::TurnRight; 2], &[Key::TurnLeft]];
    let straight = turnings.into_iter().flat_map(|turns| {
        (0..WIDTH as i32).map(move |column| [turns, &[Key::ToColumn(column)]].concat())
    });
    let reached =
        |keys: Vec<Key>| Some((keys.iter().try_fold(start, |at, &key| press(at, key))?, keys));
    let mut waiting = VecDeque::from_iter(straight.filter_map(reached));
    let (mut seen, mut found) = (std::collections::HashSet::new(), Vec::new());
    while let Some((at, keys)) = waiting.pop_front() {
        if !seen.insert((at.turns, at.corner)) {
            continue;
        }
        let (place, then) = (place_of(well.ghost(at)), |key| [&keys[..], &[key]].concat());
        if found.iter().all(|(_, other)| *other != place) {
            found.push((Keys(then(Key::Drop)), place));
        }
        for key in [Key::Sink, Key::Left, Key::Right, Key::TurnRight, Key::TurnLeft, Key::Down] {
            let next = press(at, key).filter(|next| !seen.contains(&(next.turns, next.corner)));
            waiting.extend(next.map(|next| (next, then(key))));
        }
    }
    found
}
