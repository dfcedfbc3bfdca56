//! The middle layer between a game and its front ends. It takes commands and gives events, has no
//! console, and is compiled once for all games.

mod action;
mod active;
mod advice;
mod coach;
mod command;
mod controls;
mod event;
mod game;
mod help;
mod kind;
mod moves;
mod notes;
mod players;
mod position;
mod report;
mod rivalry;
mod saves;
mod seats;
mod state;
#[cfg(test)]
mod tests;
mod typed;

pub use action::AnyAction;
pub use active::Span;
pub use advice::{Advice, Candidate, Explanation, Job};
pub use coach::{Coach, Contrast, Decision, Rate, Reason, ReviewTerms, Role, Verdict};
pub use command::{Branch, Choice, Command, FrontCommand};
pub use controls::{
    Binding, Controls, Cursor, KeyAction, Mode, Press, Reply, Scene, Situation, Timing,
};
pub use event::Event;
pub use game::{Game, Outcome};
pub use kind::{Change, Context, Facts, Setup, Wording, Words, set_next_level};
pub use moves::{NO_MOVE_TO_REVIEW, span_of};
pub use players::Players;
pub use position::{Edit, Positions, names_file};
pub use seats::learn;
pub use state::Midend;

use crate::drawing::read;
use crate::model::GameOver;
use crate::words::{Message, counted, first_word, wrapped};

pub const NO_GAME: &str = "No game is under way.";
pub const NO_MOVES: &str = "No move has been played yet.";

impl Midend {
    /// Gives the command on a line, a shared one or the game's own. A line of actions has none.
    pub fn commands_on(&mut self, line: &str) -> Option<Vec<Command>> {
        let (facts, is_finished) = (self.game.facts(), self.game.is_finished());
        match Command::parse(line) {
            // A solo game has no opponent, so it refuses this as it would any other wrong move.
            Some(Command::Computer(_)) if facts.sides == 1 && !is_finished => None,
            Some(command) => Some(vec![command]),
            None if is_finished && !facts.words_at_end.contains(&&*first_word(line).0) => None,
            None => match self.game.own_command(line, &self.wording) {
                Reply::Play(actions) => Some(actions.into_iter().map(Command::Play).collect()),
                Reply::Command(command) => Some(vec![command]),
                _ => None,
            },
        }
    }

    /// Gives a command for each action on a person's line, or else one that refuses the line.
    pub fn actions_on(&self, line: &str) -> Vec<Command> {
        match self.game.parse(&line.to_ascii_lowercase(), self.game.viewer()) {
            _ if self.game.is_finished() => vec![Command::Refuse(GameOver.to_string())],
            Ok(actions) => actions.into_iter().map(Command::Play).collect(),
            Err(cause) => vec![Command::Refuse(cause)],
        }
    }

    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        if let Err(cause) = self.obey(command) {
            self.events.push(Event::Refused(cause));
        }
        self.hide_secrets();
        std::mem::take(&mut self.events)
    }

    /// Carries out a command, or gives the reason for refusing it.
    fn obey(&mut self, command: Command) -> Result<(), String> {
        use Command::{Advise, Ai, Computer, Concede, Decided, GiveUp, Hint};
        match command {
            Advise(_) | Ai(_) | Computer(_) | Concede(_) | Decided(_) | GiveUp | Hint
                if self.game.is_finished() =>
            {
                return Err(NO_GAME.to_owned());
            }
            Command::Play(action) => self.play(&action)?,
            Command::Decided(choice) => self.accept(choice)?,
            Command::PlayRecord(kept, actions) => self.play_record(kept, &actions),
            Command::Replay(line) => self.replay(&line)?,
            Command::Undo(count) => self.step(true, count, None)?,
            Command::UndoFor(side) => self.step(true, 1, Some(side))?,
            Command::Redo(count) => self.step(false, count, None)?,
            Command::Retry(number) => self.retry(number)?,
            Command::GiveUp => self.give_up(),
            Command::Concede(side) => self.concede(side),
            Command::Wait => {}
            Command::New => self.leave(),
            Command::Restart => {
                if !self.game.is_finished() {
                    self.give_up();
                }
                self.leave();
            }
            Command::Ai(level) => self.hand_over(&level)?,
            Command::Computer(level) => {
                self.seat_computer(self.game.side_to_act().other(), &level)?
            }
            Command::Level(level) => self.set_level(&level)?,
            Command::TakeOver => self.take_over(),
            Command::Pause => self.pause(),
            Command::GoOn => self.is_paused = false,
            Command::Hint => {
                self.note_help();
                self.events.push(Event::Hint(self.game.advisor(self.game.side_to_act())));
            }
            Command::Help => self.events.push(Event::Help),
            Command::Board => self.events.push(Event::Board),
            Command::Moves => self.say(self.list_of_moves()),
            Command::Read(part) => self.say(self.read(&part)?),
            Command::Review(number) => {
                self.check_review(number)?;
                self.events.push(Event::Review(number));
            }
            Command::Follow(branch, step) => {
                self.check_review(None)?;
                self.events.push(Event::Follow(branch, step));
            }
            Command::Analyze(number) => self.open_analysis(number)?,
            Command::Back => return Err("No analysis board is open.".to_owned()),
            Command::From(position) => self.leave_for(&position)?,
            Command::Save { file, may_replace } => self.save(file, may_replace)?,
            Command::Say(message) => self.say(message),
            Command::Advise(message) => {
                self.note_help();
                self.say(message);
            }
            Command::Refuse(cause) => return Err(cause),
        }
        Ok(())
    }

    fn list_of_moves(&self) -> String {
        let mut played = self.game.actions_since(0, self.game.viewer());
        // The opponent sees this list too, so it has only the decisions, which both know.
        if self.game.is_screen_shared() {
            let is_public = |action: AnyAction| self.game.role(&action) == Role::Decision;
            played.retain(|(_, action)| self.game.read_move(action).is_some_and(is_public));
        }
        let actions = Vec::from_iter(played.into_iter().map(|(_, action)| action));
        match actions.len() {
            0 => NO_MOVES.to_owned(),
            count => {
                wrapped(&format!("{} so far: {}.", counted(count, "move"), actions.join(", ")))
            }
        }
    }

    fn read(&self, part: &str) -> Result<Message, String> {
        let viewer = self.game.viewer();
        match part {
            "" => Ok(wrapped(&self.game.describe(viewer, None)).into()),
            _ => self.game.look_at_cells(viewer, |cells| read(cells, part)),
        }
    }
}
