//! One game of any kind, with its seats: whose turn it is, what each may know, and how it ended.

use std::any::Any;
use std::ops::{Deref, DerefMut};

use super::action::AnyAction;
use super::active::{ActiveGame, Span};
use super::coach::Role;
use super::command::{Command, FrontCommand};
use super::kind::Words;
use super::typed::TypedGame;
use crate::drawing::Cells;
use crate::files::FileError;
use crate::model::{Clocks, History, Names, Position, Seat, Seats, Seed, SeededGame, Side, Turn};
use crate::records::save::Header;
use crate::records::{MatchNotes, Notes, Save};
use crate::words::capitalised;

pub struct Game {
    active: Box<dyn ActiveGame>,
    pub seats: Seats,
    /// The side that has left the game before its end.
    pub given_up: Option<Side>,
    /// The game began at a position of the user's, so it sets no record.
    pub is_set_up: bool,
    pub names: Option<Names>,
    pub clocks: Option<Clocks>,
    /// While no person plays, this side's view is shown.
    pub(super) watched_side: Side,
}

pub struct Outcome {
    pub winner: Option<Side>,
    /// The first side's score, as `Rules::score` gives it.
    pub score: f64,
}

impl Outcome {
    /// Gives 1 for a win, 0.5 for a draw and 0 for a loss, in a game for so many `sides`.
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

impl Game {
    /// Makes a game that has only its options so far, and has yet to be started.
    pub fn unstarted<K: Words>(options: K) -> Self {
        Self::of(Box::new(TypedGame::new(options, None)))
    }

    /// Makes a game between people from its moves so far.
    pub fn new<K: Words>(options: K, history: History<K::State>, seed: Seed) -> Self {
        Self::of(Box::new(TypedGame::new(options, Some(SeededGame::new(history, seed)))))
    }

    pub fn restore<K: Words>(save: &Save) -> Result<Self, FileError> {
        let header = save.header(K::FACTS.name, K::FACTS.saved_seats, K::FACTS.ladder)?;
        let (options, start) = K::restore(save)?;
        let mut history = History::new(start);
        save.replay(header.played, &mut |line, is_sound| {
            let next = line.parse::<<K::State as Position>::Move>().ok()?;
            // A damaged save is replayed only to find the bad line, so its moves have a budget.
            let played = if is_sound { history.replay(next) } else { history.play(next) };
            Some(played.map_err(|why| why.to_string()))
        })?;
        history.set_opening(header.opening);
        history.go_to(header.played);
        let mut game = Self {
            seats: header.seats,
            is_set_up: header.is_set_up,
            names: header.names,
            clocks: header.clocks,
            ..Self::new(options, history, header.seed)
        };
        if header.has_two_people {
            let names = game.both_names();
            game.share_screen(Some(names));
        }
        Ok(game)
    }

    fn of(active: Box<dyn ActiveGame>) -> Self {
        Self {
            active,
            seats: Seats::default(),
            given_up: None,
            is_set_up: false,
            names: None,
            clocks: None,
            watched_side: Side::First,
        }
    }

    pub fn compose_save(&self, notes: Option<Notes>) -> String {
        self.compose_with(self.header(), notes)
    }

    /// A match's record has no clocks, so that the same game always gives the same bytes.
    pub fn compose_record(&self, notes: MatchNotes) -> String {
        self.compose_with(Header { clocks: None, match_notes: Some(notes), ..self.header() }, None)
    }

    fn header(&self) -> Header {
        Header {
            seed: self.seed(),
            seats: self.seats.clone(),
            played: self.turns().len(),
            opening: self.opening(),
            is_set_up: self.is_set_up,
            names: self.names.clone(),
            clocks: self.clocks,
            has_two_people: self.is_screen_shared(),
            match_notes: None,
        }
    }

    /// Gives a game's own code its types back.
    pub fn typed<K: Words>(&mut self) -> &mut TypedGame<K> {
        let active: &mut dyn Any = &mut *self.active;
        active.downcast_mut().expect("only a game's own code asks for its types")
    }

    pub fn is_finished(&self) -> bool {
        self.given_up.is_some() || self.turn().is_over
    }

    /// Whether the game is under way, or is over but offers to go on.
    pub fn can_go_on(&self) -> bool {
        self.given_up.is_none() && !(self.turn().is_over && self.actions().is_empty())
    }

    pub fn has_moves(&self) -> bool {
        !self.turns().is_empty() || self.has_undone_moves()
    }

    /// Counts the actions played so far, without the moves that settle a final count.
    pub fn action_count(&self) -> usize {
        self.turns().iter().rposition(|turn| !turn.either_may_move).map_or(0, |last| last + 1)
    }

