//! Turns a key or a click into commands, and the midend's events into what the screen says.

use super::help_page::help_page;
use super::review_screen::{Start, step_through};
use super::screen_state::ScreenState;
use super::shared_keys::Stage;
use crate::console::{self, Key, Target, with_seconds};
use crate::front::dialogs::Fit;
use crate::front::stop::{Flow, Stop};
use crate::midend::{Advice, AnyAction, Command, Event, Job, Press, Reply};
use crate::model::grid::Square;
use crate::teaching::{Tracker, stages_of};
use crate::words::Message;

impl ScreenState<'_, '_> {
    /// Offers each meaning of a key or a click in turn, until one is of use.
    pub fn obey_press(&mut self, event: &console::Event) -> Flow {
        let (presses, stage) = (self.keymap.presses(event), self.stage());
        let key = if let console::Event::Key(key) = *event { Some(key) } else { None };
        if presses.is_empty() && key.is_none() {
            return Ok(());
        } else if self.fit == Fit::WindowIsTooSmall {
            // `q` leaves at once and keeps the game, since nobody could see a question.
            return if key == Some(Key::Char('q')) { Err(Stop::Exit) } else { Ok(()) };
        } else if let console::Event::Click { row, column, .. } = *event {
            let target = self.live.session.screen()?.target_at(row, column);
            let Some(Target::Square(row, column)) = target else { return Ok(()) };
            self.cursor = Some(Square { row, column });
        }
        let stray = self.stray_key.take();
        if let Stage::Watching { is_paused } = stage
            && (self.keymap.means(event, "pause")
                || matches!(key, Some(Key::Enter | Key::Char(' '))))
        {
            return self.apply(if is_paused { Command::GoOn } else { Command::Pause }).map(drop);
        } else if presses.iter().any(|&press| self.change_speed(press) || self.edit(press)) {
            return Ok(());
        }
        // The answers to `Play again?` outrank any action, but a key that steers may be a slip.
        if let Some(key) =
            key.filter(|&key| stage == Stage::Finished && self.keymap.direction_of(key).is_none())
            && self.obey_fixed_key(key)?
        {
            return Ok(());
        }
        for &press in &presses {
            if self.offer(press)? {
                return Ok(());
            }
        }
        let Some(key) = key.filter(|_| stage != Stage::Finished) else { return Ok(()) };
        let has_meaning = presses.iter().any(|press| !matches!(press, Press::Digit(_)));
        if !self.obey_fixed_key(key)? && !has_meaning {
            // Each key is told of once, so that the notice never nags.
            let is_new = !self.told_keys.contains(&key);
            self.told_keys.extend(is_new.then_some(key));
            self.stray_key = if is_new { Some(key) } else { stray };
        }
        Ok(())
    }

    /// Offers a press to the game's controls, and then to the actions that every game has. Returns
    /// whether it was of use.
    pub fn offer(&mut self, press: Press) -> Flow<bool> {
        let (now, viewer) = (self.situation(), self.live.midend.game.viewer());
        let (game, is_finished) = (&mut self.live.midend.game, now.is_finished);
        match game.press(viewer, press, now) {
            Reply::Play(actions) if !is_finished || game.can_go_on() => self.play_burst(actions)?,
            Reply::Play(_) | Reply::Unused => return self.obey_shared(press),
            Reply::Command(command) => self.obey(vec![command])?,
            Reply::MoveCursor(square) => self.cursor = Some(square),
            Reply::Done => {}
        }
        let midend = &mut self.live.midend;
        if midend.mode().shows_help && !midend.game.is_finished() {
            midend.note_help();
        }
        Ok(true)
    }

    /// Applies a command and shows what came of it. Returns whether another move may follow.
    pub fn apply(&mut self, command: Command) -> Flow<bool> {
        let before = self.view_before_move();
        let events = self.live.apply(command)?;
        if events.iter().any(|event| matches!(event, Event::Moved { .. })) {
            before.into_iter().for_each(|before| self.start_motion(before));
        }
        let goes_on = self.live.line_goes_on(&events);
        self.show(events).map(|()| goes_on)
    }

    /// Each frame shows the position as it is, so most events leave only a message.
    pub fn show(&mut self, events: Vec<Event>) -> Flow {
        let mut announcement = String::new();
        for event in events {
            match event {
                Event::Announced(line) => (announcement, self.message) = (line, Message::default()),
                Event::Moved { .. } => {
                    let played = self.live.midend.game.turns().len();
                    self.bursts.retain(|burst| burst.end < played);
                    self.announcement = std::mem::take(&mut announcement);
                }
                Event::Jumped { .. } => (self.announcement, self.message) = Default::default(),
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

    fn obey_shared(&mut self, press: Press) -> Flow<bool> {
        let (game, stage) = (&self.live.midend.game, self.stage());
        match (press, stage) {
            (Press::Arrow(way), _) => Ok(self.move_cursor(way)),
            (Press::Action("give-up"), Stage::Playing | Stage::Watching { .. }) => {
                self.ask_to_give_up().map(|()| true)
            }
            (Press::Action(name), _) => match stage.command_for(name, game, &self.bursts) {
                Some(command) => self.obey(vec![command]).map(|()| true),
                None => Ok(false),
            },
            _ => Ok(false),
        }
    }

    /// Obeys a key that no setting changes, and returns whether this key was one.
    fn obey_fixed_key(&mut self, key: Key) -> Flow<bool> {
        match (key, self.stage()) {
            (Key::Escape, Stage::Analysis) | (Key::Char('n' | 'N'), Stage::Finished) => {
                self.obey(vec![Command::GiveUp])?
            }
            (Key::Escape, _) => self.message = Message::default(),
            (Key::Char('y' | 'Y'), Stage::Finished) => self.obey(vec![Command::New])?,
            (Key::Char('m' | 'M'), Stage::Finished) => {
                return self.draw_still().and(Err(Stop::Menu));
            }
            (Key::Char(':'), _) => self.take_line()?,
            (Key::Char('?'), stage) => {
                self.show_page(&help_page(stage, &self.live.midend.game, &self.keymap))?
            }
            _ => return Ok(false),
        }
        Ok(true)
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

    /// A command may leave the game, so the frame that stays behind is first brought up to date.
    pub fn obey(&mut self, commands: Vec<Command>) -> Flow {
        self.motion = None;
        // Undo and redo stay in the game, and may be held down, so they are spared that frame.
        if !matches!(commands[..], [Command::Undo(_) | Command::Redo(_)]) {
            self.draw()?;
        }
        self.message = Message::default();
        self.pace.stop();
        self.held.let_go();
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
