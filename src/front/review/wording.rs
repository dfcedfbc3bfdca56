//! A review in words, and as JSON.

use std::collections::BTreeMap;

use super::{Coach, Decision, Marks, Review, Verdict};
use crate::console::Text;
use crate::front::json::Json;
use crate::front::{ActionOf, Game, Narration, Prompt, Session};
use crate::model::{History, Rules, Side, Visible};
use crate::words::{WIDTH, capitalised, counted, wrapped, wrapped_to};

/// One move, and what there is to learn from it.
pub struct Lesson<'a, G: Game> {
    /// It stands before the move.
    pub history: &'a History<G::State>,
    pub marks: Marks,
    pub text: String,
}

impl<G: Prompt> Lesson<'_, G> {
    pub fn in_text(&self, session: &Session) -> Text {
        let mut text = session.text();
        match session.narrates() {
            true => text.line(wrapped(&self.history.state().describe())),
            false => {
                text.end_line();
                text.push(self.marks.in_text::<G>(self.history, session).as_str());
            }
        }
        text.line(wrapped(&self.text));
        text
    }
}

impl<G: Game> Review<G> {
    /// `in_words` puts a sentence in place of the chart.
    pub fn summary(&mut self, in_words: bool) -> String {
        let Some(chart) = self.chart(in_words) else { return NO_MOVE.to_owned() };
        let tallies = Vec::from_iter(self.sides.iter().filter_map(|&side| self.tally(side)));
        let mut parts = vec![chart, wrapped(&tallies.join("\n")), self.key_moves()];
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }

    /// For the first of the sides. `None` if no move has decided anything.
    fn chart(&self, in_words: bool) -> Option<String> {
        let side = self.sides[0];
        let points =
            (1..).zip(&self.moves).filter(|(_, it)| it.verdict.is_some()).map(|(number, it)| {
                let for_other = 2.0 * G::Coach::CHART.baseline - it.standing;
                (number, if it.side == side { it.standing } else { for_other })
            });
        let points = Some(Vec::from_iter(points)).filter(|points| !points.is_empty())?;
        let (chart, whose) = (G::Coach::CHART, self.whose(side));
        Some(match in_words {
            true => wrapped(&format!("{whose} {}: {}.", chart.title, chart.told(&points))),
            false => {
                format!("{whose} {}:\n{}", chart.title, chart.drawn(&points, &self.highlights()))
            }
        })
    }

    /// A line for each, with its reason below it.
    fn key_moves(&mut self) -> String {
        let mut entries = BTreeMap::new();
        entries.extend(self.fixed_lines.iter().cloned());
        for (number, run) in self.picked() {
            let (told, mut why) = self.told(number);
            if run > 1 {
                why += &format!(" It was one of {run} mistakes in a row.");
            }
            let entry = entries.entry(number).or_insert_with(|| wrapped(&told));
            entry.extend(wrapped_to(WIDTH - 2, why.trim()).lines().flat_map(|line| ["\n  ", line]));
        }
        Vec::from_iter(entries.into_values()).join("\n")
    }

    /// How many of a side's moves were mistakes, and how chance treated it.
    fn tally(&self, side: Side) -> Option<String> {
        let decisions = Some(self.decisions(side)).filter(|all| !all.is_empty())?;
        let mistakes = match decisions.iter().filter(|(_, verdict)| verdict.is_mistake).count() {
            0 => "no mistake".to_owned(),
            count => counted(count, "mistake"),
        };
        let is_proved = decisions.iter().all(|(_, verdict)| verdict.is_exact);
        let (who, basis) =
            (self.who(side), if is_proved { "" } else { ", by the engine's estimate" });
        let luck = G::Coach::luck(&decisions).map_or(String::new(), |luck| format!(" {luck}"));
        let moves = counted(decisions.len(), "decision");
        Some(format!("{} made {mistakes} in {moves}{basis}.{luck}", capitalised(&who)))
    }

