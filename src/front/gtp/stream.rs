//! A stream sends the lines of a response while the command is still at work.

use std::time::Duration;

use super::Reply;
use crate::front::{Flow, Session};

pub struct Stream<'a> {
    session: &'a mut Session,
    id: &'a str,
    has_begun: bool,
    /// A failure to write waits here for the command's end.
    written: Flow,
}

impl<'a> Stream<'a> {
    pub fn new(session: &'a mut Session, id: &'a str) -> Self {
        Self { session, id, has_begun: false, written: Ok(()) }
    }

    /// Tells the controller that the command is accepted. The command cannot fail afterwards.
    pub fn begin(&mut self) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.send(&format!("={} ", self.id));
        }
    }

    pub fn line(&mut self, text: &str) {
        self.begin();
        self.send(text);
    }

    /// Whether the controller sends anything within this `time`, or has gone.
    pub fn is_interrupted(&mut self, time: Duration) -> bool {
        self.written.is_err() || self.session.console.has_input_within(time)
    }

    pub fn end(mut self, reply: &Reply) -> Flow {
        let (id, has_begun) = (self.id, self.has_begun);
        self.send(&match reply {
            Ok(response) if !has_begun => format!("={id} {response}\n"),
            Err(message) if !has_begun => format!("?{id} {message}\n"),
            Ok(response) if !response.is_empty() => format!("{response}\n"),
            _ => String::new(),
        });
        self.written
    }

    fn send(&mut self, text: &str) {
        if self.written.is_ok() {
            self.written =
                self.session.say(text).and_then(|()| Ok(self.session.console.flush()?));
        }
    }
}
