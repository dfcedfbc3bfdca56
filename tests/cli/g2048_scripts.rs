//! `2048 move` and `2048 bench`.

use crate::sandbox::{Sandbox, assert_has, play};

#[test]
fn move_answers_each_board_and_reports_bad_ones() {
    let only_down = "2 4 8 131072  0 0 0 0  0 0 0 0  0 0 0 0";
    let stuck = "2,4,2,4,4,2,4,2,2,4,2,4,4,2,4,2";
    for level in ["easy", "medium", "hard", "best"] {
        assert_eq!(
            play(&format!("2048 move --level {level}"), format!("{only_down}\n{stuck}\n")),
            "s\n-\n"
        );
    }
    let outcome =
        Sandbox::new().run("2048 move --level easy", format!("2 2\n3 {only_down}\n{only_down}\n"));
    assert_eq!((outcome.code, outcome.stdout.as_str()), (1, "s\n"));
    assert_has(&outcome.stderr, "line 1: a board has 16 numbers, not 2\n");
    assert_has(&outcome.stderr, "line 2: '3' is not 0 or a power of two from 2 to 131072\n");
}

#[test]
fn bench_gives_the_same_results_on_any_number_of_threads() {
    let results = |threads: usize| {
        let shown = play(
            &format!(
                "2048 bench --level medium --games 8 --until 2048 --seed 1 --threads {threads}"
            ),
            "",
        );
        shown.split_once("cpu per move: ").unwrap().0.to_owned()
    };
    assert_eq!(results(1), results(3));
    assert_has(&results(1), "\nreached 2048: ");
}

#[test]
fn bench_plays_the_game_that_the_seed_gives() {
    let watched = play("2048 --level easy --seed 5 --target 131072", "y\n");
    let points = watched.rsplit("Points: ").next().unwrap().split(' ').next().unwrap();
    assert_has(
        &play("2048 bench --level easy --seed 5 --games 1", ""),
        &format!("mean points: {points} "),
    );
}
