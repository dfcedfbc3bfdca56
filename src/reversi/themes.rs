//! Why one square is worse than another: the first rule of thumb that tells their lines apart.

use super::board::{Board, CORNERS, EDGES, SIZE, widened};
use super::state::{Move, State};
use crate::engine_kit::bits::ones;
use crate::midend::Reason;
use crate::model::Position;
use crate::model::colour::Colour;
use crate::model::grid::Direction;
use crate::words::counted;

/// With fewer empty squares than this, discs decide the game, and mobility no longer does.
const COUNTING_BEGINS: u32 = 10;
/// A wall is a straight run of at least this many discs that touch empty squares.
const SHORTEST_WALL: usize = 4;

/// What happens later in a line than this many moves is hard to trace back to its first.
const SOON: usize = 8;

/// A line that has been played out.
struct Line {
    first: Move,
    /// Each move with its player and the position before it.
    moves: Vec<(Colour, Move, State)>,
    /// The board after the first move, as the other side sees it.
    next: Board,
    end: State,
}

impl Line {
    fn new(start: &State, squares: &[Move]) -> Self {
        let (mut end, mut moves) = (*start, Vec::new());
        for &square in squares {
            moves.push((end.to_move(), square, end));
            end.play(square).expect("a line is legal");
        }
        Self { first: squares[0], moves, next: start.board().play(squares[0].0), end }
    }

    fn played_by(&self, colour: Colour) -> u64 {
        self.moves.iter().filter(|it| it.0 == colour).map(|it| 1 << it.1.0).sum()
    }

    /// Names the moment at which a square is played, as words after a verb.
    fn when(&self, square: usize) -> String {
        match self.moves.iter().position(|it| it.1.0 == square) {
            Some(..2) | None => "at once".to_owned(),
            Some(index) => format!("{} later", counted(index, "move")),
        }
    }
}

struct Lines {
    start: Board,
    mover: Colour,
    enemy: Colour,
    better: Line,
    worse: Line,
}

pub fn reason(state: &State, line: &[Move], refutation: &[Move]) -> Option<Reason> {
    let (better, worse) = (Line::new(state, line), Line::new(state, refutation));
    let (start, mover) = (state.board(), state.to_move());
    let lines = Lines { start, mover, enemy: mover.other(), better, worse };
    let checks = [
        corner_at_once,
        beside_corner,
        wedge,
        corner_soon,
        parity,
        mobility,
        wall,
        edges,
        later_mobility,
    ];
    checks.into_iter().find_map(|check: fn(&Lines) -> Option<Reason>| check(&lines))
}

/// The corners that the other side takes after the worse move, and not after the better.
fn corners_lost(it: &Lines) -> u64 {
    let [few, many] = [&it.better, &it.worse].map(|line| line.played_by(it.enemy) & CORNERS);
    if many.count_ones() > few.count_ones() { many & !few } else { 0 }
}

fn corner_at_once(it: &Lines) -> Option<Reason> {
    let (best, played, enemy) = (it.better.first, it.worse.first, it.enemy);
    let opened = it.worse.next.moves() & !it.better.next.moves() & !(1 << best.0);
    if let Some(corner) = ones(corners_lost(it) & opened).next() {
        let why = format!(
            "{played} lets {enemy} take the corner {}, which {best} does not.",
            Move(corner)
        );
        return Some(Reason::new("gave-up-corner", why));
    }
    (CORNERS >> best.0 & 1 == 1 && it.worse.played_by(it.mover) >> best.0 & 1 == 0).then(|| {
        Reason::new("missed-corner", format!("{best} takes a corner, which can never be turned. After {played}, that chance is gone."))
    })
}

