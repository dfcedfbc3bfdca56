//! The menu, arguments, input of every kind, and the ways a run ends.

use std::io::{self, Read, Write};
use std::process::Stdio;

use crate::sandbox::{Sandbox, assert_ends, assert_has, lines_of, play};

#[test]
fn the_menu_takes_a_number_or_a_name_with_options() {
    for (choice, start) in [
        ("1", ".......\n"),
        (" Connect4 --player1 easy", ".......\n"),
        ("2", " 1  example"),
        ("maze example", "6 7 12\n"),
        ("3", "Watch the AI play?"),
        ("2048 --TARGET 8", "Watch the AI play?"),
    ] {
        assert_has(
            &play("", format!("{choice}\n")),
            &format!("Choose a game: {choice}\n\n{start}"),
        );
    }
}

#[test]
fn a_wrong_choice_gets_one_line_and_the_prompt_again() {
    for choice in ["", "0", "99", "chess", "1 --player2 nobody", "undo", "maze generate"] {
        let shown = play("", format!("{choice}\n"));
        let (_, after) = shown.split_once(&format!("Choose a game: {choice}\n")).unwrap();
        assert_eq!(after.lines().skip(1).collect::<Vec<_>>(), ["Choose a game: "], "{shown}");
    }
    assert_ends(
        &play("", "maze lost.txt\n"),
        "error: lost.txt: no such file or folder\nChoose a game: \n",
    );
}

#[test]
fn options_typed_at_the_menu_last_for_that_choice() {
    let shown = play("", "1 --narrate\nmenu\n1\n");
    let (narrated, plain) = shown.split_once("move: menu").unwrap();
    assert!(!narrated.contains(".......") && plain.contains("......."));
}

#[test]
fn q_gives_up_and_then_leaves() {
    assert_ends(&play("", "q\n1\n"), "Choose a game: q\n");
    assert_ends(&play("connect4", "q\nq\ny\n"), "move: q\nPlay again? (y/n): q\n");
    assert_ends(&play("", "1\nq\nEXIT\n"), "move: q\nPlay again? (y/n/menu): EXIT\n");
    assert_ends(&play("connect4", "menu\n"), "Choose a game: \n");
}

#[test]
fn play_again_takes_yes_or_no() {
    let shown = play("connect4", "4\nq\nmaybe\n\nhint\n YES \nq\nNo\n4\n");
    let asked = "Play again? (y/n): ";
    assert_has(
        &shown,
        &format!("{asked}maybe\nPlease enter y or n!\n{asked}\nPlease enter y or n!\n"),
    );
    assert_has(
        &shown,
        &format!("hint\nNo game is under way.\n{asked} YES \n\n{}", ".......\n".repeat(6)),
    );
    assert_ends(&shown, &format!("{asked}No\n"));
}

#[test]
fn help_has_examples_and_the_version_is_the_packages() {
    for arguments in ["--help", "connect4 --help", "maze -h", "help 2048"] {
        assert_has(&play(arguments, ""), "Examples:\n  cli-games");
    }
    assert_eq!(play("--version", ""), concat!("cli-games ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn bad_usage_exits_2_without_control_codes() {
    for arguments in
        ["chess", "--seed x", "--seed -1", "2048 --target 100", "connect4 --player1 \x1b[2J"]
    {
        let error = Sandbox::new().error(arguments, "", 2);
        assert!(error.starts_with("error: ") && !error.contains('\x1b'), "{error}");
    }
}

#[test]
fn a_seed_repeats_a_run_and_help_shows_each_games_own() {
    let input = "n\nwasd\nq\ny\nn\nwasd\nhelp\n";
    let shown = play("2048 --seed 5", input);
    assert_eq!(shown, play("--seed 5 2048", input));
    assert_ne!(shown, play("2048 --seed 6", input));
    assert_ne!(play("2048", input), play("2048", input));

    let seed = shown.split("seed is ").nth(1).unwrap().split('.').next().unwrap();
    let boards = |text: &str| {
        text.lines().filter(|line| line.starts_with("    ")).take(20).collect::<String>()
    };
    let second_game = shown.split("Play again?").nth(1).unwrap();
    assert_eq!(
        boards(second_game),
        boards(&play(&format!("2048 --seed {seed}"), "n\nwasd\nhelp\n"))
    );
}

#[test]
fn unreadable_lines_are_invalid_and_echoed_harmlessly() {
    let long = format!("4{}", " ".repeat(70_000));
    let shown = play("connect4", [b"4\xff\n\x1b[2J\x07\n", long.as_bytes(), b"\n4"].concat());
    assert_eq!(shown.matches("Please enter a valid column!\n").count(), 3);
    assert_has(&shown, "move: ^[[2J^G\n");
    assert!(shown.len() < 1000);
    assert_ends(&shown, "...X...\n\nEnter player 2's move: \n");
}

#[test]
fn a_prompt_is_flushed_before_the_program_waits() {
    let sandbox = Sandbox::new();
    let mut child =
        sandbox.command("2048").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut prompt = [0; 26];
    child.stdout.as_mut().unwrap().read_exact(&mut prompt).unwrap();
    assert_eq!(&prompt, b"Watch the AI play? (y/n): ");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_stdout_exits_0_in_silence() {
    let sandbox = Sandbox::new();
    for arguments in ["", "--help", "connect4", "2048", "maze generate", "maze solve example"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut command = sandbox.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"y\n").ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stdout_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Sandbox::new().command("maze generate").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"error: stdout: the disk is full\n");
}

#[test]
fn a_piped_run_writes_no_files() {
    let sandbox = Sandbox::new();
    sandbox.play("", format!("1\n{}menu\n2\n\nleft\nmenu\n3\nn\nwasd\n", lines_of("4455")));
    assert!(sandbox.files().is_empty() && !sandbox.state_folder().exists());
}

#[test]
fn help_starts_with_play_and_hides_what_only_developers_use() {
    let help = play("--help", "");
    assert!(help.find("Choose a game").unwrap() < help.find("Commands:").unwrap());
    let hidden = ["connect4 book", "2048 train", "tetris tune", "reversi train", "go train"];
    for (game, command) in hidden.map(|it| it.split_once(' ').unwrap()) {
        assert!(!play(&format!("{game} --help"), "").contains(&format!("  {command} ")), "{game}");
        let own_help = Sandbox::new().run(&format!("{game} {command} --help"), "").stdout;
        let is_there = own_help.contains(&format!("cli-games {game} {command}"));
        assert_eq!(is_there, cfg!(feature = "training"), "{game}");
    }
}

#[test]
fn what_works_at_the_menu_works_as_arguments() {
    for (typed, meant) in [
        ("sudoku hard --seed 1", "sudoku --level hard --seed 1"),
        ("--seed 1 4 HARD", "sudoku --level hard --seed 1"),
        ("Connect 4 3 --SEED 4", "connect4 --level 3 --seed 4"),
        ("minesweeper expert --mines 5 --seed 1", "minesweeper --level expert --mines 5 --seed 1"),
        ("go --size 5 easy --seed 1", "go --size 5 --level easy --seed 1"),
        ("practice sudoku hard --seed 1", "practice sudoku --level hard --seed 1"),
    ] {
        let shown = play(meant, "4\n");
        assert_eq!(play(typed, "4\n"), shown, "{typed}");
        if !typed.starts_with('-') {
            assert_ends(&play("", format!("{typed}\n4\n")), &shown);
        }
    }
    let sandbox = Sandbox::new();
    assert_has(&sandbox.write("easy", "1 3 2\nX.@\n").play("maze easy", ""), "X.@");
}
