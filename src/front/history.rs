//! The `history` command: lists the games that have ended, and opens one.

use super::json::Json;
use super::resuming::{Origin, entry_of};
use super::seating::Seating;
use super::statistics::{NOTHING_KEPT, title};
use super::{Entry, Flow, Session, Stop};
use crate::records::{GameResult, Help, PlayedGame, open_finished};
use crate::words::{clock_time, counted};

/// A terminal gets only so many, unless it asks for all.
const LATEST: usize = 20;

#[derive(clap::Args)]
pub struct Request {
    /// Only this game
    #[arg(ignore_case = true)]
    game: Option<String>,
    /// List more than the latest 20 on a terminal
    #[arg(long)]
    all: bool,
    /// Print a JSON object for each game
    #[arg(long)]
    pub json: bool,
    #[command(subcommand)]
    open: Option<Open>,
}

#[derive(clap::Subcommand)]
enum Open {
    /// Open a game at its end, where review and undo work
    Open {
        /// Its number in the list [default: the latest]
        #[arg(value_name = "N")]
        number: Option<usize>,
    },
}

impl Request {
    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        let ledger = session.read_ledger()?;
        let mut listed = Vec::from_iter((1..).zip(ledger.games()));
        listed.retain(|(_, it)| {
            self.game.as_ref().is_none_or(|game| game.eq_ignore_ascii_case(&it.ending.game))
        });
        if let Some(Open::Open { number }) = self.open {
            let found =
                listed.iter().rfind(|(listed, _)| number.is_none_or(|number| number == *listed));
            let missing = || Stop::Refused(anyhow::anyhow!("the history has no such game"));
            let ending = found.ok_or_else(missing)?.1.ending.clone();
            let (save, seating) = (open_finished(&ending.save)?, Seating::default());
            drop(ledger);
            return (entry_of(games, &save)?.resume)(
                &save,
                Origin::History(ending),
                &seating,
                session,
            );
        } else if self.json {
            return listed
                .iter()
                .try_for_each(|(number, game)| session.say(as_json(*number, game)));
        } else if listed.is_empty() {
            return session.say(NOTHING_KEPT);
        }
        let is_short = session.console.is_terminal() && !self.all;
        let left_out = if is_short { listed.len().saturating_sub(LATEST) } else { 0 };
        for (number, game) in &listed[left_out..] {
            let (name, variant, opponent) = game.ending.level();
            let what = title(name, variant, opponent);
            session.say(format_args!(
                "{number:>3}  {}  {what}: {}",
                game.ending.date,
                outcome(game)
            ))?;
        }
        let more = if left_out > 0 {
            format!(", and history --all lists {left_out} more")
        } else {
            String::new()
        };
        Ok(session.console.tip(format_args!("Tip: history open N opens a game{more}."))?)
    }
}

/// How a game went, which gives none of its moves away.
pub fn outcome(&PlayedGame { ending, result }: &PlayedGame) -> String {
    let notes = ending.notes;
    let verb = match (result, &ending.opponent[..]) {
        (GameResult::Won, "human") => "player 1 won",
        (GameResult::Lost, "human") => "player 2 won",
        (GameResult::GaveUp, _) => "given up",
        _ => result.word(),
    };
    let parts = [
        Some(format!("{verb} in {}", counted(ending.moves, "move"))),
        ending.score.filter(|&score| score != 0.0).map(|score| format!("score {score}")),
        notes.time.filter(|_| result == GameResult::Won).map(clock_time),
        match notes.help {
            _ if notes.is_retry => Some("retry".to_owned()),
            Help::None => None,
            Help::Some => Some("helped".to_owned()),
            Help::All => Some("by the AI".to_owned()),
        },
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn as_json(number: usize, &PlayedGame { ending, result }: &PlayedGame) -> Json {
    Json::Object(vec![
        ("number", number.into()),
        ("date", Json::text(&ending.date)),
        ("game", Json::text(&ending.game)),
        ("variant", Json::unless_empty(&ending.variant)),
        ("opponent", Json::unless_empty(&ending.opponent)),
        ("result", Json::text(result.word())),
        ("moves", ending.moves.into()),
        ("score", ending.score.into()),
        ("time", ending.notes.time.into()),
        ("seed", Json::text(ending.seed)),
        ("helped", (ending.notes.help == Help::Some).into()),
        ("by_ai", (ending.notes.help == Help::All).into()),
        ("retry", ending.notes.is_retry.into()),
        ("daily", ending.notes.is_daily.into()),
    ])
}
