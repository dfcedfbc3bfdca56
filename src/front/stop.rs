//! The ways out of a prompt, carried up by `?` so that no inner prompt can swallow them.

use std::io;

use crate::console::StdinError;
use crate::files::Fault;

#[derive(Debug)]
pub enum Stop {
    /// The player left, input ended, or nobody reads the output any more.
    Exit,
    Menu,
    /// A game could not start. The menu reports this and asks again.
    Refused(anyhow::Error),
    /// Arguments that are valid one by one do not go together.
    Misused(&'static str),
    /// An argument is wrong in a way that its grammar cannot tell.
    Invalid(String),
    /// Some input was bad, and stderr has said why.
    Reported,
    /// Stdin or stdout failed.
    Broken(anyhow::Error),
}

pub type Flow<T = ()> = Result<T, Stop>;

/// For the console's errors. Those of files become a `Fault` first.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.downcast::<StdinError>() {
            Ok(StdinError(error)) => Self::Broken(Fault::from(error).in_file("stdin")),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::Exit,
            Err(error) => Self::Broken(Fault::from(error).in_file("stdout")),
        }
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Refused(error)
    }
}
