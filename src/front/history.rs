//! The `history` command: lists the games that have ended, and opens one.

use anyhow::Context;

use super::dialogs::MenuItem;
use super::entry::Entry;
use super::launch::{Origin, resume};
use super::player_options::PlayerOptions;
use super::questions::ask_between_games;
use super::results::{nothing_kept, outcome, read_history, title};
use super::session::Session;
use super::stop::{Flow, Stop};
use crate::json::Json;
use crate::records::{FinishedGame, GameResult, Help};

/// A terminal lists only so many of the latest games, unless `--all` is given.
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
        let history = read_history(session)?;
        let mut listed = Vec::from_iter((1..).zip(history.games()));
        listed.retain(|(_, it)| {
            self.game.as_ref().is_none_or(|game| game.eq_ignore_ascii_case(&it.game))
        });
        let open = |number: Option<usize>, session: &mut Session| {
            let found = listed.iter().rfind(|(listed, _)| number.is_none_or(|it| it == *listed));
            let mut ending = found.context("the history has no such game")?.1.clone();
            // Whoever plays on from a reviewed game has seen the better moves.
            if ending.result == GameResult::GaveUp
                && ending.is_unaided()
                && history.review_losses.contains_key(&ending.notes.id)
            {
                ending.notes.help = Help::Some;
            }
            let save = ending.save_name().open()?;
            resume(games, &save, Origin::History(ending), &PlayerOptions::default(), session)
        };
        match self.open {
            Some(Open::Open { number }) => open(number, session),
            _ if self.json => {
                listed.iter().try_for_each(|&(number, game)| session.say(as_json(number, game)))
            }
            _ if listed.is_empty() => session.say(nothing_kept(self.game.as_deref())),
            _ if session.plays_by_keys() => open(Some(choose(&listed, session)?), session),
            _ => self.list(&listed, session),
        }
    }

    fn list(&self, listed: &[(usize, &FinishedGame)], session: &mut Session) -> Flow {
        let is_short = session.console.is_terminal() && !self.all;
        let left_out = if is_short { listed.len().saturating_sub(LATEST) } else { 0 };
        listed[left_out..].iter().try_for_each(|game| session.say(row(game)))?;
        let more = match left_out {
            0 => String::new(),
            _ => format!(", and history --all lists {left_out} more"),
        };
        Ok(session.console.tip(format_args!("Tip: history open N opens a game{more}."))?)
    }
}

fn row(&(number, game): &(usize, &FinishedGame)) -> String {
    let (name, variant, opponent) = game.level();
    format!("{number:>3}  {}  {}: {}", game.date, title(&name, &variant, &opponent), outcome(game))
}

/// Offers the games on the screen, the latest first.
fn choose(listed: &[(usize, &FinishedGame)], session: &mut Session) -> Flow<usize> {
    const HELP: &str =
        "Choose a game to open it at its end, or type its number. Esc goes to the menu.\n";
    let choices = || listed.iter().rev().map(|game| MenuItem::new(row(game), game.0)).collect();
    loop {
        let line =
            ask_between_games(("Open which game? ", HELP), &choices, session)?.ok_or(Stop::Exit)?;
        match line.parse() {
            Ok(number) => return Ok(number),
            Err(_) => session.say("Please enter a game's number!")?,
        }
    }
}

fn as_json(number: usize, ending: &FinishedGame) -> Json {
    Json::Object(vec![
        ("number", number.into()),
        ("date", Json::text(ending.date)),
        ("game", Json::text(ending.game)),
        ("variant", Json::unless_empty(&ending.variant)),
        ("opponent", Json::unless_empty(&ending.opponent)),
        ("result", Json::text(ending.result.word())),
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
