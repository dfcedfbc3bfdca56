//! Examples from the engine's games against itself, on the small boards that the records lack.

use super::example::Example;
use super::halving::{self, Findings, noise};
use super::hindsight::{Answers, Hindsight, Outlook};
use crate::go::engine::evaluation::{Evaluation, Inference};
use crate::go::engine::network::Network;
use crate::go::engine::network::outputs::ValueHead;
use crate::go::engine::ownership::OwnershipEstimate;
use crate::go::engine::position::{ByPoint, PASS, Position};
use crate::go::engine::puct::Puct;
use crate::go::points::Point;
use crate::go::record::Step;
use crate::go::state::State;
use crate::model::SeededRng;
use crate::model::colour::Colour;
use crate::model::komi::Komi;

/// This percentage of games are on 9 by 9, and the rest on the other sizes.
const USUAL_SIZE_PERCENT: usize = 80;
const OTHER_SIZES: [usize; 10] = [4, 5, 6, 7, 7, 8, 8, 10, 11, 13];
const OPENING_TEMPERATURE: f32 = 1.4;
/// This percentage of opening moves are at random, since the network must judge people's games too.
const RANDOM_PERCENT: usize = 4;
/// This percentage of moves are drawn by their priors, since a search meets such moves too.
const DRAWN_PERCENT: usize = 10;
/// Each position's outlook gets this share of its own answers, and of those before it.
const OUTLOOK_SHARE: f32 = 0.06;
/// A game that is won teaches little, so beyond this chance the komi is changed to even it again.
const LOPSIDED: f32 = 0.92;
/// A game may be over once the network is this sure of all but a few points.
const SURE: f32 = 0.7;
const FEW_POINTS: usize = 3;
const PLAYOUTS: usize = 24;

/// A position of the game, with what was expected there.
struct Turn {
    example: Example,
    outlook: Outlook,
    played: usize,
    /// After any other move, the rest of the game says nothing of this position.
    played_best: bool,
}

pub struct SelfPlay {
    state: State,
    turns: Vec<Turn>,
    /// The points of every board that has been shown to the network, which measure the time taken.
    pub work: usize,
}

impl SelfPlay {
    /// Starts a game with a few moves, each drawn by the network's priors.
    pub fn new(network: &Network, rng: &mut SeededRng) -> Self {
        let other_size = OTHER_SIZES[rng.below(OTHER_SIZES.len())];
        let size = if rng.percent(USUAL_SIZE_PERCENT) { 9 } else { other_size };
        let mut state = State::new(size, Komi(5.5 + rng.below(3) as f64));
        for _ in 0..rng.below(size) {
            let (position, recent) = Position::with_past(&state);
            let priors = Evaluation::new(network, &position, recent, 0.0, rng.below(8)).priors;
            let fresh = state.fresh_points();
            let stones = priors.iter().filter(|it| fresh.contains(Point(it.0)));
            let focus = if rng.percent(RANDOM_PERCENT) { 0.0 } else { 1.0 / OPENING_TEMPERATURE };
            let scored = stones.map(|it| (it.0, it.1.ln() * focus + noise(rng)));
            let drawn = scored.max_by(|a, b| a.1.total_cmp(&b.1));
            state.follow(Step::Play(state.to_move(), drawn.map(|it| Point(it.0))));
        }
        Self { state, turns: Vec::new(), work: 0 }
    }

    /// Makes a move. Once the game has ended, it gives the examples and starts another.
    pub fn advance(&mut self, network: &Network, rng: &mut SeededRng) -> Vec<(Example, Answers)> {
        let (state, mover) = (&self.state, self.state.to_move());
        let (position, recent) = Position::with_past(state);
        let Inference { points, outputs, .. } =
            Inference::new(network, &position, recent, rng.below(8));
        let (mut example, mut outlook) =
            (Example::new(state, true), Outlook::new(&points, &outputs, mover));
        let mood = rng.below(1 << 31) as u32;
        let mut search = Puct::restricted(network, state, (state.fresh_points(), &[]), mood);
        let Findings { best, drawn, shares } = halving::search(&mut search, rng);
        self.work += (search.visits() as usize + 1) * points.len();
        let (lead, best_point) =
            (best.lead * mover.sign() as f32, best.point.map_or(PASS, |it| it.0));
        outlook.value.lead = lead + example.komi;

        let must_end =
            best_point == PASS && state.follows_pass() || self.turns.len() > 2 * points.len();
        let doubtful = points.iter().filter(|&&it| outlook.ownership[it].abs() < SURE).count();
        let end = (must_end || doubtful <= FEW_POINTS).then(|| ending(state, lead, must_end));
        let (end, is_settled) = end.flatten().unzip();
        example.moves[0] = if is_settled == Some(true) { vec![(PASS, 1.0)] } else { shares };
        let played = if rng.percent(DRAWN_PERCENT) && drawn != PASS { drawn } else { best_point };
        self.turns.push(Turn { example, outlook, played, played_best: played == best_point });
        if let Some(end) = end {
            let next = Self { work: self.work, ..Self::new(network, rng) };
            return answered(std::mem::replace(self, next).turns, &end);
        }
        self.state.follow(Step::Play(mover, (played != PASS).then_some(Point(played))));
        if best.chance.max(1.0 - best.chance) > LOPSIDED && lead.abs() > 2.0 {
            self.state.komi.0 += f64::from(lead.round());
        }
        Vec::new()
    }
}

/// Gives the count if playouts find nothing left to play for, and the search's `lead` agrees with
/// it. A game that `must_end` anyway is left to the playouts. The flag says that it was counted.
fn ending(state: &State, lead: f32, must_end: bool) -> Option<(Outlook, bool)> {
    let (board, estimate) = (state.board(), OwnershipEstimate::new(state.board(), PLAYOUTS));
    let dead = estimate.dead_stones();
    let is_settled = 4 * board.occupied().len() > board.points().len()
        && estimate.open_points(dead, state.to_move()).is_empty()
        && (must_end || (state.lead(dead) as f32 - lead).abs() < 1.5);
    let mut ownership = estimate.ownership;
    if is_settled {
        ownership = ByPoint::all(0.0);
        for (colour, area) in Colour::BOTH.into_iter().zip(board.with(dead, None).areas()) {
            area.iter().for_each(|point| ownership[point.0] = colour.sign() as f32);
        }
    }
    let lead = board.points().iter().map(|point| ownership[point.0]).sum();
    let value = ValueHead { lead, certainty: if is_settled { 8.0 } else { 0.5 } };
    (is_settled || must_end).then_some((Outlook { ownership, value }, is_settled))
}

fn answered(mut turns: Vec<Turn>, end: &Outlook) -> Vec<(Example, Answers)> {
    let (mut hindsight, mut examples, mut later) = (Hindsight::new(end), Vec::new(), [PASS; 2]);
    while let Some(Turn { mut example, outlook, played, played_best }) = turns.pop() {
        let follows = played_best || examples.is_empty();
        hindsight.add(&outlook, if follows { OUTLOOK_SHARE } else { 1.0 });
        for (moves, point) in example.moves[1..].iter_mut().zip(later) {
            moves.extend((follows && point != PASS).then_some((point, 1.0)));
        }
        later = [played, later[0]];
        let answers = hindsight.answers(example.mover, example.komi);
        examples.push((example, answers));
    }
    examples
}
