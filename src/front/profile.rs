//! A game's constants as values. Code that takes these is compiled once, and not for each game.

use super::{Game, first_word};
use crate::model::{Ladder, Level, Rules, Visible};

#[derive(Clone, Copy)]
pub struct Profile {
    pub name: &'static str,
    pub sides: usize,
    pub ladder: Option<Ladder>,
    pub usual_opponent: Option<Level>,
    pub has_secrets: bool,
    pub has_gtp: bool,
    pub changing_options: &'static [&'static str],
    /// Whether a line starts with one of the game's own commands.
    pub is_own_command: fn(&str) -> bool,
}

impl Profile {
    pub const fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            sides: G::State::SIDES,
            ladder: G::State::LADDER,
            usual_opponent: G::USUAL_OPPONENT,
            has_secrets: G::State::HAS_SECRETS,
            has_gtp: G::GTP_SET_UP.is_some(),
            changing_options: G::CHANGING_OPTIONS,
            is_own_command: |line| first_word::<G::Command>(line).0.is_some(),
        }
    }
}
