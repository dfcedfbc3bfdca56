//! The line prompt: a turn at a time, with a board after each.

mod prompt;
pub mod reading;
mod showing;

use std::any::Any;
use std::time::{Duration, Instant};

use super::keys::Work;
use super::round::{Pace, Urgency};
use super::session::line_or_leave;
use super::{Flow, Round, Session};
use crate::console::Progress;
pub use prompt::{Advice, AfterGame, Drawing, Narration, Opening, Prompt};

impl<G: Prompt> Round<'_, G> {
    /// Gets a line, or else plays a turn for the computer.
    pub(super) fn step_by_lines(
        &mut self,
        prompt: impl Fn(&G::State) -> String,
    ) -> Flow<Option<String>> {
        match self.typed_while_watching.take() {
            Some(line) => Ok(Some(line)),
            None if self.is_computers_turn() => self.play_for_computer().map(|()| None),
            None => self.ask(&prompt(self.state())).map(Some),
        }
    }

    /// If nobody else plays, the move comes a delay after the last, and is dropped if the watcher
    /// steps in first.
    fn play_for_computer(&mut self) -> Flow {
        let (side, is_watched) = (self.current.side_to_act(), self.current.is_watched());
        self.autosave(if is_watched { Urgency::Soon } else { Urgency::Now })?;
        self.session.console.flush()?;
        let decision =
            self.host.decide(&mut self.current, &mut Progress::start().into_callback("Thinking"));
        let Some(action) = self.accept(side, decision)? else { return Ok(()) };
        let delay = self.session.delay(G::WATCHING_DELAY);
        if is_watched
            && self.current.is_open(side)
            && let Some(answer) = self.session.console.wait_for_next_frame(delay)?
        {
            self.typed_while_watching =
                Some(line_or_leave(answer)?).filter(|line| !line.is_empty());
            self.pace = Pace::Pausing;
            return Ok(());
        }
        let mut text = self.session.text();
        text.line(G::announce(self.state(), &action));
        if self.play_decided(action, &mut text)? {
            self.autosave(Urgency::Soon)?;
            self.show(&text)?;
        }
        Ok(())
    }

    fn ask(&mut self, prompt: &str) -> Flow<String> {
        if self.pace == Pace::Pausing {
            self.pace = Pace::Paused;
            self.say("Paused. Press Enter to go on, or make a move to take over.")?;
        }
        self.autosave(Urgency::Now)?;
        let prompt = match G::ENTER_DOES
            .map(|usual| if self.pace == Pace::Paused { "go on" } else { usual })
        {
            Some(what) => &format!("{} (Enter = {what}): ", prompt.trim_end_matches(": ")),
            None => prompt,
        };
        self.session.console.show_prompt(prompt)?;
        if self.session.console.is_terminal() && self.desk.is_clock_running(&self.current) {
            self.time_the_answer()?;
        }
        self.session.ask("")
    }

    /// Ctrl-C ends the program at once, so the time is kept while it passes. A long wait is kept less
    /// and less often, to spare the disk.
    fn time_the_answer(&mut self) -> Flow {
        let mut waited = Duration::ZERO;
        loop {
            let (started, patience) = (Instant::now(), Duration::from_secs(1).max(waited / 50));
            let is_answered = self.session.console.is_answered_within(patience)?;
            self.desk.add_time(started.elapsed());
            waited += started.elapsed();
            if is_answered {
                return Ok(());
            } else if self.desk.time(self.state()).is_some() {
                self.autosaver.note_change();
                self.autosave(Urgency::Now)?;
            }
        }
    }
}

/// Enter stops the work, which gives `None`.
pub fn work_at_prompt(
    label: &dyn Fn(Duration) -> String,
    work: Work,
    session: &mut Session,
) -> Flow<Option<Box<dyn Any + Send>>> {
    /// An Enter that comes sooner than this was typed ahead.
    const MOMENT: Duration = Duration::from_millis(400);
    session.console.flush()?;
    let (mut progress, started, mut is_stopped) = (Progress::start(), Instant::now(), false);
    let done = work(&mut || {
        progress.show(|| label(started.elapsed()));
        is_stopped = is_stopped || (started.elapsed() > MOMENT && session.console.takes_enter());
        !is_stopped
    });
    Ok((!is_stopped).then_some(done))
}
