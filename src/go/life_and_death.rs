//! Problems of life and death: their goal, which a search proves, and how they are made.

use std::ops::RangeInclusive;

use super::board::{Board, USUAL_SIZE};
use super::engine::Enclosure;
use super::goals::as_actions;
use super::moves::Action;
use super::points::{Point, Points};
use super::position::set_up;
use super::state::State;
use crate::midend::Decision;
use crate::model::SeededRng;
use crate::model::colour::Colour;
use crate::model::komi::Komi;
use crate::teaching::{Goal, Response};
use crate::words::capitalised;

/// A line ends after this many moves, even if the loser still has threats to try.
const LONGEST_LINE: usize = 7;

/// The goal is to kill the group on `prey`, or to make it live if it is the player's own.
pub struct LifeOrDeath {
    pub prey: Point,
    defender: Colour,
    enclosure: Enclosure,
    /// Every fight that was looked at has been read to its end.
    is_proved: bool,
}

impl LifeOrDeath {
    /// Gives `None` unless the group is shut into a small space.
    pub fn new(state: &State, prey: Point) -> Option<Self> {
        let (defender, enclosure) =
            (state.board().at(prey)?, Enclosure::around(state.board(), prey, Points::NONE)?);
        Some(Self { prey, defender, enclosure, is_proved: true })
    }

    /// Whether the side that has just moved gets its way with best play.
    fn has_won(&mut self, after: &State) -> bool {
        let is_captured = self.enclosure.is_captured(after);
        self.is_proved &= is_captured.is_some();
        is_captured.unwrap_or(false) == (after.to_move() == self.defender)
    }

    fn moves(&self, state: &State) -> Vec<(Point, State)> {
        let open = (self.enclosure.space.points & state.board().empty()).iter();
        open.filter_map(|point| Some((point, state.with(point)?))).collect()
    }

    fn winning_moves(&mut self, state: &State) -> Vec<Point> {
        let moves = self.moves(state).into_iter();
        moves.filter(|(_, after)| self.has_won(after)).map(|(point, _)| point).collect()
    }

    /// The losing side's hardest try: a move that must be answered, and has the fewest answers.
    fn threat(&mut self, state: &State) -> Option<Point> {
        let mut threats = Vec::new();
        for (point, after) in self.moves(state) {
            if state.board().at(self.prey).is_some() && !self.has_won(&after.after_waiting()) {
                let is_self_atari = !state.board().is_playable(state.to_move(), point);
                threats.push((is_self_atari, self.winning_moves(&after).len(), point.0));
            }
        }
        threats.into_iter().filter(|threat| threat.1 > 0).min().map(|threat| Point(threat.2))
    }

    /// The play from a position that the side to move wins, and whether a ko arises in it.
    pub fn line(&mut self, start: &State) -> (Vec<Point>, bool) {
        let (mut state, mut line, mut has_ko) = (start.clone(), Vec::new(), false);
        while line.len() < LONGEST_LINE {
            let next = match line.len() % 2 {
                0 => self.winning_moves(&state).first().copied(),
                _ => self.threat(&state),
            };
            let Some((point, after)) = next.and_then(|it| Some((it, state.with(it)?))) else {
                break;
            };
            line.push(point);
            (has_ko, state) = (has_ko || after.ko().is_some(), after);
        }
        (line, has_ko)
    }
}

impl Goal<State> for LifeOrDeath {
    fn answers(&mut self, state: &State, _: &[Action]) -> Vec<Action> {
        as_actions(self.winning_moves(state))
    }

    fn respond(&mut self, it: &Decision<State>, earlier: &[Action]) -> Response<Action> {
        let (enemy, kills) = (it.view.to_move().other(), it.view.to_move() != self.defender);
        if it.action.0.stone().is_none() || !self.has_won(it.after) {
            let (line, fate) = (self.line(it.after).0, if kills { "lives" } else { "dies" });
            let reply =
                line.first().map_or(String::new(), |reply| format!("{enemy} plays {reply}, and "));
            return Response::Wrong {
                why: capitalised(&format!("{reply}the group {fate}.")),
                sequel: as_actions(line),
            };
        }
        match self.threat(it.after).filter(|_| earlier.len() + 1 < LONGEST_LINE) {
            Some(threat) if kills => Response::goes_on(
                as_actions([threat]),
                format!("{enemy} threatens to live. Keep the group dead."),
            ),
            Some(threat) => Response::goes_on(
                as_actions([threat]),
                format!("{enemy} threatens to kill. Keep the group alive."),
            ),
            None if kills => Response::solved("The group cannot make two eyes."),
            None => Response::solved("The group can never be captured."),
        }
    }
}

/// Tries to make a problem for Black, around an eye space of so many `points`. It has one answer,
/// and no ko in the line that follows any first move.
pub fn try_to_make(
    defender: Colour,
    points: RangeInclusive<usize>,
    rng: &mut SeededRng,
) -> Option<(State, LifeOrDeath)> {
    let size = points.start() + rng.below(points.end() - points.start() + 1);
    let state =
        set_up(&shut_in(defender, size, rng), Colour::Black, &State::new(USUAL_SIZE, Komi::USUAL))
            .ok()?;
    let board = state.board();
    let group = board.stones(defender).parts().max_by_key(|group| group.len())?;
    let is_calm = board.in_atari(board.occupied()).is_empty() && group.len() >= 4;
    let mut goal = LifeOrDeath::new(&state, group.iter().next().filter(|_| is_calm)?)?;
    if goal.winning_moves(&state).len() != 1
        || goal.has_won(&state.after_waiting())
        || goal.line(&state).1
    {
        return None;
    }
    let has_ko = goal
        .moves(&state)
        .into_iter()
        .any(|(_, after)| !goal.has_won(&after) && goal.line(&after).1);
    (!has_ko && goal.is_proved).then_some((state, goal))
}

/// Draws an eye space at an edge, rings it with the defender's stones and those with the attacker's,
/// and then spoils the shape a little.
fn shut_in(defender: Colour, size: usize, rng: &mut SeededRng) -> Board {
    let (board, turn) = (Board::new(USUAL_SIZE), rng.below(8));
    let turned = |column: usize, row: usize| {
        let flip = |place: usize, bit: usize| {
            if turn >> bit & 1 == 1 { USUAL_SIZE - 1 - place } else { place }
        };
        let (column, row) = (flip(column, 0), flip(row, 1));
        if turn < 4 { Point::new(column, row) } else { Point::new(row, column) }
    };
    let side = Points::from_iter((0..14).map(|index| turned(index % 7, index / 7)));
    let any = |points: Points, rng: &mut SeededRng| {
        Points::from_iter(rng.pick(&Vec::from_iter(points.iter())))
    };
    let mut space = Points::from(turned(if rng.percent(60) { 0 } else { 4 }, 0));
    while space.len() < size {
        space = space | any((space.widened() & side) - space, rng);
    }
    let around = |points: Points| {
        (Points::union(points.iter().map(Point::diagonals)) | points.widened()) & board.points()
    };
    let (ring, wall) = (around(space) - space, around(around(space)) - around(space));
    let mut board = board.with(ring, Some(defender)).with(wall, Some(defender.other()));
    for _ in 0..rng.below(3) {
        board = board.with(any(ring, rng), Some(defender.other()).filter(|_| rng.percent(40)));
    }
    for _ in 0..rng.below(3) {
        board = board.with(any(space, rng), Some(defender.other()));
    }
    board
}
