//! `cli-games review FILE`: finds the game in a save or another program's record, and reviews it.

use std::io::Cursor;
use std::path::PathBuf;

use super::entry::Entry;
use super::game_number::GameNumber;
use super::launch::open_review;
use super::lines::write_diagram;
use super::session::Session;
use super::stop::Flow;
use crate::console::quoted;
use crate::drawing::Space;
use crate::files::{self, FileError, TextFile};
use crate::midend::{Game, span_of};
use crate::records::Save;
use crate::teaching::Review;
use crate::words::{whole_number, wrapped};

/// The largest save of a game with a goal takes a quarter of this.
const MAX_MEBIBYTES: u64 = 64;

#[derive(clap::Args)]
pub struct Request {
    /// A save, an SGF file, or a record of Reversi; - for stdin
    file: PathBuf,
    /// Show the board before this move, with the better move marked
    #[arg(value_name = "N")]
    number: Option<String>,
    #[command(flatten)]
    game: GameNumber,
    /// Print a JSON object for each action
    #[arg(long)]
    pub json: bool,
}

impl Request {
    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        let (source, name) = files::open_or_stdin(&self.file);
        let named = |fault: FileError| fault.in_file(&name);
        let bytes = source.and_then(|it| files::read_whole(it, MAX_MEBIBYTES)).map_err(named)?;
        let text = || TextFile::new(Cursor::new(bytes.clone())).map_err(named);
        if Save::is_signed(text()?) {
            let save = Save::read(text()?, &name)?;
            let save = self.game.pick(std::iter::once(save)).map_err(named)?.game;
            return match Entry::restore_from(games, &save)? {
                (entry, game) if entry.facts.has_goal => {
                    let has_summary =
                        !self.json && self.number.is_none() && !session.plays_by_keys();
                    let notes = save.match_notes().map_err(named)?.filter(|_| has_summary);
                    notes.iter().try_for_each(|notes| session.say(wrapped(&notes.in_words())))?;
                    self.show(entry, game, session)
                }
                _ => {
                    Err(named(FileError::new("this game has no goal, so it has no review")).into())
                }
            };
        }
        let seed = session.seeds.take_next();
        let read = |entry: &Entry| entry.read_record?(&bytes, self.game, seed);
        let cause = match bytes.trim_ascii().is_empty() {
            true => "the file is empty",
            false => "this is neither a save nor a record of a game that cli-games plays",
        };
        let found = games.iter().find_map(|entry| Some((entry, read(entry)?)));
        let (entry, opened) = found.ok_or_else(|| named(FileError::new(cause)))?;
        let game = opened.map_err(named)?.announce(&name, session)?;
        let is_position = game.turns().is_empty() && !self.json && !session.plays_by_keys();
        let position = is_position.then(|| game.clone());
        self.show(entry, game, session)?;
        position.map_or(Ok(()), |position| show_with_hint(position, session))
    }

    fn show(&self, entry: &Entry, game: Game, session: &mut Session) -> Flow {
        let checked = |typed: &str| {
            let number = whole_number(typed).and_then(|number| number.try_into().ok());
            let missing = || anyhow::anyhow!("the game has no move {}", quoted(typed));
            number.filter(|&number| span_of(&game, number).is_ok()).ok_or_else(missing)
        };
        let number = self.number.as_deref().map(checked).transpose()?;
        if session.plays_by_keys() && !self.json {
            return open_review(entry, game, number, session);
        }
        let mut review = Review::with_progress(game);
        match number {
            _ if self.json => {
                review.as_objects(number).into_iter().try_for_each(|it| session.say(it))
            }
            Some(number) => write_diagram(review.diagram(number), session),
            None => {
                let mut text = session.wording().blank;
                review.write_summary(session.preferences.narrates(), &mut text);
                session.console.write(text.as_str())?;
                let tip =
                    "Tip: add a move's number to see its board, or --keys to step through them.";
                Ok(session.console.tip(tip)?)
            }
        }
    }
}

/// A record of a position has no moves to judge, so it gets what `hint` would say there.
fn show_with_hint(mut game: Game, session: &mut Session) -> Flow {
    let (mut text, viewer) = (session.wording().blank, game.viewer());
    match session.preferences.narrates() {
        true => text.line(wrapped(&game.describe(viewer, None))),
        false => game.draw(viewer, Space::Lines(&mut text)),
    }
    if !game.is_finished() {
        text.line(game.advisor(viewer)(&mut || true).hint.text);
    }
    Ok(session.console.write(text.as_str())?)
}
