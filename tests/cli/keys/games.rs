//! Each game's own keys and picture.

use super::{DOWN, LEFT, RIGHT, UP, click, moves, start, wait_for_more_moves};
use crate::sandbox::{Sandbox, assert_has};
use crate::terminal::Terminal;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn background(terminal: &Terminal, (row, column): (u16, u16)) -> vt100::Color {
    terminal.screen().cell(row, column).unwrap().bgcolor()
}

#[test]
fn connect4_drops_by_digit_arrow_and_click_and_reviews() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4");
    let (row, column) = terminal.find(" 7 ");
    terminal.press(&format!("1{LEFT}\r{DOWN}{}", click(0, (row + 5, column + 1))));
    assert_eq!(moves(&mut terminal, &sandbox), ["1", "3", "3", "7"]);
    terminal
        .see("uuuu4444444", "Column 4 is full!")
        .see("uuuuuu4433221", "X wins!")
        .see("v", "X played column 3, which threw");
}

#[test]
fn connect4_fits_its_smallest_and_largest_boards_and_takes_only_their_digits() {
    for (size, last, played) in
        [("4 --cols 4", 4, &["1", "4"][..]), ("8 --cols 9", 9, &["9", "1", "9"])]
    {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &format!("connect4 --rows {size}"));
        terminal.see("", &format!("1-{last} drop"));
        let (row, column) = terminal.find(&format!(" {last} "));
        terminal.press(&format!("91{}", click(0, (row + 2, column + 1))));
        assert_eq!(moves(&mut terminal, &sandbox), played);
    }
}

#[test]
fn the_ai_of_2048_can_be_watched_sped_up_paused_and_taken_over() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "2048 --seed 1 --level easy --target 64 --delay 600000");
    terminal
        .see("i", "AI, speed 1 ")
        .see("+", "speed 2 ")
        .see("p", "Paused")
        .see("p", "AI, speed 2 ");
    terminal.see(&format!("a{DOWN}"), "Turn: 2").see("", "i watch the AI");
    terminal
        .see("i++++++", "Press c to play on.")
        .see("-------c", "AI, speed 1 ")
        .see("i", "i watch the AI");
}

#[test]
fn the_ai_obeys_keys_at_top_speed_too() {
    let sandbox = Sandbox::new();
    let arguments = "2048 --keys --seed 1 --target 131072 --player1 best --delay 0";
    let mut terminal = Terminal::in_window(sandbox.command(arguments));
    terminal.see("", "AI plays").see("p", "Paused").see("p", "p pause").see("i", "i watch the AI");
}

#[test]
fn a_double_click_plays_one_move() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "connect4 --level easy --seed 1");
    let (row, column) = terminal.find(" 3 ");
    terminal.see(&click(0, (row + 5, column + 1)).repeat(2), "Player 2 plays");
    assert_eq!(moves(&mut terminal, &sandbox).len(), 2);
}

#[test]
fn a_large_maze_keeps_its_player_in_view_and_tells_where_the_exit_is() {
    let sandbox = Sandbox::new();
    let open = format!("{}\n", ".".repeat(200)).repeat(58);
    sandbox.write("open", format!("60 200 999\nX{0}\n{open}{0}@\n", ".".repeat(199)));
    let mut terminal = start(&sandbox, "maze open");
    for (steps, bearing) in
        [(RIGHT.repeat(150), "59 down and 49 right"), (DOWN.repeat(55), "4 down and 49 right")]
    {
        assert_eq!(terminal.see(&steps, bearing).settle("").text().matches('X').count(), 1);
    }
    let (row, column) = terminal.find("X");
    terminal.see(&click(0, (row, column - 6)), "4 down and 50 right");
}

#[test]
fn sudoku_has_a_pencil_fills_marks_and_lights_the_digit_under_the_cursor() {
    let sandbox = Sandbox::new();
    let mut terminal = start(sandbox.write("puzzle", PUZZLE), "sudoku puzzle");
    terminal.see("p15", "1   5");
    assert_eq!(moves(&mut terminal, &sandbox), ["mark e5 1", "mark e5 5"]);
    terminal.see("f", "12 4");
    assert_eq!(moves(&mut terminal, &sandbox).len(), 2 + 50);
    terminal.settle("u1p\r");
    assert_eq!(moves(&mut terminal, &sandbox)[2..], ["mark e5 1", "e5 5"]);

    let (row, column) = terminal.find("5   3");
    assert_ne!(background(&terminal, (row, column)), background(&terminal, (row, column + 4)));
    terminal.settle(UP);
    assert_eq!(background(&terminal, (row, column)), background(&terminal, (row, column + 4)));
}

#[test]
fn the_squares_that_a_message_names_are_marked() {
    let sandbox = Sandbox::new();
    let mut terminal = start(sandbox.write("puzzle", PUZZLE), "sudoku puzzle");
    let seven = terminal.find("7");
    let plain = background(&terminal, seven);
    terminal.see("7", "the 7 at e1").settle("");
    let marked = background(&terminal, seven);
    assert_ne!(marked, plain);
    terminal.see("h", "Hint 1").see("h", "Hint 2").see("h", "Hint: ").settle("");
    let square = terminal.rows()[0].split_whitespace().last().unwrap().to_owned();
    assert_has(&terminal.text(), &format!(" {square} can"));
    assert_ne!(background(&terminal, seven), marked);
}

