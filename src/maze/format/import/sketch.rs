//! A sketch is an imported maze that may still lack its start and its exit.

use crate::files::FileError;
use crate::maze::engine::shortest_route;
use crate::maze::format::parser::too_many;
use crate::maze::state::{MAX_SIDE, Map, Tile};
use crate::model::grid::{Size, Square};
use crate::words::counted;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Floor,
    Wall,
    Start,
    Exit,
}

#[derive(Clone, Default)]
pub struct Sketch {
    cells: Vec<Cell>,
    columns: usize,
    /// Each row has the number of its line in the file.
    lines: Vec<usize>,
}

/// Chooses a cell's index for each end that is not marked, or else gives `None`.
type EndFinder = fn(&Sketch, &[Cell]) -> Option<Vec<usize>>;

impl Sketch {
    pub fn add_row(&mut self, line: usize, row: &[Cell]) -> Result<(), FileError> {
        let cause = if self.lines.len() == MAX_SIDE {
            too_many("rows")
        } else if row.len() > MAX_SIDE {
            too_many("columns")
        } else if let Some(first) = self.lines.first().filter(|_| row.len() != self.columns) {
            let width = counted(row.len(), "column");
            format!("this row has {width}, but the one on line {first} has {}", self.columns)
        } else {
            self.columns = row.len();
            self.cells.extend(row);
            self.lines.push(line);
            return Ok(());
        };
        Err(FileError::at(line, cause))
    }

    /// Gives the sketch with its walls and its floor swapped.
    pub fn inverted(&self) -> Self {
        let swapped = self.cells.iter().map(|&cell| match cell {
            Cell::Floor => Cell::Wall,
            Cell::Wall => Cell::Floor,
            end => end,
        });
        Self { cells: swapped.collect(), lines: self.lines.clone(), ..*self }
    }

    /// Makes the map, with just the moves of a shortest route.
    pub fn into_map(mut self, find_ends: EndFinder) -> Result<Map, FileError> {
        self.mark_missing_ends(find_ends)?;
        let mut starts = self.indices_of(Cell::Start);
        let start = starts.next().expect("the ends are marked");
        let line_of = |index| self.lines[index / self.columns];
        if let Some(second) = starts.next() {
            let cause = format!("there is a second start; the first is on line {}", line_of(start));
            return Err(FileError::at(line_of(second), cause));
        }
        let tiles = self.cells.iter().map(|cell| match cell {
            Cell::Wall => Tile::Wall,
            Cell::Exit => Tile::Exit,
            Cell::Floor | Cell::Start => Tile::Floor,
        });
        let size = self.size();
        let map = Map { size, tiles: tiles.collect(), start: size.square(start), moves: 0 };
        let route = shortest_route(&map, map.start)
            .ok_or_else(|| FileError::at(line_of(start), "no exit is reachable from the start"))?;
        Ok(Map { moves: route.len() as u32, ..map })
    }

    fn mark_missing_ends(&mut self, find_ends: EndFinder) -> Result<(), FileError> {
        let mut missing = vec![Cell::Start, Cell::Exit];
        missing.retain(|end| !self.cells.contains(end));
        let cause = match missing[..] {
            [] => return Ok(()),
            [Cell::Start] => "the maze has no start; mark it with S",
            [_] => "the maze has no exit; mark it with E or G",
            _ => "the maze has no start and no exit; mark them with S and E",
        };
        let places = find_ends(self, &missing).ok_or_else(|| FileError::new(cause))?;
        places.into_iter().zip(missing).for_each(|(index, end)| self.cells[index] = end);
        Ok(())
    }

    /// Takes the gaps in the outer wall, if there is just one for each missing end.
    pub fn gaps_as_ends(&self, missing: &[Cell]) -> Option<Vec<usize>> {
        Some(self.gaps()).filter(|gaps| gaps.len() == missing.len())
    }

    /// A grid runs from corner to corner, or from gap to gap. If it is walled all round, it runs
    /// from its first open cell to its last.
    pub fn usual_ends(&self, missing: &[Cell]) -> Option<Vec<usize>> {
        let first = self.indices_of(Cell::Floor).next()?;
        let last = self.indices_of(Cell::Floor).next_back()?;
        let choose = |start, exit| {
            Vec::from_iter(missing.iter().map(|&end| if end == Cell::Start { start } else { exit }))
        };
        let ends = choose(first, last);
        if ends == choose(0, self.cells.len() - 1) || self.gaps().is_empty() {
            Some(ends).filter(|ends| ends.len() == 1 || first != last)
        } else {
            self.gaps_as_ends(missing)
        }
    }

    fn gaps(&self) -> Vec<usize> {
        let size = self.size();
        let is_on_edge = |Square { row, column }| {
            [0, size.rows - 1].contains(&row) || [0, size.columns - 1].contains(&column)
        };
        self.indices_of(Cell::Floor).filter(|&index| is_on_edge(size.square(index))).collect()
    }

    fn indices_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.cells.len()).filter(move |&index| self.cells[index] == cell)
    }

    fn size(&self) -> Size {
        Size { rows: self.lines.len(), columns: self.columns }
    }
}
