//! What happens between a player's commands: the clocks run, and another terminal may move.

use std::time::{Duration, Instant};

use super::shared_game::SharedGame;
use crate::front::stop::Flow;
use crate::midend::{Choice, Command, Event, Midend};
use crate::model::Side;
use crate::words::minutes_and_seconds;

/// A shared file is looked at this often, since no one way to be told of a change works everywhere.
pub const POLL: Duration = Duration::from_millis(50);

/// Every command of a game passes through the referee, who adds nothing to a plain game.
#[derive(Default)]
pub struct Referee {
    pub shared: Option<SharedGame>,
    /// The running clock has been charged up to this moment.
    charged_until: Option<Instant>,
}

impl Referee {
    /// Whether anything may happen without a command.
    pub fn is_active(&self, midend: &Midend) -> bool {
        self.shared.is_some() || midend.game.clocks.is_some()
    }

    pub fn has_news(&self) -> bool {
        self.shared.as_ref().is_some_and(SharedGame::has_news)
    }

    pub fn is_onlooker(&self) -> bool {
        self.shared.as_ref().is_some_and(|shared| shared.seat.is_none())
    }

    /// Says who is being waited for, if the next step is not this terminal's.
    pub fn waiting_line(&self, midend: &Midend) -> Option<String> {
        self.shared.as_ref()?.waiting_line(midend)
    }

    /// Starts the clocks, as a game begins.
    pub fn start(&mut self) {
        self.charged_until = Some(Instant::now());
    }

    /// Gives the side whose clock runs, and its time at this moment.
    pub fn running_clock(&self, midend: &Midend) -> Option<(Side, Duration)> {
        let has_begun = self.shared.as_ref().is_none_or(SharedGame::have_both_joined);
        let (side, left) = midend.running_clock().filter(|_| has_begun)?;
        Some((
            side,
            left.saturating_sub(self.charged_until.map_or(Duration::ZERO, |time| time.elapsed())),
        ))
    }

    /// Shows a side's clock, if the game has clocks.
    pub fn clock_of(&self, side: Side, midend: &Midend) -> Option<String> {
        let running = self.running_clock(midend).filter(|(runner, _)| *runner == side);
        Some(minutes_and_seconds(running.map_or(midend.game.clocks?.left[side], |(_, left)| left)))
    }

    /// Applies a command, unless the game has moved on or been lost on time before it came.
    pub fn apply(&mut self, command: Command, midend: &mut Midend) -> Flow<Vec<Event>> {
        if let Command::Decided(Choice::NotStarted(cause)) = &command {
            return Err(anyhow::anyhow!("player {} {cause}", midend.game.side_to_act()).into());
        } else if !self.is_active(midend) {
            return Ok(midend.apply(command));
        }
        let running = self.running_clock(midend);
        running.inspect(|&(side, left)| midend.set_time_left(side, left));
        let late = running.filter(|(_, left)| left.is_zero()).map(|(side, _)| side);
        let events = match (&mut self.shared, late) {
            (Some(shared), _) => shared.apply(command, late, midend),
            (None, Some(side)) => Ok(midend.apply(Command::Concede(side))),
            (None, None) => Ok(midend.apply(command)),
        };
        // Without its file the game is an ordinary one, which is kept among the unfinished.
        self.shared.take_if(|_| events.is_err());
        self.start();
        events
    }
}
