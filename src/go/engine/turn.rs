//! The questions before every move: whether the game is over, and what is left to do if so.

use super::RatedMove;
use super::ownership::OwnershipEstimate;
use crate::go::points::Points;
use crate::go::state::State;

/// Above this win rate, nothing needs defending.
pub const SAFE_WIN_RATE: f32 = 0.9;
const PASS_MARGIN: f32 = 0.1;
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
pub enum LastTask {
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

    pub fn last_task(&self, dead: Points) -> LastTask {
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
    pub fn captures(&self, dead: Points) -> Points {
        let (board, mover) = (self.state.board(), self.state.to_move());
        let liberties = board.liberties(dead & board.stones(mover.other())) & self.legal;
        let captures =
            Points::from_iter(liberties.iter().filter(|&it| board.is_playable(mover, it)));
        if captures.is_empty() { self.legal } else { captures }
    }

    /// The game is not over, so a pass must be clearly better than any stone, as in a seki.
    pub fn with_stone_first(&self, mut rated_moves: Vec<RatedMove>) -> Vec<RatedMove> {
        if let [RatedMove { point: None, chance, .. }, stone, ..] = &rated_moves[..]
            && stone.chance > chance - PASS_MARGIN
        {
            rated_moves.swap(0, 1);
        }
        rated_moves
    }
}
