//! Battleship's two grids as symbols and fields, for JSON and `read`.

use super::fleet::{SIDE, SIZE, Ship};
use super::view::{Outcome, PlayerView};
use crate::front::json::{Fields, Json};
use crate::front::{Board, Place, in_words, rows_as_json};
use crate::model::grid::Size;

/// Places in a `PlayerView`'s fields.
const OWN: usize = 0;
const ENEMY: usize = 1;

impl Board for PlayerView {
    fn size(&self) -> Size {
        SIZE
    }

    fn row(&self, row: usize) -> Vec<char> {
        symbols(self, ENEMY, row)
    }

    fn word(&self, symbol: char) -> String {
        match symbol {
            'o' => "missed".to_owned(),
            'X' => "hit".to_owned(),
            '.' => "untouched".to_owned(),
            _ => Ship::named(&symbol.to_lowercase().to_string())
                .map_or(String::new(), |ship| format!("the {ship}")),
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
        vec![
            ("fleet", rows_as_json(SIZE, &|row| symbols(self, OWN, row))),
            ("ships", Json::list(ships)),
        ]
    }

    fn read(&self, place: Place) -> Option<String> {
        let Place::Square(square) = place else {
            return Some(in_words(self, place, " of enemy waters"));
        };
        let [own, enemy] =
            [OWN, ENEMY].map(|owner| self.word(symbols(self, owner, square.row)[square.column]));
        Some(format!("Square {square} is {enemy} in enemy waters, and {own} in yours."))
    }
}

fn symbols(seen: &PlayerView, owner: usize, row: usize) -> Vec<char> {
    let symbol = |cell| match seen.shots[1 - owner].outcome(cell) {
        Some(Outcome::Miss) => 'o',
        Some(_) => 'X',
        None => seen.fleets[owner].and_then(|fleet| fleet.ship_at(cell)).map_or('.', Ship::letter),
    };
    (row * SIDE..(row + 1) * SIDE).map(symbol).collect()
}
