//! Reversi's review: the discs that each move cost, and the principle that it broke.

use super::board::{Board, CORNERS, SIZE, widened};
use super::engine;
use super::state::{Move, State};
use crate::engine_kit::bits::ones;
use crate::front::review::{self, Chart, Decision, Verdict};
use crate::model::colour::Colour;
use crate::model::grid::Square;
use crate::model::{KeepGoing, Position, Side};
use crate::words::counted;

/// The nodes of midgame search in a whole review.
const NODES: f64 = 7e6;
/// With fewer empty squares than this, discs decide the game, and mobility no longer does.
const COUNTING_BEGINS: u32 = 10;
const LEAST_MISTAKE: f64 = 6.0;

#[derive(Default)]
pub struct Coach;

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart::of("lead in discs at the end, with best play");
    const LOSS_UNIT: &str = "discs";

    fn judge(&mut self, it: &Decision<State>, share: f64, _: KeepGoing) -> Verdict<Move> {
        let ratings = engine::ratings(it.view.board(), (NODES * share.min(0.05)) as u64);
        let verdict = Verdict::from_ratings(&ratings, it.action, 0.0).mistaken_from(LEAST_MISTAKE);
        let sign = |margin: f64| (margin as i32).signum();
        let is_decisive = sign(verdict.best_value()) > sign(verdict.value)
            && (verdict.is_exact || verdict.is_mistake);
        Verdict { is_decisive, is_mistake: verdict.is_mistake || is_decisive, ..verdict }
    }

    fn cost(verdict: &Verdict<Move>) -> String {
        format!("cost {}", counted(verdict.loss as u32, "disc"))
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Move>) -> String {
        let (played, best) = (*it.action, verdict.best);
        let principle = principle(it.view, played, best).or_else(|| answer(it, best));
        let principle = principle.map_or(String::new(), |why| why + " ");
        let [after_best, after_played] =
            [verdict.best_value(), verdict.value].map(|it| ending(it as i32));
        let verb = if verdict.is_exact { "With best play" } else { "By the engine's estimate" };
        format!("{principle}{verb}, {best} {after_best}, and {played} {after_played}.")
    }

    fn squares(_: &Decision<State>, square: &Move) -> Vec<Square> {
        vec![SIZE.square(square.0)]
    }

    fn side_name(side: Side) -> String {
        Colour::BOTH[side as usize].to_string()
    }
}

pub fn ending(margin: i32) -> String {
    match margin {
        1.. => format!("wins by {margin}"),
        0 => "draws".to_owned(),
        _ => format!("loses by {}", -margin),
    }
}

/// The first rule of thumb that tells the two moves apart, if one does.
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

/// The other side's best answer, if the better move would have denied it.
fn answer(it: &Decision<State>, best: Move) -> Option<String> {
    let enemy = Some(it.after.to_move())
        .filter(|&side| side != it.view.to_move() && !it.after.is_over())?;
    let reply = engine::ratings(it.after.board(), 20_000)[0].action;
    let is_denied = it.view.board().play(best.0).moves() >> reply.0 & 1 == 0;
    Some(match is_denied {
        true => format!("It lets {enemy} play {reply}, which {best} does not."),
        false => format!("{enemy} has a strong answer at {reply}."),
    })
}

/// The discs of the side that has just moved that touch an empty square.
fn frontier(after: Board) -> u32 {
    (after.other & widened(after.empty())).count_ones()
}
