//! A review's findings in words, and as JSON.

use std::collections::BTreeMap;

use super::Findings;
use super::findings::YOU;
use super::numbering::NO_MOVE;
use crate::front::json::Json;
use crate::model::Side;
use crate::words::{WIDTH, capitalised, counted, wrapped, wrapped_to};

/// Gives the sentence that names a move and its cost, and those that give the reason.
pub type Teller<'a> = &'a mut dyn FnMut(usize) -> (String, String);

impl Findings {
    /// `in_words` puts a sentence in place of the chart.
    pub(super) fn summary(&self, in_words: bool, tell: Teller) -> String {
        let Some(chart) = self.chart(in_words) else { return NO_MOVE.to_owned() };
        let tallies = Vec::from_iter(self.sides.iter().filter_map(|&side| self.tally(side)));
        let mut parts = vec![chart, wrapped(&tallies.join("\n")), self.key_moves(tell)];
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }

    /// For the first of the sides. `None` if no move has decided anything.
    fn chart(&self, in_words: bool) -> Option<String> {
        let (side, chart) = (self.sides[0], &self.chart);
        let points =
            (1..).zip(&self.moves).filter(|(_, it)| it.verdict.is_some()).map(|(number, it)| {
                let for_other = 2.0 * chart.baseline - it.standing;
                (number, if it.side == side { it.standing } else { for_other })
            });
        let points = Some(Vec::from_iter(points)).filter(|points| !points.is_empty())?;
        let name = &self.names[side];
        let whose = if name == YOU { "Your".to_owned() } else { capitalised(name) + "'s" };
        Some(match in_words {
            true => wrapped(&format!("{whose} {}: {}.", chart.title, chart.told(&points))),
            false => {
                format!("{whose} {}:\n{}", chart.title, chart.drawn(&points, &self.highlights()))
            }
        })
    }

    /// A line for each, with its reason below it.
    fn key_moves(&self, tell: Teller) -> String {
        let mut entries = BTreeMap::new();
        entries.extend(self.fixed_lines.iter().cloned());
        let highlights = self.highlights();
        for &number in &highlights {
            let ((told, mut why), run) = (tell(number), self.mistakes_in_a_row(number));
            // A run is told of once, at the first of its moves that is named.
            if run.len() > 1 && run.iter().find(|it| highlights.contains(it)) == Some(&number) {
                why += &format!(" It was one of {} mistakes in a row.", run.len());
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
        let basis = if is_proved { "" } else { ", by the engine's estimate" };
        let luck = self.luck[side].as_ref().map_or(String::new(), |luck| format!(" {luck}"));
        let (who, moves) = (capitalised(&self.names[side]), counted(decisions.len(), "decision"));
        Some(format!("{who} made {mistakes} in {moves}{basis}.{luck}"))
    }

    /// An object for the move of that `number`, or else one for each action. That move says why, as
    /// do those that the summary names.
    pub(super) fn as_objects(&self, number: Option<usize>, tell: Teller) -> Vec<Json> {
        let (numbers, explained) = match number {
            Some(number) => (number..=number, vec![number]),
            None => (1..=self.moves.len(), self.highlights()),
        };
        let objects = numbers.map(|number| {
            let why = explained.contains(&number).then(|| Json::Text(as_one_text(tell(number))));
            let (found, verdict) = (&self.moves[number - 1], self.verdict(number));
            Json::Object(vec![
                ("move", number.into()),
                ("side", found.side.into()),
                ("action", Json::text(&found.action)),
                ("best", Json::text(verdict.map_or(&found.action, |verdict| &verdict.best))),
                ("loss", verdict.map_or(0.0, |verdict| verdict.loss).into()),
                ("exact", verdict.is_none_or(|verdict| verdict.is_exact).into()),
                ("why", why.into()),
            ])
        });
        objects.collect()
    }
}

pub fn as_one_text((told, why): (String, String)) -> String {
    format!("{told} {why}").trim_end().to_owned()
}
