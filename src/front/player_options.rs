//! The options that say who plays.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueEnum, value_parser};

use super::entry::value;
use super::parallel::all_cores;
use super::stop::{Flow, Stop};
use super::two_people::TwoPeople;
use crate::midend::{Facts, Game, Players};
use crate::model::{Level, Names, Player, Protocol, Seat, Seats, Side};
use crate::programs::Allowance;

const USUAL_MOVE_TIME: u32 = 10_000;
const USUAL_START_TIME: u32 = 60_000;
const NUMBERS: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20";
pub const NO_SUCH_LEVEL: Stop = Stop::Misused("this game has no such level");

/// Makes the options that say who plays. A solo game defines its own `--level`, if it has one.
pub fn arguments_of(game: &Facts) -> Vec<Arg> {
    let mut arguments = arguments(game.sides, game.has_gtp);
    let usual = match game.usual_opponent {
        Some(level) if game.has_secrets => level.to_string(),
        Some(level) => format!("{level}, or human against the computer"),
        None => "human".to_owned(),
    };
    if let Some(ladder) = game.ladder {
        let help = format!(
            "The computer's strength: easy, medium, hard, best, 1 to {}, or auto to follow your results",
            ladder.top()
        );
        for level in arguments.iter_mut().filter(|argument| argument.get_id() == "level") {
            *level = level
                .clone()
                .value_parser(level_parser(ladder.top()))
                .help(&help)
                .hide_possible_values(true);
        }
    }
    for second in arguments.iter_mut().filter(|argument| argument.get_id() == "player2") {
        *second = second.clone().help(format!("Who moves second [default: {usual}]"));
    }
    arguments
}

pub fn arguments(sides: usize, has_gtp: bool) -> Vec<Arg> {
    let option = |name, value| Arg::new(name).long(name).value_name(value);
    let seat = |name| option(name, "WHO").value_parser(value_parser!(Player));
    let role = if sides == 1 { "plays" } else { "moves first" };
    let first = seat("player1").help(format!("Who {role}: human, {}", other_players(has_gtp)));
    let [move_time, start_time] = time_limits();
    if sides == 1 {
        return vec![first, move_time, start_time];
    }
    let level = option("level", "L").value_parser(level_parser(0)).ignore_case(true);
    let level =
        level.conflicts_with("player2").help("The computer's strength: the same as --player2 L");
    vec![first, seat("player2").help("Who moves second"), level, move_time, start_time]
}

pub fn time_limits() -> [Arg; 2] {
    let option = |name, least| {
        Arg::new(name).long(name).value_name("MS").value_parser(value_parser!(u32).range(least..))
    };
    [
        option("move-time", 1).help(format!(
            "How long a program may take over an action [default: {USUAL_MOVE_TIME}]"
        )),
        option("start-time", 0).help(format!(
            "How much longer it may take over its first [default: {USUAL_START_TIME}]"
        )),
    ]
}

pub fn numbers_up_to(top: u8) -> PossibleValuesParser {
    PossibleValuesParser::new(NUMBERS.split(' ').take(top.into()))
}

/// Accepts the named levels, and if `top` is above 0 also `auto` and the numbers up to it.
pub fn level_parser(top: u8) -> impl TypedValueParser<Value = Seat> {
    let named = Level::value_variants().iter().filter_map(Level::to_possible_value);
    let auto = (top > 0).then(|| PossibleValue::new("auto"));
    let numbers = NUMBERS.split(' ').take(top.into()).map(PossibleValue::new);
    PossibleValuesParser::new(named.chain(auto).chain(numbers)).try_map(|text| text.parse::<Seat>())
}

pub fn other_players(has_gtp: bool) -> &'static str {
    match has_gtp {
        true => "easy, medium, hard, best, exec:COMMAND or gtp:COMMAND",
        false => "easy, medium, hard, best or exec:COMMAND",
    }
}

/// Makes `--watch` and `--json`, which a single game has and a match does not.
pub fn switches() -> [Arg; 2] {
    let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
    [
        switch("watch").help("Let the computer play in place of every person"),
        switch("json").help("Read an action a line, and print a JSON object a line"),
    ]
}

/// The values of `arguments` and `switches`.
#[derive(Default)]
pub struct PlayerOptions {
    named: [Option<Player>; 2],
    /// The `--level` of a game for two.
    opponent: Option<Seat>,
    watches: bool,
    /// `--describe` prints JSON too.
    pub is_json: bool,
    pub describes: bool,
    move_time: Option<u32>,
    start_time: Option<u32>,
    pub two_people: TwoPeople,
}

impl PlayerOptions {
    pub fn read(matches: &ArgMatches) -> Self {
        let is_on = |name| value(matches, name) == Some(true);
        Self {
            named: ["player1", "player2"].map(|name| value(matches, name)),
            opponent: value(matches, "level"),
            watches: is_on("watch"),
            is_json: is_on("json") || is_on("describe"),
            describes: is_on("describe"),
            move_time: value(matches, "move-time"),
            start_time: value(matches, "start-time"),
            two_people: TwoPeople::read(matches),
        }
    }

