//! A plan for where to go in fog, judged by the squares that have been seen.

use super::routes::{Ground, search, shortest_route};
use crate::maze::state::State;
use crate::model::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The way is all seen, and no unseen one could be shorter.
    Exit,
    /// The way is all seen, though the fog may hide a shorter one.
    ExitBySeenWay,
    /// The way may yet turn out to be blocked.
    ExitThroughFog,
    /// The plan leads to the nearest unseen square.
    Fog,
}

pub struct Plan {
    pub aim: Aim,
    pub route: Vec<Direction>,
}

/// A sure win comes first, then a possible one, and then a search for another exit.
pub fn plan(view: &State) -> Plan {
    let (map, here) = (view.map(), view.player());
    let aimed = |aim, route: Option<Vec<Direction>>| route.map(|route| Plan { aim, route });
    let hoped = shortest_route(map, here);
    if !view.has_fog() {
        return aimed(Aim::Exit, hoped).expect("maps have a way out");
    }
    let seen = search(map, here, Ground::Goal, Ground::Closed).route();
    let is_shortest = seen.as_ref().map(Vec::len) == hoped.as_ref().map(Vec::len);
    let sure = aimed(if is_shortest { Aim::Exit } else { Aim::ExitBySeenWay }, seen);
    let is_in_reach = |plan: &Plan| plan.route.len() <= view.moves_left() as usize;
    if sure.as_ref().is_some_and(is_in_reach) {
        return sure.expect("it was just found");
    }
    aimed(Aim::ExitThroughFog, hoped)
        .filter(is_in_reach)
        .or_else(|| aimed(Aim::Fog, search(map, here, Ground::Closed, Ground::Goal).route()))
        .or(sure)
        .expect("maps have a way out")
}

/// The moves that a step is sure to waste: one on a wall, and two on a dead end that is all seen.
pub fn sure_waste(view: &State, way: Direction) -> u32 {
    let Some(next) = view.map().walk(view.player(), way) else { return 1 };
    let mut onward = search(view.map(), next, Ground::Goal, Ground::Goal);
    onward.set(view.player(), Ground::Closed);
    if onward.next().is_some() { 0 } else { 2 }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::maze::engine::{Difficulty, generate, moves_to_explore};
    use crate::maze::state::Map;
    use crate::model::grid::Size;
    use crate::model::{Position, Seed};

    fn in_fog(map: &str, moves: &str) -> State {
        State::in_fog(Arc::new(map.parse().unwrap())).with_moves(moves)
    }

    #[test]
    fn the_plan_is_the_same_for_maps_that_look_the_same() {
        let planned =
            |rest: &str| plan(&in_fog(&format!("4 5 30\n..X..\n.###.\n{rest}"), "")).route;
        assert_eq!(planned(".###.\n@####"), planned(".###.\n####@"));
    }

    #[test]
    fn each_aim_has_its_case() {
        let aim = |map, moves| plan(&in_fog(map, moves)).aim;
        assert_eq!(aim("1 4 9\nX..@", ""), Aim::Exit);
        assert_eq!(aim("3 3 9\nX#@\n.#.\n...", ""), Aim::Fog);
        assert_eq!(aim("4 3 30\nX..\n.#@\n.#.\n...", ""), Aim::Exit);
        assert_eq!(aim("4 4 30\nX.##\n.#@.\n.##.\n....", ""), Aim::ExitThroughFog);
    }

    #[test]
    fn only_walls_and_dead_ends_in_full_view_are_sure_waste() {
        let view = in_fog("3 5 9\n.X...\n####.\n####@", "");
        assert_eq!(Direction::ALL.map(|way| sure_waste(&view, way)), [1, 1, 2, 0]);
    }

    #[test]
    fn the_explorer_finds_every_exit_and_wastes_no_move() {
        let mut rng = Seed(1).start_rng();
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].repeat(10) {
            let size = Size { rows: 1 + rng.below(14), columns: 2 + rng.below(14) };
            let map = generate(size, level, &mut rng);
            let moves = moves_to_explore(&map);
            assert!(moves as usize <= 2 * size.area(), "{map}");
            let mut state = State::in_fog(Arc::new(Map { moves, ..map }));
            while !state.is_over() {
                let step = plan(&state).route[0];
                assert_eq!(sure_waste(&state, step), 0);
                state.play(step).unwrap();
            }
            assert!(state.is_won());
        }
    }
}
