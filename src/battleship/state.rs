//! The rules of Battleship.

use std::borrow::Cow;

use super::fleet::{CELLS, Fleet, Misfit};
use super::moves::{Action, Illegal, Move};
use super::view::{OWN, PlayerView, View};
use crate::model::{Chance, Position, Rules, Side};

pub const PLAYER: Side = Side::First;
pub const ENEMY: Side = Side::Second;

/// When the sides may move their ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// Each side may do so at its first turn, before it shoots.
    AtFirstTurn,
    /// Each side has a turn for that before any shot, and it is this side's.
    TurnOf(Side),
    Done,
}

/// The state's arrays have an entry for each side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub fleets: [Fleet; 2],
    /// Each side's view holds what its shots have shown of the other's fleet.
    pub shots: [View; 2],
    pub last_shots: [Option<usize>; 2],
    pub placing: Placing,
}

impl State {
    pub fn new(fleets: [Fleet; 2]) -> Self {
        Self {
            fleets,
            shots: Default::default(),
            last_shots: [None; 2],
            placing: Placing::AtFirstTurn,
        }
    }

    fn can_arrange(&self, side: Side) -> bool {
        match self.placing {
            Placing::AtFirstTurn => self.last_shots[side].is_none(),
            placing => placing == Placing::TurnOf(side),
        }
    }

    /// Finds the opponent's first shot, if a side's new fleet would change its result.
    fn shot_against(&self, side: Side, fleet: &Fleet) -> Option<usize> {
        let is_hit = |fleet: &Fleet, cell| fleet.ship_at(cell).is_some();
        self.last_shots[side.other()]
            .filter(|&cell| is_hit(fleet, cell) != is_hit(&self.fleets[side], cell))
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        let side = self.side_to_move();
        match next {
            _ if self.is_over() => return Err(Illegal::GameOver),
            Move::Arrange(_) if !self.can_arrange(side) => return Err(Illegal::TooLate),
            Move::Arrange(fleet) => match self.shot_against(side, &fleet) {
                Some(cell) => return Err(Illegal::ChangesShot(cell)),
                None => self.fleets[side] = *fleet,
            },
            Move::Ready => {
                self.placing = match self.placing {
                    Placing::TurnOf(PLAYER) => Placing::TurnOf(ENEMY),
                    Placing::TurnOf(ENEMY) => Placing::Done,
                    _ => return Err(Illegal::NotPlacing),
                }
            }
            Move::Shoot(_) if self.placing == Placing::TurnOf(side) => {
                return Err(Illegal::NotReady);
            }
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
        match self.placing {
            Placing::TurnOf(side) => side,
            _ if own == enemy => PLAYER,
            _ => ENEMY,
        }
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
            can_arrange: self.can_arrange(side),
            is_placing: self.placing == Placing::TurnOf(side),
            names: None,
        })
    }

    /// Once the ships are placed, nobody needs to see them, and all else is known to both sides.
    fn view_for_both(&self, side: Side, names: &[String; 2]) -> Cow<'_, PlayerView> {
        let mut seen = self.view(side).into_owned();
        seen.fleets[OWN].take_if(|_| !seen.is_placing && !self.is_over());
        seen.names = Some([side, side.other()].map(|side| names[side].clone()));
        Cow::Owned(seen)
    }

    fn actions(&self) -> Vec<Action> {
        if let Placing::TurnOf(_) = self.placing {
            return vec![Move::Ready.into()];
        }
        let done = if self.is_over() { u128::MAX } else { self.shots[self.side_to_move()].shots() };
        (0..CELLS)
            .filter(|cell| done >> cell & 1 == 0)
            .map(|cell| Move::Shoot(cell).into())
            .collect()
    }

    fn every_action(&self) -> Vec<Action> {
        (0..CELLS).map(Move::Shoot).chain([Move::Ready]).map(Action::from).collect()
    }

    fn resolve(&self, action: Action, chance: Chance) -> Result<Move, Illegal> {
        let side = self.side_to_move();
        let fleet = match action {
            Action::Exact(next) => return Ok(next),
            _ if !self.can_arrange(side) => return Err(Illegal::TooLate),
            Action::Shuffle => {
                let rng = &mut chance.seed.turn_rng(chance.turn);
                let mut fleets = std::iter::repeat_with(|| Fleet::random(rng));
                fleets
                    .find(|fleet| self.shot_against(side, fleet).is_none())
                    .expect("there is no last fleet")
            }
            Action::Place(ship, placement) => {
                self.fleets[side].with(ship, placement).map_err(|misfit| match misfit {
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
                all_that_is_told(&Game::new(Battleship::default(), history, Seed(seed)))
            };
            assert_eq!(told(&start, 1), told(&other, 2));
            pairs_with_hits += usize::from(shots(&start)[side].hits != 0);
        }
        assert!(pairs_with_hits > 5, "{pairs_with_hits}");
    }

    #[test]
    fn the_second_side_may_move_its_ships_but_not_dodge_the_first_shot() {
        let (mut state, moved) = (after("b1"), "a1 down, c1 down, d1 down, e1 down, f1 down");
        assert_eq!(
            state.play(format!("fleet {moved}").parse().unwrap()),
            Err(Illegal::ChangesShot(1))
        );
        for turn in 0..20 {
            state
                .play(state.resolve(Action::Shuffle, Chance { seed: Seed(1), turn }).unwrap())
                .unwrap();
            assert!(
                state.fleets[ENEMY].ship_at(1).is_some()
                    && state.fleets[ENEMY] != state.fleets[PLAYER]
            );
        }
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
