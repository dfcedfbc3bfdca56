//! Puts each ending and each review in the history, and tells of any new record.

use super::Round;
use crate::front::history::outcome;
use crate::front::review::Review;
use crate::front::statistics::title;
use crate::front::{Flow, Prompt};
use crate::model::{Rules, Seat, Side};
use crate::records::save::compose;
use crate::records::{Bests, Date, Day, Ending, GameResult, Ledger, Mistake, Name};
use crate::words::{clock_time, counted, listed, wrapped};

impl<G: Prompt> Round<'_, G> {
    /// Puts a game that has just ended in the history. Returns the lines that tell of it there.
    pub(super) fn record_ending(&mut self) -> Flow<Vec<String>> {
        if !G::HAS_GOAL
            || !self.current.is_finished()
            || !std::mem::take(&mut self.recorder.is_pending)
        {
            return Ok(Vec::new());
        }
        // A piped game matters only to the level of the next, and scripts play very many.
        if !self.session.console.is_terminal() && !self.host.seats.contains(&Seat::Auto) {
            return Ok(Vec::new());
        }
        let mut ending = self.ending();
        if ending.moves == 0 {
            return Ok(Vec::new());
        } else if !std::mem::replace(&mut self.recorder.is_rated, true) {
            self.host.rate_person(&ending);
        }
        if !self.session.console.is_terminal() {
            return Ok(Vec::new());
        }
        let mut ledger = Ledger::read().unwrap_or_default();
        // A finished game that is undone and then left stays as it ended, and this is a look back at it.
        if ending.result == GameResult::GaveUp && ledger.has_finished(ending.notes.id) {
            self.note_retry();
            ending.notes = self.notes();
        }
        if let Err(error) = ending.keep(&compose(&self.host.game, &self.current, None)) {
            self.leave_unfinished();
            self.session.console.warn(format_args!("warning: cannot record this game: {error}"))?;
            return Ok(Vec::new());
        }
        self.recorder.save = Some(ending.save_name());
        let mut lines = Vec::from_iter(news(&ending, ledger.bests(ending.level())));
        let is_daily = ending.notes.is_daily;
        ledger.endings.push(ending);
        let days = if is_daily { ledger.daily_streak(None, Day::today()) } else { 0 };
        lines.extend(
            (days > 1)
                .then(|| format!("That is {} in a row with a daily game.", counted(days, "day"))),
        );
        Ok(lines)
    }

    /// What follows the game's own last lines: the `news`, a line to share, and the tip.
    pub(super) fn tell_of_ending(&mut self, news: Vec<String>) -> Flow {
        if !G::HAS_GOAL || !self.current.is_finished() || self.current.history.played().is_empty() {
            return Ok(());
        }
        let by_keys = self.session.plays_by_keys();
        let time = self
            .notes()
            .time
            .filter(|_| !by_keys)
            .map(|time| format!("Time {}.", clock_time(time)));
        let news = wrapped(&Vec::from_iter(time.into_iter().chain(news)).join(" "));
        news.lines().try_for_each(|line| self.session.console.tip(line))?;
        if self.recorder.notes.is_daily {
            let ending = self.ending();
            let ((game, variant, opponent), date) = (ending.level(), Date(ending.seed));
            let outcome = outcome(&ending);
            self.say(format_args!(
                "cli-games daily {date}, {}: {outcome}",
                title(&game, &variant, &opponent)
            ))?;
        }
        // By keys, the bottom row names the review.
        if !by_keys {
            self.session.console.tip("Tip: type review to see the moves that mattered.")?;
        }
        Ok(())
    }

    /// Keeps a review's mean loss for `stats`, and its mistakes for practice.
    pub(super) fn record_review(&mut self, review: &Review<G>) -> Flow {
        let save =
            self.recorder.save.filter(|_| self.session.console.is_terminal() && self.has_person());
        let Some((save, loss)) = save.zip(review.mean_loss(self.persons_side())) else {
            return Ok(());
        };
        let is_mistake = |&number: &usize| review.verdict(number).is_some_and(|it| it.is_mistake);
        let kept = Ledger::keep_review(save.id, loss).and_then(|()| {
            // Practice starts with the last that was kept, so a game's come in the order of play.
            let mut mistakes = review.highlights().into_iter().rev().filter(is_mistake);
            mistakes.try_for_each(|number| Mistake { save, number }.keep())
        });
        kept.or_else(|error| {
            Ok(self
                .session
                .console
                .warn(format_args!("warning: cannot record this review: {error}"))?)
        })
    }

    fn ending(&self) -> Ending {
        let (side, game) = (self.persons_side(), &self.host.game);
        let outcome = self.current.outcome().expect("the game has ended");
        let is_for_two = self.current.seats[side.other()] == Seat::Human;
        // A move after the end plays on from a win, which nothing then takes away.
        let has_played_on = self.current.history.turns().iter().any(|turn| turn.is_over);
        let result = match (outcome.winner, self.current.given_up) {
            _ if has_played_on => GameResult::Won,
            (_, Some(quitter))
                if quitter == side || !matches!(self.current.seats[quitter], Seat::Program(_)) =>
            {
                GameResult::GaveUp
            }
            (Some(winner), _) if winner == side => GameResult::Won,
            (None, _) if G::State::SIDES == 2 => GameResult::Drawn,
            _ => GameResult::Lost,
        };
        let opponent = match (&self.current.seats[side.other()], G::State::LADDER) {
            _ if G::State::SIDES == 1 => String::new(),
            _ if is_for_two => "human".to_owned(),
            (Seat::Computer(level), Some(ladder)) => {
                ladder.level(ladder.number(*level)).to_string()
            }
            (Seat::Computer(level), None) => level.to_string(),
            _ => "program".to_owned(),
        };
        let mut high_score = 0;
        game.clone().observe(self.state(), &mut high_score);
        let name = |text: &str| Name::new(text).unwrap_or_default();
        Ending {
            date: name(&Date(Day::today().seed()).to_string()),
            game: name(G::NAME),
            variant: name(&game.variant(self.current.history.start())),
            opponent: name(&opponent),
            result,
            score: G::HAS_BEST_SCORE.then_some(if side == Side::First {
                outcome.score
            } else {
                -outcome.score
            }),
            high_score,
            moves: self.current.action_count(),
            seed: self.current.seed,
            notes: self.notes(),
            save: 0,
        }
    }
}

/// The records that an ending has set, given the `earlier` ones.
fn news(ending: &Ending, earlier: Bests) -> Option<String> {
    let now = earlier.with(ending);
    let told = |what: &str, now: Option<String>, earlier: Option<String>| {
        let before = earlier.as_ref().map_or(String::new(), |it| format!(" (it was {it})"));
        now.filter(|now| Some(now) != earlier.as_ref()).map(|now| format!("{what} {now}{before}"))
    };
    let score = |bests: Bests| bests.score.filter(|&it| it > 0.0).map(|it| it.to_string());
    let high = |bests: Bests| (bests.high_score > 0).then(|| bests.high_score.to_string());
    let records = [
        told("best time", now.time.map(clock_time), earlier.time.map(clock_time)),
        told("best score", score(now), score(earlier)),
        told("high score", high(now), high(earlier)),
    ];
    let records = Vec::from_iter(records.into_iter().flatten());
    (!records.is_empty()).then(|| format!("A new record: {}!", listed(records, "and")))
}
