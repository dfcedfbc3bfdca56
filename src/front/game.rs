//! What every front end needs of a game besides its rules and its set-up, chiefly its parser.

use std::fmt::Display;

use super::Board;
use super::practice::PuzzleMaker;
use super::review::{Coach, RecordReader};
use crate::model::{Level, Rules};
use crate::records::Setup;

type GtpSetUp<S> = fn(start: &S) -> Vec<String>;

pub type ActionOf<G> = <<G as Setup>::State as Rules>::Action;

pub trait Game: Setup<State: Rules<Action: Display, View: Board>> {
    /// The words that start its own commands, as `first_word` finds them.
    type Command: clap::ValueEnum;
    /// What judges its moves, in a review and in practice.
    type Coach: Coach<Self::State>;

    /// The level that a person gets who names no opponent. Without one, two people play.
    const USUAL_OPPONENT: Option<Level> = None;
    /// Whether it can be won or lost, as the games of a series must be.
    const HAS_GOAL: bool = true;
    /// Where the rules set no end, a program may take this many actions. It then loses, if it can.
    const MAX_ACTIONS: usize = usize::MAX;
    /// The commands that set up a GTP engine's board, if the protocol can play this game.
    const GTP_SET_UP: Option<GtpSetUp<Self::State>> = None;
    /// Whether a higher score is better play, and so makes a record.
    const HAS_BEST_SCORE: bool = true;
    /// Its maker of positions for practice, if it has proofs for them.
    const MAKE_PUZZLE: Option<PuzzleMaker<Self>> = None;
    /// Its reader of other programs' records, if there is such a format.
    const READ_RECORD: Option<RecordReader<Self>> = None;

    /// The actions on a trimmed, lower-case line. The error is the message to show.
    fn parse(line: &str, state: &Self::State) -> Result<Vec<ActionOf<Self>>, String>;

    /// The level at which the computer plays for a person who names none.
    fn ai_level(&self) -> Level {
        if Self::State::SIDES == 2 { Level::Hard } else { Level::Best }
    }

    /// Obeys `level` in a solo game, and gives the line to say either way.
    fn set_level(&mut self, _level: &str) -> Result<String, String> {
        Err("This game has no levels.".to_owned())
    }

    /// The board, level or mode of a game with this start, by which records are kept apart. It is one
    /// word of up to 24 lower-case letters, digits and hyphens, or empty.
    fn variant(&self, _start: &Self::State) -> String {
        String::new()
    }

    /// Called with each position, for what outlasts undo. `high_score` outlasts these options too.
    fn observe(&mut self, _state: &Self::State, _high_score: &mut u32) {}
}
