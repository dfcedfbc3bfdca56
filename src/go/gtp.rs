//! Go through GTP, with its own commands for handicaps, dead stones and SGF.

use std::path::Path;

use super::board::{SIZES, USUAL_SIZE, handicap_points, most_handicap};
use super::moves::Move;
use super::points::{Point, Points};
use super::record::Step;
use super::state::{State, Suicide};
use super::{drawing, engine, format};
use crate::console::Text;
use crate::gtp::{Engine, ILLEGAL_MOVE, Position, Reply, SYNTAX_ERROR, parse};
use crate::model::SeededRng;
use crate::model::colour::{Colour, Komi};
use crate::play::{KeepGoing, Level};

const BAD_COUNT: &str = "invalid number of stones";

impl Position for State {
    const COMMANDS: &[&str] = &[
        "fixed_handicap",
        "place_free_handicap",
        "set_free_handicap",
        "final_status_list",
        "loadsgf",
    ];
    const NAMES: &[&str] = &["Go"];
    const USUAL_SIZE: usize = USUAL_SIZE;

    fn new(size: usize) -> Option<Self> {
        SIZES.contains(&size).then(|| Self::new(size, Komi::USUAL))
    }

    fn size(&self) -> usize {
        self.board().size()
    }

    fn place(&mut self, colour: Colour, vertex: &str) -> Reply<()> {
        let point = if vertex == "pass" { None } else { Some(parse(vertex)?) };
        // The controller is the referee, and its rules may allow a position to come again.
        self.take(Step::Play(colour, point), Suicide::Refused).map_err(|_| ILLEGAL_MOVE)
    }

    fn choose(
        &self,
        colour: Colour,
        komi: Komi,
        level: Level,
        rng: &mut SeededRng,
        keep_going: KeepGoing,
    ) -> Reply {
        let mut state = self.clone();
        state.komi = komi;
        state.give_turn(colour);
        Ok(match engine::choose(&state, level, engine::Ending::AsItStands, rng, keep_going) {
            Move::Stone(point) => point.to_string(),
            Move::Resign => "resign".to_owned(),
            _ => "pass".to_owned(),
        })
    }

    fn moves_to_come(&self) -> u32 {
        self.board().empty().len() as u32 / 3 + 10
    }

    fn final_lead(&self, komi: Komi) -> Reply<f64> {
        Ok(komi.taken_from(self.board().lead(engine::dead_stones(self.board()))))
    }

    fn draw(&self, text: &mut Text) {
        drawing::draw(self, text);
    }

    fn obey(engine: &mut Engine<Self>, command: &str, arguments: &[&str]) -> Reply {
        let size = engine.position.size();
        match (command, arguments) {
            ("fixed_handicap", [count]) => {
                give_handicap(engine, handicap_points(size, parse(count)?).ok_or(BAD_COUNT))
            }
            ("place_free_handicap", [count]) => {
                give_handicap(engine, free_handicap(size, parse(count)?))
            }
            ("set_free_handicap", _) => {
                let (points, all) =
                    (Points::parse(arguments).unwrap_or_default(), Points::whole_board(size));
                let is_good = (points & all).len() == arguments.len()
                    && (2..all.len()).contains(&points.len());
                give_handicap(engine, is_good.then_some(points).ok_or("bad vertex list"))
                    .map(|_| String::new())
            }
            ("final_status_list", [status]) => {
                stones_that_are(&status.to_ascii_lowercase(), &engine.position)
            }
            ("loadsgf", [file]) => load(engine, file, usize::MAX),
            ("loadsgf", [file, number]) => load(engine, file, parse(number)?),
            _ if Self::COMMANDS.contains(&command) => Err(SYNTAX_ERROR),
            _ => Err("unknown command"),
        }
    }
}

/// Handicap stones are no moves, so `undo` leaves them.
fn give_handicap(engine: &mut Engine<State>, points: Reply<Points>) -> Reply {
    if !engine.position.board().occupied().is_empty() {
        return Err("board not empty");
    }
    engine.position.give_handicap(points?);
    engine.earlier.clear();
    Ok(points?.to_string())
}

/// The fixed placement, and then the points farthest from the edge and from the other stones. They
/// never touch, so there may be fewer than were asked for, as the protocol allows.
fn free_handicap(size: usize, count: usize) -> Reply<Points> {
    if !(2..size * size).contains(&count) {
        return Err(BAD_COUNT);
    }
    let mut points = handicap_points(size, count.min(most_handicap(size))).unwrap_or_default();
    while points.len() < count {
        let room = |point: &Point| {
            let (column, row) = (point.column(), point.row());
            let to_stones = points
                .iter()
                .map(|stone| stone.column().abs_diff(column) + stone.row().abs_diff(row));
            to_stones
                .fold(2 * column.min(row).min(size - 1 - column).min(size - 1 - row), usize::min)
        };
        let Some(best) = (Points::whole_board(size) - points.widened()).iter().max_by_key(room)
        else {
            break;
        };
        points = points | best.into();
    }
    Ok(points)
}

/// A group a line.
fn stones_that_are(status: &str, state: &State) -> Reply {
    let board = state.board();
    let engine::Fates { dead, in_seki } = engine::fates(board);
    let stones = match status {
        "dead" => dead,
        "seki" => in_seki,
        "alive" => board.occupied() - dead - in_seki,
        _ => return Err(SYNTAX_ERROR),
    };
    let groups =
        Colour::BOTH.into_iter().flat_map(|colour| (board.stones(colour) & stones).parts());
    Ok(Vec::from_iter(groups.map(|group| group.to_string())).join("\n"))
}

/// Sets up the position before move `number`.
fn load(engine: &mut Engine<State>, file: &str, number: usize) -> Reply {
    let record = Some(Path::new(file))
        .filter(|path| path.is_file() && file != "-")
        .and_then(|path| format::read_file(path).ok());
    let record = record.ok_or("cannot load file")?;
    engine.komi = record.komi.unwrap_or(engine.komi);
    (engine.position, engine.earlier) = (State::new(record.size, engine.komi), Vec::new());
    for step in record.steps {
        if matches!(step, Step::Play(..)) {
            if engine.earlier.len() + 1 >= number {
                break;
            }
            engine.earlier.push(engine.position.clone());
        }
        engine.position.follow(step);
    }
    Ok(String::new())
}
