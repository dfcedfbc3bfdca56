//! What the keys mean in Minesweeper.

use super::engine::Odds;
use super::moves::Action;
use super::picture;
use super::state::State;
use super::view::View;
use crate::console::Canvas;
use crate::front::keys::{Binding, Controls, Press, Reply, Scene, Timing, Viewport};
use crate::model::Position;

#[derive(Default)]
pub struct Keyboard {
    viewport: Viewport,
    shows_odds: bool,
    /// Each cell's chance of a mine in that view. They are `None` if they could not be counted.
    odds: Option<(View, Option<Vec<f64>>)>,
}

impl Keyboard {
    /// The first square is safe wherever it is, so there are no odds before it.
    fn wants_odds(&self, scene: &Scene<State>) -> bool {
        self.shows_odds && !scene.is_finished && scene.state.seen.revealed() > 0
    }
}

impl Controls<State> for Keyboard {
    const HELP: &str = "\
Minesweeper: reveal every square that has no mine. A number counts the mines
around it. Your first square is safe.
  Arrows       move the cursor
  Enter, Space, a click
               reveal the square; on a number, chord
  f, a right click
               set a flag, or remove it
  c            chord: reveal all around a number whose flags are set
  o            tint each square by its odds of a mine, from green to red;
               s is sure to be safe, and ! is sure to be mined
";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[("Enter", "reveal"), ("f", "flag"), ("c", "chord"), ("o", "odds")]
    }

    fn press(
        &mut self,
        press: Press,
        &Scene { state, cursor, .. }: &Scene<State>,
    ) -> Reply<Action> {
        let view = &state.seen.view;
        match (press, view.numbers[view.size.index(cursor)]) {
            (Press::Enter | Press::Click, None) if state.seen.flagged[view.size.index(cursor)] => {
                Reply::Say(format!("Square {cursor} has a flag. Remove it with f!"))
            }
            (Press::Enter | Press::Click, None) => Reply::play(Action::Reveal(cursor)),
            (Press::Enter | Press::Click | Press::Char('c'), _) => {
                Reply::play(Action::Chord(cursor))
            }
            (Press::RightClick | Press::Char('f'), _) => Reply::play(Action::Flag(cursor)),
            (Press::Char('o'), _) => {
                self.shows_odds ^= true;
                Reply::Done
            }
            _ => Reply::Unused,
        }
    }

    fn draw(&mut self, scene: &Scene<State>, canvas: &mut Canvas) {
        let (view, wants_odds) = (&scene.state.seen.view, self.wants_odds(scene));
        self.odds.take_if(|(counted, _)| !wants_odds || counted != view);
        let odds =
            wants_odds.then(|| self.odds.get_or_insert_with(|| (view.clone(), chances(view))));
        picture::draw(
            scene,
            odds.and_then(|(_, odds)| odds.as_deref()),
            &mut self.viewport,
            canvas,
        );
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let view = &scene.state.seen.view;
        let odds = match &self.odds {
            None if self.shows_odds && !scene.is_finished => {
                "Odds: the first square is safe.".to_owned()
            }
            None => return usual,
            Some((_, None)) => "Odds: there are too many layouts to count.".to_owned(),
            Some((_, Some(odds))) => {
                format!("Odds of a mine here: {:5.1}%", 100.0 * odds[view.size.index(scene.cursor)])
            }
        };
        format!("{usual}\n{odds}")
    }

    fn shows_help(&self) -> bool {
        self.shows_odds
    }

    fn timing(&self, state: &State) -> Timing {
        if state.seen.revealed() > 0 && !state.is_over() {
            Timing::Running
        } else {
            Timing::Stopped
        }
    }
}

fn chances(view: &View) -> Option<Vec<f64>> {
    let mut chances = vec![0.0; view.size.area()];
    Odds::of_view(view).ok()?.cells().for_each(|(cell, chance)| chances[cell] = chance);
    Some(chances)
}
