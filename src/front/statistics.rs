//! The `stats` command.

use std::cmp::Ordering;

use super::entry::Entry;
use super::results::{nothing_kept, read_history, title};
use super::session::Session;
use super::stop::Flow;
use crate::engine_kit::Sorting;
use crate::json::Json;
use crate::records::{Day, Statistics};
use crate::words::{clock_time, counted, wrapped_to};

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
        for ((game, variant, opponent), row) in &rows {
            let unit = games
                .iter()
                .find(|entry| *entry.name == **game)
                .map_or("", |it| it.facts.review.loss_unit);
            match self.json {
                true => session.say(as_json(game, variant, opponent, row))?,
                false => session.say(format_args!(
                    "{}\n{}",
                    title(game, variant, opponent),
                    in_words(row, unit)
                ))?,
            }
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
    let Statistics { played, won, drawn, helped, streak, best_streak, bests, watched, .. } = *row;
    let drawn = if drawn > 0 { format!(", drawn {drawn}") } else { String::new() };
    let ai_score = row
        .watched_best_score
        .filter(|&score| score > 0.0)
        .map_or(String::new(), |score| format!(", best score {score}"));
    let sentences = [
        (played > 0).then(|| format!("Played {played}, won {won}{drawn}, helped {helped}.")),
        (best_streak > 0).then(|| format!("Streak {streak}, best {best_streak}.")),
        bests.time.map(|time| format!("Best time {}.", clock_time(time))),
        bests.score.filter(|&score| score > 0.0).map(|score| format!("Best score {score}.")),
        (bests.high_score > 0).then(|| format!("High score {}.", bests.high_score)),
        trend(&row.review_losses, loss_unit),
        (watched > 0)
            .then(|| format!("The AI played {watched}, won {}{ai_score}.", row.watched_won)),
    ];
    let text = Vec::from_iter(sentences.into_iter().flatten()).join(" ");
    format!("  {}", wrapped_to(77, &text).replace('\n', "\n  "))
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
