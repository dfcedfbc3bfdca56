//! What the keys mean in the maze.

use super::narration::{bearing, exits, nearest};
use super::picture;
use super::state::State;
use crate::console::Canvas;
use crate::front::keys::{Binding, Controls, Press, Reply, Scene, Timing, Viewport};
use crate::model::grid::{Direction, Size, Square};

/// A map with more exits than this has one in view, near enough.
const MOST_EXITS_TRACKED: usize = 10_000;

#[derive(Default)]
pub struct Keyboard {
    viewport: Viewport,
    /// Without fog they are found once, since the largest map takes longer to search than a key may.
    exits: Option<Vec<Square>>,
    /// The nearest exit, if it is out of view.
    unseen_exit: Option<Square>,
}

impl Controls<State> for Keyboard {
    const HELP: &str = "\
Maze: walk from X to an exit, @, before your moves run out. Walking into a wall
costs a move. Reaching the exit with the last move wins.
  Arrows, w, a, s, d
               take a step
  a click      take a step toward that square
  l            look: say how far each way runs, and where it branches
";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[("Arrows", "walk"), ("l", "look")]
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Direction> {
        match press.with_wasd() {
            Press::Arrow(direction) => Reply::play(direction),
            Press::Click => step_toward(scene.cursor, scene.state).map_or(Reply::Done, Reply::play),
            Press::Char('l') if !scene.is_finished => Reply::Type("look".into()),
            _ => Reply::Unused,
        }
    }

    fn draw(&mut self, Scene { state, .. }: &Scene<State>, canvas: &mut Canvas) {
        let grid = picture::draw(state, &mut self.viewport, canvas);
        self.exits.take_if(|_| state.has_fog());
        let exits = self
            .exits
            .get_or_insert_with(|| exits(state.map()).take(MOST_EXITS_TRACKED + 1).collect());
        let tracked = exits.iter().copied().filter(|_| exits.len() <= MOST_EXITS_TRACKED);
        self.unseen_exit = nearest(tracked, state.player()).filter(|&exit| !grid.shows(exit));
    }

    fn cursor_area(&self, _: &State) -> Option<Size> {
        None
    }

    fn timing(&self, _: &State) -> Timing {
        Timing::Unseen
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let moves_left = usual.lines().next().unwrap_or_default();
        match self.unseen_exit {
            Some(exit) => format!("{moves_left}  Exit: {}", bearing(scene.state.player(), exit)),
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
