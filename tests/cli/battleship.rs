//! Playing Battleship, and its `bench` command.

use crate::sandbox::{Sandbox, assert_ends, assert_has, play};

fn play_on(enemy: &str, input: &str) -> String {
    let fields =
        format!("game: battleship\nplayed: 0\nseed: 1\nplayer 1: human\nplayer 2: {enemy}");
    let fleet = "a1 down, b1 down, c1 down, d1 down, e1 down";
    let save = format!("cli-games save 1\n{fields}\n[start]\n{fleet}\n{fleet}\n[moves]\nend");
    Sandbox::new().write("game", save).play("resume game", input)
}

#[test]
fn the_enemys_fleet_is_hidden_and_a_sunk_ship_is_named() {
    let shown = play_on("easy", "e1\ne1\nk1\ne2\n");
    assert_has(&shown, "\n 1 . . . . . . . . . .       1 A B C S D . . . . .\n");
    assert_has(&shown, "Your shot at e1 hit.\n");
    assert_has(&shown, "e1\nYou have already shot at e1. Try again!\n");
    assert_has(&shown, "k1\nPlease enter a square from a1 to j10!\n");
    assert_has(&shown, "Your shot at e2 sank the enemy's destroyer.\n");
    assert_has(&shown, "Enemy ships afloat: 5 4 3 3  Yours: ");
    assert_eq!(shown.matches("Player 2 shoots at ").count(), 2);
}

#[test]
fn the_fleet_can_be_rearranged_until_the_first_shot() {
    let shown = play_on(
        "easy",
        "place d a5 across\nplace destroyer j1 across\nplace\nplace D i1 across\nj10\nshuffle\n",
    );
    assert_has(&shown, "The carrier is in the way!\n");
    assert_has(&shown, "The destroyer would stick out of the grid there!\n");
    assert_has(&shown, "place\nPlease enter a ship, a square and a way");
    assert_has(&shown, " 1 A B C S . . . . D D\n");
    assert_has(&shown, "shuffle\nShips cannot move after the first shot!\n");
}

#[test]
fn either_side_can_win() {
    let shots = |columns: &[(char, u8)]| -> String {
        columns
            .iter()
            .flat_map(|&(column, rows)| (1..=rows).map(move |row| format!("{column}{row}\n")))
            .collect()
    };
    let won = play_on("easy", &shots(&[('a', 5), ('b', 4), ('c', 3), ('d', 3), ('e', 2)]));
    assert_ends(&won, "You sank the enemy's fleet in 17 shots. You win!\nPlay again? (y/n): \n");
    let lost = play_on(
        "best",
        &shots(&['j', 'i', 'h', 'g', 'f', 'e', 'd', 'c', 'b'].map(|column| (column, 10))),
    );
    assert_has(&lost, " shots. You lose!\n");
    assert_has(&lost, "\n 5 A ");
}

#[test]
fn a_watcher_takes_over_only_the_fleet_that_is_shown() {
    for seed in 1..5 {
        let every_square: String = ('a'..='j')
            .flat_map(|column| (1..=10).map(move |row| format!("{column}{row}\n")))
            .collect();
        let shown = play(
            &format!("battleship --player1 easy --seed {seed}"),
            format!("undo\nundo\n{every_square}"),
        );
        assert!(!shown.split_once("Paused.").unwrap().1.contains("Player 1 shoots"));
    }
}

#[test]
fn a_hint_shows_its_odds() {
    assert_has(&play_on("easy", "a1\na2\nb1\nc1\nhint\n"), ", which hits with a chance of ");
}

#[test]
fn bench_repeats_with_its_seed_on_any_threads() {
    let mean = |threads: u8| {
        let shown = play(&format!("battleship bench --games 40 --seed 1 --threads {threads}"), "");
        shown.lines().find(|line| line.starts_with("mean shots: 4")).unwrap().to_owned()
    };
    assert_eq!(mean(1), mean(2));
}

#[cfg(unix)]
#[test]
fn the_computer_takes_a_saved_programs_seat_unless_it_is_named_again() {
    let sandbox = Sandbox::new();
    let bot = "exec:while read -r line; do echo j10; done";
    sandbox.run_with("battleship --seed 1 --player2", bot, "save game\n");
    let shown = sandbox.play("resume game", "a1\nmoves\nsave again\n");
    assert_has(&shown, "2 moves so far: a1, ");
    assert_has(&sandbox.read("again"), "player 2: medium\n");
    assert_has(&sandbox.run_with("resume game --player2", bot, "a1\nmoves\n").stdout, "a1, j10.");
}
