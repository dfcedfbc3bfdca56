//! Battleship in sentences, for the status lines, `--narrate` and `read`.

use super::fleet::{SIZE, Ship};
use super::moves::Move;
use super::state::{ENEMY, PLAYER, State};
use super::view::{Outcome, View};
use crate::front::Narration;
use crate::model::{Position, Side};
use crate::words::listed;

impl Narration for State {
    fn describe(&self) -> String {
        let ships = Ship::ALL.map(|ship| format!("{ship} {}", self.fleets[PLAYER].placement(ship)));
        let shots = if self.has_started() {
            format!("\n{}", shots(&self.shots[PLAYER]))
        } else {
            String::new()
        };
        format!("Your fleet: {}.{shots}", ships.join(", "))
    }

    fn narrate(&self, before: &Self, _: Move) -> String {
        last_shot(self, before.side_to_move()).unwrap_or_else(|| self.describe())
    }
}

pub fn last_shot(state: &State, side: Side) -> Option<String> {
    let cell = state.last_shots[side]?;
    let (shooter, owner) =
        if side == PLAYER { ("Your", "the enemy's") } else { ("The enemy's", "your") };
    let result = match state.shots[side].outcome(cell)? {
        Outcome::Miss => "missed".to_owned(),
        Outcome::Hit if side == ENEMY => {
            format!("hit your {}", state.fleets[PLAYER].ship_at(cell)?)
        }
        Outcome::Hit => "hit".to_owned(),
        Outcome::Sunk(ship) => format!("sank {owner} {ship}"),
    };
    Some(format!("{shooter} shot at {} {result}.", SIZE.square(cell)))
}

pub fn afloat(state: &State) -> String {
    let names = |side: Side| match state.shots[side.other()]
        .afloat()
        .map(|ship| ship.length().to_string())
        .collect::<Vec<_>>()
    {
        ships if ships.is_empty() => "none".to_owned(),
        ships => ships.join(" "),
    };
    format!("Enemy ships afloat: {}  Yours: {}", names(ENEMY), names(PLAYER))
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
