//! Tree search guided by the network: PUCT, as in AlphaGo.
//!
//! Leaves are chosen in batches whose size depends only on the visits so far, and each has a fixed
//! symmetry. So threads can share a batch, and the result is the same for any number of them.

use std::ops::Range;
use std::thread;

use super::evaluation::Evaluation;
use super::memory::Memory;
use super::network::Network;
use super::position::{PASS, Position, RecentMoves};
use super::restrictions::{Restriction, permits};
use crate::engine_kit::Sorting;
use crate::go::moves::Move;
use crate::go::points::{Point, Points};
use crate::go::state::State;
use crate::model::colour::Colour;
use crate::model::{KeepGoing, Seed};

/// Below the root, only this many of the likeliest moves are kept, and a pass.
const WIDTH: usize = 24;
/// A batch gains a leaf with every so many visits, which is too slow to blunt the search.
const VISITS_A_LEAF: u32 = 96;
const LARGEST_BATCH: u32 = 64;
const EXPLORATION: f32 = 0.5;
/// A position is explored more if its visits' utilities are spread wider than is usual.
const USUAL_SPREAD: f32 = 0.15;
const SPREAD_SHARE: f32 = 0.7;
const FIRST_PLAY_REDUCTION: f32 = 0.14;
const MARGIN_SHARE: f32 = 0.15;
/// The best move is the one that is best after so many standard errors are taken off its utility,
/// among those with this share of the visits of the most searched.
const STANDARD_ERRORS: f32 = 2.2;
const LEAST_SHARE: f32 = 0.15;

#[derive(Clone)]
pub struct RatedMove {
    /// The move's point, or `None` for a pass.
    pub point: Option<Point>,
    /// The mover's chance of winning with this move.
    pub chance: f32,
    /// The mover's lead in points with this move, after komi.
    pub lead: f32,
    /// The blend of the chance and the lead that the search goes by, from 0 to 1.
    pub utility: f32,
    pub visits: u32,
    /// The network's chance that this move is the best.
    pub prior: f32,
    /// The moves that the search expects after this one.
    pub replies: Vec<Point>,
}

impl RatedMove {
    pub fn to_move(&self) -> Move {
        self.point.map_or(Move::Pass(Points::NONE), Move::Stone)
    }
}

/// A move, with totals for the side that makes it.
#[derive(Clone, Copy, Default)]
struct Node {
    prior: f32,
    /// A visit that is not yet evaluated counts as a loss, which sends the next one elsewhere.
    visits: u32,
    utility: f32,
    squared_utility: f32,
    chance: f32,
    lead: f32,
    first_child: u32,
    child_count: u16,
    point: u16,
}

impl Node {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    fn mean_utility(&self) -> f32 {
        self.utility / self.visits as f32
    }

    /// The sum of the squared gaps between each visit's utility and their mean.
    fn squared_gaps(&self) -> f32 {
        (self.squared_utility - self.utility * self.mean_utility()).max(0.0)
    }

    /// A utility that the move very likely has. Even visits that agree leave some doubt.
    fn lower_bound(&self) -> f32 {
        let error = (self.squared_gaps() + 0.25).sqrt() / self.visits as f32;
        self.mean_utility() - STANDARD_ERRORS * error
    }
}

struct Leaf {
    path: Vec<usize>,
    position: Position,
    recent: RecentMoves,
    symmetry: usize,
}

pub struct Puct<'a> {
    network: &'a Network,
    root: (Position, RecentMoves),
    allowed: Points,
    restrictions: &'a [Restriction],
    mover: Colour,
    /// So many of the likeliest moves at the root get a visit before any gets a second.
    pub fewest_tried: usize,
    komi: f32,
    /// The lead that the mover at the root can expect. Points matter most near that lead.
    expected_lead: f32,
    nodes: Vec<Node>,
    /// This number decides the symmetry under which the network sees each position.
    mood: u32,
    memory: Option<Memory>,
}

impl<'a> Puct<'a> {
    /// Starts a search with the built-in network, which uses what the last such search found. At the
    /// root, only passing and the `allowed` points are tried.
    pub fn new(state: &State, allowed: Points, mood: u32) -> Self {
        let network = Network::built_in(state.board().size());
        let search = Self::restricted(network, state, (allowed, &[]), mood);
        Self { memory: Some(Memory::recall()), ..search }
    }

