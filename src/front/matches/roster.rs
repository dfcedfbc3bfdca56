//! The players of a match and their names, as the options give them.

use super::options::Options;
use crate::front::player_options::{PlayerOptions, check_seat};
use crate::front::stop::{Flow, Stop};
use crate::midend::Game;
use crate::model::{Level, Player, Seat};

const MAX_PLAYERS: usize = 64;

/// Gives the players, or refuses those that cannot play this match.
pub fn players_of(game: &Game, options: &Options, seated: &PlayerOptions) -> Flow<Vec<Player>> {
    let (facts, mut players) = (game.facts(), options.players.clone());
    if players.is_empty() {
        if !seated.has_first_player() {
            return Err(Stop::Misused("a match needs --player for each player, or --player1"));
        }
        let opponent = if facts.sides == 2 { Seat::Computer(Level::Medium) } else { Seat::Human };
        let seats = seated.laid_over(facts, game.ai_level(), [Seat::Human, opponent])?;
        players.extend(seated.with_names(&seats).into_iter().take(facts.sides));
    }
    players.iter().try_for_each(|player| check_seat(&player.seat, facts))?;
    let is_for_two = options.gauntlet || options.sprt.is_some() || options.openings.is_some();
    Err(Stop::Misused(match players.len() {
        _ if players.iter().any(|player| matches!(player.seat, Seat::Human | Seat::Auto)) => {
            "each player of a match is a level or a program, not human"
        }
        _ if facts.sides == 1 && is_for_two => {
            "--gauntlet, --sprt and --openings are for games for two"
        }
        1 if facts.sides == 2 => "give --player at least twice",
        3.. if options.sprt.is_some() => "--sprt compares exactly two players",
        count if count > MAX_PLAYERS => "a match has at most 64 players",
        _ => return Ok(players),
    }))
}

/// Players without names of their own are told apart by a number.
pub fn names_of(players: &[Player]) -> Flow<Vec<String>> {
    let mut names = Vec::new();
    for player in players {
        let usual = player.name_or_usual().unwrap_or_default();
        let is_given = |name: &String| players.iter().any(|it| it.name.as_ref() == Some(name));
        let mut choices =
            [usual.clone()].into_iter().chain((2..).map(|it| format!("{usual}-{it}")));
        names.push(match player.name {
            Some(_) if names.contains(&usual) => {
                return Err(Stop::Invalid(format!("two players are named '{usual}'")));
            }
            Some(_) => usual.clone(),
            None => choices.find(|it| !names.contains(it) && !is_given(it)).unwrap_or_default(),
        });
    }
    Ok(names)
}
