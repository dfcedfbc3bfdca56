//! `cli-games check-bot`: plays a program through the odd cases, and says what it got wrong.

use std::time::Duration;

use clap::{Arg, ArgMatches, value_parser};

use super::entry::{Entry, value};
use super::matches::play_at_random;
use super::player_options::{PlayerOptions, check_seat, time_limits};
use super::session::{Audience, Session};
use super::stop::{Flow, Stop};
use crate::console::{Progress, visible};
use crate::midend::{AnyAction, Choice, Command, Game, Midend};
use crate::model::{Player, Seat, Seats, Seed, SeededRng, Side};
use crate::programs::{AFTER_AN_OUTCOME, Fault, Loss, Wanted};
use crate::words::{counted, listed};

/// A game is given up after so many of the program's actions, so that a slow one is soon checked.
const MOST_ACTIONS: usize = 60;
/// A program must stay silent this long after an answer or an outcome.
const SILENCE: Duration = Duration::from_millis(100);
/// So many random games are searched for odd positions, each for at most so many actions.
const SEARCHED: (usize, usize) = (100, 400);
const MOST_CHARACTERS_SHOWN: usize = 2000;
const MOST_ACTIONS_SHOWN: usize = 12;

/// A game starts from this seed, after this many random actions.
type Start = (Seed, usize);

#[derive(Clone, Copy)]
struct Case {
    title: &'static str,
    side: Side,
    start: Start,
    twist: Twist,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    None,
    /// The game is given up once the program has taken this many actions.
    EndsAfter(usize),
    Undo,
    /// The opponent passes whenever it may.
    Passing,
}

/// Makes the subcommand of `check-bot` for one game.
pub fn command(entry: &Entry) -> clap::Command {
    let help = if entry.facts.has_gtp { "exec:COMMAND or gtp:COMMAND" } else { "exec:COMMAND" };
    let who =
        Arg::new("program").value_name("WHO").required(true).value_parser(value_parser!(Player));
    let command = (entry.add_options)(clap::Command::new(entry.name).arg(who.help(help)));
    command.args(time_limits()).about(entry.summary).after_help(None)
}

pub fn run(entry: &Entry, arguments: &ArgMatches, session: &mut Session) -> Flow {
    let Some(Player { seat: seat @ Seat::Program(_), .. }) = value(arguments, "program") else {
        return Err(Stop::Misused("check-bot takes a program, such as 'exec:python3 bot.py'"));
    };
    check_seat(&seat, entry.facts)?;
    session.audience = Audience::Match;
    // The games are the same in every run, so that a mended program meets the same cases.
    let seed = session.seeds.given().unwrap_or(Seed(1));
    let game = (entry.set_up)(arguments, session)?;
    let cases = cases_of(game.clone(), seed);
    let mut midend = Midend::new(game, Seats::default(), PlayerOptions::read(arguments).players());
    midend.asks_about_counts = false;
    let (mut failures, mut progress) = (0, Progress::start());
    for (number, case) in cases.iter().enumerate() {
        progress.show(|| format!("Checking {}...", case.title));
        let Some((fault, actions)) = case.play(&seat, &mut midend)? else {
            session.say(format_args!("ok      {}", case.title))?;
            session.console.flush()?;
            continue;
        };
        session.say(format_args!("FAILED  {}: {}", case.title, in_words(&fault, &actions)))?;
        session.console.flush()?;
        failures += 1;
        // Every other case would fail in the same way, and perhaps as slowly.
        if number == 0 {
            return session.say("The other checks were not run.").and(Err(Stop::Reported));
        }
    }
    let checks = counted(cases.len(), "check");
    match failures {
        0 => session.say(format_args!("All {checks} passed.")),
        _ => session.say(format_args!("{failures} of {checks} failed.")).and(Err(Stop::Reported)),
    }
}

fn cases_of(mut game: Game, seed: Seed) -> Vec<Case> {
    let (mut cases, is_solo) = (Vec::new(), game.facts().sides == 1);
    let mut add = |title, side, twist, start: Option<Start>| {
        let start = start.unwrap_or((seed.of_game(cases.len()), 0));
        cases.push(Case { title, side, start, twist });
    };
    let (first, second) = (Side::First, if is_solo { Side::First } else { Side::Second });
    add("a first move, and then an outcome", first, Twist::EndsAfter(1), None);
    add(if is_solo { "a game" } else { "a game as player 1" }, first, Twist::None, None);
    add(if is_solo { "a second game" } else { "a game as player 2" }, second, Twist::None, None);
    add("a game that ends before its first move", second, Twist::EndsAfter(0), None);
    add("several games in a row", first, Twist::None, None);
    add("undo, which shows in view and not in played", first, Twist::Undo, None);
    game.start(seed, 0);
    let can_pass = game.actions().iter().any(|action| action.to_string() == "pass");
    let searched = if is_solo || can_pass { 1 } else { SEARCHED.0 };
    let (longest, forced_pass) = odd_positions(game, (0..searched).map(|it| seed.of_game(it)));
    add(
        "a game that starts after an opening",
        second,
        Twist::None,
        Some((longest.0, longest.1.min(3))),
    );
    add(
        "a game that starts near its end",
        first,
        Twist::None,
        Some((longest.0, longest.1 * 5 / 6)),
    );
    if let Some((side, start)) = forced_pass {
        add("a forced pass by its opponent", side, Twist::None, Some(start));
        add("a forced pass of its own", side.other(), Twist::None, Some(start));
    } else if can_pass {
        add("a pass by its opponent", second, Twist::Passing, None);
    }
    cases
}

