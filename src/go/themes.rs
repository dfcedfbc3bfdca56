//! Why one point is worse than another. Captures are read out by the rules, and their proof then
//! stands in for the engine's line. Life and ground are judged at the ends of the two lines.

use super::board::Board;
use super::drawing::square;
use super::engine::Forecast;
use super::ladders::{Reader, ladder};
use super::moves::{Action, Move};
use super::points::{Point, Points};
use super::state::State;
use crate::midend::{Contrast, Reason};
use crate::model::colour::Colour;
use crate::model::grid::Size;
use crate::words::counted;

/// Fewer stones than this are often given up on purpose.
const SMALLEST_GROUP: usize = 3;
/// A space of more points than this is no eye space.
const LARGEST_EYE_SPACE: usize = 8;
/// A move farther than this from the better one is in another part of the board.
const NEAR: usize = 3;
const LEAST_SWING: f64 = 3.0;

struct Lines<'a> {
    start: &'a State,
    mover: Colour,
    enemy: Colour,
    best: Point,
    played: Point,
    /// The positions after the better move, and after the one played.
    instead: State,
    after: State,
    line: Vec<Point>,
    refutation: Vec<Point>,
}

pub fn reason(it: &mut Contrast<State>) -> Reason {
    let stones = |line: &[Action]| Vec::from_iter(line.iter().map_while(|action| action.0.stone()));
    let (start, line, refutation) = (it.view, stones(&it.line), stones(&it.refutation));
    let (&best, &played) = match (line.first(), refutation.first(), it.refutation[0].0) {
        (Some(best), Some(played), _) => (best, played),
        (.., Move::Resign) => return Reason::new("early-resignation", "The game is not lost yet."),
        (Some(best), ..) => {
            let why = format!(
                "There is still something to play for, at {best}{}.",
                purpose(start, *best)
            );
            return Reason::new("early-pass", why);
        }
        _ => return Reason::without_theme("Nothing is left to gain, so a stone can only do harm."),
    };
    let [instead, after] = [best, played].map(|point| start.with(point).expect("a line is legal"));
    let (mover, enemy) = (start.to_move(), start.to_move().other());
    let mut lines = Lines { start, mover, enemy, best, played, instead, after, line, refutation };
    let checks =
        [atari, missed_capture, chased, missed_chase, filled_eye, cut, too_low, life_or_ground];
    let reason =
        checks.into_iter().find_map(|check: fn(&mut Lines) -> Option<Reason>| check(&mut lines));
    let actions =
        |points: Vec<Point>| points.into_iter().map(|it| Action(Move::Stone(it))).collect();
    (it.line, it.refutation) = (actions(lines.line), actions(lines.refutation));
    reason.unwrap_or_else(|| {
        Reason::without_theme(format!(
            "{played} could have waited. The urgent point is {best}{}.",
            purpose(start, best)
        ))
    })
}

/// Tells what a stone achieves, as the end of a sentence. The text is empty if that is unclear.
pub fn purpose(state: &State, point: Point) -> String {
    aim(state, point).map_or(String::new(), |(_, words)| format!(", to {words}"))
}

/// Gives a stone's plain aim, as the theme of a move that would miss it and as a verb phrase.
pub fn aim(state: &State, point: Point) -> Option<(&'static str, String)> {
    let (before, mover) = (state.board(), state.to_move());
    let with_liberties = |colour, count| -> usize {
        let groups = groups_beside(before, colour, point).into_iter();
        groups.filter(|&group| before.liberties(group).len() == count).map(Points::len).sum()
    };
    Some(
        match [
            with_liberties(mover.other(), 1),
            with_liberties(mover, 1),
            with_liberties(mover.other(), 2),
        ] {
            [taken @ (1..), ..] => {
                ("missed-capture", format!("capture {}", counted(taken, "stone")))
            }
            [_, saved @ (1..), _] if before.is_playable(mover, point) => {
                ("missed-atari", format!("save {}", counted(saved, "stone")))
            }
            [.., threatened @ (1..)] => {
                ("missed-capture", format!("threaten {}", counted(threatened, "stone")))
            }
            _ if groups_beside(before, mover, point).len() > 1 => ("cut", "connect".to_owned()),
            _ => return None,
        },
    )
}

/// Finds the mover's largest group that ataris capture after the move played, and not after the
/// better one. It has so many liberties.
fn doomed(it: &Lines, liberties: usize) -> Option<(Points, Vec<Point>)> {
    let board = it.after.board();
    let is_safe =
        |stone| it.instead.board().at(stone).is_none() || ladder(&it.instead, stone).is_none();
    let groups =
        board.stones(it.mover).parts().filter(|&group| board.liberties(group).len() == liberties);
    let saved = groups.filter(|group| group.contains(it.played) || group.iter().all(is_safe));
    let caught = saved.filter_map(|group| Some((group, ladder(&it.after, group.iter().next()?)?)));
    // A capture that can be taken straight back is a sacrifice.
    let is_kept = |(_, line): &(Points, Vec<Point>)| {
        let end = played_out(&it.after, line);
        end.board().liberties(end.board().group(line[line.len() - 1])).len() > 1
            || end.ko().is_some()
    };
    caught.filter(is_kept).max_by_key(|(group, _)| group.len())
}

