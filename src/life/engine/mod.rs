//! The plane, two ways to run it, and the choice between them.

mod fate;
mod hashlife;
mod kernel;
mod plane;
mod player;
mod running;
mod tiles;
mod universe;

pub use fate::{Fate, Forecast};
pub use plane::Plane;
pub use player::Player;
pub use running::{Failure, MAX_GENERATION, advance};
pub use universe::Universe;

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::hashlife::HashLife;
    use super::tiles::Tiles;
    use super::*;
    use crate::life::blocks::{Blocks, Point};
    use crate::life::classics::classic;
    use crate::life::rule::Rule;
    use crate::model::grid::Size;
    use crate::model::{Seed, SeededRng};

    fn plain_step(cells: &BTreeSet<Point>, rule: Rule) -> BTreeSet<Point> {
        let mut totals = BTreeMap::new();
        for (&(row, column), way) in
            cells.iter().flat_map(|cell| (0..9).map(move |way| (cell, way)))
        {
            *totals.entry((row + way / 3 - 1, column + way % 3 - 1)).or_insert(0) += 1;
        }
        let lives = |cell: &Point, total: u16| if cells.contains(cell) { rule.survival << 1 } else { rule.birth } >> total & 1 == 1;
        totals
            .into_iter()
            .filter(|(cell, total)| lives(cell, *total))
            .map(|(cell, _)| cell)
            .collect()
    }

    fn soup(rng: &mut SeededRng) -> BTreeSet<Point> {
        let corner = [(); 2].map(|()| rng.below(120) as i128 - 70);
        (0..200)
            .map(|_| (corner[0] + rng.below(20) as i128, corner[1] + rng.below(20) as i128))
            .collect()
    }

    #[test]
    fn both_methods_and_the_choice_between_them_agree_with_the_plain_rules() {
        let mut rng = Seed(1).start_rng();
        for round in 0..40 {
            let random = Rule { birth: 2 * rng.below(256) as u16, survival: rng.below(512) as u16 };
            let (rule, generations) = if round % 2 == 0 {
                (Rule::CONWAY, rng.below(200))
            } else {
                (random, rng.below(36))
            };
            let mut cells = soup(&mut rng);
            let start: Blocks = cells.iter().copied().collect();
            (0..generations).for_each(|_| cells = plain_step(&cells, rule));
            let expected: Blocks = cells.iter().copied().collect();

            let mut tiles = Tiles::new(&start);
            tiles.advance(rule, generations as u64);
            assert_eq!(tiles.blocks(), expected, "{rule}");

            let mut life = HashLife::new(Plane::new(&start), rule, usize::MAX);
            life.work_left = u64::MAX;
            crate::engine_kit::bits::ones(generations as u64)
                .for_each(|power| life.leap(power as u32).unwrap());
            assert_eq!(life.plane.blocks().as_ref(), Some(&expected), "{rule}");

            let plane = advance(Plane::new(&start), rule, generations as u64, 64, &mut |_, _| true)
                .unwrap();
            assert_eq!(
                (plane.population(), plane.bounds()),
                (cells.len() as u128, expected.bounds())
            );
            assert!(plane.blocks().unwrap().cells().eq(cells));
        }
    }

    #[test]
    fn a_game_of_short_and_long_steps_shows_what_the_plain_rules_give() {
        let (mut rng, size) = (Seed(3).start_rng(), Size { rows: 16, columns: 38 });
        let (mut settled, mut unsettled) = (0, 0);
        for _ in 0..12 {
            let mut cells =
                BTreeSet::from_iter(soup(&mut rng).into_iter().take(20 + rng.below(60)));
            let mut universe = Universe::new(&cells.iter().copied().collect());
            let (mut rule, mut forecast) = (Rule::CONWAY, Forecast::default());
            for _ in 0..80 {
                match rng.below(40) {
                    0 => {
                        (rule, forecast) =
                            (Rule { birth: rule.birth ^ 1 << 6, ..rule }, Forecast::default())
                    }
                    1 => {
                        let cell = cells.first().map_or((0, 0), |cell| (cell.0, cell.1 - 1));
                        cells.insert(cell);
                        universe.toggle(cell);
                        forecast = Forecast::default();
                    }
                    kind => {
                        let count = if kind < 6 { 1 + rng.below(70) as u64 } else { 1 };
                        (0..count).for_each(|_| cells = plain_step(&cells, rule));
                        universe.step(rule, count, 64, &mut |_, _| true).unwrap();
                        forecast = forecast.after(count);
                    }
                }
                let blocks: Blocks = cells.iter().copied().collect();
                let fate = forecast.fate(&universe, rule);
                assert_eq!(fate, fate::fate(&blocks, rule));
                *if fate.is_some() { &mut settled } else { &mut unsettled } += 1;
                assert_eq!(universe.population(), cells.len() as u128);
                let zoom = rng.below(5) as u32;
                let corner = [(); 2].map(|()| (rng.below(80) as i128 - 70) >> zoom).into();
                let window = |universe: &Universe| universe.window(corner, size, zoom);
                assert_eq!(window(&universe), window(&Universe::new(&blocks)));
                assert_eq!(universe.blocks(), Some(blocks));
            }
        }
        assert!(settled > 100 && unsettled > 100, "{settled} and {unsettled}");
    }

    #[test]
    fn a_pattern_moves_to_the_origin_whole() {
        let mut rng = Seed(4).start_rng();
        for _ in 0..20 {
            let blocks: Blocks = soup(&mut rng).into_iter().collect();
            let (top, left) = blocks.bounds().unwrap().0;
            let moved = blocks.cells().map(|(row, column)| (row - top, column - left));
            assert_eq!(blocks.at_origin(), moved.collect());
        }
    }

    #[test]
    fn squares_of_any_size_know_whether_they_have_life() {
        let mut rng = Seed(2).start_rng();
        for _ in 0..10 {
            let (cells, mut plane) = (soup(&mut rng), Plane::new(&Blocks::default()));
            cells.iter().chain(&[(900, -900); 2]).for_each(|&cell| plane.toggle(cell));
            for level in 0..14 {
                let living: BTreeSet<Point> =
                    cells.iter().map(|&(row, column)| (row >> level, column >> level)).collect();
                let squares = (-80..80).flat_map(|row| (-80..80).map(move |column| (row, column)));
                assert_eq!(
                    squares.filter(|&at| plane.has_life(at, level)).collect::<BTreeSet<_>>(),
                    living
                );
            }
        }
    }

    #[test]
    fn a_glider_keeps_its_shape_to_the_last_generation() {
        let start = classic("glider").unwrap();
        let plane = advance(Plane::new(&start), Rule::CONWAY, MAX_GENERATION, 16, &mut |_, _| true)
            .unwrap();
        let moved = start.cells().map(|(row, column)| (row + (1 << 58), column + (1 << 58)));
        assert!(plane.blocks().unwrap().cells().eq(moved));
    }

    #[test]
    fn little_memory_gives_the_same_result_or_a_clear_failure() {
        let run = |name, rule: &str, generations, megabytes| {
            let plane = Plane::new(&classic(name).unwrap());
            advance(plane, rule.parse().unwrap(), generations, megabytes, &mut |_, _| true)
                .map(|plane| plane.population())
        };
        assert_eq!(run("acorn", "b3s23", 20_000, 1), Ok(633));
        assert_eq!(run("acorn", "b2s", 1 << 40, 1), Err(Failure::OutOfMemory));
    }

    #[test]
    #[ignore = "needs the public sets"]
    fn public_populations() {
        for line in crate::testing::public_data::lines("life/populations.txt") {
            let [file, generations, population] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let pattern = crate::life::format::reading::read_file(
                &crate::testing::public_data::path(&format!("life/{file}")),
                None,
            )
            .unwrap();
            let plane = advance(
                Plane::new(&pattern.blocks),
                Rule::CONWAY,
                generations.parse().unwrap(),
                1024,
                &mut |_, _| true,
            );
            assert_eq!(plane.unwrap().population().to_string(), population, "{line}");
        }
    }
}
