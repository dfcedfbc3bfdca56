//! Lays out boards and status lines, or the sentences that replace them under `--narrate`. With keys
//! it prints nothing, since each frame shows the position as it is.

use super::{Drawing, Narration, Prompt};
use crate::console::Text;
use crate::front::{ActionOf, Flow, Round};
use crate::model::Position;
use crate::words::wrapped;

impl<G: Prompt> Round<'_, G> {
    /// Plays an action, and adds it to `text` as its own turn.
    pub(in crate::front) fn advance(
        &mut self,
        action: ActionOf<G>,
        text: &mut Text,
    ) -> Result<(), <G::State as Position>::Illegal> {
        let before = self.session.narrates().then(|| self.state().clone());
        self.current.act(action)?;
        let has_clock = self.session.plays_by_keys() || !self.desk.is_real_time;
        let is_timed =
            has_clock && self.session.console.is_terminal() && !self.current.is_watched();
        self.desk.note_move(self.current.history.played().len(), is_timed);
        self.note_new_position();
        match before.zip(self.current.history.played().last()) {
            _ if self.session.plays_by_keys() => return Ok(()),
            Some((before, last)) => {
                text.line(wrapped(&self.state().narrate(&before, last.clone())))
            }
            None => {
                text.end_line();
                self.add_board(text);
            }
        }
        self.add_status(text);
        Ok(())
    }

    pub(in crate::front) fn show_position(&mut self, heading: Option<String>) -> Flow {
        let mut text = self.session.text();
        match heading {
            _ if self.session.plays_by_keys() => return Ok(()),
            _ if self.session.narrates() => text.line(wrapped(&self.state().describe())),
            Some(heading) => {
                text.line(heading);
                self.add_board(&mut text);
                return self.show(&text);
            }
            None => self.add_board(&mut text),
        }
        self.add_status(&mut text);
        self.show(&text)
    }

    /// Shows the position after undo or redo. Only narration needs `what_happened`.
    pub(in crate::front) fn show_changed(
        &mut self,
        before: &G::State,
        what_happened: &str,
    ) -> Flow {
        if !self.session.narrates() {
            self.say("")?;
            return self.show_position(None);
        }
        let mut text = self.session.text();
        text.line(what_happened);
        text.line(wrapped(&self.state().describe_change(before)));
        self.add_status(&mut text);
        self.show(&text)
    }

    /// The one way to see a board under `--narrate`.
    pub(in crate::front) fn show_board(&mut self) -> Flow {
        if self.session.plays_by_keys() {
            return Ok(());
        }
        let mut text = self.session.text();
        text.end_line();
        self.add_board(&mut text);
        self.add_status(&mut text);
        Ok(self.session.console.write(text.as_str())?)
    }

    pub(in crate::front) fn show_ending(&mut self) -> Flow {
        if self.session.plays_by_keys() || !self.current.is_finished() {
            return Ok(());
        }
        self.session.say_each(self.host.game.ending(self.state()))
    }

    pub(super) fn show(&mut self, text: &Text) -> Flow {
        if self.current.is_watched() {
            // A screen reader follows new lines, and loses its place in redrawn ones.
            let in_place = !self.session.narrates();
            self.session.console.show_frame(text.as_str(), in_place)?;
        } else {
            self.session.console.write(text.as_str())?;
        }
        Ok(())
    }

    fn add_board(&self, text: &mut Text) {
        self.state().draw(text);
        text.end_line();
    }

    fn add_status(&self, text: &mut Text) {
        if let Some(status) = self.host.game.status(self.state()) {
            text.line(status);
        }
    }
}
