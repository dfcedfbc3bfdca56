//! What the keys mean in Life, which on the screen can be drawn on while it runs.

use std::time::Duration;

use super::blocks::Blocks;
use super::classics::{CLASSICS, classic};
use super::engine::Fate;
use super::moves::{Action, Move};
use super::state::{State, VIEW};
use super::window::Window;
use crate::midend::{Binding, Controls, Cursor, KeyAction, Mode, Press, Reply, Scene};
use crate::model::grid::{Direction, Square};

/// The speeds are in generations a second.
const SPEEDS: [u32; 10] = [1, 2, 5, 10, 25, 50, 100, 250, 1000, 5000];
const MOST_FRAMES_A_SECOND: u32 = 50;
const PAN: u64 = 8;

pub struct Keyboard {
    pub window: Window,
    is_running: bool,
    /// The speed is an index into `SPEEDS`.
    speed: usize,
    since_step: Duration,
    /// The index in `CLASSICS` of the pattern that was loaded last.
    loaded: Option<usize>,
    moves_before_loading: usize,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            window: Window::default(),
            is_running: false,
            speed: 3,
            since_step: Duration::ZERO,
            loaded: None,
            moves_before_loading: 0,
        }
    }
}

impl Controls<State> for Keyboard {
    const KEYS: &[KeyAction] = &[
        ("pause", "p", "run, or pause"),
        ("step", "n", "go to the next generation"),
        ("toggle", "Enter Space", "toggle the cell at the cursor, as a click does"),
        ("pan-up", "w", "move the view"),
        ("pan-left", "a", ""),
        ("pan-down", "s", ""),
        ("pan-right", "d", ""),
        ("fit", "f", "fit the view to the pattern"),
        ("zoom-in", "z", "the closest view has large cells, for drawing"),
        ("zoom-out", "x", ""),
        ("load", "l", "load the next classic"),
        ("random", "o", "start with random cells"),
        ("clear", "c", "clear all cells"),
    ];
    const HELP: &str = "";

