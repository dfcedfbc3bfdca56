//! What a game gives to have its board shown.

use std::any::Any;

use super::cells::Cells;
use crate::console::{Canvas, Text};
use crate::json::{Fields, Json};
use crate::model::grid::Square;

/// One side's view implements this, so a drawing cannot show what that side may not see.
pub trait Board {
    /// The game's `Controls`, which may hold what only the screen shows, such as a viewport.
    type Keyboard: Default + Send;

    /// The characters that JSON's board can have, with that of an empty square first.
    const SYMBOLS: &str;

    /// What stands on each square, in every form in which it is shown.
    fn cells(&self) -> Cells<'_>;

    /// Lays the cells out in a space, with whatever frame and labels suit it.
    fn draw(&self, space: Space, keyboard: &mut Self::Keyboard);

    /// Gives JSON what the side sees besides the board. A field called `board` replaces the rows.
    fn fields(&self) -> Fields {
        Fields::new()
    }

    /// Lists all that can stand on a square of JSON's board.
    fn symbols(&self) -> Json {
        Json::list(Self::SYMBOLS.chars().map(Json::text))
    }
}

pub enum Space<'a> {
    /// The prompt has as many lines as a board needs.
    Lines(&'a mut Text),
    /// A drawing that does not fit the canvas tells the player that the window is too small.
    Screen(&'a mut Canvas, Focus<'a>),
}

/// What the screen points out on a board.
#[derive(Clone, Copy)]
pub struct Focus<'a> {
    pub cursor: Square,
    /// The squares that the message speaks of.
    pub marked: &'a [Square],
    /// A game that has ended or been given up shows no cursor, and no move to come.
    pub is_finished: bool,
    pub motion: Option<Motion<'a>>,
}

/// The last move is being shown in motion.
#[derive(Clone, Copy)]
pub struct Motion<'a> {
    /// The view from before the move.
    pub before: &'a dyn Any,
    /// How far the motion has come, from 0 to 1.
    pub progress: f64,
}

impl Focus<'_> {
    /// Gives the view from before a move that is in motion, and how far that has come.
    pub fn moving<View: 'static>(&self) -> Option<(&View, f64)> {
        self.motion.and_then(|motion| Some((motion.before.downcast_ref()?, motion.progress)))
    }

    /// Gives the colour around a round piece, which is where the cursor and the marks show.
    pub fn paper(&self, square: Square, usual: u8) -> u8 {
        match square {
            _ if square == self.cursor && !self.is_finished => 87,
            _ if self.marked.contains(&square) => 170,
            _ => usual,
        }
    }
}

/// The columns between the picture and the text beside it.
pub const GAP: usize = 2;
pub const PANEL_WIDTHS: [usize; 2] = [21, 36];

/// A board may have all of the screen but its top and bottom rows.
pub fn canvas_for_picture(frame: &Canvas) -> Canvas {
    Canvas::new(frame.height().saturating_sub(2), frame.width(), frame.features)
}

/// The rows that a picture of this width may fill, which is one fewer if the text must go below it.
pub fn rows_for_picture(canvas: &Canvas, width: usize) -> usize {
    canvas.height().saturating_sub((canvas.width() < width + GAP + PANEL_WIDTHS[0]).into())
}
