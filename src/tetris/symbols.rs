//! The well as symbols and fields, for JSON and `read`.

use super::state::State;
use super::well::{HEIGHT, WIDTH};
use crate::front::json::{Fields, Json};
use crate::front::{Board, Place};
use crate::model::grid::Size;

/// The board is the stack, without the falling piece.
impl Board for State {
    fn size(&self) -> Size {
        Size { rows: HEIGHT, columns: WIDTH }
    }

    fn row(&self, row: usize) -> Vec<char> {
        symbols(self, HEIGHT - 1 - row)
    }

    fn word(&self, symbol: char) -> String {
        if symbol == '#' { "filled" } else { "empty" }.to_owned()
    }

    fn fields(&self) -> Fields {
        let top = self.well.height() as usize;
        let falling = self.piece_in_play();
        let cells = falling.into_iter().flat_map(|falling| falling.cells());
        let cells = cells.map(|(x, y)| Json::list([HEIGHT as i32 - 1 - y, x].map(f64::from)));
        vec![
            (
                "above",
                Json::list(
                    (HEIGHT..top).rev().map(|y| Json::Text(String::from_iter(symbols(self, y)))),
                ),
            ),
            ("piece", falling.map(|falling| Json::text(falling.piece)).into()),
            ("cells", Json::list(cells)),
            ("next", Json::list(self.preview.map(Json::text))),
            ("held", self.held.map(Json::text).into()),
            ("can_hold", self.can_hold.into()),
            ("points", self.score.points.into()),
            ("lines", self.score.lines.into()),
            ("goal", self.goal.into()),
        ]
    }

    fn name(&self, place: Place) -> String {
        match place {
            Place::Column(column) => ((column + 1) % WIDTH).to_string(),
            _ => place.usual_name(),
        }
    }
}

fn symbols(state: &State, height: usize) -> Vec<char> {
    let cells = (0..WIDTH).map(|x| state.well.get((x as i32, height as i32)));
    cells.map(|cell| if cell.is_some() { '#' } else { '.' }).collect()
}
