//! Battleship in sentences, for the status lines, `--narrate` and `read`.

use super::fleet::{SIZE, Ship};
use super::moves::Move;
use super::state::State;
use super::view::{ENEMY, OWN, Outcome, PlayerView, View};
use crate::midend::Change;
use crate::words::listed;

pub fn narrate(seen: &PlayerView, change: Change<State>) -> String {
    let shots = (seen.last_shots != [None; 2]).then(|| shots(&seen.shots[OWN]));
    match change {
        Change::Played(before, Move::Shoot(_)) => {
            last_shot(seen, if before.is_own_turn { OWN } else { ENEMY }).unwrap_or_default()
        }
        Change::Played(_, Move::Ready) => "That fleet is ready.".to_owned(),
        Change::Played(..) if !seen.is_own_turn || seen.fleets[OWN].is_none() => {
            "The ships have been moved.".to_owned()
        }
        _ => {
            let fleet = seen.fleets[OWN].map_or("The fleets are hidden.".to_owned(), |fleet| {
                let ships = Ship::ALL.map(|ship| format!("{ship} {}", fleet.placement(ship)));
                format!("Your fleet: {}.", ships.join(", "))
            });
            Vec::from_iter([fleet].into_iter().chain(shots)).join("\n")
        }
    }
}

pub fn last_shot(seen: &PlayerView, side: usize) -> Option<String> {
    let cell = seen.last_shots[side]?;
    let shooter = seen.whose(side, ["Your", "The enemy's"]);
    let owner = seen.whose(1 - side, ["your", "the enemy's"]);
    let result = match seen.shots[side].outcome(cell)? {
        Outcome::Miss => "missed".to_owned(),
        Outcome::Hit => match seen.fleets[OWN].filter(|_| side == ENEMY) {
            Some(fleet) => format!("hit {owner} {}", fleet.ship_at(cell)?),
            None => "hit".to_owned(),
        },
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
    let [own, enemy] = [OWN, ENEMY].map(|side| seen.whose(side, ["Yours", "Enemy"]));
    format!("{enemy} ships afloat: {}  {own}: {}", names(ENEMY), names(OWN))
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
