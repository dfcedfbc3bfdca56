//! `maze import`, and the advice to use it.

use crate::sandbox::{EXAMPLE, Sandbox, assert_has, fixture, play};

const SMALL: &str = "3 3 4\nX.#\n#.#\n#.@\n";
const ADVICE: &str = "use maze import\n";

#[track_caller]
fn import(text: &str) -> String {
    play("maze import", text)
}

#[track_caller]
fn refusal(text: &str) -> String {
    Sandbox::new().error("maze import", text, 1).replacen("error: stdin: ", "", 1)
}

/// A hard map allows just the moves that it needs, so importing its drawing must give it back.
fn generated_map(seed: usize) -> String {
    let (rows, columns) = (7 + seed % 4 * 2, 9 + seed % 5 * 4);
    play(&format!("maze generate --rows {rows} --cols {columns} --level hard --seed {seed}"), "")
}

/// Writes each row with these texts for a wall, the floor, the start and the exit.
fn redrawn(map: &str, texts: [&str; 4], separator: &str) -> Vec<String> {
    let text = |symbol| texts["#.X@".find(symbol).unwrap()];
    let row = |row: &str| Vec::from_iter(row.chars().map(text)).join(separator);
    map.lines().skip(1).map(|it| row(it).trim_end().to_owned()).collect()
}

/// Draws posts and thin walls, with cells that are `width` characters wide.
fn drawn_in_lines(map: &str, [post, across, upright]: [&str; 3], width: usize) -> String {
    let mut text = String::new();
    for (row, symbols) in map.lines().skip(1).enumerate() {
        for (column, symbol) in symbols.chars().enumerate() {
            let width = if column % 2 == 0 { 1 } else { width };
            text += &match (symbol, row % 2, column % 2) {
                ('#', 0, 0) => post.to_owned(),
                ('#', 0, _) => across.repeat(width),
                ('#', ..) => upright.to_owned(),
                ('X', ..) => format!("{:^width$}", 'S'),
                ('@', ..) => format!("{:^width$}", 'G'),
                _ => " ".repeat(width),
            };
        }
        text += "\n";
    }
    text
}

#[test]
fn the_samples_import_and_are_won_with_their_last_move() {
    for (name, map) in [
        ("start-and-end", "5 7 10\n#######\n#X#...#\n#.#.#.#\n#...#@#\n#######\n"),
        ("micromouse", "5 7 10\n#######\n#...#@#\n#.#.#.#\n#X#...#\n#######\n"),
    ] {
        assert_eq!(import(&fixture(&format!("cases/maze/{name}.txt"))), map);
        let played = play("maze", map.to_owned() + &play("maze solve", map));
        assert_has(&played, "Number of moves left: 0\nYou reached the exit. You win!");
    }
}

#[test]
fn a_generated_map_comes_back_from_every_style_of_drawing() {
    for map in (0..8).map(generated_map) {
        for (texts, separator) in [
            (["#", " ", "S", "E"], ""),
            (["*", ".", "s", "g"], ""),
            (["X", " ", "S", "E"], ""),
            (["#", " ", "A", "B"], ""),
            (["█", "░", "S", "E"], ""),
            (["██", "  ", "S ", "EE"], ""),
            (["#", ".", "S", "E"], " "),
            (["#", "", "S", "E"], ","),
            (["'#'", "' '", "'S'", "'E'"], ", "),
        ] {
            let rows = redrawn(&map, texts, separator);
            assert_eq!(import(&rows.join("\n")), map, "{texts:?}");
            let framed = format!("Maze 1\n------\n\n  {}\n\nS is the start", rows.join("\n  "));
            assert_eq!(import(&framed), map, "{framed}");
        }
        for (style, width) in [
            (["o", "-", "|"], 3),
            (["+", "-", "|"], 2),
            (["+", "-", "|"], 1),
            ([".", "-", "|"], 3),
            (["┼", "─", "│"], 3),
            (["╬", "═", "║"], 5),
        ] {
            assert_eq!(import(&drawn_in_lines(&map, style, width)), map, "{style:?}");
        }
        assert_eq!(import(&map), map);
    }
}

