//! What a player sees in fog.

use std::iter::successors;

use super::state::Map;
use crate::model::grid::{Direction, Square};

/// Fog limits a map's size, since undo copies the seen map and the engine searches it each step.
pub const MAX_SIDE_IN_FOG: usize = 256;

/// The indices of the squares in sight, some more than once: those straight ahead in each
/// direction as far as a wall, and those that touch them.
pub fn in_sight(map: &Map, from: Square) -> impl Iterator<Item = usize> {
    let line = move |way| successors(Some(from), move |&at| map.walk(at, way));
    let lines = Direction::ALL.into_iter().flat_map(line).map(|square| map.size.index(square));
    lines.flat_map(|index| map.size.around(index).chain([index]))
}

pub fn check_size_for_fog(map: &Map) -> Result<(), String> {
    match map.size.rows.max(map.size.columns) {
        ..=MAX_SIDE_IN_FOG => Ok(()),
        _ => Err(format!("a map in fog may have at most {MAX_SIDE_IN_FOG} rows and columns")),
    }
}
