//! All that the screen knows of a game besides its midend.

use std::ops::Range;
use std::time::Instant;

use super::held_keys::HeldKeys;
use super::motion::MovingPicture;
use super::pace::Pace;
use crate::console::Key;
use crate::front::dialogs::Fit;
use crate::front::keymap::{Keymap, actions_of};
use crate::front::live_game::LiveGame;
use crate::midend::{Cursor, Press, Situation};
use crate::model::grid::{Direction, Size, Square};
use crate::words::Message;

pub struct ScreenState<'a, 'b> {
    pub live: &'a mut LiveGame<'b>,
    /// The cursor is in the middle of the board until it is first moved.
    pub cursor: Option<Square>,
    pub keymap: Keymap,
    pub held: HeldKeys,
    /// The bottom row says that this key means nothing, until another key is pressed.
    pub stray_key: Option<Key>,
    pub told_keys: Vec<Key>,
    pub motion: Option<MovingPicture>,
    pub pace: Pace,
    pub message: Message,
    /// The line that tells the computer's last move.
    pub announcement: String,
    /// The line that tells what the computer is working on.
    pub activity: String,
    /// The last line of a program's stderr.
    pub remark: String,
    /// Each burst is a range of moves that one key played, which undo takes back together.
    pub bursts: Vec<Range<usize>>,
    /// The stages of a hint that have yet to be shown, and the midend's revision that they are for.
    pub hints: (Vec<Message>, u64),
    pub fit: Fit,
    pub last_frame: Option<Instant>,
    pub may_be_unsaved: bool,
}

impl<'a, 'b> ScreenState<'a, 'b> {
    pub fn new(live: &'a mut LiveGame<'b>) -> Self {
        let (pace, message, announcement, activity, remark, bursts, hints, fit) =
            Default::default();
        let facts = live.midend.game.facts();
        Self {
            keymap: live.session.preferences.keymap(facts.name, &actions_of(facts)),
            held: HeldKeys::default(),
            motion: None,
            stray_key: None,
            told_keys: Vec::new(),
            live,
            cursor: None,
            pace,
            message,
            announcement,
            activity,
            remark,
            bursts,
            hints,
            fit,
            last_frame: None,
            may_be_unsaved: false,
        }
    }

    pub fn add_message(&mut self, Message { text, marked }: Message) {
        self.message.text += &(text + "\n");
        self.message.marked.extend(marked);
    }

    pub fn board_size(&self) -> Size {
        let game = &self.live.midend.game;
        game.look_at_cells(game.viewer(), |cells| cells.size)
    }

    /// The squares that the arrows move the cursor over, if they do.
    pub fn cursor_area(&self) -> Option<Size> {
        match self.live.midend.mode().cursor {
            Cursor::OnBoard => Some(self.board_size()),
            Cursor::Within(area) => Some(area),
            Cursor::None => None,
        }
    }

    pub fn cursor(&self) -> Square {
        let Some(area) = self.cursor_area() else { return self.cursor.unwrap_or_default() };
        let Square { row, column } = self.cursor.unwrap_or_else(|| {
            let size = self.board_size();
            Square { row: (size.rows - 1) / 2, column: (size.columns - 1) / 2 }
        });
        Square { row: row.min(area.rows - 1), column: column.min(area.columns - 1) }
    }

    /// Moves the cursor, and returns whether the game has one.
    pub fn move_cursor(&mut self, direction: Direction) -> bool {
        let (area, cursor) = (self.cursor_area(), self.cursor());
        area.inspect(|area| self.cursor = area.step(cursor, direction).or(Some(cursor))).is_some()
    }

    /// Obeys a key that sets the computer's pace, and returns whether this key was one.
    pub fn change_speed(&mut self, press: Press) -> bool {
        let steps = press.change_of_speed().filter(|_| self.live.midend.game.is_watched());
        steps.inspect(|&steps| self.pace.change_speed(steps)).is_some()
    }

    pub fn situation(&self) -> Situation {
        let (game, features) = (&self.live.midend.game, self.live.session.features());
        let (is_finished, is_watched) = (game.is_finished(), game.is_watched());
        let is_problem = self.live.task.is_some();
        Situation {
            cursor: self.cursor(),
            mover: game.name_of(game.turn().side),
            is_finished,
            is_watched,
            is_problem,
            features,
        }
    }

    /// Adds a dialog's time to the clock, except in a real-time game, which waits for dialogs.
    pub fn end_dialog(&mut self) {
        self.held.let_go();
        let (midend, elapsed) = (&mut self.live.midend, self.pace.tick());
        if midend.is_clock_running() && !midend.mode().is_real_time {
            midend.time_played += elapsed;
        }
    }
}
