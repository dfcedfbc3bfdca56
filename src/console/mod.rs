//! The console reads lines and writes text, or else takes over the whole screen. It deals with
//! echo, colour, the end of input and pacing, and knows nothing of games.

mod blocking;
mod frames;
mod input;
mod interrupt;
mod lines;
mod palette;
mod progress;
mod screen;
mod streams;
mod text;
mod visible;

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub use blocking::Blocking;
#[cfg(unix)]
pub use blocking::{Transfer, is_ready_within};
use input::Input;
pub use interrupt::{deferring_interrupt, is_interrupted};
pub use lines::{Line, LineReader, MAX_LINE_BYTES, Source};
pub use palette::Palette;
use progress::ProgressMode;
pub use progress::{Progress, bar, relay_to_stderr, while_idle, with_seconds};
#[cfg(test)]
pub use screen::Decoder;
pub use screen::{Area, Button, Canvas, Event, Key, Screen, Target, TerminalFeatures};
use streams::waiting_for_stdin;
pub use streams::{file_source, stdin_source, stream_writing_to};
pub use text::{Style, Text, ink, ink_on};
pub use visible::{quoted, quoted_char, visible};

/// This text stands for a line that is too long or not UTF-8. No prompt accepts it.
const UNREADABLE: &str = "\u{fffd}";

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum ColorChoice {
    Auto,
    Always,
    Never,
}

/// An answer is what was typed, trimmed but in its own letter case.
pub enum Answer {
    Line(String),
    EndOfInput,
}

#[derive(Clone, Copy, Default)]
struct Terminals {
    stdin: bool,
    stdout: bool,
    stderr: bool,
    dumb: bool,
}

pub struct Console {
    input: Input,
    output: BufWriter<Box<dyn Write>>,
    terminals: Terminals,
    palette: Palette,
    skip_blank_lines: bool,
    /// The last frame's height and time are kept until anything else is printed.
    last_frame: Option<(usize, Instant)>,
    /// While the screen is open, it gets all that would be printed.
    screen: Option<Screen>,
}

impl Console {
    pub fn standard() -> Self {
        let terminals = Terminals {
            stdin: io::stdin().is_terminal(),
            stdout: io::stdout().is_terminal(),
            stderr: io::stderr().is_terminal(),
            dumb: env::var_os("TERM").is_some_and(|term| term == "dumb")
                || !screen::enable_escapes(),
        };
        let palette = Palette::of_terminal(&env::var("TERM").unwrap_or_default());
        Self { terminals, palette, ..Self::piped(Blocking(io::stdin()), streams::stdout()) }
    }

    pub fn piped(input: impl Read + Send + 'static, output: impl Write + 'static) -> Self {
        Self {
            input: Input::new(input),
            output: BufWriter::with_capacity(64 * 1024, Box::new(output)),
            terminals: Terminals::default(),
            palette: Palette::Full,
            skip_blank_lines: false,
            last_frame: None,
            screen: None,
        }
    }

    pub fn reads_terminal(&self) -> bool {
        self.terminals.stdin
    }

    /// Whether a person both types and reads here.
    pub fn is_terminal(&self) -> bool {
        self.terminals.stdin && self.terminals.stdout
    }

    pub fn can_open_screen(&self) -> bool {
        self.is_terminal() && !self.terminals.dumb
    }

    /// Opens the screen, unless it is open. Reading a line closes it.
    pub fn screen(&mut self, colour: ColorChoice) -> io::Result<&mut Screen> {
        let features = self.features(colour);
        let screen = match self.screen.take() {
            Some(screen) => screen,
            None => {
                self.flush()?;
                progress::set_on_screen(true);
                Screen::open(features).map_err(as_stdin_error)?
            }
        };
        let screen = self.screen.insert(screen);
        screen.features = features;
        Ok(screen)
    }