fn beside_corner(it: &Lines) -> Option<Reason> {
    let beside =
        |at: Move| ones(widened(1 << at.0) & CORNERS & !(1 << at.0) & it.start.empty()).next();
    let (played, enemy) = (it.worse.first, it.enemy);
    let corner = beside(played).filter(|_| beside(it.better.first).is_none())?;
    let (theme, kind) = match EDGES >> played.0 & 1 {
        1 => ("c-square", "a C-square, beside"),
        _ => ("x-square", "an X-square, diagonally next to"),
    };
    let is_taken = it.worse.played_by(enemy) >> corner & 1 == 1;
    let fate = match is_taken {
        true => format!("{enemy} takes that corner {}", it.worse.when(corner)),
        false => format!("That disc is a bridge by which {enemy} can come to the corner"),
    };
    let is_own = it.worse.played_by(it.mover) >> corner & 1 == 1;
    (!is_own).then(|| {
        Reason::new(theme, format!("{played} is {kind} the empty corner {}. {fate}.", Move(corner)))
    })
}

fn corner_soon(it: &Lines) -> Option<Reason> {
    let mut soon = it.worse.moves.iter().take(SOON).map(|found| found.1.0);
    let corner = soon.find(|square| corners_lost(it) >> square & 1 == 1)?;
    let (best, played, when) = (it.better.first, it.worse.first, it.worse.when(corner));
    let why = format!(
        "After {played}, {} takes the corner at {}, {when}. After {best}, it does not.",
        it.enemy,
        Move(corner)
    );
    Some(Reason::new("gave-up-corner", why))
}

/// A wedge is a disc that is played on an edge, between two of the other side's.
fn wedge(it: &Lines) -> Option<Reason> {
    let wedge_in = |line: &Line, colour: Colour| {
        let is_wedge = |&&(mover, at, before): &&(Colour, Move, State)| {
            let along =
                Direction::ALL.into_iter().filter_map(|way| SIZE.step(SIZE.square(at.0), way));
            let others = along.filter(|&next| {
                (before.discs(colour.other()) & EDGES) >> SIZE.index(next) & 1 == 1
            });
            mover == colour && (EDGES & !CORNERS) >> at.0 & 1 == 1 && others.count() == 2
        };
        line.moves.iter().take(4).find(is_wedge).map(|found| found.1)
    };
    let (best, played) = (it.better.first, it.worse.first);
    let why = match [it.enemy, it.mover]
        .map(|side| [&it.worse, &it.better].map(|line| wedge_in(line, side)))
    {
        [[Some(at), None], _] => format!(
            "After {played}, {} wedges in at {at}, between two discs on the edge.",
            it.enemy
        ),
        [_, [None, Some(at)]] if at == best => format!(
            "{best} wedges in between two of {}'s discs on the edge, and {played} leaves that gap.",
            it.enemy
        ),
        _ => return None,
    };
    Some(Reason::new(
        "edge-wedge",
        why + " A wedge cannot be turned along the edge from either side.",
    ))
}

fn parity(it: &Lines) -> Option<Reason> {
    let (mut regions, mut left) = (Vec::new(), it.start.empty());
    while let Some(square) = ones(left).next() {
        let mut region = 1 << square;
        while widened(region) & left != region {
            region = widened(region) & left;
        }
        regions.extend((region.count_ones() > 1).then_some(region));
        left &= !region;
    }
    let ends = |line: &Line, region: u64| {
        line.moves
            .iter()
            .rfind(|found| region >> found.1.0 & 1 == 1)
            .is_some_and(|last| last.0 == it.mover)
    };
    let [many, few] =
        [&it.better, &it.worse].map(|line| regions.iter().filter(|&&it| ends(line, it)).count());
    let lost =
        regions.iter().find(|&&region| ends(&it.better, region) && !ends(&it.worse, region))?;
    (many > few && it.better.end.is_over() && it.worse.end.is_over()).then(|| {
        let (best, played, near) = (it.better.first, it.worse.first, Move(lost.trailing_zeros() as usize));
        let why = format!(
            "After {best}, {} gets the last move in the region of {} at {near}. After {played}, it does not. The last disc in a region is seldom turned back.",
            it.mover,
            counted(lost.count_ones(), "square"),
        );
        Reason::new("parity", why)
    })
}

