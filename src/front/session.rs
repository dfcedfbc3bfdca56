//! One run of the program: its console, and what lasts from one game to the next.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use super::preferences::{Options, Preferences};
use super::seeds::Seeds;
use super::stop::{Flow, line_or_leave};
use super::two_people::Referee;
use crate::console::{Console, Screen, TerminalFeatures};
use crate::midend::Wording;
use crate::records::{AutosaveStore, Day};

/// Who the games are played for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Person,
    /// A program reads the output, so no question may be asked.
    Program,
    /// A `match` asks no question either, and measures a player over many games.
    Match,
}

pub struct Session {
    pub console: Console,
    pub preferences: Preferences,
    pub seeds: Seeds,
    pub autosaves: AutosaveStore,
    pub high_scores: BTreeMap<&'static str, u32>,
    pub referee: Referee,
    pub audience: Audience,
    pub from_menu: bool,
    /// The game that is being set up will be given a position, so it is to ask for none.
    pub has_position: bool,
}

impl Session {
    pub fn new(console: Console) -> Self {
        Self {
            console,
            preferences: Preferences::default(),
            seeds: Seeds::random(),
            autosaves: AutosaveStore::in_state_folder(),
            high_scores: BTreeMap::new(),
            referee: Referee::default(),
            audience: Audience::Person,
            from_menu: false,
            has_position: false,
        }
    }

    /// Lays `options` over those in force.
    pub fn apply_options(&mut self, options: Options) {
        self.change_preferences(|preferences| preferences.add_options(options));
        if let Some(seed) = options.seed.or(self.is_daily().then(|| Day::today().seed())) {
            self.seeds.give(seed);
        }
    }

    /// A screen reader must not hear a line of progress each time that it is redrawn.
    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.console.show_waits(!self.preferences.narrates());
    }

    pub fn is_daily(&self) -> bool {
        self.preferences.options.daily
    }

    pub fn plays_by_keys(&self) -> bool {
        self.preferences.wants_keys && !self.preferences.narrates()
    }

    pub fn why_not_keys(&self) -> Option<&'static str> {
        if self.preferences.narrates() {
            return Some("keys draw on the screen, so they cannot go with --narrate");
        }
        let cause = "keys need a terminal that can move its cursor, for both input and output";
        (!self.console.can_open_screen()).then_some(cause)
    }

    /// Turns to play by keys, or gives the reason why that cannot be done.
    pub fn turn_to_keys(&mut self) -> Result<(), &'static str> {
        self.why_not_keys().map_or(Ok(()), Err)?;
        self.preferences.wants_keys = true;
        Ok(())
    }

    pub fn obey_keys_command(&mut self) -> Flow {
        self.turn_to_keys().or_else(|cause| self.say(format_args!("Sorry, {cause}.")))
    }

    /// Closes the screen and leaves no frame behind, since the caller prints the position.
    pub fn turn_to_lines(&mut self) -> Flow {
        self.screen()?.keep(None);
        self.preferences.wants_keys = false;
        Ok(self.console.close_screen()?)
    }

    pub fn screen(&mut self) -> Flow<&mut Screen> {
        Ok(self.console.screen(self.preferences.colour())?)
    }

    pub fn features(&self) -> TerminalFeatures {
        self.console.features(self.preferences.colour())
    }

    pub fn wording(&self) -> Wording {
        let blank = self.console.text(self.preferences.colour());
        Wording { narrates: self.preferences.narrates(), blank }
    }

    pub fn say(&mut self, line: impl Display) -> Flow {
        Ok(self.console.say(line)?)
    }

    /// Asks for a line. The end of input, `quit` and `menu` come back as a `Stop`.
    /// A command that is about to read stdin from a terminal says so, or it would seem to hang.
    pub fn invite_input(&mut self, path: &Path, wanted: &str) -> Flow {
        if path == Path::new("-") {
            self.console.tip(format_args!("Type or paste {wanted}."))?;
        }
        Ok(())
    }

    pub fn ask(&mut self, prompt: &str) -> Flow<String> {
        line_or_leave(self.console.ask(prompt)?)
    }
}
