//! What the keys mean in Minesweeper.

use super::engine::Odds;
use super::moves::Action;
use super::state::State;
use super::view::{PlayerView, View};
use crate::drawing::Viewport;
use crate::midend::{Binding, Command, Controls, KeyAction, Mode, Press, Reply, Scene, Timing};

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
    const KEYS: &[KeyAction] = &[
        ("reveal", "Enter Space", "reveal, or on a number chord; a click does too"),
        ("flag", "f", "set a flag or remove it; a right click does too"),
        ("mark", "m", "set a ? or remove it, as a note to yourself"),
        ("chord", "c", "reveal around a number; a middle click does too"),
        ("odds", "o", "tint each square by its odds of a mine"),
    ];
    const HELP: &str = "\
A chord needs all the number's flags to be set. Among the odds, s is sure to be
safe, and ! is sure to be mined.";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        &[
            ("reveal", "reveal"),
            ("flag", "flag"),
            ("mark", "mark"),
            ("chord", "chord"),
            ("odds", "odds"),
        ]
    }

    fn press(
        &mut self,
        press: Press,
        &Scene { view: seen, cursor, .. }: &Scene<State>,
    ) -> Reply<Action> {
        let view = &seen.view;
        match (press, view.numbers[view.size.index(cursor)]) {
            (Press::Action("reveal") | Press::Click, None)
                if seen.flagged[view.size.index(cursor)] =>
            {
                Command::Refuse(format!("Square {cursor} has a flag. Remove that first!")).into()
            }
            (Press::Action("reveal") | Press::Click, None) => Reply::play(Action::Reveal(cursor)),
            (Press::Action("reveal") | Press::Click | Press::Action("chord"), _)
            | (Press::MiddleClick, Some(_)) => Reply::play(Action::Chord(cursor)),
            (Press::RightClick | Press::Action("flag"), _) => Reply::play(Action::Flag(cursor)),
            (Press::Action("mark"), _) => Reply::play(Action::Mark(cursor)),
            (Press::Action("odds"), _) => {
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
