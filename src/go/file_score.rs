//! A recorded game's score, and what in the file disagrees with it.

use clap::ValueEnum;

use super::engine;
use super::points::Points;
use super::record::{Outcome, Record};
use super::rules::{Choice, RuleSet};
use super::state::State;
use crate::model::colour::Colour;
use crate::model::komi::result;

pub struct Score {
    /// Black's lead in points, after komi.
    pub lead: f64,
    pub warnings: Vec<String>,
}

impl Score {
    /// Counts a recorded game. The engine judges dead stones only if the game is finished.
    pub fn new(record: &Record, chosen: Choice) -> Self {
        let (state, used) = (State::at_end_of(record), chosen.given(record.rules));
        let judged =
            || if record.is_finished() { engine::dead_stones(state.board()) } else { Points::NONE };
        let dead = record.dead.unwrap_or_else(judged);
        let lead_under = |rules| {
            let mut state = state.clone();
            state.rules = rules;
            state.lead(dead)
        };
        let warnings = [
            about_rules(record, used, lead_under),
            about_komi(record, state.handicap()),
            about_result(record, lead_under(used), lead_under),
        ];
        Self { lead: lead_under(used), warnings: warnings.into_iter().flatten().collect() }
    }
}

fn about_rules(
    record: &Record,
    used: RuleSet,
    lead_under: impl Fn(RuleSet) -> f64,
) -> Option<String> {
    if let Some(name) = &record.unknown_rules {
        return Some(format!("{name} names no known rules, so this count is by the {used} rules"));
    }
    let named = record.rules?;
    let lead = lead_under(named);
    (lead != lead_under(used) || named.counts_territory() != used.counts_territory()).then(|| {
        format!(
            "this count is by the {used} rules, but the file's are {named}: --rules auto gives {}",
            result(lead)
        )
    })
}

/// A game with no handicap is seldom played without komi, and only komi gives half a point.
fn about_komi(record: &Record, handicap: usize) -> Option<String> {
    let has_half = matches!(record.result, Some(Outcome::Counted(lead)) if lead.fract() != 0.0);
    match record.komi {
        None if has_half || handicap == 0 && record.result.is_some() => {
            Some("the file gives no komi (KM), so none is counted".to_owned())
        }
        Some(komi) if has_half && komi.0 == 0.0 => Some(
            "the file's komi is 0 but its result has half a point, so the komi seems to be missing"
                .to_owned(),
        ),
        _ => None,
    }
}

fn about_result(record: &Record, lead: f64, lead_under: impl Fn(RuleSet) -> f64) -> Option<String> {
    let (winner, how) = match record.result? {
        Outcome::Counted(recorded) if recorded != lead => {
            let mut all = RuleSet::value_variants().iter().copied();
            let fitting = all.find(|&rules| lead_under(rules) == recorded);
            let advice = fitting.map(|rules| format!(", as --rules {} gives", rules.keyword()));
            return Some(format!(
                "the file's result is {}{}",
                result(recorded),
                advice.unwrap_or_default()
            ));
        }
        Outcome::Resigned { winner } => (winner, " by resignation"),
        Outcome::Awarded { winner } => (winner, ""),
        _ => return None,
    };
    (Colour::ahead_by(lead) != Some(winner))
        .then(|| format!("the file's result is a win for {winner}{how}"))
}
