//! The computer's way of playing at each level.

use std::ops::Range;

use super::analysis::{best_within, hint_nodes};
use super::beginner::Beginner;
use super::book::Book;
use super::lookahead;
use super::position::Position;
use super::solver::{NodeCallback, Solver};
use super::transposition_table::Bounds;
use crate::connect4::size::USUAL_SIZE;
use crate::connect4::state::{Column, State};
use crate::model::{Ladder, Level, SeededRng};

#[derive(Clone)]
enum Style {
    Careless,
    Beginner(Beginner),
    /// This style searches to a depth, and plays any column within a margin of the best.
    Lookahead(u32, i32),
    /// This style plays its best, except that it plays as `hard` does while the number of pieces is
    /// in the range. The range is for the usual board, and is scaled to fit any other.
    Expert(Range<usize>),
}

pub const LADDER: Ladder = Ladder { named: [1, 5, 8, 11], varies_up_to: 11 };
const HARD: Style = Style::Lookahead(9, 1);
const STYLES: [Style; LADDER.top() as usize] = [
    Style::Careless,
    Style::Beginner(Beginner { sees: [80, 60, 20], looks_above: 0, slack: 12 }),
    Style::Beginner(Beginner { sees: [95, 80, 40], looks_above: 30, slack: 4 }),
    Style::Beginner(Beginner { sees: [100, 100, 90], looks_above: 100, slack: 3 }),
    Style::Lookahead(3, 4),
    Style::Lookahead(5, 3),
    Style::Lookahead(7, 2),
    HARD,
    Style::Expert(0..16),
    Style::Expert(4..14),
    Style::Expert(0..0),
];

/// Chooses a move in a game that is not over. Only the levels above `hard` ask for the solver, and
/// only on the usual board beyond its book. If `keep_going` stops it, any move will do.
pub fn choose<'a>(
    state: &State,
    level: Level,
    rng: &mut SeededRng,
    solver: impl FnOnce() -> &'a mut Solver,
    keep_going: NodeCallback,
) -> Column {
    let position = Position::of(state);
    let pieces = state.moves().len() * USUAL_SIZE.area() / state.size().area();
    let style = match LADDER.pick(level, &STYLES) {
        Style::Expert(unsure) if unsure.contains(&pieces) => HARD,
        style => style,
    };
    let candidates = match style {
        Style::Careless => careless_moves(position, rng),
        Style::Beginner(beginner) => beginner.candidates(position, rng),
        Style::Lookahead(depth, slack) => near_best(&lookahead::values(position, depth), slack),
        Style::Expert(_) if state.size() == USUAL_SIZE => {
            return perfect_move(state, rng, solver, keep_going);
        }
        Style::Expert(_) => moves_without_search(position)
            .unwrap_or_else(|| vec![best_within(position, hint_nodes(position), rng, keep_going)]),
    };
    rng.pick(&candidates).expect("a game that is not over has an open column")
}

/// The moves of a player who takes a win, blocks a loss only half the time, and plans nothing.
fn careless_moves(position: Position, rng: &mut SeededRng) -> Vec<Column> {
    let blocks = if rng.percent(50) { position.their_threats() & position.playable() } else { 0 };
    let cells = [position.winning_moves(), blocks].into_iter().find(|&cells| cells != 0);
    position.columns_among(cells.unwrap_or(position.playable()))
}

/// The moves within `slack` of the best, so that games vary. A win or loss in sight gets no slack.
fn near_best(values: &[(Column, i32)], slack: i32) -> Vec<Column> {
    let best = values.iter().map(|&(_, value)| value).max().unwrap_or_default();
    let least = if best.abs() < lookahead::WIN { best - slack } else { best };
    values.iter().filter(|&&(_, value)| value >= least).map(|&(column, _)| column).collect()
}

pub fn moves_without_search(position: Position) -> Option<Vec<Column>> {
    // Against two threats every move scores alike, but giving up on both would look careless.
    let blocks = position.their_threats() & position.playable();
    if let Some(cells) = [position.winning_moves(), blocks].into_iter().find(|&cells| cells != 0) {
        return Some(position.columns_among(cells));
    }
    let (_, column) = Book::of(position.size()).get(position)?;
    Some(if position.is_symmetric() {
        vec![column, column.mirrored(position.size())]
    } else {
        vec![column]
    })
}

/// One of the best moves, however long that takes to prove. The seed alone chooses which: neither the
/// table nor the threads affect it.
pub fn perfect_move<'a>(
    state: &State,
    rng: &mut SeededRng,
    solver: impl FnOnce() -> &'a mut Solver,
    keep_going: NodeCallback,
) -> Column {
    let position = Position::of(state);
    if let Some(column) = moves_without_search(position).and_then(|columns| rng.pick(&columns)) {
        return column;
    }
    let (mut columns, solver) = (position.columns_among(position.playable()), solver());
    rng.shuffle(&mut columns);
    let score = solver.narrow(position, Bounds::UNKNOWN, keep_going).lower;
    solver.first_reaching(position, &columns, score, keep_going).unwrap_or(columns[0])
}
