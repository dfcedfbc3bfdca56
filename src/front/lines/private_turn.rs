//! A turn that the other person at this terminal must not see. Its lines are shown on the screen
//! that keys use, which has no scrollback and is gone when it closes.

use std::ops::ControlFlow::Break;

use super::Prompt;
use crate::console::Style;
use crate::front::dialogs::{LineEditor, pass_keyboard};
use crate::front::stop::{Flow, Stop, leave_if_asked};

impl Prompt<'_, '_> {
    /// Sends what is printed from now on to the right place, once the right person has the keyboard.
    pub(super) fn keep_turn_private(&mut self) -> Flow {
        if !self.live.midend.game.is_screen_shared()
            || !self.live.session.console.is_terminal()
            || self.live.session.plays_by_keys()
        {
            return Ok(());
        }
        let is_private = self.live.midend.is_private_turn();
        if is_private && !self.live.session.console.can_open_screen() {
            return Err(Stop::Misused(
                "this terminal cannot hide one player's secrets from the other",
            ));
        } else if let Some(name) = self.live.next_keyboard_holder() {
            self.private_text.clear();
            pass_keyboard(self.live.session.screen()?, &name)?;
        }
        match is_private {
            true => self.live.session.screen()?.keep(None),
            false => self.live.session.console.close_screen()?,
        }
        self.live.midend.wording = self.live.session.wording();
        Ok(())
    }

    /// Takes the text from the screen, which would print it on closing.
    pub(super) fn take_private_text(&mut self) -> Flow {
        if self.live.midend.is_private_turn() && self.live.session.console.can_open_screen() {
            self.private_text += &std::mem::take(&mut self.live.session.screen()?.said);
        }
        Ok(())
    }

    pub(super) fn ask_in_private(&mut self, question: &str) -> Flow<String> {
        self.take_private_text()?;
        let (screen, mut editor) = (self.live.session.screen()?, LineEditor::default());
        loop {
            let mut frame = screen.canvas();
            for (row, line) in (0..frame.height() - 1).rev().zip(self.private_text.lines().rev()) {
                frame.write(row, 0, Style::new(), line);
            }
            if let Break(Some(line)) = editor.take_keys(question, frame, screen)? {
                self.private_text += &format!("{question}{line}\n");
                return leave_if_asked(&line).map(|()| line);
            }
        }
    }
}
