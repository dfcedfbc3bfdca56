//! `go gtp` and `reversi gtp`, against the protocol and the habits of controllers.

use crate::sandbox::{Sandbox, play};

/// Each line is a command, `->` and its reply.
#[track_caller]
fn converse(sandbox: &Sandbox, game: &str, dialogue: &str) {
    let pairs = dialogue.lines().filter_map(|line| line.split_once(" -> "));
    let (commands, replies): (Vec<&str>, Vec<&str>) = pairs.unzip();
    let shown = sandbox.play(&format!("{game} gtp --level easy --seed 1"), commands.join("\n"));
    assert_eq!(Vec::from_iter(shown.split_terminator("\n\n").map(str::trim_end)), replies);
}

fn go(dialogue: &str) {
    converse(&Sandbox::new(), "go", dialogue);
}

#[test]
fn lines_are_cleaned_and_ids_come_back() {
    let long = "x".repeat(70_000);
    let commands =
        format!("# hi\r\n \t\n7\tna\x07me # x\r\n#{long}\n8 {long}\n9 foo\n10\nquit\nname\n");
    let replies =
        "=7 cli-games\n\n?8 line too long\n\n?9 unknown command\n\n?10 unknown command\n\n= \n\n";
    assert_eq!(play("go gtp", commands), replies);
}

#[test]
fn every_listed_command_is_known_and_answered() {
    for game in ["go gtp", "reversi gtp"] {
        let listed = play(game, "list_commands");
        assert!(listed.lines().count() > 17);
        for name in listed[2..].split_whitespace() {
            let shown = play(game, format!("known_command {name}\n{name}\n"));
            assert!(shown.starts_with("= true\n\n") && !shown.contains("unknown"), "{name}");
        }
    }
}

#[test]
fn komi_outlasts_a_new_board_and_a_colour_may_move_twice() {
    go("protocol_version -> = 2
        known_command chess -> = false
        komi 5.5 -> =
        boardsize 5 -> =
        boardsize 25 -> ? unacceptable size
        boardsize five -> ? syntax error
        komi nan -> ? syntax error
        clear_board -> =
        final_score -> = W+5.5
        play B c3 -> =
        play black C4 -> =
        play w c3 -> ? illegal move
        play w f1 -> ? illegal move
        play w i1 -> ? syntax error
        play red a1 -> ? syntax error
        play w PASS -> =
        final_score -> = B+19.5
        undo -> =
        undo -> =
        undo -> =
        undo -> ? cannot undo");
}

#[test]
fn handicaps_follow_the_specification() {
    go("boardsize 19 -> =
        fixed_handicap 10 -> ? invalid number of stones
        fixed_handicap 7 -> = D4 Q4 D10 K10 Q10 D16 Q16
        undo -> ? cannot undo
        place_free_handicap 2 -> ? board not empty
        boardsize 9 -> =
        set_free_handicap a1 a1 -> ? bad vertex list
        set_free_handicap a1 pass -> ? bad vertex list
        set_free_handicap a1 k1 -> ? bad vertex list
        set_free_handicap a1 -> ? bad vertex list
        set_free_handicap a1 b2 -> =
        play w b2 -> ? illegal move
        clear_board -> =
        place_free_handicap 3 -> = C3 C7 G7");
    assert_eq!(play("go gtp", "boardsize 19\nplace_free_handicap 20\n").split(' ').count(), 22);
}

#[test]
fn a_loaded_game_is_scored_and_its_dead_stones_listed() {
    let sandbox = Sandbox::new();
    sandbox.write("G.sgf", "(;SZ[7]KM[0.5]AB[da:dg][ab:cb][af:cf]AW[ea:eg][fb:gb][ff:gf];W[ad])");
    converse(
        &sandbox,
        "go",
        "loadsgf none -> ? cannot load file
        loadsgf G.sgf -> =
        final_status_list dead -> = A4
        final_status_list seki -> =
        final_status_list odd -> ? syntax error
        final_score -> = B+6.5
        loadsgf G.sgf 1 -> =
        final_status_list dead -> =",
    );
}

#[test]
fn the_kgs_commands_set_rules_and_clocks_and_clear_dead_stones() {
    let sandbox = Sandbox::new();
    sandbox.write("g", "(;SZ[5]KM[0.5]AB[da:de][ab:cb][ad:cd]AW[ac:bc])");
    converse(
        &sandbox,
        "go",
        "kgs-rules new_zealand -> =
        kgs-rules chess -> ? unknown rules
        kgs-time_settings none -> =
        kgs-time_settings absolute 600 -> =
        kgs-time_settings canadian 600 300 25 -> =
        kgs-time_settings byoyomi 600 30 5 -> =
        kgs-time_settings byoyomi 600 -> ? syntax error
        kgs-rules japanese -> =
        loadsgf g -> =
        reg_genmove b -> = pass
        kgs-genmove_cleanup b -> = C3
        kgs-genmove_cleanup b -> = pass",
    );
}

#[test]
fn a_generated_move_is_played_and_a_clock_cuts_it_short() {
    let commands = "boardsize 19\ntime_settings 0 1 100000\ngenmove b\nshowboard\nundo\nundo\n";
    let shown = play("go gtp --level best", commands);
    assert!(shown.contains("(X)") && shown.ends_with("\n\n= \n\n? cannot undo\n\n"), "{shown}");
}

#[test]
fn a_forced_pass_in_reversi_may_be_sent_or_left_out() {
    let squares = "e6 f6 c4 c5 c6 d6 g7 f4 g4 g6 e7 h8 h6 g5 g8 f8".split(' ');
    let moves =
        squares.zip(["b", "w"].iter().cycle()).map(|(at, side)| format!("play {side} {at} -> =\n"));
    let dialogue = format!(
        "boardsize 9 -> ? unacceptable size
        play b pass -> ? illegal move
        play w e3 -> ? illegal move
        genmove w -> ? it is the other side's turn
        {}final_score -> ? cannot score
        genmove b -> = pass
        undo -> =
        play b pass -> =
        undo -> =
        play w b4 -> =",
        String::from_iter(moves)
    );
    converse(&Sandbox::new(), "reversi", &dialogue);
}

#[test]
fn a_controller_can_ask_which_game_it_is_and_what_it_has_cost() {
    converse(
        &Sandbox::new(),
        "reversi",
        "list_games -> = Othello
        set_game Othello -> =
        set_game reversi -> =
        set_game Go -> ? unsupported game",
    );
    go("list_games -> = Go
        set_game Go -> =
        set_game Othello -> ? unsupported game");
    let shown = play("go gtp --level medium", "cputime\nboardsize 19\ngenmove b\ncputime\n");
    let times =
        Vec::from_iter(shown.split_whitespace().filter_map(|word| word.parse::<f64>().ok()));
    assert!(matches!(times[..], [before, after] if before < after), "{shown}");
}
