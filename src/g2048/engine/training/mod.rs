//! The trainer, which learns by TD(λ) on afterstates, with temporal coherence learning.

mod packer;
mod stage_record;

use super::bitboard::{Bitboard, SlideTable};
use super::n_tuples::{self, PER_BOARD, SIX_CELL_TUPLES, Slots, WEIGHTS};
use super::stages::{STAGE_SUM, STAGES};
use crate::engine_kit::memory::{ask_for_huge_pages, prefetch};
use crate::engine_kit::training::Trainable;
use crate::model::{Seed, SeededRng};
use stage_record::StageRecord;

/// Each move counts this share of the one before it, so a value looks about 2,000 moves ahead.
const DISCOUNT: f32 = 1.0 - 1.0 / 2000.0;
/// The λ of TD(λ): how much of a board's target comes from later in the game than the next move.
const LAMBDA: f32 = 0.5;
/// Left to itself, learning settles on a poor way to keep the large tiles. So for this many moves,
/// a fading bonus favours a snake from the corner.
const GUIDED_MOVES: f32 = 30e6;
const SNAKE: [u8; 16] = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3];
/// A stage that is lost as often as the mean stage is gets this many tries beyond its first.
const EXTRA_TRIES: f32 = 1.5;
/// A game goes on until all the tries of a stage have been lost this many times.
const SETBACKS: usize = 3;

pub struct Trainer {
    weights: Vec<f32>,
    /// For temporal coherence, each weight's sum of errors and sum of absolute errors. A weight
    /// learns quickly while its errors agree in sign, and slowly once they cancel out.
    errors: Vec<[f32; 2]>,
    stages: StageRecord,
    pub moves: u64,
    rng: SeededRng,
}

impl Trainer {
    pub fn new(seed: Seed) -> Self {
        let (weights, errors) = (vec![0.0; WEIGHTS], vec![[0.0; 2]; WEIGHTS]);
        ask_for_huge_pages(&weights);
        ask_for_huge_pages(&errors);
        let (stages, rng) = (StageRecord::default(), seed.engine_rng(u64::MAX));
        Self { weights, errors, stages, moves: 0, rng }
    }

    /// Plays greedily until the tiles add up to `end`, and then gives the afterstate and its value.
    /// `path` gets the afterstates before that one.
    fn play(
        &mut self,
        start: Bitboard,
        end: u32,
        path: &mut Vec<Slots>,
    ) -> Option<(Bitboard, f32)> {
        let (slides, guidance) = (SlideTable::get(), 3.0 - 3.0 * self.moves as f32 / GUIDED_MOVES);
        let (mut afterstate, mut sum) = (start, start.sum());
        let mut slots = [n_tuples::slots(start); 4];
        path.clear();
        path.push(slots[0]);
        loop {
            let board = with_random_tile(afterstate, &mut self.rng);
            sum += if (board.0 ^ afterstate.0) & afterstate.empty_cells() == 0 { 4 } else { 2 };
            let moves = slides.of(board);
            for way in (0..4).filter(|&way| moves[way] != board) {
                slots[way] = n_tuples::slots(moves[way]);
                for &slot in &slots[way][..SIX_CELL_TUPLES] {
                    prefetch(&self.weights[slot as usize]);
                }
            }
            let (mut best, mut most) = (None, f32::MIN);
            for way in (0..4).filter(|&way| moves[way] != board) {
                let value = self.value(&slots[way]);
                let bonus =
                    if guidance > 0.0 { guidance * likeness_to_snake(moves[way]) } else { 0.0 };
                if value + bonus > most {
                    (best, most) = (Some((way, value)), value + bonus);
                }
            }
            let (way, value) = best?;
            afterstate = moves[way];
            if sum >= end {
                return Some((afterstate, value));
            }
            path.push(slots[way]);
        }
    }

    /// Updates the weights from the end of the path back, so that each target is already corrected.
    fn learn(&mut self, path: &[Slots], mut target: f32, rate: f32) {
        for (turn, slots) in path.iter().enumerate().rev() {
            for &slot in &path[turn.saturating_sub(2)] {
                prefetch(&self.errors[slot as usize]);
            }
            let mut value = self.value(slots);
            let error = target - value;
            let (weights, errors) = (&mut self.weights[..WEIGHTS], &mut self.errors[..WEIGHTS]);
            for &slot in slots {
                let [sum, absolute_sum] = errors[slot as usize];
                let coherence = (sum.abs() + 1e-9) / (absolute_sum + 1e-9);
                let step = rate / PER_BOARD as f32 * error * coherence;
                weights[slot as usize] += step;
                value += step;
                errors[slot as usize] = [sum + error, absolute_sum + error.abs()];
            }
            target = discounted(LAMBDA * target + (1.0 - LAMBDA) * value);
        }
    }

