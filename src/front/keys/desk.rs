//! All that the screen knows of a game besides its match, and the frame that is made of both.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::clock::{Clock, sooner};
use super::layout::{Captions, Fit, canvas_for_picture, compose};
use super::{Binding, Controls, Scene, Timing};
use crate::console::{Abilities, Canvas};
use crate::front::lines::reading::find_square;
use crate::front::{Board, Place, Prompt};
use crate::model::grid::{Direction, Square};
use crate::model::{Match, Seat, Side, Visible};

/// A message that names more squares than this is a list, and none of them stands out.
const MOST_NAMED: usize = 30;

pub struct Desk<G: Prompt> {
    pub(super) controls: G::Controls,
    /// Whether the game moves by itself from its start.
    pub is_real_time: bool,
    /// `None` until it is first moved.
    pub(super) cursor: Option<Square>,
    pub(super) clock: Clock,
    /// What a position in practice asks for, and the squares that this names.
    task: (String, Vec<Square>),
    message: String,
    named: Vec<Square>,
    /// The computer's last move.
    pub(super) announcement: String,
    /// What the computer is working at.
    pub(super) activity: String,
    /// The last line of a program's stderr.
    pub(super) remark: String,
    /// The numbers of the moves that one key played, where those were several.
    pub(super) bursts: Vec<Range<usize>>,
    /// A line that a key stands for, or that was typed after a colon.
    pub typed: Option<String>,
    pub(super) awaits_hint: bool,
    pub(super) fit: Fit,
    pub(super) last_frame: Option<Instant>,
    pub(super) may_be_unsaved: bool,
}

impl<G: Prompt> Desk<G> {
    pub fn new(current: &Match<G::State>) -> Self {
        let mut clock = Clock::default();
        clock.is_partial = !current.history.played().is_empty();
        let controls = G::Controls::default();
        Self {
            is_real_time: controls.next_tick(current.history.start()).is_some(),
            controls,
            cursor: None,
            clock,
            task: Default::default(),
            message: String::new(),
            named: Vec::new(),
            announcement: String::new(),
            activity: String::new(),
            remark: String::new(),
            bursts: Vec::new(),
            typed: None,
            awaits_hint: false,
            fit: Fit::Whole,
            last_frame: None,
            may_be_unsaved: false,
        }
    }

    pub fn pause(&mut self) {
        self.controls.pause();
    }

    pub fn set_task(&mut self, task: String, state: &G::State) {
        self.task = (task.clone(), squares_named_in(&task, &*state.view(Side::First)));
    }

    /// The time that a game has taken, if it is a timed one and the clock has seen all of it.
    pub fn time(&self, state: &G::State) -> Option<Duration> {
        let is_timed = self.controls.timing(state) != Timing::Untimed && !self.clock.is_partial;
        is_timed.then_some(self.clock.played)
    }

    /// Without a time, the clock counts as partial.
    pub fn set_time(&mut self, time: Option<Duration>) {
        (self.clock.played, self.clock.is_partial) = (time.unwrap_or_default(), time.is_none());
    }

    pub fn is_clock_running(&self, current: &Match<G::State>) -> bool {
        matches!(self.controls.timing(current.state()), Timing::Running | Timing::Unseen)
            && !current.is_finished()
            && !current.is_watched()
    }

    /// For a wait at the prompt.
    pub fn add_time(&mut self, waited: Duration) {
        self.clock.played += waited;
    }

    /// A game that moves by itself waits for a dialog. In any other, that is time to think, and counts.
    pub fn end_dialog(&mut self, current: &Match<G::State>) {
        self.clock.tick(self.is_clock_running(current) && !self.is_real_time);
    }

    /// For each move that is played. The clock is true only if it has seen a person make them all.
    pub fn note_move(&mut self, played: usize, is_timed: bool) {
        self.bursts.retain(|burst| burst.end < played);
        self.clock.is_partial |= !is_timed;
    }

    pub fn note_new_position(&mut self) {
        self.announcement.clear();
    }

    /// For a page of its own. The squares that it names stay marked.
    pub(super) fn remove_message(&mut self) -> String {
        std::mem::take(&mut self.message)
    }

    /// The cursor goes to the first square that a hint names.
    pub(super) fn add_message(&mut self, text: &str, state: &G::State) {
        if text.trim().is_empty() {
            return;
        }
        self.named = squares_named_in(text, &*state.view(Side::First));
        if std::mem::take(&mut self.awaits_hint) {
            self.cursor = self.named.first().copied().or(self.cursor);
        }
        self.message += text;
    }

    pub(super) fn clear_message(&mut self) {
        self.awaits_hint = false;
        self.message.clear();
        self.named.clear();
    }