#[test]
fn a_generated_map_comes_back_from_every_style_of_grid() {
    for (seed, map) in (0..8).map(generated_map).enumerate() {
        let (wall, floor) = [("1", "0"), ("0", "1")][seed % 2];
        let marked = |separator| redrawn(&map, [wall, floor, "S", "E"], separator);
        let numbers = |separator| redrawn(&map, [wall, floor, "2", "3"], separator);
        for text in [
            marked("").join("\n"),
            format!("12 34\n{}", marked(" ").join("\n")),
            format!("My maze;;\n{}", marked(";").join(";\n")),
            format!("[[{}]]", numbers(",").join("],[")),
            format!("maze = [\n  [{}],  # Row 1\n]", numbers(", ").join("],\n  [")),
            format!("int maze[9][9] = {{{{{}}}}};", numbers(", ").join("},\n{")),
            format!("[\n [\n  {}\n ]\n]", numbers(",\n  ").join("\n ],\n [\n  ")),
        ] {
            assert_eq!(play(&format!("maze import --wall {wall}"), &text), map, "{text}");
        }
    }
}

#[test]
fn other_spellings_read_the_same() {
    for text in [
        "S.#\n#.#\n#.E",
        "# 1 is a wall\n0E+00,0E+00,1E+00\n1,0,1 // Row 1\n1,0,0",
        "{\"maze\": [[0, 0, 1], [1,\n0, 1], [1, 0,\n0]]}",
        "maze = [\"S #\",\n  \"# #\",\n  \"# E\"]",
        "# Level 1\n3 3\nS #\n\n# #\n# E\n",
        "array([[0., 0., 1.],\n [1., 0., 1.],\n [1., 0., 0.]], dtype=float32)",
        "[\n [\n  2,\n  0,\n  1\n ],\n [1, 0, 1],\n [\n  1,\n  0,\n  3\n ]\n]",
        "\"0\"\t\"0\"\t\"1\"\n1\t0\t1\n1\t0\t0",
    ] {
        assert_eq!(play("maze import --wall 1", text), SMALL, "{text}");
    }
}

#[test]
fn a_drawing_is_narrowed_only_if_that_keeps_the_maze() {
    for (text, header) in [
        ("+---+---+\n| S |   |\n+- -+   +\n|     E |\n+---+---+", "5 9 6\n"),
        ("+---+\n|S E|\n+---+", "3 5 2\n"),
        ("+---------+\n|S        |\n|        E|\n+---------+", "4 11 9\n"),
        ("██████\n█S  E█\n██████", "3 6 3\n"),
        ("S.#.\n..E.", "2 4 3\n"),
    ] {
        assert!(import(text).starts_with(header), "{text}");
    }
}

#[test]
fn unmarked_ends_are_the_corners_or_the_gaps_or_the_first_and_last_squares() {
    for (text, map) in [
        ("001\n101\n100", SMALL),
        ("S01\n101\n100", SMALL),
        ("1011\n1000\n1111", "3 4 3\n#X##\n#..@\n####\n"),
        ("1111\n1001\n1101\n1111", "4 4 2\n####\n#X.#\n##@#\n####\n"),
        ("+  +--+\n|\n+--+--+", "3 5 4\n#X###\n#...@\n#####\n"),
        ("####\n#S\n####", "3 4 2\n####\n#X.@\n####\n"),
    ] {
        let outcome = Sandbox::new().run("maze import --wall 1", text);
        assert_eq!(outcome.stdout, map, "{text}: {}", outcome.stderr);
    }
}

#[test]
fn the_wall_is_the_digit_that_leaves_a_route_and_is_never_guessed() {
    assert_eq!([import("001\n101\n100"), import("110\n010\n011")], [SMALL; 2]);
    let both = "S0E\n111";
    assert_eq!(
        refusal(both),
        "0 and 1 could be read both ways: the route takes 4 moves if 0 is a wall, and 2 if 1 is; \
         choose with --wall 0 or --wall 1\n"
    );
    assert_eq!(play("maze import --wall 0", both), "2 3 4\nX#@\n...\n");
    assert_eq!(play("maze import --wall 1", both), "2 3 2\nX.@\n###\n");
    assert_has(&Sandbox::new().error("maze import --wall 2", both, 2), "0, 1");
}

