//! The main loop of the front end that plays on one screen, a key at a time.

mod analysis_screen;
mod background_work;
mod dialogs;
mod frame;
mod held_keys;
mod help_page;
mod motion;
mod pace;
mod presses;
mod review_screen;
mod rivals;
mod screen_state;
mod shared_keys;

use std::time::{Duration, Instant};

use super::autosaver::Urgency;
use super::dialogs::as_key;
use super::live_game::LiveGame;
use super::stop::{Flow, Stop};
use crate::console::{Event, with_seconds};
use crate::midend::{Choice, Command, Timing};
use pace::sooner;
pub use review_screen::show_diagram;
use screen_state::ScreenState;

/// The computer's moves may come much faster than anyone can see them.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// After this long with no key, a write that was put off is made.
const TIME_BEFORE_SAVING: Duration = Duration::from_millis(200);
/// A wait that overruns by this much shows that the program or the machine was stopped.
const OVERSLEPT: Duration = Duration::from_secs(1);

/// A person sees their own move for this long before the reply.
const TIME_BEFORE_REPLY: Duration = Duration::from_millis(350);

/// Plays until the player leaves the game, or turns to the prompt.
pub fn play(live: &mut LiveGame) -> Flow {
    live.session.screen()?;
    live.midend.wording = live.session.wording();
    let unshown = std::mem::take(&mut live.unshown);
    let mut screen = ScreenState::new(live);
    let mut outcome = screen.show(unshown);
    while outcome.is_ok() && screen.live.parting.is_none() && screen.live.session.plays_by_keys() {
        outcome = screen.step();
    }
    if live.session.plays_by_keys() {
        live.session.screen()?.ask_for_releases(false);
    }
    outcome
}

impl ScreenState<'_, '_> {
    /// Draws, and deals with one event or one turn of the computer.
    fn step(&mut self) -> Flow {
        // Keys that were typed ahead must not play the next person's private turn.
        self.pass_keyboard()?;
        let is_real_time = self.is_real_time();
        self.live.session.screen()?.ask_for_releases(is_real_time);
        if !is_real_time {
            self.held.let_go();
        }
        let is_computers_turn = self.live.midend.is_computers_turn();
        let is_hurried = is_computers_turn
            && self.live.midend.game.is_watched()
            && self.time_to_show_position() < SHORTEST_FRAME
            && self.last_frame.is_some_and(|time| time.elapsed() < SHORTEST_FRAME);
        let is_behind = self.live.session.screen()?.has_event() && self.last_frame.is_some();
        if !is_hurried && (is_computers_turn || !is_behind) {
            self.draw()?;
            self.show_long_message()?;
        }
        if is_computers_turn {
            self.pace.stop();
            self.play_for_computer()
        } else {
            // The autosave comes after the frame, so that a slow disk does not delay the picture.
            self.live.autosave(Urgency::Soon)?;
            if self.look_deeper()? { Ok(()) } else { self.wait_for_event() }
        }
    }

    /// Waits for an event. The game's time passes meanwhile, which may play a move.
    fn wait_for_event(&mut self) -> Flow {
        let (midend, is_game) = (&self.live.midend, self.live.is_game());
        let (mode, was_finished) = (midend.mode(), midend.game.is_finished());
        let next_second =
            Duration::from_secs(midend.time_played.as_secs() + 1) - midend.time_played;
        let change =
            sooner(mode.next_tick, (mode.timing == Timing::Running).then_some(next_second))
                .filter(|_| is_game && !was_finished && !midend.game.is_watched());
        let time_counts = change.is_some() || (is_game && midend.is_clock_running());
        let lag = self.pace.lag();
        let saving = self.may_be_unsaved.then_some(TIME_BEFORE_SAVING);
        let patience = sooner(change.map(|time| time.saturating_sub(lag)), saving);
        let started = Instant::now();
        let patience = sooner(patience, self.held.time_to_repeat(started));
        let patience = sooner(patience, self.time_to_next_second());
        let event = self.next_event(patience)?;
        if event.is_none() && patience == saving {
            self.live.autosave(Urgency::Now)?;
        }
        self.may_be_unsaved = event.is_some() || patience != saving;
        let has_overslept = patience.is_some_and(|time| started.elapsed() > time + OVERSLEPT);
        if !time_counts || has_overslept || event == Some(Event::Suspended) {
            self.pace.stop();
        }
        if has_overslept {
            self.live.midend.game.pause_controls();
        }
        if time_counts {
            self.pass_time()?;
        }
        match event {
            Some(event) if self.live.midend.game.is_finished() == was_finished => {
                self.obey_event(event)
            }
            Some(event) => self.live.session.screen().map(|screen| screen.put_back(vec![event])),
            None if self.live.session.referee.is_active(self.live.midend) => {
                self.apply(Command::Wait).map(drop)
            }
            None => self.repeat_held_keys(),
        }
    }

