//! Takes a game's arguments or its save to the right front end, one game after another.

use clap::ArgMatches;

use super::entry::{Entry, Opening};
use super::live_game::{LiveGame, help_with_seed};
use super::player_options::{NO_SUCH_LEVEL, PlayerOptions};
use super::questions::ask_yes_or_no;
use super::recorder::Recorder;
use super::session::{Audience, Session};
use super::stop::{Flow, Stop};
use super::two_people::join::share;
use super::{json, keys, lines};
use crate::midend::{Command, Event, Game, Midend, names_file};
use crate::model::{Seats, Seed};
use crate::records::{AutosaveFile, Day, FinishedGame, Save};

/// Where a save has come from.
pub enum Origin {
    /// The save is a plain file, or else an unfinished game with this autosave file.
    Kept(Option<AutosaveFile>),
    History(FinishedGame),
}

pub fn run_script(entry: &Entry, matches: &ArgMatches, session: &mut Session) -> Flow {
    let players = PlayerOptions::read(matches);
    if players.describes {
        return Err(Stop::Misused("--describe cannot come before a command"));
    } else if players.is_json {
        return Err(Stop::Misused("--json is for playing, and cannot come before a command"));
    } else if players.has_auto_level() {
        return Err(Stop::Misused("auto is for playing, and cannot come before a command"));
    } else if position_in(matches).is_some() {
        return Err(Stop::Misused("--from is for playing, and cannot come before a command"));
    } else if players.two_people.is_given() {
        return Err(Stop::Misused(
            "--names, --clock and --share are for playing, and cannot come before a command",
        ));
    }
    (entry.run_script)(matches, players.level(), session)
}

pub fn play(entry: &Entry, matches: &ArgMatches, session: &mut Session) -> Flow {
    let mut midend = set_up(entry, matches, session)?;
    if let Some(position) = position_in(matches) {
        midend.first_position = Some(position.clone());
        let refuse = |cause| match names_file(position) {
            true => Stop::Refused(anyhow::anyhow!("{cause}")),
            false => Stop::Invalid(format!("--from: {cause}")),
        };
        midend.next_game = Some(midend.first_game(session.seeds.take_next()).map_err(refuse)?);
    }
    let players = PlayerOptions::read(matches);
    if players.is_json || players.two_people.share.is_some() {
        midend.start(next_seed(&midend, session), 0, false);
        return match &players.two_people.share {
            _ if players.describes => session.say(midend.game.description()),
            Some(path) => share(entry, &mut midend, (path, players.is_json), session),
            None => json::serve(&mut midend, session),
        };
    }
    greet(Some(entry.name), session)?;
    play_new_games(entry, &mut midend, session)
}

/// Makes the midend that a game's arguments ask for. Its first game has yet to be started.
pub fn set_up(entry: &Entry, matches: &ArgMatches, session: &mut Session) -> Flow<Midend> {
    let players = PlayerOptions::read(matches);
    session.audience = if players.is_json { Audience::Program } else { Audience::Person };
    if players.is_json || players.names_program() {
        session.seeds.keep_secret();
    }
    session.has_position = position_in(matches).is_some();
    let game = (entry.set_up)(matches, session)?;
    let seats = players.new_seats(entry.facts, game.ai_level(), session.is_daily())?;
    new_midend(game, seats, &players, session)
}

fn position_in(matches: &ArgMatches) -> Option<&String> {
    matches.try_get_one("from").ok().flatten()
}

/// A game that has been set up has its seed already.
pub fn next_seed(midend: &Midend, session: &mut Session) -> Seed {
    midend.next_game.as_ref().map_or_else(|| session.seeds.take_next(), |game| game.seed())
}

pub fn resume(
    games: &[Entry],
    save: &Save,
    origin: Origin,
    players: &PlayerOptions,
    session: &mut Session,
) -> Flow {
    let (entry, mut game) = Entry::restore_from(games, save)?;
    let (facts, is_solo) = (entry.facts, entry.facts.sides == 1);
    if is_solo && players.has_auto_level() {
        return Err(NO_SUCH_LEVEL);
    } else if let Some(level) = players.level().filter(|_| is_solo) {
        game.set_level(&level.to_string()).map_err(|_| NO_SUCH_LEVEL)?;
    }
    let saved = players.saved_seats(&game);
    // In a solo game the AI had only borrowed the saved seat, so later games are a person's.
    let later = if is_solo { Seats::default() } else { saved.clone() };
    let later = players.laid_over(facts, game.ai_level(), later)?;
    game.seats = players.laid_over(facts, game.ai_level(), saved)?;
    if players.names_program() {
        session.seeds.keep_secret();
    }
    if matches!(origin, Origin::History(_)) && !game.is_finished() {
        game.give_up();
    }
    session.seeds.go_on_from(game.seed());
    let mut midend = new_midend(game, later, players, session)?;
    let events = midend.resume();
    midend.apply(Command::Pause);
    if let Some(path) = &players.two_people.share {
        return share(entry, &mut midend, (path, players.is_json), session);
    } else if players.is_json {
        return json::serve(&mut midend, session);
    }
    greet(None, session)?;
    midend.own_save(save);
    let is_recorded = session.console.is_terminal();
    let recorder = match origin {
        Origin::Kept(file) => {
            save.notes().into_iter().for_each(|notes| midend.adopt_notes(notes));
            is_recorded.then(|| Recorder::resumed(save, file, &mut midend, session))
        }
        Origin::History(ending) => {
            midend.adopt_notes(ending.notes);
            is_recorded.then(|| Recorder::at_ending(&ending, &midend))
        }
    };
    play_out(entry, &mut midend, events, recorder, session)?;
    play_new_games(entry, &mut midend, session)
}

