//! The engine as every front end meets it.

use super::choice::{self, choose, pass};
use super::forecast::Forecast;
use super::levels::{LADDER, Style};
use super::life::dead_stones;
use super::puct::{RatedMove, best_move};
use super::turn::{Ending, Turn};
use crate::go::board::Board;
use crate::go::moves::{Action, Move};
use crate::go::points::Points;
use crate::go::state::{Phase, State};
use crate::model::colour::Colour;
use crate::model::{Engine, KeepGoing, Ladder, Level, Position, Query, Rating, Seed, Thinking};

/// A hint makes this many visits, which take only a moment on the largest board.
const HINT_VISITS: f64 = 400.0;
/// The visits that a budget of 1 gives a review, times the points of the board, which a visit costs.
const REVIEW_WORK: f64 = 16_000.0;
/// The same for each line of an explanation.
const LINE_WORK: f64 = 7_000.0;
/// The search knows little of any later moves in a line.
const LONGEST_LINE: usize = 8;
/// A review finds no fault with resigning below this chance.
const HOPELESS_CHANCE: f64 = 0.25;
/// Resigning is also right for a player who is behind by this share of the board.
const HOPELESS_SHARE: f64 = 0.15;

#[derive(Default)]
pub struct Player {
    /// A review goes backward, so the last position that it searched is kept, with the budget for
    /// that and the mover's chance.
    searched: Option<((Board, Colour, f64), f64)>,
    /// The position that was last rated, with its moves, whose lines need no second search.
    rated: Option<((Board, Colour), Vec<RatedMove>)>,
}

impl Engine<State> for Player {
    const LADDER: Option<Ladder> = Some(LADDER);

    fn choose(&mut self, state: &State, thinking: Thinking) -> Option<Action> {
        Some(Action(match state.either_may_move() {
            true => Move::Done,
            false => choose(state, Ending::ByAgreement, thinking).0,
        }))
    }

    /// A value is the mover's chance of winning. Where it is time to pass, the count decides that.
    fn rate(&mut self, state: &State, query: Query<Action>) -> Vec<Rating<Action>> {
        let by_count = || chance_by_count(state, dead_stones(state.board()));
        let mut rated = match query.played {
            Some(&Action(played)) => self.compare(state, played, query).into(),
            None if state.either_may_move() => vec![(Move::Done, by_count())],
            None => {
                let rated = outlook(state, query.budget, query.keep_going);
                let (_, rated) = self.rated.insert(((*state.board(), state.to_move()), rated));
                rated.iter().map(|rated| (rated.to_move(), rated.chance.into())).collect()
            }
        };
        if rated.is_empty() {
            rated.push((Move::Pass(Points::NONE), by_count()));
        }
        let rating = |(next, value)| Rating { action: Action(next), value, is_exact: false };
        rated.into_iter().map(rating).collect()
    }

    fn line(
        &mut self,
        state: &State,
        &first: &Action,
        budget: f64,
        go_on: KeepGoing,
    ) -> Vec<Action> {
        let mut after = match first.0 {
            Move::Stone(point) => state.with(point).expect("the move is legal"),
            Move::Pass(_) if !state.follows_pass() => state.after_waiting(),
            _ => return vec![first],
        };
        let known = self.rated.as_ref().filter(|it| it.0 == (*state.board(), state.to_move()));
        let replies = match known.and_then(|it| it.1.iter().find(|it| it.to_move() == first.0)) {
            Some(rated) => rated.replies.clone(),
            None => {
                let visits = LINE_WORK * budget / state.board().points().len().max(81) as f64;
                let RatedMove { point, replies, .. } = best_move(&after, visits as u32, go_on);
                point.map_or(Vec::new(), |point| [vec![point], replies].concat())
            }
        };
        // The search knows only the simple ko rule.
        let legal =
            replies.into_iter().map(Move::Stone).take_while(|&next| after.play(next).is_ok());
        [first].into_iter().chain(legal.map(Action)).take(LONGEST_LINE).collect()
    }
}

impl Player {
    /// Gives the move that was `played` and the best one, each with the mover's chance.
    fn compare(&mut self, state: &State, played: Move, query: Query<Action>) -> [(Move, f64); 2] {
        let mut after = state.clone();
        let next = if let Move::Pass(_) = played { pass(state) } else { played };
        after.play(next).expect("the move has been played");
        let key = |state: &State| (*state.board(), state.to_move(), query.budget);
        let known = self.searched.filter(|(searched, _)| *searched == key(&after));
        let visits = REVIEW_WORK * query.budget / state.board().points().len().max(81) as f64;
        let visits = visits as u32 / if known.is_some() { 1 } else { 2 };
        let (best, chance) = best_chance(state, visits, query.keep_going);
        self.searched = Some((key(state), chance));
        let value = match (played, known) {
            _ if played == best => chance,
            (Move::Resign, _) if is_hopeless(state, chance) => chance,
            (Move::Resign, _) => 0.0,
            (_, Some((_, reply))) => 1.0 - reply,
            _ => 1.0 - best_chance(&after, visits, query.keep_going).1,
        };
        [(played, value), (best, chance)]
    }
}

fn is_hopeless(state: &State, chance: f64) -> bool {
    let lead = || Forecast::new(state).lead * f64::from(state.to_move().sign());
    chance < HOPELESS_CHANCE || lead() < -HOPELESS_SHARE * state.board().points().len() as f64
}

/// The moves worth making, best first, for a hint. There are none if it is time to pass.
fn outlook(state: &State, budget: f64, keep_going: KeepGoing) -> Vec<RatedMove> {
    let (level, rng) = (Level::Hard, Seed(0).start_rng());
    let thinking = &mut Thinking { level, rng, mood: 0, threads: 1, keep_going };
    let style = Style::Search((budget * HINT_VISITS) as u32);
    choice::rate(&Turn::new(state, Ending::ByAgreement), style, thinking)
}

/// The best move that a search of so many `visits` finds, and the mover's chance with it. Once play
/// has ended, the count decides.
fn best_chance(state: &State, visits: u32, keep_going: KeepGoing) -> (Move, f64) {
    if let Phase::Counting(dead) | Phase::Counted(dead) = state.phase() {
        return (Move::Pass(Points::NONE), chance_by_count(state, dead));
    }
    let best = best_move(state, visits, keep_going);
    (best.to_move(), best.chance.clamp(0.0, 1.0).into())
}

/// The mover's chance by the count, with those stones `dead`: 1 for a win, and 0.5 for a draw.
fn chance_by_count(state: &State, dead: Points) -> f64 {
    let lead = state.lead(dead) * f64::from(state.to_move().sign());
    if lead == 0.0 { 0.5 } else { f64::from(lead > 0.0) }
}
