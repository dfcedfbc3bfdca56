//! Unlimited undo and redo for any game.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::{Position, Side};

/// A position is kept as soon as the moves since the last one have taken this long.
const SLOW: Duration = Duration::from_millis(100);
/// Slow moves make large positions, so only this many are kept, nearest to the current one.
const MAX_SLOW_CHECKPOINTS: usize = 32;

/// Who had a move to make. Undo finds its place by these, without replaying anything.
#[derive(Clone, Copy)]
pub struct Turn {
    pub side: Side,
    pub either_may_move: bool,
    pub is_over: bool,
}

impl Turn {
    pub fn at(state: &impl Position) -> Self {
        let (side, is_over) = (state.side_to_move(), state.is_over());
        Self { side, either_may_move: state.either_may_move(), is_over }
    }
}

/// An earlier position is replayed from the checkpoint before it, so undo is quick however long the
/// game, and no game needs code to take a move back.
#[derive(Clone)]
pub struct History<S: Position> {
    /// A position at each multiple of the spacing.
    checkpoints: Vec<S>,
    /// Positions by the moves played. They depend on the clock, but change only how long undo takes.
    slow_checkpoints: BTreeMap<usize, S>,
    time_since_checkpoint: Duration,
    /// The moves played, then those that `redo` would play.
    moves: Vec<S::Move>,
    /// The turn at which each of `moves` was made.
    turns: Vec<Turn>,
    played: usize,
    state: S,
}

impl<S: Position> History<S> {
    pub fn new(start: S) -> Self {
        Self {
            checkpoints: vec![start.clone()],
            slow_checkpoints: BTreeMap::new(),
            time_since_checkpoint: Duration::ZERO,
            moves: Vec::new(),
            turns: Vec::new(),
            played: 0,
            state: start,
        }
    }

    pub fn start(&self) -> &S {
        &self.checkpoints[0]
    }

    pub fn state(&self) -> &S {
        &self.state
    }

    pub fn played(&self) -> &[S::Move] {
        &self.moves[..self.played]
    }