fn mobility(it: &Lines) -> Option<Reason> {
    let (best, played, enemy) = (it.better.first, it.worse.first, it.enemy);
    let [many, few] = [&it.worse, &it.better].map(|line| line.next.moves().count_ones());
    let why = match few {
        0 if many > 0 => {
            format!("After {best}, {enemy} has no move and must pass. {played} gives it one.")
        }
        _ if many >= few + 3 && it.start.empty_count() >= COUNTING_BEGINS => {
            format!(
                "{played} gives {enemy} {many} moves to choose from, where {best} leaves it {few}."
            )
        }
        _ => return None,
    };
    Some(Reason::new("lost-mobility", why))
}

/// Compares the mover's choices at its first later turn at which they differ much.
fn later_mobility(it: &Lines) -> Option<Reason> {
    let choices = |line: &Line, side: Colour| {
        let turns = line.moves.iter().skip(1).filter(|found| found.0 == side);
        Vec::from_iter(turns.map(|found| found.2.board().moves().count_ones()))
    };
    let (best, played) = (it.better.first, it.worse.first);
    let found = [(it.mover, &it.better, &it.worse), (it.enemy, &it.worse, &it.better)]
        .into_iter()
        .find_map(|(side, rich, poor)| {
            let mut turns = (1..).zip(choices(rich, side).into_iter().zip(choices(poor, side)));
            turns.find(|(_, (many, few))| *many >= few + 2).map(|found| (side, found))
        });
    let (side, (turn, (many, few))) =
        found.filter(|_| it.start.empty_count() >= COUNTING_BEGINS)?;
    let when =
        if turn == 1 { "On its next turn".to_owned() } else { format!("After {turn} turns") };
    let (after_played, after_best) = if side == it.mover { (few, many) } else { (many, few) };
    let why = format!(
        "{when}, {side} has {} to choose from after {played}, but {after_best} after {best}. A side with few moves must soon play a bad one.",
        counted(after_played, "move")
    );
    Some(Reason::new("lost-mobility", why))
}

fn wall(it: &Lines) -> Option<Reason> {
    let [worse, better] =
        [&it.worse, &it.better].map(|line| line.next.other & widened(line.next.empty()));
    let (best, played, enemy) = (it.better.first, it.worse.first, it.enemy);
    let (many, few) = (worse.count_ones(), better.count_ones());
    let run = |start: usize, way| {
        let squares =
            std::iter::successors(Some(SIZE.square(start)), move |&at| SIZE.step(at, way));
        Vec::from_iter(squares.take_while(|&at| worse >> SIZE.index(at) & 1 == 1))
    };
    let runs = ones(worse)
        .flat_map(|start| [Direction::Right, Direction::Down].map(|way| run(start, way)));
    let is_new = |run: &Vec<_>| {
        run.len() >= SHORTEST_WALL && run.iter().any(|&at| better >> SIZE.index(at) & 1 == 0)
    };
    let what = match runs.filter(is_new).max_by_key(Vec::len) {
        _ if many < few + 2 || it.start.empty_count() < COUNTING_BEGINS => return None,
        Some(wall) => {
            format!("builds a wall from {} to {}. It leaves", wall[0], wall[wall.len() - 1])
        }
        None => "leaves".to_owned(),
    };
    let why = format!(
        "{played} {what} {many} of {}'s discs beside empty squares, where {best} leaves {few}. Only {enemy} can move through those.",
        it.mover
    );
    Some(Reason::new("wall", why))
}

/// Compares the edges at the end of the game, where both lines reach it.
fn edges(it: &Lines) -> Option<Reason> {
    let [many, few] =
        [&it.better, &it.worse].map(|line| (line.end.discs(it.mover) & EDGES).count_ones());
    (many >= few + 3 && it.better.end.is_over() && it.worse.end.is_over()).then(|| {
        let (best, played) = (it.better.first, it.worse.first);
        Reason::new("lost-edge", format!("After {best}, {} ends with {many} discs on the edges, and after {played} with {few}.", it.mover))
    })
}
