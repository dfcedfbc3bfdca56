//! What the engine and the coach make of a view together: hints, best moves and explanations.

use super::action::AnyAction;
use super::coach::{Coach, Contrast, Reason};
use crate::model::{Engine, KeepGoing, Query, Rating};
use crate::words::{Message, wrapped};

/// A hint tries so many of the worse moves, in search of one whose fault has a theme.
const RIVALS: usize = 3;
/// A hint's lines get this budget, since they only have to show a reason.
const HINT_LINES: f64 = 0.2;

/// A job may be done on any thread. It has a new engine, so its answer depends on the view alone.
pub type Job<T> = Box<dyn FnOnce(KeepGoing) -> T + Send>;

pub struct Advice {
    pub action: AnyAction,
    /// The first marked square is the one to play, if the advice has a square.
    pub hint: Message,
    pub theme: Option<&'static str>,
}

/// One of the best actions in a position.
pub struct Candidate {
    pub rating: Rating<AnyAction>,
    pub name: Message,
    pub label: String,
    pub worth: String,
    pub line: Vec<AnyAction>,
}

/// Why a move was worse than another.
#[derive(Clone)]
pub struct Explanation {
    pub theme: Option<&'static str>,
    pub why: String,
    pub line: Vec<AnyAction>,
    pub refutation: Vec<AnyAction>,
}

impl Explanation {
    pub fn without_reason(best: &AnyAction, played: AnyAction) -> Self {
        Self { theme: None, why: String::new(), line: vec![best.clone()], refutation: vec![played] }
    }
}

pub fn advise<S: Coach>(view: &S::View, keep_going: KeepGoing) -> Advice {
    let mut engine = S::Engine::default();
    let ratings = engine.rate(view, Query { budget: 1.0, played: None, keep_going });
    let (best, mut hint) = (&ratings[0], S::hint(view, &ratings));
    let mut theme = S::theme_of_hint(view, &best.action);
    let rivals = ratings[1..].iter().filter(|it| S::is_mistake(view, best.value, it.value));
    for rival in rivals.take(RIVALS) {
        if theme.is_some() || !keep_going() {
            break;
        }
        let found = explain::<S>(&mut engine, view, [best, rival], HINT_LINES, keep_going);
        let telling = found.theme.filter(|theme| !S::REVIEW.plain_themes.contains(theme));
        theme = telling.inspect(|_| hint.text += &format!("\n{}", wrapped(&found.why)));
    }
    Advice { action: AnyAction::new(best.action.clone()), hint, theme }
}

/// Rates the `most` best actions, and finds the line of each.
pub fn candidates<S: Coach>(
    view: &S::View,
    (budget, most): (f64, usize),
    keep_going: KeepGoing,
) -> Vec<Candidate> {
    let (mut engine, mut found) = (S::Engine::default(), Vec::new());
    // In a quick look, the lines share one budget.
    let for_line = if budget < 1.0 { budget / most as f64 } else { budget };
    for rating in engine.rate(view, Query { budget, played: None, keep_going }).iter().take(most) {
        let (Rating { action, value, is_exact }, (label, worth)) =
            (rating.clone(), S::worth(view, rating));
        let (name, line) =
            (S::name(view, &action), engine.line(view, &action, for_line, keep_going));
        let rating = Rating { action: AnyAction::new(action), value, is_exact };
        found.push(Candidate { rating, name, label, worth, line: erased::<S>(line) });
    }
    found
}

/// Sets the `better` of two rated moves against the `worse`.
pub fn explain<S: Coach>(
    engine: &mut S::Engine,
    view: &S::View,
    [better, worse]: [&Rating<S::Action>; 2],
    budget: f64,
    keep_going: KeepGoing,
) -> Explanation {
    let mut contrast = Contrast {
        view,
        line: engine.line(view, &better.action, budget, keep_going),
        refutation: engine.line(view, &worse.action, budget, keep_going),
        values: [better.value, worse.value],
        is_exact: better.is_exact && worse.is_exact,
    };
    let Reason { theme, why } = S::reason(&mut contrast);
    let [line, refutation] = [contrast.line, contrast.refutation].map(erased::<S>);
    Explanation { theme, why, line, refutation }
}

fn erased<S: Coach>(actions: Vec<S::Action>) -> Vec<AnyAction> {
    actions.into_iter().map(AnyAction::new).collect()
}
