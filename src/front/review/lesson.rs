//! What there is to learn from one move: its words, and its board with marks on it.

use super::judging::{ReviewedMove, with_decision};
use super::wording::as_one_text;
use super::{Coach, Decision, Findings, Marks, Review, Verdict};
use crate::console::{Abilities, Canvas, Text};
use crate::front::json::Json;
use crate::front::keys::{Controls, Scene};
use crate::front::{ActionOf, Board, Flow, Game, Narration, Prompt, Session};
use crate::model::grid::Square;
use crate::model::{History, Side, Visible};
use crate::words::{WIDTH, wrapped};

/// The most rows that a picture may fill at the prompt. A larger board shows the part around the marks.
const ROWS: usize = 22;

/// A position of any game.
trait Picture {
    fn draw(&self, cursor: Square, canvas: &mut Canvas);

    fn rows(&self) -> usize;

    fn describe(&self) -> String;
}

struct PictureOf<'a, G: Prompt>(&'a History<G::State>);

impl<G: Prompt> Picture for PictureOf<'_, G> {
    fn draw(&self, cursor: Square, canvas: &mut Canvas) {
        let scene = Scene {
            state: self.0.state(),
            history: self.0,
            cursor,
            named: &[],
            is_finished: true,
            is_watched: false,
            abilities: canvas.abilities,
        };
        G::Controls::default().draw(&scene, canvas);
    }

    fn rows(&self) -> usize {
        self.0.state().view(Side::First).size().rows
    }

    fn describe(&self) -> String {
        self.0.state().describe()
    }
}

pub struct Lesson<'a> {
    pub game: &'static str,
    picture: Box<dyn Picture + 'a>,
    pub marks: Marks,
    pub text: String,
}

impl<'a> Lesson<'a> {
    /// The history stands before the move.
    pub fn new<G: Prompt>(history: &'a History<G::State>, marks: Marks, text: String) -> Self {
        Self { game: G::NAME, picture: Box::new(PictureOf::<G>(history)), marks, text }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.picture.draw(self.marks.first_square(), canvas);
        self.marks.draw(canvas);
    }

    /// Prints it at the prompt.
    pub fn say(&self, session: &mut Session) -> Flow {
        let mut text = session.text();
        match session.narrates() {
            true => text.line(wrapped(&self.picture.describe())),
            false => self.add_picture(&mut text, session.abilities()),
        }
        text.line(wrapped(&self.text));
        Ok(session.console.write(text.as_str())?)
    }

    fn add_picture(&self, text: &mut Text, abilities: Abilities) {
        let drawn = |rows: usize| {
            let in_ascii = Abilities { has_unicode: false, ..abilities };
            let mut canvas = Canvas::new(rows.min(ROWS), WIDTH, in_ascii);
            self.draw(&mut canvas);
            canvas
        };
        // A tight canvas gets a game's smallest picture, which may yet need more rows.
        let tight = drawn(self.picture.rows() + 4);
        let rows = tight.extent().0;
        let canvas = if rows > tight.height() { drawn(rows) } else { tight };
        text.end_line();
        canvas.add_to(text);
        text.end_line();
        if !self.marks.legend.is_empty() {
            text.line(wrapped(&self.marks.legend));
        }
    }
}

impl<G: Game> Review<G> {
    /// An object for the move of that `number`, or else one for each action.
    pub fn as_objects(&mut self, number: Option<usize>) -> Vec<Json> {
        let Self { findings, moves, history } = self;
        findings.as_objects(number, &mut |number| told::<G>(number, findings, moves, history))
    }
}

/// A review of any game, for a person.
pub trait Lessons {
    fn findings(&self) -> &Findings;

    /// `in_words` puts a sentence in place of the chart.
    fn summary(&mut self, in_words: bool) -> String;

    fn lesson(&mut self, number: usize) -> Lesson<'_>;
}

impl<G: Prompt> Lessons for Review<G> {
    fn findings(&self) -> &Findings {
        &self.findings
    }

    fn summary(&mut self, in_words: bool) -> String {
        let Self { findings, moves, history } = self;
        findings.summary(in_words, &mut |number| told::<G>(number, findings, moves, history))
    }

    fn lesson(&mut self, number: usize) -> Lesson<'_> {
        let Self { findings, moves, history } = self;
        let text = as_one_text(told::<G>(number, findings, moves, history));
        let ReviewedMove { span, verdict, .. } = &moves[number - 1];
        // A picture has the first side's view, where the other's secret moves have no place.
        let marks = match verdict {
            Some(verdict) if !G::State::HAS_SECRETS || span.side == Side::First => {
                with_decision(history, *span, |decision| {
                    let played = (verdict.loss > 0.0).then_some(decision.action);
                    Marks::of::<G>(decision, played, std::slice::from_ref(&verdict.best))
                })
            }
            _ => Marks::default(),
        };
        Lesson::new::<G>(history, marks, text)
    }
}

/// The sentence that names a move and its cost, and those that give the reason. Afterwards the
/// history stands before that move's decision.
fn told<G: Game>(
    number: usize,
    findings: &Findings,
    moves: &[ReviewedMove<ActionOf<G>>],
    history: &mut History<G::State>,
) -> (String, String) {
    let ReviewedMove { span, verdict, .. } = &moves[number - 1];
    let (who, action) = (&findings.names[span.side], &findings.moves[number - 1].action);
    let is_random = span.index < history.opening();
    let (told, why) = with_decision(history, *span, |decision| match verdict {
        None if is_random => {
            (format!("{action} was set by the match, as part of its opening."), String::new())
        }
        Some(verdict) => judgement::<G>(who, decision, verdict),
        None => (format!("{who} played {action}, which decided nothing."), String::new()),
    });
    (format!("Move {number}: {told}"), why)
}

/// The clause on what `who` played and what that cost, and the sentences that give the reason.
pub fn judgement<G: Game>(
    who: &str,
    decision: &Decision<G::State>,
    verdict: &Verdict<ActionOf<G>>,
) -> (String, String) {
    let (played, best) =
        (G::Coach::name(decision, decision.action), G::Coach::name(decision, &verdict.best));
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