/// Finds the longest of some random games, and a side that will make the other pass.
fn odd_positions(
    mut game: Game,
    seeds: impl Iterator<Item = Seed>,
) -> (Start, Option<(Side, Start)>) {
    let (mut longest, mut forced_pass) = ((Seed(0), 0), None);
    for seed in seeds {
        game.start(seed, 0);
        let (mut rng, mut before) = (seed.engine_rng(0), game.clone());
        for length in 0..SEARCHED.1 {
            if !play_at_random(&mut game, &mut rng) {
                break;
            }
            let side = before.turn().side;
            let moves_again = |action: &AnyAction| {
                let mut after = before.clone();
                after.act(action, None).is_ok() && !after.is_finished() && after.turn().side == side
            };
            if game.facts().sides == 2
                && game.turn().side == side
                && before.actions().iter().all(moves_again)
            {
                forced_pass.get_or_insert((side, (seed, length)));
            }
            longest = if length > longest.1 { (seed, length) } else { longest };
            before = game.clone();
        }
    }
    (longest, forced_pass)
}

impl Case {
    /// Plays against random actions. Gives any fault, and the actions that were legal at it.
    fn play(&self, seat: &Seat, midend: &mut Midend) -> Flow<Option<(Fault, Vec<String>)>> {
        // The program keeps running from case to case, so it moves to its seat and back.
        let swap = |midend: &mut Midend| midend.players.bots.swap(0, self.side as usize);
        midend.seats = Seats::default();
        midend.seats[self.side] = seat.clone();
        swap(midend);
        let played = self.play_seated(midend);
        swap(midend);
        played
    }

    fn play_seated(&self, midend: &mut Midend) -> Flow<Option<(Fault, Vec<String>)>> {
        let (seed, opening) = self.start;
        let (mut rng, mut taken) = (seed.engine_rng(0), 0);
        let most = if let Twist::EndsAfter(count) = self.twist { count } else { MOST_ACTIONS };
        midend.start(seed, 0, false);
        (0..opening).for_each(|_| _ = play_at_random(&mut midend.game, &mut rng));
        while !midend.game.is_finished() && taken < most {
            if !midend.is_computers_turn() {
                midend.apply(self.opponents_move(&midend.game, &mut rng));
                continue;
            }
            let (actions, choice) = (midend.game.actions(), midend.choose(&mut || true));
            let fault = match &choice {
                Choice::NotStarted(cause) => {
                    return Err(anyhow::anyhow!("the program {cause}").into());
                }
                Choice::Lose(Loss::Forfeit(fault)) => Some(fault.clone()),
                _ if taken == 0 => self.break_of_silence(midend),
                _ => None,
            };
            if let Some(fault) = fault {
                return Ok(Some((fault, actions.iter().map(ToString::to_string).collect())));
            }
            midend.apply(Command::Decided(choice));
            taken += 1;
            if self.twist == Twist::Undo && (midend.game.is_finished() || rng.percent(50)) {
                midend.apply(Command::Undo(1));
                midend.apply(Command::GoOn);
            }
        }
        midend.apply(Command::GiveUp);
        Ok(self.break_of_silence(midend).map(|fault| (fault, Vec::new())))
    }

    fn opponents_move(&self, game: &Game, rng: &mut SeededRng) -> Command {
        let mut actions = game.actions();
        let pass =
            actions.iter().position(|it| self.twist == Twist::Passing && it.to_string() == "pass");
        Command::Play(actions.swap_remove(pass.unwrap_or(rng.below(actions.len()))))
    }

    fn break_of_silence(&self, midend: &mut Midend) -> Option<Fault> {
        midend.players.bots[self.side].expect_silence(SILENCE).err()
    }
}

fn in_words(Fault { cause, sent, received, wanted }: &Fault, actions: &[String]) -> String {
    let shown = |line: &str| match line.char_indices().nth(MOST_CHARACTERS_SHOWN) {
        Some((end, _)) => format!("{}...", visible(&line[..end])),
        None if line.trim().is_empty() => "an empty line".to_owned(),
        None => visible(line).into_owned(),
    };
    let more = actions
        .len()
        .checked_sub(MOST_ACTIONS_SHOWN + 1)
        .map(|more| format!("{} others", more + 1));
    let choices = actions.iter().take(MOST_ACTIONS_SHOWN).map(|it| format!("'{it}'")).chain(more);
    let (cause, wanted) = match wanted {
        // The first check has shown that this is no late answer to an outcome.
        Wanted::LegalAction => (
            cause.trim_end_matches(AFTER_AN_OUTCOME),
            format!("{wanted}: {}", listed(choices, "or")),
        ),
        _ => (cause.as_str(), wanted.to_string()),
    };
    let received = received.as_deref().map_or("nothing".to_owned(), shown);
    format!("{cause}\n  sent:      {}\n  came back: {received}\n  wanted:    {wanted}", shown(sent))
}
