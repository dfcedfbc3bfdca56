//! The frontier is the cells that clues touch. It splits into independent regions, whose layouts
//! are counted apart.
//!
//! Cells under the same clues form a group, since only their number of mines matters. The count is
//! dynamic programming, in a sweep that takes the groups in turn. Its state is what each
//! half-finished clue still needs, so the layouts that agree on that are counted together.

use std::ops::Range;

use super::count::Count;
use super::problem::Problem;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Impossible,
    TooLarge,
}

/// The work that a count of layouts may still do.
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, work: usize) -> Result<(), Failure> {
        self.0 = self.0.checked_sub(work).ok_or(Failure::TooLarge)?;
        Ok(())
    }
}

pub struct Group {
    pub cells: Vec<usize>,
    clues: Vec<usize>,
}

/// The mines that each half-finished clue still needs, in four bits each.
type Needs = u128;

/// A state of the sweep. Its counts are by the mines used so far, from `fewest` up.
struct Node {
    fewest: usize,
    counts: Range<usize>,
}

struct Edge {
    from: usize,
    to: usize,
    mines: usize,
}

pub struct Region {
    pub groups: Vec<Group>,
    nodes: Vec<Node>,
    counts: Vec<Count>,
    edges: Vec<Edge>,
    /// Each group's edges.
    steps: Vec<Range<usize>>,
}

/// The regions, and the cells that no clue touches.
pub fn regions(
    problem: &Problem,
    budget: &mut Budget,
) -> Result<(Vec<Region>, Vec<usize>), Failure> {
    if problem.clues.iter().any(|clue| usize::from(clue.mines) > clue.cells().len()) {
        return Err(Failure::Impossible);
    }
    let (groups, untouched) = groups(problem);
    let regions = sweep_orders(groups, problem.clues.len())
        .into_iter()
        .map(|groups| Region::count(groups, problem, budget));
    Ok((regions.collect::<Result<_, _>>()?, untouched))
}

fn groups(problem: &Problem) -> (Vec<Group>, Vec<usize>) {
    let clues = problem.clues.iter().enumerate();
    let mut touches: Vec<(usize, usize)> =
        clues.flat_map(|(index, clue)| clue.cells().map(move |cell| (cell, index))).collect();
    touches.sort_unstable();
    let mut by_cell: Vec<&[(usize, usize)]> = touches.chunk_by(|a, b| a.0 == b.0).collect();
    let mut touched = by_cell.iter().map(|touches| touches[0].0).peekable();
    let untouched =
        problem.unknown.iter().copied().filter(|cell| touched.next_if_eq(cell).is_none()).collect();
    fn clues_of(touches: &[(usize, usize)]) -> impl Iterator<Item = usize> {
        touches.iter().map(|&(_, clue)| clue)
    }
    by_cell.sort_by(|a, b| clues_of(a).cmp(clues_of(b)));
    let groups = by_cell.chunk_by(|a, b| clues_of(a).eq(clues_of(b))).map(|alike| Group {
        cells: alike.iter().map(|touches| touches[0].0).collect(),
        clues: clues_of(alike[0]).collect(),
    });
    (groups.collect(), untouched)
}

/// Each region's groups, in an order that keeps few clues half finished: it always finishes the
/// begun clue that has the fewest groups left, and of those the oldest.
fn sweep_orders(groups: Vec<Group>, clue_count: usize) -> Vec<Vec<Group>> {
    let mut left = vec![Vec::new(); clue_count];
    for (index, group) in groups.iter().enumerate() {
        group.clues.iter().for_each(|&clue| left[clue].push(index));
    }
    let mut groups: Vec<Option<Group>> = groups.into_iter().map(Some).collect();
    let mut regions = Vec::new();
    for first in 0..clue_count {
        let (mut region, mut begun) = (Vec::new(), vec![first]);
        loop {
            begun.retain(|&clue| !left[clue].is_empty());
            let Some(&clue) = begun.iter().min_by_key(|&&clue| left[clue].len()) else { break };
            let index = left[clue][0];
            let group = groups[index].take().expect("a group is taken once");
            for &clue in &group.clues {
                left[clue].retain(|&other| other != index);
                if !begun.contains(&clue) {
                    begun.push(clue);
                }
            }
            region.push(group);
        }
        regions.extend((!region.is_empty()).then_some(region));
    }
    regions
}

/// The effect of one group on one of its clues.
struct ClueEffect {
    shift: usize,
    /// The clue's number if this group begins it, and else zero.
    begins: Needs,
    /// The number of the clue's cells that are in later groups.
    room: usize,
}

impl Region {
    fn count(groups: Vec<Group>, problem: &Problem, budget: &mut Budget) -> Result<Self, Failure> {
        let nodes = vec![Node { fewest: 0, counts: 0..1 }];
        let mut region = Self {
            groups: Vec::new(),
            nodes,
            counts: vec![Count::ONE],
            edges: Vec::new(),
            steps: Vec::new(),
        };
        let (mut begun, mut layer, mut moves) = (Vec::new(), vec![0], Vec::new());
        for group in &groups {
            let clue_effects = clue_effects(group, problem, &mut begun)?;
            let first_node = region.nodes.len() - layer.len();
            moves.clear();
            for (from, needs) in (first_node..).zip(layer.drain(..)) {
                let options = 0..=group.cells.len();
                moves.extend(options.filter_map(|mines| {
                    Some((needs_after(needs, &clue_effects, mines)?, from, mines))
                }));
            }
            moves.sort_unstable();
            let first_edge = region.edges.len();
            for arrivals in moves.chunk_by(|a, b| a.0 == b.0) {
                layer.push(arrivals[0].0);
                region.add_node(arrivals, group.cells.len(), budget)?;
            }
            region.steps.push(first_edge..region.edges.len());
        }
        if layer.is_empty() { Err(Failure::Impossible) } else { Ok(Self { groups, ..region }) }
    }

