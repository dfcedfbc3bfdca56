//! A hint in stages, for a player who would rather find the move.

use super::lesson::Lesson;
use crate::midend::{Advice, Game};
use crate::words::Message;

/// Gives where to look, then the idea, and then the whole hint.
pub fn stages_of(advice: Advice, game: &Game) -> [Message; 3] {
    let terms = game.facts().review;
    let mut place: Message = match (terms.where_to_look, advice.hint.marked.first()) {
        (None, Some(&square)) => {
            let size = game.look_at_cells(game.viewer(), |cells| cells.size);
            format!("Look {}.", size.region(square)).into()
        }
        (words, _) => words.unwrap_or("Look at the whole board.").into(),
    };
    let lesson = advice.theme.and_then(|theme| Lesson::on_theme(game.facts(), theme));
    let idea = lesson.zip(advice.theme).and_then(|(lesson, theme)| lesson.idea_of(theme));
    let idea = format!("Hint 2 of 3: {}", idea.unwrap_or(terms.usual_idea));
    place.text = format!("Hint 1 of 3: {}", place.text);
    [place, idea.into(), advice.hint]
}
