//! A review's summary: its chart, its tally and the moves that mattered.

use super::chart::Chart;
use super::review::Review;
use crate::console::{Style, Text, ink};
use crate::midend::NO_MOVE_TO_REVIEW;
use crate::model::Side;
use crate::words::{WIDTH, capitalised, counted, wrapped, wrapped_to};

const YOU: &str = "you";
const PLAIN: Style = Style::new();
const BOLD: Style = Style::new().bold();
const AHEAD: Style = ink(34);
const BEHIND: Style = ink(196);
const THEME: Style = ink(33);

/// Each paragraph has one style. An empty one is a gap.
pub type Paragraphs = Vec<(Style, String)>;

impl Review {
    /// Writes the summary. `in_words` puts a sentence in place of the chart.
    pub fn write_summary(&mut self, in_words: bool, text: &mut Text) {
        self.look_away();
        for (style, paragraph) in self.summary(in_words, true) {
            match style == PLAIN {
                true => text.push(paragraph),
                false => text.paint(style, paragraph),
            }
            text.end_line();
        }
    }

    /// Without the reasons, the summary fits a screen of 24 rows.
    pub fn summary(&mut self, in_words: bool, has_reasons: bool) -> Paragraphs {
        let Some(chart) = self.chart(in_words) else {
            return vec![(PLAIN, NO_MOVE_TO_REVIEW.to_owned())];
        };
        let tallies = self.sides.iter().filter_map(|&side| self.tally(side));
        let tallies = Vec::from_iter(tallies.map(|tally| (PLAIN, wrapped(&tally))));
        let (losing, mut key_moves) = (self.losing_move(), self.key_moves());
        // The move that lost the game stands where it cannot scroll away: last at the prompt, and
        // first on a page.
        key_moves.sort_by_key(|&number| (Some(number) == losing) == has_reasons);
        let entries = key_moves.iter().flat_map(|&number| self.entry(number, has_reasons));
        let mut parts = vec![chart, tallies, entries.collect()];
        parts.retain(|part| !part.is_empty());
        parts.join(&(PLAIN, String::new()))
    }

    pub(super) fn name_of(&self, side: Side) -> &str {
        let usual = self.game.facts().review.side_names[side];
        match self.game.facts().sides {
            _ if self.sides == [side] && self.game.seats[side].is_human() => YOU,
            1 => "the AI",
            _ => self.game.names.as_ref().map_or(usual, |names| &names.0[side]),
        }
    }

    /// Charts the game for the first of the sides, unless no move has decided anything.
    fn chart(&self, in_words: bool) -> Option<Paragraphs> {
        let (side, terms) = (self.sides[0], self.game.facts().review);
        let points = (1..).zip(&self.moves).filter_map(|(number, (span, verdict))| {
            let standing = verdict.as_ref()?.standing;
            Some((
                number,
                if span.side == side { standing } else { 2.0 * terms.baseline - standing },
            ))
        });
        let points = Some(Vec::from_iter(points)).filter(|points| !points.is_empty())?;
        let (name, chart) = (
            self.name_of(side),
            Chart { baseline: terms.baseline, unit: terms.chart_unit, step: "move", rows: 4.0 },
        );
        let whose = if name == YOU { "Your".to_owned() } else { capitalised(name) + "'s" };
        if in_words {
            let told = format!("{whose} {}: {}.", terms.chart, chart.told(&points));
            return Some(vec![(PLAIN, wrapped(&told))]);
        }
        let (drawn, mut is_below) = (chart.drawn(&points, &self.key_moves()), false);
        let rows = drawn.lines().map(|row| {
            is_below |= row.contains("|-");
            let bars = if is_below == terms.is_high_good { BEHIND } else { AHEAD };
            (if row.contains('#') { bars } else { PLAIN }, row.to_owned())
        });
        Some([(BOLD, format!("{whose} {}:", terms.chart))].into_iter().chain(rows).collect())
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

    /// Gives a key move's sentence, with its reason and its theme below it.
    fn entry(&mut self, number: usize, has_reasons: bool) -> Paragraphs {
        let ((mut told, judgement), run) = (self.told(number), self.mistakes_in_a_row(number));
        let has_lost = self.losing_move() == Some(number);
        if has_lost {
            told += " That lost the game.";
        }
        let mut entry = vec![(if has_lost { BEHIND } else { BOLD }, wrapped(&told))];
        let Some(judgement) = judgement.filter(|_| has_reasons) else { return entry };
        let (mut why, key_moves) = (judgement.why().to_owned(), self.key_moves());
        // A run of mistakes is mentioned once, at its first key move.
        if run.len() > 1 && run.iter().find(|it| key_moves.contains(it)) == Some(&number) {
            why += &format!(" It was one of {} mistakes in a row.", run.len());
        }
        let indented =
            |text: &str| format!("  {}", wrapped_to(WIDTH - 2, text.trim()).replace('\n', "\n  "));
        entry.extend((!why.is_empty()).then(|| (PLAIN, indented(&why))));
        entry.extend(judgement.theme_in_words(&self.game).map(|theme| (THEME, indented(&theme))));
        entry
    }

    /// Gives the numbers of one player's unbroken run of mistakes that includes this move.
    fn mistakes_in_a_row(&self, number: usize) -> Vec<usize> {
        let decisions = self.decisions(self.moves[number - 1].0.side);
        let mut runs = decisions.split(|(_, verdict)| !verdict.is_mistake);
        let run = runs.find(|run| run.iter().any(|&(other, _)| other == number));
        run.unwrap_or_default().iter().map(|&(number, _)| number).collect()
    }
}
