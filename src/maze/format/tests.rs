//! Tests of reading, checking and fixing maps.

use super::parser::MAX_TITLE_LINES;
use super::*;
use crate::files::FileError;
use crate::maze::state::MAX_MOVES;
use crate::model::Seed;

const CLEAN: &str = "2 3 5\n#X.\n##@\n";

#[test]
fn ordinary_spellings_read_the_same() {
    for text in [
        CLEAN,
        "2,3, 5\n#x.\n##@",
        "\n\n 2\t3\t5 \n\n  #X.  \n\n##@\t\n\n",
        "# Level 1\n#########\n2 3 5\n#X.\n##@\n",
        "3 rooms\n2026 12 25\n2 3 5\n#X.\n##@\n",
    ] {
        assert_eq!(text.parse::<Map>().unwrap().to_string(), CLEAN, "{text:?}");
    }
}

#[test]
fn a_broken_map_is_refused_with_its_cause_and_place() {
    for (text, start) in [
        (" \n", "there is no map: it is empty"),
        ("Title", "there is no map: no line is a row"),
        ("Title\n###\n#X@", "line 2: the header is missing"),
        ("2 3\n#X.\n##@", "line 1: the header must be three whole numbers"),
        ("2 3 -5\n#X.\n##@", "line 1: the header must be three whole numbers"),
        ("2 3 5 7\n#X.\n##@", "line 1: the header must be three whole numbers"),
        ("2 3 five\n#X.\n##@", "line 1: the header must be three whole numbers"),
        ("0 3 5", "line 1: a map cannot have 0 rows"),
        ("4097 3 5", "line 1: too many rows: the limit is 4096"),
        ("2 99999999999999999999999 5", "line 1: too many columns: the limit is 4096"),
        ("2 3 1000000001", "line 1: too many moves: the limit is 1000000000"),
        ("3 3 5\n#X.\n##@", "line 1: the header says 3 rows, but the map has 2"),
        ("3 3 5\n#X.\n##@\nleft", "line 4: the header says 3 rows, but the map has 2 before"),
        ("1 3 5\n#X.\n##@", "line 1: the header says 1 row, but the map has 2"),
        ("2 3 5\n#X.\n##@\nbye", "line 4: 'bye' follows the map's last row"),
        ("2 3 5\n#X.\n##@#", "line 3: this row has 4 columns, but the header says 3"),
        ("2 3 5\nX.\n##@", "line 2: this row has 2 columns, but the header says 3"),
        ("2 3 5\nX.\n#@", "line 1: the header says 3 columns, but the map has 2"),
        ("3 2 5\n#X.\n##@", "line 1: rows and columns look swapped"),
        ("2 3 5\n#X.\n#é@", "line 3: unknown character 'é' in column 2"),
        ("2 3 5\n#X.\n#\x1b@", "line 3: unknown character '^[' in column 2"),
        ("2 3 5\n#..\n##@", "the map has no player"),
        ("2 3 5\n#X.\n#x@", "line 3: there is a second player (X) in column 2"),
        ("2 3 5\n#X.\n###", "the map has no exit"),
        ("2 3 5\n#X#\n##@", "line 2: no exit (@) is reachable"),
    ] {
        let message = text.parse::<Map>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    let title = "Title\n".repeat(MAX_TITLE_LINES);
    let text = format!("{title}1 4096 1000000000\nX{}@", ".".repeat(4094));
    assert_eq!(text.parse::<Map>().unwrap().moves, MAX_MOVES);
}

#[test]
fn endless_filler_is_refused() {
    for line in ["", "words", "1 1 1"] {
        assert!(read_lines((1..).zip(std::iter::repeat(line))).is_err());
    }
}

#[test]
fn a_stream_is_read_to_the_last_declared_row_and_no_further() {
    for (text, lines) in [
        ("Title\n2 3 5\n#X.\n\n##@\nleft", 5),
        ("2 3 5\n#?.\n##@\nleft", 3),
        ("2 3 5\nX.\n.@\n..\nleft", 4),
        ("3 2 5\n#X.\n##@\nleft", 3),
    ] {
        let mut reader = MapReader::default();
        let last = (1..).zip(text.lines()).find(|&(number, line)| {
            reader.feed(number, line).unwrap();
            reader.is_complete()
        });
        assert_eq!(last.unwrap().0, lines, "{text:?}");
    }
}

fn draft(text: &str) -> MapText {
    let mut draft = MapText::default();
    (1..).zip(text.lines()).for_each(|(number, line)| draft.feed(number, line).unwrap());
    draft
}

fn faults(text: &str) -> Vec<String> {
    draft(text).check().unwrap_err().iter().map(FileError::to_string).collect()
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
