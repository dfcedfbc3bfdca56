//! Unlimited undo and redo for any game.

use std::time::{Duration, Instant};

use super::{Play, Position, Side};

/// A position is kept as soon as the moves since the last one have taken this long.
const SLOW: Duration = Duration::from_millis(100);
/// Slow moves make large positions, so only this many are kept, nearest to the current one.
const MAX_SLOW_CHECKPOINTS: usize = 32;

/// A turn says who had a move to make. Undo finds its place by the turns, without replaying.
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
    /// A position is kept at each multiple of `SPACING` moves.
    checkpoints: Vec<S>,
    /// Positions after slow moves, with their move counts. They affect only how long undo takes.
    slow_checkpoints: Vec<(usize, S)>,
    time_since_checkpoint: Duration,
    moves: Vec<S::Move>,
    /// The turn at which each of `moves` was made.
    turns: Vec<Turn>,
    /// How many of the first moves were nobody's choice, as when they were drawn at random.
    opening: usize,
    played: usize,
    state: S,
}

impl<S: Position> History<S> {
    pub const HAS_SLOW_MOVES: bool = S::PLAY_WITHIN_BUDGET.is_some();
    /// Undo replays up to this many moves, from the last position that was kept.
    pub const SPACING: usize = if Self::HAS_SLOW_MOVES { 64 } else { 256 };

    pub fn new(start: S) -> Self {
        Self {
            checkpoints: vec![start.clone()],
            slow_checkpoints: Vec::new(),
            time_since_checkpoint: Duration::ZERO,
            moves: Vec::new(),
            turns: Vec::new(),
            opening: 0,
            played: 0,
            state: start,
        }
    }

    /// Replays moves that must have been checked already, as a file's are when it is read.
    pub fn with_moves(start: S, moves: &[S::Move]) -> Self {
        let mut history = Self::new(start);
        for next in moves {
            assert!(history.replay(next.clone()).is_ok(), "the moves have been checked");
        }
        history
    }

    pub fn start(&self) -> &S {
        &self.checkpoints[0]
    }

    pub fn state(&self) -> &S {
        &self.state
    }

    /// The moves played, and then those that `redo` would play.
    pub fn moves(&self) -> &[S::Move] {
        &self.moves
    }

    pub fn played(&self) -> &[S::Move] {
        &self.moves[..self.played]
    }

    /// The turn at which each move was played.
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.played]
    }

    pub fn opening(&self) -> usize {
        self.opening
    }

    pub fn set_opening(&mut self, moves: usize) {
        self.opening = moves.min(self.moves.len());
    }

    pub fn undone(&self) -> &[S::Move] {
        &self.moves[self.played..]
    }

    /// Plays a new move, which may be refused for its cost. Success ends the chance to redo.
    pub fn play(&mut self, next: S::Move) -> Result<(), S::Illegal> {
        self.add(next, S::PLAY_WITHIN_BUDGET.unwrap_or(S::play))
    }

    /// Plays a move from a record, which only the rules can refuse.
    pub fn replay(&mut self, next: S::Move) -> Result<(), S::Illegal> {
        self.add(next, S::play)
    }

    /// Goes back past `count` turns that `stops_at` accepts, or past all. Returns the moves undone.
    pub fn undo(&mut self, count: usize, stops_at: &dyn Fn(Turn) -> bool) -> usize {
        let from = self.played;
        self.go_to(earlier_stop(&self.turns[..from], count, stops_at));
        from - self.played
    }

    /// Goes on to the `count`th turn that `stops_at` accepts, or the end. Returns the moves redone.
    pub fn redo(&mut self, count: usize, stops_at: &dyn Fn(Turn) -> bool) -> usize {
        let from = self.played;
        self.go_to(from + later_stop(&self.turns[from..], count, stops_at));
        self.played - from
    }

    pub fn go_to(&mut self, played: usize) {
        let index = played / Self::SPACING;
        let (mut count, mut checkpoint) = (index * Self::SPACING, &self.checkpoints[index]);
        for (later, position) in &self.slow_checkpoints {
            if Self::HAS_SLOW_MOVES && (count..=played).contains(later) {
                (count, checkpoint) = (*later, position);
            }
        }
        if !(count..=played).contains(&self.played) {
            (self.played, self.state) = (count, checkpoint.clone());
            self.time_since_checkpoint = Duration::ZERO;
        }
        while self.played < played {
            let (next, started) =
                (self.moves[self.played].clone(), Self::HAS_SLOW_MOVES.then(Instant::now));
            assert!(self.state.play(next).is_ok(), "a move that was legal once is legal again");
            self.count_move(started);
        }
    }

    fn add(&mut self, next: S::Move, play: Play<S>) -> Result<(), S::Illegal> {
        let (turn, started) = (Turn::at(&self.state), Self::HAS_SLOW_MOVES.then(Instant::now));
        play(&mut self.state, next.clone())?;
        if self.played < self.moves.len() {
            self.opening = self.opening.min(self.played);
            self.moves.truncate(self.played);
            self.turns.truncate(self.played);
            self.checkpoints.truncate(self.played / Self::SPACING + 1);
            if Self::HAS_SLOW_MOVES {
                self.slow_checkpoints.retain(|&(count, _)| count <= self.played);
            }
        }
        self.moves.push(next);
        self.turns.push(turn);
        self.count_move(started);
        Ok(())
    }

    fn count_move(&mut self, started: Option<Instant>) {
        self.played += 1;
        if self.played == self.checkpoints.len() * Self::SPACING {
            self.checkpoints.push(self.state.clone());
            self.time_since_checkpoint = Duration::ZERO;
        } else if Self::HAS_SLOW_MOVES {
            self.time_since_checkpoint += started.map_or(Duration::ZERO, |time| time.elapsed());
            if self.time_since_checkpoint >= SLOW {
                self.keep_slow_checkpoint();
            }
        }
    }

    fn keep_slow_checkpoint(&mut self) {
        self.slow_checkpoints.retain(|&(count, _)| count != self.played);
        self.slow_checkpoints.push((self.played, self.state.clone()));
        self.time_since_checkpoint = Duration::ZERO;
        if self.slow_checkpoints.len() > MAX_SLOW_CHECKPOINTS {
            let counts = self.slow_checkpoints.iter().map(|&(count, _)| count);
            let farthest = counts.max_by_key(|count| count.abs_diff(self.played));
            self.slow_checkpoints.retain(|&(count, _)| Some(count) != farthest);
        }
    }
}

