//! What lasts from one match to the next: a game's options, its seats and its players.

use std::time::Duration;

use super::players::Players;
use super::programs::Loss;
use super::{ActionOf, Game, Session, all_cores};
use crate::model::{History, KeepGoing, Ladder, Match, Rules, Seat, Seats, Seed, Skill};
use crate::records::{Ending, GameResult, Help, Ledger};

pub struct Host<G: Game> {
    pub game: G,
    /// Who sits down to the next match.
    pub seats: Seats,
    pub players: Players<G>,
    /// The person's place on the game's ladder, if it has one.
    skill: Option<Skill>,
}

impl<G: Game> Host<G> {
    pub fn new(game: G, seats: Seats, move_time: Duration) -> Self {
        let skill = G::State::LADDER.map(Skill::new);
        Self { game, seats, players: Players::new(all_cores(), move_time), skill }
    }

    pub fn start(&mut self, seed: Seed, number: usize) -> Match<G::State> {
        self.players.begin_game();
        Match::new(self.game.start(seed, number), seed, self.filled_seats(&self.seats))
    }

    pub fn filled_seats(&self, [first, second]: &Seats) -> Seats {
        [self.filled(first.clone()), self.filled(second.clone())]
    }

    /// The seat as a match has it, where `auto` has become a level.
    pub fn filled(&self, seat: Seat) -> Seat {
        match (seat, self.skill) {
            (Seat::Auto, Some(skill)) => Seat::Computer(skill.even_level()),
            (seat, _) => seat,
        }
    }

    /// For `auto`, rates the person by all their games on this machine. A piped run knows only its own.
    pub fn recall_skill(&mut self, session: &Session) {
        if self.seats.contains(&Seat::Auto) && session.console.is_terminal() {
            self.skill = G::State::LADDER.map(|ladder| skill_by_history(G::NAME, ladder));
        }
    }

    pub fn rate_person(&mut self, ending: &Ending) {
        if let Some(skill) = &mut self.skill {
            learn(skill, ending);
        }
    }

    /// Tells the programs that a game under way is given up. It stays as it was.
    pub fn abandon(&mut self, current: &mut Match<G::State>) {
        if !current.is_finished() {
            current.give_up();
            self.players.announce_end(current);
            current.given_up = None;
        }
    }

    pub fn swap_sides(&mut self) {
        self.seats.reverse();
        self.players.bots.reverse();
    }

    /// For every new position, whether a move or undo led to it.
    pub fn note_position(&mut self, current: &Match<G::State>, high_score: &mut u32) {
        self.game.observe(current.state(), high_score);
        for bot in &mut self.players.bots {
            bot.forget_after(current.history.played().len());
        }
    }

    pub fn decide(
        &mut self,
        current: &mut Match<G::State>,
        keep_going: KeepGoing,
    ) -> Result<Option<ActionOf<G>>, Loss> {
        self.players.decide(current, self.game.ai_level(), keep_going)
    }

    /// Decides and plays. Where the engine will not go on, its seat becomes a person's.
    pub fn play_turn(&mut self, current: &mut Match<G::State>) -> Result<(), Loss> {
        let side = current.side_to_act();
        match self.decide(current, &mut || true)?.map(|action| current.act(action)) {
            Some(Ok(())) => return Ok(()),
            Some(Err(_)) => {
                assert!(History::<G::State>::HAS_SLOW_MOVES, "engines play legal moves")
            }
            None => {}
        }
        current.seats[side] = Seat::Human;
        Ok(())
    }
}

fn skill_by_history(game: &str, ladder: Ladder) -> Skill {
    let (mut skill, ledger) = (Skill::new(ladder), Ledger::read().unwrap_or_default());
    ledger.games().iter().filter(|it| *it.game == *game).for_each(|it| learn(&mut skill, it));
    skill
}

/// A win with help says nothing of a person's skill.
fn learn(skill: &mut Skill, ending: &Ending) {
    let points = match (ending.result, ending.notes.help) {
        _ if ending.notes.is_retry => None,
        (GameResult::Won, _) if ending.is_unaided() => Some(1.0),
        (GameResult::Drawn, _) if ending.is_unaided() => Some(0.5),
        (GameResult::Lost | GameResult::GaveUp, help) if help != Help::All => Some(0.0),
        _ => None,
    };
    if let (Ok(level), Some(points)) = (ending.opponent.parse(), points) {
        skill.learn(level, points);
    }
}
