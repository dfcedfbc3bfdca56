//! What a game gives the review: a judge of single moves, and its reasons in the game's own terms.

use std::fmt::Display;

use super::Chart;
use crate::model::grid::Square;
use crate::model::{Engine, KeepGoing, Rating, Rules, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Decision,
    /// It decides nothing, and only marks the board.
    Note,
    /// It is the first part of the next decision, which is judged from before it.
    Steering,
}

/// One choice, as its player saw it.
pub struct Decision<'a, R: Rules> {
    pub view: &'a R::View,
    pub action: &'a R::Action,
    /// What the same side saw next. It tells what came of the choice, never what was better.
    pub after: &'a R::View,
}

#[derive(Clone)]
pub struct Verdict<A> {
    pub best: A,
    /// What the action that was played is worth, in the unit of `loss`.
    pub value: f64,
    pub loss: f64,
    /// Whether the loss is proved, and not an estimate.
    pub is_exact: bool,
    /// Whether the loss is large enough to learn from.
    pub is_mistake: bool,
    /// Whether the result turned on this move, by its player's fault or not.
    pub is_decisive: bool,
    /// What chance then gave, beyond what was to be expected.
    pub luck: f64,
}

/// One lasts for a review, and is given the moves from the last to the first, so that it may
/// remember what each led to.
pub trait Coach<R: Rules<Action: Display>>: Default {
    const CHART: Chart;
    /// The words after a loss's figure.
    const LOSS_UNIT: &str = "in rating";

    /// `share` is the part of a review's whole effort that this move may take.
    fn judge(
        &mut self,
        decision: &Decision<R>,
        share: f64,
        keep_going: KeepGoing,
    ) -> Verdict<R::Action>;

    /// The words after "which", such as "cost 14 points".
    fn cost(verdict: &Verdict<R::Action>) -> String;

    /// Sentences on why a move was worse than the best, or on how it turned out.
    fn reason(decision: &Decision<R>, verdict: &Verdict<R::Action>) -> String;

    /// The squares that stand for an action in the game's picture.
    fn squares(decision: &Decision<R>, action: &R::Action) -> Vec<Square>;

    fn role(_action: &R::Action) -> Role {
        Role::Decision
    }

    /// The mover's figure in the chart.
    fn standing(_decision: &Decision<R>, verdict: &Verdict<R::Action>) -> f64 {
        verdict.value
    }

    /// Whether a mistake only carries on the one that its player made just before.
    fn repeats(earlier: &Verdict<R::Action>, later: &Verdict<R::Action>) -> bool {
        earlier.best.to_string() == later.best.to_string()
    }

    /// What chance did to one player, given each of their moves with its number.
    fn luck(_moves: &[(usize, &Verdict<R::Action>)]) -> Option<String> {
        None
    }

    /// An action as a sentence names it.
    fn name(_decision: &Decision<R>, action: &R::Action) -> String {
        action.to_string()
    }

    fn side_name(side: Side) -> String {
        format!("player {side}")
    }

    /// Lines that scripts rely on, each with the number of its move, or with 0. They lead the review,
    /// and at a piped prompt they are all of it. They leave out the moves of a random opening.
    fn fixed_lines(
        &mut self,
        _last: &R::View,
        _opening: usize,
        _: KeepGoing,
    ) -> Vec<(usize, String)> {
        Vec::new()
    }
}

impl<A: Clone + Display> Verdict<A> {
    /// An action that is as good as the best is named as the best.
    pub fn new(played: (&A, f64), best: (A, f64), is_exact: bool) -> Self {
        let (value, loss) = (played.1, (best.1 - played.1).max(0.0));
        let best = if loss > 0.0 { best.0 } else { played.0.clone() };
        Self { best, value, loss, is_exact, is_mistake: false, is_decisive: false, luck: 0.0 }
    }

    /// There is at least one rating. An action that has none is worth `unrated`.
    pub fn from_ratings(ratings: &[Rating<A>], played: &A, unrated: f64) -> Self {
        let text = played.to_string();
        let own = ratings.iter().find(|rating| rating.action.to_string() == text);
        let best = ratings.iter().fold(&ratings[0], |a, b| if b.value > a.value { b } else { a });
        let is_exact = best.is_exact && own.is_none_or(|own| own.is_exact);
        let value = own.map_or(unrated, |own| own.value);
        Self::new((played, value), (best.action.clone(), best.value), is_exact)
    }

    /// With its action as text, which code that knows no game can use.
    pub fn as_text(&self) -> Verdict<String> {
        let &Self { value, loss, is_exact, is_mistake, is_decisive, luck, .. } = self;
        Verdict {
            best: self.best.to_string(),
            value,
            loss,
            is_exact,
            is_mistake,
            is_decisive,
            luck,
        }
    }

    pub fn best_value(&self) -> f64 {
        self.value + self.loss
    }

    pub fn mistaken_from(self, least_loss: f64) -> Self {
        Self { is_mistake: self.loss >= least_loss, ..self }
    }
}

/// Goes by the engine's ratings alone, for a game that has no words of its own for them.
#[derive(Default)]
pub struct PlainCoach;

impl<R: Rules<Action: Display>> Coach<R> for PlainCoach {
    const CHART: Chart = Chart::of("rating");

    fn judge(&mut self, decision: &Decision<R>, _: f64, _: KeepGoing) -> Verdict<R::Action> {
        let ratings = R::Engine::rate(decision.view);
        let least = ratings.iter().map(|rating| rating.value).fold(f64::MAX, f64::min);
        Verdict::from_ratings(&ratings, decision.action, least).mistaken_from(f64::MIN_POSITIVE)
    }

    fn cost(verdict: &Verdict<R::Action>) -> String {
        format!("cost {:.2} of the engine's rating", verdict.loss)
    }

    fn reason(_: &Decision<R>, _: &Verdict<R::Action>) -> String {
        String::new()
    }

    fn squares(_: &Decision<R>, _: &R::Action) -> Vec<Square> {
        Vec::new()
    }
}
