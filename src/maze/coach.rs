//! The maze's hints and review: the moves that each step wastes.

use super::engine::{Aim, plan, shortest_route};
use super::state::{State, Tile};
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Verdict};
use crate::model::Rating;
use crate::model::grid::Direction;
use crate::words::{Message, counted, wrapped};

impl Coach for State {
    /// Wrong steps in a row are one detour.
    const REVIEW: ReviewTerms = ReviewTerms {
        repeats: |_, _| true,
        where_to_look: Some("Look at the exit, and trace the way back from it to you."),
        usual_idea: "Head for the nearest part that may lead to an exit.",
        plain_themes: &["wall"],
        ..ReviewTerms::new("moves to spare", "moves")
    };
    const LESSONS: &[&str] =
        &[include_str!("lessons/dead-ends.txt"), include_str!("lessons/shortest-way.txt")];

    fn hint(state: &Self, ratings: &[Rating<Direction>]) -> Message {
        let (step, spare, left) = (ratings[0].action, ratings[0].value as i64, state.moves_left());
        let verdict = match spare {
            ..0 => format!("not enough, {} short", -spare),
            0 => "just enough".to_owned(),
            _ => format!("enough, with {spare} to spare"),
        };
        let distance = counted(i64::from(left) - spare, "move");
        let reason = match aim(state) {
            Aim::Exit => format!("The exit is {distance} away and you have {left}: {verdict}."),
            Aim::ExitBySeenWay => format!(
                "By the way that you have seen, the exit is {distance} away and you have {left}: \
                 {verdict}."
            ),
            Aim::ExitThroughFog => format!(
                "If the fog hides no wall in the way, the exit is {distance} away and you have \
                 {left}: {verdict}."
            ),
            Aim::Fog => format!(
                "You have seen no exit within reach. The nearest unseen square is {distance} away."
            ),
        };
        let text = wrapped(&format!("Hint: go {step}.\n{reason}"));
        Message::about(state.map().size.step(state.player(), step), text)
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let verdict = Verdict::new(it, &rate(it.view, Some(it.action)));
        let is_decisive = verdict.is_exact && verdict.best_value() >= 0.0 && verdict.value < 0.0;
        Verdict { is_decisive, is_fatal: is_decisive, ..verdict }
    }

    fn cost(_: &Decision<Self>, verdict: &Verdict) -> String {
        format!("wasted {}", counted(verdict.loss as u32, "move"))
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        reason(it)
    }

    fn aftermath(it: &Decision<Self>, verdict: &Verdict) -> String {
        let left = it.after.moves_left();
        match verdict.is_decisive {
            true => format!(
                "It left {} for a route of {}.",
                counted(left, "move"),
                f64::from(left) - verdict.value
            ),
            false => String::new(),
        }
    }

    fn name(state: &Self, &way: &Direction) -> Message {
        Message::about(state.map().size.step(state.player(), way), way.word())
    }

    fn worth(_: &Self, rating: &Rating<Direction>) -> (String, String) {
        let moves = counted(rating.value.abs() as u32, "move");
        (
            String::new(),
            if rating.value < 0.0 {
                format!("falls {moves} short")
            } else {
                format!("leaves {moves} to spare")
            },
        )
    }
}

fn aim(state: &State) -> Aim {
    if state.has_fog() { plan(state).aim } else { Aim::Exit }
}

fn reason(it: &Contrast<State>) -> Reason {
    let (state, best, played) = (it.view, it.line[0], it.refutation[0]);
    let (map, here) = (state.map(), state.player());
    let Some(next) = map.walk(here, played) else {
        return Reason::new(
            "wall",
            format!("Going {played} is a step into a wall, which costs a move."),
        );
    };
    let is_fork = map.open_ways(here).count() > 2;
    let place = if is_fork { format!("At the fork at {here}") } else { format!("From {here}") };
    if aim(state) != Aim::Exit {
        return Reason::new(
            "dead-end",
            format!("{place}, all of the way {played} has been seen, and it is a dead end."),
        );
    }
    let [short, long] = it.values.map(|spare| (f64::from(state.moves_left()) - spare) as u32);
    let distances = format!("The exit is {} away by going {best}", counted(short, "move"));
    // The way is a dead end if no exit can be reached from it without coming back through here.
    let mut blocked = map.clone();
    blocked.tiles[map.size.index(here)] = Tile::Wall;
    match shortest_route(&blocked, next).map(|route| route.len() + 1) {
        None => Reason::new(
            "dead-end",
            format!(
                "{place}, the way {played} leads to no exit, so you must come back. {distances}."
            ),
        ),
        Some(length) if length as u32 > long => Reason::new(
            "wrong-fork",
            format!(
                "{place}, the way {played} takes {length} moves, so it is better to come back. {distances}."
            ),
        ),
        Some(_) => Reason::new(
            "wrong-fork",
            format!(
                "{place}, the way {played} is the longer one. {distances}, and {long} by going {played}."
            ),
        ),
    }
}
