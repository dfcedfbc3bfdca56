//! What the keys mean in the maze.

use super::look::look;
use super::narration::{bearing, exits, nearest};
use super::state::State;
use crate::drawing::{Grid, Viewport};
use crate::midend::{
    Binding, Command, Controls, Cursor, KeyAction, Mode, Press, Reply, Scene, Timing,
};
use crate::model::grid::{Direction, Square};

/// A map with more exits than this nearly always has one in view, so none is pointed out.
const MOST_EXITS_TRACKED: usize = 10_000;

#[derive(Default)]
pub struct Keyboard {
    pub viewport: Viewport,
    /// Without fog the exits are found only once, since a search at every key would be too slow.
    exits: Option<Vec<Square>>,
    /// The nearest exit, if it is out of view.
    unseen_exit: Option<Square>,
}

impl Keyboard {
    /// Looks for the nearest exit, after the part of the map in `grid` has been drawn.
    pub fn note_view(&mut self, state: &State, grid: &Grid) {
        self.exits.take_if(|_| state.has_fog());
        let exits = self
            .exits
            .get_or_insert_with(|| exits(state.map()).take(MOST_EXITS_TRACKED + 1).collect());
        let tracked = exits.iter().copied().filter(|_| exits.len() <= MOST_EXITS_TRACKED);
        self.unseen_exit = nearest(tracked, state.player()).filter(|&exit| !grid.shows(exit));
    }
}

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[("look", "l", "say how far each way runs, and where it branches")];
    const HELP: &str = "An arrow takes a step, and a click takes one toward that square.";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[("Arrows", "walk"), ("look", "look")]
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Direction> {
        match press {
            Press::Arrow(direction) => Reply::play(direction),
            Press::Click => step_toward(scene.cursor, scene.view).map_or(Reply::Done, Reply::play),
            Press::Action("look") if !scene.is_finished => Command::Say(look(scene.view)).into(),
            _ => Reply::Unused,
        }
    }

    fn mode(&self, _: &State) -> Mode {
        Mode { cursor: Cursor::None, timing: Timing::Unseen, ..Mode::default() }
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let moves_left = usual.lines().next().unwrap_or_default();
        match self.unseen_exit {
            Some(exit) => format!("{moves_left}  Exit: {}", bearing(scene.view.player(), exit)),
            None => moves_left.to_owned(),
        }
    }
}

/// A click never spends a move on a wall.
fn step_toward(goal: Square, state: &State) -> Option<Direction> {
    let (map, here) = (state.map(), state.player());
    let distance =
        |at: Square| at.row.abs_diff(goal.row).pow(2) + at.column.abs_diff(goal.column).pow(2);
    let steps =
        Direction::ALL.into_iter().filter_map(|way| Some((distance(map.walk(here, way)?), way)));
    steps.filter(|step| step.0 < distance(here)).min_by_key(|step| step.0).map(|step| step.1)
}
