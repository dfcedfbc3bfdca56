//! The count at the end of a game, by area or by territory.

use super::board::Board;
use super::points::{Point, Points};
use super::state::{Phase, State};
use crate::model::colour::Colour;

/// An eye space of this many points can always be split in two.
const ROOM_FOR_TWO_EYES: usize = 7;

/// A shading is what a board shows besides its stones: which are dead, and who owns what.
#[derive(Clone, Copy, Default)]
pub struct Shading {
    pub dead: Points,
    pub owned: [Points; 2],
}

impl Shading {
    /// Gives the shading of the count, which is empty while play goes on.
    pub fn of(state: &State) -> Self {
        match state.phase() {
            Phase::Counting(dead) | Phase::Counted(dead) => {
                Self { dead, owned: Count::new(state, dead).owned }
            }
            _ => Self::default(),
        }
    }
}

pub struct Count {
    /// The points that count for each side.
    pub owned: [Points; 2],
    /// Each side's captures and the enemy's dead stones, where the rules count them.
    pub prisoners: [usize; 2],
    pub for_handicap: usize,
}

impl Count {
    pub fn new(state: &State, dead: Points) -> Self {
        let (board, living) = (state.board(), state.board().with(dead, None));
        let mut count = Self {
            owned: living.areas(),
            prisoners: [0; 2],
            for_handicap: state.rules.points_for_handicap(state.handicap()),
        };
        if state.rules.counts_territory() {
            let in_seki = in_seki(&living);
            count.owned = count.owned.map(|area| (area - area.joined_to(in_seki)) & living.empty());
            count.prisoners = Colour::BOTH.map(|colour| {
                state.captures()[colour as usize] + (board.stones(colour.other()) & dead).len()
            });
        }
        count
    }

    /// Gives Black's lead in points, before komi.
    pub fn lead(&self) -> f64 {
        let [black, white] = [0, 1].map(|side| self.owned[side].len() + self.prisoners[side]);
        black as f64 - (white + self.for_handicap) as f64
    }
}

impl State {
    /// Black's lead in points, after komi.
    pub fn lead(&self, dead: Points) -> f64 {
        self.komi.taken_from(Count::new(self, dead).lead())
    }

    /// Gives the lead by area that Black needs for a draw. Under territory rules, that grows with
    /// Black's surplus of stones played, and half a point allows for not knowing who plays last.
    pub fn area_komi(&self) -> f64 {
        if !self.rules.counts_territory() {
            return self.komi.0 + self.rules.points_for_handicap(self.handicap()) as f64;
        }
        let played =
            |side: Colour| self.board().stones(side).len() + self.captures()[side.other() as usize];
        let [black, white] = Colour::BOTH.map(|side| played(side) as f64);
        self.komi.0 + black - white + 0.5 * f64::from(self.to_move().sign())
    }
}

/// The stones in seki, on a board with no dead ones: those that lack two eyes, and have a liberty
/// that neither side can fill.
pub fn in_seki(living: &Board) -> Points {
    let (areas, mut filled) = (living.areas(), *living);
    let mut neutral = living.empty() - areas[0] - areas[1];
    // Outside liberties are filled first, since they let a group afford to fill a shared one.
    for fewest_sides in [2, 1] {
        let filling = |board: &Board, point| {
            let sides = Colour::BOTH.into_iter().filter(|&side| board.is_playable(side, point));
            let sides = Vec::from_iter(sides);
            (sides.len() >= fewest_sides).then(|| board.with(point.into(), Some(sides[0])))
        };
        while let Some(board) = neutral.iter().find_map(|point| filling(&filled, point)) {
            (filled, neutral) = (board, neutral & board.empty());
        }
    }
    let groups = Colour::BOTH.into_iter().flat_map(|colour| {
        let touching = areas[colour as usize].joined_to(neutral.widened()).parts();
        touching.filter(move |&group| !has_two_eyes(living, colour, group & living.empty()))
    });
    Points::union(groups) & living.occupied()
}

fn has_two_eyes(board: &Board, colour: Colour, space: Points) -> bool {
    let is_false = |point: Point| {
        let corners = point.diagonals() & board.points();
        (corners & board.stones(colour.other())).len() > corners.len() / 4
    };
    space.len() >= ROOM_FOR_TWO_EYES
        || space.parts().filter(|eye| !eye.iter().all(is_false)).count() > 1
}
