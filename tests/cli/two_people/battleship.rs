//! Battleship for two at one terminal, and ships that are placed from either seat.

use std::time::Duration;

use crate::sandbox::{Sandbox, assert_has, objects, play};
use crate::terminal::Terminal;

const FLEET: &str = "fleet a1 across, a3 across, a5 across, a7 across, a9 across";

fn shows_ship(text: &str) -> bool {
    ["A A", "A  A", "C C", "C  C", "across"].iter().any(|part| text.contains(part))
}

/// Takes the keyboard, after a wait that grows until the program has seen it as one.
fn take_keyboard<'a>(terminal: &'a mut Terminal, name: &str) -> &'a mut Terminal {
    assert!(!shows_ship(&terminal.see("", &format!("Pass the keyboard to {name}")).text()));
    let is_taken = (0..5).any(|power| {
        std::thread::sleep(Duration::from_millis(400 << power));
        terminal.press("\r");
        terminal.changes_within(Duration::from_secs(5), |it| !it.text().contains("Pass the"))
    });
    assert!(is_taken, "{}", terminal.text());
    terminal
}

/// Gives all that was sent outside the alternate screen, which is what the scrollback could hold.
fn on_first_screen(sent: &str) -> String {
    sent.split("\x1b[?1049l").map(|part| part.split("\x1b[?1049h").next().unwrap()).collect()
}

#[test]
fn by_lines_each_places_in_private_and_no_fleet_ever_reaches_the_scrollback() {
    for options in ["--color never", "--narrate"] {
        let sandbox = Sandbox::new();
        let mut terminal =
            Terminal::in_window(sandbox.command(&format!("battleship --names Ann,Bob {options}")));
        for name in ["Ann", "Bob"] {
            take_keyboard(&mut terminal, name)
                .see("", &format!("{name}, enter shuffle"))
                .see("b2\r", "First place your ships");
            terminal.press(&format!("{FLEET}\r"));
            terminal.wait_until(|it| shows_ship(&it.text())).press("\r");
        }
        terminal.see("", "Ann, enter a square").see("a9\n", "Ann's shot at a9 hit.");
        terminal
            .see("j1\nb9\n", "sank Bob's destroyer")
            .see("moves\nread\nboard\nsave game\n", "Saved");
        terminal.press("quit\n");
        terminal.finish();
        assert!(!shows_ship(&on_first_screen(&terminal.unread)), "{}", terminal.unread);
        let resumed = sandbox.play("resume game", "");
        assert!(resumed.ends_with("Bob, enter a square to shoot at: \n") && !shows_ship(&resumed));
    }
}

#[test]
fn by_keys_the_keyboard_is_passed_on_an_empty_screen_and_leaving_shows_no_fleet() {
    for last_keys in ["\x03", "\r"] {
        let sandbox = Sandbox::new();
        let mut terminal =
            Terminal::in_window(sandbox.command("battleship --player2 human --keys"));
        take_keyboard(&mut terminal, "Player 1").see("", "Enter ready");
        assert!(shows_ship(&terminal.settle(&format!(":{FLEET}\r")).text()));
        terminal.press("\r\r\r");
        take_keyboard(&mut terminal, "Player 2")
            .see("", "Enter ready")
            .settle(&format!(":{FLEET}\r"))
            .press(last_keys);
        if last_keys == "\r" {
            terminal.see("", "Player 1 to shoot.").see("\r", "Player 2 to shoot.").press("ql");
        }
        terminal.finish();
        assert!(!shows_ship(&terminal.text()), "{}", terminal.text());
    }
}

#[test]
fn a_program_places_ships_in_the_second_seat_unseen() {
    let sandbox = Sandbox::new();
    let bot = format!(
        "exec:for answer in '{FLEET}' ready j10; do read -r line; echo $answer; done; read -r line"
    );
    let shown = sandbox
        .run_with("battleship --placing --narrate --player2", &bot, "ready\na9\nmoves\n")
        .stdout;
    assert_has(&shown, "Player 2 moves its ships.\n");
    assert_has(&shown, "Your shot at a9 hit.");
    assert!(!shown.contains("a7 across, "), "{shown}");

    let shown =
        objects(&play("battleship --json --player1 easy --player2 human --seed 1", "shuffle\n"));
    assert!(shown[1]["error"].is_null() && shown[0]["view"]["fleet"] != shown[1]["view"]["fleet"]);
}

#[test]
fn a_person_in_the_second_seat_keeps_their_own_view_while_the_ai_plays_for_them() {
    let shown = play("battleship --player1 easy --player2 human --seed 1", "ai\n");
    let fleet =
        |board: &str| String::from_iter(board.lines().skip(2).take(10).map(|row| &row[28..]));
    let boards = Vec::from_iter(shown.split("Enemy waters").skip(1).map(fleet));
    let is_ship = |(_, cell): &(usize, char)| cell.is_ascii_uppercase();
    let ships =
        |board: &String| Vec::from_iter(board.char_indices().filter(is_ship).map(|it| it.0));
    assert_eq!(ships(&boards[0]), ships(boards.last().unwrap()));
}
