//! What the keys mean in Minesweeper.

use super::engine::Odds;
use super::moves::Action;
use super::state::State;
use super::view::{PlayerView, View};
use crate::drawing::Viewport;
use crate::midend::{Binding, Command, Controls, Mode, Press, Reply, Scene, Timing};

#[derive(Default)]
pub struct Keyboard {
    pub viewport: Viewport,
    shows_odds: bool,
    /// The view that was last counted, and each cell's chance of a mine if the count succeeded.
    odds: Option<(View, Option<Vec<f64>>)>,
}

impl Keyboard {
    /// Counts the odds, if they are to be shown. The first square is safe wherever it is, so there
    /// are none before it.
    pub fn update_odds(&mut self, seen: &PlayerView, is_finished: bool) {
        let is_wanted = self.shows_odds && !is_finished && seen.revealed() > 0;
        self.odds.take_if(|(counted, _)| !is_wanted || *counted != seen.view);
        if is_wanted && self.odds.is_none() {
            self.odds = Some((seen.view.clone(), chances(&seen.view)));
        }
    }

    pub fn odds(&self) -> Option<&[f64]> {
        self.odds.as_ref()?.1.as_deref()
    }
}

impl Controls<State> for Keyboard {
    const HELP: &str = "  Arrows       move the cursor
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
        &Scene { view: seen, cursor, .. }: &Scene<State>,
    ) -> Reply<Action> {
        let view = &seen.view;
        match (press, view.numbers[view.size.index(cursor)]) {
            (Press::Enter | Press::Click, None) if seen.flagged[view.size.index(cursor)] => {
                Command::Refuse(format!("Square {cursor} has a flag. Remove it with f!")).into()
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

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let view = &scene.view.view;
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

    fn mode(&self, seen: &PlayerView) -> Mode {
        let is_under_way = seen.revealed() > 0 && seen.mines_shown.is_none();
        let timing = if is_under_way { Timing::Running } else { Timing::Stopped };
        Mode { timing, shows_help: self.shows_odds, ..Mode::default() }
    }
}

fn chances(view: &View) -> Option<Vec<f64>> {
    let mut chances = vec![0.0; view.size.area()];
    Odds::of_view(view).ok()?.cells().for_each(|(cell, chance)| chances[cell] = chance);
    Some(chances)
}
