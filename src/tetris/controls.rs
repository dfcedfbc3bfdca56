//! What the keys mean in Tetris, which on the screen runs in real time.

use std::time::Duration;

use super::advice::advice;
use super::gravity::Gravity;
use super::keys::{Key, Keys};
use super::moves::Move;
use super::piece::Falling;
use super::state::State;
use super::{narration, picture};
use crate::console::Canvas;
use crate::front::keys::{Binding, Controls, Press, Reply, Scene, Timing};
use crate::model::Position;
use crate::model::grid::{Direction, Size};

#[derive(Default)]
pub struct Keyboard {
    gravity: Gravity,
    is_paused: bool,
    /// Where the hint puts a piece, and the pieces that were locked by then.
    hinted: Option<(Falling, u64)>,
    /// What the last piece to lock achieved.
    feat: Option<String>,
}

impl Controls<State> for Keyboard {
    const HELP: &str = "\
Tetris: fill rows to clear them, before the stack reaches the top. Pieces fall
faster every ten lines, and lock half a second after they land.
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
        self.follow(scene.state);
        let key = match press.with_wasd() {
            Press::Char('u') => {
                return self.go_through_history("undo", scene.history.played().iter().rev());
            }
            Press::Char('r') => {
                return self.go_through_history("redo", scene.history.undone().iter());
            }
            _ if scene.is_finished => return Reply::Unused,
            Press::Char('h') => return self.hint(scene.state),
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
        if self.is_paused || scene.state.foresee(&[key]).is_none() {
            return Reply::Done;
        } else if key == Key::Down {
            self.gravity.note_soft_drop();
        }
        Reply::play(Keys(vec![key]))
    }

    fn draw(&mut self, scene: &Scene<State>, canvas: &mut Canvas) {
        self.follow(scene.state);
        picture::draw(scene.state, self.hinted.map(|(landing, _)| landing), canvas);
    }

    fn cursor_area(&self, _: &State) -> Option<Size> {
        None
    }

    fn status(&self, scene: &Scene<State>, _: String) -> String {
        let feat = self.feat.as_ref().map_or(String::new(), |feat| format!("\n{feat}!"));
        let is_paused = self.is_paused && !scene.is_finished && !scene.is_watched;
        format!("{}{feat}", if is_paused { "Paused. Press p to go on." } else { "" })
    }

    fn timing(&self, state: &State) -> Timing {
        if self.is_paused || state.is_over() { Timing::Stopped } else { Timing::Running }
    }

    fn next_tick(&self, state: &State) -> Option<Duration> {
        self.gravity.time_to_next_move(state).filter(|_| !self.is_paused)
    }

    fn tick(&mut self, state: &State, elapsed: Duration) -> Option<Keys> {
        self.follow(state);
        if self.is_paused { None } else { self.gravity.pass(elapsed, state) }
    }

    fn shows_help(&self) -> bool {
        self.hinted.is_some()
    }

    fn pause(&mut self) {
        self.is_paused = true;
    }
}

impl Keyboard {
    /// Catches up with the last move, which may have come from a key, from time or from the prompt.
    fn follow(&mut self, state: &State) {
        self.gravity.follow(state);
        self.hinted.take_if(|(_, pieces)| *pieces != state.score.pieces);
        state.last_lock.inspect(|&(_, clear)| self.feat = narration::feat(clear));
    }

    fn toggle_pause(&mut self) -> Reply<Keys> {
        self.is_paused ^= true;
        Reply::Done
    }

    /// Goes a whole piece at a time.
    fn go_through_history<'a>(
        &mut self,
        command: &str,
        moves: impl Iterator<Item = &'a Move>,
    ) -> Reply<Keys> {
        let drops_to_pass = if command == "undo" { 2 } else { 1 };
        let (mut drops, mut count) = (0, 0);
        for next in moves {
            drops += usize::from(next.keys.0.contains(&Key::Drop));
            count += usize::from(drops < 2);
            if drops == drops_to_pass {
                break;
            }
        }
        (self.feat, self.gravity) = (None, Gravity::default());
        Reply::Type(format!("{command} {}", count.max(1)))
    }

    /// The prompt's hint is in its own keys, so this one shows the place instead.
    fn hint(&mut self, state: &State) -> Reply<Keys> {
        let Some((keys, landing, why)) = advice(state) else { return Reply::Type("hint".into()) };
        self.hinted = Some((landing, state.score.pieces));
        let hold = if keys.0.contains(&Key::Hold) { "hold this piece, and " } else { "" };
        Reply::Say(format!("Hint: {hold}drop the {} at the <> marks, which {why}.", landing.piece))
    }
}
