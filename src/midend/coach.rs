//! What a game gives hints, review and practice: the words for the engine's ratings.

use std::any::Any;
use std::fmt::Display;

use super::action::AnyAction;
use crate::model::{Rating, Rules};
use crate::words::Message;

/// Every item has a default that goes by the ratings alone.
pub trait Coach: Rules {
    const REVIEW: ReviewTerms = ReviewTerms::new("rating", "in rating");

    /// The words of `hint`. There is at least one rating.
    fn hint(_view: &Self::View, ratings: &[Rating<Self::Action>]) -> Message {
        format!("Hint: {}.", ratings[0].action).into()
    }

    fn role(_action: &Self::Action) -> Role {
        Role::Decision
    }

    /// Judges a decision by what `rate` gives, which is the engine within the review's budget.
    fn judge(decision: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let ratings = rate(decision.view, Some(decision.action));
        let least = ratings.iter().map(|rating| rating.value).fold(f64::MAX, f64::min);
        Verdict::new(&ratings, decision.action, least).mistaken_from(f64::MIN_POSITIVE)
    }

    /// What a move cost, as words after "which", and sentences on why it was worse than the `best`
    /// or on how it turned out.
    fn explain(_: &Decision<Self>, _best: &Self::Action, verdict: &Verdict) -> (String, String) {
        (format!("cost {:.2} of the engine's rating", verdict.loss), String::new())
    }

    /// An action as a sentence names it, with the squares that stand for it on the board.
    fn name(_decision: &Decision<Self>, action: &Self::Action) -> Message {
        action.to_string().into()
    }
}

/// Asks the engine to rate a view, perhaps beside a move that was played there.
pub type Rate<'a, R> = &'a mut dyn FnMut(
    &<R as Rules>::View,
    Option<&<R as Rules>::Action>,
) -> Vec<Rating<<R as Rules>::Action>>;

type LuckTeller = fn(moves: &[(usize, &Verdict)]) -> Option<String>;

/// How a review speaks of a game.
#[derive(Clone, Copy)]
pub struct ReviewTerms {
    /// What the chart shows, as words after "Your".
    pub chart: &'static str,
    /// The value at which the chart's bars start. Between two sides, it stands for an even game.
    pub baseline: f64,
    pub chart_unit: &'static str,
    /// The words after a loss's figure.
    pub loss_unit: &'static str,
    pub side_names: [&'static str; 2],
    /// Tells whether a mistake only carries on the one that its player made just before.
    pub repeats: fn(earlier: &Verdict, later: &Verdict) -> bool,
    /// Tells what chance did to one player, given each of their moves with its number.
    pub luck: LuckTeller,
}

impl ReviewTerms {
    pub const fn new(chart: &'static str, loss_unit: &'static str) -> Self {
        Self {
            chart,
            baseline: 0.0,
            chart_unit: "",
            loss_unit,
            side_names: ["player 1", "player 2"],
            repeats: |earlier, later| earlier.best == later.best,
            luck: |_| None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Decision,
    /// The action decides nothing, and only marks the board.
    Note,
    /// The action is the first part of the next decision, which is judged from before it.
    Steering,
}

/// One choice, as its player saw it.
pub struct Decision<'a, R: Rules> {
    pub view: &'a R::View,
    pub action: &'a R::Action,
    /// The same side's next view tells what came of the choice, and never what was better.
    pub after: &'a R::View,
}

#[derive(Clone)]
pub struct Verdict {
    /// An action that is as good as the best is named as the best.
    pub best: AnyAction,
    /// The worth of the action that was played, in the unit of `loss`.
    pub value: f64,
    pub loss: f64,
    /// An exact loss is proved, and any other is an estimate.
    pub is_exact: bool,
    /// A mistake's loss is large enough to learn from.
    pub is_mistake: bool,
    /// A decisive move is one that the result turned on, by its player's fault or not.
    pub is_decisive: bool,
    /// The luck is what chance then gave, beyond what was to be expected.
    pub luck: f64,
    /// The mover's figure in the chart.
    pub standing: f64,
}

impl Verdict {
    /// Judges by the ratings, which must not be empty. An action with none is worth `unrated`.
    pub fn new<A>(ratings: &[Rating<A>], played: &A, unrated: f64) -> Self
    where
        A: Any + Clone + Display + Send + Sync,
    {
        let text = played.to_string();
        let own = ratings.iter().find(|rating| rating.action.to_string() == text);
        let best = ratings.iter().fold(&ratings[0], |a, b| if b.value > a.value { b } else { a });
        let value = own.map_or(unrated, |own| own.value);
        let loss = (best.value - value).max(0.0);
        Self {
            best: AnyAction::new(if loss > 0.0 { &best.action } else { played }.clone()),
            value,
            loss,
            is_exact: best.is_exact && own.is_none_or(|own| own.is_exact),
            is_mistake: false,
            is_decisive: false,
            luck: 0.0,
            standing: value,
        }
    }

    pub fn best_value(&self) -> f64 {
        self.value + self.loss
    }

    pub fn mistaken_from(self, least_loss: f64) -> Self {
        Self { is_mistake: self.loss >= least_loss, ..self }
    }
}
