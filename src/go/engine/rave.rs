//! Monte Carlo tree search with RAVE: a move also learns from each playout in which it came later.

use std::ops::Range;

use super::RatedMove;
use super::patterns::PATTERNS;
use super::playout::{PlayoutPolicy, owner};
use super::position::{ByPoint, PASS, Position};
use super::priors::priors;
use crate::engine_kit::Sorting;
use crate::go::points::{Point, Points};
use crate::model::SeededRng;

/// The tree stops growing past this many nodes, which take 32 bytes each.
const MAX_NODES: usize = 4_000_000;
/// Besides its own moves, a playout costs about as much as this many moves.
const OVERHEAD: u64 = 30;
/// A move's replies are added to the tree after this many visits.
const VISITS_TO_EXPAND: u32 = 3;
/// However many RAVE games there are, they weigh no more than this many of a move's own.
const RAVE_EQUIVALENCE: f32 = 3800.0;
/// Progressive bias: what one game of a prior adds to a move's value, and the visits that halve it.
const PROGRESSIVE_BIAS: f32 = 0.0006;
const VISITS_TO_HALVE_BIAS: f32 = 7.0;
/// The margin's part in a game's reward.
const MARGIN_SHARE: f32 = 0.05;
const NEVER: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Tally {
    games: f32,
    wins: f32,
}

/// A move, with its results for the side that makes it.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The results of the playouts through this move, which start from its prior.
    own: Tally,
    /// The all-moves-as-first (AMAF) results: those of playouts with this move now or later.
    rave: Tally,
    /// The prior's progressive bias. It fades with the move's own visits, not with its RAVE games.
    bias: f32,
    visits: u32,
    first_child: u32,
    child_count: u16,
    point: u16,
}

impl Node {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    fn visit(&mut self, reward: f32) {
        let faded = self.visits as f32 + VISITS_TO_HALVE_BIAS;
        self.bias *= faded / (faded + 1.0);
        self.own = Tally { games: self.own.games + 1.0, wins: self.own.wins + reward };
        self.visits += 1;
    }

    /// The value for selection, which leans on `rave` until the move has enough games of its own.
    fn value(&self) -> f32 {
        let own_weight = 1.0 + self.rave.games * (1.0 / RAVE_EQUIVALENCE);
        (self.own.wins * own_weight + self.rave.wins)
            / (self.own.games * own_weight + self.rave.games)
            + self.bias
    }
}

pub struct Rave<'a> {
    root: &'a Position,
    points: Vec<usize>,
    komi: f32,
    nodes: Vec<Node>,
    policy: PlayoutPolicy<'a>,
    /// The work done so far, counted in moves played.
    work: u64,
}

impl<'a> Rave<'a> {
    /// At the root, only passing and the `allowed` points are tried.
    pub fn new(root: &'a Position, allowed: Points, komi: f32, rng: &'a mut SeededRng) -> Self {
        let points = Points::whole_board(root.size).iter().map(|point| point.0).collect();
        let nodes = vec![Node::default()];
        let mut search =
            Self { root, points, komi, nodes, policy: PlayoutPolicy::new(rng), work: 0 };
        search.expand(0, root, |point| allowed.contains(Point(point)));
        search
    }

    /// The moves that were tried, from the most searched down.
    pub fn rated_moves(&self) -> Vec<RatedMove> {
        let mut moves = self.nodes[self.nodes[0].children()].to_vec();
        moves.order_by(|a, b| b.visits.cmp(&a.visits).then(b.value().total_cmp(&a.value())));
        let priors = priors(self.root);
        let rated = |node: &Node| RatedMove {
            point: Some(Point(node.point.into())).filter(|point| point.0 != PASS),
            chance: (node.own.wins - f32::from(priors[node.point.into()].wins))
                / node.visits as f32,
            visits: node.visits,
            prior: 0.0,
            replies: Vec::new(),
        };
        moves.iter().take_while(|node| node.visits > 0).map(rated).collect()
    }

