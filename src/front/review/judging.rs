//! Has a game's coach judge every move.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::findings::Finding;
use super::numbering::{Span, spans};
use super::{Coach, Decision, Findings, Role, Verdict};
use crate::console::bar;
use crate::front::{ActionOf, Game};
use crate::model::{History, KeepGoing, Match, Position, Rules, Seat, Side, Visible};

/// The largest of many estimates is most likely too large, so it gets a second, closer look.
const SECOND_LOOKS: usize = 8;
const FIRST_LOOKS_SHARE: f64 = 0.6;

pub struct ReviewedMove<A> {
    pub span: Span,
    action: A,
    /// `None` for an action that decides nothing, or that is part of a random opening.
    pub verdict: Option<Verdict<A>>,
    standing: f64,
}

pub struct Review<G: Game> {
    pub findings: Findings,
    pub(super) moves: Vec<ReviewedMove<ActionOf<G>>>,
    pub(super) history: History<G::State>,
}

/// How far a review has come, in percent, for another thread to show.
#[derive(Clone, Default)]
pub struct Tracker(Arc<AtomicU64>);

impl Tracker {
    pub fn text(&self) -> String {
        format!("Reviewing {}", bar(self.0.load(Relaxed), 100))
    }
}

impl<G: Game> Review<G> {
    /// The share of the effort that one move gets when it is looked at closely.
    pub const CLOSE_LOOK: f64 = (1.0 - FIRST_LOOKS_SHARE) / SECOND_LOOKS as f64;

    /// `None` if `keep_going` said stop.
    pub fn of(game: Match<G::State>, tracker: &Tracker, keep_going: KeepGoing) -> Option<Self> {
        let (seats, history, mut coach) = (game.seats, game.history, G::Coach::default());
        let mut findings =
            Findings::new(&seats, G::State::SIDES, G::Coach::side_name, G::Coach::CHART);
        findings.fixed_lines =
            coach.fixed_lines(&history.state().view(Side::First), history.opening(), keep_going);
        let mut moves = Vec::new();
        for span in spans_of::<G>(&history) {
            let action = history.played()[span.index].clone().into();
            moves.push(ReviewedMove { span, action, verdict: None, standing: 0.0 });
        }
        let mut review = Self { findings, moves, history };
        let share = review.judge_all(&mut coach, tracker, keep_going)?;
        review.note_findings();
        let mut seen_again = Vec::new();
        while share < Self::CLOSE_LOOK / 2.0
            && seen_again.len() < SECOND_LOOKS
            && let Some(number) = review.findings.doubtful(&seen_again)
        {
            let verdict = with_decision(&mut review.history, review.moves[number - 1].span, |it| {
                coach.judge(it, Self::CLOSE_LOOK, keep_going)
            });
            review.moves[number - 1].verdict = Some(verdict);
            review.note_findings();
            seen_again.push(number);
            tracker.0.fetch_add((100.0 * Self::CLOSE_LOOK) as u64, Relaxed);
        }
        keep_going().then_some(review)
    }

    /// Returns the share of the effort that each move had.
    fn judge_all(
        &mut self,
        coach: &mut G::Coach,
        tracker: &Tracker,
        keep_going: KeepGoing,
    ) -> Option<f64> {
        let opening = self.history.opening();
        let is_decision = |it: &ReviewedMove<_>| {
            it.span.index >= opening && G::Coach::role(&it.action) == Role::Decision
        };
        let count = self.moves.iter().filter(|it| is_decision(it)).count();
        let (share, mut done) = (FIRST_LOOKS_SHARE / count.max(1) as f64, 0.0);
        let mut positions = Rewinder { history: &mut self.history, stretch: Vec::new(), first: 0 };
        for reviewed in self.moves.iter_mut().rev() {
            if !is_decision(reviewed) {
                continue;
            }
            tracker.0.store((100.0 * share * done) as u64, Relaxed);
            keep_going().then_some(())?;
            let Span { side, start, end, .. } = reviewed.span;
            let (after, before) = (positions.at(end), positions.at(start));
            let (view, after) = (before.view(side), after.view(side));
            let decision = Decision { view: &*view, action: &reviewed.action, after: &*after };
            let verdict = coach.judge(&decision, share, keep_going);
            reviewed.standing = G::Coach::standing(&decision, &verdict);
            (reviewed.verdict, done) = (Some(verdict), done + 1.0);
        }
        Some(share)
    }

