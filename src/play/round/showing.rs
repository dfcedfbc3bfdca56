//! Lays out boards and status lines, or the sentences that replace them under `--narrate`.

use super::Round;
use crate::console::Text;
use crate::play::game::MoveOf;
use crate::play::{Flow, Game, Rules};
use crate::words::wrapped;

impl<G: Game> Round<'_, G> {
    /// Makes a move, and adds it to `text` as its own turn.
    pub(super) fn advance(
        &mut self,
        next: MoveOf<G>,
        text: &mut Text,
    ) -> Result<(), <G::State as Rules>::Illegal> {
        let before = self.session.narrates().then(|| self.state().clone());
        self.history.play(next.clone())?;
        self.note_new_position();
        match before {
            Some(before) => text.line(wrapped(&G::narrate(&before, next, self.state()))),
            None => {
                text.end_line();
                self.add_board(text);
            }
        }
        self.add_status(text);
        Ok(())
    }

    pub(super) fn note_new_position(&mut self) {
        self.game.observe(self.history.state());
        self.autosaver.note_change();
    }

    pub(super) fn show_opening(&mut self) -> Flow {
        let mut text = self.session.text();
        match G::heading(self.state()) {
            Some(heading) if !self.session.narrates() => {
                text.line(heading);
                self.add_board(&mut text);
            }
            _ => self.add_position(&mut text),
        }
        self.show(&text)
    }

    pub(super) fn show_resumed(&mut self) -> Flow {
        let mut text = self.session.text();
        self.add_position(&mut text);
        self.show(&text)
    }

    /// Shows the position after undo or redo. Only narration needs `what_happened`.
    pub(super) fn show_changed(&mut self, before: &G::State, what_happened: &str) -> Flow {
        if !self.session.narrates() {
            self.say("")?;
            return self.show_resumed();
        }
        let mut text = self.session.text();
        text.line(what_happened);
        text.line(wrapped(&G::describe_change(before, self.state())));
        self.add_status(&mut text);
        self.show(&text)
    }

    /// The one way to see a board under `--narrate`.
    pub(super) fn show_board(&mut self) -> Flow {
        let mut text = self.session.text();
        text.end_line();
        self.add_board(&mut text);
        self.add_status(&mut text);
        Ok(self.session.console.write(text.as_str())?)
    }

    pub(super) fn show(&mut self, text: &Text) -> Flow {
        if self.is_watched() {
            // A screen reader follows new lines, and loses its place in redrawn ones.
            let in_place = !self.session.narrates();
            self.session.console.show_frame(text.as_str(), in_place)?;
        } else {
            self.session.console.write(text.as_str())?;
        }
        Ok(())
    }

    fn add_position(&self, text: &mut Text) {
        if self.session.narrates() {
            text.line(wrapped(&G::describe(self.state())));
        } else {
            self.add_board(text);
        }
        self.add_status(text);
    }

    fn add_board(&self, text: &mut Text) {
        G::draw(self.state(), text);
        text.end_line();
    }

    fn add_status(&self, text: &mut Text) {
        if let Some(status) = self.game.status(self.state()) {
            text.line(status);
        }
    }
}
