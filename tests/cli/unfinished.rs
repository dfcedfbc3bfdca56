//! Games on a terminal outlive the program.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::time::{Duration, Instant, SystemTime};

use crate::sandbox::{EXAMPLE_ROUTE, Sandbox, assert_ends, assert_has, objects};
use crate::terminal::Terminal;

const SIX_GAMES: [&str; 6] = ["6 moves", "5 moves", "4 moves", "3 moves", "2 moves", "1 move"];

/// A Connect 4 game that waits at its prompt after these moves.
pub fn under_way(sandbox: &Sandbox, moves: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox.command("connect4"));
    for column in moves.chars() {
        terminal.answer("move: ", &column.to_string());
    }
    terminal.wait_for(": ");
    terminal
}

/// Types the lines, which must end the program, and returns all that was shown.
fn played(sandbox: &Sandbox, arguments: &str, lines: &str) -> String {
    let mut terminal = Terminal::start(sandbox.shell(&format!("\"$0\" {arguments}; echo Gone.")));
    terminal.press(lines);
    terminal.wait_for("Gone.")
}

fn folder(sandbox: &Sandbox) -> PathBuf {
    sandbox.state_folder().join("cli-games/unfinished")
}

pub fn on_offer(sandbox: &Sandbox) -> Vec<String> {
    let listed = sandbox.play("resume", "");
    let counts = listed.lines().filter_map(|line| line.split(", ").nth(1));
    counts.map(str::to_owned).collect()
}

#[test]
fn the_menu_offers_a_killed_game_at_its_last_move() {
    let sandbox = Sandbox::new();
    drop(under_way(&sandbox, "455"));
    let mut terminal = Terminal::start(sandbox.command("--color never"));
    assert_has(
        &terminal.answer("Choose a game: ", "resume 1"),
        "resume 1     connect4, 3 moves, just now\n",
    );
    assert_ends(&terminal.answer("move: ", "1"), "....X..\n...XO..\n\nEnter player 2's move: ");
    terminal.wait_for("move: ");
    drop(terminal);
    assert_eq!(on_offer(&sandbox), ["4 moves"]);
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_game_that_new_leaves_stays_on_offer() {
    let sandbox = Sandbox::new();
    played(&sandbox, "connect4", "4\n5\nnew\n1\nquit\n");
    assert_eq!(on_offer(&sandbox), ["1 move", "2 moves"]);
}

#[test]
fn a_finished_game_is_not_offered() {
    let sandbox = Sandbox::new();
    drop(under_way(&sandbox, "1122334"));
    assert!(on_offer(&sandbox).is_empty());
}

#[test]
fn a_fresh_start_says_so_and_every_earlier_game_stays() {
    let sandbox = Sandbox::new();
    for count in 1..=6 {
        drop(under_way(&sandbox, &"444444"[..count]));
    }
    assert_has(
        &Terminal::start(sandbox.command("connect4")).wait_for("\n"),
        "your unfinished game",
    );
    assert_eq!(on_offer(&sandbox), SIX_GAMES);
    assert_eq!(
        sandbox.play("resume 6", ""),
        sandbox.play("resume", "6\n").split_once("6\n\n").unwrap().1
    );
    assert_has(&sandbox.error("resume 7", "", 1), "7: there is no such file or unfinished game");
}

#[test]
fn two_copies_keep_a_game_each() {
    let sandbox = Sandbox::new();
    let copies = [under_way(&sandbox, "1"), under_way(&sandbox, "77")];
    assert!(on_offer(&sandbox).is_empty(), "a game is not offered while it is played");
    drop(copies);
    assert_eq!(on_offer(&sandbox), ["2 moves", "1 move"]);
    assert_has(&sandbox.play("resume", "2\n"), "X......\n");
}

#[test]
fn an_unwritable_state_folder_gives_one_warning() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.state_folder(), "a file in the folder's place").unwrap();
    let mut terminal = Terminal::start(sandbox.command("connect4"));
    terminal.press("1\n1\n2\n2\n3\n3\n4\n");
    assert_eq!(terminal.wait_for("Player X wins!").matches("warning: cannot keep").count(), 1);
}

