//! The words for a step of each technique, which a person can follow on the grid of candidates.

use super::digits::{CellSet, DigitSet, Unit, square};
use super::engine::{
    Candidates, Claim, Link, Net, Pattern, Rectangle, Rule, Source, Step, Technique,
};
use crate::engine_kit::bits::ones;
use crate::words::{WIDTH, listed, wrapped_to};

/// A longer lesson is hard to follow without seeing the candidates that each step leaves.
pub const MOST_STEPS_AT_A_GLANCE: usize = 4;

/// Puts steps into words, with `gap` between them. A step with a proof ends in a newline instead.
pub fn explain(steps: &[Step], gap: char) -> String {
    let mut text = String::new();
    for (index, step) in steps.iter().enumerate() {
        let (claim, proof) = (claim_of(step), proof_of(&step.pattern));
        text += &format!("{}: {claim}.", step.technique);
        text.extend(
            proof.iter().map(|line| {
                format!("\n  {}.", wrapped_to(WIDTH - 5, line).replace('\n', "\n    "))
            }),
        );
        if index + 1 < steps.len() {
            text += &format!("{}Then, ", if proof.is_empty() { gap } else { '\n' });
        }
    }
    text
}

fn claim_of(step: &Step) -> String {
    let reason = match step.pattern {
        Pattern::Subset { ref units, cells, digits } => {
            let (all, digits, unit) = (squares(cells, "and"), named(digits, "and"), units.first());
            let unit = unit.map(Unit::to_string).unwrap_or_default();
            match step.technique {
                Technique::HiddenSingle => return format!("in {unit}, only {all} can be {digits}"),
                Technique::NakedSingle => return format!("{all} can only be {digits}"),
                Technique::Pointing | Technique::Claiming => {
                    let either = squares(cells, "or");
                    format!("in {unit}, {digits} must be at {either}, within {}", units[1])
                }
                Technique::NakedPair | Technique::NakedTriple | Technique::NakedQuad => {
                    format!("in {unit}, {all} can hold only {digits}")
                }
                _ => format!("in {unit}, {digits} fit only at {all}"),
            }
        }
        Pattern::Fish { digit, ref base, cells, .. } if step.technique == Technique::XWing => {
            let (lines, corners) = (listed(base, "and"), squares(cells, "and"));
            format!("in {lines}, {} must take two opposite corners of {corners}", digit + 1)
        }
        Pattern::Fish { digit, ref base, ref cover, fins, .. } => {
            fish(digit + 1, base, cover, fins)
        }
        Pattern::Wing { pivot, digits, holders, forced } => format!(
            "{} is {}, which makes {} hold {}",
            square(pivot),
            named(digits, "or"),
            squares(holders, "or"),
            forced + 1
        ),
        Pattern::Rectangle(ref it) => rectangle(it),
        Pattern::Colouring { digit, colours, clash } => colouring(digit + 1, colours, clash),
        Pattern::Chain(ref links) => either_end(links[0].start, links[links.len() - 1].end),
        Pattern::Net(_) => return ruled_out(step.rules_out),
    };
    match step.pattern {
        Pattern::Subset { .. } => format!("{reason}, so {}", none_can_be(step.rules_out)),
        _ => format!("{reason}, so {}", ruled_out(step.rules_out)),
    }
}

fn fish(digit: usize, base: &[Unit], cover: &[Unit], fins: CellSet) -> String {
    let [lines, crossing] =
        [base, cover].map(|units| if units[0].0 < 9 { "row" } else { "column" });
    let numbered = |kind: &str, units: &[Unit]| {
        format!("{kind}s {}", listed(units, "and").replace(&format!("{kind} "), ""))
    };
    let (base, cover) = (numbered(lines, base), numbered(crossing, cover));
    let taken = format!("{lines}s take the {digit} of each of those {crossing}s");
    match (fins.count_ones(), squares(fins, "or")) {
        (0, _) => format!("in {base}, {digit} fits only in {cover}. Those {taken}"),
        (_, fins) => format!(
            "in {base}, {digit} fits only in {cover}, or at {fins}. Either {fins} is {digit}, or \
             those {taken}"
        ),
    }
}

fn rectangle(it: &Rectangle) -> String {
    let (both, others) = (named(it.digits, "and"), it.corners ^ it.plain);
    let way_out = match &it.locked {
        Some((digit, units)) => {
            format!(", and in {}, {} fits only at those corners", listed(units, "and"), digit + 1)
        }
        None if it.extra == 0 => String::new(),
        None => {
            format!(". The only way out is {} at {}", named(it.extra, ""), squares(others, "or"))
        }
    };
    format!(
        "if {} held just {both}, those could swap, and the puzzle would have two solutions. Now {} \
         can hold nothing else{way_out}",
        squares(it.corners, "and"),
        squares(it.plain, "and"),
    )
}

