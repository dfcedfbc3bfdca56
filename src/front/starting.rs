//! Takes a game's arguments, or its save, to the front end that they ask for.

use clap::{ArgMatches, FromArgMatches};

use super::resuming::Origin;
use super::seating::{NO_SUCH_LEVEL, Seating};
use super::series::Series;
use super::{Arguments, Flow, Game, Host, Profile, Prompt, Session, Stop, json, round};
use crate::model::{Rules, Seat};
use crate::records::Save;

pub fn run<A: Arguments>(matches: &ArgMatches, session: &mut Session) -> Flow {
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
    if seating.is_json || seating.names_program() {
        session.keep_seeds_secret();
    }
    let game = parsed::<A>(matches)?.game(session)?;
    let seats =
        seating.new_seats(&Profile::of::<A::Game>(), game.ai_level(), session.is_daily())?;
    Ok(Host::new(game, seats, seating.move_time()))
}

pub fn run_series<A: Arguments>(matches: &ArgMatches, session: &mut Session) -> Flow {
    if !A::Game::HAS_GOAL {
        return Err(Stop::Misused("this game has no goal, so it has no matches"));
    }
    (session.is_for_programs, session.is_match) = (true, true);
    session.keep_seeds_secret();
    let game = parsed::<A>(matches)?.game(session)?;
    parsed::<Series>(matches)?.run(game, &Seating::read(matches), session)
}

pub fn resume<G: Prompt>(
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
    let profile = &Profile::of::<G>();
    current.seats = seating.saved_seats(profile, current.seats);
    let later = if is_lent { [Seat::Human, Seat::Human] } else { current.seats.clone() };
    let later = seating.laid_over(profile, game.ai_level(), later)?;
    current.seats = seating.laid_over(profile, game.ai_level(), current.seats)?;
    if seating.names_program() {
        session.keep_seeds_secret();
    }
    session.go_on_from_seed(current.seed);
    let mut host = Host::new(game, later, seating.move_time());
    host.recall_skill(session);
    current.seats = host.filled_seats(&current.seats);
    match seating.is_json {
        true => json::serve(host, Some(current), session),
        false => round::resume(host, current, (save, origin), session),
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> anyhow::Result<T> {
    Ok(T::from_arg_matches(matches)?)
}