fn atari(it: &mut Lines) -> Option<Reason> {
    let has_captured = it.after.captures() != it.start.captures();
    let (group, capture) = doomed(it, 1).filter(|found| !has_captured || found.0.len() > 1)?;
    let (best, played, enemy, stones) = (it.best, it.played, it.enemy, named(group));
    it.refutation = vec![played, capture[0]];
    Some(match group.contains(played) {
        true => {
            let whose = if group.len() == 1 { "itself".to_owned() } else { stones };
            Reason::new(
                "self-atari",
                format!(
                    "{played} leaves {whose} with one liberty, so {enemy} captures at {}.",
                    capture[0]
                ),
            )
        }
        false => Reason::new(
            "missed-atari",
            format!(
                "{played} leaves {stones} in atari, so {enemy} captures at {}. {best} prevents that.",
                capture[0]
            ),
        ),
    })
}

fn missed_capture(it: &mut Lines) -> Option<Reason> {
    let taken = it.start.board().stones(it.enemy) - it.instead.board().occupied();
    let left = taken & played_out(it.start, &it.refutation).board().stones(it.enemy);
    (!left.is_empty()).then(|| {
        Reason::new(
            "missed-capture",
            format!(
                "{} captures {}, which {} leaves on the board.",
                it.best,
                named(left),
                it.played
            ),
        )
    })
}

fn chased(it: &mut Lines) -> Option<Reason> {
    let (group, chase) = doomed(it, 2)?;
    let (played, enemy, from) = (it.played, it.enemy, chase[0]);
    let was_in_atari = !(Points::union(it.start.board().in_atari(group)) & group).is_empty();
    // The engine must agree that so few stones are worth the chase.
    if group.len() < SMALLEST_GROUP && !was_in_atari && it.refutation.get(1) != Some(&from) {
        return None;
    }
    it.refutation = [vec![played], chase].concat();
    Some(match was_in_atari && group.contains(played) {
        true => Reason::new(
            "failed-ladder",
            format!(
                "{played} runs from atari, but cannot get away. {enemy} plays {from}, and keeps giving atari until the stones are captured."
            ),
        ),
        false => Reason::new(
            "chased-down",
            format!(
                "{played} leaves {} with two liberties. {enemy} captures by a run of ataris, from {from}.",
                named(group)
            ),
        ),
    })
}

fn missed_chase(it: &mut Lines) -> Option<Reason> {
    let (board, end) = (it.start.board(), played_out(it.start, &it.refutation));
    let (group, prey, chase) =
        groups_beside(board, it.enemy, it.best).into_iter().find_map(|group| {
            let prey =
                group.iter().next().filter(|&prey| end.board().at(prey) == Some(it.enemy))?;
            Some((group, prey, Reader::default().attack_at(it.start, prey, it.best)?))
        })?;
    let (best, played, stones) = (it.best, it.played, named(group));
    let reason = match Reader::default().defend(&it.after, prey) {
        Ok(_) => return None,
        Err(Some(escape)) => {
            it.refutation = vec![played, escape];
            Reason::new(
                "failed-ladder",
                format!(
                    "{played} gives atari from the wrong side, and {} gets away at {escape}. From {best}, the ataris capture {stones}.",
                    it.enemy
                ),
            )
        }
        Err(None) => Reason::new(
            "missed-capture",
            format!(
                "{best} captures {stones} by a run of ataris, and {played} lets that chance go."
            ),
        ),
    };
    it.line = chase;
    Some(reason)
}

fn filled_eye(it: &mut Lines) -> Option<Reason> {
    let board = it.start.board();
    let beside = (Points::from(it.played).widened() & board.points()) - it.played.into();
    (beside - board.stones(it.mover)).is_empty().then(|| {
        Reason::new(
            "lost-eye",
            format!(
                "{} fills one of {}'s own eyes, and gives up the turn that {} needs.",
                it.played, it.mover, it.best
            ),
        )
    })
}

fn cut(it: &mut Lines) -> Option<Reason> {
    let (best, played, enemy, &reply) = (it.best, it.played, it.enemy, it.refutation.get(1)?);
    let replied = it.after.with(reply)?;
    // Two stones that touch a point, if their groups are apart on that board.
    let apart = |board: &Board, colour, point: Point| {
        let groups = groups_beside(board, colour, point);
        let touching = |group: &Points| (*group & Points::from(point).widened()).iter().next();
        Some([touching(groups.first()?)?, touching(groups.get(1)?)?])
    };
    let are_joined =
        |state: &State, [one, other]: [Point; 2]| state.board().group(one).contains(other);
    let is_guarded = |pair| {
        are_joined(&it.instead, pair)
            || (it.instead.board().at(reply).is_none()
                && !it.instead.board().is_playable(enemy, reply))
    };
    if let Some([one, other]) = apart(replied.board(), it.mover, reply)
        .filter(|&pair| is_guarded(pair) && !pair.contains(&played))
    {
        let why = format!(
            "After {played}, {enemy} cuts at {reply}, between the stones at {one} and {other}. {best} keeps them together."
        );
        return Some(Reason::new("cut", why));
    }
    let [one, other] =
        apart(it.instead.board(), enemy, best).filter(|&pair| are_joined(&replied, pair))?;
    let why = format!(
        "{best} cuts {enemy}'s stones at {one} and {other} apart. After {played}, {enemy} connects at {reply}."
    );
    Some(Reason::new("missed-cut", why))
}

