//! The screen as a way into a game: a key at a time, over the same round as the line prompt.

mod clock;
mod controls;
mod desk;
mod dialogs;
mod grid;
mod layout;
mod pressing;
mod shared_keys;
mod stepping;
pub mod stones;
mod waiting;

use std::time::{Duration, Instant};

use super::round::{Pace, Urgency};
use super::{Flow, Prompt, Round, Stop};
use crate::console::Event;
use clock::sooner;
pub use controls::{Binding, Controls, Press, Reply, Scene, Timing};
pub use desk::Desk;
pub use dialogs::choose;
use dialogs::{as_key, show_page};
pub use grid::{
    Grid, LABEL, MESSAGE_ROWS, NAMED, Tile, Viewport, crossing, cursor_style, draw_lines,
};
use layout::Fit;
pub use layout::{canvas_for_picture, rows_for_picture};
pub use pressing::asks_for_lines;
use pressing::press_of;
pub use stepping::{show_lesson, step_through};
pub use waiting::Work;

/// The computer's moves may come much faster than anyone can see them.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// After this long with no key, a write that was put off is made.
const TIME_BEFORE_SAVING: Duration = Duration::from_millis(200);
/// A wait that overruns by this much shows that the program or the machine was stopped.
const OVERSLEPT: Duration = Duration::from_secs(1);

impl<G: Prompt> Round<'_, G> {
    /// Draws, and deals with one event or one turn of the computer. That may give a line to obey.
    pub(super) fn step_by_keys(&mut self) -> Flow<Option<String>> {
        if let Some(line) = self.desk.typed.take() {
            return Ok(Some(line));
        }
        let is_computers_turn = !self.current.is_finished() && self.is_computers_turn();
        let is_hurried = self.current.is_watched()
            && is_computers_turn
            && self.desk.clock.delay(self.session.delay(G::WATCHING_DELAY)) < SHORTEST_FRAME
            && self.desk.last_frame.is_some_and(|time| time.elapsed() < SHORTEST_FRAME);
        self.take_message()?;
        let is_behind = self.session.screen()?.has_event() && self.desk.last_frame.is_some();
        if !is_hurried && (is_computers_turn || !is_behind) {
            self.draw()?;
            self.show_long_message()?;
        }
        if is_computers_turn {
            self.desk.clock.stop();
            self.play_for_computer_by_keys()?;
        } else {
            self.autosave(Urgency::Soon)?;
            self.wait_for_event()?;
        }
        Ok(self.desk.typed.take())
    }

    /// Time passes meanwhile, and may play a move.
    fn wait_for_event(&mut self) -> Flow {
        let change = self.desk.time_to_next_change(&self.current).filter(|_| !self.is_practice());
        let (lag, time_counts) = (
            self.desk.clock.lag(),
            change.is_some() || (self.desk.is_clock_running(&self.current) && !self.is_practice()),
        );
        let change = change.map(|time| time.saturating_sub(lag));
        let saving = self.desk.may_be_unsaved.then_some(TIME_BEFORE_SAVING);
        let (patience, started) = (sooner(change, saving), Instant::now());
        let event = self.session.screen()?.next_event(patience);
        if event.is_none() && patience == saving {
            self.autosave(Urgency::Now)?;
        }
        self.desk.may_be_unsaved = event.is_some() || patience != saving;
        let has_overslept = patience.is_some_and(|time| started.elapsed() > time + OVERSLEPT);
        if !time_counts || has_overslept || event == Some(Event::Suspended) {
            self.desk.clock.stop();
        }
        if has_overslept {
            self.desk.pause();
        }
        let was_finished = self.current.is_finished();
        if time_counts {
            self.pass_time()?;
        }
        match event {
            Some(event) if self.current.is_finished() == was_finished => self.obey_event(event),
            Some(event) => self.session.screen().map(|screen| screen.put_back(vec![event])),
            None => Ok(()),
        }
    }

    fn pass_time(&mut self) -> Flow {
        let (desk, state) = (&mut self.desk, self.current.state());
        let elapsed = desk.clock.tick(desk.is_clock_running(&self.current));
        if let Some(action) = desk.controls.tick(state, elapsed)
            && !self.play(action)?
        {
            self.desk.pause();
        }
        Ok(())
    }

    fn obey_next_event(&mut self) -> Flow {
        let event = self.session.screen()?.next_event(Some(Duration::ZERO));
        event.map_or(Ok(()), |event| self.obey_event(event))
    }

    fn obey_event(&mut self, event: Event) -> Flow {
        match as_key(event, self.session.screen()?) {
            Event::Ended => return self.draw().and(Err(Stop::Exit)),
            Event::Suspended => self.pause(),
            Event::Remark => self.desk.remark.clone_from(&self.session.screen()?.remark),
            Event::Paste(_) => {
                self.desk.clear_message();
                self.say("Pasted text plays no move. To paste a command, press : first.")?;
            }
            event => self.obey_press(&event)?,
        }
        Ok(())
    }

    fn pause(&mut self) {
        self.desk.pause();
        if self.current.is_watched() {
            self.pace = Pace::Pausing;
        }
    }

    /// What the prompt would have printed becomes the message.
    fn take_message(&mut self) -> Flow {
        let said = std::mem::take(&mut self.session.screen()?.said);
        self.desk.add_message(&said, self.current.state());
        Ok(())
    }

    fn draw(&mut self) -> Flow {
        self.take_message()?;
        let screen = self.session.screen()?;
        let mut frame = screen.canvas();
        let own = self.desk.draw(&mut frame, &self.host.game, &self.current);
        if self.desk.fit == Fit::WindowIsTooSmall {
            self.pause();
        } else {
            screen.keep(Some(frame.clone()));
            self.situation().write_key_line(own, &self.desk.clock, &mut frame);
        }
        self.desk.last_frame = Some(Instant::now());
        self.session.screen().map(|screen| screen.show(frame))
    }

    fn show_long_message(&mut self) -> Flow {
        if self.desk.fit == Fit::MessageIsCut {
            show_page(self.session.screen()?, &self.desk.remove_message())?;
            self.desk.end_dialog(&self.current);
            self.draw()?;
        }
        Ok(())
    }
}
