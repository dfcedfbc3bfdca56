//! Recorded games, byte for byte.

use crate::sandbox::{EXAMPLE, Sandbox, fixture, play};

fn recording(name: &str) -> (String, String) {
    (fixture(&format!("transcripts/{name}.in")), fixture(&format!("transcripts/{name}.out")))
}

#[test]
fn connect4() {
    let (typed, printed) = recording("connect4");
    assert_eq!(play("connect4", typed), printed);
}

#[test]
fn maze_from_a_file_or_stdin() {
    let (typed, printed) = recording("maze");
    assert_eq!(
        Sandbox::new().write("example.txt", EXAMPLE).play("maze example.txt", &typed),
        printed
    );
    for arguments in ["maze", "maze -"] {
        for gap in ["", "\n", " \n\r\n"] {
            let input = format!("{EXAMPLE}{gap}{typed}");
            assert_eq!(play(arguments, &input), printed);
            assert_eq!(
                play(arguments, format!("\u{feff}{}", input.replace('\n', "\r\n"))),
                printed
            );
        }
    }
}

#[test]
fn seeded_2048() {
    let (typed, printed) = recording("2048");
    assert_eq!(play("2048 --seed 7 --target 8", typed), printed);
}

#[test]
fn a_tour_from_the_menu() {
    let (typed, printed) = recording("menu");
    assert_eq!(play("--seed 1", typed), printed);
}
