//! The questions before every move: whether the game is over, and what is left to do if so.

use super::life::Judgement;
use super::ownership::OwnershipEstimate;
use crate::go::points::Points;
use crate::go::state::State;

/// Above this win rate, nothing needs defending.
const SAFE_WIN_RATE: f32 = 0.9;
const QUICK_ESTIMATE_PLAYOUTS: usize = 64;

/// The way in which a game is counted after two passes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The players agree on the dead stones.
    ByAgreement,
    /// A referee may take every stone as alive, so a win must not rest on dead ones.
    AsItStands,
    /// The players have disagreed, so every dead stone must be captured.
    Cleanup,
}

/// The task that is left once every point is settled.
enum LastTask {
    Defend,
    Capture,
    Pass,
}

pub struct Turn<'a> {
    pub state: &'a State,
    pub estimate: OwnershipEstimate<'a>,
    /// The legal points, less any that would start a cycle.
    pub legal: Points,
    ending: Ending,
}

impl<'a> Turn<'a> {
    pub fn new(state: &'a State, ending: Ending) -> Self {
        // Under a count by territory, each capture of a dead stone would cost points.
        let is_costly = ending == Ending::AsItStands && state.rules.counts_territory();
        Self {
            state,
            estimate: OwnershipEstimate::new(state.board(), QUICK_ESTIMATE_PLAYOUTS),
            legal: state.fresh_points(),
            ending: if is_costly { Ending::ByAgreement } else { ending },
        }
    }

    /// A few stones may hold the whole board in playouts, but a person would still try.
    pub fn is_early(&self) -> bool {
        let board = self.state.board();
        5 * board.occupied().len().saturating_sub(self.state.handicap()) < board.points().len()
    }

    pub fn wins(&self, dead: Points) -> bool {
        self.state.lead(dead) * f64::from(self.state.to_move().sign()) > 0.0
    }

    /// The points to choose from, or `None` if it is time to pass.
    pub fn candidate_points(&self) -> Option<Points> {
        let (board, mover) = (self.state.board(), self.state.to_move());
        if self.is_early() || !self.estimate.is_near_the_end(mover) {
            return Some(self.legal);
        }
        let mut judgement = Judgement::new(board);
        let dead = judgement.dead;
        if !judgement.open_points(&self.estimate, mover).is_empty() {
            return Some(self.legal);
        } else if let Some(point) = judgement.urgent_move(mover, self.legal) {
            return Some(point.into());
        }
        match self.last_task(dead) {
            LastTask::Defend => Some(self.legal),
            LastTask::Capture => Some(
                judgement
                    .capturing_move(mover, self.legal)
                    .map_or_else(|| self.captures(dead), Points::from),
            ),
            LastTask::Pass => None,
        }
    }

    fn last_task(&self, dead: Points) -> LastTask {
        let (state, mover) = (self.state, self.state.to_move());
        let is_safe = || self.estimate.win_rate(mover, state.area_komi() as f32) >= SAFE_WIN_RATE;
        match self.ending {
            Ending::Cleanup if !(dead - state.board().stones(mover)).is_empty() => {
                LastTask::Capture
            }
            _ if !self.wins(dead) => LastTask::Pass,
            _ if !state.follows_pass() && !state.rules.counts_territory() && !is_safe() => {
                LastTask::Defend
            }
            Ending::AsItStands if !self.wins(Points::NONE) => LastTask::Capture,
            _ => LastTask::Pass,
        }
    }

    /// The safe moves that take a liberty from the enemy's `dead` stones, or else every move.
    fn captures(&self, dead: Points) -> Points {
        let (board, mover) = (self.state.board(), self.state.to_move());
        let liberties = board.liberties(dead & board.stones(mover.other())) & self.legal;
        let captures =
            Points::from_iter(liberties.iter().filter(|&it| board.is_playable(mover, it)));
        if captures.is_empty() { self.legal } else { captures }
    }
}
