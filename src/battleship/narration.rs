//! Battleship in sentences, for the status lines, `--narrate`, `read` and `hint`.

use super::engine;
use super::fleet::{CELLS, SIZE, Ship};
use super::state::{COMPUTER, PLAYER, State};
use super::view::{Outcome, View};
use crate::dice::Seed;
use crate::play::Level;
use crate::words::{listed, wrapped};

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
        .map(|ship| format!("{}{}", ship.letter(), ship.length()))
        .collect::<Vec<_>>()
    {
        ships if ships.is_empty() => "none".to_owned(),
        ships => ships.join(" "),
    };
    format!("Enemy ships: {}  Your ships: {}", names(COMPUTER), names(PLAYER))
}

pub fn shots(view: &View) -> String {
    let list =
        |cells: u128| match listed(crate::bits::ones(cells).map(|cell| SIZE.square(cell)), "and") {
            list if list.is_empty() => "none".to_owned(),
            list => list,
        };
    let afloat = listed(view.afloat().map(|ship| format!("{ship} of {}", ship.length())), "and");
    wrapped(&format!(
        "Your hits: {}.\nYour misses: {}.\nStill to sink: {afloat}.",
        list(view.hits),
        list(view.misses)
    ))
}

pub fn hint(view: &View) -> String {
    let (chances, best) =
        (engine::hit_chances(view), engine::aim(view, Level::Best, &mut Seed(0).engine_dice(0)));
    let percent = |cell: usize| format!("{:.0}%", 100.0 * chances[cell]);
    let mut others: Vec<usize> =
        (0..CELLS).filter(|&cell| cell != best && chances[cell] > 0.0).collect();
    others.sort_by(|&a, &b| chances[b].total_cmp(&chances[a]));
    let is_likeliest = others.first().is_none_or(|&other| chances[other] < chances[best] + 0.005);
    let why = if is_likeliest {
        ""
    } else {
        "\nOthers are likelier, but it does more to find the shortest ship."
    };
    let others = match listed(
        others.iter().take(4).map(|&cell| format!("{} {}", SIZE.square(cell), percent(cell))),
        "and",
    ) {
        list if list.is_empty() => list,
        list => format!("\nElsewhere: {list}."),
    };
    format!(
        "Hint: shoot at {}, which hits with a chance of {}.{why}{others}",
        SIZE.square(best),
        percent(best)
    )
}
