//! A pattern, its generation, and the part of the plane that is in view.

use std::cell::Cell;
use std::fmt::{self, Display};
use std::rc::Rc;
use std::str::FromStr;

use super::blocks::{Blocks, Point};
use super::engine::{Failure, Fate, Forecast, MAX_GENERATION, Universe};
use super::format::{reading, writing};
use super::rule::Rule;
use crate::model::grid::{Direction, Size, Square};
use crate::play::Rules;
use crate::words::whole_number;

/// Fits an 80 by 24 terminal.
pub const VIEW: Size = Size { rows: 16, columns: 38 };
pub const MAX_PAN: u64 = 4096;
const MAX_ZOOM: u32 = 64;

/// What a step may use.
#[derive(Clone, Copy)]
struct Budget {
    work: u64,
    megabytes: usize,
}

/// Some seconds.
const NEW_STEP: Budget = Budget { work: 10_000_000, megabytes: 512 };
/// A recorded step was affordable once. Memory is capped only so that a made-up one ends in a message.
const RECORDED_STEP: Budget = Budget { work: u64::MAX, megabytes: 8 * NEW_STEP.megabytes };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Step(u64),
    Toggle(Square),
    /// By squares of the view.
    Pan(Direction, u64),
    ZoomIn,
    ZoomOut,
    Fit,
    Rule(Rule),
    /// Starts over with another pattern, given in full as an RLE body.
    Replace(Rc<str>),
}

impl Move {
    pub fn replace(blocks: &Blocks) -> Self {
        let mut body = String::new();
        writing::runs(blocks, |run| body.push_str(run));
        Self::Replace(body.into())
    }
}

impl Display for Move {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(count) => write!(formatter, "step {count}"),
            Self::Toggle(square) => square.fmt(formatter),
            Self::Pan(direction, count) => write!(formatter, "{direction} {count}"),
            Self::ZoomIn => formatter.write_str("zoom in"),
            Self::ZoomOut => formatter.write_str("zoom out"),
            Self::Fit => formatter.write_str("fit"),
            Self::Rule(rule) => write!(formatter, "rule {}", rule.to_string().to_ascii_lowercase()),
            Self::Replace(body) => write!(formatter, "rle {body}"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let up_to =
            |most, count| whole_number(count).filter(|count| (1..=most).contains(count)).ok_or(());
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["step"] => Self::Step(1),
            ["step", count] => Self::Step(up_to(u64::MAX, count)?),
            ["zoom", "in"] => Self::ZoomIn,
            ["zoom", "out"] => Self::ZoomOut,
            ["fit"] => Self::Fit,
            ["rule", rule] => Self::Rule(rule.parse().map_err(drop)?),
            ["rle", body] => Self::Replace(body.into()),
            [direction, count] => Self::Pan(direction.parse()?, up_to(MAX_PAN, count)?),
            [word] => match word.parse() {
                Ok(direction) => Self::Pan(direction, 8),
                Err(()) => Self::Toggle(VIEW.square(VIEW.parse_index(word).ok_or(())?)),
            },
            _ => return Err(()),
        })
    }
}

#[derive(Clone)]
pub struct State {
    universe: Universe,
    forecast: Cell<Forecast>,
    rule: Rule,
    generation: u64,
    /// The view's middle, in its own squares, which are 2^`zoom` cells wide.
    middle: Point,
    zoom: u32,
}

impl State {
    /// Moves the pattern to the origin, so that where a file put it does not matter.
    pub fn new(blocks: &Blocks, rule: Rule) -> Self {
        let mut state = Self {
            universe: Universe::new(&blocks.at_origin()),
            forecast: Cell::default(),
            rule,
            generation: 0,
            middle: (0, 0),
            zoom: 0,
        };
        state.fit();
        state
    }

    pub fn universe(&self) -> &Universe {
        &self.universe
    }

