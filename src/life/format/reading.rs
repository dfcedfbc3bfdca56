//! Reads RLE, plaintext, Life 1.05, Life 1.06 and macrocell. The content tells which, whatever the
//! file's name.

use std::path::Path;

use super::macrocell::{self, MacrocellReader};
use crate::console::quoted;
use crate::files::{Fault, TextFile, open_or_stdin};
use crate::life::blocks::{BlockWriter, Blocks, MAX_BLOCKS, Point};
use crate::life::pattern::{Cells, Pattern};
use crate::life::rule::Rule;
use crate::words::whole_number;

/// The limit on a coordinate, a run, and the width and height of a pattern.
pub const MAX_COORDINATE: i128 = 1_000_000_000_000;
pub const MAX_BYTES: usize = 256 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Rle,
    /// Cells drawn as rows of characters, as in plaintext and Life 1.05.
    Picture,
    Coordinates,
    Macrocell,
    /// An RLE pattern whose closing `!` has been read.
    Finished,
}

#[derive(Default)]
struct Reader {
    blocks: BlockWriter,
    macrocell: MacrocellReader,
    rule: Option<Rule>,
    format: Option<Format>,
    /// Where the next cell goes, and the column at which a row starts.
    at: Point,
    left: i128,
    /// An RLE count that has no letter yet, perhaps from the line before.
    count: Option<i128>,
    in_comment: bool,
    has_header: bool,
    /// Where an RLE file puts its top left corner, which matters in a bounded grid.
    corner: Option<Point>,
    /// The last RLE letter, if it would start a state's name when a capital follows.
    prefix: Option<char>,
    /// Whether the caller has a rule of its own, which overrides the file's.
    ignores_rules: bool,
}

/// Reads a pattern file, or stdin for `-`. A given `rule` replaces the file's own, whatever that is.
pub fn read_file(path: &Path, rule: Option<Rule>) -> anyhow::Result<Pattern> {
    let (source, name) = open_or_stdin(path);
    let read = || {
        let mut file = TextFile::new(source?)?;
        let mut reader = Reader { rule, ignores_rules: rule.is_some(), ..Reader::default() };
        let (mut last_number, mut bytes) = (0, 0);
        while reader.format != Some(Format::Finished)
            && let Some((number, piece)) = file.next_piece()?
        {
            bytes += piece.len() + 1;
            if bytes > MAX_BYTES {
                return Err(Fault::new(format!(
                    "a pattern file is at most {} MiB",
                    MAX_BYTES >> 20
                )));
            }
            let fed = if std::mem::replace(&mut last_number, number) == number {
                reader.go_on(&piece)
            } else {
                reader.feed(&piece)
            };
            fed.map_err(|cause| Fault::at(number, cause))?;
        }
        reader.finish()
    };
    read().map_err(|fault| fault.in_file(name))
}

pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Pattern, Fault> {
    let mut reader = Reader::default();
    for (number, line) in lines {
        reader.feed(line).map_err(|cause| Fault::at(number, cause))?;
    }
    reader.finish()
}

/// The cells of RLE with no header.
pub fn read_body(body: &str) -> Option<Blocks> {
    match read_lines([(1, "x = 0, y = 0"), (2, body)].into_iter()).ok()?.cells {
        Cells::Blocks(blocks) => Some(blocks),
        Cells::Quadtree(_) => None,
    }
}

