//! Prints events at the prompt: boards and status lines, or the sentences that replace them.

use std::time::{Duration, Instant};

use crate::console::{Progress, Text, with_seconds};
use crate::drawing::Space;
use crate::front::autosaver::Urgency;
use crate::front::live_game::LiveGame;
use crate::front::stop::Flow;
use crate::midend::Event;
use crate::model::KeepGoing;
use crate::teaching::Tracker;
use crate::words::wrapped;

pub struct Printer<'a, 'b> {
    pub live: &'a mut LiveGame<'b>,
    pub heading: Option<String>,
    /// The line that tells the computer's move.
    pub announcement: Option<String>,
}

impl Printer<'_, '_> {
    pub fn show(&mut self, event: Event) -> Flow {
        let mut text = self.live.midend.wording.blank.clone();
        match event {
            Event::Began { is_resumed } => return self.show_start(is_resumed, text),
            Event::Moved { narration } => {
                // The clock is true only if a person's every answer has been timed.
                if !self.live.session.console.is_terminal() || self.live.midend.mode().is_real_time
                {
                    self.live.midend.notes.time = None;
                }
                self.announcement.iter().for_each(|line| text.line(line));
                self.add_turn(narration, &mut text);
                self.live.autosave(Urgency::Soon)?;
                self.show_frame(&text)?;
            }
            Event::Jumped { what, narration } => {
                if narration.is_none() {
                    self.live.session.say("")?;
                    self.add_board(&mut text);
                    self.add_status(&mut text);
                } else {
                    text.line(what);
                    self.add_turn(narration, &mut text);
                }
                self.show_frame(&text)?;
            }
            // This is the one way to see a board under `--narrate`.
            Event::Board => {
                self.add_turn(None, &mut text);
                self.live.session.console.write(text.as_str())?;
            }
            Event::Ended => self.show_ending()?,
            Event::HandedOver => self.tell_how_to_pause()?,
            Event::Said(message) => self.live.session.say(message.text)?,
            Event::Refused(cause) => self.live.session.say(cause)?,
            Event::Tip(tip) => self.live.session.console.tip(tip)?,
            Event::Help => self.live.show_help()?,
            Event::Hint(advisor) => {
                if let Some(advice) = self.work(&|time| with_seconds("Working", time), advisor)? {
                    self.live.session.say(advice.hint.text)?;
                }
            }
            Event::Review(number) => self.show_review(number)?,
            Event::Branched | Event::Lost(..) | Event::Confirm { .. } | Event::Left => {}
        }
        Ok(())
    }

    fn show_start(&mut self, is_resumed: bool, mut text: Text) -> Flow {
        let (game, task) = (&self.live.midend.game, self.live.task.clone());
        task.iter().for_each(|(heading, _)| text.line(heading));
        match self.heading.take().filter(|_| !is_resumed) {
            _ if self.live.midend.wording.narrates => {
                self.add_turn(Some(wrapped(&game.describe(game.viewer(), None))), &mut text);
            }
            Some(heading) => {
                text.line(heading);
                self.add_board(&mut text);
            }
            None => {
                self.add_board(&mut text);
                self.add_status(&mut text);
            }
        }
        task.iter().for_each(|(_, task)| text.line(wrapped(&task.text)));
        self.tell_how_to_pause()?;
        self.show_frame(&text)
    }

    fn show_ending(&mut self) -> Flow {
        let (news, game) = (self.live.record()?, &self.live.midend.game);
        game.ending(game.viewer()).into_iter().try_for_each(|line| self.live.session.say(line))?;
        if self.live.tell_of_ending(news, true)? {
            self.live.session.console.tip("Tip: type review to see the moves that mattered.")?;
        }
        Ok(())
    }

    fn show_review(&mut self, number: Option<usize>) -> Flow {
        let tracker = Tracker::default();
        let work = self.live.review_work(&tracker);
        let made = self.work(&|_| format!("{}. Enter stops it.", tracker.text()), work)?.flatten();
        let Some((review, session)) = self.live.keep_review(made)? else { return Ok(()) };
        if let Some(number) = number {
            let lesson = review.lesson(number).as_lines(&session.wording(), session.features());
            return Ok(session.console.write(lesson.as_str())?);
        }
        session.say(format_args!("\n{}", review.summary(session.preferences.narrates())))?;
        review.key_moves().first().map_or(Ok(()), |number| {
            session.say(format_args!(
                "Type review {number} to see that move's board, or retry {number} to play on from it."
            ))
        })
    }

    /// Does long work, and shows that it goes on. Enter stops it, which gives `None`.
    fn work<T>(
        &mut self,
        label: &dyn Fn(Duration) -> String,
        work: impl FnOnce(KeepGoing) -> T,
    ) -> Flow<Option<T>> {
        /// An Enter that comes sooner than this was typed ahead.
        const MOMENT: Duration = Duration::from_millis(400);
        let console = &mut self.live.session.console;
        console.flush()?;
        let (mut progress, started, mut is_stopped) = (Progress::start(), Instant::now(), false);
        let done = work(&mut || {
            progress.show(|| label(started.elapsed()));
            is_stopped = is_stopped || (started.elapsed() > MOMENT && console.takes_enter());
            !is_stopped
        });
        Ok((!is_stopped).then_some(done))
    }

    fn tell_how_to_pause(&mut self) -> Flow {
        if self.live.midend.game.is_watched() && !self.live.midend.is_paused() {
            self.live.session.console.tip("Press Enter to pause.")?;
        }
        Ok(())
    }

    fn show_frame(&mut self, text: &Text) -> Flow {
        let (console, midend) = (&mut self.live.session.console, &self.live.midend);
        match midend.game.is_watched() {
            // A screen reader follows new lines, and loses its place in redrawn ones.
            true => Ok(console.show_frame(text.as_str(), !midend.wording.narrates)?),
            false => Ok(console.write(text.as_str())?),
        }
    }

    fn add_turn(&mut self, narration: Option<String>, text: &mut Text) {
        text.line(narration.as_deref().unwrap_or_default());
        if narration.is_none() {
            self.add_board(text);
        }
        self.add_status(text);
    }

    fn add_board(&mut self, text: &mut Text) {
        let viewer = self.live.midend.game.viewer();
        self.live.midend.game.draw(viewer, Space::Lines(text));
        text.end_line();
    }

    fn add_status(&self, text: &mut Text) {
        let game = &self.live.midend.game;
        game.status(game.viewer()).into_iter().for_each(|status| text.line(status));
    }
}
