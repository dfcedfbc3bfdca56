//! Reads RLE, plaintext, Life 1.05, Life 1.06 and macrocell. A file's content tells its format,
//! whatever its name.

use std::path::Path;

use super::builder::PatternBuilder;
use super::macrocell::{self, MacrocellReader};
use super::rle_body::RleBody;
use super::states::States;
use crate::console::{quoted, quoted_char};
use crate::files::{FileError, TextFile, open_or_stdin};
use crate::life::blocks::{Blocks, Point};
use crate::life::pattern::{Cells, Pattern};
use crate::life::rule::Rule;
use crate::words::whole_number;

pub const MAX_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Rle,
    /// The cells are drawn as rows of characters, as in plaintext and Life 1.05.
    Picture,
    Coordinates,
    Macrocell,
    /// The closing `!` of an RLE pattern has been read.
    Finished,
}

#[derive(Default)]
struct Parser {
    builder: PatternBuilder,
    body: RleBody,
    macrocell: MacrocellReader,
    rule: Option<Rule>,
    format: Option<Format>,
    in_comment: bool,
    /// An RLE file may place its top left corner, which matters in a bounded grid.
    corner: Option<Point>,
    /// Whether the caller has a rule of its own, which overrides the file's.
    ignores_rules: bool,
}

/// Reads a pattern file, or stdin for `-`. A given `rule` replaces the file's own, whatever that is.
pub fn read_file(path: &Path, rule: Option<Rule>) -> anyhow::Result<Pattern> {
    let (source, name) = open_or_stdin(path);
    let read = || {
        let mut file = TextFile::new(source?)?;
        let mut parser = Parser { rule, ignores_rules: rule.is_some(), ..Parser::default() };
        let (mut last_number, mut bytes) = (0, 0);
        while parser.format != Some(Format::Finished)
            && let Some((number, piece)) = file.next_piece()?
        {
            bytes += piece.len() + 1;
            if bytes > MAX_BYTES {
                let limit = MAX_BYTES >> 20;
                return Err(FileError::new(format!("a pattern file is at most {limit} MiB")));
            }
            let fed = if std::mem::replace(&mut last_number, number) == number {
                parser.continue_line(&piece)
            } else {
                parser.feed(&piece)
            };
            fed.map_err(|cause| FileError::at(number, cause))?;
        }
        parser.finish().map_err(FileError::new)
    };
    read().map_err(|fault| fault.in_file(name))
}

pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Pattern, FileError> {
    let mut parser = Parser::default();
    for (number, line) in lines {
        parser.feed(line).map_err(|cause| FileError::at(number, cause))?;
    }
    parser.finish().map_err(FileError::new)
}

/// Reads the cells of an RLE pattern that has no header.
pub fn read_body(body: &str) -> Option<Blocks> {
    match read_lines([(1, "x = 0, y = 0"), (2, body)].into_iter()).ok()?.cells {
        Cells::Blocks(blocks) => Some(blocks),
        Cells::Quadtree(_) => None,
    }
}

impl Parser {
    fn feed(&mut self, line: &str) -> Result<(), String> {
        // DOS ends a file with Ctrl-Z.
        let line = line.trim_end_matches('\x1a');
        let text = line.trim();
        self.in_comment =
            text.starts_with('#') || (text.starts_with('!') && self.format != Some(Format::Rle));
        match self.format {
            Some(Format::Finished) => Ok(()),
            _ if self.in_comment => self.comment(text),
            None if text.is_empty() => Ok(()),
            None if text.to_ascii_uppercase().starts_with(macrocell::SIGNATURE) => {
                self.format = Some(Format::Macrocell);
                Ok(())
            }
            None if text.starts_with(['x', 'X']) && text.contains('=') => self.header(text),
            None => {
                let is_picture = text.chars().all(|symbol| ".O*o ".contains(symbol));
                let other = if is_picture { Format::Picture } else { Format::Rle };
                self.format =
                    Some(if parse_point(text).is_some() { Format::Coordinates } else { other });
                self.feed(line)
            }
            Some(Format::Rle) => self.rle(text),
            Some(Format::Picture) => {
                self.builder.at = (self.builder.at.0 + 1, self.builder.left);
                self.picture(line.trim_end())
            }
            Some(Format::Coordinates | Format::Macrocell) if text.is_empty() => Ok(()),
            Some(Format::Macrocell) => self.macrocell.feed(text),
            Some(Format::Coordinates) => {
                self.builder.at = parse_point(text)
                    .ok_or_else(|| format!("{} is not a column and a row", quoted(text)))?;
                self.builder.add(1)
            }
        }
    }

    /// Reads a further piece of a long line.
    fn continue_line(&mut self, piece: &str) -> Result<(), String> {
        match self.format {
            _ if self.in_comment => Ok(()),
            Some(Format::Rle) => self.rle(piece),
            Some(Format::Picture) => self.picture(piece),
            _ => Err("the line is too long".to_owned()),
        }
    }

