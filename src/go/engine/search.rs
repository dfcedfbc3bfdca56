//! Monte Carlo tree search. A move also learns from each playout in which it came later (RAVE).

use std::ops::Range;

use super::playout::{Player, owner};
use super::position::{ByPoint, PASS, Position};
use super::priors::priors;
use super::shapes::SHAPES;
use crate::go::points::{Point, Points};
use crate::model::SeededRng;

/// They take 32 bytes each. Past this the tree stops growing.
const MAX_NODES: usize = 4_000_000;
/// Besides its moves, a playout costs about as much as this many.
const OVERHEAD: u64 = 30;
/// A move's replies are added to the tree after this many visits.
const VISITS_TO_EXPAND: u32 = 3;
/// However many `later` games there are, they weigh no more than this many of a move's own.
const MOST_LATER_GAMES: f32 = 3800.0;
/// What one game of a prior adds to a move's value at first, and the visits that halve it.
const BIAS: f32 = 0.0006;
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
    /// Starts with the prior.
    own: Tally,
    later: Tally,
    /// Of the prior. It fades with the move's own visits, not with the many more in `later`.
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

    /// Leans on `later` until the move has enough games of its own.
    fn value(&self) -> f32 {
        let own_weight = 1.0 + self.later.games * (1.0 / MOST_LATER_GAMES);
        (self.own.wins * own_weight + self.later.wins)
            / (self.own.games * own_weight + self.later.games)
            + self.bias
    }
}

#[derive(Clone, Copy)]
pub struct Finding {
    /// `None` is a pass.
    pub point: Option<Point>,
    /// The mover's share of the wins.
    pub chance: f32,
}

pub struct Search<'a> {
    root: &'a Position,
    points: Vec<usize>,
    komi: f32,
    nodes: Vec<Node>,
    player: Player<'a>,
    /// In moves played.
    pub work: u64,
}

impl<'a> Search<'a> {
    /// At the root, only passing and the `allowed` points are tried.
    pub fn new(root: &'a Position, allowed: Points, komi: f32, rng: &'a mut SeededRng) -> Self {
        let points = Points::whole_board(root.size).iter().map(|point| point.0).collect();
        let nodes = vec![Node::default()];
        let mut search = Self { root, points, komi, nodes, player: Player::new(rng), work: 0 };
        search.expand(0, root, |point| allowed.contains(Point(point)));
        search
    }

    /// The moves that were tried, from the most searched down.
    pub fn findings(&self) -> Vec<Finding> {
        let mut moves = self.nodes[self.nodes[0].children()].to_vec();
        moves.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.value().total_cmp(&a.value())));
        let priors = priors(self.root);
        let finding = |node: &Node| Finding {
            point: Some(Point(node.point.into())).filter(|point| point.0 != PASS),
            chance: (node.own.wins - f32::from(priors[node.point.into()].wins))
                / node.visits as f32,
        };
        moves.iter().take_while(|node| node.visits > 0).map(finding).collect()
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

    /// Goes down the tree, plays the game out, and takes the result back up.
    pub fn step(&mut self) {
        let (mut position, mut path, mut at) = (self.root.clone(), vec![0], 0);
        self.player.moves.clear();
        loop {
            if self.nodes[at].child_count == 0 {
                let has_ended = self.player.moves.ends_with(&[PASS as u16; 2]);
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
            self.player.play(&mut position, self.nodes[at].point.into());
        }
        self.player.play_out(&mut position);
        self.work += self.player.moves.len() as u64 + OVERHEAD;
        self.learn(&path, self.reward(&position));
    }

    fn expand(&mut self, parent: usize, position: &Position, is_allowed: impl Fn(usize) -> bool) {
        let (priors, shapes, first) = (priors(position), &*SHAPES, self.nodes.len());
        let points =
            (0..position.empty_count).map(|place| position.empty_point(place)).filter(|&point| {
                is_allowed(point)
                    && position.is_legal(point)
                    && !shapes.is_eye(position.shapes[point], position.to_move)
            });
        for point in points.chain([PASS]) {
            let (wins, losses) = (f32::from(priors[point].wins), f32::from(priors[point].losses));
            let own = Tally { games: wins + losses, wins };
            self.nodes.push(Node {
                own,
                bias: (wins - losses) * BIAS,
                point: point as u16,
                ..Node::default()
            });
        }
        self.nodes[parent].first_child = first as u32;
        self.nodes[parent].child_count = (self.nodes.len() - first) as u16;
    }

    /// For the side to move at the root. The margin counts a little, so that play stays sensible
    /// when the result is no longer in doubt.
    fn reward(&self, end: &Position) -> f32 {
        let area: i32 = self.points.iter().map(|&point| owner(end, point)).sum();
        let lead = (area as f32 - self.komi) * self.root.to_move.sign() as f32;
        let outcome = f32::from(i8::from(lead > 0.0) - i8::from(lead < 0.0));
        let margin = lead / (lead.abs() + 2.0 * self.root.size as f32);
        0.5 + 0.5 * ((1.0 - MARGIN_SHARE) * outcome + MARGIN_SHARE * margin)
    }

    fn learn(&mut self, path: &[usize], reward: f32) {
        let (moves, mut first_played) = (&self.player.moves, ByPoint::all(NEVER));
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
                child.later.games += weight;
                child.later.wins += weight * for_children;
            }
        }
    }
}
