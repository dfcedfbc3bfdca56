//! Runs the examples in the README and the manuals.

use std::fs;
use std::path::{Path, PathBuf};

use crate::sandbox::{EXAMPLE, Sandbox, objects, pipe, play, program};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Finds every Markdown file in a folder and below it, and gives its path and its text.
fn pages_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut pages = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            pages.extend(pages_in(&path));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    pages
}

fn pages() -> Vec<(PathBuf, String)> {
    let mut pages = vec![(Path::new(ROOT).join("README.md"), readme())];
    pages.extend(["src", "tests"].iter().flat_map(|name| pages_in(&Path::new(ROOT).join(name))));
    pages
}

fn readme() -> String {
    fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap()
}

/// Reads the names of the games from the menu.
fn games() -> Vec<String> {
    let menu = play("", "");
    let rows = menu.lines().take_while(|line| !line.is_empty());
    let games = Vec::from_iter(rows.map(|row| row.split_whitespace().nth(1).unwrap().to_owned()));
    assert!(games.len() >= 10, "{menu}");
    games
}

/// Runs Python in the sandbox with the program on its path, and gives what it prints.
fn python(sandbox: &Sandbox, arguments: &str, input: &str) -> String {
    let command = |arguments| sandbox.command_of(Path::new("python3"), arguments);
    command("-V").output().expect("this test needs python3");
    let (own, usual) = (program().with_file_name(""), std::env::var_os("PATH").unwrap());
    let path = std::env::join_paths([own].into_iter().chain(std::env::split_paths(&usual)));
    let mut command = command(arguments);
    command.env("PATH", path.unwrap());
    let outcome = pipe(command, input.as_bytes());
    assert_eq!(outcome.code, 0, "{}", outcome.stderr);
    outcome.stdout
}

/// Splits a shell command into the program's arguments, and what `echo` or `printf` pipes in.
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
    let (sandbox, readme) = (Sandbox::new(), readme() + &shared);
    sandbox.play("connect4", "save FILE\n");
    let spans =
        readme.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2));
    let commands = Vec::from_iter(spans.filter(|span| span.contains("cli-games ")).map(parse));
    for (arguments, input) in &commands {
        assert!(!sandbox.play(arguments, input).is_empty(), "{arguments}");
    }
    for game in games() {
        let starts_it =
            |(arguments, _): &(&str, _)| arguments.split_whitespace().next() == Some(&game);
        assert!(commands.iter().any(starts_it), "{game}");
    }
}

/// Writes each Python listing of the bot guide to the file that its first line names.
fn with_listings() -> Sandbox {
    let (sandbox, guide) = (Sandbox::new(), Path::new(ROOT).join("src/front/README.md"));
    for rest in fs::read_to_string(guide).unwrap().split("```python\n# ").skip(1) {
        let (name, listing) = rest.split_once("```").unwrap().0.split_once('\n').unwrap();
        sandbox.write(name, listing);
    }
    sandbox
}

#[test]
fn the_guides_bot_is_short_and_passes_the_checks_of_every_game() {
    let sandbox = with_listings();
    assert_eq!(sandbox.read("bot.py").lines().count(), 8);
    std::thread::scope(|scope| {
        for game in games() {
            let sandbox = &sandbox;
            scope.spawn(move || {
                let run = sandbox.run_with(&format!("check-bot {game}"), "exec:python3 bot.py", "");
                assert_eq!((run.code, &*run.stderr), (0, ""), "{}", run.stdout);
            });
        }
    });
}

