//! The commands that change the position: moves, undo and redo, retry and giving up.

use super::action::AnyAction;
use super::active::Span;
use super::command::Choice;
use super::event::Event;
use super::game::Game;
use super::state::Midend;
use crate::model::{GameOver, Seat, Side, Turn};
use crate::records::Help;
use crate::words::{counted, wrapped};

const NO_GOAL: &str = "This game has no goal, so it has no positions to study.";
pub const NO_MOVE_TO_REVIEW: &str = "There is no move to review.";

impl Midend {
    pub(super) fn play(&mut self, action: &AnyAction) -> Result<(), String> {
        if self.game.given_up.is_some() {
            return Err(GameOver.to_string());
        }
        let (side, was_over) = (self.game.side_to_act(), self.game.turn().is_over);
        let listener = self.listener();
        let narration = self.game.act(action, listener)?;
        if !was_over {
            self.seat_for_good(side, Seat::Human);
            // A person who joins the AI's game has had its help.
            if self.notes.help == Help::All {
                self.notes.help = Help::Some;
            }
        }
        self.is_paused = false;
        self.note_move(narration);
        Ok(())
    }

    pub(super) fn replay(&mut self, line: &str) -> Result<(), String> {
        if self.game.is_finished() {
            return Err(GameOver.to_string());
        }
        let listener = self.listener();
        self.game.replay(line, listener).map(|narration| self.note_move(narration))
    }

    /// Where the engine will not go on, or its move is too much work, a person takes the seat.
    pub(super) fn accept(&mut self, choice: Choice) -> Result<(), String> {
        let (side, listener) = (self.game.side_to_act(), self.listener());
        let played = match choice {
            Choice::Act(action) => {
                // A program's own clock leaves out its start, and any time that play was suspended.
                if matches!(self.game.seats[side], Seat::Program(_))
                    && !self.game.turn().either_may_move
                {
                    self.set_time_left(side, self.players.bots[side].time_left);
                }
                self.game.act(&action, listener).map(Some)
            }
            Choice::NotStarted(cause) => Err(cause),
            Choice::LeaveToPerson => Ok(None),
            Choice::Lose(loss) => {
                self.events.push(Event::Lost(side, loss));
                self.concede(side);
                return Ok(());
            }
        };
        match played {
            Ok(Some(narration)) => self.note_move(narration),
            unplayed => {
                (self.game.seats[side], self.is_paused) = (Seat::Human, false);
                self.revision += 1;
                unplayed?;
            }
        }
        Ok(())
    }

    /// Plays a record's actions for both sides after `kept` moves, and leaves the seats alone.
    pub(super) fn play_record(&mut self, kept: usize, actions: &[AnyAction]) {
        self.jump(|midend| {
            midend.game.go_to(kept);
            let played = actions.iter().filter(|it| midend.game.act(it, None).is_ok()).count();
            // A game that is over already is no result of this player's.
            if midend.game.is_finished() {
                midend.branch()
            } else {
                midend.note_help()
            }
            Some(format!("Played {}.", counted(played, "move")))
        });
    }

    /// Undoes or redoes `count` decisions, with the replies to them. With a `decider`, only that
    /// side's decisions count.
    pub(super) fn step(
        &mut self,
        goes_back: bool,
        count: usize,
        decider: Option<Side>,
    ) -> Result<(), String> {
        if count == 0 {
            return Err("Please enter a count of 1 or more, or none!".to_owned());
        }
        // The steps stop at a person's turn, or at every turn if no person plays.
        let (game, stops_at_counts) = (&self.game, self.asks_about_counts && decider.is_none());
        let stops = Side::BOTH
            .map(|side| game.is_open(side) && (game.is_watched() || game.seats[side].is_human()));
        let stops = decider.map_or(stops, |decider| Side::BOTH.map(|side| side == decider));
        let is_decision = |turn: Turn| {
            !turn.is_over && if turn.either_may_move { stops_at_counts } else { stops[turn.side] }
        };
        // Giving up was a decision too, unless a program did it by failing.
        let given_up = game.given_up.filter(|_| goes_back);
        let was_decision = given_up.is_some_and(|it| !matches!(game.seats[it], Seat::Program(_)));
        let has_jumped = self.jump(|midend| {
            let moves =
                midend.game.step(goes_back, count - usize::from(was_decision), &is_decision);
            let what = match (moves, goes_back) {
                (0, _) => given_up.map(|_| "The game goes on.".to_owned())?,
                (_, true) => format!("Took back {}.", counted(moves, "move")),
                (_, false) => format!("Played {} again.", counted(moves, "move")),
            };
            // Giving up may be taken back freely, unless a review has shown better moves meanwhile.
            if moves > 0 || midend.is_reviewed || midend.has_analysed {
                midend.note_help();
            }
            // The next move, by the computer or by time, would end the chance to redo.
            midend.pause();
            Some(what)
        });
        let refusal = if goes_back { "Nothing to undo." } else { "Nothing to redo." };
        has_jumped.then_some(()).ok_or(refusal.to_owned())
    }

