//! Reversi's hints and review: the discs that each move costs, and the principle that it breaks.

use super::board::{Board, CORNERS, SIZE, widened};
use super::engine;
use super::state::{Move, State};
use crate::engine_kit::bits::ones;
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Verdict};
use crate::model::{Position, Rating};
use crate::words::{Message, counted, listed, wrapped};

/// With fewer empty squares than this, discs decide the game, and mobility no longer does.
const COUNTING_BEGINS: u32 = 10;
const LEAST_MISTAKE: f64 = 6.0;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        side_names: ["Black", "White"],
        ..ReviewTerms::new("lead in discs at the end, with best play", "discs")
    };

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

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let ratings = rate(it.view, Some(it.action));
        let verdict = Verdict::new(&ratings, it.action, 0.0).mistaken_from(LEAST_MISTAKE);
        let sign = |margin: f64| (margin as i32).signum();
        let is_decisive = sign(verdict.best_value()) > sign(verdict.value)
            && (verdict.is_exact || verdict.is_mistake);
        Verdict { is_decisive, is_mistake: verdict.is_mistake || is_decisive, ..verdict }
    }

    fn explain(it: &Decision<Self>, best: &Move, verdict: &Verdict) -> (String, String) {
        let (played, best) = (*it.action, *best);
        let principle = principle(it.view, played, best).or_else(|| answer(it, best));
        let principle = principle.map_or(String::new(), |why| why + " ");
        let [after_best, after_played] =
            [verdict.best_value(), verdict.value].map(|it| ending(it as i32));
        let verb = if verdict.is_exact { "With best play" } else { "By the engine's estimate" };
        let why = format!("{principle}{verb}, {best} {after_best}, and {played} {after_played}.");
        (format!("cost {}", counted(verdict.loss as u32, "disc")), why)
    }

    fn name(_: &Decision<Self>, square: &Move) -> Message {
        Message::about([SIZE.square(square.0)], square.to_string())
    }
}

pub fn ending(margin: i32) -> String {
    match margin {
        1.. => format!("wins by {margin}"),
        0 => "draws".to_owned(),
        _ => format!("loses by {}", -margin),
    }
}

/// Explains the first rule of thumb that tells the two moves apart, if one does.
pub fn principle(state: &State, played: Move, best: Move) -> Option<String> {
    let (board, enemy) = (state.board(), state.to_move().other());
    let [worse, better] = [played, best].map(|square| board.play(square.0));
    let [replies, fewer] = [worse, better].map(|after| after.moves().count_ones());
    let [exposed, less] = [worse, better].map(frontier);
    let beside_corner = |square: Move| {
        ones(widened(1 << square.0) & CORNERS & !(1 << square.0) & board.empty()).next()
    };
    let is_corner = |square: Move| CORNERS >> square.0 & 1 == 1;
    Some(
        if let Some(corner) =
            ones(worse.moves() & CORNERS & !better.moves() & !(1 << best.0)).next()
        {
            format!("This gave up the corner: {enemy} can take {}.", Move(corner))
        } else if is_corner(best) && !is_corner(played) {
            format!("The corner {best} was there to take, and a corner can never be turned.")
        } else if let (Some(corner), None) = (beside_corner(played), beside_corner(best)) {
            format!(
                "It is next to the empty corner {}, and gives {enemy} a way to it.",
                Move(corner)
            )
        } else if fewer == 0 && replies > 0 {
            format!("After {best}, {enemy} has no move and must pass.")
        } else if board.empty_count() < COUNTING_BEGINS {
            return None;
        } else if replies >= fewer + 2 {
            format!(
                "It leaves {enemy} {replies} moves to choose from, where {best} leaves {fewer}."
            )
        } else if exposed >= less + 2 {
            format!(
                "It leaves {exposed} discs beside empty squares, where {best} leaves {less}. Such \
             discs give {enemy} moves."
            )
        } else {
            let [own, more] = [worse, better].map(|after| after.passed().moves().count_ones());
            (more >= own + 2).then(|| {
                format!("It keeps {} in reserve, where {best} keeps {more}.", counted(own, "move"))
            })?
        },
    )
}

/// Tells the other side's best answer, and whether the better move would have denied it.
fn answer(it: &Decision<State>, best: Move) -> Option<String> {
    let enemy = Some(it.after.to_move())
        .filter(|&side| side != it.view.to_move() && !it.after.is_over())?;
    let reply = engine::ratings(it.after.board(), 0.08, &mut || true)[0].action;
    let is_denied = it.view.board().play(best.0).moves() >> reply.0 & 1 == 0;
    Some(match is_denied {
        true => format!("It lets {enemy} play {reply}, which {best} does not."),
        false => format!("{enemy} has a strong answer at {reply}."),
    })
}

/// Counts the discs that touch an empty square, for the side that has just moved.
fn frontier(after: Board) -> u32 {
    (after.other & widened(after.empty())).count_ones()
}
