//! The judgement of which stones are dead. Playouts and the network guess, and proofs overrule
//! them.

mod enclosure;
mod open_space;
mod space;
#[cfg(test)]
mod tests;
mod unconditional;
#[cfg(test)]
mod varied_shapes;

use super::ownership::OwnershipEstimate;
use crate::engine_kit::Sorting;
use crate::go::board::Board;
use crate::go::points::{Point, Points};
use crate::model::colour::Colour;
pub use enclosure::Enclosure;
use enclosure::Status;
use space::Space;
use unconditional::unconditional_area;

const PLAYOUTS: usize = 400;
/// The network's share in a guess at a point's owner.
const NETWORK_SHARE: f32 = 0.3;
/// A group is read for this many positions. One that may be dead gets as many again for each outside
/// liberty in its fight.
const POSITIONS: usize = 3000;
/// A group is in no doubt from this mean ownership up.
const SURELY_ALIVE: f32 = 0.9;
const POINTS_A_STONE_IN_AN_OPENING: usize = 5;

/// The same board always gets the same judgement.
pub struct Judgement {
    pub dead: Points,
    /// The points whose fate has been proved, or read out for each side moving first.
    read: Points,
    /// The groups that are proved to live, each with the friends that the proof takes to be alive.
    lives: Vec<(Points, Points)>,
    /// The groups that can be captured, largest first, and whether they could still be saved.
    fights: Vec<(Enclosure, Status, Colour)>,
}

pub fn dead_stones(board: &Board) -> Points {
    Judgement::new(board).dead
}

impl Judgement {
    pub fn new(board: &Board) -> Self {
        // In an opening, the network gives up stones that nobody has yet surrounded.
        let is_opening =
            board.occupied().len() * POINTS_A_STONE_IN_AN_OPENING < board.points().len();
        let mut guess = OwnershipEstimate::new(board, PLAYOUTS);
        if !is_opening {
            guess = guess.with_network(NETWORK_SHARE, Colour::BOTH);
        }
        let mut it = Self {
            dead: guess.dead_stones(),
            read: Points::NONE,
            lives: Vec::new(),
            fights: Vec::new(),
        };
        for colour in Colour::BOTH {
            let area = unconditional_area(board, colour);
            it.dead = (it.dead - area) | (area & board.stones(colour.other()));
            it.read = it.read | area;
        }
        let unconditional = it.read;
        let mut groups =
            Vec::from_iter(board.groups().filter(|&(_, group)| !(group - it.read).is_empty()));
        groups.order_by_key(|(_, group)| std::cmp::Reverse(group.len()));
        let mut decided = Points::NONE;
        for (colour, group) in groups {
            if let Some(prey) = (group - decided).iter().next() {
                decided = decided | it.read_out(&guess, colour, prey, decided);
            }
        }
        if !is_opening {
            it.dead = open_space::close(board, &guess, it.dead, unconditional);
        }
        for &(group, friends) in &it.lives {
            if (friends & it.dead).is_empty() {
                it.dead = it.dead - group;
            }
        }
        it.dead = it.dead - on_neutral_ground(board, it.dead);
        it
    }

    /// Corrects the guess about a group, if it can be read out. Returns the stones that this decides.
    fn read_out(
        &mut self,
        guess: &OwnershipEstimate,
        colour: Colour,
        prey: Point,
        decided: Points,
    ) -> Points {
        let board = guess.board;
        let (own, enemy, group) =
            (board.stones(colour), board.stones(colour.other()), board.group(prey));
        let seems_dead = self.dead.contains(prey);
        let is_doubtful = seems_dead || guess.mean_ownership(colour, group) < SURELY_ALIVE;
        // Friends are no refuge for a group that seems alive, since they may seem so for its sake.
        let safe = if seems_dead { own - self.dead } else { (own & decided) - self.dead };
        let Some((enclosure, status)) = read(board, prey, safe, is_doubtful) else {
            return Points::NONE;
        };
        let space = enclosure.space.points;
        if status == Status::Alive {
            let friends = own.joined_to(space.widened() - space);
            self.lives.push((group, friends));
            // Stones in an eye must wait until the fate of the walls around their host is known.
            if enclosure.is_in_an_eye() || !(friends & self.dead).is_empty() {
                return Points::NONE;
            }
            let connected = (own - decided) & ((own | board.empty()) & space).joined_to(group);
            self.dead = self.dead - if seems_dead { connected } else { group };
            self.read = self.read | (space - enemy);
            return group;
        }
        // A capture proves nothing unless the walls that make it have territory of their own.
        let walls = space.widened() & (enemy - space);
        let area = board.with(self.dead, None).areas()[colour.other() as usize] - space;
        if walls.is_empty() || !(walls - area.joined_to(area - enemy)).is_empty() {
            return Points::NONE;
        }
        self.read = self.read | space;
        self.fights.push((enclosure, status, colour));
        if status == Status::Unsettled {
            return Points::NONE;
        }
        // Stones that are given up to kill a group are not dead.
        let attackers =
            enemy.joined_to(group.widened() | board.liberties(group).widened()) - decided;
        self.dead = (self.dead | group) - attackers;
        group | attackers & space
    }

    /// The points at which play could still change the count, as far as the `estimate` knows.
    pub fn open_points(&self, estimate: &OwnershipEstimate, mover: Colour) -> Points {
        (estimate.unsafe_points(self.dead) - self.read) | estimate.neutral_points(self.dead, mover)
    }

    /// An `allowed` move that kills or saves a group whose fate rests on who plays first.
    pub fn urgent_move(&mut self, mover: Colour, allowed: Points) -> Option<Point> {
        let mut unsettled = self.fights.iter_mut().filter(|fight| fight.1 == Status::Unsettled);
        unsettled.find_map(|(enclosure, ..)| enclosure.best_move(mover, allowed))
    }

    /// An `allowed` move towards taking a dead enemy group off the board.
    pub fn capturing_move(&mut self, mover: Colour, allowed: Points) -> Option<Point> {
        let mut enemies = self.fights.iter_mut().filter(|fight| fight.2 != mover);
        enemies.find_map(|(enclosure, ..)| enclosure.best_move(mover, allowed))
    }
}

/// Reads out the group on `prey`. If its space is too large for that, a doubtful group may still be
/// proved alive in a part of it.
fn read(
    board: &Board,
    prey: Point,
    safe: Points,
    is_doubtful: bool,
) -> Option<(Enclosure, Status)> {
    let read_in = |space: Space| {
        let positions = POSITIONS * (1 + usize::from(is_doubtful) * space.all_outside().len());
        let mut enclosure = Enclosure::new(board, prey, space)?;
        enclosure.status(positions).map(|status| (enclosure, status))
    };
    Space::around(board, prey, safe).and_then(read_in).or_else(|| {
        let fenced = is_doubtful.then(|| Space::fenced(board, prey, safe))??;
        read_in(fenced).filter(|&(_, status)| status == Status::Alive)
    })
}

/// A stone or two that would lie in nobody's territory. Players leave those on the board.
fn on_neutral_ground(board: &Board, dead: Points) -> Points {
    let [black, white] = board.with(dead, None).areas();
    let is_stray =
        |group: &Points| group.len() <= 2 && (*group - (dead - black - white)).is_empty();
    Points::union(board.groups().map(|(_, group)| group).filter(is_stray))
}
