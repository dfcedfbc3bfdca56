//! Turns an SGF file's properties into a record, and checks it against the rules.

use super::scanner::Value;
use crate::console::quoted;
use crate::files::FileError;
use crate::go::board::{Board, SIZES, handicap_points};
use crate::go::moves::Illegal;
use crate::go::points::{MAX_SIZE, Point, Points};
use crate::go::record::{Outcome, Record, Step};
use crate::go::rules::{RuleSet, Suicide};
use crate::go::state::State;
use crate::model::colour::Colour;
use crate::model::komi::Komi;
use crate::words::counted;

/// Makes a record of a game's properties. An illegal move is played with a warning, unless `KO`
/// marks it as meant. A suicide is legal if the file's rules or the `chosen` ones allow it.
pub fn record(
    values: &[Value],
    chosen: RuleSet,
    warnings: &mut Vec<FileError>,
) -> Result<Record, FileError> {
    let first = |name| values.iter().find(|value| value.name == name && !value.text().is_empty());
    if let Some(game) = first("GM").filter(|game| game.text() != "1") {
        return Err(game.fault("is not Go, which is GM[1]"));
    }
    let size = first("SZ").map_or(Ok(MAX_SIZE), Value::size)?;
    let is_from = |program| {
        values.iter().any(|value| value.name == "AP" && value.text().starts_with(program))
    };
    let komi = first("KM").map(|value| {
        let in_fox_units =
            fox_komi(&value.text(), is_from("foxwq")).filter(|_| !is_from("cli-games"));
        in_fox_units.map_or_else(|| value.komi(), Ok)
    });
    let komi = komi.transpose()?;
    let named = first("RU").map(|name| RuleSet::named(&name.text()).ok_or_else(|| name.quoted()));
    let (rules, suicide) = named.clone().and_then(Result::ok).unzip();
    let suicide = suicide.filter(|&it| it == Suicide::Allowed).unwrap_or(chosen.suicide());
    let handicap = first("HA").and_then(|count| count.text().parse().ok()).unwrap_or(0);

    let (mut state, mut steps, mut move_count, mut dead) =
        (State::new(size, Komi::USUAL), Vec::new(), 0, None);
    let mut illegal_moves = Vec::new();
    for node in values.chunk_by(|a, b| a.node == b.node) {
        let is_forced = node.iter().any(|value| value.name == "KO");
        for (line, step) in steps_in(node, size)? {
            let mut implied_steps = vec![step];
            match step {
                // A forced move replaces any stone on its point, and takes no prisoner by that.
                Step::Play(_, Some(point)) if is_forced && state.board().at(point).is_some() => {
                    implied_steps.insert(0, Step::Set(None, point.into()))
                }
                // Some servers give the number of stones and leave their places to custom.
                Step::Play(Colour::White, _)
                    if move_count == 0 && state.board().occupied().is_empty() =>
                {
                    let stones = handicap_points(size, handicap);
                    implied_steps.splice(..0, stones.map(|it| Step::Set(Some(Colour::Black), it)));
                }
                Step::Set(Some(Colour::Black), _) if move_count == 0 && handicap > 1 => {
                    implied_steps.push(Step::Turn(Colour::White))
                }
                _ => {}
            }
            move_count += usize::from(matches!(step, Step::Play(..)));
            for step in implied_steps {
                let objection = state.objection_to(step, suicide).filter(|_| !is_forced);
                illegal_moves.extend(objection.map(|illegal| (line, move_count, illegal)));
                state.force(step).map_err(|illegal| {
                    FileError::at(line, format!("move {move_count}: {}", illegal.cause()))
                })?;
                steps.push(step);
            }
            // Territory marks that come before a later stone are only annotations.
            dead = dead.filter(|_| matches!(step, Step::Play(_, None) | Step::Turn(_)));
        }
        if node.iter().any(|value| value.name.starts_with('T')) {
            let territories = [points_in(node, "TB", size)?, points_in(node, "TW", size)?];
            let dimmed = points_in(node, "DD", size)? & state.board().occupied();
            dead = Some(dimmed | stones_in_territory(state.board(), territories));
        }
    }
    warnings.extend(illegal_move_warning(&illegal_moves));
    let result = first("RE").and_then(Value::outcome);
    let unknown_rules = named.and_then(Result::err);
    Ok(Record { size, komi, rules, unknown_rules, steps, result, dead })
}

/// Warns of the first illegal move, and counts the rest. Each has its line and its number.
fn illegal_move_warning(moves: &[(usize, usize, Illegal)]) -> Option<FileError> {
    let ((line, number, illegal), others) = moves.split_first()?;
    let what = match illegal {
        Illegal::Ko(point) => format!("{point} retakes the ko at once"),
        Illegal::Suicide(point) => format!("{point} is suicide"),
        other => other.cause(),
    };
    let others = match others.len() {
        0 => String::new(),
        count => format!(", like {} after it", counted(count, "illegal move")),
    };
    Some(FileError::at(*line, format!("move {number}: {what}, but is played as recorded{others}")))
}

/// Some programs mark only the empty points around dead stones, and not the stones.
fn stones_in_territory(board: &Board, territories: [Points; 2]) -> Points {
    Points::union(board.groups().map(|(colour, group)| {
        let (enemy_territory, liberties) =
            (territories[colour.other() as usize], board.liberties(group));
        if !liberties.is_empty() && (liberties - enemy_territory).is_empty() {
            group
        } else {
            group & enemy_territory
        }
    }))
}