    /// Where the restrictions leave no move, a pass is tried.
    pub fn restricted(
        network: &'a Network,
        state: &State,
        (allowed, restrictions): (Points, &'a [Restriction]),
        mood: u32,
    ) -> Self {
        let mut search = Self {
            network,
            root: Position::with_past(state),
            allowed,
            restrictions,
            mover: state.to_move(),
            fewest_tried: 0,
            komi: state.area_komi() as f32,
            expected_lead: 0.0,
            nodes: vec![Node::default()],
            mood,
            memory: None,
        };
        search.grow(1);
        search
    }

    /// Makes a pass less likely than the best stone, for when the game is known not to be over. The
    /// network may be so sure of a pass that no stone would otherwise be tried.
    pub fn lower_pass_prior(&mut self) {
        let children = self.nodes[0].children();
        let moves = &mut self.nodes[children];
        let is_pass = |node: &Node| usize::from(node.point) == PASS;
        let stones = moves.iter().filter(|it| !is_pass(it)).map(|it| it.prior);
        let Some(best) = stones.reduce(f32::max) else { return };
        moves
            .iter_mut()
            .filter(|it| is_pass(it))
            .for_each(|it| it.prior = it.prior.min(best / 2.0));
        let total: f32 = moves.iter().map(|it| it.prior).sum();
        moves.iter_mut().for_each(|it| it.prior /= total);
    }

    pub fn visits(&self) -> u32 {
        self.nodes[0].visits
    }

    /// Whether a `budget` of visits is spent, or is unlikely to change the best move. A rival seldom
    /// gets more than a third of the visits that are left.
    pub fn is_decided(&self, budget: u32) -> bool {
        let ranked = self.ranked(&self.nodes[0]);
        let Some(best) = ranked.first() else { return false };
        let rival = ranked.get(1).map_or(0, |it| it.visits);
        3 * best.visits.saturating_sub(rival) >= budget.saturating_sub(self.visits())
    }

    /// The moves that were tried: the best, and then the rest from the most searched down.
    pub fn rated_moves(&self) -> Vec<RatedMove> {
        let rated = |node: Node| {
            let line =
                std::iter::successors(Some(node), |node| self.ranked(node).into_iter().next());
            let point = |node: Node| Some(Point(node.point.into())).filter(|point| point.0 != PASS);
            RatedMove {
                point: point(node),
                chance: node.chance / node.visits as f32,
                lead: node.lead / node.visits as f32,
                utility: node.mean_utility(),
                visits: node.visits,
                prior: node.prior,
                replies: line.skip(1).map_while(point).collect(),
            }
        };
        self.ranked(&self.nodes[0]).into_iter().map(rated).collect()
    }

    fn ranked(&self, parent: &Node) -> Vec<Node> {
        let mut tried = Vec::from_iter(
            self.nodes[parent.children()].iter().copied().filter(|it| it.visits > 0),
        );
        tried.order_by(|a, b| b.visits.cmp(&a.visits).then(b.utility.total_cmp(&a.utility)));
        let known =
            tried.iter().filter(|it| it.visits as f32 >= LEAST_SHARE * tried[0].visits as f32);
        let bounds = known.map(Node::lower_bound).enumerate();
        if let Some((best, _)) = bounds.reduce(|best, it| if it.1 > best.1 { it } else { best }) {
            tried[..=best].rotate_right(1);
        }
        tried
    }

    /// Adds a batch of visits.
    pub fn grow(&mut self, threads: usize) {
        let batch = (1 + self.visits() / VISITS_A_LEAF).min(LARGEST_BATCH);
        let leaves = Vec::from_iter((0..batch).map(|_| self.descend(0)));
        let evaluate = |leaves: &[Leaf]| Vec::from_iter(leaves.iter().map(|it| self.evaluate(it)));
        let mut shares = leaves.chunks((batch as usize).div_ceil(threads));
        let evaluations = thread::scope(|scope| {
            let own = shares.next().expect("a batch has a leaf");
            let helpers = Vec::from_iter(shares.map(|share| scope.spawn(|| evaluate(share))));
            let mut evaluations = evaluate(own);
            evaluations
                .extend(helpers.into_iter().flat_map(|it| it.join().expect("a helper ended")));
            evaluations
        });
        leaves.iter().zip(evaluations).for_each(|(leaf, found)| self.add(leaf, found));
    }

    /// Gives the leaf's key in the memory, if there is one, and its evaluation.
    fn evaluate(&self, leaf: &Leaf) -> (u64, Evaluation) {
        let &Leaf { ref position, recent, symmetry, .. } = leaf;
        match &self.memory {
            Some(memory) => memory.evaluate(position, recent, self.komi, symmetry),
            None => (0, Evaluation::new(self.network, position, recent, self.komi, symmetry)),
        }
    }

    fn add(&mut self, leaf: &Leaf, (key, evaluation): (u64, Evaluation)) {
        self.expand(leaf, &evaluation);
        self.back_up(&leaf.path, &evaluation);
        if let Some(memory) = &mut self.memory {
            memory.keep(key, evaluation, WIDTH);
        }
    }

    /// The moves at the root, likeliest first, each with its prior.
    #[cfg(feature = "training")]
    pub fn priors(&self) -> Vec<(usize, f32)> {
        self.nodes[self.nodes[0].children()].iter().map(|it| (it.point.into(), it.prior)).collect()
    }

    /// Adds a visit that starts with the move at this `place` in the `priors`.
    #[cfg(feature = "training")]
    pub fn visit(&mut self, place: usize) {
        let leaf = self.descend(self.nodes[0].children().start + place);
        self.add(&leaf, self.evaluate(&leaf));
    }

    /// The search goes to the `first` node from the root, unless that is 0.
    fn descend(&mut self, first: usize) -> Leaf {
        let ((mut position, mut recent), mut path, mut at) = (self.root.clone(), vec![0], 0);
        while self.nodes[at].child_count > 0 {
            at = if at == 0 && first != 0 { first } else { self.select_child(at) };
            path.push(at);
            position.play(self.nodes[at].point.into());
            recent = recent.after(position.last);
        }
        path.iter().for_each(|&at| self.nodes[at].visits += 1);
        // A later search must see the position the same way round, or it could not be remembered.
        let seed = recent.0[..3].iter().fold(self.mood.into(), |seed, &it| seed << 9 | it as u64);
        Leaf { path, position, recent, symmetry: Seed(seed).start_rng().below(8) }
    }

    fn select_child(&self, parent: usize) -> usize {
        let mut owed =
            self.nodes[0].children().take(if parent == 0 { self.fewest_tried } else { 0 });
        if let Some(untried) = owed.find(|&at| self.nodes[at].visits == 0) {
            return untried;
        }
        let (parent, mut best) = (&self.nodes[parent], (f32::MIN, 0));
        let children = &self.nodes[parent.children()];
        let tried: f32 = children.iter().filter(|it| it.visits > 0).map(|it| it.prior).sum();
        // A move not yet tried is taken to be a little worse than those that were.
        let first_play = 1.0 - parent.mean_utility() - FIRST_PLAY_REDUCTION * tried.sqrt();
        // Two usual visits are added, so that the first few real ones do not decide the spread.
        let gaps = parent.squared_gaps() / (USUAL_SPREAD * USUAL_SPREAD) + 2.0;
        let spread = (gaps / (parent.visits + 2) as f32).sqrt();
        let exploration =
            EXPLORATION * (1.0 + SPREAD_SHARE * (spread - 1.0)) * (parent.visits as f32).sqrt();
        for (at, child) in parent.children().zip(children) {
            let value = if child.visits == 0 { first_play } else { child.mean_utility() };
            let puct_score = value + exploration * child.prior / (1 + child.visits) as f32;
            if puct_score > best.0 {
                best = (puct_score, at);
            }
        }
        best.1
    }

    fn expand(&mut self, leaf: &Leaf, evaluation: &Evaluation) {
        let (at, first) = (leaf.path[leaf.path.len() - 1], self.nodes.len());
        let has_ended = leaf.path.len() > 2 && leaf.recent.0[..2] == [PASS; 2];
        if has_ended || self.nodes[at].child_count > 0 {
            return;
        }
        let is_kept = |rank, point| match at {
            0 => self.allowed.contains(Point(point)),
            _ => rank < WIDTH,
        };
        let depth = leaf.path.len();
        let colour = if depth % 2 == 1 { self.mover } else { self.mover.other() };
        let permitted = evaluation.priors.iter().filter(|&&(point, _)| {
            permits(self.restrictions, colour, depth, (point != PASS).then_some(Point(point)))
        });
        let ranked =
            permitted.enumerate().filter(|&(rank, it)| it.0 == PASS || is_kept(rank, it.0));
        let mut kept = Vec::from_iter(ranked.map(|(_, &it)| it));
        kept.extend(kept.is_empty().then_some((PASS, 1.0)));
        let total: f32 = kept.iter().map(|(_, prior)| prior).sum();
        for &(point, prior) in &kept {
            self.nodes.push(Node { prior: prior / total, point: point as u16, ..Node::default() });
        }
        (self.nodes[at].first_child, self.nodes[at].child_count) =
            (first as u32, kept.len() as u16);
    }

    /// The margin counts a little, so that play stays sensible when the result is not in doubt, as at
    /// the start of a handicap game.
    fn back_up(&mut self, path: &[usize], &Evaluation { mut chance, mut lead, .. }: &Evaluation) {
        if path.len() == 1 {
            self.expected_lead = lead;
        }
        let gain =
            lead - if path.len() % 2 == 1 { self.expected_lead } else { -self.expected_lead };
        let margin = 0.5 + 0.5 * gain / (gain.abs() + self.root.0.size as f32);
        let mut utility = (1.0 - MARGIN_SHARE) * chance + MARGIN_SHARE * margin;
        for &at in path.iter().rev() {
            (utility, chance, lead) = (1.0 - utility, 1.0 - chance, -lead);
            self.nodes[at].utility += utility;
            self.nodes[at].squared_utility += utility * utility;
            self.nodes[at].chance += chance;
            self.nodes[at].lead += lead;
        }
    }
}

/// The best move that a search of so many `visits` finds. The same position always gets the same.
pub fn best_move(state: &State, visits: u32, keep_going: KeepGoing) -> RatedMove {
    let mut search = Puct::new(state, state.fresh_points(), 0);
    while search.visits() < 2 || search.visits() < visits && keep_going() {
        search.grow(1);
    }
    search.rated_moves().swap_remove(0)
}
