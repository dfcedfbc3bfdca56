//! A job plays one game of a match after another, with its own copy of each program.

use std::time::{Duration, Instant};

use super::options::Options;
use super::plan::{Fixture, Plan};
use crate::console::is_interrupted;
use crate::json::Json;
use crate::midend::{Choice, Command, Game, Midend, Outcome, Players};
use crate::model::{Seat, Seed, Side};
use crate::programs::{Bot, Loss};
use crate::records::MatchNotes;
use crate::records::save::checksum;

/// A game that is finished.
pub struct Played {
    pub number: usize,
    pub fixture: Fixture,
    pub outcome: Outcome,
    pub outcome_as_json: Json,
    pub turn: usize,
    pub notes: MatchNotes,
    /// Two games with the same actions have the same checksum.
    pub checksum: u32,
    /// The time and the number of actions that each side took, if they were played in this run.
    pub thinking: [(Duration, u64); 2],
    /// The record, if one is to be written.
    pub record: Option<String>,
    pub warnings: Vec<String>,
}

pub enum Unplayed {
    Interrupted,
    Failed(anyhow::Error),
}

pub struct Job<'a> {
    plan: &'a Plan,
    terms: String,
    midend: Midend,
    /// Each player's program waits here while others play.
    bots: Vec<Bot>,
    writes_records: bool,
    /// The match will stop at the game that has failed, so later ones would only repeat its error.
    has_failed: bool,
}

impl Played {
    pub fn of(game: &Game, number: usize, plan: &Plan, notes: MatchNotes) -> Self {
        let actions = (0..game.turns().len()).map(|at| game.action_at(at).to_string() + ",");
        Self {
            number,
            fixture: plan.fixture(number),
            outcome: game.outcome().expect("the game has ended"),
            outcome_as_json: game.outcome_as_json(),
            turn: game.action_count(),
            notes,
            checksum: checksum(&String::from_iter(actions)),
            thinking: Default::default(),
            record: None,
            warnings: Vec::new(),
        }
    }

    /// Gives the side that has forfeited, and the cause.
    pub fn forfeit(&self) -> Option<(Side, &str)> {
        let (side, how) = self.notes.ending.as_ref()?;
        Some((*side, how.strip_prefix(Loss::FORFEITS)?))
    }
}

impl<'a> Job<'a> {
    pub fn new(plan: &'a Plan, game: Game, mut players: Players, options: &Options) -> Self {
        // The other cores are for the other games.
        players.threads = 1;
        let mut midend = Midend::new(game, Default::default(), players);
        (midend.asks_about_counts, midend.plays_on_from_win) = (false, !midend.game.is_endless());
        midend.time_control = options.clock;
        let bots = plan.seats.iter().map(|_| Bot::default()).collect();
        Self {
            plan,
            terms: plan.terms(),
            midend,
            bots,
            writes_records: options.records.is_some(),
            has_failed: false,
        }
    }

    /// Plays the game with this number.
    pub fn play(&mut self, number: usize, seed: Seed) -> Result<Played, Unplayed> {
        if self.has_failed {
            return Err(Unplayed::Interrupted);
        }
        let fixture = self.plan.fixture(number);
        self.swap_bots(fixture);
        let played = self.play_seated(number, fixture, seed);
        self.swap_bots(fixture);
        self.has_failed = played.is_err();
        played
    }

    fn swap_bots(&mut self, fixture: Fixture) {
        let seated = self.midend.players.bots.iter_mut().take(self.plan.facts.sides);
        seated
            .zip(fixture.players)
            .for_each(|(bot, player)| std::mem::swap(bot, &mut self.bots[player]));
    }

    fn play_seated(
        &mut self,
        number: usize,
        fixture: Fixture,
        seed: Seed,
    ) -> Result<Played, Unplayed> {
        let (plan, midend, is_solo) = (self.plan, &mut self.midend, self.plan.facts.sides == 1);
        let [first, second] = fixture.players.map(|player| plan.seats[player].clone());
        midend.seats = [first, if is_solo { Seat::Human } else { second }];
        // Two players always get a file's position, so that each meets it from both sides.
        midend.start(seed, if is_solo { fixture.earlier } else { 0 }, false);
        let opening = plan.open(&mut midend.game, fixture);
        let (mut thinking, mut loss) = ([(Duration::ZERO, 0); 2], None);
        while midend.is_computers_turn() {
            let (side, started) = (midend.game.side_to_act(), Instant::now());
            thinking[side].1 += u64::from(!midend.game.turn().either_may_move);
            let choice = midend.choose(&mut || !is_interrupted());
            match &choice {
                // A search or a wait that was cut short gives no true result.
                _ if is_interrupted() => return Err(Unplayed::Interrupted),
                Choice::NotStarted(cause) => {
                    let player = &plan.labels[fixture.players[side]];
                    return Err(Unplayed::Failed(anyhow::anyhow!("{player} {cause}")));
                }
                Choice::Lose(how) => loss = Some((side, how.clone())),
                _ => {}
            }
            midend.apply(Command::Decided(choice));
            thinking[side].0 += started.elapsed();
        }
        // An engine that leaves its game to a person has given it up.
        midend.apply(Command::GiveUp);
        let how = loss.as_ref().map_or("gives up".to_owned(), |(_, how)| how.to_string());
        let (game, names) = (&midend.game, plan.names_in(fixture));
        let ending = game.given_up.map(|side| (side, how));
        let notes = MatchNotes { terms: self.terms.clone(), names, opening, ending };
        let record = self.writes_records.then(|| game.compose_record(notes.clone()));
        let faults = loss.into_iter().filter(|(_, how)| !matches!(how, Loss::Resignation));
        let warnings = faults
            .map(|(side, how)| {
                format!("game {}: {} {how}", number + 1, plan.labels[fixture.players[side]])
            })
            .collect();
        Ok(Played { thinking, record, warnings, ..Played::of(game, number, plan, notes) })
    }
}
