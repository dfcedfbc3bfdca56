//! A map as its author wrote it. It goes by the rows and not the header, so that one fault does not
//! hide the rest, and the header can be worked out.

use super::{
    MAX_BLANK_LINES, MAX_TITLE_LINES, causes, header_numbers, is_broken_header, is_header,
    is_map_symbol, is_player, read_lines,
};
use crate::console::visible;
use crate::files::Fault;
use crate::maze::engine::shortest_route;
use crate::maze::state::{MAX_MOVES, MAX_SIDE, Map, Tile};
use crate::model::grid::{Size, Square};
use crate::words::counted;

/// A file that is no map at all could have millions.
const MAX_FAULTS: usize = 1000;

type NumberedLine = (usize, String);

#[derive(Default)]
pub struct Draft {
    /// The trimmed lines that are not blank.
    lines: Vec<NumberedLine>,
}

/// A draft's lines by their jobs.
struct Parts<'a> {
    title: &'a [NumberedLine],
    header: Option<&'a NumberedLine>,
    rows: &'a [NumberedLine],
    after_rows: &'a [NumberedLine],
}

impl Draft {
    /// Fails only past a limit, where reading on would be of no use.
    pub fn feed(&mut self, number: usize, line: &str) -> Result<(), Fault> {
        let line = line.trim();
        if !line.is_empty() {
            self.lines.push((number, line.to_owned()));
        }
        let cause = match self.lines.len() {
            count if number - count > MAX_BLANK_LINES => causes::too_many_blank_lines(),
            count if count > MAX_TITLE_LINES + 1 + MAX_SIDE => causes::too_many("rows"),
            count if count > MAX_TITLE_LINES && line.chars().count() > MAX_SIDE => {
                causes::too_many("columns")
            }
            _ => return Ok(()),
        };
        Err(Fault::at(number, cause))
    }

    /// The length of a shortest route and the moves to spare, or else every fault.
    pub fn check(&self) -> Result<(usize, usize), Vec<Fault>> {
        let lines = self.lines.iter().map(|(number, line)| (*number, line.as_str()));
        let refusal = match read_lines(lines) {
            Ok(file) => match (file.map.moves as usize).checked_sub(file.route.len()) {
                Some(spare) => return Ok((file.route.len(), spare)),
                None => Fault::new(too_few_moves(file.route.len(), file.map.moves.into())),
            },
            Err(fault) => fault,
        };
        let parts = self.parts();
        let route = parts.route_length();
        let mut faults = parts.header_faults(route.as_ref().ok().copied());
        faults.extend(route.err().into_iter().flatten());
        // Playing has the last word, so no map passes here that would be refused there.
        Err(if faults.is_empty() { vec![refusal] } else { faults })
    }

    /// The map's text with a correct header, or else the faults that no header can mend.
    pub fn fixed(&self) -> Result<String, Vec<Fault>> {
        let parts = self.parts();
        let (needed, size) = (parts.route_length()? as u64, parts.size());
        let given = parts.declared().map_or(0, |[.., moves]| moves);
        let header =
            format!("{} {} {}", size.rows, size.columns, given.clamp(needed, MAX_MOVES.into()));
        let title = parts.title.iter().map(|(_, line)| visible(line));
        let rows = parts.rows.iter().map(|(_, line)| line.into());
        let lines = Vec::from_iter(title.chain([header.into()]).chain(rows));
        read_lines((1..).zip(lines.iter().map(|line| &**line))).map_err(|fault| vec![fault])?;
        Ok(lines.join("\n") + "\n")
    }

    fn parts(&self) -> Parts<'_> {
        let lines = &self.lines[..];
        // Above a header, even a line of hashes is part of the title.
        let header = lines.iter().position(|(_, line)| is_header(line));
        let header = header.filter(|&at| !lines[..at].iter().any(|it| is_row_with_player(&it.1)));
        let start = (header.unwrap_or(0)..lines.len()).find(|&at| is_row(&lines[at].1));
        // A line with a wall in it, between the header and a clear row, is a row with many slips.
        let start = start.map(|start| {
            let above = lines[..start].iter().rposition(|(_, line)| !line.contains('#'));
            above.filter(|&at| is_header(&lines[at].1)).map_or(start, |at| at + 1)
        });
        let (above, rest) = lines.split_at(start.unwrap_or(lines.len()));
        let end = rest.iter().rposition(|(_, line)| is_row(line)).map_or(0, |last| last + 1);
        let (rows, after_rows) = rest.split_at(end);
        // A line with a word in it is a title, which a new header must not replace.
        let stands_for_header =
            |line: &str| is_broken_header(line) && !line.contains(char::is_alphabetic);
        match above.split_last() {
            Some((header, title)) if stands_for_header(&header.1) => {
                Parts { title, header: Some(header), rows, after_rows }
            }
            _ => Parts { title: above, header: None, rows, after_rows },
        }
    }
}

