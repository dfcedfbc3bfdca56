//! Tests of the engine against brute force.

use super::count::Count;
use super::*;
use crate::minesweeper::view::View;
use crate::model::grid::Size;
use crate::model::{Seed, SeededRng};

/// Every layout that fits, as a bit for each cell. The board is small.
fn all_layouts(view: &View) -> Vec<u32> {
    let covered: u32 = view.covered_cells().map(|cell| 1 << cell).sum();
    let next =
        |&subset: &u32| Some(subset.wrapping_sub(covered) & covered).filter(|&next| next != 0);
    let fits = |&layout: &u32| {
        let agrees = |cell: usize| {
            view.numbers[cell].is_none_or(|number| number == shown(view.size, layout, cell))
        };
        layout.count_ones() as usize == view.mines && (0..view.size.area()).all(agrees)
    };
    std::iter::successors(Some(0), next).filter(fits).collect()
}

fn shown(size: Size, layout: u32, cell: usize) -> u8 {
    size.around(cell).filter(|next| layout >> next & 1 == 1).count() as u8
}

/// A real board of up to 20 cells, with some of its safe cells revealed.
fn small_view(rng: &mut SeededRng) -> View {
    let size = Size { rows: 1 + rng.below(4), columns: 3 + rng.below(3) };
    let mut view = View::covered(size, 1 + rng.below(size.area() / 3));
    let mined = scatter(size, view.mines, &[], rng);
    for cell in (0..size.area()).filter(|&cell| !mined[cell] && rng.percent(35)) {
        view.numbers[cell] = Some(size.around(cell).filter(|&next| mined[next]).count() as u8);
    }
    view
}

#[test]
fn odds_agree_with_brute_force_and_impossible_boards_are_refused() {
    let (mut rng, mut impossible) = (Seed(1).start_rng(), 0);
    for round in 0..1500 {
        let mut view = small_view(&mut rng);
        match round % 5 {
            0 => view.mines = rng.below(12),
            1 => view.numbers[0] = Some(rng.below(4) as u8),
            _ => {}
        }
        let layouts = all_layouts(&view);
        let Ok(odds) = Odds::of_view(&view) else {
            assert!(layouts.is_empty(), "{view:?}");
            impossible += 1;
            continue;
        };
        assert!((odds.layouts.divided_by(Count::ONE) - layouts.len() as f64).abs() < 1e-6);
        assert_eq!(odds.cells().count(), view.covered_cells().count());
        for (cell, chance) in odds.cells() {
            let exact = layouts.iter().filter(|&layout| layout >> cell & 1 == 1).count() as f64
                / layouts.len() as f64;
            assert!(
                (chance - exact).abs() < 1e-12 && (chance.fract() == 0.0) == (exact.fract() == 0.0),
                "{view:?}"
            );
        }
    }
    assert!(impossible > 100);
}

#[test]
fn odds_on_the_largest_board_add_up_to_its_mines() {
    let (size, mut rng) = (Size { rows: 100, columns: 100 }, Seed(1).start_rng());
    let (mined, mut view) = (scatter(size, 3000, &[], &mut rng), View::covered(size, 3000));
    (0..400)
        .map(|_| rng.below(size.area()))
        .filter(|&cell| !mined[cell])
        .for_each(|cell| view.reveal(cell, &mined, drop));
    let total: f64 = Odds::of_view(&view).unwrap().cells().map(|(_, chance)| chance).sum();
    assert!((total - 3000.0).abs() < 1e-6, "{total}");
}

#[test]
fn a_frontier_too_large_to_count_still_gets_a_guess() {
    let rows = format!("{} {} ", ".4".repeat(40) + ".", ".".repeat(81)).repeat(40);
    let view = View::drawn(&rows, 3000);
    assert!(matches!(Odds::of_view(&view), Err(Failure::TooLarge)));
    assert!(matches!(advise(&view, &mut Deducer::new(&view)), NextMove::Guess(_, None)));
}

/// The most layouts that any way of playing wins, starting with `first` if that is given.
fn plain_wins(size: Size, layouts: &[u32], open: &[usize], first: Option<usize>) -> usize {
    let wins_from = |&cell: &usize| {
        let rest: Vec<usize> = open.iter().copied().filter(|&other| other != cell).collect();
        let part = |number| {
            layouts
                .iter()
                .copied()
                .filter(|&layout| layout >> cell & 1 == 0 && shown(size, layout, cell) == number)
                .collect::<Vec<_>>()
        };
        (0..9).map(|number| plain_wins(size, &part(number), &rest, None)).sum::<usize>()
    };
    if layouts.len() < 2 {
        layouts.len()
    } else {
        open.iter()
            .filter(|&&cell| first.is_none_or(|first| cell == first))
            .map(wins_from)
            .max()
            .unwrap()
    }
}

#[test]
fn advice_is_sound_and_the_last_guesses_are_perfect() {
    let (mut rng, mut guesses) = (Seed(2).start_rng(), 0);
    for view in (0..3000).map(|_| small_view(&mut rng)) {
        let open: Vec<usize> = view.covered_cells().collect();
        if open.len() == view.mines || open.len() == view.size.area() {
            continue;
        }
        let layouts = all_layouts(&view);
        let is_safe = |cell: &usize| layouts.iter().all(|layout| layout >> cell & 1 == 0);
        match advise(&view, &mut Deducer::new(&view)) {
            NextMove::Safe(cells, _) => {
                assert!(!cells.is_empty() && cells.iter().all(is_safe), "{view:?}")
            }
            NextMove::Guess(..) if open.len() > 8 => assert!(!open.iter().any(is_safe), "{view:?}"),
            NextMove::Guess(cell, _) => {
                let wins = |first| plain_wins(view.size, &layouts, &open, first);
                assert_eq!(wins(Some(cell)), wins(None), "{view:?}");
                guesses += 1;
            }
        }
    }
    assert!(guesses > 100);
}

#[test]
fn no_guess_boards_are_cleared_by_exact_odds_without_a_guess() {
    let mut rng = Seed(3).start_rng();
    let tightest = (0..25).map(|first| (5, 5, 6, first));
    for (rows, columns, mines, first) in
        tightest.chain((0..20).flat_map(|first| [(16, 30, 99, 23 * first), (5, 40, 50, 7 * first)]))
    {
        let size = Size { rows, columns };
        let (mined, mut view) =
            (without_guessing(size, mines, first, &mut rng), View::covered(size, mines));
        assert_eq!(mined.iter().filter(|&&mine| mine).count(), mines);
        let mut safe = vec![first];
        while !safe.is_empty() {
            assert!(safe.iter().all(|&cell| !mined[cell]));
            safe.iter().for_each(|&cell| view.reveal(cell, &mined, drop));
            safe = Odds::of_view(&view).unwrap().cells_with(0.0).collect();
        }
        assert_eq!(view.covered_cells().count(), mines);
    }
}

#[test]
fn the_first_cell_is_safe_however_many_the_mines() {
    let size = Size { rows: 9, columns: 9 };
    for (seed, mines) in (0..81).flat_map(|seed| [10, 72, 73, 80].map(|mines| (seed, mines))) {
        let mined =
            scatter(size, mines, &opening(size, mines, seed), &mut Seed(seed as u64).start_rng());
        assert!(!mined[seed] && mined.iter().filter(|&&mine| mine).count() == mines);
    }
}
