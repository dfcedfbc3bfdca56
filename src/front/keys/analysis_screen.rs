//! The analysis board on the screen: a search that deepens until a key comes, and the editor.

use super::background_work::start;
use super::screen_state::ScreenState;
use crate::console::Event;
use crate::front::stop::Flow;
use crate::midend::{Edit, Press};
use crate::model::colour::Colour;
use crate::words::Message;

impl ScreenState<'_, '_> {
    /// Takes an analysis board's next look, and returns whether there was one to take.
    pub fn look_deeper(&mut self) -> Flow<bool> {
        let screen = self.live.session.screen()?;
        let Some(analysis) = self.live.analysis.as_mut().filter(|it| !it.is_resting) else {
            return Ok(false);
        };
        let look = analysis.next_look(&self.live.midend.game).filter(|_| !screen.has_event());
        let Some(look) = look else { return Ok(false) };
        let (result, _waiting) = start(look, screen);
        loop {
            match (screen.next_event(None), result.try_recv()) {
                (Some(Event::WorkDone), Ok(found)) => {
                    analysis.note_look(found);
                    return Ok(true);
                }
                (Some(Event::WorkDone), Err(_)) => {}
                (event, _) => {
                    // The first look is taken again, so that every position gets an answer.
                    analysis.is_resting = analysis.looks() > 0 && event != Some(Event::Resized);
                    screen.put_back(event.into_iter().collect());
                    return Ok(false);
                }
            }
        }
    }

    /// Obeys a key of the editor, and returns whether this key was one.
    pub fn edit(&mut self, press: Press) -> bool {
        let (game, cursor) = (&self.live.midend.game, self.cursor());
        let put = |colour: Colour| {
            let symbol = game.look_at_cells(game.viewer(), |cells| cells.at(cursor).symbol);
            Edit::Put(cursor, Some(colour).filter(|_| symbol != colour.symbol()))
        };
        let edit = match press {
            _ if self.live.analysis.is_none() || !game.facts().has_editor => return false,
            Press::Action("black") => put(Colour::Black),
            Press::Action("white") => put(Colour::White),
            Press::Action("erase") => Edit::Put(cursor, None),
            Press::Action("clear") => Edit::Clear,
            Press::Action("swap") => Edit::SwapTurn,
            _ => return false,
        };
        self.message = self.live.edit(edit).err().map(Message::from).unwrap_or_default();
        true
    }
}
