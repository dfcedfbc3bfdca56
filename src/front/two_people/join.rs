//! `--share` and `cli-games join`, which both lead to a seat in a shared file.

use std::path::{Path, PathBuf};

use super::shared_game::SharedGame;
use crate::console::visible;
use crate::files::FileError;
use crate::front::entry::Entry;
use crate::front::player_options::PlayerOptions;
use crate::front::scripting::within;
use crate::front::session::Session;
use crate::front::stop::Flow;
use crate::front::{json, launch};
use crate::midend::{Event, Midend};
use crate::model::{Seats, Side};
use crate::records::shared_log::SharedLog;
use crate::words::wrapped;

#[derive(clap::Args)]
pub struct Request {
    /// The file that the other player has named after --share
    file: PathBuf,
    /// Come back as the one who shared, 1, or as the one who joined, 2
    #[arg(long, value_name = "N", value_parser = within(1..=2))]
    side: Option<usize>,
    /// Read an action a line, and print a JSON object a line
    #[arg(long)]
    pub json: bool,
}

impl Request {
    pub fn run(&self, games: &[Entry], session: &mut Session) -> Flow {
        join(games, &self.file, (self.side.map(|side| Side::BOTH[side - 1]), self.json), session)
    }
}

/// Writes a game to a new shared file, and plays it from there as any later visit would.
pub fn share(
    entry: &Entry,
    midend: &mut Midend,
    (path, is_json): (&Path, bool),
    session: &mut Session,
) -> Flow {
    midend.game.seats = Seats::default();
    SharedLog::create(path, &midend.compose_save(None))
        .map_err(|fault| fault.in_file(path.display()))?;
    join(std::slice::from_ref(entry), path, (Some(Side::First), is_json), session)
}

fn join(
    games: &[Entry],
    path: &Path,
    (wanted, is_json): (Option<Side>, bool),
    session: &mut Session,
) -> Flow {
    let (log, save) = SharedLog::open(path)?;
    let (entry, mut game) = Entry::restore_from(games, &save)?;
    if entry.facts.sides != 2 || entry.facts.has_secrets {
        return Err(FileError::new("that game cannot be shared").in_file(path.display()).into());
    }
    game.seats = Seats::default();
    let mut midend = Midend::new(game, Seats::default(), PlayerOptions::default().players());
    midend.resume();
    let mut shared = SharedGame::replayed(log, &mut midend)?;
    let seated = shared.take_seat(wanted, &mut midend)?;
    let file = visible(&path.display().to_string()).into_owned();
    let greeting = match (seated, shared.seat) {
        (Err(cause), _) => format!("You are only watching, since {cause}."),
        (_, seat) => {
            let name = midend.game.name_of(midend.swapped(seat.unwrap_or(Side::First)));
            match shared.have_both_joined() {
                true => format!("You are {name}."),
                false => format!("You are {name}. The other player runs: cli-games join {file}"),
            }
        }
    };
    let way_back = shared.seat.map(|seat| format!("To go on: cli-games join {file} --side {seat}"));
    session.seeds.go_on_from(midend.game.seed());
    session.referee.shared = Some(shared);
    let outcome = if is_json {
        session.console.tip(greeting)?;
        json::serve(&mut midend, session)
    } else {
        let mut events =
            vec![Event::Began { is_resumed: true }, Event::Said(wrapped(&greeting).into())];
        events.extend(midend.game.is_finished().then_some(Event::Ended));
        launch::play_from(entry, &mut midend, events, session)
    };
    if let Some(shared) = session.referee.shared.take() {
        let is_unfinished = !midend.game.is_finished();
        shared.leave(&mut midend);
        way_back.filter(|_| is_unfinished).map_or(Ok(()), |line| session.console.tip(line))?;
    }
    outcome
}