    /// Takes a finished game back to before a move. In a watched game, a person gets that side.
    pub(super) fn retry(&mut self, number: usize) -> Result<(), String> {
        self.check_review(None)?;
        let Span { side, start, .. } = span_of(&self.game, number)?;
        self.jump(|midend| {
            let game = &mut midend.game;
            game.go_to(start);
            game.pause_controls();
            if game.is_watched() {
                let side = if game.is_open(side) { side } else { game.watched_side };
                game.seats[side] = Seat::Human;
            }
            midend.branch();
            Some(format!("Back before move {number}."))
        });
        Ok(())
    }

    pub(super) fn check_review(&self, number: Option<usize>) -> Result<(), String> {
        match number {
            _ if !self.game.facts().has_goal => {
                Err("This game has no goal, so it has no review.".to_owned())
            }
            _ if !self.game.is_finished() => {
                Err("A review comes after the game. Type q to end it.".to_owned())
            }
            Some(number) => span_of(&self.game, number).map(drop),
            None => Ok(()),
        }
    }

    /// A person gives up their own side, even while the computer is to move.
    pub(super) fn give_up(&mut self) {
        self.concede(if self.game.is_watched() {
            self.game.side_to_act()
        } else {
            self.game.viewer()
        });
    }

    pub(super) fn concede(&mut self, side: Side) {
        self.game.given_up = Some(side);
        self.note_ending();
    }

    /// Leaves the game. Programs hear that it was given up, but it stays unfinished for `resume`.
    pub(super) fn leave(&mut self) {
        if !self.game.is_finished() {
            self.game.give_up();
            self.players.announce_end(&self.game);
            self.game.given_up = None;
        }
        self.is_left = true;
        self.events.push(Event::Left);
    }

    pub(super) fn leave_for(&mut self, position: &str) -> Result<(), String> {
        self.next_game = Some(self.game_at(position)?);
        // The new game has the same seed, so it can show this one's secrets and coming luck.
        if !self.game.is_finished() {
            self.note_help();
        }
        self.leave();
        Ok(())
    }

    /// Gives the game that `from` asks for. The error is the message to show.
    pub fn game_at(&self, position: &str) -> Result<Game, String> {
        match position {
            _ if !self.game.facts().has_goal => Err(NO_GOAL.to_owned()),
            "" => Err("Please enter moves, a board or a file's name after from!".to_owned()),
            _ => self.game.at_position(position).map_err(|cause| {
                wrapped(&format!("That is no position: {}!", cause.trim_end_matches(['!', '.'])))
            }),
        }
    }

    pub(super) fn open_analysis(&mut self, number: Option<usize>) -> Result<(), String> {
        if !self.game.facts().has_goal {
            return Err(NO_GOAL.to_owned());
        }
        number.map(|number| span_of(&self.game, number)).transpose()?;
        // After the end, the player learns no more than from a review.
        if self.game.is_finished() {
            self.has_analysed = true
        } else {
            self.note_help()
        }
        self.pause();
        self.events.push(Event::Analysis(number));
        Ok(())
    }

    pub(super) fn pause(&mut self) {
        self.is_paused |= self.game.is_watched();
        self.game.pause_controls();
    }

    /// Every new position passes through here, with the event that tells how it came about.
    pub(super) fn note_position(&mut self, event: Event) {
        if self.plays_on_from_win && self.game.turn().is_over && self.game.can_go_on() {
            let offer = self.game.actions().swap_remove(0);
            self.game.act(&offer, None).expect("a listed action is legal");
        }
        self.game.observe(&mut self.high_score);
        // After undo, other moves may follow than those that a program was told of.
        for bot in &mut self.players.bots {
            bot.told = bot.told.min(self.game.turns().len());
        }
        (self.revision, self.is_reviewed, self.has_analysed) = (self.revision + 1, false, false);
        self.events.push(event);
        if self.game.is_finished() {
            self.note_ending();
        }
    }

    fn note_move(&mut self, narration: Option<String>) {
        if self.game.is_watched() {
            self.notes.time = None;
        }
        self.add_bonus_time();
        self.note_position(Event::Moved { narration: narration.map(|text| wrapped(&text)) });
    }

    fn note_ending(&mut self) {
        self.players.announce_end(&self.game);
        self.rate_person();
        self.events.push(Event::Ended);
    }

    /// Lets `go` change the position and tell how. Returns `false` if `go` gave `None`.
    fn jump(&mut self, go: impl FnOnce(&mut Self) -> Option<String>) -> bool {
        let before = self.listener().map(|side| (side, self.game.snapshot(side)));
        let Some(what) = go(self) else { return false };
        self.game.given_up = None;
        self.players.bots.iter_mut().for_each(|bot| bot.score_told = None);
        // Time cannot be taken back, so a game that was lost on time goes on without its clocks.
        self.game.clocks.take_if(|clocks| clocks.left.iter().any(|left| left.is_zero()));
        let narration = before.map(|(side, view)| wrapped(&self.game.describe(side, Some(&*view))));
        self.note_position(Event::Jumped { what, narration });
        true
    }

    fn listener(&self) -> Option<Side> {
        self.wording.narrates.then(|| self.game.viewer())
    }
}

/// Finds the action that a review calls by this number. The error is the message to show.
pub fn span_of(game: &Game, number: usize) -> Result<Span, String> {
    let spans = game.spans();
    spans.get(number.wrapping_sub(1)).copied().ok_or_else(|| match spans.len() {
        0 => NO_MOVE_TO_REVIEW.to_owned(),
        count => format!("Please enter a move's number, from 1 to {count}!"),
    })
}
