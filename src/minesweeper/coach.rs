//! Minesweeper's hints and review: each move's risk, and what the numbers prove.

use super::engine::{
    Deducer, NextMove, Odds, Proof, Reason as Deduction, advise, proofs, witnesses,
};
use super::explanation::{number_at, percent, proved};
use super::moves::Action;
use super::state::State;
use super::view::PlayerView;
use crate::midend::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Role, Verdict};
use crate::model::Rating;
use crate::words::{Message, listed, wrapped};

const LEAST_MISTAKE: f64 = 0.05;

impl Coach for State {
    const REVIEW: ReviewTerms = ReviewTerms {
        chart_unit: "%",
        is_high_good: false,
        usual_idea: "The first square is always safe.",
        luck,
        ..ReviewTerms::new("risk of a mine at each move", "in chance of safety")
    };

    const LESSONS: &[&str] = &[
        include_str!("lessons/one-number.txt"),
        include_str!("lessons/two-numbers.txt"),
        include_str!("lessons/many-numbers.txt"),
        include_str!("lessons/mine-count.txt"),
        include_str!("lessons/guesses.txt"),
    ];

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
                    Some(Deduction::Number(cell)) => {
                        let mines =
                            view.size.around(cell).filter(|&next| deducer.known_mines[next]);
                        marked.extend([cell].into_iter().chain(mines.clone()));
                        format!(
                            "{} is accounted for by {}, which must be mined",
                            number(cell),
                            listed(mines.map(name), "and")
                        )
                    }
                    Some(Deduction::Overlap(more, fewer)) => {
                        marked.extend([more, fewer]);
                        format!(
                            "{} needs so many mines in the squares that it shares with {} that no more fit around {}",
                            number(more),
                            number(fewer),
                            name(fewer)
                        )
                    }
                    Some(Deduction::AllMinesFound) => {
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
        if let Action::Flag(_) | Action::Mark(_) = action { Role::Note } else { Role::Decision }
    }

