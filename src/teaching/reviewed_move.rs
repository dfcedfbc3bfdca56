//! One move of a review: its diagram, the steps of its two lines, and its JSON.

use super::diagram::Diagram;
use super::judgement::{Judgement, line_in_words};
use super::lesson::Lesson;
use super::marks::Marks;
use super::review::Review;
use crate::json::Json;
use crate::midend::{AnyAction, Branch, Game};
use crate::words::capitalised;

#[derive(Clone, Copy)]
pub struct Shown {
    number: usize,
    /// A line, and how many of its actions have been played.
    step: Option<(Branch, usize)>,
}

impl Review {
    /// Shows the board before a move.
    pub fn diagram(&mut self, number: usize) -> Diagram {
        self.shown = Some(Shown { number, step: None });
        let (told, judgement) = self.told(number);
        let ((span, verdict), viewer) = (&self.moves[number - 1], self.sides[0]);
        let (mut marks, mut lines) = (Marks::default(), vec![told]);
        if let Some((it, verdict)) = judgement.zip(verdict.as_ref()) {
            // The board shows the viewer's side, so the other side's secret moves get no marks.
            if !self.game.facts().has_secrets || span.side == viewer {
                let played = Some(&it.played).filter(|_| verdict.loss > 0.0);
                marks = Marks::of(&self.game, played, std::slice::from_ref(&verdict.best));
            }
            lines[0] = format!("{} {}", lines[0], it.why()).trim_end().to_owned();
            for (branch, name) in
                [(Branch::Better, "Better line"), (Branch::Refutation, "Refutation")]
            {
                let line = Some(line_of(&it, branch)).filter(|line| line.len() > 1);
                lines.extend(line.map(|line| format!("{name}: {}.", line_in_words(line))));
            }
            lines.extend(it.theme_in_words(&self.game));
        }
        Diagram::new(self.game.clone(), viewer, marks, lines.join("\n"))
    }

    pub fn look_away(&mut self) {
        self.shown = None;
    }

    pub fn shown_move(&self) -> Option<usize> {
        self.shown.map(|shown| shown.number)
    }

    /// The line that is being followed, and its step.
    pub fn shown_step(&self) -> Option<(Branch, usize)> {
        self.shown?.step
    }

    pub fn has_lines(&mut self, number: usize) -> bool {
        self.judgement(number, &mut || true).is_some_and(|it| it.explanation.is_some())
    }

    /// Shows a step of one of the shown move's lines, or else its next step. The error is the
    /// message to show.
    pub fn follow(&mut self, branch: Branch, step: Option<usize>) -> Result<Diagram, String> {
        let Shown { number, step: last } = self.shown.expect("a move is shown");
        let judgement = self.judgement(number, &mut || true).filter(|it| it.explanation.is_some());
        let judgement =
            judgement.ok_or(format!("Move {number} was no mistake, so it has no lines."))?;
        let (line, viewer) = (line_of(&judgement, branch), self.sides[0]);
        let next =
            last.filter(|last| last.0 == branch).map_or(1, |last| line.len().min(last.1 + 1));
        let (step, count) = (step.unwrap_or(next), line.len());
        if !(1..=count).contains(&step) {
            return Err(format!("Please enter a step from 1 to {count}!"));
        }
        self.shown = Some(Shown { number, step: Some((branch, step - 1)) });
        let mut game = self.shown_game().expect("a move is shown");
        self.shown = Some(Shown { number, step: Some((branch, step)) });
        let (side, name) = (game.side_to_act(), game.name(&line[step - 1]).text);
        let mover = match game.facts().sides {
            1 => String::new(),
            _ => format!("{} plays ", game.facts().review.side_names[side]),
        };
        let narration = game.act(&line[step - 1], Some(viewer))?;
        let which = if branch == Branch::Better { "the better line" } else { "the refutation" };
        let mut text = format!("{}, step {step} of {count}: {mover}{name}.", capitalised(which));
        if step == count {
            text = format!("{text} {}", judgement.why());
        }
        Ok(Diagram { narration, ..Diagram::new(game, viewer, Marks::default(), text) })
    }

    /// Gives the game at the move and step that were shown last, if any was.
    pub fn shown_game(&mut self) -> Option<Game> {
        let Shown { number, step } = self.shown?;
        let (judgement, mut game) = (self.judgement(number, &mut || true), self.game.clone());
        game.given_up = None;
        if let Some((judgement, (branch, count))) = judgement.zip(step) {
            for action in &line_of(&judgement, branch)[..count] {
                game.act(action, None).ok()?;
            }
        }
        Some(game)
    }

    /// Gives an object for the move of that `number`, or else one for each action. Only that move,
    /// or else each key move, has a `why`.
    pub fn as_objects(&mut self, number: Option<usize>) -> Vec<Json> {
        let (numbers, explained) = match number {
            Some(number) => (number..=number, vec![number]),
            None => (1..=self.moves.len(), self.key_moves()),
        };
        let objects = numbers.map(|number| {
            let (told, judgement) = explained.contains(&number).then(|| self.told(number)).unzip();
            let found = judgement.flatten().and_then(|it| it.explanation);
            let (found, (span, verdict)) = (found.as_ref(), &self.moves[number - 1]);
            let why = told.map(|told| format!("{told} {}", found.map_or("", |it| &it.why)));
            let (verdict, action) = (verdict.as_ref(), self.game.action_at(span.index));
            let theme = found.and_then(|it| it.theme);
            let lesson = theme.and_then(|theme| Lesson::on_theme(self.game.facts(), theme));
            let listed = |line: &[AnyAction]| Json::list(line.iter().map(Json::text));
            let mut fields = vec![
                ("move", number.into()),
                ("side", span.side.into()),
                ("action", Json::text(&action)),
                ("best", Json::text(verdict.map_or(&action, |verdict| &verdict.best))),
                ("loss", verdict.map_or(0.0, |verdict| verdict.loss).into()),
                ("exact", verdict.is_none_or(|verdict| verdict.is_exact).into()),
                ("why", why.as_ref().map(|why| Json::text(why.trim_end())).into()),
            ];
            let reasons = [
                ("theme", theme.map(Json::text).into()),
                ("lesson", lesson.map(|lesson| lesson.number).into()),
                ("line", found.map(|it| listed(&it.line)).into()),
                ("refutation", found.map(|it| listed(&it.refutation)).into()),
            ];
            fields.extend(reasons.into_iter().filter(|_| why.is_some()));
            Json::Object(fields)
        });
        objects.collect()
    }

    /// Gives the sentence that names a move and its cost, and leaves the game standing before it.
    pub(super) fn told(&mut self, number: usize) -> (String, Option<Judgement>) {
        let action = self.game.action_at(self.moves[number - 1].0.index);
        let judgement = self.judgement(number, &mut || true);
        let (span, verdict) = &self.moves[number - 1];
        let who = self.name_of(span.side);
        let told = match judgement.as_ref().zip(verdict.as_ref()) {
            Some((judgement, verdict)) => judgement.told(&self.game, who, verdict),
            None if span.index >= self.game.opening() => {
                format!("{who} played {action}, which decided nothing.")
            }
            None if self.game.is_set_up => format!("{action} only served to set up the board."),
            None => format!("{action} was set by the match, as part of its opening."),
        };
        (format!("Move {number}: {told}"), judgement)
    }
}

fn line_of(judgement: &Judgement, branch: Branch) -> &[AnyAction] {
    match (&judgement.explanation, branch) {
        (Some(found), Branch::Better) => &found.line,
        (Some(found), Branch::Refutation) => &found.refutation,
        (None, _) => &[],
    }
}
