//! Battleship's two grids.

use super::controls::{Keyboard, in_own_grid, on_screen};
use super::fleet::{Placement, SIDE, SIZE, Ship};
use super::narration;
use super::view::{ENEMY, OWN, Outcome, PlayerView};
use crate::console::{Canvas, Style, Target, Text, ink, ink_on};
use crate::drawing::{
    Board, Cell, Cells, Focus, Grid, Place, Space, Spacing, in_words, round_tiles,
};
use crate::json::{Fields, Json};

const LETTERS: &str = "   a b c d e f g h i j";
const GAP: &str = "      ";
const SEA: u8 = 24;
const FOAM: u8 = 31;
const HULLS: [u8; 5] = [250, 246, 252, 248, 254];
const SHIP_WORDS: [&str; 5] =
    ["the carrier", "the battleship", "the cruiser", "the submarine", "the destroyer"];

impl Board for PlayerView {
    type Keyboard = Keyboard;

    const SYMBOLS: &str = ".oXABCSD";

    /// The board is the enemy's waters.
    fn cells(&self) -> Cells<'_> {
        waters(self, ENEMY, None).read_by(|cells, place| {
            let Place::Square(square) = place else {
                return Some(in_words(cells, place, " of enemy waters"));
            };
            let (enemy, own) = (cells.at(square).word, waters(self, OWN, None).at(square).word);
            Some(format!("Square {square} is {enemy} in enemy waters, and {own} in yours."))
        })
    }

    fn draw(&self, space: Space, keyboard: &mut Keyboard) {
        match space {
            Space::Lines(text) => write_side_by_side(self, text),
            Space::Screen(canvas, focus) => {
                keyboard.carried.take_if(|_| !self.can_arrange || focus.is_finished);
                draw_side_by_side(self, focus, keyboard.carried, canvas);
            }
        }
    }

    fn fields(&self) -> Fields {
        let ships = Ship::ALL.map(|ship| {
            let sinking = self.shots[OWN].sinkings[ship.index()];
            let square = sinking.map(|sinking| Json::text(SIZE.square(sinking.cell)));
            Json::Object(vec![
                ("name", Json::text(ship)),
                ("length", ship.length().into()),
                ("sunk_at", square.into()),
            ])
        });
        vec![("fleet", waters(self, OWN, None).as_json()), ("ships", Json::list(ships))]
    }
}

/// Gives the cells of the `owner`'s grid, with any `carried` ship drawn on top.
fn waters(seen: &PlayerView, owner: usize, carried: Option<(Ship, Placement)>) -> Cells<'_> {
    let carried = carried.and_then(|(ship, at)| Some((ship, at.cells(ship)?)));
    Cells::new(SIZE, move |square| {
        let cell = SIZE.index(square);
        let ship = seen.fleets[owner].and_then(|fleet| fleet.ship_at(cell));
        let ship = ship.filter(|&ship| carried.is_none_or(|(lifted, _)| lifted != ship));
        let above = carried.filter(|(_, cells)| cells >> cell & 1 == 1).map(|(ship, _)| ship);
        let is_last = seen.last_shots[1 - owner] == Some(cell);
        let shot = |colour| if is_last { ink_on(231, colour) } else { ink(colour) };
        let hull = |ship: Ship, colour| {
            Cell::new(ship.letter(), SHIP_WORDS[ship.index()])
                .styled(ink_on(231, 242), ink_on(16, colour))
        };
        match (seen.shots[1 - owner].outcome(cell), above, ship) {
            (Some(Outcome::Miss), ..) => {
                Cell::new('o', "missed").styled(shot(33), ink_on(231, FOAM))
            }
            (Some(_), ..) => Cell::new('X', "hit").styled(shot(196), ink_on(231, 160)),
            (_, Some(_), Some(_)) => Cell::new('!', "taken").styled(Style::new(), ink_on(231, 160)),
            (_, Some(ship), None) => hull(ship, 120),
            (_, None, Some(ship)) => hull(ship, HULLS[ship.index()]),
            _ => {
                Cell::new('.', "untouched").styled(Style::new(), ink_on(74, SEA)).shown_as(".", "·")
            }
        }
    })
}

fn write_side_by_side(seen: &PlayerView, text: &mut Text) {
    text.line(format_args!("   {:19}{GAP}   {}", seen.title(ENEMY), seen.title(OWN)));
    text.line(format_args!("{LETTERS}{GAP}{LETTERS}"));
    let grids = [(ENEMY, ""), (OWN, GAP)].map(|(owner, lead)| (waters(seen, owner, None), lead));
    for row in 0..SIDE {
        for (cells, lead) in &grids {
            text.push(format_args!("{lead}{:>2}", row + 1));
            cells.write_row(row, Spacing::Spaces, text);
        }
        text.end_line();
    }
    let shooters = if seen.is_own_turn { &[OWN, ENEMY][..] } else { &[OWN] };
    for shot in shooters.iter().filter_map(|&side| narration::last_shot(seen, side)) {
        text.line(shot);
    }
}

fn draw_side_by_side(
    seen: &PlayerView,
    focus: Focus,
    carried: Option<(Ship, Placement)>,
    canvas: &mut Canvas,
) {
    let grid = |tile| Grid::new(SIZE, tile).edged(ink_on(SEA, SEA)).labelled();
    // Large grids must leave room for the text below them.
    let fits = |&tile: &(usize, usize)| {
        canvas.has_room_for(
            if tile.0 > 1 { grid(tile).height() + 8 } else { 1 },
            2 * grid(tile).width() + 3,
        )
    };
    let tile = round_tiles().chain([(1, 3)]).find(fits).unwrap_or((1, 2));
    let (enemy, own) = (grid(tile), grid(tile).indented(grid(tile).width() + 3));
    for (owner, grid, left) in [(ENEMY, &enemy, 0), (OWN, &own, enemy.width() + 3)] {
        let title = seen.title(owner);
        grid.draw(canvas, &waters(seen, owner, carried.filter(|_| owner == OWN)));
        let left = left + (grid.width() + 3).saturating_sub(title.chars().count()) / 2;
        canvas.write(grid.height(), left, Style::new().bold(), &title);
        if let Some(last) = seen.last_shots[1 - owner] {
            grid.bracket(canvas, SIZE.square(last), ["(", ")"], ink_on(226, SEA));
        }
    }
    enemy.draw_focus(canvas, focus);
    // Once the game has started, the cursor keeps to enemy waters, and a click here must not shoot.
    for square in own.squares() {
        let at = Some(on_screen(square)).filter(|_| seen.movable_fleet().is_some());
        canvas.set_target(own.area(square), at.map(|at| Target::Square(at.row, at.column)));
    }
    if let Some(square) = in_own_grid(focus.cursor).filter(|_| !focus.is_finished) {
        own.draw_cursor(canvas, square);
    }
}
