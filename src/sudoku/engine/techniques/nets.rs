//! Forcing nets: a candidate is false if the singles that would follow from it end in a contradiction.
//! Unlike a chain's link, each single may rest on several earlier ones.

use super::{Claim, FoundSteps, Pattern};
use crate::engine_kit::Sorting;
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::{CELLS, Unit};
use crate::sudoku::engine::candidates::{ALL_DIGITS, Candidates};

/// A longer net is trial and error, which teaches nothing.
const MAX_SINGLES: u32 = 12;
/// Nets this much longer than the shortest count too, since one of them may save several steps.
const SLACK: usize = 2;
const RULES: usize = CELLS + 27 * 9;

/// A constraint that every solution satisfies.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    DigitFor(usize),
    PlaceIn(Unit, usize),
}

impl Rule {
    /// The four rules that a candidate would satisfy.
    fn of(cell: usize, digit: usize) -> [Self; 4] {
        let [row, column, block] = Unit::of(cell).map(|unit| Self::PlaceIn(unit, digit));
        [Self::DigitFor(cell), block, row, column]
    }

    fn number(self) -> usize {
        match self {
            Self::DigitFor(cell) => cell,
            Self::PlaceIn(unit, digit) => CELLS + 9 * unit.0 + digit,
        }
    }

    /// The candidates that would satisfy the rule.
    pub fn ways(self) -> Candidates {
        match self {
            Self::DigitFor(cell) => Candidates::at(1 << cell, ALL_DIGITS),
            Self::PlaceIn(unit, digit) => Candidates::at(unit.cells(), 1 << digit),
        }
    }
}

/// Candidates are given by cell and digit.
#[derive(Clone, Debug)]
pub struct Net {
    pub supposed: (usize, usize),
    /// Each single is the last way left to satisfy its rule.
    pub singles: Vec<(Rule, (usize, usize))>,
    /// The singles leave no way to satisfy this rule.
    pub broken: Rule,
}

pub fn shortest(found: &mut FoundSteps) {
    let (grid, mut counts) = (*found.grid, [0; RULES]);
    let rules = grid.iter().flat_map(|(cell, digit)| Rule::of(cell, digit));
    rules.for_each(|rule| counts[rule.number()] += 1);
    let mut nets = Vec::from_iter(grid.iter().filter_map(|it| refutation(grid, counts, it)));
    nets.order_by_key(|net| net.singles.len());
    let most = nets.first().map_or(0, |net| net.singles.len() + SLACK);
    for net in nets.into_iter().take_while(|net| net.singles.len() <= most) {
        let rules = net.singles.iter().map(|single| single.0).chain([net.broken]);
        let must_be_absent =
            rules.fold(Candidates::NONE, |all, rule| all | rule.ways()).without(grid);
        let (cell, digit) = net.supposed;
        found.add(Candidates::at(1 << cell, 1 << digit), || (Pattern::Net(net), must_be_absent));
    }
}

/// Follows the singles, always taking the one that rests on the fewest others. `counts` has the
/// ways left for each rule.
fn refutation(
    mut grid: Candidates,
    mut counts: [u8; RULES],
    supposed: (usize, usize),
) -> Option<Net> {
    // A rule's reasons are a bit for each of the `placed` that it rests on.
    let (mut reasons, mut waiting) = ([0_u128; RULES], Vec::<Rule>::new());
    let (mut placed, mut filled) = (vec![(Rule::DigitFor(supposed.0), supposed)], 0_u128);
    loop {
        let (rule, (cell, digit)) = placed[placed.len() - 1];
        let reason = reasons[rule.number()] | 1 << (placed.len() - 1);
        let struck = Claim { digit, cells: 1 << cell }.rivals() & grid;
        (grid, filled) = (grid.without(struck), filled | 1 << cell);
        for rule in struck.iter().flat_map(|(cell, digit)| Rule::of(cell, digit)) {
            reasons[rule.number()] |= reason;
            counts[rule.number()] -= 1;
            waiting.extend((counts[rule.number()] == 1).then_some(rule));
        }
        placed.push(loop {
            let cost = |it: &Rule| (reasons[it.number()].count_ones(), counts[it.number()]);
            let cheapest = (0..waiting.len()).min_by_key(|&index| cost(&waiting[index]))?;
            let next = waiting.remove(cheapest);
            if cost(&next).0 > MAX_SINGLES + 1 {
                return None;
            }
            match (next.ways() & grid).iter().next() {
                Some((cell, _)) if filled >> cell & 1 == 1 => {}
                Some(single) => break (next, single),
                None => {
                    let singles = ones(reasons[next.number()] & !1).map(|index| placed[index]);
                    return Some(Net { supposed, singles: singles.collect(), broken: next });
                }
            }
        });
    }
}
