//! Prints events at the prompt: boards and status lines, or the sentences that replace them.

use std::time::{Duration, Instant};

use crate::console::{Progress, Text, with_seconds};
use crate::drawing::Space;
use crate::front::autosaver::Urgency;
use crate::front::live_game::LiveGame;
use crate::front::session::Session;
use crate::front::stop::Flow;
use crate::midend::Event;
use crate::model::{KeepGoing, Names, Seat};
use crate::teaching::{Diagram, Tracker};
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
            Event::Announced(line) => self.announcement = Some(line),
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
            Event::Follow(branch, step) => match self.live.follow(branch, step) {
                Ok(diagram) => write_diagram(diagram, self.live.session)?,
                Err(cause) => self.live.session.say(cause)?,
            },
            Event::Analysis(_)
            | Event::Branched
            | Event::Lost(..)
            | Event::Confirm { .. }
            | Event::Left => {}
        }
        Ok(())
    }

    fn show_start(&mut self, is_resumed: bool, mut text: Text) -> Flow {
        let (game, task) = (&self.live.midend.game, self.live.task.clone());
        task.iter().for_each(|task| text.line(&task.heading));
        if let Some(Names([first, second])) = &game.names {
            let [one, other] = game.facts().review.side_names;
            text.line(format_args!("{first} is {one}, and {second} is {other}."));
        }
        if self.live.analysis.is_some() {
            text.line(
                "\nThis is an analysis board. Try any moves; back returns, and help says more.",
            );
        }
        match self.heading.take().filter(|_| !is_resumed) {
            _ if self.live.midend.wording.narrates => {
                let told = match task {
                    Some(_) => game.pose(game.viewer()),
                    None => game.describe(game.viewer(), None),
                };
                self.add_turn(Some(wrapped(&told)), &mut text);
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
        task.iter().for_each(|task| text.line(wrapped(&task.text.text)));
        self.tell_how_to_pause()?;
        self.show_frame(&text)
    }

    fn show_ending(&mut self) -> Flow {
        let (news, midend) = (self.live.record()?, &self.live.midend);
        let lines = midend.closing_lines(self.live.session.referee.shared.is_some());
        // A plain game's text is exact, so there only a tip can name the winner.
        let has_two_people = midend.game.seats.iter().all(Seat::is_human);
        let tip = midend.concession().filter(|line| has_two_people && !lines.contains(line));
        lines.into_iter().try_for_each(|line| self.live.session.say(line))?;
        tip.map_or(Ok(()), |line| self.live.session.console.tip(line))?;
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
            write_diagram(review.diagram(number), session)?;
            return session.say(match review.has_lines(number) {
                true => "Type line or refutation to step through each, or analyze to try your own.",
                false => "Type analyze to try other moves here.",
            });
        }
        let mut text = session.wording().blank;
        text.end_line();
        review.write_summary(session.preferences.narrates(), &mut text);
        session.console.write(text.as_str())?;
        review.key_moves().first().map_or(Ok(()), |number| {
            session.say(format_args!(
                "Type review {number} to see that move's board, or retry {number} to play on from it."
            ))
        })
    }

    /// Tells an analysis board's best moves, once for each position and each time that it is asked.
    pub fn show_best_moves(&mut self) -> Flow {
        let Some(analysis) = self.live.analysis.as_mut().filter(|it| !it.is_resting) else {
            return Ok(());
        };
        analysis.is_resting = true;
        let Some(look) = analysis.next_look(&self.live.midend.game) else {
            return self.live.session.say("A deeper look would find nothing more.");
        };
        let found = self.work(&|time| with_seconds("Working", time), look)?;
        let Some((found, analysis)) = found.zip(self.live.analysis.as_mut()) else { return Ok(()) };
        analysis.note_look(found);
        self.live.session.say(analysis.in_words())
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

pub fn write_diagram(mut diagram: Diagram, session: &mut Session) -> Flow {
    let text = diagram.as_lines(&session.wording(), session.features());
    Ok(session.console.write(text.as_str())?)
}
