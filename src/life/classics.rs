//! Well-known patterns.

use super::blocks::Blocks;
use super::format::parser::read_body;

/// Each classic has a name, and its cells in run-length encoding (RLE).
pub const CLASSICS: [(&str, &str); 13] = [
    (
        "gun",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
    ),
    ("glider", "bo$2bo$3o!"),
    ("spaceship", "o2bo$4bo$o3bo$b4o!"),
    ("beehive", "b2o$o2bo$b2o!"),
    ("blinker", "3o!"),
    ("toad", "b3o$3o!"),
    ("beacon", "2o$2o$2b2o$2b2o!"),
    (
        "pulsar",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
    ),
    ("pentadecathlon", "2bo4bo$2ob4ob2o$2bo4bo!"),
    ("r-pentomino", "b2o$2o$bo!"),
    ("pi", "3o$obo$obo!"),
    ("diehard", "6bo$2o$bo3b3o!"),
    ("acorn", "bo$3bo$2o2b3o!"),
];

pub fn classic(name: &str) -> Option<Blocks> {
    let (_, rle) = CLASSICS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    read_body(rle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::engine::Fate;
    use crate::life::rule::Rule;
    use crate::life::state::State;

    #[test]
    fn each_behaves_as_it_is_known_to() {
        let fates = CLASSICS.map(|(name, _)| {
            State::of_blocks(classic(name).unwrap(), Rule::CONWAY).unwrap().fate()
        });
        assert_eq!(fates[1..3], [Some(Fate::Repeats(4, (1, 1))), Some(Fate::Repeats(4, (0, 2)))]);
        assert_eq!(
            fates[3..9],
            [1, 2, 2, 2, 3, 15].map(|period| Some(Fate::Repeats(period, (0, 0))))
        );
        assert!(fates[0].is_none() && fates[9..] == [None; 4]);
    }
}
