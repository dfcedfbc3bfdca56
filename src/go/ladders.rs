//! Proves captures by the rules themselves: a run of ataris, against every defence.

use super::points::Point;
use super::state::State;

/// The most moves to read. A chase that needs more counts as failing.
const MAX_MOVES: u32 = 2000;

/// Finds a line in which the side to move captures the group on `prey` with an atari at every move,
/// against the longest defence.
pub fn ladder(state: &State, prey: Point) -> Option<Vec<Point>> {
    Reader::default().attack(state, prey)
}

#[derive(Default)]
pub struct Reader {
    moves: u32,
}

impl Reader {
    /// Whether the reader has kept within `MAX_MOVES`, so that its failures can be trusted.
    pub fn is_complete(&self) -> bool {
        self.moves <= MAX_MOVES
    }

    /// The attacker's shortest line that starts with `atari`.
    pub fn attack_at(&mut self, state: &State, prey: Point, atari: Point) -> Option<Vec<Point>> {
        let next = self.after(state, atari)?;
        let rest = match next.board().at(prey) {
            None => Vec::new(),
            Some(_) => self.defend(&next, prey).ok()?,
        };
        Some([vec![atari], rest].concat())
    }

    /// Finds the line in which the defender, who is to move, holds out longest. The error has a
    /// move that escapes, or `None` if the group needs no such move.
    pub fn defend(&mut self, state: &State, prey: Point) -> Result<Vec<Point>, Option<Point>> {
        let board = state.board();
        let group = board.group(prey);
        let liberties = Vec::from_iter(board.liberties(group).iter());
        let [last] = liberties[..] else { return Err(None) };
        // Only a stone on the last liberty, or the capture of a neighbour, can add a liberty.
        let neighbours = board.stones(state.to_move().other()).joined_to(group.widened()).parts();
        let captures = neighbours.map(|it| board.liberties(it)).filter(|it| it.len() == 1);
        let mut longest = Vec::new();
        for defence in captures.flat_map(|it| it.iter()).chain([last]) {
            if let Some(next) = self.after(state, defence) {
                let line = [vec![defence], self.attack(&next, prey).ok_or(Some(defence))?].concat();
                longest = if line.len() > longest.len() { line } else { longest };
            }
        }
        if self.is_complete() { Ok(longest) } else { Err(None) }
    }

    fn attack(&mut self, state: &State, prey: Point) -> Option<Vec<Point>> {
        let liberties = state.board().liberties(state.board().group(prey));
        let ataris = liberties.iter().filter(|_| liberties.len() <= 2);
        ataris.filter_map(|atari| self.attack_at(state, prey, atari)).min_by_key(Vec::len)
    }

    fn after(&mut self, state: &State, point: Point) -> Option<State> {
        self.moves += 1;
        state.with(point).filter(|_| self.is_complete())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::colour::Colour;

    #[test]
    fn a_ladder_works_until_a_stone_stands_in_its_way() {
        let chase = |breaker: &str| {
            let rows = format!("....... {breaker} ....... ....... .XO.... ..XX... .......");
            ladder(&State::drawn(&rows, Colour::Black), "c3".parse().unwrap())
        };
        let line = chase(".......").unwrap();
        assert_eq!(line[0].to_string(), "C4");
        assert!(line.len() > 8);
        assert_eq!(chase(".....O."), None);
    }
}
