//! Reads a drawn field, and makes up mines that fit what a field shows.

use super::engine::{Failure, fitting_layout};
use super::format::add_row;
use super::moves::{Action, Move};
use super::state::State;
use super::view::{PlayerView, View};
use super::{Minesweeper, checked_field};
use crate::drawing::{labelled, size_of_rows};
use crate::midend::Positions;
use crate::model::{History, Seed};
use crate::words::counted;

impl Positions for Minesweeper {
    /// The number of mines is that of a line `Mines: N` or of the status line, or else the options'.
    fn read_board(&mut self, lines: &[&str], seed: Seed) -> Result<History<State>, String> {
        let (mut rows, mut flags) = (Vec::new(), Vec::new());
        let is_framed = lines.iter().any(|line| line.contains('|'));
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.contains(':')) {
            // In the game's own drawing, a cell takes two columns and a 0 is blank.
            let inside = line.split('|').nth(1).map(|it| it.chars().skip(1).step_by(2));
            let row = match inside {
                Some(cells) => cells.map(|cell| if cell == ' ' { '0' } else { cell }).collect(),
                None if is_framed => continue,
                None => line.replace([' ', '\t', ','], ""),
            };
            add_row(&mut rows, number, &row).map_err(|fault| fault.to_string())?;
            flags.extend(row.chars().map(|cell| cell.eq_ignore_ascii_case(&'f')));
        }
        let size = size_of_rows(&Vec::from_iter(rows.iter().map(Vec::len)))?;
        let count = |label| labelled(lines, label)?.parse::<isize>().ok();
        let flag_count = flags.iter().filter(|&&flag| flag).count() as isize;
        let told =
            count("mines:").or(count("mines left:").map(|left| left.saturating_add(flag_count)));
        let mines = told.map_or(self.0.mines, |mines| mines.max(0) as usize);
        let (field, view) =
            (checked_field(size, mines, false)?, View { size, mines, numbers: rows.concat() });
        let is_shut_in = |&cell: &usize| {
            view.numbers[cell] == Some(0) && view.covered_around(cell).next().is_some()
        };
        if let Some(cell) = (0..size.area()).find(is_shut_in) {
            return Err(format!("the 0 at {} has a covered square beside it", size.square(cell)));
        }
        let (mined, mut history) = (layout(&view, seed)?, History::new(State::new(field)));
        let mines =
            (0..size.area()).filter(|&cell| mined[cell]).map(|cell| size.square(cell)).collect();
        let mut first = Some(mines);
        for (cell, at) in (0..size.area()).map(|cell| (cell, size.square(cell))) {
            let next = match (view.numbers[cell], history.state().seen.view.numbers[cell]) {
                (Some(_), None) => first
                    .take()
                    .map_or(Move::Later(Action::Reveal(at)), |mines| Move::Start(at, mines)),
                (None, _) if flags[cell] => Move::Later(Action::Flag(at)),
                _ => continue,
            };
            history.play(next).map_err(|_| "the game is already over there")?;
        }
        self.0 = field;
        Ok(history)
    }

    fn made_up(seen: &PlayerView, seed: Seed) -> Result<Option<State>, String> {
        // A game that is over shows its mines, and one that has not begun has none.
        if seen.mines_shown.is_some() || seen.revealed() == 0 {
            return Ok(None);
        }
        Ok(Some(State::with_mines(seen.clone(), layout(&seen.view, seed)?)))
    }
}

fn layout(view: &View, seed: Seed) -> Result<Vec<bool>, String> {
    fitting_layout(view, &mut seed.start_rng()).map_err(|failure| match failure {
        Failure::Impossible => format!(
            "no way to lay {} fits the numbers; a row such as Mines: 12 gives another count",
            counted(view.mines, "mine")
        ),
        Failure::TooLarge => "the numbers are too tangled to lay mines that fit them".to_owned(),
    })
}