    /// Closes the screen, and prints whatever was said there that no frame has shown.
    pub fn close_screen(&mut self) -> io::Result<()> {
        let Some(mut screen) = self.screen.take() else { return Ok(()) };
        let said = std::mem::take(&mut screen.said);
        drop(screen);
        progress::set_on_screen(false);
        self.write(&said)
    }

    pub fn features(&self, colour: ColorChoice) -> TerminalFeatures {
        TerminalFeatures {
            has_colour: self.has_colour(colour),
            palette: self.palette,
            has_unicode: screen::has_unicode(),
        }
    }

    pub fn text(&self, colour: ColorChoice) -> Text {
        Text::new(self.has_colour(colour) && self.screen.is_none()).in_palette(self.palette)
    }

    fn has_colour(&self, choice: ColorChoice) -> bool {
        match choice {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                self.terminals.stdout
                    && !self.terminals.dumb
                    && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
            }
        }
    }

    pub fn write(&mut self, text: &str) -> io::Result<()> {
        self.last_frame = None;
        match &mut self.screen {
            Some(screen) => screen.said += text,
            None => self.output.write_all(text.as_bytes())?,
        }
        Ok(())
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        self.write_line(&line)
    }

    fn write_line(&mut self, line: &dyn Display) -> io::Result<()> {
        self.last_frame = None;
        match self.screen {
            Some(_) => self.write(&format!("{line}\n")),
            None => writeln!(self.output, "{line}"),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// Prints a line on stderr, if a person at a terminal will see it.
    pub fn tip(&mut self, line: impl Display) -> io::Result<()> {
        match self.screen {
            Some(_) => self.say(line),
            None if self.terminals.stdin && self.terminals.stderr => self.warn(line),
            None => Ok(()),
        }
    }

    /// Prints a line on stderr, after whatever has been said so far.
    pub fn warn(&mut self, line: impl Display) -> io::Result<()> {
        if let Some(screen) = &mut self.screen {
            screen.keep_warning(line.to_string());
            return self.say(line);
        }
        self.last_frame = None;
        self.flush()?;
        print_to_stderr(&line.to_string());
        Ok(())
    }

    /// Turns on the progress line for long waits on a terminal. It is redrawn only if `in_place`.
    pub fn show_waits(&self, in_place: bool) {
        progress::set_mode(match self.terminals {
            Terminals { stderr: false, .. } => ProgressMode::Never,
            Terminals { dumb: false, .. } if in_place => ProgressMode::InPlace,
            _ => ProgressMode::Once,
        });
    }

    /// Flushes, and erases the progress line for good.
    pub fn finish(&mut self) -> io::Result<()> {
        progress::set_mode(ProgressMode::Never);
        self.close_screen()?;
        self.flush()
    }

    /// Gives stdin to `open`, if none of it has been read yet.
    pub fn reopen_input<E>(
        &mut self,
        open: impl FnOnce(Source) -> Result<LineReader, E>,
    ) -> Result<(), E> {
        self.close_screen().ok();
        waiting_for_stdin(self.terminals.stdin, || self.input.reopen(open))
    }

    /// Makes a line of data the next one that is read.
    pub fn put_back(&mut self, line: String) {
        self.input.put_back(Line::Text(line));
    }

    /// Reads a line of data: no prompt and no echo.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        self.close_screen()?;
        if !self.input.would_wait() {
            return self.input.read().map_err(as_stdin_error);
        }
        self.flush()?;
        waiting_for_stdin(self.terminals.stdin, || self.input.read()).map_err(as_stdin_error)
    }

    /// Makes the next prompt pass over blank lines, which may trail data that came before it.
    pub fn skip_blank_lines(&mut self) {
        self.skip_blank_lines = !self.terminals.stdin;
    }

    pub fn show_prompt(&mut self, prompt: &str) -> io::Result<()> {
        self.close_screen()?;
        self.input.begin_prompts();
        self.write(prompt)
    }

    /// Whether the prompt that is shown gets its line in time. The next `ask` takes that line.
    pub fn is_answered_within(&mut self, time: Duration) -> io::Result<bool> {
        self.flush()?;
        Ok(while_idle(|| self.input.is_ready_within(time)))
    }

    pub fn ask(&mut self, prompt: &str) -> io::Result<Answer> {
        self.show_prompt(prompt)?;
        let mut line = self.read()?;
        if std::mem::take(&mut self.skip_blank_lines) {
            while matches!(&line, Some(Line::Text(text)) if text.trim().is_empty()) {
                line = self.read()?;
            }
        }
        let answer = self.echo(line)?;
        // Progress would overwrite a prompt whose echo has not ended its line yet.
        if self.terminals.stdout {
            self.flush()?;
        }
        Ok(answer)
    }

    /// Whether a person has pressed Enter alone, as to stop long work. It never waits.
    pub fn takes_enter(&mut self) -> bool {
        self.terminals.stdin && self.input.takes_empty_line()
    }

    /// Whether a line or the end of input comes within this `time`.
    pub fn has_input_within(&mut self, time: Duration) -> bool {
        self.input.is_ready_within(time)
    }

    /// Gives the next answer if it comes in time, and leaves it to be read.
    pub fn peek_within(&mut self, time: Duration) -> Option<Answer> {
        self.input.is_ready_within(time);
        Some(match self.input.kept_line()? {
            Ok(Some(Line::Text(text))) => Answer::Line(text.trim().to_owned()),
            Ok(Some(_)) => Answer::Line(UNREADABLE.to_owned()),
            Ok(None) | Err(_) => Answer::EndOfInput,
        })
    }

    /// Waits until `delay` after the last frame, or until something is typed. Piped input is
    /// neither waited for nor read.
    pub fn wait_for_next_frame(&mut self, delay: Duration) -> io::Result<Option<Answer>> {
        if !self.terminals.stdin {
            return Ok(None);
        }
        self.close_screen()?;
        self.flush()?;
        // The first move after a prompt comes at once.
        let elapsed = self.last_frame.map_or(delay, |(_, time)| time.elapsed());
        let Some(reading) = while_idle(|| self.input.read_within(delay.saturating_sub(elapsed)))
        else {
            return Ok(None);
        };
        self.last_frame = None;
        self.echo(reading.map_err(as_stdin_error)?).map(Some)
    }

    /// Shows whole lines at once, `in_place` of the last frame where the terminal can do that.
    pub fn show_frame(&mut self, frame: &str, in_place: bool) -> io::Result<()> {
        match self.last_frame {
            Some((height, _)) if in_place && self.is_terminal() && !self.terminals.dumb => {
                self.write(&frames::redraw(height, frame))?;
            }
            _ => self.write(frame)?,
        }
        self.last_frame = Some((frame.lines().count(), Instant::now()));
        self.flush()
    }

    fn echo(&mut self, line: Option<Line>) -> io::Result<Answer> {
        let Some(line) = line else {
            self.say("")?;
            return Ok(Answer::EndOfInput);
        };
        if !self.terminals.stdin {
            match &line {
                Line::Text(text) | Line::NotUtf8(text) => self.say(visible(text))?,
                Line::TooLong(start) => self.say(format_args!("{}...", visible(start)))?,
            }
        }
        Ok(Answer::Line(match line {
            Line::Text(text) => text.trim().to_owned(),
            Line::NotUtf8(_) | Line::TooLong(_) => UNREADABLE.to_owned(),
        }))
    }
}

/// Prints a line on stderr. Unlike `eprintln!`, this never panics, and passes on no control code.
pub fn print_to_stderr(line: &str) {
    while_idle(|| streams::write_line_to_stderr(line));
}

/// The console must go on working after a panic, so a poisoned lock is used all the same.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn as_stdin_error(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), StdinError(error))
}

/// This error tells a failed read from a failed write, since one call may do both.
#[derive(Debug)]
pub struct StdinError(pub io::Error);

impl Display for StdinError {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for StdinError {}
