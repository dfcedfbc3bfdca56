//! `cli-games check-bot`, with a bot for each fault that it should find.

use crate::programs::{BOT, FIRST_ACTION};
use crate::sandbox::{Outcome, Sandbox, assert_ends, assert_has, program};

/// Checks the bot that plays the first action, with one more rule for some lines.
fn check(arguments: &str, rule: &str) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox
        .write("bot.sh", FIRST_ACTION.replace("case $line in ", &format!("case $line in {rule}")));
    sandbox.run_with(&format!("check-bot {arguments}"), BOT, "")
}

fn failed(run: &Outcome) -> Vec<&str> {
    assert_eq!(run.code, 1, "{run:?}");
    let failures = run.stdout.lines().filter_map(|line| line.strip_prefix("FAILED  "));
    failures.map(|line| line.split(':').next().unwrap()).collect()
}

#[test]
fn a_sound_program_passes_in_either_protocol() {
    assert_ends(
        &check("reversi", "").stdout,
        "ok      a forced pass of its own\nAll 10 checks passed.\n",
    );
    let engine = format!("gtp:'{}' go gtp --level easy", program().display());
    let run = Sandbox::new().run_with("check-bot go --size 5", &engine, "");
    assert_ends(&run.stdout, "ok      a pass by its opponent\nAll 9 checks passed.\n");
}

#[test]
fn a_fault_is_told_with_what_was_sent_what_came_back_and_what_was_wanted() {
    let run = check("connect4", r"*) printf '\033[2J0\n';; ");
    let sent = Sandbox::new().play("connect4 --json", "");
    let told = format!(
        "FAILED  a first move, and then an outcome: it answered '^[[2J0': Please enter a valid column!\n  \
         sent:      {sent}  came back: ^[[2J0\n  \
         wanted:    one legal action, and nothing else: '1', '2', '3', '4', '5', '6' or '7'\n\
         The other checks were not run.\n"
    );
    assert_eq!((run.code, run.stdout), (1, told));
    let silent = check("connect4 --move-time 50 --start-time 0", "*) ;; ");
    assert_has(
        &silent.stdout,
        "came back: nothing\n  wanted:    an answer in time, ended by a newline and then flushed\n",
    );
}

#[test]
fn each_odd_case_finds_the_bot_that_is_not_ready_for_it() {
    let answers_outcome = check("connect4", r#"*'"outcome":{'*) echo 1;; "#);
    assert_has(
        &answers_outcome.stdout,
        "came back: 1\n  wanted:    one answer a question, and none to an outcome",
    );
    let plays_once = check("connect4", r#"*'"outcome":{'*) exit;; "#);
    assert_has(&plays_once.stdout, "(after an outcome, a program must neither answer nor exit)");
    let only_first = check("connect4", r#"*'"side":2,"view"'*'"outcome":null'*) exit;; "#);
    assert_eq!(failed(&only_first), ["a game as player 2", "a game that starts after an opening"]);
    // These two rules come before the usual ones, and do not replace them.
    let first = |rule: &str| format!("*) {rule};; esac; case $line in ");
    let counts_turns = r#"turn=${line#*'"turn":'}; turn=${turn%%,*}; [ "$turn" -ge "${last:-0}" ] || exit
        case $line in *'"outcome":null'*) last=$((turn + 1));; *) last=;; esac"#;
    let run = check("reversi", &first(counts_turns));
    assert_has(&failed(&run).join("; "), "undo");
    let takes_turns = r#"for s in 1 2; do case $line in
        *"\"side\":$s,\"view"*"[{\"side\":$s,\"action\":\""??'"}],"outcome":null'*) exit;; esac; done"#;
    let run = check("reversi", &first(takes_turns));
    assert_has(&failed(&run).join("; "), "a forced pass by its opponent");
}

#[test]
fn what_is_no_program_is_refused() {
    assert_has(
        &Sandbox::new().error("check-bot connect4 easy", "", 2),
        "check-bot takes a program",
    );
    assert_has(
        &Sandbox::new().error("check-bot connect4 gtp:x", "", 2),
        "GTP cannot play this game",
    );
    assert_has(
        &Sandbox::new().error("check-bot go exec:no-such-bot", "", 1),
        "could not be started",
    );
}
