//! Go through GTP, with its own commands for handicaps, dead stones and SGF.

use std::path::Path;

use super::board::{SIZES, USUAL_SIZE, handicap_points, most_handicap};
use super::moves::{Illegal, Move};
use super::points::{Point, Points};
use super::record::Step;
use super::state::{State, Suicide};
use super::{engine, format};
use crate::console::Text;
use crate::front::Drawing;
use crate::front::gtp::{Controlled, Reply, SYNTAX_ERROR, Server, parse};
use crate::model::colour::{Colour, Komi};
use crate::model::{History, Ladder, Position, Thinking};

const BAD_COUNT: &str = "invalid number of stones";

/// The controller is the referee, and its rules may allow a position to come again.
#[derive(Clone)]
pub struct GtpPosition(State);

impl Position for GtpPosition {
    /// A stone or a pass, and any set-up that follows it in a file.
    type Move = (Vec<Step>, Suicide);
    type Illegal = Illegal;

    fn play(&mut self, (steps, suicide): Self::Move) -> Result<(), Illegal> {
        steps.into_iter().try_for_each(|step| self.0.take(step, suicide))
    }
}

impl Controlled for GtpPosition {
    const COMMANDS: &[&str] = &[
        "fixed_handicap",
        "place_free_handicap",
        "set_free_handicap",
        "final_status_list",
        "loadsgf",
    ];
    const NAMES: &[&str] = &["Go"];
    const LADDER: Ladder = engine::LADDER;
    const USUAL_SIZE: usize = USUAL_SIZE;

    fn new(size: usize) -> Option<Self> {
        SIZES.contains(&size).then(|| Self(State::new(size, Komi::USUAL)))
    }

    fn size(&self) -> usize {
        self.0.board().size()
    }

    fn parse_move(&self, colour: Colour, vertex: &str) -> Reply<Self::Move> {
        let point = if vertex == "pass" { None } else { Some(parse(vertex)?) };
        Ok((vec![Step::Play(colour, point)], Suicide::Refused))
    }

    fn choose(&self, colour: Colour, komi: Komi, thinking: Thinking) -> Reply {
        let (mut state, Thinking { level, mut rng, keep_going, .. }) = (self.0.clone(), thinking);
        state.komi = komi;
        state.give_turn(colour);
        Ok(match engine::choose(&state, level, engine::Ending::AsItStands, &mut rng, keep_going) {
            Move::Stone(point) => point.to_string(),
            Move::Resign => "resign".to_owned(),
            _ => "pass".to_owned(),
        })
    }

    fn moves_to_come(&self) -> u32 {
        self.0.board().empty().len() as u32 / 3 + 10
    }

    fn final_lead(&self, komi: Komi) -> Reply<f64> {
        Ok(komi.taken_from(self.0.board().lead(engine::dead_stones(self.0.board()))))
    }

    fn draw(&self, text: &mut Text) {
        self.0.draw(text);
    }

    fn obey(server: &mut Server<Self>, command: &str, arguments: &[&str]) -> Reply {
        let size = server.current.state().size();
        match (command, arguments) {
            ("fixed_handicap", [count]) => {
                give_handicap(server, handicap_points(size, parse(count)?).ok_or(BAD_COUNT))
            }
            ("place_free_handicap", [count]) => {
                give_handicap(server, free_handicap(size, parse(count)?))
            }
            ("set_free_handicap", _) => {
                let (points, all) =
                    (Points::parse(arguments).unwrap_or_default(), Points::whole_board(size));
                let is_good = (points & all).len() == arguments.len()
                    && (2..all.len()).contains(&points.len());
                give_handicap(server, is_good.then_some(points).ok_or("bad vertex list"))
                    .map(|_| String::new())
            }
            ("final_status_list", [status]) => {
                stones_that_are(&status.to_ascii_lowercase(), &server.current.state().0)
            }
            ("loadsgf", [file]) => load(server, file, usize::MAX),
            ("loadsgf", [file, number]) => load(server, file, parse(number)?),
            _ if Self::COMMANDS.contains(&command) => Err(SYNTAX_ERROR),
            _ => Err("unknown command"),
        }
    }
}

/// What gives another engine this position. A legal position's stones can be played in any order.
pub fn set_up_commands(start: &State) -> Vec<String> {
    let (board, komi) = (start.board(), start.komi);
    let empty =
        [format!("boardsize {}", board.size()), "clear_board".to_owned(), format!("komi {komi}")];
    let stones = Colour::BOTH.into_iter().flat_map(|colour| {
        board.stones(colour).iter().map(move |point| format!("play {} {point}", colour.initial()))
    });
    empty.into_iter().chain(stones).collect()
}

/// Handicap stones are no moves, so `undo` leaves them.
fn give_handicap(server: &mut Server<GtpPosition>, points: Reply<Points>) -> Reply {
    let GtpPosition(mut state) = server.current.state().clone();
    if !state.board().occupied().is_empty() {
        return Err("board not empty");
    }
    state.give_handicap(points?);
    server.current.history = History::new(GtpPosition(state));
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

/// The stones with that status, a group a line.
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
fn load(server: &mut Server<GtpPosition>, file: &str, number: usize) -> Reply {
    let record = Some(Path::new(file))
        .filter(|path| path.is_file() && file != "-")
        .and_then(|path| format::read_file(path).ok());
    let record = record.ok_or("cannot load file")?;
    server.komi = record.komi.unwrap_or(server.komi);
    let is_play = |step: &Step| matches!(step, Step::Play(..));
    let (set_up, rest) =
        record.steps.split_at(record.steps.iter().take_while(|step| !is_play(step)).count());
    let mut start = State::new(record.size, server.komi);
    set_up.iter().for_each(|&step| start.follow(step));
    server.current.history = History::new(GtpPosition(start));
    for steps in rest.chunk_by(|_, next| !is_play(next)).take(number.saturating_sub(1)) {
        let next = (steps.to_vec(), Suicide::Allowed);
        server.current.history.play(next).expect("a record has been checked");
    }
    Ok(String::new())
}
