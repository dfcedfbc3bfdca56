//! Playing with Life, and `life run`.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

const PROMPT: &str = "Enter a command (Enter = step): ";

#[test]
fn enter_steps_and_the_first_view_fits_a_small_terminal() {
    let shown = play("life", "");
    assert!(shown.lines().count() <= 22 && shown.lines().all(|line| line.len() < 80));
    assert_has(&play("life", "\nstep 999\n"), "Generation: 1000  Population: 213  Rule: B3/S23\n");
}

#[test]
fn it_says_when_a_pattern_repeats_or_has_died() {
    assert_has(
        &play("life", "clear\nc4 d4 e4\n"),
        "Population: 3  Rule: B3/S23\nThe pattern repeats every 2 generations.\n",
    );
    assert_has(
        &play("life glider", ""),
        "repeats every 4 generations, moving 1 down and 1 right.\n",
    );
    assert_ends(
        &play("life diehard", "run\n"),
        &format!(
            "Generation: 130  Population: 0  Rule: B3/S23\nThe pattern has died out.\n{PROMPT}\n"
        ),
    );
    assert_eq!(play("life glider", "run 7\n").matches("Running.").count(), 7);
}

#[test]
fn the_view_pans_and_fits() {
    let shown = play("life glider --narrate", "left 2\nstep 400\nfit\n");
    assert_has(&shown, "Alive in view: t8, u9, s10, t10 and u10.\n");
    assert_has(&shown, "left 2\nAlive in view: v8, ");
    assert_has(&shown, "step 400\nNothing lives in view.\n");
    assert_has(&shown, "fit\nAlive in view: t8, ");
    assert_has(
        &play("life", "step 1099511627776\nfit\nc4\n"),
        "Population: 183251938004  Rule: B3/S23  Scale: 1:",
    );
}

#[test]
fn help_shows_the_seed_that_made_the_soup() {
    assert_has(&play("life soup --seed 5", "help\n"), "This game's seed is 5.");
}

#[test]
fn a_wrong_command_says_why_and_changes_nothing() {
    for (line, message) in [
        ("step 0", "Please press Enter"),
        ("c4 zz99", "Please press Enter"),
        ("load", "glider"),
        ("rule B0/S8", "has B0"),
        ("step 99999999999999999999", "The last generation is"),
    ] {
        let shown = play("life", format!("{line}\n"));
        assert_has(&shown, message);
        assert_eq!(shown.matches("Generation:").count(), 1);
    }
}

#[test]
fn run_writes_rle_that_reads_back() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.play("life run --generations 1 --output out", "3o!"), "population: 3\n");
    assert_eq!(sandbox.read("out"), "x = 1, y = 3, rule = B3/S23\no$o$o!\n");
    sandbox.play("life run acorn --generations 2000 --output out", "");
    assert!(sandbox.read("out").lines().all(|line| line.len() <= 70));
    assert_eq!(sandbox.play("life run out --generations 3206", ""), "population: 633\n");
}

#[test]
fn a_line_of_any_length_is_read() {
    let pattern = format!("#C {}\r\n{}!", "words ".repeat(30_000), "2o12b".repeat(40_000));
    assert_eq!(play("life run --generations 0", pattern), "population: 80000\n");
}

#[test]
fn a_given_rule_replaces_even_one_that_cannot_be_run() {
    let pattern = "x = 3, y = 1, rule = B3/S23:T9,9\n3o!";
    assert_eq!(play("life run --generations 1 --rule B/S2", pattern), "population: 1\n");
}

#[test]
fn limits_end_in_a_message() {
    let sandbox = Sandbox::new();
    assert_has(
        &sandbox.error("life run --generations 1", "1000000000000000000o!", 1),
        "stdin: line 1: a run count",
    );
    assert_has(
        &sandbox.error("life run acorn --rule B2/S --generations 99999999 --memory 1", "", 1),
        "outgrew 1 MB",
    );
    assert_has(
        &sandbox.error("life run gun --generations 1 --rule B3/S23:K9*,9", "", 2),
        "bounded grid",
    );
}

#[test]
fn on_a_board_that_wraps_a_glider_comes_back_and_the_grid_outlasts_a_new_rule() {
    let sandbox = Sandbox::new();
    let shown =
        sandbox.play("life glider --wrap", "step 1216\nrule b36/s23\nsave game\nrule life:p0\n");
    let boards = Vec::from_iter(shown.split("\nGeneration: ").map(|it| it.rsplit_once("\n 1 ")));
    assert_eq!(boards[0].unwrap().1, boards[1].unwrap().1);
    assert_has(&shown, "Generation: 1216  Population: 5  Rule: B36/S23:T38,16\n");
    assert_has(&shown, "Population: 5  Rule: B3/S23\nThe pattern repeats every 4 generations");
    assert_has(&sandbox.play("resume game", ""), boards[0].unwrap().1);
}

#[test]
fn a_bounded_plane_shows_its_edge_and_refuses_what_lies_outside() {
    let shown = play("life blinker --rule B3/S23:P4,3", "a1\nload gun\n");
    assert_has(&shown, " # # # . O O O # # #");
    assert_has(&shown, "The pattern repeats every 2 generations.");
    assert_has(&shown, "a1\nThat square is outside the grid!\n");
    assert_has(&shown, "Sorry, the pattern is 36 by 9, too large for the grid P4,3.\n");
}

#[test]
fn a_pattern_too_large_for_rle_is_written_played_and_saved_as_macrocell() {
    let sandbox = Sandbox::new();
    let population = sandbox.play("life run gun --generations 1000000000000 --output big.mc", "");
    assert!(sandbox.read("big.mc").starts_with("[M2]"));
    assert_eq!(sandbox.play("life run big.mc --generations 0", ""), population);
    sandbox.play("life big.mc", "step 30\nsave game\n");
    let later = sandbox.play("life run gun --generations 1000000000030", "");
    assert_has(&sandbox.play("resume game", ""), &later.trim().replace("pop", "Pop"));
}