    fn bindings(&self, _: &Scene<State>) -> &'static [Binding] {
        const PAUSED: &[Binding] = &[
            ("pause", "run"),
            ("step", "step"),
            ("toggle", "draw"),
            ("zoom-in", "zoom in"),
            ("zoom-out", "out"),
            ("load", "load"),
        ];
        const RUNNING: &[Binding] = &[
            ("pause", "pause"),
            ("faster", "faster"),
            ("slower", "slower"),
            ("zoom-in", "zoom in"),
            ("zoom-out", "out"),
            ("fit", "fit"),
        ];
        if self.is_running { RUNNING } else { PAUSED }
    }

    fn press(&mut self, press: Press, scene: &Scene<State>) -> Reply<Action> {
        let (window, is_closest) = (&mut self.window, scene.view.square_width() == 1);
        if press == Press::Click {
            window.put_cursor(scene.cursor);
        }
        let pan = match press {
            Press::Action(name) => name.strip_prefix("pan-").and_then(|way| way.parse().ok()),
            _ => None,
        };
        let moves = match (press, pan) {
            _ if scene.is_finished => return Reply::Unused,
            (Press::Arrow(way), _) if window.move_cursor(way, 1) => Vec::new(),
            (Press::Arrow(way), _) => {
                window.move_cursor(way.opposite(), PAN as usize - 1);
                vec![Move::Pan(way, PAN)]
            }
            (_, Some(way)) => vec![Move::Pan(way, PAN)],
            // The rules refuse any toggle while zoomed out, so this one only gets their reason.
            (Press::Action("toggle") | Press::Click, _) if !is_closest => {
                vec![Move::Toggle(VIEW.square(0))]
            }
            (Press::Action("toggle") | Press::Click, _) => toggle(window.cursor),
            (Press::Action("zoom-in"), _) if is_closest && window.is_dense(scene.features) => {
                window.is_enlarged = true;
                Vec::new()
            }
            (Press::Action("zoom-out"), _) if std::mem::take(&mut window.is_enlarged) => Vec::new(),
            (Press::Action("zoom-in"), _) => vec![Move::ZoomIn],
            (Press::Action("zoom-out"), _) => vec![Move::ZoomOut],
            (Press::Action("fit"), _) => vec![Move::Fit],
            (Press::Action("step"), _) => {
                self.is_running = false;
                vec![Move::Step(1)]
            }
            (Press::Action("pause"), _) => {
                self.is_running ^= true;
                Vec::new()
            }
            (Press::Action(name @ ("load" | "random" | "clear")), _) => {
                self.moves_before_loading = scene.played.len();
                return Reply::play(self.start_over(name));
            }
            _ => {
                let Some(steps) = press.change_of_speed() else { return Reply::Unused };
                self.speed = self.speed.saturating_add_signed(steps as isize).min(SPEEDS.len() - 1);
                Vec::new()
            }
        };
        Reply::Play(moves.into_iter().map(Action::Exact).collect())
    }

    fn status(&self, scene: &Scene<State>, usual: String) -> String {
        let (figures, rest) = usual.split_once('\n').unwrap_or((&usual, ""));
        let fate = rest.lines().find(|_| scene.view.fate().is_some()).unwrap_or_default();
        let start = scene.played.iter().rposition(|it| matches!(it, Move::Replace(_)));
        let loaded = self.loaded.filter(|_| start == Some(self.moves_before_loading));
        let loaded =
            loaded.map_or(String::new(), |index| format!("Loaded {}. ", CLASSICS[index].0));
        match scene.is_watched {
            true => format!("{figures}\n{fate}"),
            false => format!("{figures}\nSpeed: {} a second. {loaded}{fate}", SPEEDS[self.speed]),
        }
    }

    fn mode(&self, _: &State) -> Mode {
        let next_tick = self.is_running.then(|| self.frame().saturating_sub(self.since_step));
        Mode { cursor: Cursor::None, next_tick, ..Mode::default() }
    }

    /// A pattern that is too large for the speed runs slower, and never tries to catch up.
    fn tick(&mut self, state: &State, elapsed: Duration) -> Option<Action> {
        self.is_running &= state.fate() != Some(Fate::Dead);
        self.since_step += elapsed;
        let late = self.since_step.checked_sub(self.frame()).filter(|_| self.is_running)?;
        self.since_step = late.min(self.frame() / 2);
        Some(Move::Step(SPEEDS[self.speed].div_ceil(MOST_FRAMES_A_SECOND).into()).into())
    }

    fn pause(&mut self) {
        self.is_running = false;
    }
}

impl Keyboard {
    fn frame(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed].min(MOST_FRAMES_A_SECOND)
    }

    fn start_over(&mut self, action: &str) -> Action {
        // The first classic is the one that Life starts with.
        self.loaded = (action == "load").then(|| (self.loaded.unwrap_or(0) + 1) % CLASSICS.len());
        self.is_running &= action != "clear";
        match self.loaded.and_then(|index| classic(CLASSICS[index].0)) {
            _ if action == "random" => Action::Soup,
            blocks => Move::replace(&blocks.unwrap_or_else(Blocks::default)).into(),
        }
    }
}

/// Gives the moves that toggle a cell. A move can name only a square of the prompt's smaller view,
/// so for any other cell that view pans there and back.
fn toggle((down, right): (isize, isize)) -> Vec<Move> {
    let legs = [(down, VIEW.rows, Direction::Down), (right, VIEW.columns, Direction::Right)];
    let [(row, vertical), (column, horizontal)] = legs.map(|(offset, length, forward)| {
        let wanted = length as isize / 2 + offset;
        let nearest = wanted.clamp(0, length as isize - 1);
        let way = if wanted > nearest { forward } else { forward.opposite() };
        (nearest as usize, (wanted != nearest).then_some((way, wanted.abs_diff(nearest) as u64)))
    });
    let pans = vertical.into_iter().chain(horizontal);
    let there = pans.clone().map(|(way, count)| Move::Pan(way, count));
    let back = pans.map(|(way, count)| Move::Pan(way.opposite(), count));
    there.chain([Move::Toggle(Square { row, column })]).chain(back).collect()
}
