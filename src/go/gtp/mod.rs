//! Plays Go through GTP, with extra commands for dead stones, SGF and the KGS server.

mod analysis;
mod handicap;

use std::path::Path;

use super::board::{SIZES, USUAL_SIZE};
use super::count::in_seki;
use super::engine::{self, Ending, RatedMove};
use super::format;
use super::moves::{Illegal, Move};
use super::record::Step;
use super::rules::{Choice, RuleSet, Suicide};
use super::state::State;
use crate::console::Text;
use crate::drawing::{Board as _, Space};
use crate::front::GameNumber;
use crate::front::gtp::{
    Clock, Extension, GtpGame, GtpSettings, Reply, SYNTAX_ERROR, Server, Stream, parse,
};
use crate::model::colour::Colour;
use crate::model::komi::Komi;
use crate::model::{History, Ladder, Position, Thinking};

/// The controller is the referee, and its rules may allow a position to come again. The state's own
/// rules are those of the file that it came from, so they end with that game.
#[derive(Clone)]
pub struct GtpPosition(State);

#[derive(Clone)]
pub enum GtpMove {
    Played(Step, Suicide),
    /// A recorded move is a file's stone or pass, with any set-up that follows it.
    Recorded(Vec<Step>),
}

impl Position for GtpPosition {
    type Move = GtpMove;
    type Illegal = Illegal;

    fn play(&mut self, next: GtpMove) -> Result<(), Illegal> {
        match next {
            GtpMove::Played(step, suicide) => self.0.take(step, suicide),
            GtpMove::Recorded(steps) => steps.into_iter().try_for_each(|step| self.0.force(step)),
        }
    }
}

impl GtpPosition {
    fn rules(&self, chosen: Choice) -> RuleSet {
        chosen.given(Some(self.0.rules))
    }

    fn for_turn(&self, colour: Colour, terms: GtpSettings<Choice>) -> State {
        let mut state = self.0.clone();
        (state.komi, state.rules) = (terms.komi, self.rules(terms.rules));
        state.give_turn(colour);
        state
    }

    fn search(
        &self,
        colour: Colour,
        terms: GtpSettings<Choice>,
        ending: Ending,
        thinking: Thinking,
    ) -> (Move, Vec<RatedMove>) {
        engine::choose(&self.for_turn(colour, terms), ending, thinking)
    }
}

fn vertex(next: Move) -> String {
    match next {
        Move::Stone(point) => point.to_string(),
        Move::Resign => "resign".to_owned(),
        _ => "pass".to_owned(),
    }
}

impl GtpGame for GtpPosition {
    type Rules = Choice;

    const NAMES: &[&str] = &["Go"];
    const LADDER: Ladder = engine::LADDER;
    const USUAL_SIZE: usize = USUAL_SIZE;

    fn new(size: usize) -> Option<Self> {
        SIZES.contains(&size).then(|| Self(State::new(size, Komi::USUAL)))
    }

    fn size(&self) -> usize {
        self.0.board().size()
    }

    fn parse_move(&self, colour: Colour, vertex: &str, rules: Choice) -> Reply<Self::Move> {
        let point = if vertex == "pass" { None } else { Some(parse(vertex)?) };
        Ok(GtpMove::Played(Step::Play(colour, point), self.rules(rules).suicide()))
    }

    fn choose(&self, colour: Colour, terms: GtpSettings<Choice>, thinking: Thinking) -> Reply {
        Ok(vertex(self.search(colour, terms, Ending::AsItStands, thinking).0))
    }

    fn moves_to_come(&self) -> u32 {
        self.0.board().empty().len() as u32 / 3 + 10
    }

    fn final_lead(&self, terms: GtpSettings<Choice>) -> Reply<f64> {
        Ok(self.for_turn(self.0.to_move(), terms).lead(engine::dead_stones(self.0.board())))
    }

    fn draw(&self, text: &mut Text) {
        self.0.draw(Space::Lines(text), &mut Default::default());
    }
}

pub const EXTENSION: Extension<GtpPosition> = Extension {
    commands: &[
        "fixed_handicap",
        "place_free_handicap",
        "set_free_handicap",
        "final_status_list",
        "loadsgf",
        "lz-analyze",
        "lz-genmove_analyze",
        "kgs-genmove_cleanup",
        "kgs-rules",
        "kgs-time_settings",
    ],
    obey: execute,
};

