//! Opens an analysis board beside a game or its review, and passes commands to it.

use super::autosaver::Urgency;
use super::launch::drive;
use super::live_game::{LiveGame, Parting};
use super::player_options::PlayerOptions;
use super::stop::Flow;
use crate::midend::{Branch, Command, Edit, Event, Game, Midend, span_of};
use crate::teaching::{Analysis, AnalysisStep, Diagram, Review};
use crate::words::{capitalised, minutes_and_seconds};

impl LiveGame<'_> {
    /// Runs an analysis board until the player comes back, and gives the events that tell of that.
    pub(super) fn open_analysis(&mut self, number: Option<usize>) -> Flow<Vec<Event>> {
        self.autosave(Urgency::Now)?;
        let mut board = match board_for(self.midend, &mut self.review, number) {
            Ok(board) => board,
            Err(cause) => return Ok(vec![Event::Refused(cause)]),
        };
        let mut events = board.resume();
        let running = self.session.referee.running_clock(self.midend);
        events.extend(running.map(|(side, left)| {
            let (name, left) = (self.midend.game.name_of(side), minutes_and_seconds(left));
            Event::Said(format!("{name}'s clock runs on, from {left}.").into())
        }));
        // The game's clocks run on, but its referee has no say on this board.
        let referee = std::mem::take(&mut self.session.referee);
        let mut live = LiveGame::new(self.entry, &mut board, events, self.session);
        live.analysis = Some(Analysis::default());
        let outcome = drive(&mut live);
        self.session.referee = referee;
        outcome?;
        self.midend.wording = self.session.wording();
        let reviewed = self.review.as_ref().filter(|_| self.midend.is_reviewed);
        Ok(match reviewed.and_then(Review::shown_move) {
            Some(number) => {
                vec![Event::Said(format!("Back in the review, at move {number}.").into())]
            }
            None if self.midend.game.is_finished() => {
                vec![Event::Said("Back at the end of the game.".into())]
            }
            None => {
                let place = if self.task.is_some() { "at the problem" } else { "in the game" };
                vec![
                    Event::Said(format!("Back {place}.").into()),
                    Event::Began { is_resumed: true },
                ]
            }
        })
    }

    pub(super) fn apply_in_analysis(&mut self, command: Command) -> Flow<Vec<Event>> {
        let events = match AnalysisStep::of(command) {
            AnalysisStep::Apply(command) => self.pass_on(command)?,
            AnalysisStep::GoTo(position) => go_to(&position, self.midend),
            AnalysisStep::LookDeeper => {
                self.analysis.iter_mut().for_each(|analysis| analysis.is_resting = false);
                Vec::new()
            }
            AnalysisStep::Back => {
                self.parting = Some(Parting::Left);
                Vec::new()
            }
        };
        if events.iter().any(Event::is_new_position) {
            self.analysis = Some(Analysis::default());
        }
        Ok(events)
    }

    /// Changes an analysis board. The error is the message to show.
    pub fn edit(&mut self, edit: Edit) -> Result<(), String> {
        self.midend.game.edit(edit).map_err(|cause| capitalised(&cause) + "!")?;
        self.analysis = Some(Analysis::default());
        Ok(())
    }
}

/// Makes the analysis board for the move with this `number`, or else for what the player last saw.
/// The error is the message to show.
pub fn board_for(
    midend: &Midend,
    review: &mut Option<Review>,
    number: Option<usize>,
) -> Result<Midend, String> {
    let reviewed = review.as_mut().filter(|_| midend.is_reviewed && number.is_none());
    let mut game = reviewed.and_then(Review::shown_game).unwrap_or_else(|| midend.game.clone());
    if let Some(number) = number {
        let start = span_of(&game, number)?.start;
        game.go_to(start);
    }
    let game = apart(&game)?;
    let seats = game.seats.clone();
    Ok(Midend::new(game, seats, PlayerOptions::default().players()))
}

/// Puts another position on an analysis board.
pub fn go_to(position: &str, board: &mut Midend) -> Vec<Event> {
    match board.game_at(position).and_then(|game| apart(&game)) {
        Ok(game) => {
            board.game = game;
            board.resume()
        }
        Err(cause) => vec![Event::Refused(cause)],
    }
}

/// Gives a step of a line from the move that a midend's review showed last, or else the refusal.
pub fn follow(
    review: &mut Option<Review>,
    midend: &Midend,
    branch: Branch,
    step: Option<usize>,
) -> Result<Diagram, String> {
    let review = review.as_mut().filter(|it| midend.is_reviewed && it.shown_move().is_some());
    review.ok_or("Type review and a move's number first.")?.follow(branch, step)
}

fn apart(game: &Game) -> Result<Game, String> {
    game.for_analysis().map_err(|cause| format!("This cannot be analysed: {cause}."))
}