    fn comment(&mut self, text: &str) -> Result<(), String> {
        let text = text.replacen("! ", "!", 1);
        let (tag, rest) = text.split_once([' ', '\t', ':']).unwrap_or((&text, ""));
        match (tag, parse_point(rest)) {
            ("#P", Some((row, column))) if self.format != Some(Format::Rle) => {
                (self.builder.at, self.builder.left) = ((row - 1, column), column)
            }
            // A bare #P leaves the place as it is.
            ("#P", None)
                if self.format == Some(Format::Picture)
                    && !without_comment(rest).trim().is_empty() =>
            {
                return Err("#P must be followed by a column and a row".to_owned());
            }
            ("#r" | "#R", None) if !rest.trim().is_empty() => self.set_rule(rest)?,
            // A plaintext comment may be about any rule, unless it spells one out.
            ("!Rule" | "!rule", _) if rest.contains('/') || rest.parse::<Rule>().is_ok() => {
                self.set_rule(rest)?
            }
            ("#MCell", _) if self.format.is_none() => {
                let cause =
                    "this is an MCell file, which is not supported; Golly can save it as RLE";
                return Err(cause.to_owned());
            }
            // In an unbounded plane, only the small offsets that this program writes matter.
            ("#CXRLE" | "#cxrle", _) if self.format.is_none() => {
                let rest = rest.to_ascii_lowercase();
                let position =
                    rest.split_once("pos=").and_then(|it| parse_point(it.1.split("gen").next()?));
                self.corner = position.or(self.corner);
                if let Some(at @ (-7..=0, -7..=0)) = position {
                    (self.builder.at, self.builder.left, self.corner) = (at, at.1, Some((0, 0)));
                }
            }
            ("#Life", _) if rest.trim() == "1.05" => self.format = Some(Format::Picture),
            ("#Life", _) if rest.trim() == "1.06" => self.format = Some(Format::Coordinates),
            _ => {}
        }
        Ok(())
    }

    /// Reads an RLE header. Its size is often wrong, so the size only centres the pattern.
    fn header(&mut self, text: &str) -> Result<(), String> {
        (self.format, self.in_comment, self.body.has_header) = (Some(Format::Rle), true, true);
        let text = without_comment(text);
        if text.contains(['$', '!']) {
            return Err("the cells must start on the line after the header".to_owned());
        }
        let mut numbers = text.split([',', '=']).filter_map(|it| whole_number(it.trim()));
        let mut half = || numbers.next().map(|length| -i128::from(length / 2));
        self.corner = self.corner.or(half().zip(half()).map(|(x, y)| (y, x)));
        match text.to_ascii_lowercase().find("rule") {
            Some(start) => {
                self.set_rule(text[start + "rule".len()..].trim_matches([' ', '\t', '=', ',']))
            }
            None => Ok(()),
        }
    }

    fn set_rule(&mut self, text: &str) -> Result<(), String> {
        let (states, rule) = States::of_rule(without_comment(text));
        (self.body.states, self.macrocell.states) = (states, states);
        if !self.ignores_rules {
            self.rule = Some(rule.parse()?);
        }
        Ok(())
    }

    fn rle(&mut self, text: &str) -> Result<(), String> {
        let stop = self.body.feed(text, &mut self.builder)?;
        self.in_comment = stop.is_some();
        if stop == Some('!') {
            self.format = Some(Format::Finished);
        }
        Ok(())
    }

    fn picture(&mut self, text: &str) -> Result<(), String> {
        text.chars().try_for_each(|symbol| match symbol {
            '.' | ' ' => {
                self.builder.at.1 += 1;
                Ok(())
            }
            'O' | 'o' | '*' => self.builder.add(1),
            _ => Err(format!(
                "unknown character {}; a cell is . if dead, and O or * if alive",
                quoted_char(symbol)
            )),
        })
    }

    fn finish(self) -> Result<Pattern, String> {
        let blocks = self.builder.finish()?;
        let format = self.format.ok_or("there is no pattern")?;
        if self.body.ends_with_count() {
            return Err("the pattern is cut off: it ends with a count".to_owned());
        }
        let rule = self.rule.unwrap_or(Rule::CONWAY);
        let cells = match (format, rule.grid, self.corner) {
            (Format::Macrocell, ..) => Cells::Quadtree(self.macrocell.finish()?.into()),
            (_, None, _) => Cells::Blocks(blocks),
            (.., Some(corner)) => Cells::Blocks(blocks.moved(corner)),
            (.., None) => Cells::Blocks(blocks.centred()),
        };
        Pattern::new(cells, rule)
    }
}

fn without_comment(text: &str) -> &str {
    text.split(['#', ';']).next().unwrap_or(text)
}

/// Parses a point that is written as a column and then a row.
fn parse_point(text: &str) -> Option<Point> {
    let mut numbers = without_comment(text)
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
        .map(str::parse::<i64>);
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(Ok(column)), Some(Ok(row)), None] => Some((row.into(), column.into())),
        _ => None,
    }
}
