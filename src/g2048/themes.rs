//! Why one slide is worse than another. Chance decides what follows, so each check compares the two
//! boards before their new tile, or weighs every tile that may come.

use super::board::{Board, Tile, value};
use super::narration::made;
use crate::midend::Reason;
use crate::model::grid::{Direction, Square};
use crate::words::counted;

/// Chances that differ by fewer percent than this explain little.
const LEAST_DIFFERENCE: f64 = 5.0;
/// The end is looked for so many tiles ahead.
const TILES_AHEAD: usize = 4;

struct Slides {
    start: Board,
    best: Direction,
    played: Direction,
    better: Board,
    worse: Board,
}

pub fn reason(start: Board, best: Direction, played: Direction) -> Reason {
    let [better, worse] = [best, played].map(|way| start.slid(way).unwrap_or(start));
    let slides = Slides { start, best, played, better, worse };
    let checks = [
        ending,
        corner,
        forced_move,
        large_tiles_parted,
        trapped,
        later_ending,
        room,
        any_tiles_parted,
        disorder,
    ];
    let found = checks.into_iter().find_map(|check: fn(&Slides) -> Option<Reason>| check(&slides));
    found.unwrap_or_else(|| {
        Reason::without_theme(format!(
            "Going {best} leaves better merges to come than going {played}."
        ))
    })
}

/// The chance in percent that the new tile leaves no move.
pub fn chance_of_ending(slid: Board) -> f64 {
    chance_that(slid, |board| board.is_stuck())
}

fn chance_that(slid: Board, happens: impl Fn(Board) -> bool) -> f64 {
    mean_over_tiles(slid, &|board| if happens(board) { 100.0 } else { 0.0 })
}

fn mean_over_tiles(slid: Board, figure: &dyn Fn(Board) -> f64) -> f64 {
    let tiles = slid.empty_squares().flat_map(|square| [(square, 1, 9.0), (square, 2, 1.0)]);
    let weighed =
        tiles.map(|(square, rank, tenths)| tenths * figure(slid.with(Tile { square, rank })));
    weighed.fold(0.0, |sum, it| sum + it) / (10 * slid.empty_squares().count().max(1)) as f64
}

fn ending(it: &Slides) -> Option<Reason> {
    let [risk, less] = [it.worse, it.better].map(chance_of_ending);
    if risk > less && chance_of_ending_within(it.worse, TILES_AHEAD) >= 2.0 * risk {
        // Most of the danger lies beyond the next tile.
        if let Some(later) = later_ending(it) {
            return Some(later);
        }
    }
    (risk > less).then(|| {
        Reason::new("no-room", format!("After going {}, the next tile ends the game {risk:.0}% of the time, and after going {} {less:.0}%.", it.played, it.best))
    })
}

fn later_ending(it: &Slides) -> Option<Reason> {
    let [risk, less] = [it.worse, it.better].map(|slid| chance_of_ending_within(slid, TILES_AHEAD));
    (risk >= 2.0 * less + 1.0).then(|| {
        Reason::new("no-room", format!(
            "After going {}, even the best play is stuck within {TILES_AHEAD} tiles {risk:.0}% of the time, and after going {} {less:.0}%.",
            it.played, it.best
        ))
    })
}

/// The chance in percent of being stuck within so many `tiles`, with play that does its best to last.
fn chance_of_ending_within(slid: Board, tiles: usize) -> f64 {
    // Each tile fills one cell, so a board with more room than that is safe.
    if slid.empty_squares().count() > tiles {
        return 0.0;
    }
    mean_over_tiles(slid, &|board| {
        let slides = Direction::ALL.into_iter().filter_map(|way| board.slid(way));
        slides.map(|slid| chance_of_ending_within(slid, tiles - 1)).fold(100.0, f64::min)
    })
}

fn corner(it: &Slides) -> Option<Reason> {
    let (top, played, best) = (it.worse.highest(), it.played, it.best);
    (is_cornered(it.better) && !is_cornered(it.worse)).then(|| {
        Reason::new("pulled-from-corner", match is_cornered(it.start) {
            true => format!("Going {played} pulls the {top} out of its corner, so small tiles can get behind it. Going {best} keeps it there."),
            false => format!("Going {best} brings the largest tile into a corner, and going {played} leaves it out in the open."),
        })
    })
}

fn forced_move(it: &Slides) -> Option<Reason> {
    let is_forced = |board: Board| {
        let slides = Direction::ALL.map(|way| board.slid(way));
        is_cornered(board) && !board.is_stuck() && !slides.into_iter().flatten().any(is_cornered)
    };
    let [chance, less] = [it.worse, it.better].map(|slid| chance_that(slid, is_forced));
    (chance >= less + LEAST_DIFFERENCE).then(|| {
        Reason::new("forced-move", format!(
            "After going {}, {chance:.0}% of new tiles leave only moves that pull the {} from its corner. After going {}, {less:.0}% do.",
            it.played, it.worse.highest(), it.best
        ))
    })
}

