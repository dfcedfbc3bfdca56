//! Tests of reading puzzles as they are found in real files.

use super::*;
use crate::model::Seed;
use crate::sudoku::digits::CELLS;
use crate::sudoku::engine::{Difficulty, generate};

fn puzzle() -> String {
    (0..CELLS)
        .map(|cell| if cell % 4 == 1 { char::from(b'1' + (cell * 7 % 9) as u8) } else { '.' })
        .collect()
}

fn rows(spell: impl Fn(&str) -> String) -> String {
    (0..9).map(|row| spell(&puzzle()[9 * row..][..9]) + "\n").collect()
}

fn spaced(cells: &str, gap: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

fn read_all(text: &str) -> Vec<String> {
    let mut reader = PuzzleReader::default();
    let mut readings: Vec<_> = (1..)
        .zip(text.lines())
        .flat_map(|(number, line)| Vec::from_iter(reader.feed(number, line)))
        .collect();
    readings.extend(reader.finish());
    readings
        .into_iter()
        .map(|read| read.map_or_else(|fault| fault.to_string(), |ok| ok.1.to_string()))
        .collect()
}

#[test]
fn the_usual_spellings_read_the_same() {
    let (line, plain) = (puzzle(), rows(str::to_owned));
    for text in [
        line.replace('.', "0"),
        line.replace('.', "x"),
        format!("[hard]\n{}", plain.replace('.', "*")),
        rows(|row| format!("1 | {row} |")),
        spaced(&line, " "),
        format!("# 17 clues\n{line} rated 9.5 # hard"),
        format!("id,puzzle,solution\n17,\"{line}\",{}", "1".repeat(81)),
        format!("Grid 01\n{plain}"),
        format!("#AAn author\n#D2 stars\n[Puzzle]\n{plain}[State]\n{plain}"),
        rows(|row| spaced(row, " ") + "\n"),
        rows(|row| {
            format!(".---.---.---.\n|{}|{}|{}|\n+---+---+---+", &row[..3], &row[3..6], &row[6..])
        }),
        rows(|row| spaced(row, ",").replace('.', "")),
        rows(|row| spaced(row, "\t").replace('.', "")),
        rows(|row| format!("[{}],", spaced(row, ", ").replace('.', "0"))),
    ] {
        assert_eq!(read_all(&text), [line.as_str()], "{text}");
    }
}

#[test]
fn a_bad_puzzle_is_named_once_and_the_next_is_read() {
    let (line, plain) = (puzzle(), rows(str::to_owned));
    for (text, fault) in [
        (format!("{}\n", &line[1..]), "line 1: the line has 80 cells, but"),
        (format!("{line}1,easy\n"), "line 1: the line has 82 cells, but"),
        (line.replace('.', "z") + "\n", "line 1: unknown character 'z'"),
        (format!("{}\n", &plain[10..]), "line 1: the puzzle has 8 rows"),
        (format!("x{}\n", &line[1..]), "line 1: unknown character 'x'"),
        (plain.replacen("\n.", "\n", 1), "line 3: the line has 8 cells, but"),
        (plain.replacen('.', "\x1b", 1), "line 1: unknown character '^['"),
        (format!("\n{}Next\n", &plain[10..]), "line 2: the puzzle has 8 rows (72 cells), not 9"),
    ] {
        let read = read_all(&format!("{text}{plain}"));
        assert!(read[0].starts_with(fault) && read[1..] == [line.as_str()], "{read:?}");
    }
}

/// Makes a solved grid, in which each row is the one above, shifted.
fn solved() -> String {
    (0..81).map(|cell| char::from(b'1' + (cell / 9 * 3 + cell / 27 + cell) % 9)).collect()
}

/// Writes 81 cells as a sheet saves them, with `start` and `end` around each row.
fn sheet(line: &str, start: impl Fn(usize) -> String, end: &str) -> String {
    let row = |y: usize| spaced(&line[9 * y..][..9], ",").replace('.', "");
    (0..9).map(|y| format!("{}{}{end}\n", start(y), row(y))).collect()
}

/// Lists every way to wrap a puzzle that must read as that puzzle alone.
fn wrappings(line: &str) -> Vec<String> {
    let plain: String = (0..9).map(|row| format!("{}\n", &line[9 * row..][..9])).collect();
    let (csv, empty) = (sheet(line, |_| String::new(), ""), ",,,,,,,,\n");
    let titles = [
        "No. 1234",
        "25/12/2026",
        "25.12.2026",
        "1.12.2026",
        "2026-12-25 08:30",
        "1.",
        "(2)",
        "49151",
        "Easy 12/25/2026",
        "Puzzle 20261225",
        "20261225",
        "1/50",
        "Nr. 1234 (25.12.2026)",
        "25/12/2026 #1234",
    ];
    let titled = titles.into_iter().flat_map(|title| {
        [
            format!("{title}\n{line}\n\n"),
            format!("{title}\n{plain}"),
            format!("{title}\n\n{plain}"),
            format!("{title},,,,,,,,\n{csv}"),
        ]
    });
    let others = [
        line.replace('.', "-") + "\n",
        format!("{},{}\n", line.replace('.', "-"), "1".repeat(CELLS)),
        plain.replace('.', "-"),
        format!("1 2 3 4 5 6 7 8 9\n{}", plain.replace('.', "-")),
        format!("https://example.org/play?id=7&bd={}#top\n", line.replace('.', "0")),
        sheet(line, |_| String::new(), ","),
        sheet(line, |_| String::new(), ",,,"),
        csv.chars().map(|c| if c.is_ascii_digit() { format!("{c}.0") } else { c.into() }).collect(),
        format!("1,2,3,4,5,6,7,8,9\n{csv}"),
        format!("0,1,2,3,4,5,6,7,8\n{csv}").replace(',', ";"),
        format!(",0,1,2,3,4,5,6,7,8\n{}", sheet(line, |y| format!("{y},"), "")),
        format!(",A,B,C,D,E,F,G,H,I\n{}", sheet(line, |y| format!("{},", y + 1), "")),
        format!("Weekly,,,,,,,,\n{empty}{csv}"),
        format!("{empty}{empty}1,2,3,4,5,6,7,8,9\n{csv}{empty}"),
    ];
    titled.chain(others).collect()
}

fn assert_reads_in_every_wrapping(line: &str) {
    for text in wrappings(line) {
        assert_eq!(read_all(&text.repeat(2)), [line; 2], "{text}");
    }
}

#[test]
fn titles_headers_and_padding_are_passed_over() {
    for seed in 0..20 {
        let line = generate(Difficulty::Medium, &mut Seed(seed).start_rng()).to_string();
        assert_reads_in_every_wrapping(&line);
    }
}

#[test]
fn a_first_row_that_looks_like_a_heading_is_still_a_row() {
    let solved = solved();
    let blanked = |count| ".".repeat(count) + &solved[count..];
    for line in [solved.clone(), blanked(9), blanked(18), blanked(CELLS)] {
        let csv = sheet(&line, |_| String::new(), "");
        assert_eq!(read_all(&format!("{csv}Next\n{csv}")), [line.as_str(); 2]);
    }
    assert_reads_in_every_wrapping(&blanked(10));
    let [empty, proper] = [CELLS, 10].map(|count| sheet(&blanked(count), |_| String::new(), ""));
    assert_eq!(
        read_all(&format!("{empty}{proper}{empty}{empty}")),
        [CELLS, 10, CELLS, CELLS].map(blanked)
    );
    let several = sheet(&blanked(18), |_| String::new(), "");
    assert_eq!(read_all(&several.repeat(2)), [blanked(18), blanked(18)]);
}

#[test]
fn a_stray_number_is_still_a_fault() {
    let (line, plain) = (puzzle(), rows(str::to_owned));
    let in_a_list = read_all(&format!("{line}\n123\n{line}"));
    assert_eq!(
        in_a_list,
        [&line, "line 2: the line has 3 cells, but a row has 9 and a puzzle 81", &line]
    );
    let in_a_grid = read_all(&format!("{}123\n{}{plain}", &plain[..20], &plain[30..]));
    assert_eq!(in_a_grid, ["line 3: the line has 3 cells, but a row has 9 and a puzzle 81", &line]);
    assert_eq!(read_all(&format!("1\n{line}\n2\n{line}")), [line.as_str(); 2]);
}

#[test]
fn ten_rows_that_read_as_two_puzzles_get_an_error() {
    let solved = solved();
    let emptied =
        |cell: usize| if cell / 9 % 3 == 2 { '.' } else { char::from(solved.as_bytes()[cell]) };
    let text = format!(
        ",,,,,,,,\n{}",
        sheet(&String::from_iter((0..CELLS).map(emptied)), |_| String::new(), "")
    );
    let fault = "line 1: the puzzle could start or end with an empty row; delete the spare one";
    assert_eq!(read_all(&text)[1..], [fault]);
}

#[test]
#[ignore = "reads a public set"]
fn public_puzzles_read_the_same_in_every_wrapping() {
    for line in crate::testing::public_data::lines("sudoku/top1465.txt") {
        for text in wrappings(&line) {
            let read = read_all(&text.repeat(2));
            let has_empty_row = line.as_bytes().chunks(9).any(|row| row == b".........");
            let is_ambiguous = read.iter().any(|reading| reading.ends_with("delete the spare one"));
            assert!(
                read == [line.as_str(); 2] || (has_empty_row && is_ambiguous),
                "{text}{read:?}"
            );
        }
    }
}

#[test]
fn a_first_row_with_a_sheets_error_in_it_is_named() {
    let sheet = format!("N/A,,,5,,,,,\n{}", "1,,,,,,,,\n".repeat(8));
    let cause = sheet.parse::<Digits>().unwrap_err().cause;
    assert!(cause.ends_with("; line 1 has more than digits, so it was read as a title"), "{cause}");
}
