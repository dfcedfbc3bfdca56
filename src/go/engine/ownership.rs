//! Monte Carlo ownership: plays a position out many times, to see who owns each point and which
//! stones are dead.

use super::evaluation::Inference;
use super::network::Network;
use super::network::outputs::ownership;
use super::playout::{PlayoutPolicy, owner};
use super::position::{ByPoint, Position, RecentMoves};
use crate::go::board::Board;
use crate::go::points::{Point, Points};
use crate::model::Seed;
use crate::model::colour::Colour;

/// Ownership runs from -1 to 1. At this ownership, a side gets the point in three games of four.
const LIKELY: f32 = 0.5;
const NEARLY_CERTAIN: f32 = 0.7;
const CERTAIN: f32 = 0.9;
const MORE_OFTEN_THAN_NOT: f32 = 0.2;
const FEW_OPEN_POINTS: usize = 24;

pub struct OwnershipEstimate<'a> {
    pub board: &'a Board,
    /// Each point's mean owner, from -1 for White to 1 for Black.
    pub ownership: ByPoint<f32>,
    /// Black's lead in points in each playout, before komi.
    leads: Vec<i32>,
}

impl<'a> OwnershipEstimate<'a> {
    /// Runs `games` playouts. Each side moves first in half of them.
    pub fn new(board: &'a Board, games: usize) -> Self {
        let (mut rng, points) = (Seed(0).start_rng(), Vec::from_iter(board.points().iter()));
        let (mut policy, starts) = (
            PlayoutPolicy::new(&mut rng),
            Colour::BOTH.map(|colour| Position::new(board, colour, None)),
        );
        let mut estimate = Self { board, ownership: ByPoint::all(0.0), leads: vec![0; games] };
        for (lead, start) in estimate.leads.iter_mut().zip(starts.iter().cycle()) {
            let mut position = start.clone();
            policy.play_out(&mut position);
            for point in &points {
                let owner = owner(&position, point.0);
                *lead += owner;
                estimate.ownership[point.0] += owner as f32 / games as f32;
            }
        }
        estimate
    }

    /// Gives this `share` to the network's view under every symmetry, with the `movers` in turn.
    pub fn with_network(mut self, share: f32, movers: [Colour; 2]) -> Self {
        let network = Network::built_in(self.board.size());
        self.board.points().iter().for_each(|point| self.ownership[point.0] *= 1.0 - share);
        for (symmetry, mover) in (0..8).zip(movers.into_iter().cycle()) {
            let position = Position::new(self.board, mover, None);
            let inference = Inference::new(network, &position, RecentMoves::default(), symmetry);
            for (&point, outputs) in inference.points.iter().zip(&inference.outputs) {
                self.ownership[point] += share / 8.0 * ownership(outputs) * mover.sign() as f32;
            }
        }
        self
    }

    /// The share of the playouts that this side wins, where a draw counts half.
    pub fn win_rate(&self, colour: Colour, komi: f32) -> f32 {
        let outcome = |&lead: &i32| ((lead as f32 - komi) * 1000.0).clamp(-1.0, 1.0);
        let balance = self.leads.iter().map(outcome).sum::<f32>() / self.leads.len() as f32;
        0.5 + 0.5 * balance * colour.sign() as f32
    }

    /// Groups that are nearly always lost, or mostly lost and shut in by the enemy.
    pub fn dead_stones(&self) -> Points {
        let (board, mut dead) = (self.board, Points::NONE);
        for colour in Colour::BOTH {
            let (stones, enemy) = (board.stones(colour), colour.other());
            let lost_by = |degree| {
                Points::union(stones.parts().filter(|&it| self.mean_ownership(enemy, it) > degree))
            };
            let doubtful = lost_by(MORE_OFTEN_THAN_NOT);
            for space in (doubtful | board.empty()).parts() {
                let is_shut_in = (space.widened() & (stones - doubtful)).is_empty()
                    && 2 * space.len() < board.points().len();
                if is_shut_in && self.mean_ownership(enemy, space) > MORE_OFTEN_THAN_NOT {
                    dead = dead | space & doubtful;
                }
            }
            dead = dead | lost_by(NEARLY_CERTAIN);
        }
        dead
    }

    /// The stones of groups that end as their own side's, by more than this `degree`.
    pub fn stones_owned_by_more_than(&self, degree: f32) -> Points {
        let is_owned =
            |&(colour, group): &(Colour, Points)| self.mean_ownership(colour, group) > degree;
        Points::union(self.board.groups().filter(is_owned).map(|(_, group)| group))
    }

    /// Whether the point's owner is certain, whoever moves first.
    pub fn is_settled(&self, point: Point) -> bool {
        self.ownership[point.0].abs() > CERTAIN
    }

    pub fn likely_points(&self, colour: Colour) -> Points {
        self.board
            .points()
            .iter()
            .filter(|&it| self.mean_ownership(colour, it.into()) > LIKELY)
            .collect()
    }

    /// Whether so few points are open that it is worth reading out life and death.
    pub fn is_near_the_end(&self, mover: Colour) -> bool {
        self.open_points(self.dead_stones(), mover).len() <= FEW_OPEN_POINTS
    }

    /// The points at which play could still change the count with those `dead`.
    pub fn open_points(&self, dead: Points, mover: Colour) -> Points {
        self.unsafe_points(dead) | self.neutral_points(dead, mover)
    }

    /// The points of each side's area that it may yet lose.
    pub fn unsafe_points(&self, dead: Points) -> Points {
        let areas = self.board.with(dead, None).areas();
        Points::from_iter(Colour::BOTH.into_iter().flat_map(|colour| {
            let is_unsafe =
                move |&point: &Point| self.mean_ownership(colour, point.into()) <= LIKELY;
            areas[colour as usize].iter().filter(is_unsafe)
        }))
    }

    /// The points between the areas that either side may yet take.
    pub fn neutral_points(&self, dead: Points, mover: Colour) -> Points {
        let areas = self.board.with(dead, None).areas();
        Points::from_iter((self.board.points() - areas[0] - areas[1]).iter().filter(|&point| {
            self.mean_ownership(mover, point.into()).abs() >= LIKELY
                || !dead.contains(point) && self.board.is_playable(mover, point)
        }))
    }

    /// The mean ownership of the points, from this side's view.
    pub fn mean_ownership(&self, colour: Colour, points: Points) -> f32 {
        points.iter().map(|point| self.ownership[point.0]).sum::<f32>() * colour.sign() as f32
            / points.len() as f32
    }
}
