//! What Go's positions ask for: to capture stones, to save them, to close a border, or to win a whole game.

use super::Go;
use super::engine::{Ending, choose};
use super::ladders::ladder;
use super::life_and_death::LifeOrDeath;
use super::moves::{Action, Move};
use super::points::{Point, Points};
use super::state::{Phase, State};
use crate::midend::{Decision, Game};
use crate::model::colour::Colour;
use crate::model::{Level, Position, Rules, Seed, Thinking};
use crate::teaching::{AnyGoal, Goal, Response};
use crate::words::{counted, split_word};

/// The level whose move is the answer in a whole game.
const ADVISER: Level = Level::Numbered(7);

/// Reads a lesson's goal: `win` or `area`, or `capture`, `net`, `save` or `life` with a stone's point.
pub fn read_goal(words: &str, game: &mut Game) -> AnyGoal {
    let (state, (verb, point)) = (game.typed::<Go>().state(), split_word(words));
    let prey = || point.parse().expect("it is a point");
    AnyGoal::new::<Go>(match verb {
        "capture" | "net" => Box::new(Capture { prey: prey(), may_be_quiet: verb == "net" }),
        "save" => Box::new(Save(prey())),
        "life" => Box::new(LifeOrDeath::new(state, prey()).expect("the group is shut in")),
        "area" => Box::new(MostArea),
        _ => Box::new(WholeGame(state.to_move())),
    })
}

pub fn as_actions(points: impl IntoIterator<Item = Point>) -> Vec<Action> {
    points.into_iter().map(|point| Action(Move::Stone(point))).collect()
}

/// The goal is to take the group on `prey` off the board, with an atari at every move.
pub struct Capture {
    pub prey: Point,
    /// The first move need not be an atari, as in a net.
    pub may_be_quiet: bool,
}

impl Capture {
    /// Gives the longest defence to a move that captures, which is `None` if there is none at all.
    /// The error is a move that gets away, if one is needed.
    fn defence(&self, after: &State) -> Result<Option<Point>, Option<Point>> {
        if after.board().at(self.prey).is_none() {
            return Ok(None);
        }
        let liberties = |state: &State| state.board().liberties(state.board().group(self.prey));
        let mut defences = Vec::from_iter(
            after.legal_points().iter().filter_map(|it| Some((it, after.with(it)?))),
        );
        defences.sort_by_key(|(_, next)| std::cmp::Reverse(liberties(next).len()));
        let mut longest = (0, None);
        for (point, next) in defences {
            let length = ladder(&next, self.prey).ok_or(Some(point))?.len();
            if length > longest.0 {
                longest = (length, Some(point));
            }
        }
        ladder(&after.after_waiting(), self.prey).map(|_| longest.1).ok_or(None)
    }
}

impl Goal<State> for Capture {
    fn answers(&mut self, state: &State, earlier: &[Action]) -> Vec<Action> {
        let liberties = state.board().liberties(state.board().group(self.prey));
        let tried =
            if self.may_be_quiet && earlier.is_empty() { state.legal_points() } else { liberties };
        as_actions(
            tried
                .iter()
                .filter(|&it| state.with(it).is_some_and(|after| self.defence(&after).is_ok())),
        )
    }

    fn respond(&mut self, it: &Decision<State>, earlier: &[Action]) -> Response<Action> {
        let enemy = it.view.to_move().other();
        let is_right = self.answers(it.view, earlier).iter().any(|answer| answer.0 == it.action.0);
        match self.defence(it.after) {
            _ if it.after.board().at(self.prey).is_none() => {
                Response::solved(if earlier.is_empty() { "" } else { "That captures." })
            }
            Ok(reply) if is_right => {
                let reply = Action(reply.map_or(Move::Pass(Points::NONE), Move::Stone));
                Response::goes_on(
                    vec![reply],
                    format!("Go on, and capture the stones at {}.", self.prey),
                )
            }
            Err(Some(escape)) if it.after.phase() == Phase::Playing => Response::Wrong {
                why: format!("{enemy} plays {escape}, and gets away."),
                sequel: as_actions([escape]),
            },
            _ => Response::Wrong {
                why: "That takes none of the stones' liberties.".to_owned(),
                sequel: Vec::new(),
            },
        }
    }
}

/// The goal is to leave a group so that no run of ataris captures it.
pub struct Save(pub Point);

impl Goal<State> for Save {
    fn answers(&mut self, state: &State, _: &[Action]) -> Vec<Action> {
        let is_safe = |after: State| ladder(&after, self.0).is_none();
        as_actions(state.legal_points().iter().filter(|&it| state.with(it).is_some_and(is_safe)))
    }