    /// Brings the findings up to date with the verdicts.
    fn note_findings(&mut self) {
        let mut decisions = [Vec::<(usize, &Verdict<_>)>::new(), Vec::new()];
        self.findings.moves.clear();
        for ReviewedMove { span: Span { side, .. }, action, verdict, standing } in &self.moves {
            let (side, action, standing) = (*side, action.to_string(), *standing);
            let mut found = Finding { side, action, verdict: None, standing, repeats: false };
            if let Some(verdict) = verdict {
                found.verdict = Some(verdict.as_text());
                found.repeats = decisions[side].last().is_some_and(|(_, earlier)| {
                    earlier.is_mistake && verdict.is_mistake && G::Coach::repeats(earlier, verdict)
                });
                decisions[side].push((self.findings.moves.len() + 1, verdict));
            }
            self.findings.moves.push(found);
        }
        for side in Side::BOTH {
            if !decisions[side].is_empty() {
                self.findings.luck[side] = G::Coach::luck(&decisions[side]);
            }
        }
    }

    /// Takes a finished game back to before a move's decision. If no person plays, one gets that side.
    pub fn go_back_to(number: usize, game: &mut Match<G::State>) {
        let Span { side, start, .. } = spans_of::<G>(&game.history)[number - 1];
        game.history.go_to(start);
        game.given_up = None;
        if game.is_watched() {
            let side = if game.is_open(side) { side } else { Side::First };
            game.seats[side] = Seat::Human;
        }
    }

    /// A history that ends with the move of that number, if it has one.
    pub fn up_to(number: usize, history: &History<G::State>) -> Option<History<G::State>> {
        let (end, mut history) =
            (spans_of::<G>(history).get(number.checked_sub(1)?)?.end, history.clone());
        history.go_to(end);
        Some(history)
    }

    pub fn with_last_decision<T>(
        mut history: History<G::State>,
        look: impl FnOnce(&Decision<G::State>) -> T,
    ) -> T {
        let span = spans_of::<G>(&history).pop().expect("a move has been played");
        with_decision(&mut history, span, look)
    }
}

fn spans_of<G: Game>(history: &History<G::State>) -> Vec<Span> {
    spans(history.turns(), &|index| G::Coach::role(&history.played()[index].clone().into()))
}

/// Afterwards the history stands before the decision.
pub fn with_decision<R: Rules, T>(
    history: &mut History<R>,
    span: Span,
    look: impl FnOnce(&Decision<R>) -> T,
) -> T {
    history.go_to(span.end);
    let action = history.played()[span.index].clone().into();
    let after = history.state().view(span.side).into_owned();
    history.go_to(span.start);
    look(&Decision { view: &history.state().view(span.side), action: &action, after: &after })
}

/// Gives a history's positions from the last to the first. It replays a stretch at a time, since
/// going back one move would replay many.
struct Rewinder<'a, S: Position> {
    history: &'a mut History<S>,
    stretch: Vec<S>,
    first: usize,
}

impl<S: Position> Rewinder<'_, S> {
    fn at(&mut self, played: usize) -> S {
        if !(self.first..self.first + self.stretch.len()).contains(&played) {
            self.first = played - played % History::<S>::SPACING;
            self.stretch.clear();
            for count in self.first..played + 1 {
                self.history.go_to(count);
                self.stretch.push(self.history.state().clone());
            }
        }
        self.stretch[played - self.first].clone()
    }
}