#[test]
fn the_guides_agent_learns_to_beat_easy_and_its_wrapper_takes_every_game() {
    let sandbox = with_listings();
    let printed = python(&sandbox, "learner.py", "");
    let won = |line: &str| line.rsplit(' ').nth(1).unwrap().parse::<usize>().unwrap();
    let wins = Vec::from_iter(printed.lines().map(won));
    assert!(wins[0] < 110 && wins[wins.len() - 1] >= 160, "{printed}");
    let script = "import sys; from game_env import GameEnv\n\
                  for game in sys.argv[1:]:\n \
                  env = GameEnv(game); first = env.reset(seed=5)\n \
                  env.step(first[1]['action_mask'].index(True))\n \
                  print(env.reset(seed=5) == first); env.close()";
    let printed = python(&sandbox, &format!("- {}", games().join(" ")), script);
    assert_eq!(printed, "True\n".repeat(games().len()));
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, page) in pages() {
        for link in page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            let is_sound = link.is_empty() || path.with_file_name(link).is_file();
            assert!(is_sound, "{link} in {}", path.display());
        }
    }
}

/// Picks the numbers and the levels in backticks out of a text. `7.7` does not count as `7`.
fn figures_and_levels(text: &str) -> Vec<&str> {
    let is_level =
        |word: &str| ["`easy`", "`medium`", "`hard`", "`best`", "`expert`"].contains(&word);
    let words =
        text.split([' ', '\n', '|']).map(|word| word.trim_matches(['(', ')', ',', '.', ':', ';']));
    words
        .filter(|word| is_level(word) || word.starts_with(|it: char| it.is_ascii_digit()))
        .collect()
}

/// One paragraph or table in the game's pages must have all the figures and levels of a claim in the README.
#[test]
fn a_headline_figure_is_in_its_manual_and_for_the_level_beside_it() {
    let (readme, mut checked) = (readme(), 0);
    for row in readme.lines().filter(|line| line.starts_with("| [")) {
        let manual = Path::new(ROOT).join(row.split(['(', ')']).nth(1).unwrap());
        let pages = pages_in(manual.parent().unwrap());
        let blocks = pages.iter().flat_map(|(_, page)| page.split("\n\n"));
        let blocks = Vec::from_iter(blocks.map(figures_and_levels));
        let result = row.split('|').nth(2).unwrap();
        for claim in result.split(". ").map(figures_and_levels).filter(|it| !it.is_empty()) {
            let is_backed = blocks.iter().any(|found| claim.iter().all(|it| found.contains(it)));
            assert!(is_backed, "{claim:?} in {row}");
            checked += 1;
        }
    }
    assert!(checked >= 5, "the README's table has only {checked} claims");
}

/// The benchmark repeats a round of lines for each game. If the game refused those lines, the figure
/// would be the cost of refusals.
#[test]
fn the_benchmark_of_piped_moves_plays_as_many_as_it_counts_in_every_game() {
    let program = format!(
        "import json, sys; sys.path.append({:?}); from launcher import ROUNDS\n\
         for command, (lines, moves) in ROUNDS.items():\n \
         print(json.dumps([command, lines.decode(), moves]))",
        Path::new(ROOT).join("tests/bench")
    );
    let mut measured = Vec::new();
    for round in objects(&python(&Sandbox::new(), "-B -", &program)) {
        let (command, lines, moves): (String, String, usize) =
            serde_json::from_value(round).unwrap();
        let played = moves_played(&command, &lines.repeat(2));
        assert!(played.abs_diff(2 * moves) <= moves / 5, "{command}: {played}, not twice {moves}");
        measured.push(command.split(' ').next().unwrap().to_owned());
    }
    assert_eq!(measured, games());
}

/// Counts the moves that these lines play, by saving the game after each line.
fn moves_played(command: &str, lines: &str) -> usize {
    let sandbox = Sandbox::new();
    let input = lines.lines().enumerate().map(|(index, line)| format!("{line}\nsave {index:04}\n"));
    sandbox.play(command, String::from_iter(input));
    let counts = sandbox.files().into_iter().map(|name| {
        let save = sandbox.read(&name);
        save.lines().find_map(|line| line.strip_prefix("played: ")?.parse::<usize>().ok()).unwrap()
    });
    let mut before = 0;
    counts.map(|count| count.saturating_sub(std::mem::replace(&mut before, count))).sum()
}
