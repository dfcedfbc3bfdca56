//! Alternating inference chains. One end of a chain is true, so what contradicts both is false.

use std::collections::HashMap;

use super::links::{self, Claim, Link, Source};
use super::{FoundSteps, Pattern, Technique};
use crate::engine_kit::Sorting;
use crate::sudoku::digits::CELLS;
use crate::sudoku::engine::candidates::Candidates;

/// A person would lose the thread of a longer chain or a larger set.
const MAX_LINKS: usize = 10;
const MAX_SET_CELLS: u32 = 4;

pub fn add(chain: Vec<Link>, found: &mut FoundSteps) {
    found.add(chain[0].start.rivals() & chain[chain.len() - 1].end.rivals(), || {
        let must_be_absent =
            chain.iter().fold(Candidates::NONE, |all, link| all | link.must_be_absent());
        (Pattern::Chain(chain), must_be_absent)
    });
}

/// Finds skyscrapers, whose two links are parallel, or else two-string kites.
pub fn of_two_lines(is_parallel: bool, found: &mut FoundSteps) {
    let line = |link: Link| match link.source {
        Source::Unit(unit) if unit.0 < 18 => Some((unit.0, link)),
        _ => None,
    };
    let links = Vec::from_iter(links::in_units(found.grid, false).into_iter().filter_map(line));
    for &(one, first) in &links {
        for &(other, second) in &links {
            if one < other && (one / 9 == other / 9) == is_parallel && first.end.sees(second.start)
            {
                add(vec![first, second], found);
            }
        }
    }
}

/// Finds the shortest chains of the kind that `found` is for.
pub fn shortest(found: &mut FoundSteps) {
    let in_units = || links::in_units(found.grid, true);
    let in_sets = |most| links::in_sets(found.grid, most);
    let (links, most) = match found.technique {
        Technique::XChain => (in_units(), MAX_LINKS),
        Technique::XyChain => (in_sets(1), MAX_LINKS),
        Technique::AlmostLockedSets => (in_sets(MAX_SET_CELLS), 2),
        Technique::AlternatingChain => ([in_units(), in_sets(1)].concat(), MAX_LINKS),
        _ => ([in_units(), in_sets(MAX_SET_CELLS)].concat(), MAX_LINKS),
    };
    let graph = Graph::new(links, found.technique >= Technique::AlternatingChain);
    let mut chains = graph.shortest_chains(found.grid, most);
    chains.order_by_key(|chain| chain.iter().map(Link::size).sum::<u32>());
    chains.into_iter().for_each(|chain| add(chain, found));
}

/// The claims, by number, and what joins them.
struct Graph {
    /// The candidates that each claim contradicts. Its weak links are the claims that it
    /// contradicts.
    rivals: Vec<Candidates>,
    weak_links: Vec<Vec<usize>>,
    /// For each claim, the links that end in it and the claims that they start from, simplest first.
    strong_links: Vec<Vec<(usize, Link)>>,
}

/// For each claim, the candidates that make it false, and those that make it true, by some number
/// of links. So one breadth-first search follows the consequences of every candidate at once.
struct Level {
    false_by: Vec<Candidates>,
    true_by: Vec<Candidates>,
}

impl Graph {
    /// With `may_turn_in_cell`, two digits of one cell are a weak link too.
    fn new(mut links: Vec<Link>, may_turn_in_cell: bool) -> Self {
        links.order_by_key(Link::size);
        let (mut numbers, mut claims) = (HashMap::new(), Vec::<Claim>::new());
        let mut number = |claim| {
            *numbers.entry(claim).or_insert_with(|| {
                claims.push(claim);
                claims.len() - 1
            })
        };
        let links =
            Vec::from_iter(links.into_iter().map(|it| (number(it.start), number(it.end), it)));
        let mut strong_links = vec![Vec::new(); claims.len()];
        links.into_iter().for_each(|(start, end, link)| strong_links[end].push((start, link)));
        let rivals = Vec::from_iter(
            claims.iter().map(|claim| if may_turn_in_cell { claim.rivals() } else { claim.seen() }),
        );
        let mut by_first = vec![Vec::new(); 9 * CELLS];
        for (number, claim) in claims.iter().enumerate() {
            by_first[claim.digit * CELLS + claim.cells.trailing_zeros() as usize].push(number);
        }
        let contradicted = |rivals: &Candidates| {
            let near = rivals.iter().flat_map(|(cell, digit)| &by_first[digit * CELLS + cell]);
            let is_rival = |&it: &usize| claims[it].cells & !rivals.0[claims[it].digit] == 0;
            Vec::from_iter(near.copied().filter(is_rival))
        };
        let weak_links = rivals.iter().map(contradicted).collect();
        Self { rivals, weak_links, strong_links }
    }

    fn shortest_chains(&self, grid: &Candidates, most_links: usize) -> Vec<Vec<Link>> {
        let mut false_by = Vec::from_iter(self.rivals.iter().map(|&rivals| rivals & *grid));
        let mut levels = Vec::new();
        while levels.len() < most_links {
            let true_by = self.strong_links.iter().map(|links| {
                links.iter().fold(Candidates::NONE, |all, &(start, _)| all | false_by[start])
            });
            let true_by = Vec::from_iter(true_by);
            levels.push(Level { false_by, true_by });
            let true_by = &levels[levels.len() - 1].true_by;
            // A candidate is false if it makes one of its own rivals true.
            let mut chains = Vec::new();
            for end in (0..self.rivals.len()).filter(|_| levels.len() > 1) {
                let refuted = (true_by[end] & self.rivals[end]).iter().next();
                chains.extend(refuted.and_then(|refuted| self.traced(&levels, end, refuted)));
            }
            if !chains.is_empty() {
                return chains;
            }
            let false_next = self.weak_links.iter().map(|rivals| {
                rivals.iter().fold(Candidates::NONE, |all, &rival| all | true_by[rival])
            });
            false_by = false_next.collect();
        }
        Vec::new()
    }

    /// The chain by which a candidate makes the claim `end` true.
    fn traced(
        &self,
        levels: &[Level],
        mut end: usize,
        (cell, digit): (usize, usize),
    ) -> Option<Vec<Link>> {
        let mut chain = Vec::new();
        for (index, level) in levels.iter().enumerate().rev() {
            let mut links = self.strong_links[end].iter();
            let &(start, link) = links.find(|it| level.false_by[it.0].has(cell, digit))?;
            chain.insert(0, link);
            if let Some(earlier) = index.checked_sub(1) {
                let mut rivals = self.weak_links[start].iter();
                end = *rivals.find(|&&it| levels[earlier].true_by[it].has(cell, digit))?;
            }
        }
        Some(chain)
    }
}
