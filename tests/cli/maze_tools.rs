//! `maze check`, `maze solve` and `maze generate`.

use crate::sandbox::{EXAMPLE, Sandbox, assert_has, play};

#[test]
fn solve_prints_a_direction_a_line() {
    let route = "left left left up up right right up right right down right ";
    assert_eq!(play("maze solve", EXAMPLE), route.replace(' ', "\n"));
}

#[test]
fn solve_warns_of_too_few_moves() {
    let outcome = Sandbox::new().run("maze solve -", "1 3 1\nX.@\n");
    assert_eq!((outcome.code, outcome.stdout.as_str()), (0, "right\nright\n"));
    assert_eq!(outcome.stderr, "warning: the map allows 1 of the 2 moves needed\n");
}

#[test]
fn a_generated_map_has_its_size_and_is_won_by_its_route() {
    for (rows, columns, level) in [(1, 2, "easy"), (20, 31, "medium"), (15, 40, "HARD")] {
        let map =
            play(&format!("maze generate --rows {rows} --cols {columns} --level {level}"), "");
        assert!(map.starts_with(&format!("{rows} {columns} ")), "{map}");
        let route = play("maze solve", &map);
        assert_has(&play("maze", map + &route), "You win!");
    }
}

#[test]
fn a_seed_gives_the_same_map_everywhere() {
    let map = play("maze generate --rows 5 --cols 8 --seed 1", "");
    assert_eq!(map, "5 8 10\n########\n#.....X#\n#.##.#.#\n@......#\n########\n");
}

#[test]
fn impossible_sizes_are_bad_usage() {
    for size in ["--rows 0", "--cols 4097", "--rows 1 --cols 1"] {
        assert!(
            Sandbox::new().error(&format!("maze generate {size}"), "", 2).starts_with("error: ")
        );
    }
}

#[test]
fn random_is_a_map_on_the_command_line_too() {
    let map = play("maze generate --seed 3", "");
    assert!(play("maze random --seed 3", "").starts_with(&map));
}

#[test]
fn check_goes_through_every_file_and_fails_if_any_has_a_fault() {
    let sandbox = Sandbox::new();
    sandbox.write("good", "1 3 5\nX.@\n").write("bad", "2 3 5\nX?.\n");
    let outcome = sandbox.run("maze check bad lost good - example", "1 3 1\nX.@\n");
    assert_eq!(
        outcome.stdout,
        "good: the shortest route is 2 moves, with 3 to spare\n\
         example: the shortest route is 12 moves, with 0 to spare\n"
    );
    assert_eq!(
        outcome.stderr,
        "error: bad: line 1: the header says 2 rows, but the map has 1\n\
         error: bad: line 2: unknown character '?' in column 2; a map has only # . X and @\n\
         error: bad: the map has no exit (@)\n\
         error: lost: no such file or folder\n\
         error: stdin: line 1: the map cannot be won: it needs 2 moves and gives 1\n"
    );
    assert_eq!((outcome.code, sandbox.run("maze check good", "").code), (1, 0));
}

#[test]
fn fix_writes_the_header_of_a_map_that_is_otherwise_sound() {
    let rows = EXAMPLE.split_once('\n').unwrap().1;
    assert_eq!(play("maze check --fix", rows), EXAMPLE);
    assert_eq!(play("maze check --fix", "\x1b[2J\nX@"), "^[[2J\n1 2 1\nX@\n");
    let sandbox = Sandbox::new();
    assert_has(&sandbox.error("maze check --fix", "X#@", 1), "stdin: line 1: no exit");
    assert_has(&sandbox.error("maze check --fix a b", "", 2), "it takes one file");
}