    pub fn fate(&self) -> Option<Fate> {
        let mut forecast = self.forecast.get();
        let fate = forecast.fate(&self.universe, self.rule);
        self.forecast.set(forecast);
        fate
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// In cells.
    pub fn square_width(&self) -> u128 {
        1 << self.zoom
    }

    /// Which squares of the view have life, row by row.
    pub fn view(&self) -> Vec<bool> {
        self.universe.window(self.point(VIEW.square(0)), VIEW, self.zoom)
    }

    fn point(&self, Square { row, column }: Square) -> Point {
        let from_middle = |place: usize, length: usize| place as i128 - length as i128 / 2;
        (
            self.middle.0 + from_middle(row, VIEW.rows),
            self.middle.1 + from_middle(column, VIEW.columns),
        )
    }

    fn fit(&mut self) {
        let (first, last) = self.universe.plane().bounds().unwrap_or_default();
        let spans = |zoom: u32| {
            ((last.0 >> zoom) - (first.0 >> zoom) + 1, (last.1 >> zoom) - (first.1 >> zoom) + 1)
        };
        let fits = |&zoom: &u32| {
            spans(zoom).0 <= VIEW.rows as i128 && spans(zoom).1 <= VIEW.columns as i128
        };
        self.zoom = (0..MAX_ZOOM).find(fits).unwrap_or(MAX_ZOOM);
        self.middle = (
            (first.0 >> self.zoom) + spans(self.zoom).0 / 2,
            (first.1 >> self.zoom) + spans(self.zoom).1 / 2,
        );
    }

    fn step(&mut self, count: u64, budget: Budget) -> Result<(), String> {
        if count > MAX_GENERATION - self.generation {
            return Err(format!("The last generation is {MAX_GENERATION}!"));
        }
        let keep_going = &mut |_, work| work <= budget.work;
        self.universe.step(self.rule, count, budget.megabytes, keep_going).map_err(|failure| {
            match failure {
                Failure::OutOfMemory => "The pattern would outgrow the memory. Try a smaller step!",
                Failure::Stopped => {
                    "That would take too long here. Try a smaller step, or cli-games life run!"
                }
            }
        })?;
        self.forecast.set(self.forecast.get().after(count));
        self.generation += count;
        Ok(())
    }
}

impl Rules for State {
    type Move = Move;
    type Illegal = String;

    const CHECKPOINT_SPACING: usize = 64;
    const HAS_SLOW_MOVES: bool = true;

    fn play(&mut self, next: Move) -> Result<(), String> {
        let (row, column) = self.middle;
        match next {
            Move::Step(count) => self.step(count, RECORDED_STEP)?,
            Move::Toggle(_) if self.zoom > 0 => {
                return Err("Please zoom in until a square is one cell!".to_owned());
            }
            Move::Toggle(square) => {
                self.universe.toggle(self.point(square));
                self.forecast.take();
            }
            Move::Pan(direction, count) => {
                let by = i128::from(count);
                let (down, right) = [(-by, 0), (by, 0), (0, -by), (0, by)][direction as usize];
                if (row + down).abs().max((column + right).abs()) << self.zoom > 1 << 70 {
                    return Err("Nothing can ever be that far away!".to_owned());
                }
                self.middle = (row + down, column + right);
            }
            Move::ZoomIn if self.zoom == 0 => {
                return Err("A square is already one cell!".to_owned());
            }
            Move::ZoomIn => (self.middle, self.zoom) = ((2 * row, 2 * column), self.zoom - 1),
            Move::ZoomOut if self.zoom == MAX_ZOOM => {
                return Err("All that can ever live is in view!".to_owned());
            }
            Move::ZoomOut => (self.middle, self.zoom) = ((row >> 1, column >> 1), self.zoom + 1),
            Move::Fit => self.fit(),
            Move::Rule(rule) => (self.rule, self.forecast) = (rule, Cell::default()),
            Move::Replace(body) => {
                let pattern = reading::read_text(&format!("x = 0, y = 0\n{body}"))
                    .map_err(|_| "That is not valid RLE!")?;
                *self = Self::new(&pattern.blocks, self.rule);
            }
        }
        Ok(())
    }

    fn play_within_budget(&mut self, next: Move) -> Result<(), String> {
        if let Move::Step(count) = next { self.step(count, NEW_STEP) } else { self.play(next) }
    }

    /// Even an empty plane can be drawn on.
    fn is_over(&self) -> bool {
        false
    }
}
