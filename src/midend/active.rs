//! One game with its types erased. This is all that the midend and the front ends know of a game.

use std::any::Any;
use std::time::Duration;

use super::action::AnyAction;
use super::advice::{Advice, Candidate, Explanation, Job};
use super::coach::{Role, Verdict};
use super::controls::{Binding, Mode, Press, Reply, Situation};
use super::kind::{Facts, Wording};
use super::position::Edit;
use crate::drawing::{Cells, Space};
use crate::json::{Fields, Json};
use crate::model::{KeepGoing, Level, Seed, Side, Turn};
use crate::records::Notes;
use crate::records::save::Header;
use crate::words::Message;

/// Where an action stands among a game's moves.
#[derive(Clone, Copy)]
pub struct Span {
    pub side: Side,
    pub index: usize,
    /// The number of moves before the decision began, which is before any steering.
    pub start: usize,
    /// The number of moves before the next action, so that a count is seen as it was agreed.
    pub end: usize,
}

/// `TypedGame` is the only implementation. An error is the message to show. A `viewer` is the side
/// whose view is used, so nothing that it may not see comes out.
pub trait ActiveGame: Any + Send {
    fn facts(&self) -> &'static Facts;
    /// The copy has a new engine and new controls.
    fn copy(&self) -> Box<dyn ActiveGame>;
    fn swap_engines(&mut self, other: &mut dyn ActiveGame);

    // These methods need only the options, and so work before a game has started.
    fn start(&mut self, seed: Seed, number: usize);
    fn ai_level(&self) -> Level;
    fn set_level(&mut self, level: &str) -> Result<String, String>;
    /// The rules, followed by the game's own commands or else by its own keys.
    fn help(&self, has_keys: bool) -> String;

    // These methods tell of the moves so far.
    fn seed(&self) -> Seed;
    fn turn(&self) -> Turn;
    /// The turn at which each move was played.
    fn turns(&self) -> &[Turn];
    fn has_undone_moves(&self) -> bool;
    /// The number of first moves that were nobody's choice.
    fn opening(&self) -> usize;
    fn action_at(&self, index: usize) -> AnyAction;
    /// The winner if the game is over, and the first side's score.
    fn result(&self) -> (Option<Side>, f64);
    fn variant(&self) -> String;
    fn is_endless(&self) -> bool;
    fn compose_with(&self, header: Header, notes: Option<Notes>) -> String;
    fn gtp_set_up(&self) -> Vec<String>;

    // These methods make moves, and take them back.
    fn actions(&self) -> Vec<AnyAction>;
    fn every_action(&self) -> Vec<AnyAction>;
    fn parse(&self, line: &str, viewer: Side) -> Result<Vec<AnyAction>, String>;
    fn own_command(&mut self, line: &str, wording: &Wording) -> Reply<AnyAction>;
    fn check(&self, action: &AnyAction) -> Result<(), String>;
    /// Gives the move's narration, if there is a `listener`.
    fn act(&mut self, action: &AnyAction, listener: Option<Side>)
    -> Result<Option<String>, String>;
    /// Gives the last move as a save has it, with its chance.
    fn last_move(&self) -> String;
    /// Reads such a move, as the action that it was made from.
    fn read_move(&self, line: &str) -> Option<AnyAction>;
    /// Plays such a move just as it is, where `act` would work its chance out again.
    fn replay(&mut self, line: &str, listener: Option<Side>) -> Result<Option<String>, String>;
    /// Goes to the position after so many moves, which may include undone ones.
    fn go_to(&mut self, played: usize);
    /// Goes back or on by `count` of the turns that `stops_at` accepts, and counts the moves.
    fn step(&mut self, goes_back: bool, count: usize, stops_at: &dyn Fn(Turn) -> bool) -> usize;
    fn end_opening(&mut self);
    fn observe(&mut self, high_score: &mut u32);

    // These methods replace the position. Their errors are causes, as in `Positions`.
    fn read_board(&mut self, rows: &[&str]) -> Result<(), String>;
    /// Takes another seed, and makes up all that the viewer cannot see.
    fn make_up_secrets(&mut self, viewer: Side, seed: Seed) -> Result<(), String>;
    fn edit(&mut self, edit: Edit) -> Result<(), String>;

    // These methods show the position.
    fn draw(&mut self, viewer: Side, space: Space);
    fn with_cells(&self, viewer: Side, look: &mut dyn FnMut(&Cells));
    fn fields(&self, viewer: Side) -> Fields;
    fn symbols(&self) -> Json;
    fn status(&self, viewer: Side) -> Option<String>;
    /// Tells the position in words, or how it differs from the one `before`.
    fn describe(&self, viewer: Side, before: Option<&dyn Any>) -> String;
    fn pose(&self, viewer: Side) -> String;
    /// Gives the view as it is now, for `describe` to compare a later one with.
    fn snapshot(&self, viewer: Side) -> Box<dyn Any>;
    fn announce_by(&self, name: &str, action: &AnyAction) -> String;
    fn ending(&self, viewer: Side) -> Vec<String>;
    /// Tells how the side with this name has won.
    fn victory(&self, winner: Side, name: &str) -> String;
    /// With the names of two people at one screen, views hide what either may not see.
    fn share_screen(&mut self, names: Option<[String; 2]>);
    fn is_screen_shared(&self) -> bool;

    // These methods work the controls.
    fn press(&mut self, viewer: Side, press: Press, situation: Situation) -> Reply<AnyAction>;
    /// Gives the screen's status, made from the `usual` one, and the keys for its bottom row.
    fn captions(&self, viewer: Side, now: Situation, usual: String)
    -> (String, &'static [Binding]);
    fn mode(&self, viewer: Side) -> Mode;
    fn tick(&mut self, viewer: Side, elapsed: Duration) -> Option<AnyAction>;
    fn pause_controls(&mut self);

    // These methods ask the engine and the coach. Those that take a span move through the game.
    fn choose(
        &mut self,
        side: Side,
        level: Level,
        threads: usize,
        _: KeepGoing,
    ) -> Option<AnyAction>;
    fn advisor(&self, side: Side) -> Job<Advice>;
    fn analyst(&self, side: Side, budget: f64, most: usize) -> Job<Vec<Candidate>>;
    fn role(&self, action: &AnyAction) -> Role;
    /// Judges an action. A whole game is judged quickest from its last action to its first.
    fn judge(&mut self, span: Span, budget: f64, keep_going: KeepGoing) -> Verdict;
    /// Gives what a move cost, as words after "which", and the reason.
    fn explain(&mut self, span: Span, _: &Verdict, _: KeepGoing) -> (String, Explanation);
    /// Gives the decision at `span` as one action, and leaves the game standing before it.
    fn decision_at(&mut self, span: Span) -> AnyAction;
    /// Names an action of the side to move.
    fn name(&self, action: &AnyAction) -> Message;
}
