//! Files as people really have them, by name and on stdin, and paths that stand for streams.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::sandbox::{EXAMPLE, Sandbox, assert_ends, assert_has, fixture, play};

fn case(name: &str) -> String {
    fixture(&format!("cases/{name}"))
}

fn utf_16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// Every command that reads a file, up to the file's name, with a sample.
fn readers() -> [(&'static str, String); 11] {
    [
        ("connect4 solve", "4453\n445\n".to_owned()),
        ("maze solve", EXAMPLE.to_owned()),
        ("maze", EXAMPLE.to_owned()),
        ("maze import", case("maze/micromouse.txt")),
        ("2048 move --level easy", "2 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n".repeat(2)),
        ("sudoku solve", case("sudoku/dated-title.txt")),
        ("sudoku", case("sudoku/trailing-comma.csv")),
        ("minesweeper odds --mines 1", "1..\n...\n".to_owned()),
        ("life run --generations 4", "#C A glider\nbo$2bo$3o!\n".to_owned()),
        ("reversi solve", format!("{}-OX- X\n", "X".repeat(60)).repeat(2)),
        ("go score", "(;SZ[9]KM[6.5]\n;B[cc])\n".to_owned()),
    ]
}

#[test]
fn stdin_and_a_named_file_read_alike() {
    let sandbox = Sandbox::new();
    for (command, text) in readers() {
        let expected = sandbox.write("file", &text).play(&format!("{command} file"), "");
        for bytes in [
            utf_16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
            utf_16(&text, u16::to_be_bytes),
            text.replace('\n', "\r").into_bytes(),
        ] {
            assert_eq!(
                sandbox.write("file", &bytes).play(&format!("{command} file"), ""),
                expected
            );
            assert_eq!(sandbox.play(&format!("{command} -"), &bytes), expected, "{command}");
        }
    }
}

#[test]
fn utf_16_needs_its_byte_order_mark() {
    let bytes = &utf_16("1..\n...\n", u16::to_le_bytes)[2..];
    assert_has(&Sandbox::new().error("minesweeper odds --mines 1", bytes, 1), "character '^@'");
}

#[test]
fn connect_4_moves_may_be_spaced_or_end_a_link() {
    let files = ["spaces", "commas", "link"].map(|name| case(&format!("connect4/{name}.txt")));
    let others = [
        "4 4 5 3 -2 a draw?",
        "[4, 4, 5, 3]",
        "4;4;5;3",
        "example.org/play/4453/",
        "http://example.org/?pos=4453&level=3 my game",
    ];
    for line in files.iter().map(String::as_str).chain(others) {
        assert_eq!(play("connect4 solve", line), "4453 -2\n", "{line}");
    }
    assert_eq!(play("connect4 solve", "4 1\nhttps://example.org/?pos=\n"), "4 -1\n- 1\n");
    for (line, cause) in [("4 4 8", "move 3 is '8'"), ("4,4", "','"), ("https://a.org/b4", "'h'")] {
        assert_has(&Sandbox::new().error("connect4 solve", line, 1), cause);
    }
}

#[test]
fn a_2048_board_may_have_a_row_a_line() {
    let (command, rows) = ("2048 move --level medium", case("2048/four-rows.txt"));
    let answer = play(command, rows.replace('\n', " "));
    let drawn = format!("\n{}\nTurn: 3  Points: 8  High score: 16\n", rows.replace('0', "."));
    let listed = rows.replace(' ', ", ").replace('\n', "],\n[");
    assert_eq!(play(command, format!("{rows}{rows}{drawn}[[{listed}]")), answer.repeat(4));
    let outcome =
        Sandbox::new().run(command, format!("{}{rows}2 2 2 2\n\n{rows}0 0 0 2", &rows[2..]));
    assert_eq!((outcome.code, outcome.stdout), (1, answer.repeat(2)));
    assert_eq!(
        outcome.stderr,
        "error: stdin: line 1: a row has 4 numbers, not 3\n\
         error: stdin: line 9: a board has 16 numbers, not 4\n\
         error: stdin: line 15: a board has 16 numbers, not 4\n"
    );
}

#[test]
fn a_minesweeper_flag_is_a_covered_cell() {
    let odds = |board: &str| play("minesweeper odds --mines 1", board);
    let board = case("minesweeper/flags.txt");
    assert_eq!(odds(&board), "1 2 1\n1 3 0\n2 3 0\n3 1 0\n3 2 0\n3 3 0\n");
    assert_eq!(odds(&board.replace('.', "f")), odds(&board));
}

#[test]
fn sudoku_reads_hodokus_placed_digits_and_a_grid_of_candidates() {
    let (placed, grid) = (case("sudoku/placed-digits.txt"), case("sudoku/candidate-grid.txt"));
    let solution = play("sudoku solve", placed.replace('+', ""));
    assert!(solution.starts_with("278145693354"));
    let marked = grid.replace(" 679 ", " *679 ").replace(" 59 ", " #5-9 ").replace(" 46 ", " a46 ");
    for text in [&placed, &placed[8..].replace(":::", " # hard"), &grid, &marked] {
        assert_eq!(play("sudoku solve", text), solution, "{text}");
    }
    let open = "12 34 56 | 78 19 23 | 45 67 89\n".repeat(9);
    assert_has(&Sandbox::new().error("sudoku solve", open, 1), "leave several solutions");
}

#[test]
fn moves_may_follow_a_map_in_utf_16() {
    let typed = format!("{EXAMPLE}{}", fixture("transcripts/maze.in"));
    assert_eq!(play("maze", utf_16(&typed, u16::to_le_bytes)), fixture("transcripts/maze.out"));
}

#[test]
fn a_lone_cr_ends_a_move_only_after_a_map_with_such_endings() {
    let (moves, printed) = (fixture("transcripts/maze.in"), fixture("transcripts/maze.out"));
    assert_eq!(play("maze", format!("{EXAMPLE}{moves}").replace('\n', "\r")), printed);
    let echoed = play("maze", EXAMPLE.to_owned() + &moves.replace('\n', "\r\r\n"));
    assert_eq!(echoed.replace("^M", ""), printed);
}

#[test]
fn a_line_in_utf_16_is_answered_before_the_next_comes() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("connect4 solve");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(&utf_16("4453\n", u16::to_le_bytes)).unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        let mut answer = [0; 8];
        sender.send(stdout.read_exact(&mut answer).map(|()| answer).ok())
    });
    assert_eq!(receiver.recv_timeout(std::time::Duration::from_secs(60)), Ok(Some(*b"4453 -2\n")));
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_archive_is_called_by_its_name() {
    let sandbox = Sandbox::new();
    for (bytes, cause) in [
        (
            &b"\x1f\x8b\x08\0\0\0\0\0"[..],
            "this is a gzip file; unpack it, or pipe it in: gzip -dc FILE | ",
        ),
        (b"PK\x03\x04\x14\0\0\0", "this is a zip archive; unzip it"),
    ] {
        sandbox.write("file", bytes);
        for (command, _) in readers() {
            assert_has(
                &sandbox.error(&format!("{command} -"), bytes, 1),
                &format!("stdin: {cause}"),
            );
        }
        for command in readers().map(|reader| reader.0).into_iter().chain(["life", "go", "resume"])
        {
            assert_has(
                &sandbox.error(&format!("{command} file"), "", 1),
                &format!("file: {cause}"),
            );
        }
        assert_has(&sandbox.play("connect4", "save file\n"), "that file is not a save");
    }
    let mcell = "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$3A\n";
    assert_has(
        &sandbox.error("life run --generations 1", mcell, 1),
        "line 1: this is an MCell file",
    );
}

