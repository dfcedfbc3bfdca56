//! The rules of Battleship.

use std::borrow::Cow;

use super::fleet::{CELLS, Fleet, Misfit};
use super::moves::{Action, Illegal, Move};
use super::view::{PlayerView, View};
use crate::model::{Chance, Position, Rules, Side};

/// Only the first side may move its ships.
pub const PLAYER: Side = Side::First;
pub const ENEMY: Side = Side::Second;

/// Each field of the state has an entry for each side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub fleets: [Fleet; 2],
    /// Each side's view holds what its shots have shown of the other's fleet.
    pub shots: [View; 2],
    pub last_shots: [Option<usize>; 2],
}

impl State {
    pub fn new(fleets: [Fleet; 2]) -> Self {
        Self { fleets, shots: Default::default(), last_shots: [None; 2] }
    }

    pub fn has_started(&self) -> bool {
        self.last_shots[PLAYER].is_some()
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        let side = self.side_to_move();
        match next {
            _ if self.is_over() => return Err(Illegal::GameOver),
            Move::Arrange(_) if self.has_started() => return Err(Illegal::TooLate),
            Move::Arrange(fleet) => self.fleets[PLAYER] = *fleet,
            Move::Shoot(cell) if self.shots[side].outcome(cell).is_some() => {
                return Err(Illegal::AlreadyShot(cell));
            }
            Move::Shoot(cell) => {
                self.shots[side].shoot(cell, &self.fleets[side.other()]);
                self.last_shots[side] = Some(cell);
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.winner().is_some()
    }

    fn side_to_move(&self) -> Side {
        let [own, enemy] = self.shots.each_ref().map(|view| view.shots().count_ones());
        if own == enemy { PLAYER } else { ENEMY }
    }
}

impl Rules for State {
    type Action = Action;
    type View = PlayerView;
    type Engine = super::engine::Player;

    const SIDES: usize = 2;

    const HAS_SECRETS: bool = true;

    fn view(&self, side: Side) -> Cow<'_, PlayerView> {
        Cow::Owned(PlayerView {
            fleets: [Some(self.fleets[side]), self.is_over().then_some(self.fleets[side.other()])],
            shots: [side, side.other()].map(|side| self.shots[side].clone()),
            last_shots: [side, side.other()].map(|side| self.last_shots[side]),
            is_own_turn: self.side_to_move() == side,
        })
    }

    fn actions(&self) -> Vec<Action> {
        let done = if self.is_over() { u128::MAX } else { self.shots[self.side_to_move()].shots() };
        (0..CELLS)
            .filter(|cell| done >> cell & 1 == 0)
            .map(|cell| Move::Shoot(cell).into())
            .collect()
    }

    fn resolve(&self, action: Action, chance: Chance) -> Result<Move, Illegal> {
        let fleet = match action {
            Action::Exact(next) => return Ok(next),
            _ if self.has_started() => return Err(Illegal::TooLate),
            Action::Shuffle => Fleet::random(&mut chance.seed.turn_rng(chance.turn)),
            Action::Place(ship, placement) => {
                self.fleets[PLAYER].with(ship, placement).map_err(|misfit| match misfit {
                    Misfit::SticksOut(_) => Illegal::SticksOut(ship),
                    Misfit::Overlap(a, b) => Illegal::InTheWay(if a == ship { b } else { a }),
                })?
            }
        };
        Ok(Move::Arrange(Box::new(fleet)))
    }

    fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.shots[side].has_won())
    }

    /// The score is the first side's lead in hits.
    fn score(&self) -> f64 {
        let [own, enemy] = self.shots.each_ref().map(|view| f64::from(view.hits.count_ones()));
        own - enemy
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::Battleship;
    use crate::battleship::fleet::Ship;
    use crate::battleship::view::Outcome;
    use crate::midend::Game;
    use crate::model::History;
    use crate::model::Seed;
    use crate::testing::all_that_is_told;

    const FLEET: &str = "a1 across, a2 across, a3 across, a4 across, a5 across";

    fn after(moves: &str) -> State {
        let mut state = State::new([FLEET.parse().unwrap(); 2]);
        moves.split_whitespace().for_each(|text| state.play(text.parse().unwrap()).unwrap());
        state
    }

    #[test]
    fn sides_take_turns_whether_they_hit_or_not() {
        let state = after("a5 j10 b5");
        let outcomes = [40, 41, 99].map(|cell| state.shots[PLAYER].outcome(cell));
        assert_eq!(outcomes, [Some(Outcome::Hit), Some(Outcome::Sunk(Ship::ALL[4])), None]);
        assert_eq!(
            (state.shots[ENEMY].outcome(99), state.side_to_move()),
            (Some(Outcome::Miss), ENEMY)
        );
    }

    #[test]
    fn games_that_look_alike_are_told_and_advised_alike_to_either_side() {
        let (mut rng, mut pairs_with_hits) = (Seed(1).start_rng(), 0);
        for count in 0..40 {
            let mut cells = Vec::from_iter(0..CELLS);
            rng.shuffle(&mut cells);
            let moves = Vec::from_iter(cells[..count % 13].iter().map(|&cell| Move::Shoot(cell)));
            let (start, side) = (
                State::new([(); 2].map(|()| Fleet::random(&mut rng))),
                Side::BOTH[moves.len() % 2],
            );
            let shots = |start: &State| {
                let mut state = start.clone();
                moves.iter().for_each(|next| state.play(next.clone()).unwrap());
                state.shots
            };
            let mut other = start.clone();
            while other == start || shots(&other) != shots(&start) {
                other.fleets[side.other()] = Fleet::random(&mut rng);
            }
            let told = |start: &State, seed| {
                let mut history = History::new(start.clone());
                moves.iter().for_each(|next| history.play(next.clone()).unwrap());
                all_that_is_told(&Game::new(Battleship {}, history, Seed(seed)))
            };
            assert_eq!(told(&start, 1), told(&other, 2));
            pairs_with_hits += usize::from(shots(&start)[side].hits != 0);
        }
        assert!(pairs_with_hits > 5, "{pairs_with_hits}");
    }

    #[test]
    fn a_repeated_shot_and_a_late_change_of_fleet_change_nothing() {
        for text in ["a5", &format!("fleet {FLEET}")] {
            let mut state = after("a5 a1");
            assert!(state.play(text.parse().unwrap()).is_err());
            assert_eq!(state, after("a5 a1"));
        }
    }
}