fn colouring(digit: usize, colours: [CellSet; 2], clash: Option<Unit>) -> String {
    let [first, second] = colours.map(|cells| squares(cells, "and"));
    let clash = clash.map(|unit| format!(". The first would give {unit} two {digit}s"));
    format!(
        "wherever a row, column or box has two places for {digit}, just one is right. Following \
         such pairs, {digit} is either at {first}, or else at {second}{}",
        clash.unwrap_or_default()
    )
}

fn either_end(start: Claim, end: Claim) -> String {
    match start {
        Claim { digit, cells } if digit == end.digit => {
            is(Claim { digit, cells: cells | end.cells })
        }
        Claim { digit, cells } if cells == end.cells && cells.is_power_of_two() => {
            format!("{} is {}", squares(cells, ""), named(1 << digit | 1 << end.digit, "or"))
        }
        _ => {
            let [first, last] = [start, end]
                .map(|it| format!("{} is at {}", it.digit + 1, squares(it.cells, "or")));
            format!("{first}, or else {last}")
        }
    }
}

/// The lines that show why a chain or a net holds.
fn proof_of(pattern: &Pattern) -> Vec<String> {
    match pattern {
        Pattern::Chain(links) => {
            let lines = links.iter().enumerate().map(|(index, link)| match index {
                0 => format!("If {}, then {}", is_not(link.start), follows(link)),
                _ => format!("Then {}, so {}", is_not(link.start), follows(link)),
            });
            let (start, end) = (links[0].start, links[links.len() - 1].end);
            let is_circle = start.digit == end.digit && end.cells & !start.cells == 0;
            lines.chain(is_circle.then(|| "That contradicts the start".to_owned())).collect()
        }
        Pattern::Net(net) => consequences(net),
        _ => Vec::new(),
    }
}

fn follows(link: &Link) -> String {
    let (digit, place) = (link.end.digit + 1, squares(link.end.cells, "or"));
    match link.source {
        Source::Unit(unit) => format!("{unit} has its {digit} at {place}"),
        Source::Set(cells, _) if cells.is_power_of_two() => format!("it is {digit}"),
        Source::Set(cells, digits) => format!(
            "{} must hold {}, with {digit} at {place}",
            squares(cells, "and"),
            named(digits ^ 1 << link.start.digit, "and")
        ),
    }
}

fn consequences(net: &Net) -> Vec<String> {
    let supposed = format!("Suppose that {} is {}", square(net.supposed.0), net.supposed.1 + 1);
    let singles = net.singles.iter().map(|&(rule, (cell, digit))| match rule {
        Rule::DigitFor(_) => format!("Then {} can only be {}", square(cell), digit + 1),
        Rule::PlaceIn(unit, _) => format!("Then {unit} has its {} at {}", digit + 1, square(cell)),
    });
    let broken = match net.broken {
        Rule::DigitFor(cell) => format!("But then {} has no candidate left", square(cell)),
        Rule::PlaceIn(unit, digit) => format!("But then {unit} has no place for {}", digit + 1),
    };
    [supposed].into_iter().chain(singles).chain([broken]).collect()
}

fn is(claim: Claim) -> String {
    format!("{} is {}", squares(claim.cells, "or"), claim.digit + 1)
}

fn is_not(claim: Claim) -> String {
    let verb = if claim.cells.is_power_of_two() { "is" } else { "are" };
    format!("{} {verb} not {}", squares(claim.cells, "and"), claim.digit + 1)
}

/// Tells the lost candidates a digit at a time, unless the same cells lose every digit.
fn ruled_out(lost: Candidates) -> String {
    let (cells, digits) = (lost.cells(), lost.digits_in(!0));
    if lost == Candidates::at(cells, digits) {
        return none_can_be(lost);
    }
    listed(ones(digits).map(|digit| none_can_be(lost & Candidates::at(cells, 1 << digit))), "and")
}

fn none_can_be(lost: Candidates) -> String {
    format!("{} cannot be {}", squares(lost.cells(), "and"), named(lost.digits_in(!0), "or"))
}

fn squares(cells: CellSet, conjunction: &str) -> String {
    listed(ones(cells).map(square), conjunction)
}

pub fn named(digits: DigitSet, conjunction: &str) -> String {
    listed(ones(digits).map(|digit| digit + 1), conjunction)
}

