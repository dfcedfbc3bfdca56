//! The `save` command, which has the player confirm before it replaces another game.

use std::path::Path;

use super::command::Command;
use super::event::Event;
use super::state::Midend;
use crate::console::visible;
use crate::files::{TextFile, typed_path};
use crate::model::{Seat, Side};
use crate::records::save::write_file;
use crate::records::{Notes, Save};

impl Midend {
    pub fn compose_save(&self, notes: Option<Notes>) -> String {
        self.game.compose_save(notes)
    }

    /// Marks a save as this game's, so that `save` replaces it without a question.
    pub fn own_save(&mut self, save: &Save) {
        self.own_saves.push(save.checksum());
    }

    pub(super) fn save(&mut self, file: String, may_replace: bool) -> Result<(), String> {
        if file.is_empty() {
            return Err("Please enter a file name after save!".to_owned());
        }
        let (text, path, name) = (self.compose_save(None), typed_path(&file), visible(&file));
        let save = Save::composed(&text);
        if !may_replace && self.is_another_game(&path, &save) {
            self.events.push(Event::Confirm {
                question: "That file holds another game. Replace it?",
                if_no: format!("Not saved. {name} is as it was."),
                if_yes: Command::Save { file: file.clone(), may_replace: true },
            });
            return Ok(());
        }
        write_file(&path, &text).map_err(|fault| format!("Could not save to {name}: {fault}."))?;
        self.own_save(&save);
        self.say(format!("Saved to {name}."));
        for side in Side::BOTH {
            if let Seat::Program(_) = self.game.seats[side] {
                let tip = format!("Name it again: resume FILE --player{side} WHO");
                self.events.push(Event::Tip(format!("A save holds no program. {tip}")));
            }
        }
        Ok(())
    }

    /// A save that cannot be read, such as a newer one, may be any game.
    fn is_another_game(&self, path: &Path, own: &Save) -> bool {
        let is_this_game = |other: Save| {
            self.own_saves.contains(&other.checksum())
                || own.includes(&other, self.game.facts().changing_options)
        };
        path.is_file()
            && TextFile::open(path).is_ok_and(Save::is_signed)
            && !Save::open(path).is_ok_and(is_this_game)
    }
}