#[test]
fn a_broken_maze_is_refused_with_its_cause_and_line() {
    for (text, start) in [
        ("", "there is no maze"),
        ("Only words", "there is no maze"),
        ("###\n# #\n###", "the maze has no start and no exit"),
        ("###\n#E#\n###", "the maze has no start;"),
        ("###\n#S#\n###", "the maze has no exit;"),
        ("Title\n#S#\n#S#\n#E#", "line 3: there is a second start; the first is on line 2"),
        ("#####\n#S#E#\n#####", "line 2: no exit is reachable"),
        ("#####\n#S*E#\n#####", "line 2: unknown character '*' in column 3"),
        ("##?##\n#S E#\n#####", "line 1: unknown character '?' in column 3"),
        ("#####\n#S\x1bE#\n#####", "line 2: unknown character '^[' in column 3"),
        ("#S#\n# #\nstray\n#E#", "line 3: unknown character 't'"),
        ("0 0 1\n1 0\n1 0 0", "line 2: this row has 2 columns, but the one on line 1 has 3"),
        ("0 0 1\n1 \x1b[2J 1\n1 0 0", "line 2: unknown value '^['"),
        ("NaN,0,1\n0,0,0", "line 1: unknown value 'NaN'"),
        ("#N/A,0,1\n0,0,0", "line 1: unknown value '#N/A'"),
        ("0 0 7\n1 0 0", "line 1: unknown value '7'"),
        ("0 0 1\n1 0 2", "line 2: a 2 with no 3 could be either end"),
        ("S01E", "line 1: no exit is reachable"),
        ("010\n111\n010", "neither reading has a route"),
    ] {
        let message = refusal(text);
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn a_maze_may_be_as_large_as_a_map_and_no_larger() {
    for (floor, separator) in [(".", ""), ("0", ""), ("0", ", "), (".", "\n"), ("0", "\n")] {
        let maze =
            |length| format!("S{separator}{}E", format!("{floor}{separator}").repeat(length));
        let (side, header) = if separator == "\n" {
            ("rows", "4096 1 4095\n")
        } else {
            ("columns", "1 4096 4095\n")
        };
        assert!(import(&maze(4094)).starts_with(header), "{floor}{separator}");
        assert_has(&refusal(&maze(4095)), &format!("too many {side}: the limit is 4096"));
    }
    let row = format!("[{}0]", "0, ".repeat(199));
    let long_line = format!("[{}]", vec![row; 200].join(", "));
    assert!(import(&long_line).starts_with("200 200 398\n"));
}

#[test]
fn opening_such_a_maze_as_a_map_names_the_command() {
    let sandbox = Sandbox::new();
    for text in [
        &fixture("cases/maze/start-and-end.txt"),
        &fixture("cases/maze/micromouse.txt"),
        "XXXX\nXSEX\nXXXX",
        "3 4 9\n####\n#SE#\n####",
        "0010\n1000",
        "0 0 1\n1 0 0",
        "1 1 1\n1 0 1\n1 1 1",
        "[[0, 1], [0, 0]]",
    ] {
        sandbox.write("drawn.txt", text);
        for command in ["maze drawn.txt", "maze .", "maze solve", "maze check", "maze check --fix"]
        {
            assert_has(&sandbox.error(command, text, 1), ADVICE);
        }
        assert_has(&sandbox.play("", "maze\ndrawn.txt\n"), ADVICE);
    }
}

#[test]
fn a_faulty_map_gets_no_advice_to_import_it() {
    for text in ["Hello", "###\n#X#\n#@#", "1 3 1\nX..", &EXAMPLE.replace('@', "E")] {
        assert!(!Sandbox::new().error("maze solve", text, 1).contains(ADVICE), "{text}");
    }
}
