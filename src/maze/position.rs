//! Reads a drawn map, and makes up what the fog hides.

use std::sync::Arc;

use super::engine::distances_to_exit;
use super::state::{MAX_MOVES, Map, State, Tile};
use super::{Maze, Next, format, sight};
use crate::drawing::labelled;
use crate::midend::Positions;
use crate::model::{History, Seed};

impl Positions for Maze {
    /// Without a header, the moves are those of the status line, or else of a shortest route.
    fn read_board(&mut self, lines: &[&str], _: Seed) -> Result<History<State>, String> {
        let rows = Vec::from_iter(lines.iter().map(|it| it.trim()).filter(|it| !it.contains(':')));
        let has_header = rows.iter().any(|row| format::is_header(row));
        let header = format!(
            "{} {} {MAX_MOVES}",
            rows.len(),
            rows.first().map_or(0, |row| row.chars().count())
        );
        let header = (!has_header).then_some((1, header.as_str()));
        let read = format::read_lines(header.into_iter().chain((1..).zip(rows)));
        let format::MapFile { mut map, route, .. } = read.map_err(|fault| fault.to_string())?;
        let left = labelled(lines, "moves left:")
            .and_then(|it| it.parse().ok())
            .filter(|&it| it <= MAX_MOVES);
        map.moves = left.unwrap_or(if has_header { map.moves } else { route.len() as u32 });
        if self.has_fog {
            sight::check_size_for_fog(&map)?;
        }
        if self.pack.take().is_some() {
            self.next = Next::Same;
        }
        self.map = Arc::new(map);
        Ok(History::new(self.first_position()))
    }

    /// All that is unseen becomes floor, and its farthest square an exit if none can be reached.
    fn made_up(view: &State, _: Seed) -> Result<Option<State>, String> {
        if !view.has_fog() || view.is_won() {
            return Ok(None);
        }
        let seen = Map { start: view.player(), moves: view.moves_left(), ..view.map().clone() };
        let (mut whole, here) = (seen.clone(), seen.size.index(seen.start));
        whole.tiles.iter_mut().filter(|it| **it == Tile::Unseen).for_each(|it| *it = Tile::Floor);
        if distances_to_exit(&whole)[here] == u32::MAX {
            let mut from_here = whole.clone();
            from_here.tiles[here] = Tile::Exit;
            let distances = distances_to_exit(&from_here);
            let unseen = (0..distances.len())
                .filter(|&it| seen.tiles[it] == Tile::Unseen && distances[it] < u32::MAX);
            let exit = unseen.max_by_key(|&it| distances[it]).ok_or("no exit can be reached")?;
            whole.tiles[exit] = Tile::Exit;
        }
        Ok(Some(State::partly_seen(seen, Arc::new(whole))))
    }
}
