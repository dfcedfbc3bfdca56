//! The minefield on the screen.

use super::state::State;
use super::symbols::symbol;
use crate::console::{Canvas, ink_on};
use crate::front::keys::{Grid, Scene, Tile, Viewport};

const OPEN: u8 = 255;
/// Covered squares are chequered, so that they can be counted.
const COVERED: [u8; 2] = [249, 247];
const NUMBERS: [u8; 8] = [21, 28, 160, 18, 88, 30, 16, 240];
/// From a low chance of a mine to a high one.
const TINTS: [u8; 6] = [151, 193, 229, 222, 216, 210];

/// `odds` has each cell's chance of a mine.
pub fn draw(
    scene: &Scene<State>,
    odds: Option<&[f64]>,
    viewport: &mut Viewport,
    canvas: &mut Canvas,
) {
    let (seen, size, has_shades) =
        (&scene.state.seen, scene.state.seen.view.size, canvas.abilities.has_shades());
    // Among 8 colours, the usual edge would look like covered squares.
    let edge = if has_shades { ink_on(244, 244) } else { ink_on(240, 240) };
    let grids = [3, 2].map(|width| Grid::new(size, (1, width)).edged(edge).labelled());
    let grid = Grid::first_that_fits(grids, canvas).following(scene.cursor, viewport, canvas);
    grid.draw(canvas, |square| {
        let (cell, covered) = (size.index(square), COVERED[(square.row + square.column) % 2]);
        let (style, symbol) = match (symbol(seen, cell), odds) {
            ('0', _) => (ink_on(16, OPEN), ' '),
            (digit @ '1'..='8', _) => {
                (ink_on(NUMBERS[usize::from(digit as u8 - b'1')], OPEN), digit)
            }
            (wrong @ ('#' | 'x'), _) => (ink_on(231, 160), wrong),
            ('F', _) => (ink_on(16, 220), 'F'),
            ('*', _) => (ink_on(16, covered), '*'),
            (_, Some(odds)) => return tinted(odds[cell], has_shades),
            (_, None) => (ink_on(240, covered), '·'),
        };
        (style, symbol.into())
    });
    grid.draw_labels(canvas, seen);
    grid.draw_marks(canvas, scene);
}

/// Without shades of colour, a denser symbol stands for a deeper tint.
fn tinted(chance: f64, has_shades: bool) -> Tile {
    let step = [0.1, 0.2, 0.3, 0.45, 0.65].into_iter().filter(|&limit| chance >= limit).count();
    match chance {
        0.0 => (ink_on(16, 77), "s".into()),
        1.0 => (ink_on(231, 167), "!".into()),
        _ if has_shades => (ink_on(240, TINTS[step]), "·".into()),
        _ => (ink_on(240, TINTS[step]), [".", ",", ":", "=", "%", "@"][step].into()),
    }
}
