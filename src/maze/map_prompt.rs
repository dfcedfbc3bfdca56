//! The prompt that offers the built-in maps, and takes `random`, a file, a folder or a pasted map.

use super::built_in::{BuiltIn, MAPS};
use super::engine::{Difficulty, shortest_route};
use super::format::{MapReader, is_header};
use super::map_loader::{self, random_map};
use super::pack::Pack;
use super::sight::check_size_for_fog;
use super::state::Map;
use super::{Maze, Next};
use crate::console::visible;
use crate::files::{FileError, typed_path};
use crate::front::{Flow, MenuItem, Opening, Session, Stop, ask_between_games, help_with_seed};
use crate::midend::Midend;
use crate::words::{counted, whole_number};

pub enum Chosen {
    Map(Map),
    Pack(Pack),
}

impl Chosen {
    /// Refuses a map or a pack that is too large for fog, if the game has fog.
    pub fn for_play(self, has_fog: bool) -> Result<Self, String> {
        match &self {
            Self::Map(map) if has_fog => check_size_for_fog(map)?,
            Self::Pack(pack) if has_fog => pack.maps().try_for_each(check_size_for_fog)?,
            _ => {}
        }
        Ok(self)
    }
}

/// Settles which map a person plays next.
pub fn open(midend: &mut Midend, session: &mut Session) -> Flow<Opening> {
    let help = help_with_seed(midend, session);
    let maze = &mut midend.game.typed::<Maze>().options;
    if let Next::Offer(offer) = maze.next {
        match choose_map(offer, maze.has_fog, &help, session)? {
            Some(chosen) => maze.take(chosen),
            None => return Ok(Opening::Declined),
        }
    }
    // Only a person's game is opened here, and a person must win a pack's map to go on.
    if let Next::InTurn = maze.next {
        maze.next = Next::InPack(0);
    }
    if let (Next::InPack(place), Some((pack, _))) = (maze.next, &maze.pack) {
        maze.map = pack.map(place).clone();
        session.say(format_args!("Map {}", pack.label(place)))?;
    }
    if session.console.reads_terminal() && !matches!(maze.next, Next::Random(_)) {
        warning(&maze.map).map_or(Ok(()), |warning| session.console.tip(warning))?;
    }
    Ok(Opening::Plain)
}

fn warning(map: &Map) -> Option<String> {
    let needed = shortest_route(map, map.start)?.len();
    (needed > map.moves as usize).then(|| {
        format!(
            "warning: this map cannot be won: it needs {} and gives {}",
            counted(needed, "move"),
            map.moves
        )
    })
}

/// Asks which map to play, and gives `None` if the player gave up.
fn choose_map(
    offer: &BuiltIn,
    has_fog: bool,
    help: &str,
    session: &mut Session,
) -> Flow<Option<Chosen>> {
    if !session.plays_by_keys() {
        built_in_choices(offer).try_for_each(|choice| session.say(choice.label))?;
        session.say(
            "\nType a number, a name, random (easy, medium or hard) or a path, or paste a map.",
        )?;
    }
    let choices = || {
        let options = vec![(String::new(), ["easy", "medium", "hard"].map(String::from).into())];
        let random = MenuItem { options, ..MenuItem::new("    random       A new map", "random") };
        built_in_choices(offer).chain([random]).collect()
    };
    let prompt = format!("Choose a map (Enter = {}): ", offer.name);
    while let Some(line) = ask_between_games((&prompt, help), &choices, session)? {
        let chosen = if line.is_empty() {
            Ok(Chosen::Map(offer.map()))
        } else if is_header(&line) {
            let Some(pasted) = read_pasted(line, help, session)? else { break };
            pasted
                .map(Chosen::Map)
                .map_err(|fault| format!("error: {}", fault.in_file("pasted map")))
        } else {
            typed_map(&line, has_fog, session)?
        };
        match chosen.and_then(|it| it.for_play(has_fog).map_err(|cause| format!("error: {cause}")))
        {
            Ok(map) => return session.say("").map(|()| Some(map)),
            Err(message) => session.say(visible(&message))?,
        }
    }
    Ok(None)
}

fn built_in_choices(offer: &BuiltIn) -> impl Iterator<Item = MenuItem> {
    (1..).zip(MAPS).map(|(number, BuiltIn { name, summary, .. })| {
        let label = format!("{number:>2}  {name:<12} {summary}");
        MenuItem { is_offered: *name == offer.name, ..MenuItem::new(label, name) }
    })
}

/// Finds the map or pack that a typed line names. The inner error is the message to show.
fn typed_map(line: &str, has_fog: bool, session: &mut Session) -> Flow<Result<Chosen, String>> {
    let (lower_case, seed) = (line.to_ascii_lowercase(), session.seeds.current());
    let numbered = |number| (1..).zip(MAPS).find(|(listed, _)| *listed == number);
    let words: Vec<&str> = lower_case.split_whitespace().collect();
    let path = typed_path(line);
    let map = match (&words[..], whole_number(line), BuiltIn::named(line)) {
        (["random"], ..) => Ok(random_map(Difficulty::Medium, seed, has_fog)),
        (["random", level], ..) => clap::ValueEnum::from_str(level, true)
            .map(|level| random_map(level, seed, has_fog))
            .map_err(|_| "Please enter easy, medium or hard as the level!".to_owned()),
        (_, Some(number), _) => numbered(number)
            .map(|(_, built_in)| built_in.map())
            .ok_or_else(|| format!("Please enter a map's number, from 1 to {}!", MAPS.len())),
        (.., Some(built_in)) => Ok(built_in.map()),
        _ if map_loader::names_pack(&path) => {
            return Ok(Pack::read(&path).map(Chosen::Pack).map_err(|it| format!("error: {it}")));
        }
        _ => match map_loader::load(&path, session) {
            Err(Stop::Refused(error)) => Err(format!("error: {error}")),
            loaded => Ok(loaded?.map),
        },
    };
    Ok(map.map(Chosen::Map))
}

/// Reads the rest of a pasted map, and gives `None` if the player gave up.
fn read_pasted(
    header: String,
    help: &str,
    session: &mut Session,
) -> Flow<Option<Result<Map, FileError>>> {
    let mut reader = MapReader::default();
    let (mut line, mut number) = (header, 1);
    loop {
        if let Err(fault) = reader.feed(number, &line) {
            return Ok(Some(Err(fault)));
        }
        if reader.is_complete() {
            session.console.skip_blank_lines();
            return Ok(Some(reader.finish().map(|file| file.map)));
        }
        let Some(next) = ask_between_games(("", help), &Vec::new, session)? else {
            return Ok(None);
        };
        (line, number) = (next, number + 1);
    }
}
