//! The words for a judged move, which review and practice share.

use super::lesson::Lesson;
use crate::midend::{AnyAction, Explanation, Game, Span, Verdict};
use crate::model::KeepGoing;

/// A longer line is cut short in a sentence.
const MOST_TOLD: usize = 12;

#[derive(Clone)]
pub struct Judgement {
    pub played: AnyAction,
    /// What the move cost, as words after "which". It is empty if there is no explanation.
    cost: String,
    /// Only a mistake or a decisive move has an explanation.
    pub explanation: Option<Explanation>,
}

impl Judgement {
    /// Leaves the game standing before the move.
    pub fn new(game: &mut Game, span: Span, verdict: &Verdict, keep_going: KeepGoing) -> Self {
        let has_reason = verdict.is_mistake || verdict.is_decisive;
        let (cost, explanation) =
            has_reason.then(|| game.explain(span, verdict, keep_going)).unzip();
        Self { played: game.decision_at(span), cost: cost.unwrap_or_default(), explanation }
    }

    /// Gives a clause on what `who` played and what that cost. The game stands before the move.
    pub fn told(&self, game: &Game, who: &str, verdict: &Verdict) -> String {
        let [played, best] = [&self.played, &verdict.best].map(|action| game.name(action).text);
        let (cost, doubt) = (&self.cost, if verdict.is_exact { "" } else { " (an estimate)" });
        match (verdict.loss > 0.0, verdict.is_mistake) {
            (false, _) => format!("{who} played {played}, and no move was better{doubt}."),
            (_, false) => {
                format!("{who} played {played}, which was nearly as good as {best}{doubt}.")
            }
            _ => format!("{best} was better, but {who} played {played}, which {cost}{doubt}."),
        }
    }

    pub fn why(&self) -> &str {
        self.explanation.as_ref().map_or("", |it| &it.why)
    }

    pub fn theme(&self) -> Option<&'static str> {
        self.explanation.as_ref()?.theme
    }

    /// Names the theme, and the lesson that teaches it.
    pub fn theme_in_words(&self, game: &Game) -> Option<String> {
        let (theme, name) = (self.theme()?, game.facts().name);
        let Lesson { number, title, .. } = Lesson::on_theme(game.facts(), theme)?;
        Some(format!("Theme: {theme}. Lesson: {title} (learn {name} {number})."))
    }
}

/// Lists a line's first actions as they are typed.
pub fn line_in_words(line: &[AnyAction]) -> String {
    let told = Vec::from_iter(line.iter().take(MOST_TOLD).map(AnyAction::to_string)).join(", ");
    match line.len().saturating_sub(MOST_TOLD) {
        0 => told,
        more => format!("{told} and {more} more"),
    }
}
