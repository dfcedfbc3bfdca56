//! Battleship in sentences, for the status lines, `--narrate` and `read`.

use super::fleet::{SIZE, Ship};
use super::state::State;
use super::view::{ENEMY, OWN, Outcome, PlayerView, View};
use crate::midend::Change;
use crate::words::listed;

pub fn narrate(seen: &PlayerView, change: Change<State>) -> String {
    if let Change::Played(before, _) = change
        && let Some(shot) = last_shot(seen, if before.is_own_turn { OWN } else { ENEMY })
    {
        return shot;
    }
    let ships = Ship::ALL.map(|ship| format!("{ship} {}", seen.own_fleet().placement(ship)));
    let shots = seen.has_started().then(|| format!("\n{}", shots(&seen.shots[OWN])));
    format!("Your fleet: {}.{}", ships.join(", "), shots.unwrap_or_default())
}

pub fn last_shot(seen: &PlayerView, side: usize) -> Option<String> {
    let cell = seen.last_shots[side]?;
    let (shooter, owner) =
        if side == OWN { ("Your", "the enemy's") } else { ("The enemy's", "your") };
    let result = match seen.shots[side].outcome(cell)? {
        Outcome::Miss => "missed".to_owned(),
        Outcome::Hit if side == ENEMY => {
            format!("hit your {}", seen.own_fleet().ship_at(cell)?)
        }
        Outcome::Hit => "hit".to_owned(),
        Outcome::Sunk(ship) => format!("sank {owner} {ship}"),
    };
    Some(format!("{shooter} shot at {} {result}.", SIZE.square(cell)))
}

pub fn afloat(seen: &PlayerView) -> String {
    let names = |side: usize| match seen.shots[1 - side]
        .afloat()
        .map(|ship| ship.length().to_string())
        .collect::<Vec<_>>()
    {
        ships if ships.is_empty() => "none".to_owned(),
        ships => ships.join(" "),
    };
    format!("Enemy ships afloat: {}  Yours: {}", names(ENEMY), names(OWN))
}

fn shots(view: &View) -> String {
    let list = |cells: u128| match listed(
        crate::engine_kit::bits::ones(cells).map(|cell| SIZE.square(cell)),
        "and",
    ) {
        list if list.is_empty() => "none".to_owned(),
        list => list,
    };
    let afloat = listed(view.afloat().map(|ship| format!("{ship} of {}", ship.length())), "and");
    format!(
        "Your hits: {}.\nYour misses: {}.\nStill to sink: {afloat}.",
        list(view.hits),
        list(view.misses)
    )
}
