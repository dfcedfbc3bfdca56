//! The options that say who plays.

use clap::{Arg, ArgAction, ArgMatches, value_parser};

use super::{Flow, Game, Stop};
use crate::model::{Level, Rules, Seat, Seats, Visible};

pub fn arguments<G: Game>() -> Vec<Arg> {
    let seat = |name| Arg::new(name).long(name).value_name("WHO").value_parser(value_parser!(Seat));
    if G::State::SIDES == 1 {
        return vec![
            Arg::new("watch").long("watch").action(ArgAction::SetTrue).help("Let the AI play"),
        ];
    }
    let level = Arg::new("level").long("level").value_name("L").ignore_case(true);
    vec![
        seat("player1")
            .help("Who moves first: human, or the computer at easy, medium, hard or best"),
        seat("player2").help(format!("Who moves second [default: {}]", G::USUAL_OPPONENT)),
        level
            .value_parser(value_parser!(Level))
            .conflicts_with("player2")
            .help("The computer's strength: the same as --player2 L"),
    ]
}

/// The `--level` of a game for two.
pub fn opponent_level<G: Game>(matches: &ArgMatches) -> Option<Level> {
    (G::State::SIDES == 2).then(|| matches.get_one("level").copied()).flatten()
}

pub fn seats<G: Game>(game: &G, matches: &ArgMatches) -> Flow<Seats> {
    if G::State::SIDES == 1 {
        let ai = matches.get_flag("watch").then(|| Seat::Computer(game.ai_level()));
        return Ok([ai.unwrap_or_default(), Seat::Human]);
    }
    let first: Seat = matches.get_one("player1").cloned().unwrap_or_default();
    let needs_opponent = first == Seat::Human || G::State::HAS_SECRETS;
    let usual = if needs_opponent { G::USUAL_OPPONENT } else { Seat::Human };
    let named = matches.get_one("player2").cloned();
    match named.or(opponent_level::<G>(matches).map(Seat::Computer)).unwrap_or(usual) {
        Seat::Human if G::State::HAS_SECRETS => {
            Err(Stop::Misused("player 2 cannot be human, since the screen shows player 1's side"))
        }
        second => Ok([first, second]),
    }
}
