//! Seeded random play for every row in the table of games, and a way to run the program on it.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, Cursor, Write};
use std::rc::Rc;
use std::sync::LazyLock;

use crate::command_line::{self, Action};
use crate::console::Console;
use crate::front::{Entry, Session, launch};
use crate::midend::{Command, Game, Midend};
use crate::model::{Seats, Seed};
use crate::{GAMES, run};

pub const SEEDS: u64 = 5;

/// One way to start one game, and two stretches of random lines, which may run past its end.
#[derive(Clone, Debug)]
pub struct Sample {
    pub command: String,
    pub opening: &'static str,
    pub early: String,
    pub late: String,
}

pub fn samples() -> impl Iterator<Item = Sample> {
    static ALL: LazyLock<Vec<Sample>> =
        LazyLock::new(|| GAMES.iter().flat_map(samples_of).collect());
    ALL.iter().cloned()
}

fn samples_of(entry: &Entry) -> Vec<Sample> {
    let starts =
        entry.samples.iter().flat_map(|options| (0..SEEDS).map(move |seed| (options, seed)));
    let samples = starts.map(|(options, seed)| {
        let (options, opening) = options.split_once('\n').unwrap_or((options, ""));
        let command = format!("{} {options} --seed {seed}", entry.name);
        let lines = random_lines(entry, &command, Seed(seed), 12 + 9 * seed as usize);
        let (early, late) = lines.split_at(lines.len() - 8);
        Sample { command, opening, early: early.concat(), late: late.concat() }
    });
    samples.collect()
}

/// Gives the midend that a command line asks for, with its first game begun.
pub fn started(command: &str, seed: Seed) -> Midend {
    let Action::Play(entry, matches) = command_line::parse_choice(GAMES, command).unwrap().action
    else {
        panic!("{command}")
    };
    let session = &mut Session::new(Console::piped(io::empty(), io::sink()));
    let mut midend = launch::set_up(entry, &matches, session).unwrap();
    midend.start(seed, 0, false);
    midend
}

/// Plays so many random actions for both sides, or as many as come before the end.
pub fn played_at_random(command: &str, seed: Seed, count: usize) -> Game {
    let (mut game, mut rng) = (started(command, seed).game, seed.engine_rng(1));
    game.seats = Seats::default();
    while game.turns().len() < count && !game.is_finished() {
        let actions = game.actions();
        game.act(&actions[rng.below(actions.len())], None).unwrap();
    }
    game
}

/// Gives a command line for each sample of each game that has a goal.
pub fn games_with_a_goal() -> impl Iterator<Item = String> {
    GAMES.iter().filter(|entry| entry.facts.has_goal).flat_map(|entry| {
        entry.samples.iter().map(|it| format!("{} {}", entry.name, it.split('\n').next().unwrap()))
    })
}

fn random_lines(entry: &Entry, command: &str, seed: Seed, count: usize) -> Vec<String> {
    let (mut midend, mut rng, mut lines) = (started(command, seed), seed.start_rng(), Vec::new());
    while lines.len() < count {
        if midend.is_computers_turn() {
            let choice = midend.choose(&mut || true);
            midend.apply(Command::Decided(choice));
            continue;
        }
        let game = &mut midend.game;
        let listed = game.actions();
        let line = match rng.pick(entry.sample_lines) {
            Some(line) if rng.percent(50) => line.to_owned(),
            _ if game.is_finished() => "?!".to_owned(),
            _ => listed[rng.below(listed.len())].to_string(),
        };
        let actions = game.parse(&line, game.viewer()).unwrap_or_default();
        let is_played = actions.iter().any(|action| game.act(action, None).is_ok());
        assert!(is_played || listed.iter().all(|action| action.to_string() != line), "{line}");
        lines.push(format!("{line}\n"));
    }
    lines
}

/// An output that can be read after the console has gone.
#[derive(Clone, Default)]
pub struct Transcript(Rc<RefCell<Vec<u8>>>);

impl Transcript {
    pub fn text(self) -> String {
        String::from_utf8(self.0.take()).unwrap()
    }
}

impl Write for Transcript {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn output<A: Into<OsString>>(arguments: impl IntoIterator<Item = A>, input: &str) -> String {
    let transcript = Transcript::default();
    let console = Console::piped(Cursor::new(input.to_owned()), transcript.clone());
    assert_eq!(run(arguments.into_iter().map(Into::into).collect(), console), 0, "{input}");
    transcript.text()
}
