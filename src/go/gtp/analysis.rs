//! Answers Leela Zero's commands for analysis, from which Sabaki and Lizzie draw win rates.

use std::time::{Duration, Instant};

use super::{GtpPosition, vertex};
use crate::front::gtp::{Reply, SYNTAX_ERROR, Server, Stream, parse};
use crate::go::engine::network::Network;
use crate::go::engine::{Ending, Puct, RatedMove, Restriction};
use crate::go::points::{Point, Points};
use crate::go::state::State;
use crate::model::Thinking;
use crate::model::colour::Colour;

/// The search stops at this many visits, where its tree takes about 120 MB.
const MAX_VISITS: u32 = 200_000;
/// Even an analysis that is stopped at once makes this many visits, so that it has moves to show.
const MIN_VISITS: u32 = 32;
/// A move under restrictions is chosen by this many visits, since the levels know of none.
const RESTRICTED_VISITS: u32 = 400;
const DEFAULT_CENTISECONDS: u32 = 100;

/// The arguments of both commands, which are all optional and may come in any order.
struct Request {
    colour: Colour,
    centiseconds: u32,
    restrictions: Vec<Restriction>,
    fewest_moves: usize,
}

/// `lz-analyze` searches and reports until the next line comes.
pub fn analyze(server: &Server<GtpPosition>, arguments: &[&str], stream: &mut Stream) -> Reply {
    let request = Request::read(server, arguments)?;
    let state = server.current.state().for_turn(request.colour, server.terms);
    let keep_going = &mut || true;
    let Thinking { mood, threads, .. } = server.thinking(keep_going);
    stream.begin();
    let mut search = request.search(&state, mood, threads);
    loop {
        let (due, mut has_ended) = (Instant::now() + request.interval(), false);
        while !has_ended && Instant::now() < due {
            let mut wait = due.saturating_duration_since(Instant::now());
            if search.visits() < MAX_VISITS {
                search.grow(threads);
                wait = Duration::ZERO;
            }
            has_ended = stream.is_interrupted(wait);
        }
        stream.line(&info(&search.rated_moves()));
        if has_ended || stream.is_interrupted(Duration::ZERO) {
            return Ok(String::new());
        }
    }
}

/// `lz-genmove_analyze` is `genmove`, with one report before the move.
pub fn genmove(server: &mut Server<GtpPosition>, arguments: &[&str], stream: &mut Stream) -> Reply {
    let (request, mut rated_moves) = (Request::read(server, arguments)?, Vec::new());
    let played = server.generate(request.colour, |position, colour, terms, thinking| {
        if request.restrictions.is_empty() && request.fewest_moves == 0 {
            let (next, rated) = position.search(colour, terms, Ending::AsItStands, thinking);
            rated_moves = rated;
            return Ok(vertex(next));
        }
        let state = position.for_turn(colour, terms);
        let mut search = request.search(&state, thinking.mood, thinking.threads);
        while !search.is_decided(RESTRICTED_VISITS) && (thinking.keep_going)() {
            search.grow(thinking.threads);
        }
        rated_moves = search.rated_moves();
        Ok(vertex(rated_moves[0].to_move()))
    })?;
    stream.begin();
    if !rated_moves.is_empty() {
        stream.line(&info(&rated_moves));
    }
    Ok(format!("play {played}"))
}

impl Request {
    fn read(server: &Server<GtpPosition>, mut words: &[&str]) -> Reply<Self> {
        let state = &server.current.state().0;
        let mut request = Self {
            colour: state.to_move(),
            centiseconds: 0,
            restrictions: Vec::new(),
            fewest_moves: 0,
        };
        loop {
            words = match words {
                [] => return Ok(request),
                [kind @ ("allow" | "avoid"), colour, moves, depth, rest @ ..] => {
                    let (allows, colour, depth) = (*kind == "allow", parse(colour)?, parse(depth)?);
                    let (points, has_pass) = read_moves(moves, state.board().points())?;
                    request.restrictions.push(Restriction {
                        allows,
                        colour,
                        points,
                        has_pass,
                        depth,
                    });
                    rest
                }
                ["minmoves", count, rest @ ..] => {
                    request.fewest_moves = parse(count)?;
                    rest
                }
                [colour, rest @ ..] if colour.parse::<Colour>().is_ok() => {
                    request.colour = parse(colour)?;
                    rest
                }
                ["interval", number, rest @ ..] | [number, rest @ ..] => {
                    request.centiseconds = parse(number)?;
                    rest
                }
            };
        }
    }

    fn interval(&self) -> Duration {
        let given = Some(self.centiseconds).filter(|&centiseconds| centiseconds > 0);
        Duration::from_millis(10) * given.unwrap_or(DEFAULT_CENTISECONDS)
    }

    /// Starts the search, and grows it until it has the moves that a report must show.
    fn search(&self, state: &State, mood: u32, threads: usize) -> Puct<'_> {
        let (legal, network) = (state.fresh_points(), Network::built_in(state.board().size()));
        let mut search = Puct::restricted(network, state, (legal, &self.restrictions), mood);
        search.fewest_tried = self.fewest_moves.min(legal.len() + 1);
        while search.visits() < MIN_VISITS.max(search.fewest_tried as u32 + 1) {
            search.grow(threads);
        }
        search
    }
}

/// Reads a list such as `d4,a1:c3,pass`, in which two corners stand for a rectangle. Gives its
/// points, and whether it has a pass. Resigning is never searched, so that word adds nothing.
fn read_moves(list: &str, board: Points) -> Reply<(Points, bool)> {
    let (list, mut points) = (list.to_ascii_lowercase(), Points::NONE);
    let corner = |word| parse(word).ok().filter(|&it| board.contains(it)).ok_or(SYNTAX_ERROR);
    for word in list.split(',').filter(|word| !["pass", "resign", ""].contains(word)) {
        let (first, last) = word.split_once(':').unwrap_or((word, word));
        let (first, last) = (corner(first)?, corner(last)?);
        let is_between = |place: fn(Point) -> usize, point| {
            (place(first).min(place(last))..=place(first).max(place(last))).contains(&place(point))
        };
        let inside =
            board.iter().filter(|&it| is_between(Point::column, it) && is_between(Point::row, it));
        points = Points::union([points, inside.collect()]);
    }
    Ok((points, list.split(',').any(|word| word == "pass")))
}

/// Writes one report on the moves, with chances in hundredths of a percent.
fn info(rated_moves: &[RatedMove]) -> String {
    let entries = rated_moves.iter().enumerate().map(|(order, rated)| {
        let [winrate, prior] = [rated.chance, rated.prior].map(|it| (1e4 * it.clamp(0.0, 1.0)) as u32);
        let (first, visits) = (vertex(rated.to_move()), rated.visits);
        let replies: String = rated.replies.iter().map(|point| format!(" {point}")).collect();
        format!("info move {first} visits {visits} winrate {winrate} prior {prior} order {order} pv {first}{replies}")
    });
    Vec::from_iter(entries).join(" ")
}