#[test]
fn a_game_has_one_entry_however_often_its_save_is_resumed() {
    let sandbox = Sandbox::new();
    played(&sandbox, "sudoku --seed 1", "mark a1 1\nmark b1 1\nmark c1 1\nundo\nquit\n");
    let sudoku = on_offer(&sandbox);
    played(&sandbox, "connect4", "1\n2\n3\n4\n5\nsave r.save\nquit\n");
    for _ in 0..5 {
        played(&sandbox, "resume r.save", "undo\nquit\n");
    }
    assert_eq!(on_offer(&sandbox), ["4 moves", &sudoku[0]]);
    played(&sandbox, "resume r.save", "6\n7\nquit\n");
    assert_eq!(on_offer(&sandbox), ["7 moves", &sudoku[0]]);
}

#[test]
fn going_another_way_from_a_save_spares_the_moves_since_and_finishing_does_not() {
    let sandbox = Sandbox::new();
    played(&sandbox, "connect4", "1\n1\nsave r.save\n2\n2\n3\n3\nquit\n");
    played(&sandbox, "resume r.save", "7\nquit\n");
    assert_eq!(on_offer(&sandbox), ["3 moves", "6 moves"]);
    played(&sandbox, "resume r.save", "2\n2\n3\n3\n4\nn\n");
    assert_eq!(on_offer(&sandbox), ["3 moves"]);
}

#[test]
fn glances_at_other_games_push_nothing_out_and_the_menu_stays_short() {
    let sandbox = Sandbox::new();
    played(&sandbox, "maze example", "left\nquit\n");
    for (game, lines) in [("connect4", "4\n4\nquit\n"), ("tetris", "x\nx\nquit\n")].repeat(4) {
        played(&sandbox, game, lines);
    }
    let shown = played(&sandbox, "", "resume all\nquit\n");
    let (menu, all) = shown.split_once("Choose a game: ").unwrap();
    assert_has(
        menu,
        "resume 9     maze, 1 move, just now\n    resume all   list these and 3 more\n",
    );
    assert_eq!(all.matches("just now").count(), 9);
}

#[test]
fn a_long_list_lines_up_and_leaves_the_menu_on_the_screen() {
    let sandbox = Sandbox::new();
    let others = [("maze example", "left"), ("tetris", "x"), ("life", ""), ("go", "e5")];
    let more = [("battleship", "a1"), ("reversi", "d3"), ("minesweeper --level expert", "e5")];
    for (game, line) in others.into_iter().chain(more).chain([("connect4", "4"); 5]) {
        played(&sandbox, game, &format!("{line}\nquit\n"));
    }
    let menu = Terminal::start(sandbox.command("")).wait_for("Choose a game: ");
    assert_has(&menu, "maze, 1 move, just now\n    resume all   list these and 4 more\n");
    assert_eq!(menu[menu.find(" 1  connect4").unwrap()..].lines().count(), 24);
    let list = played(&sandbox, "resume", "quit\n");
    assert_has(&list, "\n  9  go, 2 moves, just now\n 10  life, ");
}

#[test]
fn a_game_that_cannot_be_read_is_reported_and_left_alone() {
    let sandbox = Sandbox::new();
    played(&sandbox, "connect4", "4\nquit\n");
    let files = [
        ("cut", "cli-games save 1\ngame: connect4\npla", "the save is cut off"),
        ("empty", "", "the file is empty"),
        ("newer", "cli-games save 2\n", "line 1: the save has format 2, from a newer cli-games"),
    ];
    let path = |name| folder(&sandbox).join(format!("{name}.save"));
    files.iter().for_each(|(name, text, _)| fs::write(path(name), text).unwrap());
    for shown in [played(&sandbox, "", "1\n4\nquit\n"), sandbox.run("resume", "").stderr] {
        for (name, text, cause) in &files {
            assert_has(&shown, &format!("warning: cannot offer {}: {cause}", path(name).display()));
            assert_eq!(fs::read_to_string(path(name)).unwrap(), *text);
        }
    }
}

