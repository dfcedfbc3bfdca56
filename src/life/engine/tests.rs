//! The plain rules, and each way to run a pattern checked against them.

use std::collections::{BTreeMap, BTreeSet};

use super::hashlife::HashLife;
use super::tiles::Tiles;
use super::*;
use crate::life::blocks::{Blocks, Point};
use crate::life::classics::classic;
use crate::life::grid::BoundedGrid;
use crate::life::rule::Rule;
use crate::model::grid::Size;
use crate::model::{Seed, SeededRng};

fn plain_step(cells: &BTreeSet<Point>, rule: Rule) -> BTreeSet<Point> {
    const RING: [Point; 8] = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
    let wrapped = |place: i128, way: usize| match rule.grid {
        Some(BoundedGrid { wraps: true, lengths }) if lengths[way] > 0 => {
            let length = i128::from(lengths[way]);
            (place + length / 2).rem_euclid(length) - length / 2
        }
        _ => place,
    };
    let mut rings = BTreeMap::from_iter(cells.iter().map(|&cell| (cell, 0)));
    for (cell, (bit, way)) in cells.iter().flat_map(|it| (0..).zip(RING).map(move |way| (it, way)))
    {
        *rings.entry((wrapped(cell.0 - way.0, 0), wrapped(cell.1 - way.1, 1))).or_default() |=
            1 << bit;
    }
    rings.retain(|cell, ring| {
        let set = if cells.contains(cell) { rule.survival } else { rule.birth };
        set.contains(*ring) && rule.grid.is_none_or(|grid| grid.contains(*cell))
    });
    rings.into_keys().collect()
}

/// Half of the random rules have letters for the neighbourhood's shape.
fn random_rule(rng: &mut SeededRng) -> Rule {
    let shapes = if rng.percent(50) { &["", "c", "-e", "e"][..] } else { &[""] };
    let mut half = |first| {
        let count = |it: usize| {
            let shapes = if it.is_multiple_of(8) { "" } else { rng.pick(shapes)? };
            rng.percent(50).then(|| format!("{it}{shapes}"))
        };
        String::from_iter((first..9).filter_map(count))
    };
    format!("b{}/s{}", half(1), half(0)).parse().unwrap()
}

#[test]
fn bounded_grids_agree_with_the_plain_rules() {
    let mut rng = Seed(5).start_rng();
    for round in 0..150 {
        let lengths = [(); 2].map(|()| rng.pick(&[0, 1, 2, 7, 16, 47, 48, 49, 60, 100]).unwrap());
        let grid = BoundedGrid { wraps: rng.percent(50), lengths: [lengths[0], lengths[1].max(1)] };
        let (rule, most) =
            if round % 2 == 0 { (Rule::CONWAY, 300) } else { (random_rule(&mut rng), 12) };
        let (rule, generations) = (Rule { grid: Some(grid), ..rule }, rng.below(most));
        let (top, left) = grid.corners(((0, 0), (0, 0))).0;
        let cells = (0..100).map(|_| (top + rng.below(14) as i128, left + rng.below(14) as i128));
        let mut cells = BTreeSet::from_iter(cells.filter(|&cell| grid.contains(cell)));
        let start = Plane::new(&cells.iter().copied().collect());
        (0..generations).for_each(|_| cells = plain_step(&cells, rule));
        let plane = advance(start, rule, generations as u64, 64, &mut |_, _| true).unwrap();
        assert!(plane.blocks().unwrap().cells().eq(cells), "{rule} {generations}");
    }
}

#[test]
fn a_glider_goes_round_a_torus_to_the_last_generation() {
    let (rule, start) = ("B3/S23:T16,64".parse().unwrap(), classic("glider").unwrap());
    let plane = advance(Plane::new(&start), rule, MAX_GENERATION - 4, 16, &mut |_, _| true);
    assert_eq!(plane.unwrap().blocks(), Some(start.moved((-1, -1))));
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
        let random = random_rule(&mut rng);
        let (rule, generations) =
            if round % 2 == 0 { (Rule::CONWAY, rng.below(200)) } else { (random, rng.below(36)) };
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

        let plane =
            advance(Plane::new(&start), rule, generations as u64, 64, &mut |_, _| true).unwrap();
        assert_eq!((plane.population(), plane.bounds()), (cells.len() as u128, expected.bounds()));
        assert!(plane.blocks().unwrap().cells().eq(cells));
    }
}

#[test]
fn a_game_of_short_and_long_steps_shows_what_the_plain_rules_give() {
    let (mut rng, size) = (Seed(3).start_rng(), Size { rows: 16, columns: 38 });
    let (mut settled, mut unsettled) = (0, 0);
    for _ in 0..12 {
        let mut cells = BTreeSet::from_iter(soup(&mut rng).into_iter().take(20 + rng.below(60)));
        let mut universe = Universe::new(&cells.iter().copied().collect());
        let (mut rule, mut forecast) = (Rule::CONWAY, Forecast::default());
        for _ in 0..80 {
            match rng.below(40) {
                0 => {
                    let other = if rule == Rule::CONWAY { "highlife" } else { "life" };
                    (rule, forecast) = (other.parse().unwrap(), Forecast::default())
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
    let plane =
        advance(Plane::new(&start), Rule::CONWAY, MAX_GENERATION, 16, &mut |_, _| true).unwrap();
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
        let pattern = crate::life::format::parser::read_file(
            &crate::testing::public_data::path(&format!("life/{file}")),
            None,
        )
        .unwrap();
        let plane = advance(
            pattern.into_plane(),
            Rule::CONWAY,
            generations.parse().unwrap(),
            1024,
            &mut |_, _| true,
        );
        assert_eq!(plane.unwrap().population().to_string(), population, "{line}");
    }
}
