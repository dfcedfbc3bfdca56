//! What must hold on the screen for every game in the menu.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{DOWN, LEFT, RIGHT, UP, click, games, moves, moves_in, start, wait_for_more_moves};
use crate::sandbox::{Sandbox, assert_ends};
use crate::terminal::Terminal;

/// Any keys and clicks but those that leave the game, hand it over or take long.
fn random_keys(seed: u64, count: usize) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let letters = b"0123456789wasdfcoptzxlur+-\t\x7f";
    let keys = (0..count).map(|_| match below(10) {
        0..4 => [UP, DOWN, LEFT, RIGHT][below(4)].to_owned(),
        4..6 => ["\r", " ", "\t\r"][below(3)].to_owned(),
        6 => click(2 * below(2) as u8, (below(23) as u16, below(80) as u16)),
        _ => char::from(letters[below(letters.len())]).into(),
    });
    keys.collect()
}

#[test]
fn a_game_of_random_keys_replays_through_the_line_prompt_to_the_same_position() {
    for (seed, game) in (0..).zip(games().iter().flat_map(|game| [game; 2])) {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &format!("{game} --seed {seed} --color never"));
        terminal.press(&random_keys(seed, 200));
        terminal.press(":lines\r");
        terminal.wait_for("\x1b[?1049l");
        terminal.answer("\n", "save game");
        terminal.wait_for("Saved to game.\n");
        terminal.press("board\n\x04");
        assert_eq!(terminal.finish().code(), Some(0));

        let save = sandbox.read("game");
        assert!(save.contains("[undone]") || !moves_in(&save).is_empty(), "{game}");
        let live = terminal.unread.replace("board\n", "");
        assert!(live.lines().count() > 4, "{live}");
        assert_ends(&sandbox.play("resume game", "board\n").replace("board\n", ""), &live);
    }
}

#[test]
fn every_board_fits_80_by_24_whole_in_every_kind_of_terminal() {
    let largest =
        [("go --size 19", " 1 "), ("minesweeper --level expert", "16 "), ("sudoku", "9 ")];
    let games = games()
        .into_iter()
        .map(|game| (game, ""))
        .chain(largest.map(|(game, row)| (game.into(), row)));
    for (game, last_row) in games {
        for (name, value) in [("NO_COLOR", ""), ("NO_COLOR", "1"), ("LC_ALL", "C")] {
            let sandbox = Sandbox::new();
            let mut command = sandbox.command(&format!("{game} --keys --seed 1"));
            command.env(name, value);
            let mut terminal = Terminal::in_window(command);
            terminal.see("", "? help").settle("f").see("\x1b[200~ \x1b[201~", "Pasted text");
            let rows = terminal.settle("").rows();
            assert!(rows[0].starts_with(game.split(' ').next().unwrap()), "{rows:#?}");
            assert!(rows[23].contains("q give up"), "{rows:#?}");
            assert!(rows.iter().any(|row| row.contains(last_row)), "{rows:#?}");
            let sent = terminal.wait_for("Pasted");
            assert_eq!(sent.contains("8;5;"), value != "1", "{game}");
            assert!(sent.is_ascii() || value != "C", "{game}");
        }
    }
}

