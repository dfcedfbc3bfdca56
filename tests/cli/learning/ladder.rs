//! Numbered levels, and `auto`.

use crate::sandbox::{Sandbox, assert_has, play};

#[test]
fn a_named_level_plays_as_its_number_does() {
    for (game, pairs) in [
        ("connect4", &[("easy", 1), ("medium", 5), ("hard", 8), ("best", 11)][..]),
        ("reversi", &[("easy", 1), ("medium", 6), ("hard", 12)]),
        ("go --size 5", &[("easy", 1), ("medium", 5), ("hard", 9)]),
    ] {
        for (name, number) in pairs {
            let game =
                |level: &str| play(&format!("{game} --player1 easy --level {level} --seed 1"), "");
            assert_eq!(game(name), game(&number.to_string()));
        }
    }
}

#[test]
fn each_low_level_beats_the_one_below_but_not_always() {
    for (game, top) in [("connect4", 6), ("reversi", 8)] {
        for level in 2..=top {
            let series = format!(
                "match {game} --player1 {level} --player2 {} --games 300 --seed 7",
                level - 1
            );
            let printed = play(&series, "");
            let rate = printed.split_once("win rate: ").unwrap().1.split('%').next().unwrap();
            assert!((60.0..=90.0).contains(&rate.parse::<f64>().unwrap()), "{series}: {rate}");
        }
    }
}

#[test]
fn a_number_is_refused_where_there_is_no_such_level() {
    let sandbox = Sandbox::new();
    for arguments in [
        "connect4 --level 12",
        "reversi --player1 16",
        "go --level 0",
        "go gtp --level 12",
        "battleship --level 2",
        "battleship --player2 auto",
        "2048 --player1 2",
        "match reversi --player1 easy --player2 auto",
    ] {
        assert!(sandbox.error(arguments, "", 2).starts_with("error: "), "{arguments}");
    }
    assert_has(&play("connect4", "computer 12\n"), "Please enter a level from 1 to 11!\n");
}

#[test]
fn a_number_works_at_the_menu_at_the_prompt_and_in_a_save() {
    let sandbox = Sandbox::new();
    let shown = sandbox.play("", "reversi 3\nsave a\nlevel 14\nsave b\n");
    assert_has(&shown, "The computer is now player 2, at level 14.\n");
    sandbox.play("resume b", "save c\n");
    assert_has(&sandbox.read("a"), "player 2: 3\n");
    assert_has(&sandbox.read("c"), "player 2: 14\n");
}

#[test]
fn auto_goes_down_after_a_loss_and_learns_nothing_from_a_helped_win() {
    let sandbox = Sandbox::new();
    sandbox.play("connect4 --level auto --seed 1", "save a\nai best\ny\nsave b\n1\nq\ny\nsave c\n");
    for (save, level) in [("a", 2), ("b", 2), ("c", 1)] {
        assert_has(&sandbox.read(save), &format!("player 2: {level}\n"));
    }
}
