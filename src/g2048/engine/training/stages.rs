//! The stages of a game, by the sum of its tiles. Training plays one at a time, and most often
//! those that are most often lost.

use super::fraction;
use crate::g2048::engine::bitboard::Bitboard;
use crate::model::SeededRng;

/// Large tiles merge in the middle of a stage.
const STAGE_SUM: u32 = 256;
/// The stages reach a little past the making of 32768.
pub const LAST_STAGE: usize = 139;
/// People ask for most hints in these first stages, so they get extra games and more noise.
pub const EARLY_STAGES: usize = 8;
const ARRIVALS_KEPT: usize = 256;
/// The stages just before 32768 decide most games, so they get extra games too.
const DECIDING_STAGES: [usize; 2] = [127, 128];
/// A drawn-up board has its large tiles in this snake of cells, from the largest down.
const SNAKE: [u32; 8] = [0, 1, 2, 3, 7, 6, 5, 4];

#[derive(Clone, Default)]
struct Stage {
    /// Some of the latest boards that came out of the stage before.
    arrivals: Vec<Bitboard>,
    /// The share of the latest tries that were lost.
    loss_rate: f32,
    tries: u32,
}

pub struct Stages {
    side: usize,
    stages: Vec<Stage>,
}

pub fn stage_of(board: Bitboard) -> usize {
    let sum: u32 = (0..16).map(|cell| 1 << (board.0 >> (4 * cell) & 15) & !1).sum();
    ((sum + STAGE_SUM / 2) / STAGE_SUM) as usize
}

impl Stages {
    pub fn new(side: usize) -> Self {
        Self { side, stages: vec![Stage { loss_rate: 0.5, ..Stage::default() }; LAST_STAGE + 1] }
    }

    /// Draws a stage and its first afterstate. `guidance` is the chance of a drawn-up one.
    pub fn draw_start(&self, guidance: f32, rng: &mut SeededRng) -> (usize, Bitboard) {
        let number = self.draw_stage(rng);
        let is_guided = self.side == 4 && fraction(rng) < guidance;
        let arrival = rng.pick(&self.stages[number].arrivals).filter(|_| !is_guided);
        (number, arrival.unwrap_or_else(|| self.drawn_up(number, rng)))
    }

    fn draw_stage(&self, rng: &mut SeededRng) -> usize {
        if self.side == 4 && rng.percent(25) {
            return DECIDING_STAGES[rng.below(2)];
        }
        loop {
            let choices = if rng.percent(15) { EARLY_STAGES } else { self.stages.len() };
            let number = rng.below(choices);
            let Stage { arrivals, loss_rate, .. } = &self.stages[number];
            let odds = match self.side {
                // The small board's games are short, so its stages come as often as they do in play.
                3 if number > 0 && arrivals.is_empty() => 0.0,
                3 => self.chance_of(number),
                _ => (loss_rate + 0.001).sqrt(),
            };
            if fraction(rng) < odds {
                return number;
            }
        }
    }

    fn drawn_up(&self, number: usize, rng: &mut SeededRng) -> Bitboard {
        if number == 0 {
            return Bitboard(1 << (16 * rng.below(self.side) + 4 * rng.below(self.side)));
        }
        let sum = number as u32 * STAGE_SUM - STAGE_SUM / 2;
        let ranks = (1..16).rev().filter(|rank| sum >> rank & 1 == 1);
        Bitboard(ranks.zip(SNAKE).map(|(rank, cell): (u64, _)| rank << (4 * cell)).sum())
    }

    /// Notes a try of a stage, which ended with an `arrival` in the next one or else was lost.
    pub fn note(&mut self, number: usize, arrival: Option<Bitboard>, rng: &mut SeededRng) {
        let Stage { loss_rate, tries, .. } = &mut self.stages[number];
        *tries = (*tries + 1).min(3000);
        *loss_rate += (f32::from(arrival.is_none()) - *loss_rate) / (*tries / 3 + 2) as f32;
        if let Some((board, next)) = arrival.zip(self.stages.get_mut(number + 1)) {
            match next.arrivals.get_mut(rng.below(ARRIVALS_KEPT)) {
                Some(earlier) => *earlier = board,
                None => next.arrivals.push(board),
            }
        }
    }

    /// The chance that a game reaches a stage.
    pub fn chance_of(&self, number: usize) -> f32 {
        self.stages[..number].iter().map(|stage| 1.0 - stage.loss_rate).product()
    }

    pub fn report(&self) -> String {
        let tiles = if self.side == 3 { [256, 512, 1024] } else { [8192, 16384, 32768] };
        let percent = |tile: u32| 100.0 * self.chance_of((tile / STAGE_SUM) as usize + 1);
        tiles.map(|tile| format!("{tile} in {:.1}%", percent(tile))).join(", ")
    }
}
