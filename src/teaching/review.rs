//! The review of a game: what each move cost, and the few that mattered.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::judgement::Judgement;
use super::key_moves::{Cost, pick};
use super::reviewed_move::Shown;
use crate::console::{Progress, bar};
use crate::midend::{Game, Midend, Role, Span, Verdict};
use crate::model::{KeepGoing, Seat, Side};
use crate::records::Help;

/// A whole review may spend as much as this many hints.
const BUDGET: f64 = 28.0;
const FIRST_LOOKS_SHARE: f64 = 0.6;
/// The largest of many estimated losses are likely too large, so this many get a second look.
const SECOND_LOOKS: usize = 8;
/// The budget of one move that is looked at closely. No move gets more.
pub const CLOSE_LOOK: f64 = BUDGET * (1.0 - FIRST_LOOKS_SHARE) / SECOND_LOOKS as f64;

pub struct Review {
    pub(super) game: Game,
    /// Each action with its verdict. One that decides nothing or was drawn at random has none.
    pub(super) moves: Vec<(Span, Option<Verdict>)>,
    /// The sides whose moves are of interest: the people's, or else all.
    pub(super) sides: Vec<Side>,
    /// Whether each side has lost, or given up.
    losers: [bool; 2],
    /// The moves that have been put into words so far, by their numbers.
    judgements: BTreeMap<usize, Judgement>,
    /// The player is looking at this move, or at a step of one of its lines.
    pub(super) shown: Option<Shown>,
}

/// How far a review has come, in percent, for another thread to show.
#[derive(Clone, Default)]
pub struct Tracker(Arc<AtomicU64>);

impl Tracker {
    pub fn text(&self) -> String {
        format!("Reviewing {}", bar(self.0.load(Relaxed), 100))
    }
}

impl Review {
    /// Copies a midend's game for review. A seat that a person has lent out counts as theirs.
    pub fn game_of(midend: &Midend) -> Game {
        let mut game = midend.game.clone();
        for side in Side::BOTH {
            if midend.seats[side].is_human() && midend.notes.help != Help::All {
                game.seats[side] = Seat::Human;
            }
        }
        game
    }

    /// Judges every move, and gives `None` if `keep_going` said stop.
    pub fn of(game: Game, tracker: &Tracker, keep_going: KeepGoing) -> Option<Self> {
        let all = &Side::BOTH[..game.facts().sides];
        let is_learner = |&side: &Side| game.is_watched() || game.seats[side].is_human();
        let sides = all.iter().copied().filter(is_learner).collect();
        let moves = Vec::from_iter(game.spans().into_iter().map(|span| (span, None)));
        let decisions = Vec::from_iter((1..=moves.len()).rev().filter(|number| {
            let index = moves[number - 1].0.index;
            index >= game.opening() && game.role(&game.action_at(index)) == Role::Decision
        }));
        let share = FIRST_LOOKS_SHARE / decisions.len().max(1) as f64;
        let points = |side| game.outcome().map(|it| it.points(side, all.len()));
        let losers = Side::BOTH.map(|side| points(side) == Some(0.0));
        let mut review =
            Self { game, moves, sides, losers, judgements: BTreeMap::new(), shown: None };
        let budget = CLOSE_LOOK.min(BUDGET * share);
        for (done, &number) in decisions.iter().enumerate() {
            tracker.0.store((100.0 * share * done as f64) as u64, Relaxed);
            keep_going().then_some(())?;
            review.judge(number, budget, keep_going);
        }
        let mut seen_again = Vec::new();
        while budget < CLOSE_LOOK / 2.0 && seen_again.len() < SECOND_LOOKS {
            let is_doubtful = |number: &usize| {
                !seen_again.contains(number)
                    && review.verdict(*number).is_some_and(|it| !it.is_exact)
            };
            let Some(number) = review.key_moves().into_iter().find(is_doubtful) else { break };
            review.judge(number, CLOSE_LOOK, keep_going);
            seen_again.push(number);
            tracker.0.fetch_add((100.0 * CLOSE_LOOK / BUDGET) as u64, Relaxed);
        }
        for number in review.key_moves() {
            review.judgement(number, keep_going);
        }
        keep_going().then_some(review)
    }

    /// Makes a review for a caller that cannot be interrupted, except by ending the program.
    pub fn with_progress(game: Game) -> Self {
        let (tracker, mut progress) = (Tracker::default(), Progress::start());
        let keep_going = &mut || {
            progress.show(|| tracker.text());
            true
        };
        Self::of(game, &tracker, keep_going).expect("nothing told it to stop")
    }

    fn judge(&mut self, number: usize, budget: f64, keep_going: KeepGoing) {
        let (span, verdict) = &mut self.moves[number - 1];
        *verdict = Some(self.game.judge(*span, budget, keep_going));
    }

    /// Gives a decision's judgement, and leaves the game standing before that move.
    pub(super) fn judgement(&mut self, number: usize, keep_going: KeepGoing) -> Option<Judgement> {
        let (span, verdict) = &self.moves[number - 1];
        let judgement = verdict.as_ref().map(|verdict| {
            let judge = || Judgement::new(&mut self.game, *span, verdict, keep_going);
            self.judgements.entry(number).or_insert_with(judge).clone()
        });
        self.game.go_to(span.start);
        judgement
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Moves are numbered from 1.
    pub fn verdict(&self, number: usize) -> Option<&Verdict> {
        self.moves[number - 1].1.as_ref()
    }

    /// One side's decisions, each with its number.
    pub(super) fn decisions(&self, side: Side) -> Vec<(usize, &Verdict)> {
        let own = (1..).zip(&self.moves).filter(|(_, (span, _))| span.side == side);
        own.filter_map(|(number, (_, verdict))| Some((number, verdict.as_ref()?))).collect()
    }

    pub fn mean_loss(&self, side: Side) -> Option<f64> {
        let decisions = self.decisions(side);
        let total: f64 = decisions.iter().map(|(_, verdict)| verdict.loss).sum();
        (!decisions.is_empty()).then(|| total / decisions.len() as f64)
    }

    /// The fatal mistake from which a side of interest never came back.
    pub fn losing_move(&self) -> Option<usize> {
        let facts = self.game.facts();
        let is_behind = |it: &Verdict| facts.sides == 1 || it.standing < facts.review.baseline;
        self.sides.iter().filter(|&&side| self.losers[side]).find_map(|&side| {
            let mut behind =
                self.decisions(side).into_iter().rev().take_while(|it| is_behind(it.1));
            behind.find(|(_, it)| it.is_fatal && it.is_mistake).map(|(number, _)| number)
        })
    }

    /// The numbers of the moves that mattered, in order.
    pub fn key_moves(&self) -> Vec<usize> {
        let (mut costs, carries_on) = (Vec::new(), self.game.facts().review.repeats);
        for &side in &self.sides {
            let mut earlier: Option<&Verdict> = None;
            for (number, verdict) in self.decisions(side) {
                let &Verdict { loss, is_mistake, is_decisive, .. } = verdict;
                let repeats = earlier.replace(verdict).is_some_and(|earlier| {
                    earlier.is_mistake && is_mistake && carries_on(earlier, verdict)
                });
                costs.push(Cost { number, loss, is_mistake, is_decisive, repeats });
            }
        }
        pick(&costs, self.losing_move())
    }
}
