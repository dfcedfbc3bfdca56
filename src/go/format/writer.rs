//! Writes a game as SGF, format 4.

use crate::go::board::Board;
use crate::go::count::Count;
use crate::go::moves::MAX_MOVES;
use crate::go::points::Points;
use crate::go::record::{Outcome, Record, Step};
use crate::go::rules::RuleSet;
use crate::go::state::{Phase, State};
use crate::model::colour::Colour;
use crate::model::komi::result;

pub const HEADER: &str = "(;GM[1]FF[4]CA[UTF-8]AP[cli-games:";
const NODES_IN_A_LINE: usize = 12;

pub fn text(state: &State) -> String {
    text_in_phase(state, state.phase())
}

/// Whether the file is just what `text` writes for the game that was read from it. The version in its
/// header and its line endings may differ.
pub fn is_text_of(record: &Record, file: &[u8]) -> bool {
    let phase = match (record.result, record.dead) {
        (Some(Outcome::Resigned { winner }), _) => Phase::Resigned(winner.other()),
        (Some(_), Some(dead)) => Phase::Counted(dead),
        (None, Some(dead)) => Phase::Counting(dead),
        (_, None) => Phase::Playing,
    };
    let content = |text: &str| {
        let (_version, rest) = text.strip_prefix(HEADER)?.split_once(']')?;
        Some(rest.trim_end().replace("\r\n", "\n"))
    };
    let written = text_in_phase(&State::at_end_of(record), phase);
    str::from_utf8(file).is_ok_and(|file| content(file) == content(&written))
}

fn text_in_phase(state: &State, phase: Phase) -> String {
    let (board, size, mut steps) = (state.board(), state.board().size(), state.steps());
    // Only the passes that end the longest game lie beyond what can be read back.
    steps.truncate(MAX_MOVES);
    let values = |points: Points| {
        let letter = |index: usize| char::from(b'a' + index as u8);
        let each = points
            .iter()
            .map(|point| format!("[{}{}]", letter(point.column()), letter(size - 1 - point.row())));
        if points.is_empty() { "[]".to_owned() } else { each.collect() }
    };
    let rules = rules_to_name(state);
    let mut root =
        format!("{HEADER}{}]SZ[{size}]KM[{}]RU[{rules}]", env!("CARGO_PKG_VERSION"), state.komi);
    // Sabaki gives White a point for each stone in `HA` whenever it counts by area.
    let has_handicap = state.handicap() > 0 && rules != RuleSet::Nz;
    if has_handicap && matches!(steps[..], [Step::Set(..), ..]) {
        root += &format!("HA[{}]", state.handicap());
    }
    match phase {
        Phase::Resigned(loser) => root += &format!("RE[{}+R]", loser.other().initial()),
        Phase::Counted(dead) => root += &format!("RE[{}]", result(state.lead(dead))),
        _ => {}
    }
    let mut marks = String::new();
    if let Phase::Counting(dead) | Phase::Counted(dead) = phase {
        let living = board.with(dead, None);
        let [black, white] = Count::new(state, dead).owned.map(|it| values(it & living.empty()));
        // Dead stones are dimmed too, since one on neutral ground is in nobody's territory.
        marks = format!("\nTB{black}\nTW{white}\nDD{}", values(dead));
    }
    let property = |step: &Step| match *step {
        Step::Play(colour, point) => {
            format!("{}{}", colour.initial(), values(point.into_iter().collect()))
        }
        Step::Set(colour, points) => {
            format!("A{}{}", colour.map_or('E', Colour::initial), values(points))
        }
        Step::Turn(colour) => format!("PL[{}]", colour.initial()),
    };
    // The first position goes in the root, where other programs look for it.
    let set_up = steps.iter().take_while(|step| !matches!(step, Step::Play(..))).count();
    let start = steps[..set_up].iter().fold(Board::new(size), |board, step| match *step {
        Step::Set(colour, points) => board.with(points, colour),
        _ => board,
    });
    for colour in Colour::BOTH.into_iter().filter(|&colour| !start.stones(colour).is_empty()) {
        root += &property(&Step::Set(Some(colour), start.stones(colour)));
    }
    match steps.get(set_up) {
        None => root += &property(&Step::Turn(state.to_move())),
        Some(&Step::Play(Colour::White, _)) if set_up > 0 && !has_handicap => {
            root += &property(&Step::Turn(Colour::White));
        }
        _ => {}
    }
    // `KO` tells a reader that an illegal move is meant.
    let mut replay = State::new(size, state.komi);
    let nodes = Vec::from_iter(steps.iter().map(|step| {
        let mark = replay.objection_to(*step, rules.suicide()).map_or("", |_| "KO[]");
        replay.follow(*step);
        property(step) + mark
    }));
    let line = |nodes: &[String]| format!("\n;{}", nodes.join(";"));
    let moves: String = nodes[set_up..].chunks(NODES_IN_A_LINE).map(line).collect();
    format!("{root}{moves}{marks})\n")
}

/// Other programs do not know `area`. The Chinese rules count as it does in an even game, and New
/// Zealand's also with a handicap or a suicide.
fn rules_to_name(state: &State) -> RuleSet {
    match state.rules {
        RuleSet::Area if state.handicap() > 0 || state.has_had_suicide() => RuleSet::Nz,
        RuleSet::Area => RuleSet::Chinese,
        rules => rules,
    }
}
