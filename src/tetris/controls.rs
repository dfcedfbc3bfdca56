//! What the keys mean in Tetris, which on the screen runs in real time.

use std::time::Duration;

use super::coach::effect;
use super::engine::best_line;
use super::gravity::Gravity;
use super::keys::{Key, Keys};
use super::moves::Move;
use super::narration;
use super::piece::Falling;
use super::state::State;
use crate::midend::{
    Binding, Command, Controls, Cursor, KeyAction, Mode, Press, Reply, Scene, Timing,
};
use crate::model::Position;
use crate::model::grid::Direction;

/// After a piece has locked by itself, a drop is ignored for this long.
const DROP_GUARD: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Keyboard {
    gravity: Gravity,
    is_paused: bool,
    /// The time for which a drop is still ignored.
    drop_guard: Duration,
    /// The time since the last drop, which an ultra has yet to be charged.
    unpaid: Duration,
    /// The hint's place for a piece, and the number of pieces locked when it was given.
    pub hinted: Option<(Falling, u64)>,
    /// The number of pieces locked when a hint was last asked for, and its stages so far.
    hint_stage: (u64, u8),
    pub last_locked: Option<Falling>,
    /// What the last piece to lock achieved.
    feat: Option<String>,
}

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[
        ("turn", "x", "turn the piece clockwise, as Up does"),
        ("turn-back", "z", "turn it the other way"),
        ("half-turn", "f", "turn it half way round"),
        ("sink", "v", "lower it all the way; Down lowers it a row"),
        ("drop", "Space Enter", "drop it to its ghost, and lock it"),
        ("hold", "c", "set it aside for later"),
        ("pause", "p Esc", "pause, or go on"),
        ("restart", "Backspace", "give up, and start the next game at once"),
    ];
    const HELP: &str =
        "Pieces fall faster every ten lines, and lock half a second after they land.";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        match self.is_paused {
            true => &[("pause", "go on"), ("restart", "restart")],
            false => &[
                ("Arrows", "move"),
                ("Up", "turn"),
                ("drop", "drop"),
                ("hold", "hold"),
                ("pause", "pause"),
            ],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Keys> {
        self.follow(scene.view);
        let key = match press {
            Press::Action("undo") => {
                return Command::Undo(self.pass(2, scene.played.iter().rev())).into();
            }
            Press::Action("redo") => {
                return Command::Redo(self.pass(1, scene.undone.iter())).into();
            }
            _ if scene.is_finished => return Reply::Unused,
            Press::Action("hint") => return self.hint(scene.view),
            Press::Action("pause") => return self.toggle_pause(),
            Press::Action("drop") | Press::Click if self.is_paused => return self.toggle_pause(),
            Press::Arrow(Direction::Left) => Key::Left,
            Press::Arrow(Direction::Right) => Key::Right,
            Press::Arrow(Direction::Down) => Key::Down,
            Press::Arrow(Direction::Up) | Press::Action("turn") | Press::RightClick => {
                Key::TurnRight
            }
            Press::Click => Key::ToColumn(scene.cursor.column as i32),
            Press::Action("turn-back") => Key::TurnLeft,
            Press::Action("half-turn") => Key::TurnHalf,
            Press::Action("sink") => Key::Sink,
            Press::Action("hold") => Key::Hold,
            // That drop was meant for the piece that has just locked by itself.
            Press::Action("drop") if !self.drop_guard.is_zero() => return Reply::Done,
            Press::Action("drop") => Key::Drop,
            _ => return Reply::Unused,
        };
        // In real time a blocked key needs no message.
        if self.is_paused || scene.view.foresee(&[key]).is_none() {
            return Reply::Done;
        } else if key == Key::Down {
            self.gravity.note_soft_drop();
        }
        Reply::play(self.with_time(Keys(vec![key]), scene.view))
    }

    fn status(&self, scene: &Scene<State>, _: String) -> String {
        let feat = self.feat.as_ref().map_or(String::new(), |feat| format!("\n{feat}!"));
        let is_paused = self.is_paused && !scene.is_finished && !scene.is_watched;
        format!("{}{feat}", if is_paused { "Paused." } else { "" })
    }

    fn mode(&self, state: &State) -> Mode {
        let next_second = self.time_left(state).map(|left| match left.subsec_millis() {
            0 => left.min(Duration::from_secs(1)),
            part => Duration::from_millis(part.into()),
        });
        let has_cleared = state.last_lock.is_some_and(|(_, clear)| clear.lines > 0);
        let next_move = self.gravity.time_to_next_move(state).filter(|_| !self.is_paused);
        Mode {
            cursor: Cursor::None,
            timing: match state.time_left {
                // An ultra counts its own time down, and has no best time.
                Some(_) => Timing::Untimed,
                None if self.is_paused || state.is_over() => Timing::Stopped,
                None => Timing::Running,
            },
            is_real_time: true,
            next_tick: next_move.map(|time| time.min(next_second.unwrap_or(time))),
            motion: Some(if has_cleared { Duration::from_millis(180) } else { Duration::ZERO }),
            acts_once: &["drop", "restart"],
            is_private: false,
            shows_help: self.hinted.is_some(),
        }
    }

    fn tick(&mut self, state: &State, elapsed: Duration) -> Option<Keys> {
        self.follow(state);
        if self.is_paused {
            return None;
        }
        self.unpaid += elapsed;
        self.drop_guard = self.drop_guard.saturating_sub(elapsed);
        if self.time_left(state).is_some_and(|left| left.is_zero()) {
            return Some(Keys(vec![self.pay()]));
        }
        let keys = self.gravity.pass(elapsed, state)?;
        if keys.0 == [Key::Drop] {
            self.drop_guard = DROP_GUARD;
        }
        Some(self.with_time(keys, state))
    }

    fn pause(&mut self) {
        self.is_paused = true;
    }
}

