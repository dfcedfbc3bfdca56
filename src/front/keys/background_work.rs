//! Lets the computer think on another thread, so that the screen answers keys meanwhile.

use std::any::Any;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::screen_state::ScreenState;
use crate::console::{Event, Key, Screen, Target};
use crate::front::dialogs::as_key;
use crate::front::keymap::Keymap;
use crate::front::stop::{Flow, Stop};
use crate::midend::{Job, Press};
use crate::model::KeepGoing;

/// Work this short is neither mentioned nor interrupted, so keys typed ahead keep their order.
const MOMENT: Duration = Duration::from_millis(150);
/// A deep search needs as much stack as it has on the main thread.
const STACK_BYTES: usize = 8 << 20;

type Done = Box<dyn Any + Send>;

impl ScreenState<'_, '_> {
    /// Runs work on a thread. If a key interrupts, this gives `None` at once and tells it to stop.
    pub fn work<T: Send + 'static>(
        &mut self,
        label: &dyn Fn(Duration) -> String,
        work: impl FnOnce(KeepGoing) -> T + Send + 'static,
    ) -> Flow<Option<T>> {
        let done = self.run(label, Box::new(|keep_going| Box::new(work(keep_going))))?;
        Ok(done.map(|done| *done.downcast().expect("the work gave this type")))
    }

    /// The types are erased so that a thread and its channel are compiled only once.
    fn run(&mut self, label: &dyn Fn(Duration) -> String, work: Job<Done>) -> Flow<Option<Done>> {
        let ((result, _waiting), started) =
            (start(work, self.live.session.screen()?), Instant::now());
        let mut held = Vec::new();
        let done = loop {
            let waited = started.elapsed();
            if let Ok(done) = result.try_recv() {
                break Some(done);
            } else if waited >= MOMENT
                && is_interrupted_by(&mut held, &self.keymap, self.live.midend.game.is_watched())
            {
                break None;
            } else if waited >= MOMENT {
                self.activity = label(waited);
                self.draw()?;
            }
            let next_second = Duration::from_secs(waited.as_secs() + 1);
            let until = if waited < MOMENT { MOMENT } else { next_second };
            self.hold_next_event(until - waited, waited >= MOMENT, &mut held)?;
        };
        self.activity.clear();
        self.live.session.screen()?.put_back(held);
        Ok(done)
    }

    /// Answers an event at once if it changes only the view, and holds any other for later. A key
    /// `is_late` if the screen already says that the computer is thinking. Such a key was not typed
    /// ahead, so it cancels the moves that were held, and plays none.
    pub fn hold_next_event(
        &mut self,
        patience: Duration,
        is_late: bool,
        held: &mut Vec<Event>,
    ) -> Flow {
        let Some(event) = self.next_event(Some(patience))? else { return Ok(()) };
        let event = as_key(event, self.live.session.screen()?);
        let is_press = matches!(event, Event::Key(_) | Event::Click { .. });
        let is_out_of_turn = self.is_opponents_turn() && is_press;
        // Keys after a held `:` are part of a typed line, which is never cut short.
        let is_late = is_late && is_out_of_turn && !held.contains(&Event::Key(Key::Char(':')));
        if is_out_of_turn && self.is_second_click(&event)? {
            return Ok(());
        } else if is_late {
            held.clear();
        }
        let press = self.keymap.presses(&event).first().copied();
        match (&event, press.filter(|_| held.is_empty())) {
            (Event::Ended, _) => return self.draw_still().and(Err(Stop::Exit)),
            (Event::WorkDone | Event::Release(_) | Event::ReportsReleases, _) => return Ok(()),
            (Event::Resized, _) => {}
            (Event::Remark, _) => self.remark.clone_from(&self.live.session.screen()?.remark),
            (_, Some(Press::Arrow(way))) if self.move_cursor(way) => {}
            (_, Some(press)) if self.change_speed(press) => {}
            _ if is_late && !interrupts(&event, &self.keymap) => {}
            _ => {
                held.push(event);
                return Ok(());
            }
        }
        self.draw()
    }

    fn is_opponents_turn(&self) -> bool {
        !self.live.midend.game.is_watched() && self.live.midend.is_computers_turn()
    }

    /// The second half of a double click would play a move that the player has not seen coming.
    fn is_second_click(&mut self, event: &Event) -> Flow<bool> {
        let Event::Click { row, column, .. } = *event else { return Ok(false) };
        let target = self.live.session.screen()?.target_at(row, column);
        Ok(self.cursor.is_some_and(|at| target == Some(Target::Square(at.row, at.column))))
    }
}

/// Starts work on a thread, which goes on for as long as the sender is not dropped. The screen gets
/// an event when it is done.
pub fn start<T: Send + 'static>(work: Job<T>, screen: &mut Screen) -> (Receiver<T>, Sender<()>) {
    let ((sender, result), (waiting, is_awaited)) = (mpsc::channel(), mpsc::channel::<()>());
    let to_screen = screen.sender();
    let run = move || {
        sender.send(work(&mut || is_awaited.try_recv() == Err(TryRecvError::Empty))).ok();
        to_screen.send(Event::WorkDone).ok();
    };
    thread::Builder::new().stack_size(STACK_BYTES).spawn(run).expect("a thread can be started");
    (result, waiting)
}

/// Whether the held keys stop the work. Moves typed ahead wait, but giving up discards them.
fn is_interrupted_by(held: &mut Vec<Event>, keymap: &Keymap, is_watched: bool) -> bool {
    let mut before_line = held.iter().take_while(|&event| *event != Event::Key(Key::Char(':')));
    let quit = before_line.position(|event| keymap.means(event, "give-up"));
    held.drain(..quit.unwrap_or(0));
    held.first().is_some_and(|first| interrupts(first, keymap) || is_watched)
}

fn interrupts(event: &Event, keymap: &Keymap) -> bool {
    matches!(event, Event::Key(Key::Char(':' | '?') | Key::Escape))
        || ["give-up", "undo"].into_iter().any(|name| keymap.means(event, name))
}
