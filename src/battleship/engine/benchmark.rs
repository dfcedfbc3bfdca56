//! The game that `bench` plays: one side shoots at a uniformly random fleet until it is sunk.

use std::convert::Infallible;

use super::aiming::aim;
use crate::battleship::fleet::Fleet;
use crate::battleship::view::View;
use crate::model::{Level, Match, Position, Seed};

#[derive(Clone)]
struct TargetPractice {
    fleet: Fleet,
    view: View,
}

impl Position for TargetPractice {
    type Move = usize;
    type Illegal = Infallible;

    fn play(&mut self, cell: usize) -> Result<(), Infallible> {
        self.view.shoot(cell, &self.fleet);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.view.has_won()
    }
}

pub fn shots_to_win(level: Level, seed: Seed) -> u32 {
    let start =
        TargetPractice { fleet: Fleet::random(&mut seed.start_rng()), view: View::default() };
    let mut rng = seed.engine_rng(0);
    let end =
        Match::play_out_with(start, seed, |game| Some(aim(&game.state().view, level, &mut rng)));
    end.view.shots().count_ones()
}
