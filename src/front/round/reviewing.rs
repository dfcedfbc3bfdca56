//! `review` and `retry` at the end of a game.

use super::Round;
use crate::front::review::{Coach, Review, Tracker};
use crate::front::{Flow, Prompt};
use crate::model::{Rules, Seat, Side, Visible};

impl<G: Prompt> Round<'_, G> {
    /// `number` is what followed the word, and may be empty.
    pub(super) fn review(&mut self, number: &str) -> Flow {
        let number = match self.checked_number(Some(number).filter(|it| !it.is_empty())) {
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
            _ if self.session.plays_by_keys() => self.step_through(&mut review, number),
            Some(number) => {
                let text = review.lesson(number).in_text(self.session);
                self.session.console.write(text.as_str()).map_err(Into::into)
            }
            None => self.say_summary(&mut review),
        };
        self.review = Some(review);
        shown
    }

    pub(super) fn retry(&mut self, number: &str) -> Flow {
        let number = match self.checked_number(Some(number)) {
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

    /// The error is the message to show.
    fn checked_number(&self, typed: Option<&str>) -> Result<Option<usize>, String> {
        Review::<G>::check_ready(&self.current)?;
        typed.map(|text| Review::<G>::typed_number(text, &self.current.history)).transpose()
    }

    /// Returns whether the game has any.
    fn say_fixed_lines(&mut self) -> Flow<bool> {
        let last = self.state().view(Side::First);
        let lines = G::Coach::default().fixed_lines(&last, &mut || true).unwrap_or_default();
        lines.iter().try_for_each(|(_, line)| self.say(line))?;
        Ok(!lines.is_empty())
    }

    /// The review is made once for each ending. It is `None` if the player has stopped it.
    fn take_review(&mut self) -> Flow<Option<Review<G>>> {
        if let Some(review) = self.review.take() {
            return Ok(Some(review));
        }
        let (mut game, tracker) = (self.current.clone(), Tracker::default());
        // A person who has lent a seat to the computer is still the one to learn.
        for side in Side::BOTH.into_iter().take(G::State::SIDES) {
            if self.host.seats[side] == Seat::Human && self.has_person() {
                game.seats[side] = Seat::Human;
            }
        }
        let (shown, key) =
            (tracker.clone(), if self.session.plays_by_keys() { "Esc" } else { "Enter" });
        let label = move |_| format!("{}. {key} stops it.", shown.text());
        let review = self.work(label, move |go_on| Review::of(game, &tracker, go_on))?.flatten();
        review.as_ref().map_or(Ok(()), |review| self.record_review(review))?;
        Ok(review)
    }

    fn say_summary(&mut self, review: &mut Review<G>) -> Flow {
        let summary = review.summary(self.narrates());
        self.say(format_args!("\n{summary}"))?;
        match review.highlights().first() {
            Some(number) => self.say(format_args!(
                "Type review {number} to see that move's board, or retry {number} to play on from it."
            )),
            None => Ok(()),
        }
    }
}
