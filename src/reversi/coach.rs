//! Reversi's hints and review: the discs that each move costs, and the principle that it breaks.

use super::board::SIZE;
use super::state::{Move, State};
use super::themes;
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Verdict};
use crate::model::Rating;
use crate::words::{Message, counted, listed, wrapped};

const LEAST_MISTAKE: f64 = 6.0;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        side_names: ["Black", "White"],
        usual_idea: "Turn few discs, and leave your opponent few good moves.",
        ..ReviewTerms::new("lead in discs at the end, with best play", "discs")
    };

    const LESSONS: &[&str] = &[
        include_str!("lessons/corners.txt"),
        include_str!("lessons/beside-a-corner.txt"),
        include_str!("lessons/mobility.txt"),
        include_str!("lessons/walls.txt"),
        include_str!("lessons/edges.txt"),
        include_str!("lessons/parity.txt"),
    ];

    fn hint(_: &Self, ratings: &[Rating<Move>]) -> Message {
        let (Rating { action: best, is_exact, .. }, margin) = (ratings[0], ratings[0].value as i32);
        let discs = counted(margin.unsigned_abs(), "disc");
        let verdict = match (is_exact, margin) {
            (true, 1..) => format!("wins by {discs} with best play"),
            (true, 0) => "draws with best play".to_owned(),
            (true, _) => format!("loses least: by {discs} with best play"),
            (false, 1..) => format!("looks best, to end about {discs} ahead"),
            (false, 0) => "looks best, to end about even".to_owned(),
            (false, _) => format!("looks best, to end about {discs} behind"),
        };
        let others = ratings[1..].iter().map(|it| format!("{} {:+}", it.action, it.value));
        let others = match ratings.len() {
            1 => "It is the only move.".to_owned(),
            _ => format!("The other moves' margins: {}.", listed(others, "and")),
        };
        Message::about(
            [SIZE.square(best.0)],
            wrapped(&format!("Hint: {best} {verdict}.\n{others}")),
        )
    }

    fn is_mistake(_: &Self, best: f64, value: f64) -> bool {
        best - value >= LEAST_MISTAKE
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let verdict = Verdict::new(it, &rate(it.view, Some(it.action)));
        let sign = |margin: f64| (margin as i32).signum();
        let is_decisive = sign(verdict.best_value()) > sign(verdict.value)
            && (verdict.is_exact || verdict.is_mistake);
        let is_fatal = is_decisive && verdict.value < 0.0;
        Verdict { is_decisive, is_fatal, is_mistake: verdict.is_mistake || is_decisive, ..verdict }
    }

    fn cost(_: &Decision<Self>, verdict: &Verdict) -> String {
        format!("cost {}", counted(verdict.loss as u32, "disc"))
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        let Reason { theme, why } =
            themes::reason(it.view, &it.line, &it.refutation).unwrap_or_default();
        let (best, played, [better, worse]) =
            (it.line[0], it.refutation[0], it.values.map(|it| ending(it as i32)));
        let basis = if it.is_exact { "With best play" } else { "By the engine's estimate" };
        let why = format!("{why} {basis}, {best} {better}, and {played} {worse}.");
        Reason { theme, why: why.trim_start().to_owned() }
    }

    fn name(_: &Self, square: &Move) -> Message {
        Message::about([SIZE.square(square.0)], square.to_string())
    }

    fn worth(_: &Self, rating: &Rating<Move>) -> (String, String) {
        (format!("{:+}", rating.value), ending(rating.value as i32))
    }
}

pub fn ending(margin: i32) -> String {
    match margin {
        1.. => format!("wins by {margin}"),
        0 => "draws".to_owned(),
        _ => format!("loses by {}", -margin),
    }
}
