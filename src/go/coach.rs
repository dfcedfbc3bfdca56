//! Go's hints and review: the chance of winning that each move costs, and the tactic it misses.

use super::drawing::square;
use super::moves::{Action, Move};
use super::state::{Phase, State};
use super::themes::{self, aim, purpose};
use super::{engine, narration};
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Verdict};
use crate::model::{Position, Rating, Rules};
use crate::words::{Message, listed, wrapped};

const LEAST_MISTAKE: f64 = 0.1;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        baseline: 50.0,
        chart_unit: "%",
        side_names: ["Black", "White"],
        usual_idea: "No stones need saving at once, so take the biggest open space.",
        plain_themes: &["early-pass"],
        ..ReviewTerms::new("chance of winning, as an estimate", "in chance of winning")
    };

    const LESSONS: &[&str] = &[
        include_str!("lessons/liberties.txt"),
        include_str!("lessons/atari.txt"),
        include_str!("lessons/self-atari.txt"),
        include_str!("lessons/ladders.txt"),
        include_str!("lessons/nets.txt"),
        include_str!("lessons/cuts.txt"),
        include_str!("lessons/ko.txt"),
        include_str!("lessons/two-eyes.txt"),
        include_str!("lessons/life-and-death.txt"),
        include_str!("lessons/big-moves.txt"),
        include_str!("lessons/ending.txt"),
        include_str!("lessons/a-whole-game.txt"),
    ];

    fn hint(state: &Self, ratings: &[Rating<Action>]) -> Message {
        if let Phase::Counting(marked) = state.phase() {
            let dead = engine::dead_stones(state.board());
            let (looks, stones) = (
                if dead == marked { "right" } else { "wrong" },
                narration::dead_stones(state.board(), dead),
            );
            let text = wrapped(&format!("Hint: the count looks {looks}. {stones}"));
            return Message::about(dead.iter().map(|point| square(state, point)), text);
        }
        let Some(point) = ratings[0].action.0.stone() else {
            return "Hint: pass. Nothing is left to gain.".into();
        };
        let (aim, mover, percent) =
            (purpose(state, point), state.to_move(), (100.0 * ratings[0].value).round());
        let mut text =
            format!("Hint: {point}{aim}. {mover}'s chance of winning is then about {percent}%.");
        let others =
            Vec::from_iter(ratings[1..].iter().filter_map(|it| it.action.0.stone()).take(2));
        if !others.is_empty() {
            text += &format!("\nAlso worth a look: {}.", listed(others, "and"));
        }
        Message::about([square(state, point)], wrapped(&text))
    }

    fn theme_of_hint(state: &Self, best: &Action) -> Option<&'static str> {
        Some(aim(state, best.0.stone()?)?.0)
    }

    fn is_mistake(_: &Self, best: f64, value: f64) -> bool {
        best - value >= LEAST_MISTAKE
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let mut ratings = rate(it.view, Some(it.action));
        // The engine cannot know which stones the players then agreed to be dead.
        if let (Phase::Counted(_), [played, best]) = (it.after.phase(), &mut ratings[..])
            && best.action.0.stone().is_some()
        {
            let wins = it.after.winner().map(|winner| winner == it.view.side_to_move());
            played.value = wins.map_or(0.5, f64::from);
        }
        let verdict = Verdict::new(it, &ratings);
        let is_fatal = verdict.is_mistake && verdict.best_value() >= 0.5 && verdict.value < 0.5;
        Verdict { standing: 100.0 * verdict.value, is_fatal, ..verdict }
    }

    fn cost(_: &Decision<Self>, verdict: &Verdict) -> String {
        let [before, after] = [verdict.best_value(), verdict.value].map(|chance| 100.0 * chance);
        format!("cut the chance of winning from {before:.0}% to {after:.0}%")
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        themes::reason(it)
    }

    fn name(state: &Self, action: &Action) -> Message {
        match action.0 {
            Move::Stone(point) => Message::about([square(state, point)], point.to_string()),
            Move::Resign => "a resignation".into(),
            Move::Pass(_) => "a pass".into(),
            _ => action.to_string().into(),
        }
    }

    fn worth(_: &Self, rating: &Rating<Action>) -> (String, String) {
        let percent = (100.0 * rating.value).round();
        (percent.min(99.0).to_string(), format!("wins {percent}% of the time"))
    }
}
