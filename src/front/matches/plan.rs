//! Who plays each game of a match, and from what start. A game's number alone decides that, so any
//! job can play any game, in any run.

use std::fs::File;
use std::io::{BufReader, Read};

use super::openings::Openings;
use super::options::Options;
use super::roster::{names_of, players_of};
use crate::front::player_options::PlayerOptions;
use crate::front::stop::Flow;
use crate::midend::{Facts, Game};
use crate::model::{Seat, Seed, Side};
use crate::records::MatchNotes;

const USUAL_GAMES: usize = 100;
/// A test between close players may need tens of thousands of games.
const GAMES_OF_A_TEST: usize = 100_000;

pub struct Plan {
    pub facts: &'static Facts,
    pub names: Vec<String>,
    /// Messages call `--player1` and `--player2` by those numbers, unless they were given names.
    pub labels: Vec<String>,
    pub seats: Vec<Seat>,
    /// The players who meet, by their places in `names`. In a solo game, each is paired with itself.
    pub pairings: Vec<[usize; 2]>,
    /// The number of games in each pairing.
    games: usize,
    pub openings: Openings,
    pub seed: Seed,
    /// The players were given by `--player`, so the figures are a table.
    pub is_tournament: bool,
    /// All but the seed that decides the games, as `key=value` words. Only records need it.
    options: String,
}

/// One game's place in the plan.
#[derive(Clone, Copy)]
pub struct Fixture {
    pub pairing: usize,
    /// The number of games that this pairing has played before.
    pub earlier: usize,
    /// The side of the pairing's first player.
    pub side: Side,
    /// The players, by side.
    pub players: [usize; 2],
}

impl Plan {
    pub fn new(game: &Game, options: &Options, seated: &PlayerOptions, seed: Seed) -> Flow<Self> {
        let (facts, players) = (game.facts(), players_of(game, options, seated)?);
        let (names, count) = (names_of(&players)?, players.len());
        let is_tournament = !options.players.is_empty();
        let label = |at: usize| match is_tournament || players[at].name.is_some() {
            true => names[at].clone(),
            false => format!("player {}", at + 1),
        };
        let labels = (0..count).map(label).collect();
        let seats = Vec::from_iter(players.into_iter().map(|player| player.seat));
        let firsts = 0..if options.gauntlet { 1 } else { count };
        let pairings = match facts.sides {
            1 => Vec::from_iter((0..count).map(|player| [player; 2])),
            _ => firsts.flat_map(|first| (first + 1..count).map(move |it| [first, it])).collect(),
        };
        let mut start = game.clone();
        start.start(Seed(0), 0);
        let read =
            |path| Openings::read(path, start.clone()).map_err(|it| it.in_file(path.display()));
        let listed = options.openings.as_deref().map(read).transpose()?;
        let games = options.games.unwrap_or(match &listed {
            Some(Openings::Listed(lines)) => 2 * lines.len(),
            _ if options.sprt.is_some() => GAMES_OF_A_TEST,
            _ => USUAL_GAMES,
        });
        let may_repeat = |pair: &[usize; 2]| may_repeat(pair.map(|player| &seats[player]), facts);
        let openings = match listed.or(options.opening.map(Openings::Random)) {
            Some(given) => given,
            None if pairings.iter().any(may_repeat) => {
                Openings::enough_for(games / 2, start.clone())
            }
            None => Openings::Random(0),
        };
        let mut plan = Self {
            facts,
            names,
            labels,
            seats,
            pairings,
            games,
            openings,
            seed,
            is_tournament,
            options: String::new(),
        };
        if options.records.is_some() {
            plan.options = plan.options_in_words(&start, options, seated);
        }
        Ok(plan)
    }

    pub fn total(&self) -> usize {
        self.games * self.pairings.len()
    }

    /// Counts the games of the first round. A round gives each pairing a game from each side, so a
    /// match that stops early is still fair.
    pub fn round(&self) -> usize {
        self.facts.sides.min(self.games) * self.pairings.len()
    }

    /// Whether two games share an opening, and so are one sample.
    pub fn is_paired(&self) -> bool {
        self.facts.sides == 2 && !matches!(self.openings, Openings::Random(0))
    }