#[test]
fn the_newest_game_comes_first_when_the_clock_has_been_set_back() {
    let sandbox = Sandbox::new();
    for count in 1..=5 {
        drop(under_way(&sandbox, &"444444"[..count]));
    }
    let hour = Duration::from_secs(3600);
    for path in Vec::from_iter(fs::read_dir(folder(&sandbox)).unwrap().map(|e| e.unwrap().path())) {
        File::open(&path).unwrap().set_modified(SystemTime::now() + hour).unwrap();
        let name = path.file_name().unwrap().to_str().unwrap();
        let time = name.split('-').nth(1).unwrap();
        let later = time.parse::<u128>().unwrap() + hour.as_nanos();
        fs::rename(&path, path.with_file_name(name.replace(time, &later.to_string()))).unwrap();
    }
    played(&sandbox, "connect4", &("4\n".repeat(6) + "quit\n"));
    assert_eq!(on_offer(&sandbox), SIX_GAMES);
}

#[test]
fn a_won_2048_is_kept_until_playing_on_is_turned_down() {
    let sandbox = Sandbox::new();
    let mut terminal =
        Terminal::start(sandbox.command("2048 --seed 7 --target 8 --level easy --delay 0"));
    terminal.answer("(y/n): ", "y");
    terminal.wait_for(
        "Type continue to play on.\nTip: type review to see the moves that mattered.\nPlay again?",
    );
    drop(terminal);
    assert_eq!(on_offer(&sandbox).len(), 1);
    assert_has(&sandbox.play("resume", "\ncontinue\n"), "Type continue to play on.");
    played(&sandbox, "resume", "\nquit\n");
    assert_eq!(on_offer(&sandbox).len(), 1);
    played(&sandbox, "resume", "\nn\n");
    assert!(on_offer(&sandbox).is_empty());
}

#[test]
fn a_removed_state_folder_is_made_again_at_the_next_move_or_at_exit() {
    for (line, after, kept) in [("5", "move: ", "3 moves"), ("menu", "Choose a game: ", "2 moves")]
    {
        let sandbox = Sandbox::new();
        let mut terminal = under_way(&sandbox, "44");
        fs::remove_dir_all(sandbox.state_folder()).unwrap();
        terminal.press(&format!("{line}\n"));
        terminal.wait_for(after);
        drop(terminal);
        assert_eq!(on_offer(&sandbox), [kept]);
    }
}

#[test]
fn a_failed_write_is_tried_again_at_exit() {
    let sandbox = Sandbox::new();
    fs::write(sandbox.state_folder(), "a file in the folder's place").unwrap();
    let mut terminal = under_way(&sandbox, "4");
    terminal.wait_for("move: ");
    fs::remove_file(sandbox.state_folder()).unwrap();
    terminal.press("quit\n");
    assert_eq!(terminal.exit_code(), Some(0));
    assert_eq!(on_offer(&sandbox), ["1 move"]);
}

#[test]
fn new_state_folders_are_private() {
    let sandbox = Sandbox::new();
    drop(under_way(&sandbox, "4"));
    for made in folder(&sandbox).ancestors().take(3) {
        assert_eq!(made.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn the_same_moves_under_other_options_are_another_game() {
    let sandbox = Sandbox::new();
    played(&sandbox, "go --seed 1 --player2 human --komi 0.5", "c3\nquit\n");
    sandbox.play("go --seed 1 --player2 human", "c3\nsave game\n");
    played(&sandbox, "resume game", "e5\nquit\n");
    assert_eq!(on_offer(&sandbox), ["2 moves", "1 move"]);
}

#[test]
fn time_spent_thinking_outlasts_a_kill() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(sandbox.command("maze example"));
    terminal.answer("move: ", "left");
    terminal.wait_for("move: ");
    let kept_time = || {
        let paths = fs::read_dir(folder(&sandbox)).unwrap().map(|entry| entry.unwrap().path());
        let text = String::from_iter(paths.filter_map(|path| fs::read_to_string(path).ok()));
        text.split_whitespace().find_map(|word| word.strip_prefix("ms=")?.parse::<u64>().ok())
    };
    let (at_move, deadline) = (kept_time(), Instant::now() + Duration::from_secs(20));
    while kept_time() <= at_move {
        assert!(Instant::now() < deadline, "the kept time stands still");
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(terminal.unread, "");
    drop(terminal);
    played(&sandbox, "resume 1", &(EXAMPLE_ROUTE.replace("left 3", "left 2") + "n\n"));
    assert!(objects(&sandbox.play("history --json", ""))[0]["time"].as_f64() >= Some(1.0));
}
