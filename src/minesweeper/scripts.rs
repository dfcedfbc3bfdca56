//! Minesweeper's commands for scripts: `odds` and `bench`.

use std::path::{Path, PathBuf};

use super::engine::{Failure, Odds};
use super::format::add_row;
use super::state::{Field, Promise, State};
use super::view::View;
use crate::engine_kit::Sorting;
use crate::files::FileError;
use crate::front::{Bench, Flow, ScriptInput, Session, cost_per_game, share};
use crate::model::grid::Size;
use crate::model::{Level, Rules, SeededGame};
use crate::words::counted;

#[derive(clap::Subcommand)]
pub enum Script {
    /// Print the exact chance of a mine in each covered cell; needs --mines
    Odds {
        /// Rows of 0 to 8, with . or F for a covered cell [default: stdin]
        file: Option<PathBuf>,
    },
    /// Let the AI play (1,000 expert games unless told), and print its win rate and cost
    Bench(Bench),
}

pub fn odds(path: Option<&Path>, mines: usize, session: &mut Session) -> Flow {
    let (mut input, mut rows) =
        (ScriptInput::open(path, "a board, and then end the input", session)?, Vec::new());
    while let Some((number, line)) = input.next_line_or_stop(session)? {
        add_row(&mut rows, number, &line).map_err(|fault| input.named(fault))?;
    }
    let columns =
        rows.first().ok_or_else(|| input.named(FileError::new("there is no board")))?.len();
    let view = View { size: Size { rows: rows.len(), columns }, mines, numbers: rows.concat() };
    let odds = Odds::of_view(&view).map_err(|failure| {
        input.named(FileError::new(match failure {
            Failure::Impossible => format!(
                "the board is impossible: no way to lay {} fits its numbers",
                counted(mines, "mine")
            ),
            Failure::TooLarge => {
                "the frontier is too large and tangled to count exactly".to_owned()
            }
        }))
    })?;
    let mut chances: Vec<(usize, f64)> = odds.cells().collect();
    chances.order_by_key(|&(cell, _)| cell);
    for (cell, chance) in chances {
        let square = view.size.square(cell);
        session.say(format_args!(
            "{} {} {}",
            square.row + 1,
            square.column + 1,
            decimal(chance)
        ))?;
    }
    Ok(())
}

/// Formats a chance so that only a certainty prints as 0 or 1.
fn decimal(chance: f64) -> String {
    if chance == 0.0 || chance == 1.0 {
        chance.to_string()
    } else {
        format!("{:.9}", chance.clamp(1e-9, 1.0 - 1e-9))
    }
}

/// The first square is safe but opens nothing for sure, as in the published figures.
pub fn measure(bench: &Bench, field: Field, session: &mut Session) -> Flow {
    let promise = if field.promise == Promise::Opening { Promise::Safe } else { field.promise };
    let game = |seed| {
        SeededGame::play_out(State::new(Field { promise, ..field }), seed, Level::Best).winner()
    };
    let (games, cost) = bench.play(1000, session, game)?;
    session.say(format_args!(
        "win rate: {}",
        share(games.iter().flatten().count() as f64, games.len())
    ))?;
    session.say(cost_per_game(cost, games.len()))
}
