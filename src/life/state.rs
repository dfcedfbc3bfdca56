//! A pattern, its generation, and the part of the plane that is in view.

use std::borrow::Cow;
use std::cell::Cell;

use super::blocks::{Blocks, Point};
use super::engine::{Fate, Forecast, MAX_GENERATION, Universe};
use super::format::parser;
use super::moves::{Action, Illegal, Move};
use super::pattern::{Cells, Pattern};
use super::rule::Rule;
use crate::model::grid::{Size, Square};
use crate::model::{Chance, Play, Position, Rules, SeededRng, Side};

/// The prompt's view fits an 80 by 24 terminal.
pub const VIEW: Size = Size { rows: 16, columns: 38 };
const MAX_ZOOM: u32 = 64;
/// No screen shows more cells than this either way.
const SCREEN_SIDE: u32 = 512;

/// A budget is the work and the memory that one step may use.
#[derive(Clone, Copy)]
struct Budget {
    work: u64,
    megabytes: usize,
}

/// A new step may take some seconds.
const NEW_STEP: Budget = Budget { work: 10_000_000, megabytes: 512 };
/// A recorded step was affordable once, so only its memory is capped, in case it was made up.
const RECORDED_STEP: Budget = Budget { work: u64::MAX, megabytes: 8 * NEW_STEP.megabytes };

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
    /// Starts a game. In an unbounded plane the pattern moves to the origin, so that where a file
    /// put it does not matter.
    pub fn new(pattern: &Pattern) -> Self {
        let universe = match &pattern.cells {
            Cells::Blocks(blocks) if pattern.rule.grid.is_some() => Universe::new(blocks),
            Cells::Blocks(blocks) => Universe::new(&blocks.at_origin()),
            Cells::Quadtree(plane) => Universe::Quadtree(plane.clone()),
        };
        let (rule, forecast) = (pattern.rule, Cell::default());
        let mut state = Self { universe, forecast, rule, generation: 0, middle: (0, 0), zoom: 0 };
        // A grid that fits the screen may be larger than the view that `fit` goes by.
        if rule.grid.is_none_or(|it| !it.lengths.iter().all(|it| (1..=SCREEN_SIDE).contains(it))) {
            state.fit();
        }
        state
    }

    /// In a bounded grid, the pattern goes in the middle. An error says why it does not fit.
    pub fn of_blocks(blocks: Blocks, rule: Rule) -> Result<Self, String> {
        Ok(Self::new(&Pattern::centred(blocks, rule)?))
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

    /// The cells along one side of a square of the view.
    pub fn square_width(&self) -> u128 {
        1 << self.zoom
    }

    /// Tells which squares of the view have life, row by row.
    pub fn window(&self) -> Vec<bool> {
        self.window_of(VIEW)
    }

    /// Tells which squares have life in a view of another size, with the same middle.
    pub fn window_of(&self, size: Size) -> Vec<bool> {
        self.universe.window(self.point(size.square(0), size), size, self.zoom)
    }

    /// Whether a square of a view of that size lies wholly outside a bounded grid.
    pub fn is_outside(&self, square: Square, view: Size) -> bool {
        let Some(grid) = self.rule.grid else { return false };
        let (row, column) = self.point(square, view);
        // The grid is centred on the origin, so the square's cell nearest to the origin decides.
        let nearest = |place: i128| 0.clamp(place << self.zoom, ((place + 1) << self.zoom) - 1);
        !grid.contains((nearest(row), nearest(column)))
    }

    fn set_rule(&mut self, rule: Rule) -> Result<(), Illegal> {
        if let Some(grid) = rule.grid.filter(|_| rule.grid != self.rule.grid) {
            let blocks = grid.placed(self.universe.blocks()).map_err(Illegal::DoesNotFit)?;
            let start = Self::new(&Pattern { cells: Cells::Blocks(blocks), rule });
            *self = Self { generation: self.generation, ..start };
        }
        (self.rule, self.forecast) = (rule, Cell::default());
        Ok(())
    }

    fn point(&self, Square { row, column }: Square, view: Size) -> Point {
        let from_middle = |place: usize, length: usize| place as i128 - length as i128 / 2;
        (
            self.middle.0 + from_middle(row, view.rows),
            self.middle.1 + from_middle(column, view.columns),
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

    fn step(&mut self, count: u64, budget: Budget) -> Result<(), Illegal> {
        if count > MAX_GENERATION - self.generation {
            return Err(Illegal::PastTheLastGeneration);
        }
        let keep_going = &mut |_, work| work <= budget.work;
        self.universe
            .step(self.rule, count, budget.megabytes, keep_going)
            .map_err(Illegal::TooMuchWork)?;
        self.forecast.set(self.forecast.get().after(count));
        self.generation += count;
        Ok(())
    }
}

impl Position for State {
    type Move = Move;
    type Illegal = Illegal;

    const PLAY_WITHIN_BUDGET: Option<Play<Self>> = Some(Self::play_within_budget);

    fn play(&mut self, next: Move) -> Result<(), Illegal> {
        let (row, column) = self.middle;
        match next {
            Move::Step(count) => self.step(count, RECORDED_STEP)?,
            Move::Toggle(_) if self.zoom > 0 => {
                return Err(Illegal::ZoomedOut);
            }
            Move::Toggle(square) if self.is_outside(square, VIEW) => return Err(Illegal::Outside),
            Move::Toggle(square) => {
                self.universe.toggle(self.point(square, VIEW));
                self.forecast.take();
            }
            Move::Pan(direction, count) => {
                let by = i128::from(count);
                let (down, right) = [(-by, 0), (by, 0), (0, -by), (0, by)][direction as usize];
                if (row + down).abs().max((column + right).abs()) << self.zoom > 1 << 70 {
                    return Err(Illegal::TooFar);
                }
                self.middle = (row + down, column + right);
            }
            Move::ZoomIn if self.zoom == 0 => {
                return Err(Illegal::Closest);
            }
            Move::ZoomIn => (self.middle, self.zoom) = ((2 * row, 2 * column), self.zoom - 1),
            Move::ZoomOut if self.zoom == MAX_ZOOM => {
                return Err(Illegal::Farthest);
            }
            Move::ZoomOut => (self.middle, self.zoom) = ((row >> 1, column >> 1), self.zoom + 1),
            Move::Fit => self.fit(),
            Move::Rule(rule) => self.set_rule(rule)?,
            Move::Replace(body) => {
                let blocks = parser::read_body(&body).ok_or(Illegal::BadRle)?;
                *self = Self::of_blocks(blocks, self.rule).map_err(Illegal::DoesNotFit)?;
            }
        }
        Ok(())
    }
}

impl State {
    pub fn play_within_budget(&mut self, next: Move) -> Result<(), Illegal> {
        if let Move::Step(count) = next { self.step(count, NEW_STEP) } else { self.play(next) }
    }
}

impl Rules for State {
    type Action = Action;
    type View = Self;
    type Engine = super::engine::Player;

    fn view(&self, _: Side) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn actions(&self) -> Vec<Action> {
        vec![Move::Step(1).into()]
    }

    fn every_action(&self) -> Vec<Action> {
        self.actions()
    }

    fn resolve(&self, action: Action, chance: Chance) -> Result<Move, Illegal> {
        Ok(match action {
            Action::Exact(next) => next,
            Action::Soup => Move::replace(&soup(self.rule, &mut chance.seed.turn_rng(chance.turn))),
        })
    }

    /// Life is never over, since even an empty plane can be drawn on.
    fn winner(&self) -> Option<Side> {
        None
    }

    fn score(&self) -> f64 {
        self.universe.population() as f64
    }
}

/// Makes random cells that fill the view, or as much of a bounded grid as a screen could show.
pub fn soup(rule: Rule, rng: &mut SeededRng) -> Blocks {
    let [rows, columns] = rule.grid.map_or([0; 2], |grid| grid.lengths);
    let side =
        |length: u32, usual| if length == 0 { usual } else { length.min(SCREEN_SIDE) as usize };
    let size = Size { rows: side(rows, VIEW.rows), columns: side(columns, VIEW.columns) };
    let cells = (0..size.area()).map(|index| size.square(index)).filter(|_| rng.percent(35));
    cells.map(|Square { row, column }| (row as i128, column as i128)).collect()
}