#[test]
fn sudoku_files_give_their_one_puzzle() {
    let solution = play("sudoku solve", case("sudoku/dashes.txt").replace('-', "."));
    assert!(solution.starts_with("4935762188") && solution.len() == 82);
    for name in [
        "dated-title.txt",
        "dashes.txt",
        "link.txt",
        "trailing-comma.csv",
        "title-and-empty-row.csv",
    ] {
        assert_eq!(play("sudoku solve", case(&format!("sudoku/{name}"))), solution, "{name}");
    }
    let rows = case("sudoku/trailing-comma.csv");
    for title in ["No. 1234", "25/12/2026", "1.", "1", "1,2,3,4,5,6,7,8,9"] {
        assert_eq!(play("sudoku solve", format!("{title}\n{rows}")), solution, "{title}");
    }
}

#[test]
fn a_sudoku_solution_is_not_dealt_as_a_puzzle() {
    let sandbox = Sandbox::new();
    let shown =
        sandbox.write("file", case("sudoku/with-solutions.txt")).play("sudoku file", "q\ny\n");
    let statuses = Vec::from_iter(shown.lines().filter(|line| line.starts_with("Empty squares")));
    assert_eq!(statuses, ["Empty squares: 56", "Empty squares: 55"]);
}

#[test]
fn the_move_after_an_empty_sheet_on_stdin_is_played() {
    let shown = play("sudoku -", ",,,,,,,,\n".repeat(9) + "a1 5\n");
    assert_ends(&shown, "Empty squares: 80\nEnter a square and a digit: \n");
}

#[test]
fn life_files_give_gollys_populations() {
    for (name, population) in [
        ("other-letters.rle", 5),
        ("history.rle", 5),
        ("bare-position.lif", 28),
        ("birth-only.lif", 268),
    ] {
        let shown = play("life run --generations 16", case(&format!("life/{name}")));
        assert_eq!(shown, format!("population: {population}\n"));
    }
}

#[test]
fn go_files_give_their_scores() {
    for (name, score) in [
        ("komi-275", "W+5.5\n"),
        ("no-semicolon-variations", "W+6.5\n"),
        ("stray-dashes", "W+6.5\n"),
        ("legal-suicide", "W+25\n"),
        ("empty-player", "B+4.5\n"),
        ("japanese", "W+0.5\n"),
    ] {
        assert_eq!(play("go score", case(&format!("go/{name}.sgf"))), score, "{name}");
    }
}

#[test]
fn gtp_leaves_superko_to_the_controller_and_keeps_a_komi_that_a_file_lacks() {
    assert_eq!(play("go gtp", case("go/superko.gtp")), "= \n\n".repeat(8));
    let sandbox = Sandbox::new();
    sandbox.write("game", case("go/nokomi.sgf"));
    assert_ends(
        &sandbox.play("go gtp", "komi 6.5\nloadsgf game\nclear_board\nfinal_score\n"),
        "= W+6.5\n\n",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_an_open_stream_adds_to_it() {
    let sandbox = Sandbox::new();
    let (population, rle) = ("population: 5\n", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    for (output, added) in [
        ("/dev/stdout >> log", format!("{population}{rle}")),
        ("log >> log", format!("{population}{rle}")),
        ("/dev/stderr 2>> log", rle.to_owned()),
        ("/dev/fd/3 3>> log", rle.to_owned()),
    ] {
        sandbox.write("log", "earlier\n");
        let script = format!("\"$0\" life run glider --generations 4 --output {output}");
        assert_eq!(crate::sandbox::pipe(sandbox.shell(&script), b"").code, 0);
        assert_eq!(sandbox.read("log"), format!("earlier\n{added}"), "{output}");
    }
}
