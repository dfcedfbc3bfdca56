//! What a kind of game gives the midend besides its rules: its set-up and its words.

use std::time::Duration;

use super::coach::{Coach, ReviewTerms};
use super::controls::{Controls, KeyAction, Reply};
use super::position::Positions;
use crate::console::Text;
use crate::drawing::Board;
use crate::files::FileError;
use crate::model::{Engine, History, Ladder, Level, Rules, Seed, SeededGame};
use crate::records::{Save, SavedStart};
use crate::words::listed;

pub type ActionOf<K> = <<K as Setup>::State as Rules>::Action;
pub type ViewOf<K> = <<K as Setup>::State as Rules>::View;
pub type KeyboardOf<K> = <ViewOf<K> as Board>::Keyboard;

/// A game's constants as values, so that code which needs them is compiled once.
pub struct Facts {
    /// The name in saves, on the command line and in the menu.
    pub name: &'static str,
    /// A person who names no opponent meets this level. Without one, two people play.
    pub usual_opponent: Option<Level>,
    /// Prompts call the sides by these words, unless the players have names.
    pub side_names: [&'static str; 2],
    /// A game without a goal has no result, so it has no match, review or record.
    pub has_goal: bool,
    /// A best score is recorded only in a game where a higher score means better play.
    pub has_best_score: bool,
    /// A program may take this many actions. It then loses, or stops in a game with no goal.
    pub max_actions: usize,
    /// Play can change these options of a save, so they do not tell two games apart.
    pub changing_options: &'static [&'static str],
    /// The time between moves when only the computer plays.
    pub watching_delay: Duration,
    /// These words start the game's own commands that need a game under way.
    pub words_in_play: &'static [&'static str],
    /// These words start the game's own commands that work after its end too.
    pub words_at_end: &'static [&'static str],
    /// A save names so many players. A puzzle's save names none, so it always opens for a person.
    pub saved_seats: usize,
    // `Facts::of` takes the rest from the game's types.
    pub sides: usize,
    pub has_secrets: bool,
    pub ladder: Option<Ladder>,
    pub has_gtp: bool,
    pub has_editor: bool,
    pub keys: &'static [KeyAction],
    pub review: ReviewTerms,
    pub lessons: &'static [&'static str],
}

impl Facts {
    pub const fn of<K: Positions>(name: &'static str) -> Self {
        Self {
            name,
            usual_opponent: None,
            side_names: ["player 1", "player 2"],
            has_goal: true,
            has_best_score: true,
            max_actions: usize::MAX,
            changing_options: &[],
            watching_delay: Duration::from_millis(600),
            words_in_play: &[],
            words_at_end: &[],
            saved_seats: K::State::SIDES,
            sides: K::State::SIDES,
            has_secrets: K::State::HAS_SECRETS,
            ladder: <K::State as Rules>::Engine::LADDER,
            has_gtp: K::GTP_SET_UP.is_some(),
            has_editor: K::HAS_EDITOR,
            keys: KeyboardOf::<K>::KEYS,
            review: K::State::REVIEW,
            lessons: K::State::LESSONS,
        }
    }
}

type GtpSetUp<S> = fn(start: &S) -> Vec<String>;

/// A game's options, which last from one game to the next: how they start one, and how it is saved.
pub trait Setup: Clone + Send + 'static {
    type State: Coach<View: Board<Keyboard: Controls<Self::State>>>;

    const FACTS: Facts;
    /// The commands that set up a GTP engine's board, if the protocol can play this game.
    const GTP_SET_UP: Option<GtpSetUp<Self::State>> = None;

    /// Lays out a game. `number` counts those before it, for a game that has a file to play first.
    fn start(&mut self, seed: Seed, number: usize) -> History<Self::State>;

    /// Gives what a save needs besides the seed, the seats and the moves.
    fn save(&self, _start: &Self::State) -> SavedStart {
        SavedStart::default()
    }

    fn restore(save: &Save) -> Result<(Self, Self::State), FileError>;

    /// Names the board, level or mode of a game with this start, by which records are kept apart.
    /// The name is one word of up to 24 lower-case letters, digits and hyphens, or is empty.
    fn variant(&self, _start: &Self::State) -> String {
        String::new()
    }

    /// Whether play that goes on from a win might last for hours, so that a match must stop there.
    fn is_endless(&self) -> bool {
        false
    }

    /// The level at which the computer plays for a person who names none.
    fn ai_level(&self) -> Level {
        if Self::State::SIDES == 2 { Level::Hard } else { Level::Best }
    }

    /// Obeys `level` in a solo game. The answer and the error are both lines to show.
    fn set_level(&mut self, _level: &str) -> Result<String, String> {
        Err("This game has no levels.".to_owned())
    }

    /// Sees each position, to keep what outlasts undo. `high_score` outlasts these options too.
    fn observe(&mut self, _state: &Self::State, _high_score: &mut u32) {}
}

