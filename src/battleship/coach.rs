//! Battleship's hints and review: each shot's chance of a hit, and the luck of it.

use super::engine::placement_chances;
use super::fleet::{Cells, SIZE, Ship};
use super::moves::{Action, Move};
use super::state::State;
use super::view::{PlayerView, View};
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::model::grid::{Direction, Square};
use crate::words::{Message, counted, listed};

/// A shot that gives up less chance than this is no mistake, since it may reveal more.
const LEAST_MISTAKE: f64 = 0.2;
const SHOTS_IN_A_HINT: usize = 5;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        luck,
        usual_idea: "Shoot where the ships that are left have the most room.",
        ..ReviewTerms::new("lead in hits", "in chance of a hit")
    };

    const LESSONS: &[&str] =
        &[include_str!("lessons/hunting.txt"), include_str!("lessons/finishing.txt")];

    fn hint(seen: &PlayerView, ratings: &[Rating<Action>]) -> Message {
        if seen.is_placing {
            return "Hint: a random fleet gives nothing away, so you are ready.".into();
        }
        let (best, others) = (&ratings[0], &ratings[1..ratings.len().min(SHOTS_IN_A_HINT)]);
        let (shot, percent) = (&best.action, 100.0 * best.value);
        let mut text = format!("Hint: shoot at {shot}, which hits with a chance of {percent:.0}%.");
        if others.first().is_some_and(|other| other.value >= best.value + 0.005) {
            text += "\nOthers are likelier, but it does more to find the shortest ship.";
        }
        if !others.is_empty() {
            let others = others.iter().map(|it| format!("{} {:.0}%", it.action, 100.0 * it.value));
            text += &format!("\nElsewhere: {}.", listed(others, "and"));
        }
        Message::about(target(shot), text)
    }

    fn role(action: &Action) -> Role {
        if target(action).is_some() { Role::Decision } else { Role::Note }
    }

    fn is_mistake(_: &PlayerView, best: f64, value: f64) -> bool {
        best - value >= LEAST_MISTAKE
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let mut ratings = rate(it.view, Some(it.action));
        // Equal chances may differ in their last bits, and a sure one may come out above 1.
        let best = ratings.iter().map(|rating| rating.value).fold(0.0, f64::max).min(1.0);
        ratings.iter_mut().filter(|it| it.value > best - 1e-9).for_each(|it| it.value = best);
        let verdict = Verdict::new(it, &ratings);
        let [own, enemy] = it.after.shots.each_ref().map(|view| f64::from(view.hits.count_ones()));
        let is_hit = it.after.shots[0].hits != it.view.shots[0].hits;
        Verdict { luck: f64::from(is_hit) - verdict.value, standing: own - enemy, ..verdict }
    }

    fn cost(_: &Decision<Self>, verdict: &Verdict) -> String {
        let [chance, most] = [verdict.value, verdict.best_value()].map(|it| 100.0 * it);
        format!("hits {chance:.0}% of the time, where {most:.0}% was on offer")
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        let shots = target(&it.refutation[0]).zip(target(&it.line[0]));
        shots.map(|shots| reason(&it.view.shots[0], shots)).unwrap_or_default()
    }

    fn aftermath(it: &Decision<Self>, _: &Verdict) -> String {
        let is_hit = it.after.shots[0].hits != it.view.shots[0].hits;
        if is_hit { "The shot hit, but by luck." } else { "" }.to_owned()
    }

    fn name(_: &PlayerView, action: &Action) -> Message {
        Message::about(target(action), action.to_string())
    }

    fn worth(_: &PlayerView, rating: &Rating<Action>) -> (String, String) {
        let percent = (100.0 * rating.value).round();
        (percent.min(99.0).to_string(), format!("hits {percent}% of the time"))
    }
}

fn reason(view: &View, (played, best): (Square, Square)) -> Reason {
    let chances = placement_chances(view);
    let ways = |ship: Ship, at: Square| {
        chances[ship.index()].iter().filter(|it| it.0 >> SIZE.index(at) & 1 == 1).count()
    };
    let [few, many] =
        [played, best].map(|at| view.afloat().map(|ship| ways(ship, at)).sum::<usize>());
    let misfits = view
        .afloat()
        .filter(|&ship| ways(ship, played) == 0)
        .map(|ship| format!("the {ship} ({})", ship.length()));
    let no_room = match listed(misfits, "or") {
        none if none.is_empty() => none,
        ships => format!(" There is no room on {played} for {ships}."),
    };
    // A hit may be on a ship that has sunk, so only those that a ship afloat may cover count.
    let placements = view.afloat().flat_map(|ship| &chances[ship.index()]);
    let open_hits =
        placements.filter(|it| it.0 >> SIZE.index(best) & 1 == 1).fold(0, |all, it| all | it.0)
            & view.hits;
    match hits_in_line(open_hits, best)[..] {
        [near, far, ..] if view.has_damaged_ship() => Reason::new(
            "line-of-hits",
            format!(
                "The hits at {far} and {near} lie in a line, and {best} carries it on.{no_room}"
            ),
        ),
        [hit] if view.has_damaged_ship() => Reason::new(
            "damaged-ship",
            format!(
                "A damaged ship is still afloat, and {best} is next to the hit at {hit}.{no_room}"
            ),
        ),
        _ if few == 0 => Reason::new(
            "no-fit",
            format!(
                "The ships that are left can cover {best} in {}.{no_room}",
                counted(many, "way")
            ),
        ),
        _ if few < many => Reason::new(
            "tight-space",
            format!(
                "The ships that are left can cover {played} in {}, and {best} in {many}.{no_room}",
                counted(few, "way")
            ),
        ),
        _ => Reason::without_theme(format!(
            "The ways in which a ship can cover {best} explain the hits better than those for {played}."
        )),
    }
}

fn luck(moves: &[(usize, &Verdict)]) -> Option<String> {
    let expected: f64 = moves.iter().map(|(_, verdict)| verdict.value).sum();
    let luck: f64 = moves.iter().map(|(_, verdict)| verdict.luck).sum();
    let variance: f64 = moves.iter().map(|(_, it)| it.value * (1.0 - it.value)).sum();
    let verdict = match luck / variance.sqrt() {
        ..-1.0 => "which is bad luck",
        1.0.. => "which is good luck",
        _ => "so luck played little part",
    };
    let hits = counted((expected + luck).round() as u32, "hit");
    Some(format!("Such shots score {expected:.1} hits on average. These made {hits}, {verdict}."))
}

fn target(action: &Action) -> Option<Square> {
    if let Action::Exact(Move::Shoot(cell)) = action { Some(SIZE.square(*cell)) } else { None }
}

/// The longest run of hits that starts next to a square, nearest first.
fn hits_in_line(hits: Cells, from: Square) -> Vec<Square> {
    let runs = Direction::ALL.map(|way| {
        let line = std::iter::successors(SIZE.step(from, way), |&at| SIZE.step(at, way));
        Vec::from_iter(line.take_while(|&at| hits >> SIZE.index(at) & 1 == 1))
    });
    runs.into_iter().max_by_key(Vec::len).unwrap_or_default()
}