/// Opens a game from a file on the screen, at its review or at that of one move.
pub fn open_review(
    entry: &Entry,
    mut game: Game,
    number: Option<usize>,
    session: &mut Session,
) -> Flow {
    if !game.is_finished() {
        game.give_up();
    }
    session.seeds.go_on_from(game.seed());
    let seats = game.seats.clone();
    let mut midend = new_midend(game, seats, &PlayerOptions::default(), session)?;
    let mut events = midend.resume();
    midend.apply(Command::Pause);
    events.push(Event::Review(number));
    play_from(entry, &mut midend, events, session)
}

/// Plays a game that has begun with these `events`, and then new ones.
pub fn play_from(
    entry: &Entry,
    midend: &mut Midend,
    events: Vec<Event>,
    session: &mut Session,
) -> Flow {
    play_out(entry, midend, events, new_recorder(midend, session), session)?;
    play_new_games(entry, midend, session)
}

fn new_recorder(midend: &Midend, session: &Session) -> Option<Recorder> {
    (session.console.is_terminal() && !session.referee.is_onlooker()).then(|| Recorder::new(midend))
}

/// Hands a game to the front end that the player wants, for as long as they stay with it.
pub fn drive(live: &mut LiveGame) -> Flow {
    while live.parting.is_none() {
        match live.session.plays_by_keys() {
            true => keys::play(live)?,
            false => lines::play(live)?,
        }
    }
    Ok(())
}

fn new_midend(
    mut game: Game,
    seats: Seats,
    players: &PlayerOptions,
    session: &Session,
) -> Flow<Midend> {
    game.names = players.names(&game, &seats)?.or(game.names.take());
    let high_score = session.high_scores.get(game.facts().name).copied().unwrap_or(0);
    let mut midend = Midend::new(game, seats, players.players());
    midend.high_score = high_score;
    midend.asks_about_counts = !players.is_json;
    midend.recalls_results = session.console.is_terminal() && !players.is_json;
    midend.has_one_screen = !players.is_json;
    if players.is_json {
        midend.game.share_screen(None);
    }
    players.two_people.apply_to(&mut midend).map(|()| midend)
}

fn play_new_games(entry: &Entry, midend: &mut Midend, session: &mut Session) -> Flow {
    (0..).try_for_each(|number| {
        let (seed, is_set_up) = (next_seed(midend, session), midend.next_game.is_some());
        let opening = if is_set_up { Opening::Plain } else { (entry.open)(midend, session)? };
        if opening == Opening::Declined {
            return ask_to_play_again(midend, session);
        }
        let events = midend.start(seed, number, opening == Opening::Watched);
        midend.notes.is_daily = !is_set_up && session.is_daily() && seed == Day::today().seed();
        play_out(entry, midend, events, new_recorder(midend, session), session)
    })
}

/// Plays one game until it is left. Returns `Ok` if the player wants another.
fn play_out(
    entry: &Entry,
    midend: &mut Midend,
    events: Vec<Event>,
    recorder: Option<Recorder>,
    session: &mut Session,
) -> Flow {
    session.referee.start();
    let mut live = LiveGame::new(entry, midend, events, session);
    live.recorder = recorder;
    let outcome = drive(&mut live);
    // However the player leaves, the time since the last move is kept.
    let running = live.session.referee.running_clock(live.midend);
    running.inspect(|&(side, left)| live.midend.set_time_left(side, left));
    if let Some(Recorder { autosaver, .. }) = &mut live.recorder
        && autosaver.has_file()
        && (live.midend.is_clock_running() || running.is_some())
    {
        autosaver.note_change();
    }
    let kept = live.record();
    session.high_scores.insert(entry.name, midend.high_score);
    outcome.and(kept).and_then(|_| session.say(""))
}

/// Asks `Play again?` of a player who gave up at a game's opening question.
fn ask_to_play_again(midend: &Midend, session: &mut Session) -> Flow {
    let question = (lines::play_again_prompt(session), &*help_with_seed(midend, session));
    let is_new = |line: &str| matches!(Command::parse(line), Some(Command::New));
    match ask_yes_or_no(midend.game.facts(), question, is_new, session)? {
        Some(true) => session.say(""),
        _ => Err(Stop::Exit),
    }
}

/// Opens the screen, or gives a tip. Both mention any unfinished game of the kind named `new`.
fn greet(new: Option<&str>, session: &mut Session) -> Flow {
    let has_unfinished = new.is_some_and(|game| {
        session.console.is_terminal()
            && session.autosaves.unfinished().iter().any(|unfinished| unfinished.game() == game)
    });
    let tip = match (session.why_not_keys().is_none(), has_unfinished) {
        _ if session.plays_by_keys() => {
            session.screen()?;
            if !has_unfinished {
                return Ok(());
            }
            "Tip: :menu offers your unfinished game."
        }
        (true, true) => {
            "Tip: type help, keys to play by single keys, or menu for your unfinished game."
        }
        (true, false) => {
            "Tip: type help for the rules and commands, or keys to play by single keys."
        }
        (false, true) => {
            "Tip: type help for the rules, or menu to go back to your unfinished game."
        }
        (false, false) => "Tip: type help for the rules and commands.",
    };
    Ok(session.console.tip(tip)?)
}
