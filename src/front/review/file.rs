//! `cli-games review FILE`: finds the game in a save or another program's record, and reviews it.

use std::io::Cursor;
use std::path::PathBuf;

use super::numbering::typed_number;
use super::{Lessons, Review, Tracker};
use crate::console::{Progress, quoted};
use crate::files::{self, Fault, TextFile};
use crate::front::json::Json;
use crate::front::resuming::entry_of;
use crate::front::{
    Advice, Drawing, Entry, Flow, Game, GameNumber, Narration, Opened, Prompt, Session, round,
};
use crate::model::{History, Match, Position, Seats, Turn, Visible};
use crate::records::Save;
use crate::words::wrapped;

/// The largest save of a game with a goal takes a quarter of this.
const MAX_MEBIBYTES: u64 = 64;

/// Reads a game from a file of other programs. It gives `None` for a file that is not of that kind.
pub type RecordReader<G> = fn(&[u8], GameNumber) -> Option<Result<Opened<Recorded<G>>, Fault>>;
type Recorded<G> = (G, History<<G as crate::records::Setup>::State>);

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

pub fn review_file(games: &[Entry], request: &Request, session: &mut Session) -> Flow {
    let (source, name) = files::open_or_stdin(&request.file);
    let named = |fault: Fault| fault.in_file(&name);
    let bytes = source.and_then(|it| files::read_whole(it, MAX_MEBIBYTES)).map_err(named)?;
    let text = || TextFile::new(Cursor::new(bytes.clone())).map_err(named);
    if Save::is_signed(text()?) {
        let save = Save::read(text()?, &name)?;
        let save = request.game.pick(std::iter::once(save)).map_err(named)?.game;
        return (entry_of(games, &save)?.review_save)(&save, request, session);
    }
    let reviewed =
        games.iter().find_map(|game| (game.review_record)(&bytes, &name, request, session));
    let cause = match bytes.trim_ascii().is_empty() {
        true => "the file is empty",
        false => "this is neither a save nor a record of a game that cli-games plays",
    };
    reviewed.unwrap_or_else(|| Err(named(Fault::new(cause)).into()))
}

pub fn review_save<G: Prompt>(save: &Save, request: &Request, session: &mut Session) -> Flow {
    let restored = match G::HAS_GOAL {
        true => save.restore::<G>(),
        false => Err(Fault::new("this game has no goal, so it has no review")),
    };
    let (game, current) = restored.map_err(|fault| fault.in_file(save.name()))?;
    request.show(game, current, session)
}

pub fn review_record<G: Prompt>(
    bytes: &[u8],
    name: &str,
    request: &Request,
    session: &mut Session,
) -> Option<Flow> {
    let opened = G::READ_RECORD?(bytes, request.game)?.map_err(|fault| fault.in_file(name).into());
    Some(opened.and_then(|opened| {
        let (game, history) = opened.announce(name, session)?;
        let is_plain = !request.json && !session.plays_by_keys();
        let position = (is_plain && history.played().is_empty()).then(|| history.state().clone());
        let current = Match::new(history, session.take_next_seed(), Seats::default());
        request.show(game, current, session)?;
        position.map_or(Ok(()), |it| show_with_hint::<G>(&it, session))
    }))
}

/// A record of a position has no moves to judge, so it gets what `hint` would say there.
fn show_with_hint<G: Prompt>(position: &G::State, session: &mut Session) -> Flow {
    let mut text = session.text();
    match session.narrates() {
        true => text.line(wrapped(&position.describe())),
        false => position.draw(&mut text),
    }
    if !position.is_over() {
        text.line(position.view(position.side_to_move()).hint());
    }
    Ok(session.console.write(text.as_str())?)
}

impl Request {
    fn show<G: Prompt>(&self, game: G, current: Match<G::State>, session: &mut Session) -> Flow {
        let number = self.checked_number(current.history.turns())?;
        if session.plays_by_keys() && !self.json {
            return round::open_review(
                game,
                current,
                self.number.as_deref().unwrap_or_default(),
                session,
            );
        }
        let mut review = with_progress::<G>(current);
        match number {
            _ if self.json => print_each(review.as_objects(number), session),
            Some(number) => review.lesson(number).say(session),
            None => {
                session.say(review.summary(session.narrates()))?;
                let tip =
                    "Tip: add a move's number to see its board, or --keys to step through them.";
                Ok(session.console.tip(tip)?)
            }
        }
    }

    fn checked_number(&self, turns: &[Turn]) -> anyhow::Result<Option<usize>> {
        let number = self.number.as_ref().map(|typed| {
            let missing = |_| anyhow::anyhow!("the game has no move {}", quoted(typed));
            typed_number(typed, turns).map_err(missing)
        });
        number.transpose()
    }
}

fn print_each(objects: Vec<Json>, session: &mut Session) -> Flow {
    objects.into_iter().try_for_each(|object| session.say(object))
}

/// For a caller that cannot be interrupted, except by ending the program.
pub fn with_progress<G: Game>(current: Match<G::State>) -> Review<G> {
    let (tracker, mut progress) = (Tracker::default(), Progress::start());
    let keep_going = &mut || {
        progress.show(|| tracker.text());
        true
    };
    Review::of(current, &tracker, keep_going).expect("nothing told it to stop")
}
