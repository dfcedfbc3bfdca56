//! The well, and what is beside it.

use std::ops::Range;

use super::controls::Keyboard;
use super::narration;
use super::picture;
use super::piece::{Falling, Piece};
use super::state::State;
use super::well::{HEIGHT, WIDTH};
use crate::console::{Style, Text, ink_on};
use crate::drawing::{Board, Cell, Cells, MARKED, Place, Space, Spacing};
use crate::json::{Fields, Json};
use crate::model::grid::{Size, Square};

const INSIDE: u8 = 234;

const COLOURS: [u8; 7] = [44, 220, 171, 40, 203, 69, 208];

impl Board for State {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".#";

    fn cells(&self) -> Cells<'_> {
        cells(self, 0..HEIGHT, None).named_by(|_, place| match place {
            Place::Column(column) => ((column + 1) % WIDTH).to_string(),
            _ => place.usual_name(),
        })
    }

    /// The top row is above the well, where a new piece sticks out.
    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        let (text, cells) = match space {
            Space::Lines(text) => (text, cells(self, 0..HEIGHT + 1, None)),
            Space::Screen(canvas, focus) => {
                keyboard.follow(self);
                return picture::draw(self, keyboard, focus, canvas);
            }
        };
        for row in 0..cells.size.rows {
            let wall = if row > 0 { "|" } else { " " };
            text.push_str(wall);
            cells.write_row(row, Spacing::Fields(0), text);
            text.push_str(wall);
            write_beside(self, row, text);
            text.end_line();
        }
        text.line("  1 2 3 4 5 6 7 8 9 0");
    }

    fn fields(&self) -> Fields {
        let top = self.well.height() as usize;
        let falling = self.piece_in_play();
        let pair = |(x, y): (i32, i32)| Json::list([HEIGHT as i32 - 1 - y, x].map(f64::from));
        let fills = self.places().into_iter().map(|place| Json::list(place.cells.map(pair)));
        let fields = vec![
            ("above", cells(self, HEIGHT..top, None).as_json()),
            ("piece", falling.map(|falling| Json::text(falling.piece)).into()),
            ("cells", Json::list(falling.into_iter().flat_map(Falling::cells).map(pair))),
            ("next", Json::list(self.preview.map(Json::text))),
            ("held", self.held.map(Json::text).into()),
            ("can_hold", self.can_hold.into()),
            ("points", self.score.points.into()),
            ("lines", self.score.lines.into()),
            ("goal", self.goal.into()),
            ("fills", Json::list(fills)),
        ];
        fields.into_iter().chain(self.time_left.map(|left| ("time_left", left.into()))).collect()
    }
}

/// A piece's squares within the well.
pub fn squares_of(piece: Falling) -> impl Iterator<Item = Square> {
    let square =
        |(x, y)| Some(Square { row: (HEIGHT - 1).checked_sub(y as usize)?, column: x as usize });
    piece.cells().into_iter().filter_map(square)
}

/// Gives the rows at these `heights`. Their symbols and words leave out the falling piece.
pub fn cells(state: &State, heights: Range<usize>, hinted: Option<Falling>) -> Cells<'_> {
    let falling = state.piece_in_play();
    let ghost = falling.map(|falling| state.well.ghost(falling));
    let pieces = [falling, hinted, ghost].map(|piece| piece.map(|it| (it.piece, it.cells())));
    Cells::new(Size { rows: heights.len(), columns: WIDTH }, move |Square { row, column }| {
        let (at, plain) = ((column as i32, (heights.end - 1 - row) as i32), Style::new());
        let covering = pieces.map(|piece| piece.filter(|it| it.1.contains(&at)).map(|it| it.0));
        let empty = Cell::new('.', "empty");
        match (state.well.get(at), covering) {
            (Some(piece), _) => {
                let solid = ink_on(COLOURS[piece as usize], COLOURS[piece as usize]);
                Cell::new('#', "filled").styled(block(piece), solid).shown_as("##", "##")
            }
            (_, [Some(piece), ..]) => empty.styled(block(piece), block(piece)).shown_as("[]", "[]"),
            (_, [_, Some(_), _]) => empty.styled(MARKED, MARKED).shown_as("<>", "<>"),
            (_, [.., Some(piece)]) => {
                empty.styled(plain, ink_on(COLOURS[piece as usize], INSIDE)).shown_as("::", "::")
            }
            _ if at.1 >= HEIGHT as i32 => empty.shown_as("  ", "  "),
            _ => empty.styled(plain, ink_on(238, INSIDE)).shown_as(" .", " ·"),
        }
    })
}

fn write_beside(state: &State, line: usize, text: &mut Text) {
    let letters =
        |pieces: &[Piece]| pieces.iter().map(|piece| format!(" {piece}")).collect::<String>();
    match (line, state.held) {
        (3, _) => text.push(format_args!("   Next:{}", letters(&state.preview))),
        (4 | 5, _) => write_pieces(&state.preview, line - 4, text),
        (7, held) => text.push(format_args!(
            "   Hold: {}",
            held.map_or("nothing".to_owned(), |piece| piece.to_string())
        )),
        (8 | 9, Some(piece)) => write_pieces(&[piece], line - 8, text),
        (11, _) => text.push(format_args!("   Score: {}", state.score.points)),
        (12, _) => text.push(format_args!("   Lines: {}", lines_so_far(state))),
        (13, _) => text.push(format_args!("   Level: {}", state.score.level())),
        (15, _) => {
            let feat = state.last_lock.and_then(|(_, clear)| narration::feat(clear));
            text.push(feat.map_or(String::new(), |feat| format!("   {feat}!")));
        }
        // The keys are shown here, since on 24 lines the well pushes the opening tip out of sight.
        (18, _) => text.push("   w, z: turn   1 to 0: slide   x: drop"),
        (19, _) => text.push("   c: hold   help: the rest"),
        _ => {}
    }
}

pub fn lines_so_far(state: &State) -> String {
    let lines = state.score.lines;
    state.goal.map_or(lines.to_string(), |goal| format!("{lines} of {goal}"))
}

fn write_pieces(pieces: &[Piece], row: usize, text: &mut Text) {
    text.push(' ');
    for &piece in pieces {
        for x in -1..4 {
            match piece.cells(0).contains(&(x, 2 - row as i32)) {
                true => text.paint(block(piece), "[]"),
                false => text.push("  "),
            }
        }
    }
}

pub fn block(piece: Piece) -> Style {
    ink_on(16, COLOURS[piece as usize])
}