fn large_tiles_parted(it: &Slides) -> Option<Reason> {
    parted(it, it.worse.highest() / 4)
}

fn any_tiles_parted(it: &Slides) -> Option<Reason> {
    parted(it, 4)
}

/// Finds the largest two tiles, equal or one twice the other, that touch only after the better move.
fn parted(it: &Slides, least: u32) -> Option<Reason> {
    let touch = |board: Board, large, next| {
        squares(board).any(|at| board.at(at) == large && beside(board, at).any(|rank| rank == next))
    };
    let count = |rank| it.worse.ranks().iter().filter(|&&other| other == rank).count();
    let ranks = (least.max(4).ilog2() as u8..=it.worse.highest().ilog2() as u8).rev();
    let (large, next) =
        ranks.flat_map(|rank| [(rank, rank), (rank, rank - 1)]).find(|&(large, next)| {
            let are_there = count(large) > 0 && count(next) > usize::from(large == next);
            are_there && touch(it.better, large, next) && !touch(it.worse, large, next)
        })?;
    let (theme, pair) = match (value(large), value(next)) {
        (large, next) if large == next => ("missed-merge", format!("the two {large}s")),
        (large, next) => ("broken-chain", format!("the {large} and the {next}")),
    };
    Some(Reason::new(
        theme,
        format!(
            "Going {} leaves {pair} apart, where going {} has them side by side.",
            it.played, it.best
        ),
    ))
}

/// A tile is trapped if all around it are at least four times as large.
fn trapped(it: &Slides) -> Option<Reason> {
    let [many, few] = [it.worse, it.better].map(|board| {
        let is_trapped = |&at: &Square| {
            board.at(at) > 0 && beside(board, at).all(|rank| rank > board.at(at) + 1)
        };
        Vec::from_iter(squares(board).filter(is_trapped))
    });
    let &at = many.iter().find(|at| !few.contains(at)).filter(|_| many.len() > few.len())?;
    Some(Reason::new(
        "trapped-tile",
        format!(
            "Going {} leaves a {} at {at} among much larger tiles, where it cannot merge. Going {} does not.",
            it.played,
            value(it.worse.at(at)),
            it.best
        ),
    ))
}

fn room(it: &Slides) -> Option<Reason> {
    let [room, more] = [it.worse, it.better].map(|slid| slid.empty_squares().count());
    let tiles = made(it.start, it.best).filter(|_| more > room)?;
    Some(Reason::new(
        "missed-merge",
        format!(
            "Going {} makes {tiles}, and leaves {more} cells empty. Going {} leaves {}.",
            it.best,
            it.played,
            counted(room, "cell")
        ),
    ))
}

/// Finds the largest dip, a tile between two larger ones in a row or a column, that only the worse
/// move leaves.
fn disorder(it: &Slides) -> Option<Reason> {
    let deepest = |board: Board| {
        let next = |at, way| board.size().step(at, way).map_or(0, |next| board.at(next));
        let dips = squares(board).flat_map(|at| {
            [Direction::Up, Direction::Left]
                .map(|way| (next(at, way).min(next(at, way.opposite())), board.at(at), at))
        });
        dips.filter(|&(walls, rank, _)| rank > 0 && walls > rank)
            .max_by_key(|&(walls, rank, _)| (walls, walls - rank))
    };
    let (walls, rank, at) = deepest(it.worse)?;
    deepest(it.better).is_none_or(|other| other.0 < walls).then(|| {
        Reason::new("trapped-tile", format!(
            "Going {} leaves the {} at {at} between two larger tiles, which it keeps apart. Going {} keeps the tiles more in order.",
            it.played, value(rank), it.best
        ))
    })
}

fn is_cornered(board: Board) -> bool {
    let side = board.side();
    let corners = [0, side - 1, side * (side - 1), side * side - 1];
    corners.into_iter().any(|cell| value(board.ranks()[cell]) == board.highest())
}

fn squares(board: Board) -> impl Iterator<Item = Square> {
    (0..board.size().area()).map(move |cell| board.size().square(cell))
}

/// The ranks of the cells that touch a square.
fn beside(board: Board, at: Square) -> impl Iterator<Item = u8> {
    Direction::ALL
        .into_iter()
        .filter_map(move |way| board.size().step(at, way))
        .map(move |it| board.at(it))
}
