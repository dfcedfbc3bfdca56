//! Lets the computer think on another thread, so that the screen answers keys meanwhile.

use std::any::Any;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::dialogs::as_key;
use super::{Press, press_of};
use crate::console::{Event, Key, Target, with_seconds};
use crate::front::round::Urgency;
use crate::front::{Flow, Prompt, Round, Stop};
use crate::model::KeepGoing;

/// Work this short is neither mentioned nor interrupted, so keys typed ahead keep their order.
const MOMENT: Duration = Duration::from_millis(150);
/// A person sees their own move for this long before the reply.
const TIME_BEFORE_REPLY: Duration = Duration::from_millis(350);
/// A deep search needs as much stack as it has on the main thread.
const STACK_BYTES: usize = 8 << 20;

/// The type of its result is erased, so that threads and channels are compiled once for all games.
pub type Work = Box<dyn FnOnce(KeepGoing) -> Box<dyn Any + Send> + Send>;

/// Gives where the result will come, and a token. The work is told to stop once that is dropped.
fn start(work: Work, to_screen: Sender<Event>) -> (Receiver<Box<dyn Any + Send>>, Sender<()>) {
    let ((sender, result), (token, is_awaited)) = (mpsc::channel(), mpsc::channel());
    let run = move || {
        sender.send(work(&mut || is_awaited.try_recv() == Err(TryRecvError::Empty))).ok();
        to_screen.send(Event::WorkDone).ok();
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(run).expect("a thread can be started");
    (result, token)
}

impl<G: Prompt> Round<'_, G> {
    /// Work that is interrupted is told to stop, and is not waited for.
    pub(in crate::front) fn work_in_background(
        &mut self,
        label: &dyn Fn(Duration) -> String,
        work: Work,
    ) -> Flow<Option<Box<dyn Any + Send>>> {
        let ((result, _waiting), started) =
            (start(work, self.session.screen()?.sender()), Instant::now());
        let mut held = Vec::new();
        let done = loop {
            let waited = started.elapsed();
            if let Ok(done) = result.try_recv() {
                break Some(done);
            } else if waited >= MOMENT && is_interrupted_by(&mut held, self.current.is_watched()) {
                break None;
            } else if waited >= MOMENT {
                self.desk.activity = label(waited);
                self.draw()?;
            }
            let next_second = Duration::from_secs(waited.as_secs() + 1);
            let until = if waited < MOMENT { MOMENT } else { next_second };
            self.hold_next_event(until - waited, waited >= MOMENT, &mut held)?;
        };
        self.desk.activity.clear();
        self.session.screen()?.put_back(held);
        Ok(done)
    }

    /// If nobody else plays, the move comes a delay after the last, and is dropped if the watcher
    /// steps in first.
    pub(super) fn play_for_computer_by_keys(&mut self) -> Flow {
        let (side, is_watched) = (self.current.side_to_act(), self.current.is_watched());
        let (started, level) = (Instant::now(), self.host.game.ai_level());
        self.autosave(if is_watched { Urgency::Soon } else { Urgency::Now })?;
        let (mut players, mut copy) = (self.host.players.lend(), self.current.clone());
        let thought = self.work(&|time| with_seconds("Thinking", time), move |keep_going| {
            (players.decide(&mut copy, level, keep_going), copy.given_up, players)
        })?;
        let Some((decision, given_up, players)) = thought else { return self.obey_next_event() };
        (self.host.players, self.current.given_up) = (players, given_up);
        let Some(action) = self.accept(side, decision)? else { return Ok(()) };
        let mut held = Vec::new();
        while held.is_empty() {
            let left = self.time_to_show_position().saturating_sub(started.elapsed());
            if left.is_zero() && !self.session.screen()?.has_event() {
                break;
            }
            self.hold_next_event(left, false, &mut held)?;
        }
        let steps_in = is_watched && self.current.is_open(side) && !held.is_empty();
        self.session.screen()?.put_back(held);
        if steps_in {
            return self.obey_next_event();
        }
        let announcement = G::announce(self.state(), &action);
        if self.play_decided(action, &mut self.session.text())? {
            self.desk.announcement = announcement;
        }
        Ok(())
    }

    fn time_to_show_position(&self) -> Duration {
        match self.current.is_watched() {
            true => self.desk.clock.delay(self.session.delay(G::WATCHING_DELAY)),
            false => self.session.delay(TIME_BEFORE_REPLY).min(TIME_BEFORE_REPLY),
        }
    }

    /// Answers an event at once if it changes only the view, and holds any other for later. A key
    /// `is_late` if the screen says by now that the computer is thinking. That is no typing ahead, so
    /// it cancels the moves that were held, and plays none.
    fn hold_next_event(
        &mut self,
        patience: Duration,
        is_late: bool,
        held: &mut Vec<Event>,
    ) -> Flow {
        let screen = self.session.screen()?;
        let Some(event) = screen.next_event(Some(patience)) else { return Ok(()) };
        let event = as_key(event, screen);
        let is_out_of_turn = self.is_opponents_turn() && press_of(&event).is_some();
        // A line that has been begun is never cut short.
        let is_late = is_late && is_out_of_turn && !held.contains(&Event::Key(Key::Char(':')));
        if is_out_of_turn && self.is_second_click(&event)? {
            return Ok(());
        } else if is_late {
            held.clear();
        }
        match (&event, press_of(&event).filter(|_| held.is_empty())) {
            (Event::Ended, _) => return self.draw().and(Err(Stop::Exit)),
            (Event::WorkDone, _) => return Ok(()),
            (Event::Resized, _) => {}
            (Event::Remark, _) => self.desk.remark.clone_from(&self.session.screen()?.remark),
            (_, Some(Press::Arrow(way))) if self.desk.move_cursor(way, self.current.state()) => {}
            (_, Some(press)) if self.change_speed(press) => {}
            _ if is_late && !interrupts(&event) => {}
            _ => {
                held.push(event);
                return Ok(());
            }
        }
        self.draw()
    }

    fn is_opponents_turn(&self) -> bool {
        !self.current.is_finished() && !self.current.is_watched() && self.is_computers_turn()
    }

    /// The second half of a double click would play a move that the player has not seen coming.
    fn is_second_click(&mut self, event: &Event) -> Flow<bool> {
        let Event::Click { row, column, .. } = *event else { return Ok(false) };
        let target = self.session.screen()?.target_at(row, column);
        Ok(self.desk.cursor.is_some_and(|at| target == Some(Target::Square(at.row, at.column))))
    }
}

/// Moves that were typed ahead wait for the player's turn, but they do not keep `q` waiting.
fn is_interrupted_by(held: &mut Vec<Event>, is_watched: bool) -> bool {
    let is = |event: &Event, key| press_of(event) == Some(Press::Char(key));
    let quit = held.iter().take_while(|event| !is(event, ':')).position(|event| is(event, 'q'));
    held.drain(..quit.unwrap_or(0));
    held.first().is_some_and(|first| interrupts(first) || is_watched)
}

fn interrupts(event: &Event) -> bool {
    matches!(press_of(event), Some(Press::Char('q' | ':' | 'u' | '?') | Press::Escape))
}
