//! Has a game's coach judge every move.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::picking::{Cost, pick};
use super::wording::NO_MOVE;
use super::{Coach, Decision, Role, Verdict};
use crate::console::bar;
use crate::front::{ActionOf, Game};
use crate::model::{History, KeepGoing, Match, Position, Rules, Seat, Side, Visible};
use crate::words::whole_number;

/// The largest of many estimates is most likely too large, so it gets a second, closer look.
const SECOND_LOOKS: usize = 8;
const FIRST_LOOKS_SHARE: f64 = 0.6;

pub struct ReviewedMove<A> {
    pub side: Side,
    pub action: A,
    /// The moves in the history before its decision began, and before the next action. So a count that it
    /// brought about is seen as it was agreed.
    pub start: usize,
    end: usize,
    /// `None` for an action that decides nothing.
    pub verdict: Option<Verdict<A>>,
    pub standing: f64,
}

impl<A> ReviewedMove<A> {
    fn with_decision<R: Rules<Action = A>, T>(
        &self,
        history: &mut History<R>,
        look: impl FnOnce(&Decision<R>) -> T,
    ) -> T {
        history.go_to(self.end);
        let after = history.state().view(self.side).into_owned();
        history.go_to(self.start);
        look(&Decision {
            view: &history.state().view(self.side),
            action: &self.action,
            after: &after,
        })
    }
}

pub struct Review<G: Game> {
    /// One for each action. A move's number is its place here, counted from 1.
    pub moves: Vec<ReviewedMove<ActionOf<G>>>,
    /// Whose moves are of interest: the people's, or else all.
    pub sides: Vec<Side>,
    /// The one person who played, if there was just one.
    pub person: Option<Side>,
    pub fixed_lines: Vec<(usize, String)>,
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
        let all = || Side::BOTH.into_iter().take(G::State::SIDES);
        let people = Vec::from_iter(all().filter(|&side| game.seats[side] == Seat::Human));
        let mut coach = G::Coach::default();
        let fixed_lines = coach.fixed_lines(&game.state().view(Side::First), keep_going);
        let mut review = Self {
            moves: unjudged::<G>(&game.history),
            person: people.first().copied().filter(|_| people.len() == 1),
            sides: if people.is_empty() { all().collect() } else { people },
            fixed_lines: fixed_lines.unwrap_or_default(),
            history: game.history,
        };
        let share = review.judge_all(&mut coach, tracker, keep_going)?;
        let mut seen_again = Vec::new();
        while share < Self::CLOSE_LOOK / 2.0 && seen_again.len() < SECOND_LOOKS {
            let is_doubtful = |number: &usize| {
                !seen_again.contains(number)
                    && review.verdict(*number).is_some_and(|it| !it.is_exact)
            };
            let Some(number) = review.highlights().into_iter().find(is_doubtful) else { break };
            let verdict =
                review.with_decision(number, |it| coach.judge(it, Self::CLOSE_LOOK, keep_going));
            review.moves[number - 1].verdict = Some(verdict);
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
        let is_decision = |it: &&mut ReviewedMove<_>| G::Coach::role(&it.action) == Role::Decision;
        let decisions = Vec::from_iter(self.moves.iter_mut().filter(is_decision));
        let share = FIRST_LOOKS_SHARE / decisions.len().max(1) as f64;
        let mut positions = Rewinder { history: &mut self.history, stretch: Vec::new(), first: 0 };
        for (done, reviewed) in decisions.into_iter().rev().enumerate() {
            tracker.0.store((100.0 * share * done as f64) as u64, Relaxed);
            keep_going().then_some(())?;
            let (after, before) = (positions.at(reviewed.end), positions.at(reviewed.start));
            let (view, after) = (before.view(reviewed.side), after.view(reviewed.side));
            let decision = Decision { view: &*view, action: &reviewed.action, after: &*after };
            let verdict = coach.judge(&decision, share, keep_going);
            reviewed.standing = G::Coach::standing(&decision, &verdict);
            reviewed.verdict = Some(verdict);
        }
        Some(share)
    }

    /// The error is the message for a game that cannot be reviewed now.
    pub fn check_ready(game: &Match<G::State>) -> Result<(), String> {
        match (G::HAS_GOAL, game.is_finished()) {
            (false, _) => Err("This game has no goal, so it has no review.".to_owned()),
            (_, false) => Err("A review comes after the game. Type q to end it.".to_owned()),
            _ => Ok(()),
        }
    }

