//! A row in the table of games.

use std::fmt::{self, Display};

use clap::builder::PossibleValue;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use super::practice::{self, Assignment, Drill};
use super::resuming::Origin;
use super::review::Coach;
use super::seating::{self, NO_SUCH_LEVEL, Seating};
use super::series::Series;
use super::{Choice, Flow, Game, Host, Prompt, Session, Stop, json, review, round};
use crate::model::{Ladder, Level, Rules, Seat};
use crate::records::{Save, Setup};

/// A game's own options on the command line.
pub trait Arguments: clap::Args {
    type Game: Prompt;
    /// Its commands for scripts, or `()` for none.
    type Script: Subcommand;

    /// Options for the tests that every game gets.
    #[cfg(test)]
    const SAMPLES: &[&str] = &[""];
    /// The lines that lead to the first move in those tests.
    #[cfg(test)]
    const SAMPLE_OPENING: &str = "";
    /// Lines for them to play besides the listed actions.
    #[cfg(test)]
    const SAMPLE_LINES: &[&str] = &[];

    fn game(self, session: &mut Session) -> Flow<Self::Game>;

    /// `level` is an opponent's, if one was given before the command.
    fn run(self, _script: Self::Script, _level: Option<Level>, _session: &mut Session) -> Flow {
        Ok(())
    }
}

pub struct Entry {
    pub number: u8,
    pub name: &'static str,
    pub summary: &'static str,
    summary_by_keys: &'static str,
    pub has_goal: bool,
    has_gtp: bool,
    ladder: Option<Ladder>,
    add_options: fn(Command) -> Command,
    add_scripts: fn(Command) -> Command,
    pub run: fn(&ArgMatches, &mut Session) -> Flow,
    pub run_series: fn(&ArgMatches, &mut Session) -> Flow,
    pub resume: fn(&Save, Origin, &Seating, &mut Session) -> Flow,
    pub loss_unit: &'static str,
    pub has_puzzles: bool,
    pub practise: fn(Assignment, &mut Drill, &mut Session) -> Flow,
    pub review_save: fn(&Save, &review::Request, &mut Session) -> Flow,
    pub review_record: fn(&[u8], &str, &review::Request, &mut Session) -> Option<Flow>,
    #[cfg(test)]
    pub samples: fn() -> Vec<crate::testing::Sample>,
}

impl Entry {
    pub const fn of<A: Arguments>(number: u8, summary: &'static str) -> Self {
        Self {
            number,
            name: A::Game::NAME,
            summary,
            summary_by_keys: summary,
            has_goal: A::Game::HAS_GOAL,
            has_gtp: A::Game::GTP_SET_UP.is_some(),
            ladder: <A::Game as Setup>::State::LADDER,
            add_options: |command| {
                A::augment_args(command).args(seating::arguments_of::<A::Game>())
            },
            add_scripts: A::Script::augment_subcommands,
            run: run::<A>,
            run_series: run_series::<A>,
            resume: resume::<A::Game>,
            loss_unit: <A::Game as Game>::Coach::LOSS_UNIT,
            has_puzzles: A::Game::MAKE_PUZZLE.is_some(),
            practise: practice::practise::<A::Game>,
            review_save: review::review_save::<A::Game>,
            review_record: review::review_record::<A::Game>,
            #[cfg(test)]
            samples: crate::testing::samples_of::<A>,
        }
    }

    /// For a game whose summary holds only at the prompt.
    pub const fn by_keys(self, summary_by_keys: &'static str) -> Self {
        Self { summary_by_keys, ..self }
    }

    pub fn command(&self) -> Command {
        let command = (self.add_options)(Command::new(self.name)).args(seating::switches());
        (self.add_scripts)(command).about(self.summary)
    }

    /// Its row in the menu. The first option that has a list of values gives its variants.
    pub fn choice(&self) -> Choice {
        let command = (self.add_options)(Command::new(self.name));
        let listed =
            command.get_arguments().find(|option| !option.get_possible_values().is_empty());
        let variants = listed.into_iter().flat_map(|option| {
            let (long, values) =
                (option.get_long().unwrap_or_default(), option.get_possible_values());
            values.into_iter().map(move |value| format!("--{long} {}", value.get_name()))
        });
        Choice {
            variants: variants.collect(),
            ..Choice::new(self.row(self.summary_by_keys), self.name)
        }
    }

