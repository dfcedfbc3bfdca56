//! Why one column is worse than another. A forced win always ends in a double threat or in
//! zugzwang, so the end of a proved line gives its theme.

use super::state::{Cell, Column, Piece, State};
use crate::midend::{Contrast, Reason};
use crate::model::{Position, Rules};
use crate::words::{counted, listed};

/// How a line is won.
enum Finish {
    /// The winner's move with this number in the line does what the words say.
    DoubleThreat(usize, String),
    /// The loser has only moves that give four away, and the winner makes it in this cell.
    Zugzwang(Cell),
}

pub fn reason(it: &Contrast<State>) -> Reason {
    let (state, best, played) = (it.view, it.line[0], it.refutation[0]);
    let mover = state.to_move();
    if state.winning_columns(mover).contains(&best) {
        return Reason::new(
            "missed-four",
            format!("Column {best} makes four at once, and column {played} does not."),
        );
    } else if let Some(reason) = four_allowed(state, played) {
        return reason;
    }
    let win = finish(state, &it.line, mover);
    let is_won_anyway = it.values[1] >= 1.0;
    let loss = finish(state, &it.refutation, mover.other())
        .filter(|_| win.is_none() || it.refutation.len() <= it.line.len());
    match (loss, win) {
        (Some(loss), _) => allowed(it, loss),
        (_, Some(win)) if !is_won_anyway => missed(it, win),
        _ => Reason::without_theme(format!(
            "Column {best} leads to a better result than column {played}."
        )),
    }
}

/// Tells how the other side makes four straight after this move, if it does.
pub fn four_allowed(state: &State, played: Column) -> Option<Reason> {
    let (next, enemy) = (state.with(played), state.to_move().other());
    let wins =
        Some(next.winning_columns(enemy)).filter(|wins| !wins.is_empty() && !next.is_over())?;
    Some(match wins.iter().find(|open| state.winning_columns(enemy).contains(open)) {
        Some(open) => Reason::new(
            "missed-block",
            format!(
                "{enemy} is about to make four in column {open}, and column {played} does not block that."
            ),
        ),
        None => Reason::new(
            "under-a-threat",
            format!(
                "Column {played} lets {enemy} make four on top of it, at height {}.",
                next.stack(played).count() + 1
            ),
        ),
    })
}

fn allowed(it: &Contrast<State>, loss: Finish) -> Reason {
    let (mover, played) = (it.view.to_move(), it.refutation[0]);
    let enemy = mover.other();
    let instead = match it.values[0] {
        1.0.. => "wins instead",
        0.0 => "holds the draw",
        _ => "holds out longer",
    };
    let instead = format!("Column {} {instead}.", it.line[0]);
    match loss {
        Finish::DoubleThreat(index, what) => {
            let how = way_to(it.view, &it.refutation, index, &what);
            Reason::new(
                "allowed-double-threat",
                format!("After column {played}, {enemy} {how}. {instead}"),
            )
        }
        Finish::Zugzwang(cell) => {
            let (theme, how) = by_zugzwang(it.view, enemy, cell);
            Reason::new(theme, format!("After column {played}, {how} {instead}"))
        }
    }
}

fn missed(it: &Contrast<State>, win: Finish) -> Reason {
    let (state, best, played) = (it.view, it.line[0], it.refutation[0]);
    let (mover, above) = (state.to_move(), state.with(played).landing(played));
    let is_wasted =
        |cell| state.threats(mover).contains(&cell) && it.refutation.get(1) == Some(&played);
    if let Some(cell) = above.filter(|&cell| is_wasted(cell)) {
        let why = format!(
            "Column {played} lets {} block {mover}'s own threat at {cell}. Column {best} keeps that threat, and wins.",
            mover.other()
        );
        return Reason::new("under-a-threat", why);
    }
    let lets_go = format!("Column {played} lets that chance go.");
    match win {
        Finish::DoubleThreat(0, what) => {
            Reason::new("missed-double-threat", format!("Column {best} {what}. {lets_go}"))
        }
        Finish::DoubleThreat(index, what) => {
            let how = way_to(state, &it.line, index, &what);
            Reason::new(
                "missed-double-threat",
                format!("Starting with column {best}, {mover} {how}. {lets_go}"),
            )
        }
        Finish::Zugzwang(cell) => {
            let (theme, how) = by_zugzwang(state, mover, cell);
            Reason::new(theme, format!("After column {best}, {how} {lets_go}"))
        }
    }
}

/// Tells how a line comes to the double threat at `index`, as words after its winner's name.
fn way_to(state: &State, line: &[Column], index: usize, what: &str) -> String {
    let (positions, earlier) = (positions(state, line), index / 2);
    let forces = |at: usize| !positions[at + 1].winning_columns(positions[at].to_move()).is_empty();
    let lead = match earlier {
        0 => String::new(),
        _ if (index % 2..index).step_by(2).all(forces) => {
            format!("forces {} and then ", counted(earlier, "block"))
        }
        _ => format!("builds up for {} of best play, and then ", counted(earlier, "move")),
    };
    format!("{lead}plays column {}, which {what}", line[index])
}

fn by_zugzwang(state: &State, winner: Piece, cell: Cell) -> (&'static str, String) {
    let has = if state.threats(winner).contains(&cell) { "keeps its" } else { "can later get a" };
    let how = format!(
        "{winner} {has} threat at {cell}. With best play the other columns fill up, until {} has no safe move and must play under it.",
        winner.other()
    );
    // With an even number of rows, the last cells go to X at odd heights and to O at even ones.
    let (kind, owner) =
        if cell.height.is_multiple_of(2) { ("odd", Piece::X) } else { ("even", Piece::O) };
    match owner == winner && state.size().rows.is_multiple_of(2) {
        true => ("parity", format!("{how} Cells at {kind} heights fall to {winner} in the end.")),
        false => ("zugzwang", how),
    }
}

/// Finds how the `winner` wins a line of best play, if it does so after at least one defence.
fn finish(state: &State, line: &[Column], winner: Piece) -> Option<Finish> {
    let (positions, index) = (positions(state, line), line.len().checked_sub(3)?);
    let end = Some(&positions[line.len()]).filter(|end| end.winning_piece() == Some(winner))?;
    match double_threat(&positions[index], line[index]) {
        Some(what) => Some(Finish::DoubleThreat(index, what)),
        None => {
            let stuck = &positions[index + 1];
            let loses = |&column: &Column| !stuck.with(column).winning_columns(winner).is_empty();
            stuck.actions().iter().all(loses).then_some(Finish::Zugzwang(end.last_cell()?))
        }
    }
}

/// Describes a move after which its player makes four whatever is blocked.
pub fn double_threat(state: &State, column: Column) -> Option<String> {
    let (next, mover) = (state.with(column), state.to_move());
    match next.winning_columns(mover)[..] {
        _ if next.is_over() || !next.winning_columns(mover.other()).is_empty() => None,
        [] => None,
        [only] => (next.with(only).winning_columns(mover).contains(&only))
            .then(|| format!("threatens four twice in column {only}, one above the other")),
        ref columns => {
            Some(format!("threatens four in columns {} at once", listed(columns, "and")))
        }
    }
}

/// The position before each move of a line, and then the one after it.
fn positions(state: &State, line: &[Column]) -> Vec<State> {
    let mut positions = vec![state.clone()];
    for &column in line {
        positions.push(positions[positions.len() - 1].with(column));
    }
    positions
}
