//! Where each game's seed comes from.

use crate::model::Seed;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// The first seed is short and random, and each leads to the next.
    Random,
    /// The user has chosen the first seed, and each leads to the next.
    Given,
    /// Each seed is long and random, and leads to no other.
    Secret,
}

pub struct Seeds {
    current: Seed,
    coming: Seed,
    source: Source,
}

impl Seeds {
    pub fn random() -> Self {
        let seed = Seed::unpredictable();
        Self { current: seed, coming: seed, source: Source::Random }
    }

    pub fn current(&self) -> Seed {
        self.current
    }

    pub fn coming(&self) -> Seed {
        self.coming
    }

    pub fn given(&self) -> Option<Seed> {
        (self.source == Source::Given).then_some(self.coming)
    }

    pub fn give(&mut self, seed: Seed) {
        (self.coming, self.source) = (seed, Source::Given);
    }

    pub fn take_next(&mut self) -> Seed {
        self.go_on_from(self.coming);
        self.current
    }

    pub fn go_on_from(&mut self, seed: Seed) {
        let coming = if self.source == Source::Secret { Seed::secret() } else { seed.next() };
        (self.current, self.coming) = (seed, coming);
    }

    /// A program is told each game's seed at its end, and must learn nothing of the games to come.
    pub fn keep_secret(&mut self) {
        if self.source == Source::Random {
            (self.coming, self.source) = (Seed::secret(), Source::Secret);
        }
    }
}