    /// The side that must act. Where either may, a person does rather than the computer.
    pub fn side_to_act(&self) -> Side {
        let Turn { side, either_may_move, .. } = self.turn();
        if either_may_move && !self.seats[side].is_human() { side.other() } else { side }
    }

    /// The side whose view is shown: a person's if one plays.
    pub fn viewer(&self) -> Side {
        let side = self.side_to_act();
        let mut people = [side, side.other()].into_iter().take(self.facts().sides);
        people.find(|&side| self.seats[side].is_human()).unwrap_or(self.watched_side)
    }

    /// Whether no person plays.
    pub fn is_watched(&self) -> bool {
        !self.seats[..self.facts().sides].iter().any(Seat::is_human)
    }

    /// Whether a watcher may step in for a side, which must not give its secrets away.
    pub fn is_open(&self, side: Side) -> bool {
        !self.facts().has_secrets || side == self.watched_side || self.seats[side].is_human()
    }

    /// Gives a side's own name, or else the game's, such as `Black` or `Player 1`.
    pub fn name_of(&self, side: Side) -> String {
        let usual = || capitalised(self.facts().side_names[side]);
        self.names.as_ref().map_or_else(usual, |names| names.0[side].clone())
    }

    pub fn both_names(&self) -> [String; 2] {
        Side::BOTH.map(|side| self.name_of(side))
    }

    /// The line that tells an action of the side to move, which no person here has typed.
    pub fn announce(&self, action: &AnyAction) -> String {
        self.announce_by(&self.name_of(self.turn().side), action)
    }

    pub fn is_out_of_time(&self, side: Side) -> bool {
        self.clocks.is_some_and(|clocks| clocks.left[side].is_zero())
    }

    pub fn give_up(&mut self) {
        self.given_up = Some(self.side_to_act());
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let (winner, score) = self.is_finished().then(|| self.result())?;
        let opponent = |side: Side| Some(side.other()).filter(|_| self.facts().sides == 2);
        Some(Outcome { winner: self.given_up.map_or(winner, opponent), score })
    }

    pub fn look_at_cells<T>(&self, viewer: Side, look: impl Fn(&Cells) -> T) -> T {
        let mut seen = None;
        self.with_cells(viewer, &mut |cells| seen = Some(look(cells)));
        seen.expect("every game has cells")
    }

    /// Reads a program's line, which holds exactly one action. The error is the message to show.
    pub fn one_action(&self, line: &str) -> Result<AnyAction, String> {
        if line.is_empty() {
            return Err("Please enter an action!".to_owned());
        } else if Command::parse(line).is_some() || FrontCommand::parse(line).is_some() {
            return Err("That is a command, not an action!".to_owned());
        }
        let actions = self.parse(&line.to_ascii_lowercase(), self.side_to_act())?;
        let [action] = actions.try_into().map_err(|_| "Please enter one action a line!")?;
        Ok(action)
    }

    /// The actions from move number `first` on, as far as `reader` may know them. Where sides have
    /// secrets, an opponent's action is seen only if it passed the turn.
    pub fn actions_since(&self, first: usize, reader: Side) -> Vec<(Side, String)> {
        let (turns, has_secrets) = (self.turns(), self.facts().has_secrets);
        let seen = (first..turns.len()).filter(|&index| {
            let next = || turns.get(index + 1).map_or(self.turn().side, |turn| turn.side);
            let is_secret = has_secrets && turns[index].side != reader && next() != reader;
            !is_secret && !turns[index].either_may_move
        });
        seen.map(|index| (turns[index].side, self.action_at(index).to_string())).collect()
    }

    /// Gives a span for each action so far. A review numbers them from 1.
    pub fn spans(&self) -> Vec<Span> {
        let (turns, mut steered_from) = (self.turns(), None);
        let actions = turns.iter().enumerate().filter(|(_, turn)| !turn.either_may_move);
        let spans = actions.map(|(index, turn)| {
            let start = steered_from.take().unwrap_or(index);
            steered_from = (self.role(&self.action_at(index)) == Role::Steering).then_some(start);
            let counting = turns[index + 1..].iter().take_while(|turn| turn.either_may_move);
            Span { side: turn.side, index, start, end: index + 1 + counting.count() }
        });
        spans.collect()
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            active: self.active.copy(),
            seats: self.seats.clone(),
            names: self.names.clone(),
            ..*self
        }
    }
}

impl Deref for Game {
    type Target = dyn ActiveGame;

    fn deref(&self) -> &Self::Target {
        &*self.active
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.active
    }
}
