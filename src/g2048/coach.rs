//! The hints and review of 2048: the chance that each slide throws away, apart from luck.

use super::engine::points_without_risk;
use super::narration::made;
use super::state::{Action, State, key};
use super::themes;
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::model::grid::Direction;
use crate::words::Message;

/// A mistake costs at least this share of the points to come. It is small, since the AI can mend
/// most of the harm. A smaller difference may be only the network's error.
const LEAST_MISTAKE: f64 = 0.002;
/// A tile that costs less than this share is not worth a mention.
const BAD_LUCK: f64 = 0.05;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        luck,
        chart_unit: "%",
        where_to_look: Some("Look at your largest tiles, and at what each slide does to them."),
        usual_idea: "Keep the large tiles in order in their corner, and merge towards them.",
        ..ReviewTerms::new("chance of a long game, if the AI took over", "expected points")
    };

    const LESSONS: &[&str] = &[
        include_str!("lessons/corner.txt"),
        include_str!("lessons/chain.txt"),
        include_str!("lessons/trapped-tiles.txt"),
        include_str!("lessons/forced-moves.txt"),
        include_str!("lessons/room.txt"),
    ];

    fn hint(state: &Self, ratings: &[Rating<Action>]) -> Message {
        let (board, Rating { action: best, value: most, .. }) = (state.board(), &ratings[0]);
        let tiles = if let Action::Slide(way) = *best { made(board, way) } else { None };
        let effect = tiles.map_or(String::new(), |tiles| format!(", which makes {tiles}"));
        let mut text = format!("Hint: {}{effect}.", named(*best));
        for Rating { action, value, .. } in &ratings[1..] {
            let verdict = match (most - value) / most.max(1.0) {
                ..LEAST_MISTAKE => "is about as good",
                ..0.02 => "is a little worse",
                ..0.5 => "is worse",
                _ => "may well lose the game",
            };
            text += &format!("\n  {} {verdict}", named(*action));
        }
        for blocked in Direction::ALL.into_iter().filter(|&way| board.slid(way).is_none()) {
            text += &format!("\n  {} changes nothing", named(Action::Slide(blocked)));
        }
        text.into()
    }

    fn role(action: &Action) -> Role {
        if *action == Action::Continue { Role::Note } else { Role::Decision }
    }

    /// No slide matters while the tiles are small, whatever the network makes of an odd board.
    fn is_mistake(state: &Self, best: f64, value: f64) -> bool {
        let is_opening = state.board().highest() < 1 << (state.board().side().min(4) + 2);
        !is_opening && best - value >= (LEAST_MISTAKE * best).max(1.0)
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let worth = rate(it.after, None).first().map_or(0.0, |best| best.value.round());
        let mut ratings = rate(it.view, Some(it.action));
        ratings.iter_mut().for_each(|rating| rating.value = rating.value.round());
        let verdict = Verdict::new(it, &ratings);
        let luck = (it.after.points() - it.view.points()) as f64 + worth - verdict.value;
        let (is_stuck, standing) = (it.after.board().is_stuck(), safety(it.view, verdict.value));
        Verdict { luck, is_decisive: is_stuck, is_fatal: is_stuck, standing, ..verdict }
    }

    /// A value is the chance of going on, times the points that are then to come.
    fn cost(it: &Decision<Self>, verdict: &Verdict) -> String {
        let (next, lost) =
            (2 * it.view.board().highest(), percent_lost(verdict.best_value(), verdict.value));
        format!("cut the chance of reaching {next} by {lost}")
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        match (it.line[0], it.refutation[0]) {
            (Action::Slide(best), Action::Slide(played)) => {
                themes::reason(it.view.board(), best, played)
            }
            _ => Reason::default(),
        }
    }

    fn aftermath(it: &Decision<Self>, verdict: &Verdict) -> String {
        let Action::Slide(way) = *it.action else { return String::new() };
        match it.view.board().slid(way).map_or(0.0, themes::chance_of_ending) {
            _ if !verdict.is_decisive || verdict.is_mistake => String::new(),
            100.0.. => {
                "No new tile could have left a move, so the game was lost before this.".to_owned()
            }
            risk @ 50.0.. => {
                format!("No move was safe: the new tile ends the game {risk:.0}% of the time.")
            }
            risk => {
                format!("The new tile was bad luck: it ends the game only {risk:.0}% of the time.")
            }
        }
    }

    fn name(_: &Self, action: &Action) -> Message {
        named(*action).into()
    }

    fn worth(state: &Self, rating: &Rating<Action>) -> (String, String) {
        (String::new(), format!("is {:.1}% safe", safety(state, rating.value)))
    }
}

/// The chance in percent that the AI would play on for long, from a move of this value.
fn safety(state: &State, value: f64) -> f64 {
    (100.0 * value / f64::from(points_without_risk(state.board()))).min(100.0)
}

fn named(action: Action) -> String {
    match action {
        Action::Slide(way) => format!("{} ({way})", key(way)),
        Action::Continue => action.to_string(),
    }
}

/// The share of the best move's chance to go on that a value gives up, in percent.
fn percent_lost(best: f64, value: f64) -> String {
    match 100.0 * (best - value) / best.max(1.0) {
        percent @ ..9.5 => format!("{percent:.1}%"),
        percent => format!("{percent:.0}%"),
    }
}

fn luck(moves: &[(usize, &Verdict)]) -> Option<String> {
    // The move that ended the game is left out, since its own explanation tells of its luck.
    let others = moves.iter().filter(|(_, verdict)| !verdict.is_decisive);
    let share = |verdict: &Verdict| verdict.luck / verdict.value.max(1.0);
    let (number, worst) = others.min_by(|a, b| share(a.1).total_cmp(&share(b.1)))?;
    (share(worst) < -BAD_LUCK).then(|| {
        let lost = percent_lost(worst.value, worst.value + worst.luck);
        format!("The unluckiest tile came after move {number}, and cut the chance of going on by {lost}.")
    })
}
