//! Nothing that a program is told leads to another game's chance.

use crate::sandbox::{Sandbox, objects, play};

/// It keeps what it is told in `heard`, and walks into a wall until it has lost.
const BOT: &str = r#"exec:while read -r line; do
    case $line in *'"outcome":null'*) echo down;; *) printf '%s\n' "$line" >> heard;; esac
done"#;

fn seeds_in(printed: &str) -> Vec<u64> {
    let seeds = objects(printed).into_iter().map(|it| it["outcome"]["seed"].as_str()?.parse().ok());
    seeds.flatten().collect()
}

/// The seed that a player who knows one game's gets for the next, with `--seed`.
fn seed_after(seed: u64) -> u64 {
    seeds_in(&play(&format!("maze --json --seed {seed}"), "new\nq\n"))[0]
}

#[track_caller]
fn assert_long_and_unrelated(seeds: &[u64]) {
    assert!(seeds.len() >= 3 && seeds.iter().any(|&seed| seed > 1 << 56), "{seeds:?}");
    for pair in seeds.windows(2) {
        assert!(pair[1] != seed_after(pair[0]) && pair[0] >> 32 != pair[1] >> 32, "{seeds:?}");
    }
}

#[test]
fn a_matchs_games_have_seeds_that_lead_nowhere_and_yet_repeat() {
    let series = "match minesweeper --player1 best --games 8";
    let seeds = seeds_in(&play(&format!("{series} --json --seed 1"), ""));
    assert_long_and_unrelated(&seeds);
    assert!(!seeds.contains(&1));
    assert_eq!(seeds, seeds_in(&play(&format!("{series} --json --seed 1 --jobs 3"), "")));
    let own_seed = |_| {
        let figures = play(series, "");
        figures.lines().find_map(|line| line.strip_prefix("seed: ")?.parse().ok()).unwrap()
    };
    assert_long_and_unrelated(&[0; 8].map(own_seed));
}

#[test]
fn a_program_outside_a_match_gets_unrelated_seeds_too() {
    assert_long_and_unrelated(&seeds_in(&play("maze --json", "q\nnew\n".repeat(8))));
    for arguments in ["maze example --player1", "resume game --player1"] {
        let sandbox = Sandbox::new();
        sandbox.play("maze example", "save game\n");
        sandbox.run_with(arguments, BOT, &format!("\n{}", "y\n".repeat(8)));
        assert_long_and_unrelated(&seeds_in(&sandbox.read("heard")));
    }
}
