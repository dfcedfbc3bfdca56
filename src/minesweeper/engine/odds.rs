//! The exact chance of a mine in each cell, when all layouts that fit are equally likely.

use super::count::Count;
use super::frontier::{Budget, Failure, Region, regions};
use super::problem::{Clue, Problem};
use crate::minesweeper::view::View;

/// This much work fits within a second and 300 MB.
const BUDGET: usize = 200_000_000;

/// Cells that share their odds.
pub struct OddsGroup {
    pub cells: Vec<usize>,
    /// The chance of a mine. It is exactly 0 or 1 only where that is certain.
    pub chance: f64,
    /// Whether any clue touches these cells.
    pub is_touched: bool,
}

pub struct Odds {
    pub layouts: Count,
    pub groups: Vec<OddsGroup>,
    /// The work that counting the layouts took.
    pub work: usize,
}

impl Odds {
    /// Computes the odds for any view, even one that no board could give.
    pub fn of_view(view: &View) -> Result<Self, Failure> {
        // The number of mines sets the size of some tables, so it is checked first.
        if view.mines > view.covered_cells().count() {
            return Err(Failure::Impossible);
        }
        let mut problem = Problem::new(view, &vec![false; view.size.area()]);
        let obvious = problem.propagate_single_clues().ok_or(Failure::Impossible)?;
        let mut odds = Self::of(&problem)?;
        let certain = |(cell, mined)| OddsGroup {
            cells: vec![cell],
            chance: f64::from(mined),
            is_touched: true,
        };
        odds.groups.extend(obvious.into_iter().map(certain));
        Ok(odds)
    }

    pub fn of(problem: &Problem) -> Result<Self, Failure> {
        let mut budget = Budget(BUDGET);
        let (regions, untouched) = regions(problem, &mut budget)?;
        let fewest: usize = regions.iter().map(|region| region.layouts().0).sum();
        let spare = problem.mines.checked_sub(fewest).ok_or(Failure::Impossible)?;
        let before = prefix_convolutions(&regions, spare, &mut budget)?;
        let frontier = &before[regions.len()];

        // `after` has the ways to fill the untouched cells, by the spare mines that the frontier
        // takes.
        let ways = |cells: usize, mines: usize| Count::binomials(cells, mines).into_iter().rev();
        let mut after: Vec<Count> = ways(untouched.len(), spare).take(frontier.len()).collect();
        let layouts = dot(frontier, &after);
        if layouts.is_zero() {
            return Err(Failure::Impossible);
        }
        let mut groups = Vec::new();
        if !untouched.is_empty() {
            let terms = || {
                frontier
                    .iter()
                    .zip(&after)
                    .zip((0..=spare).rev())
                    .map(|((&a, &b), left)| (a * b, left))
            };
            let mined = terms().map(|(count, left)| count * left as f64).sum();
            let safe = terms()
                .map(|(count, left)| count * untouched.len().saturating_sub(left) as f64)
                .sum();
            groups.push(OddsGroup {
                cells: untouched,
                chance: chance(mined, safe),
                is_touched: false,
            });
        }
        for (index, region) in regions.into_iter().enumerate().rev() {
            let (own, before) = (region.layouts().1, &before[index]);
            let from = |taken: usize| after.get(taken..).unwrap_or_default();
            let elsewhere: Vec<Count> =
                (0..own.len()).map(|taken| dot(before, from(taken))).collect();
            after = (0..before.len()).map(|taken| dot(own, from(taken))).collect();
            for ((mined, safe), group) in region.tally(&elsewhere).into_iter().zip(region.groups) {
                groups.push(OddsGroup {
                    cells: group.cells,
                    chance: chance(mined, safe),
                    is_touched: true,
                });
            }
        }
        Ok(Self { layouts, groups, work: BUDGET - budget.0 })
    }

    /// Each cell with its chance, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, f64)> {
        self.groups.iter().flat_map(|group| group.cells.iter().map(|&cell| (cell, group.chance)))
    }

    pub fn cells_with(&self, chance: f64) -> impl Iterator<Item = usize> {
        let groups = self.groups.iter().filter(move |group| group.chance == chance);
        groups.flat_map(|group| group.cells.iter().copied())
    }
}

/// The chance that any of the covered `cells` is mined, and whether that is exact. `odds` are the view's.
pub fn chance_of_any_mine(view: &View, odds: &Odds, cells: &[usize]) -> (f64, bool) {
    let risks =
        Vec::from_iter(odds.cells().filter(|(cell, chance)| *chance > 0.0 && cells.contains(cell)));
    let greatest = risks.iter().map(|risk| risk.1).fold(0.0, f64::max);
    if risks.len() < 2 || greatest == 1.0 {
        return (greatest, true);
    }
    let mut problem = Problem::new(view, &vec![false; view.size.area()]);
    problem.clues.push(Clue::new(risks.iter().map(|risk| risk.0), 0));
    match problem
        .propagate_single_clues()
        .ok_or(Failure::Impossible)
        .and_then(|_| Odds::of(&problem))
    {
        Ok(all_safe) => ((1.0 - all_safe.layouts.divided_by(odds.layouts)).max(greatest), true),
        Err(Failure::Impossible) => (1.0, true),
        Err(_) => (greatest, false),
    }
}

/// The layouts of no region, then of the first, the first two and so on, each by spare mines taken.
fn prefix_convolutions(
    regions: &[Region],
    spare: usize,
    budget: &mut Budget,
) -> Result<Vec<Vec<Count>>, Failure> {
    let mut products = vec![vec![Count::ONE]];
    for region in regions {
        let (so_far, own) = (&products[products.len() - 1], region.layouts().1);
        budget.spend(so_far.len() * (3 * own.len() + 16))?;
        let mut product = vec![Count::ZERO; (so_far.len() + own.len() - 1).min(spare + 1)];
        for (taken, &count) in so_far.iter().enumerate() {
            product[taken..].iter_mut().zip(own).for_each(|(sum, &ways)| *sum += count * ways);
        }
        products.push(product);
    }
    Ok(products)
}

fn dot(a: &[Count], b: &[Count]) -> Count {
    a.iter().zip(b).map(|(&a, &b)| a * b).sum()
}

fn chance(mined: Count, safe: Count) -> f64 {
    match (mined.is_zero(), safe.is_zero()) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => mined.divided_by(mined + safe).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
    }
}
