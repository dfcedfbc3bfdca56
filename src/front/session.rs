//! What lasts from one game to the next: the console, the shared options, seeds and high scores.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::time::Duration;

use super::command;
use super::settings::Settings;
use super::{Flow, Stop};
use crate::console::{Abilities, Answer, ColorChoice, Console, Screen, Text};
use crate::model::Seed;
use crate::records::{AutosaveStore, Day, Ledger};

pub const NO_GAME: &str = "No game is under way.";

#[derive(clap::Args, Clone, Copy, Default)]
#[command(next_help_heading = "Options of every game")]
pub struct Options {
    /// The same seed and input give the same game
    #[arg(long, global = true, value_name = "N")]
    seed: Option<Seed>,

    /// Today's game, the same for everyone: the seed is your date
    #[arg(long, global = true, conflicts_with = "seed")]
    daily: bool,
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

/// Where each game's seed comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seeding {
    /// The first seed is short and random, and each leads to the next.
    Random,
    /// The user has chosen the first seed, and each leads to the next.
    Given,
    /// Each seed is long and random, and leads to no other.
    Secret,
}

pub struct Session {
    pub console: Console,
    pub autosaves: AutosaveStore,
    pub from_menu: bool,
    /// Whether a program reads the output, so that no question may be asked.
    pub is_for_programs: bool,
    /// Whether the games are those of a `match`, which measures a player on many deals.
    pub is_match: bool,
    options: Options,
    /// They are empty unless a person plays on a terminal.
    pub settings: Settings,
    wants_keys: bool,
    seed: Seed,
    next_seed: Seed,
    seeding: Seeding,
    high_scores: BTreeMap<&'static str, u32>,
}

impl Session {
    pub fn new(console: Console) -> Self {
        let seed = Seed::unpredictable();
        Self {
            autosaves: AutosaveStore::in_state_folder(),
            console,
            from_menu: false,
            is_for_programs: false,
            is_match: false,
            options: Options::default(),
            settings: Settings::default(),
            wants_keys: false,
            seed,
            next_seed: seed,
            seeding: Seeding::Random,
            high_scores: BTreeMap::new(),
        }
    }

    /// Lays `options` over those in force, and returns the earlier ones for `restore_options`.
    pub fn apply_options(&mut self, options: Options) -> Options {
        let earlier = self.options;
        self.options.daily = options.daily || (earlier.daily && options.seed.is_none());
        let today = self.options.daily.then(|| Day::today().seed());
        if let Some(seed) = options.seed.or(today) {
            (self.next_seed, self.seeding) = (seed, Seeding::Given);
        }
        self.options.narrate = options.narrate || (earlier.narrate && !options.no_narrate);
        self.options.no_narrate |= options.no_narrate || options.keys;
        self.options.no_keys |= options.no_keys;
        self.options.keys |= options.keys;
        self.wants_keys &= !options.no_keys;
        self.options.color = options.color.or(earlier.color);
        self.options.delay = options.delay.or(earlier.delay);
        self.console.show_waits(!self.narrates());
        earlier
    }

    pub fn restore_options(&mut self, earlier: Options) {
        self.options = earlier;
        self.console.show_waits(!self.narrates());
    }

    /// A flag outranks a setting. Keys that cannot be had are passed over in silence.
    pub fn adopt_settings(&mut self, settings: Settings) {
        let was_on = std::mem::replace(&mut self.settings, settings).is_on("keys");
        if self.settings.is_on("keys") != was_on && !self.options.keys && !self.options.no_keys {
            self.wants_keys = !was_on && self.console.can_open_screen();
        }
        self.console.show_waits(!self.narrates());
    }

    pub fn is_daily(&self) -> bool {
        self.options.daily
    }

    pub fn end_daily(&mut self) {
        self.options.daily = false;
    }

    /// Warns of each line that is damaged.
    pub fn read_ledger(&mut self) -> Flow<Ledger> {
        let ledger = Ledger::read()?;
        ledger.warnings.iter().try_for_each(|warning| self.console.warn(warning))?;
        Ok(ledger)
    }

    pub fn narrates(&self) -> bool {
        self.options.narrate || (self.settings.is_on("narrate") && !self.options.no_narrate)
    }

    pub fn plays_by_keys(&self) -> bool {
        self.wants_keys && !self.narrates()
    }

    pub fn why_not_keys(&self) -> Option<&'static str> {
        match self.console.can_open_screen() {
            _ if self.narrates() => {
                Some("keys draw on the screen, so they cannot go with --narrate")
            }
            true => None,
            false => {
                Some("keys need a terminal that can move its cursor, for both input and output")
            }
        }
    }

    /// The error is the cause of a refusal.
    pub fn turn_to_keys(&mut self) -> Result<(), &'static str> {
        self.why_not_keys().map_or(Ok(()), Err)?;
        self.wants_keys = true;
        Ok(())
    }

    pub fn obey_keys_command(&mut self) -> Flow {
        self.turn_to_keys().or_else(|cause| self.say(format_args!("Sorry, {cause}.")))
    }

    /// The caller shows the position, so the screen leaves none behind.
    pub fn turn_to_lines(&mut self) -> Flow {
        self.screen()?.keep(None);
        self.wants_keys = false;
        Ok(self.console.close_screen()?)
    }

    pub fn screen(&mut self) -> Flow<&mut Screen> {
        Ok(self.console.screen(self.colour())?)
    }

    pub fn abilities(&self) -> Abilities {
        self.console.abilities(self.colour())
    }

    fn colour(&self) -> ColorChoice {
        self.options.color.or(self.settings.colour()).unwrap_or(ColorChoice::Auto)
    }

    /// The time between frames. Speech needs longer than a game's own `default`.
    pub fn delay(&self, default: Duration) -> Duration {
        match self.options.delay {
            Some(milliseconds) => Duration::from_millis(milliseconds.into()),
            None if self.narrates() => Duration::from_secs(4),
            None => default,
        }
    }

    pub fn text(&self) -> Text {
        self.console.text(self.colour())
    }

    /// The current game's seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The seed that the next game will have.
    pub fn coming_seed(&self) -> Seed {
        self.next_seed
    }

    pub fn take_next_seed(&mut self) -> Seed {
        self.go_on_from_seed(self.next_seed);
        self.seed
    }

    pub fn go_on_from_seed(&mut self, seed: Seed) {
        let next = if self.seeding == Seeding::Secret { Seed::secret() } else { seed.next() };
        (self.seed, self.next_seed) = (seed, next);
    }

    /// A program is told each game's seed at its end, and must learn nothing of the games to come.
    pub fn keep_seeds_secret(&mut self) {
        if self.seeding == Seeding::Random {
            (self.next_seed, self.seeding) = (Seed::secret(), Seeding::Secret);
        }
    }

    /// A game's high score, which lasts for as long as the program runs.
    pub fn high_score(&mut self, game: &'static str) -> &mut u32 {
        self.high_scores.entry(game).or_default()
    }

    pub fn say(&mut self, line: impl Display) -> Flow {
        Ok(self.console.say(line)?)
    }

    pub fn say_each(&mut self, lines: Vec<String>) -> Flow {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// The end of input, `quit` and `menu` leave from here.
    pub fn ask(&mut self, prompt: &str) -> Flow<String> {
        line_or_leave(self.console.ask(prompt)?)
    }
}

pub fn line_or_leave(answer: Answer) -> Flow<String> {
    match answer {
        Answer::EndOfInput => Err(Stop::Exit),
        Answer::Line(line) => command::leave_if_asked(&line).map(|()| line),
    }
}