fn too_low(it: &mut Lines) -> Option<Reason> {
    let board = it.start.board();
    let line_of = |at: Point| {
        [at.row(), at.column()].into_iter().map(|it| it.min(board.size() - 1 - it)).min()
    };
    let is_early = 3 * board.occupied().len() < board.points().len();
    let is_alone = (Points::from(it.played).widened() & board.occupied()).is_empty();
    (is_early && is_alone && line_of(it.played) == Some(0) && line_of(it.best) > Some(0)).then(
        || {
            Reason::new(
                "small-move",
                format!(
                    "{} is on the edge, where a stone surrounds nothing. The big point is {}, {}.",
                    it.played,
                    it.best,
                    region(it.start, it.best)
                ),
            )
        },
    )
}

fn life_or_ground(it: &mut Lines) -> Option<Reason> {
    let (board, best, played, mover) = (it.start.board(), it.best, it.played, it.mover);
    let ends = [&it.line, &it.refutation].map(|line| played_out(it.start, line));
    let [good, bad] = ends.each_ref().map(Forecast::rough);
    let [gone_if_good, gone_if_bad] = [(&ends[0], &good), (&ends[1], &bad)]
        .map(|(end, forecast)| board.occupied() & (forecast.shading.dead | end.board().empty()));
    let largest = |stones: Points| {
        stones.parts().max_by_key(|part| part.len()).filter(|_| stones.len() >= SMALLEST_GROUP)
    };
    let space = board.empty().joined_to(best);
    let is_vital =
        |group: Points| space.len() <= LARGEST_EYE_SPACE && !(space & group.widened()).is_empty();
    if let Some(group) = largest((gone_if_bad - gone_if_good) & board.stones(mover)) {
        let (theme, rescue) = if is_vital(group) {
            ("lost-eye", "keeps room for its eyes")
        } else {
            ("lost-group", "saves it")
        };
        let at = group.iter().next()?;
        return Some(Reason::new(
            theme,
            format!(
                "After {played} and the play that follows, {mover}'s group at {at} looks dead. {best} {rescue}."
            ),
        ));
    } else if let Some(group) = largest((gone_if_good - gone_if_bad) & board.stones(it.enemy)) {
        let at = group.iter().next()?;
        return Some(Reason::new(
            "missed-kill",
            format!(
                "After {best}, {}'s group at {at} looks dead. {played} lets it live.",
                it.enemy
            ),
        ));
    }
    let swing = ((good.lead - bad.lead) * f64::from(mover.sign())).round();
    let worth = (swing >= LEAST_SWING)
        .then(|| format!(" By the end of the two lines, that is worth about {swing} points."));
    let reply = it.refutation.get(1).filter(|&&reply| distance(reply, best) <= 2);
    let taken = reply.map(|reply| format!(", and {} gets there first with {reply}", it.enemy));
    if distance(played, best) > NEAR && (worth.is_some() || taken.is_some()) {
        let (place, aim) = (region(it.start, best), purpose(it.start, best));
        let why = format!(
            "{played} is small. The big point is {best}, {place}{aim}{}.{}",
            taken.unwrap_or_default(),
            worth.unwrap_or_default()
        );
        return Some(Reason::new("small-move", why));
    }
    let lost = good.shading.owned[mover as usize] - bad.shading.owned[mover as usize];
    let lost =
        lost | (bad.shading.owned[it.enemy as usize] - good.shading.owned[it.enemy as usize]);
    let part = lost.parts().max_by_key(|part| part.len())?;
    let place = region(it.start, part.iter().nth(part.len() / 2)?);
    let answer = it
        .refutation
        .get(1)
        .map_or(String::new(), |reply| format!(", {} plays {reply}, and", it.enemy));
    Some(Reason::new(
        "lost-ground",
        format!(
            "After {played}{answer} {mover} loses ground {place}, which {best} would hold.{}",
            worth?
        ),
    ))
}

fn played_out(start: &State, line: &[Point]) -> State {
    line.iter().fold(start.clone(), |state, &point| state.with(point).expect("a line is legal"))
}

fn groups_beside(board: &Board, colour: Colour, point: Point) -> Vec<Points> {
    board.stones(colour).joined_to(Points::from(point).widened()).parts().collect()
}

fn named(stones: Points) -> String {
    let first = stones.iter().next().expect("there is a stone");
    match stones.len() {
        1 => format!("the stone at {first}"),
        count => format!("the {count} stones at {first}"),
    }
}

fn distance(a: Point, b: Point) -> usize {
    a.column().abs_diff(b.column()) + a.row().abs_diff(b.row())
}

fn region(state: &State, point: Point) -> &'static str {
    let side = state.board().size();
    Size { rows: side, columns: side }.region(square(state, point))
}