/// The Fox server writes hundredths of a point, or of a stone worth two. Its commonest values are
/// read so in other files too, since editors drop the server's name.
fn fox_komi(text: &str, is_from_fox: bool) -> Option<Komi> {
    let is_common = ["325", "375", "550", "650", "750"].contains(&text);
    match text.parse::<f64>().ok().filter(|_| is_from_fox || is_common)? {
        hundredths @ 25.0..=1000.0 if hundredths % 25.0 == 0.0 => {
            let is_stones = hundredths % 50.0 != 0.0 || (250.0..=400.0).contains(&hundredths);
            Some(Komi(hundredths / if is_stones { 50.0 } else { 100.0 }))
        }
        stones @ 0.0..5.0 if stones % 0.5 == 0.25 => Some(Komi(2.0 * stones)),
        _ => None,
    }
}

/// Lists a node's steps, each with its line number. Stones are set up before any move.
pub fn steps_in(node: &[Value], size: usize) -> Result<Vec<(usize, Step)>, FileError> {
    let mut steps = Vec::new();
    for (name, colour) in [("AE", None), ("AB", Some(Colour::Black)), ("AW", Some(Colour::White))] {
        let points = points_in(node, name, size)?;
        steps.extend((!points.is_empty()).then(|| (node[0].line, Step::Set(colour, points))));
    }
    for value in node.iter().filter(|value| value.name == "PL" && !value.text().is_empty()) {
        let colour = value.text().replace('1', "b").replace('2', "w").parse();
        steps.push((value.line, Step::Turn(colour.map_err(|()| value.fault("is not B or W"))?)));
    }
    for value in node {
        if let Ok(colour) = value.name.parse() {
            let text = value.text();
            let is_pass = ["", "tt", "pass"].contains(&text.as_str());
            let point = if is_pass { None } else { Some(value.point(&text, size)?) };
            steps.push((value.line, Step::Play(colour, point)));
        }
    }
    Ok(steps)
}

/// Reads the points that a property lists. Each value is a point, or two corners of a rectangle.
fn points_in(node: &[Value], name: &str, size: usize) -> Result<Points, FileError> {
    let mut points = Points::NONE;
    for value in node.iter().filter(|value| value.name == name && !value.text().is_empty()) {
        let text = value.text();
        let (from, to) = text.split_once(':').unwrap_or((&text, &text));
        let (from, to) = (value.point(from, size)?, value.point(to, size)?);
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        for row in between(from.row(), to.row()) {
            let columns = between(from.column(), to.column());
            points = points | columns.map(|column| Point::new(column, row)).collect();
        }
    }
    Ok(points)
}

impl Value<'_> {
    /// Gives the value in lower case, without escapes or white space, which wrapping puts anywhere.
    fn text(&self) -> String {
        String::from_utf8_lossy(self.bytes)
            .replace(|c: char| c.is_whitespace() || c == '\\', "")
            .to_ascii_lowercase()
    }

    /// Quotes the property as it is written, for a message.
    fn quoted(&self) -> String {
        quoted(&format!("{}[{}]", self.name, String::from_utf8_lossy(self.bytes)))
    }

    fn fault(&self, problem: &str) -> FileError {
        FileError::at(self.line, format!("{} {problem}", self.quoted()))
    }

    /// Parses a point, whose column and row are letters counted from the top left.
    fn point(&self, text: &str, size: usize) -> Result<Point, FileError> {
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = text.as_bytes() else {
            return Err(self.fault("is not a point"));
        };
        match [column, row].map(|letter| usize::from(letter - b'a')) {
            [column, row] if column.max(row) < size => Ok(Point::new(column, size - 1 - row)),
            _ => Err(self.fault(&format!("is off the {size} by {size} board"))),
        }
    }

    fn size(&self) -> Result<usize, FileError> {
        let text = self.text();
        let (width, height) = text.split_once(':').unwrap_or((&text, &text));
        let size = width.parse().ok().filter(|size| width == height && SIZES.contains(size));
        let (least, most) = SIZES.into_inner();
        size.ok_or_else(|| self.fault(&format!("is not a square board of size {least} to {most}")))
    }

    fn komi(&self) -> Result<Komi, FileError> {
        self.text().parse().map_err(|rule| self.fault(&format!("is wrong: {rule}")))
    }

    /// Reads the game's result, if it has one.
    fn outcome(&self) -> Option<Outcome> {
        let text = self.text();
        let (winner, margin) = text.split_once('+').unwrap_or((&text, ""));
        Some(match (winner.parse::<Colour>(), margin.parse::<Komi>()) {
            _ if ["?", "void"].contains(&winner) => return None,
            _ if ["0", "draw", "jigo"].contains(&winner) => Outcome::Counted(0.0),
            (Ok(winner), Ok(Komi(margin))) => {
                // Chinese records may give stones, which are worth two points each.
                let points = if margin % 0.5 == 0.25 { 2.0 * margin } else { margin };
                Outcome::Counted(points * f64::from(winner.sign()))
            }
            (Ok(winner), _) if margin.starts_with('r') => Outcome::Resigned { winner },
            (Ok(winner), _) => Outcome::Awarded { winner },
            _ => Outcome::Unreadable,
        })
    }
}
