//! Battleship in sentences, for the status lines, `--narrate` and `read`.

use super::fleet::{SIZE, Ship};
use super::state::{COMPUTER, PLAYER, State};
use super::view::{Outcome, View};
use crate::words::listed;

pub fn position(state: &State) -> String {
    let ships = Ship::ALL.map(|ship| format!("{ship} {}", state.fleet(PLAYER).berth(ship)));
    let shots = if state.has_started() {
        format!("\n{}", shots(state.view(PLAYER)))
    } else {
        String::new()
    };
    format!("Your fleet: {}.{shots}", ships.join(", "))
}

pub fn last_shot(state: &State, side: usize) -> Option<String> {
    let cell = state.last_shot(side)?;
    let (shooter, owner) =
        if side == PLAYER { ("Your", "the enemy's") } else { ("The enemy's", "your") };
    let result = match state.view(side).outcome(cell)? {
        Outcome::Miss => "missed".to_owned(),
        Outcome::Hit if side == COMPUTER => {
            format!("hit your {}", state.fleet(PLAYER).ship_at(cell)?)
        }
        Outcome::Hit => "hit".to_owned(),
        Outcome::Sunk(ship) => format!("sank {owner} {ship}"),
    };
    Some(format!("{shooter} shot at {} {result}.", SIZE.square(cell)))
}

pub fn afloat(state: &State) -> String {
    let names = |side: usize| match state
        .view(1 - side)
        .afloat()
        .map(|ship| ship.length().to_string())
        .collect::<Vec<_>>()
    {
        ships if ships.is_empty() => "none".to_owned(),
        ships => ships.join(" "),
    };
    format!("Enemy ships afloat: {}  Yours: {}", names(COMPUTER), names(PLAYER))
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
