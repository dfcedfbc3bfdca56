//! A person's progress: the ratings that `auto` goes by, and a chart of the game last played.

use crate::front::results::title;
use crate::midend::{Facts, learn};
use crate::model::Skill;
use crate::records::{FinishedGame, GameHistory, GameResult, Help};
use crate::teaching::Chart;
use crate::words::wrapped;

/// The share of wins is taken over this many games.
const RECENT: usize = 5;

/// Gives the paragraphs on these `games`. With `is_told`, the chart is a sentence.
pub fn of(history: &GameHistory, games: &[&Facts], is_told: bool) -> Vec<String> {
    let mut played = history.games();
    played.retain(|it| it.notes.help != Help::All && !it.notes.is_retry);
    let mut parts = Vec::from_iter(games.iter().filter_map(|game| {
        let (rating, top) = (*ratings(game, &played).last()?, game.ladder?.top());
        let (name, level) = (game.name, rating.round());
        Some(format!("Your {name} rating is {rating:.1} of {top}, so auto plays at level {level}."))
    }));
    let charted = played.iter().rev().find_map(|last| {
        figures(games.iter().find(|game| *game.name == *last.game)?, last, &played)
    });
    if let Some((heading, unit, figures)) = charted {
        let (chart, points) = (
            Chart { baseline: 0.0, unit, step: "game", rows: 8.0 },
            Vec::from_iter((1..).zip(figures)),
        );
        parts.push(match is_told {
            true => wrapped(&format!("{heading}: {}.", chart.told(&points))),
            false => format!("\n{heading}:\n{}", chart.drawn(&points, &[])),
        });
    }
    parts
}

/// Gives the rating after each game against a level.
fn ratings(game: &Facts, played: &[&FinishedGame]) -> Vec<f64> {
    let Some(mut skill) = game.ladder.map(Skill::new) else { return Vec::new() };
    let own = played.iter().filter(|ending| *ending.game == *game.name);
    own.filter_map(|ending| learn(&mut skill, ending).then_some(skill.rating())).collect()
}

/// Gives a chart's heading, unit and figures for games like the `last`, if there are two or more.
fn figures(
    game: &Facts,
    last: &FinishedGame,
    played: &[&FinishedGame],
) -> Option<(String, &'static str, Vec<f64>)> {
    let alike = Vec::from_iter(played.iter().filter(|ending| ending.level() == last.level()));
    let level = title(&last.game, &last.variant, &last.opponent);
    let is_won = |ending: &&&&FinishedGame| ending.result == GameResult::Won;
    let times = alike.iter().filter(is_won).filter_map(|it| it.notes.time);
    let scores = alike.iter().filter(|it| it.opponent.is_empty()).filter_map(|it| it.score);
    let shares = (1..=alike.len()).map(|count| {
        let recent = &alike[count.saturating_sub(RECENT)..count];
        100.0 * recent.iter().filter(is_won).count() as f64 / recent.len() as f64
    });
    let charts = [
        (format!("Your rating in {}", game.name), "", ratings(game, played)),
        (
            format!("Your time for each win in {level}"),
            " s",
            times.map(|it| it.as_secs_f64()).collect(),
        ),
        (format!("Your score in {level}"), "", scores.collect()),
        (format!("Your wins in {level}, among the last {RECENT} games"), "%", shares.collect()),
    ];
    charts.into_iter().find(|(.., figures)| figures.len() > 1 && figures.iter().any(|&it| it > 0.0))
}
