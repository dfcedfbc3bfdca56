//! Monte Carlo ownership: plays a position out many times, to see who owns each point and which
//! stones are dead.

use super::playout::{PlayoutPolicy, owner};
use super::position::{ByPoint, Position};
use crate::go::board::Board;
use crate::go::points::{Point, Points};
use crate::model::Seed;
use crate::model::colour::Colour;

/// Ownership runs from -1 to 1. At this much, a point is a side's in three games of four.
const LIKELY: f32 = 0.5;
const NEARLY_CERTAIN: f32 = 0.7;
const MORE_OFTEN_THAN_NOT: f32 = 0.2;
const SCORING_PLAYOUTS: usize = 1000;

pub struct OwnershipEstimate<'a> {
    board: &'a Board,
    /// Each point's mean owner, from -1 for White to 1 for Black.
    ownership: ByPoint<f32>,
    /// Black's lead in points in each playout, before komi.
    leads: Vec<i32>,
}

pub struct Fates {
    pub dead: Points,
    pub in_seki: Points,
}

/// Finds the stones that are dead or in seki. The same board always gets the same answer.
pub fn fates(board: &Board) -> Fates {
    let estimate = OwnershipEstimate::new(board, SCORING_PLAYOUTS);
    let dead = estimate.dead_stones();
    let living = board.with(dead, None);
    let [black, white] = living.areas();
    let shared = (living.empty() - black - white).iter().filter(|&point| {
        Colour::BOTH.into_iter().all(|colour| !is_playable(&living, colour, point))
    });
    let near = Points::from_iter(shared).widened();
    let [black, white] = Colour::BOTH.map(|colour| living.stones(colour).joined_to(near));
    Fates { dead, in_seki: black | white }
}

pub fn dead_stones(board: &Board) -> Points {
    OwnershipEstimate::new(board, SCORING_PLAYOUTS).dead_stones()
}

/// Whether a stone there would keep two liberties.
pub fn is_playable(board: &Board, colour: Colour, point: Point) -> bool {
    board.after(colour, point).is_some_and(|after| after.liberties(after.group(point)).len() > 1)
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
            policy.moves.clear();
            policy.play_out(&mut position);
            for point in &points {
                let owner = owner(&position, point.0);
                *lead += owner;
                estimate.ownership[point.0] += owner as f32 / games as f32;
            }
        }
        estimate
    }

    /// The share of the playouts that this side wins, where a draw counts half.
    pub fn win_rate(&self, colour: Colour, komi: f32) -> f32 {
        let outcome = |&lead: &i32| ((lead as f32 - komi) * 1000.0).clamp(-1.0, 1.0);
        let balance = self.leads.iter().map(outcome).sum::<f32>() / self.leads.len() as f32;
        0.5 + 0.5 * balance * colour.sign() as f32
    }

    /// The komi with which this side would win that `share` of games, if that is harder than `komi`.
    pub fn komi_for_win_rate(&self, colour: Colour, share: f32, komi: f32) -> Option<f32> {
        let mut leads = Vec::from_iter(self.leads.iter().map(|lead| lead * colour.sign()));
        leads.sort_unstable();
        let (sign, lead) =
            (colour.sign() as f32, leads[((1.0 - share) * leads.len() as f32) as usize]);
        Some(sign * (lead as f32 - 0.5)).filter(|harder| (harder - komi) * sign > 1.0)
    }

    /// Groups that are nearly always lost, or mostly lost and shut in by the enemy.
    pub fn dead_stones(&self) -> Points {
        let (board, mut dead) = (self.board, Points::NONE);
        for colour in Colour::BOTH {
            let (stones, enemy) = (board.stones(colour), colour.other());
            let lost_by = |degree| {
                stones
                    .parts()
                    .filter(|&group| self.mean_ownership(enemy, group) > degree)
                    .fold(Points::NONE, |all, group| all | group)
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

    /// Whether the count with those `dead` is how play would end: each area is safe, and the mover
    /// can take none of the points between them.
    pub fn is_settled(&self, dead: Points, mover: Colour) -> bool {
        let areas = self.board.with(dead, None).areas();
        let is_safe = |colour: Colour| {
            areas[colour as usize]
                .iter()
                .all(|point| self.mean_ownership(colour, point.into()) > LIKELY)
        };
        let between = self.board.points() - areas[0] - areas[1];
        Colour::BOTH.into_iter().all(is_safe)
            && between.iter().all(|point| {
                self.mean_ownership(mover, point.into()).abs() < LIKELY
                    && (dead.contains(point) || !is_playable(self.board, mover, point))
            })
    }

    /// How surely the points end as this side's, on average.
    fn mean_ownership(&self, colour: Colour, points: Points) -> f32 {
        points.iter().map(|point| self.ownership[point.0]).sum::<f32>() * colour.sign() as f32
            / points.len() as f32
    }
}
