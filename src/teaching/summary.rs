//! A review in words, as lessons on single moves, and as JSON.

use super::chart::Chart;
use super::lesson::{Lesson, judgement};
use super::marks::Marks;
use super::review::Review;
use crate::json::Json;
use crate::midend::NO_MOVE_TO_REVIEW;
use crate::model::Side;
use crate::words::{WIDTH, capitalised, counted, wrapped, wrapped_to};

const YOU: &str = "you";

impl Review {
    /// Gives the review's summary. `in_words` puts a sentence in place of the chart.
    pub fn summary(&mut self, in_words: bool) -> String {
        let Some(chart) = self.chart(in_words) else { return NO_MOVE_TO_REVIEW.to_owned() };
        let tallies = Vec::from_iter(self.sides.iter().filter_map(|&side| self.tally(side)));
        let mut parts = vec![chart, wrapped(&tallies.join("\n")), self.key_moves_in_words()];
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }

    /// The lesson's game stands before the move.
    pub fn lesson(&mut self, number: usize) -> Lesson<'_> {
        let (text, viewer) = (self.told_in_one(number), self.sides[0]);
        let (span, verdict) = &self.moves[number - 1];
        // The board shows the viewer's side, so the other side's secret moves get no marks.
        let is_seen = !self.game.facts().has_secrets || span.side == viewer;
        let marks = verdict.as_ref().filter(|_| is_seen).map(|verdict| {
            let played = (verdict.loss > 0.0).then(|| self.game.action_at(span.index));
            Marks::of(&mut self.game, *span, played.as_ref(), std::slice::from_ref(&verdict.best))
        });
        self.game.go_to(span.start);
        Lesson { game: &mut self.game, viewer, marks: marks.unwrap_or_default(), text }
    }

    /// Gives an object for the move of that `number`, or else one for each action. Only that move,
    /// or else each key move, has a `why`.
    pub fn as_objects(&mut self, number: Option<usize>) -> Vec<Json> {
        let (numbers, explained) = match number {
            Some(number) => (number..=number, vec![number]),
            None => (1..=self.moves.len(), self.key_moves()),
        };
        let objects = numbers.map(|number| {
            let why = explained.contains(&number).then(|| Json::Text(self.told_in_one(number)));
            let (span, verdict) = (self.moves[number - 1].0, self.verdict(number));
            let action = self.game.action_at(span.index);
            Json::Object(vec![
                ("move", number.into()),
                ("side", span.side.into()),
                ("action", Json::text(&action)),
                ("best", Json::text(verdict.map_or(&action, |verdict| &verdict.best))),
                ("loss", verdict.map_or(0.0, |verdict| verdict.loss).into()),
                ("exact", verdict.is_none_or(|verdict| verdict.is_exact).into()),
                ("why", why.into()),
            ])
        });
        objects.collect()
    }

    fn name_of(&self, side: Side) -> &'static str {
        match self.game.facts().sides {
            _ if self.sides == [side] && self.game.seats[side].is_human() => YOU,
            1 => "the AI",
            _ => self.game.facts().review.side_names[side],
        }
    }

    /// Charts the game for the first of the sides, unless no move has decided anything.
    fn chart(&self, in_words: bool) -> Option<String> {
        let (side, terms) = (self.sides[0], self.game.facts().review);
        let points = (1..).zip(&self.moves).filter_map(|(number, (span, verdict))| {
            let standing = verdict.as_ref()?.standing;
            Some((
                number,
                if span.side == side { standing } else { 2.0 * terms.baseline - standing },
            ))
        });
        let points = Some(Vec::from_iter(points)).filter(|points| !points.is_empty())?;
        let (name, chart) =
            (self.name_of(side), Chart { baseline: terms.baseline, unit: terms.chart_unit });
        let whose = if name == YOU { "Your".to_owned() } else { capitalised(name) + "'s" };
        Some(match in_words {
            true => wrapped(&format!("{whose} {}: {}.", terms.chart, chart.told(&points))),
            false => {
                format!("{whose} {}:\n{}", terms.chart, chart.drawn(&points, &self.key_moves()))
            }
        })
    }

    /// Tells how many of a side's moves were mistakes, and how chance treated it.
    fn tally(&self, side: Side) -> Option<String> {
        let decisions = Some(self.decisions(side)).filter(|all| !all.is_empty())?;
        let mistakes = match decisions.iter().filter(|(_, verdict)| verdict.is_mistake).count() {
            0 => "no mistake".to_owned(),
            count => counted(count, "mistake"),
        };
        let is_proved = decisions.iter().all(|(_, verdict)| verdict.is_exact);
        let basis = if is_proved { "" } else { ", by the engine's estimate" };
        let luck = (self.game.facts().review.luck)(&decisions).map(|luck| format!(" {luck}"));
        let (who, moves) = (capitalised(self.name_of(side)), counted(decisions.len(), "decision"));
        Some(format!("{who} made {mistakes} in {moves}{basis}.{}", luck.unwrap_or_default()))
    }

    /// Gives a line for each key move, with its reason below it.
    fn key_moves_in_words(&mut self) -> String {
        let key_moves = self.key_moves();
        let entries = key_moves.iter().map(|&number| {
            let ((told, mut why), run) = (self.told(number), self.mistakes_in_a_row(number));
            // A run of mistakes is mentioned once, at its first key move.
            if run.len() > 1 && run.iter().find(|it| key_moves.contains(it)) == Some(&number) {
                why += &format!(" It was one of {} mistakes in a row.", run.len());
            }
            let why = wrapped_to(WIDTH - 2, why.trim());
            wrapped(&told) + &String::from_iter(why.lines().flat_map(|line| ["\n  ", line]))
        });
        Vec::from_iter(entries).join("\n")
    }

    /// Gives the numbers of one player's unbroken run of mistakes that includes this move.
    fn mistakes_in_a_row(&self, number: usize) -> Vec<usize> {
        let decisions = self.decisions(self.moves[number - 1].0.side);
        let mut runs = decisions.split(|(_, verdict)| !verdict.is_mistake);
        let run = runs.find(|run| run.iter().any(|&(other, _)| other == number));
        run.unwrap_or_default().iter().map(|&(number, _)| number).collect()
    }

    /// Gives the sentence that names a move and its cost, and those that give the reason.
    fn told(&mut self, number: usize) -> (String, String) {
        let (span, verdict) = &self.moves[number - 1];
        let (who, action) = (self.name_of(span.side), self.game.action_at(span.index));
        let (told, why) = match verdict {
            Some(verdict) => judgement(&mut self.game, *span, who, verdict),
            None if span.index < self.game.opening() => {
                (format!("{action} was set by the match, as part of its opening."), String::new())
            }
            None => (format!("{who} played {action}, which decided nothing."), String::new()),
        };
        (format!("Move {number}: {told}"), why)
    }

    fn told_in_one(&mut self, number: usize) -> String {
        let (told, why) = self.told(number);
        format!("{told} {why}").trim_end().to_owned()
    }
}
