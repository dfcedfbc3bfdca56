//! Runs the examples in the README and the manuals.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{EXAMPLE, Sandbox, assert_has, objects, pipe};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The README first, and then those below `src` and `tests`.
fn pages() -> Vec<(PathBuf, String)> {
    let (mut folders, mut next) =
        (["", "src", "tests"].map(|it| Path::new(ROOT).join(it)).to_vec(), 1);
    while let Some(folder) = folders.get(next) {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        folders.extend(paths.filter(|path| path.is_dir()));
        next += 1;
    }
    let page = |at: PathBuf| Some((at.clone(), fs::read_to_string(at.join("README.md")).ok()?));
    folders.into_iter().filter_map(page).collect()
}

/// Its arguments, and what `echo` or `printf` pipes in.
fn parse(command: &str) -> (&str, String) {
    let (source, arguments) = command.split_once("cli-games").unwrap();
    let input = match source.trim_end_matches([' ', '|']).split_once(' ') {
        Some(("echo", line)) => format!("{line}\n"),
        Some(("printf", text)) => text.trim_matches('\'').replace("\\n", "\n"),
        _ => String::new(),
    };
    (arguments, input)
}

/// A line of `...` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.iter().all(|line| line.is_empty()),
        Some((&"...", rest)) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn every_shown_run_prints_what_is_shown() {
    let mut count = 0;
    for (_, page) in pages() {
        for run in
            page.split("```").skip(1).step_by(2).flat_map(|block| block.split("\n$ ").skip(1))
        {
            let (command, shown) = run.split_once('\n').unwrap();
            let (arguments, mut input) = parse(command);
            let asked = shown.lines().filter(|it| it.starts_with("Enter ") || it.contains("(y/n)"));
            input.extend(asked.filter_map(|it| Some(format!("{}\n", it.split_once(": ")?.1))));
            let sandbox = Sandbox::new();
            fs::create_dir(sandbox.path("maps")).unwrap();
            let printed = sandbox.write("maps/example.txt", EXAMPLE).play(arguments, input);
            let printed = Vec::from_iter(printed.lines().map(str::trim_end));
            assert!(
                matches(&Vec::from_iter(shown.trim_end().lines()), &printed),
                "{command}: {printed:#?}"
            );
            count += 1;
        }
    }
    assert!(count >= 6);
}

#[test]
fn every_command_in_the_readme_runs_and_each_game_has_one() {
    let shared = fs::read_to_string(Path::new(ROOT).join("src/front/lines/README.md")).unwrap();
    let (sandbox, readme) = (Sandbox::new(), pages().swap_remove(0).1 + &shared);
    sandbox.play("connect4", "save FILE\n");
    let spans =
        readme.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
    let commands = Vec::from_iter(spans.filter(|span| span.contains("cli-games ")).map(parse));
    for (arguments, input) in &commands {
        assert!(!sandbox.play(arguments, input).is_empty(), "{arguments}");
    }
    for row in sandbox.play("", "").lines().take_while(|line| !line.is_empty()) {
        let game = row.split_whitespace().nth(1);
        assert!(
            commands.iter().any(|command| command.0.split_whitespace().next() == game),
            "{row}"
        );
    }
}

#[test]
fn the_manuals_bot_is_short_and_plays_every_game() {
    let page = fs::read_to_string(Path::new(ROOT).join("src/front/README.md")).unwrap();
    let (bot, _) = page.split_once("```python\n").unwrap().1.split_once("```").unwrap();
    assert!(bot.lines().count() < 15);
    let sandbox = Sandbox::new();
    let python = || sandbox.command_of(Path::new("python3"), "bot.py");
    if sandbox.write("bot.py", bot).command_of(Path::new("python3"), "-V").output().is_err() {
        return eprintln!("The bot was not run, since there is no python3.");
    }
    for row in sandbox.play("", "").lines().take_while(|line| !line.is_empty()) {
        let game = row.split_whitespace().nth(1).unwrap();
        let first = sandbox.play(&format!("{game} --json"), "");
        let answer = pipe(python(), first.as_bytes()).stdout;
        assert!(objects(&first)[0]["actions"].as_array().unwrap().contains(&answer.trim().into()));
        if game != "life" {
            let series = format!("match {game} --games 1 --seed 1 --player1");
            assert_has(
                &sandbox.run_with(&series, "exec:python3 bot.py", "").stdout,
                "\nforfeits: 0\n",
            );
        }
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (folder, page) in pages() {
        for link in page.split("](").skip(1).filter_map(|rest| rest.split(')').next()) {
            assert!(folder.join(link).is_file(), "{link} in {}", folder.display());
        }
    }
}

#[test]
fn a_headline_figure_is_in_its_manual_and_for_the_level_beside_it() {
    let readme = &pages()[0].1;
    let rows = Vec::from_iter(readme.lines().filter(|line| line.starts_with("| [")));
    assert!(rows.len() >= 10);
    for row in rows {
        let [_, link, command, claim, _] = row.split('|').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let manual = Path::new(ROOT).join(link.split(['(', ')']).nth(1).unwrap());
        let manual = fs::read_to_string(manual).unwrap();
        let words = claim.split(' ').map(|word| word.trim_end_matches([',', '.']));
        for figure in words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
            assert!(manual.contains(figure), "{figure} in {row}");
        }
        for level in ["easy", "medium", "hard", "best", "expert"].map(|level| format!("`{level}`"))
        {
            let is_run =
                command.contains(&level[1..]) || manual.contains(&format!("{level} (the default)"));
            assert!(is_run || !claim.contains(&level), "{level} in {row}");
        }
    }
}

#[test]
fn the_cost_of_piped_moves_is_measured_for_every_game() {
    let script = fs::read_to_string(Path::new(ROOT).join("tests/bench/launcher.py")).unwrap();
    let (_, rounds) = script.split_once("ROUNDS = {").unwrap();
    let (rounds, _) = rounds.split_once("\n}").unwrap();
    for row in Sandbox::new().play("", "").lines().take_while(|line| !line.is_empty()) {
        assert!(rounds.contains(&format!("\"{}", row.split_whitespace().nth(1).unwrap())), "{row}");
    }
}