impl Reader {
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
                self.format = Some(if pair(text).is_some() { Format::Coordinates } else { other });
                self.feed(line)
            }
            Some(Format::Rle) => self.rle(text),
            Some(Format::Picture) => {
                self.at = (self.at.0 + 1, self.left);
                self.picture(line.trim_end())
            }
            Some(Format::Coordinates | Format::Macrocell) if text.is_empty() => Ok(()),
            Some(Format::Macrocell) => self.macrocell.feed(text),
            Some(Format::Coordinates) => {
                self.at = pair(text)
                    .ok_or_else(|| format!("{} is not a column and a row", quoted(text)))?;
                self.add(1)
            }
        }
    }

    /// Reads a further piece of a long line.
    fn go_on(&mut self, piece: &str) -> Result<(), String> {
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
        match (tag, pair(rest)) {
            ("#P", Some((row, column))) if self.format != Some(Format::Rle) => {
                (self.at, self.left) = ((row - 1, column), column)
            }
            // A bare #P leaves the place as it is.
            ("#P", None)
                if self.format == Some(Format::Picture)
                    && !without_remark(rest).trim().is_empty() =>
            {
                return Err("#P must be followed by a column and a row".to_owned());
            }
            ("#r" | "#R", None) if !rest.trim().is_empty() => self.set_rule(rest)?,
            // A plaintext comment may be about any rule, unless it spells one out.
            ("!Rule" | "!rule", _) if rest.contains('/') || rest.parse::<Rule>().is_ok() => {
                self.set_rule(rest)?
            }
            ("#MCell", _) if self.format.is_none() => {
                return Err(
                    "this is an MCell file, which is not supported; Golly can save it as RLE"
                        .to_owned(),
                );
            }
            // In an unbounded plane, only the small offsets that `writing` gives matter.
            ("#CXRLE" | "#cxrle", _) if self.format.is_none() => {
                let rest = rest.to_ascii_lowercase();
                let position =
                    rest.split_once("pos=").and_then(|it| pair(it.1.split("gen").next()?));
                self.corner = position.or(self.corner);
                if let Some(at @ (-7..=0, -7..=0)) = position {
                    (self.at, self.left, self.corner) = (at, at.1, Some((0, 0)));
                }
            }
            ("#Life", _) if rest.trim() == "1.05" => self.format = Some(Format::Picture),
            ("#Life", _) if rest.trim() == "1.06" => self.format = Some(Format::Coordinates),
            _ => {}
        }
        Ok(())
    }

    /// Reads an RLE header. Files often get their size wrong, so it serves only to centre them.
    fn header(&mut self, text: &str) -> Result<(), String> {
        (self.format, self.in_comment, self.has_header) = (Some(Format::Rle), true, true);
        let text = without_remark(text);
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
        if !self.ignores_rules {
            self.rule = Some(without_remark(text).parse()?);
        }
        Ok(())
    }

    fn rle(&mut self, text: &str) -> Result<(), String> {
        let mut rest = text;
        loop {
            let plain = if self.prefix.is_none() { self.plain_rle(rest.as_bytes())? } else { 0 };
            let mut symbols = rest[plain..].chars();
            let Some(symbol) = symbols.next() else { return Ok(()) };
            if !symbol.is_whitespace() {
                self.rle_symbol(symbol)?;
            }
            if matches!(symbol, '!' | '#') {
                return Ok(());
            }
            rest = symbols.as_str();
        }
    }

    /// Reads short runs of `b` and `o`, which are nearly all of a dense pattern, and returns how many bytes that was.
    /// It gathers them in a word without a branch, since they come in no order.
    fn plain_rle(&mut self, text: &[u8]) -> Result<usize, String> {
        let (mut count, mut has_count) = (self.count.unwrap_or(0) as i64, self.count.is_some());
        let (mut cells, mut filled, mut read) = (0_u64, 0, 0);
        for &byte in text {
            let (digit, is_live) = (i64::from(byte) - 0x30, byte == b'o');
            let is_digit = (0..10).contains(&digit);
            let length = if is_digit { 0 } else { count + i64::from(!has_count) };
            if !(is_digit | is_live | (byte == b'b')) | (count > 5) {
                break;
            } else if filled + length > 56 {
                self.add_word(std::mem::take(&mut cells), std::mem::take(&mut filled))?;
            }
            cells |= ((u64::from(is_live) << length) - u64::from(is_live)) << filled;
            (count, has_count) = ((10 * count + digit) * i64::from(is_digit), is_digit);
            (filled, read) = (filled + length, read + 1);
        }
        self.count = has_count.then_some(count.into());
        self.add_word(cells, filled).map(|()| read)
    }

    fn rle_symbol(&mut self, symbol: char) -> Result<(), String> {
        if let (Some(prefix), 'A'..='X') = (self.prefix.take(), symbol) {
            return Err(multi_state(&format!("{prefix}{symbol}")));
        } else if let Some(digit) = symbol.to_digit(10) {
            let count = 10 * self.count.unwrap_or(0) + i128::from(digit);
            self.count = Some(within_reach(count, "a run count")?);
            return Ok(());
        }
        let count = self.count.take().unwrap_or(1);
        match symbol {
            'b' | '.' => self.at.1 += count,
            'o' | 'A' => self.add(count)?,
            '$' => self.at = (self.at.0 + count, self.left),
            '!' => (self.format, self.in_comment) = (Some(Format::Finished), true),
            '#' => self.in_comment = true,
            // Old collections mark live cells with these. Without a header they would be prose.
            'p'..='y' if self.has_header => {
                self.prefix = Some(symbol);
                self.add(count)?;
            }
            'B'..='X' => return Err(multi_state(&symbol.to_string())),
            _ => {
                return Err(format!(
                    "unknown character {}; RLE has only counts, b, o, $ and !",
                    quoted(&symbol.to_string())
                ));
            }
        }
        Ok(())
    }

    fn picture(&mut self, text: &str) -> Result<(), String> {
        text.chars().try_for_each(|symbol| match symbol {
            '.' | ' ' => {
                self.at.1 += 1;
                Ok(())
            }
            'O' | 'o' | '*' => self.add(1),
            _ => Err(format!(
                "unknown character {}; a cell is . if dead, and O or * if alive",
                quoted(&symbol.to_string())
            )),
        })
    }

    fn add(&mut self, length: i128) -> Result<(), String> {
        if length / 8 > MAX_BLOCKS as i128 {
            return Err(too_large());
        }
        let mut lengths = (0..length as i64).step_by(56).map(|done| (length as i64 - done).min(56));
        lengths.try_for_each(|length| self.add_word((1 << length) - 1, length))
    }

    /// Goes on by `length` cells, up to 56, of which those with a bit are alive.
    fn add_word(&mut self, cells: u64, length: i64) -> Result<(), String> {
        if cells != 0 {
            within_reach(
                self.at.0.abs().max(self.at.1.abs()),
                "a cell's distance from the origin",
            )?;
            self.blocks.add_row((self.at.0 as i64, self.at.1 as i64), cells);
        }
        self.at.1 += i128::from(length);
        if self.blocks.least_count() > MAX_BLOCKS { Err(too_large()) } else { Ok(()) }
    }

    fn finish(self) -> Result<Pattern, Fault> {
        let blocks = self.blocks.finish();
        match self.format {
            None => Err(Fault::new("there is no pattern")),
            Some(_) if blocks.0.len() > MAX_BLOCKS => Err(Fault::new(too_large())),
            Some(_) if blocks.extent() > MAX_COORDINATE => {
                Err(Fault::new(format!("the pattern is over {MAX_COORDINATE} cells across")))
            }
            Some(_) if self.count.is_some() => {
                Err(Fault::new("the pattern is cut off: it ends with a count"))
            }
            Some(format) => {
                let rule = self.rule.unwrap_or(Rule::CONWAY);
                let cells = match (format, rule.grid, self.corner) {
                    (Format::Macrocell, ..) => {
                        Cells::Quadtree(self.macrocell.finish().map_err(Fault::new)?.into())
                    }
                    (_, None, _) => Cells::Blocks(blocks),
                    (.., Some(corner)) => Cells::Blocks(blocks.moved(corner)),
                    (.., None) => Cells::Blocks(blocks.centred()),
                };
                Pattern::new(cells, rule).map_err(Fault::new)
            }
        }
    }
}

