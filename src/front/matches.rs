//! `cli-games match`: many games between engines and programs, and its figures.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::{ArgMatches, Args};

use super::entry::{Entry, parsed};
use super::intervals::{RunningMean, share};
use super::parallel::play_games;
use super::player_options::{PlayerOptions, other_players};
use super::scripting::within;
use super::session::{Audience, Session};
use super::stop::{Flow, Stop};
use crate::json::Json;
use crate::midend::{Choice, Command, Facts, Game, Midend};
use crate::model::{Level, Seat, Seats, Seed, SeededRng, Side};
use crate::programs::Loss;
use crate::records::MatchFolder;

const USUAL_OPENING: usize = 4;

#[derive(clap::Args)]
#[group(skip)]
struct Match {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = within(1..=1_000_000_000))]
    games: usize,

    /// How many games to play at once, from 1 to 64. The results are the same for any number.
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = within(1..=64))]
    jobs: usize,

    /// Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]
    #[arg(long, value_name = "N", value_parser = within(0..=1000))]
    opening: Option<usize>,

    /// Write each game there as a save
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,

    /// Print a JSON object for each game, in place of the figures
    #[arg(long)]
    json: bool,
}

/// This is the result of one game, from the view of the player named by `--player1`.
struct Played {
    number: usize,
    side: Side,
    /// The points are 1 for a win, 0.5 for a draw and 0 for a loss.
    points: f64,
    score: f64,
    turn: usize,
    outcome: Json,
    /// A program's early loss, with its player. `Side::First` stands for `--player1` here.
    loss: Option<(Side, Loss)>,
    /// The time and the number of actions that each player took, starting with `--player1`.
    clocks: [(Duration, u32); 2],
    save: Option<String>,
}

#[derive(Default)]
struct Totals {
    /// The numbers of losses, draws and wins.
    results: [usize; 3],
    forfeits: [usize; 2],
    score: RunningMean,
    clocks: [(Duration, u64); 2],
}

/// Makes the subcommand of `match` for one game.
pub fn command(entry: &Entry) -> clap::Command {
    let Facts { has_goal, has_gtp, .. } = *entry.facts;
    let first = format!("The player to measure: {}", other_players(has_gtp));
    let command = Match::augment_args(entry.options());
    let command = command.mut_args(|argument| match argument.get_id().as_str() {
        "player1" => argument.required(has_goal).help(&first),
        "player2" => argument.help("Its opponent [default: medium]"),
        _ => argument,
    });
    command.about(entry.summary).after_help(None).hide(!has_goal)
}

pub fn run(entry: &Entry, arguments: &ArgMatches, session: &mut Session) -> Flow {
    if !entry.facts.has_goal {
        return Err(Stop::Misused("this game has no goal, so it has no matches"));
    }
    session.audience = Audience::Match;
    session.seeds.keep_secret();
    let game = (entry.set_up)(arguments, session)?;
    parsed::<Match>(arguments)?.run(game, &PlayerOptions::read(arguments), session)
}

impl Match {
    fn run(&self, game: Game, options: &PlayerOptions, session: &mut Session) -> Flow {
        let facts = game.facts();
        let seats = seats_of(facts, game.ai_level(), options)?;
        let (match_seed, opening) = (session.seeds.take_next(), self.opening(facts, &seats));
        let make_folder = |path| MatchFolder::make(path, facts.name, match_seed, self.games);
        let mut folder = self.records.as_deref().map(make_folder).transpose()?;
        let game = Mutex::new(game);
        let new_player = || {
            let (game, mut players) =
                (game.lock().expect("no copy fails").clone(), options.players());
            // The other cores are for the other games.
            players.threads = 1;
            let mut midend = Midend::new(game, seats.clone(), players);
            (midend.asks_about_counts, midend.plays_on_from_win) =
                (false, !midend.game.is_endless());
            move |number, seed| {
                self.play(&mut midend, number, seed, (opening, match_seed.opening_rng(number / 2)))
            }
        };
        let mut totals = Totals::default();
        let seeds = &mut (0..).map(|number| match_seed.of_game(number));
        play_games((self.games, seeds), self.jobs, session, new_player, |played, session| {
            totals.add(&played);
            if let Some((folder, save)) = folder.as_mut().zip(played.save.as_ref()) {
                folder.keep(played.number + 1, save)?;
            }
            self.hand_on(facts.name, played, session)
        })?;
        if self.json { Ok(()) } else { totals.print(facts.sides, session) }
    }

    /// Most levels vary by the seed, but two programs might play one game over and over.
    fn opening(&self, game: &Facts, seats: &Seats) -> usize {
        let varies = |seat: &Seat| match (seat, game.ladder) {
            (Seat::Program(_), _) => false,
            (Seat::Computer(level), Some(ladder)) => ladder.number(*level) <= ladder.varies_up_to,
            _ => true,
        };
        let may_repeat = !seats.iter().any(varies) && !game.has_secrets;
        self.opening.unwrap_or(if may_repeat { USUAL_OPENING } else { 0 })
    }

