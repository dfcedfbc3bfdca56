//! Turns an SGF file's properties into a record, and checks it against the rules.

use super::syntax::{Value, main_line};
use crate::console::quoted;
use crate::files::Fault;
use crate::go::board::{SIZES, handicap_points};
use crate::go::points::{MAX_SIZE, Point, Points};
use crate::go::record::{Record, Step};
use crate::go::state::{State, Suicide};
use crate::model::colour::{Colour, Komi};

pub fn record(file: &[u8]) -> Result<Record, Fault> {
    let values = main_line(file)?;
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
    let suicide = first("RU").map_or(Suicide::Refused, Value::suicide_rule);
    let handicap = first("HA").and_then(|count| count.text().parse().ok()).unwrap_or(0);

    let (mut state, mut steps, mut move_count, mut dead) =
        (State::new(size, Komi::USUAL), Vec::new(), 0, None);
    for node in values.chunk_by(|a, b| a.node == b.node) {
        for (line, step) in steps_in(node, size)? {
            let mut with_handicap = vec![step];
            match step {
                // Some servers give the number of stones and leave their places to custom.
                Step::Play(Colour::White, _)
                    if move_count == 0 && state.board().occupied().is_empty() =>
                {
                    with_handicap.splice(
                        ..0,
                        handicap_points(size, handicap)
                            .map(|points| Step::Set(Some(Colour::Black), points)),
                    );
                }
                Step::Set(Some(Colour::Black), _) if move_count == 0 && handicap > 1 => {
                    with_handicap.push(Step::Turn(Colour::White))
                }
                _ => {}
            }
            move_count += usize::from(matches!(step, Step::Play(..)));
            for step in with_handicap {
                state.take(step, suicide).map_err(|illegal| {
                    Fault::at(line, format!("move {move_count}: {}", illegal.cause()))
                })?;
                steps.push(step);
            }
            // Territory marks that come before a later stone are only annotations.
            dead = dead.filter(|_| matches!(step, Step::Play(_, None) | Step::Turn(_)));
        }
        if node.iter().any(|value| value.name.starts_with('T')) {
            let on = |name, stones| points_in(node, name, size).map(|points| points & stones);
            let [black, white] = Colour::BOTH.map(|colour| state.board().stones(colour));
            dead = Some(on("TB", white)? | on("TW", black)? | on("DD", black | white)?);
        }
    }
    let has_result =
        first("RE").is_some_and(|result| !["?", "void"].contains(&result.text().as_str()));
    let is_finished =
        has_result || matches!(steps[..], [.., Step::Play(_, None), Step::Play(_, None)]);
    Ok(Record { size, komi, steps, is_finished, dead })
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

/// A node's steps, each with its line number. Stones are set up before any move in the same node.
fn steps_in(node: &[Value], size: usize) -> Result<Vec<(usize, Step)>, Fault> {
    let mut steps = Vec::new();
    for (name, colour) in [("AE", None), ("AB", Some(Colour::Black)), ("AW", Some(Colour::White))] {
        let points = points_in(node, name, size)?;
        steps.extend((!points.is_empty()).then_some((node[0].line, Step::Set(colour, points))));
    }
    for value in node.iter().filter(|value| value.name == "PL") {
        let colour = value.text().replace('1', "b").replace('2', "w").parse();
        steps.push((value.line, Step::Turn(colour.map_err(|()| value.fault("is not B or W"))?)));
    }
    for value in node {
        if let Ok(colour) = value.name.parse() {
            let text = value.text();
            let is_pass = ["", "tt", "pass"].contains(&text.as_str());
            steps.push((
                value.line,
                Step::Play(colour, if is_pass { None } else { Some(value.point(&text, size)?) }),
            ));
        }
    }
    Ok(steps)
}

/// The points that a property lists. Each value is a point, or two corners of a rectangle.
fn points_in(node: &[Value], name: &str, size: usize) -> Result<Points, Fault> {
    let mut points = Points::NONE;
    for value in node.iter().filter(|value| value.name == name && !value.text().is_empty()) {
        let text = value.text();
        let (from, to) = text.split_once(':').unwrap_or((&text, &text));
        let (from, to) = (value.point(from, size)?, value.point(to, size)?);
        let between = |a: usize, b: usize| a.min(b)..=a.max(b);
        for row in between(from.row(), to.row()) {
            points = points
                | between(from.column(), to.column())
                    .map(|column| Point::new(column, row))
                    .collect();
        }
    }
    Ok(points)
}

impl Value<'_> {
    /// The value in lower case, without escapes or white space, which wrapping may have put anywhere.
    fn text(&self) -> String {
        String::from_utf8_lossy(self.bytes)
            .replace(|c: char| c.is_whitespace() || c == '\\', "")
            .to_ascii_lowercase()
    }

    fn fault(&self, problem: &str) -> Fault {
        let whole = format!("{}[{}]", self.name, String::from_utf8_lossy(self.bytes));
        Fault::at(self.line, format!("{} {problem}", quoted(&whole)))
    }

    /// Parses a point, whose column and row are letters counted from the top left.
    fn point(&self, text: &str, size: usize) -> Result<Point, Fault> {
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = text.as_bytes() else {
            return Err(self.fault("is not a point"));
        };
        match [column, row].map(|letter| usize::from(letter - b'a')) {
            [column, row] if column.max(row) < size => Ok(Point::new(column, size - 1 - row)),
            _ => Err(self.fault(&format!("is off the {size} by {size} board"))),
        }
    }

    fn size(&self) -> Result<usize, Fault> {
        let text = self.text();
        let (width, height) = text.split_once(':').unwrap_or((&text, &text));
        let size = width.parse().ok().filter(|size| width == height && SIZES.contains(size));
        size.ok_or_else(|| {
            self.fault(&format!(
                "is not a square board of size {} to {}",
                SIZES.start(),
                SIZES.end()
            ))
        })
    }

    fn komi(&self) -> Result<Komi, Fault> {
        self.text().parse().map_err(|rule| self.fault(&format!("is wrong: {rule}")))
    }

    /// Whether the named rules allow suicide. New Zealand's, Ing's and Tromp-Taylor do, and KataGo
    /// spells it out.
    fn suicide_rule(&self) -> Suicide {
        let rules = self.text().replace(['-', '_', '\''], "");
        let names = ["nz", "newzealand", "goe", "ing", "tromptaylor", "tt"];
        let allows = names.iter().any(|name| rules.starts_with(name)) || rules.contains("sui1");
        if allows { Suicide::Allowed } else { Suicide::Refused }
    }
}
