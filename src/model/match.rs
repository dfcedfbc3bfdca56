//! One game in play: its history, its seed and its seats. Every front end drives one of these.

use std::fmt::Display;

use super::{
    Chance, Engine, History, KeepGoing, Level, Position, Rating, Rules, Seat, Seats, Seed, Side,
    Thinking, Turn,
};

#[derive(Clone)]
pub struct Match<P: Position> {
    pub history: History<P>,
    pub seed: Seed,
    pub seats: Seats,
    /// The side that has left the game before its end.
    pub given_up: Option<Side>,
}

pub struct Outcome {
    pub winner: Option<Side>,
    /// The first side's score, as `Rules::score` gives it.
    pub score: f64,
}

impl Outcome {
    /// 1 for a win, 0.5 for a draw and 0 for a loss, in a game for so many `sides`.
    pub fn points(&self, side: Side, sides: usize) -> f64 {
        match self.winner {
            Some(winner) if winner == side => 1.0,
            None if sides == 2 => 0.5,
            _ => 0.0,
        }
    }

    pub fn score_of(&self, side: Side) -> f64 {
        if side == Side::First { self.score } else { -self.score }
    }
}

fn action_count(turns: &[Turn]) -> usize {
    turns.iter().rposition(|turn| !turn.either_may_move).map_or(0, |last| last + 1)
}

impl<P: Position> Match<P> {
    pub fn new(history: History<P>, seed: Seed, seats: Seats) -> Self {
        Self { history, seed, seats, given_up: None }
    }

    pub fn state(&self) -> &P {
        self.history.state()
    }

    pub fn is_finished(&self) -> bool {
        self.given_up.is_some() || self.state().is_over()
    }

    pub fn give_up(&mut self) {
        self.given_up = Some(self.side_to_act());
    }

    /// The actions played so far. Agreeing on the final count is none.
    pub fn action_count(&self) -> usize {
        action_count(self.history.turns())
    }

    /// The side that must act. Where either may, a person does rather than the computer.
    pub fn side_to_act(&self) -> Side {
        let side = self.state().side_to_move();
        let gives_way = self.state().either_may_move() && self.seats[side] != Seat::Human;
        if gives_way { side.other() } else { side }
    }

    /// What an engine may use for the coming move.
    pub fn thinking<'a>(&self, level: Level, keep_going: KeepGoing<'a>) -> Thinking<'a> {
        let rng = self.seed.engine_rng(self.history.played().len() as u64);
        Thinking { level, rng, threads: 1, keep_going }
    }

    /// Plays what `choose` gives until the game ends or it gives nothing. Returns the last position.
    pub fn play_out_with(
        start: P,
        seed: Seed,
        mut choose: impl FnMut(&Self) -> Option<P::Move>,
    ) -> P {
        /// A benchmark's game may run to millions of moves, so its past is forgotten this often.
        const MOST_MOVES_KEPT: usize = 1 << 14;
        let mut game = Self::new(History::new(start), seed, Seats::default());
        while !game.is_finished()
            && let Some(next) = choose(&game)
        {
            assert!(game.history.play(next).is_ok(), "engines play legal moves");
            if game.history.played().len() == MOST_MOVES_KEPT {
                game.history = History::new(game.state().clone());
            }
        }
        game.state().clone()
    }
}

impl<R: Rules> Match<R> {
    pub fn resolve(&self, action: R::Action) -> Result<R::Move, R::Illegal> {
        let chance = Chance { seed: self.seed, turn: self.history.played().len() as u64 };
        self.state().resolve(action, chance)
    }

    pub fn act(&mut self, action: R::Action) -> Result<(), R::Illegal> {
        self.history.play(self.resolve(action)?)
    }

    /// The engine is shown only what the side to act may see.
    pub fn ask(&self, engine: &mut R::Engine, thinking: Thinking) -> Option<R::Action> {
        engine.choose(&self.state().view(self.side_to_act()), thinking)
    }

    /// What the engine makes of the view of the side to act. A finished match has nothing to rate.
    pub fn ratings(&self) -> Vec<Rating<R::Action>> {
        let view = (!self.is_finished()).then(|| self.state().view(self.side_to_act()));
        view.map_or(Vec::new(), |view| R::Engine::rate(&view))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = match self.given_up {
            Some(side) => Some(side.other()).filter(|_| R::SIDES == 2),
            None if self.state().is_over() => self.state().winner(),
            None => return None,
        };
        Some(Outcome { winner, score: self.state().score() })
    }

    /// Whether it is under way, or is over but offers to go on.
    pub fn can_go_on(&self) -> bool {
        self.given_up.is_none() && !(self.state().is_over() && self.state().actions().is_empty())
    }

    /// The actions from move number `first` on, as far as `reader` may know them. Where sides have
    /// secrets, an opponent's action is seen only if it passed the turn.
    pub fn actions_since(&self, first: usize, reader: Side) -> Vec<(Side, String)>
    where
        R::Action: Display,
    {
        let (turns, moves) = (self.history.turns(), self.history.played());
        let mut seen = Vec::new();
        for index in first..moves.len() {
            let next = turns.get(index + 1).map_or(self.state().side_to_move(), |turn| turn.side);
            let is_secret = R::HAS_SECRETS && turns[index].side != reader && next != reader;
            if !is_secret && !turns[index].either_may_move {
                seen.push((turns[index].side, R::Action::from(moves[index].clone()).to_string()));
            }
        }
        seen
    }

    /// Lets the engine play every side from `start`, and returns the last position.
    pub fn play_out(start: R, seed: Seed, level: Level) -> R {
        let mut engine = R::Engine::default();
        Self::play_out_with(start, seed, |game| {
            let action = game.ask(&mut engine, game.thinking(level, &mut || true))?;
            Some(game.resolve(action).ok().expect("engines play legal moves"))
        })
    }

    /// Whether no person plays.
    pub fn is_watched(&self) -> bool {
        !self.seats[0].is_human() && (R::SIDES == 1 || !self.seats[1].is_human())
    }

    /// Whether a watcher may step in for a side, which must not give its secrets away.
    pub fn is_open(&self, side: Side) -> bool {
        !R::HAS_SECRETS || side == Side::First || self.seats[side] == Seat::Human
    }

    /// Takes back `count` decisions, with the replies to them. Giving up was a decision too, unless
    /// a program did it by failing. Returns the moves undone, or `None` if nothing changed.
    pub fn undo(&mut self, count: usize) -> Option<usize> {
        let given_up = self.given_up.take();
        let was_decision =
            given_up.is_some_and(|side| !matches!(self.seats[side], Seat::Program(_)));
        let undone = self.history.undo(count - usize::from(was_decision), self.is_decision());
        (undone > 0 || given_up.is_some()).then_some(undone)
    }

    /// Returns the moves played again, if there were any.
    pub fn redo(&mut self, count: usize) -> Option<usize> {
        let redone =
            Some(self.history.redo(count, self.is_decision())).filter(|&moves| moves > 0)?;
        self.given_up = None;
        Some(redone)
    }

    /// Undo and redo stop at a person's turn, or at every turn if no person plays.
    fn is_decision(&self) -> impl Fn(Turn) -> bool + use<R> {
        let stops_for =
            |side| self.is_open(side) && (self.is_watched() || self.seats[side] == Seat::Human);
        let stops = [stops_for(Side::First), stops_for(Side::Second)];
        move |turn| !turn.is_over && (turn.either_may_move || stops[turn.side])
    }
}
