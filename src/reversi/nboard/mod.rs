//! Serves version 2 of the NBoard protocol, by which Othello's analysis tools drive an engine.
//!
//! A pass counts as a move in this protocol. An error is shown as the status, and the session goes
//! on.

mod clock;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::board::Board;
use super::engine::{self, Deepening, Wanted};
use super::records::{PASS, read_ggf};
use super::state::Move;
use crate::console::{Line, quoted};
use crate::engine_kit::bits::ones;
use crate::front::{Flow, Session};
use crate::model::KeepGoing;
use crate::model::colour::Colour;
use crate::words::split_word;
use crate::words::whole_number;
use clock::Clock;

const DEFAULT_DEPTH: u32 = 12;
/// No deeper iteration is begun after this many positions, whatever the depth.
const MAX_NODES: u64 = 30_000_000;
const MAX_SOLVED: u32 = 30;
/// A ping stops only a search that has lasted this long, so that a script which sends its commands
/// ahead still gets whole answers.
const MIN_TIME_BEFORE_PING: Duration = Duration::from_millis(500);
const MAX_READ_AHEAD: usize = 100;

struct Server<'a> {
    session: &'a mut Session,
    /// The list has the game's positions, from its start to the current one.
    boards: Vec<Board>,
    first_mover: Colour,
    clock: Clock,
    depth: u32,
    /// Commands that come during a search wait here. `None` is the end of input.
    waiting: VecDeque<Option<String>>,
}

/// A timer knows when a command's work began, and how long the game's clock lets it last.
#[derive(Clone, Copy)]
struct Timer {
    started: Instant,
    allowance: Option<Duration>,
}

impl Timer {
    fn start(allowance: Option<Duration>) -> Self {
        Self { started: Instant::now(), allowance }
    }
}

pub fn serve(session: &mut Session) -> Flow {
    let mut server = Server {
        session,
        boards: vec![Board::START],
        first_mover: Colour::Black,
        clock: Clock::default(),
        depth: DEFAULT_DEPTH,
        waiting: VecDeque::new(),
    };
    while let Some(line) = server.waiting.pop_front().map_or_else(|| server.read(), Ok)? {
        let line = line.trim_start_matches('\u{feff}').trim().to_ascii_lowercase();
        if line == "quit" {
            break;
        }
        server.execute(&line)?;
    }
    Ok(())
}

