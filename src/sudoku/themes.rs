//! Why a digit is wrong: the steps that rule it out, and the singles that it leads to a dead end by.

use super::digits::{CELLS, Digits, Unit, square};
use super::engine::{Candidates, Step, Technique, lesson, ruling_out};
use super::explanation::{MOST_STEPS_AT_A_GLANCE, explain};
use super::state::Move;
use crate::engine_kit::bits::ones;
use crate::midend::Reason;
use crate::words::counted;

/// A digit in a cell.
type Placement = (usize, u8);

/// The theme of the hardest among some steps.
pub fn theme_of(steps: &[Step]) -> &'static str {
    use Technique::*;
    match steps.iter().map(|step| step.technique).max() {
        Some(HiddenSingle) => "hidden-single",
        Some(NakedSingle) => "naked-single",
        Some(Pointing) => "pointing",
        Some(Claiming) => "claiming",
        Some(NakedPair | NakedTriple | NakedQuad) => "naked-subset",
        Some(HiddenPair | HiddenTriple | HiddenQuad) => "hidden-subset",
        Some(XWing | Swordfish | Jellyfish) => "fish",
        Some(XyWing | XyzWing | WWing) => "wing",
        _ => "contradiction",
    }
}

/// Tells why a digit is wrong in a grid that has no other wrong one. The moves are the singles that
/// it forces, up to a dead end, if they lead to one.
pub fn reason(digits: &Digits, wrong @ (cell, digit): Placement) -> (Reason, Vec<Move>) {
    let (at, steps, forced) =
        (square(cell), ruling_out(digits, cell, digit), to_dead_end(digits, wrong));
    let moves =
        forced.iter().flat_map(|it| &it.0).map(|&(cell, digit)| Move::Place(cell, digit)).collect();
    let reason = match (steps, forced) {
        (Some(steps), _) if steps.len() <= MOST_STEPS_AT_A_GLANCE => Reason::new(
            theme_of(&steps),
            format!("{at} cannot be {digit}, by {}", explain(&steps, ' ')),
        ),
        (_, Some((singles, end))) => {
            let then = if singles.is_empty() {
                String::new()
            } else {
                format!("it forces {}, and then ", counted(singles.len(), "more digit"))
            };
            let easier =
                lesson(digits).filter(|it| singles.len() > MOST_STEPS_AT_A_GLANCE && it.len() <= 2);
            let easier = easier
                .map(|steps| format!(" A sure digit is on offer, by {}", explain(&steps, ' ')));
            Reason::new(
                "contradiction",
                format!("Suppose that {at} is {digit}: {then}{end}.{}", easier.unwrap_or_default()),
            )
        }
        (Some(steps), _) => {
            let (count, last) = (steps.len(), explain(&steps[steps.len() - 1..], ' '));
            Reason::new(
                theme_of(&steps),
                format!(
                    "It takes {count} steps to rule {digit} out of {at}. The last is by {last}"
                ),
            )
        }
        _ => Reason::without_theme(format!(
            "No technique that I teach rules it out, but no solution has {digit} at {at}."
        )),
    };
    (reason, moves)
}

/// Follows the singles after a digit. Gives those that are needed to reach a dead end, and its words.
fn to_dead_end(digits: &Digits, (cell, digit): Placement) -> Option<(Vec<Placement>, String)> {
    let (mut start, mut singles) = (*digits, Vec::new());
    start.0[cell] = digit;
    let mut grid = start;
    while dead_end(&grid).is_none() {
        let (cell, digit) = singles_in(&grid).next()?;
        grid.0[cell] = digit;
        singles.push((cell, digit));
    }
    let end_after = |singles: &[Placement]| {
        let placed = singles.iter().try_fold(start, |mut grid, &(cell, digit)| {
            singles_in(&grid).any(|it| it == (cell, digit)).then(|| grid.0[cell] = digit)?;
            Some(grid)
        });
        dead_end(&placed?)
    };
    for place in (0..singles.len()).rev() {
        let fewer = [&singles[..place], &singles[place + 1..]].concat();
        if end_after(&fewer).is_some() {
            singles = fewer;
        }
    }
    end_after(&singles).map(|end| (singles, end))
}

fn singles_in(digits: &Digits) -> impl Iterator<Item = Placement> + use<> {
    let grid = Candidates::of(digits);
    let steps = [Technique::NakedSingle, Technique::HiddenSingle]
        .into_iter()
        .flat_map(move |it| it.steps(&grid));
    steps.filter_map(|step| step.places())
}

fn dead_end(digits: &Digits) -> Option<String> {
    let grid = Candidates::of(digits);
    if let Some(cell) =
        (0..CELLS).find(|&cell| digits.0[cell] == 0 && grid.digits_in(1 << cell) == 0)
    {
        return Some(format!("no digit fits {}", square(cell)));
    }
    Unit::all().find_map(|unit| {
        let placed = ones(unit.cells()).fold(0_u16, |all, cell| all | 1 << digits.0[cell] >> 1);
        let missing = ones(0x1ff & !placed & !grid.digits_in(unit.cells())).next()?;
        Some(format!("{unit} has no place for {}", missing + 1))
    })
}
