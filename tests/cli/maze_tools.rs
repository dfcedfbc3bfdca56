//! `maze solve` and `maze generate`.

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
