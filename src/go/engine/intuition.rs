//! The moves of the lower levels, which take one look at the board and err as people do.

use super::evaluation::Evaluation;
use super::network::Network;
use super::patterns::PATTERNS;
use super::position::{PASS, Position, RecentMoves};
use super::puct::RatedMove;
use super::turn::Turn;
use crate::go::points::{Point, Points};
use crate::model::SeededRng;

/// Only so many of the likeliest moves come to mind, so even a poor choice has some purpose.
const MOVES_IN_MIND: usize = 12;

#[derive(Clone, Copy)]
pub struct Intuition {
    /// A move is drawn by its prior to the power of so many eighths. With few, small moves are
    /// nearly as tempting as big ones.
    pub focus: u32,
    /// So often, the player goes on with its own plan as if the last stone had not been played. That
    /// is how it misses an atari or a cut.
    pub oversight_percent: usize,
}

impl Intuition {
    /// Chooses one of the `allowed` points, or passes if none is any use.
    pub fn choose(self, turn: &Turn, allowed: Points, rng: &mut SeededRng) -> RatedMove {
        let (state, komi) = (turn.state, turn.state.area_komi() as f32);
        let look = |position: &Position, recent, rng: &mut SeededRng| {
            Evaluation::new(Network::built_in(position.size), position, recent, komi, rng.below(8))
        };
        let (position, recent) = Position::with_past(state);
        let Evaluation { priors, chance, lead } = look(&position, recent, rng);
        let overlooked = state.last_stone().filter(|_| rng.percent(self.oversight_percent));
        let imagined = overlooked.map(|stone| {
            let board = state.board().with(stone.into(), None);
            look(&Position::new(&board, state.to_move(), None), RecentMoves::default(), rng).priors
        });
        let best = priors.iter().find(|it| allowed.contains(Point(it.0))).copied();
        // Even a beginner sees that a stone would be taken at once, or that a point is long settled.
        let is_pointless = |point: usize| {
            position.is_self_atari(point, state.to_move())
                || PATTERNS.is_eye(position.patterns[point], state.to_move())
                || !turn.is_early() && turn.estimate.is_settled(Point(point))
        };
        let in_mind =
            imagined.as_ref().unwrap_or(&priors).iter().take(MOVES_IN_MIND).filter(|it| {
                allowed.contains(Point(it.0)) && (Some(**it) == best || !is_pointless(it.0))
            });
        let drawn = self.draw(&Vec::from_iter(in_mind.copied()), rng);
        let is_best_to_wait = priors[0].0 == PASS && allowed == turn.legal && !turn.is_early();
        let chosen = if is_best_to_wait { free_point(turn, &priors) } else { drawn.or(best) };
        let (point, prior) = chosen.unwrap_or((PASS, 1.0));
        let point = (point != PASS).then_some(Point(point));
        RatedMove { point, chance, lead, utility: chance, visits: 1, prior, replies: Vec::new() }
    }

    fn draw(self, moves: &[(usize, f32)], rng: &mut SeededRng) -> Option<(usize, f32)> {
        // Square roots and products are the same on every processor, which `powf` is not.
        let weight = |&(_, prior): &(usize, f32)| {
            let root = f64::from(prior).sqrt().sqrt().sqrt();
            (0..self.focus).fold(1.0, |power, _| power * root)
        };
        let mut left = moves.iter().map(weight).sum::<f64>() * rng.below(10_000) as f64 / 1e4;
        moves.iter().copied().find(|it| {
            left -= weight(it);
            left < 0.0
        })
    }
}

/// The likeliest safe move between the two areas. The network may want to pass while one is left.
fn free_point(turn: &Turn, priors: &[(usize, f32)]) -> Option<(usize, f32)> {
    let (board, mover) = (turn.state.board(), turn.state.to_move());
    let neutral = turn.estimate.neutral_points(turn.estimate.dead_stones(), mover) & turn.legal;
    let is_free = |point| neutral.contains(point) && board.is_playable(mover, point);
    priors.iter().copied().find(|&(point, _)| is_free(Point(point)))
}
