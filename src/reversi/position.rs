//! Reads a drawn board or an OBF line, and edits a board.

use super::Reversi;
use super::board::{Board, SIZE, widened};
use super::format::read_position;
use super::state::{Move, State};
use crate::drawing::{read_symbols, stones};
use crate::engine_kit::bits::ones;
use crate::midend::{Edit, Positions};
use crate::model::colour::Colour;
use crate::model::{History, Seed};

const CENTRE: u64 = Board::START.own | Board::START.other;

impl Positions for Reversi {
    const HAS_EDITOR: bool = true;

    fn read_board(&mut self, rows: &[&str], _: Seed) -> Result<History<State>, String> {
        let (board, to_move) = if let [line] = rows { read_position(line)? } else { drawn(rows)? };
        let (discs, mut joined) = (!board.empty(), CENTRE);
        if let Some(square) = ones(CENTRE & !discs).next() {
            return Err(format!(
                "{} is empty, but the four squares in the middle never are",
                Move(square)
            ));
        }
        while widened(joined) & discs != joined {
            joined = widened(joined) & discs;
        }
        match ones(discs & !joined).next() {
            Some(square) => Err(format!(
                "the disc on {} is apart from the rest, so no play could put it there",
                Move(square)
            )),
            None => Ok(History::new(State::new(board, to_move))),
        }
    }

    /// A board under the editor need not be one that play could reach, since it is built in any order.
    fn edited(state: &State, edit: Edit) -> Result<State, String> {
        let (mut discs, mut to_move) = (Colour::BOTH.map(|it| state.discs(it)), state.to_move());
        match edit {
            Edit::Clear => return Ok(State::START),
            Edit::SwapTurn if state.board().passed().moves() == 0 => {
                return Err(format!("{} has no move", to_move.other()));
            }
            Edit::SwapTurn => to_move = to_move.other(),
            Edit::Put(square, colour) => {
                discs = discs.map(|discs| discs & !(1 << SIZE.index(square)));
                colour.inspect(|&colour| discs[colour as usize] |= 1 << SIZE.index(square));
            }
        }
        Ok(State::new(seen_by(to_move, discs), to_move))
    }
}

/// Unless the drawing tells whose turn it is, its marks do, or else the number of discs.
fn drawn(rows: &[&str]) -> Result<(Board, Colour), String> {
    let (size, symbols) = read_symbols(rows, "XO.-*")?;
    if size != SIZE {
        return Err(format!("a board is 8 by 8, not {} by {}", size.rows, size.columns));
    }
    let with =
        |symbol| (0..64).filter(|&at| symbols[at] == symbol).map(|at| 1_u64 << at).sum::<u64>();
    let (discs, marks) = ([with('X'), with('O')], with('*'));
    let marked =
        Colour::BOTH.into_iter().filter(|&it| marks != 0 && seen_by(it, discs).moves() == marks);
    let to_move = match Vec::from_iter(marked)[..] {
        [only] => Some(only),
        _ => stones::turn_in_drawing(rows),
    };
    let to_move = to_move.unwrap_or(Colour::BOTH[(discs[0] | discs[1]).count_ones() as usize % 2]);
    Ok((seen_by(to_move, discs), to_move))
}

fn seen_by(mover: Colour, discs: [u64; 2]) -> Board {
    Board { own: discs[mover as usize], other: discs[mover.other() as usize] }
}
