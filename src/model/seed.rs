//! Seeds, and chance that is the same on every platform and in every release.

use std::fmt::{self, Display};
use std::hash::{BuildHasher, Hasher, RandomState};
use std::num::ParseIntError;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// Makes a random seed of 32 bits, which is short enough to read out and type.
    pub fn unpredictable() -> Self {
        Self(Self::secret().0 >> 32)
    }

    /// Makes a random seed of 64 bits, which are too many for a program to search.
    pub fn secret() -> Self {
        Self(RandomState::new().hash_one(()))
    }

    /// The seed of one game in the match that has this seed.
    pub fn of_game(self, number: usize) -> Self {
        self.one_way(0, number)
    }

    /// The chance that makes the random opening of one pair of games in a match.
    pub fn opening_rng(self, pair: usize) -> SeededRng {
        self.one_way(1, pair).start_rng()
    }

    /// Derives a seed by SipHash-2-4, so that no result reveals this seed or another result.
    #[expect(deprecated, reason = "only this hasher names its algorithm, which seeds rely on")]
    fn one_way(self, purpose: u64, number: usize) -> Self {
        let mut hasher = std::hash::SipHasher::new_with_keys(self.0, purpose);
        hasher.write(&(number as u64).to_le_bytes());
        Self(hasher.finish())
    }

    /// The seed of the game after this one. The step has full period: no seed recurs in 2^32 games.
    pub fn next(self) -> Self {
        let low = (self.0 as u32).wrapping_mul(0x9e37_79b1).wrapping_add(0x7f4a_7c15);
        Self(self.0 & !u64::from(u32::MAX) | u64::from(low))
    }

    /// The chance that lays out the start of a game.
    pub fn start_rng(self) -> SeededRng {
        self.rng(0, 0)
    }

    /// The chance in the rules on one turn. It depends on nothing else, so neither undo nor
    /// resuming a save rolls it anew.
    pub fn turn_rng(self, turn: u64) -> SeededRng {
        self.rng(1, turn)
    }

    /// The computer's own chance on one turn, which tells it nothing of `turn_rng`.
    pub fn engine_rng(self, turn: u64) -> SeededRng {
        self.rng(2, turn)
    }

    fn rng(self, purpose: u64, turn: u64) -> SeededRng {
        let game = Xoshiro256PlusPlus::seed_from_u64(self.0).next_u64();
        SeededRng(Xoshiro256PlusPlus::seed_from_u64(game ^ (purpose << 60) ^ turn))
    }
}

impl Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

/// This generator does its own range sampling, because `rand`'s may change in a minor release.
#[derive(Clone)]
pub struct SeededRng(Xoshiro256PlusPlus);

impl SeededRng {
    /// Gives a number in `0..bound`, which is uniform to within `bound` parts in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn rolls_are_pinned_because_saves_and_scripts_rely_on_them() {
        let rolls = |mut rng: SeededRng| [(); 3].map(|()| rng.below(1000));
        assert_eq!(rolls(Seed(1).start_rng()), [148, 89, 875]);
        assert_eq!(rolls(Seed(1).turn_rng(7)), [808, 812, 268]);
        assert_eq!(rolls(Seed(1).engine_rng(7)), [209, 615, 665]);
        assert_eq!(Seed(1).next(), Seed(495_056_326));
    }

    #[test]
    fn a_match_derives_its_games_by_siphash() {
        // This is SipHash's reference vector, with the bytes 0 to 15 as key and 0 to 7 as input.
        let hashed =
            Seed(0x0706_0504_0302_0100).one_way(0x0f0e_0d0c_0b0a_0908, 0x0706_0504_0302_0100);
        assert_eq!(hashed, Seed(0x93f5_f579_9a93_2462));
    }

    #[test]
    fn later_games_get_new_seeds() {
        for first in [Seed(0), Seed(u64::MAX)] {
            let seeds = std::iter::successors(Some(first), |seed| Some(seed.next()));
            let distinct: HashSet<u64> = seeds.take(100_000).map(|seed| seed.0).collect();
            assert_eq!(distinct.len(), 100_000);
        }
    }
}
