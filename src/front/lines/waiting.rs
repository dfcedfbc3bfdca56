//! A prompt that does not wait for ever, since a clock may run out or another terminal may move.

use super::Prompt;
use crate::console::Answer;
use crate::front::stop::Flow;
use crate::front::two_people::POLL;
use crate::midend::{Command, Event, FrontCommand};
use crate::model::Side;

impl Prompt<'_, '_> {
    /// Shows the question, or says who is being waited for. Gives whatever happens before a line
    /// comes, or `None` once the line can be read.
    pub(super) fn show_prompt_until_news(&mut self, question: &str) -> Flow<Option<Vec<Event>>> {
        let (midend, session) = (&*self.live.midend, &mut *self.live.session);
        let (referee, console) = (&session.referee, &mut session.console);
        if !referee.is_active(midend) {
            return Ok(console.show_prompt(question).map(|()| None)?);
        }
        let clocks = Side::BOTH.map(|side| {
            Some(format!("{} {}", midend.game.name_of(side), referee.clock_of(side, midend)?))
        });
        if let ([Some(first), Some(second)], false) = (clocks, midend.game.is_finished()) {
            console.say(format_args!("Time left: {first}, {second}."))?;
        }
        let waiting = referee.waiting_line(midend);
        // A script's next move is there before its turn, and waits for it.
        let is_move =
            |line: &str| Command::parse(line).is_none() && FrontCommand::parse(line).is_none();
        let is_ahead = waiting.is_some()
            && !referee.is_onlooker()
            && !console.reads_terminal()
            && matches!(console.peek_within(POLL), Some(Answer::Line(line)) if is_move(&line));
        console.show_prompt(&waiting.map_or(question.to_owned(), |line| line + " "))?;
        loop {
            let session = &mut *self.live.session;
            let time_left = session.referee.running_clock(self.live.midend).map(|(_, left)| left);
            let patience = match (&session.referee.shared, time_left) {
                (Some(_), _) => POLL,
                (None, Some(left)) => left,
                (None, None) => return Ok(None),
            };
            if session.referee.has_news() {
                // What has happened already is shown before any line is read.
            } else if is_ahead {
                session.console.flush().map(|()| std::thread::sleep(patience))?;
            } else if session.console.is_answered_within(patience)? {
                return Ok(None);
            }
            let news = self.live.apply(Command::Wait)?;
            if !news.is_empty() || self.live.parting.is_some() {
                return self.live.session.say("").map(|()| Some(news));
            }
        }
    }
}