    /// The values of its `--level`, if it has one.
    pub fn levels(&self) -> Vec<PossibleValue> {
        let command = (self.add_options)(Command::new(self.name));
        let level = command.get_arguments().find(|option| option.get_id() == "level");
        level.map_or(Vec::new(), Arg::get_possible_values)
    }

    /// A level's place from the easiest up.
    pub fn rank_of(&self, level: &str) -> Option<usize> {
        match (self.ladder, level.parse()) {
            (Some(ladder), Ok(level)) => Some(ladder.number(level).into()),
            _ => self.levels().iter().position(|known| known.matches(level, true)),
        }
    }

    fn row(&self, summary: &str) -> String {
        format!("{:>2}  {:<12} {summary}", self.number, self.name)
    }

    /// The game as a subcommand of `match`.
    pub fn series_command(&self) -> Command {
        let command = Series::augment_args((self.add_options)(Command::new(self.name)));
        let players = seating::other_players(self.has_gtp);
        let command = command.mut_args(|argument| match argument.get_id().as_str() {
            "player1" => {
                argument.required(self.has_goal).help(format!("The player to measure: {players}"))
            }
            "player2" => argument.help("Its opponent [default: medium]"),
            _ => argument,
        });
        command.about(self.summary).after_help(None).hide(!self.has_goal)
    }
}

impl Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.row(self.summary))
    }
}

fn run<A: Arguments>(matches: &ArgMatches, session: &mut Session) -> Flow {
    let seating = Seating::read(matches);
    if matches.subcommand().is_some() {
        if seating.is_json {
            return Err(Stop::Misused("--json is for playing, and cannot come before a command"));
        } else if seating.has_auto_level() {
            return Err(Stop::Misused("auto is for playing, and cannot come before a command"));
        }
        return parsed::<A>(matches)?.run(parsed(matches)?, seating.level(), session);
    }
    match host_for::<A>(matches, session)? {
        host if seating.is_json => json::serve(host, None, session),
        host => round::launch(host, session),
    }
}

pub fn host_for<A: Arguments>(matches: &ArgMatches, session: &mut Session) -> Flow<Host<A::Game>> {
    let seating = Seating::read(matches);
    session.is_for_programs = seating.is_json;
    let game = parsed::<A>(matches)?.game(session)?;
    let seats = seating.new_seats(&game, session.is_daily())?;
    Ok(Host::new(game, seats, seating.move_time()))
}

fn run_series<A: Arguments>(matches: &ArgMatches, session: &mut Session) -> Flow {
    if !A::Game::HAS_GOAL {
        return Err(Stop::Misused("this game has no goal, so it has no matches"));
    }
    session.is_for_programs = true;
    let game = parsed::<A>(matches)?.game(session)?;
    parsed::<Series>(matches)?.run(game, &Seating::read(matches), session)
}

fn resume<G: Prompt>(
    save: &Save,
    origin: Origin,
    seating: &Seating,
    session: &mut Session,
) -> Flow {
    let (mut game, mut current) =
        save.restore::<G>().map_err(|fault| fault.in_file(save.name()))?;
    if G::State::SIDES == 1 && seating.has_auto_level() {
        return Err(NO_SUCH_LEVEL);
    } else if let Some(level) = seating.level().filter(|_| G::State::SIDES == 1) {
        game.set_level(&level.to_string()).map_err(|_| NO_SUCH_LEVEL)?;
    }
    // In a solo game, the AI that has the saved seat was only lent it.
    let is_lent = G::State::SIDES == 1 && !G::AI_KEEPS_SEAT;
    let later = if is_lent { [Seat::Human, Seat::Human] } else { current.seats.clone() };
    let later = seating.laid_over(&game, later)?;
    current.seats = seating.laid_over(&game, current.seats)?;
    session.go_on_from_seed(current.seed);
    let mut host = Host::new(game, later, seating.move_time());
    if host.seats.contains(&Seat::Auto) {
        host.recall_skill(session);
    }
    current.seats = current.seats.map(|seat| host.filled(seat));
    match seating.is_json {
        true => json::serve(host, Some(current), session),
        false => round::resume(host, current, (save, origin), session),
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> anyhow::Result<T> {
    Ok(T::from_arg_matches(matches)?)
}
