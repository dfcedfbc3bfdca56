//! Whatever is accepted can be saved, whatever is saved can be opened, and no number can crash it.

use crate::sandbox::{Sandbox, assert_ends, assert_has};

const LONGEST_LINE: usize = 64 * 1024;

/// Resuming must show the same position, and save the same bytes.
#[track_caller]
fn assert_reopens(sandbox: &Sandbox, arguments: &str, lines: &str) {
    let shown =
        sandbox.play(&format!("{arguments} --narrate"), format!("{lines}\nsave first\nboard\n"));
    let (_, board) = shown.split_once("Saved to first.\n").expect(arguments);
    assert_ends(&sandbox.play("resume first --narrate", "save second\nboard\n"), board);
    assert!(sandbox.read("first") == sandbox.read("second"), "{arguments}");
}

/// Repeats `part` as often as fits on a line before `end`.
fn longest(part: &str, end: &str) -> String {
    part.repeat((LONGEST_LINE - end.len()) / part.len()) + end
}

#[test]
fn every_game_reopens_at_its_limits() {
    let sandbox = Sandbox::new();
    let wide = format!("2 4096 1000000000\nX{0}\n{0}@\n", ".".repeat(4095));
    sandbox
        .write("wide", wide)
        .write("empty", ".".repeat(81))
        .write("far", "0 0\n999999999999 999999999999");
    sandbox.write(
        "long",
        format!("(;SZ[19]KM[-400];B[aa]{}PL[W])", ";W[];B[]".repeat(4999) + ";W[];"),
    );
    let most = u64::MAX;
    for (arguments, lines) in [
        (format!("connect4 --seed {most} --player1 easy --player2 easy"), "undo".to_owned()),
        ("maze wide".to_owned(), "right 4096 left 4096".to_owned()),
        ("2048 --target 131072".to_owned(), format!("n\n{}", longest("asdw", ""))),
        ("sudoku empty".to_owned(), longest(" ", "mark a1 123456789")),
        ("minesweeper --rows 100 --cols 100 --mines 9999".to_owned(), "cv100".to_owned()),
        ("battleship".to_owned(), "shuffle\n".repeat(300) + "j10"),
        (
            "life far".to_owned(),
            format!("rule b12345678/s012345678\nrle {}", "2ob$".repeat(16_383)),
        ),
        ("life glider".to_owned(), format!("step {}\nfit\nleft 4096", 1_u64 << 60)),
        ("tetris".to_owned(), longest("a", "x")),
        ("tetris".to_owned(), longest("left 20 ", "drop")),
        ("reversi --player1 easy --player2 easy".to_owned(), "undo".to_owned()),
        ("go long --player2 human".to_owned(), "pass".to_owned()),
    ] {
        assert_reopens(&sandbox, &arguments, &lines);
    }
}

#[test]
fn any_record_of_go_that_opens_can_be_saved_and_exported() {
    let nodes = [
        "B[]",
        "W[]",
        "B[]",
        "W[]",
        "B[aa]",
        "W[ab]",
        "W[ba]",
        "B[cc]",
        "PL[B]",
        "PL[W]",
        "AE[aa:cc]",
        "AW[ab][ba]",
    ];
    let (sandbox, mut state, mut opened) = (Sandbox::new(), 1_u64, 0);
    for length in (1..9).cycle().take(80) {
        let picks = (0..length).map(|_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            nodes[(state >> 33) as usize % nodes.len()]
        });
        sandbox.write("game", format!("(;SZ[4]RU[NZ];{})", Vec::from_iter(picks).join(";")));
        if sandbox.run("go score game", "").code == 0 {
            opened += 1;
            assert_reopens(&sandbox, "go game --player2 human", "pass\nd1\nsgf out");
            sandbox.play("go score out", "");
        }
    }
    assert!(opened > 50);
}

