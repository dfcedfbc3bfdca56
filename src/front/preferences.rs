//! How the player wants games shown, by the options of every game and by the settings.

use std::collections::BTreeMap;
use std::time::Duration;

use clap::ValueEnum;

use super::keymap::{Keymap, Layout};
use crate::console::ColorChoice;
use crate::midend::KeyAction;
use crate::model::Seed;

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = "Options of every game")]
pub struct Options {
    /// The same seed and input give the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<Seed>,

    /// Today's game, the same for everyone: the seed is your date
    #[arg(long, global = true, conflicts_with = "seed")]
    pub daily: bool,

    /// Play on one screen, a key at a time
    #[arg(long, global = true)]
    pub keys: bool,

    /// Words in place of boards, for screen readers
    #[arg(long, global = true)]
    narrate: bool,

    /// Use colour: auto (on a terminal), always or never
    #[arg(long, global = true, value_name = "WHEN", ignore_case = true)]
    #[arg(hide_possible_values = true)]
    color: Option<ColorChoice>,

    /// Milliseconds between moves when only the computer plays
    #[arg(long, global = true, value_name = "MS")]
    delay: Option<u32>,

    /// Play by lines, whatever the settings say
    #[arg(long, global = true, conflicts_with = "keys")]
    no_keys: bool,

    /// Show boards, whatever the settings say
    #[arg(long, global = true, conflicts_with = "narrate")]
    no_narrate: bool,
}

/// A flag outranks a setting.
#[derive(Default)]
pub struct Preferences {
    pub options: Options,
    /// Each valid setting's value, by its name. There are none unless a person plays on a terminal.
    settings: BTreeMap<String, String>,
    pub wants_keys: bool,
}

impl Preferences {
    /// Lays `new` options over those in force.
    pub fn add_options(&mut self, new: Options) {
        let options = &mut self.options;
        options.daily = new.daily || (options.daily && new.seed.is_none());
        options.narrate = new.narrate || (options.narrate && !new.no_narrate);
        options.no_narrate |= new.no_narrate || new.keys;
        options.no_keys |= new.no_keys;
        options.keys |= new.keys;
        options.color = new.color.or(options.color);
        options.delay = new.delay.or(options.delay);
        self.wants_keys &= !new.no_keys;
    }

    /// Takes the settings. One that asks for keys is ignored where the terminal cannot give them.
    pub fn set_settings(&mut self, settings: BTreeMap<String, String>, can_have_keys: bool) {
        let was_on = self.is_on("keys");
        self.settings = settings;
        if self.is_on("keys") != was_on && !self.options.keys && !self.options.no_keys {
            self.wants_keys = !was_on && can_have_keys;
        }
    }

    pub fn narrates(&self) -> bool {
        self.options.narrate || (self.is_on("narrate") && !self.options.no_narrate)
    }

    pub fn colour(&self) -> ColorChoice {
        let setting = || ColorChoice::from_str(self.settings.get("color")?, true).ok();
        self.options.color.or_else(setting).unwrap_or(ColorChoice::Auto)
    }

    pub fn level(&self, game: &str) -> Option<&str> {
        self.settings.get(&format!("{game}.level")).map(String::as_str)
    }

    pub fn layout(&self) -> Layout {
        let setting = self.settings.get("keys.layout");
        setting.and_then(|name| Layout::from_str(name, true).ok()).unwrap_or_default()
    }

    /// Gives the keys of these actions in a game.
    pub fn keymap(&self, game: &str, actions: &[KeyAction]) -> Keymap {
        let (mut keymap, prefix) = (Keymap::new(actions, self.layout()), format!("keys.{game}."));
        for (name, key) in &self.settings {
            if let Some((action, key)) = name.strip_prefix(&prefix).zip(key.parse().ok()) {
                keymap.bind(action, key);
            }
        }
        keymap
    }

    /// Gives how long a key is held before it repeats, and the time between its repeats.
    pub fn key_repeat(&self) -> [Duration; 2] {
        [("keys.delay", 170), ("keys.rate", 33)].map(|(name, usual)| {
            let setting = self.settings.get(name).and_then(|value| value.parse().ok());
            Duration::from_millis(setting.unwrap_or(usual))
        })
    }

    pub fn has_motion(&self) -> bool {
        self.settings.get("motion").is_none_or(|value| value != "off")
    }

    /// Gives the time between frames. Narration needs longer than a game's own `default`.
    pub fn delay(&self, default: Duration) -> Duration {
        match self.options.delay {
            Some(milliseconds) => Duration::from_millis(milliseconds.into()),
            None if self.narrates() => Duration::from_secs(4),
            None => default,
        }
    }

    fn is_on(&self, name: &str) -> bool {
        self.settings.get(name).is_some_and(|value| value == "on")
    }
}
