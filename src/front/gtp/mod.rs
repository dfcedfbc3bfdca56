//! Serves version 2 of the Go Text Protocol, through which other programs play.

mod clock;
mod stream;

use std::str::FromStr;
use std::time::Instant;

use super::parallel::all_cores;
use super::player_options::NO_SUCH_LEVEL;
use super::session::Session;
use super::stop::Flow;
use crate::console::{Line, Text};
use crate::engine_kit::cpu_time;
use crate::model::colour::Colour;
use crate::model::komi::{Komi, result};
use crate::model::{History, KeepGoing, Ladder, Level, Position, SeededGame, Thinking};
use crate::words::whole_number;
pub use clock::Clock;
pub use stream::Stream;

pub const SYNTAX_ERROR: &str = "syntax error";
pub const ILLEGAL_MOVE: &str = "illegal move";
const MAX_MOVES: usize = 10_000;

const COMMANDS: [&str; 20] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "time_settings",
    "time_left",
    "final_score",
    "showboard",
    "cputime",
    "list_games",
    "set_game",
];

/// A reply is the response to a command, or the message with which the command fails.
pub type Reply<T = String> = Result<T, &'static str>;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// The engine's strength: easy, medium, hard, best or a level's number [default: hard]
    #[arg(long, value_name = "L", value_parser = |text: &str| text.parse::<Level>().or(Err("no such level")))]
    level: Option<Level>,
}

/// A controller settles these terms for all the games to come.
#[derive(Clone, Copy)]
pub struct GtpSettings<R> {
    pub komi: Komi,
    pub rules: R,
}

/// A game implements this to be served by GTP. Each of its moves is one step for `undo`.
pub trait GtpGame: Position {
    /// This type says which rules are in force, if the game has a choice of them.
    type Rules: Copy;

    /// The game goes by these names. Controllers such as Quarry look for the first.
    const NAMES: &[&str];
    const LADDER: Ladder;
    const USUAL_SIZE: usize;

    fn new(size: usize) -> Option<Self>;

    fn size(&self) -> usize;

    /// Parses a move. The `vertex` is in lower case, and may be `pass`.
    fn parse_move(&self, colour: Colour, vertex: &str, rules: Self::Rules) -> Reply<Self::Move>;

    /// Chooses a move, and gives it as a vertex, `pass` or `resign`.
    fn choose(&self, colour: Colour, terms: GtpSettings<Self::Rules>, thinking: Thinking) -> Reply;

    /// Estimates how many more moves a side will make.
    fn moves_to_come(&self) -> u32;

    /// Counts Black's lead in points, after komi.
    fn final_lead(&self, terms: GtpSettings<Self::Rules>) -> Reply<f64>;

    fn draw(&self, text: &mut Text);
}

/// An extension is a game's own commands, with the function that answers them.
pub struct Extension<P: GtpGame> {
    pub commands: &'static [&'static str],
    pub obey: fn(&mut Server<P>, &str, &[&str], &mut Stream) -> Reply,
}

pub struct Server<P: GtpGame> {
    extension: Option<Extension<P>>,
    pub current: SeededGame<P>,
    pub terms: GtpSettings<P::Rules>,
    pub clock: Clock,
    level: Level,
}

impl Args {
    /// Answers commands until `quit` or the end of input. `level` is any that came before `gtp`.
    pub fn serve<P: GtpGame>(
        self,
        terms: GtpSettings<P::Rules>,
        extension: Option<Extension<P>>,
        level: Option<Level>,
        session: &mut Session,
    ) -> Flow {
        let level = self.level.or(level).unwrap_or(Level::Hard);
        if !level.is_on(Some(P::LADDER)) {
            return Err(NO_SUCH_LEVEL);
        }
        let start = P::new(P::USUAL_SIZE).expect("the usual size is a good one");
        let mut server = Server {
            current: SeededGame::new(History::new(start), session.seeds.take_next()),
            terms,
            extension,
            level,
            clock: Clock::default(),
        };
        while let Some(line) = session.console.read()? {
            // A comment may be of any length.
            let is_cut = matches!(&line, Line::TooLong(start) if !start.contains('#'));
            let line = line.into_text();
            let line = line.split('#').next().unwrap_or_default();
            let line = line.replace(|c: char| c.is_ascii_control() && c != '\t', "");
            if line.trim().is_empty() && !is_cut {
                continue;
            }
            let mut words = line.split_whitespace().peekable();
            let id = words.next_if(|word| whole_number(word).is_some()).unwrap_or_default();
            let command = words.next().unwrap_or_default().to_ascii_lowercase();
            let mut stream = Stream::new(session, id);
            let reply = if is_cut {
                Err("line too long")
            } else {
                server.execute(&command, &Vec::from_iter(words), &mut stream)
            };
            stream.end(&reply)?;
            if command == "quit" && reply.is_ok() {
                break;
            }
        }
        Ok(())
    }
}

