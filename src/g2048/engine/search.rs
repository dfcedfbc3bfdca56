//! Expectimax, with iterative deepening until a budget of boards is spent.
//!
//! It looks for the least risk. A risk is the chance of losing, where a later loss counts for less:
//! 1 is a board that is stuck, and 0 is one that is safe for some thousands of moves.

use crate::engine_kit::array_of;
use crate::engine_kit::bits::ones;
use crate::engine_kit::memory::prefetch;
use crate::engine_kit::processor::with_avx2_if_available;
use crate::g2048::board::Rank;

/// A move gets no deeper look if its risk is above the best one's by this much, times the root of
/// that risk. The network's errors grow in about that way.
const MARGIN: f32 = 0.02;
/// Each iteration costs about this many times as much as all those before it.
const GROWTH: f32 = 3.0;
const MAX_DEPTH: u32 = 30;
/// A board whose risk the next tile moves by this much gets the usual budget.
const USUAL_SPREAD: f32 = 0.02;
/// A board gets between these two shares of the usual budget.
const LEAST_SHARE: f32 = 0.01;
const MOST_SHARE: f32 = 10.0;
/// This stands for the risk of a slide that changes nothing.
const NO_MOVE: f32 = f32::INFINITY;

/// An evaluator knows how one kind of board slides, and judges its afterstates: the boards between
/// a slide and its new tile.
pub trait Evaluator {
    type Board: Copy + PartialEq;
    type Features;

    /// The boards after up, down, left and right. A move without effect gives the board itself.
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];
    /// A bit for each empty cell, whose number is what `with_tile` takes.
    fn empty_cells(&self, board: Self::Board) -> u64;
    fn with_tile(board: Self::Board, cell: usize, rank: Rank) -> Self::Board;
    /// A number that seldom is the same for two boards.
    fn key(board: Self::Board) -> u64;
    /// Finds what `risk` needs, and starts to fetch it from memory.
    fn features(&self, afterstate: Self::Board) -> Self::Features;
    fn risk(&self, features: &Self::Features) -> f32;
}

/// An afterstate with its risk, as a search of some depth has found it.
#[derive(Clone, Copy)]
struct Judged<B> {
    afterstate: B,
    risk: f32,
    depth: u32,
}

struct Search<'a, E: Evaluator> {
    evaluator: &'a E,
    /// The table also keeps the evaluator's own answers, at depth 0.
    transposition_table: Vec<Judged<E::Board>>,
    /// The successors of each afterstate on the way from the root. For each empty cell there are
    /// the four slides after a 2, and then the four after a 4.
    successors: Vec<Judged<E::Board>>,
    /// The afterstates that wait for the evaluator, each with its place among the successors.
    batch: Vec<(E::Features, usize)>,
    boards_judged: u64,
}

/// The risk of each move, in the order of `Evaluator::slides`. Only the `legal` ones are searched,
/// and the others are infinite.
pub fn risks<E: Evaluator>(
    evaluator: &E,
    board: E::Board,
    legal: [bool; 4],
    budget: u64,
) -> [f32; 4] {
    // The root fills the table's free entries, since no later board is the same.
    let free = Judged { afterstate: board, risk: NO_MOVE, depth: 0 };
    let (transposition_table, successors, batch) = (vec![free], Vec::new(), Vec::new());
    let mut search = Search { evaluator, transposition_table, successors, batch, boards_judged: 0 };
    let (moves, mut risks) = (evaluator.slides(board), [NO_MOVE; 4]);
    let (mut is_candidate, mut budget) = (legal, budget as f32);
    for depth in 0..=MAX_DEPTH {
        for way in (0..4).filter(|&way| is_candidate[way]) {
            risks[way] = search.chance_node(moves[way], depth);
        }
        // A shallow search can miss a danger, so the first iterations drop fewer moves.
        let widening = [f32::INFINITY, 8.0, 3.0].get(depth as usize).unwrap_or(&1.5);
        let best = (0..4).fold(0, |best, way| if risks[way] < risks[best] { way } else { best });
        let most = risks[best] + widening * margin(risks[best]);
        is_candidate = array_of(|way| legal[way] && risks[way] <= most);
        if depth == 1 {
            budget *= (search.spread(moves[best]) / USUAL_SPREAD).clamp(LEAST_SHARE, MOST_SHARE);
            search.transposition_table = vec![free; (budget as usize / 2).next_power_of_two()];
        }
        let is_decided = is_candidate.iter().filter(|&&candidate| candidate).count() < 2;
        if is_decided || search.boards_judged as f32 * GROWTH > budget {
            break;
        }
    }
    risks
}