    pub fn fixture(&self, number: usize) -> Fixture {
        let (sides, round) = (self.facts.sides, self.facts.sides * self.pairings.len());
        let (before, place) = (number / round * sides, number % round);
        let each = sides.min(self.games - before);
        let (pairing, side) = (place / each, Side::BOTH[place % each]);
        let players = [side, side.other()].map(|player| self.pairings[pairing][player]);
        Fixture { pairing, earlier: before + place % each, side, players }
    }

    /// Solo players all get the same deals. Two games between rivals never share a seed, since the
    /// first would give away the second's secrets.
    pub fn seed_of(&self, number: usize) -> Seed {
        self.seed.of_game(if self.facts.sides == 1 { number / self.pairings.len() } else { number })
    }

    /// Plays a game's opening. Each pairing has random ones of its own, so that its results are
    /// independent of the others'.
    pub fn open(
        &self,
        game: &mut Game,
        Fixture { pairing, earlier, .. }: Fixture,
    ) -> Option<String> {
        let pair = earlier / 2;
        let draw = if self.facts.sides == 1 { pair } else { pair * self.pairings.len() + pairing };
        self.openings.play(game, pair, self.seed.opening_rng(draw))
    }

    pub fn names_in(&self, fixture: Fixture) -> Vec<String> {
        fixture.players[..self.facts.sides]
            .iter()
            .map(|&player| self.names[player].clone())
            .collect()
    }

    /// Every record holds these words, so that a match goes on only as it began.
    pub fn terms(&self) -> String {
        format!("seed={} {}", self.seed, self.options)
    }

    fn options_in_words(&self, start: &Game, options: &Options, seated: &PlayerOptions) -> String {
        let players = self.names.iter().zip(&self.seats).map(|(name, seat)| match seat {
            Seat::Program(program) => {
                format!("{name}={:?}:{}\n", program.protocol, program.command)
            }
            Seat::Computer(level) => format!("{name}={level}\n"),
            _ => unreachable!("only levels and programs play"),
        });
        // A program that has been edited or rebuilt is another player, though its command is the same.
        let files = Vec::from_iter(self.seats.iter().filter_map(|seat| match seat {
            Seat::Program(program) if program.file().is_file() => File::open(program.file()).ok(),
            _ => None,
        }));
        let contents =
            files.iter().flat_map(|file| BufReader::new(file).bytes().map_while(Result::ok));
        let allowance = seated.allowance();
        // A term comes before any whose default it decides, so that a refusal names the true cause.
        let (listed, random) = match &self.openings {
            Openings::Listed(lines) => {
                (Some(format!("openings={}", MatchNotes::digest(lines.join("\n").bytes()))), None)
            }
            Openings::Random(length) => (None, Some(format!("opening={length}"))),
        };
        let words = [
            Some(format!("game={}", self.facts.name)),
            Some(format!("players={}", MatchNotes::digest(String::from_iter(players).bytes()))),
            Some(format!("board={}", MatchNotes::digest(start.compose_save(None).bytes()))),
            (!files.is_empty()).then(|| format!("files={}", MatchNotes::digest(contents))),
            options.sprt.map(|sprt| format!("sprt={sprt}")),
            listed,
            Some(format!("games={}", self.games)),
            random,
            options.gauntlet.then(|| "gauntlet=yes".to_owned()),
            Some(match options.clock {
                Some(clock) => format!("clock={clock}"),
                None => format!("move-time={}", allowance.action.as_millis()),
            }),
            Some(format!("start-time={}", allowance.start.as_millis())),
        ];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }
}

/// Levels vary by the seed, but a program may always play alike, and then even a level's few
/// choices give few games.
fn may_repeat(seats: [&Seat; 2], facts: &Facts) -> bool {
    let varies = |seat: &Seat| match (seat, facts.ladder) {
        (Seat::Computer(level), Some(ladder)) => ladder.number(*level) <= ladder.varies_up_to,
        _ => true,
    };
    let has_program = seats.iter().any(|seat| matches!(seat, Seat::Program(_)));
    facts.sides == 2 && !facts.has_secrets && (has_program || !seats.into_iter().any(varies))
}
