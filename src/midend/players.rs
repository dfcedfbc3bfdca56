//! Whatever plays for a side that no person does: the engine, and other programs.

use super::command::Choice;
use super::game::Game;
use crate::json::Json;
use crate::model::{KeepGoing, Program, Protocol, Seat, Side};
use crate::programs::{Allowance, Bot, Loss, Question, Wanted};

pub struct Players {
    /// The most threads that an engine may use.
    pub threads: usize,
    /// The time that programs have in a game without clocks.
    allowance: Allowance,
    pub bots: [Bot; 2],
}

impl Players {
    pub fn new(threads: usize, allowance: Allowance) -> Self {
        Self { threads, allowance, bots: Default::default() }
    }

    /// Takes the programs out for another thread. If they never come back, they are restarted.
    pub(super) fn lend(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.threads, self.allowance))
    }

    /// The engine chooses for the side to act, unless a program has that seat.
    pub(super) fn choose(&mut self, game: &mut Game, keep_going: KeepGoing) -> Choice {
        let side = game.side_to_act();
        let level = match &game.seats[side] {
            // A program is never asked to agree on a count.
            Seat::Program(program) if !game.turn().either_may_move => {
                return self.ask_program(program, game, side);
            }
            Seat::Computer(level) => *level,
            _ => game.ai_level(),
        };
        game.choose(side, level, self.threads, keep_going)
            .map_or(Choice::LeaveToPerson, Choice::Act)
    }

    /// Tells the programs how a finished game has ended.
    pub(super) fn announce_end(&mut self, game: &Game) {
        for side in Side::BOTH {
            if let Seat::Program(program) = &game.seats[side] {
                let news = self.news(game, side);
                self.bots[side].announce_end(program, &news, self.allowance);
            }
        }
    }

    fn ask_program(&mut self, program: &Program, game: &Game, side: Side) -> Choice {
        let most = game.facts().max_actions;
        if self.bots[side].actions_taken >= most {
            let has_lost = game.facts().has_goal;
            return if has_lost {
                Choice::Lose(Loss::TooLong(most))
            } else {
                Choice::LeaveToPerson
            };
        }
        let question = match program.protocol {
            Protocol::Json => Question::Json(self.news(game, side)),
            Protocol::Gtp => Question::Gtp(game.gtp_set_up(), game.actions_since(0, side), side),
        };
        let mut choice = Choice::LeaveToPerson;
        let allowance = game.clocks.map_or(self.allowance, |clocks| Allowance {
            action: clocks.left[side],
            bank: Some(clocks.control.bank),
            ..self.allowance
        });
        let answered = self.bots[side].ask(program, allowance, question, &mut |line| {
            let action = game.one_action(line)?;
            game.check(&action).map(|()| choice = Choice::Act(action))
        });
        match answered {
            Ok(()) => choice,
            Err(Loss::Forfeit(fault)) if fault.wanted == Wanted::Start => {
                Choice::NotStarted(format!("could not be started: {}", fault.cause))
            }
            Err(loss) => Choice::Lose(loss),
        }
    }

    fn news(&mut self, game: &Game, side: Side) -> String {
        let bot = &mut self.bots[side];
        let told = std::mem::replace(&mut bot.told, game.turns().len());
        let mut fields = game.report(side, game.actions_since(told, side));
        // An outcome has a reward even if the game has ended before the program could act.
        let earlier =
            bot.score_told.replace(game.score()).or(game.is_finished().then(|| game.score()));
        fields.extend(earlier.map(|score| game.reward(side, score)));
        Json::Object(fields).to_string()
    }
}

/// The computer's turn, taken out of the midend so that it can be thought over on another thread.
pub struct LentTurn {
    pub(super) game: Game,
    pub(super) players: Players,
}

impl LentTurn {
    pub fn choose(&mut self, keep_going: KeepGoing) -> Choice {
        self.players.choose(&mut self.game, keep_going)
    }
}