#[test]
#[ignore = "It takes seconds to reach the limit, so .ci/run runs it."]
fn slow_a_life_pattern_that_straddles_its_blocks_is_saved_and_written() {
    // Each block lies within 8 by 8 cells, but within four of those once the lone cell is the origin.
    let blocks = format!("8b{}$", "2o14b".repeat(700)).repeat(2) + "14$";
    let sandbox = Sandbox::new();
    sandbox.write("big", format!("x = 0, y = 0\n$bo7${}!", blocks.repeat(700)));
    assert_reopens(&sandbox, "life big", "fit");
    let population = sandbox.play("life run big --generations 0 --output out", "");
    assert_eq!(sandbox.play("life run out --generations 0", ""), population);
}

/// The prompt refuses this very step, as a test of progress shows.
#[test]
#[ignore = "It takes seconds to reach the limit, so .ci/run runs it."]
fn slow_a_recorded_life_step_is_played_whatever_it_costs() {
    let sandbox = Sandbox::new();
    sandbox.play("life soup --seed 1 --rule B2/S", "step 1\nsave game\n");
    let save = sandbox.read("game").replace("step 1", "step 5000");
    let unchecked = save.split_once("check:").unwrap().0.to_owned() + "end";
    assert_has(&sandbox.write("game", unchecked).play("resume game", ""), "Generation: 5000 ");
}

/// Each option gets large numbers for `N`, within 2 GB of memory. The run must end with that exit
/// code and print that text, so a command that fails for some other reason does not pass.
#[cfg(target_os = "linux")]
#[test]
fn no_number_makes_an_allocation_fail() {
    let sandbox = Sandbox::new();
    let mut cases = vec![
        ("minesweeper odds --mines N", 1, "no way to lay N mines"),
        ("minesweeper --mines N", 2, "at least one square without"),
        ("minesweeper --rows N", 2, "from 1 to 100 rows"),
        ("minesweeper --rows N --cols N --mines 1", 2, "from 1 to 100 rows"),
        ("minesweeper bench --games 1 --cols N", 2, "from 1 to 100 columns"),
        ("minesweeper bench --games N", 2, "invalid value 'N' for '--games"),
        ("battleship bench --games 1 --threads N", 2, "invalid value 'N' for '--threads"),
        ("connect4 solve --threads N", 2, "invalid value 'N' for '--threads"),
        ("maze generate --rows N", 2, "invalid value 'N' for '--rows"),
        ("maze generate --cols N", 2, "invalid value 'N' for '--cols"),
        ("2048 --target N", 2, "invalid value 'N' for '--target"),
        ("life run glider --generations 1 --memory N", 2, "invalid value 'N' for '--memory"),
        ("life run glider --generations N000000000000", 2, "for '--generations"),
        ("life run glider --generations 1152921504606846976 --memory 100000", 0, "population: 5"),
        ("tetris bench --games 1 --height N", 2, "invalid value 'N' for '--height"),
        ("tetris bench --games 1 --height 4 --max-lines N", 0, "mean lines: "),
        ("sudoku generate --count N | head -n 1 | wc -c", 0, "82"),
        ("connect4 --rows N", 2, "invalid value 'N' for '--rows"),
        ("connect4 solve --cols N", 2, "invalid value 'N' for '--cols"),
        ("go --size N", 2, "invalid value 'N' for '--size"),
        ("go --handicap N", 2, "invalid value 'N' for '--handicap"),
        ("2048 --delay 4294967295", 0, "Watch the AI play?"),
    ];
    if cfg!(feature = "training") {
        cases.push(("connect4 book new --pieces N", 2, "invalid value 'N' for '--pieces"));
        cases.push(("connect4 book new --lines N", 2, "invalid value 'N' for '--lines"));
    }
    for (command, code, text) in cases {
        for number in [1_000_000_000, u32::MAX.into(), u64::MAX].map(|it| it.to_string()) {
            let script = format!("ulimit -v 2000000; \"$0\" {}", command.replace('N', &number));
            let outcome = crate::sandbox::pipe(sandbox.shell(&script), b"..\n");
            assert_eq!(
                (outcome.code, outcome.stderr.is_empty()),
                (code, code == 0),
                "{script}: {outcome:?}"
            );
            assert_has(&(outcome.stdout + &outcome.stderr), &text.replace('N', &number));
        }
    }
}
