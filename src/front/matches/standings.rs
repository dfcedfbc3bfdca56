//! The totals of a match so far, which take the same memory for any number of games.

use std::collections::HashSet;
use std::time::Duration;

use super::job::Played;
use super::plan::{Fixture, Plan};
use crate::front::intervals::{Points, RunningMean};
use crate::model::Side;

/// So many games are compared, to see whether they repeat.
const MOST_COMPARED: usize = 10_000;
const FEWEST_COMPARED: usize = 10;

pub struct Standings<'a> {
    pub plan: &'a Plan,
    pub games: usize,
    pub players: Vec<Tally>,
    /// Each pairing's samples, from the view of its first player.
    samples: Vec<Samples>,
    /// In a solo game, the player of the row has scored so much more than that of the column, who
    /// comes earlier in the plan, on the same deals.
    pub differences: Vec<Vec<RunningMean>>,
    /// Each solo player's score in its last game.
    last: Vec<f64>,
    checksums: HashSet<(usize, u32)>,
}

#[derive(Clone, Default)]
pub struct Tally {
    /// The numbers of losses, draws and wins.
    pub results: [usize; 3],
    pub forfeits: usize,
    /// The time and the number of actions that were measured.
    pub thinking: (Duration, u64),
}

/// A sample is a game, or two games that share an opening.
#[derive(Clone, Copy, Default)]
pub struct Samples {
    pub points: Points,
    pub scores: RunningMean,
    /// The first game of a pair waits here for the second.
    waiting: Option<(f64, f64)>,
}

impl Tally {
    pub fn games(&self) -> usize {
        self.results.iter().sum()
    }

    /// The share of the points, in which a draw counts half.
    pub fn share(&self) -> f64 {
        (self.results[2] as f64 + self.results[1] as f64 / 2.0) / self.games() as f64
    }
}

impl Samples {
    fn add(&mut self, (points, score): (f64, f64), weight: f64) {
        self.points.add(points, weight);
        self.scores.add(score, weight);
    }
}

impl<'a> Standings<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let (players, pairings) = (plan.names.len(), plan.pairings.len());
        Self {
            plan,
            games: 0,
            players: vec![Tally::default(); players],
            samples: vec![Samples::default(); pairings],
            differences: (0..players).map(|row| vec![RunningMean::default(); row]).collect(),
            last: vec![0.0; players],
            checksums: HashSet::new(),
        }
    }

    /// Adds the next game in the plan's order.
    pub fn add(&mut self, played: &Played) {
        let (Fixture { pairing, side, players, .. }, sides) =
            (played.fixture, self.plan.facts.sides);
        for (side, player) in Side::BOTH.into_iter().zip(players).take(sides) {
            let (tally, (time, actions)) = (&mut self.players[player], played.thinking[side]);
            tally.results[(2.0 * played.outcome.points(side, sides)) as usize] += 1;
            tally.forfeits += usize::from(played.forfeit().is_some_and(|it| it.0 == side));
            tally.thinking = (tally.thinking.0 + time, tally.thinking.1 + actions);
        }
        let (points, score) = (played.outcome.points(side, sides), played.outcome.score_of(side));
        let samples = &mut self.samples[pairing];
        match samples.waiting.take() {
            Some(first) => samples.add((first.0.midpoint(points), first.1.midpoint(score)), 1.0),
            None if self.plan.is_paired() => samples.waiting = Some((points, score)),
            None => samples.add((points, score), 1.0),
        }
        if sides == 1 {
            let earlier = self.differences[pairing].iter_mut().zip(&self.last);
            earlier.for_each(|(difference, other)| difference.add(score - other, 1.0));
            self.last[pairing] = score;
        }
        if self.games < MOST_COMPARED {
            self.checksums.insert((pairing, played.checksum));
        }
        self.games += 1;
    }

    /// A game whose partner has not been played counts as half a sample.
    pub fn samples(&self, pairing: usize) -> Samples {
        let mut samples = self.samples[pairing];
        samples.waiting.take().into_iter().for_each(|game| samples.add(game, 0.5));
        samples
    }

    /// Gives the number of different games and of those compared, if most were repeats. With luck
    /// or secrets, the same actions do not make the same game.
    pub fn repeats(&self) -> Option<(usize, usize)> {
        let (different, compared) = (self.checksums.len(), self.games.min(MOST_COMPARED));
        let can_tell = self.plan.facts.sides == 2 && !self.plan.facts.has_secrets;
        (can_tell && compared >= FEWEST_COMPARED && 2 * different < compared)
            .then_some((different, compared))
    }
}