    fn play(
        &self,
        midend: &mut Midend,
        number: usize,
        seed: Seed,
        opening: (usize, SeededRng),
    ) -> Played {
        let sides = midend.game.facts().sides;
        let is_swapped = sides == 2 && number % 2 == 1;
        // Swapping turns a side into its player, and a player into its side.
        let swapped = |side: Side| if is_swapped { side.other() } else { side };
        is_swapped.then(|| midend.swap_sides());
        // Two players always get a file's position, so that each meets it from both sides.
        midend.start(seed, if sides == 2 { 0 } else { number }, false);
        play_opening(&mut midend.game, opening);
        let (mut clocks, mut loss) = ([(Duration::ZERO, 0); 2], None);
        while midend.is_computers_turn() {
            let (player, started) = (swapped(midend.game.side_to_act()), Instant::now());
            clocks[player].1 += u32::from(!midend.game.turn().either_may_move);
            let choice = midend.choose(&mut || true);
            if let Choice::Lose(cause) = &choice {
                loss = Some((player, cause.clone()));
            }
            midend.apply(Command::Decided(choice));
            clocks[player].0 += started.elapsed();
        }
        // An engine that leaves its game to a person has given it up.
        midend.apply(Command::GiveUp);
        is_swapped.then(|| midend.swap_sides());
        let (game, side) = (&midend.game, swapped(Side::First));
        let result = game.outcome().expect("the game has ended");
        let (points, score) = (result.points(side, sides), result.score_of(side));
        let (turn, outcome) = (game.action_count(), game.outcome_as_json());
        let save = self.records.as_ref().map(|_| midend.compose_save(None));
        Played { number, side, points, score, turn, outcome, loss, clocks, save }
    }

    fn hand_on(&self, game: &str, played: Played, session: &mut Session) -> Flow {
        let number = played.number + 1;
        if let Some((player, loss @ (Loss::Forfeit(_) | Loss::TooLong(_)))) = &played.loss {
            session.console.warn(format_args!("game {number}: player {player} {loss}"))?;
        }
        if self.json {
            let forfeit = match played.loss {
                Some((_, Loss::Forfeit(cause))) => Some(Json::Text(cause)),
                _ => None,
            };
            let result = ["loss", "draw", "win"][(2.0 * played.points) as usize];
            session.say(Json::Object(vec![
                ("game", Json::text(game)),
                ("number", number.into()),
                ("side", played.side.into()),
                ("result", Json::text(result)),
                ("turn", played.turn.into()),
                ("outcome", played.outcome),
                ("forfeit", forfeit.into()),
            ]))?;
            session.console.flush()?;
        }
        Ok(())
    }
}

fn seats_of(game: &Facts, ai_level: Level, options: &PlayerOptions) -> Flow<Seats> {
    let opponent = if game.sides == 2 { Seat::Computer(Level::Medium) } else { Seat::Human };
    let seats = options.laid_over(game, ai_level, [Seat::Human, opponent])?;
    if seats[..game.sides].contains(&Seat::Human) {
        return Err(Stop::Misused("each player of a match is a level or a program, not human"));
    }
    Ok(seats)
}

/// Plays random actions, which stop short of deciding the game.
fn play_opening(game: &mut Game, (length, mut rng): (usize, SeededRng)) {
    for _ in 0..length {
        let (actions, played) = (game.actions(), game.turns().len());
        if actions.get(rng.below(actions.len())).is_none_or(|it| game.act(it, None).is_err()) {
            return;
        } else if game.turn().is_over || game.turn().either_may_move {
            return game.go_to(played);
        }
        game.end_opening();
    }
}

impl Totals {
    fn add(&mut self, played: &Played) {
        self.results[(2.0 * played.points) as usize] += 1;
        self.score.add(played.score);
        if let Some((player, Loss::Forfeit(_))) = played.loss {
            self.forfeits[player] += 1;
        }
        for (total, (time, actions)) in self.clocks.iter_mut().zip(played.clocks) {
            *total = (total.0 + time, total.1 + u64::from(actions));
        }
    }

    fn print(&self, sides: usize, session: &mut Session) -> Flow {
        let ([losses, draws, wins], seed) = (self.results, session.seeds.current());
        let games = losses + draws + wins;
        session.say(format_args!("games: {games}\nseed: {seed}\nwins: {wins}\ndraws: {draws}"))?;
        session.say(format_args!("losses: {losses}\nforfeits: {}", self.forfeits[0]))?;
        if sides == 2 {
            session.say(format_args!("opponent's forfeits: {}", self.forfeits[1]))?;
        }
        session
            .say(format_args!("win rate: {}", share(wins as f64 + draws as f64 / 2.0, games)))?;
        session.say(format_args!("mean score: {}", self.score.interval(f64::MIN..=f64::MAX, 2)))?;
        for (player, (time, actions)) in Side::BOTH.into_iter().zip(self.clocks).take(sides) {
            let milliseconds = time.as_secs_f64() * 1000.0 / actions.max(1) as f64;
            session.say(format_args!("player {player} time a move: {milliseconds:.3} ms"))?;
        }
        Ok(())
    }
}