    fn theme_of_hint(seen: &PlayerView, best: &Action) -> Option<&'static str> {
        let cell = *seen.opened_by(*best).first().filter(|_| seen.revealed() > 0)?;
        Some(match advise(&seen.view, &mut Deducer::new(&seen.view)) {
            NextMove::Safe(..) => theme_of_proof(seen, &proofs(&seen.view), cell, false),
            NextMove::Guess(..) => "worse-guess",
        })
    }

    fn is_mistake(_: &PlayerView, best: f64, value: f64) -> bool {
        best - value >= LEAST_MISTAKE || (best == 1.0 && value < 1.0)
    }

    fn judge(it: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let verdict = Verdict::new(it, &rate(it.view, Some(it.action)));
        let has_exploded = it.after.exploded.is_some();
        Verdict {
            is_decisive: has_exploded,
            is_fatal: has_exploded,
            luck: f64::from(!has_exploded) - verdict.value,
            standing: 100.0 * (1.0 - verdict.value),
            ..verdict
        }
    }

    fn cost(_: &Decision<Self>, verdict: &Verdict) -> String {
        cost(verdict)
    }

    fn reason(it: &mut Contrast<Self>) -> Reason {
        reason(it)
    }

    fn aftermath(it: &Decision<Self>, verdict: &Verdict) -> String {
        let risk = percent(1.0 - verdict.value);
        match (verdict.is_mistake, it.after.exploded) {
            (true, None) => "Only luck kept the game going.".to_owned(),
            (true, _) => String::new(),
            _ if !verdict.is_exact => "There were too many layouts to count.".to_owned(),
            _ => format!(
                "No square was safe, and this was a fair guess, at a risk of {risk}. That was bad luck, not bad play."
            ),
        }
    }

    fn name(seen: &PlayerView, action: &Action) -> Message {
        let squares = seen.opened_by(*action).into_iter().map(|at| seen.view.size.square(at));
        Message::about(squares, action.to_string())
    }

    fn worth(_: &PlayerView, rating: &Rating<Action>) -> (String, String) {
        match 1.0 - rating.value {
            0.0 => ("s".to_owned(), "is safe".to_owned()),
            risk => (format!("{:.0}", 100.0 * risk), format!("has a risk of {}", percent(risk))),
        }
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

fn reason(it: &Contrast<State>) -> Reason {
    let (seen, mut proofs, played) = (it.view, proofs(&it.view.view), it.refutation[0]);
    let (Action::Reveal(best) | Action::Flag(best) | Action::Mark(best) | Action::Chord(best)) =
        it.line[0];
    let (cells, safest) = (seen.opened_by(played), seen.view.size.index(best));
    let is_proved = |&cell: &usize| proofs[cell].is_some_and(|proof| proof.is_mined);
    let mine = cells.iter().copied().find(is_proved);
    let mine = mine.or(Some(cells[0]).filter(|_| it.values[1] == 0.0 && cells.len() == 1));
    let mut sentences = Vec::from_iter(mine.map(|cell| proved(seen, &proofs, cell, true)));
    let theme = match (played, mine) {
        (Action::Chord(at), _) => {
            sentences
                .push(format!("A chord trusts the flags, and not all around {at} are proved."));
            "wrong-flag"
        }
        (_, Some(mine)) => theme_of_proof(seen, &proofs, mine, true),
        _ if it.values[0] == 1.0 => theme_of_proof(seen, &proofs, safest, false),
        _ => "worse-guess",
    };
    // That mine has been explained, and is not explained again on the way to a safe square.
    mine.inspect(|&cell| proofs[cell] = None);
    let [least, risk] = it.values.map(|value| percent(1.0 - value));
    sentences.push(match it.values[0] {
        1.0 => proved(seen, &proofs, safest, false),
        _ if !it.is_exact => return Reason::without_theme(sentences.join(" ") + " There are too many layouts to count."),
        _ => format!("No square is safe. Of the layouts that fit the numbers, {risk} have a mine at {played}, and only {least} at {best}."),
    });
    Reason::new(theme, sentences.join(" "))
}

/// Names how much it takes to prove a cell mined or safe.
fn theme_of_proof(
    seen: &PlayerView,
    proofs: &[Option<Proof>],
    cell: usize,
    is_mined: bool,
) -> &'static str {
    match proofs[cell] {
        Some(Proof { follows_overlap: false, .. }) => "one-number",
        Some(_) => "two-numbers",
        None if witnesses(&seen.view, cell, is_mined).is_some() => "many-numbers",
        None => "mine-count",
    }
}

/// Answers `odds` for the covered squares that are named.
pub fn odds_of(seen: &PlayerView, squares: &str) -> Result<Message, String> {
    let (view, words) = (&seen.view, squares.split([' ', ',']).filter(|word| !word.is_empty()));
    let cells = words.map(|word| view.size.parse_index(word)).collect::<Option<Vec<_>>>();
    let cells = cells
        .filter(|cells| !cells.is_empty())
        .ok_or("Please enter a square after odds, such as odds c4!")?;
    let odds = Odds::of_view(view).map_err(|_| "There are too many layouts to count.")?;
    let told = cells.iter().map(|&cell| {
        let (at, chance) = (view.size.square(cell), odds.cells().find(|it| it.0 == cell));
        match chance.map(|it| it.1).filter(|_| seen.revealed() > 0) {
            None if seen.revealed() == 0 => format!("{at} is safe, as any first square is."),
            None => format!("{at} is revealed already."),
            Some(0.0) => format!("{at} is sure to be safe."),
            Some(1.0) => format!("{at} is sure to be mined."),
            Some(chance) => format!("{at} has a chance of {} to be mined.", percent(chance)),
        }
    });
    let text = Vec::from_iter(told).join("\n");
    Ok(Message::about(cells.into_iter().map(|cell| view.size.square(cell)), text))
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
