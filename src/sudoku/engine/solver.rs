//! The fast solver finds a solution and proves it the only one. It uses constraint propagation
//! without branches, and backtracks where that stalls. Constants are in octal: a digit for each row
//! of a box.

use super::bands::{Bands, Portable, Words};
use crate::engine_kit::array_of;
use crate::engine_kit::bits::ones;
use crate::sudoku::digits::{CELLS, Digits, PEERS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Digits),
    /// There are several solutions, and this is one of them.
    Several(Digits),
}

const BAND: u32 = 0o777_777_777;
const ROW_STARTS: u32 = 0o001_001_001;
const ROW_ENDS: u32 = 0o400_400_400;

/// The cells where each digit may go, two digits to an element. A spare tenth digit may go nowhere.
type Candidates<B> = [B; 5];

pub fn solve(puzzle: &Digits) -> Solutions {
    #[cfg(target_arch = "x86_64")]
    if let Some(solutions) = super::avx2::solve(puzzle) {
        return solutions;
    }
    #[cfg(target_arch = "aarch64")]
    if std::arch::is_aarch64_feature_detected!("neon") {
        return search::<super::neon::NeonBands>(puzzle);
    }
    search::<Portable>(puzzle)
}

#[inline(always)]
pub fn search<B: Bands>(puzzle: &Digits) -> Solutions {
    let mut candidates = initial_candidates::<B>(puzzle);
    let (mut untried, mut found) = (Vec::with_capacity(CELLS), Solutions::None);
    loop {
        if propagate(&mut candidates) {
            if let Some((cell, digit)) = choose_guess(&candidates) {
                let (here, mut chosen) = (B::from(PEER_BANDS[cell].1), [0; 8]);
                chosen[digit % 2 * 4 + cell / 27] = 1 << (cell % 27);
                let mut otherwise = candidates;
                otherwise[digit / 2] = otherwise[digit / 2].without(chosen.into());
                untried.push(otherwise);
                for pair in &mut candidates {
                    *pair = pair.without(here);
                }
                let peers = B::from(PEER_BANDS[cell].0) & B::from(HALVES[digit % 2]);
                candidates[digit / 2] = candidates[digit / 2].without(peers) | chosen.into();
                continue;
            }
            match found {
                Solutions::One(first) => return Solutions::Several(first),
                _ => found = Solutions::One(digits(&candidates)),
            }
        }
        match untried.pop() {
            Some(next) => candidates = next,
            None => return found,
        }
    }
}

const HALVES: [Words; 2] = [[BAND, BAND, BAND, 0, 0, 0, 0, 0], [0, 0, 0, 0, BAND, BAND, BAND, 0]];

/// Each cell's peers, and the cell itself, for both digits.
static PEER_BANDS: [(Words, Words); CELLS] = {
    const fn split(cells: u128) -> Words {
        let [a, b, c] = [cells as u32 & BAND, (cells >> 27) as u32 & BAND, (cells >> 54) as u32];
        [a, b, c, 0, a, b, c, 0]
    }
    let (mut table, mut cell) = ([([0; 8], [0; 8]); CELLS], 0);
    while cell < CELLS {
        table[cell] = (split(PEERS[cell]), split(1 << cell));
        cell += 1;
    }
    table
};

#[inline(always)]
fn initial_candidates<B: Bands>(puzzle: &Digits) -> Candidates<B> {
    // This table has each digit's given cells, with the empty cells at index 0.
    let mut given = [[0_u32; 4]; 16];
    for (band, digits) in puzzle.0.as_chunks::<27>().0.iter().enumerate() {
        for (bit, &digit) in digits.iter().enumerate() {
            given[usize::from(digit) % 16][band] |= 1 << bit;
        }
    }
    let word =
        |digit: usize, band: usize| if digit > 9 { 0 } else { given[digit][band] | given[0][band] };
    let mut candidates = [B::each(0); 5];
    for (pair, first) in candidates.iter_mut().zip([1, 3, 5, 7, 9]) {
        *pair = B::from(array_of(|index| word(first + index / 4, index % 4)));
    }
    candidates
}

/// Applies singles and locked candidates until nothing changes. Returns `false` at a contradiction.
#[inline(always)]
fn propagate<B: Bands>(candidates: &mut Candidates<B>) -> bool {
    let (_, mut shared) = coverage(candidates);
    loop {
        let before = *candidates;
        // A loop for each stage lets the processor work on all five at once.
        let (mut claimed, mut placed, mut clashes) = (before, before, B::each(0));
        for index in 0..5 {
            // A naked single, a cell with one candidate, claims that digit for its row.
            let singles = candidates[index].without(shared);
            claimed[index] = rows_with(singles);
            candidates[index] = candidates[index].without(claimed[index]) | singles;
        }
        for pair in candidates.iter_mut() {
            *pair = locked_candidates_in_stacks(*pair);
        }
        for pair in candidates.iter_mut() {
            *pair = locked_candidates_in_bands(*pair);
        }
        for (index, &pair) in candidates.iter().enumerate() {
            let open = rows_with(pair & pair.minus(B::each(ROW_STARTS)));
            clashes = clashes | open & claimed[index];
            placed[index] = pair.without(open);
        }
        let (taken, taken_twice) = coverage(&placed);
        let mut removed = B::each(0);
        for index in 0..5 {
            candidates[index] = candidates[index].without(taken) | placed[index];
            removed = removed | before[index].without(candidates[index]);
        }
        let covered;
        (covered, shared) = coverage(candidates);
        if !(clashes | taken_twice | B::each(BAND).without(covered)).is_zero() {
            return false;
        }
        if removed.is_zero() {
            return true;
        }
    }
}

