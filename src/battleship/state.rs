//! The rules of Battleship.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::fleet::{Fleet, SIZE};
use super::view::View;
use crate::play::Rules;

pub const PLAYER: usize = 0;
pub const COMPUTER: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Shoot(usize),
    /// The player's fleet anew, before the first shot.
    Arrange(Box<Fleet>),
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Shoot(cell) => SIZE.square(*cell).fmt(formatter),
            Self::Arrange(fleet) => write!(formatter, "fleet {fleet}"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix("fleet ") {
            Some(fleet) => Ok(Self::Arrange(Box::new(fleet.parse()?))),
            None => SIZE.parse_index(text).map(Self::Shoot).ok_or(()),
        }
    }
}

/// By side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    fleets: [Fleet; 2],
    /// What each knows of the other's fleet.
    views: [View; 2],
    last_shots: [Option<usize>; 2],
}

impl State {
    pub fn new(fleets: [Fleet; 2]) -> Self {
        Self { fleets, views: Default::default(), last_shots: [None; 2] }
    }

    pub fn fleet(&self, side: usize) -> &Fleet {
        &self.fleets[side]
    }

    pub fn view(&self, side: usize) -> &View {
        &self.views[side]
    }

    pub fn last_shot(&self, side: usize) -> Option<usize> {
        self.last_shots[side]
    }

    pub fn has_started(&self) -> bool {
        self.last_shots[PLAYER].is_some()
    }
}

impl Rules for State {
    type Move = Move;
    type Illegal = String;

    fn play(&mut self, next: Move) -> Result<(), String> {
        let side = self.side_to_move();
        match next {
            _ if self.is_over() => return Err("The game is over!".to_owned()),
            Move::Arrange(_) if self.has_started() => return Err(TOO_LATE.to_owned()),
            Move::Arrange(fleet) => self.fleets[PLAYER] = *fleet,
            Move::Shoot(cell) if self.views[side].outcome(cell).is_some() => {
                return Err(format!("You have already shot at {}. Try again!", SIZE.square(cell)));
            }
            Move::Shoot(cell) => {
                self.views[side].shoot(cell, &self.fleets[1 - side]);
                self.last_shots[side] = Some(cell);
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.views.iter().any(View::has_won)
    }

    fn side_to_move(&self) -> usize {
        (self.views[PLAYER].shots().count_ones() - self.views[COMPUTER].shots().count_ones())
            as usize
    }
}

pub const TOO_LATE: &str = "Ships cannot move after the first shot!";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::fleet::Ship;
    use crate::battleship::view::Outcome;

    const FLEET: &str = "a1 across, a2 across, a3 across, a4 across, a5 across";

    fn after(moves: &str) -> State {
        let mut state = State::new([FLEET.parse().unwrap(); 2]);
        moves.split_whitespace().for_each(|text| state.play(text.parse().unwrap()).unwrap());
        state
    }

    #[test]
    fn sides_take_turns_whether_they_hit_or_not() {
        let state = after("a5 j10 b5");
        let outcomes = [40, 41, 99].map(|cell| state.view(PLAYER).outcome(cell));
        assert_eq!(outcomes, [Some(Outcome::Hit), Some(Outcome::Sunk(Ship::ALL[4])), None]);
        assert_eq!(
            (state.view(COMPUTER).outcome(99), state.side_to_move()),
            (Some(Outcome::Miss), COMPUTER)
        );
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
