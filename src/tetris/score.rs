//! Guideline scoring.

use super::well::Spin;

/// A clear is what locking a piece achieved, which may be no lines at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub lines: usize,
    pub spin: Spin,
    pub is_back_to_back: bool,
    /// How many pieces in a row before this one cleared lines too.
    pub combo: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u64,
    pub lines: usize,
    pub pieces: u64,
    first_level: u64,
    clears_in_a_row: u64,
    /// The last clear was four lines or a T-spin.
    was_difficult: bool,
}

impl Score {
    pub fn from_level(first_level: u64) -> Self {
        Self { first_level, ..Self::default() }
    }

    /// A game that starts at a higher level stays there until its lines catch up.
    pub fn level(&self) -> u64 {
        self.first_level.max(1 + self.lines as u64 / 10)
    }

    pub fn lock(&mut self, lines: usize, spin: Spin) -> Clear {
        let base = match spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini => [100, 200, 400, 1600][lines],
            Spin::Full => [400, 800, 1200, 1600][lines],
        };
        let is_difficult = lines == 4 || (lines > 0 && spin != Spin::None);
        let (is_back_to_back, combo) =
            (is_difficult && self.was_difficult, if lines > 0 { self.clears_in_a_row } else { 0 });
        self.points +=
            self.level() * (if is_back_to_back { base * 3 / 2 } else { base } + 50 * combo);
        (self.lines, self.pieces) = (self.lines + lines, self.pieces + 1);
        (self.clears_in_a_row, self.was_difficult) =
            if lines > 0 { (combo + 1, is_difficult) } else { (0, self.was_difficult) };
        Clear { lines, spin, is_back_to_back, combo }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clears_score_by_kind_combo_back_to_back_and_level() {
        let mut score = Score::default();
        for (lines, spin, points) in [
            (4, Spin::None, 800),
            (2, Spin::Full, 1800 + 50),
            (0, Spin::Full, 400),
            (1, Spin::Mini, 300),
            (1, Spin::None, 100 + 50),
            (4, Spin::None, 800 + 100),
            (0, Spin::None, 0),
            (3, Spin::None, 2 * 500),
            (0, Spin::Mini, 2 * 100),
        ] {
            let before = score.points;
            score.lock(lines, spin);
            assert_eq!(score.points - before, points, "{lines} {spin:?}");
        }
    }
}
