//! What a review has found, in figures and text that are the same for every game.

use super::picking::{Cost, pick};
use super::{Chart, Verdict};
use crate::model::{Seats, Side};

pub struct Finding {
    pub side: Side,
    pub action: String,
    /// `None` for an action that decides nothing.
    pub verdict: Option<Verdict<String>>,
    pub standing: f64,
    /// Whether it carries on the mistake that its player made just before.
    pub repeats: bool,
}

pub struct Findings {
    /// One for each action. A move's number is its place here, counted from 1.
    pub moves: Vec<Finding>,
    /// Whose moves are of interest: the people's, or else all.
    pub sides: Vec<Side>,
    /// What a sentence calls each side.
    pub names: [String; 2],
    /// What chance did to each side.
    pub luck: [Option<String>; 2],
    pub chart: Chart,
    pub fixed_lines: Vec<(usize, String)>,
}

pub const YOU: &str = "you";

impl Findings {
    /// It has no moves yet. `name` gives the game's own name for a side.
    pub fn new(seats: &Seats, sides: usize, name: fn(Side) -> String, chart: Chart) -> Self {
        let all = &Side::BOTH[..sides];
        let people = Vec::from_iter(all.iter().copied().filter(|&side| seats[side].is_human()));
        let names = Side::BOTH.map(|side| match sides {
            _ if people == [side] => YOU.to_owned(),
            1 => "the AI".to_owned(),
            _ => name(side),
        });
        let sides = if people.is_empty() { all.to_vec() } else { people };
        Self { moves: Vec::new(), sides, names, luck: [None, None], chart, fixed_lines: Vec::new() }
    }

    pub fn verdict(&self, number: usize) -> Option<&Verdict<String>> {
        self.moves[number - 1].verdict.as_ref()
    }

    /// One side's decisions, each with its number.
    pub fn decisions(&self, side: Side) -> Vec<(usize, &Verdict<String>)> {
        let own = (1..).zip(&self.moves).filter(|(_, found)| found.side == side);
        own.filter_map(|(number, found)| Some((number, found.verdict.as_ref()?))).collect()
    }

    pub fn mean_loss(&self, side: Side) -> Option<f64> {
        let decisions = self.decisions(side);
        let total: f64 = decisions.iter().map(|(_, verdict)| verdict.loss).sum();
        (!decisions.is_empty()).then(|| total / decisions.len() as f64)
    }

    /// The numbers of the moves that mattered, in order.
    pub fn highlights(&self) -> Vec<usize> {
        let decisions = self.sides.iter().flat_map(|&side| self.decisions(side));
        let costs = decisions.map(|(number, &Verdict { loss, is_mistake, is_decisive, .. })| {
            Cost { number, loss, is_mistake, is_decisive, repeats: self.moves[number - 1].repeats }
        });
        pick(&Vec::from_iter(costs))
    }

    /// The numbers of the mistakes that one player made in a row, among which is this move.
    pub(super) fn mistakes_in_a_row(&self, number: usize) -> Vec<usize> {
        let decisions = self.decisions(self.moves[number - 1].side);
        let mut runs = decisions.split(|(_, verdict)| !verdict.is_mistake);
        let run = runs.find(|run| run.iter().any(|&(other, _)| other == number));
        run.unwrap_or_default().iter().map(|&(number, _)| number).collect()
    }

    /// The first move that mattered whose loss is an estimate, apart from those `seen_again`.
    pub(super) fn doubtful(&self, seen_again: &[usize]) -> Option<usize> {
        self.highlights().into_iter().find(|number| {
            !seen_again.contains(number) && self.verdict(*number).is_some_and(|it| !it.is_exact)
        })
    }
}
