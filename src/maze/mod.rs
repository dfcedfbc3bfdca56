//! The maze: its options, and how they start a game.

mod built_in;
mod coach;
mod controls;
mod drawing;
mod engine;
mod format;
mod look;
mod map_loader;
mod map_prompt;
mod narration;
mod pack;
mod position;
mod prompt;
mod scripts;
mod sight;
mod state;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ValueEnum;

use crate::files::FileError;
use crate::front::{Arguments, Audience, Entry, Flow, Session, Stop};
use crate::midend::{Facts, Setup, set_next_level};
use crate::model::{History, Level, Seed};
use crate::records::{Save, SavedStart};
use built_in::{BuiltIn, MAPS};
use engine::Difficulty;
use map_prompt::Chosen;
use pack::Pack;
use state::{Map, State};

/// This key in a save has the name of the map to offer next, or `REPLAY`, or `RANDOM` with a level,
/// or `PACK` with this map's number and the folder.
const NEXT_MAP: &str = "next map";
const REPLAY: &str = "same";
const RANDOM: &str = "random";
const PACK: &str = "pack";
const FOG: &str = "fog";

pub const ENTRY: Entry = Entry {
    open: map_prompt::open,
    #[cfg(test)]
    samples: &["garden", "example", "rooms --fog"],
    ..Entry::new::<Args>(prompt::prompt_loop)
};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cli-games maze                                 Choose a built-in or random map
  cli-games maze random --level hard             Play new maps
  cli-games maze maps/example.txt                Play a map file
  cli-games maze maps                            Play a folder's maps in order
  cli-games maze random --fog                    See only as far as you can look
  cli-games maze check my.txt                    List a map's faults
  cli-games maze generate --level hard > my.txt  Make a map
  cli-games maze import drawn.txt > my.txt       Make a map of a drawing
  cli-games maze solve my.txt                    Print a shortest route")]
pub struct Args {
    /// A map file, a folder of maps, a built-in map's name, random, or - for stdin
    file: Option<PathBuf>,

    /// Play random maps that are so hard
    #[arg(long, value_name = "L", ignore_case = true)]
    level: Option<Difficulty>,

    /// Show only the squares that you have seen
    #[arg(long)]
    fog: bool,
}

impl Arguments for Args {
    type Options = Maze;
    type Script = scripts::Script;

    fn options(self, session: &mut Session) -> Flow<Maze> {
        let is_random = self.file.as_deref().is_some_and(map_loader::names_random);
        let is_for_programs = session.audience != Audience::Person;
        let next = match (self.level, &self.file) {
            (None, None) if session.has_position => Next::Same,
            (Some(_), Some(_)) if !is_random => {
                return Err(Stop::Misused(
                    "--level is for random maps, and cannot go with another",
                ));
            }
            (Some(level), _) => Next::Random(level),
            _ if (session.is_daily() || session.audience == Audience::Match)
                && (is_random || self.file.is_none()) =>
            {
                Next::Random(Difficulty::Medium)
            }
            _ if is_for_programs && is_random => Next::Random(Difficulty::Medium),
            (None, None) if is_for_programs => Next::Same,
            (None, None) if session.from_menu || session.console.reads_terminal() => {
                Next::Offer(&MAPS[0])
            }
            (None, file) => {
                let path = file.as_deref().unwrap_or(Path::new("-"));
                let chosen = match map_loader::names_pack(path) {
                    true => Chosen::Pack(Pack::read(path)?),
                    false => Chosen::Map(map_loader::find_map(path, session)?.map),
                };
                let mut maze = Maze::new(Next::Same, self.fog);
                maze.take(chosen.for_play(self.fog).map_err(anyhow::Error::msg)?);
                return Ok(maze);
            }
        };
        Ok(Maze::new(next, self.fog))
    }

    fn run(self, script: Self::Script, _: Option<Level>, session: &mut Session) -> Flow {
        match self.file.is_some() || self.level.is_some() {
            false if self.fog => {
                Err(Stop::Misused("--fog is for playing, and cannot come before a command"))
            }
            true => Err(Stop::Misused("a map to play cannot come before a command")),
            false => script.run(session),
        }
    }
}

#[derive(Clone)]
pub struct Maze {
    map: Arc<Map>,
    next: Next,
    has_fog: bool,
    /// The pack that `map` is from, with its place there.
    pack: Option<(Arc<Pack>, usize)>,
}

impl Maze {
    fn new(next: Next, has_fog: bool) -> Self {
        Self { map: Arc::new(MAPS[0].map()), next, has_fog, pack: None }
    }

    fn take(&mut self, chosen: Chosen) {
        match chosen {
            Chosen::Map(map) => self.map = Arc::new(map),
            Chosen::Pack(pack) => {
                (self.pack, self.next) = (Some((Arc::new(pack), 0)), Next::InTurn);
            }
        }
    }