impl Parts<'_> {
    fn declared(&self) -> Option<[u64; 3]> {
        header_numbers(&self.header?.1)
    }

    /// The width is that of most rows. The header settles a tie, or else the first row does.
    fn size(&self) -> Size {
        let widths = Vec::from_iter(self.rows.iter().map(|(_, row)| row.chars().count()));
        let votes = |&width: &usize| {
            let is_declared = self.declared().is_some_and(|it| it[1] == width as u64);
            (widths.iter().filter(|&&other| other == width).count(), is_declared)
        };
        let columns = widths.iter().copied().rev().max_by_key(votes).unwrap_or(0);
        Size { rows: widths.len(), columns }
    }

    fn header_faults(&self, route_length: Option<usize>) -> Vec<Fault> {
        let Some((first_row, _)) = self.rows.first() else { return Vec::new() };
        let Some((number, line)) = self.header else {
            return vec![Fault::at(*first_row, causes::no_header_above_rows())];
        };
        let Some([rows, columns, moves]) = self.declared() else {
            return vec![Fault::at(*number, causes::broken_header(line))];
        };
        let size = self.size();
        let mut found = Vec::new();
        if rows != columns && [columns, rows] == [size.rows as u64, size.columns as u64] {
            found.push(causes::swapped(size));
        } else {
            let sides = [("row", rows, size.rows), ("column", columns, size.columns)];
            let wrong = sides.into_iter().filter(|side| side.1 != side.2 as u64);
            found.extend(wrong.map(|(line, said, is)| causes::miscounted(line, said, is)));
        }
        found.extend((moves > MAX_MOVES.into()).then(causes::too_many_moves));
        let unaffordable = route_length.filter(|&needed| needed as u64 > moves);
        found.extend(unaffordable.map(|needed| too_few_moves(needed, moves)));
        found.into_iter().map(|cause| Fault::at(*number, cause)).collect()
    }

    /// The length of a shortest route, or else the faults in and below the rows.
    fn route_length(&self) -> Result<usize, Vec<Fault>> {
        let size = self.size();
        let cause = match size {
            Size { rows: 0, .. } if self.title.is_empty() && self.header.is_none() => {
                Some(causes::EMPTY.to_owned())
            }
            Size { rows: 0, .. } => Some("there is no map: no line is a row of # . X and @".into()),
            Size { rows, .. } if rows > MAX_SIDE => Some(causes::too_many("rows")),
            Size { columns, .. } => (columns > MAX_SIDE).then(|| causes::too_many("columns")),
        };
        cause.map_or(Ok(()), |cause| Err(vec![Fault::new(cause)]))?;
        let (mut faults, mut player) = (Vec::new(), None);
        let mut tiles = vec![Tile::Wall; size.area()];
        for (row, &(number, ref line)) in self.rows.iter().enumerate() {
            let width = line.chars().count();
            if width != size.columns {
                faults.push(Fault::at(number, self.wrong_width(width, size.columns)));
            }
            for (column, symbol) in line.chars().enumerate() {
                // The end of a row that is too long counts as its last square.
                let square = Square { row, column: column.min(size.columns - 1) };
                let tile = &mut tiles[size.index(square)];
                if column < size.columns || symbol != '#' {
                    *tile = Tile::of(symbol);
                }
                match player {
                    _ if !is_map_symbol(symbol) => {
                        faults.push(Fault::at(number, causes::unknown_character(symbol, column)));
                    }
                    Some((_, first)) if is_player(symbol) => {
                        faults.push(Fault::at(number, causes::second_player(column, first)));
                    }
                    None if is_player(symbol) => player = Some((square, number)),
                    _ => {}
                }
                if faults.len() >= MAX_FAULTS {
                    faults.push(Fault::new(format!("the check stops at {MAX_FAULTS} faults")));
                    return Err(faults);
                }
            }
        }
        let after_rows = self.after_rows.iter();
        faults.extend(after_rows.map(|(at, line)| Fault::at(*at, causes::after_last_row(line))));
        let has_exit = self.rows.iter().any(|(_, line)| line.contains(Tile::Exit.symbol()));
        faults.extend(player.is_none().then(|| Fault::new(causes::NO_PLAYER)));
        faults.extend((!has_exit).then(|| Fault::new(causes::NO_EXIT)));
        let Some((start, number)) = player.filter(|_| has_exit) else { return Err(faults) };
        match shortest_route(&Map { size, tiles, start, moves: 0 }, start) {
            Some(route) if faults.is_empty() => return Ok(route.len()),
            Some(_) => {}
            None => faults.push(Fault::at(number, causes::NO_ROUTE)),
        }
        Err(faults)
    }

    fn wrong_width(&self, width: usize, usual: usize) -> String {
        match self.declared() {
            Some([_, columns, _]) if columns == usual as u64 => causes::wrong_width(width, usual),
            _ => format!("this row has {}, but most have {usual}", counted(width, "column")),
        }
    }
}

