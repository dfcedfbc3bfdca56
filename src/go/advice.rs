//! The words of `hint`.

use super::points::{Point, Points};
use super::state::{Phase, State};
use super::{engine, narration};
use crate::front::Advice;
use crate::words::{counted, listed, wrapped};

impl Advice for State {
    fn hint(&self) -> String {
        let board = self.board();
        if let Phase::Counting(marked) = self.phase() {
            let dead = engine::dead_stones(board);
            let verdict =
                if dead == marked { "the count looks right" } else { "the count looks wrong" };
            return wrapped(&format!("Hint: {verdict}. {}", narration::dead_stones(board, dead)));
        }
        let findings = engine::outlook(self);
        let Some((best, Some(point))) = findings.first().map(|best| (best, best.point)) else {
            return "Hint: pass. Nothing is left to gain.".to_owned();
        };
        let others = Vec::from_iter(findings[1..].iter().filter_map(|other| other.point).take(2));
        let others = if others.is_empty() {
            String::new()
        } else {
            format!("\nAlso worth a look: {}.", listed(others, "and"))
        };
        let (mover, percent) = (self.to_move(), (100.0 * best.chance).round());
        wrapped(&format!(
            "Hint: {point}{}. {mover}'s chance of winning is then about {percent}%.{others}",
            purpose(self, point)
        ))
    }
}

/// What a stone does, as the end of a sentence. It is empty unless that is plain.
pub fn purpose(state: &State, point: Point) -> String {
    let (before, mover) = (state.board(), state.to_move());
    let Some(after) = before.after(mover, point) else { return String::new() };
    let groups_beside =
        |colour| before.stones(colour).joined_to(Points::from(point).widened()).parts();
    let with_liberties = |colour, count| -> usize {
        groups_beside(colour)
            .filter(|&group| before.liberties(group).len() == count)
            .map(Points::len)
            .sum()
    };
    let is_safe = after.liberties(after.group(point)).len() > 1;
    match [
        with_liberties(mover.other(), 1),
        with_liberties(mover, 1),
        with_liberties(mover.other(), 2),
    ] {
        [taken @ (1..), ..] => format!(", to capture {}", counted(taken, "stone")),
        [_, saved @ (1..), _] if is_safe => format!(", to save {}", counted(saved, "stone")),
        [.., threatened @ (1..)] => format!(", to threaten {}", counted(threatened, "stone")),
        _ if groups_beside(mover).count() > 1 => ", to connect".to_owned(),
        _ => String::new(),
    }
}