    /// The turn at which each move was played.
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.played]
    }

    pub fn undone(&self) -> &[S::Move] {
        &self.moves[self.played..]
    }

    /// A new move, which may be refused for its cost. One that is played ends the chance to redo.
    pub fn play(&mut self, next: S::Move) -> Result<(), S::Illegal> {
        self.add(next, S::play_within_budget)
    }

    /// A move from a record, which only the rules can refuse.
    pub fn replay(&mut self, next: S::Move) -> Result<(), S::Illegal> {
        self.add(next, S::play)
    }

    /// Goes back past `count` turns that `stops_at` accepts, or past all. Returns the moves undone.
    pub fn undo(&mut self, count: usize, stops_at: impl Fn(Turn) -> bool) -> usize {
        let from = self.played;
        let stops = (0..from).rev().filter(|&index| stops_at(self.turns[index]));
        self.go_to(stops.take(count).last().unwrap_or(from));
        from - self.played
    }

    /// Goes on to the `count`th turn that `stops_at` accepts, or the end. Returns the moves redone.
    pub fn redo(&mut self, count: usize, stops_at: impl Fn(Turn) -> bool) -> usize {
        let (from, end) = (self.played, self.moves.len());
        let mut stops = (from + 1..end).filter(|&index| stops_at(self.turns[index]));
        self.go_to(stops.nth(count - 1).unwrap_or(end));
        self.played - from
    }

    pub fn go_to(&mut self, played: usize) {
        let index = played / S::CHECKPOINT_SPACING;
        let regular = index * S::CHECKPOINT_SPACING;
        let slow = self.slow_checkpoints.range(regular..=played).next_back();
        let (&count, checkpoint) = slow.unwrap_or((&regular, &self.checkpoints[index]));
        if !(count..=played).contains(&self.played) {
            (self.played, self.state) = (count, checkpoint.clone());
            self.time_since_checkpoint = Duration::ZERO;
        }
        while self.played < played {
            let (next, started) =
                (self.moves[self.played].clone(), S::HAS_SLOW_MOVES.then(Instant::now));
            assert!(self.state.play(next).is_ok(), "a move that was legal once is legal again");
            self.count_move(started);
        }
    }

    fn add(
        &mut self,
        next: S::Move,
        play: impl FnOnce(&mut S, S::Move) -> Result<(), S::Illegal>,
    ) -> Result<(), S::Illegal> {
        let (turn, started) = (Turn::at(&self.state), S::HAS_SLOW_MOVES.then(Instant::now));
        play(&mut self.state, next.clone())?;
        if self.played < self.moves.len() {
            self.moves.truncate(self.played);
            self.turns.truncate(self.played);
            self.checkpoints.truncate(self.played / S::CHECKPOINT_SPACING + 1);
            self.slow_checkpoints.retain(|&count, _| count <= self.played);
        }
        self.moves.push(next);
        self.turns.push(turn);
        self.count_move(started);
        Ok(())
    }

    fn count_move(&mut self, started: Option<Instant>) {
        self.played += 1;
        self.time_since_checkpoint += started.map_or(Duration::ZERO, |time| time.elapsed());
        if self.played == self.checkpoints.len() * S::CHECKPOINT_SPACING {
            self.checkpoints.push(self.state.clone());
            self.time_since_checkpoint = Duration::ZERO;
        } else if self.time_since_checkpoint >= SLOW {
            self.slow_checkpoints.insert(self.played, self.state.clone());
            self.time_since_checkpoint = Duration::ZERO;
            if self.slow_checkpoints.len() > MAX_SLOW_CHECKPOINTS {
                let counts = self.slow_checkpoints.keys().copied();
                let farthest = counts.max_by_key(|count| count.abs_diff(self.played));
                self.slow_checkpoints.retain(|&count, _| Some(count) != farthest);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use std::cell::Cell;
    use std::rc::Rc;

    const SLOW_MOVE: u64 = 99;

    /// Remembers its moves in a hash, and counts the work done on it. 0 is illegal.
    #[derive(Clone, Default)]
    struct Tally {
        hash: u64,
        moves_made: Rc<Cell<usize>>,
    }

    impl Position for Tally {
        type Move = u64;
        type Illegal = &'static str;

        const HAS_SLOW_MOVES: bool = true;

        fn play(&mut self, next: u64) -> Result<(), &'static str> {
            if next == 0 {
                return Err("zero");
            } else if next == SLOW_MOVE {
                std::thread::sleep(SLOW);
            }
            self.hash = self.hash.wrapping_mul(31).wrapping_add(next);
            self.moves_made.set(self.moves_made.get() + 1);
            Ok(())
        }
    }

    #[test]
    fn it_agrees_with_keeping_every_position() {
        let mut rng = Seed(1).start_rng();
        let mut history = History::new(Tally::default());
        let (mut positions, mut current) = (vec![0], 0);
        for _ in 0..300 {
            let action = rng.below(4);
            for _ in 0..rng.below(200) {
                match action {
                    0 => current -= history.undo(1 + rng.below(3), |_| true),
                    1 => current += history.redo(1 + rng.below(3), |_| true),
                    _ if history.play(rng.below(9) as u64).is_ok() => {
                        current += 1;
                        positions.truncate(current);
                        positions.push(history.state().hash);
                    }
                    _ => {}
                }
                assert_eq!(history.state().hash, positions[current]);
                assert_eq!(history.undone().len(), positions.len() - 1 - current);
            }
        }
        assert!(positions.len() > 4 * Tally::CHECKPOINT_SPACING);
    }

    #[test]
    fn undo_and_redo_never_repeat_a_slow_move_or_return_to_an_abandoned_one() {
        let start = Tally::default();
        let mut history = History::new(start.clone());
        [SLOW_MOVE, SLOW_MOVE, 1].into_iter().for_each(|next| history.play(next).unwrap());
        start.moves_made.set(0);
        assert_eq!([history.undo(1, |_| true), history.undo(1, |_| true)], [1, 1]);
        assert_eq!([history.redo(1, |_| true), history.undo(1, |_| true)], [1, 1]);
        assert_eq!(start.moves_made.get(), 0);
        [2, 3].into_iter().for_each(|next| history.play(next).unwrap());
        history.undo(1, |_| true);
        assert_eq!(history.state().hash, 31 * SLOW_MOVE + 2);
    }

    #[test]
    fn a_late_undo_replays_few_moves_and_few_positions_are_kept() {
        let start = Tally::default();
        let mut history = History::new(start.clone());
        (0..100_000).for_each(|_| history.play(1).unwrap());
        start.moves_made.set(0);
        assert_eq!(history.undo(1, |_| true), 1);
        assert!(start.moves_made.get() < 1000);
        assert!(Rc::strong_count(&start.moves_made) < 1000);
    }
}