    pub fn lesson(&mut self, number: usize) -> Lesson<'_, G> {
        let (told, why) = self.told(number);
        let reviewed = &self.moves[number - 1];
        // A picture has the first side's view, where the other's secret moves have no place.
        let has_place = !G::State::HAS_SECRETS || reviewed.side == Side::First;
        let verdict = reviewed.verdict.clone().filter(|_| has_place);
        let marks = self.with_decision(number, |decision| match verdict {
            Some(verdict) => {
                let played = Some(decision.action).filter(|_| verdict.loss > 0.0);
                Marks::of::<G>(decision, played, &[verdict.best])
            }
            None => Marks::default(),
        });
        Lesson {
            history: &self.history,
            marks,
            text: format!("{told} {why}").trim_end().to_owned(),
        }
    }

    /// The sentence that names a move and its cost, and those that give the reason.
    fn told(&mut self, number: usize) -> (String, String) {
        let (who, verdict) = (self.who(self.moves[number - 1].side), self.verdict(number).cloned());
        self.with_decision(number, |decision| {
            let (told, why) = match &verdict {
                Some(verdict) => judgement::<G>(&who, decision, verdict),
                None => (
                    format!("{who} played {}, which decided nothing.", decision.action),
                    String::new(),
                ),
            };
            (format!("Move {number}: {told}"), why)
        })
    }

    fn who(&self, side: Side) -> String {
        match G::State::SIDES {
            _ if self.person == Some(side) => "you".to_owned(),
            1 => "the AI".to_owned(),
            _ => G::Coach::side_name(side),
        }
    }

    fn whose(&self, side: Side) -> String {
        if self.person == Some(side) {
            "Your".to_owned()
        } else {
            capitalised(&self.who(side)) + "'s"
        }
    }
}

pub const NO_MOVE: &str = "There is no move to review.";

/// The clause on what `who` played and what that cost, and the sentences that give the reason.
pub fn judgement<G: Game>(
    who: &str,
    decision: &Decision<G::State>,
    verdict: &Verdict<ActionOf<G>>,
) -> (String, String) {
    let [played, best] = [decision.action, &verdict.best].map(|it| G::Coach::name(decision, it));
    let doubt = if verdict.is_exact { "" } else { " (an estimate)" };
    let told = match (verdict.loss > 0.0, verdict.is_mistake || verdict.is_decisive) {
        (false, _) => format!("{who} played {played}, and no move was better{doubt}."),
        (true, false) => {
            format!("{who} played {played}, which was nearly as good as {best}{doubt}.")
        }
        (true, true) => {
            format!(
                "{best} was better, but {who} played {played}, which {}{doubt}.",
                G::Coach::cost(verdict)
            )
        }
    };
    let has_reason = verdict.is_mistake || verdict.is_decisive;
    (told, if has_reason { G::Coach::reason(decision, verdict) } else { String::new() })
}

/// An object for each action. Those that the summary names also say why.
pub fn as_objects<G: Game>(review: &mut Review<G>) -> impl Iterator<Item = Json> {
    let highlights = review.highlights();
    (1..=review.moves.len()).map(move |it| as_object(review, it, highlights.contains(&it)))
}

pub fn as_object<G: Game>(review: &mut Review<G>, number: usize, says_why: bool) -> Json {
    let why = says_why.then(|| Json::Text(review.lesson(number).text));
    let (reviewed, verdict) = (&review.moves[number - 1], review.verdict(number));
    Json::Object(vec![
        ("move", number.into()),
        ("side", reviewed.side.into()),
        ("action", Json::text(&reviewed.action)),
        ("best", Json::text(verdict.map_or(&reviewed.action, |verdict| &verdict.best))),
        ("loss", verdict.map_or(0.0, |verdict| verdict.loss).into()),
        ("exact", verdict.is_none_or(|verdict| verdict.is_exact).into()),
        ("why", why.into()),
    ])
}