    /// The number that was typed after `review` or `retry`. The error is the message to show.
    pub fn typed_number(text: &str, history: &History<G::State>) -> Result<usize, String> {
        let count = history.turns().iter().filter(|turn| !turn.either_may_move).count();
        match whole_number(text).filter(|number| (1..=count as u64).contains(number)) {
            Some(number) => Ok(number as usize),
            None if count == 0 => Err(NO_MOVE.to_owned()),
            None => Err(format!("Please enter a move's number, from 1 to {count}!")),
        }
    }

    /// Takes a finished game back to before a move's decision. If no person plays, one gets that side.
    pub fn go_back_to(number: usize, game: &mut Match<G::State>) {
        let reviewed = &unjudged::<G>(&game.history)[number - 1];
        game.history.go_to(reviewed.start);
        game.given_up = None;
        if game.is_watched() {
            let side = if game.is_open(reviewed.side) { reviewed.side } else { Side::First };
            game.seats[side] = Seat::Human;
        }
    }

    pub fn verdict(&self, number: usize) -> Option<&Verdict<ActionOf<G>>> {
        self.moves[number - 1].verdict.as_ref()
    }

    /// Afterwards the history stands before that move's decision.
    pub(super) fn with_decision<T>(
        &mut self,
        number: usize,
        look: impl FnOnce(&Decision<G::State>) -> T,
    ) -> T {
        self.moves[number - 1].with_decision(&mut self.history, look)
    }

    /// A history that ends with the move of that number, if it has one.
    pub fn up_to(number: usize, history: &History<G::State>) -> Option<History<G::State>> {
        let (end, mut history) =
            (unjudged::<G>(history).get(number.checked_sub(1)?)?.end, history.clone());
        history.go_to(end);
        Some(history)
    }

    pub fn with_last_decision<T>(
        mut history: History<G::State>,
        look: impl FnOnce(&Decision<G::State>) -> T,
    ) -> T {
        unjudged::<G>(&history)
            .pop()
            .expect("a move has been played")
            .with_decision(&mut history, look)
    }

    /// One side's decisions, each with its number.
    pub fn decisions(&self, side: Side) -> Vec<(usize, &Verdict<ActionOf<G>>)> {
        let own = (1..).zip(&self.moves).filter(|(_, reviewed)| reviewed.side == side);
        own.filter_map(|(number, reviewed)| Some((number, reviewed.verdict.as_ref()?))).collect()
    }

    pub fn mean_loss(&self, side: Side) -> Option<f64> {
        let decisions = self.decisions(side);
        let total: f64 = decisions.iter().map(|(_, verdict)| verdict.loss).sum();
        (!decisions.is_empty()).then(|| total / decisions.len() as f64)
    }

    /// The moves that mattered, each with the length of its run of one mistake.
    pub(super) fn picked(&self) -> Vec<(usize, usize)> {
        let mut costs = Vec::new();
        for &side in &self.sides {
            let mut earlier = None::<&Verdict<_>>;
            for (number, verdict @ &Verdict { loss, is_mistake, is_decisive, .. }) in
                self.decisions(side)
            {
                let earlier = earlier.replace(verdict).filter(|it| it.is_mistake && is_mistake);
                let repeats = earlier.is_some_and(|earlier| G::Coach::repeats(earlier, verdict));
                costs.push(Cost { number, loss, is_mistake, is_decisive, repeats });
            }
        }
        pick(&costs)
    }

    /// The numbers of the moves that mattered, in order.
    pub fn highlights(&self) -> Vec<usize> {
        self.picked().into_iter().map(|(number, _)| number).collect()
    }
}

/// Agreeing on a count is no action.
fn unjudged<G: Game>(history: &History<G::State>) -> Vec<ReviewedMove<ActionOf<G>>> {
    let played = history.turns().iter().zip(history.played()).enumerate();
    let mut steered_from = None;
    let actions =
        played.filter(|(_, (turn, _))| !turn.either_may_move).map(|(index, (turn, next))| {
            let action = next.clone().into();
            let start = steered_from.take().unwrap_or(index);
            steered_from = (G::Coach::role(&action) == Role::Steering).then_some(start);
            let counting = history.turns()[index + 1..].iter().take_while(|it| it.either_may_move);
            ReviewedMove {
                side: turn.side,
                action,
                start,
                end: index + 1 + counting.count(),
                verdict: None,
                standing: 0.0,
            }
        });
    actions.collect()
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
            self.first = played - played % S::CHECKPOINT_SPACING;
            self.stretch.clear();
            for count in self.first..=played {
                self.history.go_to(count);
                self.stretch.push(self.history.state().clone());
            }
        }
        self.stretch[played - self.first].clone()
    }
}