fn earlier_stop(played: &[Turn], count: usize, stops_at: &dyn Fn(Turn) -> bool) -> usize {
    let stops = (0..played.len()).rev().filter(|&index| stops_at(played[index]));
    stops.take(count).last().unwrap_or(played.len())
}

fn later_stop(undone: &[Turn], count: usize, stops_at: &dyn Fn(Turn) -> bool) -> usize {
    let mut stops = (1..undone.len()).filter(|&index| stops_at(undone[index]));
    stops.nth(count - 1).unwrap_or(undone.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;
    use std::cell::Cell;
    use std::rc::Rc;

    const SLOW_MOVE: u64 = 99;

    /// A tally remembers its moves in a hash, and counts the work done on it. Move 0 is illegal.
    #[derive(Clone, Default)]
    struct Tally {
        hash: u64,
        moves_made: Rc<Cell<usize>>,
    }

    impl Position for Tally {
        type Move = u64;
        type Illegal = &'static str;

        const PLAY_WITHIN_BUDGET: Option<Play<Self>> = Some(Self::play);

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
                    0 => current -= history.undo(1 + rng.below(3), &|_| true),
                    1 => current += history.redo(1 + rng.below(3), &|_| true),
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
        assert!(positions.len() > 4 * History::<Tally>::SPACING);
    }

    #[test]
    fn undo_and_redo_never_repeat_a_slow_move_or_return_to_an_abandoned_one() {
        let start = Tally::default();
        let mut history = History::new(start.clone());
        [SLOW_MOVE, SLOW_MOVE, 1].into_iter().for_each(|next| history.play(next).unwrap());
        start.moves_made.set(0);
        assert_eq!([history.undo(1, &|_| true), history.undo(1, &|_| true)], [1, 1]);
        assert_eq!([history.redo(1, &|_| true), history.undo(1, &|_| true)], [1, 1]);
        assert_eq!(start.moves_made.get(), 0);
        [2, 3].into_iter().for_each(|next| history.play(next).unwrap());
        history.undo(1, &|_| true);
        assert_eq!(history.state().hash, 31 * SLOW_MOVE + 2);
    }

    #[test]
    fn a_late_undo_replays_few_moves_and_few_positions_are_kept() {
        let start = Tally::default();
        let mut history = History::new(start.clone());
        (0..100_000).for_each(|_| history.play(1).unwrap());
        start.moves_made.set(0);
        assert_eq!(history.undo(1, &|_| true), 1);
        assert!(start.moves_made.get() < 1000);
        assert!(Rc::strong_count(&start.moves_made) < 2000);
    }
}
