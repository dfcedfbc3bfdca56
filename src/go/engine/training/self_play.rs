//! Examples from the engine's games against itself, on the small boards that the records lack.

use super::example::Example;
use crate::go::engine::evaluation::Evaluation;
use crate::go::engine::network::Network;
use crate::go::engine::ownership::OwnershipEstimate;
use crate::go::engine::position::{PASS, Position};
use crate::go::engine::puct::Puct;
use crate::go::points::Point;
use crate::go::record::Step;
use crate::go::state::State;
use crate::model::SeededRng;
use crate::model::colour::Colour;
use crate::model::komi::Komi;

const SIZES: [usize; 16] = [5, 6, 7, 7, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 11, 13];
/// Only a full search teaches its move. Quick ones make for more games, which the value needs. That
/// is KataGo's playout cap randomization (Wu, 2019).
const FULL_SEARCH_PERCENT: usize = 25;
const FULL_VISITS: u32 = 128;
const QUICK_VISITS: u32 = 12;
const PLAYOUTS: usize = 32;

pub struct SelfPlay {
    state: State,
    /// Each example has the search's chance of a win, until the game's end is known.
    examples: Vec<(Colour, Example)>,
}

impl SelfPlay {
    /// Starts a game with a few moves, each drawn by the network's priors.
    pub fn new(network: &Network, rng: &mut SeededRng) -> Self {
        let size = SIZES[rng.below(SIZES.len())];
        let mut state = State::new(size, Komi(5.5 + rng.below(4) as f64));
        for _ in 0..rng.below(size) {
            let (position, recent) = Position::with_past(&state);
            let priors = Evaluation::new(network, &position, recent, 0.0, rng).priors;
            let stones = priors.iter().filter(|(point, _)| *point != PASS);
            let weights = Vec::from_iter(stones.map(|&(point, prior)| (point, prior.sqrt())));
            state.follow(Step::Play(state.to_move(), sample(&weights, rng)));
        }
        Self { state, examples: Vec::new() }
    }

    /// Makes a move. Once the game has ended, it gives the examples and starts another.
    pub fn advance(&mut self, network: &Network, rng: &mut SeededRng) -> Vec<Example> {
        let (state, mover) = (self.state.clone(), self.state.to_move());
        let (board, mut example) = (state.board(), Example::new(&state, true));
        let estimate = OwnershipEstimate::new(board, PLAYOUTS);
        let is_settled = 4 * board.occupied().len() > board.points().len()
            && estimate.open_points(estimate.dead_stones(), mover).is_empty();
        if is_settled || self.examples.len() > 2 * board.points().len() {
            example.moves[0].extend(is_settled.then_some((PASS, 1.0)));
            self.examples.push((mover, example));
            let ended = std::mem::replace(self, Self::new(network, rng));
            return Vec::from_iter(ended.examples.into_iter().map(|(mover, mut example)| {
                let result = estimate.win_rate(mover, state.komi.0 as f32);
                example.chance = Some((result + example.chance.unwrap_or(result)) / 2.0);
                example.owned_as(&estimate, mover)
            }));
        }
        let is_full = rng.percent(FULL_SEARCH_PERCENT);
        let mut search = Puct::new(network, &state, state.fresh_points(), rng);
        while search.visits() < if is_full { FULL_VISITS } else { QUICK_VISITS } {
            search.grow(1);
        }
        let (rated, visits) = (search.rated_moves(), search.visits() - 1);
        let shares = Vec::from_iter(rated.iter().map(|rated| {
            (rated.point.map_or(PASS, |point| point.0), rated.visits as f32 / visits as f32)
        }));
        let is_early = 6 * board.occupied().len() < board.points().len();
        self.state.follow(Step::Play(
            mover,
            if is_early { sample(&shares, rng) } else { rated[0].point },
        ));
        example.chance = Some(rated[0].chance);
        example.moves[0] = if is_full { shares } else { Vec::new() };
        self.examples.push((mover, example));
        Vec::new()
    }
}

/// Draws a move, with a chance in proportion to its weight.
fn sample(weights: &[(usize, f32)], rng: &mut SeededRng) -> Option<Point> {
    let mut left =
        weights.iter().map(|(_, weight)| weight).sum::<f32>() * rng.below(10_000) as f32 / 1e4;
    let found = weights.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    found.map(|&(point, _)| Point(point)).filter(|point| point.0 != PASS)
}
