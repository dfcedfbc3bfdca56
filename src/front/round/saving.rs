//! The `save` command, which on a terminal asks before it replaces another game.

use std::path::Path;

use super::Round;
use crate::console::visible;
use crate::files::{TextFile, typed_path};
use crate::front::command::write_save;
use crate::front::{Flow, Prompt, Session};
use crate::model::{Seat, Seats, Side};
use crate::records::Save;
use crate::records::save::compose;

impl<G: Prompt> Round<'_, G> {
    pub(super) fn save(&mut self, file: &str) -> Flow {
        let text = compose(&self.host.game, &self.current, None);
        let save = Save::composed(&text);
        let is_this_game = |other: &Save| {
            self.own_saves.contains(&other.checksum()) || save.includes(other, G::CHANGING_OPTIONS)
        };
        if self.session.console.is_terminal()
            && holds_another_game(&typed_path(file), &is_this_game)
        {
            let agrees = self.session.confirm("That file holds another game. Replace it?")?;
            self.desk.end_dialog(&self.current);
            if !agrees {
                return self.say(format_args!("Not saved. {} is as it was.", visible(file)));
            }
        }
        if let Err(message) = write_save(file, &text) {
            return self.say(message);
        }
        self.own_saves.push(save.checksum());
        tell_of_save(file, &self.current.seats, self.session)
    }
}

/// A save that cannot be read, such as a newer one, may be any game.
fn holds_another_game(path: &Path, is_this_game: &dyn Fn(&Save) -> bool) -> bool {
    path.is_file()
        && TextFile::open(path).is_ok_and(Save::is_signed)
        && !Save::open(path).is_ok_and(|other| is_this_game(&other))
}

fn tell_of_save(file: &str, seats: &Seats, session: &mut Session) -> Flow {
    session.say(format_args!("Saved to {}.", visible(file)))?;
    for side in Side::BOTH.into_iter().filter(|&side| matches!(seats[side], Seat::Program(_))) {
        let tip = format!("A save holds no program. Name it again: resume FILE --player{side} WHO");
        session.console.tip(tip)?;
    }
    Ok(())
}
