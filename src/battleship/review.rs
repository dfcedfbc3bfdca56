//! Battleship's review: each shot's chance of a hit beside the likeliest square's, and the luck of it.

use super::engine::Player;
use super::fleet::SIZE;
use super::moves::{Action, Move};
use super::state::State;
use super::view::View;
use crate::front::review::{self, Chart, Decision, Role, Verdict};
use crate::model::grid::{Direction, Square};
use crate::model::{Engine, KeepGoing};
use crate::words::counted;

/// Below this, a shot may be the better one for what it finds out.
const LEAST_MISTAKE: f64 = 0.2;

#[derive(Default)]
pub struct Coach;

impl review::Coach<State> for Coach {
    const CHART: Chart = Chart::of("lead in hits");
    const LOSS_UNIT: &str = "in chance of a hit";

    fn judge(&mut self, it: &Decision<State>, _: f64, _: KeepGoing) -> Verdict<Action> {
        let verdict = Verdict::from_ratings(&Player::rate(it.view), it.action, 0.0);
        let is_hit = it.after.shots[0].hits != it.view.shots[0].hits;
        // Equal chances may differ in their last bits, and a sure one may come out above 1.
        let best = verdict.best_value().min(1.0);
        let value = if verdict.loss < 1e-9 { best } else { verdict.value };
        let verdict = Verdict::new((it.action, value), (verdict.best, best), verdict.is_exact);
        Verdict { luck: f64::from(is_hit) - value, ..verdict.mistaken_from(LEAST_MISTAKE) }
    }

    fn cost(verdict: &Verdict<Action>) -> String {
        let [chance, best] = [verdict.value, verdict.best_value()].map(|it| 100.0 * it);
        format!("had a {chance:.0}% chance of a hit, where {best:.0}% was on offer")
    }

    fn reason(it: &Decision<State>, verdict: &Verdict<Action>) -> String {
        let (view, Some(best)) = (&it.view.shots[0], target(&verdict.best)) else {
            return String::new();
        };
        let played = target(it.action).unwrap_or(best);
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
            _ => format!(
                "The ships that were left can cover {best} in many more ways than {played}."
            ),
        };
        if verdict.luck > 0.0 { format!("{why} The shot hit, but by luck.") } else { why }
    }

    fn squares(_: &Decision<State>, action: &Action) -> Vec<Square> {
        Vec::from_iter(target(action))
    }

    fn role(action: &Action) -> Role {
        if target(action).is_some() { Role::Decision } else { Role::Note }
    }

    fn standing(it: &Decision<State>, _: &Verdict<Action>) -> f64 {
        let [own, enemy] = it.after.shots.each_ref().map(|view| f64::from(view.hits.count_ones()));
        own - enemy
    }

    fn luck(moves: &[(usize, &Verdict<Action>)]) -> Option<String> {
        let expected: f64 = moves.iter().map(|(_, verdict)| verdict.value).sum();
        let luck: f64 = moves.iter().map(|(_, verdict)| verdict.luck).sum();
        let variance: f64 = moves.iter().map(|(_, it)| it.value * (1.0 - it.value)).sum();
        let verdict = match luck / variance.sqrt() {
            ..-1.0 => "which is bad luck",
            1.0.. => "which is good luck",
            _ => "so luck played little part",
        };
        let hits = counted((expected + luck).round() as u32, "hit");
        Some(format!(
            "Such shots score {expected:.1} hits on average. These made {hits}, {verdict}."
        ))
    }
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