    /// Whether no other move could become the most searched before the work reaches `budget`.
    pub fn is_decided(&self, budget: u64) -> bool {
        let (mut most, mut second) = (0, 0);
        for node in &self.nodes[self.nodes[0].children()] {
            (most, second) = (most.max(node.visits), second.max(most.min(node.visits)));
        }
        u64::from(most - second) * self.work
            >= budget.saturating_sub(self.work) * u64::from(self.nodes[0].visits)
    }

    /// Runs one simulation: selection, expansion, a playout and backpropagation.
    pub fn simulate(&mut self) {
        let (mut position, mut path, mut at) = (self.root.clone(), vec![0], 0);
        self.policy.moves.clear();
        loop {
            if self.nodes[at].child_count == 0 {
                let has_ended = self.policy.moves.ends_with(&[PASS as u16; 2]);
                if self.nodes[at].visits < VISITS_TO_EXPAND
                    || has_ended
                    || self.nodes.len() > MAX_NODES
                {
                    break;
                }
                self.expand(at, &position, |_| true);
            }
            let mut best = -1.0;
            for child in self.nodes[at].children() {
                let value = self.nodes[child].value();
                if value > best {
                    (best, at) = (value, child);
                }
            }
            path.push(at);
            self.policy.play(&mut position, self.nodes[at].point.into());
        }
        self.policy.play_out(&mut position);
        self.work += self.policy.moves.len() as u64 + OVERHEAD;
        self.backpropagate(&path, self.reward(&position));
    }

    fn expand(&mut self, parent: usize, position: &Position, is_allowed: impl Fn(usize) -> bool) {
        let (priors, patterns, first) = (priors(position), &*PATTERNS, self.nodes.len());
        let points =
            (0..position.empty_count).map(|place| position.empty_point(place)).filter(|&point| {
                is_allowed(point)
                    && position.is_legal(point)
                    && !patterns.is_eye(position.patterns[point], position.to_move)
            });
        for point in points.chain([PASS]) {
            let (wins, losses) = (f32::from(priors[point].wins), f32::from(priors[point].losses));
            let own = Tally { games: wins + losses, wins };
            self.nodes.push(Node {
                own,
                bias: (wins - losses) * PROGRESSIVE_BIAS,
                point: point as u16,
                ..Node::default()
            });
        }
        self.nodes[parent].first_child = first as u32;
        self.nodes[parent].child_count = (self.nodes.len() - first) as u16;
    }

    /// The reward for the side to move at the root, from 0 to 1. The margin counts a little, so
    /// that play stays sensible when the result is no longer in doubt.
    fn reward(&self, end: &Position) -> f32 {
        let area: i32 = self.points.iter().map(|&point| owner(end, point)).sum();
        let lead = (area as f32 - self.komi) * self.root.to_move.sign() as f32;
        let outcome = f32::from(i8::from(lead > 0.0) - i8::from(lead < 0.0));
        let margin = lead / (lead.abs() + 2.0 * self.root.size as f32);
        0.5 + 0.5 * ((1.0 - MARGIN_SHARE) * outcome + MARGIN_SHARE * margin)
    }

    fn backpropagate(&mut self, path: &[usize], reward: f32) {
        let (moves, mut first_played) = (&self.policy.moves, ByPoint::all(NEVER));
        let mut noted = moves.len();
        for (depth, &at) in path.iter().enumerate().rev() {
            for turn in (depth..std::mem::replace(&mut noted, depth)).rev() {
                first_played[moves[turn].into()] = turn as u16;
            }
            first_played[PASS] = NEVER;
            let for_children = if depth % 2 == 0 { reward } else { 1.0 - reward };
            self.nodes[at].visit(1.0 - for_children);
            let (children, length) = (self.nodes[at].children(), (moves.len() - depth) as f32);
            for child in &mut self.nodes[children] {
                let turn = first_played[child.point.into()];
                let counts = (turn != NEVER) & (usize::from(turn) % 2 == depth % 2);
                // The sooner a move came, the more it says about making it now.
                let weight = f32::from(u8::from(counts))
                    * (1.0 + (moves.len() as f32 - f32::from(turn)) / length);
                child.rave.games += weight;
                child.rave.wins += weight * for_children;
            }
        }
    }
}
