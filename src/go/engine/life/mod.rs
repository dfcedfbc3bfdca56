//! Which stones are dead. Playouts and the network guess, and what can be proved overrules them.

mod enclosure;
#[cfg(test)]
mod tests;
mod unconditional;

use super::network::Network;
use super::ownership::OwnershipEstimate;
use crate::go::board::Board;
use crate::go::points::{Point, Points};
use crate::model::colour::Colour;
use enclosure::{Enclosure, Status};
use unconditional::unconditional_area;

const PLAYOUTS: usize = 400;
/// How much of a guess at a point's owner is the network's.
const NETWORK_SHARE: f32 = 0.3;
const SURELY_OWNED: f32 = 0.6;
const POINTS_A_STONE_IN_AN_OPENING: usize = 5;
/// So many neutral points together are more than the gaps that a finished game has.
const OPEN_SPACE: usize = 4;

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
        let mut it = Self { dead: guess_dead(board), read: Points::NONE, fights: Vec::new() };
        for colour in Colour::BOTH {
            let area = unconditional_area(board, colour);
            it.dead = (it.dead - area) | (area & board.stones(colour.other()));
            it.read = it.read | area;
        }
        let mut groups =
            Vec::from_iter(board.groups().filter(|&(_, group)| !(group - it.read).is_empty()));
        groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.len()));
        let mut decided = Points::NONE;
        for (colour, group) in groups {
            if let Some(prey) = (group - decided).iter().next() {
                decided = decided | it.read_out(board, colour, prey, decided);
            }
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
        let family = (own - decided) & ((own | board.empty()) & space).joined_to(group);
        if status == Status::Alive {
            self.dead = self.dead - if seems_dead { family } else { group };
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

fn guess_dead(board: &Board) -> Points {
    let by_playouts = OwnershipEstimate::new(board, PLAYOUTS);
    // In an opening, the network gives up stones that nobody has yet surrounded.
    if board.occupied().len() * POINTS_A_STONE_IN_AN_OPENING < board.points().len() {
        return by_playouts.dead_stones();
    }
    let guess = by_playouts.with_network(Network::built_in(), NETWORK_SHARE, Colour::BOTH);
    let dead = guess.dead_stones();
    dead | shut_in(board, &guess, dead)
}

/// Doubtful stones that are alone inside the enemy's sure walls. Playouts often let them live where
/// there is much room, but the players would not have stopped with so much still open. So the more
/// is open, the surer stones must be.
fn shut_in(board: &Board, guess: &OwnershipEstimate, dead: Points) -> Points {
    let living = board.with(dead, None);
    let (areas, sure) = (living.areas(), guess.stones_owned_by_more_than(SURELY_OWNED));
    let neutral = living.empty() - areas[0] - areas[1];
    let open = Points::union(neutral.parts().filter(|part| part.len() >= OPEN_SPACE));
    let lost_around = |part: Points| {
        let doubt = (1.0 - SURELY_OWNED) * OPEN_SPACE as f32 / part.len() as f32;
        let candidates = Colour::BOTH.into_iter().filter_map(|colour| {
            let doubtful = living.stones(colour) - guess.stones_owned_by_more_than(1.0 - doubt);
            let space = (doubtful | open | areas[colour as usize] & living.empty()).joined_to(part);
            let walls = (space.widened() - space) & living.occupied();
            let is_walled = (walls - (sure & living.stones(colour.other()))).is_empty();
            let lost = space & doubtful;
            (is_walled && !walls.is_empty() && !lost.is_empty())
                .then(|| (guess.mean_ownership(colour, lost), lost))
        });
        candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, lost)| lost)
    };
    Points::union(open.parts().filter_map(lost_around))
}

/// A stone or two that would lie in nobody's territory. Players leave those on the board.
fn on_neutral_ground(board: &Board, dead: Points) -> Points {
    let [black, white] = board.with(dead, None).areas();
    let is_stray =
        |group: &Points| group.len() <= 2 && (*group - (dead - black - white)).is_empty();
    Points::union(board.groups().map(|(_, group)| group).filter(is_stray))
}