    pub(super) fn cursor(&self, state: &G::State) -> Square {
        let size = state.view(Side::First).size();
        let middle = Square { row: (size.rows - 1) / 2, column: (size.columns - 1) / 2 };
        let Square { row, column } = self.cursor.unwrap_or(middle);
        match self.controls.cursor_area(state) {
            Some(area) => {
                Square { row: row.min(area.rows - 1), column: column.min(area.columns - 1) }
            }
            None => Square { row, column },
        }
    }

    pub(super) fn put_cursor(&mut self, square: Square) {
        self.cursor = Some(square);
    }

    /// Returns whether the game has a cursor.
    pub(super) fn move_cursor(&mut self, direction: Direction, state: &G::State) -> bool {
        let (area, cursor) = (self.controls.cursor_area(state), self.cursor(state));
        area.inspect(|area| self.cursor = area.step(cursor, direction).or(Some(cursor))).is_some()
    }

    pub(super) fn with_scene<T>(
        &mut self,
        current: &Match<G::State>,
        abilities: Abilities,
        look: impl FnOnce(&mut G::Controls, &Scene<G::State>) -> T,
    ) -> T {
        let (state, history, is_finished) =
            (current.state(), &current.history, current.is_finished());
        let (cursor, named) =
            (self.cursor(state), if self.named.is_empty() { &self.task.1 } else { &self.named });
        look(
            &mut self.controls,
            &Scene {
                state,
                history,
                cursor,
                named,
                is_finished,
                is_watched: current.is_watched(),
                abilities,
            },
        )
    }

    /// Draws all but the bottom row, and returns the game's own keys for that.
    pub(super) fn draw(
        &mut self,
        frame: &mut Canvas,
        game: &G,
        current: &Match<G::State>,
    ) -> &'static [Binding] {
        let (state, mut picture) = (current.state(), canvas_for_picture(frame));
        let usual = format!("{}\n{}", game.status(state).unwrap_or_default(), self.announcement);
        let (status, bindings) = self.with_scene(current, frame.abilities, |controls, scene| {
            controls.draw(scene, &mut picture);
            let bindings = if current.can_go_on() { controls.bindings(scene) } else { &[] };
            (controls.status(scene, usual.trim_end().to_owned()), bindings)
        });
        let captions = Captions {
            title: G::NAME,
            status: with_lines(status, &[&self.activity, &self.remark]),
            corner: self.corner(current),
            result: result(game, current) + &self.task.0,
            message: self.message.clone(),
        };
        self.fit = compose(frame, &picture, &captions);
        bindings
    }

    /// The time that the clock has shown so far, and the name of the square at the cursor.
    fn corner(&self, current: &Match<G::State>) -> String {
        let (state, is_finished) = (current.state(), current.is_finished());
        let board = state.view(Side::First);
        let has_name = !is_finished && self.controls.cursor_area(state) == Some(board.size());
        let name =
            has_name.then(|| format!("{:>4}", board.name(Place::Square(self.cursor(state)))));
        let is_shown = match self.controls.timing(state) {
            Timing::Untimed => false,
            Timing::Unseen => is_finished && !self.clock.is_partial,
            _ => self.task.0.is_empty(),
        };
        let time = is_shown.then(|| self.clock.reading(is_finished));
        side_by_side(time, name)
    }

    /// How long until the game must be looked at again, with no key.
    pub(super) fn time_to_next_change(&self, current: &Match<G::State>) -> Option<Duration> {
        let is_running = self.controls.timing(current.state()) == Timing::Running;
        let second = is_running.then(|| self.clock.to_next_second());
        let change = sooner(self.controls.next_tick(current.state()), second);
        change.filter(|_| !current.is_finished() && !current.is_watched())
    }
}

fn with_lines(status: String, lines: &[&str]) -> String {
    let lines = lines.iter().filter(|line| !line.is_empty());
    lines.fold(status, |status, line| format!("{}\n{line}", status.trim_end()))
}

fn side_by_side(left: Option<String>, right: Option<String>) -> String {
    Vec::from_iter(left.into_iter().chain(right)).join(" ")
}

fn squares_named_in(text: &str, board: &dyn Board) -> Vec<Square> {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let named =
        Vec::from_iter(words.filter_map(|word| find_square(board, word)).take(MOST_NAMED + 1));
    if named.len() > MOST_NAMED { Vec::new() } else { named }
}

/// A program that has forfeited has had its own message.
fn result<G: Prompt>(game: &G, current: &Match<G::State>) -> String {
    let lines = if current.is_finished() { game.ending(current.state()) } else { Vec::new() };
    let has_quit = |side| G::HAS_GOAL && !matches!(current.seats[side], Seat::Program(_));
    for_screen(lines, current.given_up.is_some_and(has_quit))
}

fn for_screen(mut lines: Vec<String>, was_given_up: bool) -> String {
    lines.retain(|line| !line.starts_with("Type "));
    if was_given_up {
        lines.insert(0, "You gave up this game.".to_owned());
    }
    lines.join("\n")
}