/// A row with slips in it is still mostly a map's symbols, and a title or a note is not.
fn is_row(line: &str) -> bool {
    2 * line.chars().filter(|&symbol| is_map_symbol(symbol)).count() > line.chars().count()
}

fn is_row_with_player(line: &str) -> bool {
    line.chars().all(is_map_symbol) && line.contains(is_player)
}

fn too_few_moves(needed: usize, given: u64) -> String {
    format!("the map cannot be won: it needs {} and gives {given}", counted(needed, "move"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Seed;

    fn draft(text: &str) -> Draft {
        let mut draft = Draft::default();
        (1..).zip(text.lines()).for_each(|(number, line)| draft.feed(number, line).unwrap());
        draft
    }

    fn faults(text: &str) -> Vec<String> {
        draft(text).check().unwrap_err().iter().map(Fault::to_string).collect()
    }

    #[test]
    fn every_fault_is_reported_at_once_and_none_twice() {
        assert_eq!(
            faults("Title\n3 5 9\n#####\n#X?X#\n#..#\n#####\nThe end"),
            [
                "line 2: the header says 3 rows, but the map has 4",
                "line 4: unknown character '?' in column 3; a map has only # . X and @",
                "line 4: there is a second player (X) in column 4; the first is on line 4",
                "line 5: this row has 4 columns, but the header says 5",
                "line 7: 'The end' follows the map's last row",
                "the map has no exit (@)",
            ]
        );
    }

    #[test]
    fn one_slip_is_one_fault() {
        for (text, start) in [
            ("", "there is no map: it is empty"),
            ("Hello", "there is no map: no line is a row"),
            ("#X.\n##@", "line 1: the header is missing"),
            ("2 3\n#X.\n##@", "line 1: the header must be three"),
            ("3 2 5\n#X.\n##@", "line 1: rows and columns look swapped"),
            ("2 4 5\n#X.\n##@", "line 1: the header says 4 columns, but the map has 3"),
            ("2 3 1\n#X.\n##@", "line 1: the map cannot be won: it needs 2 moves and gives 1"),
            ("2 3 1000000001\n#X.\n##@", "line 1: too many moves"),
            ("2 3 5\n#X.\n##.@", "line 3: this row has 4 columns"),
            ("2 3 5\n#X \u{1b}\n##@", "line 2:"),
            ("2 3 5\n#X#\n##@", "line 2: no exit (@) is reachable"),
        ] {
            let found = faults(text);
            assert!(found[0].starts_with(start), "{text:?}: {found:?}");
            assert!(found.len() == 1 || text.contains('\u{1b}'), "{text:?}: {found:?}");
        }
    }

    #[test]
    fn fixing_keeps_the_title_and_any_moves_that_suffice() {
        for (top, fixed) in [
            ("", "2 3 2\n"),
            ("9 9 7\n", "2 3 7\n"),
            ("2 3 1\n", "2 3 2\n"),
            ("2 3\n", "2 3 2\n"),
            ("3 rooms\n", "3 rooms\n2 3 2\n"),
            ("Level 1\n#######\n2026 12 25\n3,2,8\n", "Level 1\n#######\n2026 12 25\n2 3 8\n"),
        ] {
            let text = draft(&format!("{top}#X.\n##@")).fixed().unwrap();
            assert_eq!(text, format!("{fixed}#X.\n##@\n"));
        }
    }

    #[test]
    fn whatever_is_done_to_a_map_its_fixed_text_passes_and_only_a_sound_one_passes_as_it_is() {
        let (mut rng, mut counts) = (Seed(1).start_rng(), [0; 2]);
        for _ in 0..3000 {
            let mut text = b"Title\n3 4 9\n#X.#\n#..@\n####\n".to_vec();
            for _ in 0..rng.below(4) {
                let (at, byte) = (rng.below(text.len()), rng.pick(b"#.X@\n 1?").unwrap());
                text.splice(at..at + rng.below(2), [byte][..rng.below(2)].iter().copied());
            }
            let text = String::from_utf8(text).unwrap();
            let passes = draft(&text).check().inspect_err(|it| assert!(!it.is_empty())).is_ok();
            assert!(!passes || text.parse::<Map>().is_ok(), "{text}");
            if let Ok(fixed) = draft(&text).fixed() {
                assert!(draft(&fixed).check().is_ok(), "{text}");
                counts[usize::from(passes)] += 1;
            }
        }
        assert!(counts[0] > 100 && counts[1] > 100, "{counts:?}");
    }
}
