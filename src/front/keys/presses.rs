//! Turns a key or a click into commands, and the midend's events into what the screen says.

use std::ops::ControlFlow::Break;

use super::review_screen::{Start, step_through};
use super::screen_state::ScreenState;
use super::shared_keys::{Stage, press_of};
use crate::console::{self, Target, with_seconds};
use crate::front::dialogs::{Fit, LineEditor, show_page};
use crate::front::questions::asks_for_lines;
use crate::front::stop::{Flow, Stop, leave_if_asked};
use crate::midend::{Advice, AnyAction, Command, Event, Job, Press, Reply};
use crate::model::grid::Square;
use crate::teaching::{Tracker, stages_of};
use crate::words::Message;

impl ScreenState<'_, '_> {
    /// Offers a key to the game's controls first, and then to the keys that every game has.
    pub fn obey_press(&mut self, event: &console::Event) -> Flow {
        let Some(press) = press_of(event) else { return Ok(()) };
        if self.fit == Fit::WindowIsTooSmall {
            // `q` leaves at once, since nobody could see the question that follows giving up.
            return if press == Press::Char('q') { Err(Stop::Exit) } else { Ok(()) };
        } else if let console::Event::Click { row, column, .. } = *event {
            let target = self.live.session.screen()?.target_at(row, column);
            let Some(Target::Square(row, column)) = target else { return Ok(()) };
            self.cursor = Some(Square { row, column });
        }
        if let (Stage::Watching { is_paused }, Press::Enter | Press::Char('p')) =
            (self.stage(), press)
        {
            return self.apply(if is_paused { Command::GoOn } else { Command::Pause }).map(drop);
        } else if self.change_speed(press) || self.edit(press) {
            return Ok(());
        }
        let (now, viewer) = (self.situation(), self.live.midend.game.viewer());
        let game = &mut self.live.midend.game;
        match game.press(viewer, press, now) {
            Reply::Play(actions) if !now.is_finished || game.can_go_on() => {
                self.play_burst(actions)?
            }
            Reply::Play(_) | Reply::Unused => self.obey_shared(press)?,
            Reply::Command(command) => self.obey(vec![command])?,
            Reply::MoveCursor(square) => self.cursor = Some(square),
            Reply::Done => {}
        }
        let midend = &mut self.live.midend;
        if midend.mode().shows_help && !midend.game.is_finished() {
            midend.note_help();
        }
        Ok(())
    }

    /// Applies a command and shows what came of it. Returns whether another move may follow.
    pub fn apply(&mut self, command: Command) -> Flow<bool> {
        let events = self.live.apply(command)?;
        let goes_on = self.live.line_goes_on(&events);
        self.show(events).map(|()| goes_on)
    }

    /// Each frame shows the position as it is, so most events leave only a message.
    pub fn show(&mut self, events: Vec<Event>) -> Flow {
        for event in events {
            match event {
                Event::Moved { .. } => {
                    let played = self.live.midend.game.turns().len();
                    self.bursts.retain(|burst| burst.end < played);
                    self.announcement.clear();
                }
                Event::Jumped { .. } => self.announcement.clear(),
                Event::Ended => {
                    let news = self.live.record()?;
                    self.live.tell_of_ending(news, false)?;
                }
                Event::Said(message) => self.add_message(message),
                Event::Refused(text) | Event::Tip(text) => self.add_message(text.into()),
                Event::Help => self.live.show_help()?,
                Event::Hint(advisor) => self.show_hint(advisor)?,
                Event::Review(number) => self.show_review(number)?,
                Event::Follow(..) => {
                    self.add_message("In the review, l and f step through the lines.".into())
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn obey_shared(&mut self, press: Press) -> Flow {
        let (game, stage) = (&self.live.midend.game, self.stage());
        match press {
            Press::Arrow(way) => drop(self.move_cursor(way)),
            Press::Escape if self.live.analysis.is_none() => self.message = Message::default(),
            Press::Char(':') => self.take_line()?,
            Press::Char('m') if stage == Stage::Finished => {
                return self.draw().and(Err(Stop::Menu));
            }
            Press::Char('?') => {
                let help = stage.help(&game.help(true), game.seed());
                show_page(self.live.session.screen()?, &help)?;
                self.end_dialog();
            }
            _ => {
                let command = stage.command_for(press, game, &self.bursts);
                command.map_or(Ok(()), |command| self.obey(vec![command]))?;
            }
        }
        Ok(())
    }

    fn play_burst(&mut self, actions: Vec<AnyAction>) -> Flow {
        self.message = Message::default();
        let first = self.live.midend.game.turns().len();
        self.apply_each(actions.into_iter().map(Command::Play).collect())?;
        let played = first..self.live.midend.game.turns().len();
        if played.len() > 1 {
            self.bursts.push(played);
        }
        Ok(())
    }

    /// Lets the player type a line, as at the prompt.
    fn take_line(&mut self) -> Flow {
        let mut editor = LineEditor::default();
        let line = loop {
            let mut frame = self.live.session.screen()?.canvas();
            self.draw_above_key_line(&mut frame);
            if let Break(line) = editor.take_keys(frame, self.live.session.screen()?)? {
                break line;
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

    /// A command may leave the game, so the frame that stays behind is first brought up to date.
    fn obey(&mut self, commands: Vec<Command>) -> Flow {
        self.draw()?;
        self.message = Message::default();
        self.pace.stop();
        self.apply_each(commands)
    }

    fn apply_each(&mut self, commands: Vec<Command>) -> Flow {
        for command in commands {
            if !self.apply(command)? {
                break;
            }
        }
        Ok(())
    }

    /// Shows a hint's next stage. On an analysis board, the player has seen the move already.
    fn show_hint(&mut self, advisor: Job<Advice>) -> Flow {
        let revision = self.live.midend.revision();
        if self.hints.0.is_empty() || self.hints.1 != revision {
            let advice = self.work(&|time| with_seconds("Working", time), advisor)?;
            let Some(advice) = advice else { return Ok(()) };
            let has_stages = self.live.is_game() && self.live.midend.game.facts().has_goal;
            let stages = match has_stages {
                true => stages_of(advice, &self.live.midend.game).into(),
                false => vec![advice.hint],
            };
            self.hints = (stages, revision);
        }
        let stage = self.hints.0.remove(0);
        self.cursor = stage.marked.first().copied().or(self.cursor);
        self.add_message(stage);
        Ok(())
    }

    fn show_review(&mut self, number: Option<usize>) -> Flow {
        let tracker = Tracker::default();
        let work = self.live.review_work(&tracker);
        let made = self.work(&|_| format!("{}. Esc stops it.", tracker.text()), work)?.flatten();
        let Some((review, session)) = self.live.keep_review(made)? else { return Ok(()) };
        let mut command = step_through(review, Start::of(number), session)?;
        while let Some(Command::Analyze(None)) = command {
            self.live.apply(Command::Analyze(None))?;
            let Some(review) = &mut self.live.review else { break };
            command = match self.live.session.plays_by_keys() {
                true => step_through(review, Start::AsItWasLeft, self.live.session)?,
                false => None,
            };
        }
        self.apply_each(Vec::from_iter(command))
    }
}
