//! What the keys mean in Battleship. Before the first shot, the cursor reaches both grids.

use super::fleet::{Fleet, Placement, SIDE, SIZE, Ship};
use super::moves::{Action, Move};
use super::narration;
use super::state::State;
use super::view::{ENEMY, OWN, PlayerView};
use crate::midend::{Binding, Command, Controls, Cursor, KeyAction, Mode, Press, Reply, Scene};
use crate::model::grid::{Size, Square};

#[derive(Default)]
pub struct Keyboard {
    /// A ship that has been picked up may lie across others until it is put down.
    pub carried: Option<(Ship, Placement)>,
}

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[
        ("shoot", "Enter Space", "shoot; on your ship, pick it up or put it down"),
        ("next", "Tab", "go to the next of your ships, and then back"),
        ("turn", "t", "turn that ship, as a right click does"),
        ("put-back", "Esc", "put that ship back where it was"),
        ("shuffle", "s", "place your fleet anew"),
    ];
    const HELP: &str = "A click shoots too. You can move your ships until your first shot.";

    fn bindings(&self, scene: &Scene<State>) -> &'static [Binding] {
        match self.carried {
            _ if scene.view.movable_fleet().is_none() => &[("Arrows", "aim"), ("shoot", "shoot")],
            Some(_) => &[
                ("Arrows", "move"),
                ("turn", "turn"),
                ("shoot", "put down"),
                ("put-back", "put back"),
            ],
            None if scene.cursor.column < SIDE && scene.view.is_placing => {
                &[("shoot", "ready"), ("next", "move your ships"), ("shuffle", "shuffle")]
            }
            None if scene.cursor.column < SIDE => {
                &[("shoot", "shoot"), ("next", "move your ships"), ("shuffle", "shuffle")]
            }
            None => {
                &[("shoot", "pick up"), ("turn", "turn"), ("next", "next"), ("shuffle", "shuffle")]
            }
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Action> {
        let (fleet, own) = (scene.view.movable_fleet(), in_own_grid(scene.cursor));
        if let Some((carried, fleet)) = self.carried.take().zip(fleet) {
            return self.carry(carried, fleet, press, scene);
        }
        let fleet = match (press, fleet) {
            (Press::Action("shoot"), _) if own.is_none() && scene.view.is_placing => {
                return Reply::play(Move::Ready.into());
            }
            (Press::Action("shoot") | Press::Click, _) if own.is_none() => {
                return Reply::play(Move::Shoot(SIZE.index(scene.cursor)).into());
            }
            (_, Some(fleet)) if !scene.is_finished => fleet,
            _ => return Reply::Unused,
        };
        let ship = own.and_then(|square| fleet.ship_at(SIZE.index(square)));
        match (press, ship) {
            (Press::Action("shuffle"), _) => Reply::play(Action::Shuffle),
            (Press::Action("shoot") | Press::Click, Some(ship)) => {
                self.hold(ship, fleet.placement(ship))
            }
            (Press::Action("turn") | Press::RightClick, Some(ship)) => {
                self.carry((ship, fleet.placement(ship)), fleet, Press::Action("turn"), scene)
            }
            (Press::Action("next"), _) => {
                Reply::MoveCursor(match Ship::ALL.get(ship.map_or(0, |it| it.index() + 1)) {
                    Some(&next) => on_screen(fleet.placement(next).bow),
                    None => Square { row: 4, column: 4 },
                })
            }
            _ => Reply::Unused,
        }
    }

    fn mode(&self, seen: &PlayerView) -> Mode {
        let columns = if seen.movable_fleet().is_some() { 2 * SIDE } else { SIDE };
        Mode {
            cursor: Cursor::Within(Size { rows: SIDE, columns }),
            is_private: seen.is_placing,
            ..Mode::default()
        }
    }

    /// The status shows the results of the last shots, in place of the usual announcement.
    fn status(&self, scene: &Scene<State>, _: String) -> String {
        let in_order = if scene.view.is_own_turn { [OWN, ENEMY] } else { [ENEMY, OWN] };
        let shots = in_order.into_iter().filter_map(|side| narration::last_shot(scene.view, side));
        let advice = match self.carried {
            _ if scene.view.movable_fleet().is_none() || scene.is_finished => None,
            Some((ship, _)) => Some(format!("You are moving your {ship}.")),
            None if scene.view.is_placing => {
                Some(format!("{}, move your ships if you like.", scene.mover))
            }
            None => Some("Move your ships if you like. Your first shot fixes them.".to_owned()),
        };
        let is_shooting = scene.view.names.is_some() && advice.is_none() && !scene.is_finished;
        let advice = advice.or(is_shooting.then(|| format!("{} to shoot.", scene.mover)));
        Vec::from_iter([narration::afloat(scene.view)].into_iter().chain(shots).chain(advice))
            .join("\n")
    }
}

impl Keyboard {
    fn carry(
        &mut self,
        (ship, at): (Ship, Placement),
        fleet: Fleet,
        press: Press,
        scene: &Scene<State>,
    ) -> Reply<Action> {
        let clicked = in_own_grid(scene.cursor).filter(|_| press == Press::Click);
        let at = within_grid(ship, Placement { bow: clicked.unwrap_or(at.bow), ..at });
        match press {
            Press::Arrow(way) => {
                self.hold(ship, Placement { bow: SIZE.step(at.bow, way).unwrap_or(at.bow), ..at })
            }
            Press::Action("turn") | Press::RightClick => {
                self.hold(ship, Placement { is_down: !at.is_down, ..at })
            }
            Press::Action("shoot") | Press::Click if at == fleet.placement(ship) => Reply::Done,
            Press::Action("shoot") | Press::Click => {
                self.carried = fleet.with(ship, at).is_err().then_some((ship, at));
                Reply::play(Action::Place(ship, at))
            }
            // A hint would send the cursor to enemy waters, where the next Enter shoots.
            Press::Action("hint") => {
                self.carried = Some((ship, at));
                Command::Refuse(format!("First put your {ship} down, or back.")).into()
            }
            _ => Reply::Unused,
        }
    }

    fn hold(&mut self, ship: Ship, at: Placement) -> Reply<Action> {
        let at = within_grid(ship, at);
        self.carried = Some((ship, at));
        Reply::MoveCursor(on_screen(at.bow))
    }
}

/// Pushes a ship that sticks out back from the edge.
fn within_grid(ship: Ship, mut at: Placement) -> Placement {
    let along = if at.is_down { &mut at.bow.row } else { &mut at.bow.column };
    *along = (*along).min(SIDE - ship.length());
    at
}

/// Gives the player's own square under the cursor, whose columns run through both grids.
pub fn in_own_grid(Square { row, column }: Square) -> Option<Square> {
    Some(Square { row, column: column.checked_sub(SIDE)? })
}

pub fn on_screen(own: Square) -> Square {
    Square { column: own.column + SIDE, ..own }
}
