//! The Connect 4 board as symbols and fields, for JSON and `read`.

use super::state::{Cell, Column, HEIGHT, Piece, State, WIDTH};
use crate::front::{Board, Place};
use crate::model::grid::Size;

impl Board for State {
    fn size(&self) -> Size {
        Size { rows: HEIGHT, columns: WIDTH }
    }

    fn row(&self, row: usize) -> Vec<char> {
        let pieces =
            Column::ALL.map(|column| self.piece(Cell { column, height: HEIGHT - 1 - row }));
        pieces
            .map(|piece| piece.map_or('.', |piece| if piece == Piece::X { 'X' } else { 'O' }))
            .into()
    }

    fn word(&self, symbol: char) -> String {
        match symbol {
            '.' => "empty".to_owned(),
            _ => symbol.into(),
        }
    }

    fn name(&self, place: Place) -> String {
        match place {
            Place::Column(column) => Column::ALL[column].to_string(),
            _ => place.usual_name(),
        }
    }
}
