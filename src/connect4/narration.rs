//! Connect 4 in sentences, for `--narrate`.

use super::size::columns;
use super::state::{Cell, State};
use crate::midend::Change;
use crate::model::Position;
use crate::words::listed;

fn describe(state: &State) -> String {
    if state.moves().is_empty() {
        let (width, height) = (state.size().columns, state.size().rows);
        return format!("The board is empty: {width} columns, {height} high. Player 1 is X.");
    }
    let stacks = columns(state.size()).map(|column| {
        let pieces: Vec<String> = state.stack(column).map(|piece| piece.to_string()).collect();
        (!pieces.is_empty()).then(|| format!("column {column} has {}", pieces.join(" ")))
    });
    let stacks: Vec<String> = stacks.flatten().collect();
    format!("From the bottom up, {}.{}", stacks.join("; "), lines(state))
}

pub fn narrate(state: &State, change: Change<State>) -> String {
    let Change::Played(..) = change else { return describe(state) };
    let Some(Cell { column, height }) = state.last_cell() else { return describe(state) };
    let place = match state.stack(column).take(height).last() {
        None => "at the bottom".to_owned(),
        Some(below) => format!("at height {}, on {below}", height + 1),
    };
    let full = if state.landing(column).is_none() { " The column is full." } else { "" };
    format!("{} lands in column {column} {place}.{full}{}", state.to_move().other(), lines(state))
}

/// Tells the fours that a sighted player sees at a glance: those made, or one move away.
fn lines(state: &State) -> String {
    if state.is_over() {
        return state.winning_lines().iter().map(|line| winning_line(line)).collect();
    }
    let sides = [(state.to_move(), "can win"), (state.to_move().other(), "threatens to win")];
    let threats = sides.into_iter().filter_map(|(piece, verb)| {
        let columns = state.winning_columns(piece);
        (!columns.is_empty())
            .then(|| format!(" {piece} {verb} in column {}.", listed(columns, "or")))
    });
    threats.collect()
}

fn winning_line(line: &[Cell]) -> String {
    let place = |cell: &Cell| format!("column {}, height {}", cell.column, cell.height + 1);
    format!(" The winning line runs from {} to {}.", place(&line[0]), place(&line[line.len() - 1]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::connect4::state::Column;

    #[test]
    fn a_move_is_told_with_what_it_brings_about() {
        for (moves, sentences) in [
            ("4", "X lands in column 4 at the bottom."),
            ("444444", "O lands in column 4 at height 6, on X. The column is full."),
            ("33445", "X lands in column 5 at the bottom. X threatens to win in column 2 or 6."),
            ("121217", "O lands in column 7 at the bottom. X can win in column 1."),
            (
                "1122334",
                "X lands in column 4 at the bottom. \
                 The winning line runs from column 1, height 1 to column 4, height 1.",
            ),
        ] {
            assert_eq!(
                narrate(&State::after(moves), Change::Played(&State::after(""), Column::at(0))),
                sentences
            );
        }
    }

    #[test]
    fn a_position_lists_its_stacks() {
        let told = describe(&State::after("455"));
        assert_eq!(told, "From the bottom up, column 4 has X; column 5 has O X.");
    }
}
