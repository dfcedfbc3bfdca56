//! The words of `hint`, and the warning of a map that cannot be won.

use super::engine::shortest_route;
use super::state::{Map, State};
use crate::front::Advice;
use crate::words::counted;

impl Advice for State {
    fn hint(&self) -> String {
        let route = shortest_route(self.map(), self.player()).expect("maps have a way out");
        let left = self.moves_left() as usize;
        let verdict = match left.checked_sub(route.len()) {
            None => format!("not enough, {} short", route.len() - left),
            Some(0) => "just enough".to_owned(),
            Some(spare) => format!("enough, with {spare} to spare"),
        };
        let (step, distance) = (route[0], counted(route.len(), "move"));
        format!("Hint: go {step}.\nThe exit is {distance} away and you have {left}: {verdict}.")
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