/// The cells that at least one digit has, and those that at least two have.
#[inline(always)]
fn coverage<B: Bands>(sets: &Candidates<B>) -> (B, B) {
    let (mut once, mut twice) = (sets[0], B::each(0));
    for &set in &sets[1..] {
        (once, twice) = (once | set, twice | once & set);
    }
    (once | once.other_digit(), twice | twice.other_digit() | once & once.other_digit())
}

/// The whole of each row that has any of `cells`.
#[inline(always)]
fn rows_with<B: Bands>(cells: B) -> B {
    let rest = B::each(BAND ^ ROW_ENDS);
    let ends = ((cells & rest).plus(rest) | cells) & B::each(ROW_ENDS);
    ends.plus(ends).minus(ends >> 8)
}

/// Locked candidates: in a band, a digit matches the three rows with the three boxes. This keeps
/// the intersections that are part of such a matching.
#[inline(always)]
fn locked_candidates_in_bands<B: Bands>(cells: B) -> B {
    let intersections = (cells | cells >> 1 | cells >> 2) & B::each(0o111_111_111);
    let (next, last) =
        (intersections >> 9 | intersections << 18, intersections >> 18 | intersections << 9);
    let kept = matched::<B, 3, 0o011_011_011, 0o100_100_100>(next, last);
    cells & (kept << 3).minus(kept)
}

/// Locked candidates for the three columns and three boxes of a stack.
#[inline(always)]
fn locked_candidates_in_stacks<B: Bands>(cells: B) -> B {
    let intersections = cells | cells >> 9 | cells >> 18;
    let kept = matched::<B, 1, 0o333, 0o444>(
        intersections.next_band(),
        intersections.next_band().next_band(),
    );
    cells & (kept | kept << 9 | kept << 18)
}

/// Of three places `STEP` bits apart, those that leave `a` and `b` one each of the other two.
#[inline(always)]
fn matched<B: Bands, const STEP: u32, const FIRST_TWO: u32, const THIRD: u32>(a: B, b: B) -> B {
    let either_way =
        a & rotated::<B, STEP, FIRST_TWO, THIRD>(b) | b & rotated::<B, STEP, FIRST_TWO, THIRD>(a);
    rotated::<B, STEP, FIRST_TWO, THIRD>(either_way)
}

#[inline(always)]
fn rotated<B: Bands, const STEP: u32, const FIRST_TWO: u32, const THIRD: u32>(places: B) -> B {
    places >> STEP & B::each(FIRST_TWO) | places << (2 * STEP) & B::each(THIRD)
}

/// A cell with few candidates and many open peers, and one of its digits from 0; `None` if solved.
#[inline(always)]
fn choose_guess<B: Bands>(candidates: &Candidates<B>) -> Option<(usize, usize)> {
    let (mut once, mut twice, mut thrice) = (B::each(0), B::each(0), B::each(0));
    for &set in candidates {
        (once, twice, thrice) = (once | set, twice | once & set, thrice | twice & set);
    }
    let (other_once, other_twice) = (once.other_digit(), twice.other_digit());
    let open = twice | other_twice | once & other_once;
    let over_two = thrice | thrice.other_digit() | twice & other_once | once & other_twice;
    let pairs = open.without(over_two);
    let choices: Words = if pairs.is_zero() { open } else { pairs }.into();
    let (words, pairs): ([Words; 5], Words) =
        (array_of(|pair| candidates[pair].into()), pairs.into());
    let places: &[[u32; 4]] = words.as_flattened().as_chunks().0;
    let mut best = 0;
    for cell in
        ones(u128::from(choices[0]) | u128::from(choices[1]) << 27 | u128::from(choices[2]) << 54)
    {
        let (mut digits, peers) = (0_u32, &PEER_BANDS[cell].0);
        // A guess that touches no other pair seldom leads far, so it is not worth rating.
        if best != 0 && join_bands(peers) & join_bands(&pairs) == 0 {
            continue;
        }
        for (digit, bands) in places[..9].iter().enumerate() {
            digits |= (bands[cell / 27] >> (cell % 27) & 1) << digit;
        }
        let (first, last) = (digits.trailing_zeros(), digits.ilog2());
        let mut rating = 1;
        for digit in [first, last] {
            let eliminated = join_bands(&places[digit as usize]) & join_bands(peers);
            rating *=
                2 + eliminated.count_ones() + 3 * (eliminated & join_bands(&pairs)).count_ones();
        }
        best = best.max(rating << 11 | first << 7 | cell as u32);
    }
    (best != 0).then_some((best as usize % 128, (best as usize >> 7) % 16))
}

#[inline(always)]
fn join_bands(bands: &[u32]) -> u128 {
    u128::from(bands[0]) | u128::from(bands[1]) << 32 | u128::from(bands[2]) << 64
}

#[inline(always)]
fn digits<B: Bands>(candidates: &Candidates<B>) -> Digits {
    let mut digits = Digits::EMPTY;
    for (pair, words) in candidates.map(Into::<Words>::into).into_iter().enumerate() {
        for (index, word) in words.into_iter().enumerate() {
            ones(word)
                .for_each(|bit| digits.0[index % 4 * 27 + bit] = (2 * pair + index / 4 + 1) as u8);
        }
    }
    digits
}
