//! `cli-games match`: many games between engines and programs, and their figures.

mod elo;
mod job;
mod openings;
mod options;
mod plan;
mod report;
mod resume;
mod roster;
#[cfg(test)]
mod simulations;
mod sprt;
mod standings;

use std::sync::Mutex;

use clap::ArgMatches;

use super::entry::{Entry, parsed};
use super::parallel::{play_games, progress_line};
use super::player_options::PlayerOptions;
use super::session::{Audience, Session};
use super::stop::{Flow, Stop};
use crate::console::{Progress, deferring_interrupt, is_interrupted};
use crate::midend::Game;
use crate::model::Seed;
use crate::records::MatchFolder;
use job::{Job, Played, Unplayed};
pub use openings::play_at_random;
use options::Options;
pub use options::command;
use plan::Plan;
use sprt::Verdict;
use standings::Standings;

struct Match<'a> {
    entry: &'a Entry,
    game: Mutex<Game>,
    options: Options,
    seated: PlayerOptions,
    plan: Plan,
    /// The records of the stopped match that this one goes on with.
    earlier: Option<MatchFolder>,
}

pub fn run(entry: &Entry, arguments: &ArgMatches, session: &mut Session) -> Flow {
    if !entry.facts.has_goal {
        return Err(Stop::Misused("this game has no goal, so it has no matches"));
    }
    session.audience = Audience::Match;
    session.seeds.keep_secret();
    let game = (entry.set_up)(arguments, session)?;
    let (options, seated) = (parsed::<Options>(arguments)?, PlayerOptions::read(arguments));
    let given_seed = session.seeds.given();
    let mut plan = Plan::new(&game, &options, &seated, session.seeds.take_next())?;
    options.records.as_deref().map(MatchFolder::prepare).transpose()?;
    let earlier = match &options.records {
        Some(folder) if options.resume => resume::find(folder, &mut plan, given_seed)?,
        _ => None,
    };
    let whole = Match { entry, game: Mutex::new(game), options, seated, plan, earlier };
    deferring_interrupt(|| whole.run(session))
}

impl Match<'_> {
    fn run(&self, session: &mut Session) -> Flow {
        let (plan, mut standings) = (&self.plan, Standings::new(&self.plan));
        let mut verdict = Verdict::Undecided;
        let outcome = self.play(&mut standings, &mut verdict, session);
        if is_interrupted() {
            let tip = if self.options.records.is_some() { "; --resume goes on" } else { "" };
            session.console.warn(format_args!(
                "stopped after {} of {} games{tip}",
                standings.games,
                plan.total()
            ))?;
        }
        // A long match that fails late has figures worth keeping.
        if outcome.is_ok() || standings.games >= plan.round() {
            if !self.options.json {
                session
                    .say(report::in_words(&standings, self.options.sprt.map(|it| (it, verdict))))?;
            }
            if let Some((different, compared)) = standings.repeats() {
                session.console.warn(format_args!(
                    "warning: only {different} of {compared} games differ, so the intervals are too narrow; use more openings"
                ))?;
            }
        }
        session.console.flush()?;
        outcome
    }

    /// Plays until the games run out, a test is decided, or Ctrl-C comes.
    fn play(
        &self,
        standings: &mut Standings,
        verdict: &mut Verdict,
        session: &mut Session,
    ) -> Flow {
        let Self { plan, options, .. } = self;
        let new_folder = |path| MatchFolder::new(path, plan.facts.name, plan.seed, plan.total());
        let mut folder = self.earlier.clone().or(options.records.as_deref().map(new_folder));
        let new_job = || {
            let game = self.game.lock().expect("no copy fails").clone();
            let mut job = Job::new(plan, game, self.seated.players(), options);
            move |number, seed| self.recall_or_play(&mut job, number, seed)
        };
        let (seeds, mut progress) =
            (&mut (0..).map(|number| plan.seed_of(number)), Progress::start());
        play_games((plan.total(), seeds), options.jobs, session, new_job, |played, session| {
            let played = match played {
                Ok(played) => played,
                Err(Unplayed::Interrupted) => return Ok(false),
                Err(Unplayed::Failed(error)) => return Err(error.into()),
            };
            if let Some((folder, record)) = folder.as_mut().zip(played.record.as_ref()) {
                folder.keep(played.number + 1, record)?;
            }
            standings.add(&played);
            played.warnings.iter().try_for_each(|warning| session.console.warn(warning))?;
            // A test looks only once both players have had the first move equally often.
            if let Some(sprt) = options.sprt.filter(|_| standings.games.is_multiple_of(2)) {
                *verdict = sprt.verdict(&standings.samples(0).points);
            }
            progress.show(|| match options.sprt.map(|it| it.ratio(&standings.samples(0).points)) {
                Some(ratio) => {
                    format!("{} games, log-likelihood ratio {ratio:.2}", standings.games)
                }
                None => progress_line(standings.games, plan.total()),
            });
            if options.json {
                session.say(report::as_json(played, plan, options.sprt.map(|_| *verdict)))?;
                session.console.flush()?;
            }
            Ok(*verdict == Verdict::Undecided)
        })
    }

    /// A record that cannot be read is left as it is, and its game is played again.
    fn recall_or_play(&self, job: &mut Job, number: usize, seed: Seed) -> Result<Played, Unplayed> {
        let path = self.earlier.as_ref().map(|records| records.path(number + 1));
        match path.filter(|path| path.symlink_metadata().is_ok()) {
            _ if is_interrupted() => Err(Unplayed::Interrupted),
            None => job.play(number, seed),
            Some(path) => resume::recall(&path, number, self.entry, &self.plan).or_else(|error| {
                let mut played = Played { record: None, ..job.play(number, seed)? };
                played.warnings.push(format!("warning: {error}; its game was played again"));
                Ok(played)
            }),
        }
    }
}
