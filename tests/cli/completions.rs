//! What a shell is offered for the next word.

use crate::sandbox::{Sandbox, assert_has, pipe, play};

/// The words without their meanings. The `line` ends with the word that is being typed.
fn offered(shell: &str, line: &str) -> String {
    let mut command = Sandbox::new().command(&format!("completions {shell} --"));
    command.args(line.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
    let printed = pipe(command, b"").stdout;
    Vec::from_iter(printed.lines().filter_map(|line| line.split('\t').next())).join(" ")
}

#[test]
fn each_shell_gets_its_script() {
    for (shell, mark) in [("bash", "complete -F"), ("zsh", "#compdef"), ("FISH", "complete -c")] {
        assert_has(&play(&format!("completions {shell}"), ""), mark);
    }
    assert_has(&Sandbox::new().error("completions csh", "", 2), "bash, zsh, fish");
}

#[test]
fn commands_options_values_and_files_are_offered_where_they_fit() {
    for (line, words) in [
        ("m", "maze minesweeper match"),
        ("--seed 1 2048 ", "move bench"),
        ("2048 t", ""),
        ("connect4 --pl", "--player1 --player2"),
        ("connect4 --seed ", ""),
        ("connect4 --player2 h", "hard human"),
        ("match go --player1 e", "easy"),
        ("sudoku --level h", "hard"),
        ("sudoku --level=h", "--level=hard"),
        ("maze ", "check solve generate import /"),
        ("resume ", "/"),
        ("resume game --wa", "--watch"),
        ("practice s", "sudoku"),
        ("settings k", "keys keys.layout keys.delay keys.rate"),
        ("settings keys ", "on off default"),
    ] {
        assert_eq!(offered("zsh", line), words, "{line}");
    }
    assert_eq!(offered("bash", "sudoku --level = h"), "hard");
    assert_eq!(offered("bash", "--color ="), "auto always never");
    assert_has(&offered("fish", "connect4 "), "solve --rows --cols --player1");
}

#[cfg(unix)]
#[test]
fn bash_passes_its_words_on_as_text() {
    let sandbox = Sandbox::new();
    let mut bash = sandbox.command_of("bash".as_ref(), "-c");
    let script = r#"cli-games() { "$0" "$@"; }; eval "$(cli-games completions bash)"
        COMP_WORDS=(cli-games maze '$(touch ran)' --level h); COMP_CWORD=4
        _cli_games cli-games h --level; echo "${COMPREPLY[*]}""#;
    bash.arg(script).arg(crate::sandbox::program());
    assert_eq!(pipe(bash, b"").stdout, "hard\n");
    assert!(sandbox.files().is_empty());
}
