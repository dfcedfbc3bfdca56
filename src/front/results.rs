//! The words for results: a game's title, how it went, and the records that it set.

use super::session::Session;
use super::stop::Flow;
use crate::records::{Bests, Day, FinishedGame, GameHistory, GameResult, Help};
use crate::words::{clock_time, counted, listed};

/// Reads the history, and warns of each line that is damaged.
pub fn read_history(session: &mut Session) -> Flow<GameHistory> {
    let history = GameHistory::read()?;
    history.warnings.iter().try_for_each(|warning| session.console.warn(warning))?;
    Ok(history)
}

/// Says that nothing has been recorded, for the `game` that was asked for if there was one.
pub fn nothing_kept(game: Option<&str>) -> String {
    let kind = game.map_or(String::new(), |game| format!(" of {}", game.to_ascii_lowercase()));
    format!("No game{kind} has been recorded yet.\nA game is recorded when it ends on a terminal.")
}

/// Names a game with its variant and its opponent, either of which may be empty.
pub fn title(game: &str, variant: &str, opponent: &str) -> String {
    let against = match opponent {
        "" => String::new(),
        "human" => " for two".to_owned(),
        _ if opponent.starts_with(|first: char| first.is_ascii_digit()) => {
            format!(" against level {opponent}")
        }
        _ => format!(" against {opponent}"),
    };
    format!("{game}{}{variant}{against}", if variant.is_empty() { "" } else { " " })
}

/// Tells how a game went, without giving any of its moves away.
pub fn outcome(ending: &FinishedGame) -> String {
    let FinishedGame { notes, result, .. } = *ending;
    let verb = match (result, &ending.opponent[..]) {
        (GameResult::Won, "human") => "player 1 won",
        (GameResult::Lost, "human") => "player 2 won",
        (GameResult::GaveUp, _) => "given up",
        _ => result.word(),
    };
    let within = if result == GameResult::GaveUp { "after" } else { "in" };
    let parts = [
        Some(format!("{verb} {within} {}", counted(ending.moves, "move"))),
        ending.score.filter(|&score| score != 0.0).map(|score| format!("score {score}")),
        notes.time.filter(|_| result == GameResult::Won).map(clock_time),
        match notes.help {
            _ if notes.is_retry => Some("retry".to_owned()),
            Help::None | Help::Unknown => None,
            Help::Some => Some("helped".to_owned()),
            Help::All => Some("by the AI".to_owned()),
        },
        (notes.is_replay && !notes.is_retry).then(|| "replayed".to_owned()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

/// Gives the lines on any record that a finished game has set, and on a run of daily games.
pub fn news(ending: FinishedGame, history: &mut GameHistory) -> Vec<String> {
    let mut lines = Vec::from_iter(new_records(&ending, history.bests(ending.level())));
    let is_daily = ending.notes.is_daily;
    history.endings.push(ending);
    let days = if is_daily { history.daily_streak(None, Day::today()) } else { 0 };
    if days > 1 {
        lines.push(format!("That is {} in a row with a daily game.", counted(days, "day")));
    }
    lines
}

/// Tells which `earlier` records a finished game has beaten. A first result beats nothing.
fn new_records(ending: &FinishedGame, earlier: Bests) -> Option<String> {
    let now = earlier.with(ending);
    let told = |what: &str, now: Option<String>, earlier: Option<String>| {
        let (now, earlier) = now.zip(earlier).filter(|(now, earlier)| now != earlier)?;
        Some(format!("{what} {now} (it was {earlier})"))
    };
    let score = |bests: Bests| bests.score.filter(|&it| it > 0.0).map(|it| it.to_string());
    let high = |bests: Bests| (bests.high_score > 0).then(|| bests.high_score.to_string());
    let records = [
        told("best time", now.time.map(clock_time), earlier.time.map(clock_time)),
        told("best score", score(now), score(earlier)),
        told("high score", high(now), high(earlier)),
    ];
    let records = Vec::from_iter(records.into_iter().flatten());
    (!records.is_empty()).then(|| format!("A new record: {}!", listed(records, "and")))
}