    fn respond(&mut self, it: &Decision<State>, _: &[Action]) -> Response<Action> {
        let (enemy, line) =
            (it.view.to_move().other(), ladder(it.after, self.0).unwrap_or_default());
        let why = match line[..] {
            [] if it.action.0.stone().is_some() => return Response::solved(""),
            [] => "That saves nothing.".to_owned(),
            [capture] => format!("{enemy} captures at {capture}."),
            [first, ..] => format!("{enemy} captures by a run of ataris, from {first}."),
        };
        Response::Wrong { why, sequel: as_actions(line) }
    }
}

/// The goal is the move that adds most to the count as the board stands, or a pass if none adds any.
struct MostArea;

impl MostArea {
    fn gain(before: &State, after: &State) -> i32 {
        (after.lead(Points::NONE) - before.lead(Points::NONE)) as i32 * before.to_move().sign()
    }

    /// A stone in the other side's area would only be captured.
    fn gains(state: &State) -> Vec<(Point, i32)> {
        let open = state.legal_points() - state.board().areas()[state.to_move().other() as usize];
        open.iter().filter_map(|it| Some((it, Self::gain(state, &state.with(it)?)))).collect()
    }
}

impl Goal<State> for MostArea {
    fn answers(&mut self, state: &State, _: &[Action]) -> Vec<Action> {
        let gains = Self::gains(state);
        match gains.iter().map(|it| it.1).max() {
            Some(most @ 1..) => as_actions(gains.iter().filter(|it| it.1 == most).map(|it| it.0)),
            _ => vec![Action(Move::Pass(Points::NONE))],
        }
    }

    fn respond(&mut self, it: &Decision<State>, _: &[Action]) -> Response<Action> {
        let (answers, gains) = (self.answers(it.view, &[]), Self::gains(it.view));
        if answers.iter().any(|answer| answer.0 == it.action.0) {
            return Response::solved("");
        }
        let gain = |point| gains.iter().find(|it| Some(it.0) == point).map_or(0, |it| it.1);
        let (own, best) = (gain(it.action.0.stone()), answers[0].0.stone());
        let why = format!(
            "That makes sure of {}, and another move of {}.",
            counted(own, "more point"),
            gain(best)
        );
        Response::Wrong { why, sequel: as_actions(best) }
    }
}

/// The goal is to play this colour to the count against the easiest level, and win.
struct WholeGame(Colour);

impl Goal<State> for WholeGame {
    fn answers(&mut self, state: &State, earlier: &[Action]) -> Vec<Action> {
        // An engine goes on adding stones inside closed borders, which would teach a bad habit.
        let [black, white] = state.board().areas();
        let is_closed = (state.board().empty() - black - white).is_empty();
        let leads = state.lead(Points::NONE) * f64::from(self.0.sign()) > 0.0;
        match is_closed && leads && state.phase() == Phase::Playing {
            true => vec![Action(Move::Pass(Points::NONE))],
            false => vec![choice(state, ADVISER, earlier)],
        }
    }

    fn respond(&mut self, it: &Decision<State>, earlier: &[Action]) -> Response<Action> {
        let (state, own) = (it.after, self.0);
        if state.is_over() {
            let lead = state.score() * f64::from(own.sign());
            return match state.phase() {
                _ if lead > 0.0 => Response::solved(format!("{own} wins by {lead}.")),
                Phase::Resigned(_) => Response::Wrong {
                    why: "That gives the game up.".to_owned(),
                    sequel: Vec::new(),
                },
                _ => Response::Wrong {
                    why: format!("By that count, {own} is {} short.", -lead),
                    sequel: Vec::new(),
                },
            };
        }
        let has_reply = state.phase() == Phase::Playing && state.to_move() != own;
        let reply = has_reply.then(|| choice(state, Level::Easy, earlier));
        let task = match (reply.map(|reply| reply.0.stone()), state.follows_pass()) {
            (None | Some(None), true) => {
                "Both sides have passed. Check the count: x and o are dead stones, and b and w are each side's points. Then type done."
            }
            (Some(None), false) => {
                "Your opponent has passed. Close any gap in your borders, and then type pass."
            }
            (Some(Some(_)), true) => {
                "Your opponent plays on. If that stone is in your area, hem it in before you pass again, or it may live and capture yours."
            }
            _ => "Play on. Type pass once your borders are closed and nothing is left to gain.",
        };
        Response::Unjudged { reply: reply.into_iter().collect(), task: task.to_owned() }
    }
}

fn choice(state: &State, level: Level, earlier: &[Action]) -> Action {
    let thinking = Thinking {
        level,
        rng: Seed(earlier.len() as u64).start_rng(),
        mood: 0,
        threads: 1,
        keep_going: &mut || true,
    };
    Action(if state.either_may_move() {
        Move::Done
    } else {
        choose(state, Ending::ByAgreement, thinking).0
    })
}