fn too_large() -> String {
    format!("the pattern is too large: the limit is {MAX_BLOCKS} blocks of 8 by 8 cells")
}

fn multi_state(cell: &str) -> String {
    format!("'{cell}' is a cell of a multi-state pattern, which is not supported")
}

fn within_reach(number: i128, what: &str) -> Result<i128, String> {
    if number <= MAX_COORDINATE {
        Ok(number)
    } else {
        Err(format!("{what} is over the limit of {MAX_COORDINATE}"))
    }
}

fn without_remark(text: &str) -> &str {
    text.split(['#', ';']).next().unwrap_or(text)
}

/// Parses a point that is written as a column and then a row.
fn pair(text: &str) -> Option<Point> {
    let mut numbers = without_remark(text)
        .split([' ', '\t', ','])
        .filter(|word| !word.is_empty())
        .map(str::parse::<i64>);
    match [numbers.next(), numbers.next(), numbers.next()] {
        [Some(Ok(column)), Some(Ok(row)), None] => Some((row.into(), column.into())),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::format::writing::rle;

    fn read_text(text: &str) -> Result<Pattern, Fault> {
        read_lines((1..).zip(text.lines()))
    }

    fn canonical(text: &str) -> String {
        let pattern = read_text(text).unwrap();
        let rule = pattern.rule;
        rle(&pattern.into_plane().blocks().unwrap(), rule)
    }

    #[test]
    fn a_pattern_lies_in_a_bounded_grid_where_golly_puts_it() {
        for (text, position) in [
            ("x = 5, y = 4, rule = B3/S23:P9,9\n$bo!", "-1,-1"),
            ("#CXRLE Pos=-3,2 Gen=7\nx = 5, y = 4, rule = B3/S23:P9,9\n$bo!", "-2,3"),
            ("#CXRLE Pos=2,-4\nx = 1, y = 1, rule = B3/S23:P9,9\no!", "2,-4"),
            ("#CXRLE Pos=90,0\nx = 1, y = 1, rule = B3/S23:P9,9\no!", "0,0"),
            ("[M2]\n#R B3/S23:P9,9\n.*$\n4 0 0 0 1", "1,1"),
        ] {
            let expected = format!("#CXRLE Pos={position}\nx = 1, y = 1, rule = B3/S23:P9,9\no!\n");
            assert_eq!(canonical(text), expected, "{text}");
        }
    }

    #[test]
    fn a_macrocell_pattern_is_read_and_written_without_being_expanded() {
        let levels =
            (4..=60).map(|level| format!("{level}{}\n", format!(" {}", level - 3).repeat(4)));
        let text =
            format!("[M2] (cli-games)\n#R B36/S23\n$.**$.**$\n{}", String::from_iter(levels));
        assert_eq!(read_text(&text).unwrap().text(), text);
        assert_eq!(read_text(&text).unwrap().into_plane().population(), 1 << 116);
        assert_eq!(canonical("[m2]\n.*$**$"), canonical("bo$2o!"));
        assert_eq!(canonical("[M2]\n"), canonical("x = 0, y = 0\n!"));
    }

    #[test]
    fn every_format_reads_the_same() {
        for text in [
            "#N Title\nx = 1, y = 1, rule = 23/3\no10bo2$\n#C between\nb2o! 3o and more\n5o",
            "x=12,y=3\no1\n0b o$$b2o",
            "#P 5 5\nA10.A2$.2A!",
            "!Name: x\nO..........O\n\n! between\n.OO",
            "#Life 1.05\n#D text\n#N\n#P -1 -1\n*\n.\n.**\n#P 10 -1\n*",
            "#Life 1.06\n-1 -1\n10 -1\n\n0 1\n1 1\n1 1",
            "0 0 # first\n11 0\n1 2\n2 2\n\x1a",
            "x = 12, y = 3, rule = B3/S23 # a remark!\no10bo2$b2o!",
            "#Life 1.05\n#P 0 0 ; one\n*..........*\n#P 1 2 ; two\n**",
            "x = 12, y = 3\nx10by2$b2p!",
            "#Life 1.05\n#P\n*..........*\n.\n#P \n.**",
            "#CXRLE Pos=-3,-5\nx = 12, y = 3\no10bo2$b2o!",
            "[M2] (golly 4.2)\n#C text\n#G 12\n*$$.**$\n\n...*\n4 1 2 0 0\n5 0 0 3 0",
            "!Rule 90 emulator\no..........o\n\n.oo",
        ] {
            assert_eq!(canonical(text), "x = 12, y = 3, rule = B3/S23\no10bo2$b2o!\n", "{text}");
        }
    }

    #[test]
    fn rows_of_small_letters_are_a_picture() {
        assert_eq!(canonical("oo\noo"), canonical("2o$2o!"));
    }

    #[test]
    fn a_rule_is_found_wherever_its_format_puts_it() {
        for text in [
            "x = 1, y = 1, Rule = b36s23\no!",
            "#r 23/36\no!",
            "#Life 1.05\n#R 23/36\n*",
            "! Rule: B36/S23\nO",
        ] {
            assert_eq!(canonical(text), "x = 1, y = 1, rule = B36/S23\no!\n", "{text}");
        }
    }

    #[test]
    fn what_cannot_be_run_is_refused_with_its_cause() {
        for (text, cause) in [
            ("#C nothing", "there is no pattern"),
            ("x = 1, y = 1, rule = B3/S23:S10\no!", "line 1: the rule 'B3/S23:S10' has a bounded"),
            ("#r 23/3:T9,9\n10o!", "the pattern is 10 by 1, too large for the grid T9,9"),
            ("[M2]\n1 0 1 2 0", "line 2: this is a multi-state macrocell file"),
            ("[M2]\n*********$", "line 2: '*********$' is not 8 by 8 cells"),
            ("[M2]\n*$\n4 1 0 0", "line 3: '4 1 0 0' is not a level and the numbers of four"),
            ("[M2]\n*$\n4 1 2 0 0", "line 3: there is no node 2 before this line"),
            ("[M2]\n*$\n5 1 0 0 0", "line 3: node 1 is not of level 4"),
            ("[M2]\n64 0 0 0 0", "line 2: the pattern is over 2^63 cells across"),
            ("[M2]\n*$\n4 1 0 0 0\n.*$", "the pattern is cut off"),
            ("o$\n2B!", "line 2: 'B' is a cell of a multi-state pattern"),
            ("x = 1, y = 1\npA!", "line 2: 'pA' is a cell of a multi-state pattern"),
            ("toy", "line 1: unknown character 't'"),
            ("o\x1b", "line 1: unknown character '^['"),
            ("1000000000000000000o!", "line 1: a run count is over the limit"),
            ("999999999o!", "line 1: the pattern is too large"),
            ("x = 3, y = 1 3o!", "line 1: the cells must start on the line after the header"),
            ("#Life 1.05\n#P 3", "line 2: #P must be followed by"),
            ("-1000000000000 0\n1000000000000 0", "the pattern is over 1000000000000 cells across"),
            ("3o$12", "the pattern is cut off"),
            (".O\n.Z", "line 2: unknown character 'Z'"),
            ("#Life 1.06\n1 2 3", "line 2: '1 2 3' is not a column and a row"),
            ("9000000000000000000 0", "line 1: a cell's distance"),
        ] {
            let fault = read_text(text).err().unwrap().to_string();
            assert!(fault.starts_with(cause), "{fault}");
        }
    }
}
