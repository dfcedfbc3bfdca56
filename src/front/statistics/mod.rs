//! The `stats` command.

mod progress;
mod table;

use std::cmp::Ordering;

use super::entry::Entry;
use super::results::{nothing_kept, read_history, title};
use super::session::Session;
use super::stop::Flow;
use crate::engine_kit::Sorting;
use crate::json::Json;
use crate::records::{Day, Statistics};
use crate::words::{clock_time, counted, wrapped, wrapped_to};

/// The trend compares so many of the latest reviews with as many before them.
const RECENT: usize = 5;

#[derive(clap::Args)]
pub struct Request {
    /// Only this game
    #[arg(ignore_case = true)]
    game: Option<String>,
    /// Print a JSON object for each game and level
    #[arg(long)]
    pub json: bool,
}

impl Request {
    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        let (history, wanted) =
            (read_history(session)?, self.game.as_deref().map(str::to_ascii_lowercase));
        let mut rows = Vec::from_iter(history.statistics());
        rows.retain(|((game, ..), _)| wanted.as_ref().is_none_or(|wanted| **wanted == **game));
        rows.order_by_key(|&((game, variant, opponent), _)| {
            let place = games.iter().position(|entry| *entry.name == *game);
            let rank = |level: &str| place.and_then(|place| games[place].rank_of(level));
            (place, rank(&variant), variant, rank(&opponent))
        });
        // A script keeps its sentences, and so does a screen reader.
        let (is_for_person, narrates) =
            (session.console.is_terminal(), session.preferences.narrates());
        let is_table = is_for_person && !narrates && !self.json && !rows.is_empty();
        if is_table {
            session.say(table::of(&rows))?;
        }
        for ((game, variant, opponent), row) in &rows {
            let unit = games
                .iter()
                .find(|entry| *entry.name == **game)
                .map_or("", |it| it.facts.review.loss_unit);
            let title = title(game, variant, opponent);
            match self.json {
                _ if is_table => {
                    let remarks =
                        Vec::from_iter(remarks(row, unit).into_iter().flatten()).join(" ");
                    if !remarks.is_empty() {
                        session.say(wrapped(&format!("{title}: {remarks}")))?;
                    }
                }
                true => session.say(as_json(game, variant, opponent, row))?,
                false => session.say(format_args!("{title}\n{}", in_words(row, unit)))?,
            }
        }
        if (is_for_person || narrates) && !self.json {
            let is_wanted = |entry: &&Entry| wanted.as_ref().is_none_or(|name| name == entry.name);
            let games = Vec::from_iter(games.iter().filter(is_wanted).map(|entry| entry.facts));
            progress::of(&history, &games, narrates)
                .into_iter()
                .try_for_each(|part| session.say(part))?;
        }
        match history.daily_streak(wanted.as_deref(), Day::today()) {
            _ if self.json => Ok(()),
            _ if rows.is_empty() => session.say(nothing_kept(self.game.as_deref())),
            0 => Ok(()),
            days => session.say(format_args!("Daily games: {} in a row.", counted(days, "day"))),
        }
    }
}

fn in_words(row: &Statistics, loss_unit: &str) -> String {
    let Statistics { played, won, drawn, helped, streak, best_streak, bests, .. } = *row;
    let drawn = if drawn > 0 { format!(", drawn {drawn}") } else { String::new() };
    let sentences = [
        (played > 0).then(|| format!("Played {played}, won {won}{drawn}, helped {helped}.")),
        (best_streak > 0).then(|| format!("Streak {streak}, best {best_streak}.")),
        bests.time.map(|time| format!("Best time {}.", clock_time(time))),
        bests.score.filter(|&score| score > 0.0).map(|score| format!("Best score {score}.")),
        (bests.high_score > 0).then(|| format!("High score {}.", bests.high_score)),
    ];
    let text =
        Vec::from_iter(sentences.into_iter().chain(remarks(row, loss_unit)).flatten()).join(" ");
    format!("  {}", wrapped_to(77, &text).replace('\n', "\n  "))
}

/// These sentences tell of reviews and of the AI's games, which the table has no column for.
fn remarks(row: &Statistics, loss_unit: &str) -> [Option<String>; 2] {
    let Statistics { watched, watched_won, watched_best_score, .. } = *row;
    let best = watched_best_score.filter(|&score| score > 0.0);
    let best = best.map_or(String::new(), |score| format!(", best score {score}"));
    [
        trend(&row.review_losses, loss_unit),
        (watched > 0).then(|| format!("The AI played {watched}, won {watched_won}{best}.")),
    ]
}

/// The mean loss of the latest reviews, and of as many before them.
fn recent_and_earlier(losses: &[f64]) -> [Option<f64>; 2] {
    let mut means = losses
        .rchunks((losses.len() / 2).clamp(1, RECENT))
        .map(|some| some.iter().sum::<f64>() / some.len() as f64);
    [means.next(), means.next()]
}

fn trend(losses: &[f64], unit: &str) -> Option<String> {
    let [recent, earlier] = recent_and_earlier(losses);
    let figure =
        |loss: f64| format!("{loss:.*}", if loss < 1.0 { 3 } else { usize::from(loss < 100.0) });
    let (recent, count) = (recent?, counted(losses.len(), "review"));
    let change = earlier.map_or(String::new(), |earlier| {
        let way = match recent.total_cmp(&earlier) {
            Ordering::Less => "better than",
            Ordering::Equal => "the same as",
            Ordering::Greater => "worse than",
        };
        format!(" lately, which is {way} the earlier {}", figure(earlier))
    });
    Some(format!("In {count}, a move lost {} {unit}{change}.", figure(recent)))
}

fn as_json(game: &str, variant: &str, opponent: &str, row: &Statistics) -> Json {
    let (level, board) = if opponent.is_empty() { (variant, "") } else { (opponent, variant) };
    let [recent, earlier] = recent_and_earlier(&row.review_losses);
    Json::Object(vec![
        ("game", Json::text(game)),
        ("level", Json::unless_empty(level)),
        ("board", Json::unless_empty(board)),
        ("played", row.played.into()),
        ("won", row.won.into()),
        ("drawn", row.drawn.into()),
        ("helped", row.helped.into()),
        ("streak", row.streak.into()),
        ("best_streak", row.best_streak.into()),
        ("best_score", row.bests.score.into()),
        ("high_score", Some(row.bests.high_score).filter(|&score| score > 0).into()),
        ("best_time", row.bests.time.into()),
        ("reviews", row.review_losses.len().into()),
        ("recent_loss", recent.into()),
        ("earlier_loss", earlier.into()),
        ("ai_played", row.watched.into()),
        ("ai_won", row.watched_won.into()),
        ("ai_best_score", row.watched_best_score.into()),
    ])
}