    /// Gives the value of `--level`, unless it is `auto`.
    pub fn level(&self) -> Option<Level> {
        if let Some(Seat::Computer(level)) = self.opponent { Some(level) } else { None }
    }

    pub fn has_auto_level(&self) -> bool {
        self.opponent == Some(Seat::Auto)
    }

    pub fn has_first_player(&self) -> bool {
        self.named[0].is_some()
    }

    pub fn names_program(&self) -> bool {
        self.named.iter().flatten().any(|player| matches!(player.seat, Seat::Program(_)))
    }

    /// Gives the players in these seats, with any names that the options have for them.
    pub fn with_names(&self, seats: &Seats) -> [Player; 2] {
        let name = |side: Side| self.named[side].as_ref().and_then(|player| player.name.clone());
        Side::BOTH.map(|side| Player { name: name(side), seat: seats[side].clone() })
    }

    /// Gives what `--names` would, if a player of a game for two is written `NAME=WHO`.
    pub fn names(&self, game: &Game, seats: &Seats) -> Flow<Option<Names>> {
        let players = self.with_names(seats);
        if game.facts().sides == 1 || players.iter().all(|player| player.name.is_none()) {
            return Ok(None);
        }
        let names = Side::BOTH.map(|side| {
            let saved = game.names.as_ref().map(|names| names.0[side].clone());
            let name = players[side].name.clone().or(saved).or(players[side].name_or_usual());
            name.unwrap_or(format!("Player {side}"))
        });
        names.join(",").parse().map(Some).map_err(Stop::Invalid)
    }

    pub fn allowance(&self) -> Allowance {
        let time = |given: Option<u32>, usual| Duration::from_millis(given.unwrap_or(usual).into());
        let action = time(self.move_time, USUAL_MOVE_TIME);
        Allowance { action, start: time(self.start_time, USUAL_START_TIME), bank: None }
    }

    pub fn players(&self) -> Players {
        Players::new(all_cores(), self.allowance())
    }

    /// Gives a new game's seats. Only a person gets the usual opponent, unless there are secrets. A
    /// daily game defaults to the computer, since between two people the seed does nothing.
    pub fn new_seats(&self, game: &Facts, ai_level: Level, is_daily: bool) -> Flow<Seats> {
        let is_person =
            self.named[0].as_ref().is_none_or(|player| player.seat.is_human()) && !self.watches;
        let usual = match game.usual_opponent {
            _ if self.two_people.implies_person() => Seat::Human,
            _ if !is_person && !game.has_secrets => Seat::Human,
            None if is_daily && game.sides == 2 => Seat::Computer(Level::Medium),
            usual => usual.map_or(Seat::Human, Seat::Computer),
        };
        self.laid_over(game, ai_level, [Seat::Human, usual])
    }

    /// Gives the seats of a save, which stores a program's side as a person's. One person must not
    /// play both sides of a game with secrets, so there the computer takes such a seat.
    pub fn saved_seats(&self, game: &Game) -> Seats {
        let (facts, mut seats) = (game.facts(), game.seats.clone());
        if facts.has_secrets
            && !self.is_json
            && !game.is_screen_shared()
            && seats.iter().all(Seat::is_human)
        {
            seats[Side::Second] = Seat::Computer(facts.usual_opponent.unwrap_or(Level::Medium));
        }
        seats
    }

    /// Changes the `seats` that the options name. `--watch` seats the computer at `ai_level`.
    pub fn laid_over(&self, game: &Facts, ai_level: Level, mut seats: Seats) -> Flow<Seats> {
        let level = self.level().filter(|_| game.sides == 2);
        let opponent = self.opponent.clone().filter(|_| game.sides == 2);
        let [first, second] = self.named.clone().map(|player| player.map(|player| player.seat));
        let named = [first, second.or(opponent)];
        for (side, named) in Side::BOTH.into_iter().zip(named) {
            let is_present = (side as usize) < game.sides;
            if let Some(seat) = named {
                if !is_present {
                    return Err(Stop::Misused("this game has no player 2"));
                }
                check_seat(&seat, game)?;
                seats[side] = seat;
            }
            if self.watches && is_present && seats[side] == Seat::Human {
                seats[side] = Seat::Computer(level.unwrap_or(ai_level));
            }
        }
        if seats.contains(&Seat::Auto) && !seats.contains(&Seat::Human) {
            return Err(Stop::Misused("auto follows a person's results, so a person must play"));
        }
        Ok(seats)
    }
}

/// Refuses a level or a protocol that the game does not have.
pub fn check_seat(seat: &Seat, game: &Facts) -> Flow {
    match seat {
        _ if !seat.is_on(game.ladder) => Err(NO_SUCH_LEVEL),
        Seat::Program(program) if program.protocol == Protocol::Gtp && !game.has_gtp => {
            Err(Stop::Misused("GTP cannot play this game; try exec:COMMAND"))
        }
        _ => Ok(()),
    }
}