/// Coloured text on the terminal's own background must show on black and on white.
#[test]
fn colours_suit_light_and_dark_backgrounds() {
    let brightness = |colour: u8| match colour {
        232.. => 8 + 10 * u32::from(colour - 232),
        _ => {
            let level = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
            (30 * level((colour - 16) / 36)
                + 59 * level((colour - 16) / 6)
                + 11 * level(colour - 16))
                / 100
        }
    };
    for game in games() {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &format!("{game} --seed 1"));
        let screen = terminal.settle("\r").screen();
        for cell in (0..24 * 80).map(|index| screen.cell(index / 80, index % 80).unwrap()) {
            match (cell.fgcolor(), cell.bgcolor()) {
                (vt100::Color::Idx(ink), vt100::Color::Default) => {
                    assert!((80..180).contains(&brightness(ink)), "{game}: {ink}");
                }
                (vt100::Color::Default, paper) => {
                    assert_eq!(paper, vt100::Color::Default, "{game}")
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_step_of_the_cursor_sends_at_most_300_bytes() {
    // Nearly every digit is given, so that each step puts out eight lights and lights eight more.
    let full = ".23456789456789123789123456214365897365897214897214365531642978642978531978531642";
    let across = format!("{LEFT}{LEFT}{LEFT}{RIGHT}{RIGHT}{RIGHT}");
    let around = format!(
        "{across}{UP}{UP}{UP}{RIGHT}{RIGHT}{RIGHT}{DOWN}{DOWN}{DOWN}{DOWN}{DOWN}{DOWN}{across}"
    );
    for (game, first, walk) in [
        ("connect4", "4", &across),
        ("sudoku full", "", &around),
        ("sudoku full", "f", &around),
        ("sudoku", "f5", &around),
        ("minesweeper --level expert", "\ro", &around),
        ("battleship", "", &around),
        ("battleship", "\t\r", &format!("{RIGHT}{LEFT}{DOWN}{UP}")),
        ("life", "", &around),
        ("reversi", "", &around),
        ("go --size 19", "", &around),
        ("tetris", "", &across),
        ("maze city", "", &across),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = start(sandbox.write("full", full), &format!("{game} --seed 3"));
        terminal.press(first);
        for arrow in walk.split_inclusive(['A', 'B', 'C', 'D']) {
            let before = terminal.settle("").bytes_received;
            terminal.press(arrow);
            let sent =
                terminal.wait_until(|terminal| terminal.bytes_received > before).bytes_received
                    - before;
            assert!(sent <= 300, "{game}: {sent}");
        }
    }
}

#[test]
fn pasted_text_and_unknown_sequences_play_no_move() {
    let noise = "\x1b[200~4 wasd\r\x1b[A q\rn\x1b[201~\x1b[15~\x1b[1;5D\x1b4\x1b]0;4 a\x07\x1b[<64;9;9M\x1b[?1;2c";
    for game in games() {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &format!("{game} --seed 1"));
        terminal.see(noise, "Pasted text plays no move.");
        // A slow machine may let a piece fall meanwhile.
        assert!(
            moves(&mut terminal, &sandbox).iter().all(|next| game == "tetris" && next == "s"),
            "{game}"
        );
    }
}

#[test]
fn a_resize_redraws_and_a_tiny_window_gets_a_message_and_takes_no_move() {
    for game in games() {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &format!("{game} --seed 1"));
        terminal.resize(50, 132);
        terminal.wait_until(|terminal| terminal.rows()[49].contains("q give up"));
        for (rows, columns) in [(12, 40), (1, 1), (2, 200), (40, 2), (5, 24)] {
            terminal.resize(rows, columns);
        }
        terminal.see("", "too small").press(&format!("\r4{LEFT}"));
        terminal.press("q");
        assert_eq!(terminal.finish().code(), Some(0), "{game}");
        assert_eq!(sandbox.play("resume", ""), "There is nothing to resume.\n", "{game}");
    }
}

#[test]
fn help_hints_undo_and_the_ai_work_by_keys() {
    for game in games().iter().map(|game| game.replace("connect4", "connect4 --level easy")) {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, &format!("{game} --seed 1 --delay 1"));
        terminal.see("?", "seed is 1.").see("x", "q give up").see("h", "Hint");
        if game != "life" {
            terminal.see("", "Hint 1 of 3: ").see("h", "Hint 2 of 3: ").see("h", "Hint: ");
        }
        terminal.see(":moves\r", "move").see("i", "i take over");
        wait_for_more_moves(&mut terminal, &sandbox, 0);
        terminal.see(":undo 99999\r", "Paused");
        assert_eq!(moves(&mut terminal, &sandbox), [""; 0], "{game}");
        terminal.settle("r");
        assert!(!moves(&mut terminal, &sandbox).is_empty(), "{game}");
        terminal
            .wait_until(|terminal| terminal.text().contains("Paused"))
            .see("i", "? help")
            .settle("");
        assert!(!terminal.text().contains("take over"), "{game}");
    }
}
