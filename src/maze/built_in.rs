//! The maps in `maps/`, embedded so that an installed program has them.

use super::state::Map;

pub struct BuiltIn {
    pub name: &'static str,
    pub summary: &'static str,
    pub text: &'static str,
}

macro_rules! built_in {
    ($name:literal, $summary:literal) => {
        BuiltIn {
            name: $name,
            summary: $summary,
            text: include_str!(concat!("../../maps/", $name, ".txt")),
        }
    };
}

/// After the example, maps run from gentle to tight. Scripts choose by number, so new ones go last.
pub const MAPS: &[BuiltIn] = &[
    built_in!("example", "a short walk, with no move to spare"),
    built_in!("garden", "open paths and plenty of moves"),
    built_in!("rooms", "find the right doors"),
    built_in!("spiral", "wind outward, and watch for gaps"),
    built_in!("fork", "two exits, but only one within reach"),
    built_in!("city", "many streets, and roadworks"),
    built_in!("caves", "winding tunnels"),
    built_in!("keep", "break out through ring after ring"),
    built_in!("labyrinth", "one way out, and no wrong step"),
];

impl BuiltIn {
    pub fn named(name: &str) -> Option<&'static Self> {
        MAPS.iter().find(|built_in| built_in.name.eq_ignore_ascii_case(name))
    }

    pub fn with_map(map: &Map) -> Option<&'static Self> {
        MAPS.iter().find(|built_in| built_in.map() == *map)
    }

    /// Gives the map to offer after a win on a built-in `map`. The first follows the last.
    pub fn after(map: &Map) -> Option<&'static Self> {
        let name = Self::with_map(map)?.name;
        let index = MAPS.iter().position(|built_in| built_in.name == name)?;
        Some(&MAPS[(index + 1) % MAPS.len()])
    }

    pub fn map(&self) -> Map {
        self.text.parse().expect("built-in maps are tested")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::engine::shortest_route;

    #[test]
    fn each_can_be_won_and_fits_a_small_terminal() {
        for BuiltIn { name, .. } in MAPS {
            let map = BuiltIn::named(name).unwrap().map();
            assert!(shortest_route(&map, map.start).unwrap().len() <= map.moves as usize, "{name}");
            assert!(map.size.rows <= 19 && map.size.columns < 80, "{name}");
        }
    }

    #[test]
    fn after_the_example_they_grow_tighter() {
        let slack = MAPS[1..].iter().map(BuiltIn::map).map(|map| {
            f64::from(map.moves) / shortest_route(&map, map.start).unwrap().len() as f64
        });
        assert!(slack.rev().is_sorted());
    }

    #[test]
    fn every_file_in_the_folder_is_built_in() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap();
        assert_eq!(files.count(), MAPS.len());
    }
}
