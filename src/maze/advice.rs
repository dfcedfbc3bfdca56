//! The words of `hint`, and the warning of a map that cannot be won.

use super::engine::{Aim, Plan, plan, shortest_route};
use super::state::{Map, State};
use crate::front::Advice;
use crate::words::{counted, wrapped};

impl Advice for State {
    fn hint(&self) -> String {
        let Plan { aim, route } = plan(self);
        let left = self.moves_left() as usize;
        let verdict = match left.checked_sub(route.len()) {
            None => format!("not enough, {} short", route.len() - left),
            Some(0) => "just enough".to_owned(),
            Some(spare) => format!("enough, with {spare} to spare"),
        };
        let (step, distance) = (route[0], counted(route.len(), "move"));
        let reason = match aim {
            Aim::Exit => format!("The exit is {distance} away and you have {left}: {verdict}."),
            Aim::ExitBySeenWay => format!(
                "By the way that you have seen, the exit is {distance} away and you have {left}: \
                 {verdict}."
            ),
            Aim::ExitThroughFog => format!(
                "If the fog hides no wall in the way, the exit is {distance} away and you have \
                 {left}: {verdict}."
            ),
            Aim::Fog => format!(
                "You have seen no exit within reach. The nearest unseen square is {distance} away."
            ),
        };
        wrapped(&format!("Hint: go {step}.\n{reason}"))
    }
}

pub fn warning(map: &Map) -> Option<String> {
    let needed = shortest_route(map, map.start)?.len();
    (needed > map.moves as usize).then(|| {
        format!(
            "warning: this map cannot be won: it needs {} and gives {}",
            counted(needed, "move"),
            map.moves
        )
    })
}
