//! The opponents: how each level searches, and when it resigns.

mod benchmark;
mod evaluation;
mod forecast;
mod life;
pub mod network;
mod network_levels;
mod ownership;
mod patterns;
mod player;
mod playout;
mod playout_levels;
mod position;
mod priors;
mod puct;
mod rave;
mod restrictions;
mod tactics;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;
mod turn;

use super::moves::Move;
use super::points::{Point, Points};
use super::state::{Phase, State};
use crate::model::{KeepGoing, Ladder, Level, Seed, Thinking};
pub use benchmark::first_choices;
pub use forecast::Forecast;
pub use life::{Enclosure, dead_stones};
use network::Network;
pub use player::Player;
pub use puct::Puct;
pub use restrictions::Restriction;
pub use turn::Ending;
use turn::Turn;

/// The engine resigns below this win rate, if both the search and plain playouts agree.
const RESIGN_WIN_RATE: f32 = 0.08;
/// A hint makes this many visits, which take only a moment on the largest board.
const HINT_VISITS: u32 = 400;

pub const LADDER: Ladder = Ladder { named: [1, 5, 9, 11], varies_up_to: 11 };

#[derive(Clone, Copy)]
enum Effort {
    /// The number of moves played out, for each point of the board.
    Playouts(u64),
    /// The number of positions that the network evaluates.
    Visits(u32),
}

const EFFORTS: [Effort; LADDER.top() as usize] = {
    use Effort::{Playouts, Visits};
    [
        Playouts(20),
        Playouts(58),
        Playouts(120),
        Playouts(240),
        Playouts(500),
        Visits(16),
        Visits(60),
        Visits(250),
        Visits(1100),
        Visits(4000),
        Visits(14_000),
    ]
};

#[derive(Clone)]
pub struct RatedMove {
    /// The move's point, or `None` for a pass.
    pub point: Option<Point>,
    /// The mover's chance of winning with this move.
    pub chance: f32,
    pub visits: u32,
    /// The network's chance that this move is the best, or 0 if the network was not asked.
    pub prior: f32,
    /// The moves that the search expects after this one.
    pub replies: Vec<Point>,
}

impl RatedMove {
    pub fn to_move(&self) -> Move {
        self.point.map_or(Move::Pass(Points::NONE), Move::Stone)
    }
}

/// Chooses a move: a stone, resigning, or a pass that names no dead stones. The moves that were
/// searched come with it.
pub fn choose(state: &State, ending: Ending, mut thinking: Thinking) -> (Move, Vec<RatedMove>) {
    let (turn, board, number) =
        (Turn::new(state, ending), state.board(), LADDER.number(thinking.level));
    if number <= LADDER.number(Level::Hard) {
        thinking.threads = 1;
    }
    let effort = LADDER.pick(thinking.level, &EFFORTS);
    let rated_moves = match effort {
        Effort::Playouts(effort) => playout_levels::rate(&turn, effort, &mut thinking),
        Effort::Visits(visits) => network_levels::rate(&turn, visits, &mut thinking),
    };
    let Some(best) = rated_moves.first() else { return (Move::Pass(Points::NONE), rated_moves) };
    // A beginner should get to finish a game, and so should anyone who has passed.
    let may_resign = number >= LADDER.number(Level::Medium)
        && ending != Ending::Cleanup
        && !state.follows_pass()
        && 3 * board.occupied().len() >= board.points().len();
    let in_playouts = turn.estimate.win_rate(state.to_move(), playout_levels::handicap_komi(state));
    let resigns = may_resign
        && best.chance.max(in_playouts) < RESIGN_WIN_RATE
        && (matches!(effort, Effort::Playouts(_)) || !turn.wins(dead_stones(board)));
    (if resigns { Move::Resign } else { best.to_move() }, rated_moves)
}

/// The moves worth making, best first, for a hint. There are none if it is time to pass.
pub fn outlook(state: &State, budget: f64, keep_going: KeepGoing) -> Vec<RatedMove> {
    let (level, rng) = (Level::Hard, Seed(0).start_rng());
    let thinking = &mut Thinking { level, rng, threads: 1, keep_going };
    let visits = (budget * f64::from(HINT_VISITS)) as u32;
    network_levels::rate(&Turn::new(state, Ending::ByAgreement), visits, thinking)
}

/// The best move that a search of so many `visits` finds, and the mover's chance with it. Once play
/// has ended, the count decides.
pub fn best_chance(state: &State, visits: u32, keep_going: KeepGoing) -> (Move, f64) {
    if let Phase::Counting(dead) | Phase::Counted(dead) = state.phase() {
        return (Move::Pass(Points::NONE), chance_by_count(state, dead));
    }
    let best = best_move(state, visits, keep_going);
    (best.to_move(), best.chance.clamp(0.0, 1.0).into())
}

fn best_move(state: &State, visits: u32, keep_going: KeepGoing) -> RatedMove {
    let rng = &mut Seed(0).start_rng();
    let mut search = Puct::new(Network::built_in(), state, state.fresh_points(), rng);
    while search.visits() < 2 || search.visits() < visits && keep_going() {
        search.grow(1);
    }
    search.rated_moves().swap_remove(0)
}

/// The mover's chance by the count, with those stones `dead`: 1 for a win, and 0.5 for a draw.
fn chance_by_count(state: &State, dead: Points) -> f64 {
    let lead = state.lead(dead) * f64::from(state.to_move().sign());
    if lead == 0.0 { 0.5 } else { f64::from(lead > 0.0) }
}

/// A pass, which names the dead stones if it is the second in a row.
pub fn pass(state: &State) -> Move {
    Move::Pass(if state.follows_pass() { dead_stones(state.board()) } else { Points::NONE })
}
