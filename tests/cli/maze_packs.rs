//! Folders of maps.

use std::fs;

use crate::sandbox::{Sandbox, assert_ends, assert_has, objects};

fn with_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("pack")).unwrap();
    sandbox
        .write("pack/level10.txt", "1 4 3\nX..@\n")
        .write("pack/Level2.map", "== The \x1b Cellar ==\n1 3 2\nX.@\n")
        .write("pack/level1.txt", "# First steps\n1 2 1\nX@\n")
        .write("pack/README.txt", "Three maps.")
        .write("pack/._level1.txt", "\0")
        .write("pack/cover.png", "\0");
    sandbox
}

fn headings(shown: &str) -> Vec<&str> {
    shown.lines().filter(|line| line.starts_with("Map ")).collect()
}

#[test]
fn a_win_leads_to_the_next_map_and_a_loss_to_the_same_one() {
    let shown = with_pack().play("maze pack", "right\ny\nleft 2\ny\nright 2\ny\nright 3\ny\n");
    let [first, second] = ["Map 1 of 3: First steps", "Map 2 of 3: The ^[ Cellar"];
    assert_eq!(headings(&shown), [first, second, second, "Map 3 of 3: level10", first]);
    assert!(shown.starts_with("Map 1 of 3: First steps\n1 2 1\nX@\n"), "{shown}");
    assert_has(&shown, "You win!\nNext is map 3 of 3: level10\nPlay again?");
    assert_has(&shown, "You win!\nThat was the last map of the pack.\nPlay again?");
}

#[test]
fn the_map_prompt_takes_a_folder() {
    let shown = with_pack().play("", "maze\npack\nright\ny\n");
    assert_eq!(headings(&shown), ["Map 1 of 3: First steps", "Map 2 of 3: The ^[ Cellar"]);
}

#[test]
fn a_save_goes_on_through_the_pack_and_opens_without_it() {
    let sandbox = with_pack();
    sandbox.play("maze pack", "right\ny\nright\nsave game\n");
    assert_eq!(headings(&sandbox.play("resume game", "right\ny\n")), ["Map 3 of 3: level10"]);
    fs::remove_dir_all(sandbox.path("pack")).unwrap();
    let shown = sandbox.play("resume game", "right\ny\n");
    assert_ends(&shown, "y\n\n1 3 2\nX.@\n\nEnter direction to move: \n");
}

#[test]
fn programs_get_each_map_in_turn() {
    let printed = with_pack().play("maze pack --json", "new\nnew\nnew\n");
    let boards = objects(&printed).into_iter().map(|it| it["view"]["board"][0].clone());
    assert_eq!(Vec::from_iter(boards), ["X@", "X.@", "X..@", "X@"]);
}

#[test]
fn a_bad_map_or_an_empty_folder_is_refused_before_play() {
    let sandbox = with_pack();
    assert_eq!(sandbox.play("maze check pack", "").lines().count(), 3);
    sandbox.write("pack/level3.txt", "1 2 1\nX.\n");
    assert_ends(&sandbox.error("maze pack", "", 1), "level3.txt: the map has no exit (@)\n");
    fs::create_dir(sandbox.path("empty")).unwrap();
    assert_has(&sandbox.error("maze empty", "", 1), "error: empty: this folder has no map");
}