impl<P: GtpGame> Server<P> {
    fn execute(&mut self, command: &str, arguments: &[&str], stream: &mut Stream) -> Reply {
        let own = self.extension.as_ref().map_or(&[][..], |it| it.commands);
        let commands = || COMMANDS.iter().chain(own).copied();
        match (command, arguments) {
            ("protocol_version", _) => return Ok("2".to_owned()),
            ("name", _) => return Ok(env!("CARGO_PKG_NAME").to_owned()),
            ("version", _) => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ("known_command", [name]) => {
                return Ok(commands().any(|known| known.eq_ignore_ascii_case(name)).to_string());
            }
            ("list_commands", _) => return Ok(Vec::from_iter(commands()).join("\n")),
            ("genmove", [colour]) => return self.generate(parse(colour)?, P::choose),
            ("reg_genmove", [colour]) => return self.think(parse(colour)?, P::choose),
            ("final_score", _) => return self.current.state().final_lead(self.terms).map(result),
            ("showboard", _) => {
                let mut text = Text::new(false);
                self.current.state().draw(&mut text);
                return Ok(format!("\n{}", text.as_str().trim_end()));
            }
            ("cputime", _) => return Ok(format!("{:.3}", cpu_time().as_secs_f64())),
            ("list_games", _) => return Ok(P::NAMES[0].to_owned()),
            ("set_game", [_, ..]) => {
                let is_asked_for = |name: &&str| name.eq_ignore_ascii_case(&arguments.join(" "));
                if !P::NAMES.iter().any(is_asked_for) {
                    return Err("unsupported game");
                }
            }
            ("quit", _) => {}
            ("boardsize", [size]) => self.start(parse(size)?)?,
            ("clear_board", _) => self.start(self.current.state().size())?,
            ("komi", [komi]) => self.terms.komi = parse(komi)?,
            ("play", [colour, vertex]) => self.play(parse(colour)?, vertex)?,
            ("undo", _) if self.current.history.undo(1, &|_| true) == 0 => {
                return Err("cannot undo");
            }
            ("undo", _) => {}
            ("time_settings", [main, period, stones]) => {
                self.clock = Clock::new(parse(main)?, parse(period)?, parse(stones)?)
            }
            ("time_left", [colour, seconds, stones]) => {
                self.clock.correct(parse(colour)?, parse(seconds)?, parse(stones)?)
            }
            _ if COMMANDS.contains(&command) => return Err(SYNTAX_ERROR),
            _ => {
                let extension = self.extension.as_ref().filter(|_| own.contains(&command));
                let execute = extension.ok_or("unknown command")?.obey;
                return execute(self, command, arguments, stream);
            }
        }
        Ok(String::new())
    }

    fn start(&mut self, size: usize) -> Reply<()> {
        let history = History::new(P::new(size).ok_or("unacceptable size")?);
        // Each later game has a seed of its own, so that a match is not one game over and over.
        if !std::mem::replace(&mut self.current.history, history).played().is_empty() {
            self.current.seed = self.current.seed.next();
        }
        self.clock.restart();
        Ok(())
    }

    fn play(&mut self, colour: Colour, vertex: &str) -> Reply<()> {
        if self.current.history.played().len() >= MAX_MOVES {
            return Err("too many moves");
        }
        let vertex = vertex.to_ascii_lowercase();
        let next = self.current.state().parse_move(colour, &vertex, self.terms.rules)?;
        self.current.history.play(next).map_err(|_| ILLEGAL_MOVE)
    }

    /// Plays the vertex that `choose` gives, and charges the time to that side's clock.
    pub fn generate(
        &mut self,
        colour: Colour,
        choose: impl FnOnce(&P, Colour, GtpSettings<P::Rules>, Thinking) -> Reply,
    ) -> Reply {
        let started = Instant::now();
        let vertex = self.think(colour, choose)?;
        if vertex != "resign" {
            self.play(colour, &vertex)?;
        }
        self.clock.spend(colour, started.elapsed().as_secs_f64());
        Ok(vertex)
    }

    fn think(
        &self,
        colour: Colour,
        choose: impl FnOnce(&P, Colour, GtpSettings<P::Rules>, Thinking) -> Reply,
    ) -> Reply {
        let (started, allowance) =
            (Instant::now(), self.clock.allowance(colour, self.current.state().moves_to_come()));
        let keep_going =
            &mut || allowance.is_none_or(|seconds| started.elapsed().as_secs_f64() < seconds);
        choose(self.current.state(), colour, self.terms, self.thinking(keep_going))
    }

    pub fn thinking<'a>(&self, keep_going: KeepGoing<'a>) -> Thinking<'a> {
        Thinking { threads: all_cores(), ..self.current.thinking(self.level, keep_going) }
    }
}

pub fn parse<T: FromStr>(word: &str) -> Reply<T> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}