/// The cells that a step's words are about.
pub fn cells_of(step: &Step) -> CellSet {
    let pattern = match &step.pattern {
        Pattern::Subset { cells, .. } if step.places().is_some() => return *cells,
        Pattern::Subset { cells, .. } | Pattern::Fish { cells, .. } => *cells,
        Pattern::Wing { pivot, holders, .. } => 1 << pivot | holders,
        Pattern::Rectangle(rectangle) => rectangle.corners,
        Pattern::Colouring { colours, .. } => colours[0] | colours[1],
        Pattern::Chain(links) => {
            links.iter().fold(0, |all, it| all | it.start.cells | it.end.cells)
        }
        Pattern::Net(net) => net.singles.iter().fold(0, |all, (_, (cell, _))| all | 1 << cell),
    };
    pattern | step.rules_out.cells()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::engine::lesson;

    #[test]
    fn each_kind_of_pattern_has_its_words() {
        for (grid, words) in EXAMPLES {
            let text = explain(&lesson(&grid.parse().unwrap()).unwrap(), '\n');
            assert!(text.starts_with(words), "{text}");
        }
    }

    const EXAMPLES: &[(&str, &str)] = &[
        (
            "1..2.64932.....1.59...1.6.2.241...5.79..25314531....2.3.2.9154.457382961.19..423.",
            "swordfish: in rows 2, 5 and 7, 6 fits only in columns b, c and d. Those rows take \
             the 6 of each of those columns, so d6 and d9 cannot be 6.",
        ),
        (
            "1..457...6..132...7..689.1.975826134412973..88365419..348765291597218346261394785",
            "XYZ-wing: g2 is 4, 5 or 8, which makes b2, g2 or g3 hold 5, so h2 cannot be 5.",
        ),
        (
            "...49..2..942..68....16...4.83.....662...43.8.753861.2...8.14..3486792157..54.8..",
            "W-wing: a2 or e5 is 5, so e2 cannot be 5.
  If a2 is not 5, then it is 1.
  Then a4 is not 1, so row 4 has its 1 at e4.
  Then e5 is not 1, so it is 5.",
        ),
        (
            "9.24...763569178244.......9..3.9..8..6958.437......9.....179..3.3584679..9.2....8",
            "unique rectangle: if e1, f1, e9 and f9 held just 3 and 5, those could swap, and \
             the puzzle would have two solutions. Now e1, e9 and f9 can hold nothing else, so \
             f1 cannot be 3 or 5.",
        ),
        (
            "..3..9.4..82..691..5.....7.....271.4..73.8526....15.97..1....696..7.1..2..4.6..51",
            "naked quad: in column a, a1, a2, a3 and a5 can hold only 1, 4, 7 and 9, so a4, a6, \
             a7 and a9 cannot be 4, 7 or 9.",
        ),
        (
            "3....9.5.....8....5....26....8.5.79.9.12..5.875.9.8..489.42.1..4...93......86....",
            "finned X-wing: in columns a and f, 6 fits only in rows 2 and 4, or at f5. Either \
             f5 is 6, or those columns take the 6 of each of those rows, so d4 cannot be 6.",
        ),
        (
            "5.68..3.23.8.27..9..9...8.1.8.4...9.....8..2...4.7.1838..6..2159.125.7.8.5271893.",
            "simple colouring: wherever a row, column or box has two places for 4, just one is \
             right. Following such pairs, 4 is either at a3, g5 and i9, or else at g2, i5, h8 \
             and a9, so b2 and h3 cannot be 4.",
        ),
        (
            ".26.435.19.4........5..7.42.9....216652..148.4.1......2.75..1..16..32...54...8.2.",
            "X-chain: i5 or f7 is 9, so i7 cannot be 9.
  If i5 is not 9, then row 5 has its 9 at d5 or e5.
  Then f6 is not 9, so column f has its 9 at f7.",
        ),
        (
            "3.4..75.18.2.3...41..4.9.834...6.3.7.3...48.9..85.3.46.43.....2.8..4..355.73..4.8",
            "almost locked sets: d1 or c3 is 6, so b1 cannot be 6.
  If d1 is not 6, then d1, e1 and e3 must hold 2, 5 and 8, with 5 at e3.
  Then c3 is not 5, so it is 6.",
        ),
        (
            "..2....7....52.4.3.....812..63.94...79..56...52418.9......79..22..6.5.1.4..8123..",
            "alternating chain: h5 is 3 or 4, so h5 cannot be 8.
  If h5 is not 4, then column h has its 4 at h7.
  Then d7 is not 4, so it is 3.
  Then d5 is not 3, so row 5 has its 3 at h5.",
        ),
        (
            "5...84....73.5.4.2...6.3.5..2751.3......3..2...8.42..1.....5.....136.2.52.549...8",
            "forcing net: b1 cannot be 6.
  Suppose that b1 is 6.
  Then the top right box has its 6 at h2.
  Then b9 can only be 3.
  Then row 9 has its 6 at g9.
  Then the middle left box has its 3 at a6.
  But then row 6 has no place for 6.",
        ),
    ];
}
