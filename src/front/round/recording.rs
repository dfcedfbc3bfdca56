//! Puts each ending and each review in the history, and tells of any new record.

use std::fmt::Display;
use std::time::Duration;

use super::{Round, Urgency};
use crate::front::history::outcome;
use crate::front::review::Findings;
use crate::front::statistics::title;
use crate::front::{Flow, Profile, Prompt, Session};
use crate::model::{Seat, Side};
use crate::records::save::compose;
use crate::records::{Bests, Date, Day, Ending, GameResult, Ledger, Mistake, Name, Save, SaveName};
use crate::words::{clock_time, counted, listed, wrapped};

impl<G: Prompt> Round<'_, G> {
    /// Whether the game has an ending that the history does not hold yet.
    pub(super) fn awaits_record(&self) -> bool {
        G::HAS_GOAL && self.current.is_finished() && self.recorder.is_pending
    }

    /// Puts a game that has just ended in the history. Returns the lines that tell of it there.
    pub(super) fn record_ending(&mut self) -> Flow<Vec<String>> {
        if !self.awaits_record() {
            return Ok(Vec::new());
        }
        // The last move is kept first, so that a kill or a failure below loses nothing.
        self.autosave(Urgency::Now)?;
        self.recorder.is_pending = false;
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
        let text = compose(&self.host.game, &self.current, None);
        self.note_earlier_plays(&ending, &Save::composed(&text), &ledger);
        ending.notes = self.notes();
        let kept = ending.keep(&text);
        // After a failure, the way out of this game tries again.
        (self.recorder.is_pending, self.autosaver.holds_ending) = (kept.is_err(), kept.is_err());
        if let Err(error) = kept {
            self.session.console.warn(format_args!("warning: cannot record this game: {error}"))?;
            return Ok(Vec::new());
        }
        self.recorder.save = Some(ending.save_name());
        Ok(news(ending, &mut ledger))
    }

    fn note_earlier_plays(&mut self, ending: &Ending, save: &Save, ledger: &Ledger) {
        match ledger.last_finish(ending.notes.id) {
            // A finished game that is undone and then left stays as it ended, and this is a look back.
            Some(_) if ending.result == GameResult::GaveUp => return self.note_retry(),
            // The player has seen how it ends, as when another window has finished the same save.
            Some(_) if !self.has_played_on() => self.note_help(),
            _ => {}
        }
        let is_replay = self.as_saved_game(save).is_replay(ending, ledger, &self.session.autosaves);
        self.recorder.notes.is_replay |= is_replay;
    }

    /// Whether a move has been made after a win, which nothing then takes away.
    fn has_played_on(&self) -> bool {
        self.current.history.turns().iter().any(|turn| turn.is_over)
    }

    /// What follows the game's own last lines: the `news`, a line to share, and the tip.
    pub(super) fn tell_of_ending(&mut self, news: Vec<String>) -> Flow {
        if !G::HAS_GOAL || !self.current.is_finished() || self.current.history.played().is_empty() {
            return Ok(());
        }
        let daily = self.recorder.notes.is_daily.then(|| self.ending());
        tell(self.notes().time, news, daily, self.session)
    }

    fn ending(&self) -> Ending {
        let (side, game, current) = (self.persons_side(), &self.host.game, &self.current);
        let (outcome, profile) =
            (current.outcome().expect("the game has ended"), Profile::of::<G>());
        let has_quit =
            |quitter| quitter == side || !matches!(current.seats[quitter], Seat::Program(_));
        let result = match outcome.points(side, profile.sides) {
            _ if self.has_played_on() => GameResult::Won,
            _ if current.given_up.is_some_and(has_quit) => GameResult::GaveUp,
            1.0 => GameResult::Won,
            0.0 => GameResult::Lost,
            _ => GameResult::Drawn,
        };
        let mut high_score = 0;
        game.clone().observe(self.state(), &mut high_score);
        Ending {
            date: name(&Date(Day::today().seed())),
            game: name(&G::NAME),
            variant: name(&game.variant(current.history.start())),
            opponent: opponent(&current.seats[side.other()], &profile),
            result,
            score: G::HAS_BEST_SCORE.then_some(outcome.score_of(side)),
            high_score,
            moves: current.action_count(),
            seed: current.seed,
            notes: self.notes(),
            save: 0,
        }
    }
}

fn name(text: &dyn Display) -> Name {
    Name::new(&text.to_string()).unwrap_or_default()
}

fn opponent(seat: &Seat, game: &Profile) -> Name {
    match (seat, game.ladder) {
        _ if game.sides == 1 => Name::default(),
        (Seat::Human, _) => name(&"human"),
        (Seat::Computer(level), Some(ladder)) => name(&ladder.level(ladder.number(*level))),
        (Seat::Computer(level), None) => name(level),
        _ => name(&"program"),
    }
}

/// The lines on any record that an ending has set, and on a run of daily games.
fn news(ending: Ending, ledger: &mut Ledger) -> Vec<String> {
    let mut lines = Vec::from_iter(new_records(&ending, ledger.bests(ending.level())));
    let is_daily = ending.notes.is_daily;
    ledger.endings.push(ending);
    let days = if is_daily { ledger.daily_streak(None, Day::today()) } else { 0 };
    if days > 1 {
        lines.push(format!("That is {} in a row with a daily game.", counted(days, "day")));
    }
    lines
}

fn tell(
    time: Option<Duration>,
    news: Vec<String>,
    daily: Option<Ending>,
    session: &mut Session,
) -> Flow {
    let by_keys = session.plays_by_keys();
    let time = time.filter(|_| !by_keys).map(|time| format!("Time {}.", clock_time(time)));
    let news = wrapped(&Vec::from_iter(time.into_iter().chain(news)).join(" "));
    news.lines().try_for_each(|line| session.console.tip(line))?;
    if let Some(ending) = daily {
        let ((game, variant, opponent), date) = (ending.level(), Date(ending.seed));
        let (title, outcome) = (title(&game, &variant, &opponent), outcome(&ending));
        session.say(format_args!("cli-games daily {date}, {title}: {outcome}"))?;
    }
    // By keys, the bottom row names the review.
    if !by_keys {
        session.console.tip("Tip: type review to see the moves that mattered.")?;
    }
    Ok(())
}

/// Keeps a review's mean loss for `stats`, and its mistakes for practice.
pub fn record_review(
    findings: &Findings,
    side: Side,
    save: SaveName,
    session: &mut Session,
) -> Flow {
    let Some(loss) = findings.mean_loss(side).filter(|_| session.console.is_terminal()) else {
        return Ok(());
    };
    let is_mistake = |&number: &usize| findings.verdict(number).is_some_and(|it| it.is_mistake);
    let kept = Ledger::keep_review(save.id, loss).and_then(|()| {
        // Practice starts with the last that was kept, so a game's come in the order of play.
        let mut mistakes = findings.highlights().into_iter().rev().filter(is_mistake);
        mistakes.try_for_each(|number| Mistake { save, number }.keep())
    });
    kept.or_else(|error| {
        Ok(session.console.warn(format_args!("warning: cannot record this review: {error}"))?)
    })
}

/// The `earlier` records that an ending has beaten. A first result beats nothing.
fn new_records(ending: &Ending, earlier: Bests) -> Option<String> {
    let now = earlier.with(ending);
    let told = |what: &str, now: Option<String>, earlier: Option<String>| {
        let (now, earlier) = now.zip(earlier).filter(|(now, earlier)| now != earlier)?;
        Some(format!("{what} {now} (it was {earlier})"))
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
