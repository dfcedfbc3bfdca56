//! A player with a beginner's blind spots, who builds lines and overlooks the other side's.

use super::geometry::Cells;
use super::lookahead;
use super::position::Position;
use crate::connect4::state::Column;
use crate::engine_kit::bits::ones;
use crate::model::SeededRng;

#[derive(Clone, Copy)]
pub struct Beginner {
    /// The chance in percent of seeing a threat that runs up, across or diagonally.
    pub sees: [usize; 3],
    /// The chance in percent of checking what the other side could play on top of a move.
    pub looks_above: usize,
    /// A column may be played if it looks at most this much worse than the favourite.
    pub slack: i32,
}

impl Beginner {
    /// The columns that this beginner chooses among.
    pub fn candidates(self, position: Position, rng: &mut SeededRng) -> Vec<Column> {
        let threats = ones(position.their_threats()).map(|index| 1 << index);
        let seen: Cells =
            threats.filter(|&cell| rng.percent(self.sees[threat_direction(position, cell)])).sum();
        let forced = [position.winning_moves(), seen & position.playable()];
        if let Some(cells) = forced.into_iter().find(|&cells| cells != 0) {
            return position.columns_among(cells);
        }
        let avoided = if rng.percent(self.looks_above) { seen >> 1 } else { 0 };
        let open = Some(position.playable() & !avoided).filter(|&cells| cells != 0);
        let columns = position.columns_among(open.unwrap_or(position.playable()));
        let appeal =
            |&column: &Column| -lookahead::evaluate(position.after(position.landing(column)));
        let least = columns.iter().map(appeal).max().unwrap_or_default() - self.slack;
        columns.into_iter().filter(|column| appeal(column) >= least).collect()
    }
}

/// Whether the other side's four through `cell` would run up (0), across (1) or only diagonally (2).
fn threat_direction(position: Position, cell: Cells) -> usize {
    let has_four = |step: usize| {
        let pairs = (position.theirs | cell) & (position.theirs | cell) >> step;
        pairs & pairs >> (2 * step) != 0
    };
    [1, position.geometry().stride].into_iter().position(has_four).unwrap_or(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::state::State;
    use crate::model::Seed;

    #[test]
    fn a_threat_is_blocked_only_if_it_runs_a_way_that_is_seen() {
        let blocks = |moves: &str, sees, column: usize| {
            let beginner = Beginner { sees, looks_above: 0, slack: 1000 };
            let position = Position::of(&State::after(moves));
            beginner.candidates(position, &mut Seed(1).start_rng()) == [Column::at(column - 1)]
        };
        for (way, (moves, column)) in
            [("17171", 1), ("17273", 4), ("12234334747", 4)].iter().enumerate()
        {
            let only = std::array::from_fn(|other| if other == way { 100 } else { 0 });
            assert!(blocks(moves, only, *column), "{moves}");
            assert!(!blocks(moves, only.map(|percent| 100 - percent), *column), "{moves}");
        }
    }
}
