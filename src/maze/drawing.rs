//! The maze in text.

use super::state::{PLAYER, State, Tile};
use crate::console::{Text, ink, ink_on};
use crate::front::Drawing;

impl Drawing for State {
    fn draw(&self, text: &mut Text) {
        let player = self.player();
        for (row, tiles) in self.map().tiles.chunks(self.map().size.columns).enumerate() {
            if row == player.row {
                draw_tiles(&tiles[..player.column], text);
                text.paint(ink_on(16, 220), PLAYER);
                draw_tiles(&tiles[player.column + 1..], text);
            } else {
                draw_tiles(tiles, text);
            }
            text.end_line();
        }
    }
}

fn draw_tiles(tiles: &[Tile], text: &mut Text) {
    for run in tiles.chunk_by(PartialEq::eq) {
        let symbols: String = run.iter().map(|tile| tile.symbol()).collect();
        match run[0] {
            Tile::Wall => text.paint(ink_on(245, 242), symbols),
            Tile::Floor => text.push(symbols),
            Tile::Unseen => text.paint(ink(244), symbols),
            Tile::Exit => text.paint(ink_on(231, 28), symbols),
        }
    }
}
