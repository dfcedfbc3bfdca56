//! Battleship's hints and review: each shot's chance of a hit, and the luck of it.

use super::fleet::SIZE;
use super::moves::{Action, Move};
use super::state::State;
use super::view::{PlayerView, View};
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::model::grid::{Direction, Square};
use crate::words::{Message, counted, listed};

/// A shot that gives up less chance than this is no mistake, since it may reveal more.
const LEAST_MISTAKE: f64 = 0.2;
const SHOTS_IN_A_HINT: usize = 5;

impl Coach for State {
    const REVIEW: ReviewTerms =
        ReviewTerms { luck, ..ReviewTerms::new("lead in hits", "in chance of a hit") };

    fn hint(_: &PlayerView, ratings: &[Rating<Action>]) -> Message {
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

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let mut ratings = rate(it.view, Some(it.action));
        // Equal chances may differ in their last bits, and a sure one may come out above 1.
        let best = ratings.iter().map(|rating| rating.value).fold(0.0, f64::max).min(1.0);
        ratings.iter_mut().filter(|it| it.value > best - 1e-9).for_each(|it| it.value = best);
        let verdict = Verdict::new(&ratings, it.action, 0.0).mistaken_from(LEAST_MISTAKE);
        let [own, enemy] = it.after.shots.each_ref().map(|view| f64::from(view.hits.count_ones()));
        let is_hit = it.after.shots[0].hits != it.view.shots[0].hits;
        Verdict { luck: f64::from(is_hit) - verdict.value, standing: own - enemy, ..verdict }
    }

    fn explain(it: &Decision<Self>, best: &Action, verdict: &Verdict) -> (String, String) {
        let [chance, most] = [verdict.value, verdict.best_value()].map(|it| 100.0 * it);
        let cost = format!("had a {chance:.0}% chance of a hit, where {most:.0}% was on offer");
        let shots = target(it.action).zip(target(best));
        (cost, shots.map_or(String::new(), |shots| reason(&it.view.shots[0], shots, verdict)))
    }

    fn name(_: &Decision<Self>, action: &Action) -> Message {
        Message::about(target(action), action.to_string())
    }
}

fn reason(view: &View, (played, best): (Square, Square), verdict: &Verdict) -> String {
    let why = match (hits_in_line(view, best), view.afloat().last()) {
        (hits, _) if view.has_damaged_ship() && hits.len() > 1 => format!(
            "The hits at {} and {} lie in a line, and {best} carries it on.",
            hits[1], hits[0]
        ),
        (hits, _) if view.has_damaged_ship() && !hits.is_empty() => {
            format!(
                "A damaged ship was still afloat, and {best} is next to the hit at {}.",
                hits[0]
            )
        }
        (_, Some(shortest)) if verdict.value == 0.0 => format!(
            "No ship that was left could lie on {played}: the shortest takes {} squares.",
            shortest.length()
        ),
        _ => format!("The ships that were left can cover {best} in many more ways than {played}."),
    };
    if verdict.luck > 0.0 { format!("{why} The shot hit, but by luck.") } else { why }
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
fn hits_in_line(view: &View, from: Square) -> Vec<Square> {
    let runs = Direction::ALL.map(|way| {
        let line = std::iter::successors(SIZE.step(from, way), |&at| SIZE.step(at, way));
        Vec::from_iter(line.take_while(|&at| view.hits >> SIZE.index(at) & 1 == 1))
    });
    runs.into_iter().max_by_key(Vec::len).unwrap_or_default()
}
