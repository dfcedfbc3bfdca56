//! Unlimited undo and redo for any game.

use super::Rules;

/// An earlier position is replayed from the checkpoint before it, so undo is quick however long the
/// game, and no game needs code to take a move back.
pub struct History<S: Rules> {
    checkpoints: Vec<S>,
    /// Those played, then those that `redo` would play.
    moves: Vec<S::Move>,
    played: usize,
    state: S,
}

impl<S: Rules> History<S> {
    pub fn new(start: S) -> Self {
        Self { checkpoints: vec![start.clone()], moves: Vec::new(), played: 0, state: start }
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

    pub fn undone(&self) -> &[S::Move] {
        &self.moves[self.played..]
    }

    /// A legal move ends the chance to redo.
    pub fn play(&mut self, next: S::Move) -> Result<(), S::Illegal> {
        self.state.play(next.clone())?;
        self.moves.truncate(self.played);
        self.checkpoints.truncate(self.played / S::CHECKPOINT_SPACING + 1);
        self.moves.push(next);
        self.played += 1;
        if self.played.is_multiple_of(S::CHECKPOINT_SPACING) {
            self.checkpoints.push(self.state.clone());
        }
        Ok(())
    }

    /// Goes back to the last position that `stops_at` accepts, if any. Returns the moves undone.
    pub fn undo(&mut self, stops_at: impl Fn(&S) -> bool) -> usize {
        let from = self.played;
        let target = (0..from).rev().find(|&count| stops_at(&self.after(count)));
        self.go_to(target.unwrap_or(from));
        from - self.played
    }

    /// Goes on to the next position that `stops_at` accepts, or the last. Returns the moves redone.
    pub fn redo(&mut self, stops_at: impl Fn(&S) -> bool) -> usize {
        let (from, last) = (self.played, self.moves.len());
        let target = (from + 1..last).find(|&count| stops_at(&self.after(count)));
        self.go_to(target.unwrap_or(last));
        self.played - from
    }

    pub fn go_to(&mut self, played: usize) {
        self.state = self.after(played);
        self.played = played;
    }

    fn after(&self, count: usize) -> S {
        let checkpoint = count / S::CHECKPOINT_SPACING;
        let mut state = self.checkpoints[checkpoint].clone();
        for next in &self.moves[checkpoint * S::CHECKPOINT_SPACING..count] {
            assert!(state.play(next.clone()).is_ok(), "a move that was legal once is legal again");
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;
    use std::cell::Cell;
    use std::rc::Rc;

    /// Remembers its moves in a hash, and counts the work done on it. 0 is illegal.
    #[derive(Clone, Default)]
    struct Tally {
        hash: u64,
        moves_made: Rc<Cell<usize>>,
    }

    impl Rules for Tally {
        type Move = u64;
        type Illegal = &'static str;

        fn play(&mut self, next: u64) -> Result<(), &'static str> {
            if next == 0 {
                return Err("zero");
            }
            self.hash = self.hash.wrapping_mul(31).wrapping_add(next);
            self.moves_made.set(self.moves_made.get() + 1);
            Ok(())
        }

        fn is_over(&self) -> bool {
            false
        }
    }

    #[test]
    fn it_agrees_with_keeping_every_position() {
        let mut dice = Seed(1).start_dice();
        let mut history = History::new(Tally::default());
        let (mut positions, mut current) = (vec![0], 0);
        for _ in 0..300 {
            let action = dice.below(4);
            for _ in 0..dice.below(200) {
                match action {
                    0 => current -= history.undo(|_| true),
                    1 => current += history.redo(|_| true),
                    _ if history.play(dice.below(9) as u64).is_ok() => {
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
    fn a_late_undo_replays_few_moves_and_few_positions_are_kept() {
        let start = Tally::default();
        let mut history = History::new(start.clone());
        (0..100_000).for_each(|_| history.play(1).unwrap());
        start.moves_made.set(0);
        assert_eq!(history.undo(|_| true), 1);
        assert!(start.moves_made.get() < 1000);
        assert!(Rc::strong_count(&start.moves_made) < 1000);
    }
}
