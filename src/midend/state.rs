//! What the midend holds, and how a game in it begins.

use super::command::Choice;
use super::event::Event;
use super::game::Game;
use super::kind::Wording;
use super::players::{LentTurn, Players};
use super::rivalry::RunningScore;
use crate::model::{Clocks, KeepGoing, Seat, Seats, Seed, Skill, TimeControl};
use crate::records::{Help, Notes};
use crate::words::Message;

/// A midend runs one game after another. A front end reads `game`, and changes it by `apply`.
pub struct Midend {
    pub game: Game,
    /// The seats of the games to come. They differ from this game's while a seat is lent.
    pub seats: Seats,
    pub wording: Wording,
    /// Only a person is asked to agree on a count, since a program accepts the engine's.
    pub asks_about_counts: bool,
    /// A match plays on from a win, since a score that stopped there would favour a slow winner.
    pub plays_on_from_win: bool,
    /// For a person at a terminal, `auto` takes its level from all the results on this machine.
    pub recalls_results: bool,
    /// People look at one screen, so the secrets of two of them must be kept off it.
    pub has_one_screen: bool,
    /// The games to come have clocks with this time control.
    pub time_control: Option<TimeControl>,
    pub(super) score: RunningScore,
    /// The game has been left, so the next is to be started.
    pub is_left: bool,
    /// The highest score of this kind of game since the program started.
    pub high_score: u32,
    /// The time in the notes is `None` once the clock has missed a move.
    pub notes: Notes,
    /// Front ends add to this total, since the midend never reads the time.
    pub time_played: std::time::Duration,
    /// The player has seen a review of this position, and so knows better moves.
    pub is_reviewed: bool,
    /// The same holds for a player who has analysed this finished game.
    pub(super) has_analysed: bool,
    /// The next game has been set up by `from`, and is not to be laid out from a seed.
    pub next_game: Option<Game>,
    /// The first game started at this position, which `--from` gave.
    pub first_position: Option<String>,
    pub players: Players,
    /// A paused game gives a watcher the turn.
    pub(super) is_paused: bool,
    /// The person's place on the game's ladder, if it has one.
    pub(super) skill: Option<Skill>,
    /// A game rates the person's skill only at its first ending.
    pub(super) is_rated: bool,
    /// The checksums of the saves that this game was opened from or has written.
    pub(super) own_saves: Vec<u32>,
    /// This number goes up with each change to what a save of the game would hold.
    pub(super) revision: u64,
    pub(super) events: Vec<Event>,
}

impl Midend {
    pub fn new(game: Game, seats: Seats, players: Players) -> Self {
        Self {
            skill: game.facts().ladder.map(Skill::new),
            time_control: game.clocks.map(|clocks| clocks.control),
            has_one_screen: false,
            score: RunningScore::default(),
            is_left: false,
            game,
            seats,
            wording: Wording::default(),
            asks_about_counts: true,
            plays_on_from_win: false,
            recalls_results: false,
            high_score: 0,
            notes: Notes::new(Help::None),
            time_played: Default::default(),
            is_reviewed: false,
            has_analysed: false,
            next_game: None,
            first_position: None,
            players,
            is_paused: false,
            is_rated: false,
            own_saves: Vec::new(),
            revision: 0,
            events: Vec::new(),
        }
    }

    /// Begins a game. `number` counts those before it. With `is_lent`, the AI has the first seat.
    pub fn start(&mut self, seed: Seed, number: usize, is_lent: bool) -> Vec<Event> {
        if std::mem::take(&mut self.is_left) {
            self.count_and_swap();
        }
        match self.next_game.take() {
            Some(game) => self.game = game,
            None => {
                self.game.start(seed, number);
                self.game.is_set_up = false;
            }
        }
        (self.game.seats, self.game.given_up) = (self.seats.clone(), None);
        self.game.clocks = self.time_control.map(Clocks::new);
        if is_lent {
            self.game.seats[0] = Seat::Computer(self.game.ai_level());
        }
        self.players.bots.iter_mut().for_each(|bot| bot.begin_game());
        self.begin(false);
        std::mem::take(&mut self.events)
    }

    /// Gives the game that would have been the first if it had had this seed. The error is the cause.
    pub fn first_game(&self, seed: Seed) -> Result<Game, String> {
        let mut game = self.game.clone();
        game.start(seed, 0);
        game.is_set_up = false;
        match &self.first_position {
            Some(position) => game.at_position(position),
            None => Ok(game),
        }
    }

    /// Goes on with the game that the midend was made with.
    pub fn resume(&mut self) -> Vec<Event> {
        self.begin(true);
        std::mem::take(&mut self.events)
    }

    fn begin(&mut self, is_resumed: bool) {
        self.fill_auto_seats(!is_resumed);
        self.game.watched_side = self.persons_side();
        self.hide_secrets();
        // A game that starts within another's moves, as from a file, is not all the player's work.
        let is_fresh = self.game.turns().is_empty() && !self.game.is_set_up;
        self.notes = Notes::new(match is_fresh {
            _ if self.game.is_watched() => Help::All,
            true => Help::None,
            false => Help::Some,
        });
        self.set_clock(is_fresh.then(Default::default));
        (self.is_paused, self.is_rated) = (false, self.game.is_finished());
        self.own_saves.clear();
        self.note_position(Event::Began { is_resumed });
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether the computer is to move. A pause holds it only at a turn that a watcher may take.
    pub fn is_computers_turn(&self) -> bool {
        let (game, side) = (&self.game, self.game.side_to_act());
        let is_waiting = game.seats[side].is_human() || (self.is_paused && game.is_open(side));
        !game.is_finished()
            && (!is_waiting || (game.turn().either_may_move && !self.asks_about_counts))
    }

    /// Has the computer or a program choose. Nothing is played until the choice is applied.
    pub fn choose(&mut self, keep_going: KeepGoing) -> Choice {
        self.players.choose(&mut self.game, keep_going)
    }

    /// Lends the turn to another thread. If it never returns, only the players' memory is lost.
    pub fn lend_turn(&mut self) -> LentTurn {
        let mut game = self.game.clone();
        game.swap_engines(&mut *self.game);
        LentTurn { game, players: self.players.lend() }
    }

    pub fn take_back(&mut self, mut turn: LentTurn) {
        self.game.swap_engines(&mut *turn.game);
        self.players = turn.players;
    }

    pub(super) fn say(&mut self, message: impl Into<Message>) {
        self.events.push(Event::Said(message.into()));
    }
}