    fn first_position(&self) -> State {
        let map = Arc::clone(&self.map);
        if self.has_fog { State::in_fog(map) } else { State::new(map) }
    }
}

/// Where the next game's map comes from.
#[derive(Clone, Copy)]
enum Next {
    Same,
    /// The player is asked, and Enter chooses this map.
    Offer(&'static BuiltIn),
    Random(Difficulty),
    /// The next map is at this place in the pack, and only a win advances the place.
    InPack(usize),
    /// Each game takes the pack's next map, won or lost, so that a match can run games in parallel.
    InTurn,
}

#[derive(Clone, Default, PartialEq, clap::ValueEnum)]
enum Switch {
    #[default]
    Off,
    On,
}

impl Setup for Maze {
    type State = State;

    const FACTS: Facts = Facts {
        changing_options: &[NEXT_MAP],
        words_in_play: &["look"],
        saved_seats: 0,
        ..Facts::of::<Self>("maze")
    };

    fn start(&mut self, seed: Seed, number: usize) -> History<State> {
        match (self.next, &mut self.pack) {
            (Next::Random(level), pack) => {
                (self.map, *pack) =
                    (Arc::new(map_loader::random_map(level, seed, self.has_fog)), None);
            }
            (next, Some((pack, place))) => {
                *place = if let Next::InPack(place) = next { place } else { number } % pack.len();
                self.map = Arc::clone(pack.map(*place));
            }
            _ => {}
        }
        History::new(self.first_position())
    }

    fn save(&self, start: &State) -> SavedStart {
        let next = match (self.next, &self.pack) {
            (Next::Offer(offer), _) => offer.name.to_owned(),
            (Next::Random(level), _) => format!("{RANDOM} {level}"),
            (_, Some((pack, place))) => {
                format!("{PACK} {} {}", place + 1, pack.saved_name())
            }
            (_, None) => REPLAY.to_owned(),
        };
        let mut options = vec![(NEXT_MAP, next)];
        options.extend(self.has_fog.then(|| (FOG, "on".to_owned())));
        SavedStart { options, position: start.whole_map().to_string() }
    }

    fn restore(save: &Save) -> Result<(Self, State), FileError> {
        let map = Arc::new(format::read_lines(save.position())?.map);
        let has_fog = save.optional_choice::<Switch>(FOG)? == Switch::On;
        if has_fog {
            sight::check_size_for_fog(&map).map_err(FileError::new)?;
        }
        let name: String = save.field(NEXT_MAP)?;
        let level =
            name.strip_prefix(RANDOM).map(|level| clap::ValueEnum::from_str(level.trim(), true));
        let pack = name.strip_prefix(PACK).and_then(|rest| saved_pack(rest, has_fog));
        let next = match (level, &pack) {
            (Some(Ok(level)), _) => Next::Random(level),
            (_, Some((_, place))) => Next::InPack(*place),
            // A save still opens if its pack is gone, or if this release lacks the map it offers.
            _ if name == REPLAY || name.starts_with(PACK) => Next::Same,
            _ => Next::Offer(BuiltIn::named(&name).unwrap_or(&MAPS[0])),
        };
        let maze = Self { map, next, has_fog, pack };
        let start = maze.first_position();
        Ok((maze, start))
    }

    fn variant(&self, start: &State) -> String {
        let (map, levels) = (start.whole_map(), Difficulty::value_variants());
        let level = levels.iter().find(|it| it.usual_size() == map.size).map(Difficulty::to_string);
        let name = BuiltIn::with_map(map).map(|it| it.name.to_owned()).or(level);
        let name = name.unwrap_or(format!("{}x{}", map.size.rows, map.size.columns));
        if start.has_fog() { name + "-fog" } else { name }
    }

    fn set_level(&mut self, level: &str) -> Result<String, String> {
        set_next_level(level, "map", |level| self.next = Next::Random(level))
    }

    fn observe(&mut self, state: &State, _: &mut u32) {
        match (&mut self.next, &self.pack) {
            _ if !state.is_won() => {}
            (Next::Offer(offer), _) => *offer = BuiltIn::after(state.whole_map()).unwrap_or(offer),
            (Next::InPack(next), Some((_, place))) => *next = place + 1,
            _ => {}
        }
    }
}

/// Reads the pack again, given a map's number and the folder.
fn saved_pack(text: &str, has_fog: bool) -> Option<(Arc<Pack>, usize)> {
    let (number, folder) = text.trim_start().split_once(' ')?;
    let pack = Pack::from_saved_name(folder)?;
    let place = number.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < pack.len())?;
    let fits = !has_fog || pack.maps().try_for_each(sight::check_size_for_fog).is_ok();
    fits.then(|| (Arc::new(pack), place))
}