    #[inline(always)]
    fn value(&self, slots: &Slots) -> f32 {
        let (weights, mut sums) = (&self.weights[..WEIGHTS], [0.0; 4]);
        for four in slots.as_chunks::<4>().0 {
            sums = std::array::from_fn(|lane| sums[lane] + weights[four[lane] as usize]);
        }
        sums.iter().sum()
    }
}

impl Trainable for Trainer {
    const UNIT: &str = "moves";
    const BETWEEN_CHECKPOINTS: u64 = 500_000_000;

    fn done(&self) -> u64 {
        self.moves
    }

    /// Learns from one game, of a run of `total` moves. The game is played a stage at a time, and a
    /// hard stage is played again and again.
    fn train_batch(&mut self, total: u64) {
        // The rate falls, so that the noise in the weights dies down.
        let rate = 1.0 - 0.9 * self.moves as f32 / total as f32;
        // Stages end a little after a merge of large tiles is due, and not always at one sum.
        let overshoot = 64 + self.rng.below(64) as u32;
        let mut starts = vec![with_random_tile(Bitboard::default(), &mut self.rng)];
        let (mut path, mut setbacks) = (Vec::new(), 0);
        while starts.len() <= STAGES && setbacks < SETBACKS {
            let (stage, mut reached) = (starts.len() - 1, None);
            let extra = (EXTRA_TRIES * self.stages.relative_risk(stage)).min(40.0);
            for _ in 0..=(extra + self.rng.below(1000) as f32 / 1000.0) as usize {
                let end = (stage as u32 + 1) * STAGE_SUM + overshoot;
                let survivor = self.play(starts[stage], end, &mut path);
                self.stages.note(stage, self.value(&path[0]), survivor.is_some());
                self.learn(&path, survivor.map_or(0.0, |it| discounted(it.1)), rate);
                self.moves += path.len() as u64;
                reached = survivor.map(|it| it.0).or(reached);
            }
            setbacks += usize::from(reached.is_none());
            match reached {
                Some(board) => starts.push(board),
                None => starts.truncate(1.max(starts.len() - self.rng.below(2))),
            }
        }
    }

    fn weights_file(&self) -> Vec<u8> {
        packer::pack(&self.weights, |slot| self.errors[slot][1], &self.stages.points_per_value())
    }

    /// The points of a game with no search, going by how often each stage has been lost of late.
    fn report(&mut self) -> String {
        format!("mean points to move {}: {:.0}", self.moves, self.stages.points_to_come()[0])
    }
}

/// Adds a 2 or a 4 at random. The board must have an empty cell.
fn with_random_tile(board: Bitboard, rng: &mut SeededRng) -> Bitboard {
    let empty = board.empty_cells();
    let later =
        (0..rng.below(empty.count_ones() as usize)).fold(empty, |rest, _| rest & (rest - 1));
    Bitboard(board.0 | 1 << (later.trailing_zeros() + u32::from(rng.percent(10))))
}

/// The value of the afterstate before one with this value.
fn discounted(value: f32) -> f32 {
    1.0 - DISCOUNT + DISCOUNT * value
}

/// A score from 0 to 1 for how near the large tiles are to the snake's head.
fn likeness_to_snake(board: Bitboard) -> f32 {
    let tiles = board.canonical().ranks().map(|rank| (1_u32 << rank) as f32);
    let nearness = SNAKE.map(|place| f32::from(place * place) / 225.0);
    tiles.iter().zip(nearness).map(|(tile, near)| tile * near).sum::<f32>()
        / tiles.iter().sum::<f32>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn practice_improves_play() {
        let mut trainer = Trainer::new(Seed(1));
        let mut points_after = |moves| {
            while trainer.moves < moves {
                trainer.train_batch(1_000_000);
            }
            trainer.stages.points_to_come()[0]
        };
        let (early, late) = (points_after(100_000), points_after(1_000_000));
        assert!(late > 1.5 * early, "{early} {late}");
    }
}
