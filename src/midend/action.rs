//! An action of any game, for code that is compiled once for all of them.

use std::any::Any;
use std::fmt::{self, Display};
use std::sync::Arc;

trait Action: Any + Display + Send + Sync {}

impl<A: Any + Display + Send + Sync> Action for A {}

#[derive(Clone)]
pub struct AnyAction(Arc<dyn Action>);

impl AnyAction {
    pub fn new(action: impl Any + Display + Send + Sync) -> Self {
        Self(Arc::new(action))
    }

    pub fn typed<A: Any>(&self) -> &A {
        let action: &dyn Any = &*self.0;
        action.downcast_ref().expect("an action returns to the game that made it")
    }
}

impl Display for AnyAction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// An action's text tells it from every other.
impl PartialEq for AnyAction {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
