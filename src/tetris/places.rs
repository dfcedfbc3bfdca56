//! Every place that a piece can reach, tucks and spins included, and the keys that take it there.

use std::collections::VecDeque;

use super::keys::{Key, Keys};
use super::piece::{Cell, Falling};
use super::well::{ALL_ROWS, WIDTH, Well};

const TURNINGS: [&[Key]; 4] = [&[], &[Key::TurnRight], &[Key::TurnRight; 2], &[Key::TurnLeft]];

pub struct Place {
    pub keys: Keys,
    /// The action that JSON lists. A tuck or a spin is named by where it ends, since the runs of
    /// keys for those are too many to list.
    pub name: Keys,
    pub cells: [Cell; 4],
}

/// Gives all the names that places can have, with the straight drops first.
pub fn every_name() -> Vec<Keys> {
    let at = |height| (0..4 * WIDTH).map(move |it| name(it / WIDTH, (it % WIDTH) as i32, height));
    [None].into_iter().chain((1..=ALL_ROWS as i32).map(Some)).flat_map(at).collect()
}

fn name(turns: usize, column: i32, height: Option<i32>) -> Keys {
    let rest = [Some(Key::ToColumn(column)), height.map(Key::ToHeight), Some(Key::Drop)];
    Keys(TURNINGS[turns].iter().copied().chain(rest.into_iter().flatten()).collect())
}

/// Gives a piece's cells in sorted order, so that a place is the same however it was reached.
pub fn place_of(landed: Falling) -> [Cell; 4] {
    let mut cells = landed.cells();
    cells.sort_unstable();
    cells
}

/// Searches breadth first from every straight drop, so that those drops get the plainest keys.
pub fn places(well: &Well, start: Falling) -> Vec<Place> {
    let press = |at, key| match key {
        Key::Left => well.shift(at, (-1, 0)),
        Key::Right => well.shift(at, (1, 0)),
        Key::Down => well.shift(at, (0, -1)),
        Key::ToColumn(column) => well.slide(at, column),
        Key::TurnRight | Key::TurnLeft => Some(well.turn(at, key == Key::TurnRight)?.0),
        _ => Some(well.ghost(at)),
    };
    let straight = TURNINGS.into_iter().flat_map(|turns| {
        (0..WIDTH as i32).map(move |column| [turns, &[Key::ToColumn(column)]].concat())
    });
    let reached =
        |keys: Vec<Key>| Some((keys.iter().try_fold(start, |at, &key| press(at, key))?, keys));
    let mut waiting = VecDeque::from_iter(straight.filter_map(reached));
    let (mut seen, mut found) = (std::collections::HashSet::new(), Vec::<Place>::new());
    while let Some((at, keys)) = waiting.pop_front() {
        if !seen.insert((at.turns, at.corner)) {
            continue;
        }
        let (cells, then) = (place_of(well.ghost(at)), |key| [&keys[..], &[key]].concat());
        if found.iter().all(|other| other.cells != cells) {
            let keys = Keys(then(Key::Drop));
            let height = cells.iter().map(|&(_, y)| y + 1).min();
            let name = match keys.0[..] {
                [.., Key::ToColumn(_), Key::Drop] => keys.clone(),
                _ => name((at.turns + 4 - start.turns) % 4, at.left_column(), height),
            };
            found.push(Place { keys, name, cells });
        }
        for key in [Key::Sink, Key::Left, Key::Right, Key::TurnRight, Key::TurnLeft, Key::Down] {
            let next = press(at, key).filter(|next| !seen.contains(&(next.turns, next.corner)));
            waiting.extend(next.map(|next| (next, then(key))));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Chance, Position, Rules, Seed};
    use crate::tetris::piece::Piece;
    use crate::tetris::state::State;

    #[test]
    fn an_empty_well_has_the_known_number_of_places() {
        let well = Well::default();
        let counts = Piece::ALL.map(|piece| places(&well, well.spawn(piece).unwrap()).len());
        assert_eq!(counts, [17, 9, 34, 17, 17, 34, 34]);
    }

    #[test]
    fn each_line_lands_in_its_place_and_a_spin_is_among_them() {
        use Piece::*;
        let mut state = State::new([T, I, O, S, Z, J]).unwrap();
        state.well = Well::drawn("####...... ###...#### ####.#####");
        let mut most_lines = 0;
        for Place { name, cells, .. } in places(&state.well, state.falling.unwrap()) {
            let mut after = state.clone();
            after.play(state.resolve(name, Chance { seed: Seed(1), turn: 0 }).unwrap()).unwrap();
            assert_eq!(place_of(after.last_lock.unwrap().0), cells);
            most_lines = most_lines.max(after.score.lines);
        }
        assert_eq!(most_lines, 2);
    }
}
