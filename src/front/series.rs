//! `cli-games match`: a series of games between engines and programs, and its figures.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;

use super::intervals::{RunningMean, share};
use super::json::{self, Json};
use super::parallel::play_games;
use super::programs::Loss;
use super::seating::Seating;
use super::{Flow, Game, Host, Profile, Session, Stop};
use crate::model::{Level, Match, Position, Rules, Seat, Seats, Seed, SeededRng, Side};
use crate::records::{MatchFolder, save};

const USUAL_OPENING: usize = 4;

#[derive(clap::Args)]
#[group(skip)]
pub struct Series {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000_000))]
    games: usize,

    /// How many games to play at once, from 1 to 64. The results are the same for any number.
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=64))]
    jobs: usize,

    /// Start each pair of games with so many random actions [default: 4 if games might repeat, else 0]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(..=1000))]
    opening: Option<usize>,

    /// Write each game there as a save
    #[arg(long, value_name = "FOLDER")]
    records: Option<PathBuf>,

    /// Print a JSON object for each game, in place of the figures
    #[arg(long)]
    json: bool,
}

/// One game, as the first-named player had it.
struct Played {
    number: usize,
    side: Side,
    /// 1 for a win, 0.5 for a draw and 0 for a loss.
    points: f64,
    score: f64,
    turn: usize,
    outcome: Json,
    /// A program's early loss, and its player: the first-named is the first.
    loss: Option<(Side, Loss)>,
    /// The time and the actions that each player took, the first-named first.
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

impl Series {
    pub fn run<G: Game>(&self, game: G, seating: &Seating, session: &mut Session) -> Flow {
        let profile = &Profile::of::<G>();
        let seats = seats_of(profile, game.ai_level(), seating)?;
        let (match_seed, opening) = (session.take_next_seed(), self.opening(profile, &seats));
        let make_folder = |path| MatchFolder::make(path, G::NAME, match_seed, self.games);
        let mut folder = self.records.as_deref().map(make_folder).transpose()?;
        let new_player = || {
            let mut host = Host::new(game.clone(), seats.clone(), seating.move_time());
            // The other cores are for the other games.
            host.players.threads = 1;
            move |number, seed| {
                self.play(&mut host, number, seed, (opening, match_seed.opening_rng(number / 2)))
            }
        };
        let mut totals = Totals::default();
        let seeds = &mut (0..).map(|number| match_seed.of_game(number));
        play_games((self.games, seeds), self.jobs, session, new_player, |played, session| {
            totals.add(&played);
            if let Some((folder, save)) = folder.as_mut().zip(played.save.as_ref()) {
                folder.keep(played.number + 1, save)?;
            }
            self.hand_on(G::NAME, played, session)
        })?;
        if self.json { Ok(()) } else { totals.print(G::State::SIDES, session) }
    }

    /// Most levels vary by the seed, but two programs might play one game over and over.
    fn opening(&self, game: &Profile, seats: &Seats) -> usize {
        let varies = |seat: &Seat| match (seat, game.ladder) {
            (Seat::Program(_), _) => false,
            (Seat::Computer(level), Some(ladder)) => ladder.number(*level) <= ladder.varies_up_to,
            _ => true,
        };
        let may_repeat = !seats.iter().any(varies) && !game.has_secrets;
        self.opening.unwrap_or(if may_repeat { USUAL_OPENING } else { 0 })
    }

    fn play<G: Game>(
        &self,
        host: &mut Host<G>,
        number: usize,
        seed: Seed,
        opening: (usize, SeededRng),
    ) -> Played {
        let is_swapped = G::State::SIDES == 2 && number % 2 == 1;
        // It turns a side into its player, and a player into its side.
        let swapped = |side: Side| if is_swapped { side.other() } else { side };
        is_swapped.then(|| host.swap_sides());
        // Two players must meet a file's position from both sides.
        let mut current = host.start(seed, if G::State::SIDES == 2 { 0 } else { number });
        play_opening(&mut current, opening);
        let (mut clocks, mut loss) = ([(Duration::ZERO, 0); 2], None);
        let outcome = loop {
            host.note_position(&current, &mut 0);
            play_on_from_win(&mut current);
            if let Some(outcome) = current.outcome() {
                break outcome;
            } else if !current.is_watched() {
                current.give_up();
                continue;
            }
            let (player, started) = (swapped(current.side_to_act()), Instant::now());
            let is_action = !current.state().either_may_move();
            loss = host.play_turn(&mut current).err().map(|loss| (player, loss));
            clocks[player] =
                (clocks[player].0 + started.elapsed(), clocks[player].1 + u32::from(is_action));
        };
        host.players.announce_end(&current);
        is_swapped.then(|| host.swap_sides());
        let (side, turn) = (swapped(Side::First), current.action_count());
        let (points, score) = (outcome.points(side, G::State::SIDES), outcome.score_of(side));
        let save = self.records.as_ref().map(|_| save::compose(&host.game, &current, None));
        Played {
            number,
            side,
            points,
            score,
            turn,
            outcome: json::outcome(&current),
            loss,
            clocks,
            save,
        }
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

fn seats_of(game: &Profile, ai_level: Level, seating: &Seating) -> Flow<Seats> {
    let opponent = if game.sides == 2 { Seat::Computer(Level::Medium) } else { Seat::Human };
    let seats = seating.laid_over(game, ai_level, [Seat::Human, opponent])?;
    if seats[..game.sides].contains(&Seat::Human) {
        return Err(Stop::Misused("each player of a match is a level or a program, not human"));
    }
    Ok(seats)
}

/// Takes up a won game's offer to go on. A score that stopped there would favour the slower winner.
fn play_on_from_win(current: &mut Match<impl Rules>) {
    if current.state().is_over() && current.can_go_on() {
        let offer = current.state().actions().swap_remove(0);
        assert!(current.act(offer).is_ok(), "a listed action is legal");
    }
}

/// Random actions, which stop short of deciding the game.
fn play_opening(current: &mut Match<impl Rules>, (length, mut rng): (usize, SeededRng)) {
    for _ in 0..length {
        let actions = current.state().actions();
        let action = actions.get(rng.below(actions.len()));
        if action.is_none_or(|action| current.act(action.clone()).is_err()) {
            return;
        } else if current.state().is_over() || current.state().either_may_move() {
            current.history.undo(1, |_| true);
            return;
        }
        current.history.set_opening(current.history.played().len());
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
        let ([losses, draws, wins], seed) = (self.results, session.seed());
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