#[test]
fn minesweeper_flags_chords_times_and_shows_odds() {
    let sandbox = Sandbox::new();
    let header = "cli-games save 1\ngame: minesweeper\nplayed: 1\nseed: 1\nrows: 3\ncolumns: 4\nmines: 2\nno guess: false";
    sandbox.write("game", format!("{header}\n[moves]\na1 mines c2 d3\nend"));
    let mut terminal = start(&sandbox, "resume game");
    terminal.see(&format!("o{RIGHT}"), "100.0%").see(UP, "  0.0%").see("", "Time 0:01+");
    let (row, column) = terminal.find("!");
    terminal.see(&click(2, (row, column)), "Mines left: 1").see("\r", "has a flag");
    let [covered, number] = [(row, column + 15), (row, column - 15)];
    terminal.see(&format!("{}mo", click(1, covered)), " ? ").press(&click(1, number));
    assert_eq!(moves(&mut terminal, &sandbox)[1..], ["flag c2", "mark d2", "chord b2"]);
}

#[test]
fn battleship_moves_and_turns_a_ship_before_the_first_shot() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "battleship --seed 3");
    terminal.see(
        ":fleet a1 across, a3 across, a5 across, a7 across, a9 across\r\t\rt\r",
        "is in the way!",
    );
    terminal.see("h", "First put your carrier down");
    terminal.see(&format!("{}\r", RIGHT.repeat(12)), "pick up");
    assert_has(&moves(&mut terminal, &sandbox)[1], "fleet j1 down, a3 across");
    let own = terminal.see("\t\t\t\t\t\r", "The enemy's shot").settle("").find("B  B");
    terminal.press(&click(0, own));
    assert_eq!(moves(&mut terminal, &sandbox).len(), 4);
}

#[test]
fn reversi_shows_its_legal_moves_and_tab_goes_to_them() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "reversi --player2 human");
    assert_eq!(terminal.rows()[1..23].concat().matches('*').count(), 4);
    terminal.press("\t\r\t\r");
    assert_eq!(moves(&mut terminal, &sandbox), ["f5", "d6"]);
}

#[test]
fn go_warns_of_atari_and_marks_dead_stones_at_the_cursor() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "go --size 5 --player2 human");
    terminal.see(&format!(":a1\r:a2\r{UP}{UP}"), "Atari: Black's stone on A1").see("", "●!");
    terminal.see("\rpp", "dead or alive").settle("\r");
    assert_eq!(moves(&mut terminal, &sandbox).last().unwrap(), "mark c5");
    terminal.see("d", "wins by");
}

#[test]
fn go_shows_an_estimate_until_the_next_move() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "go --size 5 --player2 human");
    terminal.see("\re", "Estimate: Black leads").press(&format!("{UP}\r"));
    terminal.wait_until(|terminal| !terminal.text().contains("Estimate"));
}

#[test]
fn life_draws_anywhere_in_its_window_and_runs_in_half_blocks() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "life");
    terminal.see("c", "Population: 0").press(&click(0, (1, 0)));
    terminal.see(&format!("{RIGHT} {RIGHT} "), "Population: 3").settle("");
    assert_eq!(terminal.rows()[1].trim_end(), "▀▀▀");
    terminal.see("u", "Population: 2").see("rn", "Generation: 1 ").see("p+", "Speed: 25");
    terminal.wait_until(|terminal| !terminal.text().contains("Generation: 1 ")).see("p", "p run");
    terminal.see("fz", "██").see("xx", "Scale: 1:2");
}

#[test]
fn life_stops_running_when_its_pattern_has_died_out() {
    let sandbox = Sandbox::new();
    start(&sandbox, "life diehard").see("+++++p", "has died out").see("", "p run");
}

#[test]
fn life_names_a_classic_only_while_it_is_loaded() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "life");
    for keys in ["u", ":load acorn\r"] {
        assert!(!terminal.see("l", "Loaded").settle(keys).text().contains("Loaded"));
    }
}

#[test]
fn the_clock_of_minesweeper_runs_on_behind_the_command_line() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "minesweeper --level expert --seed 1");
    terminal.see("\r:~", ":~");
    std::thread::sleep(std::time::Duration::from_secs(1));
    assert!(!terminal.see("\x15\rqy", "You gave up").text().contains("Time 0:00"));
}

#[test]
fn tetris_shows_its_whole_well_in_a_low_or_narrow_window() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "tetris");
    terminal.see(" :undo\r", "Paused.");
    for (rows, columns) in [(23, 80), (22, 80), (24, 50), (23, 44)] {
        terminal.resize(5, 80);
        terminal.see("", "too small").resize(rows, columns);
        assert_eq!(terminal.see("", "Hold").settle("").text().matches('│').count(), 2 * 20);
    }
}

#[test]
fn tetris_falls_and_locks_by_itself_and_resumes_paused() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "tetris --seed 1 --mode sprint");
    terminal.see("v", "##").see("p", "Paused.");
    let played = moves(&mut terminal, &sandbox);
    assert!(played.last().unwrap().starts_with("x +"), "{played:?}");
    terminal.press(&format!("{LEFT}c"));
    assert_eq!(moves(&mut terminal, &sandbox), played);

    let mut terminal = start(&sandbox, "resume now");
    terminal.see("", "Paused.").see("p", "Time 0:01+");
    assert_eq!(wait_for_more_moves(&mut terminal, &sandbox, played.len())[played.len()], "s");
    terminal.see(" u", "Paused.");
    assert_eq!(moves(&mut terminal, &sandbox), played);
}
