//! What a game gives hints, review and practice: the words for the engine's ratings.

use super::action::AnyAction;
use crate::model::{Rating, Rules};
use crate::words::Message;

/// Every item has a default that goes by the ratings alone.
pub trait Coach: Rules {
    const REVIEW: ReviewTerms = ReviewTerms::new("rating", "in rating");
    /// The texts of the game's lessons, in order. Every theme is taught by one of them.
    const LESSONS: &[&str] = &[];

    /// The words of `hint`. There is at least one rating.
    fn hint(_view: &Self::View, ratings: &[Rating<Self::Action>]) -> Message {
        format!("Hint: {}.", ratings[0].action).into()
    }

    /// The theme of a hint that has its own reason. Any other is set against a worse move.
    fn theme_of_hint(_view: &Self::View, _best: &Self::Action) -> Option<&'static str> {
        None
    }

    fn role(_action: &Self::Action) -> Role {
        Role::Decision
    }

    /// Whether a `value` is so far below the `best` that there is something to learn from it.
    fn is_mistake(_view: &Self::View, best: f64, value: f64) -> bool {
        value < best
    }

    /// Judges a decision by what `rate` gives, which is the engine within the review's budget.
    fn judge(decision: &Decision<Self>, rate: Rate<Self>) -> Verdict {
        let ratings = rate(decision.view, Some(decision.action));
        Verdict::new::<Self>(decision, &ratings)
    }

    /// The decision as one action, if it was steered by several.
    fn whole_action(decision: &Decision<Self>) -> Self::Action {
        decision.action.clone()
    }

    /// What a move cost, as words after "which".
    fn cost(_decision: &Decision<Self>, verdict: &Verdict) -> String {
        format!("cost {:.2} of the engine's rating", verdict.loss)
    }

    /// Tells why one move is worse than another. It may cut the lines short, or put proved ones
    /// in their place, so that they show its theme.
    fn reason(_contrast: &mut Contrast<Self>) -> Reason {
        Reason::default()
    }

    /// Sentences on how a move turned out, such as by luck.
    fn aftermath(_decision: &Decision<Self>, _verdict: &Verdict) -> String {
        String::new()
    }

    /// An action as a sentence names it, with the squares that stand for it on the board.
    fn name(_view: &Self::View, action: &Self::Action) -> Message {
        action.to_string().into()
    }

    /// A rating for the analysis board: a label of up to three characters, and words that can
    /// follow the action's name.
    fn worth(_view: &Self::View, rating: &Rating<Self::Action>) -> (String, String) {
        (String::new(), format!("is rated {}", rating.value))
    }
}

/// Two lines from one position, which set a better move against a worse one.
pub struct Contrast<'a, R: Rules> {
    pub view: &'a R::View,
    /// The better move, and the play that follows it.
    pub line: Vec<R::Action>,
    /// The worse move, and the play that follows it.
    pub refutation: Vec<R::Action>,
    /// The values of the better move and of the worse.
    pub values: [f64; 2],
    pub is_exact: bool,
}

#[derive(Default)]
pub struct Reason {
    /// A theme is given only if a check on the lines has shown it.
    pub theme: Option<&'static str>,
    /// The sentences name both moves, and are in the present tense, so that hints can use them too.
    pub why: String,
}

impl Reason {
    pub fn new(theme: &'static str, why: impl Into<String>) -> Self {
        Self { theme: Some(theme), why: why.into() }
    }

    pub fn without_theme(why: impl Into<String>) -> Self {
        Self { theme: None, why: why.into() }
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
    /// Whether a bar above the baseline is good news.
    pub is_high_good: bool,
    /// The words after a loss's figure.
    pub loss_unit: &'static str,
    pub side_names: [&'static str; 2],
    /// Tells whether a mistake only carries on the one that its player made just before.
    pub repeats: fn(earlier: &Verdict, later: &Verdict) -> bool,
    /// Tells what chance did to one player, given each of their moves with its number.
    pub luck: LuckTeller,
    /// A hint's first stage, in a game where the best move has no part of the board to itself.
    pub where_to_look: Option<&'static str>,
    /// A hint's second stage, if it has no theme.
    pub usual_idea: &'static str,
    /// No player needs a hint to warn of moves with these themes.
    pub plain_themes: &'static [&'static str],
}

impl ReviewTerms {
    pub const fn new(chart: &'static str, loss_unit: &'static str) -> Self {
        Self {
            chart,
            baseline: 0.0,
            chart_unit: "",
            is_high_good: true,
            loss_unit,
            side_names: ["player 1", "player 2"],
            repeats: |earlier, later| earlier.best == later.best,
            luck: |_| None,
            where_to_look: None,
            usual_idea: "Think of what each move leaves for the next.",
            plain_themes: &[],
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
    /// A fatal move takes a game that was not lost to one that is.
    pub is_fatal: bool,
    /// The luck is what chance then gave, beyond what was to be expected.
    pub luck: f64,
    /// The mover's figure in the chart.
    pub standing: f64,
}

impl Verdict {
    /// Judges by the ratings, which must not be empty. An action with none is worth 0.
    pub fn new<R: Coach>(it: &Decision<R>, ratings: &[Rating<R::Action>]) -> Self {
        let played = it.action;
        let text = played.to_string();
        let own = ratings.iter().find(|rating| rating.action.to_string() == text);
        let best = ratings.iter().fold(&ratings[0], |a, b| if b.value > a.value { b } else { a });
        let value = own.map_or(0.0, |own| own.value);
        let loss = (best.value - value).max(0.0);
        Self {
            best: AnyAction::new(if loss > 0.0 { &best.action } else { played }.clone()),
            value,
            loss,
            is_exact: best.is_exact && own.is_none_or(|own| own.is_exact),
            is_mistake: loss > 0.0 && R::is_mistake(it.view, best.value, value),
            is_decisive: false,
            is_fatal: false,
            luck: 0.0,
            standing: value,
        }
    }

    pub fn best_value(&self) -> f64 {
        self.value + self.loss
    }
}
