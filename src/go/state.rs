//! A game of Go: its moves, which of them the rules allow, and the marking after two passes.

mod recorded;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::Arc;

use super::board::Board;
use super::moves::{Action, Illegal, MAX_MOVES, Move};
use super::points::{Point, Points};
use super::record::Step;
use super::rules::{Ko, RuleSet, Suicide};
use crate::model::colour::Colour;
use crate::model::komi::Komi;
use crate::model::{Chance, Position, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The count is open to correction, and these stones are marked as dead.
    Counting(Points),
    Counted(Points),
    Resigned(Colour),
}

/// A step, and the board before it. Positions share their past, so they are cheap to keep.
struct Past {
    step: Step,
    board: Board,
    earlier: Option<Arc<Past>>,
}

#[derive(Clone)]
pub struct State {
    pub komi: Komi,
    pub rules: RuleSet,
    board: Board,
    to_move: Colour,
    phase: Phase,
    captures: [usize; 2],
    follows_pass: bool,
    step_count: usize,
    past: Option<Arc<Past>>,
}

impl State {
    pub fn new(size: usize, komi: Komi) -> Self {
        Self {
            komi,
            rules: RuleSet::default(),
            board: Board::new(size),
            to_move: Colour::Black,
            phase: Phase::Playing,
            captures: [0; 2],
            follows_pass: false,
            step_count: 0,
            past: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn to_move(&self) -> Colour {
        self.to_move
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// How many stones each side has taken.
    pub fn captures(&self) -> [usize; 2] {
        self.captures
    }

    /// Whether a pass now would end the play.
    pub fn follows_pass(&self) -> bool {
        self.follows_pass
    }

    pub fn is_too_long(&self) -> bool {
        self.step_count >= MAX_MOVES
    }

    pub fn last_stone(&self) -> Option<Point> {
        match self.past.as_ref()?.step {
            Step::Play(_, point) => point.filter(|&point| self.board.at(point).is_some()),
            _ => None,
        }
    }

    /// The latest moves, newest first, as far back as the sides took turns. `None` is a pass.
    pub fn latest_moves(&self) -> impl Iterator<Item = Option<Point>> {
        let movers = [self.to_move.other(), self.to_move].into_iter().cycle();
        self.latest_first().zip(movers).map_while(|(past, mover)| match past.step {
            Step::Play(colour, point) if colour == mover => Some(point),
            _ => None,
        })
    }

    /// The point where the side to move may not retake at once.
    pub fn ko(&self) -> Option<Point> {
        let taken = self.past.as_ref()?.board.stones(self.to_move) - self.board.occupied();
        let retakes = |&point: &_| self.check(point, self.rules) == Err(Illegal::Ko(point));
        taken.iter().next().filter(retakes)
    }

    pub fn has_had_suicide(&self) -> bool {
        self.latest_first().any(|past| {
            matches!(past.step, Step::Play(colour, Some(point)) if past.board.after(colour, point).is_none())
        })
    }

    /// Counts Black's stones from before White's first turn. A single stone is no handicap.
    pub fn handicap(&self) -> usize {
        let before_first_move_by = |sides: &[Colour]| {
            let is_move =
                |past: &&Past| matches!(past.step, Step::Play(it, _) if sides.contains(&it));
            self.latest_first().filter(is_move).last().map_or(&self.board, |it| &it.board)
        };
        let boards = [&Colour::BOTH[..], &[Colour::White]].map(before_first_move_by);
        let only_black = boards.into_iter().take_while(|it| it.stones(Colour::White).is_empty());
        only_black.map(|it| it.stones(Colour::Black).len()).find(|&count| count > 1).unwrap_or(0)
    }

    /// Makes it a side's turn. A side that passes twice in a row does not start the count.
    pub fn give_turn(&mut self, colour: Colour) {
        self.follows_pass &= colour == self.to_move;
        self.to_move = colour;
    }

    /// Puts the handicap stones on an empty board, and gives White the turn.
    pub fn give_handicap(&mut self, points: Points) {
        self.record(
            Step::Set(Some(Colour::Black), points),
            self.board.with(points, Some(Colour::Black)),
        );
        self.to_move = Colour::White;
    }

    /// The position after a stone, if that is legal.
    pub fn with(&self, point: Point) -> Option<Self> {
        let mut next = self.clone();
        next.play(Move::Stone(point)).ok().map(|()| next)
    }

    /// The position after a pass that starts no count.
    pub fn after_waiting(&self) -> Self {
        let mut next = self.clone();
        next.record(Step::Play(self.to_move, None), self.board);
        next
    }

    pub fn legal_points(&self) -> Points {
        self.points_under(self.rules)
    }

    /// Gives the moves that all rules allow. An engine that keeps to them never enters a cycle.
    pub fn fresh_points(&self) -> Points {
        self.points_under(RuleSet::Area)
    }

    fn points_under(&self, rules: RuleSet) -> Points {
        let is_legal = |&point: &_| !self.is_too_long() && self.check(point, rules).is_ok();
        self.board.empty().iter().filter(is_legal).collect()
    }

    /// The board after the mover's stone, if that is legal.
    fn check(&self, point: Point, rules: RuleSet) -> Result<Board, Illegal> {
        let board = self.check_as_recorded(self.to_move, point, rules.suicide())?;
        if board == self.board {
            return Err(Illegal::Suicide(point));
        }
        let is_banned = |past: &Past| match rules.ko() {
            Ko::Simple => false,
            Ko::Positional => true,
            Ko::Situational => matches!(past.step, Step::Play(mover, _) if mover != self.to_move),
        };
        let repeats = self.latest_first().any(|past| past.board == board && is_banned(past));
        if repeats { Err(Illegal::Repeats(point)) } else { Ok(board) }
    }

    /// Checks a recorded stone. Only simple ko is refused, since some rules allow longer cycles.
    fn check_as_recorded(
        &self,
        colour: Colour,
        point: Point,
        suicide: Suicide,
    ) -> Result<Board, Illegal> {
        let board = self.board_after(colour, point)?;
        if board.at(point).is_none() {
            return (suicide == Suicide::Allowed).then_some(board).ok_or(Illegal::Suicide(point));
        }
        let retakes = self.last_stone().is_some()
            && self.latest_first().take(1).any(|past| past.board == board);
        if retakes { Err(Illegal::Ko(point)) } else { Ok(board) }
    }

    /// The board after a stone, which is captured with its group if that has no liberty.
    fn board_after(&self, colour: Colour, point: Point) -> Result<Board, Illegal> {
        if !self.board.points().contains(point) {
            return Err(Illegal::OffBoard(point));
        } else if self.board.at(point).is_some() {
            return Err(Illegal::Taken(point));
        }
        Ok(self.board.after(colour, point).unwrap_or_else(|| {
            self.board.with(self.board.with(point.into(), Some(colour)).group(point), None)
        }))
    }

    fn check_length(&self) -> Result<(), Illegal> {
        if self.is_too_long() { Err(Illegal::TooLong) } else { Ok(()) }
    }

    fn record(&mut self, step: Step, board: Board) {
        if let Step::Play(colour, point) = step {
            self.to_move = colour.other();
            let placed = self.board.with(point.into_iter().collect(), Some(colour));
            for loser in Colour::BOTH {
                self.captures[loser.other() as usize] +=
                    (placed.stones(loser) - board.occupied()).len();
            }
        }
        self.past = Some(Arc::new(Past { step, board: self.board, earlier: self.past.take() }));
        self.follows_pass = matches!(step, Step::Play(_, None));
        self.step_count += 1;
        self.board = board;
    }

    fn latest_first(&self) -> impl Iterator<Item = &Past> {
        std::iter::successors(self.past.as_deref(), |past| past.earlier.as_deref())
    }
}

/// The past is dropped in a loop, since recursion could overflow the stack in a long game.
impl Drop for Past {
    fn drop(&mut self) {
        let mut next = self.earlier.take();
        while let Some(mut past) = next.and_then(Arc::into_inner) {
            next = past.earlier.take();
        }
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        let mover = self.to_move;
        match (self.phase, next) {
            (Phase::Playing, Move::Stone(point)) => {
                self.check_length()?;
                self.record(Step::Play(mover, Some(point)), self.check(point, self.rules)?);
            }
            (Phase::Playing, Move::Pass(dead)) => {
                let stones = if self.follows_pass { self.board.occupied() } else { Points::NONE };
                if let Some(point) = (dead - stones).iter().next() {
                    return Err(Illegal::NoStone(point));
                } else if self.follows_pass {
                    self.phase = Phase::Counting(dead);
                }
                self.record(Step::Play(mover, None), self.board);
            }
            (Phase::Playing, Move::Resign) => self.phase = Phase::Resigned(mover),
            (Phase::Counting(dead), Move::Mark(point)) => {
                let group = Some(self.board.group(point)).filter(|group| !group.is_empty());
                self.phase = Phase::Counting(dead ^ group.ok_or(Illegal::NoStone(point))?);
            }
            (Phase::Counting(_), Move::PlayOn) => {
                self.check_length()?;
                (self.phase, self.follows_pass) = (Phase::Playing, false);
            }
            (Phase::Counting(dead), Move::Done) => self.phase = Phase::Counted(dead),
            _ => return Err(Illegal::NotNow),
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Counted(_) | Phase::Resigned(_))
    }

    fn side_to_move(&self) -> Side {
        self.to_move.side()
    }

    fn either_may_move(&self) -> bool {
        matches!(self.phase, Phase::Counting(_))
    }
}

impl Rules for State {
    type Action = Action;
    type View = Self;
    type Engine = super::engine::Player;

    const SIDES: usize = 2;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn actions(&self) -> Vec<Action> {
        let stones = || self.legal_points().iter().map(Move::Stone);
        match self.phase {
            Phase::Playing => stones().chain([Move::Pass(Points::NONE)]).map(Action).collect(),
            Phase::Counting(_) => vec![Action(Move::Done)],
            _ => Vec::new(),
        }
    }

    fn every_action(&self) -> Vec<Action> {
        let stones = self.board().points().iter().map(Move::Stone);
        stones.chain([Move::Pass(Points::NONE)]).map(Action).collect()
    }

    /// A pass stores the engine's proposal of dead stones, so that a replay cannot change it.
    fn resolve(&self, Action(next): Action, _: Chance) -> Result<Move, Illegal> {
        Ok(if let Move::Pass(_) = next { super::engine::pass(self) } else { next })
    }

    fn winner(&self) -> Option<Side> {
        match self.phase {
            Phase::Resigned(loser) => Some(loser.other().side()),
            _ => Colour::ahead_by(self.score()).map(Colour::side),
        }
    }

    /// Black's lead after komi, or 0 in a game that has not been counted.
    fn score(&self) -> f64 {
        if let Phase::Counted(dead) = self.phase { self.lead(dead) } else { 0.0 }
    }
}

#[cfg(test)]
impl State {
    /// Makes a position from rows in the form that `Board::drawn` reads.
    pub fn drawn(rows: &str, to_move: Colour) -> Self {
        Self { board: Board::drawn(rows), to_move, ..Self::new(2, Komi(0.5)) }
    }

    pub fn play_all(&mut self, moves: &str) -> Result<(), Illegal> {
        moves.split(", ").try_for_each(|next| self.play(next.parse().unwrap()))
    }
}