impl Server<'_> {
    fn execute(&mut self, line: &str) -> Flow {
        let (command, rest) = split_word(line);
        let outcome = match (command, split_word(rest)) {
            ("nboard", _) => return self.send("set myname cli-games"),
            ("ping", _) => return self.send(&format!("pong {}", whole_number(rest).unwrap_or(0))),
            ("learn", _) => return self.send("learned"),
            ("hint", _) => return self.hint(whole_number(rest).unwrap_or(1).clamp(1, 64) as usize),
            ("go", _) => return self.go(),
            ("analyze", _) => return self.analyse_game(),
            ("set", ("depth", depth)) => whole_number(depth)
                .map(|depth| self.depth = depth.clamp(1, 60) as u32)
                .ok_or(format!("{} is not a depth", quoted(depth))),
            ("set", ("game", ggf)) => self.set_game(ggf),
            ("move", _) => self.play(rest),
            // The protocol says to ignore any other line.
            _ => Ok(()),
        };
        outcome.or_else(|cause| self.send(&format!("status Error: {cause}")))
    }

    fn set_game(&mut self, ggf: &str) -> Result<(), String> {
        let record = read_ggf(ggf).map_err(|fault| fault.cause)?;
        let mut boards = vec![record.board];
        record.moves.iter().try_for_each(|(_, word)| play(&mut boards, word))?;
        (self.boards, self.first_mover, self.clock) = (boards, record.to_move, Clock::after(ggf));
        Ok(())
    }

    fn play(&mut self, written_move: &str) -> Result<(), String> {
        play(&mut self.boards, written_move)?;
        self.clock.charge(self.mover_after(self.boards.len() - 2), written_move);
        Ok(())
    }

    fn mover_after(&self, played: usize) -> Colour {
        if played.is_multiple_of(2) { self.first_mover } else { self.first_mover.other() }
    }

    fn board(&self) -> Board {
        self.boards[self.boards.len() - 1]
    }

    fn hint(&mut self, count: usize) -> Flow {
        self.send("status Thinking")?;
        self.search(self.board(), count, Timer::start(None))?;
        self.send("status")
    }

    fn go(&mut self) -> Flow {
        let mover = self.mover_after(self.boards.len() - 1);
        let timer = Timer::start(self.clock.allowance(mover, self.board()));
        self.send("status Thinking")?;
        let (best, margin) = self.search(self.board(), 1, timer)?;
        let seconds = timer.started.elapsed().as_secs_f64();
        self.send(&format!("=== {}/{margin:.2}/{seconds:.2}", name(best)))
    }

    /// Sends Black's margin in each position, from the last back. The protocol does not say whose
    /// margin is meant, but NBoard plots it as Black's, and its own engine sends Black's.
    fn analyse_game(&mut self) -> Flow {
        let timer = Timer::start(None);
        for (played, board) in self.boards.clone().into_iter().enumerate().rev() {
            let (_, margin) = self.search(board, 0, timer)?;
            if !self.may_go_on(timer) {
                break;
            }
            let margin =
                if self.mover_after(played) == Colour::Black { margin } else { 0.0 - margin };
            self.send(&format!("analysis {played} {margin:.2}"))?;
        }
        self.send("status")
    }

    /// Finds the best move, if there is any, and its margin. The best `count` are sent on the way.
    fn search(&mut self, board: Board, count: usize, timer: Timer) -> Flow<(Option<usize>, f64)> {
        let solved = self.depth.max((self.depth + 8).min(24)).min(MAX_SOLVED);
        if board.moves() == 0 {
            let is_over = board.passed().moves() == 0;
            let margin = match is_over {
                true => board.final_margin().into(),
                false => 0.0 - self.search(board.passed(), 0, timer)?.1,
            };
            let depth =
                if board.empty_count() <= solved { "100%" } else { &self.depth.to_string() };
            self.send_values(&[(None, margin)][..count.min(usize::from(!is_over))], depth)?;
            return Ok((None, margin));
        }
        let is_solved = board.empty_count() <= solved;
        let depth = if is_solved { self.depth.min(10) } else { self.depth };
        let mut search = Deepening::new(board, ones(board.moves()), 256 << depth.min(20));
        let mut values = Vec::new();
        while search.depth < depth
            && search.nodes() < MAX_NODES
            && search.deepen(Wanted::Best(count.max(1)), &mut || self.may_go_on(timer))
        {
            values = Vec::from_iter(search.margins().map(|(square, it)| (Some(square), it)));
            self.send_values(&values[..count.min(values.len())], &search.depth.to_string())?;
        }
        if is_solved
            && let Some(exact) = exact_margins(board, count > 1, &mut || self.may_go_on(timer))
        {
            values = exact;
            self.send_values(&values[..count.min(values.len())], "100%")?;
        } else if count > 0 {
            let seconds = timer.started.elapsed().as_secs_f64();
            self.send(&format!("nodestats {} {seconds:.2}", search.nodes()))?;
        }
        Ok(values[0])
    }

    fn send_values(&mut self, values: &[(Option<usize>, f64)], depth: &str) -> Flow {
        values.iter().try_for_each(|&(square, margin)| {
            self.send(&format!("search {} {margin:.2} 0 {depth}", name(square)))
        })
    }

    /// A search stops when its time is up, or when a ping is among the commands that have come.
    fn may_go_on(&mut self, timer: Timer) -> bool {
        let elapsed = timer.started.elapsed();
        if timer.allowance.is_some_and(|allowance| elapsed >= allowance) {
            return false;
        } else if elapsed < MIN_TIME_BEFORE_PING {
            return true;
        }
        while self.waiting.len() < MAX_READ_AHEAD
            && self.waiting.back() != Some(&None)
            && self.session.console.has_input_within(Duration::ZERO)
        {
            let line = self.read().unwrap_or_default();
            self.waiting.push_back(line);
        }
        let is_ping = |line: &String| split_word(line.trim()).0.eq_ignore_ascii_case("ping");
        !self.waiting.iter().flatten().any(is_ping)
    }

    fn read(&mut self) -> Flow<Option<String>> {
        Ok(self.session.console.read()?.map(|line| match line {
            Line::Text(text) | Line::NotUtf8(text) => text,
            Line::TooLong(_) => String::new(),
        }))
    }

    fn send(&mut self, line: &str) -> Flow {
        self.session.say(line)?;
        Ok(self.session.console.flush()?)
    }
}

/// Solves all the moves, best first, or else only one best move.
fn exact_margins(
    board: Board,
    wants_all: bool,
    keep_going: KeepGoing,
) -> Option<Vec<(Option<usize>, f64)>> {
    if !wants_all {
        return engine::solve(board, keep_going).map(|(score, best)| vec![(best, score.into())]);
    }
    let margins = engine::exact_margins(board, keep_going)?.into_iter();
    Some(margins.map(|(square, margin)| (Some(square), margin.into())).collect())
}

/// A forced pass may be sent or left out.
fn play(boards: &mut Vec<Board>, text: &str) -> Result<(), String> {
    // A move may be followed by its value and its time: `f5/1.5/0.2`.
    let word = text.split('/').next().unwrap_or_default().trim();
    let last = boards[boards.len() - 1];
    let must_pass = last.moves() == 0 && last.passed().moves() != 0;
    let board = if must_pass { last.passed() } else { last };
    let square = word.parse().ok().filter(|&Move(square)| board.moves() >> square & 1 == 1);
    if square.is_none() && !(must_pass && word.starts_with(PASS)) {
        return Err(format!("{} is not a legal move", quoted(word)));
    }
    boards.extend(must_pass.then_some(board));
    boards.extend(square.map(|Move(square)| board.play(square)));
    Ok(())
}

fn name(square: Option<usize>) -> String {
    square.map_or(PASS.to_owned(), |square| Move(square).to_string()).to_ascii_uppercase()
}
