//! The words of `hint`.

use super::engine::rank;
use super::narration::made;
use super::state::{State, key};
use crate::front::Advice;
use crate::model::Level;
use crate::model::grid::Direction;

impl Advice for State {
    fn hint(&self) -> String {
        let (board, ranked) = (self.board(), rank(self.board(), Level::Hard));
        let named = |direction: Direction| format!("{} ({direction})", key(direction));
        let (best, most) = ranked[0];
        let effect =
            made(board, best).map_or(String::new(), |tiles| format!(", which makes {tiles}"));
        let others =
            Direction::ALL.into_iter().filter(|&direction| board.slid(direction).is_none());
        let blocked = others.map(|direction| format!("\n  {} changes nothing", named(direction)));
        let worse = ranked[1..].iter().map(|&(direction, points)| {
            let verdict = match (most - points) / most.max(1.0) {
                ..0.005 => "is about as good",
                ..0.05 => "is a little worse",
                ..0.5 => "is worse",
                _ => "may well lose the game",
            };
            format!("\n  {} {verdict}", named(direction))
        });
        format!("Hint: {}{effect}.{}", named(best), worse.chain(blocked).collect::<String>())
    }
}
