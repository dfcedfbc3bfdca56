//! What takes the keyboard for a while during a game: a typed line, a page, or a question.

use std::ops::ControlFlow::Break;

use super::screen_state::ScreenState;
use crate::console::{self, Key};
use crate::front::dialogs::{LineEditor, as_key, show_page, write_key_line};
use crate::front::questions::asks_for_lines;
use crate::front::stop::{Flow, Stop, leave_if_asked};
use crate::midend::{Command, Event};

impl ScreenState<'_, '_> {
    /// Lets the player type a line, as at the prompt.
    pub fn take_line(&mut self) -> Flow {
        self.motion = None;
        let mut editor = LineEditor::default();
        let line = loop {
            let mut frame = self.live.session.screen()?.canvas();
            self.draw_above_key_line(&mut frame);
            if let Break(line) = editor.take_keys(":", frame, self.live.session.screen()?)? {
                break line.filter(|line| !line.is_empty());
            }
        };
        self.end_dialog();
        let Some(line) = line else { return Ok(()) };
        if asks_for_lines(&line) {
            self.live.unshown.push(Event::Began { is_resumed: true });
            self.live.unshown.extend(self.live.midend.game.is_finished().then_some(Event::Ended));
            return self.live.session.turn_to_lines();
        }
        self.draw()?;
        leave_if_asked(&line)?;
        let commands = self.live.commands_on(&line)?;
        self.obey(commands)
    }

    pub fn show_page(&mut self, text: &str) -> Flow {
        show_page(self.live.session.screen()?, text).map(|()| self.end_dialog())
    }

    /// Asks before a game is given up. The key that asked is no answer, since it may be held.
    pub fn ask_to_give_up(&mut self) -> Flow {
        const ANSWERS: [(&str, &str); 4] =
            [("y", "give up"), ("n", "play on"), ("l", "leave and keep the game"), ("m", "menu")];
        self.draw_still()?;
        let answer = loop {
            let mut frame = self.live.session.screen()?.canvas();
            self.draw_above_key_line(&mut frame);
            write_key_line(&mut frame, "Give up?  ", &[], &ANSWERS);
            let (next_second, is_late) = (self.time_to_next_second(), self.is_out_of_time());
            let screen = self.live.session.screen()?;
            screen.show(frame);
            let Some(event) = screen.next_event(next_second) else {
                if is_late {
                    break 'n';
                }
                continue;
            };
            match as_key(event, screen) {
                console::Event::Ended => return Err(Stop::Exit),
                event if self.keymap.means(&event, "give-up") => {}
                console::Event::Key(Key::Char(answer)) => break answer.to_ascii_lowercase(),
                console::Event::Key(_) | console::Event::Click { .. } => break 'n',
                _ => {}
            }
        };
        self.end_dialog();
        match answer {
            'y' => self.obey(vec![Command::GiveUp]),
            'l' => Err(Stop::Exit),
            'm' => Err(Stop::Menu),
            _ => Ok(()),
        }
    }
}
