//! Ratings by a Bradley-Terry fit.
//!
//! Firth's correction keeps them finite when a player wins every game. Their intervals come from the
//! spread that each pairing really shows, so draws and paired openings count for what they are.

use crate::front::intervals::{Points, Z_95};

/// The model's natural unit, the logarithm of the odds, is this many Elo.
const ELO_A_UNIT: f64 = 400.0 / std::f64::consts::LN_10;
/// A spread starts from this much evidence that samples are tosses of a coin, so that a few equal
/// ones do not look certain.
const PRIOR_SPREAD: f64 = 1.0;
const MOST_STEPS: usize = 500;

/// A rating is in Elo above the players' mean.
#[derive(Clone, Copy)]
pub struct Rating {
    pub elo: f64,
    /// The 95% interval reaches this far each way.
    pub margin: f64,
}

/// Two players, and the first one's points against the second.
pub type Meeting = ([usize; 2], Points);

type Matrix = Vec<Vec<f64>>;

pub fn expected_points(lead_in_elo: f64) -> f64 {
    1.0 / (1.0 + (-lead_in_elo / ELO_A_UNIT).exp())
}

/// Rates so many players, whom the meetings must join into one group.
pub fn fit(players: usize, meetings: &[Meeting]) -> Vec<Rating> {
    let (mut ratings, spreads) =
        (vec![0.0; players], Vec::from_iter(meetings.iter().map(|it| spread(&it.1))));
    let mut variances = Vec::new();
    for _ in 0..MOST_STEPS {
        let chance = |&([one, other], _): &Meeting| expected_points(ratings[one] - ratings[other]);
        let chances = Vec::from_iter(meetings.iter().map(chance));
        let weight =
            |(meeting, chance): (&Meeting, &f64)| meeting.1.count() * chance * (1.0 - chance);
        let weights = Vec::from_iter(meetings.iter().zip(&chances).map(weight));
        let covariance = inverse_information(players, meetings, &weights);
        let mut steps = vec![0.0; players];
        variances = steps.clone();
        for (at, &([one, other], points)) in meetings.iter().enumerate() {
            let pull = |player: usize| covariance[player][one] - covariance[player][other];
            let (variance, chance) = (spreads[at] * weights[at], chances[at]);
            let firth = variance * (pull(one) - pull(other)) * (0.5 - chance);
            let surplus = points.count() * (points.mean() - chance) + firth;
            for player in 0..players {
                steps[player] += pull(player) * surplus;
                variances[player] += pull(player).powi(2) * variance;
            }
        }
        // Newton's whole step overshoots where there are few games, so half of it is taken.
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        let scale = ELO_A_UNIT / 2.0 / longest.max(1.0);
        ratings.iter_mut().zip(steps).for_each(|(rating, step)| *rating += scale * step);
        if longest < 1e-6 {
            break;
        }
    }
    let rating =
        |(elo, variance): (f64, f64)| Rating { elo, margin: Z_95 * ELO_A_UNIT * variance.sqrt() };
    ratings.into_iter().zip(variances).map(rating).collect()
}

/// Whether some of the players took every point from the rest, so that no gap can be measured.
pub fn has_clean_sweep(players: usize, meetings: &[Meeting]) -> bool {
    // Everyone must be reached from the first player along points taken, and along points lost.
    [0.0, 1.0].into_iter().any(|none| {
        let mut is_reached = vec![false; players];
        is_reached[0] = true;
        for &([one, other], points) in meetings.iter().cycle().take(players * meetings.len()) {
            is_reached[other] |= is_reached[one] && points.mean() != none;
            is_reached[one] |= is_reached[other] && points.mean() != 1.0 - none;
        }
        is_reached.contains(&false)
    })
}

/// Gives the samples' variance, as a share of that of a coin with the same mean.
fn spread(points: &Points) -> f64 {
    let mean = points.mean();
    let seen = points.sum_about(mean, |distance| distance * distance);
    (seen + PRIOR_SPREAD) / (points.count() * mean * (1.0 - mean) + PRIOR_SPREAD)
}

/// Inverts the Fisher information by Gauss-Jordan elimination. Only differences of ratings are known,
/// so a constant is added to it. That fixes their mean, and cancels in every difference of columns.
fn inverse_information(players: usize, meetings: &[Meeting], weights: &[f64]) -> Matrix {
    let mut matrix = vec![vec![1.0; players]; players];
    for (&([one, other], _), weight) in meetings.iter().zip(weights) {
        for (row, column, sign) in
            [(one, one, 1.0), (other, other, 1.0), (one, other, -1.0), (other, one, -1.0)]
        {
            matrix[row][column] += sign * weight;
        }
    }
    for pivot in 0..players {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        let scaled = Vec::from_iter(matrix[pivot].iter().map(|entry| entry / divisor));
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&scaled).for_each(|(entry, above)| *entry -= factor * above);
        }
        matrix[pivot] = scaled;
    }
    matrix
}