/// What a game reads and says. Every front end takes its words from here.
pub trait Words: Positions {
    /// The lines of `help` on the game's moves and its own commands.
    const COMMANDS: &str;

    /// The rules in a few lines, for `help` at the prompt and on the screen.
    fn rules(&self) -> String;

    /// Fits the lines of help on commands or keys to these options, if they depend on them.
    fn fit_help(&self, lines: &str) -> String {
        lines.to_owned()
    }

    /// The actions on a trimmed, lower-case line. The error is the message to show.
    fn parse(line: &str, view: &ViewOf<Self>) -> Result<Vec<ActionOf<Self>>, String>;

    /// Answers the game's own commands. The line is trimmed, and in its own letter case.
    fn command(_line: &str, _context: Context<Self::State>) -> Reply<ActionOf<Self>> {
        Reply::Unused
    }

    /// Gives the line to show below the board, if the game has one.
    fn status(&self, _view: &ViewOf<Self>) -> Option<String> {
        None
    }

    /// The line that tells the computer's action, in place of the prompt.
    fn announce(name: &str, action: &ActionOf<Self>) -> String {
        match Self::State::SIDES {
            1 => format!("AI plays {action}."),
            _ => format!("{name} plays {action}."),
        }
    }

    /// Tells the position in sentences, for `--narrate` and `read`.
    fn narrate(view: &ViewOf<Self>, change: Change<Self::State>) -> String;

    /// Tells a position that is set as a problem, with no remark that would give its answer away.
    fn pose(view: &ViewOf<Self>) -> String {
        Self::narrate(view, Change::None)
    }

    /// Tells how a game for two was won. The view is the winner's.
    fn victory(_view: &ViewOf<Self>, winner: &str) -> String {
        format!("{winner} wins!")
    }

    /// The lines before `Play again?`. The position is not over if the player gave up. The screen
    /// has keys for everything, so it leaves out a line that starts with `Type`.
    fn ending(&self, view: &ViewOf<Self>) -> Vec<String>;
}

/// What has led to a position that is to be told. Each view here is the one before the change.
pub enum Change<'a, S: Rules> {
    /// The whole position is asked for.
    None,
    Played(&'a S::View, S::Move),
    Jumped(&'a S::View),
}

/// What a game's own command may use.
pub struct Context<'a, S: Rules> {
    pub game: &'a SeededGame<S>,
    pub engine: &'a mut S::Engine,
    pub wording: &'a Wording,
}

/// The form in which a front end wants its text.
#[derive(Clone)]
pub struct Wording {
    /// Sentences stand in place of boards.
    pub narrates: bool,
    /// An empty text, in colour or plain, to copy and write in.
    pub blank: Text,
}

impl Default for Wording {
    fn default() -> Self {
        Self { narrates: false, blank: Text::new(false) }
    }
}

/// Answers `level` in a game whose levels make the `thing` to be solved.
pub fn set_next_level<L: clap::ValueEnum>(
    typed: &str,
    thing: &str,
    set: impl FnOnce(L),
) -> Result<String, String> {
    let name = |level: &L| {
        level.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned())
    };
    let level = L::from_str(typed, true).map_err(|_| {
        format!("Please enter {} as the level!", listed(L::value_variants().iter().map(name), "or"))
    })?;
    let answer = format!("The next {thing} will be {}. Type new to start it.", name(&level));
    set(level);
    Ok(answer)
}