#[inline(always)]
fn margin(risk: f32) -> f32 {
    MARGIN * risk.sqrt()
}

impl<E: Evaluator> Search<'_, E> {
    /// The mean, over every new tile, of the best move that follows it.
    fn chance_node(&mut self, afterstate: E::Board, depth: u32) -> f32 {
        if depth == 0 || self.evaluator.empty_cells(afterstate) == 0 {
            self.boards_judged += 1;
            return with_avx2_if_available(
                #[inline(always)]
                || self.evaluator.risk(&self.evaluator.features(afterstate)),
            );
        }
        if let Some(known) = self.look_up(afterstate).filter(|known| known.depth >= depth) {
            return known.risk;
        }
        let (start, mut sum) = (self.push_successors(afterstate), 0.0);
        let end = self.successors.len();
        for first in (start..end).step_by(8) {
            // A 4 is rare enough to get a shallower look.
            sum += 0.9 * self.move_node(first, depth - 1);
            sum += 0.1 * self.move_node(first + 4, depth.saturating_sub(2));
        }
        self.successors.truncate(start);
        let risk = sum / ((end - start) / 8) as f32;
        *self.entry(afterstate) = Judged { afterstate, risk, depth };
        risk
    }

    /// The risk of the best of the four slides from `first` on, or 1 if the board is stuck.
    #[inline(always)]
    fn move_node(&mut self, first: usize, depth: u32) -> f32 {
        let (mut guesses, mut least) =
            (array_of::<_, 4>(|way| self.successors[first + way].risk), 1.0);
        loop {
            let way =
                (1..4).fold(0, |best, way| if guesses[way] < guesses[best] { way } else { best });
            if depth == 0 || guesses[way] > least + margin(least) {
                return guesses[way].min(least);
            }
            least = least.min(self.chance_node(self.successors[first + way].afterstate, depth));
            guesses[way] = NO_MOVE;
        }
    }

    /// The spread of the best move's risk over all new tiles. The spread is large when the board
    /// is crowded and much is at stake, as it is before each merge of large tiles.
    fn spread(&mut self, afterstate: E::Board) -> f32 {
        let start = self.push_successors(afterstate);
        let tiles = (start..self.successors.len()).step_by(4).map(|it| self.move_node(it, 0));
        let (least, most) = tiles.fold((1.0_f32, 0.0_f32), |(a, b), it| (a.min(it), b.max(it)));
        self.successors.truncate(start);
        most - least
    }

    /// Judges all the successors in one batch, so that their weights come from memory together.
    /// Returns the place of the first.
    fn push_successors(&mut self, afterstate: E::Board) -> usize {
        let start = self.successors.len();
        with_avx2_if_available(
            #[inline(always)]
            || {
                self.batch.clear();
                for cell in ones(self.evaluator.empty_cells(afterstate)) {
                    for rank in 1..3 {
                        self.push_slides(E::with_tile(afterstate, cell, rank));
                    }
                }
                for place in start..self.successors.len() {
                    let Judged { afterstate, risk, .. } = self.successors[place];
                    match self.look_up(afterstate) {
                        _ if risk == NO_MOVE => {}
                        Some(known) => self.successors[place] = known,
                        None => self.batch.push((self.evaluator.features(afterstate), place)),
                    }
                }
                for index in 0..self.batch.len() {
                    let (features, place) = &self.batch[index];
                    self.successors[*place].risk = self.evaluator.risk(features);
                    let judged = self.successors[*place];
                    let entry = self.entry(judged.afterstate);
                    if entry.depth == 0 {
                        *entry = judged;
                    }
                }
            },
        );
        self.boards_judged += self.batch.len() as u64;
        start
    }

    #[inline(always)]
    fn push_slides(&mut self, board: E::Board) {
        for afterstate in self.evaluator.slides(board) {
            prefetch(self.entry(afterstate));
            let risk = if afterstate == board { NO_MOVE } else { 0.0 };
            self.successors.push(Judged { afterstate, risk, depth: 0 });
        }
    }

    #[inline(always)]
    fn look_up(&mut self, afterstate: E::Board) -> Option<Judged<E::Board>> {
        Some(*self.entry(afterstate)).filter(|entry| entry.afterstate == afterstate)
    }

    #[inline(always)]
    fn entry(&mut self, afterstate: E::Board) -> &mut Judged<E::Board> {
        let hash = (E::key(afterstate).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize;
        let index = hash & (self.transposition_table.len() - 1);
        &mut self.transposition_table[index]
    }
}