    fn add_node(
        &mut self,
        arrivals: &[(Needs, usize, usize)],
        group_size: usize,
        budget: &mut Budget,
    ) -> Result<(), Failure> {
        let spans = arrivals.iter().map(|&(_, from, mines)| {
            let Node { fewest, counts } = &self.nodes[from];
            (fewest + mines, fewest + mines + counts.len())
        });
        let (fewest, end) = spans.fold((usize::MAX, 0), |(a, b), (c, d)| (a.min(c), b.max(d)));
        // The budget charges for memory, which is dearer than arithmetic.
        budget.spend(arrivals.len() * (end - fewest + 8) * 16)?;
        let start = self.counts.len();
        self.counts.resize(start + end - fewest, Count::ZERO);
        for &(_, from, mines) in arrivals {
            let (source, ways) = (&self.nodes[from], BINOMIALS[group_size][mines]);
            for (from, to) in source.counts.clone().zip(start + source.fewest + mines - fewest..) {
                self.counts[to] = self.counts[to] + self.counts[from] * ways;
            }
            self.edges.push(Edge { from, to: self.nodes.len(), mines });
        }
        self.nodes.push(Node { fewest, counts: start..self.counts.len() });
        Ok(())
    }

    /// The fewest mines that the region can hold, and its layouts with that many and each further
    /// one.
    pub fn layouts(&self) -> (usize, &[Count]) {
        let last = &self.nodes[self.nodes.len() - 1];
        (last.fewest, &self.counts[last.counts.clone()])
    }

    /// The backward sweep. For one cell of each group, it counts the whole board's layouts in which
    /// that is mined and is safe. `elsewhere` has the ways to fill the rest of the board, for each
    /// count in `layouts`.
    pub fn tally(&self, elsewhere: &[Count]) -> Vec<(Count, Count)> {
        let mut onward = vec![Count::ZERO; self.counts.len() - elsewhere.len()];
        onward.extend(elsewhere);
        let mut tallies = vec![(Count::ZERO, Count::ZERO); self.groups.len()];
        for ((step, group), (mined, safe)) in
            self.steps.iter().zip(&self.groups).zip(&mut tallies).rev()
        {
            let size = group.cells.len();
            for &Edge { from, to, mines } in &self.edges[step.clone()] {
                let (source, target) = (&self.nodes[from], &self.nodes[to]);
                let mut through = Count::ZERO;
                for (from, to) in source
                    .counts
                    .clone()
                    .zip(target.counts.start + source.fewest + mines - target.fewest..)
                {
                    through += self.counts[from] * onward[to];
                    onward[from] = onward[from] + onward[to] * BINOMIALS[size][mines];
                }
                *safe += through * BINOMIALS[size - 1][mines];
                *mined += through * (BINOMIALS[size][mines] - BINOMIALS[size - 1][mines]);
            }
        }
        tallies
    }
}

/// The group's effect on each of its clues. `begun` has a slot for each half-finished clue, with
/// its cells still to come.
fn clue_effects(
    group: &Group,
    problem: &Problem,
    begun: &mut Vec<(usize, usize)>,
) -> Result<Vec<ClueEffect>, Failure> {
    let mut clue_effects = Vec::with_capacity(group.clues.len());
    for &clue in &group.clues {
        let known = begun.iter().position(|&(other, _)| other == clue);
        let is_free = |slot: &usize| begun[*slot].1 == 0 && !group.clues.contains(&begun[*slot].0);
        let slot = known.or_else(|| (0..begun.len()).find(is_free)).unwrap_or(begun.len());
        if slot == Needs::BITS as usize / 4 {
            return Err(Failure::TooLarge);
        }
        begun.resize(begun.len().max(slot + 1), (0, 0));
        let cells = if known.is_some() { begun[slot].1 } else { problem.clues[clue].cells().len() };
        begun[slot] = (clue, cells - group.cells.len());
        let begins = if known.is_some() { 0 } else { problem.clues[clue].mines.into() };
        clue_effects.push(ClueEffect { shift: 4 * slot, begins, room: begun[slot].1 });
    }
    Ok(clue_effects)
}

fn needs_after(needs: Needs, clue_effects: &[ClueEffect], mines: usize) -> Option<Needs> {
    clue_effects.iter().try_fold(needs, |needs, effect| {
        let left = ((needs >> effect.shift & 15) + effect.begins).checked_sub(mines as Needs)?;
        (left <= effect.room as Needs).then(|| needs & !(15 << effect.shift) | left << effect.shift)
    })
}

/// The binomial coefficients, as Pascal's triangle.
const BINOMIALS: [[f64; 9]; 9] = {
    let (mut ways, mut index) = ([[0.0; 9]; 9], 0);
    while index < 81 {
        let (total, chosen) = (index / 9, index % 9);
        if chosen == 0 {
            ways[total][0] = 1.0;
        } else if total > 0 {
            ways[total][chosen] = ways[total - 1][chosen - 1] + ways[total - 1][chosen];
        }
        index += 1;
    }
    ways
};