    fn pass_time(&mut self) -> Flow {
        let (midend, elapsed) = (&mut self.live.midend, self.pace.tick());
        if midend.is_clock_running() {
            midend.time_played += elapsed;
        }
        let viewer = midend.game.viewer();
        if let Some(action) = midend.game.tick(viewer, elapsed)
            && !self.apply(Command::Play(action))?
        {
            self.live.midend.game.pause_controls();
        }
        Ok(())
    }

    /// Plays the computer's turn. In a watched game the move waits for a delay, and is dropped if
    /// the watcher steps in first.
    fn play_for_computer(&mut self) -> Flow {
        let (started, game) = (Instant::now(), &self.live.midend.game);
        let (is_watched, is_open) = (game.is_watched(), game.is_open(game.side_to_act()));
        self.live.autosave(if is_watched { Urgency::Soon } else { Urgency::Now })?;
        let mut turn = self.live.midend.lend_turn();
        let thought = self.work(&|time| with_seconds("Thinking", time), move |keep_going| {
            (turn.choose(keep_going), turn)
        })?;
        let Some((choice, turn)) = thought else { return self.obey_next_event() };
        self.live.midend.take_back(turn);
        let mut announcement = String::new();
        if let Choice::Act(action) = &choice {
            let mut held = Vec::new();
            while held.is_empty() {
                let left = self.time_to_show_position().saturating_sub(started.elapsed());
                if left.is_zero() && !self.live.session.screen()?.has_event() {
                    break;
                }
                self.hold_next_event(left, false, &mut held)?;
            }
            let steps_in = is_watched && is_open && !held.is_empty();
            self.live.session.screen()?.put_back(held);
            if steps_in {
                return self.obey_next_event();
            }
            announcement = self.live.midend.game.announce(action);
        }
        let played = self.live.midend.game.turns().len();
        self.apply(Command::Decided(choice))?;
        if self.live.midend.game.turns().len() > played {
            self.announcement = announcement;
        }
        Ok(())
    }

    fn time_to_show_position(&self) -> Duration {
        let (game, preferences) = (&self.live.midend.game, &self.live.session.preferences);
        match game.is_watched() {
            true => self.pace.delay(preferences.delay(game.facts().watching_delay)),
            // A pause for the eye would come off the computer's clock.
            false if game.clocks.is_some() => Duration::ZERO,
            false => preferences.delay(TIME_BEFORE_REPLY).min(TIME_BEFORE_REPLY),
        }
    }

    fn obey_next_event(&mut self) -> Flow {
        let event = self.live.session.screen()?.next_event(Some(Duration::ZERO));
        event.map_or(Ok(()), |event| self.obey_event(event))
    }

    fn obey_event(&mut self, event: Event) -> Flow {
        if !self.note_held_key(&event)? {
            return self.repeat_held_keys();
        }
        match as_key(event, self.live.session.screen()?) {
            Event::Ended => return self.draw_still().and(Err(Stop::Exit)),
            Event::Suspended => {
                self.held.let_go();
                self.live.apply(Command::Pause)?;
            }
            Event::Remark => self.remark.clone_from(&self.live.session.screen()?.remark),
            Event::Paste(_) => {
                self.message =
                    "Pasted text plays no move. To paste a command, press : first.".into();
            }
            event => self.obey_press(&event)?,
        }
        Ok(())
    }
}