fn execute(
    server: &mut Server<GtpPosition>,
    command: &str,
    arguments: &[&str],
    stream: &mut Stream,
) -> Reply {
    let size = server.current.state().size();
    match (command, arguments) {
        ("fixed_handicap", [count]) => handicap::give(server, handicap::fixed(size, parse(count)?)),
        ("place_free_handicap", [count]) => {
            handicap::give(server, handicap::free(size, parse(count)?))
        }
        ("set_free_handicap", _) => {
            handicap::give(server, handicap::listed(size, arguments)).map(|_| String::new())
        }
        ("final_status_list", [status]) => {
            stones_with_status(&status.to_ascii_lowercase(), &server.current.state().0)
        }
        ("loadsgf", [file]) => load(server, file, usize::MAX),
        ("loadsgf", [file, number]) => load(server, file, parse(number)?),
        ("lz-analyze", _) => analysis::analyze(server, arguments, stream),
        ("lz-genmove_analyze", _) => analysis::genmove(server, arguments, stream),
        ("kgs-genmove_cleanup", [colour]) => {
            server.generate(parse(colour)?, |position, colour, terms, thinking| {
                Ok(vertex(position.search(colour, terms, Ending::Cleanup, thinking).0))
            })
        }
        ("kgs-rules", [name]) => {
            server.terms.rules = Choice::Fixed(RuleSet::named(name).ok_or("unknown rules")?.0);
            Ok(String::new())
        }
        ("kgs-time_settings", [system, numbers @ ..]) => {
            server.clock = kgs_clock(&system.to_ascii_lowercase(), numbers)?;
            Ok(String::new())
        }
        _ => Err(SYNTAX_ERROR),
    }
}

fn kgs_clock(system: &str, numbers: &[&str]) -> Reply<Clock> {
    Ok(match (system, numbers) {
        ("none", []) => Clock::default(),
        ("absolute", [main]) => Clock::new(parse(main)?, 0.0, 0),
        ("byoyomi", [main, period, periods]) => {
            Clock::byo_yomi(parse(main)?, parse(period)?, parse(periods)?)
        }
        ("canadian", [main, period, stones]) => {
            Clock::new(parse(main)?, parse(period)?, parse(stones)?)
        }
        _ => return Err(SYNTAX_ERROR),
    })
}

/// Lists the stones that are dead, alive or in seki, with one group on each line.
fn stones_with_status(status: &str, state: &State) -> Reply {
    let board = state.board();
    let dead = engine::dead_stones(board);
    let in_seki = in_seki(&board.with(dead, None));
    let stones = match status {
        "dead" => dead,
        "seki" => in_seki,
        "alive" => board.occupied() - dead - in_seki,
        _ => return Err(SYNTAX_ERROR),
    };
    let groups = board.groups().map(|(_, group)| group & stones).filter(|group| !group.is_empty());
    Ok(Vec::from_iter(groups.map(|group| group.to_string())).join("\n"))
}

/// Sets up the position before move `number`.
fn load(server: &mut Server<GtpPosition>, file: &str, number: usize) -> Reply {
    let GtpSettings { komi, rules } = &mut server.terms;
    let opened = Some(Path::new(file))
        .filter(|path| path.is_file() && file != "-")
        .and_then(|path| format::read_file(path, GameNumber::default(), *rules).ok());
    let record = opened.ok_or("cannot load file")?.0.game;
    *komi = record.komi.unwrap_or(*komi);
    let is_play = |step: &Step| matches!(step, Step::Play(..));
    let (set_up, rest) =
        record.steps.split_at(record.steps.iter().take_while(|step| !is_play(step)).count());
    let mut start = State::at_start_of(&record);
    set_up.iter().for_each(|&step| start.follow(step));
    server.current.history = History::new(GtpPosition(start));
    for steps in rest.chunk_by(|_, next| !is_play(next)).take(number.saturating_sub(1)) {
        let next = GtpMove::Recorded(steps.to_vec());
        server.current.history.play(next).expect("a record has been checked");
    }
    Ok(String::new())
}
