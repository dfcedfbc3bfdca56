//! Answers Leela Zero's commands for analysis, from which Sabaki and Lizzie draw win rates.

use std::time::{Duration, Instant};

use super::{GtpPosition, vertex};
use crate::front::gtp::{Reply, SYNTAX_ERROR, Server, Stream, parse};
use crate::go::engine::network::Network;
use crate::go::engine::{Ending, Puct, RatedMove};
use crate::model::Thinking;
use crate::model::colour::Colour;

/// The search stops at this many visits, where its tree takes about 120 MB.
const MAX_VISITS: u32 = 200_000;
/// Even an analysis that is stopped at once makes this many visits, so that it has moves to show.
const MIN_VISITS: u32 = 32;
const DEFAULT_CENTISECONDS: u32 = 100;

/// `lz-analyze` searches and reports until the next line comes.
pub fn analyze(server: &Server<GtpPosition>, arguments: &[&str], stream: &mut Stream) -> Reply {
    let (colour, interval) = colour_and_interval(server, arguments)?;
    let state = server.current.state().for_turn(colour, server.terms);
    let keep_going = &mut || true;
    let Thinking { mut rng, threads, .. } = server.thinking(keep_going);
    stream.begin();
    let mut search = Puct::new(Network::built_in(), &state, state.fresh_points(), &mut rng);
    loop {
        let (due, mut has_ended) = (Instant::now() + interval, false);
        while search.visits() < MIN_VISITS || !has_ended && Instant::now() < due {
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
    let ((colour, _), mut rated_moves) = (colour_and_interval(server, arguments)?, Vec::new());
    let played = server.generate(colour, |position, colour, terms, thinking| {
        let (next, rated) = position.search(colour, terms, Ending::AsItStands, thinking);
        rated_moves = rated;
        Ok(vertex(next))
    })?;
    stream.begin();
    if !rated_moves.is_empty() {
        stream.line(&info(&rated_moves));
    }
    Ok(format!("play {played}"))
}

/// Parses a colour and an interval, which are both optional. The interval is in centiseconds, and
/// may follow the word `interval`.
fn colour_and_interval(server: &Server<GtpPosition>, words: &[&str]) -> Reply<(Colour, Duration)> {
    let named = words.first().and_then(|word| word.parse().ok());
    let centiseconds = match words[usize::from(named.is_some())..] {
        [] => 0,
        [number] | ["interval", number] => parse(number)?,
        _ => return Err(SYNTAX_ERROR),
    };
    let centiseconds = if centiseconds == 0 { DEFAULT_CENTISECONDS } else { centiseconds };
    let colour = named.unwrap_or(server.current.state().0.to_move());
    Ok((colour, Duration::from_millis(10) * centiseconds))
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
