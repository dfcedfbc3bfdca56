//! The techniques by which people solve puzzles, simplest first.

mod chains;
mod colouring;
mod fish;
mod links;
mod nets;
mod rectangles;
mod subsets;
mod wings;

use std::fmt::{self, Display};

use super::candidates::Candidates;
use crate::sudoku::digits::{CellSet, DigitSet, Unit};
pub use links::{Claim, Link, Source};
pub use nets::{Net, Rule};
pub use rectangles::Rectangle;

macro_rules! techniques {
    ($($technique:ident $name:literal,)*) => {
        /// A seed keeps its puzzles, and a level is a range of techniques. So their order is fixed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Technique {
            $($technique,)*
        }

        pub const SIMPLEST_FIRST: &[Technique] = &[$($technique,)*];
        const NAMES: &[&str] = &[$($name,)*];
    };
}

techniques! {
    HiddenSingle "hidden single",
    NakedSingle "naked single",
    Pointing "pointing",
    Claiming "claiming",
    NakedPair "naked pair",
    HiddenPair "hidden pair",
    NakedTriple "naked triple",
    HiddenTriple "hidden triple",
    XWing "X-wing",
    XyWing "XY-wing",
    Swordfish "swordfish",
    Skyscraper "skyscraper",
    TwoStringKite "two-string kite",
    XyzWing "XYZ-wing",
    WWing "W-wing",
    UniqueRectangle "unique rectangle",
    NakedQuad "naked quad",
    HiddenQuad "hidden quad",
    Jellyfish "jellyfish",
    FinnedXWing "finned X-wing",
    SimpleColouring "simple colouring",
    FinnedSwordfish "finned swordfish",
    FinnedJellyfish "finned jellyfish",
    XChain "X-chain",
    XyChain "XY-chain",
    AlmostLockedSets "almost locked sets",
    AlternatingChain "alternating chain",
    ChainWithSets "chain with almost locked sets",
    ForcingNet "forcing net",
}

use Technique::*;

impl Display for Technique {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(NAMES[*self as usize])
    }
}

impl Technique {
    pub const LAST: Self = SIMPLEST_FIRST[SIMPLEST_FIRST.len() - 1];

    /// The uses of this technique that rule something out. Of chains and nets, only the shortest
    /// count.
    pub fn steps(self, grid: &Candidates) -> Vec<Step> {
        let found = &mut FoundSteps { technique: self, grid, steps: Vec::new() };
        match self {
            HiddenSingle => subsets::hidden(1, found),
            HiddenPair => subsets::hidden(2, found),
            HiddenTriple => subsets::hidden(3, found),
            HiddenQuad => subsets::hidden(4, found),
            NakedSingle => subsets::naked_singles(found),
            NakedPair => subsets::naked(2, found),
            NakedTriple => subsets::naked(3, found),
            NakedQuad => subsets::naked(4, found),
            Pointing => subsets::locked_candidates(Unit::boxes(), found),
            Claiming => subsets::locked_candidates(Unit::lines(), found),
            XWing => fish::plain(2, found),
            Swordfish => fish::plain(3, found),
            Jellyfish => fish::plain(4, found),
            FinnedXWing => fish::finned(2, found),
            FinnedSwordfish => fish::finned(3, found),
            FinnedJellyfish => fish::finned(4, found),
            XyWing => wings::with_pivot(2, found),
            XyzWing => wings::with_pivot(3, found),
            WWing => wings::w_wings(found),
            UniqueRectangle => rectangles::find(found),
            SimpleColouring => colouring::find(found),
            Skyscraper => chains::of_two_lines(true, found),
            TwoStringKite => chains::of_two_lines(false, found),
            XChain | XyChain | AlmostLockedSets | AlternatingChain | ChainWithSets => {
                chains::shortest(found)
            }
            ForcingNet => nets::shortest(found),
        }
        std::mem::take(&mut found.steps)
    }
}

/// One use of a technique. A single places its digit in its cell; any other rules digits out.
#[derive(Clone, Debug)]
pub struct Step {
    pub technique: Technique,
    pub pattern: Pattern,
    pub rules_out: Candidates,
    /// The pattern is there whenever none of these candidates is.
    must_be_absent: Candidates,
    /// The candidates that the step would rule out, if none of them had gone yet.
    targets: Candidates,
}

#[derive(Clone, Debug)]
pub enum Pattern {
    /// Digits and cells that are confined to each other, in these units if any.
    Subset {
        units: Vec<Unit>,
        cells: CellSet,
        digits: DigitSet,
    },
    /// A digit's `cells` in the `base` lines are all in the `cover` lines, but for the `fins`.
    Fish {
        digit: usize,
        base: Vec<Unit>,
        cover: Vec<Unit>,
        cells: CellSet,
        fins: CellSet,
    },
    /// Whichever of its `digits` the pivot has, one of the `holders` has the digit `forced`.
    Wing {
        pivot: usize,
        digits: DigitSet,
        holders: CellSet,
        forced: usize,
    },
    Rectangle(Rectangle),
    /// The digit is in all of one colour. `clash` is a unit that has the first colour twice.
    Colouring {
        digit: usize,
        colours: [CellSet; 2],
        clash: Option<Unit>,
    },
    /// Each link's end contradicts the next one's start.
    Chain(Vec<Link>),
    Net(Net),
}

impl Step {
    pub fn places(&self) -> Option<(usize, u8)> {
        let single = (self.technique <= NakedSingle).then(|| self.rules_out.iter().next())?;
        single.map(|(cell, digit)| (cell, digit as u8 + 1))
    }

    pub fn apply(&self, grid: &mut Candidates) {
        match self.places() {
            Some((cell, digit)) => grid.place(cell, usize::from(digit) - 1),
            None => *grid = grid.without(self.targets),
        }
    }

    /// Whether the step's pattern is there in a grid with more candidates than the one it was found
    /// in.
    pub fn holds_in(&self, grid: &Candidates) -> bool {
        (self.must_be_absent & *grid).is_empty()
    }

    /// A copy of the step, with what it rules out in that grid.
    pub fn taken_in(&self, grid: &Candidates) -> Self {
        Self { rules_out: self.targets & *grid, ..self.clone() }
    }
}

/// The uses of one technique that have been found in a grid.
struct FoundSteps<'a> {
    technique: Technique,
    grid: &'a Candidates,
    steps: Vec<Step>,
}

impl FoundSteps<'_> {
    /// Keeps a pattern if it rules anything out. `describe` gives the pattern, and the candidates
    /// that must be absent.
    fn add(&mut self, targets: Candidates, describe: impl FnOnce() -> (Pattern, Candidates)) {
        let (technique, rules_out) = (self.technique, targets & *self.grid);
        if !rules_out.is_empty() {
            let (pattern, must_be_absent) = describe();
            self.steps.push(Step { technique, pattern, rules_out, must_be_absent, targets });
        }
    }
}
