//! A goal is what a position asks for. It judges each of the player's moves, and replies to them.

use crate::midend::{AnyAction, Decision, Game, Span, Words};
use crate::model::Rules;

/// `earlier` has both sides' actions since the position was set.
pub trait Goal<S: Rules> {
    /// The right actions, which are all equally good. There is at least one.
    fn answers(&mut self, view: &S::View, earlier: &[S::Action]) -> Vec<S::Action>;

    fn respond(&mut self, it: &Decision<S>, earlier: &[S::Action]) -> Response<S::Action>;
}

pub enum Response<A> {
    /// The other side makes any `reply`. There is then a new `task`, unless the goal is reached.
    Right { text: String, reply: Vec<A>, task: Option<String> },
    /// The move is not judged, since only the end of the game will be.
    Unjudged { reply: Vec<A>, task: String },
    /// The `sequel` is the play after the move, which shows why it is wrong.
    Wrong { why: String, sequel: Vec<A> },
}

impl<A> Response<A> {
    pub fn solved(text: impl Into<String>) -> Self {
        Self::Right { text: text.into(), reply: Vec::new(), task: None }
    }

    pub fn goes_on(reply: Vec<A>, task: impl Into<String>) -> Self {
        Self::Right { text: String::new(), reply, task: Some(task.into()) }
    }
}

/// A goal of any game.
pub struct AnyGoal(Box<dyn Erased>);

trait Erased {
    fn answers(&mut self, game: &mut Game, earlier: &[AnyAction]) -> Vec<AnyAction>;
    fn respond(&mut self, game: &mut Game, _: Span, _: &[AnyAction]) -> Response<AnyAction>;
}

struct Typed<K: Words>(Box<dyn Goal<K::State>>);

impl AnyGoal {
    pub fn new<K: Words>(goal: Box<dyn Goal<K::State>>) -> Self {
        Self(Box::new(Typed::<K>(goal)))
    }

    pub fn answers(&mut self, game: &mut Game, earlier: &[AnyAction]) -> Vec<AnyAction> {
        self.0.answers(game, earlier)
    }

    /// Judges the decision at `span`, and leaves the game standing before it.
    pub fn respond(
        &mut self,
        game: &mut Game,
        span: Span,
        earlier: &[AnyAction],
    ) -> Response<AnyAction> {
        self.0.respond(game, span, earlier)
    }
}

impl<K: Words> Erased for Typed<K> {
    fn answers(&mut self, game: &mut Game, earlier: &[AnyAction]) -> Vec<AnyAction> {
        let side = game.side_to_act();
        erased(self.0.answers(&game.typed::<K>().state().view(side), &typed(earlier)))
    }

    fn respond(
        &mut self,
        game: &mut Game,
        span: Span,
        earlier: &[AnyAction],
    ) -> Response<AnyAction> {
        match game.typed::<K>().with_decision(span, |it| self.0.respond(it, &typed(earlier))) {
            Response::Right { text, reply, task } => {
                Response::Right { text, reply: erased(reply), task }
            }
            Response::Unjudged { reply, task } => Response::Unjudged { reply: erased(reply), task },
            Response::Wrong { why, sequel } => Response::Wrong { why, sequel: erased(sequel) },
        }
    }
}

fn typed<A: Clone + 'static>(actions: &[AnyAction]) -> Vec<A> {
    actions.iter().map(|action| action.typed::<A>().clone()).collect()
}

fn erased<A: std::fmt::Display + Send + Sync + 'static>(actions: Vec<A>) -> Vec<AnyAction> {
    actions.into_iter().map(AnyAction::new).collect()
}
