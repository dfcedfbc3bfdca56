//! Playing the maze: its endings, its input, map files and the map prompt.

use crate::sandbox::{EXAMPLE, EXAMPLE_ROUTE, Sandbox, assert_ends, assert_has, play};

const WON: &str = "You reached the exit. You win!\n";
const LOST: &str = "You ran out of moves. You lose!\n";
const AGAIN: &str = "Play again? (y/n): ";

#[test]
fn the_last_move_wins_and_the_player_stands_on_the_exit() {
    let shown = play("maze example", EXAMPLE_ROUTE);
    let board = "#...#.X\n#.#####\n#.....#\n#######\n";
    assert_ends(&shown, &format!("{board}\nNumber of moves left: 0\n{WON}{AGAIN}\n"));
    assert_eq!(shown.matches("Enter direction").count(), 1);
    assert_eq!(shown.matches("Number of moves left").count(), 12);
}

#[test]
fn bumps_cost_moves_and_those_after_the_end_are_dropped() {
    let shown = play("maze example", "DOWN 4096 left\ny\n");
    let opening = format!("{EXAMPLE}\nEnter direction to move: \n");
    assert_ends(
        &shown,
        &format!("#...X.#\n#######\n\nNumber of moves left: 0\n{LOST}{AGAIN}y\n\n{opening}"),
    );
}

#[test]
fn a_map_with_no_moves_is_lost_at_once() {
    assert_eq!(play("maze", "1 2 0\nX@\n"), format!("1 2 0\nX@\n\n{LOST}{AGAIN}\n"));
}

#[test]
fn a_line_with_anything_invalid_plays_nothing() {
    for line in ["left nowhere", "l", "left 0", "left 4097", "", "computer"] {
        let refusal =
            format!("{line}\nPlease enter a valid direction!\nEnter direction to move: \n");
        assert_eq!(
            play("maze example", format!("{line}\n")),
            format!("{EXAMPLE}\nEnter direction to move: {refusal}")
        );
    }
}

#[test]
fn arrow_keys_move_and_undo_takes_back_one_step_of_a_line() {
    let shown = play("maze example", "\x1b[D\x1bOD\nundo\n");
    assert_has(&shown, "move: ^[[D^[OD\n");
    assert_ends(
        &shown,
        "#..X..#\n#######\n\nNumber of moves left: 11\nEnter direction to move: \n",
    );
}

#[test]
fn a_hint_gives_the_next_step_and_whether_the_moves_suffice() {
    let shown = play("maze example", "hint\nright\nhint\n");
    assert_has(&shown, "Hint: go left.\nThe exit is 12 moves away and you have 12: just enough.\n");
    assert_has(&shown, "The exit is 13 moves away and you have 11: not enough, 2 short.\n");
    assert_has(
        &play("maze", "1 2 3\nX@\nhint\n"),
        "1 move away and you have 3: enough, with 2 to spare.\n",
    );
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{}", EXAMPLE.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let sandbox = Sandbox::new();
    for content in [
        EXAMPLE.replace('\n', "\r\n").into_bytes(),
        EXAMPLE.replace('\n', "\r").into_bytes(),
        EXAMPLE.replace('\n', " \t\n\n").into_bytes(),
        format!("\u{feff}{}", EXAMPLE.trim_end()).into_bytes(),
        [b"Caf\xe9 maze\n", EXAMPLE.as_bytes()].concat(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let shown = sandbox.write("map", &content).play("maze map", "");
        assert_eq!(shown, format!("{EXAMPLE}\nEnter direction to move: \n"), "{content:?}");
    }
}

#[test]
fn a_bad_map_exits_1_with_its_name_line_and_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.txt", "1 3 5\nX?@\n").write("long.txt", "#".repeat(100_000));
    for (arguments, input, error) in [
        (
            "maze bad.txt",
            "",
            "bad.txt: line 2: unknown character '?' in column 2; a map has only # . X and @",
        ),
        ("maze long.txt", "", "long.txt: line 1: the line is over 64 KiB"),
        ("maze lost.txt", "", "lost.txt: no such file or folder"),
        ("maze", "1000000000 7 12\n", "stdin: line 1: too many rows: the limit is 4096"),
        ("maze solve", "1 2 3\nX.\n", "stdin: the map has no exit (@)"),
    ] {
        assert_eq!(sandbox.error(arguments, input, 1), format!("error: {error}\n"));
    }
}

#[test]
fn the_map_prompt_takes_a_number_a_name_a_path_a_paste_or_random() {
    let sandbox = Sandbox::new();
    sandbox.write("My Map.txt", "1 3 7\nX.@");
    for (typed, header) in [
        ("", "6 7 12"),
        ("2", "7 13 36"),
        ("Garden", "7 13 36"),
        ("My Map.txt", "1 3 7"),
        ("'My Map.txt'", "1 3 7"),
        ("2 2 5\nX.\n#@", "2 2 5"),
        ("random", "13 27 "),
        ("random hard", "19 45 "),
    ] {
        let shown = sandbox.play("", format!("maze\n{typed}\nq\ny\n"));
        assert_has(&shown, &format!("Choose a map (Enter = example): {typed}\n\n{header}"));
        assert_ends(&shown, "Choose a map (Enter = example): \n");
    }
}

#[test]
fn a_wrong_choice_of_map_gets_one_line_and_the_prompt_again() {
    for (typed, message) in [
        ("0", "Please enter a map's number, from 1 to 9!"),
        ("random best", "Please enter easy, medium or hard as the level!"),
        ("lost.txt", "error: lost.txt: no such file or folder"),
        (
            "3 2 1\nX?\n..\n..",
            "error: pasted map: line 2: unknown character '?' in column 2; a map has only # . X and @",
        ),
        ("hint", "No game is under way."),
        (
            "3 2 5\nX#.\n..\n.@",
            "error: pasted map: line 2: this row has 3 columns, but the header says 2",
        ),
    ] {
        let shown = play("", format!("maze\n{typed}\n"));
        assert_ends(&shown, &format!("{typed}\n{message}\nChoose a map (Enter = example): \n"));
    }
}

#[test]
fn each_built_in_map_is_won_by_its_route_and_offers_the_next() {
    let names =
        ["example", "garden", "rooms", "spiral", "fork", "city", "caves", "keep", "labyrinth"];
    let routes = names.map(|name| format!("\n{}y\n", play(&format!("maze solve {name}"), "")));
    let shown = play("", format!("maze\n{}", routes.concat()));
    assert_eq!(shown.matches(WON).count(), names.len());
    let offers: Vec<_> =
        shown.split("(Enter = ").skip(1).map(|rest| rest.split(')').next().unwrap()).collect();
    assert_eq!(offers, [&names[..], &["example"]].concat());
}