impl Keyboard {
    /// Catches up with the last move, which may have come from a key, from time or from the prompt.
    pub fn follow(&mut self, state: &State) {
        self.gravity.follow(state);
        self.hinted.take_if(|(_, pieces)| *pieces != state.score.pieces);
        if let Some((locked, clear)) = state.last_lock {
            (self.last_locked, self.feat) = (Some(locked), narration::feat(clear));
        }
    }

    /// The time that is left of an ultra.
    pub fn time_left(&self, state: &State) -> Option<Duration> {
        let milliseconds = state.time_left?.saturating_sub(self.unpaid.as_millis() as u32);
        Some(Duration::from_millis(milliseconds.into()))
    }

    /// In an ultra, a drop comes with the time that its piece has taken.
    fn with_time(&mut self, mut keys: Keys, state: &State) -> Keys {
        if state.time_left.is_some() && keys.0.contains(&Key::Drop) {
            keys.0.insert(0, self.pay());
        }
        keys
    }

    fn pay(&mut self) -> Key {
        Key::Time(std::mem::take(&mut self.unpaid).as_millis() as u32)
    }

    fn toggle_pause(&mut self) -> Reply<Keys> {
        self.is_paused ^= true;
        Reply::Done
    }

    /// Counts the `moves` up to so many drops, since undo and redo go a whole piece at a time.
    fn pass<'a>(&mut self, drops_to_pass: usize, moves: impl Iterator<Item = &'a Move>) -> usize {
        let (mut drops, mut count) = (0, 0);
        for next in moves {
            drops += usize::from(next.keys.0.contains(&Key::Drop));
            count += usize::from(drops < 2);
            if drops == drops_to_pass {
                break;
            }
        }
        (self.feat, self.gravity, self.unpaid, self.drop_guard) = Default::default();
        count.max(1)
    }

    /// Gives a hint in stages. The last marks the best place, since the prompt's hint names keys that differ here.
    fn hint(&mut self, state: &State) -> Reply<Keys> {
        let (keys, Some(landing)) = best_line(state) else { return Command::Hint.into() };
        let earlier = if self.hint_stage.0 == state.score.pieces { self.hint_stage.1 } else { 0 };
        self.hint_stage = (state.score.pieces, earlier.saturating_add(1));
        let part = ["left", "middle", "right"]
            [(landing.left_column() + landing.right_column()) as usize / 7];
        let stages = [
            format!("Hint 1 of 3: Look at the {part} of the stack."),
            format!(
                "Hint 2 of 3: The best place for the {} {}.",
                landing.piece,
                effect(state, landing)
            ),
        ];
        if let Some(stage) = stages.into_iter().nth(earlier.into()) {
            return Command::Advise(stage.into()).into();
        }
        self.hinted = Some((landing, state.score.pieces));
        let hold = if keys.0.contains(&Key::Hold) { "hold this piece, and " } else { "" };
        let (piece, effect) = (landing.piece, effect(state, landing));
        let hint = format!("Hint: {hold}drop the {piece} at the <> marks, which {effect}.");
        Command::Advise(hint.into()).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::TerminalFeatures;
    use crate::model::{History, Seed, SeededGame};

    #[test]
    fn a_drop_just_after_a_lock_by_gravity_leaves_the_new_piece_alone() {
        let start = State::new(State::opening(Seed(1))).unwrap();
        let (mut game, mut keyboard) =
            (SeededGame::new(History::new(start), Seed(1)), Keyboard::default());
        game.act(Keys(vec![Key::Sink])).unwrap();
        game.act(keyboard.tick(game.state(), Duration::from_millis(500)).unwrap()).unwrap();
        for (milliseconds, drops) in [(0, false), (150, false), (100, true)] {
            assert!(keyboard.tick(game.state(), Duration::from_millis(milliseconds)).is_none());
            let scene = Scene {
                view: game.state(),
                played: &[],
                undone: &[],
                cursor: Default::default(),
                mover: String::new(),
                is_finished: false,
                is_watched: false,
                is_problem: false,
                features: TerminalFeatures::NONE,
            };
            let reply = keyboard.press(Press::Action("drop"), &scene);
            assert_eq!(matches!(reply, Reply::Play(_)), drops);
        }
    }
}
