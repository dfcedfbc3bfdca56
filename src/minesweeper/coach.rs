//! Minesweeper's hints and review: each move's risk, and what the numbers prove.

use super::engine::{Deducer, NextMove, Reason, advise, proofs};
use super::explanation::{number_at, percent, proved};
use super::moves::Action;
use super::state::State;
use super::view::PlayerView;
use crate::midend::{Coach, Decision, Rate, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::words::{Message, listed, wrapped};

const LEAST_MISTAKE: f64 = 0.05;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        chart_unit: "%",
        luck,
        ..ReviewTerms::new("risk of a mine at each move", "in chance of safety")
    };

    /// The ratings hold no proof, so the reason for the first of them is deduced again.
    fn hint(seen: &PlayerView, _: &[Rating<Action>]) -> Message {
        let (view, mut deducer) = (&seen.view, Deducer::new(&seen.view));
        let name = |cell| view.size.square(cell);
        let number = |cell| number_at(seen, cell);
        if seen.revealed() == 0 {
            return "Hint: the first square is always safe, so start anywhere.".into();
        }
        let (cells, text) = match advise(view, &mut deducer) {
            NextMove::Safe(cells, reason) => {
                let mut marked = vec![cells[0]];
                let why = match reason {
                    Some(Reason::Number(cell)) => {
                        let mines =
                            view.size.around(cell).filter(|&next| deducer.known_mines[next]);
                        marked.extend([cell].into_iter().chain(mines.clone()));
                        format!(
                            "{} is accounted for by {}, which must be mined",
                            number(cell),
                            listed(mines.map(name), "and")
                        )
                    }
                    Some(Reason::Overlap(more, fewer)) => {
                        marked.extend([more, fewer]);
                        format!(
                            "{} needs so many mines in the squares that it shares with {} that no more fit around {}",
                            number(more),
                            number(fewer),
                            name(fewer)
                        )
                    }
                    Some(Reason::AllMinesFound) => {
                        "the numbers show where every mine is".to_owned()
                    }
                    None => "no way to lay the mines that fits all the numbers puts one there"
                        .to_owned(),
                };
                let flag = if seen.flagged[cells[0]] { " in spite of its flag" } else { "" };
                (marked, format!("{} is safe{flag}, because {why}.", name(cells[0])))
            }
            NextMove::Guess(cell, Some(chance)) => {
                let guess =
                    format!("{}, with a {:.1}% chance of a mine", name(cell), 100.0 * chance);
                (vec![cell], format!("no square is sure to be safe. The best guess is {guess}."))
            }
            NextMove::Guess(cell, None) => {
                let guess = format!("As an estimate, try {}.", name(cell));
                (vec![cell], format!("there are too many possibilities to count. {guess}"))
            }
        };
        Message::about(cells.into_iter().map(name), wrapped(&format!("Hint: {text}")))
    }

    fn role(action: &Action) -> Role {
        if let Action::Flag(_) = action { Role::Note } else { Role::Decision }
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let verdict = Verdict::new(&rate(it.view, Some(it.action)), it.action, 0.0);
        let has_exploded = it.after.exploded.is_some();
        let passed_up_safety = verdict.best_value() == 1.0 && verdict.loss > 0.0;
        Verdict {
            is_mistake: verdict.loss >= LEAST_MISTAKE || passed_up_safety,
            is_decisive: has_exploded,
            luck: f64::from(!has_exploded) - verdict.value,
            standing: 100.0 * (1.0 - verdict.value),
            ..verdict
        }
    }

    fn explain(it: &Decision<Self>, best: &Action, verdict: &Verdict) -> (String, String) {
        (cost(verdict), reason(it, *best, verdict))
    }

    fn name(it: &Decision<Self>, action: &Action) -> Message {
        let squares = it.view.opened_by(*action).into_iter().map(|at| it.view.view.size.square(at));
        Message::about(squares, action.to_string())
    }
}

fn cost(verdict: &Verdict) -> String {
    if verdict.value == 0.0 {
        return "was sure to hit a mine".to_owned();
    }
    let least = match 1.0 - verdict.best_value() {
        0.0 => "none".to_owned(),
        least => percent(least),
    };
    format!("took a risk of {} where {least} was needed", percent(1.0 - verdict.value))
}

fn reason(it: &Decision<State>, best: Action, verdict: &Verdict) -> String {
    let (seen, mut proofs) = (it.view, proofs(&it.view.view));
    let (Action::Reveal(best) | Action::Flag(best) | Action::Chord(best)) = best;
    let cells = seen.opened_by(*it.action);
    let is_proved = |&cell: &usize| proofs[cell].is_some_and(|proof| proof.is_mined);
    let mine = cells.iter().copied().find(is_proved);
    let mine = mine.or(it.after.exploded.filter(|_| verdict.value == 0.0 && cells.len() == 1));
    let mut sentences = Vec::from_iter(mine.map(|cell| proved(seen, &proofs, cell, true)));
    if let Action::Chord(at) = it.action {
        sentences.push(format!("A chord trusts the flags, and not all around {at} were proved."));
    }
    // That mine has been explained, and is not explained again on the way to a safe square.
    mine.inspect(|&cell| proofs[cell] = None);
    let risk = percent(1.0 - verdict.value);
    sentences.push(match (verdict.best_value() == 1.0, verdict.is_mistake) {
        (true, _) => proved(seen, &proofs, seen.view.size.index(best), false),
        _ if !verdict.is_exact => "There were too many layouts to count.".to_owned(),
        (_, true) => format!("No square was safe, but {best} was the best guess."),
        _ if verdict.loss > 0.0 => "No square was safe, so a guess was needed.".to_owned(),
        _ => format!("No square was safe, and this was the best guess, at a risk of {risk}."),
    });
    sentences.extend(match (verdict.is_decisive, verdict.is_mistake) {
        (true, false) => Some("That was bad luck, not bad play.".to_owned()),
        (false, true) => Some("Only luck kept the game going.".to_owned()),
        (true, true) if verdict.value > 0.0 => Some("The needless risk lost the game.".to_owned()),
        _ => None,
    });
    sentences.join(" ")
}

fn luck(moves: &[(usize, &Verdict)]) -> Option<String> {
    let forced = Vec::from_iter(moves.iter().map(|it| it.1.best_value()).filter(|&it| it < 1.0));
    let chance = percent(forced.iter().product());
    match forced.len() {
        0 => None,
        1 => Some(format!("One guess was needed, which at best is survived {chance} of the time.")),
        count => Some(format!(
            "{count} guesses were needed, which at best are all survived {chance} of the time."
        )),
    }
}
