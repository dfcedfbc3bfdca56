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
use crate::midend::{Binding, Command, Controls, Cursor, Mode, Press, Reply, Scene, Timing};
use crate::model::Position;
use crate::model::grid::Direction;

#[derive(Default)]
pub struct Keyboard {
    gravity: Gravity,
    is_paused: bool,
    /// The hint's place for a piece, and the number of pieces locked when it was given.
    pub hinted: Option<(Falling, u64)>,
    /// The number of pieces locked when a hint was last asked for, and its stages so far.
    hint_stage: (u64, u8),
    /// What the last piece to lock achieved.
    feat: Option<String>,
}

impl Controls<State> for Keyboard {
    const HELP: &str = "\
Pieces fall faster every ten lines, and lock half a second after they land.
  Left, Right  move the piece, as a and d do
  Up, z        turn it clockwise, or back; w and x turn it clockwise too
  Down         lower it a row, as s does; v lowers it all the way
  Space, Enter drop it to its ghost, and lock it
  c            hold it for later
  p, Esc       pause, or go on
";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        match self.is_paused {
            true => &[("p", "go on")],
            false => &[
                ("Arrows", "move"),
                ("Up", "turn"),
                ("Space", "drop"),
                ("c", "hold"),
                ("p", "pause"),
            ],
        }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Keys> {
        self.follow(scene.view);
        let key = match press.with_wasd() {
            Press::Char('u') => {
                return Command::Undo(self.pass(2, scene.played.iter().rev())).into();
            }
            Press::Char('r') => return Command::Redo(self.pass(1, scene.undone.iter())).into(),
            _ if scene.is_finished => return Reply::Unused,
            Press::Char('h') => return self.hint(scene.view),
            Press::Char('p') | Press::Escape => return self.toggle_pause(),
            Press::Enter | Press::Click if self.is_paused => return self.toggle_pause(),
            Press::Arrow(Direction::Left) => Key::Left,
            Press::Arrow(Direction::Right) => Key::Right,
            Press::Arrow(Direction::Down) => Key::Down,
            Press::Arrow(Direction::Up) | Press::Char('x') | Press::RightClick => Key::TurnRight,
            Press::Click => Key::ToColumn(scene.cursor.column as i32),
            Press::Char('z') => Key::TurnLeft,
            Press::Char('v') => Key::Sink,
            Press::Char('c') => Key::Hold,
            Press::Enter => Key::Drop,
            _ => return Reply::Unused,
        };
        // In real time a blocked key needs no message.
        if self.is_paused || scene.view.foresee(&[key]).is_none() {
            return Reply::Done;
        } else if key == Key::Down {
            self.gravity.note_soft_drop();
        }
        Reply::play(Keys(vec![key]))
    }

    fn status(&self, scene: &Scene<State>, _: String) -> String {
        let feat = self.feat.as_ref().map_or(String::new(), |feat| format!("\n{feat}!"));
        let is_paused = self.is_paused && !scene.is_finished && !scene.is_watched;
        format!("{}{feat}", if is_paused { "Paused. Press p to go on." } else { "" })
    }

    fn mode(&self, state: &State) -> Mode {
        Mode {
            cursor: Cursor::None,
            timing: if self.is_paused || state.is_over() {
                Timing::Stopped
            } else {
                Timing::Running
            },
            is_real_time: true,
            next_tick: self.gravity.time_to_next_move(state).filter(|_| !self.is_paused),
            shows_help: self.hinted.is_some(),
        }
    }

    fn tick(&mut self, state: &State, elapsed: Duration) -> Option<Keys> {
        self.follow(state);
        if self.is_paused { None } else { self.gravity.pass(elapsed, state) }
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
        state.last_lock.inspect(|&(_, clear)| self.feat = narration::feat(clear));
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
        (self.feat, self.gravity) = (None, Gravity::default());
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
