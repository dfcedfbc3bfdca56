//! Plays one stage of a game with no search, and finds the risk to learn for each afterstate.

use super::fraction;
use super::stages::{LAST_STAGE, stage_of};
use crate::engine_kit::array_of;
use crate::engine_kit::bits::ones;
use crate::g2048::engine::bitboard::Bitboard;
use crate::g2048::engine::features::Features;
use crate::g2048::engine::network::Network;
use crate::g2048::engine::search::Evaluator;
use crate::model::SeededRng;

/// A loss counts this much less for each 2 that is added to the board before it.
const FADE: f32 = 0.0007;
/// Under full guidance a loss fades this much faster, or a weak player would see nothing but risk.
const GUIDED_FADE: f32 = 0.008;
/// The λ of TD(λ): how much of the next move's error is added to a move's target.
const LAMBDA: f32 = 0.6;
/// With no more empty cells than this, a target is the exact mean over all new tiles. That takes
/// the luck out of the boards where luck is greatest.
const FEW_CELLS: u32 = 3;

/// Gives the afterstates with their targets, and the first one of the next stage unless the game
/// was lost. With `noise` it strays from the best moves, so that poor boards are learned too.
#[inline(always)]
pub fn play_stage(
    network: &Network,
    start: Bitboard,
    noise: f32,
    guidance: f32,
    rng: &mut SeededRng,
) -> (Vec<(Bitboard, f32)>, Option<Bitboard>) {
    let (stage, mut next) = (stage_of(start), Some(start));
    let fade = FADE + GUIDED_FADE * guidance * guidance;
    // Each turn has its afterstate, its expected risk, and the risk of the next one if that is best.
    let mut turns = Vec::new();
    while let Some(afterstate) = next.filter(|&it| stage_of(it) == stage) {
        let empty = network.empty_cells(afterstate);
        let cells = empty.count_ones();
        let cell = ones(empty).nth(rng.below(cells as usize)).expect("a slide leaves a cell empty");
        let rank = 1 + u8::from(rng.percent(10));
        let (slides, risks) = judge_slides(network, Network::with_tile(afterstate, cell, rank));
        let least = least_of(risks);
        let mut expected = (1.0 - fade * f32::from(rank)) * least;
        if cells <= FEW_CELLS {
            expected = 0.0;
            for other in ones(empty) {
                for (other_rank, chance) in [(1, 0.9), (2, 0.1)] {
                    let board = Network::with_tile(afterstate, other, other_rank);
                    let is_known = (other, other_rank) == (cell, rank);
                    let risk =
                        if is_known { least } else { least_of(judge_slides(network, board).1) };
                    expected += chance * (1.0 - fade * f32::from(other_rank)) * risk / cells as f32;
                }
            }
        }
        let noisy = risks.map(|risk| risk * (1.0 + noise * fraction(rng)));
        let way = (1..4).fold(0, |best, way| if noisy[way] < noisy[best] { way } else { best });
        next = risks[way].is_finite().then_some(slides[way]);
        turns.push((afterstate, expected, (risks[way] == least).then_some(least)));
    }
    let (mut samples, mut later_target) = (Vec::new(), None);
    for (afterstate, expected, next_risk) in turns.into_iter().rev() {
        let error = later_target.zip(next_risk).map_or(0.0, |(target, risk)| target - risk);
        // The last stage counts as safe, since every other risk must rest on something.
        let target = if stage == LAST_STAGE { 0.0 } else { expected + LAMBDA * error };
        samples.push((afterstate, target));
        later_target = Some(target);
    }
    (samples, next)
}

/// The four slides of a board, with their risks. One that changes nothing has an infinite risk.
#[inline(always)]
fn judge_slides(network: &Network, board: Bitboard) -> ([Bitboard; 4], [f32; 4]) {
    let (slides, mut risks) = (network.slides(board), [f32::INFINITY; 4]);
    let features: [Features; 4] = array_of(
        #[inline(always)]
        |way| {
            if slides[way] == board { Features::default() } else { network.features(slides[way]) }
        },
    );
    for way in (0..4).filter(|&way| slides[way] != board) {
        risks[way] = network.risk(&features[way]);
    }
    (slides, risks)
}

fn least_of(risks: [f32; 4]) -> f32 {
    risks.into_iter().fold(1.0, f32::min)
}
