//! The judgement of which stones are dead. Playouts and the network guess, and proofs overrule
//! them.

mod enclosure;
mod open_space;
#[cfg(test)]
mod tests;
mod unconditional;

use super::network::Network;
use super::ownership::OwnershipEstimate;
use crate::engine_kit::Sorting;
use crate::go::board::Board;
use crate::go::points::{Point, Points};
use crate::model::colour::Colour;
pub use enclosure::Enclosure;
use enclosure::Status;
use unconditional::unconditional_area;

const PLAYOUTS: usize = 400;
/// The network's share in a guess at a point's owner.
const NETWORK_SHARE: f32 = 0.3;
const POINTS_A_STONE_IN_AN_OPENING: usize = 5;

/// The same board always gets the same judgement.
pub struct Judgement {
    pub dead: Points,
    /// The points whose fate has been proved, or read out for each side moving first.
    read: Points,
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
            guess = guess.with_network(Network::built_in(), NETWORK_SHARE, Colour::BOTH);
        }
        let mut it = Self { dead: guess.dead_stones(), read: Points::NONE, fights: Vec::new() };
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
                decided = decided | it.read_out(board, colour, prey, decided);
            }
        }
        if !is_opening {
            it.dead = open_space::close(board, &guess, it.dead, unconditional);
        }
        it.dead = it.dead - on_neutral_ground(board, it.dead);
        it
    }

    /// Corrects the guess about a group, if it can be read out. Returns the stones that this decides.
    fn read_out(&mut self, board: &Board, colour: Colour, prey: Point, decided: Points) -> Points {
        let (own, enemy, group) =
            (board.stones(colour), board.stones(colour.other()), board.group(prey));
        let seems_dead = self.dead.contains(prey);
        // Friends are no refuge for a group that seems alive, since they may seem so for its sake.
        let safe = if seems_dead { own - self.dead } else { (own & decided) - self.dead };
        let Some(mut enclosure) = Enclosure::around(board, prey, safe) else { return Points::NONE };
        let (space, walls) =
            (enclosure.space, enclosure.space.widened() & (enemy - enclosure.space));
        let Some(status) = enclosure.status() else { return Points::NONE };
        let connected = (own - decided) & ((own | board.empty()) & space).joined_to(group);
        if status == Status::Alive {
            self.dead = self.dead - if seems_dead { connected } else { group };
            self.read = self.read | (space - enemy);
            return group;
        } else if walls.is_empty() || !(walls & self.dead).is_empty() {
            // A capture that rests on dead stones proves nothing.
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

/// A stone or two that would lie in nobody's territory. Players leave those on the board.
fn on_neutral_ground(board: &Board, dead: Points) -> Points {
    let [black, white] = board.with(dead, None).areas();
    let is_stray =
        |group: &Points| group.len() <= 2 && (*group - (dead - black - white)).is_empty();
    Points::union(board.groups().map(|(_, group)| group).filter(is_stray))
}
