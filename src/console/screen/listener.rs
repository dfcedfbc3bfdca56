//! A thread reads keys and signals, so that Ctrl-C and Ctrl-Z work whatever the game is doing.

use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use super::decoder::Decoder;
use super::display::{self, display};
use super::system::{self, Signal, Source};
use super::{Event, Key};

/// After a fatal signal, the game has this long to save itself.
const TIME_TO_SAVE: Duration = Duration::from_millis(300);
/// A terminal that takes no more output may hold up the end for this long.
const TIME_TO_RESTORE: Duration = Duration::from_secs(2);

static FATAL_SIGNAL: OnceLock<Signal> = OnceLock::new();

pub enum SystemEvent {
    Input(Vec<u8>),
    Silence,
    #[cfg(unix)]
    Signal(Signal),
    Resized,
    /// The program has been stopped by a signal that it could not catch.
    #[cfg(unix)]
    Continued,
    EndOfInput,
    Cancelled,
}

pub fn listen(mut source: Source, events: &Sender<Event>) {
    let mut decoder = Decoder::default();
    let send = |event: Option<Event>| match event {
        Some(Event::Key(Key::Control('l'))) => display().iter_mut().for_each(|it| it.repaint()),
        Some(Event::Key(Key::Control('d'))) => drop(events.send(Event::Ended)),
        // A terminal that reports releases sends Ctrl-C and Ctrl-Z as sequences too.
        Some(Event::Key(Key::Control(letter @ ('a'..='z' | '\\')))) => {
            match Signal::typed(letter as u8 & 0x1f) {
                Some(signal) => handle_signal(signal, events),
                None => drop(events.send(Event::Key(Key::Control(letter)))),
            }
        }
        _ => drop(event.map(|event| events.send(event))),
    };
    loop {
        match source.wait(decoder.timeout()) {
            SystemEvent::Input(bytes) => {
                // Typed signals bypass the decoder, so no unfinished sequence can swallow them.
                for byte in bytes {
                    match Signal::typed(byte) {
                        Some(signal) => handle_signal(signal, events),
                        None => send(decoder.feed(byte)),
                    }
                }
            }
            SystemEvent::Silence => send(decoder.on_timeout()),
            #[cfg(unix)]
            SystemEvent::Signal(signal) => handle_signal(signal, events),
            SystemEvent::Resized => display().iter_mut().for_each(|display| display.repaint()),
            #[cfg(unix)]
            SystemEvent::Continued => display::suspend(|| ()),
            SystemEvent::EndOfInput => send(Some(Event::Ended)),
            SystemEvent::Cancelled => return,
        }
    }
}

fn handle_signal(signal: Signal, events: &Sender<Event>) {
    #[cfg(unix)]
    if signal.suspends() {
        return display::suspend(|| signal.send());
    }
    if FATAL_SIGNAL.set(signal).is_ok() {
        events.send(Event::Ended).ok();
        thread::spawn(|| {
            thread::sleep(TIME_TO_SAVE);
            display::restore_terminal();
            end_if_signalled();
        });
        thread::spawn(|| {
            thread::sleep(TIME_TO_RESTORE);
            system::leave_raw_mode();
            end_if_signalled();
        });
    }
}

/// Dies by the signal that was caught, if one was, so that the shell sees the true cause.
pub fn end_if_signalled() {
    if let Some(signal) = FATAL_SIGNAL.get() {
        signal.end_process();
    }
}
