//! `review` and `retry` at the end of a game.

use super::Round;
use super::recording::record_review;
use crate::front::keys::step_through;
use crate::front::review::{Coach, Lessons, Review, Tracker, checked_number};
use crate::front::{Flow, Prompt, Session};
use crate::model::{Rules, Seat, Side, Visible};

impl<G: Prompt> Round<'_, G> {
    /// `number` is what followed the word, and may be empty.
    pub(super) fn review(&mut self, number: &str) -> Flow {
        let number =
            match checked_number::<G>(Some(number).filter(|it| !it.is_empty()), &self.current) {
                Ok(number) => number,
                Err(message) => return self.say(message),
            };
        if number.is_none() && !self.session.console.is_terminal() && self.say_fixed_lines()? {
            return Ok(());
        }
        let Some(mut review) = self.take_review()? else {
            return self.say("The review was stopped.");
        };
        let shown = match number {
            _ if self.session.plays_by_keys() => {
                step_through(&mut review, number, self.session).map(|line| self.desk.typed = line)
            }
            Some(number) => review.lesson(number).say(self.session),
            None => say_summary(&mut review, self.session),
        };
        self.review = Some(review);
        shown
    }

    pub(super) fn retry(&mut self, number: &str) -> Flow {
        let number = match checked_number::<G>(Some(number), &self.current) {
            Ok(number) => number.unwrap_or(1),
            Err(message) => return self.say(message),
        };
        let before = self.state().clone();
        Review::<G>::go_back_to(number, &mut self.current);
        self.note_retry();
        self.note_new_position();
        self.desk.pause();
        self.show_changed(&before, &format!("Back before move {number}."))
    }

    /// Returns whether the game has any.
    fn say_fixed_lines(&mut self) -> Flow<bool> {
        let last = self.state().view(Side::First);
        let lines = G::Coach::default().fixed_lines(&last, self.history().opening(), &mut || true);
        for (_, line) in &lines {
            self.say(line)?;
        }
        Ok(!lines.is_empty())
    }

    /// The review is made once for each ending. It is `None` if the player has stopped it.
    fn take_review(&mut self) -> Flow<Option<Review<G>>> {
        if let Some(review) = self.review.take() {
            return Ok(Some(review));
        }
        let (mut game, tracker) = (self.current.clone(), Tracker::default());
        // A person who has lent a seat to the computer is still the one to learn.
        for &side in &Side::BOTH[..G::State::SIDES] {
            if self.host.seats[side] == Seat::Human && self.has_person() {
                game.seats[side] = Seat::Human;
            }
        }
        let (shown, key) =
            (tracker.clone(), if self.session.plays_by_keys() { "Esc" } else { "Enter" });
        let label = move |_| format!("{}. {key} stops it.", shown.text());
        let review = self.work(&label, move |go_on| Review::of(game, &tracker, go_on))?.flatten();
        if let (Some(review), Some(save), true) = (&review, self.recorder.save, self.has_person()) {
            record_review(&review.findings, self.persons_side(), save, self.session)?;
        }
        Ok(review)
    }
}

fn say_summary(review: &mut dyn Lessons, session: &mut Session) -> Flow {
    let summary = review.summary(session.narrates());
    session.say(format_args!("\n{summary}"))?;
    match review.findings().highlights().first() {
        Some(number) => session.say(format_args!(
            "Type review {number} to see that move's board, or retry {number} to play on from it."
        )),
        None => Ok(()),
    }
}
