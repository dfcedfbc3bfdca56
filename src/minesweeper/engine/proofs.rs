//! The plainest proof of each square that one number settles, or two that overlap.
//!
//! The deducer stops at the first safe square, for speed. These proofs go on in rounds, for
//! teaching.

use crate::engine_kit::Sorting;
use crate::minesweeper::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    Number(usize),
    /// The first number needs all its own squares, and all that the second allows of the shared ones.
    Overlap(usize, usize),
}

#[derive(Clone, Copy)]
pub struct Proof {
    pub is_mined: bool,
    pub grounds: Grounds,
    /// A proof rests only on those of earlier rounds. The first round is 0.
    pub round: usize,
    /// Whether any round so far has needed two numbers.
    pub follows_overlap: bool,
}

/// A proof for each cell that has one. The view must be of a real board.
pub fn proofs(view: &View) -> Vec<Option<Proof>> {
    let (mut proofs, mut follows_overlap) = (vec![None::<Proof>; view.size.area()], false);
    for round in 0.. {
        let clue = |cell: usize| {
            let open = Vec::from_iter(view.covered_around(cell).filter(|&it| proofs[it].is_none()));
            let is_mined = |&it: &usize| proofs[it].is_some_and(|proof| proof.is_mined);
            let needed = usize::from(view.numbers[cell]?)
                - view.covered_around(cell).filter(is_mined).count();
            (!open.is_empty()).then_some((open, needed))
        };
        let clues = Vec::from_iter((0..view.size.area()).map(clue));
        let each =
            || clues.iter().enumerate().filter_map(|(cell, clue)| Some((cell, clue.as_ref()?)));
        let mut found = Vec::new();
        for (cell, (open, needed)) in each().filter(|(_, it)| it.1 == 0 || it.1 == it.0.len()) {
            found.extend(open.iter().map(|&it| (it, *needed > 0, Grounds::Number(cell))));
        }
        let needs_pairs = found.is_empty();
        for (cell, (open, needed)) in each().filter(|_| needs_pairs) {
            for other in open.iter().flat_map(|&it| view.size.around(it)) {
                let Some((theirs, allowed)) = &clues[other] else { continue };
                let own = open.iter().filter(|it| !theirs.contains(it));
                if *needed == allowed + own.clone().count() {
                    let rest = theirs.iter().filter(|it| !open.contains(it)).map(|&it| (it, false));
                    let settled = own.map(|&it| (it, true)).chain(rest);
                    found.extend(
                        settled.map(|(it, mined)| (it, mined, Grounds::Overlap(cell, other))),
                    );
                }
            }
        }
        if found.is_empty() {
            break;
        }
        follows_overlap |= needs_pairs;
        for (cell, is_mined, grounds) in found {
            proofs[cell].get_or_insert(Proof { is_mined, grounds, round, follows_overlap });
        }
    }
    proofs
}

/// A minimal set of numbers near a cell that prove it mined or safe. There is none if the proof
/// takes distant numbers or the count of mines.
pub fn witnesses(view: &View, cell: usize, is_mined: bool) -> Option<Vec<usize>> {
    const REACH: usize = 4;
    let distance = |other| view.distance(cell, other);
    let is_clue =
        |&it: &usize| view.numbers[it].is_some() && view.covered_around(it).next().is_some();
    let mut numbers =
        Vec::from_iter((0..view.size.area()).filter(|&it| distance(it) <= REACH).filter(is_clue));
    numbers.order_by_key(|&it| distance(it));
    let contradict = |numbers: &[usize]| {
        let mut mines = vec![None; view.size.area()];
        mines[cell] = Some(!is_mined);
        !may_fit(view, numbers, &mut mines, &mut 20_000)
    };
    contradict(&numbers).then_some(())?;
    for place in (0..numbers.len()).rev() {
        let fewer = [&numbers[..place], &numbers[place + 1..]].concat();
        if contradict(&fewer) {
            numbers = fewer;
        }
    }
    Some(numbers)
}

/// Finds by backtracking whether the undecided cells can satisfy the numbers. The answer is yes
/// once no tries are left.
fn may_fit(view: &View, numbers: &[usize], mines: &mut [Option<bool>], tries: &mut u32) -> bool {
    let count =
        |number, state| view.covered_around(number).filter(|&it| mines[it] == state).count();
    let is_possible = |&number: &usize| {
        let (laid, wanted) =
            (count(number, Some(true)), view.numbers[number].map_or(0, usize::from));
        (laid..=laid + count(number, None)).contains(&wanted)
    };
    if !numbers.iter().all(is_possible) {
        return false;
    }
    let open =
        numbers.iter().flat_map(|&it| view.covered_around(it)).find(|&it| mines[it].is_none());
    let Some(open) = open.filter(|_| *tries > 0) else { return true };
    *tries -= 1;
    let fits = [false, true].into_iter().any(|is_mined| {
        mines[open] = Some(is_mined);
        may_fit(view, numbers, mines, tries)
    });
    mines[open] = None;
    fits
}
